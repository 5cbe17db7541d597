//! Supposes something that is not yet known, such as the number on a cell, and counts what would follow.

use super::risks::Risks;
use crate::solver::Solver;
use crate::solver::knowledge::Knowledge;
use crate::solver::padded_grid::CellIndex;
use crate::step::is_cancelled;

/// Looking ahead stops after this many counting steps, and the best found so far is taken. It is a
/// round number that keeps a hint quick on any board.
pub(super) const MOST_WORK: u64 = 3_000_000;

/// The position as it is, beside a copy on which suppositions are tried one at a time.
pub(super) struct Lookahead<'a> {
    pub known: &'a Knowledge,
    /// The chances with nothing supposed.
    pub risks_before: &'a Risks,
    /// The natural logarithm of the number of layouts with nothing supposed.
    ln_layouts: f64,
    /// By cell, whether it is in the region to be guessed in.
    is_in_region: Vec<bool>,
    /// How many of the region's cells touch no number.
    region_interior: i64,
    /// What follows from the last supposition.
    pub trial: Solver,
    /// The chances after the last supposition.
    pub risks_after: Risks,
}

impl<'a> Lookahead<'a> {
    /// Prepares to try out guesses among `cell_indices`, a connected region of undecided cells.
    /// `risks_before` has the present chances of a mine, and `ln_layouts` is the logarithm of how many
    /// layouts of mines fit now.
    pub fn new(
        known: &'a Knowledge,
        risks_before: &'a Risks,
        ln_layouts: f64,
        cell_indices: &[CellIndex],
    ) -> Self {
        let mut is_in_region = vec![false; known.padded_grid.len()];
        for &cell_index in cell_indices {
            is_in_region[cell_index] = true;
        }
        let on_frontier = risks_before.frontier().filter(|&(cell_index, _)| is_in_region[cell_index]).count();
        Self {
            known,
            risks_before,
            ln_layouts,
            is_in_region,
            region_interior: (cell_indices.len() - on_frontier) as i64,
            trial: Solver::from_knowledge(known.clone()),
            risks_after: Risks::empty(known, risks_before.count),
        }
    }

    pub fn is_in_region(&self, cell_index: CellIndex) -> bool {
        self.is_in_region[cell_index]
    }

    /// How many of the region's cells touch no number after the last supposition.
    pub fn interior_left(&self) -> i64 {
        (self.region_interior
            - (self.risks_before.count.interior_cell_count - self.risks_after.count.interior_cell_count))
            .max(0)
    }

    /// Whether there is budget left, and the work has not been cancelled.
    pub fn has_budget_left(&self) -> bool {
        self.trial.counter.work <= MOST_WORK && !is_cancelled()
    }

    /// Tries out a "what if". The closure `suppose` records it, such as a number on some cell, on a fresh
    /// copy of what is known. The layouts that then fit are counted, and their chances of a mine are left in
    /// `self.risks_after`.
    ///
    /// Gives the chance that the supposition is true, or `None` if it cannot be or was too much work to
    /// count.
    pub fn suppose(&mut self, suppose: impl FnOnce(&mut Knowledge)) -> Option<f64> {
        if is_cancelled() {
            return None;
        }
        self.trial.known.copy_from(self.known);
        self.trial.counter.work += self.known.cost_of_a_copy();
        suppose(&mut self.trial.known);
        self.trial.known.apply_one_number_rule().ok()?;
        let count = self.trial.count().ok()?;
        self.risks_after.refill(&self.trial, count);
        Some((count.ln_layouts? - self.ln_layouts).exp())
    }
}
