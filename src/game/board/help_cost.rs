//! What help would cost the player. Each control that gives help shows this before it is pressed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Counts, OnBoard, Session};
use crate::locale::Phrase;

/// What help would cost now, on an activity that has something other than a ranking to lose.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Stake(pub Option<Phrase>);

#[derive(SystemParam)]
pub(crate) struct HelpCost<'w, 's> {
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    stakes: Query<'w, 's, &'static Stake, With<OnBoard>>,
}

impl HelpCost<'_, '_> {
    /// The game's ranking if that is at stake, or else the activity's own stake.
    pub fn get(&self) -> Option<Phrase> {
        self.session.ranking_at_stake(&self.counts).or_else(|| self.stake())
    }

    /// The [`Stake`] of the activity that has the board.
    pub fn stake(&self) -> Option<Phrase> {
        self.stakes.single().ok()?.0.clone()
    }
}
