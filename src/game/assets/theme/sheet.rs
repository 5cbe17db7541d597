//! One picture that holds every sprite.

use bevy::prelude::*;

use crate::game::assets::Picture;
use crate::game::assets::bitmap::Bitmap;
use crate::locale::{Phrase, phrase};
use crate::rules::Face;

const ACROSS: u32 = 9;
/// The first row has the numbers.
const SECOND_ROW: [Face; 7] =
    [Face::Hidden, Face::Pressed, Face::Mine, Face::Flag, Face::WrongFlag, Face::Exploded, Face::Question];

pub(super) fn cut(sheet: &Bitmap) -> Result<Vec<(Face, Picture)>, Phrase> {
    let side = sheet.size.x / ACROSS;
    if side == 0 || sheet.size.y < 2 * side {
        return Err(phrase!("sheet-bad-shape", width = sheet.size.x, height = sheet.size.y));
    }
    // A sheet that has been rescaled may have tiles that are not a whole number of pixels wide.
    let edge = |tiles: u32| tiles * sheet.size.x / ACROSS;
    let faces = (0..ACROSS as u8).map(Face::Number).chain(SECOND_ROW);
    let tiles = faces.zip(0..).map(|(face, place)| {
        let corner = UVec2::new(edge(place % ACROSS), edge(place / ACROSS));
        (face, Picture::fitting(sheet.cut(corner, UVec2::splat(side))))
    });
    // A symbol that was left blank was not drawn, and must not become invisible.
    Ok(tiles.filter(|(face, tile)| super::ground(face.index()).is_none() || !tile.is_blank()).collect())
}

/// Whether a picture with no telling name has the shape of a sheet.
pub(super) fn is_likely(size: UVec2) -> bool {
    // Other games' skins have more below their tiles, but are far smaller than a screenshot.
    const LARGEST_SKIN_TILE: u32 = 64;
    let side = size.x / ACROSS;
    let has_more_below = side <= LARGEST_SKIN_TILE && (2 * side..size.x).contains(&size.y);
    size.x.is_multiple_of(ACROSS) && (size.y == 2 * side || has_more_below)
}
