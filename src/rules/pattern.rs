//! The kinds of reasoning that have names. `solver/pattern` has their pictures.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Grade;

/// A kind of reasoning that has a name. It displays, and is stored, as its [`id`](Self::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
#[non_exhaustive]
pub enum Pattern {
    /// One number has just enough hidden tiles for its mines, or already touches all of them.
    OneNumber,
    /// Two 1s at the start of a wall.
    OneOne,
    /// A 1 and a 2 along a wall.
    OneTwo,
    /// A 2 between two 1s along a wall.
    OneTwoOne,
    /// Two 2s between two 1s along a wall.
    OneTwoTwoOne,
    /// A 1 in a gap in a wall, with a 1 behind it.
    Hole,
    /// Two numbers side by side that share three tiles.
    Triangle,
    /// A wall pattern that appears only once known mines are subtracted.
    Reduction,
    /// A 3 in a corner, between two 1s.
    CornerOneThreeOne,
    /// Three 2s around a corner.
    CornerTwoTwoTwo,
    /// A 2 that gets a mine from a 1 on each side.
    Pincer,
    /// A 3 and a 2 side by side, each with a 1 that takes one of its mines.
    TPattern,
    /// A step that needs the mine total.
    MineCount,
    /// Any other step that needs three or more numbers.
    Chain,
}

impl Pattern {
    /// Every pattern, the easiest first.
    pub const ALL: &[Self] = &[
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::Triangle,
        Self::Reduction,
        Self::CornerOneThreeOne,
        Self::CornerTwoTwoTwo,
        Self::Pincer,
        Self::TPattern,
        Self::MineCount,
        Self::Chain,
    ];

    /// The name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::TPattern => "t-pattern",
            Self::Reduction => "reduction",
            Self::CornerOneThreeOne => "corner-1-3-1",
            Self::CornerTwoTwoTwo => "corner-2-2-2",
            Self::Pincer => "pincer",
            Self::MineCount => "mine-count",
            Self::Chain => "chain",
        }
    }

    /// The difficulty of a deduction that uses this pattern.
    pub(crate) const fn grade(self) -> Grade {
        match self {
            Self::OneNumber => Grade::Easy,
            Self::OneOne
            | Self::OneTwo
            | Self::OneTwoOne
            | Self::OneTwoTwoOne
            | Self::Hole
            | Self::Triangle
            | Self::Reduction => Grade::Medium,
            _ => Grade::Hard,
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Pattern {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        Self::ALL.iter().copied().find(|pattern| pattern.id() == id).ok_or("there is no such pattern")
    }
}

impl TryFrom<String> for Pattern {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        id.parse()
    }
}

impl From<Pattern> for &str {
    fn from(pattern: Pattern) -> Self {
        pattern.id()
    }
}
