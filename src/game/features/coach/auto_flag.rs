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
    let number = |cell| tiles.state(cell).seen().number().filter(|&number| number > 0);
    let mut numbers = BTreeSet::new();
    for change in changes.read() {
        if let BoardChanged::Opened { cells, .. } = change {
            let touched = cells.iter().flat_map(|&cell| grid.neighbours(cell).chain([cell]));
            numbers.extend(touched.filter(|&cell| number(cell).is_some()));
        }
    }
    let covered = |clue: Cell| grid.neighbours(clue).filter(|&cell| tiles.state(cell).cover != Cover::Open);
    let full = numbers.into_iter().filter(|&clue| number(clue) == Some(covered(clue).count() as u8));
    let mines: BTreeSet<_> =
        full.flat_map(covered).filter(|&cell| tiles.state(cell).cover == Cover::Hidden).collect();
    if !mines.is_empty() {
        commands.trigger(Helped(Shown::Aid));
    }
    for mine in mines {
        commands.write_message(Request::from(Move::Flag(mine)));
    }
}
