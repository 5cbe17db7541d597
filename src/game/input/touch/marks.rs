//! Shows which tile a finger is on, and what lifting it will do.

use bevy::prelude::*;

use super::fingers::{Fingers, Intent};
use crate::game::assets::Ink;
use crate::game::ui::{Icon, TARGET, block, icon};
use crate::game::view::{Marker, NeighbourMarker};
use crate::rules::Move;

// These are in widths of the bubble, and were chosen by eye.
/// From the tile's centre to the bubble's.
const BUBBLE_DISTANCE: f32 = 1.2;
/// With less room than this above the tile, the bubble goes below it.
const ROOM_FOR_BUBBLE: f32 = 1.5;

/// Outlines each tile that a finger is pressing, and the neighbours of a number on an unusual board. For a
/// long press, it also shows the move that lifting the finger will make.
pub(super) fn mark_touched_cells(fingers: Res<Fingers>, mut neighbours: NeighbourMarker) {
    for finger in &fingers.0 {
        match finger.intent {
            Intent::Tap { cell, .. } => {
                neighbours.show_around(cell);
                neighbours.marker.ring(cell, Ink::Accent);
            }
            Intent::LongPress { played, .. } => mark_long_press(played, &mut neighbours.marker),
            _ => {}
        }
    }
}

/// Outlines the tile of a long press, and shows the move that lifting the finger will make as a flag or a
/// tick in a round bubble. The finger hides the tile, so the bubble goes above it, or below if there is no
/// room.
fn mark_long_press(played: Move, marker: &mut Marker) {
    marker.cursor(played.cell());

    // These are all in physical pixels.
    let viewport = *marker.viewport;
    let board = viewport.board_rect();
    // The bubble is as wide as a button (`TARGET`), or as a tile if that is wider.
    let size = (TARGET * marker.scale()).max(viewport.tile());
    let tile = viewport.cell_rect(played.cell());
    let has_room_above = tile.min.y >= board.min.y.max(viewport.area.min.y) + ROOM_FOR_BUBBLE * size;
    let direction = if has_room_above { Vec2::NEG_Y } else { Vec2::Y };
    let wanted_centre = tile.center() + direction * BUBBLE_DISTANCE * size;
    // Keep the whole bubble within the board's edges.
    let centre = wanted_centre.min(board.max - size / 2.0).max(board.min + size / 2.0);

    let symbol = if matches!(played, Move::Flag(_)) { Icon::Flag } else { Icon::Check };
    let bubble =
        block().fill(Ink::Accent).ink(Ink::OnAccent).rounded(100.0).centred().with_children([icon(symbol)]);
    marker.mark_pixels(Rect::from_center_size(centre, Vec2::splat(size)), bubble);
}
