//! Finds a board that needs a certain pattern, or has a certain 3BV, by dealing until one does.

use super::Search;
use crate::locale::{Phrase, phrase};
use crate::rng::SeededRng;
use crate::rules::{BbbvRange, BoardSpec, Cell, Figures, Game, Layout, Pattern, Position};
use crate::solver::Deductions;
use crate::solver::hint::hint;
use crate::step::{Step, is_cancelled};

/// The search gives up after so many steps of dealing, or once its boards have had so many cells in all.
const MOST_STEPS: u32 = 1_500_000;
const MOST_CELLS: usize = 12_000_000;
/// On one board, hints are followed past so many places where one number is not enough.
const MOST_HINTS: usize = 200;

pub(super) struct Sift {
    wanted: BoardSpec,
    among: BoardSpec,
    start: Cell,
    rng: SeededRng,
    search: Option<Search>,
    steps: u32,
    cells: usize,
}

impl Sift {
    pub fn new(wanted: BoardSpec, among: BoardSpec, start: Cell, seed: u64) -> Self {
        Self { wanted, among, start, rng: SeededRng::new(seed), search: None, steps: 0, cells: 0 }
    }

    fn accepts(&self, layout: &Layout) -> bool {
        let is_in =
            |BbbvRange { least, most }| (least..=most).contains(&Figures::of(&Game::new(layout)).bbbv);
        self.wanted.bbbv().is_none_or(is_in)
            && self.wanted.needs().is_none_or(|pattern| comes_to(pattern, layout, self.start))
    }

    fn failure(&self) -> Phrase {
        match self.wanted.bbbv() {
            Some(range) => phrase!("bbbv-not-found", range = range.to_string()),
            None => phrase!("needs-not-found", pattern = self.wanted.needs().map_or("", Pattern::id)),
        }
    }

    pub fn step(&mut self) -> Step<Result<Layout, Phrase>> {
        let deal = || Search::new(self.among, self.start, self.rng.below(u32::MAX as usize) as u64);
        match self.search.get_or_insert_with(deal).step() {
            Step::Done(Ok(layout)) if !self.accepts(&layout) => {
                self.cells += layout.grid().area();
                self.search = None;
            }
            Step::Working(_) => {}
            done => return done,
        }
        self.steps += 1;
        match (self.steps as f32 / MOST_STEPS as f32).max(self.cells as f32 / MOST_CELLS as f32) {
            share @ ..1.0 => Step::Working(share),
            _ => Step::Done(Err(self.failure())),
        }
    }
}

/// Whether hints, followed from `start`, come to `pattern`. One-number hints come first, and end in the same
/// position in any order, so those are all played at once.
fn comes_to(pattern: Pattern, layout: &Layout, start: Cell) -> bool {
    let (grid, numbers) = (layout.grid(), layout.numbers());
    let mut position = Position::hidden(grid, layout.mine_count());
    let (mut known, mut next) = (Deductions::new(&position), Some(start));
    for _ in (0..MOST_HINTS).take_while(|_| !is_cancelled()) {
        while let Some(cell) = next {
            let number = numbers[grid.index(cell)];
            position.set(cell, crate::rules::Seen::Open(number));
            known.open(cell, number);
            next = known.apply_singles().ok().and_then(|()| known.take_safe());
        }
        match hint(&position, &[], None) {
            Some(hint) if hint.pattern() == Some(pattern) => return true,
            Some(hint) => next = Some(hint.cell),
            None => break,
        }
    }
    pattern == Pattern::OneNumber
}
