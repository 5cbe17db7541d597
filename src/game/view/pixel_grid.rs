//! Drawing in large pixels, for marks and labels that lie on pixel art.

use bevy::prelude::*;

use crate::game::assets::Picture;

/// A picture of 16 by 16 pixels that covers one tile. It starts out clear.
pub(crate) struct PixelGrid(Picture);

impl Default for PixelGrid {
    fn default() -> Self {
        Self(Picture::clear(Self::SIDE))
    }
}

impl PixelGrid {
    /// The commonest size of a pixel-art tile.
    pub const SIDE: u32 = 16;

    fn set(&mut self, x: u32, y: u32, colour: Color) {
        let pixels = self.0.texels_mut();
        pixels[(y * Self::SIDE + x) as usize] = colour.to_srgba().to_u8_array();
    }

    /// Paints `area`, whose right and bottom edges are not part of it.
    pub fn fill(&mut self, area: URect, colour: Color) {
        for y in area.min.y..area.max.y {
            for x in area.min.x..area.max.x {
                self.set(x, y, colour);
            }
        }
    }

    /// Paints a pixel for each `#` in `rows`, with their top left at `corner`.
    pub fn stamp(&mut self, corner: UVec2, rows: &[&str], colour: Color) {
        self.stamp_enlarged(corner, rows, UVec2::ONE, colour);
    }

    /// Like [`Self::stamp`], but each `#` covers a block of `size` pixels.
    pub fn stamp_enlarged(&mut self, corner: UVec2, rows: &[&str], size: UVec2, colour: Color) {
        for (row, y) in rows.iter().zip(0..) {
            for (symbol, x) in row.chars().zip(0..) {
                if symbol == '#' {
                    let top_left = corner + UVec2::new(x, y) * size;
                    self.fill(URect::from_corners(top_left, top_left + size), colour);
                }
            }
        }
    }

    /// Paints a ring around the middle: the pixels whose distance from it is within `radii`.
    pub fn ring(&mut self, radii: std::ops::Range<f32>, colour: Color) {
        let middle = Vec2::splat(Self::SIDE as f32 / 2.0);
        for y in 0..Self::SIDE {
            for x in 0..Self::SIDE {
                let centre = UVec2::new(x, y).as_vec2() + 0.5;
                if radii.contains(&centre.distance(middle)) {
                    self.set(x, y, colour);
                }
            }
        }
    }

    /// The picture, enlarged as the tiles are to `side` pixels.
    pub fn enlarged(&self, side: u32) -> Picture {
        self.0.resized(side)
    }
}
