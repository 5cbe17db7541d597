//! Lines such as `cut: left` and `Mines: 10`, which say something of the board beside them.
//!
//! A line that looks like one is understood or refused. Taken for a title, it would leave the solver
//! proving things about another board.

use crate::formats::{Document, FormatError};
use crate::locale::{Phrase, phrase};
use crate::rules::{Position, Side, Sides};

const MINE_WORDS: [&str; 5] = ["mines", "mine", "bombs", "bomb", "total"];
/// These may stand beside a word for the mines without changing what is meant.
const FILLERS: [&str; 6] = ["count", "number", "num", "of", "in", "all"];
/// With these, the figure is a counter's, and the total depends on flags that the text may not show.
const COUNTER_WORDS: [&str; 3] = ["left", "remaining", "remain"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Setting {
    Cut(Sides),
    Total(u32),
    /// It says what is so of every board, as `tiling: square` does.
    Usual,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

impl Setting {
    /// The setting that `text` begins with, if it looks like one, and the rest of the line.
    pub fn parse(text: &str) -> Option<(Result<Self, Phrase>, &str)> {
        // A setting is short, but a chat may have joined a whole board onto a `cut:` line.
        let key = words(text).next().filter(|_| !text.starts_with('#'))?;
        let (_, value) = text.split_once(key)?;
        let has_colon = value.trim_start_matches([' ', '*', '"', '\'']).starts_with([':', '：', '=']);
        match key.to_ascii_lowercase().as_str() {
            "cut" | "cuts" => {
                let (sides, rest) =
                    value.split_at(value.find(|c: char| c.is_ascii_digit()).unwrap_or(value.len()));
                let names_a_side = words(sides).any(|word| word.parse::<Sides>().is_ok());
                (has_colon || names_a_side).then(|| (parse_cut(sides), rest))
            }
            "tiling" | "wrap" if has_colon => Some((parse_usual(value), "")),
            _ => Some((parse_total(text, has_colon)?, "")),
        }
    }

    pub fn is_of_a_position(self) -> bool {
        matches!(self, Self::Cut(_))
    }
}

fn parse_cut(text: &str) -> Result<Setting, Phrase> {
    // The list goes on over further lines, as in JSON that has been laid out for reading.
    if text.contains('[') && !text.contains(']') {
        return Err(phrase!("text-bad-cut"));
    }
    let mut cut = Sides::NONE;
    for word in words(text) {
        match word.to_ascii_lowercase().as_str() {
            "at" | "on" | "the" | "and" | "side" | "sides" | "none" => {}
            "all" => cut = Sides::ALL,
            name => {
                let side = Side::ALL.into_iter().find(|side| side.id() == name);
                cut = cut.with(side.ok_or(phrase!("text-bad-cut"))?, true);
            }
        }
    }
    Ok(Setting::Cut(cut))
}

fn parse_usual(value: &str) -> Result<Setting, Phrase> {
    match words(value).next().map(str::to_ascii_lowercase).as_deref() {
        Some("square" | "no" | "false") => Ok(Setting::Usual),
        _ => Err(phrase!("text-not-square")),
    }
}

/// `None` if the line is a sentence that only happens to speak of mines.
fn parse_total(text: &str, has_colon: bool) -> Option<Result<Setting, Phrase>> {
    let is_among = |word: &str, list: &[&str]| list.iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_figure = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let is_known = |word: &str| {
        is_figure(&word)
            || [&MINE_WORDS[..], &FILLERS, &COUNTER_WORDS].iter().any(|list| is_among(word, list))
    };
    let begins_as_one = has_colon && is_among(words(text).next()?, &MINE_WORDS);
    let is_only_that = words(text).all(is_known) && words(text).any(|word| is_among(word, &MINE_WORDS));
    let figures: Vec<_> = words(text).take(16).filter(is_figure).collect();
    // "Mine: ms1-…" is somebody's board, and "Mine: 9x9x10" its header.
    let is_plain = !figures.is_empty() && figures.iter().all(|word| word.bytes().all(|b| b.is_ascii_digit()));
    if !is_plain || !(begins_as_one || is_only_that) || text.contains("ms1") {
        return None;
    }
    let is_exact = is_only_that && !words(text).any(|word| is_among(word, &COUNTER_WORDS));
    Some(match figures[..] {
        [figure] if is_exact => figure.parse().map(Setting::Total).map_err(|_| phrase!("text-bad-total")),
        _ => Err(phrase!("text-bad-total")),
    })
}

/// The settings that have yet to meet their board, each with its line.
#[derive(Default)]
pub(super) struct Waiting(Vec<(usize, Result<Setting, Phrase>)>);

impl Waiting {
    pub fn push(&mut self, line: usize, setting: Result<Setting, Phrase>) {
        if setting != Ok(Setting::Usual) {
            self.0.push((line, setting));
        }
    }

    pub fn expects_a_position(&self) -> bool {
        self.0.iter().any(|(_, setting)| setting.as_ref().is_ok_and(|setting| setting.is_of_a_position()))
    }

    /// Gives `board` those that stand on or above `last_line`.
    pub fn apply(&mut self, mut board: Document, last_line: usize) -> Result<Document, FormatError> {
        let own: Vec<_> = self.0.extract_if(.., |(line, _)| *line <= last_line).collect();
        for (line, setting) in own {
            board = setting
                .and_then(|setting| set(board, setting))
                .map_err(|cause| FormatError::at(line, cause))?;
        }
        Ok(board)
    }

    /// Refuses any that came after the last board, unless it only repeats that board's `total`.
    pub fn finish(self, total: Option<u32>) -> Result<(), FormatError> {
        let is_news = |(_, setting): &(usize, Result<Setting, Phrase>)| {
            *setting != Ok(Setting::Cut(Sides::NONE))
                && Some(setting) != total.map(Setting::Total).map(Ok).as_ref()
        };
        match self.0.into_iter().find(is_news) {
            Some((line, setting)) => {
                Err(FormatError::at(line, setting.err().unwrap_or(phrase!("text-setting-late"))))
            }
            None => Ok(()),
        }
    }
}

pub(super) fn total_of(board: &Document) -> Option<u32> {
    match board {
        Document::Position(position) => position.mines(),
        other => other.layout().map(|layout| layout.mine_count()),
    }
}

pub(super) fn set(board: Document, setting: Setting) -> Result<Document, Phrase> {
    let framed = |position: &Position, total, cut| Ok(Document::Position(position.framed(total, cut)));
    match (setting, &board, total_of(&board)) {
        (Setting::Total(given), _, Some(known)) if given != known => {
            Err(phrase!("text-totals-differ", given = given, known = known))
        }
        (Setting::Total(given), Document::Position(position), _) => {
            framed(position, Some(given), position.cut())
        }
        (Setting::Cut(sides), Document::Position(position), total) => {
            framed(position, total, position.cut().iter().chain(sides.iter()).collect())
        }
        _ => Ok(board),
    }
}
