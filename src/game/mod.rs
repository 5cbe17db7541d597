//! The game's window, and all the code that uses Bevy.
//!
//! It is built in layers. Each module imports only those declared before it here, and a test checks that.
//! `docs/architecture.md` follows one click through them.

mod runtime;

mod board;

mod assets;

mod ui;

mod view;

mod input;

mod features;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use assets::{resolve_look, shared_themes::open as open_theme};
pub use board::{
    BoardChanged, BoardPlugin, Flagged, GameState, Hole, Mine, Neighbours, Questioned, Request, Revealed,
    Session, Silent, Tile,
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use features::run;
pub(crate) use runtime::{Launch, PlayerData};

/// The whole game, ready to run.
pub(crate) fn app(launch: Launch, data: PlayerData) -> App {
    let mut app = App::new();
    app.init_resource::<runtime::Mailbox>().insert_resource(launch).insert_resource(data);
    // The asset source must be in place before Bevy's own plugins, which `runtime` adds.
    app.add_plugins(assets::source_plugin).add_plugins((
        runtime::plugin,
        BoardPlugin,
        assets::plugin,
        ui::plugin,
        view::plugin,
        input::plugin,
        features::plugin,
    ));
    // Every system here takes microseconds, less than it costs to hand one to another thread.
    // The renderer is an app of its own, with its own schedules.
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    app
}

/// Starts the game on the page's canvas, with the options in its address.
#[cfg(target_arch = "wasm32")]
pub fn run_in_page() {
    let (launch, store) = runtime::platform::launch_from_page();
    app(launch, PlayerData(Some(store.into()))).run();
}

#[cfg(test)]
mod tests;
