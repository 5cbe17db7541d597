//! A count's chances, by site.

use crate::solver::Solver;
use crate::solver::count::Count;
use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::lattice::Site;

/// How far apart two sums of chances may be from rounding alone.
pub(super) const ROUNDING_ERROR: f64 = 1e-9;

/// The chance of a mine on every site, kept after the solver has gone on to other counts.
pub(super) struct Risks {
    pub count: Count,
    frontier: Vec<(Site, f64)>,
    /// By site: one more than its index in `frontier`, or zero.
    numbering: Vec<u32>,
}

impl Risks {
    /// From the `count` that `solver` has just made.
    pub fn of(solver: &Solver, count: Count) -> Self {
        let mut risks = Self::empty(&solver.known, count);
        risks.read(solver, count);
        risks
    }

    /// One with no frontier yet, for [`Self::read`] to fill.
    pub fn empty(known: &Knowledge, count: Count) -> Self {
        Self { count, frontier: Vec::new(), numbering: vec![0; known.lattice.len()] }
    }

    /// Replaces the stored chances of a mine with those of the `count` that `solver` has just made. The
    /// cost depends on how many cells touch a number (the frontier), and not on the size of the board.
    pub fn read(&mut self, solver: &Solver, count: Count) {
        self.count = count;
        for (site, _) in self.frontier.drain(..) {
            self.numbering[site] = 0;
        }
        self.frontier.extend(solver.counter.frontier());
        for (&(site, _), number) in self.frontier.iter().zip(1..) {
            self.numbering[site] = number;
        }
    }

    pub fn frontier(&self) -> impl Iterator<Item = (Site, f64)> {
        self.frontier.iter().copied()
    }

    /// The chance of a mine on `site`, if it is on the frontier.
    pub fn on_frontier(&self, site: Site) -> Option<f64> {
        let index = self.numbering[site].checked_sub(1)?;
        let (_, chance) = self.frontier[index as usize];
        Some(chance)
    }

    /// The chance of a mine on any site, decided or not.
    pub fn at(&self, known: &Knowledge, site: Site) -> f64 {
        match known.status(site) {
            Status::Unknown => self.on_frontier(site).unwrap_or(self.count.interior_chance),
            status => f64::from(status == Status::Mine),
        }
    }

    /// How much is still unknown: the sum of every cell's variance.
    pub fn uncertainty(&self) -> f64 {
        let variance = |risk: f64| risk * (1.0 - risk);
        self.frontier().map(|(_, risk)| variance(risk)).sum::<f64>()
            + self.count.interior as f64 * variance(self.count.interior_chance)
    }
}

/// Whether a mean number of mines is whole, which it hardly ever is unless the number never varies.
pub(super) fn is_whole(mines: f64) -> bool {
    (mines - f64::from((mines + 0.5) as u32)).abs() < ROUNDING_ERROR
}
