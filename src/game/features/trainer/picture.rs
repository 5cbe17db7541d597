//! A pattern's picture, in the theme's tiles and with the marks that a hint uses.

use crate::game::assets::{Ink, Mark};
use crate::game::ui::*;
use crate::game::view::TilePictures;
use crate::rules::Face;
use crate::solver::Pattern;
use crate::training::book::{self, Tile};

/// The most tiles across that any pattern's picture has.
const MOST_COLUMNS: f32 = 6.0;
/// The most tiles down that any pattern's picture has.
const MOST_ROWS: f32 = 4.0;
/// The rim around a picture, in UI pixels. Chosen by eye.
const RIM: f32 = 2.0;

/// One tile of a pattern's picture, `side` UI pixels wide. A tile that the pattern proves to be a mine or
/// safe is drawn hidden, with a badge.
pub(super) fn tile(tile: Tile, side: f32, pictures: &mut TilePictures) -> Element {
    let (face, mark) = match tile {
        Tile::Blank => (Face::Number(0), None),
        Tile::Number(number) => (Face::Number(number), None),
        Tile::Undecided => (Face::Hidden, None),
        Tile::Flagged => (Face::Flag, None),
        Tile::Mine => (Face::Hidden, Some(pictures.mark(Mark::Mine, side))),
        Tile::Safe => (Face::Hidden, Some(pictures.mark(Mark::Safe, side))),
    };
    pictures.tile(face, side).centred().with_children(mark)
}

/// The picture of `pattern`, with tiles that are `side` UI pixels wide.
pub(super) fn of(pattern: Pattern, side: f32, pictures: &mut TilePictures) -> Element {
    let mut rows = Vec::new();
    for tiles in book::picture(pattern) {
        rows.push(row(0.0, tiles.into_iter().map(|each| tile(each, side, pictures))));
    }
    column(0.0, rows).fill(Ink::Board).rounded(4.0).padded(RIM, RIM).rigid()
}

/// The picture of `pattern` in a box of one size for every pattern, so that rows of them line up.
pub(super) fn boxed(pattern: Pattern, side: f32, pictures: &mut TilePictures) -> Element {
    let frame = block().size(MOST_COLUMNS * side + 2.0 * RIM, MOST_ROWS * side + 2.0 * RIM).centred();
    frame.with_children([of(pattern, side, pictures)])
}
