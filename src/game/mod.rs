//! Everything Bevy. `docs/architecture.md` follows one click through it.

mod action;
mod assets;
mod board;
mod coach;
mod flow;
mod input;
mod job;
mod keep;
mod launch;
mod lessons;
mod mailbox;
mod platform;
mod ranking;
mod sound;
mod speech;
mod ui;
mod view;
mod viewer;
mod window;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::sprite_render::update_tilemap_chunk_indices;

pub use board::{
    BoardPlugin, Flagged, GameState, Mine, Neighbours, Questioned, Request, Revealed, Session, Tile,
};
pub(crate) use launch::Launch;
#[cfg(target_arch = "wasm32")]
pub use platform::run_in_page;

use crate::store::Settings;

/// The order of a frame.
///
/// The first two run before Bevy's state transitions and the rest after, so a click is on screen
/// in the frame that it arrives.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Window events become actions and board requests.
    Input,
    /// The board serves the requests.
    Play,
    /// Features respond to what the board did.
    React,
    /// The window is divided up, and the board placed in it.
    Arrange,
    /// Tiles are redrawn, and each panel says what it should show.
    Draw,
    /// The UI's entities are brought into line with that.
    Build,
}

/// Whether the game has what it needs to start.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Boot {
    #[default]
    Loading,
    Running,
    Failed,
}

/// The player's settings. Systems follow it as it changes.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, DerefMut)]
struct Prefs(Settings);

/// The whole game, ready to run.
pub(crate) fn app(launch: Launch) -> App {
    let mut app = App::new();
    app.init_resource::<mailbox::Mailbox>().insert_resource(launch);
    // The asset source must be in place before Bevy's own plugins, which `window` adds.
    app.add_plugins((assets::source_plugin, window::plugin))
        .init_state::<Boot>()
        .init_resource::<Prefs>()
        .configure_sets(
            PreUpdate,
            (Phase::Input.run_if(in_state(Boot::Running)), Phase::Play).chain().after(InputSystems),
        )
        .configure_sets(
            Update,
            (Phase::React, Phase::Arrange, Phase::Draw, Phase::Build)
                .chain()
                .run_if(in_state(Boot::Running))
                .before(update_tilemap_chunk_indices),
        )
        .add_plugins((mailbox::plugin, platform::plugin, assets::plugin, launch::plugin))
        .add_plugins((BoardPlugin, flow::plugin, input::plugin, view::plugin, ui::plugin))
        .add_plugins((
            coach::plugin,
            ranking::plugin,
            keep::plugin,
            viewer::plugin,
            lessons::plugin,
            sound::plugin,
            speech::plugin,
        ));
    // Every system here takes microseconds, less than it costs to hand one to another thread.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app
}

/// The themes that the game would find in `assets`, or in its usual folder.
pub(crate) fn theme_names(assets: Option<std::path::PathBuf>) -> Vec<String> {
    assets::Folder::new(assets, default()).themes()
}

#[cfg(test)]
mod tests;
