//! Pausing and continuing.

use bevy::prelude::*;

use super::{Counts, Dealing, Session, play};

pub(super) fn set_paused(world: &mut World, paused: bool) {
    if let Some(mut dealing) = world.get_resource_mut::<Dealing>() {
        dealing.then_pause = paused;
    } else if world.resource::<Counts>().outcome().is_none()
        && world.resource::<Session>().activity().takes_moves
    {
        world.resource_mut::<Session>().set_paused(paused);
        if paused {
            play::let_go(world);
        }
    }
}
