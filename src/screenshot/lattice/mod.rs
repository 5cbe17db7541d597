//! Finds grids that the picture may hold, from how its edges repeat: first the size of a tile, then
//! roughly where tiles of that size are, and then exactly where their lines lie.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

mod fit;
mod region;
mod tile_sizes;

use std::ops::Range;

pub(super) use fit::fit;
pub(super) use region::region;
pub(super) use tile_sizes::tile_sizes;

use super::pixels::Area;

/// Tiles along one axis. Tile 0 begins at `origin`.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridLines {
    pub origin: f32,
    pub tile_size: f32,
}

impl GridLines {
    pub fn start(self, tile: i32) -> f32 {
        self.origin + tile as f32 * self.tile_size
    }

    pub fn moved(self, tiles: f32) -> Self {
        Self { origin: self.origin + tiles * self.tile_size, ..self }
    }

    /// How far `place` is past the nearest line, in tiles.
    pub fn offset_from_nearest_line(self, place: f32) -> f32 {
        let tiles = (place - self.origin) / self.tile_size;
        tiles - tiles.round()
    }

    /// These grid lines, or the same moved by half a tile, whichever lie nearer to the lines of `other` in
    /// the middle of `span`, a range of pixels.
    pub fn nearest_to(self, other: Self, span: &Range<f32>) -> Self {
        let tiles = other.tiles_in(span);
        let is_far = self.offset_from_nearest_line(other.start(tiles.start.midpoint(tiles.end))).abs() > 0.25;
        if is_far { self.moved(0.5) } else { self }
    }

    /// The tiles whose middles lie in `span`.
    pub fn tiles_in(self, span: &Range<f32>) -> Range<i32> {
        let tile = |place: f32| ((place - self.origin) / self.tile_size).round() as i32;
        tile(span.start)..tile(span.end)
    }
}

pub(super) type Lattice = [GridLines; 2];
/// In pixels, along x and along y.
pub(super) type Region = [Range<f32>; 2];

/// The rectangle of pixels that the tile at this column and row of `lattice` takes up.
pub(super) fn tile_area(lattice: &Lattice, tile: [i32; 2]) -> Area {
    Area {
        corner: [0, 1].map(|axis| lattice[axis].start(tile[axis])),
        size: lattice.map(|grid_lines| grid_lines.tile_size),
    }
}
