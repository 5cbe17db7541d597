//! A band of colour that runs across the board with the [`Wave`] of a win.
//!
//! It is a tilemap over the tiles, so that a large board needs no sprite for each.

use bevy::prelude::*;

use super::wave::{WAKE, Wave};
use super::{ChunkStore, Layer, TileShape, Viewport, shaped_tiles};
use crate::game::assets::{Ink, Theme};
use crate::game::board::Session;
use crate::game::runtime::{Phase, WallClock};
use crate::rules::{Face, Outcome, TileKind};

/// The colour's opacity on a tile, in equal steps of time from when the wave reaches it. Chosen by eye.
const OPACITIES: [f32; 8] = [0.35, 0.75, 0.8, 0.65, 0.48, 0.32, 0.18, 0.08];
/// A light theme's colour for success is dark, to suit text, and would look muddy over the tiles.
const LEAST_BRIGHTNESS: f32 = 0.85;
/// The depth of the layer, which is in front of the tiles and behind the confetti.
pub(crate) const DEPTH: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

#[derive(Default)]
struct Drawn {
    layer: Layer,
    /// The shape of the tiles in the layer's tileset, while it is showing.
    shape: Option<TileShape>,
}

/// The outline of the theme's hidden tile, filled with its colour for success at each of the [`OPACITIES`].
fn tileset(theme: &Theme, shape: TileShape) -> Image {
    let hidden = shaped_tiles::still_picture(theme, Face::Hidden, shape);
    let colour = Hsva::from(theme.palette.opaque(Ink::Good));
    let bright = colour.with_value(colour.value.max(LEAST_BRIGHTNESS));
    let [red, green, blue, _] = Srgba::from(bright).to_u8_array();
    let steps = OPACITIES.into_iter().map(|opacity| {
        shaped_tiles::fill(shape, |at| {
            let [.., alpha] = hidden.get(at).unwrap_or_default();
            [red, green, blue, (f32::from(alpha) * opacity) as u8]
        })
    });
    Layer::stack_tiles(shape, steps)
}

fn draw(
    wave: Res<Wave>,
    session: Res<Session>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    clock: Res<WallClock>,
    mut store: ChunkStore,
    mut drawn: Local<Drawn>,
) {
    let win = wave.front().filter(|front| front.outcome == Outcome::Won && !viewport.is_overview());
    let (Some(front), Some(layout)) = (win, session.layout()) else {
        drawn.shape = None;
        drawn.layer.hide(&mut store);
        return;
    };
    let shape = viewport.tile_shape();
    if drawn.shape != Some(shape) {
        drawn.shape = Some(shape);
        drawn.layer.set_tileset(tileset(&theme, shape), &mut store);
    }
    let step_of = |cell| {
        let age = clock.now.checked_sub(front.arrival(cell, &viewport))?;
        let step = (age.div_duration_f32(WAKE) * OPACITIES.len() as f32) as usize;
        let is_lit = step < OPACITIES.len() && layout.tile_kind(cell) != TileKind::Hole;
        if is_lit { Some(step) } else { None }
    };
    drawn.layer.repaint_all();
    drawn.layer.show(&viewport, DEPTH, &mut store, step_of);
}
