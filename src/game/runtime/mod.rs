//! What every other layer runs on: the order of a frame, sleeping and waking, jobs, and the platform.

mod alarm;
mod device;
mod dice;
mod engine;
mod flat_pipeline;
mod game_key;
mod hollow_borders;
mod job;
mod launch;
mod mailbox;
mod notice;
pub(crate) mod platform;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::sprite_render::update_tilemap_chunk_indices;

pub(crate) use alarm::{Alarm, WallClock, read_wall_clock};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use device::DroppedAt;
#[cfg(target_arch = "wasm32")]
pub(crate) use device::NewVersion;
pub(crate) use device::{
    BackRequested, Device, FileSaved, Incoming, InputKind, MayBeEvicted, PictureChosen, QuitRequested,
    SystemLook, WentAway,
};
pub(crate) use dice::Dice;
pub(crate) use game_key::GameKey;
#[cfg(test)]
pub(crate) use job::JOBS;
pub(crate) use job::{Done, Job, JobCommands, Progress, despawn_ended_jobs};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use launch::GivenTheme;
pub(crate) use launch::{Launch, PlayerData, Prefs};
pub(crate) use mailbox::{Mailbox, deliver_mail};
pub(crate) use notice::{Announce, Notice, Withdraw};

/// The order of a frame.
///
/// The first two run before Bevy's state transitions and the rest after, so a click is on screen
/// in the frame that it arrives.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Each window event goes to its owner.
    Input,
    /// The board serves any requests that are still waiting.
    Play,
    /// Features respond to what the board did.
    React,
    /// The window is divided up, and the board placed in it.
    Arrange,
    /// Features offer their rows and buttons to the panels of other features.
    Offer,
    /// Tiles are redrawn, and each panel says what it should show.
    Draw,
    /// The UI's entities are changed to match what the panels described.
    Build,
}

/// Whether the game has what it needs to start.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Boot {
    #[default]
    Loading,
    Running,
    Failed,
}

/// Sets up what the rest of the game runs on: Bevy's plugins, the settings, sleeping and waking, and the
/// desktop or web platform. It also orders the `Phase` system sets, which are the steps of each frame. Until
/// loading is over, the only one that runs is `Phase::Play`, in which the board handles its requests.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(engine::plugin)
        .init_state::<Boot>()
        .init_resource::<Device>()
        .init_resource::<SystemLook>()
        .configure_sets(
            PreUpdate,
            (Phase::Input.run_if(in_state(Boot::Running)), Phase::Play).chain().after(InputSystems),
        )
        .configure_sets(
            Update,
            (Phase::React, Phase::Arrange, Phase::Offer, Phase::Draw, Phase::Build)
                .chain()
                .run_if(in_state(Boot::Running))
                .before(update_tilemap_chunk_indices),
        )
        .add_plugins((launch::plugin, alarm::plugin, mailbox::plugin, platform::plugin));
}

/// Carries out the pending changes of state now, so that the next input in this frame sees their result.
pub(crate) fn apply_state_changes(world: &mut World) {
    // This fails only when called from within a transition. The changes then wait for Bevy's own run of
    // the schedule, so another frame is needed.
    if world.try_run_schedule(StateTransition).is_err()
        && let Some(mut alarm) = world.get_resource_mut::<Alarm>()
    {
        alarm.now();
    }
}
