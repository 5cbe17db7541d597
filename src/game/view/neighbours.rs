//! Shows which tiles a number touches, on boards where a player may not be sure.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::outlines::Outline;
use super::{Cursor, HoveredCell, Marker, Spotlight};
use crate::game::assets::Ink;
use crate::game::board::{Session, Tiles};
use crate::game::runtime::Phase;
use crate::rules::{Cell, Seen};

// These were chosen by eye.
const OUTLINE: Outline = Outline { ink: Ink::Text, width: 2.0, inset: 0.0, has_veil: false };
/// The opacity of the accent colour that lies over each hidden neighbour.
const TINT_OPACITY: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_around_cursor_or_mouse.in_set(Phase::Draw));
}

#[derive(SystemParam)]
pub(crate) struct NeighbourMarker<'w, 's> {
    pub marker: Marker<'w, 's>,
    tiles: Tiles<'w, 's>,
    session: Res<'w, Session>,
    spotlight: Res<'w, Spotlight>,
}

impl NeighbourMarker<'_, '_> {
    /// Outlines the neighbours of `cell`, if it shows a number, and tints the hidden ones. Nothing is drawn on
    /// the usual board, or over an explanation, which has outlines of its own.
    pub fn show_around(&mut self, cell: Cell) {
        let grid = self.tiles.grid();
        let is_number = grid.contains(cell) && matches!(self.tiles.state(cell).seen(), Seen::Open(1..));
        let is_explaining = !self.spotlight.0.is_empty();
        if !is_number || is_explaining || self.session.is_plain() {
            return;
        }
        let mut cells: Vec<_> =
            grid.neighbours(cell).filter(|&near| self.tiles.state(near).seen() != Seen::Hole).collect();
        let tint = self.marker.colour(Ink::Accent).with_alpha(TINT_OPACITY);
        for &near in &cells {
            // In a dark theme, a tinted open tile would look hidden.
            if self.tiles.state(near).seen().is_hidden() {
                self.marker.tint(near, tint);
            }
        }
        // With the number inside it, the outline has no inner edge.
        cells.push(cell);
        self.marker.outline(&cells, OUTLINE);
    }
}

fn show_around_cursor_or_mouse(
    cursor: Res<Cursor>,
    hovered: Res<HoveredCell>,
    mut neighbours: NeighbourMarker,
) {
    if let Some(cell) = cursor.0.or(hovered.0) {
        neighbours.show_around(cell);
    }
}
