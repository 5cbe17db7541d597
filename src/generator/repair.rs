//! Small changes that get the solver moving again, while leaving the board looking random.
//!
//! Moving each troublesome mine somewhere far away would leave the start sparse and the rest dense.
//! So a repair adds or removes one mine on the spot, whichever brings the count back toward the
//! total.

use super::trial::Trial;
use crate::rng::SeededRng;
use crate::solver::knowledge::Status;
use crate::solver::lattice::{Site, size};

/// One repair is made for every so many stuck numbers, so a large board needs few rounds.
const NUMBERS_PER_REPAIR: usize = 8;
/// Each change is the best of this many random tries.
const TRIES: usize = 6;

/// Changes the board where the solver is stuck. Gives false if there is nothing to change.
pub(super) fn unstick(trial: &mut Trial, mines: i64, rng: &mut SeededRng) -> bool {
    let _ = trial.solver.known.apply_singles();
    trial.solver.known.constraints(&mut trial.solver.constraints);
    let stuck = trial.solver.constraints.len();
    trial.charge(stuck + 10);
    if stuck == 0 {
        return breach_walls(trial, rng);
    }
    for _ in 0..=stuck / NUMBERS_PER_REPAIR {
        // Never certain, since some places need two changes the same way.
        let add = (rng.below(16) as i64) < (8 - 4 * (trial.mine_count - mines)).clamp(2, 14);
        let mut candidate = || {
            let clue = trial.solver.constraints[rng.below(stuck)];
            let cells = trial.lattice.members(clue.site, clue.cells).filter(|&site| trial.mines[site] != add);
            cells.map(|site| (merit(trial, site, add) * 8 + rng.below(8) as i64, site)).max()
        };
        if let Some((_, site)) = (0..TRIES).filter_map(|_| candidate()).max() {
            trial.flip(site);
            trial.solver.known.amend(site, add);
        }
    }
    true
}

/// How good a change at `site` is: it should decide a number. Added mines tend to clump, and taking
/// away the most crowded ones cancels that.
fn merit(trial: &Trial, site: Site, add: bool) -> i64 {
    let known = &trial.solver.known;
    let mut clues = trial.lattice.ring(site).into_iter().filter(|&near| known.status(near) == Status::Open);
    if add {
        i64::from(clues.any(|clue| known.need(clue) + 1 == size(known.unknown_around(clue))))
    } else {
        3 * i64::from(clues.any(|clue| known.need(clue) == 1)) + i64::from(trial.numbers[site])
    }
}

/// Takes mines out of the walls that shut the last safe cells off from every number.
fn breach_walls(trial: &mut Trial, rng: &mut SeededRng) -> bool {
    let known = &trial.solver.known;
    let shuts_off_safe_cell = |&wall: &Site| {
        trial.lattice.members(wall, known.unknown_around(wall)).any(|inside| !trial.mines[inside])
    };
    let mut walls: Vec<_> = known.sites_that_are(Status::Mine).filter(shuts_off_safe_cell).collect();
    if walls.is_empty() {
        walls = known.sites_that_are(Status::Mine).filter(|&wall| known.unknown_around(wall) != 0).collect();
    }
    trial.charge(trial.lattice.len() / 16);
    let breaches = walls.len().div_ceil(8);
    for _ in 0..breaches {
        let wall = walls.swap_remove(rng.below(walls.len()));
        trial.flip(wall);
        trial.solver.known.amend(wall, false);
    }
    breaches > 0
}

/// Adds or removes mines anywhere but the first opening, until there are exactly `mines`.
pub(super) fn restore_count(trial: &mut Trial, mines: i64, rng: &mut SeededRng) {
    let add = trial.mine_count < mines;
    if trial.mine_count == mines {
        return;
    }
    let opening = trial.lattice.ring(trial.start);
    let usable = |&site: &Site| trial.mines[site] != add && site != trial.start && !opening.contains(&site);
    let mut sites: Vec<_> = trial.lattice.rows().flatten().filter(usable).collect();
    while trial.mine_count != mines {
        let touching = |&pick: &usize| i32::from(trial.numbers[sites[pick]]) * if add { 1 } else { -1 };
        let pick = (0..TRIES).map(|_| rng.below(sites.len())).min_by_key(touching).unwrap_or(0);
        trial.flip(sites.swap_remove(pick));
    }
}
