//! The frame around the board, and the curtains that hide what runs under the panels.

use bevy::prelude::*;

use super::Viewport;
use crate::game::assets::{Ink, Theme};
use crate::game::board::{GameState, Tiles};
use crate::game::runtime::Phase;
use crate::game::ui::{Canvas, Panel, WindowLayout, block};
use crate::rules::Side;

/// In UI pixels: the gap between the tiles and the frame, and the frame's own width.
const GAP: f32 = 3.0;
const WIDTH: f32 = 3.0;
const VEIL: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

fn draw(
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    state: Res<State<GameState>>,
    tiles: Tiles,
    theme: Res<Theme>,
    mut canvas: ResMut<Canvas>,
) {
    let ink = match state.get() {
        GameState::Won => Ink::Good,
        GameState::Lost => Ink::Bad,
        _ => Ink::Line,
    };
    // Far off the window, a rectangle would lose its last pixel to rounding.
    let placed = |rect: Rect| {
        let rect = rect.intersect(viewport.area.inflate(64.0 * layout.scale));
        Rect::from_corners(rect.min / layout.scale, rect.max / layout.scale)
    };
    let (board, cut) = (viewport.board_rect(), tiles.cut());
    let [left, top, right, bottom] = Side::ALL.map(|side| if cut.has(side) { 0.0 } else { WIDTH });
    let corner = |one: f32, other: f32| 4.0 * one.min(other);
    let frame = block().at(placed(board).inflate(GAP + WIDTH)).outline(ink, WIDTH).style(|node| {
        node.border = UiRect::px(left, right, top, bottom);
        node.border_radius = BorderRadius::px(
            corner(left, top),
            corner(top, right),
            corner(right, bottom),
            corner(bottom, left),
        );
    });
    canvas.add(Panel::Ground, frame);

    // Beyond a cut side the tiles fade away, under veils that overlap.
    for (side, share) in cut.iter().flat_map(|side| [1.0, 0.75, 0.5, 0.25].map(|share| (side, share))) {
        let (mut strip, depth) = (board, (viewport.tile() * share).round());
        match side {
            Side::Left => strip.max.x = board.min.x + depth,
            Side::Top => strip.max.y = board.min.y + depth,
            Side::Right => strip.min.x = board.max.x - depth,
            Side::Bottom => strip.min.y = board.max.y - depth,
        }
        canvas.add(
            Panel::Ground,
            block().at(placed(strip)).tint(theme.palette.get(Ink::Background).with_alpha(VEIL)),
        );
    }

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
