//! One line of text, and the symbols that rows are made of.

use super::meaning::is_cell;
use crate::formats::FormatError;
use crate::locale::Phrase;
use crate::rules::Grid;

/// What chats and forums put around text that must keep its shape.
const FENCES: [&str; 8] = ["```", "~~~", "[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>"];

/// A chat's names for emoji, each after our symbol for it.
const EMOJI: &str = "0zero 1one 2two 3three 4four 5five 6six 7seven 8eight *bomb *boom Ftriangular_flag_on_post \
    Owhite_large_square _black_large_square _blue_square";

pub(super) fn is_number(symbol: char) -> bool {
    matches!(symbol, '0'..='8')
}

/// Spaces, and the marks that editors add unseen. The last two turn a digit into an emoji.
pub(super) fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' | '\u{fe0f}' | '\u{20e3}')
}

/// The visible characters in upper case, with a plain one for each picture, and three dots for an ellipsis.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_invisible(c) && c != '|').flat_map(|c| {
        let plain = match c {
            '…' | '·' => '.',
            '💣' | '💥' => '*',
            '🚩' | '⚑' => 'F',
            '❓' => '?',
            '⬜' | '□' => 'O',
            '⬛' | '🟦' | '■' | '█' => '_',
            _ => c.to_ascii_uppercase(),
        };
        std::iter::repeat_n(plain, if c == '…' { 3 } else { 1 })
    })
}

/// The same as a row, out of its spoilers or its array. One cell more than the limit is enough to refuse it.
pub(super) fn row(text: &str) -> String {
    let text = text.split_once("= [").map_or(text, |(name, _)| &text[name.len() + 2..]).trim();
    if let Some(row) = quoted_with_gaps(text) {
        return row;
    }
    let items = text.split(|c| is_invisible(c) || "[]{},;'\"|:`".contains(c)).filter(|item| !item.is_empty());
    let cells = items.clone().map(|item| match item {
        "-1" => Some("9"),
        "10" => Some("H"),
        "11" => Some("F"),
        _ if item.chars().nth(1).is_none() => Some(item),
        _ => EMOJI.split(' ').find(|name| name[1..] == *item).map(|name| &name[..1]),
    });
    let is_wrapped =
        text.starts_with(|c| "[]{}'\"|:".contains(c)) && text.ends_with(|c| "[]{}'\"|:,;".contains(c));
    let limit = usize::from(Grid::MAX_SIDE) + 1;
    match (cells.take(limit).collect::<Option<String>>(), items.take(3).collect::<Vec<_>>().as_slice()) {
        (Some(cells), items) if is_wrapped || items.len() > 2 => symbols(&cells).collect(),
        (_, [only]) if is_wrapped => symbols(only).take(limit).collect(),
        _ => symbols(text).take(limit).collect(),
    }
}

/// A row whose quotation marks show that a space is a cell: `[' ', '1', '']`, or `"  1H"`.
fn quoted_with_gaps(text: &str) -> Option<String> {
    let pieces: Vec<_> = text.split(['\'', '"']).take(2 * usize::from(Grid::MAX_SIDE) + 3).collect();
    let is_punctuation = |piece: &&str| piece.chars().all(|c| " []{}(),;".contains(c));
    if pieces.len() % 2 == 0 || !pieces.iter().step_by(2).all(is_punctuation) {
        return None;
    }
    let items: Vec<_> = pieces.into_iter().skip(1).step_by(2).collect();
    let row: String = match items[..] {
        [row] if row.chars().skip(1).step_by(2).all(|c| c == ' ') && !row.starts_with(' ') => return None,
        [row] => row.to_owned(),
        _ if items.iter().any(|item| item.len() > 1) => return None,
        _ => items.iter().map(|item| item.chars().next().unwrap_or(' ')).collect(),
    };
    let row = row.to_ascii_uppercase();
    (row.contains(' ') && row.chars().all(is_cell)).then_some(row)
}

/// The lines of `text`, whatever ends them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c| matches!(c, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    text.lines().flat_map(move |line| line.trim_end_matches('\r').split(is_break))
}

/// What stands before the first fence in `text`, and what stands after it.
pub(super) fn split_at_fence(text: &str) -> Option<(&str, &str)> {
    text.match_indices(['`', '~', '[', '<']).find_map(|(at, _)| {
        let after = FENCES.iter().find_map(|fence| text[at..].strip_prefix(fence))?;
        Some((&text[..at], after.trim_start_matches(['`', '~'])))
    })
}

/// `text` without the marks of a quotation or of inline code.
pub(super) fn unquoted(text: &str) -> &str {
    let text = text.trim_start_matches(|c| c == '>' || is_invisible(c)).trim_end_matches(is_invisible);
    text.strip_prefix('`')
        .and_then(|inner| inner.strip_suffix('`'))
        .filter(|inner| !inner.contains('`'))
        .unwrap_or(text)
}

/// A line that is not blank, or the part of one on either side of a fence.
pub(super) struct Line {
    pub number: usize,
    pub text: String,
    /// What [`row`] makes of the text before any comment. It is empty if there is only a comment.
    pub row: String,
    pub after_blank: bool,
}

impl Line {
    pub fn new(number: usize, text: &str, after_blank: bool) -> Self {
        // A `#` is a cell where all that follows it is cells, and spaced as all that came before.
        let marks =
            text.rmatch_indices('#').map(|(at, _)| &text[..at]).filter(|before| before.ends_with(' '));
        let is_put_out_of_use =
            text.strip_prefix("# ").is_some_and(|rest| rest.len() > 1 && !rest.contains(' '));
        let mut rows = [text].into_iter().chain(marks.take(2)).filter(|_| !is_put_out_of_use).map(row);
        let row = rows.find(|row| row.chars().all(is_cell)).unwrap_or_else(|| row(uncommented(text)));
        Self { number, text: text.into(), row, after_blank }
    }

    pub fn is_comment(&self) -> bool {
        self.row.is_empty()
    }

    /// Whether it holds cells and nothing else.
    pub fn is_cells(&self) -> bool {
        !self.is_comment() && self.row.chars().all(is_cell)
    }

    pub fn is_row_of(&self, width: usize) -> bool {
        self.is_cells() && self.row.len() == width
    }

    pub fn fault(&self, cause: Phrase) -> FormatError {
        FormatError::at(self.number, cause)
    }
}

pub(super) fn uncommented(text: &str) -> &str {
    text.split('#').next().unwrap_or_default()
}
