//! Tries a layout out: the solver opens what it can prove safe, and is told only those numbers.

use crate::rules::{Cell, Grid, Layout, Logic};
use crate::solver::Solver;
use crate::solver::knowledge::Knowledge;
use crate::solver::lattice::{Lattice, Site};

/// A run reports back after opening this many cells, so that its caller stays responsive.
const CELLS_PER_RUN: u64 = 100_000;

/// The hardest step needed to clear `layout` from `start`. `None` if that takes a guess, or if
/// `start` is not a safe cell.
pub(crate) fn grade(layout: &Layout, start: Cell) -> Option<Logic> {
    if !layout.grid().contains(start) || layout.is_mine(start) {
        return None;
    }
    let mut trial = Trial::new(layout.grid(), start);
    trial.lay(layout);
    loop {
        match trial.run(Logic::Hard) {
            Verdict::Cleared => return Some(trial.hardest),
            Verdict::Stuck => return None,
            Verdict::Unfinished => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Cleared,
    Stuck,
    Unfinished,
}

pub(super) struct Trial {
    pub solver: Solver,
    pub lattice: Lattice,
    pub start: Site,
    /// By site.
    pub mines: Vec<bool>,
    pub numbers: Vec<u8>,
    pub mine_count: i64,
    pub hardest: Logic,
    blank: Knowledge,
    cells_visited: u64,
}

impl Trial {
    pub fn new(grid: Grid, start: Cell) -> Self {
        let blank = Knowledge::blank(grid, 0);
        let lattice = blank.lattice;
        Self {
            solver: Solver::knowing(blank.clone()),
            lattice,
            start: lattice.site(start),
            mines: vec![false; lattice.len()],
            numbers: vec![0; lattice.len()],
            mine_count: 0,
            hardest: Logic::Easy,
            blank,
            cells_visited: 0,
        }
    }

    /// The work done so far, in steps that take a few nanoseconds and are the same everywhere.
    pub fn work(&self) -> u64 {
        2 * self.cells_visited + self.solver.counter.work
    }

    /// Replaces the mines, and starts again.
    pub fn lay(&mut self, layout: &Layout) {
        for (sites, row) in self.lattice.rows().zip(layout.rows()) {
            self.mines[sites].copy_from_slice(row);
        }
        let marks: Vec<u8> = self.mines.iter().map(|&mine| u8::from(mine)).collect();
        self.numbers = self.lattice.sets_around(&marks);
        self.numbers.iter_mut().for_each(|set| *set = set.count_ones() as u8);
        self.mine_count = layout.mine_count().into();
        self.restart();
    }

    /// Adds or removes a mine, without telling the solver.
    pub fn flip(&mut self, site: Site) {
        self.mines[site] ^= true;
        let change = if self.mines[site] { 1 } else { -1 };
        self.mine_count += i64::from(change);
        for near in self.lattice.ring(site) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
    }

    /// Has the solver forget everything but the first click.
    pub fn restart(&mut self) {
        self.solver.known.copy(&self.blank);
        self.solver.known.total.mines = self.mine_count;
        self.solver.known.open(self.start, self.numbers[self.start]);
        self.hardest = Logic::Easy;
        self.cells_visited += 20 + self.mine_count as u64;
    }

    /// Plays on with steps no harder than `limit`.
    pub fn run(&mut self, limit: Logic) -> Verdict {
        for _ in 0..CELLS_PER_RUN {
            let Some((site, step)) = self.solver.next_safe(limit) else {
                return if self.solver.only_mines_left() { Verdict::Cleared } else { Verdict::Stuck };
            };
            self.solver.known.open(site, self.numbers[site]);
            self.hardest = self.hardest.max(step);
            self.cells_visited += 1;
        }
        Verdict::Unfinished
    }

    /// Accounts for work done on the trial from outside.
    pub fn charge(&mut self, cells: usize) {
        self.cells_visited += cells as u64;
    }

    pub fn layout(&self) -> Layout {
        let rows: Vec<_> = self.lattice.rows().map(|row| &self.mines[row]).collect();
        Layout::from_flags(self.lattice.grid, rows.concat()).with_start(Some(self.lattice.cell(self.start)))
    }
}
