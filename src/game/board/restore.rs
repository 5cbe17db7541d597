//! Brings the tiles to the state that a session's log describes.
//!
//! A new game, a resumed one and a seek in a replay are all this one step.

use std::sync::Arc;

use bevy::prelude::*;

use super::referee::{ActiveReferee, Judging};
use super::session::Mines;
use super::tiles::{TileIndex, TileParts, set_cover};
use super::{BoardChanged, Counts, Dealing, Mine, Neighbours, Session, Stopwatch, Tile, UndoStack};
use crate::replay::Playback;
use crate::rules::tile::{Tally, TileState};
use crate::rules::{Cell, Cover, Grid, Layout, Seen};

/// Says whether `session` is another game than the one that was there.
pub(super) fn put_on_board(world: &mut World, session: Session) -> bool {
    let same_game = world.get_resource::<Session>().is_some_and(|old| old.id() == session.id());
    let same_tiles = same_game && world.resource::<TileIndex>().grid == session.grid();
    spawn_tiles(world, session.grid());
    world.remove_resource::<Judging>();
    world.remove_resource::<Dealing>();
    world.remove_resource::<ActiveReferee>();
    world.insert_resource(Stopwatch::stopped_at(session.starting_clock_ms()));
    world.insert_resource(session);
    replay_log(world);
    if !same_tiles {
        // Unread news of the old board would name cells that this one may not have.
        world.resource_mut::<Messages<BoardChanged>>().clear();
    }
    world.write_message(if same_tiles { BoardChanged::Rewound } else { BoardChanged::Replaced });
    !same_game
}

/// Leaves exactly one entity for each cell of `grid`, reusing the old ones if the size is the same.
fn spawn_tiles(world: &mut World, grid: Grid) {
    if world.get_resource::<TileIndex>().is_some_and(|index| index.grid == grid) {
        return;
    }
    for entity in world.remove_resource::<TileIndex>().into_iter().flat_map(|index| index.entities) {
        world.despawn(entity);
    }
    let tiles = (0..grid.area()).map(|index| (Tile(grid.cell(index)), Neighbours(0)));
    let entities = world.spawn_batch(tiles).collect();
    world.insert_resource(TileIndex { grid, entities, outline: None });
}

pub(super) fn replay_log(world: &mut World) {
    world.resource_mut::<TileIndex>().outline = None;
    let mut session = world.resource_mut::<Session>();
    let (grid, mines) = session.shape();
    let playback =
        match session.mines() {
            Mines::Laid(layout) => Playback::after(layout, session.events()),
            // Until the mines are laid, the log holds only marks.
            Mines::Unlaid { .. } => Playback::after(&Layout::empty(grid), session.events()),
            Mines::Unknown(position) => {
                let position = position.clone();
                world.insert_resource(UndoStack::default());
                world.resource_mut::<TileIndex>().outline = Some(position.covered());
                // A position is never won, however many of its tiles are open.
                return set_tiles(world, Tally { safe: u32::MAX, ..Tally::new(grid, mines) }, |cell| {
                    match position.get(cell) {
                        Seen::Open(number) => TileState { cover: Cover::Open, number, mine: false },
                        Seen::Flagged => TileState { cover: Cover::Flagged, ..default() },
                        Seen::Hidden => TileState::default(),
                    }
                });
            }
        };
    session.catch_up_with(&playback);
    // The moves that set an exercise up are not the player's to take back.
    let is_exercise = session.activity().is_exercise;
    set_tiles(world, Tally::new(grid, mines), |cell| playback.game.tile(cell));
    world.insert_resource(if is_exercise {
        UndoStack::default()
    } else {
        UndoStack::unwinding(playback.game)
    });
}

/// Puts the mines where `layout` has them, and leaves every cover as it is.
pub(super) fn lay(world: &mut World, layout: Arc<Layout>) {
    let old = world.resource::<Session>().layout().cloned();
    let index = world.resource::<TileIndex>();
    let was_mine = |cell| old.as_ref().is_some_and(|old| old.is_mine(cell));
    let gone = old.iter().flat_map(|old| old.mines()).filter(|&cell| !layout.is_mine(cell));
    let gone: Vec<_> = gone.map(|cell| index.get(cell)).collect();
    let new: Vec<_> =
        layout.mines().filter(|&cell| !was_mine(cell)).map(|cell| (index.get(cell), Mine)).collect();
    for entity in gone {
        world.entity_mut(entity).remove::<Mine>();
    }
    world.insert_batch(new);
    let (grid, numbers) = (layout.grid(), layout.numbers());
    set_numbers(world, |cell| numbers[grid.index(cell)]);
    world.resource_mut::<Session>().lay(layout);
}

/// Changes the components of just those tiles that differ from `wanted`.
fn set_tiles(world: &mut World, mut tally: Tally, wanted: impl Fn(Cell) -> TileState) {
    let mut stale = Vec::new();
    world.query::<(Entity, TileParts)>().iter(world).for_each(|(entity, parts)| {
        let (old, new) = (parts.state(), wanted(parts.tile.0));
        tally.count(TileState { cover: Cover::Hidden, ..new }, new.cover);
        if (old.cover, old.mine) != (new.cover, new.mine) {
            stale.push((entity, old, new));
        }
    });
    for (entity, old, new) in stale {
        let mut tile = world.entity_mut(entity);
        if new.mine && !old.mine {
            tile.insert(Mine);
        } else if old.mine && !new.mine {
            tile.remove::<Mine>();
        }
        if old.cover != new.cover {
            set_cover(new.cover)(tile);
        }
    }
    set_numbers(world, |cell| wanted(cell).number);
    world.insert_resource(Counts(tally));
}

fn set_numbers(world: &mut World, number: impl Fn(Cell) -> u8) {
    let mut tiles = world.query::<(&Tile, &mut Neighbours)>();
    tiles.iter_mut(world).for_each(|(tile, mut neighbours)| {
        neighbours.set_if_neq(Neighbours(number(tile.0)));
    });
}
