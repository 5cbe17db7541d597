//! Small changes that get the solver moving again, while leaving the board looking random.
//!
//! Moving each troublesome mine somewhere far away would leave the start sparse and the rest dense.
//! So a repair adds or removes one mine on the spot, whichever brings the count back toward the
//! total.
//!
//! The numbers here were set by judgement. Changing one changes which board a seed gives.

use super::candidate::CandidateBoard;
use crate::rng::SeededRng;
use crate::rules::Cell;

/// One repair is made for every so many stuck numbers, so a large board needs few rounds.
const NUMBERS_PER_REPAIR: usize = 8;
/// Each change is the best of this many random tries.
const TRIES: usize = 6;
/// One wall in this many is opened at a time.
const WALLS_PER_BREACH: usize = 8;
/// A round of repairs counts as visiting this many cells, and one more for each stuck number.
const CELLS_PER_ROUND: u64 = 10;
/// In choosing a mine to remove, deciding a number is worth as much as this many neighbouring mines.
const WORTH_OF_DECIDING: i64 = 3;
/// Changes of equal merit are ordered by a random number below this.
const TIE_BREAKS: usize = 8;

/// Adds or removes a few mines beside the numbers at which the solver is stuck, so that it may go on. Each
/// change is the best of a few random tries, and leans toward a total of `wanted_mines`. If no number is
/// stuck beside a cell that may change, it removes mines that shut off the rest of the board. Gives false if there is nothing to change.
pub(super) fn change_mines_where_stuck(
    candidate: &mut CandidateBoard,
    wanted_mines: i64,
    rng: &mut SeededRng,
) -> bool {
    let stuck_numbers = candidate.solver.stuck_numbers();
    let stuck_count = stuck_numbers.len();
    candidate.count_work(stuck_count as u64 + CELLS_PER_ROUND);
    let can_change =
        |&number| candidate.solver.left_undecided_by(number).any(|cell| !candidate.is_fixed(cell));
    if !stuck_numbers.iter().any(can_change) {
        return remove_enclosing_mines(candidate, rng);
    }
    for _ in 0..=stuck_count / NUMBERS_PER_REPAIR {
        let add = should_add(candidate.mine_count - wanted_mines, rng);
        let mut best = None;
        for _ in 0..TRIES {
            let number = stuck_numbers[rng.below(stuck_count)];
            for cell in candidate.solver.left_undecided_by(number) {
                // A mine can be added only to an empty cell, and removed only from a mined one.
                if candidate.is_mine(cell) != add && !candidate.is_fixed(cell) {
                    let score = score_of_change(candidate, cell, add) * TIE_BREAKS as i64
                        + rng.below(TIE_BREAKS) as i64;
                    // Of two that score the same, the later in reading order wins.
                    best = best.max(Some((score, candidate.grid.index(cell))));
                }
            }
        }
        if let Some((_, index)) = best {
            let cell = candidate.grid.cell(index);
            // The mine is added or removed, and the solver is told.
            candidate.toggle_mine(cell);
            candidate.solver.record_mine_change(cell, add);
        }
    }
    true
}

/// Whether the next repair adds a mine or removes one, on a board with `surplus` mines too many.
///
/// The chances are even when the count is right, and each surplus mine takes a quarter off the chance
/// of adding. Neither way is ever certain, since some places need two changes in the same direction.
fn should_add(surplus: i64, rng: &mut SeededRng) -> bool {
    let sixteenths = (8 - 4 * surplus).clamp(2, 14);
    (rng.below(16) as i64) < sixteenths
}

/// Scores one change to a board on which the solver is stuck: adding a mine at `cell` if `add`, and otherwise
/// removing the mine there. A higher score is better.
///
/// A change is good if a neighbouring number then decides all its hidden cells. Each `need` is one such
/// number, which lacks `mines` mines `among` that many undecided cells.
fn score_of_change(candidate: &CandidateBoard, cell: Cell, add: bool) -> i64 {
    let mut needs = candidate.solver.needs_around(cell);
    if add {
        // With one more mine, all the number's undecided cells would be mines.
        i64::from(needs.any(|need| need.mines + 1 == need.among))
    } else {
        // Without its last mine, all the number's undecided cells would be safe. Mines around `cell` add to
        // the score, to break up the clumps that added mines tend to form.
        WORTH_OF_DECIDING * i64::from(needs.any(|need| need.mines == 1))
            + i64::from(candidate.numbers.get(cell))
    }
}

/// Lets a stuck solver reach cells that are walled in by mines, where no number can see them. It removes a
/// few of those mines at random, preferring ones with a safe cell behind them. Returns false if there are
/// none.
fn remove_enclosing_mines(candidate: &mut CandidateBoard, rng: &mut SeededRng) -> bool {
    let shuts_off_safe_cell =
        |&wall: &Cell| candidate.solver.undecided_around(wall).any(|inside| !candidate.is_mine(inside));
    let mut all_walls = candidate.solver.mines_beside_undecided();
    all_walls.retain(|&wall| !candidate.is_fixed(wall));
    let mut walls: Vec<_> = all_walls.iter().copied().filter(shuts_off_safe_cell).collect();
    if walls.is_empty() {
        walls = all_walls;
    }
    candidate.count_work(candidate.solver.cost_of_a_scan());
    let breaches = walls.len().div_ceil(WALLS_PER_BREACH);
    for _ in 0..breaches {
        let wall = walls.swap_remove(rng.below(walls.len()));
        // The mine is removed, and the solver is told.
        candidate.toggle_mine(wall);
        let is_mine = false;
        candidate.solver.record_mine_change(wall, is_mine);
    }
    breaches > 0
}

/// Adds or removes mines until the board has exactly `wanted_mines`, since repairs change the total. It
/// leaves the fixed cells alone, such as the first click and its neighbours.
pub(super) fn restore_mine_count(candidate: &mut CandidateBoard, wanted_mines: i64, rng: &mut SeededRng) {
    if candidate.mine_count == wanted_mines {
        return;
    }
    let add = candidate.mine_count < wanted_mines;
    let grid = candidate.grid;
    let is_usable = |index: &usize| candidate.mines[*index] != add && !candidate.fixed[*index];
    let mut usable: Vec<_> = (0..grid.area()).filter(is_usable).collect();
    while candidate.mine_count != wanted_mines {
        // A mine is added where it touches the fewest others, and removed where it touches the most.
        let cost = |&pick: &usize| {
            let touching = i32::from(candidate.numbers.get(grid.cell(usable[pick])));
            if add { touching } else { -touching }
        };
        let pick = (0..TRIES).map(|_| rng.below(usable.len())).min_by_key(cost).unwrap_or(0);
        candidate.toggle_mine(grid.cell(usable.swap_remove(pick)));
    }
}
