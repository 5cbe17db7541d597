//! Supposes something that is not yet known, such as the number on a cell, and counts what would follow.

use super::risks::Risks;
use crate::solver::Solver;
use crate::solver::knowledge::Knowledge;
use crate::solver::lattice::Site;
use crate::step::is_cancelled;

/// Looking ahead stops after this many counting steps, and the best found so far is taken. It is a
/// round number that keeps a hint quick on any board.
pub(super) const MOST_WORK: u64 = 3_000_000;

/// The position as it is, beside a copy on which suppositions are tried one at a time.
pub(super) struct Lookahead<'a> {
    pub known: &'a Knowledge,
    /// The chances with nothing supposed.
    pub before: &'a Risks,
    /// The natural logarithm of the number of layouts with nothing supposed.
    ln_layouts: f64,
    /// By site, whether it is in the region to be guessed in.
    region: Vec<bool>,
    /// How many of the region's cells touch no number.
    region_interior: i64,
    /// What follows from the last supposition.
    pub trial: Solver,
    /// The chances after the last supposition.
    pub after: Risks,
}

impl<'a> Lookahead<'a> {
    /// Prepares to try out guesses among `sites`, a connected region of undecided cells. `before` has the
    /// present chances of a mine, and `ln_layouts` is the logarithm of how many layouts of mines fit now.
    pub fn new(known: &'a Knowledge, before: &'a Risks, ln_layouts: f64, sites: &[Site]) -> Self {
        let mut region = vec![false; known.lattice.len()];
        for &site in sites {
            region[site] = true;
        }
        let on_frontier = before.frontier().filter(|&(site, _)| region[site]).count();
        Self {
            known,
            before,
            ln_layouts,
            region,
            region_interior: (sites.len() - on_frontier) as i64,
            trial: Solver::knowing(known.clone()),
            after: Risks::empty(known, before.count),
        }
    }

    pub fn is_in_region(&self, site: Site) -> bool {
        self.region[site]
    }

    /// How many of the region's cells touch no number after the last supposition.
    pub fn interior_left(&self) -> i64 {
        (self.region_interior - (self.before.count.interior - self.after.count.interior)).max(0)
    }

    /// Whether there is budget left, and the work has not been cancelled.
    pub fn can_work(&self) -> bool {
        self.trial.counter.work <= MOST_WORK && !is_cancelled()
    }

    /// Tries out a "what if". The closure `suppose` records it, such as a number on some cell, on a fresh
    /// copy of what is known. The layouts that then fit are counted, and their chances of a mine are left
    /// in `self.after`.
    ///
    /// Gives the chance that the supposition is true, or `None` if it cannot be or was too much work to
    /// count.
    pub fn suppose(&mut self, suppose: impl FnOnce(&mut Knowledge)) -> Option<f64> {
        if is_cancelled() {
            return None;
        }
        self.trial.known.copy(self.known);
        self.trial.counter.work += self.known.cost_of_a_copy();
        suppose(&mut self.trial.known);
        self.trial.known.apply_one_number_rule().ok()?;
        let count = self.trial.count().ok()?;
        self.after.read(&self.trial, count);
        Some((count.ln_layouts? - self.ln_layouts).exp())
    }
}
