//! Finds a board that logic alone clears.
//!
//! Dealing again until one is solvable has no bias, so that comes first wherever it is likely to
//! work. Otherwise mines are added and removed where the solver sticks. Either way, a board is
//! accepted only after a run from the first click that changed nothing.
//!
//! The numbers here were set by judgement. They decide which board a seed gives, or whether it gives one.

use super::bit_board::BitBoard;
use super::candidate::{CandidateBoard, RunEnd};
use super::deal::random_layout;
use super::draft::Draft;
use super::{GenerateError, repair, work};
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
/// Such a board is dealt again for being easier than was asked for only until this much work is done.
const MOST_WORK_ON_TOO_EASY: u64 = 25_000_000;
/// The most deals that are sifted in one step, which keeps a step far shorter than a frame.
const DEALS_PER_STEP: usize = 32;

pub(super) struct NoGuessSearch {
    spec: BoardSpec,
    rng: SeededRng,
    start: Cell,
    candidate: CandidateBoard,
    /// It throws away the deals that would not do, far faster than `candidate` can. Not every board has one.
    sieve: Option<BitBoard>,
    deals: u64,
    /// Whether some deal needed no guess, but was easier than was asked for.
    has_been_too_easy: bool,
    /// Whether the search is for one draft alone, and so fails where it would have dealt again.
    is_for_a_draft: bool,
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
        let mut search = Self::with_no_mines(spec, start, seed);
        search.random_tries_left = random_tries_for(spec);
        search.sieve = BitBoard::new(spec.grid());
        search.deal();
        search
    }

    /// Begins to repair `draft`, leaving its fixed cells as they are. It deals no other board.
    pub fn repairing(spec: BoardSpec, start: Cell, draft: &Draft, seed: u64) -> Self {
        let mut search = Self::with_no_mines(spec, start, seed);
        search.is_for_a_draft = true;
        search.candidate.fixed.clone_from(&draft.fixed);
        search.candidate.set_layout(&draft.layout);
        search
    }

    fn with_no_mines(spec: BoardSpec, start: Cell, seed: u64) -> Self {
        Self {
            spec,
            rng: SeededRng::new(seed),
            start,
            candidate: CandidateBoard::new(spec.grid(), start),
            sieve: None,
            deals: 0,
            has_been_too_easy: false,
            is_for_a_draft: false,
            random_tries_left: 0,
            rechecks: 0,
            repaired: false,
        }
    }

    /// The [work] done so far.
    pub fn work(&self) -> u64 {
        let sifting = self
            .sieve
            .as_ref()
            .map_or(0, |sieve| sieve.work() + self.deals * work::deal(self.spec.grid(), self.spec.mines()));
        self.candidate.work() + sifting
    }

    /// Whether it is still working on the first layout that it dealt.
    pub fn is_on_first_deal(&self) -> bool {
        self.deals == 1
    }

    /// Whether the board is so large and sparse that chance is unlikely to give it the grade that is wanted.
    pub fn stays_too_easy(&self) -> bool {
        self.has_been_too_easy
            && self.spec.grid().area() >= LARGE_BOARD
            && self.work() > MOST_WORK_ON_TOO_EASY
    }

    /// Starts again on a fresh random layout, passing over a few that the sieve shows to be no good.
    fn deal(&mut self) {
        for tries in 1..=DEALS_PER_STEP {
            let layout = random_layout(self.spec, self.start, &mut self.rng);
            self.deals += 1;
            self.random_tries_left = self.random_tries_left.saturating_sub(1);
            // With no random tries left, any layout will do, since it is repaired.
            if tries == DEALS_PER_STEP || self.random_tries_left == 0 || self.passes_sieve(&layout) {
                self.candidate.set_layout(&layout);
                break;
            }
        }
        self.rechecks = 0;
        self.repaired = false;
    }

    /// False if `layout` needs a guess, or is not of the wanted grade. True if it will do, or there is no sieve.
    fn passes_sieve(&mut self, layout: &Layout) -> bool {
        let Some(sieve) = &mut self.sieve else { return true };
        let wanted = self.spec.grade();
        sieve.begin(layout, self.start);
        if sieve.has_fifty_fifty() {
            return false;
        }
        let hardest = sieve.play(wanted.unwrap_or(Grade::Hard));
        hardest.is_some() && (wanted.is_none() || hardest == wanted)
    }

    /// Takes one step in the search for a board that needs no guess, by letting the solver play the present
    /// candidate. Returns the progress so far, or the finished layout, or an error after a fixed amount of
    /// work.
    pub fn step(&mut self) -> Step<Result<Layout, GenerateError>> {
        let wanted = self.spec.grade();
        let can_go_on = match self.candidate.run(wanted.unwrap_or(Grade::Hard)) {
            RunEnd::Unfinished => true,
            // The solver would have to guess. Try a new random board, or move mines once those tries run out.
            RunEnd::Stuck if self.random_tries_left > 0 => false,
            RunEnd::Stuck => self.repair(),
            // Mines moved during play, so the board must be checked again from the first click.
            RunEnd::Cleared if self.repaired => self.recheck_after_repairs(),
            RunEnd::Cleared if wanted.is_none_or(|grade| grade == self.candidate.hardest_logic_used) => {
                return Step::Done(Ok(self.candidate.layout()));
            }
            RunEnd::Cleared => {
                self.has_been_too_easy = true;
                false
            }
        };
        let most_work = MOST_WORK + MOST_WORK_PER_CELL * self.spec.grid().area() as u64;
        if self.work() >= most_work || (self.is_for_a_draft && !can_go_on) {
            let error =
                if wanted.is_some() { GenerateError::GradeNotFound } else { GenerateError::NoGuessNotFound };
            return Step::Done(Err(error));
        }
        if !can_go_on {
            self.deal();
        }
        Step::Working((self.work() as f32 / most_work as f32).min(1.0))
    }

    /// Changes the board where the solver is stuck. Gives false if nothing there can be changed.
    fn repair(&mut self) -> bool {
        self.repaired = true;
        repair::change_mines_where_stuck(&mut self.candidate, self.spec.mines().into(), &mut self.rng)
    }

    /// Puts the number of mines right after repairs have added and removed some, and has the solver start
    /// again, since a repair may have undone an earlier deduction. Gives false for a small board that has
    /// needed this too often.
    fn recheck_after_repairs(&mut self) -> bool {
        self.rechecks += 1;
        if self.rechecks > MAX_RECHECKS_PER_LAYOUT && self.spec.grid().area() < LARGE_BOARD {
            return false;
        }
        repair::restore_mine_count(&mut self.candidate, self.spec.mines().into(), &mut self.rng);
        self.candidate.restart();
        self.repaired = false;
        true
    }
}
