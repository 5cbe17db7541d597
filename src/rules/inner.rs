//! The second way to count the tiles of a [`Position`](super::Position): without its margin.
//!
//! A position that is part of a board has a margin of hidden tiles beyond each cropped side. The solver and
//! the window count that margin, with [`Cell`] and [`Grid`]. Files, reports and screenshots do not, and
//! use [`InnerCell`] and [`InnerGrid`]. On a whole board the two counts agree.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Grid};

/// A tile of a position, counted from 0 at the first tile inside the margin. It is written as a [`Cell`] is.
///
/// [`Position::with_margin`](super::Position::with_margin) turns it into a cell of the position's grid, and
/// [`Position::without_margin`](super::Position::without_margin) goes the other way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct InnerCell(Cell);

impl InnerCell {
    /// The tile in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self(Cell::new(x, y))
    }

    /// The tile at `cell` of a board that has no margin at all, such as the one in a screenshot.
    pub const fn from_cropped(cell: Cell) -> Self {
        Self(cell)
    }

    /// The same tile, as a cell of a board that has no margin at all.
    pub const fn cropped(self) -> Cell {
        self.0
    }
}

impl fmt::Display for InnerCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The size of a position without its margin. It offers what a [`Grid`] does, in [`InnerCell`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InnerGrid(pub(super) Grid);

impl InnerGrid {
    /// A board of this size that has no margin at all.
    pub const fn cropped(self) -> Grid {
        self.0
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.0.width()
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.0.height()
    }

    /// The number of tiles.
    pub const fn area(self) -> usize {
        self.0.area()
    }

    /// Whether `tile` is one of the tiles.
    pub const fn contains(self, tile: InnerCell) -> bool {
        self.0.contains(tile.0)
    }

    /// The place of `tile` in reading order.
    pub const fn index(self, tile: InnerCell) -> usize {
        self.0.index(tile.0)
    }

    /// The tile at `index` in reading order.
    pub const fn cell(self, index: usize) -> InnerCell {
        InnerCell(self.0.cell(index))
    }

    /// Every tile, in reading order.
    pub fn cells(self) -> impl Iterator<Item = InnerCell> + Clone {
        self.0.cells().map(InnerCell)
    }

    /// The tile `dx` across and `dy` down from `tile`, unless that is outside.
    pub fn offset(self, tile: InnerCell, dx: i16, dy: i16) -> Option<InnerCell> {
        self.0.offset(tile.0, dx, dy).map(InnerCell)
    }
}

impl fmt::Display for InnerGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
