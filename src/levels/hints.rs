//! Asks for the game's own hints along a level, to see whether each can be followed.

use super::LogicLevel;
use super::walk::{Player, Walk, walk};
use crate::rules::Grade;
use crate::solver::hint::{Reasoning, hint};
use crate::solver::{Hint, HintStep};

/// Whether a player of `level` can be left with no proof to follow. Either some hint only names its numbers,
/// with no reasoning, or the level needs a guess.
pub fn has_unexplained_step(level: &LogicLevel) -> bool {
    !walk(level).is_ok_and(|walk| is_explained(level, &walk, usize::MAX))
}

/// Whether the hints give reasons all through `level`, in steps that read at most `most_numbers` numbers.
/// A step that counts the mines may read more.
pub(super) fn is_explained(level: &LogicLevel, walk: &Walk, most_numbers: usize) -> bool {
    let can_be_followed = |step: &HintStep| {
        let is_named_wall = matches!(step.reasoning, Reasoning::WallPattern(_));
        step.reasoning != Reasoning::ByExhaustion
            && (step.uses_mine_total || is_named_wall || step.clues.len() <= most_numbers)
    };
    hardest_hints(level, walk)
        .is_some_and(|hints| hints.iter().flat_map(|hint| &hint.steps).all(can_be_followed))
}

/// The hints at each stall, and wherever a player who follows hints needs more than two numbers. No other
/// hint can be hard, since a hint uses one or two numbers if it can. `None` if some hint is not found.
fn hardest_hints(level: &LogicLevel, walk: &Walk) -> Option<Vec<Hint>> {
    if walk.hard_steps.is_empty() {
        return Some(Vec::new());
    }
    let start = level.start();
    let mut hints = Vec::new();
    for &stall in &walk.each_stall {
        hints.push(hint(&walk.position_at(&start, stall), &[], None)?);
    }
    // A hint favours the tiles near the player's last move, so the level is played both with and without that.
    for uses_last_move in [false, true] {
        let mut player = Player::new(&start);
        while !player.clear_with(Grade::Medium) {
            let focus = if uses_last_move { player.opened.last().copied() } else { None };
            let hint = hint(&player.position(), &[], focus)?;
            player.open_all(&[hint.cell]);
            hints.push(hint);
        }
    }
    Some(hints)
}
