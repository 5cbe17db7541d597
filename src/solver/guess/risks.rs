//! A count's chances, by cell.

use crate::solver::Solver;
use crate::solver::count::LayoutCount;
use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::padded_grid::CellIndex;

/// How far apart two sums of chances may be from rounding alone.
pub(super) const ROUNDING_ERROR: f64 = 1e-9;

/// The chance of a mine on every cell, kept after the solver has gone on to other counts.
pub(super) struct Risks {
    pub count: LayoutCount,
    frontier: Vec<(CellIndex, f64)>,
    /// By cell: one more than its index in `frontier`, or zero.
    list_position_plus_one: Vec<u32>,
}

impl Risks {
    /// From the `count` that `solver` has just made.
    pub fn of(solver: &Solver, count: LayoutCount) -> Self {
        let mut risks = Self::empty(&solver.known, count);
        risks.refill(solver, count);
        risks
    }

    /// One with no frontier yet, for [`Self::refill`] to fill.
    pub fn empty(known: &Knowledge, count: LayoutCount) -> Self {
        Self { count, frontier: Vec::new(), list_position_plus_one: vec![0; known.padded_grid.len()] }
    }

    /// Replaces the stored chances of a mine with those of the `count` that `solver` has just made. The
    /// cost depends on how many cells touch a number (the frontier), and not on the size of the board.
    pub fn refill(&mut self, solver: &Solver, count: LayoutCount) {
        self.count = count;
        for (cell_index, _) in self.frontier.drain(..) {
            self.list_position_plus_one[cell_index] = 0;
        }
        self.frontier.extend(solver.counter.frontier());
        for (&(cell_index, _), number) in self.frontier.iter().zip(1..) {
            self.list_position_plus_one[cell_index] = number;
        }
    }

    pub fn frontier(&self) -> impl Iterator<Item = (CellIndex, f64)> {
        self.frontier.iter().copied()
    }

    /// The chance of a mine on `cell_index`, if it is on the frontier.
    pub fn chance_if_on_frontier(&self, cell_index: CellIndex) -> Option<f64> {
        let index = self.list_position_plus_one[cell_index].checked_sub(1)?;
        let (_, chance) = self.frontier[index as usize];
        Some(chance)
    }

    /// The chance of a mine on any cell, decided or not.
    pub fn mine_chance(&self, known: &Knowledge, cell_index: CellIndex) -> f64 {
        match known.status(cell_index) {
            Status::Unknown => self.chance_if_on_frontier(cell_index).unwrap_or(self.count.interior_chance),
            status => f64::from(status == Status::Mine),
        }
    }

    /// How much is still unknown: the sum of every cell's variance.
    pub fn uncertainty(&self) -> f64 {
        let variance = |risk: f64| risk * (1.0 - risk);
        self.frontier().map(|(_, risk)| variance(risk)).sum::<f64>()
            + self.count.interior_cell_count as f64 * variance(self.count.interior_chance)
    }
}

/// Whether a mean number of mines is whole, which it hardly ever is unless the number never varies.
pub(super) fn is_whole_number(mines: f64) -> bool {
    (mines - f64::from((mines + 0.5) as u32)).abs() < ROUNDING_ERROR
}
