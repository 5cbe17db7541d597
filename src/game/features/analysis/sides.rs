//! The sheet for the analysis board's size, its sides and its mine total.

use bevy::prelude::*;

use super::Redrawn;
use super::sketch::{self, Sketch, Stroke};
use crate::game::board::Current;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::rules::{Level, Position, Side, Sides};

screen!(pub(super) SIDES);

slot!(
    /// Buttons that pass the position on.
    pub(crate) SHARING
);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(extend).add_observer(cut).add_observer(adjust_total).add_observer(set_total);
    add_sheet(app, SIDES, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Cut(Side, bool);

#[derive(Clone, Debug, PartialEq)]
struct Total;

#[derive(Event, Clone, Debug, PartialEq)]
struct SetTotal(Option<u32>);

fn extend(adjust: On<Adjust<Side>>, mut sketch: Current<&mut Sketch>, mut commands: Commands) {
    if let Adjustment::Step(by) = adjust.how {
        sketch.change(None, |drawing| drawing.extend(adjust.what, by));
        commands.trigger(Redrawn);
    }
}

fn cut(cut: On<Cut>, mut sketch: Current<&mut Sketch>, mut commands: Commands) {
    sketch.change(None, |drawing| drawing.set_side(cut.0, cut.1));
    commands.trigger(Redrawn);
}

/// Gives ordinary totals most of the slider's length. Chosen by eye.
const TOTAL_CURVE: SliderCurve = SliderCurve { power: 2.0 };

fn most_mines(position: &Position) -> u32 {
    position.inner().area() as u32
}

fn adjust_total(adjust: On<Adjust<Total>>, sketch: Current<&Sketch>, mut commands: Commands) {
    let most = most_mines(sketch.position());
    let mines = match adjust.how {
        Adjustment::Drag { to, .. } => TOTAL_CURVE.value_at(to.x, 0..=most),
        Adjustment::Step(by) => sketch.position().mines().unwrap_or(0).saturating_add_signed(by),
        Adjustment::Set(typed) => typed,
    };
    commands.trigger(SetTotal(Some(mines.min(most)).filter(|&mines| mines > 0)));
}

fn set_total(total: On<SetTotal>, mut sketch: Current<&mut Sketch>, mut commands: Commands) {
    let new = sketch.position().framed(total.0, sketch.position().cut());
    sketch.change(Some(Stroke::Total), |drawing| drawing.position = new);
    commands.trigger(Redrawn);
}

pub(super) fn name(side: Side) -> Phrase {
    match side {
        Side::Left => phrase!("side-left"),
        Side::Top => phrase!("side-top"),
        Side::Right => phrase!("side-right"),
        Side::Bottom => phrase!("side-bottom"),
    }
}

fn side_row(position: &Position, side: Side) -> Element {
    let step = |symbol, words, by| {
        step_button(symbol, words, side, by)
            .enabled(sketch::size_after(position.inner().cropped(), side, by).is_some())
    };
    let kind = |label: Phrase, is_cut| {
        let button =
            button(label.clone(), Cut(side, is_cut)).does(Cut(side, is_cut), pair(name(side), label));
        button.on(position.cut().has(side) == is_cut).padded(6.0, 0.0).grow()
    };
    let parts = [
        text(name(side), TextStyle::Label).style(|node| node.width = px(62)).rigid(),
        kind(phrase!("side-edge"), false),
        kind(phrase!("side-cut"), true),
        step(Icon::Minus, phrase!("side-remove", side = name(side)), -1),
        step(Icon::Plus, phrase!("side-add", side = name(side)), 1),
    ];
    row(4.0, parts)
}

fn total(position: &Position) -> Element {
    if position.cut() != Sides::NONE {
        return text(phrase!("analysis-total-unused"), TextStyle::Caption);
    }
    let (value, most) = (position.mines().unwrap_or(0), most_mines(position));
    let reading =
        RangeValue { value, range: 0..=most, words: position.mines().map_or(verbatim("?"), verbatim) };
    let field = number_field(Total, phrase!("mines"), reading, TOTAL_CURVE);
    let usual = Level::ALL.iter().filter(|level| level.shape().0 == position.inner().cropped());
    let usual =
        usual.map(|level| (pair(labels::level(*level), verbatim(level.shape().1)), Some(level.shape().1)));
    let options = [(phrase!("analysis-total-unknown"), None)].into_iter().chain(usual);
    column(
        6.0,
        [field, choices(options.map(|(label, mines)| (label, position.mines() == mines, SetTotal(mines))))],
    )
}

fn draw(sketch: Current<&Sketch>, mut slots: Slots, mut sheet: Sheet) {
    let position = sketch.position();
    let sides = column(4.0, Side::ALL.map(|side| side_row(position, side)));
    let size = phrase!("analysis-size", width = position.inner().width(), height = position.inner().height());
    let body = [
        column(6.0, [text(size, TextStyle::Caption), sides]),
        total(position),
        button_row(slots.take(SHARING)),
    ];
    let done = button(phrase!("done"), Show(Screen::MAIN)).primary();
    sheet.show(phrase!("analysis-sides"), body, Some(done));
}
