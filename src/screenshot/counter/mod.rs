//! The mine total, from the figures around the board.
//!
//! A wrong total would give wrong proofs, and a timer looks just like a counter. So a figure is
//! believed only where something else bears it out.

mod print;
pub(super) mod segments;

use image::RgbImage;

use super::pixels::Area;
use crate::rules::{Grid, Position, Seen, Sides};
use crate::solver;

/// The columns, rows and mines of the levels that most games have, and then of Google's.
const USUAL: [(u16, u16, u32); 8] = [
    (8, 8, 10),
    (9, 9, 10),
    (16, 16, 40),
    (30, 16, 99),
    (30, 20, 130),
    (10, 8, 10),
    (18, 14, 40),
    (24, 20, 99),
];

/// A board that has been read, in its picture.
#[derive(Clone, Copy)]
pub(super) struct Counter<'a> {
    pub picture: &'a RgbImage,
    pub board: Area,
    pub position: &'a Position,
}

/// The number of mines in the common level that has this size, either way round, if there is one.
fn usual_total(grid: Grid) -> Option<u32> {
    let is_its_size = |&(columns, rows, _): &(u16, u16, u32)| {
        [(columns, rows), (rows, columns)].contains(&(grid.width(), grid.height()))
    };
    USUAL.into_iter().find(is_its_size).map(|(_, _, mines)| mines)
}

impl Counter<'_> {
    /// Reads the board's total number of mines from the screenshot. `None` if the picture does not show it
    /// reliably.
    ///
    /// A total is of use only if the whole board is in the picture. `unsure` has the sides at which the board
    /// may or may not end.
    pub fn total(self, unsure: Sides, flags_are_sure: bool) -> Option<u32> {
        // `cut` has every side not seen to end. If one is not merely unsure, the board goes on past it.
        let cut = self.position.cropped_sides();
        if cut != unsure {
            return None;
        }
        // First see whether this is a standard level, such as 16x16 with 40 mines.
        let level = self.confirms_a_level();
        // Otherwise use the game's mine counter. It shows the total less the flags, so every flag must be in
        // the picture and surely read.
        if level.is_none() && cut == Sides::NONE && flags_are_sure {
            return self.on_the_left_display();
        }
        level
    }

    /// The mine total, if the board is a standard level, such as 16x16 with 40 mines. The size must match,
    /// the board's numbers must allow that total, and a figure shown near the board must agree with it.
    fn confirms_a_level(self) -> Option<u32> {
        let usual = usual_total(self.position.inner().cropped()).filter(|&usual| self.fits(usual))?;
        let left_to_flag = usual.checked_sub(self.flags())?;
        // The first seven-segment display must show the mines left to flag. Printed text may show either that
        // or the total, as in "3/10".
        let agrees = self.displays().first() == Some(&Some(left_to_flag))
            || print::has_one_of(self.picture, self.board, self.tile(), [left_to_flag, usual]);
        agrees.then_some(usual)
    }

    /// The mine total, as the left of the two red displays above the board plus the flags. The right one
    /// should be the timer, so this is `None` unless the left one gives a possible total and the right one
    /// does not. Every flag must have been read.
    fn on_the_left_display(self) -> Option<u32> {
        let [Some(left), Some(right)] = self.displays()[..] else { return None };
        let total = left + self.flags();
        (self.fits(total) && !self.fits(right + self.flags())).then_some(total)
    }

    fn displays(self) -> Vec<Option<u32>> {
        segments::figures(self.picture, self.board, self.tile())
    }

    /// The height of a tile, in pixels.
    fn tile(self) -> f32 {
        self.board.size[1] / f32::from(self.position.inner().height())
    }

    fn flags(self) -> u32 {
        self.position.cells().iter().filter(|&&seen| seen == Seen::Flagged).count() as u32
    }

    /// Whether the numbers can be met on a whole board with `total` mines.
    fn fits(self, total: u32) -> bool {
        solver::odds(&self.position.with_total_and_cropped_sides(Some(total), Sides::NONE)).is_ok()
    }
}
