//! A count's chances, by site.

use crate::solver::Solver;
use crate::solver::count::Count;
use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::lattice::Site;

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

    /// Room for [`Self::read`].
    pub fn empty(known: &Knowledge, count: Count) -> Self {
        Self { count, frontier: Vec::new(), numbering: vec![0; known.lattice.len()] }
    }

    /// Becomes [`Self::of`], at a cost that follows the frontier.
    pub fn read(&mut self, solver: &Solver, count: Count) {
        self.count = count;
        self.frontier.drain(..).for_each(|(site, _)| self.numbering[site] = 0);
        self.frontier.extend(solver.counter.frontier());
        self.frontier.iter().zip(1..).for_each(|(&(site, _), number)| self.numbering[site] = number);
    }

    pub fn frontier(&self) -> impl Iterator<Item = (Site, f64)> {
        self.frontier.iter().copied()
    }

    pub fn on_frontier(&self, site: Site) -> Option<f64> {
        Some(self.frontier[self.numbering[site].checked_sub(1)? as usize].1)
    }

    pub fn at(&self, known: &Knowledge, site: Site) -> f64 {
        match known.status(site) {
            Status::Unknown => self.on_frontier(site).unwrap_or(self.count.interior_chance),
            status => f64::from(status == Status::Mine),
        }
    }

    /// How much is still unknown: the sum of every cell's variance.
    pub fn doubt(&self) -> f64 {
        let variance = |risk: f64| risk * (1.0 - risk);
        self.frontier().map(|(_, risk)| variance(risk)).sum::<f64>()
            + self.count.interior as f64 * variance(self.count.interior_chance)
    }
}

/// Whether a mean number of mines is whole, which it hardly ever is unless the number never varies.
pub(super) fn is_whole(mines: f64) -> bool {
    (mines - f64::from((mines + 0.5) as u32)).abs() < 1e-9
}
