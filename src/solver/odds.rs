//! The chance of a mine on every hidden cell.

use super::count::{Counter, Total, UseTotal};
use super::knowledge::Status;
use super::{Contradiction, Solver, conflict};
use crate::rules::{Cell, Grid, Position};
use crate::step::is_cancelled;

/// Each hidden cell's chance of a mine. It is exactly 0 or 1 only where that is proved.
#[derive(Clone, Debug)]
pub struct Odds {
    grid: Grid,
    /// In reading order, with NaN for an open cell.
    chances: Vec<f64>,
    exact: bool,
    checked: bool,
}

impl Odds {
    /// The chance at `cell`, which must be on the board. `None` if it is open.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        Some(self.chances[self.grid.index(cell)]).filter(|chance| !chance.is_nan())
    }

    /// False if the position was too much work to count, so that its numbers may yet contradict each other.
    pub fn is_checked(&self) -> bool {
        self.checked
    }

    /// Whether every chance is exact. They are estimates if the position was too much work to count, or
    /// if it has no mine total or is only part of a board. A chance of 0 or 1 is proved either way.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Without the cells in the margin of `position`.
    pub(super) fn inside(mut self, position: &Position) -> Self {
        if position.inner().cropped() != self.grid {
            let margin = self.grid.cells().filter(|&cell| position.is_in_margin(cell));
            margin.for_each(|cell| self.chances[self.grid.index(cell)] = f64::NAN);
        }
        self
    }

    /// As if `cells` were open.
    pub(crate) fn without(mut self, cells: &[Cell]) -> Self {
        for &cell in cells {
            self.chances[self.grid.index(cell)] = f64::NAN;
        }
        self
    }

    /// The first cell with the lowest chance, unless only mines are left.
    pub(crate) fn least_risky(&self) -> Option<Cell> {
        let lowest = self.lowest().filter(|&lowest| lowest < 1.0)?;
        self.grid.cells().find(|&cell| self.chance(cell) == Some(lowest))
    }

    /// The hidden cells that are proved safe, in reading order.
    pub fn safe(&self) -> Vec<Cell> {
        let indices = self.chances.iter().enumerate().filter(|(_, chance)| **chance == 0.0);
        indices.map(|(index, _)| self.grid.cell(index)).collect()
    }

    /// The hidden cells that are proved either way, and whether each is a mine.
    pub(crate) fn certain(&self) -> impl Iterator<Item = (Cell, bool)> {
        self.grid
            .cells()
            .zip(&self.chances)
            .filter(|(_, chance)| super::is_certain(**chance))
            .map(|(cell, &chance)| (cell, chance == 1.0))
    }

    /// The lowest chance on the board, if any cell is hidden.
    pub(crate) fn lowest(&self) -> Option<f64> {
        self.chances.iter().copied().filter(|chance| !chance.is_nan()).reduce(f64::min)
    }
}

impl Solver {
    /// `position` must be the one that the solver was made from.
    pub(super) fn odds(&mut self, position: &Position, use_total: UseTotal) -> Result<Odds, Contradiction> {
        let use_total = if position.countable().is_some() { use_total } else { UseTotal::No };
        self.known
            .apply_singles()
            .map_err(|clash| conflict::near(position, self.known.lattice.cell(clash.0)))?;
        let mut count =
            self.count_with(use_total).map_err(|cause| conflict::explain(position, self, &cause))?;
        let gave_up =
            if use_total == UseTotal::Yes { count.ln_layouts.is_none() } else { self.counter.was_tangled() };
        if gave_up && !is_cancelled() {
            // The cheaper rule still proves things where counting gave up, and may untangle the rest.
            while self.known.apply_pairs() {
                self.known
                    .apply_singles()
                    .map_err(|clash| conflict::near(position, self.known.lattice.cell(clash.0)))?;
            }
            count = self.count_with(use_total).map_err(|cause| conflict::explain(position, self, &cause))?;
        }

        let checked =
            if use_total == UseTotal::Yes { count.ln_layouts.is_some() } else { !self.counter.was_tangled() };
        if position.countable().is_none() {
            count.interior_chance = Total::SUPPOSED_DENSITY;
            self.check_part_against_total(position)?;
        }
        let lattice = self.known.lattice;
        let mut by_status = [f64::NAN; 5];
        by_status[Status::Unknown as usize] = count.interior_chance;
        by_status[Status::Mine as usize] = 1.0;
        by_status[Status::Safe as usize] = 0.0;
        let mut chances = Vec::with_capacity(lattice.grid.area());
        for row in lattice.rows() {
            chances.extend(self.known.statuses()[row].iter().map(|&status| by_status[status as usize]));
        }
        for (site, chance) in self.counter.frontier() {
            chances[lattice.grid.index(lattice.cell(site))] = chance;
        }
        Ok(Odds { grid: lattice.grid, chances, exact: count.ln_layouts.is_some(), checked })
    }

    /// A part of a board may hold fewer mines than the total, but not more.
    fn check_part_against_total(&self, position: &Position) -> Result<(), Contradiction> {
        let Some(mines) = position.mines() else { return Ok(()) };
        let found = self.known.sites_that_are(Status::Mine).count() as i64;
        let total = Total {
            mines: i64::from(mines) - found,
            cells: i64::from(mines) + position.grid().area() as i64,
        };
        let count = Counter::default().count(&self.known.lattice, &self.constraints, total, UseTotal::Yes);
        count.map(drop).map_err(|_| Contradiction::MineTotal(mines))
    }
}
