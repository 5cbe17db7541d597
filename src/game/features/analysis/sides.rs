//! The sheet for the analysis board's kind, its size, its sides and its mine total.

use bevy::prelude::*;

use super::PositionEdited;
use super::editor::{self, AnalysisEditor, SideKind, Stroke};
use crate::game::board::Current;
use crate::game::features::new_board::{KindChange, kind_row};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::rules::{Level, Position, Seen, Side, Sides};

screen!(pub(super) SIDES);

/// Gives ordinary totals most of the slider's length. Chosen by eye.
const TOTAL_CURVE: SliderCurve = SliderCurve { power: 2.0 };
/// The room for a side's name in UI pixels, so that the buttons of all four line up. Chosen by eye.
const NAME_WIDTH: f32 = 62.0;

slot!(
    /// Buttons that share the position.
    pub(crate) SHARING
);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_or_remove_line)
        .add_observer(set_kind)
        .add_observer(set_side)
        .add_observer(adjust_total)
        .add_observer(set_total);
    add_sheet(app, SIDES, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SetKind(KindChange);

/// Says that the board goes on beyond a side, or that the side is its edge.
#[derive(Event, Clone, Debug, PartialEq)]
struct SetSide(Side, SideKind);

/// Names the field for the number of mines.
#[derive(Clone, Debug, PartialEq)]
struct Total;

/// Sets the number of mines, or with `None` says that it is unknown.
#[derive(Event, Clone, Debug, PartialEq)]
struct SetTotal(Option<u32>);

/// Adds a row or a column at one side of the analysis board, or takes one away.
fn add_or_remove_line(
    adjust: On<Adjust<Side>>,
    mut editor: Current<&mut AnalysisEditor>,
    mut commands: Commands,
) {
    if let Adjustment::Step(by) = adjust.how {
        editor.change(None, |drawing| drawing.extend(adjust.what, by));
        commands.trigger(PositionEdited);
    }
}

/// Changes the analysis board's tiling, or whether it wraps.
fn set_kind(choice: On<SetKind>, mut editor: Current<&mut AnalysisEditor>, mut commands: Commands) {
    let kind = choice.0.applied_to(editor.position().grid().kind());
    editor.change(None, |drawing| drawing.set_kind(kind));
    commands.trigger(PositionEdited);
}

/// Sets whether one side of the analysis board is cut, so that the real board goes on beyond it, or is its
/// edge.
fn set_side(choice: On<SetSide>, mut editor: Current<&mut AnalysisEditor>, mut commands: Commands) {
    let SetSide(side, kind) = *choice;
    editor.change(None, |drawing| drawing.set_side(side, kind));
    commands.trigger(PositionEdited);
}

fn most_mines(position: &Position) -> u32 {
    let holes = position.cells().iter().filter(|&&seen| seen == Seen::Hole).count();
    (position.inner().area() - holes) as u32
}

/// Handles the field for the analysis board's total of mines, whether it is dragged, stepped or typed in.
fn adjust_total(adjust: On<Adjust<Total>>, editor: Current<&AnalysisEditor>, mut commands: Commands) {
    let most = most_mines(editor.position());
    let mines = match adjust.how {
        Adjustment::Drag { to, .. } => TOTAL_CURVE.value_at(to.x, 0..=most),
        Adjustment::Step(by) => editor.position().mines().unwrap_or(0).saturating_add_signed(by),
        Adjustment::Set(typed) => typed,
    };
    // The field's 0 stands for an unknown total.
    let total = if mines == 0 { None } else { Some(mines.min(most)) };
    commands.trigger(SetTotal(total));
}

/// Sets the analysis board's total of mines, or makes it unknown. Several changes in a row are undone as one.
fn set_total(total: On<SetTotal>, mut editor: Current<&mut AnalysisEditor>, mut commands: Commands) {
    // The same tiles and sides, with the new total.
    let new = editor.position().with_total_and_cropped_sides(total.0, editor.position().cropped_sides());
    editor.change(Some(Stroke::Total), |drawing| drawing.position = new);
    commands.trigger(PositionEdited);
}

fn name(side: Side) -> Phrase {
    match side {
        Side::Left => phrase!("side-left"),
        Side::Top => phrase!("side-top"),
        Side::Right => phrase!("side-right"),
        Side::Bottom => phrase!("side-bottom"),
    }
}

/// The row of controls for one side of the analysis board, which may show only part of a real board. Two
/// buttons choose whether the real board ends at this side (an edge) or goes on beyond it (a cut). Two more
/// remove or add a row or column there. Only squares that do not wrap can have cuts.
fn side_row(position: &Position, side: Side) -> Element {
    let label = text(name(side), TextStyle::Label);
    let mut parts = if position.grid().is_plain() {
        vec![
            label.style(|node| node.width = px(NAME_WIDTH)).rigid(),
            cut_button(position, SetSide(side, SideKind::Edge), phrase!("side-edge")),
            cut_button(position, SetSide(side, SideKind::Cut), phrase!("side-cut")),
        ]
    } else {
        vec![label.grow()]
    };
    let remove = step_button(Icon::Minus, phrase!("side-remove", side = name(side)), side, -1);
    let add = step_button(Icon::Plus, phrase!("side-add", side = name(side)), side, 1);
    parts.push(remove.enabled(can_extend(position, side, -1)));
    parts.push(add.enabled(can_extend(position, side, 1)));
    row(4.0, parts)
}

fn can_extend(position: &Position, side: Side, by: i32) -> bool {
    editor::size_after(position.inner().cropped(), side, by).is_some()
}

/// A button that makes one side of the board an edge or a cut (beyond which the board goes on), as `choice`
/// says. It is highlighted if the side is that already.
fn cut_button(position: &Position, choice: SetSide, label: Phrase) -> Element {
    let SetSide(side, kind) = choice;
    let is_cut = kind == SideKind::Cut;
    // A screen reader is also told which side the button is for.
    let button = button(label.clone(), choice.clone()).does(choice, pair(name(side), label));
    button.on(position.cropped_sides().has(side) == is_cut).padded(6.0, 0.0).grow()
}

/// The controls for the analysis board's total of mines: a number field, an "unknown" button, and a button
/// for each standard level that has this size.
///
/// If the position is only part of a board (it has a "cut" side), the total is not used, so a note that says
/// so takes their place.
fn total_controls(position: &Position) -> Element {
    if position.cropped_sides() != Sides::NONE {
        return text(phrase!("analysis-total-unused"), TextStyle::Caption);
    }
    let total = position.mines();
    let value = RangeValue {
        value: total.unwrap_or(0),
        range: 0..=most_mines(position),
        words: total.map_or(verbatim("?"), verbatim),
    };
    let field = number_field(Total, phrase!("mines"), value, TOTAL_CURVE);
    let mut options = vec![(phrase!("analysis-total-unknown"), total.is_none(), SetTotal(None))];
    for &level in Level::ALL.iter() {
        let (grid, mines) = level.shape_on(position.grid().kind());
        if grid == position.inner().cropped() {
            let label = pair(labels::level(level), verbatim(mines));
            options.push((label, total == Some(mines), SetTotal(Some(mines))));
        }
    }
    column(6.0, [field, choices(options)])
}

/// Draws the analysis board's settings: its kind and size, a row for each side, the total of mines, and buttons that
/// share the position.
fn draw(editor: Current<&AnalysisEditor>, mut slots: Slots, mut sheet: Sheet) {
    let position = editor.position();
    let sides = column(4.0, Side::ALL.map(|side| side_row(position, side)));
    let grid = position.inner().cropped();
    let size = if grid.is_plain() {
        phrase!("analysis-size", width = grid.width(), height = grid.height())
    } else {
        phrase!("analysis-size-whole", width = grid.width(), height = grid.height())
    };
    let body = [
        kind_row(grid.kind(), SetKind),
        column(6.0, [text(size, TextStyle::Caption), sides]),
        total_controls(position),
        button_row(slots.take(SHARING)),
    ];
    let done = button(phrase!("done"), Show(Screen::MAIN)).primary();
    sheet.show(phrase!("analysis-sides"), body, Some(done));
}
