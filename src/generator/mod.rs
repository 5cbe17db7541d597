//! Makes layouts: `classic`, `opening` and `no-guess`. A `fair` board is dealt as `opening` is.

mod bit_board;
mod build;
mod candidate;
mod climb;
mod daily;
mod deal;
mod draft;
mod ending;
mod error;
mod filtered;
mod hint_walk;
mod narrow;
mod needs;
mod no_guess;
mod plant;
mod repair;
mod steer;
mod work;

pub(crate) use candidate::grade;
pub(crate) use daily::{daily, utc_date};
pub use error::GenerateError;
pub(crate) use hint_walk::first_use_of;

use crate::locale::Phrase;
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Layout, Mode};
use crate::step::Step;
use filtered::FilteredSearch;
use no_guess::NoGuessSearch;

/// Lays the mines for `spec`, so that `start` can be opened first. The same arguments give the same layout.
///
/// # Errors
///
/// It fails if `start` is off the board, or if no board of the kind asked for turns up within a fixed
/// amount of work. It never returns an ordinary board in place of a no-guess one.
///
/// ```
/// use minesweeper::generator::{GenerateError, generate};
/// use minesweeper::rules::{Cell, Level, Mode};
///
/// let spec = Level::Beginner.spec(Mode::NoGuess);
/// let layout = generate(spec, Cell::new(4, 4), 7)?;
/// assert_eq!(layout.mine_count(), 10);
///
/// assert_eq!(generate(spec, Cell::new(40, 4), 7), Err(GenerateError::StartOffBoard));
/// # Ok::<(), GenerateError>(())
/// ```
pub fn generate(spec: BoardSpec, start: Cell, seed: u64) -> Result<Layout, GenerateError> {
    let mut search = Search::new(spec, start, seed);
    Step::finish(|| search.advance())
}

/// Does what [`generate`] does, a short step at a time.
pub(crate) struct Search {
    spec: BoardSpec,
    start: Cell,
    seed: u64,
    // Each is made in the step that first needs it, since making it is work too.
    no_guess: Option<Box<NoGuessSearch>>,
    filtered: Option<Box<FilteredSearch>>,
}

impl Search {
    pub fn new(spec: BoardSpec, start: Cell, seed: u64) -> Self {
        Self { spec, start, seed, no_guess: None, filtered: None }
    }

    /// Takes one step, and gives any failure as a sentence for the player.
    pub fn step(&mut self) -> Step<Result<Layout, Phrase>> {
        self.advance().map(|result| result.map_err(Phrase::from))
    }

    /// The [work] done so far, by a search for a board with no pattern or 3BV asked of it.
    fn work(&self) -> u64 {
        let grid = self.spec.grid();
        let building = self.filtered.as_ref().map_or(0, |search| search.work());
        match &self.no_guess {
            Some(search) => work::setting_up(grid) + search.work() + building,
            None if self.spec.mode() == Mode::NoGuess => work::setting_up(grid),
            None => work::deal(grid, self.spec.mines()),
        }
    }

    /// Whether it is still repairing the first layout that it dealt.
    fn is_on_first_deal(&self) -> bool {
        self.no_guess.as_ref().is_some_and(|search| search.is_on_first_deal())
    }

    /// Takes one step of whichever search suits the board: one for a wanted pattern or 3BV, or one for a
    /// no-guess board. Any other board, and a no-guess one that is only one or two cells across, is done in
    /// one step.
    fn advance(&mut self) -> Step<Result<Layout, GenerateError>> {
        let Self { spec, start, seed, .. } = *self;
        if !spec.grid().contains(start) {
            return Step::Done(Err(GenerateError::StartOffBoard));
        }
        // If a pattern or a 3BV is wanted, boards are made without that demand until one meets it.
        if let Some(plain_spec) = spec.without_filters() {
            let begin = || Box::new(FilteredSearch::new(spec, plain_spec, start, seed));
            return self.filtered.get_or_insert_with(begin).step();
        }
        if spec.mode() != Mode::NoGuess {
            return Step::Done(Ok(deal::random_layout(spec, start, &mut SeededRng::new(seed))));
        }
        if narrow::is_narrow(spec.grid()) {
            return Step::Done(narrow::no_guess_layout(spec, start, &mut SeededRng::new(seed)));
        }
        if self.no_guess.as_ref().is_some_and(|search| search.stays_too_easy()) {
            let begin = || Box::new(FilteredSearch::building(spec, start, seed));
            return self.filtered.get_or_insert_with(begin).step();
        }
        let begin = || Box::new(NoGuessSearch::new(spec, start, seed));
        self.no_guess.get_or_insert_with(begin).step()
    }
}

#[cfg(test)]
mod tests;
