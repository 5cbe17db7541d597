//! How the window is shared between the header, the board and the dock.
//!
//! This is arithmetic on the window's size alone, so nothing that a panel shows can move the board.

use bevy::prelude::*;

use crate::rules::Grid;

const HEADER_HEIGHT: f32 = 68.0;
const SIDE_WIDTH: f32 = 316.0;
const WIDE_FROM: f32 = 560.0;
pub(super) const BOARD_MARGIN: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Header above and dock below, with room for words on the buttons.
    #[default]
    Wide,
    /// The same on an upright phone.
    Narrow,
    /// Header and dock in a column beside the board, as on a phone turned sideways.
    Side,
}

impl Shape {
    const fn dock_height(self) -> f32 {
        if matches!(self, Self::Wide) { 132.0 } else { 164.0 }
    }
}

/// The window's parts, in UI pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub shape: Shape,
    pub size: Vec2,
    pub header: Rect,
    pub board: Rect,
    pub dock: Rect,
    /// Physical pixels in a UI pixel.
    pub scale: f32,
}

impl Frame {
    pub fn new(size: Vec2, scale: f32) -> Self {
        let shape = match size {
            Vec2 { x, y } if y < 480.0 && x >= 2.0 * SIDE_WIDTH => Shape::Side,
            Vec2 { x, .. } if x < WIDE_FROM - 1.0 => Shape::Narrow,
            _ => Shape::Wide,
        };
        let (header, board, dock) = if shape == Shape::Side {
            let split = size.x - SIDE_WIDTH;
            (
                Rect::new(split, 0.0, size.x, HEADER_HEIGHT),
                Rect::new(0.0, 0.0, split, size.y),
                Rect::new(split, HEADER_HEIGHT, size.x, size.y),
            )
        } else {
            let split = (size.y - shape.dock_height()).max(HEADER_HEIGHT + 1.0);
            (
                Rect::new(0.0, 0.0, size.x, HEADER_HEIGHT),
                Rect::new(0.0, HEADER_HEIGHT, size.x, split),
                Rect::new(0.0, split, size.x, size.y),
            )
        };
        Self { shape, size, header, board, dock, scale }
    }

    /// The largest UI scale, up to `wanted`, at which every panel still fits `window`.
    pub fn fitting_scale(window: Vec2, wanted: f32) -> f32 {
        let upright = (window / Vec2::new(340.0, 420.0)).min_element();
        let sideways = (window / Vec2::new(2.0 * SIDE_WIDTH, 320.0)).min_element();
        wanted.min(upright.max(sideways)).max(0.5)
    }

    /// The window that shows `grid` at a comfortable size.
    pub fn ideal_window(grid: Grid) -> Vec2 {
        let tile = if grid.width().max(grid.height()) <= 10 { 48.0 } else { 34.0 };
        let board = super::viewport::extent(grid) * tile + 2.0 * BOARD_MARGIN;
        (board + Vec2::Y * (HEADER_HEIGHT + Shape::Wide.dock_height())).max(Vec2::new(WIDE_FROM, 560.0))
    }

    pub fn is_wide(&self) -> bool {
        self.shape == Shape::Wide
    }
}
