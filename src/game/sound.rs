//! A quiet sound for each kind of move.

use std::sync::Arc;

use bevy::prelude::*;

use super::assets::{Editable, Essentials};
use super::board::{BoardChanged, Tiles};
use super::{Phase, Prefs, platform};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cover, Outcome};

const LONGEST_SECONDS: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Phase::React));
}

/// A WAV file that is known to decode, since Bevy panics on one that does not.
#[derive(Asset, TypePath)]
pub(crate) struct Sound(Arc<[u8]>);

impl Editable for Sound {
    const EXTENSIONS: &[&str] = &["wav"];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        let mut reader = hound::WavReader::new(bytes).map_err(|_| phrase!("sound-not-wav"))?;
        let spec = reader.spec();
        let ordinary = (8000..=192_000).contains(&spec.sample_rate)
            && (1..=2).contains(&spec.channels)
            && reader.duration() <= LONGEST_SECONDS * spec.sample_rate;
        let whole = match (spec.sample_format, spec.bits_per_sample) {
            (hound::SampleFormat::Float, 32) => reader.samples::<f32>().all(|sample| sample.is_ok()),
            (hound::SampleFormat::Int, 8 | 16 | 24 | 32) => {
                reader.samples::<i32>().all(|sample| sample.is_ok())
            }
            _ => false,
        };
        if ordinary && whole { Ok(Self(bytes.into())) } else { Err(phrase!("sound-not-wav")) }
    }
}

/// One sound a frame at most: that of the last thing to happen.
fn play(
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    prefs: Res<Prefs>,
    essentials: Res<Essentials>,
    sounds: Res<Assets<Sound>>,
    mut commands: Commands,
) {
    let name = changes.read().last().and_then(|change| match change {
        BoardChanged::Marked(cell) if tiles.state(*cell).cover == Cover::Flagged => Some("flag"),
        BoardChanged::Marked(_) => Some("unflag"),
        BoardChanged::Opened { cells, .. } => Some(if cells.len() > 8 { "cascade" } else { "open" }),
        BoardChanged::Ended(outcome) => Some(if *outcome == Outcome::Won { "win" } else { "lose" }),
        _ => None,
    });
    let audible = prefs.sound && prefs.volume_percent > 0;
    if audible && let Some(sound) = name.and_then(|name| sounds.get(essentials.sounds.get(name)?)) {
        let wav = sound.0.clone();
        let volume = prefs.volume_percent as f32 / 100.0;
        commands.queue(move |world: &mut World| platform::play(world, wav, volume));
    }
}
