//! Controls that hold a number. Each triggers [`Adjust`] with the `what` that its feature gave it.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::control::{ControlKind, Effect};
use super::widgets::RADIUS;
use super::{
    Adjust, Adjustment, Element, Icon, RangeValue, TARGET, TextStyle, along, block, button_face, column,
    icon_tool, meter, row, text,
};
use crate::game::assets::Ink;
use crate::locale::{Phrase, phrase};

// Sizes in UI pixels, chosen by eye.
const KNOB_SIZE: f32 = 18.0;
const STEPPER_VALUE_WIDTH: f32 = 108.0;
const NUMBER_BOX_WIDTH: f32 = 88.0;

/// Says which of a feature's numbers a control holds.
pub(crate) trait Adjustable: Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Debug + Send + Sync + 'static> Adjustable for T {}

/// How a slider spreads its values along its track. The higher the power, the more of the track goes to low
/// values: with a power of 2, the first half of the track covers the first quarter of the range.
#[derive(Clone, Copy)]
pub(crate) struct SliderCurve {
    pub power: f32,
}

impl SliderCurve {
    const STRAIGHT: Self = Self { power: 1.0 };

    /// The value that is `share` of the way along the track, where `share` is from 0 to 1.
    pub fn value_at(self, share: f32, range: RangeInclusive<u32>) -> u32 {
        let (least, most) = range.into_inner();
        least + (share.powf(self.power) * (most - least) as f32).round() as u32
    }

    /// How far along the track the knob is for `current`. This is the inverse of [`Self::value_at`].
    fn share_of(self, current: &RangeValue) -> f32 {
        let (least, most) = current.range.clone().into_inner();
        let share_of_range = current.value.saturating_sub(least) as f32 / (most - least).max(1) as f32;
        share_of_range.powf(1.0 / self.power)
    }
}

impl Element {
    /// Makes the element something to drag in both directions.
    pub fn pad(self, what: impl Adjustable, name: Phrase) -> Self {
        self.into_control(ControlKind::Pad, Effect::adjusting(what), name)
    }
}

/// A slider called `name`, whose knob is `share` of the way along its track, from 0 to 1. Moving it triggers
/// [`Adjust`] with `what`, which says which number it holds. `current` is that number and its limits. Any
/// `marks` are drawn on the track, and are placed with [`along`].
pub(crate) fn slider(
    what: impl Adjustable,
    name: Phrase,
    current: RangeValue,
    share: f32,
    marks: Vec<Element>,
) -> Element {
    let knob = block().size(KNOB_SIZE, KNOB_SIZE).rounded(KNOB_SIZE / 2.0).fill(Ink::Accent);
    let track = row(0.0, [meter(share), along(knob, share, KNOB_SIZE)])
        .with_children(marks)
        .grow()
        .style(|node| node.height = px(TARGET));
    // The knob and the marks overhang the track's ends, and can be pressed there.
    let padded_track = row(0.0, [track]).grow().rounded(RADIUS).padded(10.0, 0.0);
    padded_track.into_control(ControlKind::Slider(current), Effect::adjusting(what), name)
}

/// An icon button that triggers [`Adjust`] to change the number `what` by `by` steps, and repeats while it is
/// held.
pub(crate) fn step_button(symbol: Icon, name: Phrase, what: impl Adjustable, by: i32) -> Element {
    icon_tool(symbol, name, Adjust { what, how: Adjustment::Step(by) })
        .control(|control| control.kind = ControlKind::RepeatingButton)
}

/// The minus button and the plus button that step the number `what` down and up by one. A screen reader names
/// them after `label`.
fn less_and_more(what: &impl Adjustable, label: &Phrase) -> [Element; 2] {
    [
        step_button(Icon::Minus, phrase!("less", what = label.clone()), what.clone(), -1),
        step_button(Icon::Plus, phrase!("more", what = label.clone()), what.clone(), 1),
    ]
}

/// Shows `value` between a minus and a plus button, which step the number that `what` identifies. A screen
/// reader names the buttons after `label`.
pub(crate) fn stepper(what: impl Adjustable, label: Phrase, value: Phrase) -> Element {
    let [less, more] = less_and_more(&what, &label);
    let value =
        row(0.0, [text(value, TextStyle::Label).centred()]).centred().size(STEPPER_VALUE_WIDTH, TARGET);
    row(2.0, [less, value, more]).centred().rigid()
}

/// A labelled slider for the number that `what` identifies. The first row has `label` and the `current`
/// value. The second has the slider, between a minus and a plus button.
pub(crate) fn gauge(what: impl Adjustable, label: Phrase, current: RangeValue) -> Element {
    let share = SliderCurve::STRAIGHT.share_of(&current);
    let [less, more] = less_and_more(&what, &label).map(Element::no_tab_stop);
    let name = text(label.clone(), TextStyle::Body).grow();
    let value = text(current.words.clone(), TextStyle::Label).rigid();
    let slider = slider(what, label, current, share, vec![]);
    column(2.0, [row(6.0, [name, value]), row(6.0, [less, slider, more])])
}

/// A box to type a number into, under `label`, with a slider and minus and plus buttons for those who have no
/// keyboard. Each triggers [`Adjust`] with `what`, which says which number it is.
///
/// To turn a drag of the slider into a value, use [`SliderCurve::value_at`] on the same `curve`.
pub(crate) fn number_field(
    what: impl Adjustable,
    label: Phrase,
    current: RangeValue,
    curve: SliderCurve,
) -> Element {
    let [less, more] = less_and_more(&what, &label).map(Element::no_tab_stop);
    let field = button_face([text(current.words.clone(), TextStyle::Title).rigid()])
        .outline(Ink::Muted, 1.0)
        .size(NUMBER_BOX_WIDTH, TARGET)
        .into_control(
            ControlKind::NumberField(current.clone()),
            Effect::adjusting(what.clone()),
            label.clone(),
        );
    let share = curve.share_of(&current);
    let slider = row(0.0, [slider(what, label.clone(), current, share, vec![]).pointer_only()]).grow();
    column(5.0, [text(label, TextStyle::Label), row(6.0, [field, slider, less, more])])
}

/// A title between two arrows. Each arrow is given as its name, and whether there is a page in its direction.
pub(crate) fn pager(what: impl Adjustable, title: Phrase, [previous, next]: [(Phrase, bool); 2]) -> Element {
    let arrow = |symbol, (name, enabled), by| step_button(symbol, name, what.clone(), by).enabled(enabled);
    let title = text(title, TextStyle::Label).centred().grow();
    row(6.0, [arrow(Icon::Back, previous, -1), title, arrow(Icon::Forward, next, 1)])
}
