//! The board that fills the screen.

use bevy::prelude::*;

use crate::game::runtime::Prefs;
use crate::game::ui::{DockNeeds, WindowLayout};
use crate::rules::Grid;

/// The side of a tile that suits a thumb, in UI pixels. Chosen by eye.
const TILE: f32 = 36.0;
/// The share of the tiles that are mines. It is Intermediate's.
const DENSITY: f32 = 40.0 / 256.0;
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

/// Returns the size and mine count of the largest board that fits beside the panels, in a window of this
/// logical size. Its mines are as dense as Intermediate's. Returns `None` if no valid board fits.
pub(crate) fn board(window: Vec2, prefs: &Prefs) -> Option<(Grid, u32)> {
    let ui_scale = WindowLayout::fitting_scale(window, prefs.ui_scale_percent as f32 / 100.0);
    let tile = prefs.tile_size.map_or(TILE, |side| side as f32 / ui_scale);
    // The panels now on screen suit the level that is showing, so ask instead for those that leave the most
    // room.
    let needs = DockNeeds { height: 0.0, has_second_row: true, has_figures: prefs.speed_figures };
    // `WindowLayout::new` tries several places for the panels. For each, this closure is given the room left
    // over, and returns the size that the board takes and a score. This board takes all the room, so the
    // largest area scores best.
    let take_all = |room: Vec2| (room, room.element_product().sqrt());
    let room = WindowLayout::new(window / ui_scale, ui_scale, needs, take_all).room;
    let tiles = ((room - EDGES) / tile).floor();
    let grid = Grid::new(tiles.x as u64, tiles.y as u64).ok()?;
    Some((grid, (tiles.element_product() * DENSITY).round() as u32))
}
