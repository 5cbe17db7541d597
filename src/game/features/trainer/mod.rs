//! Train: puzzles, drills and the rush, the pattern book, and the player's weak spots.

mod book;
mod dock;
mod home;
mod marks;
mod picture;
mod record;
mod solving;
mod studying;

use bevy::prelude::*;

use super::coach::PostMortem;
use super::lessons::{self, Learning};
use super::result;
use crate::game::board::{Current, Results};
use crate::game::runtime::Phase;
use crate::game::ui::{Icon, Slots, WindowLayout, tool};
use crate::locale::phrase;
use crate::solver::Pattern;
use crate::training::Exercise;
#[cfg(test)]
pub(crate) use solving::Solving;
use solving::{SolveOwnLoss, Train};

/// A lost game on a larger board makes no puzzle, since the safe tile may be far out of sight.
const MOST_CELLS: usize = 2_500;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        record::plugin,
        studying::plugin,
        solving::plugin,
        marks::plugin,
        dock::plugin,
        home::plugin,
        book::plugin,
    ))
    .add_systems(Update, (offer_own_loss.run_if(in_state(Results)), offer_drill).in_set(Phase::Offer));
}

fn offer_own_loss(post_mortem: Res<PostMortem>, layout: Res<WindowLayout>, mut slots: Slots) {
    if post_mortem.mistake().is_some_and(|mistake| mistake.position.grid().area() <= MOST_CELLS) {
        let button = tool(Icon::Puzzle, phrase!("as-puzzle"), SolveOwnLoss, layout.is_wide());
        slots.offer(result::BUTTONS, button.does(SolveOwnLoss, phrase!("as-puzzle-name")));
    }
}

fn offer_drill(learning: Current<&Learning>, mut slots: Slots) {
    if let Some(pattern) = learning.learnt().filter(|pattern| Pattern::WITH_PUZZLES.contains(pattern)) {
        let button = tool(Icon::Target, phrase!("drill"), Train(Exercise::Drill(pattern)), true);
        slots.offer(lessons::WHEN_DONE, button);
    }
}
