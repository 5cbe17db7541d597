//! Brings the tiles to the state that a session's log describes.
//!
//! A new game, a resumed one, an undo and a seek in a replay are all this one step.

use bevy::prelude::*;

use super::tiles::{TileIndex, TileParts, set_cover};
use super::{BoardChanged, Dealing, Mine, Mines, Neighbours, Progress, Session, Stopwatch, Tile};
use crate::replay::Playback;
use crate::rules::tile::{Tally, TileState};
use crate::rules::{Cell, Cover, Grid, Layout, Seen};

pub(super) fn start(world: &mut World, session: Session) {
    let same_game = world.get_resource::<Session>().is_some_and(|old| old.about.id == session.about.id);
    spawn_tiles(world, session.grid());
    world.remove_resource::<Dealing>();
    world.insert_resource(Stopwatch::stopped_at(session.clock_ms));
    world.insert_resource(session);
    replay_log(world);
    if !same_game {
        // Unread news of the old board would name cells that this one may not have.
        world.resource_mut::<Messages<BoardChanged>>().clear();
    }
    world.write_message(if same_game { BoardChanged::Rewound } else { BoardChanged::Replaced });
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
    world.insert_resource(TileIndex { grid, entities });
}

pub(super) fn replay_log(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    let (grid, mines) = session.shape();
    let playback = match &session.mines {
        Mines::Laid(layout) => Playback::after(layout, &session.events),
        // Until the mines are laid, the log holds only marks.
        Mines::Unlaid { .. } => Playback::after(&Layout::empty(grid), &session.events),
        Mines::Unknown(position) => {
            let position = position.clone();
            return set_tiles(world, Tally::new(grid, mines), |cell| match position.get(cell) {
                Seen::Open(number) => TileState { cover: Cover::Open, number, mine: false },
                Seen::Flagged => TileState { cover: Cover::Flagged, ..default() },
                Seen::Hidden => TileState::default(),
            });
        }
    };
    session.controls = playback.controls;
    session.started = playback.started_ms.is_some();
    session.has_won = playback.has_won;
    session.paused &= session.started && playback.game.outcome().is_none();
    set_tiles(world, Tally::new(grid, mines), |cell| playback.game.tile(cell));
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
    world.insert_resource(Progress(tally));
}

pub(super) fn set_numbers(world: &mut World, number: impl Fn(Cell) -> u8) {
    let mut tiles = world.query::<(&Tile, &mut Neighbours)>();
    tiles.iter_mut(world).for_each(|(tile, mut neighbours)| {
        neighbours.set_if_neq(Neighbours(number(tile.0)));
    });
}
