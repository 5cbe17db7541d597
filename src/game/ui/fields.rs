//! Controls that hold a number. Each triggers [`Adjust`] with the value that its feature gave it.

use std::fmt::Debug;

use bevy::prelude::*;

use super::control::{ControlKind, Effect};
use super::widgets::RADIUS;
use super::{
    Adjust, Adjustment, Element, Icon, Reading, TARGET, TextStyle, along, block, button_face, column, meter,
    row, text, tool,
};
use crate::game::assets::Ink;
use crate::locale::{Phrase, phrase};

/// Says which of a feature's numbers a control holds.
pub(crate) trait Adjustable: Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Debug + Send + Sync + 'static> Adjustable for T {}

impl Element {
    /// Makes the element something to drag in both directions.
    pub fn pad(self, what: impl Adjustable, name: Phrase) -> Self {
        self.into_control(ControlKind::Pad, Effect::adjusting(what), name)
    }
}

/// `share` is where the knob is, from 0 to 1. `marks` are placed [`along`] the track.
pub(crate) fn slider(
    what: impl Adjustable,
    name: Phrase,
    reading: Reading,
    share: f32,
    marks: Vec<Element>,
) -> Element {
    let knob = along(block().size(18.0, 18.0).rounded(9.0).fill(Ink::Accent), share, 18.0);
    let track =
        row(0.0, [meter(share), knob]).with_children(marks).grow().style(|node| node.height = px(TARGET));
    // The knob and the marks overhang the track's ends, and can be pressed there.
    row(0.0, [track]).grow().rounded(RADIUS).padded(10.0, 0.0).into_control(
        ControlKind::Slider(reading),
        Effect::adjusting(what),
        name,
    )
}

/// A button that steps `what`, and goes on doing so while it is held.
pub(crate) fn step_button(symbol: Icon, name: Phrase, what: impl Adjustable, by: i32) -> Element {
    tool(symbol, name, Adjust { what, how: Adjustment::Step(by) }, false)
        .control(|control| control.kind = ControlKind::RepeatingButton)
}

fn less_and_more(what: &impl Adjustable, label: &Phrase) -> [Element; 2] {
    [
        step_button(Icon::Minus, phrase!("less", what = label.clone()), what.clone(), -1),
        step_button(Icon::Plus, phrase!("more", what = label.clone()), what.clone(), 1),
    ]
}

/// A value between a minus and a plus.
pub(crate) fn stepper(what: impl Adjustable, label: Phrase, value: Phrase) -> Element {
    let [less, more] = less_and_more(&what, &label);
    let value = row(0.0, [text(value, TextStyle::Label).centred()]).centred().size(108.0, TARGET);
    row(2.0, [less, value, more]).centred().rigid()
}

/// A label and its value, and a slider between a minus and a plus.
pub(crate) fn gauge(what: impl Adjustable, label: Phrase, reading: Reading) -> Element {
    let (least, most) = reading.range.clone().into_inner();
    let share = reading.value.saturating_sub(least) as f32 / (most - least).max(1) as f32;
    let [less, more] = less_and_more(&what, &label).map(Element::no_tab_stop);
    let caption =
        [text(label.clone(), TextStyle::Body).grow(), text(reading.words.clone(), TextStyle::Label).rigid()];
    column(2.0, [row(6.0, caption), row(6.0, [less, slider(what, label, reading, share, vec![]), more])])
}

/// A number to type, with a slider and buttons for those who have no keyboard.
pub(crate) fn number_field(what: impl Adjustable, label: Phrase, reading: Reading, share: f32) -> Element {
    let [less, more] = less_and_more(&what, &label).map(Element::no_tab_stop);
    let field = button_face([text(reading.words.clone(), TextStyle::Title).rigid()]).outline(Ink::Muted, 1.0);
    let field = field.size(88.0, TARGET).into_control(
        ControlKind::NumberField(reading.clone()),
        Effect::adjusting(what.clone()),
        label.clone(),
    );
    let slider = row(0.0, [slider(what, label.clone(), reading, share, vec![]).pointer_only()]).grow();
    column(5.0, [text(label, TextStyle::Label), row(6.0, [field, slider, less, more])])
}

/// A title between two arrows, each with its name and whether it leads anywhere.
pub(crate) fn pager(what: impl Adjustable, title: Phrase, [back, on]: [(Phrase, bool); 2]) -> Element {
    let arrow = |symbol, (name, enabled), by| step_button(symbol, name, what.clone(), by).enabled(enabled);
    row(
        6.0,
        [
            arrow(Icon::Back, back, -1),
            text(title, TextStyle::Label).centred().grow(),
            arrow(Icon::Forward, on, 1),
        ],
    )
}
