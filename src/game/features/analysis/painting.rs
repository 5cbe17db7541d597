//! Setting tiles: with a brush, a key or the wheel.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::screenshot::MarkDoubts;
use super::sides::SIDES;
use super::sketch::{Sketch, Stroke};
use super::{Analyse, Redrawn};
use crate::game::assets::Ink;
use crate::game::board::Current;
use crate::game::input::{Pressed, Wheeled};
use crate::game::runtime::{Announce, Phase};
use crate::game::ui::*;
use crate::game::view::{Cursor, HoveredCell, Marker, Viewport, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, InnerCell, Seen};

pub(super) fn plugin(app: &mut App) {
    let some_keys = [Hotkey::Char('0'), Hotkey::Char('8'), Hotkey::Char('.')];
    app.insert_resource(Brush(None))
        .init_resource::<Selected>()
        .describe_keys(&some_keys, phrase!("help-analysis-keys"))
        .add_observer(begin)
        .add_observer(choose)
        .add_observer(press)
        .add_observer(type_tile)
        .add_observer(turn_wheel)
        .add_observer(step)
        .add_systems(Update, (mark_hover, mark_selected.after(MarkDoubts)).in_set(Phase::Draw));
}

/// It shows where a key would go.
fn mark_hover(sketch: Current<&Sketch>, hovered: Res<HoveredCell>, cursor: Res<Cursor>, mut marker: Marker) {
    if let Some(cell) = hovered.0.filter(|&cell| cursor.0.is_none() && !sketch.position().is_in_margin(cell))
    {
        marker.mark(cell, marker.ring(Ink::Accent));
    }
}

/// What a press makes of a tile. With none, as after a picture has been read, a press only selects.
#[derive(Resource)]
pub(super) struct Brush(pub Option<Seen>);

/// The tile that the next value will set, counted from inside any margin.
#[derive(Resource, Default)]
pub(super) struct Selected(pub Option<InnerCell>);

impl Selected {
    /// In the board's own cells.
    pub fn cell_in(&self, sketch: &Sketch) -> Option<Cell> {
        let position = sketch.position();
        self.0.filter(|&tile| position.inner().contains(tile)).map(|tile| position.with_margin(tile))
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Choose(pub Seen);

/// Sets the tile at the cursor, or under the pointer if that moved last. The cursor then goes to the next.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Type(pub Seen);

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum Step {
    Undo,
    Redo,
}

/// The player has set a tile.
#[derive(Event, Clone, Copy)]
pub(super) struct Painted {
    pub cell: Cell,
    pub was: Seen,
    pub was_doubtful: bool,
}

pub(super) fn name(seen: Seen) -> Phrase {
    match seen {
        Seen::Hidden => phrase!("say-hidden"),
        Seen::Flagged => phrase!("say-flag"),
        Seen::Open(number) => verbatim(number),
    }
}

pub(super) fn keys(seen: Seen) -> Vec<Hotkey> {
    match seen {
        Seen::Hidden => vec![Hotkey::Char('.'), Hotkey::Named(Key::Delete)],
        Seen::Flagged => vec![Hotkey::Char('f')],
        Seen::Open(number) => vec![Hotkey::Char((b'0' + number).into())],
    }
}

/// Does nothing beyond a cut side.
pub(super) fn set_tile(
    sketch: &mut Sketch,
    cell: Cell,
    seen: Seen,
    stroke: Option<Stroke>,
    commands: &mut Commands,
) {
    if !sketch.position().is_in_margin(cell) {
        sketch.change(stroke, |drawing| drawing.paint(cell, seen));
        commands.trigger(Redrawn);
        commands.trigger(Announce(phrase!("say-cell", place = labels::place(cell), content = name(seen))));
    }
}

/// Sets a tile by the player's own hand, which may be the correction of a misreading.
fn paint(sketch: &mut Sketch, cell: Cell, seen: Seen, stroke: Option<Stroke>, commands: &mut Commands) {
    if let Some(tile) = sketch.position().without_margin(cell) {
        let was_doubtful = sketch.drawing().doubts.tiles.contains(&tile);
        commands.trigger(Painted { cell, was: sketch.position().get(cell), was_doubtful });
        set_tile(sketch, cell, seen, stroke, commands);
    }
}

fn begin(begun: On<Analyse>, mut brush: ResMut<Brush>, mut selected: ResMut<Selected>) {
    brush.0 = begun.0.in_picture.is_none().then_some(Seen::Open(1));
    selected.0 = None;
}

/// A value sets the selected tile. With none selected, it is taken up as the brush, or put down again.
fn choose(
    chosen: On<Choose>,
    mut brush: ResMut<Brush>,
    mut selected: ResMut<Selected>,
    mut sketch: Current<&mut Sketch>,
    mut commands: Commands,
) {
    if let Some(cell) = selected.cell_in(&sketch) {
        paint(&mut sketch, cell, chosen.0, None, &mut commands);
        selected.0 = None;
    } else if brush.0 == Some(chosen.0) {
        brush.0 = None;
    } else {
        brush.0 = Some(chosen.0);
    }
}

fn mark_selected(sketch: Current<&Sketch>, selected: Res<Selected>, mut marker: Marker) {
    if let Some(cell) = selected.cell_in(&sketch) {
        marker.mark(cell, marker.cursor());
    }
}

fn press(
    press: On<Pressed<Brush>>,
    brush: Res<Brush>,
    mut sketch: Current<&mut Sketch>,
    mut selected: ResMut<Selected>,
    mut painted: Local<Option<Seen>>,
    mut commands: Commands,
) {
    if !press.is_drag {
        sketch.end_stroke();
        *painted =
            match sketch.position().without_margin(press.cell).map(|_| sketch.position().get(press.cell)) {
                None => {
                    commands.trigger(Show(SIDES));
                    None
                }
                Some(Seen::Flagged) if press.is_secondary => Some(Seen::Hidden),
                Some(_) if press.is_secondary => Some(Seen::Flagged),
                Some(_) => {
                    if brush.0.is_none() {
                        selected.0 = sketch.position().without_margin(press.cell);
                    }
                    brush.0
                }
            };
    }
    if let Some(seen) = *painted {
        paint(&mut sketch, press.cell, seen, Some(Stroke::Drag), &mut commands);
    }
}

fn type_tile(
    typed: On<Type>,
    hovered: Res<HoveredCell>,
    mut cursor: ResMut<Cursor>,
    mut selected: ResMut<Selected>,
    mut viewport: ResMut<Viewport>,
    mut sketch: Current<&mut Sketch>,
    mut commands: Commands,
) {
    let pointed = cursor.0.or(hovered.0).or(selected.cell_in(&sketch));
    selected.0 = None;
    let position = sketch.position();
    let grid = position.inner();
    let at = pointed.and_then(|cell| position.without_margin(cell)).unwrap_or_default();
    let (cell, next) = (
        position.with_margin(at),
        position.with_margin(grid.cell((grid.index(at) + 1).min(grid.area() - 1))),
    );
    cursor.0 = Some(next);
    viewport.reveal(next);
    paint(&mut sketch, cell, typed.0, None, &mut commands);
}

fn turn_wheel(turn: On<Wheeled>, mut sketch: Current<&mut Sketch>, mut commands: Commands) {
    let &Wheeled(cell, notches) = turn.event();
    let number = sketch.position().get(cell).number().map_or(-1, i32::from).saturating_add(notches).min(8);
    paint(
        &mut sketch,
        cell,
        u8::try_from(number).map_or(Seen::Hidden, Seen::Open),
        Some(Stroke::Wheel(cell)),
        &mut commands,
    );
}

fn step(step: On<Step>, mut sketch: Current<&mut Sketch>, mut commands: Commands) {
    match *step {
        Step::Undo => sketch.undo(),
        Step::Redo => sketch.redo(),
    }
    commands.trigger(Redrawn);
    commands.trigger(Announce(if *step == Step::Undo { phrase!("say-undone") } else { phrase!("redo") }));
}
