//! The patterns that players know by name, as pictures.

mod matching;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::locale::{Phrase, phrase};
pub(crate) use matching::{Mark, Shape, Sighting, sightings_at};

/// A kind of reasoning that has a name. It displays, and is stored, as its [`id`](Self::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
#[non_exhaustive]
pub enum Pattern {
    /// One number is full, or already satisfied.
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

/// A pattern that can be drawn. Every turn and mirror image of it counts.
pub(crate) struct Picture {
    pub pattern: Pattern,
    /// `M` is a mine, `H` is hidden and undecided, and `.` is open, as is all beyond the edges. `S`
    /// is safe, and may have been opened already. Lower case is for tiles that are open in the
    /// usual form of the pattern, but may be hidden.
    pub rows: &'static [&'static str],
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It is read two numbers at a time, and also counts once known mines are subtracted.
    Wall,
    /// It is read two numbers at a time.
    Pair,
    /// Three or four numbers are read at once.
    Several,
}

/// One that contains another comes before it.
pub(crate) const PICTURES: &[Picture] = &[
    Picture { pattern: Pattern::OneTwoTwoOne, kind: Kind::Wall, rows: &["SSMMSS", "s1221s", "s....s"] },
    Picture { pattern: Pattern::OneTwoOne, kind: Kind::Wall, rows: &["SMSMS", "s121s", "s...s"] },
    Picture { pattern: Pattern::OneTwo, kind: Kind::Wall, rows: &["SHHM", "s12.", "s..."] },
    Picture { pattern: Pattern::OneOne, kind: Kind::Wall, rows: &["HHS", "11s", "..s"] },
    Picture { pattern: Pattern::Hole, kind: Kind::Pair, rows: &["SSS", "H1H", ".1."] },
    Picture { pattern: Pattern::Triangle, kind: Kind::Pair, rows: &["SSS", "H1H", "H1."] },
    Picture { pattern: Pattern::Triangle, kind: Kind::Pair, rows: &["SSS", "H1H", "H2.", "M.."] },
    Picture { pattern: Pattern::Triangle, kind: Kind::Pair, rows: &["SSS", "H2H", "H3.", "M.."] },
    Picture { pattern: Pattern::TPattern, kind: Kind::Several, rows: &["MHHS", ".32S", "H1HH", "..1."] },
    Picture { pattern: Pattern::Pincer, kind: Kind::Several, rows: &[".HSH.", "1H2H1", ".hsh."] },
    Picture {
        pattern: Pattern::CornerOneThreeOne,
        kind: Kind::Several,
        rows: &["MHHS", "H31s", "H1.s", "Sss."],
    },
    Picture {
        pattern: Pattern::CornerTwoTwoTwo,
        kind: Kind::Several,
        rows: &["SHHM", "H22.", "H2..", "M..."],
    },
];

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

    /// The name for players, as a heading.
    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::OneNumber => phrase!("pattern-one-number"),
            Self::OneOne | Self::OneTwo | Self::OneTwoOne | Self::OneTwoTwoOne => {
                phrase!("pattern-wall", numbers = self.id())
            }
            Self::Hole => phrase!("pattern-hole"),
            Self::Triangle => phrase!("pattern-triangle"),
            Self::TPattern => phrase!("pattern-t"),
            Self::Reduction => phrase!("pattern-reduction"),
            Self::CornerOneThreeOne => phrase!("pattern-corner", numbers = "1-3-1"),
            Self::CornerTwoTwoTwo => phrase!("pattern-corner", numbers = "2-2-2"),
            Self::Pincer => phrase!("pattern-pincer"),
            Self::MineCount => phrase!("pattern-mine-count"),
            Self::Chain => phrase!("pattern-chain"),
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
