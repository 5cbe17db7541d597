//! Cells, and the rectangle that they lie in.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::SpecError;

/// One square, counted from 0 at the top left. It is `X,Y` in text and `[x, y]` in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
pub struct Cell {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }
}

impl From<[u16; 2]> for Cell {
    fn from([x, y]: [u16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = &'static str;

    /// Parses `X,Y`, such as `3,0`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((x, y)) = text.split_once(',')
            && let Ok(x) = x.trim().parse()
            && let Ok(y) = y.trim().parse()
        {
            Ok(Self::new(x, y))
        } else {
            Err("a cell is written X,Y, counted from 0,0 at the top left")
        }
    }
}

/// A pointer's place, in sixteenths of a cell from the board's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Distance across.
    pub x: i16,
    /// Distance down.
    pub y: i16,
}

impl Point {
    /// Units along the side of one cell.
    pub(crate) const PER_CELL: i16 = 16;

    /// A place that is on no board.
    pub(crate) const OUTSIDE: Self = Self { x: -1, y: -1 };

    /// The pointer position at the middle of `cell`. A [`Point`] is measured in sixteenths of a cell.
    pub fn centre_of(cell: Cell) -> Self {
        let middle = |at: u16| (at as i16).saturating_mul(Self::PER_CELL).saturating_add(Self::PER_CELL / 2);
        Self { x: middle(cell.x), y: middle(cell.y) }
    }

    /// Converts a position in pixels to a [`Point`], which is in sixteenths of a cell. A cell is `cell_size`
    /// pixels wide. It rounds down, so the point stays in the same cell.
    pub(crate) fn from_pixels(x: i32, y: i32, cell_size: u8) -> Self {
        let scale = |pixels: i32| {
            (i64::from(pixels) * i64::from(Self::PER_CELL))
                .div_euclid(i64::from(cell_size.max(1)))
                .clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        Self { x: scale(x), y: scale(y) }
    }
}

/// A board's width and height, each from 1 to 1000.
///
/// The grid says who is next to whom: ask [`neighbours`](Self::neighbours), [`touches`](Self::touches) or
/// [`distance`](Self::distance), and do no arithmetic on a cell's `x` and `y` to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "[u64; 2]", into = "[u64; 2]")]
pub struct Grid {
    width: u16,
    height: u16,
}

impl Grid {
    /// The longest side that a board may have.
    pub(crate) const MAX_SIDE: u16 = 1000;

    /// A grid of this size, or an error if a side is not from 1 to 1000.
    pub fn new(width: u64, height: u64) -> Result<Self, SpecError> {
        let allowed = 1..=u64::from(Self::MAX_SIDE);
        if allowed.contains(&width) && allowed.contains(&height) {
            Ok(Self::known(width as u16, height as u16))
        } else {
            Err(SpecError::Side { width, height })
        }
    }

    /// A grid whose sides the caller knows to be allowed, so they are not checked.
    pub(super) const fn known(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The middle cell, rounding toward the bottom right.
    pub const fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The place of `cell` in reading order.
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell at `index` in reading order.
    pub const fn cell(self, index: usize) -> Cell {
        let index = index as u32;
        let width = self.width as u32;
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    /// The cell under `point`, a pointer position in sixteenths of a cell. `None` if that is off the board.
    pub(crate) fn cell_at(self, point: Point) -> Option<Cell> {
        let along = |at: i16| u16::try_from(at.div_euclid(Point::PER_CELL)).ok();
        let cell = Cell::new(along(point.x)?, along(point.y)?);
        self.contains(cell).then_some(cell)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The cell `dx` across and `dy` down from `cell`, unless that is off the board.
    pub(crate) fn offset(self, cell: Cell, dx: i16, dy: i16) -> Option<Cell> {
        // A coordinate that goes below zero wraps round to a huge one, which is off the board too.
        let moved = Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
        self.contains(moved).then_some(moved)
    }

    /// The up to eight cells around `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Self::AROUND.iter().filter_map(move |&(dx, dy)| self.offset(cell, dx, dy))
    }

    /// `cell` and its neighbours, in reading order.
    pub(crate) fn with_neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.within(cell, 1)
    }

    /// The other cells that are close enough to have a neighbour in common with `cell`, in reading order.
    pub(crate) fn may_share_neighbours_with(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.within(cell, 2).filter(move |&other| other != cell)
    }

    /// Whether the two cells are neighbours. A cell does not touch itself.
    pub fn touches(self, a: Cell, b: Cell) -> bool {
        self.distance(a, b) == 1
    }

    /// Whether the two are the same cell, or neighbours.
    pub(crate) fn is_or_touches(self, a: Cell, b: Cell) -> bool {
        self.distance(a, b) <= 1
    }

    /// Whether the two cells touch along a side, and not only at a corner.
    pub(crate) fn shares_side(self, a: Cell, b: Cell) -> bool {
        self.touches(a, b) && (a.x == b.x || a.y == b.y)
    }

    /// The fewest steps from `a` to `b`, where each step goes to a neighbour.
    pub fn distance(self, a: Cell, b: Cell) -> u16 {
        a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
    }

    /// The cells whose [`distance`](Self::distance) from `centre` is at most `reach`, in reading order.
    /// They include `centre`.
    pub(crate) fn within(self, centre: Cell, reach: i16) -> impl Iterator<Item = Cell> {
        (-reach..=reach)
            .flat_map(move |dy| (-reach..=reach).filter_map(move |dx| self.offset(centre, dx, dy)))
    }

    /// The steps to a cell's neighbours, in reading order: the `n`th is opposite the `7 - n`th.
    pub(crate) const AROUND: &[(i16, i16); 8] =
        &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
}

impl TryFrom<[u64; 2]> for Grid {
    type Error = SpecError;

    fn try_from([width, height]: [u64; 2]) -> Result<Self, SpecError> {
        Self::new(width, height)
    }
}

impl From<Grid> for [u64; 2] {
    fn from(grid: Grid) -> Self {
        [grid.width.into(), grid.height.into()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
