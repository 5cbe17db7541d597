//! The frame around the board, and the curtains that hide what runs under the panels.

use bevy::prelude::*;

use super::Viewport;
use crate::game::assets::Ink;
use crate::game::board::{GameState, Session};
use crate::game::runtime::Phase;
use crate::game::ui::{Canvas, Panel, WindowLayout, block};

/// In UI pixels: the gap between the tiles and the frame, and the frame's own width.
const GAP: f32 = 3.0;
const WIDTH: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

fn draw(
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    state: Res<State<GameState>>,
    session: Res<Session>,
    mut canvas: ResMut<Canvas>,
) {
    let ink = match state.get() {
        _ if session.is_position() => Ink::Line,
        GameState::Won => Ink::Good,
        GameState::Lost => Ink::Bad,
        _ => Ink::Line,
    };
    // Far off the window, a rectangle would lose its last pixel to rounding.
    let board = viewport.board_rect().intersect(viewport.area.inflate(64.0 * layout.scale));
    let board = Rect::from_corners(board.min / layout.scale, board.max / layout.scale);
    let frame = block().at(board.inflate(GAP + WIDTH)).outline(ink, WIDTH).rounded(4.0 * WIDTH);
    canvas.add(Panel::Ground, frame);

    if viewport.overflows().any() {
        let (content, window) = (layout.content, layout.size);
        let curtains = [
            Rect::new(0.0, 0.0, window.x, content.min.y),
            Rect::new(0.0, content.max.y, window.x, window.y),
            Rect::new(0.0, 0.0, content.min.x, window.y),
            Rect::new(content.max.x, 0.0, window.x, window.y),
        ];
        for curtain in curtains.into_iter().filter(|curtain| !curtain.is_empty()) {
            canvas.add(Panel::Ground, block().at(curtain).fill(Ink::Background));
        }
    }
}
