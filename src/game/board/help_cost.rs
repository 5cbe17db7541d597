//! What help would cost the player. Each control that gives help shows this before it is pressed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Counts, OnBoard, Session};
use crate::locale::Phrase;

/// What help would cost now, on an activity that has something other than a ranking to lose.
#[derive(Component, Default, PartialEq)]
pub(crate) struct ActivityHelpCost(pub Option<Phrase>);

#[derive(SystemParam)]
pub(crate) struct HelpCost<'w, 's> {
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    activity_costs: Query<'w, 's, &'static ActivityHelpCost, With<OnBoard>>,
}

impl HelpCost<'_, '_> {
    /// The game's ranking if that is at stake, or else the activity's own cost.
    pub fn get(&self) -> Option<Phrase> {
        self.session.ranking_at_stake(&self.counts).or_else(|| self.activity_cost())
    }

    /// The [`ActivityHelpCost`] of the activity that has the board.
    pub fn activity_cost(&self) -> Option<Phrase> {
        self.activity_costs.single().ok()?.0.clone()
    }
}
