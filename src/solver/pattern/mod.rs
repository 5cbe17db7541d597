//! The patterns that players know by name, as diagrams.

mod matching;

use crate::locale::{Phrase, phrase};
pub use crate::rules::Pattern;
pub(crate) use matching::{PatternMatch, Shape, TileRole, pattern_matches_at};

/// A pattern that can be drawn. Every turn and mirror image of it counts.
pub(crate) struct PatternDiagram {
    pub pattern: Pattern,
    /// `M` is a mine, `H` is hidden and undecided, and `.` is open, as is all beyond the edges. `S`
    /// is safe, and may have been opened already. Lower case is for tiles that are open in the
    /// usual form of the pattern, but may be hidden.
    pub rows: &'static [&'static str],
    pub family: PatternFamily,
}

/// How a pattern is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PatternFamily {
    /// It is read two numbers at a time, and also counts once known mines are subtracted.
    Wall,
    /// It is read two numbers at a time.
    Pair,
    /// Three or four numbers are read at once.
    Several,
}

/// Every diagram. One that contains another comes before it, so that the longer is found first.
pub(crate) const DIAGRAMS: &[PatternDiagram] = &[
    PatternDiagram {
        pattern: Pattern::OneTwoTwoOne,
        family: PatternFamily::Wall,
        rows: &["SSMMSS", "s1221s", "s....s"],
    },
    PatternDiagram {
        pattern: Pattern::OneTwoOne,
        family: PatternFamily::Wall,
        rows: &["SMSMS", "s121s", "s...s"],
    },
    PatternDiagram { pattern: Pattern::OneTwo, family: PatternFamily::Wall, rows: &["SHHM", "s12.", "s..."] },
    PatternDiagram { pattern: Pattern::OneOne, family: PatternFamily::Wall, rows: &["HHS", "11s", "..s"] },
    PatternDiagram { pattern: Pattern::Hole, family: PatternFamily::Pair, rows: &["SSS", "H1H", ".1."] },
    PatternDiagram { pattern: Pattern::Triangle, family: PatternFamily::Pair, rows: &["SSS", "H1H", "H1."] },
    PatternDiagram {
        pattern: Pattern::Triangle,
        family: PatternFamily::Pair,
        rows: &["SSS", "H1H", "H2.", "M.."],
    },
    PatternDiagram {
        pattern: Pattern::Triangle,
        family: PatternFamily::Pair,
        rows: &["SSS", "H2H", "H3.", "M.."],
    },
    PatternDiagram {
        pattern: Pattern::TPattern,
        family: PatternFamily::Several,
        rows: &["MHHS", ".32S", "H1HH", "..1."],
    },
    PatternDiagram {
        pattern: Pattern::Pincer,
        family: PatternFamily::Several,
        rows: &[".HSH.", "1H2H1", ".hsh."],
    },
    PatternDiagram {
        pattern: Pattern::CornerOneThreeOne,
        family: PatternFamily::Several,
        rows: &["MHHS", "H31s", "H1.s", "Sss."],
    },
    PatternDiagram {
        pattern: Pattern::CornerTwoTwoTwo,
        family: PatternFamily::Several,
        rows: &["SHHM", "H22.", "H2..", "M..."],
    },
];

impl Pattern {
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
