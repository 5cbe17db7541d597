//! What things cost, for the searches that give up after a fixed amount of work.
//!
//! The unit is that of `CandidateBoard::work`, which takes about 20 ns on the machine of the benchmarks. The
//! figures were fitted to timings there. They decide which board a seed gives, or whether it gives one.

use crate::rules::{Grade, Grid};

/// The least that dealing a board costs, however small it is.
pub(super) const DEAL: u64 = 15;

/// Laying `mines` at random.
pub(super) fn deal(grid: Grid, mines: u32) -> u64 {
    DEAL + u64::from(mines) / 3 + grid.area() as u64 / 100
}

/// Setting up a search, or going over the whole board in some other simple way.
pub(super) fn setting_up(grid: Grid) -> u64 {
    50 + grid.area() as u64 / 2
}

/// Measuring a board's 3BV.
pub(super) fn bbbv(grid: Grid) -> u64 {
    let per_two_cells = if grid.is_plain() { 3 } else { 5 };
    10 + per_two_cells * grid.area() as u64 / 2
}

/// Finding a hint of this `grade` where few tiles are open.
pub(super) fn hint(grid: Grid, grade: Grade) -> u64 {
    let on_any_board = if grade == Grade::Hard { 6000 } else { 1000 };
    on_any_board + grid.area() as u64
}
