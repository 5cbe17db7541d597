//! A quiet sound for each kind of move.

use bevy::prelude::*;

use crate::game::assets::{Essentials, Sound};
use crate::game::board::{BoardChanged, Tiles};
use crate::game::runtime::{Phase, Prefs, platform};
use crate::rules::{Cover, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Phase::React));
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
