//! The simplest proof that some cell is safe, or of what one cell is, as steps that a person can follow.

mod assemble;
mod chain;
mod facts;
mod hard;
mod named;
mod proof;
mod search;
mod supposition;

pub(crate) use proof::{BoundedGroup, Clue, Conclusion, Group, Inference, Limit, Reasoning, total_bound};
pub use proof::{Hint, HintStep};
use search::Search;

use super::{Odds, Pattern};
use crate::rules::{Cell, MineOrSafe, Position, Seen};

/// On a board with more cells than this, a proof nearby beats a simpler one far out of sight. It is
/// a board of 100x100.
const LARGE_BOARD: usize = 10_000;
/// How many cells from the player's work count as nearby: roughly what is in view at once.
const NEARBY: i16 = 24;

/// What a search is to prove.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// That some cell is safe.
    AnySafe,
    /// That this cell is safe, or that it is a mine, whichever is true.
    Cell(Cell),
}

impl Goal {
    /// Whether proving that `cell` is a mine, or is safe, reaches the goal. A cell in the margin, which
    /// lies beyond the part of the board that is shown, does not count as a safe cell to open.
    fn is_met_by(self, position: &Position, cell: Cell, content: MineOrSafe) -> bool {
        match self {
            Self::AnySafe => content == MineOrSafe::Safe && !position.is_in_margin(cell),
            Self::Cell(wanted) => cell == wanted,
        }
    }
}

/// The simplest proof that some cell is safe, favouring those near `focus`, where the player is working. Each
/// cell that is `given` as a mine or as safe is taken to be so with no proof. If the last step proves several
/// cells safe, the hint names the nearest. `None` if no proof is found.
pub(crate) fn hint(position: &Position, given: &[(Cell, MineOrSafe)], focus: Option<Cell>) -> Option<Hint> {
    let grid = position.grid();
    let steps = steps_to_a_safe_cell(position, given, focus)?;
    let last = steps.last()?;
    let centre = focus.or(last.clues.first().copied()).unwrap_or_default();
    let safe =
        last.safe.iter().copied().filter(|&cell| Goal::AnySafe.is_met_by(position, cell, MineOrSafe::Safe));
    let cell = safe.min_by_key(|&cell| grid.distance(cell, centre))?;
    Some(Hint { cell, steps })
}

/// The steps of a proof that some cell is safe, taking the `given` cells as mines or safe. On a large board
/// it first looks near `focus`, where the player is working, for a proof whose steps each read one or two
/// numbers. Otherwise it searches the whole board.
fn steps_to_a_safe_cell(
    position: &Position,
    given: &[(Cell, MineOrSafe)],
    focus: Option<Cell>,
) -> Option<Vec<HintStep>> {
    let grid = position.grid();
    if grid.area() > LARGE_BOARD
        && let Some(centre) = focus
    {
        let mut nearby =
            Search::new(position, Goal::AnySafe, focus, grid.within(centre, NEARBY)).assuming(given);
        if let Some(steps) = nearby.proof_by_one_or_two_numbers() {
            return Some(steps);
        }
    }
    Search::new(position, Goal::AnySafe, focus, grid.cells()).assuming(given).proof_by_any_method()
}

/// A proof that `cell` is safe, or that it is a mine, taking the `given` cells as mines or safe. `None` if
/// neither can be proved. On a large board, the search for simple steps keeps to the numbers near `cell`.
pub(crate) fn proof_of(position: &Position, given: &[(Cell, MineOrSafe)], cell: Cell) -> Option<Hint> {
    let grid = position.grid();
    let is_small = grid.area() <= LARGE_BOARD;
    let searched = grid.cells().filter(|&other| is_small || grid.distance(other, cell) <= NEARBY as u16);
    let steps = Search::new(position, Goal::Cell(cell), Some(cell), searched)
        .assuming(given)
        .proof_by_any_method()?;
    Some(Hint { cell, steps })
}

/// The flags that are on provable mines. A proof that is told to the player takes those as given.
pub(crate) fn flags_on_proved_mines(position: &Position, odds: &Odds) -> Vec<(Cell, MineOrSafe)> {
    odds.certain()
        .filter(|&(cell, content)| content.is_mine() && position.get(cell) == Seen::Flagged)
        .collect()
}

/// The pattern of the hardest step in the hint, with no flag taken for granted.
pub(crate) fn pattern_of_next_hint(position: &Position, focus: Option<Cell>) -> Option<Pattern> {
    hint(position, &[], focus)?.pattern()
}

/// Every pattern of two numbers that the next hint could name, wherever the player is working and whichever
/// mines they have flagged. There is none if single numbers are enough.
pub(crate) fn patterns_on_offer(position: &Position) -> Vec<Pattern> {
    Search::new(position, Goal::AnySafe, None, position.grid().cells()).two_number_patterns()
}

#[cfg(test)]
pub(super) mod tests;
