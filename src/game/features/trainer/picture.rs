//! A pattern's picture, in the theme's tiles and with the marks that a hint uses.

use crate::game::assets::Ink;
use crate::game::ui::*;
use crate::game::view::{TilePictures, badge};
use crate::rules::Face;
use crate::solver::Pattern;
use crate::training::book::{self, Tile};

/// The most tiles across and down that any picture has.
const LARGEST: (f32, f32) = (6.0, 4.0);

pub(super) fn tile(tile: Tile, side: f32, pictures: &mut TilePictures) -> Element {
    let (face, mark) = match tile {
        Tile::Blank => (Face::Number(0), None),
        Tile::Number(number) => (Face::Number(number), None),
        Tile::Undecided => (Face::Hidden, None),
        Tile::Flagged => (Face::Flag, None),
        Tile::Mine => (Face::Hidden, Some(badge(Icon::Mine, Ink::Bad, side))),
        Tile::Safe => (Face::Hidden, Some(badge(Icon::Check, Ink::Good, side))),
    };
    pictures.tile(face, side).centred().with_children(mark)
}

pub(super) fn of(pattern: Pattern, side: f32, pictures: &mut TilePictures) -> Element {
    let rows = book::picture(pattern).into_iter();
    let rows = rows.map(|tiles| row(0.0, tiles.into_iter().map(|each| tile(each, side, pictures))));
    column(0.0, rows).fill(Ink::Board).rounded(4.0).padded(2.0, 2.0).rigid()
}

/// The same in a box of one size for every pattern, so that rows of them line up.
pub(super) fn boxed(pattern: Pattern, side: f32, pictures: &mut TilePictures) -> Element {
    let frame = block().size(LARGEST.0 * side + 4.0, LARGEST.1 * side + 4.0).centred();
    frame.with_children([of(pattern, side, pictures)])
}
