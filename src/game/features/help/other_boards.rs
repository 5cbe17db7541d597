//! The section of Help that has a picture for hexagons, for wrapping, for holes and for silent tiles.

use bevy::prelude::*;

use super::{TILE, beside};
use crate::game::assets::Ink;
use crate::game::runtime::{Device, InputKind};
use crate::game::ui::*;
use crate::game::view::{COPY_OPACITY, TilePictures, TileShape};
use crate::locale::phrase;
use crate::rules::Face::{self, Hidden, Hole, Mine, Number, Silent};
use crate::rules::{BoardKind, Tiling};

/// Every picture is as wide as those of the rules, in UI pixels.
const WIDTH: f32 = 3.0 * TILE;

const HEXAGONS: BoardKind = BoardKind { tiling: Tiling::Hex, wrap: false };
const WRAPPING: BoardKind = BoardKind { tiling: Tiling::Square, wrap: true };
const WRAPPING_HEXAGONS: BoardKind = BoardKind { tiling: Tiling::Hex, wrap: true };

pub(super) fn section_of(device: &Device, pictures: &mut TilePictures) -> Element {
    let blank_row = [Hidden; 3];
    let number_facing_mine = [Number(1), Hidden, Mine];
    let examples: [(BoardKind, &[[Face; 3]], _); 5] = [
        (
            HEXAGONS,
            &[[Hole, Mine, Hidden], [Hidden, Number(2), Hidden], [Hole, Hidden, Mine]],
            phrase!("help-hexagons"),
        ),
        (WRAPPING, &[blank_row, number_facing_mine, blank_row], phrase!("help-wrapping")),
        (
            WRAPPING_HEXAGONS,
            &[blank_row, number_facing_mine, blank_row, blank_row],
            phrase!("help-wrapping-hexagons"),
        ),
        (
            BoardKind::PLAIN,
            &[[Hole, Hidden, Mine], [Hidden, Number(1), Hole], [Hole, Hidden, Hidden]],
            phrase!("help-holes"),
        ),
        (BoardKind::PLAIN, &[[Silent, Mine, Number(1)]], phrase!("help-silent")),
    ];
    let rows = examples.map(|(kind, faces, words)| beside(small_board(kind, faces, pictures), words));
    let neighbours = if device.in_use == InputKind::Touch {
        phrase!("help-neighbours-touch")
    } else {
        phrase!("help-neighbours")
    };
    section(phrase!("help-other-boards"), rows).with_children([text(neighbours, TextStyle::Body)])
}

/// A picture of a board that has these `rows`. If it wraps, it has a faded copy of the far side beyond each
/// edge.
fn small_board(kind: BoardKind, rows: &[[Face; 3]], pictures: &mut TilePictures) -> Element {
    let scale = pictures.scale();
    let own_places = IRect::new(0, 0, 3, rows.len() as i32);
    let places = own_places.inflate(kind.wrap.into());
    // Every second row of hexagons sticks out by half a tile.
    let overhang = if kind.tiling == Tiling::Hex { 0.5 } else { 0.0 };
    let shape = TileShape::new(kind.tiling, (WIDTH * scale / (places.width() as f32 + overhang)) as u32);

    let board = pictures.lay_out(shape, places, |pictures, at| {
        let original = at.rem_euclid(own_places.size());
        let face = rows[original.y as usize][original.x as usize];
        let opacity = if at == original { 1.0 } else { COPY_OPACITY };
        pictures.shaped_tile(face, shape).faded(opacity)
    });
    // On the sheet's own colour, a hole could be taken for an open tile.
    board.style(|node| node.width = px(WIDTH)).fill(Ink::Background)
}
