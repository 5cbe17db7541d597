//! Finds grids that the picture may hold, from how its edges repeat: first the size of a tile, then
//! roughly where tiles of that size are, and then exactly where their lines lie.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

mod fit;
mod pitches;
mod region;

use std::ops::Range;

pub(super) use fit::fit;
pub(super) use pitches::pitches;
pub(super) use region::region;

use super::pixels::Area;

/// Tiles along one axis. Tile 0 begins at `origin`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruler {
    pub origin: f32,
    pub pitch: f32,
}

impl Ruler {
    pub fn start(self, tile: i32) -> f32 {
        self.origin + tile as f32 * self.pitch
    }

    pub fn moved(self, tiles: f32) -> Self {
        Self { origin: self.origin + tiles * self.pitch, ..self }
    }

    /// How far `place` is past the nearest line, in tiles.
    pub fn off_line(self, place: f32) -> f32 {
        let tiles = (place - self.origin) / self.pitch;
        tiles - tiles.round()
    }

    /// These grid lines, or the same moved by half a tile, whichever lie nearer to the lines of `other` in
    /// the middle of `span`, a range of pixels.
    pub fn nearest_to(self, other: Self, span: &Range<f32>) -> Self {
        let tiles = other.tiles_in(span);
        let is_far = self.off_line(other.start(tiles.start.midpoint(tiles.end))).abs() > 0.25;
        if is_far { self.moved(0.5) } else { self }
    }

    /// The tiles whose middles lie in `span`.
    pub fn tiles_in(self, span: &Range<f32>) -> Range<i32> {
        let tile = |place: f32| ((place - self.origin) / self.pitch).round() as i32;
        tile(span.start)..tile(span.end)
    }
}

pub(super) type Lattice = [Ruler; 2];
/// In pixels, along x and along y.
pub(super) type Region = [Range<f32>; 2];

/// The rectangle of pixels that the tile at this column and row of `lattice` takes up.
pub(super) fn area(lattice: &Lattice, tile: [i32; 2]) -> Area {
    Area {
        corner: [0, 1].map(|axis| lattice[axis].start(tile[axis])),
        size: lattice.map(|ruler| ruler.pitch),
    }
}
