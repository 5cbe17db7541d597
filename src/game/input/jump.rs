//! Finding the way back to the work on a large board.

use bevy::prelude::*;

use super::Cursor;
use crate::game::action::Action;
use crate::game::board::{Progress, Tiles};
use crate::game::mailbox::Notice;
use crate::game::view::{Viewport, middle};
use crate::locale::phrase;
use crate::rules::{Cell, Position, Seen};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(jump);
}

/// A hidden cell with no flag, beside an open one.
fn is_unfinished_edge(position: &Position, cell: Cell) -> bool {
    position.get(cell) == Seen::Hidden
        && position.grid().neighbours(cell).any(|near| position.get(near).number().is_some())
}

/// Goes to the nearest unfinished edge. From one, goes to the nearest that is out of sight.
fn jump(
    action: On<Action>,
    tiles: Tiles,
    progress: Res<Progress>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    if *action != Action::JumpToEdge {
        return;
    }
    let (grid, position) = (tiles.grid(), tiles.position(&progress));
    let from = cursor
        .0
        .filter(|&cell| grid.contains(cell) && viewport.shows(cell))
        .unwrap_or(viewport.central_cell());
    let moving_on = grid.contains(from) && is_unfinished_edge(&position, from);
    let edges = grid.cells().filter(|&cell| is_unfinished_edge(&position, cell));
    match edges.min_by_key(|&cell| (moving_on && viewport.shows(cell), cell.distance(from))) {
        Some(cell) => {
            cursor.0 = Some(cell);
            viewport.reveal(cell);
            viewport.look_at(middle(cell));
        }
        None => commands.trigger(Notice::News(phrase!("no-edge"))),
    }
}
