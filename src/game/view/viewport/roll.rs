//! Rolling a board that wraps: its tiles leave by one edge, and come back by the opposite one.

use bevy::prelude::*;

use super::{Place, Viewport};
use crate::rules::Cell;

/// A drag rolls the board once it has gone this many tiles further than the board has followed. It is over a
/// half, so that a hand that trembles does not roll the board to and fro.
const ROLL_AFTER: f32 = 0.6;

impl Viewport {
    /// Drags the board by `pixels`. Where a wrapping board can pan no further, it rolls, by whole tiles.
    pub fn drag(&mut self, pixels: Vec2) {
        let wanted_centre = self.centre - pixels / self.tile_step();
        self.centre_on(wanted_centre);
        if !self.grid.wraps() {
            return;
        }
        self.pending_roll += wanted_centre - self.centre;
        if self.pending_roll.abs().max_element() > ROLL_AFTER {
            let geometry = self.geometry();
            let new_top_left = geometry.nearest_place(self.pending_roll);
            self.pending_roll -= geometry.position_of(new_top_left);
            self.roll_to(new_top_left);
        }
    }

    /// Forgets the part of a drag that was too short to roll the board.
    pub fn end_drag(&mut self) {
        self.pending_roll = Vec2::ZERO;
    }

    /// Rolls a wrapping board so that its tiles move so many steps right and down on the screen.
    pub fn roll(&mut self, right: i16, down: i16) {
        if self.grid.wraps()
            && let Some(cell) = self.step(self.top_left, -right, -down)
        {
            self.top_left = cell;
        }
    }

    /// Rolls a wrapping board so that `cells` lie as close together as they can, and so in one piece if they
    /// are joined. If they already do, nothing moves.
    pub fn gather(&mut self, cells: &[Cell]) {
        if !self.grid.wraps() {
            return;
        }
        // Rolling hexagons to another of the board's rows also moves them along it, so that comes first.
        let axes = if self.sizing.is_turned { [IVec2::X, IVec2::Y] } else { [IVec2::Y, IVec2::X] };
        for axis in axes {
            let geometry = self.geometry();
            let lines = cells.iter().map(|&cell| IVec2::from(geometry.place_of(cell)).dot(axis)).collect();
            let first = best_first_line(lines, geometry.columns_and_rows().as_ivec2().dot(axis));
            self.roll_to((axis * first).into());
        }
    }

    /// Whether `earlier`, which is a saved copy of the viewport, has this board rolled another way.
    pub fn has_rolled_since(&self, earlier: &Self) -> bool {
        self.grid == earlier.grid && self.top_left != earlier.top_left
    }

    /// Rolls the board back to how it was in `earlier`, which is a saved copy of the viewport.
    pub fn roll_as(&mut self, earlier: &Self) {
        if self.has_rolled_since(earlier) {
            self.top_left = earlier.top_left;
        }
    }

    /// Rolls the board so that the tile which is now at `place` is at the top left.
    fn roll_to(&mut self, place: Place) {
        self.top_left = self.geometry().cell_of(place);
    }
}

/// Of `count` rows (or columns) that are joined in a loop, the one to draw first so that those in `used` lie
/// closest together. It is in the middle of the widest gap between them, or 0 if the edge is in such a gap.
fn best_first_line(mut used: Vec<i32>, count: i32) -> i32 {
    used.sort_unstable();
    let (Some(first), Some(last)) = (used.first(), used.last()) else { return 0 };
    let mut widest_gap = first + count - last;
    let mut best = 0;
    for pair in used.windows(2) {
        let gap = pair[1] - pair[0];
        if gap > widest_gap {
            widest_gap = gap;
            best = pair[0] + 1 + gap / 2;
        }
    }
    best
}
