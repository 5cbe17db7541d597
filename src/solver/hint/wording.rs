//! Puts a step into words. No sentence gives a direction, since the board may be shown turned.

use super::Deduction;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Position, Seen};
use crate::solver::Pattern;
use crate::solver::pattern::Sighting;

/// `is_mine` tells which cells are provably mines.
pub(super) fn explain(position: &Position, step: &Deduction, is_mine: impl Fn(Cell) -> bool) -> Phrase {
    if step.mine_count {
        return count_the_mines(position, step, is_mine);
    }
    let reasoning = reasoning(position, step);
    match &step.sighting {
        None => reasoning,
        Some(sighting) if sighting.subtracted.is_empty() => {
            phrase!("step-pattern", name = sighting.pictured.name(), reasoning = reasoning)
        }
        Some(sighting) => phrase!(
            "step-reduction",
            count = sighting.subtracted.len(),
            shown = as_shown(position, sighting),
            reduced = sighting.pictured.id(),
            reasoning = reasoning
        ),
    }
}

fn reasoning(position: &Position, step: &Deduction) -> Phrase {
    let number = |clue: Cell| position.get(clue).number().unwrap_or(0);
    let safe = step.safe.len();
    match (&step.clues[..], step.pattern()) {
        (&[clue], _) if safe == 0 => phrase!("step-full", number = number(clue)),
        (&[clue], _) => phrase!("step-satisfied", number = number(clue), safe = safe),
        (&[first, second], _) => {
            let a = number(first);
            let b = other_number(a, number(second));
            let shared = usize::from(number(second)) - step.uses.len();
            match step.mines.len() {
                0 => phrase!("step-subset", a = a, b = b, shared = shared, safe = safe),
                mines if safe == 0 => phrase!("step-overflow", a = a, b = b, shared = shared, mines = mines),
                _ => phrase!("step-overlap", a = a, b = b, shared = shared, safe = safe),
            }
        }
        (_, Some(Pattern::Pincer)) => phrase!("step-pincer", safe = safe),
        (_, Some(Pattern::CornerOneThreeOne)) => phrase!("step-corner-1-3-1"),
        (_, Some(Pattern::CornerTwoTwoTwo)) => phrase!("step-corner-2-2-2"),
        (clues, _) => phrase!("step-many", clues = clues.len()),
    }
}

/// The pattern's numbers as the board has them, such as `2-3-2`.
fn as_shown(position: &Position, sighting: &Sighting) -> String {
    let numbers = sighting.numbers.iter().filter_map(|&(clue, _)| position.get(clue).number());
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join("-")
}

/// Starts from what the counter shows, and says why if the mines left to find are not that many.
fn count_the_mines(position: &Position, step: &Deduction, is_mine: impl Fn(Cell) -> bool) -> Phrase {
    let is_flagged = |cell: &Cell| position.get(*cell) == Seen::Flagged;
    let (proved, unproved): (Vec<_>, Vec<_>) =
        position.grid().cells().filter(is_flagged).partition(|&cell| is_mine(cell));
    let unflagged = step.uses.iter().filter(|mine| !is_flagged(mine)).count();
    let counter = i64::from(position.mines()) - (proved.len() + unproved.len()) as i64;
    let left = (position.mines() as usize).saturating_sub(proved.len() + unflagged);
    let counted = match (unproved.len(), unflagged) {
        (0, 0) => phrase!("step-counter", left = left),
        (0, _) => phrase!("step-counter-unflagged", counter = counter, unflagged = unflagged, left = left),
        _ => phrase!("step-counter-unproved", counter = counter, left = left),
    };
    match left {
        0 => phrase!("step-all-found", counted = counted),
        _ => phrase!("step-mine-count", counted = counted, clues = step.clues.len()),
    }
}

/// How the second number of a pair is called, since two equal ones need telling apart.
pub(super) fn other_number(first: u8, second: u8) -> Phrase {
    if first == second {
        phrase!("step-other-number", number = second)
    } else {
        phrase!("step-number", number = second)
    }
}
