//! A layer of tilemap chunks over the board, of which only those in sight exist.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkMaterial, TilemapChunkTileData};

use super::{Viewport, on_screen};
use crate::rules::{Cell, Grid};

/// Cells along a chunk's side.
const SIDE: u32 = 64;

/// What a [`Layer`] needs from the world.
#[derive(SystemParam)]
pub(crate) struct ChunkStore<'w, 's> {
    commands: Commands<'w, 's>,
    chunks: Query<'w, 's, (&'static mut TilemapChunkTileData, &'static mut Transform)>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<TilemapChunkMaterial>>,
}

/// The chunks that share one tileset.
#[derive(Default)]
pub(crate) struct Layer {
    tileset: Option<Handle<Image>>,
    /// The board that the chunks were made for, and whether it was turned.
    board: Option<(Grid, bool)>,
    /// By column and row of chunks on the screen.
    chunks: HashMap<UVec2, Entity>,
    stale: HashSet<UVec2>,
}

impl Layer {
    pub fn set_tileset(&mut self, tileset: Image, store: &mut ChunkStore) {
        let handle = self.tileset.get_or_insert_with(|| store.images.reserve_handle());
        _ = store.images.insert(&*handle, tileset);
        // A material binds the new texture only once it is itself marked as changed, as visiting it does.
        store.materials.iter_mut().for_each(drop);
    }

    pub fn repaint(&mut self, cell: Cell) {
        let chunk = UVec2::new(cell.x.into(), cell.y.into()) / SIDE;
        let chunk = if matches!(self.board, Some((_, true))) { chunk.yx() } else { chunk };
        if self.chunks.contains_key(&chunk) {
            self.stale.insert(chunk);
        }
    }

    pub fn repaint_all(&mut self) {
        self.stale.extend(self.chunks.keys());
    }

    pub fn hide(&mut self, store: &mut ChunkStore) {
        for (_, chunk) in self.chunks.drain() {
            store.commands.entity(chunk).despawn();
        }
    }

    /// Shows the chunks in sight at depth `z`, asking `sprite` about the cells of new and stale ones.
    pub fn show(
        &mut self,
        viewport: &Viewport,
        z: f32,
        store: &mut ChunkStore,
        sprite: impl Fn(Cell) -> Option<usize>,
    ) {
        let Some(tileset) = self.tileset.clone() else { return };
        let board = (viewport.grid, viewport.is_turned());
        if self.board.replace(board) != Some(board) {
            self.hide(store);
        }
        let sprite = |shown| sprite(viewport.turn_cell(shown));
        let visible = viewport.in_sight();
        let first = (visible.min / SIDE as f32).as_uvec2();
        let end = (visible.max / SIDE as f32).ceil().as_uvec2();
        for (_, chunk) in self.chunks.extract_if(|at, _| at.cmplt(first).any() || at.cmpge(end).any()) {
            store.commands.entity(chunk).despawn();
        }
        for at in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| UVec2::new(x, y))) {
            let cells = URect::from_corners(at * SIDE, ((at + 1) * SIDE).min(viewport.span().as_uvec2()));
            let middle = viewport.origin() + cells.as_rect().center() * viewport.tile();
            let place = Transform::from_translation(on_screen(middle, z))
                .with_scale(Vec2::splat(viewport.tile()).extend(1.0));
            let existing = self.chunks.get(&at).and_then(|&chunk| store.chunks.get_mut(chunk).ok());
            if let Some((mut data, mut transform)) = existing {
                transform.set_if_neq(place);
                if self.stale.contains(&at) {
                    *data = tile_data(cells, sprite);
                }
            } else {
                let chunk = TilemapChunk {
                    chunk_size: cells.size(),
                    tile_display_size: UVec2::ONE,
                    tileset: tileset.clone(),
                    alpha_mode: if z > 0.0 { AlphaMode2d::Blend } else { AlphaMode2d::Opaque },
                };
                let entity = store.commands.spawn((chunk, tile_data(cells, sprite), place)).id();
                self.chunks.insert(at, entity);
            }
        }
        self.stale.clear();
    }
}

fn tile_data(cells: URect, sprite: impl Fn(Cell) -> Option<usize>) -> TilemapChunkTileData {
    // A chunk's first row is its bottom one.
    let rows = (cells.min.y..cells.max.y).rev();
    let in_order = rows.flat_map(|y| (cells.min.x..cells.max.x).map(move |x| Cell::new(x as u16, y as u16)));
    let tile = |cell| sprite(cell).map(|index| TileData::from_tileset_index(index as u16));
    TilemapChunkTileData(in_order.map(tile).collect())
}
