//! A quiet sound for each kind of move.

use bevy::prelude::*;

use crate::game::assets::{Cue, PlaySound, Sounds};
use crate::game::board::{BoardChanged, Tiles};
use crate::game::runtime::{Phase, Prefs, platform};
use crate::rules::{Cover, Outcome};

/// A move that opens more tiles than this sounds like a cascade. A chord alone opens eight at most.
const MOST_WITHOUT_CASCADE: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_systems(Update, play_sound_for_board_change.in_set(Phase::React));
}

/// Plays the sound for the last change to the board in this frame, so there is at most one sound a frame.
fn play_sound_for_board_change(
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    mut commands: Commands,
) {
    if let Some(change) = changes.read().last()
        && let Some(cue) = cue_for(change, &tiles)
    {
        commands.trigger(PlaySound(cue));
    }
}

/// Chooses the sound effect for a change to the board, if it has one.
fn cue_for(change: &BoardChanged, tiles: &Tiles) -> Option<Cue> {
    match change {
        BoardChanged::Marked(cell) if tiles.state(*cell).cover == Cover::Flagged => Some(Cue::Flag),
        BoardChanged::Marked(_) => Some(Cue::Unflag),
        BoardChanged::Opened { cells, .. } if cells.len() > MOST_WITHOUT_CASCADE => Some(Cue::Cascade),
        BoardChanged::Opened { .. } => Some(Cue::Open),
        BoardChanged::Ended(Outcome::Won) => Some(Cue::Win),
        BoardChanged::Ended(Outcome::Lost) => Some(Cue::Lose),
        _ => None,
    }
}

/// Plays the requested sound at the player's volume, unless sound is off.
fn play(wanted: On<PlaySound>, prefs: Res<Prefs>, sounds: Sounds, mut commands: Commands) {
    let audible = prefs.sound && prefs.volume_percent > 0;
    if audible && let Some(sound) = sounds.get(wanted.0) {
        let wav = sound.0.clone();
        let volume = prefs.volume_percent as f32 / 100.0;
        commands.queue(move |world: &mut World| platform::play(world, wav, volume));
    }
}
