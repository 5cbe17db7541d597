//! The theme's tiles as pictures of a [`TileShape`].

use bevy::prelude::*;

use super::TileShape;
use crate::game::assets::{Animations, Picture, Theme, TileFrame};
use crate::rules::{Face, Tiling};

/// The animations of `theme` that play on tiles of this `shape`.
pub(super) fn animations(theme: &Theme, shape: TileShape) -> &Animations {
    theme.animations_on(if shape.is_hex() { Tiling::Hex } else { Tiling::Square })
}

/// One `frame` of a tile, with the box of `shape` at the picture's top left. Every pixel outside the shape is
/// clear, so what is drawn is exactly what a click hits.
pub(super) fn picture(theme: &Theme, frame: TileFrame, shape: TileShape) -> Picture {
    if !shape.is_hex() {
        return theme.tile(frame, shape.side());
    }
    let hexagon = theme.hex_tile(frame, shape.size());
    fill(shape, |at| hexagon.get(at).unwrap_or_default())
}

/// The [`picture`] of `face` where nothing moves.
pub(super) fn still_picture(theme: &Theme, face: Face, shape: TileShape) -> Picture {
    picture(theme, animations(theme, shape).still_frame(face.index()), shape)
}

/// The same as [`picture`], as an image that is the size of the shape's box.
pub(super) fn image(theme: &Theme, frame: TileFrame, shape: TileShape) -> Image {
    picture(theme, frame, shape).cropped_image(shape.size())
}

/// A picture in which `colour` gives each pixel of `shape`, and the rest are clear.
pub(super) fn fill(shape: TileShape, colour: impl Fn(UVec2) -> [u8; 4]) -> Picture {
    Picture::of_area(shape.size(), |at| if shape.contains(at.as_ivec2()) { colour(at) } else { [0; 4] })
}
