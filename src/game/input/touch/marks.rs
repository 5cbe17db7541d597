//! Shows which tile a finger is on, and what lifting it will do.

use bevy::prelude::*;

use super::fingers::{Fingers, Intent};
use crate::game::assets::Ink;
use crate::game::ui::{Icon, WindowLayout, block, icon};
use crate::game::view::{Marker, NeighbourMarker};
use crate::rules::Move;

// These are in UI pixels, and were chosen by eye.
/// The bubble's width.
const BUBBLE: f32 = 48.0;
/// From the middle of the fingertip to the middle of the bubble. It leaves room for the tip of a thumb.
const BUBBLE_DISTANCE: f32 = 72.0;

/// Outlines each tile that a finger is pressing, and the neighbours of a number on an unusual board. For a
/// long press, it also shows the move that lifting the finger will make.
pub(super) fn mark_touched_cells(
    fingers: Res<Fingers>,
    layout: Res<WindowLayout>,
    mut neighbours: NeighbourMarker,
) {
    for finger in &fingers.0 {
        match finger.intent {
            Intent::Tap { cell, .. } => {
                neighbours.show_around(cell);
                neighbours.marker.ring(cell, Ink::Accent);
            }
            Intent::LongPress { played, .. } => {
                mark_long_press(played, finger.from, &layout, &mut neighbours.marker)
            }
            _ => {}
        }
    }
}

/// Outlines the tile of a long press, and shows the move that lifting the `finger` will make as a flag or a
/// tick in a round bubble. The finger's place is in physical pixels.
fn mark_long_press(played: Move, finger: Vec2, layout: &WindowLayout, marker: &mut Marker) {
    marker.cursor(played.cell());

    let centre = bubble_centre(finger / layout.scale, layout.size);
    let symbol = if matches!(played, Move::Flag(_)) { Icon::Flag } else { Icon::Check };
    let bubble = block().fill(Ink::Accent).ink(Ink::OnAccent).outline(Ink::Surface, 2.0).rounded(BUBBLE);
    let area = Rect::from_center_size(centre * layout.scale, Vec2::splat(BUBBLE * layout.scale));
    marker.float(area, bubble.centred().with_children([icon(symbol)]));
}

/// Where the bubble goes for a `finger` in a `window`, in UI pixels. The hand hides what is below the finger, so
/// the bubble goes above it. Near the window's top it swings round toward the window's middle.
fn bubble_centre(finger: Vec2, window: Vec2) -> Vec2 {
    let radius = BUBBLE / 2.0;
    let up = (finger.y - radius).min(BUBBLE_DISTANCE);
    let aside = (BUBBLE_DISTANCE.powi(2) - up.powi(2)).max(0.0).sqrt();
    let across = if finger.x < window.x / 2.0 { finger.x + aside } else { finger.x - aside };
    Vec2::new(across.min(window.x - radius).max(radius), finger.y - up)
}
