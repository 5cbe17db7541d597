//! The mine total, from the numbers around the board.
//!
//! A wrong total would give wrong proofs, and a timer looks just like a counter. So a number is believed only
//! where something else bears it out.

mod print;
pub(super) mod segments;

use image::RgbImage;

use super::pixels::Area;
use crate::rules::{Grid, Level, Position, Seen, Sides};
use crate::solver;

/// The levels that most games have.
const COMMON_LEVELS: [Level; 4] = [Level::Beginner, Level::Intermediate, Level::Expert, Level::Evil];
/// The columns, rows and mines of levels that we do not offer: the older Beginner, and then Google's three.
const OTHER_GAMES_LEVELS: [(u16, u16, u32); 4] = [(8, 8, 10), (10, 8, 10), (18, 14, 40), (24, 20, 99)];

/// A board that has been read, in its picture.
#[derive(Clone, Copy)]
pub(super) struct MineCounter<'a> {
    pub picture: &'a RgbImage,
    pub board: Area,
    pub position: &'a Position,
}

/// The number of mines in the common level that has this size, either way round, if there is one.
fn standard_total(grid: Grid) -> Option<u32> {
    let ours = COMMON_LEVELS.map(Level::shape).map(|(size, mines)| (size.width(), size.height(), mines));
    for (columns, rows, mines) in ours.into_iter().chain(OTHER_GAMES_LEVELS) {
        if [(columns, rows), (rows, columns)].contains(&(grid.width(), grid.height())) {
            return Some(mines);
        }
    }
    None
}

impl MineCounter<'_> {
    /// Reads the board's total number of mines from the screenshot. `None` if the picture does not show it
    /// reliably.
    ///
    /// A total is of use only if the whole board is in the picture. `unsure` has the sides at which the board
    /// may or may not end.
    pub fn total(self, unsure: Sides, flags_are_sure: bool) -> Option<u32> {
        // `cropped_sides` has every side not seen to end. If one is not merely unsure, the board goes on past
        // it.
        let cropped_sides = self.position.cropped_sides();
        if cropped_sides != unsure {
            return None;
        }
        // First see whether this is a standard level, such as 16x16 with 40 mines.
        let level = self.total_of_standard_level();
        // Otherwise use the game's mine counter. It shows the total less the flags, so every flag must be in
        // the picture and surely read.
        if level.is_none() && cropped_sides == Sides::NONE && flags_are_sure {
            return self.total_from_left_display();
        }
        level
    }

    /// The mine total, if the board is a standard level, such as 16x16 with 40 mines. The size must match,
    /// the board's numbers must allow that total, and a number shown near the board must agree with it.
    fn total_of_standard_level(self) -> Option<u32> {
        let standard = standard_total(self.position.inner().cropped())
            .filter(|&standard| self.is_possible_total(standard))?;
        let left_to_flag = standard.checked_sub(self.flag_count())?;
        // The first seven-segment display must show the mines left to flag. Printed text may show either that
        // or the total, as in "3/10".
        let agrees = self.displays().first() == Some(&Some(left_to_flag))
            || print::is_any_printed_near(
                self.picture,
                self.board,
                self.tile_height(),
                [left_to_flag, standard],
            );
        agrees.then_some(standard)
    }

    /// The mine total, as the left of the two red displays above the board plus the flags. The right one
    /// should be the timer, so this is `None` unless the left one gives a possible total and the right one
    /// does not. Every flag must have been read.
    fn total_from_left_display(self) -> Option<u32> {
        let [Some(left), Some(right)] = self.displays()[..] else { return None };
        let total = left + self.flag_count();
        (self.is_possible_total(total) && !self.is_possible_total(right + self.flag_count())).then_some(total)
    }

    fn displays(self) -> Vec<Option<u32>> {
        segments::read_displays(self.picture, self.board, self.tile_height())
    }

    /// The height of a tile, in pixels.
    fn tile_height(self) -> f32 {
        self.board.size[1] / f32::from(self.position.inner().height())
    }

    fn flag_count(self) -> u32 {
        self.position.cells().iter().filter(|&&seen| seen == Seen::Flagged).count() as u32
    }

    /// Whether the numbers can be met on a whole board with `total` mines.
    fn is_possible_total(self, total: u32) -> bool {
        solver::odds(&self.position.with_total_and_cropped_sides(Some(total), Sides::NONE)).is_ok()
    }
}
