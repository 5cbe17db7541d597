//! Dims every tile but a few.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::{ChunkStore, Layer, Viewport};
use crate::game::assets::{Ink, Picture, Theme};
use crate::game::board::GameState;
use crate::game::runtime::Phase;
use crate::rules::Cell;

/// How much of the background's colour covers a dimmed tile. Chosen by eye.
const DIMMING: f32 = 0.66;
/// The depth of the dimming layer, which is in front of the tiles.
const DEPTH: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>()
        .add_systems(First, switch_off)
        .add_systems(Update, draw.in_set(Phase::Draw));
}

/// The cells to leave bright. Set it in `Phase::Offer` on each frame that it should last.
#[derive(Resource, Default)]
pub(crate) struct Spotlight(pub HashSet<Cell>);

fn switch_off(mut spotlight: ResMut<Spotlight>) {
    spotlight.0.clear();
}

/// A run condition for systems that draw something which must not cover an explanation.
pub(super) fn is_off(spotlight: Res<Spotlight>) -> bool {
    spotlight.0.is_empty()
}

/// Dims every tile that is not in the spotlight, by laying a translucent tile of the background's colour over
/// it. Nothing is dimmed if the spotlight is empty, the game is paused or the board is zoomed far out.
/// `shown` is the set of bright cells as it was last drawn.
fn draw(
    spotlight: Res<Spotlight>,
    state: Res<State<GameState>>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut store: ChunkStore,
    mut layer: Local<Layer>,
    mut shown: Local<HashSet<Cell>>,
) {
    let bright = &spotlight.0;
    if bright.is_empty() || state.is_paused() || viewport.is_overview() {
        shown.clear();
        layer.hide(&mut store);
        return;
    }
    if shown.is_empty() || theme.is_changed() {
        let colour = theme.palette.get(Ink::Background).with_alpha(DIMMING).to_srgba().to_u8_array();
        let veil = Picture { side: 1, pixels: colour.into() };
        layer.set_tileset(Picture::stack(1, [veil].into_iter()), &mut store);
    }
    if *shown != *bright {
        shown.clone_from(bright);
        layer.repaint_all();
    }
    // The tileset has one tile, which is the veil.
    layer.show(&viewport, DEPTH, &mut store, |cell| if shown.contains(&cell) { None } else { Some(0) });
}
