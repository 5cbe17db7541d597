//! Finds a no-guess board that needs a certain pattern, by dealing boards of its grade until one does.

use super::Search;
use crate::locale::{Phrase, phrase};
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Layout, Pattern, Position};
use crate::solver::hint::hint;
use crate::solver::knowledge::Knowledge;
use crate::step::{Step, is_cancelled};

/// The search gives up after so many steps of dealing, or once its boards have had so many cells in all.
const MOST_STEPS: u32 = 1_500_000;
const MOST_CELLS: usize = 12_000_000;
/// On one board, hints are followed past so many places where one number is not enough.
const MOST_HINTS: usize = 200;

pub(super) struct Needs {
    pattern: Pattern,
    graded: BoardSpec,
    start: Cell,
    rng: SeededRng,
    search: Option<Search>,
    steps: u32,
    cells: usize,
}

impl Needs {
    pub fn new(spec: BoardSpec, pattern: Pattern, start: Cell, seed: u64) -> Result<Self, Phrase> {
        let graded = spec.needing(None)?.with_logic(Some(pattern.grade()))?;
        Ok(Self { pattern, graded, start, rng: SeededRng::new(seed), search: None, steps: 0, cells: 0 })
    }

    pub fn step(&mut self) -> Step<Result<Layout, Phrase>> {
        let deal = || Search::new(self.graded, self.start, self.rng.below(u32::MAX as usize) as u64);
        match self.search.get_or_insert_with(deal).step() {
            Step::Done(Ok(layout)) if !comes_to(self.pattern, &layout, self.start) => {
                self.cells += layout.grid().area();
                self.search = None;
            }
            Step::Working(_) => {}
            done => return done,
        }
        self.steps += 1;
        match (self.steps as f32 / MOST_STEPS as f32).max(self.cells as f32 / MOST_CELLS as f32) {
            share @ ..1.0 => Step::Working(share),
            _ => Step::Done(Err(phrase!("needs-not-found", pattern = self.pattern.id()))),
        }
    }
}

/// Whether hints, followed from `start`, come to `pattern`. One-number hints come first, and end in the same
/// position in any order, so those are all played at once.
fn comes_to(pattern: Pattern, layout: &Layout, start: Cell) -> bool {
    let (grid, numbers) = (layout.grid(), layout.numbers());
    let mut position = Position::hidden(grid, layout.mine_count());
    let (mut known, mut next) = (Knowledge::new(&position), Some(start));
    for _ in (0..MOST_HINTS).take_while(|_| !is_cancelled()) {
        while let Some(cell) = next {
            let number = numbers[grid.index(cell)];
            position.set(cell, crate::rules::Seen::Open(number));
            known.open(known.lattice.site(cell), number);
            next = known
                .apply_singles()
                .ok()
                .and_then(|()| known.take_safe())
                .map(|site| known.lattice.cell(site));
        }
        match hint(&position, &[], None) {
            Some(hint) if hint.pattern() == Some(pattern) => return true,
            Some(hint) => next = Some(hint.cell),
            None => break,
        }
    }
    pattern == Pattern::OneNumber
}
