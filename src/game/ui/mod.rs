//! The counter and timer, the dock under the board, and the screens.
//!
//! Each panel is a system that describes what it should show as a tree of [`Element`]s. `build`
//! then changes only the entities that differ, so no panel has to track what changed.

mod access;
mod build;
mod controls;
mod dock;
mod element;
mod focus;
mod header;
mod icons;
pub(crate) mod labels;
mod notice;
mod screens;
mod scroll;
mod status;
mod stylist;
mod widgets;

use bevy::prelude::*;

pub(crate) use build::{Canvas, Panel};
pub(crate) use controls::UiPointer;
#[cfg(test)]
pub(crate) use controls::{Control, bounds};
pub(crate) use dock::{Dock, DockRank, add_dock};
pub(crate) use element::*;
pub(crate) use focus::{FocusSettled, UiKeys};
pub(crate) use icons::Icon;
pub(crate) use screens::Screen;
pub(crate) use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        build::plugin,
        controls::plugin,
        focus::plugin,
        scroll::plugin,
        icons::plugin,
        access::plugin,
    ))
    .add_plugins((header::plugin, dock::plugin, status::plugin, notice::plugin, screens::plugin));
}
