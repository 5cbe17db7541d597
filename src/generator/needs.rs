//! Whether a player who follows the hints is shown a certain pattern.

use super::work;
use crate::rules::{Cell, Grade, Layout, Pattern, Position, Seen};
use crate::solver::hint::{Hint, hint};
use crate::solver::{Deductions, Solver};
use crate::step::is_cancelled;

/// On one board, hints are followed past this many places where easier logic is not enough.
const MOST_HINTS: usize = 200;
/// They are also given up before they would cost more than this, which matters only on a large board.
const MOST_WORK: u64 = 20_000_000;
/// Opening a cell costs this much.
const WORK_PER_CELL_OPENED: u64 = 3;
/// A hint proves the mines beside the open cells afresh, so it costs this much more for each of those.
const WORK_PER_OPEN_CELL_IN_A_HINT: u64 = 15;
/// One that counts the mines also puts all those proofs together, and costs this much instead.
const WORK_PER_OPEN_CELL_IN_A_COUNT: u64 = 60;

/// A game in which only what is proved safe is opened.
pub(super) struct HintedGame {
    numbers: Vec<u8>,
    position: Position,
    /// What follows from one or two numbers at a time. A hint knows no more than this before it begins.
    known: Deductions,
    open_count: u64,
    pub work: u64,
}

impl HintedGame {
    pub fn new(layout: &Layout, start: Cell) -> Self {
        let position = Position::hidden(layout.grid(), layout.mine_count());
        let known = Deductions::new(&position);
        let work = work::setting_up(layout.grid());
        let mut game = Self { numbers: layout.numbers(), position, known, open_count: 0, work };
        game.open(start);
        game
    }

    /// Follows the hints, and says whether one of them has `pattern`.
    ///
    /// Hints use the easiest logic that will do, and all the hints that are easier than the pattern lead to
    /// the same position in any order. So those are played without being looked at.
    pub fn comes_to(&mut self, pattern: Pattern) -> bool {
        if pattern == Pattern::OneNumber {
            return true;
        }
        // A pincer is nearly always uncovered by the count of mines, so the hints before that are passed over.
        if pattern == Pattern::Pincer {
            self.play_without_the_total();
        }
        let work_per_open_cell = match pattern {
            Pattern::MineCount | Pattern::Pincer => WORK_PER_OPEN_CELL_IN_A_COUNT,
            _ => WORK_PER_OPEN_CELL_IN_A_HINT,
        };
        for _ in 0..MOST_HINTS {
            match pattern {
                Pattern::MineCount => self.play_without_the_total(),
                _ if pattern.grade() == Grade::Hard => self.play_by_two_numbers(),
                _ => self.play_by_one_number(),
            }
            let is_cleared = self.known.undecided_count() == self.known.mines_left();
            if is_cleared || is_cancelled() {
                return false;
            }
            // With every mine found, the hint can only be to count them. On a large board it would be slow.
            if pattern == Pattern::MineCount && self.known.mines_left() == 0 {
                return true;
            }
            let cost =
                work::hint(self.position.grid(), pattern.grade()) + work_per_open_cell * self.open_count;
            if self.work + cost > MOST_WORK {
                return false;
            }
            self.work += cost;
            match self.hint() {
                Some(hint) if hint.pattern() == Some(pattern) => return true,
                Some(hint) => self.open(hint.cell),
                None => return false,
            }
        }
        false
    }

    /// Follows the hints, and gives the one at each place where one number is not enough.
    pub fn hints_at_stalls(&mut self) -> impl Iterator<Item = Hint> {
        std::iter::from_fn(|| {
            if is_cancelled() {
                return None;
            }
            self.play_by_one_number();
            let hint = self.hint()?;
            self.open(hint.cell);
            Some(hint)
        })
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The cells that are open, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.position.grid().cells().filter(|&cell| !self.position.get(cell).is_hidden())
    }

    fn hint(&self) -> Option<Hint> {
        let nothing_given = [];
        let no_focus = None;
        hint(&self.position, &nothing_given, no_focus)
    }

    fn open(&mut self, cell: Cell) {
        let number = self.numbers[self.position.grid().index(cell)];
        self.position.set(cell, Seen::Open(number));
        self.known.open(cell, number);
        self.open_count += 1;
        self.work += WORK_PER_CELL_OPENED;
    }

    /// Opens all that one number at a time proves safe.
    pub fn play_by_one_number(&mut self) {
        while self.known.apply_one_number_rule().is_ok()
            && let Some(cell) = self.known.take_safe()
        {
            self.open(cell);
        }
    }

    fn play_by_two_numbers(&mut self) {
        self.play_by_one_number();
        while self.known.apply_two_number_rule_fully().is_ok()
            && let Some(cell) = self.known.take_safe()
        {
            self.open(cell);
            self.play_by_one_number();
        }
    }

    /// Opens all that can be proved safe without the count of mines.
    fn play_without_the_total(&mut self) {
        loop {
            self.play_by_two_numbers();
            let mut solver = Solver::from(self.known.clone());
            let safe = solver.safe_without_total();
            self.work += solver.work() + solver.cost_of_a_scan();
            if safe.is_empty() {
                return;
            }
            for cell in safe {
                self.open(cell);
            }
        }
    }
}
