//! Dims every tile but a few.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::{ChunkStore, Layer, TileShape, Viewport, shaped_tiles};
use crate::game::assets::{Ink, Theme};
use crate::game::board::{GameState, Tiles};
use crate::game::runtime::Phase;
use crate::rules::{Cell, TileKind};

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

/// The dimming as it was last drawn.
#[derive(Default)]
struct Drawn {
    layer: Layer,
    /// The bright cells.
    shown: HashSet<Cell>,
    /// The shape of the one tile in the layer's tileset.
    veil_shape: Option<TileShape>,
}

/// Dims every tile that is not in the spotlight, by laying a translucent tile of the background's colour over
/// it. Nothing is dimmed if the spotlight is empty, the game is paused or the board is zoomed far out.
fn draw(
    spotlight: Res<Spotlight>,
    state: Res<State<GameState>>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    tiles: Tiles,
    mut store: ChunkStore,
    mut drawn: Local<Drawn>,
) {
    let Drawn { layer, shown, veil_shape } = &mut *drawn;
    let bright = &spotlight.0;
    if bright.is_empty() || state.is_paused() || viewport.is_overview() {
        shown.clear();
        layer.hide(&mut store);
        return;
    }
    let shape = viewport.tile_shape();
    if shown.is_empty() || theme.is_changed() || *veil_shape != Some(shape) {
        *veil_shape = Some(shape);
        let colour = theme.palette.get(Ink::Background).with_alpha(DIMMING).to_srgba().to_u8_array();
        let veil = shaped_tiles::fill(shape, |_| colour);
        layer.set_tileset(Layer::stack_tiles(shape, [veil].into_iter()), &mut store);
    }
    if *shown != *bright {
        shown.clone_from(bright);
        layer.repaint_all();
    }
    // The tileset has one tile, which is the veil.
    let is_dimmed = |cell| !shown.contains(&cell) && tiles.state(cell).kind != TileKind::Hole;
    layer.show(&viewport, DEPTH, &mut store, |cell| if is_dimmed(cell) { Some(0) } else { None });
}
