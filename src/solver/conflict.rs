//! Pointing at what is wrong with an impossible position.

use super::Solver;
use super::argument::{Checker, Premises};
use super::count::Impossible;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Position};

/// A message lists no more cells than this, so that it stays short enough to read.
const MOST_LISTED: usize = 12;

/// No layout fits a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
#[non_exhaustive]
pub enum Contradiction {
    /// These numbers cannot all be right.
    Numbers(Vec<Cell>),
    /// The numbers agree with each other, but not with this mine total.
    MineTotal(u32),
}

impl Contradiction {
    /// A message that gives no coordinates. It is for the window, which marks the numbers on the board.
    pub(crate) fn without_places(self) -> Phrase {
        match self {
            Self::Numbers(cells) => phrase!("conflict-marked", count = cells.len()),
            Self::MineTotal(mines) => phrase!("conflict-with-total", mines = mines),
        }
    }
}

impl From<Contradiction> for Phrase {
    fn from(contradiction: Contradiction) -> Self {
        match contradiction {
            Contradiction::MineTotal(mines) => phrase!("conflict-total", mines = mines),
            Contradiction::Numbers(cells) => {
                let mut list: Vec<_> =
                    cells.iter().take(MOST_LISTED).map(|cell| format!("({cell})")).collect();
                if cells.len() > MOST_LISTED {
                    list.push("…".to_owned());
                }
                phrase!("conflict-numbers", count = cells.len(), cells = list.join(" "))
            }
        }
    }
}

/// Turns `cause`, the reason that `solver`'s last count found no layout of mines, into something that a
/// player can check: a few numbers that disagree, or a mine total that does not fit.
pub(super) fn explain(position: &Position, solver: &Solver, cause: &Impossible) -> Contradiction {
    // If numbers disagree, search around the last one that the count reached. Otherwise blame the total.
    let last = match cause {
        Impossible::Numbers(involved) => involved.last(),
        Impossible::Total => None,
    };
    match last {
        Some(&index) => conflicting_numbers_near(
            position,
            solver.known.padded_grid.cell_at(solver.constraints[index].cell_index),
        ),
        None => Contradiction::MineTotal(position.mines().unwrap_or(0)),
    }
}

/// For a position whose numbers contradict each other at `centre`, finds a small set of numbers near it
/// that cannot all be right, in reading order. It names just `centre` if it finds none.
pub(super) fn conflicting_numbers_near(position: &Position, centre: Cell) -> Contradiction {
    let says_something = |&cell: &Cell| {
        position
            .get(cell)
            .number()
            .is_some_and(|number| number > 0 || position.hidden_around(cell).next().is_some())
    };
    let numbers: Vec<_> = position.grid().cells().filter(says_something).collect();
    let core = Checker::new(position)
        .minimal_conflicting_numbers(Premises { clues: numbers, ..Premises::default() }, centre);
    let mut cells = core.unwrap_or(vec![centre]);
    cells.sort_by_key(|cell| (cell.y, cell.x));
    Contradiction::Numbers(cells)
}
