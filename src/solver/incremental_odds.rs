//! Odds on a long frontier, kept up to date by counting only the components that have changed.
//!
//! A component is a connected part of the frontier, which is the undecided cells that touch a number. Each is
//! counted by itself, so the mine total only sets the density and proves nothing.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Solver;
use super::count::{Constraint, UseTotal, clamp_estimate};
use super::knowledge::{Knowledge, Status};
use super::padded_grid::CellIndex;
use crate::rules::MineOrSafe;

/// The chances on the frontier of a game that is being followed.
#[derive(Debug, Default)]
pub(crate) struct IncrementalOdds {
    /// The chance of a mine on each undecided cell that touches a number.
    chances: HashMap<CellIndex, f64>,
    /// The same, safest first. The bits of positive floats sort as their values do.
    ranking: BTreeSet<(u64, CellIndex)>,
    /// The sum of the chances.
    expected_mines: f64,
    /// The cells opened since the last update.
    pub opened: Vec<CellIndex>,
}

impl IncrementalOdds {
    /// Odds that have yet to count any of `numbers`.
    pub fn of(numbers: &[Constraint]) -> Self {
        Self { opened: numbers.iter().map(|number| number.cell_index).collect(), ..Self::default() }
    }

    /// How many undecided cells touch a number.
    pub fn frontier_len(&self) -> usize {
        self.chances.len()
    }

    /// Brings the chances of a mine up to date, by counting again only the parts of the board that newly
    /// opened numbers affect. A cell that turns out to be certain is recorded in `solver` as safe or as a
    /// mine. `None` if no layout fits, or if some part was too much work to count.
    pub fn update(&mut self, solver: &mut Solver) -> Option<()> {
        solver.constraints = self.forget_changed(&solver.known);
        let Solver { known, counter, constraints } = solver;
        counter.count(&known.padded_grid, constraints, known.total, UseTotal::No).ok()?;
        for (cell_index, chance) in counter.frontier() {
            if super::is_certain(chance) {
                known.mark_mine_or_safe(cell_index, MineOrSafe::mine_if(chance == 1.0));
            } else {
                self.chances.insert(cell_index, chance);
                // The bits of a positive float sort as the float does.
                self.ranking.insert((chance.to_bits(), cell_index));
                self.expected_mines += chance;
            }
        }
        if counter.gave_up() { None } else { Some(()) }
    }

    /// Drops the stored chances that newly opened cells have made stale, and gives the numbers that must be
    /// counted again to replace them. It finds them by a flood fill from `self.opened`, going from each
    /// number to its undecided neighbours and on to their other numbers.
    fn forget_changed(&mut self, known: &Knowledge) -> Vec<Constraint> {
        let mut to_visit = std::mem::take(&mut self.opened);
        let mut numbers_seen = HashSet::new();
        let mut numbers = Vec::new();
        while let Some(cell) = to_visit.pop() {
            for cell_index in known.padded_grid.neighbours(cell).into_iter().chain([cell]) {
                if known.status(cell_index) != Status::Open || !numbers_seen.insert(cell_index) {
                    continue;
                }
                numbers.extend(known.constraint(cell_index));
                // A cell that had a stored chance is followed even if it has since been proved, because it
                // linked the numbers that were counted together.
                for near in known.padded_grid.neighbours(cell_index).into_iter().chain([cell_index]) {
                    if self.forget(near) || known.status(near) == Status::Unknown {
                        to_visit.push(near);
                    }
                }
            }
        }
        numbers
    }

    /// Drops the chance on `cell_index`, and says whether it had one.
    fn forget(&mut self, cell_index: CellIndex) -> bool {
        let Some(chance) = self.chances.remove(&cell_index) else { return false };
        self.expected_mines -= chance;
        self.ranking.remove(&(chance.to_bits(), cell_index))
    }

    /// The chance of a mine on an undecided cell.
    pub fn chance(&self, known: &Knowledge, cell_index: CellIndex) -> f64 {
        self.chances.get(&cell_index).copied().or_else(|| self.interior_chance(known)).unwrap_or(1.0)
    }

    /// The lowest chance on any undecided cell.
    pub fn lowest(&self, known: &Knowledge) -> f64 {
        let on_frontier = self.ranking.first().map(|&(bits, _)| f64::from_bits(bits));
        on_frontier.into_iter().chain(self.interior_chance(known)).fold(1.0, f64::min)
    }

    /// An estimate of the chance of a mine on an undecided cell that touches no number, or `None` if there
    /// is no such cell. The mines that are not expected beside numbers are spread evenly over those cells.
    fn interior_chance(&self, known: &Knowledge) -> Option<f64> {
        let cells = known.total.cells - self.chances.len() as i64;
        if cells <= 0 {
            return None;
        }
        Some(clamp_estimate((known.total.mines as f64 - self.expected_mines) / cells as f64))
    }
}
