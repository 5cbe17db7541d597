//! Small changes that get the solver moving again, while leaving the board looking random.
//!
//! Moving each troublesome mine somewhere far away would leave the start sparse and the rest dense.
//! So a repair adds or removes one mine on the spot, whichever brings the count back toward the
//! total.

use super::trial::Trial;
use crate::rng::SeededRng;
use crate::rules::Cell;

/// One repair is made for every so many stuck numbers, so a large board needs few rounds.
const NUMBERS_PER_REPAIR: usize = 8;
/// Each change is the best of this many random tries.
const TRIES: usize = 6;

/// Changes the board where the solver is stuck. Gives false if there is nothing to change.
pub(super) fn unstick(trial: &mut Trial, mines: i64, rng: &mut SeededRng) -> bool {
    let numbers = trial.solver.stuck_numbers();
    let stuck = numbers.len();
    trial.charge(stuck as u64 + 10);
    if stuck == 0 {
        return breach_walls(trial, rng);
    }
    for _ in 0..=stuck / NUMBERS_PER_REPAIR {
        // Never certain, since some places need two changes the same way.
        let add = (rng.below(16) as i64) < (8 - 4 * (trial.mine_count - mines)).clamp(2, 14);
        let mut candidate = || {
            let number = numbers[rng.below(stuck)];
            let cells = trial.solver.left_undecided_by(number).filter(|&cell| trial.is_mine(cell) != add);
            // Of two that score the same, the later in reading order wins.
            cells
                .map(|cell| (merit(trial, cell, add) * 8 + rng.below(8) as i64, trial.grid.index(cell)))
                .max()
        };
        if let Some((_, index)) = (0..TRIES).filter_map(|_| candidate()).max() {
            let cell = trial.grid.cell(index);
            trial.flip(cell);
            trial.solver.amend(cell, add);
        }
    }
    true
}

/// How good a change at `cell` is: it should decide a number. Added mines tend to clump, and taking
/// away the most crowded ones cancels that.
fn merit(trial: &Trial, cell: Cell, add: bool) -> i64 {
    let mut needs = trial.solver.needs_around(cell);
    if add {
        i64::from(needs.any(|need| need.mines + 1 == need.among))
    } else {
        3 * i64::from(needs.any(|need| need.mines == 1)) + i64::from(trial.numbers.get(cell))
    }
}

/// Takes mines out of the walls that shut the last safe cells off from every number.
fn breach_walls(trial: &mut Trial, rng: &mut SeededRng) -> bool {
    let shuts_off_safe_cell =
        |&wall: &Cell| trial.solver.undecided_around(wall).any(|inside| !trial.is_mine(inside));
    let all_walls = trial.solver.mines_beside_undecided();
    let mut walls: Vec<_> = all_walls.iter().copied().filter(shuts_off_safe_cell).collect();
    if walls.is_empty() {
        walls = all_walls;
    }
    trial.charge(trial.solver.cost_of_a_scan());
    let breaches = walls.len().div_ceil(8);
    for _ in 0..breaches {
        let wall = walls.swap_remove(rng.below(walls.len()));
        trial.flip(wall);
        trial.solver.amend(wall, false);
    }
    breaches > 0
}

/// Adds or removes mines anywhere but the first opening, until there are exactly `mines`.
pub(super) fn restore_count(trial: &mut Trial, mines: i64, rng: &mut SeededRng) {
    let add = trial.mine_count < mines;
    if trial.mine_count == mines {
        return;
    }
    let grid = trial.grid;
    let opening: Vec<_> =
        grid.neighbours(trial.start).chain([trial.start]).map(|cell| grid.index(cell)).collect();
    let is_usable = |index: &usize| trial.mines[*index] != add && !opening.contains(index);
    let mut usable: Vec<_> = (0..grid.area()).filter(is_usable).collect();
    while trial.mine_count != mines {
        let touching =
            |&pick: &usize| i32::from(trial.numbers.get(grid.cell(usable[pick]))) * if add { 1 } else { -1 };
        let pick = (0..TRIES).map(|_| rng.below(usable.len())).min_by_key(touching).unwrap_or(0);
        trial.flip(grid.cell(usable.swap_remove(pick)));
    }
}
