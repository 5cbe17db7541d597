//! The chance of a mine on every hidden cell.

use super::count::{LayoutCount, LayoutCounter, Total, UseTotal};
use super::knowledge::{Status, UnsatisfiableNumber};
use super::{Contradiction, Solver, conflict};
use crate::rules::{Cell, Grid, MineOrSafe, Position};
use crate::step::is_cancelled;

/// What is stored for a cell that has no chance. An `Option` would double the size of a large board's odds.
const NO_CHANCE: f64 = f64::NAN;
/// A count of more numbers than this is slow, and will probably give up.
const MOST_NUMBERS_COUNTED_TWICE: usize = 10_000;

/// Each hidden cell's chance of a mine. It is exactly 0 or 1 only where that is proved.
#[derive(Clone, Debug)]
pub struct Odds {
    grid: Grid,
    /// In reading order, with [`NO_CHANCE`] for an open cell or a hole.
    chances: Vec<f64>,
    exact: bool,
    checked: bool,
}

impl Odds {
    /// The chance at `cell`, which must be on the board. `None` if it is open, or a hole.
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

    /// The same odds, with no chance for the cells in the margin of `position`. That is the border of
    /// hidden cells which stands for the rest of the board, where only a part of it is shown.
    pub(super) fn without_margin(mut self, position: &Position) -> Self {
        let has_margin = position.inner().cropped() != self.grid;
        if has_margin {
            let margin = self.grid.cells().filter(|&cell| position.is_in_margin(cell));
            for cell in margin {
                self.chances[self.grid.index(cell)] = NO_CHANCE;
            }
        }
        self
    }

    /// The same odds, with no chance for `cells`, as if they were open.
    pub(crate) fn without(mut self, cells: &[Cell]) -> Self {
        for &cell in cells {
            self.chances[self.grid.index(cell)] = NO_CHANCE;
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
    pub(crate) fn certain(&self) -> impl Iterator<Item = (Cell, MineOrSafe)> {
        self.grid
            .cells()
            .zip(&self.chances)
            .filter(|(_, chance)| super::is_certain(**chance))
            .map(|(cell, &chance)| (cell, MineOrSafe::mine_if(chance == 1.0)))
    }

    /// The lowest chance on the board, if any cell is hidden.
    pub(crate) fn lowest(&self) -> Option<f64> {
        self.chances.iter().copied().filter(|chance| !chance.is_nan()).reduce(f64::min)
    }
}

impl Solver {
    /// Each hidden cell's chance of a mine, or the contradiction if no layout of mines fits. `position`
    /// must be the one that the solver was made from. The mine total is used only if `use_total` says so
    /// and the position is a whole board with a known total.
    pub(super) fn odds(&mut self, position: &Position, use_total: UseTotal) -> Result<Odds, Contradiction> {
        let use_total = if position.usable_mine_total().is_some() { use_total } else { UseTotal::No };
        // Prove what single numbers prove, and then count the layouts of the rest.
        self.known
            .apply_one_number_rule()
            .map_err(|unsatisfiable| self.explain_unsatisfiable(position, unsatisfiable))?;
        // Comparing two numbers at a time still proves things where counting gives up, and may leave few
        // enough cells to count. With very many numbers it comes first, so that they are counted only once.
        if self.known.clue_count() > MOST_NUMBERS_COUNTED_TWICE {
            self.compare_numbers_or_explain(position)?;
        }
        let mut count = self.count_or_explain(position, use_total)?;
        if !self.was_counted_in_full(count, use_total)
            && !is_cancelled()
            && self.compare_numbers_or_explain(position)?
        {
            count = self.count_or_explain(position, use_total)?;
        }
        if position.usable_mine_total().is_none() {
            // With no total to go by, the cells that touch no number get an assumed density of mines.
            count.interior_chance = Total::SUPPOSED_DENSITY;
            self.check_part_against_total(position)?;
        }
        Ok(Odds {
            grid: position.grid(),
            chances: self.chances_in_reading_order(count),
            exact: count.ln_layouts.is_some(),
            checked: self.was_counted_in_full(count, use_total),
        })
    }

    /// Proves all that two numbers at a time prove, and says whether that is anything.
    fn compare_numbers_or_explain(&mut self, position: &Position) -> Result<bool, Contradiction> {
        let undecided_before = self.known.total.cells;
        self.known
            .apply_two_number_rule_fully()
            .map_err(|unsatisfiable| self.explain_unsatisfiable(position, unsatisfiable))?;
        Ok(self.known.total.cells < undecided_before)
    }

    fn count_or_explain(
        &mut self,
        position: &Position,
        use_total: UseTotal,
    ) -> Result<LayoutCount, Contradiction> {
        self.count_with(use_total).map_err(|cause| conflict::explain(position, self, &cause))
    }

    fn explain_unsatisfiable(
        &self,
        position: &Position,
        UnsatisfiableNumber(number): UnsatisfiableNumber,
    ) -> Contradiction {
        conflict::conflicting_numbers_near(position, self.known.padded_grid.cell_at(number))
    }

    /// Whether the `count` that was just made did all that it was asked to, and estimated nothing.
    fn was_counted_in_full(&self, count: LayoutCount, use_total: UseTotal) -> bool {
        match use_total {
            UseTotal::Yes => count.ln_layouts.is_some(),
            UseTotal::No => !self.counter.gave_up(),
        }
    }

    /// Every cell's chance of a mine, row by row, from the `count` that was just made. An open cell or a
    /// hole gets [`NO_CHANCE`]. An undecided cell gets the interior's chance if it touches no number, and
    /// otherwise its own.
    fn chances_in_reading_order(&self, count: LayoutCount) -> Vec<f64> {
        let padded_grid = self.known.padded_grid;
        // A table spares a branch for each cell of the board.
        let mut by_status = [NO_CHANCE; 5];
        by_status[Status::Unknown as usize] = count.interior_chance;
        by_status[Status::Mine as usize] = 1.0;
        by_status[Status::Safe as usize] = 0.0;
        let mut chances = Vec::with_capacity(padded_grid.grid.area());
        for row in padded_grid.rows() {
            chances.extend(self.known.statuses()[row].iter().map(|&status| by_status[status as usize]));
        }
        for (cell_index, chance) in self.counter.frontier() {
            chances[padded_grid.grid.index(padded_grid.cell_at(cell_index))] = chance;
        }
        chances
    }

    /// For a position that shows only part of a board, fails if its numbers need more mines than the whole
    /// board has. Needing fewer is fine, since the others may lie outside the part.
    fn check_part_against_total(&self, position: &Position) -> Result<(), Contradiction> {
        let Some(mines) = position.mines() else { return Ok(()) };
        let found = self.known.cells_with_status(Status::Mine).count() as i64;
        // With this many cells, there is room beyond the part for every mine that it does not hold.
        let total = Total {
            mines: i64::from(mines) - found,
            cells: i64::from(mines) + position.grid().area() as i64,
        };
        let count =
            LayoutCounter::default().count(&self.known.padded_grid, &self.constraints, total, UseTotal::Yes);
        if count.is_ok() { Ok(()) } else { Err(Contradiction::MineTotal(mines)) }
    }
}
