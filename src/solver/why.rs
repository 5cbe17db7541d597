//! What can be known of one hidden cell.

use super::argument::{Checker, Premises, fitting_layout};
use super::{Odds, is_certain};
use crate::rules::{Cell, Layout, MineOrSafe, Position, Seen};

/// Where the whole position is too complex to count, the numbers this near a cell are tried, in turn. Beyond
/// the last, a count is as complex as the whole.
const RADII: [u16; 5] = [1, 2, 3, 4, 6];

/// Finding which numbers a cell can show takes up to nine counts, which would hold a hint up on a board
/// with more cells than this.
const LARGEST_FOR_TRYING_NUMBERS: usize = 10_000;

/// Whether a hidden cell is provably safe, provably a mine, or could be either.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Decision {
    Safe,
    Mine,
    /// Both of these fit every number.
    Either {
        with_mine: Layout,
        without: Layout,
    },
    /// The work ran out before it could be proved, or shown to be either.
    Unknown,
}

/// Whether the hidden `cell` is provably safe, provably a mine, or could be either, in which case an
/// example layout of each is given. `odds` must be those of `position`. If they are only estimates, a proof
/// is also looked for among the numbers near the cell.
pub(crate) fn decide(position: &Position, odds: &Odds, cell: Cell) -> Decision {
    let proved = match odds.chance(cell) {
        Some(chance) if is_certain(chance) => Some(MineOrSafe::mine_if(chance == 1.0)),
        _ if odds.is_checked() => None,
        _ => content_by_nearby_numbers(position, cell),
    };
    if let Some(content) = proved {
        return if content.is_mine() { Decision::Mine } else { Decision::Safe };
    }
    // To show that it could be either takes one layout with a mine on it, and one without.
    let Some(with_mine) = fitting_layout(position, cell, MineOrSafe::Mine) else { return Decision::Unknown };
    let Some(without) = fitting_layout(position, cell, MineOrSafe::Safe) else { return Decision::Unknown };
    Decision::Either { with_mine, without }
}

/// Whether `cell` is a mine or safe, if the numbers near it prove that. It supposes that the cell is a mine,
/// and then that it is safe. If no layout fits one of those, the other must be true. It tries the numbers in
/// ever wider rings around the cell.
fn content_by_nearby_numbers(position: &Position, cell: Cell) -> Option<MineOrSafe> {
    let mut checker = Checker::new(position);
    let is_clue = |near: &Cell| position.get(*near).number().is_some();
    for radius in RADII {
        let clues: Vec<_> = position.grid().within(cell, radius as i16).filter(is_clue).collect();
        for content in [MineOrSafe::Mine, MineOrSafe::Safe] {
            let premises =
                Premises { clues: clues.clone(), given: vec![(cell, content)], uses_mine_total: false };
            if !checker.is_out_of_budget() && checker.refutes(&premises) {
                return Some(content.opposite());
            }
        }
    }
    None
}

/// The numbers that `cell` can show if it is opened and safe. On a large board they are not tested,
/// so some may be impossible.
pub(crate) fn possible_numbers(position: &Position, cell: Cell) -> Vec<u8> {
    let mut numbers: Vec<_> = (0..=position.hidden_around(cell).count() as u8).collect();
    if position.grid().area() <= LARGEST_FOR_TRYING_NUMBERS {
        let mut opened = position.clone();
        numbers.retain(|&number| {
            opened.set(cell, Seen::Open(number));
            super::odds(&opened).is_ok()
        });
    }
    numbers
}
