//! Tries a layout out: the solver opens what it can prove safe, and is told only those numbers.

use crate::rules::{Cell, Grade, Grid, Layout, Position};
use crate::solver::{Deductions, NumberTable, Solver};

/// A run reports back after opening this many cells, so that its caller stays responsive.
const CELLS_PER_RUN: u64 = 100_000;
/// Visiting a cell counts as this many of the solver's steps. Like the next, it is a rough estimate.
const WORK_PER_CELL: u64 = 2;
/// Starting again counts as visiting this many cells, and one more for each mine.
const CELLS_PER_RESTART: u64 = 20;

/// The hardest step needed to clear `layout` from `start`. `None` if that takes a guess, or if
/// `start` is not a safe cell. `layout` must be a dealt one, with no holes or silent tiles.
pub(crate) fn grade(layout: &Layout, start: Cell) -> Option<Grade> {
    if !layout.grid().contains(start) || layout.is_mine(start) {
        return None;
    }
    let mut candidate = CandidateBoard::new(layout.grid(), start);
    candidate.set_layout(layout);
    loop {
        match candidate.run(Grade::Hard) {
            RunEnd::Cleared => return Some(candidate.hardest_logic_used),
            RunEnd::Stuck => return None,
            RunEnd::Unfinished => {}
        }
    }
}

/// Why [`CandidateBoard::run`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunEnd {
    /// Every safe cell is open.
    Cleared,
    /// The solver can prove no more cells safe.
    Stuck,
    /// It has opened as many cells as one run may, and can go on.
    Unfinished,
}

/// A board whose mines can be moved, and a solver that is playing it.
pub(super) struct CandidateBoard {
    pub solver: Solver,
    pub grid: Grid,
    pub start: Cell,
    /// In reading order.
    pub mines: Vec<bool>,
    /// In reading order, whether repairs must leave each cell as it is.
    pub fixed: Vec<bool>,
    pub numbers: NumberTable,
    pub mine_count: i64,
    /// The hardest step that the solver has needed since it started.
    pub hardest_logic_used: Grade,
    /// The board with nothing open, from which the solver starts again.
    initial_deductions: Deductions,
    cells_visited: u64,
}

impl CandidateBoard {
    /// A board with no mines yet, on which the solver will test layouts by playing from `start`.
    pub fn new(grid: Grid, start: Cell) -> Self {
        let initial_deductions = Deductions::new(&Position::hidden(grid, 0));
        let mut fixed = vec![false; grid.area()];
        for cell in grid.neighbours(start).chain([start]) {
            fixed[grid.index(cell)] = true;
        }
        Self {
            solver: Solver::from(initial_deductions.clone()),
            grid,
            start,
            mines: vec![false; grid.area()],
            fixed,
            numbers: NumberTable::new(grid),
            mine_count: 0,
            hardest_logic_used: Grade::Easy,
            initial_deductions,
            cells_visited: 0,
        }
    }

    /// The work done so far, in steps that take about 20 ns and are the same everywhere.
    pub fn work(&self) -> u64 {
        WORK_PER_CELL * self.cells_visited + self.solver.work()
    }

    /// Puts the mines of `layout` on the board in place of the present ones, and has the solver start again.
    pub fn set_layout(&mut self, layout: &Layout) {
        self.mines.clear();
        self.mines.extend_from_slice(layout.mine_mask());
        self.numbers.fill_from(layout);
        self.mine_count = layout.mine_count().into();
        self.restart();
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[self.grid.index(cell)]
    }

    pub fn is_fixed(&self, cell: Cell) -> bool {
        self.fixed[self.grid.index(cell)]
    }

    /// Adds or removes a mine, without telling the solver.
    pub fn toggle_mine(&mut self, cell: Cell) {
        self.mines[self.grid.index(cell)] ^= true;
        let change = if self.is_mine(cell) { 1 } else { -1 };
        self.mine_count += i64::from(change);
        self.numbers.add_around(cell, change);
    }

    /// Has the solver forget everything but the first click.
    pub fn restart(&mut self) {
        self.solver.start_again(&self.initial_deductions, self.mine_count);
        self.solver.open(self.start, self.numbers.get(self.start));
        self.hardest_logic_used = Grade::Easy;
        self.cells_visited += CELLS_PER_RESTART + self.mine_count as u64;
    }

    /// Has the solver open cells that it proves safe with logic no harder than `hardest_allowed`, until the
    /// board is cleared, it is stuck, or it has opened as many as one run may.
    pub fn run(&mut self, hardest_allowed: Grade) -> RunEnd {
        for _ in 0..CELLS_PER_RUN {
            let Some(step) = self.solver.open_next_safe(hardest_allowed, &self.numbers) else {
                return if self.solver.only_mines_left() { RunEnd::Cleared } else { RunEnd::Stuck };
            };
            self.hardest_logic_used = self.hardest_logic_used.max(step);
            self.cells_visited += 1;
        }
        RunEnd::Unfinished
    }

    /// Counts work that was done elsewhere, as if this many cells had been visited.
    pub fn count_work(&mut self, cells: u64) {
        self.cells_visited += cells;
    }

    pub fn layout(&self) -> Layout {
        Layout::from_mine_mask(self.grid, self.mines.clone()).with_start(Some(self.start))
    }
}
