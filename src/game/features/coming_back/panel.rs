//! Lays out what is waiting, within the room that the dock always has. The sizes were chosen by eye.

use bevy::prelude::*;

use super::GoTo;
use crate::game::assets::Ink;
use crate::game::ui::*;
use crate::locale::Phrase;

/// Today's two challenges, the next level and one game fit in any window.
const FEWEST_PLACES: usize = 4;
/// More than this would crowd the dock.
const MOST_PLACES: usize = 5;
/// A button that has less of the row than this, in UI pixels, has no room for its icon.
const WIDTH_FOR_ICON: f32 = 110.0;
/// In a dock that is lower than this, a list whose names wrap has room for only the fewest places.
const HEIGHT_FOR_LONG_LIST: f32 = 460.0;
const CORNER_TICK: f32 = 14.0;
const GAP: f32 = 4.0;

/// One of the things that are waiting.
pub(super) struct Destination {
    pub icon: Icon,
    pub name: Phrase,
    pub note: Phrase,
    /// What a small button shows in place of the name and the note, in one line or two.
    pub short_name: Vec<Phrase>,
    pub is_done: bool,
    pub event: GoTo,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PanelForm {
    /// A card with a row for each destination.
    List,
    /// Small buttons: in one row under the board, or in two beside it.
    Buttons,
}

impl PanelForm {
    /// How many destinations there is room for.
    pub fn most_destinations(self, layout: &WindowLayout) -> usize {
        if self == Self::List {
            return if layout.dock.height() < HEIGHT_FOR_LONG_LIST { FEWEST_PLACES } else { MOST_PLACES };
        }
        ((width(layout) / WIDTH_FOR_ICON) as usize).clamp(FEWEST_PLACES, MOST_PLACES)
    }
}

/// How wide the dock's text may be.
fn width(layout: &WindowLayout) -> f32 {
    layout.dock.width() - 2.0 * WindowLayout::MARGIN
}

pub(super) fn draw(
    heading: Phrase,
    destinations: Vec<Destination>,
    form: PanelForm,
    layout: &WindowLayout,
) -> Element {
    let heading = text(heading, TextStyle::Caption).rigid();
    if form == PanelForm::List {
        return column(0.0, [heading])
            .with_children(destinations.into_iter().map(list_row))
            .card()
            .padded(13.0, 7.0);
    }
    let columns = if layout.has_side_panels() { 2 } else { destinations.len() };
    let has_icons = width(layout) / columns as f32 >= WIDTH_FOR_ICON;
    let buttons = destinations.into_iter().map(|destination| small_button(destination, has_icons));
    let buttons = if layout.has_side_panels() { card_rows(columns, GAP, buttons) } else { row(GAP, buttons) };
    // An upright phone has just enough height for the heading and a button.
    let gap = if layout.has_room_for_labels() { GAP } else { 0.0 };
    column(gap, [row(0.0, [heading]).rigid().padded(4.0, 0.0), buttons.rigid()])
}

fn list_row(destination: Destination) -> Element {
    let symbol = if destination.is_done { Icon::Check } else { destination.icon };
    link(symbol, destination.name, Some(destination.note), destination.event)
}

fn small_button(destination: Destination, has_icon: bool) -> Element {
    let Destination { name, note, short_name, is_done, event, .. } = destination;
    let symbol =
        if is_done { icon(Icon::Check).ink(Ink::Good) } else { icon(destination.icon).ink(Ink::Accent) };
    let mut parts = Vec::new();
    if has_icon {
        parts.push(symbol);
    } else if is_done {
        // In the corner, the tick takes no width from the name.
        parts.push(symbol.size(CORNER_TICK, CORNER_TICK).style(|node| {
            node.position_type = PositionType::Absolute;
            node.top = px(1);
            node.right = px(2);
        }));
    }
    // A name of two lines has no height to wrap into.
    let may_wrap = short_name.len() == 1;
    let lines = short_name.into_iter().map(|line| text(line, TextStyle::Caption).ink(Ink::Text).centred());
    parts.push(column(0.0, lines));
    let face = button_face(parts).wash(Ink::Accent).outline(Ink::Line, 0.0).padded(4.0, 0.0).style(|node| {
        node.column_gap = px(GAP);
        node.flex_grow = 1.0;
        node.flex_shrink = if may_wrap { 1.0 } else { 0.0 };
    });
    face.does(event, pair(name, note))
}
