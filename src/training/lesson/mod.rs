//! A lesson: a small real board, as its file in `assets/lessons` describes it.

mod groups;
mod judge;
mod words;

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::formats::playable;
use crate::formats::{decode_words, from_toml};
use crate::locale::{Phrase, Tag, phrase};
use crate::replay::{Event, Input};
use crate::rules::{Cell, Grid, Layout, Move};
use crate::solver::Pattern;
use groups::Group;
pub(crate) use judge::Stage;
pub(crate) use words::{Binding, Bindings, Means, Wording};
use words::{BuiltIn, Written};

/// Every symbol that a lesson's board may have. `docs/training.md` says what each means.
const SYMBOLS: &str = ".*oOF?!";
/// Those that stand for a mine.
const MINE_SYMBOLS: &str = "*F!";

/// What it takes to solve a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Idea {
    OneNumber,
    /// Only a chord will do.
    Chord,
    Pattern,
    Subtract,
    MineCount,
    /// Any of the least risky tiles will do, even if it is a mine.
    Guess,
    /// Either of the tiles that the marked numbers touch will do.
    CoinToss,
    /// A flag is a mistake.
    NoFlags,
    /// One chord must open everything.
    OneChord,
}

impl Idea {
    fn is_a_guess(self) -> bool {
        matches!(self, Self::Guess | Self::CoinToss)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    idea: Idea,
    /// The pattern whose lesson this is.
    pub pattern: Option<Pattern>,
    pub layout: Layout,
    /// Each tile's symbol, in reading order.
    symbols: Vec<char>,
    groups: Vec<Group>,
    /// The file's own words, by language tag.
    written: BTreeMap<Tag, Written>,
    /// What to say in a language that the file has no words in.
    fallback: Fallback,
}

#[derive(Clone, Debug)]
enum Fallback {
    BuiltIn(BuiltIn),
    English(Written),
}

/// A lesson's TOML file.
#[derive(Deserialize)]
struct LessonFile {
    idea: Idea,
    pattern: Option<Pattern>,
    board: String,
    #[serde(default)]
    groups: Vec<Group>,
    words: Option<BuiltIn>,
    /// Every other key. The tables of words, such as `[en]`, are among them.
    #[serde(flatten)]
    others: toml::Table,
}

impl Lesson {
    /// Reads a lesson from the bytes of its TOML file: its board, and its text in each language.
    ///
    /// For other languages it falls back on the built-in text that the `words` key names, or else on the
    /// file's English. It is an error to have neither.
    pub fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        let file: LessonFile = from_toml(&decode_words(bytes)?)?;
        let (layout, symbols) = read_board(&file.board)?;
        if !file.groups.iter().all(|group| group.fits(layout.grid())) {
            return Err(phrase!("lesson-bad-group"));
        }
        let written = read_languages(file.others)?;
        let english = written.get(&Tag::english()).cloned().map(Fallback::English);
        let fallback = file.words.map(Fallback::BuiltIn).or(english).ok_or(phrase!("lesson-no-words"))?;
        Ok(Self {
            idea: file.idea,
            pattern: file.pattern,
            layout,
            symbols,
            groups: file.groups,
            written,
            fallback,
        })
    }

    /// The lesson's text in `language`, or in the closest match that its file has. Failing that, it is the
    /// game's built-in text for the lesson, or the file's English. `bindings` lets built-in text name the
    /// player's controls.
    pub fn wording(&self, language: Tag, bindings: &Bindings) -> Wording {
        let nearest = Tag::nearest([language], &Vec::from_iter(self.written.keys().copied()));
        match (nearest.and_then(|tag| self.written.get(&tag)), &self.fallback) {
            (Some(written), _) | (None, Fallback::English(written)) => written.wording(),
            (None, Fallback::BuiltIn(name)) => name.wording(bindings),
        }
    }

    /// The cells whose symbol is one of `symbols`.
    fn cells(&self, symbols: &'static str) -> impl Iterator<Item = Cell> {
        let cells = self.layout.grid().cells().zip(&self.symbols);
        cells.filter(move |(_, symbol)| symbols.contains(**symbol)).map(|(cell, _)| cell)
    }

    /// The numbers that the text talks about.
    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        self.cells("O")
    }

    /// The mines that are flagged when the lesson begins.
    fn given_flags(&self) -> impl Iterator<Item = Cell> {
        self.cells("F")
    }

    /// The tiles that the player must open to finish.
    pub fn to_open(&self) -> impl Iterator<Item = Cell> {
        self.cells("?")
    }

    /// The mines that the player must flag to finish.
    pub fn to_flag(&self) -> impl Iterator<Item = Cell> {
        self.cells("!")
    }

    /// The moves that set the board up.
    pub fn opening(&self) -> Vec<Event> {
        let moves = self.given_flags().map(Move::Flag).chain(self.cells("oO").map(Move::Open));
        moves.map(|played| Event { ms: 0, input: Input::Move(played) }).collect()
    }
}

/// Collects a lesson's text in each language from `others`, the leftover keys of its TOML file. A table named
/// by a language tag, such as `[en]` or `[pt-BR]`, is read, and any other key is ignored.
fn read_languages(others: toml::Table) -> Result<BTreeMap<Tag, Written>, Phrase> {
    let mut written = BTreeMap::new();
    for (name, table) in others {
        // A language's code has at most three letters. A longer word, such as `about`, would parse as a tag too.
        let is_language = table.is_table() && name.split('-').next().is_some_and(|code| code.len() <= 3);
        if is_language && let Ok(tag) = name.parse() {
            let unreadable = |error: toml::de::Error| {
                phrase!("lesson-bad-words", table = name.as_str(), cause = error.message())
            };
            written.insert(tag, table.try_into().map_err(unreadable)?);
        }
    }
    Ok(written)
}

/// Parses a lesson's `board`, which is a line of symbols for each row, ignoring spaces and blank lines.
/// Returns where the mines are, and each tile's symbol in reading order. It is an error if the rows differ in
/// length or a symbol is unknown.
fn read_board(board: &str) -> Result<(Layout, Vec<char>), Phrase> {
    let rows: Vec<Vec<char>> = board
        .lines()
        .map(|row| row.chars().filter(|c| !c.is_whitespace()).collect())
        .filter(|row: &Vec<_>| !row.is_empty())
        .collect();
    let grid = Grid::new(rows.first().map_or(0, Vec::len) as u64, rows.len() as u64)?;
    let symbols = rows.concat();
    let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len());
    if !is_rectangle || !symbols.iter().all(|&symbol| SYMBOLS.contains(symbol)) {
        return Err(phrase!("lesson-bad-board"));
    }
    let layout = playable(Layout::from_fn(grid, |cell| MINE_SYMBOLS.contains(symbols[grid.index(cell)])))?;
    Ok((layout, symbols))
}

#[cfg(test)]
mod tests;
