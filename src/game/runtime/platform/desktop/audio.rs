//! Playing a sound through Bevy.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::audio::Volume;
use bevy::prelude::*;

/// The most sounds that play at once.
const VOICES: usize = 6;

/// The entities of the latest sounds, oldest first. With no sound device a sound never finishes, so they are
/// despawned by age.
#[derive(Resource, Default)]
struct Voices(VecDeque<Entity>);

/// Starts playing a WAV file. It does nothing in a run with no audio. If too many sounds have been started,
/// the oldest is stopped.
pub(crate) fn play(world: &mut World, wav: Arc<[u8]>, volume: f32) {
    let Some(mut sources) = world.get_resource_mut::<Assets<AudioSource>>() else { return };
    let source = sources.add(AudioSource { bytes: wav });
    let voice =
        world.spawn((AudioPlayer(source), PlaybackSettings::ONCE.with_volume(Volume::Linear(volume)))).id();
    let voices = &mut world.get_resource_or_init::<Voices>().into_inner().0;
    voices.push_back(voice);
    if voices.len() > VOICES
        && let Some(oldest) = voices.pop_front()
    {
        world.despawn(oldest);
    }
}
