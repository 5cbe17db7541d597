//! Finds a board that needs a certain pattern, or has a certain 3BV, by dealing until one does.

use super::{GenerateError, Search, hint_walk};
use crate::rng::SeededRng;
use crate::rules::{BbbvRange, BoardSpec, Cell, Figures, Game, Layout, Pattern, Position, Seen};
use crate::solver::Deductions;
use crate::solver::hint::hint;
use crate::step::{Step, is_cancelled};

// These limits were set by judgement, to bound how long a player waits for a board that may not exist.

/// The search gives up after this many steps of dealing.
const MOST_STEPS: u32 = 1_500_000;
/// It also gives up once the boards that it has rejected add up to this many cells.
const MOST_CELLS: usize = 12_000_000;
/// On one board, hints are followed past this many places where one number is not enough.
const MOST_HINTS: usize = 200;

pub(super) struct FilteredSearch {
    wanted: BoardSpec,
    /// What is dealt: `wanted` without its pattern and its range of 3BV.
    candidates: BoardSpec,
    start: Cell,
    /// Gives each candidate its seed.
    rng: SeededRng,
    /// The search for the current candidate.
    search: Option<Search>,
    steps: u32,
    cells_rejected: usize,
}

impl FilteredSearch {
    /// Starts a search for a board that meets `wanted`. It generates boards from `candidates`, which is the
    /// same spec without its demands for a pattern or a 3BV, until one meets them. `start` is the first
    /// click.
    pub fn new(wanted: BoardSpec, candidates: BoardSpec, start: Cell, seed: u64) -> Self {
        Self {
            wanted,
            candidates,
            start,
            rng: SeededRng::new(seed),
            search: None,
            steps: 0,
            cells_rejected: 0,
        }
    }

    /// Takes one step of generating the next candidate board. Once that is ready, it is the result if it has
    /// the 3BV and the pattern that were asked for, and is otherwise thrown away. The search fails when it
    /// has used up its allowance of work.
    pub fn step(&mut self) -> Step<Result<Layout, GenerateError>> {
        let next_search =
            || Search::new(self.candidates, self.start, self.rng.below(u32::MAX as usize) as u64);
        match self.search.get_or_insert_with(next_search).advance() {
            Step::Working(_) => {}
            Step::Done(Ok(layout)) if !self.accepts(&layout) => {
                self.cells_rejected += layout.grid().area();
                self.search = None;
            }
            Step::Done(result) => return Step::Done(result),
        }
        self.steps += 1;
        let share_of_steps = self.steps as f32 / MOST_STEPS as f32;
        let share_of_cells = self.cells_rejected as f32 / MOST_CELLS as f32;
        let progress = share_of_steps.max(share_of_cells);
        if progress < 1.0 { Step::Working(progress) } else { Step::Done(Err(self.failure())) }
    }

    /// Whether `layout` meets both optional demands of the `wanted` spec:
    ///
    /// - Its 3BV (the fewest left clicks that clear it) is in the wanted range.
    /// - A player who follows the hints is shown the wanted pattern, such as 1-2-1, and none that is too hard.
    fn accepts(&self, layout: &Layout) -> bool {
        if let Some(BbbvRange { least, most }) = self.wanted.bbbv() {
            let bbbv = Figures::of(&Game::new(layout)).bbbv;
            if !(least..=most).contains(&bbbv) {
                return false;
            }
        }
        self.wanted.required_pattern().is_none_or(|pattern| hints_show_pattern(pattern, layout, self.start))
            && self.wanted.hardest_pattern().is_none_or(|hardest| hint_walk::keeps_to(hardest, layout))
    }

    /// The error for a search that gave up. It names the range of 3BV if one was asked for, and else the
    /// pattern.
    fn failure(&self) -> GenerateError {
        match (self.wanted.bbbv(), self.wanted.required_pattern()) {
            (Some(BbbvRange { least, most }), _) => GenerateError::BbbvNotFound { least, most },
            (None, Some(pattern)) => GenerateError::PatternNotFound(pattern),
            (None, None) => unreachable!("this search is made only for a range or a pattern"),
        }
    }
}

/// Whether a player who opens `start`, and then follows the hints, is at some point shown `pattern`.
fn hints_show_pattern(pattern: Pattern, layout: &Layout, start: Cell) -> bool {
    let grid = layout.grid();
    let numbers = layout.numbers();
    let mut position = Position::hidden(grid, layout.mine_count());
    let mut known = Deductions::new(&position);
    let mut next = Some(start);
    for _ in 0..MOST_HINTS {
        if is_cancelled() {
            break;
        }
        // Hints that read a single number come first, and end in the same position in any order, so they are
        // all played at once.
        while let Some(cell) = next {
            let number = numbers[grid.index(cell)];
            position.set(cell, Seen::Open(number));
            known.open(cell, number);
            next = if known.apply_one_number_rule().is_ok() { known.take_safe() } else { None };
        }
        let nothing_given = [];
        let no_focus = None;
        match hint(&position, &nothing_given, no_focus) {
            Some(hint) if hint.pattern() == Some(pattern) => return true,
            Some(hint) => next = Some(hint.cell),
            None => break,
        }
    }
    // Single-number hints were played above without being looked at, so that pattern counts as shown.
    pattern == Pattern::OneNumber
}
