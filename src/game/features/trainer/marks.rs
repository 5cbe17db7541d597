//! What a puzzle draws over the board: ticks, and the layout that answers a wrong click.

use bevy::prelude::*;

use super::solving::{Refutation, Solving};
use crate::game::assets::Ink;
use crate::game::board::{Current, Tiles};
use crate::game::runtime::Phase;
use crate::game::ui::Icon;
use crate::game::view::{Diagram, badge};
use crate::rules::{Cover, Face};

pub(super) fn plugin(app: &mut App) {
    // These stand in for tiles, so every other mark goes over them.
    app.add_systems(Update, draw.in_set(Phase::Offer));
}

fn draw(solving: Current<&Solving>, tiles: Tiles, mut diagram: Diagram) {
    for &cell in solving.attempt.ticked() {
        diagram.cover(cell, Face::Number(0));
        diagram.centre(cell, badge(Icon::Check, Ink::Good, diagram.marker.side() * 0.8));
    }
    let Some(Refutation { cell: wrong, layout }) = &solving.refutation else { return };
    for cell in tiles.grid().cells() {
        match (layout.as_ref().map(|layout| layout.is_mine(cell)), tiles.state(cell).cover) {
            _ if cell == *wrong => diagram.cover(cell, Face::Exploded),
            (Some(true), Cover::Hidden | Cover::Questioned) => diagram.cover(cell, Face::Mine),
            (Some(false), Cover::Flagged) => diagram.cover(cell, Face::Hidden),
            _ => {}
        }
    }
}
