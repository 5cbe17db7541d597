//! Reads a grid that the player has placed, which may be at an angle, as in a photograph.

use std::sync::Arc;

use image::{Rgb, RgbImage, imageops};
use serde::{Deserialize, Serialize};

use super::ends::BoardEdges;
use super::lattice::GridLines;
use super::scanner::TileScanner;
use super::{Reading, board};
use crate::rules::{Grid, Sides};

/// A tile's side in the straightened picture, in pixels. The classifier uses fewer.
const TILE: u32 = 32;
/// What is kept around the board, since the classifier looks a little past each tile.
const MARGIN: u32 = TILE / 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placed {
    /// In pixels, clockwise from the top left.
    pub corners: [[f32; 2]; 4],
    /// No side is longer than [`Placed::LONGEST_SIDE`].
    pub grid: Grid,
}

impl Placed {
    pub const LONGEST_SIDE: u16 = 100;

    /// The pixel of the picture that shows the point so far `across` and `down` the board, each from 0 to 1.
    /// This is the perspective transform from a unit square to the four corners.
    pub fn pixel(&self, across: f32, down: f32) -> [f32; 2] {
        let [a, b, c, d] = self.corners;
        let cross = |p: [f32; 2], q: [f32; 2]| p[0] * q[1] - p[1] * q[0];
        let to_b = [b[0] - c[0], b[1] - c[1]];
        let to_d = [d[0] - c[0], d[1] - c[1]];
        // It is zero for a parallelogram, which is seen with no perspective.
        let skew = [0, 1].map(|axis| a[axis] - b[axis] + c[axis] - d[axis]);
        let tilt_across = cross(skew, to_d) / cross(to_b, to_d);
        let tilt_down = cross(to_b, skew) / cross(to_b, to_d);
        let depth = 1.0 + tilt_across * across + tilt_down * down;
        [0, 1].map(|axis| {
            let along_top = b[axis] * (1.0 + tilt_across) - a[axis];
            let along_left = d[axis] * (1.0 + tilt_down) - a[axis];
            (a[axis] + along_top * across + along_left * down) / depth
        })
    }

    /// Straightens the board between the corners that the player placed, and reads it with the player's
    /// number of columns and rows. Gives the straightened picture and the reading. It never fails: if the
    /// result seems to be no board, every tile is marked as doubtful.
    pub fn read(&self, picture: &RgbImage) -> (Arc<RgbImage>, Reading) {
        let straight = Arc::new(self.straighten(picture));
        let grid_lines = GridLines { origin: MARGIN as f32, tile_size: TILE as f32 };
        let rect = [0..self.grid.width().into(), 0..self.grid.height().into()];
        // The player may have marked only part of a board, so every side may continue or end.
        let ends = BoardEdges { cropped_sides: Sides::ALL, may_end: Sides::ALL };
        let (mut reading, refusal) =
            board::read(TileScanner::new(&straight, [grid_lines; 2]), &rect, self.grid, ends);
        if refusal.is_some() {
            reading.doubts.tiles = reading.position.inner().cells().collect();
        }
        (straight, reading)
    }

    /// Redraws the board between the four corners as if seen from straight in front, with square tiles of
    /// [`TILE`] pixels and a [`MARGIN`] all round.
    fn straighten(&self, picture: &RgbImage) -> RgbImage {
        let [width, height] = [self.grid.width(), self.grid.height()].map(|tiles| u32::from(tiles) * TILE);
        let share = |pixel: u32, of: u32| (pixel as f32 + 0.5 - MARGIN as f32) / of as f32;
        let inside = |at: f32, length: u32| (at - 0.5).max(0.0).min(length as f32 - 1.0);
        RgbImage::from_fn(width + 2 * MARGIN, height + 2 * MARGIN, |x, y| {
            let [x, y] = self.pixel(share(x, width), share(y, height));
            let colour = imageops::interpolate_bilinear(
                picture,
                inside(x, picture.width()),
                inside(y, picture.height()),
            );
            colour.unwrap_or(Rgb([0; 3]))
        })
    }
}
