//! Train: puzzles, drills and the rush, the pattern book, and the player's weak spots.

mod book;
mod card;
mod dealing;
mod dock;
mod home;
mod invitation;
mod marks;
mod path;
mod pattern_board;
mod picture;
mod record;
mod scoring;
mod series;
mod solving;
mod studying;

use bevy::prelude::*;

use super::coach::{self, Hindsight, Hinting};
use super::lessons::{self, LessonState};
use crate::game::board::Current;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;
use crate::training::Exercise;
#[cfg(test)]
pub(crate) use dealing::PuzzleJob;
use dealing::{SolveOwnLoss, Train};
#[cfg(test)]
pub(crate) use solving::{NextPuzzle, Solving};

/// A lost game on a larger board makes no puzzle, since the safe tile may be far out of sight. This is
/// 50 by 50, chosen by eye.
const MOST_CELLS: usize = 2_500;

/// Sets up training: puzzles and their scoring, the book of patterns, the training path, and the search of
/// past games for patterns that the player missed.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        record::plugin,
        studying::plugin,
        dealing::plugin,
        scoring::plugin,
        solving::plugin,
        marks::plugin,
        dock::plugin,
        home::plugin,
        path::plugin,
        invitation::plugin,
        pattern_board::plugin,
        book::plugin,
    ))
    .add_systems(Update, (offer_own_loss, offer_drill).in_set(Phase::Offer));
}

/// On the last page of the explanation of an avoidable loss, offers two buttons: to try the position again as
/// a puzzle, unless the board is huge, and to practise its pattern in a drill, if the board is of squares
/// that do not wrap.
fn offer_own_loss(hindsight: Current<&Hindsight>, hinting: Res<Hinting>, mut slots: Slots) {
    if hindsight.mistake.is_none() {
        return;
    }
    if hindsight.position.grid().area() <= MOST_CELLS {
        let solve = button(phrase!("try-position"), SolveOwnLoss).primary();
        slots.offer_ranked(coach::LAST_PAGE, Rank(20), solve);
    }
    // This is the pattern on show, since the player may have gone on to ask about another tile.
    if let Some(answer) = hinting.answer()
        && let Some(pattern) = answer.pattern
        && hindsight.position.grid().is_plain()
    {
        let drill = button(phrase!("drill-it"), Train(Exercise::Drill(pattern)));
        slots.offer_ranked(coach::LAST_PAGE, Rank(20), drill);
    }
}

/// After a lesson that a pattern's link led to, offers a button for a drill: a few puzzles on that pattern. On
/// the path, the puzzles come next anyway.
fn offer_drill(learning: Current<&LessonState>, mut slots: Slots) {
    if learning.begun_by.is_detour
        && learning.is_done()
        && let Some(pattern) = learning.pattern()
    {
        let button = labelled_tool(Icon::Target, phrase!("drill"), Train(Exercise::Drill(pattern)));
        slots.offer(lessons::WHEN_DONE, button);
    }
}
