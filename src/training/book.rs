//! The pattern book: for each pattern, a picture and one sentence.

use crate::locale::{Phrase, phrase};
use crate::solver::Pattern;
use crate::solver::pattern::DIAGRAMS;

/// One tile of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    /// Open, with a number that does not matter.
    Blank,
    Number(u8),
    /// Hidden, and the pattern does not decide it.
    Undecided,
    /// Known beforehand to be a mine.
    Flagged,
    /// Proved by the pattern to be a mine.
    Mine,
    /// Proved by the pattern to be safe.
    Safe,
}

/// The small diagram that illustrates `pattern` in the pattern book, as rows of tiles.
pub(crate) fn picture(pattern: Pattern) -> Vec<Vec<Tile>> {
    let tile = |symbol| match symbol {
        b'1'..=b'8' => Tile::Number(symbol - b'0'),
        b'H' => Tile::Undecided,
        b'F' => Tile::Flagged,
        b'M' => Tile::Mine,
        b'S' => Tile::Safe,
        _ => Tile::Blank,
    };
    rows(pattern).iter().map(|row| row.bytes().map(tile).collect()).collect()
}

/// The diagram of `pattern` as rows of text: the solver's own, or one example for a pattern that has none.
///
/// A digit is an open number, `.` any open tile, `H` a hidden tile and `F` a flag. `M` is a tile that the
/// pattern proves a mine, and `S` one that it proves safe.
fn rows(pattern: Pattern) -> &'static [&'static str] {
    match pattern {
        Pattern::OneNumber => &["FSS", ".1S", "..."],
        Pattern::Reduction => &["SMSMS", ".232.", "..F.."],
        // With one mine left.
        Pattern::MineCount => &["..1", ".MS", "1SS"],
        Pattern::Chain => &["1H2HS", ".H.H1"],
        _ => DIAGRAMS.iter().find(|diagram| diagram.pattern == pattern).map_or(&[], |diagram| diagram.rows),
    }
}

/// The sentence that explains the pattern.
pub(crate) fn sentence(pattern: Pattern) -> Phrase {
    match pattern {
        Pattern::OneNumber => phrase!("book-one-number"),
        Pattern::OneOne => phrase!("book-1-1"),
        Pattern::OneTwo => phrase!("book-1-2"),
        Pattern::OneTwoOne => phrase!("book-1-2-1"),
        Pattern::OneTwoTwoOne => phrase!("book-1-2-2-1"),
        Pattern::Hole => phrase!("book-hole"),
        Pattern::Triangle => phrase!("book-triangle"),
        Pattern::TPattern => phrase!("book-t"),
        Pattern::Reduction => phrase!("book-reduction"),
        Pattern::CornerOneThreeOne => phrase!("book-corner-1-3-1"),
        Pattern::CornerTwoTwoTwo => phrase!("book-corner-2-2-2"),
        Pattern::Pincer => phrase!("book-pincer"),
        Pattern::MineCount => phrase!("book-mine-count"),
        Pattern::Chain => phrase!("book-chain"),
    }
}
