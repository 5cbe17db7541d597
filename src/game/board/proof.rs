//! Activities in which a tile opens only if it is proved safe.
//!
//! A move is judged from the position alone, so a refusal says nothing of what is under the tile.

use bevy::prelude::*;

use super::{Counts, Session, Tiles};
use crate::replay::Input;
use crate::rules::{Cell, tile};
use crate::solver::{MoveClass, Solver};

/// The first tile that `input` would open although nothing proves it safe.
pub(super) fn first_unproved_tile(
    In(input): In<Input>,
    session: Res<Session>,
    tiles: Tiles,
    counts: Res<Counts>,
) -> Option<Cell> {
    let played = session.controls().preview_move(session.grid(), input)?;
    let targets = tile::cells_opened_by(tiles.grid(), played, |cell| tiles.state(cell));
    if targets.is_empty() {
        return None;
    }
    let mut solver = Solver::new(&tiles.position(&counts));
    targets.into_iter().find(|&cell| solver.classify_move(&[cell]) != Some(MoveClass::Safe))
}
