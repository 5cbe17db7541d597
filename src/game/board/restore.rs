//! Brings the tiles to the state that a session's log describes.
//!
//! A new game, a resumed one and a seek in a replay are all this one step.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::prelude::*;

use super::referee::{ActiveReferee, MoveBeingJudged};
use super::session::Mines;
use super::tiles::{TileIndex, TileParts, entity_at, set_cover, set_kind};
use super::{BoardChanged, Counts, Dealing, Mine, Neighbours, Session, Stopwatch, Tile, UndoStack};
use crate::replay::Playback;
use crate::rules::tile::{TileCounts, TileState};
use crate::rules::{Cell, Grid, Layout, Position};

/// How many low entity numbers a large board leaves free. It is several times what the busiest screen uses.
const SPARE_ENTITIES: usize = 10_000;

/// Makes `session` the game on the board: drops any background work for the old game, and sets the tiles and
/// the timer from the session's log of input. Returns whether it is a different game from the one that was
/// there, and not the same game at another moment.
pub(super) fn put_on_board(world: &mut World, session: Session) -> bool {
    let same_game = world.get_resource::<Session>().is_some_and(|old| old.id() == session.id());
    let same_tiles = same_game && world.resource::<TileIndex>().grid == session.grid();
    let edits = if same_tiles { edits_between(world.resource(), &session) } else { None };
    spawn_tiles(world, session.grid());
    world.remove_resource::<MoveBeingJudged>();
    world.remove_resource::<Dealing>();
    world.remove_resource::<ActiveReferee>();
    world.insert_resource(Stopwatch::stopped_at(session.starting_clock_ms()));
    world.insert_resource(session);
    if let Some(edits) = edits {
        show_edits(world, &edits);
        return false;
    }
    replay_log(world);
    if !same_tiles {
        // Unread messages about the old board could name cells that this one does not have.
        world.resource_mut::<Messages<BoardChanged>>().clear();
    }
    world.write_message(if same_tiles { BoardChanged::Rewound } else { BoardChanged::Replaced });
    !same_game
}

/// A tile that shows something else than it did, on a board whose mines are unknown.
struct Edit {
    cell: Cell,
    old: TileState,
    new: TileState,
}

/// The tiles that differ, if `new` is the position of `old` with some tiles edited. Both must have one size.
///
/// Comparing two positions is many times quicker than visiting every tile's entity.
fn edits_between(old: &Session, new: &Session) -> Option<Vec<Edit>> {
    let (Mines::Unknown(before), Mines::Unknown(after)) = (old.mines(), new.mines()) else { return None };
    // Where the player can place flags, the tiles may no longer match the old position.
    if old.activity().takes_moves
        || before.mines() != after.mines()
        || before.cropped_sides() != after.cropped_sides()
    {
        return None;
    }
    let mut edits = Vec::new();
    for (index, (&was, &is)) in before.cells().iter().zip(after.cells()).enumerate() {
        if was != is {
            let cell = after.grid().cell(index);
            edits.push(Edit { cell, old: TileState::showing(was), new: TileState::showing(is) });
        }
    }
    Some(edits)
}

/// Changes only the tiles that were edited, and tells the rest of the game which those are.
fn show_edits(world: &mut World, edits: &[Edit]) {
    let mut counts = *world.resource::<Counts>();
    for &Edit { cell, old, new } in edits {
        counts.exclude(old);
        counts.include(new);
        let entity = entity_at(world, cell);
        world.entity_mut(entity).insert(Neighbours(new.number));
        set_markers(world.entity_mut(entity), old, new);
    }
    world.insert_resource(counts);
    world.write_message(BoardChanged::Edited(edits.iter().map(|edit| edit.cell).collect()));
}

/// Leaves exactly one entity for each cell of `grid`, reusing the old ones if the size is the same.
fn spawn_tiles(world: &mut World, grid: Grid) {
    let old_grid = world.get_resource::<TileIndex>().map(|index| index.grid);
    if old_grid == Some(grid) {
        return;
    }
    // Each kind of sparse-set component has a table as long as the highest entity number that ever had it. Bevy
    // has dozens, so a button or a sound numbered after a million tiles would cost megabytes. These placeholders
    // hold the low numbers while the tiles come and go, and then leave them for everything else.
    let most_tiles = grid.area().max(old_grid.map_or(0, |old| old.area()));
    let spare = if most_tiles > SPARE_ENTITIES { SPARE_ENTITIES } else { 0 };
    let mut placeholders: Vec<_> = world.spawn_batch(std::iter::repeat_n((), spare)).collect();

    if let Some(old) = world.remove_resource::<TileIndex>() {
        for index in old.entities {
            world.despawn(world.entities().resolve_from_index(index));
        }
    }
    let tiles = (0..grid.area()).map(|index| (Tile(grid.cell(index)), Neighbours(0)));
    let entities = world.spawn_batch(tiles).map(Entity::index).collect();
    world.insert_resource(TileIndex { grid, entities, hidden_position: None });

    // The number that is freed last is used again first, so that should be the lowest.
    placeholders.sort_unstable_by_key(|placeholder| Reverse(placeholder.index_u32()));
    for placeholder in placeholders {
        world.despawn(placeholder);
    }
}

/// Rebuilds the board from the session's log of input. It plays the log on a game that has no entities, and
/// then makes the tile entities, the counts and the undo stack match the result.
pub(super) fn replay_log(world: &mut World) {
    // `hidden_position` is only for a board whose mines are unknown, where `show_position` sets it again.
    world.resource_mut::<TileIndex>().hidden_position = None;
    let mut session = world.resource_mut::<Session>();
    let (grid, mine_count) = session.shape();
    let playback = match session.mines() {
        Mines::Laid(layout) => Playback::after(layout, session.events()),
        // Until the mines are laid, the log holds only flags and question marks.
        Mines::Unlaid { .. } => Playback::after(&Layout::empty(grid), session.events()),
        // Only the numbers are known, as in a puzzle, so the position is shown and nothing is played.
        Mines::Unknown(position) => {
            let position = position.clone();
            show_position(world, &position, mine_count);
            return;
        }
    };
    // The session takes over the state that the log leads to.
    session.catch_up_with(&playback);
    let is_exercise = session.activity().is_exercise;
    set_tiles(world, TileCounts::new(grid, mine_count), |cell| playback.game.tile(cell));
    // The moves that set up a lesson or a puzzle (an exercise) are not the player's to take back.
    let undo_stack = if is_exercise { UndoStack::default() } else { UndoStack::unwinding(playback.game) };
    world.insert_resource(undo_stack);
}

/// Makes the tiles show `position`, a board of numbers and flags whose mines are unknown, such as a puzzle.
/// It cannot be won, and starts with nothing to undo. `mines` is the total for the counter.
fn show_position(world: &mut World, position: &Position, mines: u32) {
    world.insert_resource(UndoStack::default());
    world.resource_mut::<TileIndex>().hidden_position = Some(position.with_all_tiles_hidden());
    let tile_counts = TileCounts { can_be_won: false, ..TileCounts::new(position.grid(), mines) };
    set_tiles(world, tile_counts, |cell| TileState::showing(position.get(cell)));
}

/// Puts the mines where `layout` has them, in the tile entities and in the session, and updates every tile's
/// number. Tiles stay open, flagged or hidden as they are.
pub(super) fn lay(world: &mut World, layout: Arc<Layout>) {
    let old = world.resource::<Session>().layout().cloned();
    if let Some(old) = &old {
        for cell in old.mines().filter(|&cell| !layout.is_mine(cell)) {
            let entity = entity_at(world, cell);
            world.entity_mut(entity).remove::<Mine>();
        }
    }
    let was_mine = |cell| old.as_ref().is_some_and(|old| old.is_mine(cell));
    let new_mines: Vec<_> =
        layout.mines().filter(|&cell| !was_mine(cell)).map(|cell| (entity_at(world, cell), Mine)).collect();
    world.insert_batch(new_mines);

    let grid = layout.grid();
    let numbers = layout.numbers();
    set_numbers(world, |cell| numbers[grid.index(cell)]);
    world.resource_mut::<Session>().lay(layout);
}

/// Makes every tile entity match the state that `wanted` gives for its cell, and recounts the open tiles and
/// the flags into [`Counts`]. Only tiles that differ are changed.
///
/// `tile_counts` must come in as the counts of an untouched board. A tile's `cover` is whether it is open,
/// flagged, question-marked or hidden.
fn set_tiles(world: &mut World, mut tile_counts: TileCounts, wanted: impl Fn(Cell) -> TileState) {
    let mut to_change = Vec::new();
    for (entity, parts) in world.query::<(Entity, TileParts)>().iter(world) {
        let old = parts.state();
        let new = wanted(parts.tile.0);
        tile_counts.include(new);
        if old.cover != new.cover || old.mine != new.mine || old.kind != new.kind {
            to_change.push((entity, old, new));
        }
    }
    for (entity, old, new) in to_change {
        set_markers(world.entity_mut(entity), old, new);
    }
    set_numbers(world, |cell| wanted(cell).number);
    world.insert_resource(Counts(tile_counts));
}

/// Adds and removes the marker components in which the states `old` and `new` of `tile` differ.
fn set_markers(mut tile: EntityWorldMut, old: TileState, new: TileState) {
    if new.mine && !old.mine {
        tile.insert(Mine);
    } else if old.mine && !new.mine {
        tile.remove::<Mine>();
    }
    if old.kind != new.kind {
        set_kind(&mut tile, new.kind);
    }
    if old.cover != new.cover {
        set_cover(new.cover)(tile);
    }
}

/// Gives each tile its count of neighbouring mines.
fn set_numbers(world: &mut World, number: impl Fn(Cell) -> u8) {
    let mut tiles = world.query::<(&Tile, &mut Neighbours)>();
    for (tile, mut neighbours) in tiles.iter_mut(world) {
        neighbours.set_if_neq(Neighbours(number(tile.0)));
    }
}
