//! The frame around the board, and the curtains that hide what runs under the panels.

use bevy::prelude::*;

use super::Viewport;
use crate::game::assets::{Ink, Theme};
use crate::game::board::{GameState, Tiles};
use crate::game::runtime::Phase;
use crate::game::ui::{Canvas, Element, Panel, WindowLayout, block};
use crate::rules::{Side, Sides};

// These were chosen by eye.
/// The gap between the tiles and the frame, in UI pixels.
const GAP: f32 = 3.0;
/// The width of the frame's line, in UI pixels.
const WIDTH: f32 = 3.0;
const CORNER_RADIUS: f32 = 12.0;
/// Along a side where the board goes on, the tiles fade under overlapping veils this many tiles deep.
const VEIL_DEPTHS: [f32; 4] = [1.0, 0.75, 0.5, 0.25];
const VEIL_OPACITY: f32 = 0.45;

/// Rectangles are cropped this many UI pixels outside the board's area. One that reached much further off the
/// window would lose its last pixel to rounding.
const CROP_MARGIN: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

/// Draws the border around the board, in a colour that shows a win or a loss.
///
/// If the tiles are only part of a larger board, they fade away along the sides where it goes on. If the
/// board overflows its part of the window, the rest of the window is painted over to hide the tiles there.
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
    // This converts physical pixels to UI pixels, and crops whatever lies far outside the board's area.
    let to_ui = |pixels: Rect| {
        let cropped = pixels.intersect(viewport.area.inflate(CROP_MARGIN * layout.scale));
        Rect::from_corners(cropped.min / layout.scale, cropped.max / layout.scale)
    };
    let board = viewport.board_rect();
    // These are the sides beyond which a larger board goes on.
    let open_sides = tiles.cropped_sides();
    // `Panel::Ground` is the UI's rearmost layer.
    canvas.add(Panel::Ground, frame(to_ui(board), ink, open_sides));

    // The fade is made of translucent strips of the background colour, which overlap most at the edge.
    let veil = theme.palette.get(Ink::Background).with_alpha(VEIL_OPACITY);
    for side in open_sides.iter() {
        for depth in VEIL_DEPTHS {
            let strip = strip_along(board, side, (viewport.tile() * depth).round());
            canvas.add(Panel::Ground, block().at(to_ui(strip)).tint(veil));
        }
    }

    if viewport.overflows().any() {
        // Each curtain is a rectangle of the window outside the board's part.
        for curtain in around_content(&layout) {
            if !curtain.is_empty() {
                canvas.add(Panel::Ground, block().at(curtain).fill(Ink::Background));
            }
        }
    }
}

/// A border around `board` in the theme's colour `ink`. It is left out along `open_sides`, where the tiles
/// are only part of a larger board that goes on.
fn frame(board: Rect, ink: Ink, open_sides: Sides) -> Element {
    let width = |side| if open_sides.has(side) { 0.0 } else { WIDTH };
    let radius = |one, other| if open_sides.has(one) || open_sides.has(other) { 0.0 } else { CORNER_RADIUS };
    block().at(board.inflate(GAP + WIDTH)).outline(ink, WIDTH).style(|node| {
        node.border =
            UiRect::px(width(Side::Left), width(Side::Right), width(Side::Top), width(Side::Bottom));
        node.border_radius = BorderRadius::px(
            radius(Side::Left, Side::Top),
            radius(Side::Top, Side::Right),
            radius(Side::Right, Side::Bottom),
            radius(Side::Bottom, Side::Left),
        );
    })
}

/// The part of `board` that is within `depth` of one side.
fn strip_along(board: Rect, side: Side, depth: f32) -> Rect {
    let mut strip = board;
    match side {
        Side::Left => strip.max.x = board.min.x + depth,
        Side::Top => strip.max.y = board.min.y + depth,
        Side::Right => strip.min.x = board.max.x - depth,
        Side::Bottom => strip.min.y = board.max.y - depth,
    }
    strip
}

/// The parts of the window that are above, below, left of and right of the content.
fn around_content(layout: &WindowLayout) -> [Rect; 4] {
    let content = layout.content;
    let window = layout.size;
    [
        Rect::new(0.0, 0.0, window.x, content.min.y),
        Rect::new(0.0, content.max.y, window.x, window.y),
        Rect::new(0.0, 0.0, content.min.x, window.y),
        Rect::new(content.max.x, 0.0, window.x, window.y),
    ]
}
