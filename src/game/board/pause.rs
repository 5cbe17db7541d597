//! Pausing and continuing.

use bevy::prelude::*;

use super::{Counts, Dealing, Session, play};

/// Pauses or continues the game, unless it is over or the player is only watching. While a board is being
/// generated for the first click, the choice is kept until that board is found.
pub(super) fn set_paused(world: &mut World, paused: bool) {
    if let Some(mut dealing) = world.get_resource_mut::<Dealing>() {
        dealing.then_pause = paused;
        return;
    }
    let is_over = world.resource::<Counts>().outcome().is_some();
    if is_over || !world.resource::<Session>().activity().takes_moves {
        return;
    }
    world.resource_mut::<Session>().set_paused(paused);
    if paused {
        play::cancel_held_buttons(world);
    }
}
