//! Draws the board. Tiles have no sprites of their own: the view reads them, and fills tilemap chunks.

mod animated_pictures;
mod annotations;
mod backdrop;
mod badges;
mod camera;
mod celebration;
mod chunks;
mod cursor;
mod diagram;
mod effects;
mod frame;
mod hex_bands;
pub(crate) mod labels;
mod marks;
mod miniature;
mod motion;
mod neighbours;
mod outlines;
mod pixel_grid;
mod scroll_bars;
mod shaped_tiles;
mod shine;
mod spotlight;
mod tile_animation;
mod tile_pictures;
mod tiles;
mod tileset;
mod uncovering;
mod viewport;
mod wave;

use bevy::prelude::*;

pub(crate) use animated_pictures::AnimatedPictures;
pub(crate) use annotations::{Doubtful, FoundSafe, PlayedElsewhere, Supposed, UpdateSupposed};
#[cfg(test)]
pub(crate) use backdrop::Backdrop;
pub(crate) use badges::{Badge, Symbol};
pub(crate) use camera::on_screen;
#[cfg(test)]
pub(crate) use celebration::Confetti;
pub(crate) use chunks::{COPY_OPACITY, ChunkStore, Layer};
pub(crate) use cursor::Cursor;
pub(crate) use diagram::Diagram;
#[cfg(test)]
pub(crate) use effects::Effect;
pub(crate) use marks::{HoveredCell, Marker};
pub(crate) use neighbours::NeighbourMarker;
pub(crate) use pixel_grid::PixelGrid;
#[cfg(test)]
pub(crate) use shine::DEPTH as SHINE_DEPTH;
pub(crate) use spotlight::Spotlight;
pub(crate) use tile_pictures::TilePictures;
pub(crate) use viewport::{Place, TileShape, Viewport, corner, drawn_size, extent};
#[cfg(test)]
pub(crate) use wave::Wave;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        backdrop::plugin,
        frame::plugin,
        motion::plugin,
        tiles::plugin,
        miniature::plugin,
        marks::plugin,
        neighbours::plugin,
        scroll_bars::plugin,
        cursor::plugin,
        spotlight::plugin,
        uncovering::plugin,
        (wave::plugin, effects::plugin, shine::plugin, celebration::plugin),
        annotations::plugin,
    ));
}
