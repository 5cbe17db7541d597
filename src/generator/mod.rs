//! Makes layouts.

mod deal;

use deal::{Deck, Dice};

use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Cell, Layout};

/// The layout for `spec` when `start` is opened first.
pub fn generate(spec: BoardSpec, start: Cell, seed: u64) -> Result<Layout, Phrase> {
    let mut search = Search::new(spec, start, seed);
    loop {
        if let Step::Done(result) = search.step() {
            return result;
        }
    }
}

/// What one step of long work came to.
pub(crate) enum Step<T> {
    /// There is more to do. This share of the most that it may take is done.
    Working(f32),
    Done(T),
}

/// [`generate`], a step at a time.
pub(crate) struct Search(BoardSpec, Cell, u64);

impl Search {
    pub fn new(spec: BoardSpec, start: Cell, seed: u64) -> Self {
        Self(spec, start, seed)
    }

    pub fn step(&mut self) -> Step<Result<Layout, Phrase>> {
        let Self(spec, start, seed) = *self;
        if !spec.grid().contains(start) {
            return Step::Done(Err(phrase!("spec-start")));
        }
        let mut deck = Deck::new(spec, start);
        deck.shuffle(&mut Dice::new(seed));
        Step::Done(Ok(deck.layout()))
    }
}
