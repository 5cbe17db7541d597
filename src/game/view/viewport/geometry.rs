//! How a board's cells are laid out as tiles on the screen. Only the viewport knows whether a board is turned.
//!
//! There are two ways to give a place, and in both a tile's side is 1:
//!
//! - *In cells*, `x` and `y` are the board's own, as in a [`Cell`].
//! - *In screen tiles*, `x` runs across the screen and `y` runs down it, from the board's top left corner.
//!
//! They differ on a *turned* board, which has its `x` running down the screen so as to suit an upright phone.

use bevy::prelude::*;

use crate::game::ui::WindowLayout;
use crate::rules::{Cell, Grid};

/// An upright window is over this many times as tall as it is wide. Chosen by eye.
const UPRIGHT: f32 = 1.3;
/// A board is not turned if its tiles can be this many UI pixels wide as it is. Chosen by eye.
const ROOMY_TILE: f32 = 32.0;

/// A board's width and height, in cells.
pub(crate) fn extent(grid: Grid) -> Vec2 {
    Vec2::new(grid.width().into(), grid.height().into())
}

/// A cell's top left corner, in cells.
pub(crate) fn corner(cell: Cell) -> Vec2 {
    Vec2::new(cell.x.into(), cell.y.into())
}

/// A cell's centre, in cells.
pub(crate) fn middle(cell: Cell) -> Vec2 {
    corner(cell) + 0.5
}

/// The square that a cell covers, in cells.
pub(crate) fn square(cell: Cell) -> Rect {
    Rect::from_corners(corner(cell), corner(cell) + 1.0)
}

/// Whether the board should be shown on its side, with its rows running down the screen. That is so if it is
/// wider than it is tall, and its tiles would be cramped in this tall, narrow `window`, whose size is in UI
/// pixels.
pub(crate) fn gains_from_turning(grid: Grid, window: Vec2) -> bool {
    let board = extent(grid);
    let is_upright = window.y > UPRIGHT * window.x;
    let is_cramped = board.x * ROOMY_TILE + 2.0 * WindowLayout::MARGIN > window.x;
    is_upright && board.x > board.y && is_cramped
}

/// Converts between cells and screen tiles. Get it from [`Viewport::geometry`](super::Viewport::geometry).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Geometry {
    pub(super) grid: Grid,
    pub(super) is_turned: bool,
}

impl Geometry {
    /// From cells to screen tiles.
    pub(super) fn to_screen(self, at: Vec2) -> Vec2 {
        if self.is_turned { at.yx() } else { at }
    }

    /// From screen tiles to cells.
    pub(super) fn to_board(self, at: Vec2) -> Vec2 {
        if self.is_turned { at.yx() } else { at }
    }

    /// How many tiles there are across the screen and down it.
    pub fn span(self) -> Vec2 {
        self.to_screen(extent(self.grid))
    }

    /// The screen tiles that an area given in cells covers.
    pub fn area_on_screen(self, cells: Rect) -> Rect {
        Rect::from_corners(self.to_screen(cells.min), self.to_screen(cells.max))
    }

    /// The screen tile that `cell` covers.
    pub fn outline(self, cell: Cell) -> Rect {
        self.area_on_screen(square(cell))
    }

    /// The column and the row of the screen in which `cell` is drawn.
    pub fn column_and_row(self, cell: Cell) -> UVec2 {
        let (column, row) = if self.is_turned { (cell.y, cell.x) } else { (cell.x, cell.y) };
        UVec2::new(column.into(), row.into())
    }

    /// The cell that is drawn in this column and row of the screen. A board that is turned on its side, to
    /// suit an upright phone, has its `x` and `y` swapped.
    pub fn cell_in(self, column: u32, row: u32) -> Cell {
        if self.is_turned {
            Cell::new(row as u16, column as u16)
        } else {
            Cell::new(column as u16, row as u16)
        }
    }

    /// The cell that is so many steps right of `cell`, and down from it, on the screen.
    pub fn step(self, cell: Cell, right: i16, down: i16) -> Option<Cell> {
        if self.is_turned { self.grid.offset(cell, down, right) } else { self.grid.offset(cell, right, down) }
    }

    /// The point that is `tiles` higher on the screen than `at`. Both points are in cells.
    pub fn above(self, at: Vec2, tiles: f32) -> Vec2 {
        at - self.to_board(Vec2::Y) * tiles
    }

    /// Whether a point given in cells is at least `margin` tiles inside the board's left and right sides.
    pub fn is_clear_of_sides(self, at: Vec2, margin: f32) -> bool {
        (margin..self.span().x - margin).contains(&self.to_screen(at).x)
    }
}
