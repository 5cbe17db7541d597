//! One line of text, and the symbols that rows are made of.

use super::meaning::{is_cell_symbol, is_row_symbol};
use crate::formats::FormatError;
use crate::locale::Phrase;
use crate::rules::Grid;

/// What chats and forums put around text that must keep its shape.
pub(super) const FENCES: &[&str] =
    &[TILDE_FENCE, "```", "[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>"];
/// This fence is also how three holes in a row are written.
pub(super) const TILDE_FENCE: &str = "~~~";
/// The fences to look for on a line whose tildes are holes.
pub(super) const FENCES_BUT_TILDES: &[&str] = FENCES.split_at(1).1;

/// A chat's name for each emoji that is used as a cell, and our symbol for it.
const EMOJI: [(&str, &str); 15] = [
    ("zero", "0"),
    ("one", "1"),
    ("two", "2"),
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("seven", "7"),
    ("eight", "8"),
    ("bomb", "*"),
    ("boom", "*"),
    ("triangular_flag_on_post", "F"),
    ("white_large_square", "O"),
    ("black_large_square", "_"),
    ("blue_square", "_"),
];

/// A row is read only to one cell past the widest board, which is enough to refuse it.
const LONGEST_ROW: usize = Grid::MAX_SIDE as usize + 1;

pub(super) fn is_number(symbol: char) -> bool {
    matches!(symbol, '0'..='8')
}

/// Whether `c` is a space, or a mark that editors add unseen. The last two turn a digit into an emoji.
pub(crate) fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' | '\u{fe0f}' | '\u{20e3}')
}

/// The visible characters of `text` in upper case, without any `|`. Each emoji becomes our symbol for that
/// cell, such as `*` for a bomb, and an ellipsis becomes three dots.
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

/// The cells in the line `text`, one character each, without any array, quotation marks or chat spoilers that
/// they are wrapped in. For example, `[0, 1, 1]`, `"011"` and `:zero: :one: :one:` all give `011`. Text that
/// is no row comes back too, as its visible characters in upper case.
pub(super) fn row(text: &str) -> String {
    // In `board = [1, 2, 3]`, the row begins at the bracket.
    let text = text.find("= [").map_or(text, |equals| &text[equals + "= ".len()..]).trim();
    if let Some(row) = quoted_with_gaps(text) {
        return row;
    }
    let items = text.split(|c| is_invisible(c) || "[]{},;'\"|:`".contains(c)).filter(|item| !item.is_empty());
    let first_items: Vec<_> = items.clone().take(3).collect();
    let is_wrapped =
        text.starts_with(|c| "[]{}'\"|:".contains(c)) && text.ends_with(|c| "[]{}'\"|:,;".contains(c));

    // A list with a cell for each item, such as `[0, -1, 1]` or `:one: :bomb: :one:`.
    let is_list = is_wrapped || first_items.len() > 2;
    if is_list && let Some(cells) = items.map(cell_named).take(LONGEST_ROW).collect::<Option<String>>() {
        return symbols(&cells).collect();
    }
    // A whole row as one item, such as `"*..1"`.
    if is_wrapped && let [only] = first_items[..] {
        return symbols(only).take(LONGEST_ROW).collect();
    }
    symbols(text).take(LONGEST_ROW).collect()
}

/// The cell symbol that one `item` of a list stands for. Programs use -1 for a mine (whose symbol is `9`), 10
/// for a hidden cell, and 11 for a flag. A single character stands for itself, and a chat's name for an
/// emoji, such as `bomb`, for that cell. `None` for anything else.
fn cell_named(item: &str) -> Option<&str> {
    match item {
        "-1" => Some("9"),
        "10" => Some("H"),
        "11" => Some("F"),
        _ if item.chars().nth(1).is_none() => Some(item),
        _ => EMOJI.iter().find(|&&(name, _)| name == item).map(|&(_, symbol)| symbol),
    }
}

/// Reads a row whose quotation marks show that a space is a cell, such as `[' ', '1', '']` or `"  1H"`.
/// Returns its cells with those spaces kept. `None` if `text` is not such a row, or has no such space.
fn quoted_with_gaps(text: &str) -> Option<String> {
    // The pieces are outside and inside quotation marks by turns, beginning and ending outside.
    let pieces: Vec<_> = text.split(['\'', '"']).take(2 * LONGEST_ROW + 1).collect();
    let is_punctuation = |piece: &&str| piece.chars().all(|c| " []{}(),;".contains(c));
    if pieces.len() % 2 == 0 || !pieces.iter().step_by(2).all(is_punctuation) {
        return None;
    }
    let items: Vec<_> = pieces.into_iter().skip(1).step_by(2).collect();
    let row: String = match items[..] {
        // In `"1 2 H"`, the spaces only separate the cells.
        [row] if row.chars().skip(1).step_by(2).all(|c| c == ' ') && !row.starts_with(' ') => return None,
        [row] => row.to_owned(),
        _ if items.iter().any(|item| item.len() > 1) => return None,
        _ => items.iter().map(|item| item.chars().next().unwrap_or(' ')).collect(),
    };
    let row = row.to_ascii_uppercase();
    if row.contains(' ') && row.chars().all(is_cell_symbol) { Some(row) } else { None }
}

/// The lines of `text`, whatever ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c| matches!(c, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    text.lines().flat_map(move |line| line.trim_end_matches('\r').split(is_break))
}

/// Splits `text` at the first of these code `fences`, such as `[code]`, into what stands before it and what
/// stands after it. `None` if it has no fence.
pub(super) fn split_at_fence<'a>(text: &'a str, fences: &[&str]) -> Option<(&'a str, &'a str)> {
    text.match_indices(['`', '~', '[', '<']).find_map(|(at, _)| {
        let fence = fences.iter().find(|&&fence| text[at..].starts_with(fence))?;
        // A fence may have more marks than it needs.
        let is_spare_mark = |c| c == '`' || (c == '~' && *fence == TILDE_FENCE);
        Some((&text[..at], text[at + fence.len()..].trim_start_matches(is_spare_mark)))
    })
}

/// `text` without the `>` marks of a quoted message, the spaces around it, or a pair of backticks around the
/// whole of it.
pub(super) fn without_quote_marks(text: &str) -> &str {
    let text = text.trim_start_matches(|c| c == '>' || is_invisible(c)).trim_end_matches(is_invisible);
    match text.strip_prefix('`').and_then(|inner| inner.strip_suffix('`')) {
        Some(code) if !code.contains('`') => code,
        _ => text,
    }
}

/// A line that is not blank, or the part of one on either side of a fence.
#[derive(Clone)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
    /// What [`row`] makes of the text before any comment. It is empty if there is only a comment.
    pub row: String,
    /// Whether a blank line or a comment stands right above it.
    pub after_blank: bool,
    /// Whether `~` and `Q` count as cells on it.
    pub may_have_holes: bool,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        let row = row_before_comment(text, is_cell_symbol);
        Self { number, text: text.into(), row, after_blank: false, may_have_holes: false }
    }

    /// From now on, `~` and `Q` on this line are holes and silent tiles.
    pub fn allow_holes(&mut self) {
        self.row = row_before_comment(&self.text, is_row_symbol);
        self.may_have_holes = true;
    }

    /// Whether `symbol` would be a cell on this line.
    pub fn is_cell(&self, symbol: char) -> bool {
        if self.may_have_holes { is_row_symbol(symbol) } else { is_cell_symbol(symbol) }
    }

    pub fn is_comment(&self) -> bool {
        self.row.is_empty()
    }

    /// Whether it holds cells and nothing else.
    pub fn has_only_cells(&self) -> bool {
        !self.is_comment() && self.row.chars().all(|symbol| self.is_cell(symbol))
    }

    pub fn is_row_of(&self, width: usize) -> bool {
        self.has_only_cells() && self.row.len() == width
    }

    pub fn error(&self, cause: Phrase) -> FormatError {
        FormatError::at(self.number, cause)
    }
}

/// The cells in the line `text`, without any comment after them. A `#` may be a cell or may begin a comment,
/// so the longest reading that has only cells is taken. If there is none, the comment begins at the first
/// `#`.
fn row_before_comment(text: &str, is_cell: fn(char) -> bool) -> String {
    // `# *..*` is a row that has been commented out. If that `#` were a cell with a space after it, the other
    // cells would have spaces after them too.
    let is_commented_out = text.strip_prefix("# ").is_some_and(|rest| rest.len() > 1 && !rest.contains(' '));
    if !is_commented_out {
        // The whole line is tried, and then what stands before each of its last two ` #`.
        let before_hashes = text.rmatch_indices('#').map(|(at, _)| &text[..at]);
        let shorter = before_hashes.filter(|before| before.ends_with(' ')).take(2);
        for candidate in std::iter::once(text).chain(shorter) {
            let row = row(candidate);
            if row.chars().all(is_cell) {
                return row;
            }
        }
    }
    row(without_comment(text))
}

/// What stands before the first `#`.
pub(crate) fn without_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or_default()
}
