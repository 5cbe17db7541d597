//! Follows the hints through a board from its first click, to see which patterns they use and where.

use crate::rules::{Cell, Layout, Pattern, Position, Seen};
use crate::solver::Deductions;
use crate::solver::hint::{Hint, HintStep, hint, patterns_on_offer};
use crate::step::is_cancelled;

/// Gives the hint at each place where one number is not enough.
struct HintWalk {
    numbers: Vec<u8>,
    /// What the player sees when they are given the latest hint.
    position: Position,
    known: Deductions,
    to_open: Option<Cell>,
}

impl HintWalk {
    fn new(layout: &Layout) -> Self {
        let position = Position::hidden(layout.grid(), layout.mine_count());
        let known = Deductions::new(&position);
        Self { numbers: layout.numbers(), position, known, to_open: layout.start() }
    }
}

impl Iterator for HintWalk {
    type Item = Hint;

    fn next(&mut self) -> Option<Hint> {
        if self.to_open.is_none() || is_cancelled() {
            return None;
        }
        // Hints that read a single number come first, and end in the same position in any order, so they are
        // all played at once.
        while let Some(cell) = self.to_open {
            let number = self.numbers[self.position.grid().index(cell)];
            self.position.set(cell, Seen::Open(number));
            self.known.open(cell, number);
            self.to_open =
                if self.known.apply_one_number_rule().is_ok() { self.known.take_safe() } else { None };
        }
        let nothing_given = [];
        let no_focus = None;
        let found = hint(&self.position, &nothing_given, no_focus)?;
        self.to_open = Some(found.cell);
        Some(found)
    }
}

/// The first step that uses `pattern`, for a player who opens the layout's start and follows the hints.
pub(crate) fn first_use_of(pattern: Pattern, layout: &Layout) -> Option<HintStep> {
    let found = HintWalk::new(layout).find(|hint| hint.pattern() == Some(pattern))?;
    found.hardest_step().cloned()
}

/// Whether the hints clear `layout` with no pattern harder than `hardest`.
///
/// Which hint a player gets depends on where they are working, and on their flags. So at the first place where
/// one number is not enough, every hint that they could get is checked.
pub(super) fn keeps_to(hardest: Pattern, layout: &Layout) -> bool {
    let is_allowed =
        |hint: &Hint| hint.steps.iter().all(|step| step.pattern.is_some_and(|pattern| pattern <= hardest));
    let mut walk = HintWalk::new(layout);
    let Some(first) = walk.next() else { return true };
    is_allowed(&first)
        && patterns_on_offer(&walk.position).iter().all(|&pattern| pattern <= hardest)
        && walk.all(|hint| is_allowed(&hint))
}
