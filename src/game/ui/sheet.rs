//! A sheet: a card that opens over the main screen, and keeps the keyboard to itself.

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;

use super::element::Landmark;
use super::notice::Notices;
use super::pointer::bounds;
use super::screen::Trail;
use super::scroll::Scroller;
use super::{
    Back, Canvas, Element, Hotkey, Icon, Panel, Screen, Show, TextStyle, UiActed, WindowLayout, block,
    column, icon_tool, row, text,
};
use crate::game::assets::Ink;
use crate::game::runtime::{Announce, Phase};
use crate::locale::{Phrase, phrase};

// Sizes are in UI pixels. All of these were chosen by eye.
const WIDEST: f32 = 500.0;
/// The widest that a sheet of tables and charts can be.
const WIDEST_SPREAD: f32 = 1240.0;
/// The least room between a sheet and the window's edge.
const MARGIN: f32 = 8.0;
/// The room between a sheet's edge and its body, which is less in a window narrower than `NARROW_BELOW`.
const PADDING: f32 = 22.0;
const NARROW_PADDING: f32 = 14.0;
const NARROW_BELOW: f32 = 420.0;
/// The opacity of the black that covers the rest of the window.
const DIMMING: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReadOut>()
        .init_resource::<Pinned>()
        .add_systems(Update, pin_once_used.in_set(Phase::React))
        .add_observer(read_again)
        .add_systems(OnEnter(Screen::MAIN), forget_read_out);
}

/// Adds the system that draws the sheet (a dialog) for `screen`. It runs only while that screen is open.
pub(crate) fn add_sheet<M>(app: &mut App, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    #[cfg(test)]
    app.world_mut().get_resource_or_init::<AllSheets>().0.push(screen);
    app.add_systems(Update, draw.run_if(in_state(screen)).in_set(Phase::Draw));
}

#[cfg(test)]
#[derive(Resource, Default)]
pub(crate) struct AllSheets(pub Vec<Screen>);

/// Has a screen reader read the sheet again, because what it was waiting for has come.
#[derive(Event)]
pub(crate) struct ReadSheet;

/// The sheet that has been read out.
#[derive(Resource, Default)]
struct ReadOut(Option<Screen>);

fn read_again(_: On<ReadSheet>, mut read_out: ResMut<ReadOut>) {
    read_out.0 = None;
}

fn forget_read_out(mut read_out: ResMut<ReadOut>) {
    read_out.0 = None;
}

/// A sheet opens in the middle of the window. Once it has been used, its top stays where it is and its body
/// stays long enough to fill the view, so that a change of height does not move a button from under the pointer.
#[derive(Resource, Default)]
struct Pinned(Option<Pin>);

struct Pin {
    screen: Screen,
    /// The window's size and the sheet's top, in UI pixels.
    window: Vec2,
    top: f32,
    /// A body that was shorter than this would scroll back, or pull the footer up.
    least_body_height: f32,
}

/// Pins the open sheet (a dialog) in place once the player has used a control, by recording where its top is.
///
/// An unpinned sheet is centred, so a change in its height would move a button from under the pointer. The
/// pin is dropped when the screen or the window's size changes.
fn pin_once_used(
    acted: Res<UiActed>,
    screen: Res<State<Screen>>,
    layout: Res<WindowLayout>,
    landmarks: Query<(&Landmark, &ComputedNode, &UiGlobalTransform)>,
    scroller: Scroller,
    mut pinned: ResMut<Pinned>,
) {
    let screen = *screen.get();
    if pinned.0.as_ref().is_some_and(|pin| pin.screen != screen || pin.window != layout.size) {
        pinned.0 = None;
    }
    if !acted.in_this_frame {
        return;
    }
    for (landmark, node, place) in landmarks {
        if matches!(landmark, Landmark::Sheet(built, _) if *built == screen) {
            let top = bounds(node, place).min.y * node.inverse_scale_factor();
            let least_body_height = scroller.bottom_of_view().unwrap_or(0.0).floor();
            pinned.0 = Some(Pin { screen, window: layout.size, top, least_body_height });
        }
    }
}

/// The room between a sheet's edge and its body.
fn side_margin(layout: &WindowLayout) -> f32 {
    if layout.size.x < NARROW_BELOW { NARROW_PADDING } else { PADDING }
}

/// The width of a sheet that is at most `widest` wide.
fn card_width(layout: &WindowLayout, widest: f32) -> f32 {
    (layout.size.x - 2.0 * MARGIN).min(widest)
}

/// The width of the body of a sheet that is at most `widest` wide.
fn body_width(layout: &WindowLayout, widest: f32) -> f32 {
    let border = 1.0;
    card_width(layout, widest) - 2.0 * (side_margin(layout) + border)
}

/// What a system needs to draw a sheet. Add the system with [`add_sheet`].
#[derive(SystemParam)]
pub(crate) struct Sheet<'w, 's> {
    is_spread: Local<'s, bool>,
    is_popup: Local<'s, bool>,
    pinned: Res<'w, Pinned>,
    pub layout: Res<'w, WindowLayout>,
    screen: Res<'w, State<Screen>>,
    trail: Res<'w, Trail>,
    notices: Res<'w, Notices>,
    read_out: ResMut<'w, ReadOut>,
    canvas: ResMut<'w, Canvas>,
    scroller: Scroller<'w, 's>,
    commands: Commands<'w, 's>,
}

impl Sheet<'_, '_> {
    /// Lets it fill a wide window.
    pub fn spread(&mut self) {
        *self.is_spread = true;
    }

    /// Makes it a part of the sheet that opened it, so that every way of closing it goes back there.
    pub(super) fn pop_up(&mut self) {
        *self.is_popup = true;
    }

    fn pin(&self) -> Option<&Pin> {
        self.pinned
            .0
            .as_ref()
            .filter(|pin| pin.screen == *self.screen.get() && pin.window == self.layout.size)
    }

    fn widest(&self) -> f32 {
        if *self.is_spread { WIDEST_SPREAD } else { WIDEST }
    }

    fn side_margin(&self) -> f32 {
        side_margin(&self.layout)
    }

    /// The width that the body has, in UI pixels.
    pub fn width(&self) -> f32 {
        body_width(&self.layout, self.widest())
    }

    /// The width that the body of a sheet has once it is [spread](Self::spread).
    pub fn spread_width(layout: &WindowLayout) -> f32 {
        body_width(layout, WIDEST_SPREAD)
    }

    /// Draws this sheet (a dialog) for this frame, over a dimmed window: a `title`, a `body` that scrolls,
    /// and perhaps a `footer` that does not. When the sheet has just opened, its text is also read out to
    /// screen readers.
    pub fn show(&mut self, title: Phrase, body: impl IntoIterator<Item = Element>, footer: Option<Element>) {
        let screen = *self.screen.get();
        let content =
            column(18.0, body.into_iter().map(Element::rigid)).rigid().padded(self.side_margin(), 6.0);
        let least_height = self.pin().map_or(0.0, |pin| pin.least_body_height);
        let content = content.style(|node| node.min_height = px(least_height));
        if self.read_out.0 != Some(screen) {
            self.read_out.0 = Some(screen);
            self.read_aloud(&title, &content);
        }
        let card = self.card(title.clone(), content, footer).landmark(Landmark::Sheet(screen, title));
        // The backdrop is a sibling of the card, so that a screen reader does not find the sheet inside a button.
        for element in [self.backdrop(), self.place(card)] {
            self.canvas.add(Panel::Sheet, element);
        }
    }

    /// Has a screen reader say `title`, and then each text in `content` that is not part of a control.
    fn read_aloud(&mut self, title: &Phrase, content: &Element) {
        self.commands.trigger(Announce(title.clone()));
        for line in content.plain_text() {
            self.commands.trigger(Announce(line));
        }
    }

    /// The box of the sheet (a dialog). From the top it has the heading, the scrolling `content`, any notice,
    /// and any `footer`.
    fn card(&self, title: Phrase, content: Element, footer: Option<Element>) -> Element {
        let scrolling = column(0.0, [content]).style(|node| {
            node.overflow = Overflow::scroll_y();
            node.min_height = px(0);
        });
        let body = column(0.0, [scrolling])
            .with_children(self.scroller.thumb())
            .style(|node| node.min_height = px(0));
        // The notice and the footer each get a row with margins. It is `rigid`, so only the body shrinks.
        let under_body = |part: Element| {
            column(0.0, [part.rigid()])
                .rigid()
                .padded(self.side_margin(), 0.0)
                .style(|node| node.margin.top = px(10))
        };
        let notice = column(0.0, self.notices.element().map(under_body)).rigid();
        let parts = column(0.0, [self.heading(title), body, notice]).with_children(footer.map(under_body));
        // `card` gives it the look of a panel, and `solid` stops clicks from passing through.
        parts.card().rounded(16.0).solid().style(|node| {
            // With a `max_width`, the height would be measured at the window's width, where text wraps less.
            node.width = px(card_width(&self.layout, self.widest()));
            node.max_height = percent(100);
            node.padding.bottom = px(14);
        })
    }

    /// The translucent black that covers the window behind a sheet (a dialog). Pressing it closes every sheet
    /// or, if this one is a pop-up, goes back to the sheet that opened it.
    fn backdrop(&self) -> Element {
        let dimming = block()
            .at(Rect::from_corners(Vec2::ZERO, self.layout.size))
            .tint(Color::BLACK.with_alpha(DIMMING));
        let button = if *self.is_popup {
            dimming.does(Back, phrase!("back"))
        } else {
            dimming.does(Show(Screen::MAIN), phrase!("close"))
        };
        button.pointer_only()
    }

    /// Wraps `card`, which is the dialog's box, in a container that centres it in the window. Once the player
    /// has used the dialog, its top is pinned, and the container keeps that at the recorded height instead.
    fn place(&self, card: Element) -> Element {
        let pin = self.pin();
        let height_above = pin.map_or(0.0, |pin| (pin.top - MARGIN).max(0.0));
        // This shrinks if the card needs the room.
        let room_above = block().size(0.0, height_above).style(|node| node.flex_shrink = 1.0);
        let placed = column(0.0, [room_above, card.rigid()]).grow().centred().padded(MARGIN, MARGIN);
        match pin {
            Some(_) => placed.style(|node| node.justify_content = JustifyContent::Start),
            None => placed,
        }
    }

    /// The top row of a sheet (a dialog): its title, a Back button if another sheet led here, and a Close
    /// button unless it is a pop-up. Esc presses Back if that is there, and otherwise Close.
    fn heading(&self, title: Phrase) -> Element {
        let close = icon_tool(Icon::Close, phrase!("close"), Show(Screen::MAIN)).quiet(Ink::Surface);
        let title = text(title, TextStyle::Title).grow();
        let heading = if self.trail.has_sheet_behind() {
            let back = icon_tool(Icon::Back, phrase!("back"), Back).quiet(Ink::Surface);
            let heading = row(4.0, [back.key(Hotkey::ESCAPE), title]).padded(8.0, 8.0);
            if *self.is_popup { heading } else { heading.with_children([close]) }
        } else {
            row(4.0, [title, close.key(Hotkey::ESCAPE)]).padded(self.side_margin(), 8.0)
        };
        heading.rigid().style(|node| node.padding.right = px(8))
    }
}
