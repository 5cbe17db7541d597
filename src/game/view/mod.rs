//! Draws the board. Tiles have no sprites of their own: the view reads them, and fills tilemap chunks.

mod camera;
mod chunks;
pub(crate) mod effects;
mod frame;
mod marks;
mod miniature;
mod tiles;
mod viewport;

use bevy::prelude::*;

pub(crate) use camera::on_screen;
pub(crate) use chunks::{ChunkStore, Layer};
pub(crate) use frame::{Frame, Shape};
pub(crate) use marks::Marker;
pub(crate) use viewport::{Viewport, middle};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, tiles::plugin, miniature::plugin, marks::plugin, effects::plugin));
}
