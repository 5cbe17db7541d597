//! One line of text, and the symbols that rows are made of.

use crate::formats::FormatError;
use crate::locale::Phrase;
use crate::rules::Grid;

/// What chats and forums put around text that must keep its shape.
const FENCES: [&str; 8] = ["```", "~~~", "[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>"];

pub(super) fn is_mine(symbol: char) -> bool {
    matches!(symbol, '*' | 'X')
}

pub(super) fn is_number(symbol: char) -> bool {
    matches!(symbol, '0'..='8')
}

/// A symbol that only a position has.
pub(super) fn is_covered(symbol: char) -> bool {
    matches!(symbol, 'H' | 'F' | '?')
}

/// A symbol that only a layout has.
pub(super) fn is_laid(symbol: char) -> bool {
    is_mine(symbol) || matches!(symbol, '.' | 'S')
}

pub(super) fn is_cell(symbol: char) -> bool {
    is_laid(symbol) || is_number(symbol) || is_covered(symbol)
}

/// Spaces, and the marks that editors add unseen. The last two turn a digit into an emoji.
pub(super) fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' | '\u{fe0f}' | '\u{20e3}')
}

/// The visible characters in upper case, with the three dots that an editor made one of.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_invisible(c)).flat_map(|c| match c {
        '…' => std::iter::repeat_n('.', 3),
        _ => std::iter::repeat_n(c.to_ascii_uppercase(), 1),
    })
}

/// The same as a row. One cell more than the limit is enough to refuse it.
pub(super) fn row(text: &str) -> String {
    symbols(text).take(usize::from(Grid::MAX_SIDE) + 1).collect()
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
        Self { number, text: text.into(), row: row(uncommented(text)), after_blank }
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
