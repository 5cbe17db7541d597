//! Finds a board that logic alone clears.
//!
//! Dealing again until one is solvable has no bias, so that comes first wherever it is likely to
//! work. Otherwise mines are added and removed where the solver sticks. Either way, a board is
//! accepted only after a run from the first click that changed nothing.

use super::deal::deal;
use super::repair;
use super::trial::{Trial, Verdict};
use crate::locale::{Phrase, phrase};
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Layout, Level, Logic};
use crate::step::Step;

/// The search gives up after this much work, and this much more for each cell.
const MOST_WORK: u64 = 150_000_000;
const MOST_WORK_PER_CELL: u64 = 600;
/// Deals tried before repairing, on a custom board that is small and sparse enough for that to pay.
const PLAIN_DEALS: u64 = 100;
/// Runs of repairs on one deal before another is tried, where the board is small.
const RUNS_PER_DEAL: u32 = 40;

pub(super) struct NoGuess {
    spec: BoardSpec,
    rng: SeededRng,
    start: Cell,
    trial: Trial,
    plain_deals_left: u64,
    runs: u32,
    /// Whether a mine has moved since the run began.
    repaired: bool,
}

impl NoGuess {
    pub fn new(spec: BoardSpec, start: Cell, seed: u64) -> Self {
        let area = spec.grid().area() as u64;
        let mines = u64::from(spec.mines());
        let plain_deals_left = match Level::of(spec.grid(), spec.mines()) {
            Some(_) => u64::MAX,
            // The chance of a solvable deal falls with the size, and steeply with the density.
            None if mines as f64 * (mines as f64 / area as f64).powi(4) < 0.4 => PLAIN_DEALS,
            None => 0,
        };
        let rng = SeededRng::new(seed);
        let trial = Trial::new(spec.grid(), start);
        let mut search = Self { spec, rng, start, trial, plain_deals_left, runs: 0, repaired: false };
        search.deal();
        search
    }

    fn deal(&mut self) {
        self.trial.lay(&deal(self.spec, self.start, &mut self.rng));
        self.plain_deals_left = self.plain_deals_left.saturating_sub(1);
        self.runs = 0;
        self.repaired = false;
    }

    pub fn step(&mut self) -> Step<Result<Layout, Phrase>> {
        let wanted = self.spec.grade();
        let mines = i64::from(self.spec.mines());
        match self.trial.run(wanted.unwrap_or(Logic::Hard)) {
            Verdict::Unfinished => {}
            Verdict::Stuck if self.plain_deals_left > 0 => self.deal(),
            Verdict::Stuck => {
                self.repaired = true;
                if !repair::unstick(&mut self.trial, mines, &mut self.rng) {
                    self.deal();
                }
            }
            Verdict::Cleared if self.repaired => self.run_again(mines),
            Verdict::Cleared if wanted.is_none_or(|grade| grade == self.trial.hardest) => {
                return Step::Done(Ok(self.trial.layout()));
            }
            Verdict::Cleared => self.deal(),
        }
        let most = MOST_WORK + MOST_WORK_PER_CELL * self.spec.grid().area() as u64;
        match self.trial.work() {
            work if work < most => Step::Working(work as f32 / most as f32),
            _ if wanted.is_some() => Step::Done(Err(phrase!("no-guess-grade-not-found"))),
            _ => Step::Done(Err(super::or_play_fair(phrase!("no-guess-not-found")))),
        }
    }

    /// A repair may have undone an earlier deduction, so the board is played again from the start.
    fn run_again(&mut self, mines: i64) {
        self.runs += 1;
        if self.runs > RUNS_PER_DEAL && self.spec.grid().area() < 2000 {
            return self.deal();
        }
        repair::restore_count(&mut self.trial, mines, &mut self.rng);
        self.trial.restart();
        self.repaired = false;
    }
}
