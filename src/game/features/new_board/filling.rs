//! The board that fills the screen.

use bevy::prelude::*;

use crate::game::runtime::Prefs;
use crate::game::ui::{DockNeeds, WindowLayout};
use crate::game::view::drawn_size;
use crate::rules::{BoardKind, Grid, Level};

/// The side of a tile that suits a thumb, in UI pixels. Chosen by eye.
const TILE: f32 = 36.0;
/// What the board's edges take, in UI pixels.
const EDGES: f32 = 2.0 * WindowLayout::MARGIN + 2.0;

/// The size that the window may grow to, in logical pixels. `None` unless the window follows the board.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct RoomToGrow(pub Option<Vec2>);

impl RoomToGrow {
    /// The size that there is to fill.
    pub fn or_size_of(&self, window: &Window) -> Vec2 {
        self.0.unwrap_or(window.size())
    }
}

/// Returns the size and mine count of the largest board of this `kind` that fits beside the panels, in a window
/// of this logical size. Its mines are as dense as Intermediate's. Returns `None` if no valid board fits.
pub(crate) fn board(window: Vec2, kind: BoardKind, prefs: &Prefs) -> Option<(Grid, u32)> {
    let ui_scale = WindowLayout::fitting_scale(window, prefs.ui_scale_percent as f32 / 100.0);
    let tile = prefs.tile_size.map_or(TILE, |side| side as f32 / ui_scale);
    let needs = DockNeeds { can_be_slim: true, has_figures: prefs.speed_figures, ..default() };
    let room = WindowLayout::room(window / ui_scale, needs);
    let grid = largest_grid_in((room - EDGES) / tile, kind)?;
    let (usual_grid, usual_mines) = Level::Intermediate.shape_on(kind);
    let density = usual_mines as f32 / usual_grid.area() as f32;
    Some((grid, (grid.area() as f32 * density).round() as u32))
}

/// The largest grid of this `kind` that can be drawn in `room`, which is measured in the width of a tile.
fn largest_grid_in(room: Vec2, kind: BoardKind) -> Option<Grid> {
    /// A length that either side of any kind of board can have.
    const ANY_SIDE: u64 = 4;
    let grid_of = |width, height| Grid::new(width, height).ok()?.with_kind(kind).ok();
    let longest_first = (1..=u64::from(Grid::MAX_SIDE)).rev();
    let mut by_width = longest_first.clone().filter_map(|width| grid_of(width, ANY_SIDE));
    let width = by_width.find(|&grid| drawn_size(grid).x <= room.x)?.width();
    let mut by_height = longest_first.filter_map(|height| grid_of(width.into(), height));
    by_height.find(|&grid| drawn_size(grid).y <= room.y)
}
