//! The symbols that a hint lays on a tile, and the style in which anything is drawn over tiles.

use super::Corners;
use crate::game::assets::Picture;

/// Tiles of up to this many pixels a side are pixel art. The usual sizes are 8, 16, 24 and 32.
const LARGEST_PIXEL_ART: u32 = 32;

/// What a hint says that a hidden tile is. A theme may have a sprite for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Safe,
    Mine,
}

impl Mark {
    /// In the order of their squares in a sheet.
    pub const ALL: [Self; 2] = [Self::Safe, Self::Mine];

    /// The name of its file, without the extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe_mark",
            Self::Mine => "mine_mark",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.name() == name)
    }
}

/// How marks, odds and effects are drawn, so that they match the tiles under them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum TileStyle {
    #[default]
    Round,
    Square,
    /// Square, and made of large pixels.
    PixelArt,
}

impl TileStyle {
    /// The style of a theme that has this sprite for a `hidden` tile, and these `corners`.
    pub(super) fn of(hidden: Option<&Picture>, corners: Corners) -> Self {
        if hidden.is_some_and(|tile| tile.side <= LARGEST_PIXEL_ART) {
            Self::PixelArt
        } else if corners == Corners::Square {
            Self::Square
        } else {
            Self::Round
        }
    }
}
