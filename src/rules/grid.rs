//! Cells, and the rectangle that they lie in.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{BoardKind, SpecError, Tiling};

/// One tile's place, counted from 0 at the top left. It is `X,Y` in text and `[x, y]` in JSON.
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
///
/// It counts in columns and rows on every kind of board. On hexagons, the sixteenths say where the pointer is
/// within the rectangle around its hexagon.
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

/// A board's width and height, each from 1 to 1000, and how its tiles are joined.
///
/// The grid says who is next to whom: ask [`neighbours`](Self::neighbours), [`touches`](Self::touches) or
/// [`distance`](Self::distance), and do no arithmetic on a cell's `x` and `y` to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "StoredGrid", into = "StoredGrid")]
pub struct Grid {
    width: u16,
    height: u16,
    kind: BoardKind,
}

impl Grid {
    /// The longest side that a board may have.
    pub(crate) const MAX_SIDE: u16 = 1000;

    /// The shortest side of a board that wraps. On a shorter one, a tile would touch another from both sides.
    pub(crate) const MIN_WRAPPING_SIDE: u16 = 3;

    /// A grid of squares of this size, or an error if a side is not from 1 to 1000.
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
        Self::known_of_kind(width, height, BoardKind::PLAIN)
    }

    /// A grid whose sides the caller knows to be allowed for this `kind` of board, so they are not checked.
    pub(super) const fn known_of_kind(width: u16, height: u16, kind: BoardKind) -> Self {
        Self { width, height, kind }
    }

    /// A grid of the same size with another tiling, or one that wraps. It is an error if `kind` wraps and
    /// the sides of this size cannot be joined.
    pub fn with_kind(self, kind: BoardKind) -> Result<Self, SpecError> {
        if kind.wrap && self.width.min(self.height) < Self::MIN_WRAPPING_SIDE {
            return Err(SpecError::TooSmallToWrap);
        }
        if kind.wrap && kind.tiling == Tiling::Hex && self.height % 2 == 1 {
            return Err(SpecError::OddRowsCannotWrap);
        }
        Ok(Self { kind, ..self })
    }

    /// A grid of this `kind`, of the same size if it can be. If `kind` wraps, it gains the columns and rows
    /// that it needs for its sides to be joined.
    pub(crate) fn grown_to_suit(self, kind: BoardKind) -> Self {
        if !kind.wrap {
            return Self { kind, ..self };
        }
        let width = self.width.max(Self::MIN_WRAPPING_SIDE);
        let height = self.height.max(Self::MIN_WRAPPING_SIDE).next_multiple_of(kind.rows_at_a_time());
        Self { width, height, kind }
    }

    /// The tiling, and whether the board wraps.
    pub const fn kind(self) -> BoardKind {
        self.kind
    }

    /// The shape of the tiles.
    pub const fn tiling(self) -> Tiling {
        self.kind.tiling
    }

    /// Whether opposite sides are joined.
    pub const fn wraps(self) -> bool {
        self.kind.wrap
    }

    /// Whether this is the usual grid: squares that do not wrap.
    pub fn is_plain(self) -> bool {
        self.kind == BoardKind::PLAIN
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

    /// The cell `dx` columns across and `dy` rows down from `cell`. Past a side of the board, that is a cell
    /// on the far side if the board wraps, and otherwise `None`.
    #[inline]
    pub(crate) fn offset(self, cell: Cell, dx: i16, dy: i16) -> Option<Cell> {
        // A coordinate that goes below zero overflows to a huge one, which is off the board too.
        let moved = Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
        if self.contains(moved) {
            Some(moved)
        } else if self.wraps() {
            Some(self.wrapped(i32::from(cell.x) + i32::from(dx), i32::from(cell.y) + i32::from(dy)))
        } else {
            None
        }
    }

    /// The cell at column `x` and row `y`, if the board is repeated without end in every direction.
    pub(crate) fn wrapped(self, x: i32, y: i32) -> Cell {
        Cell::new(x.rem_euclid(self.width.into()) as u16, y.rem_euclid(self.height.into()) as u16)
    }

    /// The columns across and the rows down that lead from `from` to `to`. On a board that wraps, it is the
    /// shortest way, which may cross a side.
    pub(crate) fn displacement(self, from: Cell, to: Cell) -> (i16, i16) {
        let along = |from: u16, to: u16, side: u16| {
            let direct = to as i16 - from as i16;
            let is_shorter_round = self.wraps() && direct.unsigned_abs() * 2 > side;
            if is_shorter_round { direct - direct.signum() * side as i16 } else { direct }
        };
        (along(from.x, to.x, self.width), along(from.y, to.y, self.height))
    }

    /// The steps, as columns across and rows down, from a cell in row `y` to each of its neighbours. They
    /// are in reading order, and on hexagons are six of the eight in [`Self::AROUND`].
    #[inline]
    pub(crate) fn steps_in_row(self, y: u16) -> &'static [(i16, i16)] {
        match self.tiling() {
            Tiling::Square => Self::AROUND,
            Tiling::Hex if y.is_multiple_of(2) => &[(-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)],
            Tiling::Hex => &[(0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
        }
    }

    /// The cells around `cell`: up to eight squares, or up to six hexagons. They are in reading order, except
    /// where the board wraps.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.steps_in_row(cell.y).iter().filter_map(move |&(dx, dy)| self.offset(cell, dx, dy))
    }

    /// The most neighbours that any cell has. A narrow board has fewer than a wide one.
    pub(crate) fn most_neighbours(self) -> u16 {
        // The first three columns and four rows have every arrangement of neighbours that the board has.
        let columns = 0..self.width.min(3);
        let corner = (0..self.height.min(4)).flat_map(|y| columns.clone().map(move |x| Cell::new(x, y)));
        corner.map(|cell| self.neighbours(cell).count() as u16).max().unwrap_or(0)
    }

    /// `cell` and its neighbours, in the order of [`Self::within`].
    pub(crate) fn with_neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.within(cell, 1)
    }

    /// The other cells that are close enough to have a neighbour in common with `cell`.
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
        self.touches(a, b) && (self.tiling() == Tiling::Hex || a.x == b.x || a.y == b.y)
    }

    /// The fewest steps from `a` to `b`, where each step goes to a neighbour.
    pub fn distance(self, a: Cell, b: Cell) -> u16 {
        let shortest = |direct: u16, whole_way_round: u16| {
            if self.wraps() { direct.min(whole_way_round - direct) } else { direct }
        };
        let rows = shortest(a.y.abs_diff(b.y), self.height);
        match self.tiling() {
            Tiling::Square => rows.max(shortest(a.x.abs_diff(b.x), self.width)),
            Tiling::Hex => {
                // Each step to another row also goes half a tile across. The rest is covered by whole tiles.
                let in_half_tiles = |cell: Cell| 2 * cell.x + cell.y % 2;
                let half_tiles = shortest(in_half_tiles(a).abs_diff(in_half_tiles(b)), 2 * self.width);
                rows + half_tiles.saturating_sub(rows) / 2
            }
        }
    }

    /// The cells whose [`distance`](Self::distance) from `centre` is at most `reach`, each once. They include
    /// `centre`, and are in reading order except where the board wraps.
    pub(crate) fn within(self, centre: Cell, reach: i16) -> impl Iterator<Item = Cell> {
        // On a board that wraps, going further than once round would come to the same cells again.
        let steps_along = move |side: u16| {
            let last = if self.wraps() { reach.min(side as i16 - 1 - reach) } else { reach };
            -reach..=last
        };
        let block = steps_along(self.height)
            .flat_map(move |dy| steps_along(self.width).filter_map(move |dx| self.offset(centre, dx, dy)));
        block.filter(move |&cell| {
            self.tiling() == Tiling::Square || self.distance(centre, cell) as i16 <= reach
        })
    }

    /// The steps to a square's neighbours, in reading order: the `n`th is opposite the `7 - n`th.
    pub(crate) const AROUND: &[(i16, i16); 8] =
        &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
}

/// A [`Grid`] as a file holds it, before its limits are checked.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredGrid {
    /// The width and height of squares that do not wrap.
    Plain([u64; 2]),
    Other {
        width: u64,
        height: u64,
        tiling: Tiling,
        wrap: bool,
    },
}

impl TryFrom<StoredGrid> for Grid {
    type Error = SpecError;

    fn try_from(stored: StoredGrid) -> Result<Self, SpecError> {
        match stored {
            StoredGrid::Plain([width, height]) => Self::new(width, height),
            StoredGrid::Other { width, height, tiling, wrap } => {
                Self::new(width, height)?.with_kind(BoardKind { tiling, wrap })
            }
        }
    }
}

impl From<Grid> for StoredGrid {
    fn from(grid: Grid) -> Self {
        let width = grid.width.into();
        let height = grid.height.into();
        if grid.is_plain() {
            Self::Plain([width, height])
        } else {
            Self::Other { width, height, tiling: grid.tiling(), wrap: grid.wraps() }
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
