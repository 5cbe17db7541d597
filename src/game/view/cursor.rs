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
    /// Where it is, or where it would come out.
    pub fn place(&self, hovered: &HoveredCell, session: &Session, viewport: &Viewport) -> Cell {
        let shown = [self.0, hovered.0].into_iter().flatten().find(|&cell| session.grid().contains(cell));
        shown.or(session.marked_start()).unwrap_or(viewport.central_cell())
    }
}

impl Viewport {
    /// The cell that is so many steps right of `cell`, and down from it, on the screen.
    pub fn step(&self, cell: Cell, right: i16, down: i16) -> Option<Cell> {
        if self.is_turned() {
            self.grid.offset(cell, down, right)
        } else {
            self.grid.offset(cell, right, down)
        }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct JumpToEdge;

fn move_to_marked_start(_: On<BoardReplaced>, session: Res<Session>, mut cursor: ResMut<Cursor>) {
    if cursor.0.is_some() {
        cursor.0 = session.marked_start().or(cursor.0);
    }
}

fn draw(cursor: Res<Cursor>, mut marker: Marker) {
    if let Some(cell) = cursor.0.filter(|&cell| marker.viewport.grid.contains(cell)) {
        marker.mark(cell, marker.cursor());
    }
}

/// A hidden cell with no flag, beside an open one.
fn is_unfinished_edge(position: &Position, cell: Cell) -> bool {
    position.get(cell) == Seen::Hidden
        && position.grid().neighbours(cell).any(|near| position.get(near).number().is_some())
}

/// Goes to the nearest unfinished edge. From one, goes to the nearest that is out of sight.
fn jump(
    _: On<JumpToEdge>,
    tiles: Tiles,
    counts: Res<Counts>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    let (grid, position) = (tiles.grid(), tiles.position(&counts));
    let from = cursor
        .0
        .filter(|&cell| grid.contains(cell) && viewport.shows(cell))
        .unwrap_or(viewport.central_cell());
    let moving_on = grid.contains(from) && is_unfinished_edge(&position, from);
    let edges = grid.cells().filter(|&cell| is_unfinished_edge(&position, cell));
    match edges.min_by_key(|&cell| (moving_on && viewport.shows(cell), grid.distance(cell, from))) {
        Some(cell) => {
            cursor.0 = Some(cell);
            viewport.reveal(cell);
            viewport.look_at(middle(cell));
        }
        None => commands.trigger(Notice::News(phrase!("no-edge"))),
    }
}
