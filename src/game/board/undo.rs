//! Taking a move back. Only the tiles that it changed are touched, so undo is quick on any board.

use bevy::math::U16Vec2;
use bevy::prelude::*;

use super::tiles::{TileParts, entity_at, set_cover};
use super::{BoardChanged, Counts, Session, play, referee};
use crate::game::runtime::Dice;
use crate::replay::Input;
use crate::rules::{Cell, Cover, Game};

/// For each move that did something, oldest first: the cells that it changed, and their covers before.
#[derive(Resource, Default)]
pub(crate) struct UndoStack(Vec<Vec<Run>>);

/// Cells that lie side by side in a row, and had the same cover. An opening of a million tiles has only a
/// thousand or so.
struct Run {
    first: Cell,
    length: u16,
    cover: Cover,
}

impl Run {
    fn covers(&self) -> impl Iterator<Item = (Cell, Cover)> {
        (0..self.length).map(|step| (Cell::new(self.first.x + step, self.first.y), self.cover))
    }
}

/// Joins `covers` into runs, in reading order. It writes them into a grid the size of their bounding box, and
/// reads that row by row. For a large opening, this is quicker than sorting them.
fn runs_of(covers: &[(Cell, Cover)]) -> Vec<Run> {
    let cells = covers.iter().map(|(cell, _)| U16Vec2::new(cell.x, cell.y));
    let (Some(top_left), Some(bottom_right)) =
        (cells.clone().reduce(U16Vec2::min), cells.reduce(U16Vec2::max))
    else {
        return Vec::new();
    };
    let size = (bottom_right - top_left + 1).as_usizevec2();
    let mut laid_out = vec![None; size.element_product()];
    for &(cell, cover) in covers {
        laid_out[usize::from(cell.y - top_left.y) * size.x + usize::from(cell.x - top_left.x)] = Some(cover);
    }

    let mut runs = Vec::new();
    for (y, row) in (top_left.y..).zip(laid_out.chunks(size.x)) {
        let mut x = top_left.x;
        for alike in row.chunk_by(|left, right| left == right) {
            let length = alike.len() as u16;
            if let Some(cover) = alike[0] {
                runs.push(Run { first: Cell::new(x, y), length, cover });
            }
            x += length;
        }
    }
    runs
}

impl UndoStack {
    /// Builds the undo stack for `game`, by undoing its moves one by one. For each move it notes the cells
    /// that changed, and what each was before: hidden, flagged or question-marked.
    pub(super) fn unwinding(mut game: Game) -> Self {
        let mut stack = Self::default();
        loop {
            let cells: Vec<_> = game.last_changed().collect();
            if !game.undo() {
                break;
            }
            let before: Vec<_> = cells.into_iter().map(|cell| (cell, game.cover(cell))).collect();
            stack.push(&before);
        }
        stack.0.reverse();
        stack
    }

    pub(super) fn push(&mut self, before: &[(Cell, Cover)]) {
        self.0.push(runs_of(before));
    }

    /// Takes off the last move, and gives its cells in reading order.
    fn pop(&mut self) -> Option<Vec<(Cell, Cover)>> {
        Some(self.0.pop()?.iter().flat_map(Run::covers).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Takes back the last move that changed the board, if there is one, and adds the undo to the game's log.
///
/// Undoing the end of a game lets play go on under a new id, because the ended game keeps its place in the
/// history.
pub(super) fn undo(world: &mut World) {
    play::cancel_held_buttons(world);
    // `covers` lists the move's cells, each with what it was before: hidden, flagged or question-marked.
    let Some(covers) = world.resource_mut::<UndoStack>().pop() else { return };
    play::submit(world, Input::Undo);
    let before = *world.resource::<Counts>();
    put_back_covers(world, &covers);
    let after = *world.resource::<Counts>();
    let next_id = world.resource_mut::<Dice>().roll();
    world.resource_mut::<Session>().note_undo(&before, &after, next_id);
    if before.outcome().is_some() {
        // A strict no-guess game may have moved the mines to make this move lose. If so, put them back.
        referee::restore_original_mines(world);
        // The end of a game shows every mine, so more has changed than the move's own cells.
        world.write_message(BoardChanged::Rewound);
    }
    world.write_message(BoardChanged::Undone(covers.into_iter().map(|(cell, _)| cell).collect()));
}

/// Sets each of these tiles back to its earlier state (hidden, flagged or question-marked), and updates the
/// counts of flags and open tiles.
fn put_back_covers(world: &mut World, covers: &[(Cell, Cover)]) {
    let mut counts = *world.resource::<Counts>();
    let mut parts = world.query::<TileParts>();
    for &(cell, cover) in covers {
        let entity = entity_at(world, cell);
        if let Ok(tile) = parts.get(world, entity) {
            counts.count(tile.state(), cover);
        }
        set_cover(cover)(world.entity_mut(entity));
    }
    world.insert_resource(counts);
}
