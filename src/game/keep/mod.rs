//! Keeping things: settings and the game as they change, finished games, and files in and out.

mod autosave;
mod exchange;
mod records;
mod worker;

use bevy::prelude::*;

pub(crate) use exchange::{Export, Incoming};
pub(crate) use records::Records;
pub(crate) use worker::Keeper;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keeper>().add_plugins((records::plugin, autosave::plugin, exchange::plugin));
}
