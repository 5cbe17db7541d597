//! A layer of tilemap chunks over the board, of which only those in sight exist.
//!
//! A tilemap's cells are rectangles that do not overlap, but the boxes of hexagons do. So hexagons take two
//! tilemaps, one for the even rows and one for the odd. Each cell is two rows tall, and is clear around its hexagon.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkMaterial, TilemapChunkTileData};

use super::viewport::Geometry;
use super::{Place, TileShape, Viewport, on_screen};
use crate::game::assets::{Ink, Picture, Theme};
use crate::rules::Cell;

/// Tiles along a chunk's side. A move redraws only the chunks that it touches.
const SIDE: i32 = 64;
/// The opacity of the copies around a wrapping board. Chosen by eye.
pub(crate) const COPY_OPACITY: f32 = 0.55;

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
    /// How the board was laid out when the chunks were last filled.
    geometry: Option<Geometry>,
    /// Whether the chunks were made to let what is behind them show through.
    is_blended: bool,
    chunks: HashMap<Chunk, Entity>,
    /// The blocks whose chunks are to be filled again when they are next shown.
    stale: HashSet<IVec2>,
}

/// One tilemap. A block of [`SIDE`] by [`SIDE`] squares is one chunk, and a block of hexagons is two.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Chunk {
    /// The block's column and row among the blocks on the screen.
    block: IVec2,
    /// The place of the top left tile.
    first: IVec2,
    /// How many tiles it has across and down.
    size: IVec2,
    stride: IVec2,
}

/// How many columns and rows apart the tiles of one chunk are. Hexagons skip every second row, or every second
/// column if they are turned.
fn stride(shape: TileShape) -> IVec2 {
    if shape.is_turned() {
        IVec2::new(2, 1)
    } else if shape.is_hex() {
        IVec2::new(1, 2)
    } else {
        IVec2::ONE
    }
}

/// The size of a tilemap's cell in pixels. The box of a tile of this `shape` is at its top left.
fn cell_size(shape: TileShape) -> UVec2 {
    shape.step() * stride(shape).as_uvec2()
}

/// The block that holds `place`, on a board that is drawn in the columns and rows `places`.
fn block_of(place: IVec2, places: IRect) -> IVec2 {
    (place - places.min).div_euclid(IVec2::splat(SIDE))
}

impl Chunk {
    /// The chunks of which some part is in view.
    fn in_view(viewport: &Viewport) -> Vec<Self> {
        let places = viewport.geometry().places();
        let stride = stride(viewport.tile_shape());
        let visible = viewport.visible_places();
        let first = block_of(visible.min, places);
        let last = block_of(visible.max - 1, places);
        let mut chunks = Vec::new();
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                chunks.extend(Self::of_block(IVec2::new(column, row), places, stride));
            }
        }
        chunks
    }

    /// The chunks that make up `block`, on a board that is drawn in the columns and rows `places`.
    fn of_block(block: IVec2, places: IRect, stride: IVec2) -> impl Iterator<Item = Self> {
        let start = places.min + block * SIDE;
        let end = (start + SIDE).min(places.max);
        let chunks = (0..stride.max_element()).map(move |skipped| {
            let first = start + (stride - 1) * skipped;
            Self { block, first, size: (end - first + stride - 1) / stride, stride }
        });
        chunks.filter(|chunk| chunk.size.min_element() > 0)
    }

    /// Where the chunk is drawn, at depth `z`.
    fn transform(self, viewport: &Viewport, z: f32) -> Transform {
        let cell = cell_size(viewport.tile_shape()).as_vec2();
        let middle = viewport.place_rect(self.first.into()).min + self.size.as_vec2() * cell / 2.0;
        Transform::from_translation(on_screen(middle, z)).with_scale(cell.extend(1.0))
    }

    /// The chunk's contents. `sprite_index` gives each cell's index in the tileset, or `None` to leave it empty.
    fn tile_data(
        self,
        geometry: Geometry,
        sprite_index: impl Fn(Cell) -> Option<usize>,
    ) -> TilemapChunkTileData {
        let mut data = Vec::with_capacity(self.size.element_product() as usize);
        // A chunk's first row is its bottom one.
        for row in (0..self.size.y).rev() {
            for column in 0..self.size.x {
                let place = Place::from(self.first + IVec2::new(column, row) * self.stride);
                let color = if geometry.is_copy(place) {
                    Color::WHITE.with_alpha(COPY_OPACITY)
                } else {
                    Color::WHITE
                };
                let index = sprite_index(geometry.cell_of(place));
                data.push(index.map(|index| TileData { tileset_index: index as u16, color, ..default() }));
            }
        }
        TilemapChunkTileData(data)
    }
}

impl Layer {
    /// A tileset of `pictures` of whole tiles, each with the box of `shape` at its top left.
    pub fn stack_tiles(shape: TileShape, pictures: impl Iterator<Item = Picture>) -> Image {
        Picture::stack(cell_size(shape), URect::from_corners(UVec2::ZERO, shape.size()), pictures)
    }

    /// A tileset of `pictures` that each fill the [`TileShape::inner_square`] of `shape`.
    pub fn stack_symbols(shape: TileShape, pictures: impl Iterator<Item = Picture>) -> Image {
        Picture::stack(cell_size(shape), shape.inner_square(), pictures)
    }

    /// Replaces the image that this layer's tiles are drawn from. It keeps the same handle, so the chunks
    /// that already exist use the new image.
    pub fn set_tileset(&mut self, tileset: Image, store: &mut ChunkStore) {
        let handle = self.tileset.get_or_insert_with(|| store.images.reserve_handle());
        _ = store.images.insert(&*handle, tileset);
        // A material binds the new texture only once it is itself marked as changed, as visiting it does.
        for _material in store.materials.iter_mut() {}
    }

    /// Marks each block of tiles that holds `cell` or a copy of it as out of date, so that it is filled again
    /// when it is next shown.
    pub fn repaint(&mut self, cell: Cell) {
        let Some(geometry) = self.geometry else { return };
        if !self.chunks.is_empty() {
            let places = geometry.places();
            self.stale.extend(geometry.places_of(cell).map(|place| block_of(place.into(), places)));
        }
    }

    pub fn repaint_all(&mut self) {
        self.stale.extend(self.chunks.keys().map(|chunk| chunk.block));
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
        // Something shows through a layer above the tiles, a transparent board and the copies around a board.
        let is_blended =
            z > 0.0 || !store.theme.palette.get(Ink::Board).is_fully_opaque() || viewport.grid.wraps();
        if self.is_blended != is_blended {
            self.is_blended = is_blended;
            self.hide(store);
        }
        if self.geometry != Some(geometry) {
            self.geometry = Some(geometry);
            self.repaint_all();
        }
        let in_view = Chunk::in_view(viewport);
        for (_, entity) in self.chunks.extract_if(|chunk, _| !in_view.contains(chunk)) {
            store.commands.entity(entity).despawn();
        }
        for chunk in in_view {
            let place = chunk.transform(viewport, z);
            if let Some(&entity) = self.chunks.get(&chunk)
                && let Ok((mut data, mut transform)) = store.chunks.get_mut(entity)
            {
                transform.set_if_neq(place);
                if self.stale.contains(&chunk.block) {
                    *data = chunk.tile_data(geometry, &sprite_index);
                }
            } else {
                let tilemap = TilemapChunk {
                    chunk_size: chunk.size.as_uvec2(),
                    tile_display_size: UVec2::ONE,
                    tileset: tileset.clone(),
                    alpha_mode: if is_blended { AlphaMode2d::Blend } else { AlphaMode2d::Opaque },
                };
                let data = chunk.tile_data(geometry, &sprite_index);
                self.chunks.insert(chunk, store.commands.spawn((tilemap, data, place)).id());
            }
        }
        self.stale.clear();
    }
}
