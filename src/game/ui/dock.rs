//! The dock is the panel beside or under the content. It holds some text, and the buttons that go with it.
//!
//! The buttons are at the dock's fixed end, and the text grows away from them, so no text moves a button. To
//! keep them still, a feature shows the same buttons all through an activity, and disables those that do not
//! apply. A button that changes its label, or that comes and goes, gets a [`button_place`].

use std::any::TypeId;

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::element::Landmark;
use super::layout::{LOW_RAIL_WIDTH, RAIL_INNER_PADDING, SLIM_RAIL_WIDTH};
use super::notice::Notices;
use super::{Canvas, Element, Icon, Panel, Screen, Signal, TARGET, WindowLayout, column, row, tool};
use crate::game::assets::Ink;
use crate::game::runtime::{Alarm, Phase};
use crate::locale::Phrase;

/// The gap between two buttons, and between the dock's parts, in UI pixels. Chosen by eye.
const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DockSize>()
        .add_systems(PostUpdate, measure.after(UiSystems::PostLayout))
        .configure_sets(
            Update,
            (
                DockRank::Urgent,
                DockRank::Explanation,
                DockRank::Tool,
                DockRank::Activity,
                DockRank::Result,
                DockRank::Idle,
            )
                .chain()
                .in_set(Phase::Draw),
        );
}

/// Of the systems that have something to show in the dock, the highest in this list gets it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DockRank {
    Urgent,
    Explanation,
    Tool,
    Activity,
    Result,
    Idle,
}

/// Adds a system that may fill the dock. It is skipped in a frame in which one of a higher rank has done so.
pub(crate) fn add_dock<M>(app: &mut App, rank: DockRank, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, draw.run_if(dock_is_free).in_set(rank));
}

fn dock_is_free(canvas: Res<Canvas>) -> bool {
    canvas.is_free(Panel::Dock)
}

/// The size that the dock's contents need, in UI pixels. The layout gives the content what is left.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct DockSize(pub Vec2);

/// Records the size of the dock (the panel of text and buttons) after Bevy has laid it out, and asks for
/// another frame if that has changed.
///
/// A feature may ask the dock not to shrink, so that the board stays still as the text changes from page to
/// page. The recorded height then only grows, until the feature or the dock's width changes.
fn measure(
    landmarks: Query<(&Landmark, &ComputedNode)>,
    mut recorded: ResMut<DockSize>,
    mut alarm: ResMut<Alarm>,
    mut last_steady_for: Local<Option<TypeId>>,
) {
    for (landmark, node) in landmarks {
        // Only the dock is of interest. `steady_for` is the feature, if any, that has asked it not to shrink.
        let &Landmark::Dock(steady_for) = landmark else { continue };
        let size = (node.size() * node.inverse_scale_factor()).round();
        let must_not_shrink =
            steady_for.is_some() && steady_for == *last_steady_for && size.x == recorded.0.x;
        *last_steady_for = steady_for;
        let needed = if must_not_shrink { size.max(recorded.0) } else { size };
        if recorded.set_if_neq(DockSize(needed)) {
            alarm.now();
        }
    }
}

/// Styles `line` as a quiet piece of advice for the dock (the panel of text and buttons): muted, and with no
/// card behind it. It is centred, unless the dock is beside the board.
pub(crate) fn aside(line: Element, layout: &WindowLayout) -> Element {
    let line = if layout.has_side_panels() { line } else { line.centred() };
    column(0.0, [line.rigid()]).ink(Ink::Muted).padded(4.0, 4.0)
}

/// A place for `buttons` in the dock's row, about `width` UI pixels wide. Its size does not depend on what is in
/// it, so the buttons on either side stay put when these change. It may be empty.
pub(crate) fn button_place(width: f32, buttons: impl IntoIterator<Item = Element>) -> Element {
    row(GAP, buttons.into_iter().map(stretched)).style(|node| {
        node.width = px(width);
        node.min_width = px(0);
        node.min_height = px(TARGET);
    })
}

/// What a system needs to fill the dock. Add the system with [`add_dock`].
#[derive(SystemParam)]
pub(crate) struct Dock<'w, 's> {
    steady_for: Local<'s, Option<TypeId>>,
    is_slim: Local<'s, bool>,
    pub layout: Res<'w, WindowLayout>,
    screen: Res<'w, State<Screen>>,
    notices: Res<'w, Notices>,
    canvas: ResMut<'w, Canvas>,
}

impl Dock<'_, '_> {
    /// Stops the dock from shrinking while `Owner` has it, so that the content stays put from page to page.
    pub fn steady<Owner: 'static>(&mut self) -> &mut Self {
        *self.steady_for = Some(TypeId::of::<Owner>());
        self
    }

    /// Says whether the message is short enough for a slim rail, which leaves more of a low window to the content.
    pub fn slim(&mut self, is_slim: bool) -> &mut Self {
        *self.is_slim = is_slim;
        self
    }

    /// A button with an icon, and its name beside that if the dock has room for words.
    pub fn tool(&self, symbol: Icon, name: Phrase, event: impl Signal) -> Element {
        tool(symbol, name, event, self.layout.has_room_for_labels())
    }

    /// Stacks `lines` of text on a card, with more space around them if the panels are tall.
    pub fn card(&self, lines: impl IntoIterator<Item = Element>) -> Element {
        let lines = lines.into_iter().map(Element::rigid);
        if self.layout.has_tall_panels() {
            column(8.0, lines).card().padded(13.0, 12.0)
        } else {
            // A card may be a button, and so is tall enough for a finger even with one line.
            column(3.0, lines).card().padded(13.0, 7.0).style(|node| {
                node.min_height = px(TARGET);
                node.justify_content = JustifyContent::Center;
            })
        }
    }

    /// Quiet advice, with no card.
    pub fn aside(&self, line: Element) -> Element {
        aside(line, &self.layout)
    }

    /// Shows `message` with `buttons`. A notice takes the message's place, and so covers no control.
    pub fn show(&mut self, message: Element, buttons: impl IntoIterator<Item = Element>) {
        self.show_with(message, None, buttons);
    }

    /// Fills the dock (the panel of text and buttons) for this frame with `message`, then any row of
    /// `controls`, then `buttons`. A tall rail has them the other way up, with the buttons next to the header's.
    /// If a notice is up, it takes the message's place.
    pub fn show_with(
        &mut self,
        message: Element,
        controls: Option<Element>,
        buttons: impl IntoIterator<Item = Element>,
    ) {
        let layout = &*self.layout;
        // An open dialog shows the notice itself.
        let notice = if *self.screen.get() == Screen::MAIN { self.notices.element() } else { None };
        let low_width = if *self.is_slim && notice.is_none() { SLIM_RAIL_WIDTH } else { LOW_RAIL_WIDTH };
        // `rigid` stops an element from shrinking.
        let mut parts = vec![column(0.0, [notice.unwrap_or(message).rigid()]).landmark(Landmark::Message)];
        parts.extend(controls);
        parts.push(line_of_buttons(buttons, layout));
        if layout.has_tall_panels() {
            parts.reverse();
        }
        // The landmark lets `measure` find the dock, and says which feature, if any, wants it not to shrink.
        let dock =
            column(GAP, parts.into_iter().map(Element::rigid)).landmark(Landmark::Dock(*self.steady_for));
        let dock = dock.rigid().style(|node| {
            node.width = if layout.has_low_panels() { px(low_width) } else { percent(100) };
            node.padding = UiRect { top: px(0), ..UiRect::all(px(WindowLayout::MARGIN)) };
            if layout.has_side_panels() {
                node.padding.left = px(RAIL_INNER_PADDING);
            }
        });
        self.canvas.add(Panel::Dock, dock);
    }
}

/// Lays `buttons` out in a row. A short row is filled by them, and in a rail it runs on to further rows.
fn line_of_buttons(buttons: impl IntoIterator<Item = Element>, layout: &WindowLayout) -> Element {
    let line =
        if layout.has_long_rows() { row(GAP, buttons) } else { row(GAP, buttons.into_iter().map(stretched)) };
    let line = if layout.has_side_panels() { line.wrapping() } else { line };
    line.keeping_text_size().style(|node| {
        node.justify_content = JustifyContent::Center;
        // A button whose label wraps grows away from the dock's fixed end, and leaves the others where they are.
        node.align_items = if layout.has_tall_panels() { AlignItems::Start } else { AlignItems::End };
    })
}

/// Has a button take a share of the spare width in its row.
pub(crate) fn stretched(button: Element) -> Element {
    button.style(|node| node.flex_grow = 1.0)
}
