//! How hard a puzzle is, judged from its proof. The weights, in rating points, are a matter of judgement
//! and have not been calibrated on people.

use crate::rules::{Cell, Position, Seen};
use crate::solver::hint::{Hint, Reasoning};

/// The points that every puzzle starts with.
const BASE: usize = 250;
/// For each number in the pattern.
const PER_NUMBER: usize = 90;
/// For each number past two that has to be held in mind at once.
const PER_NUMBER_AT_ONCE: usize = 100;
/// For a step of more than two numbers, or one that needs the mine total.
const HARD_STEP: usize = 350;
/// For a step that cannot be recognised, only worked out.
const NO_PICTURE: usize = 150;
/// For each tile between the farthest two numbers.
const PER_TILE_APART: usize = 30;
/// For each flag beside one of the numbers, which has to be subtracted from it.
const PER_SUBTRACTION: usize = 90;
/// Flags beyond this many add nothing.
const MOST_SUBTRACTIONS: usize = 5;
/// For each other pair of numbers that could be mistaken for a pattern.
const PER_LOOK_ALIKE: usize = 20;
/// For each safe tile to find.
const PER_SAFE_TILE: usize = 20;
/// For each flag that is taken away.
pub(super) const PER_MINE_TO_FIND: u32 = 90;

/// How hard a puzzle is, in rating points. `hint` is its proof, and `safe` is how many tiles there are to
/// find.
///
/// Most points come from the proof's hardest step: how many numbers it reads, how far apart they are, how
/// many flags must be subtracted from them, and whether it matches the diagram of a known pattern.
pub(super) fn rate(position: &Position, hint: &Hint, safe: usize) -> u32 {
    let Some(hardest) = hint.hardest_step() else { return BASE as u32 };
    let numbers = &hardest.clues;
    // A 1-2-1 or a 1-2-2-1 is read two numbers at a time.
    let numbers_at_once =
        if matches!(hardest.reasoning, Reasoning::WallPattern(_)) { 2 } else { numbers.len() };
    let grid = position.grid();
    let widest_distance =
        numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| grid.distance(a, b))).max().unwrap_or(0);
    let subtractions: usize = numbers.iter().map(|&clue| flags_around(position, clue)).sum();
    let mut rating = BASE
        + PER_NUMBER * numbers.len()
        + PER_NUMBER_AT_ONCE * numbers_at_once.saturating_sub(2)
        + PER_TILE_APART * usize::from(widest_distance)
        + PER_SUBTRACTION * subtractions.min(MOST_SUBTRACTIONS)
        // Look-alikes are decoys: other pairs of numbers that resemble a pattern.
        + PER_LOOK_ALIKE * look_alikes(position, numbers)
        + PER_SAFE_TILE * safe;
    if hardest.uses_mine_total || numbers_at_once > 2 {
        rating += HARD_STEP;
    }
    if hardest.matched_diagram.is_none() && numbers_at_once != 1 {
        rating += NO_PICTURE;
    }
    rating as u32
}

fn flags_around(position: &Position, clue: Cell) -> usize {
    position.hidden_around(clue).filter(|&cell| position.get(cell) == Seen::Flagged).count()
}

/// Counts the decoys in a puzzle: pairs of numbers that look like a pattern, but are not among the cells of
/// the real `pattern`. Such numbers are side by side, and each still lacks one or two flags.
fn look_alikes(position: &Position, pattern: &[Cell]) -> usize {
    let grid = position.grid();
    let is_alike = |cell: Cell| {
        let lacking = |number| usize::from(number) - flags_around(position, cell);
        !pattern.contains(&cell) && matches!(position.get(cell).number().map(lacking), Some(1 | 2))
    };
    // Only the later of the two is a partner, so that each pair is counted once.
    let partners =
        |cell| grid.neighbours(cell).filter(move |&near| near > cell && grid.shares_side(cell, near));
    grid.cells().filter(|&cell| is_alike(cell)).flat_map(partners).filter(|&cell| is_alike(cell)).count()
}
