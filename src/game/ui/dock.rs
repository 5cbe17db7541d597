//! The dock is the panel beside or under the content. It holds some text, and the buttons that go with it.

use std::any::TypeId;

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::element::Landmark;
use super::layout::RAIL_INNER_PADDING;
use super::notice::Notices;
use super::{Canvas, Element, Icon, Panel, Screen, Signal, TARGET, WindowLayout, column, row, tool};
use crate::game::assets::Ink;
use crate::game::runtime::{Alarm, Phase};
use crate::locale::Phrase;

/// Beside the text, more buttons than this on one line would squeeze it. Chosen by eye.
const MOST_BESIDE_TEXT: usize = 5;
/// Beside the text, the buttons take at most this percentage of the dock's width. Chosen by eye.
const WIDEST_BUTTONS: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DockHeight>()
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

/// The height that the dock's contents need, in UI pixels. The layout gives the content what is left.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct DockHeight(pub f32);

/// The dock as it was when it was last measured.
#[derive(Default)]
struct LastDock {
    /// See [`Dock::steady`].
    steady_for: Option<TypeId>,
    width: f32,
}

/// Records the height of the dock (the panel of text and buttons) after Bevy has laid it out, and asks for
/// another frame if that has changed.
///
/// A feature may ask the dock not to shrink, so that the board stays still as the text changes from page to
/// page. The recorded height then only grows, until the feature or the dock's width changes.
fn measure(
    landmarks: Query<(&Landmark, &ComputedNode)>,
    mut height: ResMut<DockHeight>,
    mut alarm: ResMut<Alarm>,
    mut last: Local<LastDock>,
) {
    for (landmark, node) in landmarks {
        // Only the dock is of interest. `steady_for` is the feature, if any, that has asked it not to shrink.
        let &Landmark::Dock(steady_for) = landmark else { continue };
        let size = (node.size() * node.inverse_scale_factor()).round();
        let must_not_shrink = steady_for.is_some() && steady_for == last.steady_for && size.x == last.width;
        *last = LastDock { steady_for, width: size.x };
        let needed = if must_not_shrink { size.y.max(height.0) } else { size.y };
        if height.set_if_neq(DockHeight(needed)) {
            alarm.now();
        }
    }
}

/// Styles `line` as a quiet piece of advice for the dock (the panel of text and buttons): muted, and with no
/// card behind it. It is centred, unless the dock is beside the board or has its text beside its buttons.
pub(crate) fn aside(line: Element, layout: &WindowLayout) -> Element {
    let is_left_aligned = layout.has_side_panels() || layout.has_text_beside_buttons();
    let line = if is_left_aligned { line } else { line.centred() };
    column(0.0, [line.rigid()]).ink(Ink::Muted).padded(4.0, 4.0)
}

/// What a system needs to fill the dock. Add the system with [`add_dock`].
#[derive(SystemParam)]
pub(crate) struct Dock<'w, 's> {
    steady_for: Local<'s, Option<TypeId>>,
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
            column(3.0, lines).card().padded(13.0, 7.0)
        }
    }

    /// Quiet advice, with no card.
    pub fn aside(&self, line: Element) -> Element {
        aside(line, &self.layout)
    }

    /// Shows `message` over `buttons`. A notice takes the message's place, and so covers no control.
    pub fn show(&mut self, message: Element, buttons: impl IntoIterator<Item = Element>) {
        self.show_with(message, None, buttons);
    }

    /// Fills the dock (the panel of text and buttons) for this frame with `message`, then any row of
    /// `controls`, then `buttons`. The window's layout decides whether the message is beside the buttons or
    /// over them. If a notice is up, it takes the message's place.
    pub fn show_with(
        &mut self,
        message: Element,
        controls: Option<Element>,
        buttons: impl IntoIterator<Item = Element>,
    ) {
        let layout = &*self.layout;
        // An open dialog shows the notice itself.
        let notice = if *self.screen.get() == Screen::MAIN { self.notices.element() } else { None };
        // `rigid` stops an element from shrinking.
        let message = notice.unwrap_or(message).rigid();
        let controls = controls.map(Element::rigid);
        // In a short row, the buttons stretch to fill the width.
        let buttons: Vec<_> = if layout.has_long_rows() {
            buttons.into_iter().collect()
        } else {
            buttons.into_iter().map(stretched).collect()
        };
        let dock = if layout.has_text_beside_buttons() {
            message_beside_buttons(message, controls, buttons)
        } else {
            message_over_buttons(message, controls, buttons, layout)
        };
        // The landmark lets `measure` find the dock, and says which feature, if any, wants it not to shrink.
        let dock = dock.grow().landmark(Landmark::Dock(*self.steady_for)).style(|node| {
            node.min_height = px(layout.usual_dock_height);
            node.padding = UiRect { top: px(0), ..UiRect::all(px(WindowLayout::MARGIN)) };
            if layout.has_side_panels() {
                node.padding.left = px(RAIL_INNER_PADDING);
            }
        });
        self.canvas.add(Panel::Dock, dock);
    }
}

/// Lays out a very wide dock: `message` on the left, and any `controls` over the `buttons` on the right. With
/// no controls, a long row of buttons is split into two lines.
fn message_beside_buttons(message: Element, controls: Option<Element>, buttons: Vec<Element>) -> Element {
    let side = if controls.is_none() && buttons.len() > MOST_BESIDE_TEXT {
        on_two_lines(buttons)
    } else {
        let buttons = line(buttons).wrapping().style(|node| node.justify_content = JustifyContent::End);
        column(6.0, controls).with_children([buttons])
    };
    let side = side.rigid().style(|node| node.max_width = percent(WIDEST_BUTTONS));
    let message = column(0.0, [message]).grow().style(|node| {
        node.min_height = px(TARGET);
        node.justify_content = JustifyContent::Center;
    });
    // Both start at the top, so that the buttons stay put as the message changes.
    row(16.0, [message, side]).style(|node| node.align_items = AlignItems::Start)
}

/// Lays out the dock as one column: `message`, then any `controls`, then a row of `buttons`. The message's
/// box takes up any spare height.
fn message_over_buttons(
    message: Element,
    controls: Option<Element>,
    buttons: Vec<Element>,
    layout: &WindowLayout,
) -> Element {
    let message = column(0.0, [message]).rigid().style(|node| {
        node.flex_grow = 1.0;
        node.justify_content =
            if layout.has_tall_panels() { JustifyContent::Start } else { JustifyContent::End };
    });
    let buttons = if layout.has_side_panels() { line(buttons).wrapping() } else { line(buttons) };
    column(6.0, [message]).with_children(controls).with_children([buttons])
}

fn line(buttons: impl IntoIterator<Item = Element>) -> Element {
    row(6.0, buttons).centred().rigid().keeping_text_size()
}

fn on_two_lines(mut buttons: Vec<Element>) -> Element {
    let lower = buttons.split_off(buttons.len() / 2);
    column(6.0, [buttons, lower].map(|half| line(half.into_iter().map(stretched))))
}

/// Has a button take a share of the spare width in its row.
fn stretched(button: Element) -> Element {
    button.style(|node| node.flex_grow = 1.0)
}
