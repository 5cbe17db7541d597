//! Finds a board that logic alone clears.
//!
//! Dealing again until one is solvable has no bias, so that comes first wherever it is likely to
//! work. Otherwise mines are added and removed where the solver sticks. Either way, a board is
//! accepted only after a run from the first click that changed nothing.
//!
//! The numbers here were set by judgement. They decide which board a seed gives, or whether it gives one.

use super::candidate::{CandidateBoard, RunEnd};
use super::deal::random_layout;
use super::{GenerateError, repair};
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Grade, Layout, Level};
use crate::step::Step;

/// The search gives up after this much work, in the units of [`CandidateBoard::work`].
const MOST_WORK: u64 = 150_000_000;
/// It is allowed this much more for each cell, so that a huge board can be played through many times.
const MOST_WORK_PER_CELL: u64 = 600;
/// Deals tried before repairing, on a custom board that is small and sparse enough for that to pay.
const RANDOM_TRIES: u64 = 100;
/// A custom board gets random tries if its mines, times its density to the fourth power, are below this. For
/// scale, Expert comes to 0.18.
const MAX_DIFFICULTY_FOR_RANDOM_TRIES: f64 = 0.4;
/// Runs of repairs on one deal before another is tried, where the board is small.
const MAX_RECHECKS_PER_LAYOUT: u32 = 40;
/// A board with this many cells is never dealt again for being slow to repair: too much work would be lost.
const LARGE_BOARD: usize = 2000;

pub(super) struct NoGuessSearch {
    spec: BoardSpec,
    rng: SeededRng,
    start: Cell,
    candidate: CandidateBoard,
    /// While any are left, a board on which the solver sticks is dealt again and not repaired.
    random_tries_left: u64,
    /// How many times this deal has been played again after repairs.
    rechecks: u32,
    /// Whether a mine has moved since the run began.
    repaired: bool,
}

/// How many purely random boards to try in the search for one that needs no guess. After that many, the
/// search moves mines to repair a board, which is faster but less random.
///
/// A standard level such as Expert has no limit, so it is never repaired. A large or dense custom board gets
/// 0, since a random one would almost never do.
fn random_tries_for(spec: BoardSpec) -> u64 {
    if Level::of(spec.grid(), spec.mines()).is_some() {
        return u64::MAX;
    }
    let mines = f64::from(spec.mines());
    let density = mines / spec.grid().area() as f64;
    // The chance of a solvable deal falls with the size, and steeply with the density.
    if mines * density.powi(4) < MAX_DIFFICULTY_FOR_RANDOM_TRIES { RANDOM_TRIES } else { 0 }
}

impl NoGuessSearch {
    /// Begins the search for a board that logic alone clears from `start`, and lays the first random mines to
    /// try.
    pub fn new(spec: BoardSpec, start: Cell, seed: u64) -> Self {
        let mut search = Self {
            spec,
            rng: SeededRng::new(seed),
            start,
            candidate: CandidateBoard::new(spec.grid(), start),
            random_tries_left: random_tries_for(spec),
            rechecks: 0,
            repaired: false,
        };
        search.try_new_layout();
        search
    }

    /// Starts again on a fresh random layout.
    fn try_new_layout(&mut self) {
        self.candidate.set_layout(&random_layout(self.spec, self.start, &mut self.rng));
        self.random_tries_left = self.random_tries_left.saturating_sub(1);
        self.rechecks = 0;
        self.repaired = false;
    }

    /// Takes one step in the search for a board that needs no guess, by letting the solver play the present
    /// candidate. Returns the progress so far, or the finished layout, or an error after a fixed amount of
    /// work.
    pub fn step(&mut self) -> Step<Result<Layout, GenerateError>> {
        let wanted = self.spec.grade();
        match self.candidate.run(wanted.unwrap_or(Grade::Hard)) {
            RunEnd::Unfinished => {}
            // The solver would have to guess. Try a new random board, or move mines once those tries run out.
            RunEnd::Stuck if self.random_tries_left > 0 => self.try_new_layout(),
            RunEnd::Stuck => self.repair(),
            // Mines moved during play, so the board must be checked again from the first click.
            RunEnd::Cleared if self.repaired => self.recheck_after_repairs(),
            RunEnd::Cleared if wanted.is_none_or(|grade| grade == self.candidate.hardest_logic_used) => {
                return Step::Done(Ok(self.candidate.layout()));
            }
            // It needs no guess, but is easier than was asked for.
            RunEnd::Cleared => self.try_new_layout(),
        }

        let most_work = MOST_WORK + MOST_WORK_PER_CELL * self.spec.grid().area() as u64;
        let work = self.candidate.work();
        if work < most_work {
            Step::Working(work as f32 / most_work as f32)
        } else if wanted.is_some() {
            Step::Done(Err(GenerateError::GradeNotFound))
        } else {
            Step::Done(Err(GenerateError::NoGuessNotFound))
        }
    }

    /// Changes the board where the solver is stuck, or deals another if nothing there can be changed.
    fn repair(&mut self) {
        self.repaired = true;
        if !repair::change_mines_where_stuck(&mut self.candidate, self.spec.mines().into(), &mut self.rng) {
            self.try_new_layout();
        }
    }

    /// Puts the number of mines right after repairs have added and removed some, and has the solver start
    /// again, since a repair may have undone an earlier deduction. A small board that has needed this too
    /// often is replaced by a fresh one.
    fn recheck_after_repairs(&mut self) {
        self.rechecks += 1;
        if self.rechecks > MAX_RECHECKS_PER_LAYOUT && self.spec.grid().area() < LARGE_BOARD {
            self.try_new_layout();
            return;
        }
        repair::restore_mine_count(&mut self.candidate, self.spec.mines().into(), &mut self.rng);
        self.candidate.restart();
        self.repaired = false;
    }
}
