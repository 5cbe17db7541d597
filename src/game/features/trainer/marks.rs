//! What a puzzle draws over the board: ticks, and the layout that answers a wrong click.

use bevy::prelude::*;

use super::picture::badge;
use super::solving::{Refutation, Solving};
use crate::game::assets::Ink;
use crate::game::board::{Current, Tiles};
use crate::game::runtime::Phase;
use crate::game::ui::Icon;
use crate::game::view::{Marker, TilePictures, corner};
use crate::rules::{Cell, Cover, Face};

pub(super) fn plugin(app: &mut App) {
    // These stand in for tiles, so every other mark goes over them.
    app.add_systems(Update, draw.in_set(Phase::Offer));
}

fn draw(solving: Current<&Solving>, tiles: Tiles, mut pictures: TilePictures, mut marker: Marker) {
    let side = marker.side();
    let mut cover = |cell: Cell, face, over: Option<_>| {
        if marker.viewport.shows(cell) {
            let tile = pictures.tile(face, side).centred().with_children(over);
            marker.mark_area(Rect::from_corners(corner(cell), corner(cell) + 1.0), tile);
        }
    };
    for &cell in solving.attempt.ticked() {
        cover(cell, Face::Number(0), Some(badge(Icon::Check, Ink::Good, side)));
    }
    let Some(Refutation { cell: wrong, layout }) = &solving.refutation else { return };
    for cell in tiles.grid().cells() {
        match (layout.as_ref().map(|layout| layout.is_mine(cell)), tiles.state(cell).cover) {
            _ if cell == *wrong => cover(cell, Face::Exploded, None),
            (Some(true), Cover::Hidden | Cover::Questioned) => cover(cell, Face::Mine, None),
            (Some(false), Cover::Flagged) => cover(cell, Face::Hidden, None),
            _ => {}
        }
    }
}
