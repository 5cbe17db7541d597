//! Levels: boards that start with some tiles open, have no clock, and open only tiles that are proved safe.

mod card;
mod dock;
mod keeping;
mod map;
mod names;
mod opening;
mod order;
mod playing;
mod sending;
mod worlds;

use bevy::prelude::*;

pub(super) use card::{IN_PLACE_OF_SHARE, WHEN_CLEARED};
pub(super) use names::{describe_result, name};
pub(crate) use opening::PlayLevel;
pub(super) use opening::make_daily;
pub(crate) use order::next_level;
pub(crate) use playing::PlayingLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        playing::plugin,
        keeping::plugin,
        opening::plugin,
        sending::plugin,
        map::plugin,
        dock::plugin,
    ));
}
