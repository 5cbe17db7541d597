//! Train: puzzles, drills and the rush, the pattern book, and the player's weak spots.

mod book;
mod dock;
mod home;
mod marks;
mod path;
mod picture;
mod record;
mod solving;
mod studying;

use bevy::prelude::*;

use super::coach::{self, Hindsight, Hinting};
use super::lessons::{self, Learning};
use crate::game::board::Current;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;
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
        path::plugin,
        book::plugin,
    ))
    .add_systems(Update, (offer_own_loss, offer_drill).in_set(Phase::Offer));
}

fn offer_own_loss(hindsight: Current<&Hindsight>, hinting: Res<Hinting>, mut slots: Slots) {
    if hindsight.mistake.is_none() {
        return;
    }
    if hindsight.position.grid().area() <= MOST_CELLS {
        slots.offer_ranked(
            coach::LAST_PAGE,
            Rank(20),
            button(phrase!("try-position"), SolveOwnLoss).primary(),
        );
    }
    // The player may have gone on to ask about another tile than the one that lost.
    if let Hinting::Reading(answer, _) = &*hinting
        && let Some(pattern) = answer.pattern
    {
        slots.offer_ranked(
            coach::LAST_PAGE,
            Rank(20),
            button(phrase!("drill-it"), Train(Exercise::Drill(pattern))),
        );
    }
}

fn offer_drill(learning: Current<&Learning>, mut slots: Slots) {
    if let Some(pattern) = learning.learnt() {
        let button = tool(Icon::Target, phrase!("drill"), Train(Exercise::Drill(pattern)), true);
        slots.offer(lessons::WHEN_DONE, button);
    }
}
