//! What is around the board in an ordinary game: the header, and the dock's advice and tools.

mod advice;
mod header;
mod segments;
mod toolbar;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use header::{HEADER_BUTTONS, IN_PLACE_OF_TIMER, readout, timer};
pub(super) use toolbar::toolbar;

use super::counters::COUNTERS;
use super::undo::Undoable;
use crate::game::board::{Activity, Session};
use crate::game::runtime::{Device, Prefs};
use crate::game::ui::*;
use crate::locale::phrase;
use advice::Adviser;

slot!(
    /// Buttons to go before Undo.
    pub(super) TOOLS
);
slot!(
    /// Something to show in place of the usual advice. The first is used.
    pub(super) ADVICE
);

slot!(
    /// What is waiting for a player who has come back. It takes the place of the usual advice.
    pub(super) WELCOME
);

slot!(
    /// A line to show in place of the usual advice, before the first click.
    pub(super) INVITATION
);

slot!(
    /// Buttons for the dock of an exercise, such as a puzzle, while the player is working it out.
    pub(super) EXERCISE_TOOLS
);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(header::plugin).add_observer(swap_touch);
    add_dock(app, DockRank::Idle, draw);
}

/// Swaps what a tap and a long press do.
#[derive(Event, Clone, Debug, PartialEq)]
struct SwapTouch;

fn swap_touch(_: On<SwapTouch>, mut prefs: ResMut<Prefs>) {
    prefs.tap_flags = !prefs.tap_flags;
}

/// Builds the on/off button for touch screens. While it is on, a tap places a flag instead of opening a tile.
/// Returns `None` if the device has no touch screen.
pub(super) fn flag_switch(device: &Device, prefs: &Prefs) -> Option<Element> {
    if !device.has_touch {
        return None;
    }
    Some(icon_tool(Icon::Flag, phrase!("tap-flags"), SwapTouch).on(prefs.tap_flags))
}

/// What the dock's buttons are made from.
#[derive(SystemParam)]
struct Tools<'w> {
    session: Res<'w, Session>,
    device: Res<'w, Device>,
    prefs: Res<'w, Prefs>,
    undoable: Undoable<'w>,
}

impl Tools<'_> {
    /// Other features' buttons, the tap-to-flag switch and Undo, with whatever the header has no room for.
    fn element(&self, slots: &mut Slots, layout: &WindowLayout) -> Element {
        let mut buttons = slots.take(TOOLS);
        if !self.prefs.no_flags {
            buttons.extend(flag_switch(&self.device, &self.prefs));
        }
        let undo = self.undoable.button(layout.has_room_for_labels());
        let toolbar = toolbar(buttons, Some(undo), &self.session, layout);
        let Some(from_header) = slots.take(header::CROWDED_OUT).pop() else { return toolbar };
        // The buttons keep their width while a notice or the speed figures make the rail wider.
        let rows = column(6.0, [from_header, toolbar]).grow();
        let rows = rows.style(|node| node.max_width = px(WindowLayout::SLIM_CONTENTS));
        row(0.0, [rows]).style(|node| node.justify_content = JustifyContent::End)
    }
}

/// Draws the dock, the panel of text and buttons by the board, during ordinary play. It has the speed
/// statistics if they are on, a line of advice, and the tools.
fn draw(adviser: Adviser, tools: Tools, activity: Res<State<Activity>>, mut slots: Slots, mut dock: Dock) {
    let mut counters = slots.take(COUNTERS).pop().map(|counters| counters.padded(4.0, 4.0));
    let is_slim = activity.is_own_game && counters.is_none();
    // A low rail has no room for both, and the welcome is gone by the time that there is anything to count.
    if dock.layout.has_low_panels() && slots.is_offered(WELCOME) {
        counters = None;
    }
    let lines = counters.into_iter().chain(adviser.advice(&mut slots, &dock.layout));
    let message = column(0.0, lines.map(Element::rigid));
    let tools = tools.element(&mut slots, &dock.layout);
    dock.slim(is_slim).show(message, [tools]);
}
