//! A theme's tiles as hexagons.
//!
//! The picture of a hexagon is a square [`Picture`] with the hexagon's box at its top left. The pixels around
//! the hexagon are not cleared here, since only the view knows exactly which belong to a tile.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::animation::{Animation, Animations};
use super::reshape::reshape;
use super::{Theme, TileFrame};
use crate::game::assets::bitmap::{Bitmap, resample};
use crate::game::assets::{Ink, Picture};
use crate::rules::Face;

/// A regular hexagon's width from side to side, as a share of its length from point to point.
pub(super) const SIDE_TO_SIDE: f32 = 0.866_025_4;
/// The side of a square sprite on a hexagon, as a share of the hexagon's width from side to side. It leaves
/// room for the corners of a digit, and gives a sprite of 16 pixels the same scale as a hexagon of 18.
const SPRITE_SHARE: f32 = 16.0 / 18.0;

/// A whole tile that a theme may draw as a hexagon. Without that sprite, its square one is reshaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HexGround {
    Hidden,
    Pressed,
    Blank,
}

impl HexGround {
    pub const ALL: [Self; 3] = [Self::Hidden, Self::Pressed, Self::Blank];

    /// The name of its file, without the extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hidden => "hex_hidden",
            Self::Pressed => "hex_pressed",
            Self::Blank => "hex_0",
        }
    }

    /// The face that it draws.
    pub fn face(self) -> Face {
        match self {
            Self::Hidden => Face::Hidden,
            Self::Pressed => Face::Pressed,
            Self::Blank => Face::Number(0),
        }
    }

    /// Its number among a theme's sprites, which comes after every [`Face::index`].
    pub(super) fn index(self) -> usize {
        Face::COUNT + self as usize
    }
}

/// The sprites that a theme uses on hexagons.
#[derive(Default)]
pub(super) struct HexSprites {
    /// The same as for squares, but with the theme's hexagonal grounds in place of its square ones.
    pub animations: Animations,
    /// The [`Face::index`] of each of those hexagonal grounds.
    hexagonal: Vec<usize>,
}

impl HexSprites {
    /// Takes the hexagonal grounds out of a theme's `animated` and `still` sprites, and copies the others.
    pub fn take_from(
        animated: &mut BTreeMap<usize, Animation>,
        still: &mut BTreeMap<usize, Picture>,
    ) -> Self {
        let mut animated_grounds = animated.split_off(&Face::COUNT);
        let mut still_grounds = still.split_off(&Face::COUNT);
        let mut animated = animated.clone();
        let mut still = still.clone();
        let mut hexagonal = Vec::new();
        for ground in HexGround::ALL {
            let Some(picture) = still_grounds.remove(&ground.index()) else { continue };
            let face = ground.face().index();
            hexagonal.push(face);
            still.insert(face, picture);
            animated.remove(&face);
            if let Some(animation) = animated_grounds.remove(&ground.index()) {
                animated.insert(face, animation);
            }
        }
        Self { animations: Animations::new(animated, still), hexagonal }
    }

    /// The sprite of `frame`, with no ground under it, on a hexagon whose box has this `size`.
    fn sprite(&self, frame: TileFrame, size: UVec2) -> Picture {
        let sprite = self.animations.sprite_of(frame);
        if self.hexagonal.contains(&frame.face) {
            fit_hexagonal(sprite, size)
        } else {
            reshape(&sprite.resized(sprite_side_on_hexagon(size)), size)
        }
    }
}

impl Theme {
    /// One `frame` of a tile, laid on the board's colour, as a hexagon whose box has this `size` in pixels. If
    /// the box is wider than it is tall, the hexagon has its points at the sides. Symbols are always upright.
    pub fn hex_tile(&self, frame: TileFrame, size: UVec2) -> Picture {
        if frame.face == Face::Hole.index() {
            return Picture::clear(size.max_element());
        }
        let mut tile = self.hex_sprites.sprite(frame, size);
        if frame.ground() != frame {
            tile = tile.on(&self.hex_sprites.sprite(frame.ground(), size));
        }
        tile.over(self.palette.get(Ink::Board))
    }
}

/// The side of a square sprite in the middle of a hexagon whose box has this `size`. It leaves equal margins
/// towards the two flat sides.
fn sprite_side_on_hexagon(size: UVec2) -> u32 {
    let width = size.min_element();
    let margin = (width as f32 * (1.0 - SPRITE_SHARE) / 2.0).round() as u32;
    width - 2 * margin
}

/// Fits a hexagonal `sprite` to a box of `size`. The sprite's hexagon is a regular one, with its points at the
/// middle of the top and the bottom. For a box that is wider than it is tall, it is flipped over its diagonal,
/// so that light from the top left still comes from there.
fn fit_hexagonal(sprite: &Picture, size: UVec2) -> Picture {
    let margin = (sprite.side as f32 * (1.0 - SIDE_TO_SIDE) / 2.0).round() as u32;
    let whole = Bitmap { size: UVec2::splat(sprite.side), pixels: sprite.pixels.to_vec() };
    let hexagon = whole.cut(UVec2::new(margin, 0), UVec2::new(sprite.side - 2 * margin, sprite.side));
    let upright = UVec2::new(size.min_element(), size.max_element());
    let resized = resample(&hexagon.pixels, hexagon.size, upright);
    let pixels = resized.as_chunks::<4>().0;
    Picture::of_area(size, |at| {
        let source = if size == upright { at } else { at.yx() };
        pixels[(source.y * upright.x + source.x) as usize]
    })
}
