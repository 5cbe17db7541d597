//! One picture that holds every sprite.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::Mark;
use crate::game::assets::Picture;
use crate::game::assets::bitmap::{Bitmap, picture_size};
use crate::locale::{Phrase, phrase};
use crate::rules::Face;

/// The width and height of every Minesweeper X skin.
const SKIN_SIZE: (u32, u32) = (144, 122);
/// How many tiles across a sheet made for some other game might plausibly be.
const OTHER_GRIDS: RangeInclusive<u32> = 4..=16;
/// The tiles in each row of a sheet.
const ACROSS: u32 = 9;
/// The first row has the numbers.
const SECOND_ROW: [Face; 7] =
    [Face::Hidden, Face::Pressed, Face::Mine, Face::Flag, Face::WrongFlag, Face::Exploded, Face::Question];

/// Cuts a sprite sheet into its tiles, each paired with the face that it shows. A sheet is nine tiles across.
/// Its first row has the numbers 0 to 8, and its second the other faces, such as the flag and the mine. It
/// fails for a picture of any other shape.
pub(super) fn cut(sheet: &Bitmap) -> Result<Vec<(Face, Picture)>, Phrase> {
    if !is_nine_across(sheet.size) {
        return Err(phrase!("sheet-bad-shape", width = sheet.size.x, height = sheet.size.y));
    }
    let tiles = faces().zip(0..).map(|(face, place)| (face, square(sheet, place)));
    Ok(tiles.filter(|(face, tile)| counts_in_a_sheet(*face, tile)).collect())
}

/// The marks in the last two squares of a sheet's second row.
///
/// A square holds a mark only if it is a shape on a clear ground. A sheet without marks may have those squares
/// painted over, as a BMP must, and a Minesweeper X skin keeps other tiles there.
pub(super) fn cut_marks(sheet: &Bitmap) -> Vec<(Mark, Picture)> {
    if !is_nine_across(sheet.size) || sheet.size == SKIN_SIZE.into() {
        return Vec::new();
    }
    let first_place = ACROSS + SECOND_ROW.len() as u32;
    let squares = Mark::ALL.into_iter().zip(first_place..).map(|(mark, place)| (mark, square(sheet, place)));
    squares.filter(|(_, picture)| picture.is_cut_out()).collect()
}

/// Lays `sprites` out as a sheet, whose squares have the size of the largest tile. Each is known by the name
/// of its file, such as `flag`, and is removed from the map. One that would not be read back from a sheet,
/// such as a blank flag or an opaque mark, stays in the map.
pub(super) fn join(sprites: &mut BTreeMap<&str, Picture>) -> Bitmap {
    let side = faces()
        .filter_map(|face| sprites.get(Face::NAMES[face.index()]))
        .map(|tile| tile.side)
        .max()
        .unwrap_or(1);
    let mut squares = Vec::new();
    for face in faces() {
        let name = Face::NAMES[face.index()];
        let fits = sprites.get(name).is_some_and(|tile| counts_in_a_sheet(face, tile));
        squares.push(if fits { sprites.remove(name) } else { None });
    }
    for mark in Mark::ALL {
        let fits = sprites.get(mark.name()).is_some_and(|picture| picture.resized(side).is_cut_out());
        squares.push(if fits { sprites.remove(mark.name()) } else { None });
    }
    let mut sheet = RgbaImage::new(ACROSS * side, 2 * side);
    for (square, place) in squares.into_iter().zip(0..) {
        if let Some(square) = square
            && let Some(image) = RgbaImage::from_raw(side, side, square.resized(side).into_pixels())
        {
            imageops::replace(
                &mut sheet,
                &image,
                (place % ACROSS * side).into(),
                (place / ACROSS * side).into(),
            );
        }
    }
    Bitmap { size: sheet.dimensions().into(), pixels: sheet.into_raw() }
}

/// The faces in a sheet, in reading order.
pub(super) fn faces() -> impl Iterator<Item = Face> {
    (0..ACROSS as u8).map(Face::Number).chain(SECOND_ROW)
}

/// Whether a sheet's `square` for `face` is used. A blank symbol (a flag, a digit and so on) is not. It would
/// be invisible, whereas a missing one is inherited from another theme.
fn counts_in_a_sheet(face: Face, square: &Picture) -> bool {
    let is_symbol = super::ground(face.index()).is_some();
    !is_symbol || !square.is_blank()
}

/// One square of a sheet. `place` counts them in reading order.
fn square(sheet: &Bitmap, place: u32) -> Picture {
    // A sheet that has been rescaled may have tiles that are not a whole number of pixels wide.
    let edge = |tiles: u32| tiles * sheet.size.x / ACROSS;
    let corner = UVec2::new(edge(place % ACROSS), edge(place / ACROSS));
    Picture::fitting(sheet.cut(corner, UVec2::splat(edge(1))))
}

/// Whether a picture of this size in pixels can be a sprite sheet: nine square tiles across, and at least two
/// down.
fn is_nine_across(UVec2 { x: width, y: height }: UVec2) -> bool {
    let side = width / ACROSS;
    let is_grid_of = |across: u32| width.is_multiple_of(across) && height.is_multiple_of(width / across);
    // Usually the width divides into nine tiles exactly. The height need not divide, as a sheet may have
    // other pictures below its tiles. But if it does not, and the picture does divide into a grid of some
    // other width, it is taken for another game's sheet.
    let is_whole =
        width.is_multiple_of(ACROSS) && (is_grid_of(ACROSS) || !OTHER_GRIDS.into_iter().any(is_grid_of));
    // A sheet that has been rescaled is accepted too, if it is two rows of nine to within a pixel.
    let is_rescaled = (height * ACROSS).abs_diff(2 * width) <= ACROSS;
    side > 0 && height >= 2 * side && (is_whole || is_rescaled)
}

/// Whether a file has the size of a Minesweeper X skin.
pub(super) fn is_skin(bytes: &[u8]) -> bool {
    picture_size(bytes) == Some(SKIN_SIZE.into())
}

/// Whether a picture of this `size` in pixels is probably a sprite sheet, for when its name gives no clue. It
/// must be exactly nine tiles across, and normally two tiles down.
pub(super) fn is_likely(size: UVec2) -> bool {
    // A sheet from another game may have more pictures below its two rows. To tell it from a screenshot, its
    // tiles must be small, and it must be wider than it is tall.
    const LARGEST_SKIN_TILE: u32 = 64;
    let side = size.x / ACROSS;
    let has_more_below = side <= LARGEST_SKIN_TILE && (2 * side..size.x).contains(&size.y);
    size.x.is_multiple_of(ACROSS) && is_nine_across(size) && (size.y == 2 * side || has_more_below)
}
