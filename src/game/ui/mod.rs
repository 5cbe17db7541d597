//! A small UI toolkit, which knows nothing of Minesweeper.
//!
//! Each frame, a feature describes what it shows as a tree of plain [`Element`]s. `build` then changes
//! only the entities that differ, so no feature has to track what changed or clean up after itself. Features
//! import all of this module, as they do Bevy's prelude.
//!
//! The window has a *header*, the *content* (which is the board) and a *dock* of text and buttons. A *sheet* is a
//! dialog that opens over all three. Some activities also have a *sidebar*.

mod access;
mod bookmark;
mod build;
mod control;
mod dock;
mod element;
mod fields;
mod focus;
mod glyph_atlases;
mod icons;
mod keypad;
mod keys;
mod layout;
mod notice;
mod pointer;
mod screen;
mod scroll;
mod sheet;
mod sidebar;
mod slots;
mod stylist;
mod text_size;
mod widgets;

use bevy::prelude::*;

pub(crate) use super::assets::Icon;
pub(crate) use bookmark::{Bookmark, Bookmarks, Reopen};
pub(crate) use build::{Canvas, Panel};
#[cfg(test)]
pub(crate) use control::Control;
pub(crate) use control::{Adjust, Adjustment, Effect, RangeValue, Signal, UiActed, press};
pub(crate) use dock::{Dock, DockRank, DockSize, add_dock, aside, button_place, stretched};
pub(crate) use element::*;
pub(crate) use fields::*;
pub(crate) use focus::FocusSettled;
pub(crate) use keys::{Hotkey, KeyList, KeyPress, Shortcut, ShortcutsExt, UiKeys};
#[cfg(test)]
pub(crate) use layout::Shape;
pub(crate) use layout::{DockNeeds, WindowLayout};
pub(crate) use notice::{ClearNotices, MovedOn, Suggest};
#[cfg(test)]
pub(crate) use pointer::bounds;
pub(crate) use pointer::{HitMap, Hover, UiPointer, nothing_is_held};
pub(crate) use screen::{Back, Screen, Show, screen};
#[cfg(test)]
pub(crate) use sheet::AllSheets;
pub(crate) use sheet::{ReadSheet, Sheet, add_sheet};
pub(crate) use sidebar::Sidebar;
pub(crate) use slots::{Rank, Slot, Slots, slot};
pub(crate) use text_size::TextScale;
pub(crate) use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowLayout>().init_resource::<TextScale>().add_plugins((
        screen::plugin,
        bookmark::plugin,
        build::plugin,
        pointer::plugin,
        keys::plugin,
        keypad::plugin,
        focus::plugin,
        glyph_atlases::plugin,
        icons::plugin,
        access::plugin,
        dock::plugin,
        notice::plugin,
        sheet::plugin,
        slots::plugin,
    ));
}
