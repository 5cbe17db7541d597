//! Buttons, rows and the other parts that panels are made of.

use bevy::prelude::*;

use super::{Element, Icon, Signal, TextStyle, block, column, icon, row, text};
use crate::game::assets::Ink;
use crate::locale::{Phrase, phrase};

/// The side of the smallest thing that a finger must hit, in UI pixels. It is the usual least size of
/// a touch target.
pub(crate) const TARGET: f32 = 44.0;
/// The radius of the corners of buttons and cards. Like the other sizes in this file, it was chosen by eye.
pub(super) const RADIUS: f32 = 11.0;
/// More choices than this do not fit on one line.
const MOST_CHOICES_ON_A_LINE: usize = 4;

/// Text that is the same in every language.
pub(crate) fn verbatim(text: impl ToString) -> Phrase {
    phrase!("verbatim", text = text.to_string())
}

/// Two phrases with a dot between.
pub(crate) fn pair(first: Phrase, second: Phrase) -> Phrase {
    phrase!("pair", first = first, second = second)
}

/// The box that every button has, with `children` centred in it: a card that is at least large enough for a
/// finger. It does nothing when pressed until it is given an event.
pub(crate) fn button_face(children: impl IntoIterator<Item = Element>) -> Element {
    row(7.0, children).centred().rigid().card().style(|node| {
        node.min_width = px(TARGET);
        node.min_height = px(TARGET);
    })
}

/// A button that shows `label`, and triggers `event`.
pub(crate) fn button(label: Phrase, event: impl Signal) -> Element {
    let face = button_face([text(label.clone(), TextStyle::Label).centred()]).padded(12.0, 0.0);
    // In a crowded row, a long label wraps.
    face.style(|node| node.flex_shrink = 1.0).does(event, label)
}

/// A button that shows the icon `symbol`, and triggers `event`. Its `name` is shown beside the icon if
/// `has_room` is true, and is what a screen reader says either way.
pub(crate) fn tool(symbol: Icon, name: Phrase, event: impl Signal, has_room: bool) -> Element {
    if has_room { labelled_tool(symbol, name, event) } else { icon_tool(symbol, name, event) }
}

/// A button that shows only the icon `symbol`, and triggers `event`. A screen reader says its `name`.
pub(crate) fn icon_tool(symbol: Icon, name: Phrase, event: impl Signal) -> Element {
    button_face([icon(symbol)]).padded(11.0, 0.0).does(event, name)
}

/// A button that shows the icon `symbol` with `name` beside it, and triggers `event`.
pub(crate) fn labelled_tool(symbol: Icon, name: Phrase, event: impl Signal) -> Element {
    let label = text(name.clone(), TextStyle::Label).centred();
    icon_tool(symbol, name, event).with_children([label]).style(|node| node.flex_shrink = 1.0)
}

impl Element {
    /// A raised surface with an edge.
    pub fn card(self) -> Self {
        self.rounded(RADIUS).fill(Ink::Surface).outline(Ink::Line, 1.0)
    }

    /// The button that most players want next.
    pub fn primary(self) -> Self {
        self.fill(Ink::Accent).outline(Ink::Accent, 1.0).ink(Ink::OnAccent)
    }

    /// A button that can be on or off. When on it is filled, so that its state is not told by hue alone.
    pub fn on(self, on: bool) -> Self {
        let button = if on { self.primary() } else { self };
        button.control(|control| control.on = Some(on))
    }

    /// Has a screen reader say what pressing the control would cost, if anything.
    pub fn costing(self, cost: Option<Phrase>) -> Self {
        let Some(cost) = cost else { return self };
        self.control(|control| control.name = pair(control.name.clone(), cost))
    }

    /// A button that has no frame until it is pointed at.
    pub fn quiet(self, ground: Ink) -> Self {
        self.fill(ground).outline(ground, 0.0)
    }
}

/// Buttons that share their rows, and fill them.
pub(crate) fn button_row(buttons: impl IntoIterator<Item = Element>) -> Element {
    row(6.0, buttons.into_iter().map(|button| button.style(|node| node.flex_grow = 1.0))).wrapping()
}

/// Lays `cells` out in so many `columns` of equal width, `gap` UI pixels apart.
pub(crate) fn grid(columns: u16, gap: f32, cells: impl IntoIterator<Item = Element>) -> Element {
    block().with_children(cells).style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
        node.column_gap = px(gap);
        node.row_gap = px(gap);
    })
}

/// Cards of one width, `columns` to a row. Unlike a [`grid`], it keeps its height right when their text wraps.
pub(crate) fn card_rows(columns: usize, gap: f32, cards: impl IntoIterator<Item = Element>) -> Element {
    let mut cards = cards.into_iter().map(|card| card.style(|node| node.flex_grow = 1.0)).peekable();
    let mut rows = Vec::new();
    while cards.peek().is_some() {
        // The last row is filled up with empty cells.
        let cells = (0..columns).map(|_| column(0.0, cards.next()).grow());
        rows.push(row(gap, cells).rigid().style(|node| node.align_items = AlignItems::Stretch));
    }
    column(gap, rows).rigid()
}

/// A row of buttons for choosing one of several options. Each option is given as its label, whether it is the
/// chosen one, and the event that it triggers.
pub(crate) fn choices<E: Signal>(options: impl IntoIterator<Item = (Phrase, bool, E)>) -> Element {
    let options: Vec<_> = options.into_iter().collect();
    // More than fit on a line go three to a line, so that none is left alone on the next.
    let basis = if options.len() > MOST_CHOICES_ON_A_LINE { percent(30) } else { auto() };
    let option = |(label, on, event)| {
        button(label, event).on(on).padded(4.0, 0.0).style(|node| node.flex_basis = basis)
    };
    button_row(options.into_iter().map(option))
}

/// A row of a list that shows `children`, and is all one borderless button that triggers `event`. A screen
/// reader calls it `name`.
pub(crate) fn list_item(
    name: Phrase,
    children: impl IntoIterator<Item = Element>,
    event: impl Signal,
) -> Element {
    let face = button_face(children).quiet(Ink::Surface).padded(8.0, 4.0).style(|node| {
        node.margin = UiRect::horizontal(px(-8));
        node.column_gap = px(12);
    });
    face.does(event, name)
}

/// A row of a menu, which triggers `event` when pressed. It shows an icon, `label` with any `note` under it,
/// and an arrow that points onward.
pub(crate) fn link(symbol: Icon, label: Phrase, note: Option<Phrase>, event: impl Signal) -> Element {
    let mut lines = vec![text(label.clone(), TextStyle::Label)];
    let mut name = label;
    if let Some(note) = note {
        lines.push(text(note.clone(), TextStyle::Caption));
        name = pair(name, note);
    }
    let badge = block().size(34.0, 34.0).rounded(9.0).wash(Ink::Accent).centred().ink(Ink::Accent);
    let parts =
        [badge.with_children([icon(symbol)]), column(0.0, lines).grow(), icon(Icon::Forward).ink(Ink::Muted)];
    list_item(name, parts, event)
}

/// A row with `label` and a sliding switch that is drawn `on` or off. Pressing anywhere on the row triggers
/// `event`.
pub(crate) fn switch(label: Phrase, on: bool, event: impl Signal) -> Element {
    let knob = block().size(16.0, 16.0).rounded(8.0).fill(if on { Ink::OnAccent } else { Ink::Muted });
    let track = block().size(42.0, 24.0).rounded(12.0).padded(2.0, 2.0).with_children([knob]);
    let track = if on {
        track
            .fill(Ink::Accent)
            .outline(Ink::Accent, 2.0)
            .style(|node| node.justify_content = JustifyContent::End)
    } else {
        track.outline(Ink::Muted, 2.0)
    };
    list_item(label.clone(), [text(label, TextStyle::Body).grow(), track], event)
        .control(|control| control.on = Some(on))
}

/// A thin progress bar that is filled to `share` of its width, from 0 to 1.
pub(crate) fn meter(share: f32) -> Element {
    let filled = block()
        .fill(Ink::Accent)
        .rounded(3.0)
        .style(|node| node.width = percent(share.clamp(0.0, 1.0) * 100.0));
    block()
        .fill(Ink::Line)
        .rounded(3.0)
        .style(|node| {
            node.width = percent(100);
            node.height = px(6);
        })
        .with_children([filled])
}

/// Positions `element`, which is `width` UI pixels wide, so that its middle is `share` of the way across its
/// parent, from 0 to 1. A slider's knob is placed in this way.
pub(crate) fn along(element: Element, share: f32, width: f32) -> Element {
    element.style(|node| {
        node.position_type = PositionType::Absolute;
        node.left = percent(share.clamp(0.0, 1.0) * 100.0);
        node.margin.left = px(-width / 2.0);
    })
}

/// A value over its caption.
pub(crate) fn figure(value: Phrase, caption: Phrase) -> Element {
    column(0.0, [text(value, TextStyle::Value), text(caption, TextStyle::Caption)])
}

/// A tinted strip of statistics side by side. Each is given as a value and the caption to go under it.
pub(crate) fn figure_strip(figures: impl IntoIterator<Item = (Phrase, Phrase)>) -> Element {
    let cell = |(value, caption)| {
        let lines = [text(value, TextStyle::Value).centred(), text(caption, TextStyle::Caption).centred()];
        column(0.0, lines).grow()
    };
    let strip = row(4.0, figures.into_iter().map(cell)).wash(Ink::Accent).rounded(RADIUS).padded(4.0, 9.0);
    strip.style(|node| node.align_items = AlignItems::Start)
}

/// A group of controls under a heading.
pub(crate) fn section(heading: Phrase, children: impl IntoIterator<Item = Element>) -> Element {
    column(8.0, [text(heading, TextStyle::Label)]).with_children(children)
}
