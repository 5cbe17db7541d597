//! Counts the layouts that fit a set of numbers, and from that each cell's exact chance of a mine.
//!
//! The *frontier* is the unknown cells that touch a number, and the *interior* is the other unknown cells. A
//! *component* is a connected part of the frontier: it shares no number with the rest.
//!
//! 1. [`groups`] merges the cells that touch the same numbers.
//! 2. [`sweep`] walks along each component a group at a time, and builds a graph in which the partial
//!    layouts that leave the numbers in the same state share a node.
//! 3. [`paths`] counts the paths through that graph, separately for each number of mines used.
//! 4. [`weigh`] multiplies those counts by the ways to place the other mines in the interior.
//! 5. [`draw`] picks one of the layouts at random, if that is wanted.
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

pub(super) use estimate::clamp_estimate;

use super::padded_grid::{CellIndex, NeighbourMask, PaddedGrid};
use crate::rules::Position;
use crate::step::is_cancelled;

/// What the number on `cell_index` demands: exactly `mines_needed` of its neighbours in `unknown_mask` are
/// mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Constraint {
    pub cell_index: CellIndex,
    pub unknown_mask: NeighbourMask,
    pub mines_needed: i8,
}

/// The mine total: this many of all the unknown cells are mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    pub mines: i64,
    pub cells: i64,
}

impl Total {
    /// The share of tiles that are supposed to be mines where there is no total to go by. It is
    /// about the density of Expert.
    pub const SUPPOSED_DENSITY: f64 = 0.2;

    /// How many mines there are, and among how many unknown `cells`, for counting the layouts of `position`.
    ///
    /// If the position has no known total, or is only part of a board, it pretends that the board is vast and
    /// has a typical density of mines. That gives sensible chances, but must never be used to prove a cell
    /// safe.
    pub fn of(position: &Position, cells: i64) -> Self {
        /// So many cells that what is found among a few changes nothing for the rest.
        const VAST_BOARD: i64 = 5 << 40;
        match position.usable_mine_total() {
            Some(mines) => Self { mines: mines.into(), cells },
            None => Self { mines: (VAST_BOARD as f64 * Self::SUPPOSED_DENSITY) as i64, cells: VAST_BOARD },
        }
    }

    /// The share of the cells that are mines, kept away from 0 and 1 so that it cannot pass for a proof.
    fn density(self) -> f64 {
        clamp_estimate(self.mines as f64 / self.cells.max(1) as f64)
    }
}

/// How a count treats the mine total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UseTotal {
    /// Only layouts with exactly that many mines are counted.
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

/// What a count found, apart from the frontier's chances, which stay in the [`LayoutCounter`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct LayoutCount {
    /// How many unknown cells touch no number.
    pub interior_cell_count: i64,
    /// The chance of a mine on each of those.
    pub interior_chance: f64,
    /// The natural logarithm of the number of layouts. `None` if the chances are not exact.
    pub ln_layouts: Option<f64>,
}

impl LayoutCount {
    /// The estimate that reads no number, and gives every cell the same chance.
    fn from_density(total: Total) -> Self {
        Self { interior_cell_count: total.cells, interior_chance: total.density(), ln_layouts: None }
    }
}

/// Working space, kept between counts so that they do not allocate.
#[derive(Debug, Default)]
pub(crate) struct LayoutCounter {
    groups: groups::Groups,
    graph: sweep::Graph,
    paths: paths::Paths,
    weights: weigh::Weights,
    /// Each group's chance of a mine on one of its cells. It is NaN until the group is counted.
    chances: Vec<f64>,
    /// Steps taken in all the counts so far, for callers that keep a budget of their own.
    pub work: u64,
}

impl LayoutCounter {
    /// Counts the mine layouts that fit `constraints` (the open numbers, each of which must have at least
    /// one unknown neighbour). Each of those neighbours' chance of a mine can then be read from
    /// [`Self::frontier`]. It fails if no layout fits. If the work is cancelled, every cell just gets the
    /// average density of mines.
    pub fn count(
        &mut self,
        padded_grid: &PaddedGrid,
        constraints: &[Constraint],
        total: Total,
        use_total: UseTotal,
    ) -> Result<LayoutCount, Impossible> {
        if use_total == UseTotal::Yes && !(0..=total.cells).contains(&total.mines) {
            return Err(Impossible::Total);
        }
        if !is_cancelled() && self.groups.build(padded_grid, constraints).is_some() {
            let count = self.count_groups(constraints, total, use_total);
            if !is_cancelled() {
                return count;
            }
        }
        // A count that was cut short must not pass for a proof.
        self.groups = groups::Groups::default();
        Ok(LayoutCount::from_density(total))
    }

    /// Works out the chance of a mine for every unknown cell, once the cells that touch the same numbers
    /// have been merged into `self.groups`. The chances of the frontier (cells that touch a number) go into
    /// `self.chances`, and that of the interior (all other unknown cells) is returned. It fails if no
    /// layout fits.
    ///
    /// The chances are exact if the mine total may be used and the count is not too much work. Otherwise
    /// they are approximate: each connected part of the frontier is counted by itself, or estimated if even
    /// that is too much work.
    fn count_groups(
        &mut self,
        constraints: &[Constraint],
        total: Total,
        use_total: UseTotal,
    ) -> Result<LayoutCount, Impossible> {
        let built = self.graph.build(&self.groups, constraints);
        // The work is charged even if the numbers turn out to contradict each other.
        self.work += (self.graph.edges.len() + 4 * constraints.len()) as u64;
        built?;
        self.chances.clear();
        self.chances.resize(self.groups.list.len(), f64::NAN);

        let interior = total.cells - self.groups.cells.len() as i64;
        let can_be_exact = use_total == UseTotal::Yes && self.graph.is_complete;
        if can_be_exact
            && let Some(count) = self.weights.weigh_with_total(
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
            return Ok(LayoutCount::from_density(total));
        }
        // An exact count is ruled out, so the total only sets the density of mines.
        self.paths.weigh_without_total(&self.graph, total, &mut self.chances);
        if !self.graph.is_complete {
            // Some of the frontier was too much work to put in the graph, and has no chances yet.
            estimate::estimate_uncounted_groups(&self.groups, constraints, total, &mut self.chances);
        }
        // The mines that are not expected on the frontier are spread evenly over the interior.
        let frontier_mines: f64 = self.frontier().map(|(_, chance)| chance).sum();
        let interior_chance = clamp_estimate((total.mines as f64 - frontier_mines) / interior.max(1) as f64);
        Ok(LayoutCount { interior_cell_count: interior, interior_chance, ln_layouts: None })
    }

    /// Whether the last count gave up on some part of the frontier as too much work, so that it may have
    /// missed cells that are provably safe or mines.
    pub fn gave_up(&self) -> bool {
        !self.graph.is_complete
    }

    /// After a count, every cell that touches a number, with its chance of a mine.
    pub fn frontier(&self) -> impl Iterator<Item = (CellIndex, f64)> {
        self.groups.cells.iter().map(|cell| (cell.cell_index, self.chances[cell.group]))
    }
}
