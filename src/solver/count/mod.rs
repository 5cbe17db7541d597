//! Counts the layouts that fit a set of numbers, and from that each cell's exact chance of a mine.
//!
//! 1. [`groups`] merges the cells that touch the same numbers.
//! 2. [`sweep`] walks along each independent stretch of frontier a group at a time, merging the
//!    partial layouts that leave the numbers in the same state.
//! 3. [`paths`] counts the paths through that graph by mines used.
//! 4. [`weigh`] weighs them by the ways to place the rest.
//! 5. [`draw`] picks one of them at random, if that is wanted.
//!
//! A chance is exactly 0 or 1 only where a count is exactly zero, never through rounding.

mod draw;
mod estimate;
mod groups;
mod order;
mod paths;
mod state;
mod sweep;
mod weigh;

pub(super) use estimate::unproved;

use super::lattice::{Around, Lattice, Site};
use crate::rules::Position;
use crate::step::is_cancelled;

/// One number: `need` of `cells` are mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Constraint {
    pub site: Site,
    pub cells: Around,
    pub need: i8,
}

/// The mine total: this many of all the unknown cells are mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    pub mines: i64,
    pub cells: i64,
}

impl Total {
    /// The share of tiles that are supposed to be mines where there is no total to go by.
    pub const SUPPOSED_DENSITY: f64 = 0.2;
    /// So many cells that what is found among a few changes nothing for the rest.
    pub const ENDLESS: i64 = 5 << 40;

    /// That of `position`, in which `cells` are unknown.
    pub fn of(position: &Position, cells: i64) -> Self {
        let supposed =
            Self { mines: (Self::ENDLESS as f64 * Self::SUPPOSED_DENSITY) as i64, cells: Self::ENDLESS };
        position.countable().map_or(supposed, |mines| Self { mines: mines.into(), cells })
    }
}

/// How a count treats the mine total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UseTotal {
    Yes,
    /// It only sets the rough density, so nothing that is proved rests on it.
    No,
}

/// No layout fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    /// These constraints, by index, disagree among themselves.
    Numbers(Vec<usize>),
    /// The numbers agree, but not with the mine total.
    Total,
}

/// What a count found, apart from the frontier's chances, which stay in the [`Counter`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count {
    /// How many unknown cells touch no number.
    pub interior: i64,
    /// The chance of a mine on each of those.
    pub interior_chance: f64,
    /// The natural logarithm of the number of layouts. `None` if the chances are not exact.
    pub ln_layouts: Option<f64>,
}

impl Count {
    /// The estimate that reads no number.
    fn blind(total: Total) -> Self {
        let interior_chance = estimate::unproved(total.mines as f64 / total.cells.max(1) as f64);
        Self { interior: total.cells, interior_chance, ln_layouts: None }
    }
}

/// Working space, kept between counts so that they do not allocate.
#[derive(Debug, Default)]
pub(crate) struct Counter {
    groups: groups::Groups,
    graph: sweep::Graph,
    paths: paths::Paths,
    scales: weigh::Scales,
    /// By group.
    chances: Vec<f64>,
    /// Steps taken in all the counts so far, for callers that keep a budget of their own.
    pub work: u64,
}

impl Counter {
    /// Each constraint must have at least one cell.
    pub fn count(
        &mut self,
        lattice: &Lattice,
        constraints: &[Constraint],
        total: Total,
        use_total: UseTotal,
    ) -> Result<Count, Impossible> {
        if use_total == UseTotal::Yes && !(0..=total.cells).contains(&total.mines) {
            return Err(Impossible::Total);
        }
        if !is_cancelled() && self.groups.build(lattice, constraints).is_some() {
            let count = self.count_groups(constraints, total, use_total);
            if !is_cancelled() {
                return count;
            }
        }
        // A count that was cut short must not pass for a proof.
        self.groups = groups::Groups::default();
        Ok(Count::blind(total))
    }

    fn count_groups(
        &mut self,
        constraints: &[Constraint],
        total: Total,
        use_total: UseTotal,
    ) -> Result<Count, Impossible> {
        let built = self.graph.build(&self.groups, constraints);
        self.work += (self.graph.edges.len() + 4 * constraints.len()) as u64;
        built?;
        self.chances.clear();
        self.chances.resize(self.groups.list.len(), f64::NAN);

        let interior = total.cells - self.groups.cells.len() as i64;
        if use_total == UseTotal::Yes
            && self.graph.complete
            && let Some(count) = self.scales.weigh_with_total(
                &self.graph,
                &mut self.paths,
                total,
                interior,
                &mut self.chances,
            )?
        {
            return Ok(count);
        }
        if is_cancelled() {
            return Ok(Count::blind(total));
        }
        self.paths.weigh_apart(&self.graph, total, &mut self.chances);
        if !self.graph.complete {
            estimate::fill_in(&self.groups, constraints, total, &mut self.chances);
        }
        let on_frontier: f64 = self.frontier().map(|(_, chance)| chance).sum();
        let interior_chance = estimate::unproved((total.mines as f64 - on_frontier) / interior.max(1) as f64);
        Ok(Count { interior, interior_chance, ln_layouts: None })
    }

    /// After a count, whether some stretch was too much work to sweep, so that proofs were missed.
    pub fn was_tangled(&self) -> bool {
        !self.graph.complete
    }

    /// After a count, every cell that touches a number, with its chance of a mine.
    pub fn frontier(&self) -> impl Iterator<Item = (Site, f64)> {
        self.groups.cells.iter().map(|cell| (cell.site, self.chances[cell.group]))
    }
}
