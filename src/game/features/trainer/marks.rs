//! What a puzzle draws over the board: ticks, and the layout that answers a wrong click.

use bevy::prelude::*;

use super::solving::{Refutation, Solving};
use crate::game::assets::Mark;
use crate::game::board::{Current, Tiles};
use crate::game::runtime::Phase;
use crate::game::view::{Badge, Diagram, Symbol};
use crate::rules::{Cover, Face};

/// A tick's size, as a share of a hint's. Chosen by eye.
const TICK_SIZE: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    // These stand in for tiles, so they are drawn before `Phase::Draw`, and every other mark goes over them.
    app.add_systems(Update, draw.in_set(Phase::Offer));
}

/// Draws a tick on each safe tile that the player has found in a puzzle and, after a wrong click, the mines
/// that show why it was wrong.
fn draw(solving: Current<&Solving>, tiles: Tiles, mut diagram: Diagram) {
    for &cell in solving.attempt.ticked() {
        diagram.cover(cell, Face::Number(0));
        diagram.badge(cell, Badge::new(Symbol::Mark(Mark::Safe)).scaled(TICK_SIZE));
    }
    if let Some(refutation) = &solving.refutation {
        draw_refutation(refutation, &tiles, &mut diagram);
    }
}

/// Shows why a click in a puzzle was wrong. The clicked tile is drawn exploded.
///
/// `refutation` may also hold a layout of mines that fits all the numbers and has a mine on that tile. If so,
/// its mines are drawn too, and any flag where it has no mine is drawn as a hidden tile.
fn draw_refutation(refutation: &Refutation, tiles: &Tiles, diagram: &mut Diagram) {
    for cell in tiles.grid().cells() {
        if cell == refutation.cell {
            diagram.cover(cell, Face::Exploded);
        } else if let Some(layout) = &refutation.layout {
            match tiles.state(cell).cover {
                Cover::Hidden | Cover::Questioned if layout.is_mine(cell) => diagram.cover(cell, Face::Mine),
                Cover::Flagged if !layout.is_mine(cell) => diagram.cover(cell, Face::Hidden),
                _ => {}
            }
        }
    }
}
