//! Makes layouts: `classic`, `opening` and `no-guess`. A `fair` board is dealt as `opening` is.

mod daily;
mod deal;
mod narrow;
mod no_guess;
mod repair;
mod sift;
mod trial;

use crate::rng::SeededRng;
pub(crate) use daily::{daily, utc_date};
pub(crate) use trial::grade;

use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Cell, Layout, Mode};
use crate::step::Step;

/// The layout for `spec` when `start` is opened first.
///
/// It fails if `start` is off the board, or if no no-guess board turns up within a fixed amount
/// of work. It never returns an ordinary board in place of a no-guess one.
pub fn generate(spec: BoardSpec, start: Cell, seed: u64) -> Result<Layout, Phrase> {
    let mut search = Search::new(spec, start, seed);
    Step::finish(|| search.step())
}

/// [`generate`], a short step at a time.
pub(crate) struct Search {
    spec: BoardSpec,
    start: Cell,
    seed: u64,
    no_guess: Option<Box<no_guess::NoGuess>>,
    sift: Option<Box<sift::Sift>>,
}

impl Search {
    pub fn new(spec: BoardSpec, start: Cell, seed: u64) -> Self {
        Self { spec, start, seed, no_guess: None, sift: None }
    }

    pub fn step(&mut self) -> Step<Result<Layout, Phrase>> {
        let Self { spec, start, seed, .. } = *self;
        if !spec.grid().contains(start) {
            return Step::Done(Err(phrase!("spec-start")));
        }
        if let Some(among) = spec.unsifted() {
            return self
                .sift
                .get_or_insert_with(|| Box::new(sift::Sift::new(spec, among, start, seed)))
                .step();
        }
        if spec.mode() == Mode::NoGuess {
            if narrow::is_narrow(spec.grid()) {
                return Step::Done(narrow::deal(spec, start, &mut SeededRng::new(seed)));
            }
            return self
                .no_guess
                .get_or_insert_with(|| Box::new(no_guess::NoGuess::new(spec, start, seed)))
                .step();
        }
        Step::Done(Ok(deal::deal(spec, start, &mut SeededRng::new(seed))))
    }
}

/// Why no no-guess board was found, with the mode that takes any board.
fn or_play_fair(cause: Phrase) -> Phrase {
    phrase!("no-guess-or-fair", cause = cause)
}

#[cfg(test)]
mod tests;
