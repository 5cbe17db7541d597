//! Shows which tile a finger is on, and what lifting it will do.

use bevy::prelude::*;

use super::fingers::{Fingers, Intent};
use crate::game::assets::Ink;
use crate::game::ui::{Icon, TARGET, block, icon};
use crate::game::view::Marker;
use crate::rules::Move;

// These are in widths of the bubble, and were chosen by eye.
/// From the tile's centre to the bubble's.
const BUBBLE_DISTANCE: f32 = 1.2;
/// With less room than this above the tile, the bubble goes below it.
const ROOM_FOR_BUBBLE: f32 = 1.5;

/// Outlines each tile that a finger is pressing. For a long press, it also shows the move that lifting the
/// finger will make.
pub(super) fn mark_touched_cells(fingers: Res<Fingers>, mut marker: Marker) {
    for finger in &fingers.0 {
        match finger.intent {
            Intent::Tap { cell, .. } => marker.ring(cell, Ink::Accent),
            Intent::LongPress { played, .. } => mark_long_press(played, &mut marker),
            _ => {}
        }
    }
}

/// Outlines the tile of a long press, and shows the move that lifting the finger will make as a flag or a
/// tick in a round bubble. The finger hides the tile, so the bubble goes above it, or below if there is no
/// room.
fn mark_long_press(played: Move, marker: &mut Marker) {
    marker.cursor(played.cell());

    // These are all measured in tiles, across and down the screen from the board's top left.
    let geometry = marker.viewport.geometry();
    // The bubble is as wide as a button (`TARGET`), or as a tile if that is wider.
    let size = (TARGET / marker.side()).max(1.0);
    let tile = geometry.outline(played.cell());
    let has_room_above = tile.min.y >= marker.viewport.visible_screen_tiles().min.y + ROOM_FOR_BUBBLE * size;
    let direction = if has_room_above { Vec2::NEG_Y } else { Vec2::Y };
    let wanted_centre = tile.center() + direction * BUBBLE_DISTANCE * size;
    // Keep the whole bubble within the board's edges.
    let centre = wanted_centre.min(geometry.span() - size / 2.0).max(Vec2::splat(size / 2.0));

    let symbol = if matches!(played, Move::Flag(_)) { Icon::Flag } else { Icon::Check };
    let bubble =
        block().fill(Ink::Accent).ink(Ink::OnAccent).rounded(100.0).centred().with_children([icon(symbol)]);
    marker.mark_screen_tiles(Rect::from_center_size(centre, Vec2::splat(size)), bubble);
}
