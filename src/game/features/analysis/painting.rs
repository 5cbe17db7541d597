//! Setting tiles: with a brush, a key or the wheel.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::editor::{AnalysisEditor, Stroke};
use super::screenshot::MarkDoubts;
use super::sides::SIDES;
use super::{Analyse, PositionEdited};
use crate::game::assets::Ink;
use crate::game::board::Current;
use crate::game::input::{Pressed, Wheeled};
use crate::game::runtime::{Announce, Phase};
use crate::game::ui::*;
use crate::game::view::{Cursor, HoveredCell, Marker, Viewport, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, InnerCell, Seen};

/// Sets up the ways to edit a tile of the analysis board: a press, a key, the wheel, undo and redo.
pub(super) fn plugin(app: &mut App) {
    let some_keys = [Hotkey::Char('0'), Hotkey::Char('8'), Hotkey::Char('.')];
    app.insert_resource(Brush(None))
        .init_resource::<Selected>()
        .describe_keys(&some_keys, phrase!("help-analysis-keys"))
        .describe_keys(&[Hotkey::Char('q'), Hotkey::Char('x')], phrase!("help-analysis-unusual"))
        .add_observer(reset_tools)
        .add_observer(choose_palette_value)
        .add_observer(press)
        .add_observer(type_tile)
        .add_observer(change_tile_with_wheel)
        .add_observer(undo_or_redo)
        .add_systems(Update, (mark_hover, mark_selected.after(MarkDoubts)).in_set(Phase::Draw));
}

/// Rings the tile under the pointer, to show where a typed value would go. There is no ring while the
/// keyboard's cursor is in use, or on the margin of placeholder tiles around the position.
fn mark_hover(
    editor: Current<&AnalysisEditor>,
    hovered: Res<HoveredCell>,
    cursor: Res<Cursor>,
    mut marker: Marker,
) {
    if cursor.0.is_none()
        && let Some(cell) = hovered.0
        && !editor.position().is_in_margin(cell)
    {
        marker.ring(cell, Ink::Accent);
    }
}

/// What a press makes of a tile. With none, as after a picture has been read, a press only selects.
#[derive(Resource)]
pub(super) struct Brush(pub Option<Seen>);

/// The tile that the next value will set, counted from inside any margin.
#[derive(Resource, Default)]
pub(super) struct Selected(pub Option<InnerCell>);

impl Selected {
    /// The selected tile as a cell of the board on screen, which may have a margin of placeholders around it.
    /// It is `None` if no tile is selected, or the position has shrunk and lost it.
    pub fn cell_in(&self, editor: &AnalysisEditor) -> Option<Cell> {
        let position = editor.position();
        self.0.filter(|&tile| position.inner().contains(tile)).map(|tile| position.with_margin(tile))
    }

    /// The tile that the player means: the one at the keyboard's cursor, or else under the pointer, or else
    /// the selected one. It is `None` in the margin of placeholders around a partial board.
    pub fn pointed_at(
        &self,
        cursor: &Cursor,
        hovered: &HoveredCell,
        editor: &AnalysisEditor,
    ) -> Option<InnerCell> {
        let cell = cursor.0.or(hovered.0).or(self.cell_in(editor))?;
        editor.position().without_margin(cell)
    }
}

/// The ways in which the player points at a tile, and the view that has to keep that tile in sight.
#[derive(SystemParam)]
pub(super) struct TilePointer<'w> {
    pub selected: ResMut<'w, Selected>,
    hovered: Res<'w, HoveredCell>,
    cursor: ResMut<'w, Cursor>,
    viewport: ResMut<'w, Viewport>,
}

impl TilePointer<'_> {
    pub fn move_cursor(&mut self, cell: Cell) {
        self.cursor.0 = Some(cell);
        self.viewport.reveal(cell);
    }
}

/// A button of the palette has been pressed.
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

/// What a screen reader calls a tile of this kind.
pub(super) fn name(seen: Seen) -> Phrase {
    match seen {
        Seen::Hidden => phrase!("say-hidden"),
        Seen::Flagged => phrase!("say-flag"),
        Seen::Open(number) => verbatim(number),
        Seen::Silent => phrase!("say-silent"),
        Seen::Hole => phrase!("say-hole"),
    }
}

/// The keys that type a tile of this kind.
pub(super) fn keys(seen: Seen) -> Vec<Hotkey> {
    match seen {
        Seen::Hidden => vec![Hotkey::Char('.'), Hotkey::Named(Key::Delete)],
        Seen::Flagged => vec![Hotkey::Char('f')],
        Seen::Silent => vec![Hotkey::Char('q')],
        Seen::Hole => vec![Hotkey::Char('x'), Hotkey::Char('~')],
        Seen::Open(number) => vec![Hotkey::Char((b'0' + number).into())],
    }
}

/// Sets `cell` of the analysis board to show `seen`, and tells the screen reader. `stroke` names the gesture,
/// such as a drag, that the change is part of. One gesture's changes are undone together.
///
/// It does nothing in the margin, a border of placeholder tiles that stand for the rest of a larger board.
pub(super) fn set_tile(
    editor: &mut AnalysisEditor,
    cell: Cell,
    seen: Seen,
    stroke: Option<Stroke>,
    commands: &mut Commands,
) {
    if !editor.position().is_in_margin(cell) {
        editor.change(stroke, |drawing| drawing.paint(cell, seen));
        commands.trigger(PositionEdited);
        commands.trigger(Announce(phrase!("say-cell", place = labels::place(cell), content = name(seen))));
    }
}

/// Sets a tile of the analysis board to `seen`, for an edit that the player makes by hand.
///
/// It first reports the old value in a [`Painted`] event. If the edit corrects a tile that was misread from a
/// screenshot, the game can then offer to correct others like it. Placeholder tiles in the margin around the
/// position are left alone.
fn paint(
    editor: &mut AnalysisEditor,
    cell: Cell,
    seen: Seen,
    stroke: Option<Stroke>,
    commands: &mut Commands,
) {
    if let Some(tile) = editor.position().without_margin(cell) {
        let was_doubtful = editor.drawing().doubts.tiles.contains(&tile);
        commands.trigger(Painted { cell, was: editor.position().get(cell), was_doubtful });
        set_tile(editor, cell, seen, stroke, commands);
    }
}

/// When the analysis board opens, clears the selection and sets the brush, which is the value that a press
/// gives a tile, to 1. A position from a screenshot gets no brush, so that a stray press cannot change what
/// was read.
fn reset_tools(begun: On<Analyse>, mut brush: ResMut<Brush>, mut selected: ResMut<Selected>) {
    brush.0 = if begun.0.in_picture.is_some() { None } else { Some(Seen::Open(1)) };
    selected.0 = None;
}

/// Handles a press on one of the palette's tile values. If a tile is selected, it is set to that value.
/// Otherwise the value becomes the brush, which later presses paint with, or stops being the brush if it was
/// already.
fn choose_palette_value(
    chosen: On<Choose>,
    mut brush: ResMut<Brush>,
    mut selected: ResMut<Selected>,
    mut editor: Current<&mut AnalysisEditor>,
    mut commands: Commands,
) {
    if let Some(cell) = selected.cell_in(&editor) {
        paint(&mut editor, cell, chosen.0, None, &mut commands);
        selected.0 = None;
    } else if brush.0 == Some(chosen.0) {
        brush.0 = None;
    } else {
        brush.0 = Some(chosen.0);
    }
}

/// Draws the cursor's frame on the analysis board's selected tile.
fn mark_selected(editor: Current<&AnalysisEditor>, selected: Res<Selected>, mut marker: Marker) {
    if let Some(cell) = selected.cell_in(&editor) {
        marker.cursor(cell);
    }
}

/// Handles a press or a drag on the analysis board. A press sets its tile to the brush, the value chosen in
/// the palette, or selects the tile if there is no brush. A secondary press puts a flag on or takes it off. A
/// drag gives each tile the value that its press did.
fn press(
    press: On<Pressed<Brush>>,
    brush: Res<Brush>,
    mut editor: Current<&mut AnalysisEditor>,
    mut selected: ResMut<Selected>,
    mut value_to_paint: Local<Option<Seen>>,
    mut commands: Commands,
) {
    // A new press decides the value, which is remembered for the drag that may follow.
    if !press.is_drag {
        // Start a new step for undo.
        editor.end_stroke();
        let position = editor.position();
        *value_to_paint = None;
        match position.without_margin(press.cell) {
            // The press is on the margin, a border of placeholder tiles that stand for the rest of a larger
            // board. Open the settings for which sides have one.
            None => commands.trigger(Show(SIDES)),
            Some(_) if press.is_secondary => {
                let is_flagged = position.get(press.cell) == Seen::Flagged;
                *value_to_paint = Some(if is_flagged { Seen::Hidden } else { Seen::Flagged });
            }
            Some(tile) if brush.0.is_none() => selected.0 = Some(tile),
            Some(_) => *value_to_paint = brush.0,
        }
    }
    if let Some(seen) = *value_to_paint {
        paint(&mut editor, press.cell, seen, Some(Stroke::Drag), &mut commands);
    }
}

/// Sets a tile of the analysis board to the value that was typed: the tile that is pointed at, or else the
/// top left one. The cursor then moves to the next tile in reading order.
fn type_tile(
    typed: On<Type>,
    mut pointing: TilePointer,
    mut editor: Current<&mut AnalysisEditor>,
    mut commands: Commands,
) {
    let tile = pointing.selected.pointed_at(&pointing.cursor, &pointing.hovered, &editor).unwrap_or_default();
    // `tile` and `next` are counted within the position itself. The board on screen may have a margin of
    // placeholder tiles around that, which `with_margin` allows for.
    let position = editor.position();
    let grid = position.inner();
    let next = grid.cell((grid.index(tile) + 1).min(grid.area() - 1));
    pointing.selected.0 = None;
    pointing.move_cursor(position.with_margin(next));
    let cell = position.with_margin(tile);
    // With no stroke (such as a drag) to join, the change is a step of its own for undo.
    let stroke = None;
    paint(&mut editor, cell, typed.0, stroke, &mut commands);
}

/// Turning the mouse wheel over a tile of the analysis board counts its number up to the highest that the
/// tiling has, or down past 0 to hidden.
fn change_tile_with_wheel(
    turn: On<Wheeled>,
    mut editor: Current<&mut AnalysisEditor>,
    mut commands: Commands,
) {
    let &Wheeled(cell, notches) = turn.event();
    // A tile with no number counts as -1.
    let before = editor.position().get(cell).number().map_or(-1, i32::from);
    let highest = editor.position().grid().tiling().highest_number();
    let after = before.saturating_add(notches).min(highest.into());
    let seen = if after < 0 { Seen::Hidden } else { Seen::Open(after as u8) };
    paint(&mut editor, cell, seen, Some(Stroke::Wheel(cell)), &mut commands);
}

/// Undoes or redoes one edit of the analysis board, and tells the screen reader.
fn undo_or_redo(step: On<Step>, mut editor: Current<&mut AnalysisEditor>, mut commands: Commands) {
    match *step {
        Step::Undo => editor.undo(),
        Step::Redo => editor.redo(),
    }
    commands.trigger(PositionEdited);
    commands.trigger(Announce(if *step == Step::Undo { phrase!("say-undone") } else { phrase!("redo") }));
}
