//! Finds a board that needs a certain pattern, or has a certain 3BV.
//!
//! It first deals boards until one happens to fit, which favours none. If that takes too long, it
//! [builds](super::build) one.

use super::build::Builder;
use super::needs::HintedGame;
use super::steer::bbbv_of;
use super::{GenerateError, Search, hint_walk, narrow, work};
use crate::rng::SeededRng;
use crate::rules::{BbbvRange, BoardSpec, Cell, Layout, Mode};
use crate::step::Step;

// These limits were set by judgement, to bound how long a player waits for a board that may not exist.

/// The search gives up after this much [work].
const MOST_WORK: u64 = 90_000_000;
/// No-guess boards are dealt until this much of it is done.
const MOST_WORK_IN_DEALING: u64 = 25_000_000;
/// Other boards are dealt until there have been this many, or they add up to this many cells. These two must
/// never be lowered, since a seed gives the same `classic` or `opening` board in every release.
const MOST_DEALS: u32 = 1_500_000;
const MOST_CELLS_DEALT: usize = 12_000_000;
/// On a board with more cells than this, a pattern is always planted. One that came by chance would be slow
/// to find.
const MOST_CELLS_FOR_A_PATTERN_BY_CHANCE: usize = 2500;

pub(super) struct FilteredSearch {
    wanted: BoardSpec,
    /// What is dealt: `wanted` without its pattern and its range of 3BV.
    candidates: BoardSpec,
    start: Cell,
    seed: u64,
    /// Gives each candidate its seed.
    rng: SeededRng,
    /// The search for the current candidate.
    search: Option<Search>,
    deals: u32,
    /// The last candidate that was turned down.
    rejected: Option<Layout>,
    /// It takes over once dealing has been given up.
    builder: Option<Builder>,
    /// The work of all but `search` and `builder`.
    work: u64,
    most_work: u64,
}

impl FilteredSearch {
    /// Starts a search for a board that meets `wanted`. `candidates` is the same spec without its demands for
    /// a pattern or a 3BV, and `start` is the first click.
    pub fn new(wanted: BoardSpec, candidates: BoardSpec, start: Cell, seed: u64) -> Self {
        Self {
            wanted,
            candidates,
            start,
            seed,
            rng: SeededRng::new(seed),
            search: None,
            deals: 0,
            rejected: None,
            builder: None,
            work: 0,
            most_work: MOST_WORK,
        }
    }

    /// Starts a search that deals no boards, and builds one at once.
    pub fn building(wanted: BoardSpec, start: Cell, seed: u64) -> Self {
        let mut search = Self::new(wanted, wanted, start, seed);
        search.begin_building();
        search
    }

    /// Takes one step of dealing or of building. The search fails when it has used up its allowance of work.
    pub fn step(&mut self) -> Step<Result<Layout, GenerateError>> {
        if self.builder.is_none() && !self.should_go_on_dealing() {
            self.begin_building();
        }
        let candidate = match &mut self.builder {
            Some(builder) => builder.step(),
            None => match self.deal() {
                Ok(candidate) => candidate,
                Err(error) => return Step::Done(Err(error)),
            },
        };
        if let Some(layout) = candidate {
            if self.accepts(&layout) {
                return Step::Done(Ok(layout));
            }
            self.rejected = Some(layout);
        }
        // A board that is slow to make with nothing asked of it gets that time, and as much again.
        if self.is_on_first_repair() {
            self.most_work = self.most_work.max(2 * self.work());
        }
        let progress = self.work() as f32 / self.most_work as f32;
        if progress < 1.0 || self.must_go_on_dealing() {
            Step::Working(progress.min(1.0))
        } else {
            Step::Done(Err(self.failure()))
        }
    }

    pub fn work(&self) -> u64 {
        self.work
            + self.search.as_ref().map_or(0, Search::work)
            + self.builder.as_ref().map_or(0, Builder::work)
    }

    /// Whether the first board of all is still being made to need no guess.
    fn is_on_first_repair(&self) -> bool {
        match (&self.search, &self.builder) {
            (Some(search), _) => self.deals == 0 && search.is_on_first_deal(),
            (None, Some(builder)) => self.deals == 0 && builder.is_on_first_repair(),
            (None, None) => false,
        }
    }

    /// Whether boards that earlier releases dealt for this seed are still to come.
    fn must_go_on_dealing(&self) -> bool {
        let cells_dealt = self.deals as usize * self.wanted.grid().area();
        self.wanted.mode() != Mode::NoGuess && self.deals < MOST_DEALS && cells_dealt < MOST_CELLS_DEALT
    }

    fn should_go_on_dealing(&self) -> bool {
        let grid = self.wanted.grid();
        if self.wanted.mode() != Mode::NoGuess {
            return self.must_go_on_dealing();
        }
        // A narrow board has few layouts that need no guess, and repairs do not find them.
        if narrow::is_narrow(grid) {
            return true;
        }
        if self.wanted.required_pattern().is_some() && grid.area() > MOST_CELLS_FOR_A_PATTERN_BY_CHANCE {
            return false;
        }
        self.work() < MOST_WORK_IN_DEALING || self.is_on_first_repair()
    }

    /// Takes one step of dealing the next candidate, and gives it once it is ready.
    fn deal(&mut self) -> Result<Option<Layout>, GenerateError> {
        let next_search =
            || Search::new(self.candidates, self.start, self.rng.below(u32::MAX as usize) as u64);
        let Step::Done(result) = self.search.get_or_insert_with(next_search).advance() else {
            return Ok(None);
        };
        self.end_search();
        self.deals += 1;
        result.map(Some)
    }

    fn end_search(&mut self) {
        self.work += self.search.take().map_or(0, |search| search.work());
    }

    fn begin_building(&mut self) {
        self.end_search();
        // A rejected board saves making another, unless it is a pattern that it lacks.
        let dealt = self.rejected.take().filter(|_| self.wanted.required_pattern().is_none());
        let rng = SeededRng::branch(self.seed, 1);
        self.builder = Some(Builder::new(self.wanted, self.start, rng, dealt));
    }

    /// Whether `layout` meets both optional demands of the `wanted` spec:
    ///
    /// - Its 3BV (the fewest left clicks that clear it) is in the wanted range.
    /// - A player who follows the hints is shown the wanted pattern, such as 1-2-1, and none that is too hard.
    fn accepts(&mut self, layout: &Layout) -> bool {
        if let Some(BbbvRange { least, most }) = self.wanted.bbbv() {
            self.work += work::bbbv(layout.grid());
            if !(least..=most).contains(&bbbv_of(layout)) {
                return false;
            }
        }
        let Some(pattern) = self.wanted.required_pattern() else { return true };
        let mut game = HintedGame::new(layout, self.start);
        let is_shown = game.comes_to(pattern);
        self.work += game.work;
        is_shown && self.wanted.hardest_pattern().is_none_or(|hardest| hint_walk::keeps_to(hardest, layout))
    }

    /// The error for a search that gave up. It names the range of 3BV if one was asked for, or else the
    /// pattern, or else the grade.
    fn failure(&self) -> GenerateError {
        match (self.wanted.bbbv(), self.wanted.required_pattern()) {
            (Some(BbbvRange { least, most }), _) => GenerateError::BbbvNotFound { least, most },
            (None, Some(pattern)) => GenerateError::PatternNotFound(pattern),
            (None, None) => GenerateError::GradeNotFound,
        }
    }
}
