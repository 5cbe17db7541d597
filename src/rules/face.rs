//! Which picture a tile shows.

use super::tile::TileState;
use super::{Cover, Outcome, Seen, TileKind};

/// What a tile shows: one of a theme's sprites, or nothing for a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Number(u8),
    Hidden,
    /// A hidden tile while a button is held down on it.
    Pressed,
    Flag,
    Question,
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag on a safe tile, once the game is lost.
    WrongFlag,
    /// A silent tile, once it is open.
    Silent,
    Hole,
}

impl Face {
    /// The sprites' file names, in the order of [`Face::index`]. A hole, which comes last, has no sprite.
    pub const NAMES: [&str; 17] = [
        "0",
        "1",
        "2",
        "3",
        "4",
        "5",
        "6",
        "7",
        "8",
        "hidden",
        "pressed",
        "flag",
        "question",
        "mine",
        "exploded",
        "wrong_flag",
        "silent",
    ];

    /// How many faces there are, the hole included.
    pub const COUNT: usize = Self::NAMES.len() + 1;

    /// The sprite that `tile` shows. `outcome` is `None` while the game goes on. A loss shows the mines and
    /// the wrong flags, and a win flags every mine.
    pub fn of(tile: TileState, outcome: Option<Outcome>) -> Self {
        match (tile.cover, tile.mine, outcome) {
            (Cover::Open, true, _) => Self::Exploded,
            (Cover::Open, false, _) => match tile.kind {
                TileKind::Ordinary => Self::Number(tile.number),
                TileKind::Silent => Self::Silent,
                TileKind::Hole => Self::Hole,
            },
            (Cover::Flagged, false, Some(Outcome::Lost)) => Self::WrongFlag,
            (Cover::Flagged, ..) | (_, true, Some(Outcome::Won)) => Self::Flag,
            (_, true, Some(Outcome::Lost)) => Self::Mine,
            (Cover::Questioned, ..) => Self::Question,
            (Cover::Hidden, ..) => Self::Hidden,
        }
    }

    /// The sprite that shows `seen`, on a board whose mines are unknown.
    pub fn showing(seen: Seen) -> Self {
        Self::of(TileState::showing(seen), None)
    }

    /// The place of this sprite in [`Face::NAMES`]. A hole's is just past the end.
    pub fn index(self) -> usize {
        match self {
            Self::Number(number) => number.into(),
            Self::Hidden => 9,
            Self::Pressed => 10,
            Self::Flag => 11,
            Self::Question => 12,
            Self::Mine => 13,
            Self::Exploded => 14,
            Self::WrongFlag => 15,
            Self::Silent => 16,
            Self::Hole => 17,
        }
    }
}
