//! Finds a board that logic alone clears.
//!
//! Dealing again until one is solvable has no bias, so that comes first wherever it is likely to
//! work. Otherwise mines are added and removed where the solver sticks. Either way, a board is
//! accepted only after a run from the first click that changed nothing.
//!
//! The numbers here were set by judgement. They decide which board a seed gives, or whether it gives one.

use super::deal::deal;
use super::trial::{RunEnd, Trial};
use super::{GenerateError, repair};
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Layout, Level, Logic};
use crate::step::Step;

/// The search gives up after this much work, in the units of [`Trial::work`].
const MOST_WORK: u64 = 150_000_000;
/// It is allowed this much more for each cell, so that a huge board can be played through many times.
const MOST_WORK_PER_CELL: u64 = 600;
/// Deals tried before repairing, on a custom board that is small and sparse enough for that to pay.
const PLAIN_DEALS: u64 = 100;
/// A custom board gets plain deals if its mines, times its density to the fourth power, are below this.
/// For scale, Expert comes to 0.18.
const HARDEST_FOR_PLAIN_DEALS: f64 = 0.4;
/// Runs of repairs on one deal before another is tried, where the board is small.
const RUNS_PER_DEAL: u32 = 40;
/// A board with this many cells is never dealt again for being slow to repair: too much work would be lost.
const LARGE_BOARD: usize = 2000;

pub(super) struct NoGuessSearch {
    spec: BoardSpec,
    rng: SeededRng,
    start: Cell,
    trial: Trial,
    /// While any are left, a board on which the solver sticks is dealt again and not repaired.
    plain_deals_left: u64,
    /// How many times this deal has been played again after repairs.
    runs: u32,
    /// Whether a mine has moved since the run began.
    repaired: bool,
}

/// How many purely random boards to try in the search for one that needs no guess. After that many, the
/// search moves mines to repair a board, which is faster but less random.
///
/// A standard level such as Expert has no limit, so it is never repaired. A large or dense custom board gets
/// 0, since a random one would almost never do.
fn plain_deals_for(spec: BoardSpec) -> u64 {
    if Level::of(spec.grid(), spec.mines()).is_some() {
        return u64::MAX;
    }
    let mines = f64::from(spec.mines());
    let density = mines / spec.grid().area() as f64;
    // The chance of a solvable deal falls with the size, and steeply with the density.
    if mines * density.powi(4) < HARDEST_FOR_PLAIN_DEALS { PLAIN_DEALS } else { 0 }
}

impl NoGuessSearch {
    /// Begins the search for a board that logic alone clears from `start`, and lays the first random mines to
    /// try. `plain_deals_left` is how many fresh random boards are tried before any is mended by moving
    /// mines.
    pub fn new(spec: BoardSpec, start: Cell, seed: u64) -> Self {
        let mut search = Self {
            spec,
            rng: SeededRng::new(seed),
            start,
            trial: Trial::new(spec.grid(), start),
            plain_deals_left: plain_deals_for(spec),
            runs: 0,
            repaired: false,
        };
        search.deal();
        search
    }

    /// Starts again on a fresh random layout.
    fn deal(&mut self) {
        self.trial.lay(&deal(self.spec, self.start, &mut self.rng));
        self.plain_deals_left = self.plain_deals_left.saturating_sub(1);
        self.runs = 0;
        self.repaired = false;
    }

    /// Takes one step in the search for a board that needs no guess, by letting the solver play the present
    /// candidate. Returns the progress so far, or the finished layout, or an error after a fixed amount of
    /// work.
    pub fn step(&mut self) -> Step<Result<Layout, GenerateError>> {
        let wanted = self.spec.grade();
        match self.trial.run(wanted.unwrap_or(Logic::Hard)) {
            RunEnd::Unfinished => {}
            // The solver would have to guess. Try a new random board, or move mines once those tries run out.
            RunEnd::Stuck if self.plain_deals_left > 0 => self.deal(),
            RunEnd::Stuck => self.repair(),
            // Mines moved during play, so the board must be checked again from the first click.
            RunEnd::Cleared if self.repaired => self.run_again(),
            RunEnd::Cleared if wanted.is_none_or(|grade| grade == self.trial.hardest) => {
                return Step::Done(Ok(self.trial.layout()));
            }
            // It needs no guess, but is easier than was asked for.
            RunEnd::Cleared => self.deal(),
        }

        let most_work = MOST_WORK + MOST_WORK_PER_CELL * self.spec.grid().area() as u64;
        let work = self.trial.work();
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
        if !repair::unstick(&mut self.trial, self.spec.mines().into(), &mut self.rng) {
            self.deal();
        }
    }

    /// Puts the number of mines right after repairs have added and removed some, and has the solver start
    /// again, since a repair may have undone an earlier deduction. A small board that has needed this too
    /// often is replaced by a fresh one.
    fn run_again(&mut self) {
        self.runs += 1;
        if self.runs > RUNS_PER_DEAL && self.spec.grid().area() < LARGE_BOARD {
            self.deal();
            return;
        }
        repair::restore_count(&mut self.trial, self.spec.mines().into(), &mut self.rng);
        self.trial.restart();
        self.repaired = false;
    }
}
