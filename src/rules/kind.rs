//! The kinds of board, and the kinds of tile on one.

use serde::{Deserialize, Serialize};

use super::spec::named;

/// The shape of a board's tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Tiling {
    /// Squares, with eight neighbours each.
    #[default]
    Square,
    /// Hexagons, with six neighbours each. They have a point at the top, and the odd rows sit half a tile to
    /// the right.
    Hex,
}

named!(Tiling { Square => "square", Hex => "hex" });

impl Tiling {
    /// The highest number that a tile can show.
    pub const fn highest_number(self) -> u8 {
        match self {
            Self::Square => 8,
            Self::Hex => 6,
        }
    }
}

/// How a board's tiles are joined to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoardKind {
    /// The shape of the tiles.
    pub tiling: Tiling,
    /// Whether the left side joins the right, and the top joins the bottom.
    pub wrap: bool,
}

impl BoardKind {
    /// The usual board: squares that do not wrap.
    pub const PLAIN: Self = Self { tiling: Tiling::Square, wrap: false };

    /// Every kind, in the order that menus list them.
    pub const ALL: [Self; 4] = [
        Self::PLAIN,
        Self { tiling: Tiling::Hex, wrap: false },
        Self { tiling: Tiling::Square, wrap: true },
        Self { tiling: Tiling::Hex, wrap: true },
    ];

    /// The number of rows must be a multiple of this. Hexagons that wrap have their rows in pairs.
    pub(crate) fn rows_at_a_time(self) -> u16 {
        if self.wrap && self.tiling == Tiling::Hex { 2 } else { 1 }
    }
}

/// What stands at one cell of a board, apart from whether it holds a mine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TileKind {
    /// A tile that holds a mine, or shows its number when it is opened.
    #[default]
    Ordinary,
    /// A safe tile that shows no number when it is opened. It opens nothing around it, and cannot be chorded.
    /// While it is hidden, it looks like any other tile.
    Silent,
    /// No tile at all. Holes give a board a shape.
    Hole,
}
