//! Follows the hints through a board from its first click, to see which patterns they use and where.

use super::needs::HintedGame;
use crate::rules::{Layout, Pattern};
use crate::solver::hint::{Hint, HintStep, patterns_on_offer};

/// The first step that uses `pattern`, for a player who opens the layout's start and follows the hints.
pub(crate) fn first_use_of(pattern: Pattern, layout: &Layout) -> Option<HintStep> {
    let mut game = HintedGame::new(layout, layout.start()?);
    let found = game.hints_at_stalls().find(|hint| hint.pattern() == Some(pattern))?;
    found.hardest_step().cloned()
}

/// Whether the hints clear `layout` with no pattern harder than `hardest`.
///
/// Which hint a player gets depends on where they are working, and on their flags. So at the first place where
/// one number is not enough, every hint that they could get is checked.
pub(super) fn keeps_to(hardest: Pattern, layout: &Layout) -> bool {
    let is_allowed =
        |hint: &Hint| hint.steps.iter().all(|step| step.pattern.is_some_and(|pattern| pattern <= hardest));
    let Some(start) = layout.start() else { return true };
    let mut game = HintedGame::new(layout, start);
    game.play_by_one_number();
    let at_first_stall = game.position().clone();
    let mut hints = game.hints_at_stalls();
    let Some(first) = hints.next() else { return true };
    is_allowed(&first)
        && patterns_on_offer(&at_first_stall).iter().all(|&pattern| pattern <= hardest)
        && hints.all(|hint| is_allowed(&hint))
}
