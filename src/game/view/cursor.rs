//! The keyboard's cursor, and the key that takes it back to the work on a large board.

use bevy::prelude::*;

use super::viewport::middle;
use super::{HoveredCell, Marker, Viewport};
use crate::game::board::{BoardReplaced, Counts, Session, Tiles};
use crate::game::runtime::{Notice, Phase};
use crate::game::ui::{Hotkey, Shortcut, ShortcutsExt};
use crate::locale::phrase;
use crate::rules::{Cell, Position, Seen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .add_shortcut(Shortcut::new([Hotkey::Char('j')], JumpToEdge), phrase!("help-jump"))
        .add_observer(jump)
        .add_observer(move_to_marked_start)
        .add_systems(Update, draw.in_set(Phase::Draw));
}

/// The cell that the keyboard is on, from the first key that needs one until the pointer is used.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Cursor(pub Option<Cell>);

impl Cursor {
    /// The cell that the cursor is on or, if it is hidden, the one on which it would appear.
    pub fn place(&self, hovered: &HoveredCell, session: &Session, viewport: &Viewport) -> Cell {
        let shown = [self.0, hovered.0].into_iter().flatten().find(|&cell| session.grid().contains(cell));
        shown.or(session.marked_start()).unwrap_or(viewport.central_cell())
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct JumpToEdge;

/// When a new board arrives while the keyboard's cursor is showing, moves the cursor to the tile that is
/// marked as the place to begin, if there is one.
fn move_to_marked_start(_: On<BoardReplaced>, session: Res<Session>, mut cursor: ResMut<Cursor>) {
    if cursor.0.is_some() {
        cursor.0 = session.marked_start().or(cursor.0);
    }
}

/// Outlines the tile that the keyboard's cursor is on, if the cursor is showing.
fn draw(cursor: Res<Cursor>, mut marker: Marker) {
    if let Some(cell) = cursor.0
        && marker.viewport.grid.contains(cell)
    {
        marker.cursor(cell);
    }
}

/// Whether `cell` is hidden, has no flag, and is beside an open one.
fn is_unfinished_edge(position: &Position, cell: Cell) -> bool {
    position.get(cell) == Seen::Hidden
        && position.grid().neighbours(cell).any(|near| position.get(near).number().is_some())
}

/// Moves the keyboard's cursor and the view to the nearest place where there is work left: an unflagged
/// hidden tile beside an open one (an "unfinished edge"). If there is none, a notice says so.
fn jump(
    _: On<JumpToEdge>,
    tiles: Tiles,
    counts: Res<Counts>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    let grid = tiles.grid();
    let position = tiles.position(&counts);
    let from = cursor
        .0
        .filter(|&cell| grid.contains(cell) && viewport.shows(cell))
        .unwrap_or(viewport.central_cell());
    let is_on_edge = grid.contains(from) && is_unfinished_edge(&position, from);
    let edges = grid.cells().filter(|&cell| is_unfinished_edge(&position, cell));
    let nearest = edges.min_by_key(|&cell| {
        // A player who is already on such a tile wants to go elsewhere, so tiles that are out of view then
        // come first.
        let is_last_resort = is_on_edge && viewport.shows(cell);
        (is_last_resort, grid.distance(cell, from))
    });
    let Some(cell) = nearest else {
        commands.trigger(Notice::News(phrase!("no-edge")));
        return;
    };
    cursor.0 = Some(cell);
    viewport.reveal(cell);
    viewport.look_at(middle(cell));
}
