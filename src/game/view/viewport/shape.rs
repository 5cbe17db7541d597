//! The outline of one tile in whole pixels, and how such tiles are packed together.

use bevy::prelude::*;

use crate::rules::Tiling;

/// The distance between two rows of regular hexagons, as a share of a hexagon's width: half the root of 3.
pub(super) const HEX_ROW_STEP: f32 = 0.866_025_4;
/// The side of the square for a symbol, as a share of a hexagon's width. The largest square that fits has
/// 0.73. This is a little more, chosen by eye, since a symbol leaves its own corners empty.
const HEX_SYMBOL: f32 = 0.8;

/// A tile's position among the tiles as they are drawn, counted across and down the screen from the board's
/// top left tile. The copies around a wrapping board are in column and row -1, and one past the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub column: i32,
    pub row: i32,
}

impl Place {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }
}

impl From<IVec2> for Place {
    fn from(at: IVec2) -> Self {
        Self::new(at.x, at.y)
    }
}

impl From<Place> for IVec2 {
    fn from(place: Place) -> Self {
        Self::new(place.column, place.row)
    }
}

/// A square or a hexagon of one size. Its pixels are counted from the top left of the box around it.
///
/// Hexagons have a point at the top, and their odd rows sit half a tile to the right. Turned ones have a point
/// at the left, and their odd columns sit half a tile lower. Tiles that are put at [`Self::position_of`] their
/// places cover every pixel exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileShape {
    tiling: Tiling,
    /// The distance between two opposite sides.
    side: i32,
    is_turned: bool,
}

impl TileShape {
    /// A tile that is `side` pixels from one side to the opposite one. For a hexagon that is rounded down to
    /// an even number, so that half a tile is whole too.
    pub fn new(tiling: Tiling, side: u32) -> Self {
        let side = match tiling {
            Tiling::Square => side.max(1),
            Tiling::Hex => (side - side % 2).max(2),
        };
        Self { tiling, side: side as i32, is_turned: false }
    }

    /// The same tile on a board that is shown on its side. A square is the same either way.
    pub fn turned(self) -> Self {
        Self { is_turned: self.is_hex(), ..self }
    }

    pub fn is_hex(self) -> bool {
        self.tiling == Tiling::Hex
    }

    /// Whether this is a hexagon with a point at the left, and not at the top.
    pub fn is_turned(self) -> bool {
        self.is_turned
    }

    /// The distance between two opposite sides.
    pub fn side(self) -> u32 {
        self.side as u32
    }

    /// The size of the box around the tile.
    pub fn size(self) -> UVec2 {
        self.turn(IVec2::new(self.side, self.row_step() + self.tip_height())).as_uvec2()
    }

    /// The distance from one column to the next, and from one row to the next.
    pub fn step(self) -> UVec2 {
        self.turn(IVec2::new(self.side, self.row_step())).as_uvec2()
    }

    /// The top left of the box of the tile at `place`, from that of the tile in column 0 and row 0.
    pub fn position_of(self, place: Place) -> IVec2 {
        let at = self.turn(place.into());
        self.turn(IVec2::new(at.x * self.side + self.shift_of_row(at.y), at.y * self.row_step()))
    }

    /// The place of the tile that covers `pixel`, which is counted as in [`Self::position_of`].
    pub fn place_at(self, pixel: IVec2) -> Place {
        let pixel = self.turn(pixel);
        let mut row = pixel.y.div_euclid(self.row_step());
        // The corners above a hexagon's sloping sides belong to the row before.
        let x_in_tile = (pixel.x - self.shift_of_row(row)).rem_euclid(self.side);
        if pixel.y.rem_euclid(self.row_step()) < self.top_at(x_in_tile) {
            row -= 1;
        }
        let column = (pixel.x - self.shift_of_row(row)).div_euclid(self.side);
        self.turn(IVec2::new(column, row)).into()
    }

    /// Whether the tile covers `pixel`.
    pub fn contains(self, pixel: IVec2) -> bool {
        self.place_at(pixel) == Place::new(0, 0)
    }

    /// The tile's four or six corners, clockwise on the screen.
    pub fn corners(self) -> Vec<Vec2> {
        let Vec2 { x: width, y: height } = self.size().as_vec2();
        let tip = self.tip_height() as f32;
        if !self.is_hex() {
            vec![vec2(0.0, 0.0), vec2(width, 0.0), vec2(width, height), vec2(0.0, height)]
        } else if self.is_turned {
            vec![
                vec2(0.0, height / 2.0),
                vec2(tip, 0.0),
                vec2(width - tip, 0.0),
                vec2(width, height / 2.0),
                vec2(width - tip, height),
                vec2(tip, height),
            ]
        } else {
            vec![
                vec2(width / 2.0, 0.0),
                vec2(width, tip),
                vec2(width, height - tip),
                vec2(width / 2.0, height),
                vec2(0.0, height - tip),
                vec2(0.0, tip),
            ]
        }
    }

    /// The square in the middle of the tile in which a number or a flag is drawn. It is all of a square tile.
    pub fn inner_square(self) -> URect {
        let side = if self.is_hex() {
            // An even side leaves equal margins.
            2 * (self.side as f32 * HEX_SYMBOL / 2.0).round() as u32
        } else {
            self.side()
        };
        let top_left = (self.size() - side) / 2;
        URect::from_corners(top_left, top_left + side)
    }

    /// Swaps `x` and `y` if the tile is turned. The functions below describe a tile that is not.
    fn turn(self, at: IVec2) -> IVec2 {
        if self.is_turned { at.yx() } else { at }
    }

    fn row_step(self) -> i32 {
        if self.is_hex() { (self.side as f32 * HEX_ROW_STEP).round() as i32 } else { self.side }
    }

    /// How far a hexagon's point reaches into the next row: a third of the step between rows, rounded.
    fn tip_height(self) -> i32 {
        if self.is_hex() { (self.row_step() + 1) / 3 } else { 0 }
    }

    fn shift_of_row(self, row: i32) -> i32 {
        if self.is_hex() && row % 2 != 0 { self.side / 2 } else { 0 }
    }

    /// The first row of pixels that the tile covers in its column of pixels `x`.
    fn top_at(self, x: i32) -> i32 {
        let half_pixels_from_middle = (2 * x + 1 - self.side).abs();
        (self.tip_height() * half_pixels_from_middle + self.side / 2) / self.side
    }
}
