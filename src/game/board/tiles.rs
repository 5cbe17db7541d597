//! The tile entities, and how to find and read them.
//!
//! `Mine` and `Revealed` can be added to a hundred thousand tiles at once. They use sparse-set storage,
//! so that adding one does not move the entity to another table.

use bevy::ecs::entity::{Entities, EntityIndex};
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::rules::tile::{TileCounts, TileState};
use crate::rules::{Cell, Cover, Face, Grid, Position, Sides, TileKind};

/// One tile of the board.
#[derive(Component, Clone, Copy, Debug)]
pub struct Tile(pub Cell);

/// How many of the tiles around this one hold a mine.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighbours(pub u8);

/// The tile holds a mine.
#[derive(Component, Clone, Copy, Debug)]
#[component(storage = "SparseSet")]
pub struct Mine;

/// The tile has been opened.
#[derive(Component, Clone, Copy, Debug)]
#[component(storage = "SparseSet")]
pub struct Revealed;

/// The tile carries a flag.
#[derive(Component, Clone, Copy, Debug)]
pub struct Flagged;

/// The tile carries a question mark.
#[derive(Component, Clone, Copy, Debug)]
pub struct Questioned;

/// The tile shows no number when it is opened, and opens nothing around it.
#[derive(Component, Clone, Copy, Debug)]
pub struct Silent;

/// The board has no tile at this cell. Its entity is [`Revealed`] from the start, so that no move changes it.
#[derive(Component, Clone, Copy, Debug)]
pub struct Hole;

/// Running counts over the tiles, so that nothing has to scan them.
#[derive(Resource, Clone, Copy, Debug, Deref, DerefMut)]
pub(crate) struct Counts(pub TileCounts);

/// Each cell's entity, in reading order.
#[derive(Resource)]
pub(super) struct TileIndex {
    pub grid: Grid,
    /// An entity's index takes half the room of the whole `Entity`.
    pub entities: Vec<EntityIndex>,
    /// On a board whose mines are unknown: its position with every tile hidden, which keeps the mine total
    /// and the sides beyond which the board goes on.
    pub hidden_position: Option<Position>,
}

impl TileIndex {
    fn get(&self, cell: Cell, all: &Entities) -> Entity {
        all.resolve_from_index(self.entities[self.grid.index(cell)])
    }
}

/// The entity of the tile at `cell`.
pub(super) fn entity_at(world: &World, cell: Cell) -> Entity {
    world.resource::<TileIndex>().get(cell, world.entities())
}

/// Whether the tile at `cell` has the component `C`.
pub(super) fn has<C: Component>(world: &World, cell: Cell) -> bool {
    world.entity(entity_at(world, cell)).contains::<C>()
}

/// A tile's components, as the rules see them.
#[derive(QueryData)]
pub(super) struct TileParts {
    pub tile: &'static Tile,
    neighbours: &'static Neighbours,
    mine: Has<Mine>,
    revealed: Has<Revealed>,
    flagged: Has<Flagged>,
    questioned: Has<Questioned>,
    silent: Has<Silent>,
    hole: Has<Hole>,
}

impl TilePartsItem<'_, '_> {
    /// The tile's marker components as plain data for the rules. Its `cover` is whether it is open, flagged,
    /// question-marked or plain hidden.
    pub fn state(&self) -> TileState {
        let cover = if self.revealed {
            Cover::Open
        } else if self.flagged {
            Cover::Flagged
        } else if self.questioned {
            Cover::Questioned
        } else {
            Cover::Hidden
        };
        let kind = if self.hole {
            TileKind::Hole
        } else if self.silent {
            TileKind::Silent
        } else {
            TileKind::Ordinary
        };
        TileState { cover, mine: self.mine, number: self.neighbours.0, kind }
    }
}

/// Reads the board by cell.
#[derive(SystemParam)]
pub(crate) struct Tiles<'w, 's> {
    index: Res<'w, TileIndex>,
    entities: &'w Entities,
    parts: Query<'w, 's, TileParts>,
}

impl Tiles<'_, '_> {
    pub fn grid(&self) -> Grid {
        self.index.grid
    }

    pub fn entity(&self, cell: Cell) -> Entity {
        self.index.get(cell, self.entities)
    }

    pub fn state(&self, cell: Cell) -> TileState {
        self.parts.get(self.entity(cell)).map(|parts| parts.state()).unwrap_or_default()
    }

    /// Which picture the tile shows. That depends on `counts`, since the end of a game uncovers the mines.
    pub fn face(&self, cell: Cell, counts: &Counts) -> Face {
        Face::of(self.state(cell), counts.outcome())
    }

    /// Every tile, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, TileState)> {
        self.parts.iter().map(|parts| (parts.tile.0, parts.state()))
    }

    /// The sides beyond which the board goes on, when the tiles show only part of one.
    pub fn cropped_sides(&self) -> Sides {
        self.index.hidden_position.as_ref().map_or(Sides::NONE, Position::cropped_sides)
    }

    /// Whether `cell` is a placeholder for the unseen tiles beyond a cut side.
    pub fn is_beyond(&self, cell: Cell) -> bool {
        self.index.hidden_position.as_ref().is_some_and(|position| position.is_in_margin(cell))
    }

    /// What the player can see, for the solver: the open numbers, the flags and the mine total. A board that
    /// is only part of a larger one also keeps the sides on which it goes on.
    pub fn position(&self, counts: &Counts) -> Position {
        let mut position =
            self.index.hidden_position.clone().unwrap_or_else(|| Position::hidden(self.grid(), counts.mines));
        for (cell, tile) in self.iter() {
            position.set(cell, tile.seen());
        }
        position
    }
}

/// An entity command that makes a tile hidden, flagged, question-marked or open, by swapping its marker
/// component.
pub(super) fn set_cover(cover: Cover) -> impl FnOnce(EntityWorldMut) {
    move |mut tile| {
        tile.remove::<(Revealed, Flagged, Questioned)>();
        match cover {
            Cover::Hidden => {}
            Cover::Flagged => {
                tile.insert(Flagged);
            }
            Cover::Questioned => {
                tile.insert(Questioned);
            }
            Cover::Open => {
                tile.insert(Revealed);
            }
        }
    }
}

/// Makes `tile` ordinary, silent or a hole, by swapping its marker component.
pub(super) fn set_kind(tile: &mut EntityWorldMut, kind: TileKind) {
    tile.remove::<(Silent, Hole)>();
    match kind {
        TileKind::Ordinary => {}
        TileKind::Silent => {
            tile.insert(Silent);
        }
        TileKind::Hole => {
            tile.insert(Hole);
        }
    }
}
