//! Keeping things: settings and the game as they change, finished games, and files in and out.

mod autosave;
mod export;
mod import;
mod records;
mod worker;

use bevy::prelude::*;

pub(crate) use export::Export;
pub(crate) use import::Incoming;
pub(crate) use records::Records;
pub(crate) use worker::Keeper;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keeper>().add_plugins((
        records::plugin,
        autosave::plugin,
        import::plugin,
        export::plugin,
    ));
}
