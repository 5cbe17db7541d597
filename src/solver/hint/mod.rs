//! The simplest proof that some cell is safe, or of what one cell is, as steps that a person can follow.

mod chain;
mod facts;
mod hard;
mod named;
mod proof;
mod search;
mod supposition;

pub(crate) use proof::{Clue, Finding, Group, Inference, Limit, Part, Reasoning, sum};
pub use proof::{Hint, HintStep};
use search::Search;

use super::{Odds, Pattern};
use crate::rules::{Cell, Position, Seen};

/// On a board with more cells than this, a proof nearby beats a simpler one far out of sight.
const LARGE_BOARD: usize = 10_000;
/// How many cells from the player's work count as nearby.
const NEARBY: i16 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    AnySafe,
    /// Whichever it is.
    Cell(Cell),
}

impl Goal {
    fn is_met_by(self, position: &Position, cell: Cell, is_mine: bool) -> bool {
        match self {
            Self::AnySafe => !is_mine && !position.is_in_margin(cell),
            Self::Cell(wanted) => cell == wanted,
        }
    }
}

/// A proof for a safe cell near `focus`. Each cell that is `given` as a mine, or as safe, is taken so with no proof.
pub(crate) fn hint(position: &Position, given: &[(Cell, bool)], focus: Option<Cell>) -> Option<Hint> {
    let (grid, goal) = (position.grid(), Goal::AnySafe);
    let nearby = focus.filter(|_| grid.area() > LARGE_BOARD).and_then(|centre| {
        Search::new(position, goal, focus, grid.within(centre, NEARBY)).given(given).plain_proof()
    });
    let steps =
        nearby.or_else(|| Search::new(position, goal, focus, grid.cells()).given(given).any_proof())?;
    let last = steps.last()?;
    let centre = focus.or(last.clues.first().copied()).unwrap_or_default();
    let safe = last.safe.iter().copied().filter(|&cell| goal.is_met_by(position, cell, false));
    Some(Hint { cell: safe.min_by_key(|&cell| grid.distance(cell, centre))?, steps })
}

/// A proof that `cell` is safe, or that it is a mine. `None` if it is neither.
pub(crate) fn proof_of(position: &Position, given: &[(Cell, bool)], cell: Cell) -> Option<Hint> {
    let grid = position.grid();
    let reach = if grid.area() > LARGE_BOARD { NEARBY } else { i16::MAX };
    let cells = grid.cells().filter(|&other| grid.distance(other, cell) <= reach as u16);
    Some(Hint {
        cell,
        steps: Search::new(position, Goal::Cell(cell), Some(cell), cells).given(given).any_proof()?,
    })
}

/// The flags that the numbers bear out. A proof that is told to the player starts from those, as they do.
pub(crate) fn right_flags(position: &Position, odds: &Odds) -> Vec<(Cell, bool)> {
    odds.certain().filter(|&(cell, is_mine)| is_mine && position.get(cell) == Seen::Flagged).collect()
}

/// The pattern of the hardest step in the hint, with no flag taken for granted.
pub(crate) fn way_forward(position: &Position, focus: Option<Cell>) -> Option<Pattern> {
    hint(position, &[], focus)?.pattern()
}

#[cfg(test)]
pub(super) mod tests;
