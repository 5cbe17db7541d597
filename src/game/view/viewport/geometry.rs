//! How a board's cells are laid out as tiles on the screen. Only the viewport knows whether a board is turned.
//!
//! There are two ways to give a point:
//!
//! - *In cells*, the whole parts of `x` and `y` are those of a [`Cell`], and the fractions say where the point
//!   is in the box around that cell's tile.
//! - *In screen tiles*, `x` counts columns across the screen and `y` counts rows down it, from the top left
//!   corner of all that is drawn.
//!
//! They are the same on plain squares, unless the board is *turned*: it then has its `x` running down the
//! screen, so as to suit an upright phone.

use bevy::prelude::*;

use super::Place;
use super::shape::HEX_ROW_STEP;
use crate::game::ui::WindowLayout;
use crate::rules::{Cell, Grid, Tiling};

/// An upright window is over this many times as tall as it is wide. Chosen by eye.
const UPRIGHT: f32 = 1.3;
/// A board is not turned if its tiles can be this many UI pixels wide as it is. Chosen by eye.
const ROOMY_TILE: f32 = 32.0;
/// A hexagon's point reaches this share of a row into the next row.
const HEX_TIP: f32 = 1.0 / 3.0;

/// A board's width and height, in cells.
pub(crate) fn extent(grid: Grid) -> Vec2 {
    Vec2::new(grid.width().into(), grid.height().into())
}

/// The width and height that a board is drawn with when it is not turned, in sides of a tile. That includes
/// the copies around a wrapping board.
pub(crate) fn drawn_size(grid: Grid) -> Vec2 {
    let geometry = Geometry { grid, is_turned: false, top_left: Cell::default() };
    geometry.span() * geometry.proportions()
}

/// A cell's top left corner, in cells.
pub(crate) fn corner(cell: Cell) -> Vec2 {
    Vec2::new(cell.x.into(), cell.y.into())
}

/// A cell's centre, in cells.
pub(crate) fn middle(cell: Cell) -> Vec2 {
    corner(cell) + 0.5
}

/// Whether the board should be shown on its side, with its rows running down the screen. That is so if it is
/// wider than it is tall, and its tiles would be cramped in this tall, narrow `window`, whose size is in UI
/// pixels.
pub(crate) fn gains_from_turning(grid: Grid, window: Vec2) -> bool {
    let board = extent(grid);
    let is_upright = window.y > UPRIGHT * window.x;
    let is_cramped = drawn_size(grid).x * ROOMY_TILE + 2.0 * WindowLayout::MARGIN > window.x;
    is_upright && board.x > board.y && is_cramped
}

/// Converts between cells and screen tiles. Get it from [`Viewport::geometry`](super::Viewport::geometry).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Geometry {
    pub(super) grid: Grid,
    pub(super) is_turned: bool,
    /// The cell in column 0 and row 0. It is 0,0 until a wrapping board is rolled.
    pub(super) top_left: Cell,
}

impl Geometry {
    /// Swaps `x` and `y` if the board is turned. That goes from the board's axes to the screen's, or back.
    pub(super) fn turn<V: Vec2Swizzles>(self, at: V) -> V {
        if self.is_turned { at.yx() } else { at }
    }

    fn is_hex(self) -> bool {
        self.grid.tiling() == Tiling::Hex
    }

    /// How many copies of the far side's tiles are drawn beyond each edge.
    pub(super) fn ring(self) -> i32 {
        self.grid.wraps().into()
    }

    /// How many columns and rows the board has on the screen, without the copies around it.
    pub fn columns_and_rows(self) -> UVec2 {
        self.turn(extent(self.grid)).as_uvec2()
    }

    /// The columns and rows that are drawn, copies included. `max` is one past the last.
    pub fn places(self) -> IRect {
        IRect::from_corners(IVec2::ZERO, self.columns_and_rows().as_ivec2()).inflate(self.ring())
    }

    /// The size of all that is drawn, in screen tiles.
    pub fn span(self) -> Vec2 {
        let shift = if self.is_hex() && self.grid.height() > 1 { 0.5 } else { 0.0 };
        let overhang = self.tile_box() - 1.0 + self.turn(Vec2::X) * shift;
        self.places().size().as_vec2() + overhang
    }

    /// The size of the box around one tile, in screen tiles.
    pub(super) fn tile_box(self) -> Vec2 {
        if self.is_hex() { self.turn(Vec2::new(1.0, 1.0 + HEX_TIP)) } else { Vec2::ONE }
    }

    /// The width of a column and the height of a row, as shares of a tile's side.
    pub fn proportions(self) -> Vec2 {
        if self.is_hex() { self.turn(Vec2::new(1.0, HEX_ROW_STEP)) } else { Vec2::ONE }
    }

    /// How far a row of the board sits to the right, as a share of a tile.
    fn shift_of_row(self, row: i32) -> f32 {
        if self.is_hex() && row % 2 != 0 { 0.5 } else { 0.0 }
    }

    /// The way from the tile in column 0 and row 0 to the one at `place`, in screen tiles.
    pub(super) fn position_of(self, place: Place) -> Vec2 {
        let at = self.turn(IVec2::from(place));
        self.turn(at.as_vec2() + Vec2::X * self.shift_of_row(at.y))
    }

    /// The place whose [`position`](Self::position_of) is in the nearest row to `position`, and nearest in it.
    pub(super) fn nearest_place(self, position: Vec2) -> Place {
        let at = self.turn(position);
        let row = at.y.round() as i32;
        let column = (at.x - self.shift_of_row(row)).round() as i32;
        self.turn(IVec2::new(column, row)).into()
    }

    /// The place that is about under a point in screen tiles. It need not be one that is drawn.
    pub(super) fn place_near(self, at: Vec2) -> Place {
        let first_tile = self.outline_of(Place::new(0, 0));
        self.nearest_place(at - first_tile.center())
    }

    /// The box around the tile at `place`, in screen tiles.
    pub fn outline_of(self, place: Place) -> Rect {
        let top_left = self.position_of(place) + self.ring() as f32;
        Rect::from_corners(top_left, top_left + self.tile_box())
    }

    /// The box around `cell` at its own place, in screen tiles.
    pub fn outline(self, cell: Cell) -> Rect {
        self.outline_of(self.place_of(cell))
    }

    /// The straight line between the middles of two cells, in sides of a tile. On a wrapping board it takes
    /// the shorter way round.
    pub fn distance(self, a: Cell, b: Cell) -> f32 {
        let mut way = (self.position_of(self.place_of(a)) - self.position_of(self.place_of(b))).abs();
        if self.grid.wraps() {
            way = way.min((self.columns_and_rows().as_vec2() - way).abs());
        }
        (way * self.proportions()).length()
    }

    /// The column of the cell that is drawn first in the board's `row`th row on the screen.
    fn first_column(self, row: i32) -> i32 {
        // Hexagons that are rolled by an odd number of rows have swapped the rows that sit to the right for
        // those that do not. Every second row then starts a tile later, to keep its neighbours.
        let starts_later = self.is_hex() && self.top_left.y % 2 == 1 && row % 2 != 0;
        i32::from(self.top_left.x) + i32::from(starts_later)
    }

    /// The place of `cell` itself, and not of a copy.
    pub fn place_of(self, cell: Cell) -> Place {
        let mut at = IVec2::new(cell.x.into(), cell.y.into());
        if self.grid.wraps() {
            at.y = (at.y - i32::from(self.top_left.y)).rem_euclid(self.grid.height().into());
            at.x = (at.x - self.first_column(at.y)).rem_euclid(self.grid.width().into());
        }
        self.turn(at).into()
    }

    /// Every place in which `cell` is drawn: its own, and then up to three copies.
    pub fn places_of(self, cell: Cell) -> impl Iterator<Item = Place> {
        let own = IVec2::from(self.place_of(cell));
        let size = self.columns_and_rows().as_ivec2();
        // A copy is a whole board away, beyond the edge that is further from the cell.
        let to_copy = IVec2::select(own.cmpeq(IVec2::ZERO), size, -size);
        let candidates = [own, own + to_copy * IVec2::X, own + to_copy * IVec2::Y, own + to_copy];
        candidates.into_iter().map(Place::from).filter(move |&place| self.is_drawn(place))
    }

    /// Whether there is a tile or a copy at `place`.
    pub fn is_drawn(self, place: Place) -> bool {
        let at = IVec2::from(place);
        let places = self.places();
        at.cmpge(places.min).all() && at.cmplt(places.max).all()
    }

    /// Whether `place` is beyond the board's edges, where a wrapping board has copies of its far side.
    pub fn is_copy(self, place: Place) -> bool {
        let at = IVec2::from(place);
        at.min_element() < 0 || at.cmpge(self.columns_and_rows().as_ivec2()).any()
    }

    /// The cell at `place`. Unless the board wraps, the place must be one that [is drawn](Self::is_drawn).
    pub fn cell_of(self, place: Place) -> Cell {
        let at = self.turn(IVec2::from(place));
        if self.grid.wraps() {
            self.grid.wrapped(at.x + self.first_column(at.y), at.y + i32::from(self.top_left.y))
        } else {
            Cell::new(at.x as u16, at.y as u16)
        }
    }

    /// The cell whose own place is nearest to a point in screen tiles.
    pub(super) fn cell_near(self, at: Vec2) -> Cell {
        let last = self.columns_and_rows().as_ivec2() - 1;
        self.cell_of(IVec2::from(self.place_near(at)).clamp(IVec2::ZERO, last).into())
    }

    /// From cells to screen tiles.
    pub(super) fn to_screen(self, at: Vec2) -> Vec2 {
        if self.grid.is_plain() {
            return self.turn(at);
        }
        // A point that is off the board is measured from the nearest cell.
        let whole = at.floor().clamp(Vec2::ZERO, extent(self.grid) - 1.0);
        let tile = self.outline(Cell::new(whole.x as u16, whole.y as u16));
        tile.min + self.turn(at - whole) * tile.size()
    }

    /// The cell that is so many steps right of `cell`, and down from it, on the screen.
    pub fn step(self, cell: Cell, right: i16, down: i16) -> Option<Cell> {
        if self.is_turned { self.grid.offset(cell, down, right) } else { self.grid.offset(cell, right, down) }
    }

    /// The neighbours of `cell`, from the top of the screen down and from left to right. Each comes with the
    /// way to it: `x` is -1 for left, 0 or 1 for right, and `y` is likewise for up and down.
    pub fn neighbours_by_direction(self, cell: Cell) -> Vec<(IVec2, Cell)> {
        let mut neighbours = Vec::new();
        let row = i32::from(cell.y);
        for &(dx, dy) in self.grid.steps_in_row(cell.y) {
            if let Some(neighbour) = self.grid.offset(cell, dx, dy) {
                let across = f32::from(dx) + self.shift_of_row(row + i32::from(dy)) - self.shift_of_row(row);
                let half_tiles = (2.0 * across) as i32;
                neighbours.push((self.turn(IVec2::new(half_tiles.signum(), dy.into())), neighbour));
            }
        }
        neighbours.sort_by_key(|(way, _)| (way.y, way.x));
        neighbours
    }
}
