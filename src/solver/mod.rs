//! Deduction, exact probabilities, hints and good guesses.
//!
//! Everything here starts from a [`Position`], so it cannot see mines, and it never trusts a flag.

pub(crate) mod argument;
mod assess;
mod conflict;
mod count;
mod deductions;
mod doubts;
mod guess;
pub(crate) mod hint;
mod incremental_odds;
mod knowledge;
mod move_class;
mod odds;
mod padded_grid;
pub(crate) mod pattern;
mod pocket;
mod sample;
mod stalls;
mod trying;
mod why;

pub(crate) use assess::Assessor;
pub use conflict::Contradiction;
pub(crate) use deductions::Deductions;
pub(crate) use doubts::{Doubt, Doubts};
pub(crate) use hint::pattern_of_next_hint;
pub use hint::{Hint, HintStep};
pub(crate) use move_class::MoveClass;
pub use odds::Odds;
pub(crate) use padded_grid::bits;
pub use pattern::Pattern;
pub(crate) use sample::NoSample;
pub(crate) use trying::{CountingRule, NumberTable, OpenNumber};
pub(crate) use why::{Decision, decide, possible_numbers};

use crate::rules::{Cell, Grade, MineOrSafe, Position, Seen};
use crate::step::is_cancelled;
use count::{Constraint, Impossible, LayoutCount, LayoutCounter, UseTotal};
use knowledge::{Knowledge, Status};
use padded_grid::CellIndex;

/// A rough exchange rate for budgets: looking at this many cells counts as one counting step.
const CELLS_SCANNED_PER_STEP: u64 = 16;

/// 2^64 over the golden ratio, the usual multiplier for Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// A hot loop looks for a cancellation once in this many turns, so that looking costs next to nothing.
const TURNS_BETWEEN_CHECKS: usize = 256;

/// All that the solver has to say about a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// Each hidden cell's chance of a mine.
    pub odds: Odds,
    /// The simplest proof that some cell is safe, if there is one.
    pub hint: Option<Hint>,
    /// The cell to open next: the hint's, or else the best guess. `None` if only mines are left.
    pub best: Option<Cell>,
}

/// Each hidden cell's chance of a mine.
pub fn odds(position: &Position) -> Result<Odds, Contradiction> {
    odds_given(position, &[])
}

/// Each hidden cell's chance of a mine, where each of `given` is taken to be a mine or safe. It fails if no
/// layout of mines fits.
pub(crate) fn odds_given(position: &Position, given: &[(Cell, MineOrSafe)]) -> Result<Odds, Contradiction> {
    let mut solver = Solver::new(position);
    for &(cell, content) in given {
        solver.known.mark_mine_or_safe(solver.known.padded_grid.index_of(cell), content);
    }
    Ok(solver.odds(position, UseTotal::Yes)?.without_margin(position))
}

/// Works out each hidden cell's chance of a mine, a hint (a proof that some cell is safe) and the best cell
/// to open next. It fails if no layout of mines fits the position.
///
/// Given `focus`, the cell that a player is working at, the hint favours proofs near it, and proofs whose
/// mines are already flagged.
pub fn analyze(position: &Position, focus: Option<Cell>) -> Result<Analysis, Contradiction> {
    let mut solver = Solver::new(position);
    let odds = solver.odds(position, UseTotal::Yes)?.without_margin(position);
    if is_cancelled() {
        return Ok(Analysis { odds, hint: None, best: None });
    }
    if odds.lowest() == Some(0.0) {
        // On a huge position the solver holds much memory, and the hint may need as much again.
        drop(solver);
        let hint = hint::hint(position, &[], focus);
        let best = hint.as_ref().map(|hint| hint.cell).or_else(|| odds.least_risky());
        return Ok(Analysis { odds, hint, best });
    }
    // Looking ahead takes the whole board, its total, and a count that did not give up.
    let can_look_ahead = position.usable_mine_total().is_some() && !solver.gave_up();
    let best = if can_look_ahead { solver.next_cell() } else { odds.least_risky() };
    Ok(Analysis { odds, hint: None, best })
}

/// A player that keeps what it has proved from one move to the next.
#[derive(Debug)]
pub(crate) struct Solver {
    known: Knowledge,
    counter: LayoutCounter,
    /// The numbers that had unknown neighbours at the last count.
    constraints: Vec<Constraint>,
}

impl Solver {
    /// Starts with nothing proved. Flags are read as hidden cells.
    pub fn new(position: &Position) -> Self {
        Self::from_knowledge(Knowledge::new(position))
    }

    fn from_knowledge(known: Knowledge) -> Self {
        Self { known, counter: LayoutCounter::default(), constraints: Vec::new() }
    }

    /// Records what each of `cells` shows, if `seen` reports it as open: its number, or that it is silent.
    pub fn see(&mut self, cells: impl IntoIterator<Item = Cell>, seen: impl Fn(Cell) -> Seen) {
        for cell in cells {
            match seen(cell) {
                Seen::Open(number) => self.open(cell, number),
                Seen::Silent | Seen::Hole => {
                    self.known.take_out_of_play(self.known.padded_grid.index_of(cell))
                }
                Seen::Hidden | Seen::Flagged => {}
            }
        }
    }

    /// Takes in the number that `cell` showed when it was opened.
    pub fn open(&mut self, cell: Cell, number: u8) {
        self.known.open(self.known.padded_grid.index_of(cell), number);
    }

    /// Whether `cell` has so far been proved to be a mine.
    pub fn is_proved_mine(&self, cell: Cell) -> bool {
        self.known.status(self.known.padded_grid.index_of(cell)) == Status::Mine
    }

    /// The counting steps taken so far. They are the same on every machine, so a budget in steps
    /// gives the same result everywhere.
    pub fn work(&self) -> u64 {
        self.counter.work
    }

    /// What a budget should charge for one look at every cell of the board.
    pub fn cost_of_a_scan(&self) -> u64 {
        self.known.padded_grid.len() as u64 / CELLS_SCANNED_PER_STEP
    }

    /// A safe cell if there is one, and otherwise the best guess. `None` if only mines are left.
    pub fn next_cell(&mut self) -> Option<Cell> {
        let cell_index = match self.next_safe_index(Grade::Hard) {
            Some((safe, _)) => safe,
            None => guess::best_guess(self)?,
        };
        Some(self.known.padded_grid.cell_at(cell_index))
    }

    /// A cell that is proved safe by logic no harder than `hardest_allowed`. It is not offered again, so
    /// open it.
    pub fn next_safe(&mut self, hardest_allowed: Grade) -> Option<Cell> {
        let (cell_index, _) = self.next_safe_index(hardest_allowed)?;
        Some(self.known.padded_grid.cell_at(cell_index))
    }

    /// Finds a cell that is provably safe and not yet open, using logic no harder than `hardest_allowed`.
    /// Gives it with the hardest logic that it took, or `None` if there is none.
    ///
    /// Easy logic reads one number, medium compares two, and hard counts every layout of mines. A harder
    /// kind is used only when the easier ones prove nothing safe.
    fn next_safe_index(&mut self, hardest_allowed: Grade) -> Option<(CellIndex, Grade)> {
        let mut hardest = Grade::Easy;
        loop {
            self.known.apply_one_number_rule().ok()?;
            if let Some(cell_index) = self.known.take_safe() {
                return Some((cell_index, hardest));
            }
            if self.only_mines_left() {
                return None;
            }
            let step = if hardest_allowed >= Grade::Medium && self.known.apply_two_number_rule() {
                Grade::Medium
            } else if hardest_allowed == Grade::Hard && self.prove_by_counting() {
                Grade::Hard
            } else {
                return None;
            };
            hardest = hardest.max(step);
        }
    }

    /// Whether every undecided cell must be a mine, by the mine total.
    pub fn only_mines_left(&self) -> bool {
        self.known.total.mines == self.known.total.cells
    }

    /// Counts the layouts that fit every number and the mine total.
    fn count(&mut self) -> Result<LayoutCount, Impossible> {
        self.count_with(UseTotal::Yes)
    }

    fn count_with(&mut self, use_total: UseTotal) -> Result<LayoutCount, Impossible> {
        self.known.constraints(&mut self.constraints);
        self.counter.count(&self.known.padded_grid, &self.constraints, self.known.total, use_total)
    }

    /// Records what a full count proves, and says whether that made any cell safe.
    fn prove_by_counting(&mut self) -> bool {
        self.count().is_ok_and(|count| self.mark_certain_cells(count))
    }

    /// Marks as safe, or as a mine, every cell whose chance of a mine was exactly 0 or 1 in the `count`
    /// that was just made. That takes in the interior (cells that touch no number) and the frontier (cells
    /// that do). Returns whether any cell was found to be safe.
    fn mark_certain_cells(&mut self, count: LayoutCount) -> bool {
        let mut found_safe = false;
        if count.interior_cell_count > 0 && is_certain(count.interior_chance) {
            for cell_index in self.interior() {
                self.known.mark_mine_or_safe(cell_index, MineOrSafe::mine_if(count.interior_chance == 1.0));
            }
            found_safe = count.interior_chance == 0.0;
        }
        for (cell_index, chance) in self.counter.frontier() {
            if is_certain(chance) {
                self.known.mark_mine_or_safe(cell_index, MineOrSafe::mine_if(chance == 1.0));
                found_safe |= chance == 0.0;
            }
        }
        found_safe
    }

    /// The unknown cells that touch no number.
    fn interior(&self) -> Vec<CellIndex> {
        self.known
            .cells_with_status(Status::Unknown)
            .filter(|&cell_index| !self.known.is_frontier(cell_index))
            .collect()
    }
}

/// Whether a hot loop should stop at this `turn`, because the work was cancelled. On most turns it
/// says no without looking.
fn poll_cancelled(turn: usize) -> bool {
    turn % TURNS_BETWEEN_CHECKS == TURNS_BETWEEN_CHECKS - 1 && is_cancelled()
}

/// Whether a chance is a proof. Counting never gives 0 or 1 through rounding.
fn is_certain(chance: f64) -> bool {
    chance == 0.0 || chance == 1.0
}

#[cfg(test)]
mod kind_tests;
#[cfg(test)]
mod part_tests;
#[cfg(test)]
mod tests;
