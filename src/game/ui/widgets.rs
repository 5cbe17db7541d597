//! Buttons, switches and the other parts that panels are made of.

use bevy::prelude::*;

use super::icons::Icon;
use super::{Element, Type, block, column, icon, row, text};
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::Ink;
use crate::locale::{Phrase, phrase};
use crate::replay::{JudgedMove, Verdict};

/// The side of the smallest thing that a finger must hit.
pub(crate) const TARGET: f32 = 44.0;
const RADIUS: f32 = 11.0;

fn frame(children: impl IntoIterator<Item = Element>) -> Element {
    let shape =
        row(7.0, children).centred().rigid().rounded(RADIUS).fill(Ink::Surface).outline(Ink::Line, 1.0);
    shape.style(|node| {
        node.min_width = px(TARGET);
        node.min_height = px(TARGET);
    })
}

pub(crate) fn button(label: impl Into<Phrase>, action: Action) -> Element {
    let label = label.into();
    frame([text(label.clone(), Type::Label).centred()]).padded(12.0, 0.0).does(action, label)
}

/// A button with an icon, and its name beside that if there is `room`.
pub(crate) fn tool(symbol: Icon, name: impl Into<Phrase>, action: Action, room: bool) -> Element {
    let name = name.into();
    let label = room.then(|| text(name.clone(), Type::Label).rigid());
    frame([icon(symbol)].into_iter().chain(label)).padded(11.0, 0.0).does(action, name)
}

impl Element {
    /// The button that most players want next.
    pub fn primary(self) -> Self {
        self.fill(Ink::Accent).outline(Ink::Accent, 1.0).ink(Ink::OnAccent)
    }

    /// A button that stays down. It is filled, so its state does not rest on hue.
    pub fn on(self, on: bool) -> Self {
        if on { self.primary() } else { self }.control(|control| control.on = Some(on))
    }

    /// A button that has no frame until it is pointed at.
    pub fn quiet(self, ground: Ink) -> Self {
        self.fill(ground).outline(ground, 0.0)
    }
}

/// Buttons that share a row, of which one is on.
pub(crate) fn choices(options: impl IntoIterator<Item = (Phrase, bool, Action)>) -> Element {
    let options: Vec<_> = options.into_iter().collect();
    // More than fit on a line go three to a line, so that none is left alone on the next.
    let basis = if options.len() > 4 { percent(30) } else { auto() };
    let option = |(label, on, action)| {
        button(label, action).on(on).padded(4.0, 0.0).style(|node| {
            node.flex_grow = 1.0;
            node.flex_basis = basis;
        })
    };
    row(6.0, options.into_iter().map(option)).wrapping()
}

/// A whole row that is one button.
pub(crate) fn list_item(
    name: Phrase,
    children: impl IntoIterator<Item = Element>,
    action: Action,
) -> Element {
    frame(children)
        .quiet(Ink::Surface)
        .padded(8.0, 4.0)
        .style(|node| node.margin = UiRect::horizontal(px(-8)))
        .does(action, name)
}

/// A row that leads somewhere, with a note at its end.
pub(crate) fn link(label: impl Into<Phrase>, note: Option<Phrase>, action: Action) -> Element {
    let label = label.into();
    let parts = [
        Some(text(label.clone(), Type::Body).grow()),
        note.map(|note| text(note, Type::Caption)),
        Some(icon(Icon::Forward).ink(Ink::Muted)),
    ];
    list_item(label, parts.into_iter().flatten(), action)
}

pub(crate) fn switch(label: impl Into<Phrase>, on: bool, action: Action) -> Element {
    let label = label.into();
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
    list_item(label.clone(), [text(label, Type::Body).grow(), track], action)
        .control(|control| control.on = Some(on))
}

/// A bar filled to `share`, from 0 to 1.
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

/// Puts a small element's middle `share` of the way along its parent.
pub(crate) fn along(element: Element, share: f32, width: f32) -> Element {
    element.style(|node| {
        node.position_type = PositionType::Absolute;
        node.left = percent(share.clamp(0.0, 1.0) * 100.0);
        node.margin.left = px(-width / 2.0);
    })
}

pub(crate) fn slider(dial: Dial, name: Phrase, share: f32) -> Element {
    let knob = along(block().size(18.0, 18.0).rounded(9.0).fill(Ink::Accent), share, 18.0);
    let track = row(0.0, [meter(share), knob]).grow().rounded(RADIUS).dial(dial, name);
    track.style(|node| {
        node.height = px(TARGET);
        node.margin = UiRect::horizontal(px(10));
    })
}

fn step_buttons(dial: Dial, label: &Phrase) -> [Element; 2] {
    [(Icon::Minus, "less", -1), (Icon::Plus, "more", 1)].map(|(symbol, name, by)| {
        tool(symbol, phrase!(name, what = label.clone()), Action::Adjust(dial, Adjustment::Step(by)), false)
    })
}

/// A value between a minus and a plus.
pub(crate) fn stepper(dial: Dial, label: impl Into<Phrase>, value: Phrase) -> Element {
    let [less, more] = step_buttons(dial, &label.into());
    row(2.0, [less, row(0.0, [text(value, Type::Label).rigid()]).centred().size(108.0, TARGET), more]).rigid()
}

/// A number that can be dragged, stepped with buttons, or typed.
pub(crate) fn number_field(dial: Dial, label: impl Into<Phrase>, value: Phrase, share: f32) -> Element {
    let label = label.into();
    let [less, more] = step_buttons(dial, &label).map(Element::no_tab_stop);
    let reading = column(0.0, [text(label.clone(), Type::Caption), text(value.clone(), Type::Title)]).rigid();
    let slider = slider(dial, phrase!("named-value", what = label.clone(), value = value), share);
    row(6.0, [reading.style(|node| node.width = px(84)), less, slider, more])
}

/// A shape for each kind of move that a review picks out, so that colour is not all that tells them apart.
pub(crate) fn review_mark(judged: &JudgedMove) -> Element {
    let mark = block().size(10.0, 10.0);
    match judged.verdict {
        Verdict::NeedlessGuess { .. } => mark.fill(Ink::Bad),
        Verdict::ForcedGuess { .. } => mark.fill(Ink::Accent).rounded(5.0),
        _ => mark.outline(Ink::Text, 1.5).rounded(5.0),
    }
}

/// A group of controls under a heading.
pub(crate) fn section(heading: impl Into<Phrase>, children: impl IntoIterator<Item = Element>) -> Element {
    column(8.0, [text(heading, Type::Label)]).with_children(children)
}
