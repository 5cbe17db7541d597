//! The setting that flags every mine that one number gives away.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::game::board::{Activity, BoardChanged, GameState, Helped, Request, Tiles};
use crate::game::runtime::{Phase, Prefs};
use crate::replay::Shown;
use crate::rules::{Cell, Cover, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, flag_obvious_mines.in_set(Phase::React));
}

/// With the auto-flag setting on, flags the mines that a single number gives away: a 3 with exactly three
/// unopened neighbours has all three flagged. A game that gets this help can set no best time.
fn flag_obvious_mines(
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    state: Res<State<GameState>>,
    prefs: Res<Prefs>,
    activity: Res<State<Activity>>,
    mut commands: Commands,
) {
    if !prefs.auto_flag || prefs.no_flags || !activity.is_own_game || state.is_over() {
        changes.clear();
        return;
    }
    let grid = tiles.grid();
    // Only a number that has just been opened, or is beside such a tile, can have anything new to give away.
    let mut touched = BTreeSet::new();
    for change in changes.read() {
        if let BoardChanged::Opened { cells, .. } = change {
            let around = cells.iter().flat_map(|&cell| grid.neighbours(cell).chain([cell]));
            touched.extend(around.filter(|&cell| number_on(cell, &tiles) > 0));
        }
    }
    let mut mines = BTreeSet::new();
    for clue in touched {
        let unopened = grid.neighbours(clue).filter(|&cell| tiles.state(cell).cover != Cover::Open);
        if unopened.clone().count() == usize::from(number_on(clue, &tiles)) {
            mines.extend(unopened.filter(|&cell| tiles.state(cell).cover == Cover::Hidden));
        }
    }
    if !mines.is_empty() {
        commands.trigger(Helped(Shown::Aid));
    }
    for mine in mines {
        commands.write_message(Request::from(Move::Flag(mine)));
    }
}

/// The number that a tile shows, or 0 if it is blank or unopened.
fn number_on(cell: Cell, tiles: &Tiles) -> u8 {
    tiles.state(cell).seen().number().unwrap_or(0)
}
