//! Puts a step into words, and names the pattern that it is an instance of.

use super::Deduction;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Position};

/// `is_mine` tells which cells are provably mines.
pub(super) fn explain(position: &Position, step: &Deduction, is_mine: impl Fn(Cell) -> bool) -> Phrase {
    let number = |clue: Cell| position.get(clue).number().unwrap_or(0);
    let safe = step.safe.len();
    match step.clues[..] {
        _ if step.mine_count => match (position.mines() as usize).saturating_sub(step.uses.len()) {
            0 => phrase!("step-all-found", total = position.mines()),
            left => phrase!("step-mine-count", left = left, clues = step.clues.len()),
        },
        [clue] if step.safe.is_empty() => phrase!("step-full", number = number(clue)),
        [clue] => phrase!("step-satisfied", number = number(clue), safe = safe),
        [first, second] => {
            let a = number(first);
            let b = number(second);
            let shared = usize::from(b) - step.uses.len();
            let other = other_number(a, b);
            let reasoning = match step.mines.len() {
                0 => phrase!("step-subset", a = a, b = other, shared = shared, safe = safe),
                mines if safe == 0 => {
                    phrase!("step-overflow", a = a, b = other, shared = shared, mines = mines)
                }
                _ => phrase!("step-overlap", a = a, b = other, shared = shared, safe = safe),
            };
            match pattern(position, [first, second], is_mine) {
                Some(name) => phrase!("step-pattern", name = name, reasoning = reasoning),
                None => reasoning,
            }
        }
        _ => phrase!("step-many", clues = step.clues.len()),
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

/// The best-known name for two numbers side by side, going by those in line with them.
fn pattern(
    position: &Position,
    [first, second]: [Cell; 2],
    is_mine: impl Fn(Cell) -> bool,
) -> Option<&'static str> {
    let dx = first.x as i16 - second.x as i16;
    let dy = first.y as i16 - second.y as i16;
    if dx.abs() + dy.abs() != 1 {
        return None;
    }
    let grid = position.grid();
    let line = [0, 1, 2, 3].map(|along| grid.offset(second, dx * along, dy * along));
    // A pattern lies along a wall. Mines on the line or behind it are subtracted from its numbers.
    let side =
        |clue: Cell, cell: Cell| (cell.x as i16 - clue.x as i16) * dy + (cell.y as i16 - clue.y as i16) * dx;
    let wall = position
        .hidden_around(first)
        .find(|&cell| !is_mine(cell) && cell.distance(second) <= 1)
        .map(|cell| side(first, cell));
    let wall =
        wall.or_else(|| position.hidden_around(first).map(|cell| side(first, cell)).find(|&side| side != 0))?;
    let reduced = line.map(|clue| {
        let clue = clue?;
        let mut off_wall = position.hidden_around(clue).filter(|&cell| side(clue, cell) != wall);
        let number = usize::from(position.get(clue).number()?).checked_sub(off_wall.clone().count())?;
        off_wall.all(&is_mine).then_some(number)
    });
    let plain = [second, first].map(|clue| position.get(clue).number().map(usize::from));
    match (reduced, plain) {
        ([Some(1), Some(2), Some(2), Some(1)], _) => Some("1-2-2-1"),
        ([Some(1), Some(2), Some(1), _], _) => Some("1-2-1"),
        ([Some(1), Some(2), ..], _) | (_, [Some(1), Some(2)]) => Some("1-2"),
        ([Some(1), Some(1), ..], _) | (_, [Some(1), Some(1)]) => Some("1-1"),
        _ => None,
    }
}
