//! A layer of tilemap chunks over the board, of which only those in sight exist.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkMaterial, TilemapChunkTileData};

use super::viewport::Geometry;
use super::{Viewport, on_screen};
use crate::game::assets::{Ink, Theme};
use crate::rules::Cell;

/// Tiles along a chunk's side. A move redraws only the chunks that it touches.
const SIDE: u32 = 64;

/// What a [`Layer`] needs from the world.
#[derive(SystemParam)]
pub(crate) struct ChunkStore<'w, 's> {
    commands: Commands<'w, 's>,
    chunks: Query<'w, 's, (&'static mut TilemapChunkTileData, &'static mut Transform)>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<TilemapChunkMaterial>>,
    theme: Res<'w, Theme>,
}

/// The chunks that share one tileset.
#[derive(Default)]
pub(crate) struct Layer {
    tileset: Option<Handle<Image>>,
    /// How the board was laid out when the chunks were made.
    geometry: Option<Geometry>,
    /// Whether the chunks were made to let what is behind them show through.
    is_blended: bool,
    /// By column and row of chunks on the screen.
    chunks: HashMap<UVec2, Entity>,
    /// The chunks to fill again when they are next shown.
    stale: HashSet<UVec2>,
}

impl Layer {
    /// Replaces the image that this layer's tiles are drawn from. It keeps the same handle, so the chunks
    /// that already exist use the new image.
    pub fn set_tileset(&mut self, tileset: Image, store: &mut ChunkStore) {
        let handle = self.tileset.get_or_insert_with(|| store.images.reserve_handle());
        _ = store.images.insert(&*handle, tileset);
        // A material binds the new texture only once it is itself marked as changed, as visiting it does.
        for _material in store.materials.iter_mut() {}
    }

    /// Marks the chunk (a square block of tiles) that holds `cell` as out of date, so that it is filled again
    /// when it is next shown.
    pub fn repaint(&mut self, cell: Cell) {
        let Some(geometry) = self.geometry else { return };
        let chunk = geometry.column_and_row(cell) / SIDE;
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

    /// Draws the visible part of this layer at depth `z`. The layer is made of chunks, which are square
    /// blocks of tiles. This despawns those that are out of view, moves the rest into place, and spawns any
    /// that are missing.
    ///
    /// A chunk that is new or out of date is filled by asking `sprite_index` for each cell's index in the
    /// tileset. `None` leaves the cell empty.
    pub fn show(
        &mut self,
        viewport: &Viewport,
        z: f32,
        store: &mut ChunkStore,
        sprite_index: impl Fn(Cell) -> Option<usize>,
    ) {
        let Some(tileset) = self.tileset.clone() else { return };
        let geometry = viewport.geometry();
        // A layer above the tiles lets them show through, and a transparent board shows the background.
        let is_blended = z > 0.0 || !store.theme.palette.get(Ink::Board).is_fully_opaque();
        if self.geometry != Some(geometry) || self.is_blended != is_blended {
            self.is_blended = is_blended;
            self.geometry = Some(geometry);
            self.hide(store);
        }
        let visible = viewport.visible_screen_tiles();
        let first = (visible.min / SIDE as f32).as_uvec2();
        let end = (visible.max / SIDE as f32).ceil().as_uvec2();
        self.despawn_outside(first, end, store);

        let in_view =
            (first.y..end.y).flat_map(|row| (first.x..end.x).map(move |column| UVec2::new(column, row)));
        for at in in_view {
            let tiles = URect::from_corners(at * SIDE, ((at + 1) * SIDE).min(geometry.span().as_uvec2()));
            let middle = viewport.pixel_of(tiles.as_rect().center());
            let place = Transform::from_translation(on_screen(middle, z))
                .with_scale(Vec2::splat(viewport.tile()).extend(1.0));
            if let Some(&chunk) = self.chunks.get(&at)
                && let Ok((mut data, mut transform)) = store.chunks.get_mut(chunk)
            {
                transform.set_if_neq(place);
                if self.stale.contains(&at) {
                    *data = tile_data(tiles, geometry, &sprite_index);
                }
            } else {
                let chunk = TilemapChunk {
                    chunk_size: tiles.size(),
                    tile_display_size: UVec2::ONE,
                    tileset: tileset.clone(),
                    alpha_mode: if is_blended { AlphaMode2d::Blend } else { AlphaMode2d::Opaque },
                };
                let entity =
                    store.commands.spawn((chunk, tile_data(tiles, geometry, &sprite_index), place)).id();
                self.chunks.insert(at, entity);
            }
        }
        self.stale.clear();
    }

    /// Despawns every chunk but those from `first` up to, and not including, `end`.
    fn despawn_outside(&mut self, first: UVec2, end: UVec2, store: &mut ChunkStore) {
        for (_, chunk) in self.chunks.extract_if(|at, _| at.cmplt(first).any() || at.cmpge(end).any()) {
            store.commands.entity(chunk).despawn();
        }
    }
}

/// The contents of the tilemap chunk that covers `tiles`, which is a rectangle of columns and rows on the
/// screen. `sprite_index` gives each cell's index in the tileset, or `None` to leave it empty.
fn tile_data(
    tiles: URect,
    geometry: Geometry,
    sprite_index: impl Fn(Cell) -> Option<usize>,
) -> TilemapChunkTileData {
    let mut data = Vec::with_capacity(tiles.size().element_product() as usize);
    // A chunk's first row is its bottom one.
    for row in (tiles.min.y..tiles.max.y).rev() {
        for column in tiles.min.x..tiles.max.x {
            let index = sprite_index(geometry.cell_in(column, row));
            data.push(index.map(|index| TileData::from_tileset_index(index as u16)));
        }
    }
    TilemapChunkTileData(data)
}
