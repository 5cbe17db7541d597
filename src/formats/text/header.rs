//! The header of a text board: `WIDTHxHEIGHTxMINES`, or a line with its rows and columns.

use crate::locale::{Phrase, phrase};
use crate::rules::Grid;

const SEPARATORS: [char; 3] = ['X', 'x', '×'];

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub grid: Grid,
    pub mines: Option<u64>,
}

impl Header {
    /// Parses a board's header, such as `9x9x10` or `9x9`, which may be in Markdown's bold. It is `None` if
    /// `word` does not look like one, and an error if it does but its numbers are invalid.
    pub fn parse(word: &str) -> Option<Result<Self, Phrase>> {
        let word = word.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(word);
        let is_numeric = word.chars().all(|c| c.is_ascii_digit() || c == '-' || SEPARATORS.contains(&c));
        if !is_numeric || !word.trim_matches(SEPARATORS).contains(SEPARATORS) {
            return None;
        }
        Some(Self::from_numbers(word.split(SEPARATORS)))
    }

    /// Makes a header from `parts`, which must be a width, a height and perhaps a count of mines.
    fn from_numbers<'a>(parts: impl Iterator<Item = &'a str>) -> Result<Self, Phrase> {
        // A fourth part is enough to refuse it, however many there are.
        let numbers: Option<Vec<u64>> = parts.take(4).map(|part| part.parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[width, height]) => Ok(Self { grid: Grid::new(width, height)?, mines: None }),
            Some(&[width, height, mines]) => Ok(Self { grid: Grid::new(width, height)?, mines: Some(mines) }),
            _ => Err(phrase!("text-bad-header")),
        }
    }

    /// Reads a line such as `16 30 99`. Programs differ on whether the rows or the columns come first, so
    /// the order that gives the right `width` is taken.
    pub fn parse_size_line(text: &str, width: usize) -> Option<Self> {
        let given = Self::from_numbers(text.split_whitespace()).ok()?;
        let turned = Grid::new(given.grid.height().into(), given.grid.width().into()).ok()?;
        [Self { grid: turned, ..given }, given].into_iter().find(|header| header.width() == width)
    }

    /// Finds the last header, such as `9x9x10`, among the words of `text`. Returns the text before it, the
    /// header, and the text after it.
    pub fn find_among_words(text: &str) -> Option<(&str, Self, &str)> {
        let ends_word = |c: char| c.is_whitespace() || matches!(c, ':' | '：' | ',' | ';' | '(' | ')');
        let mut start = text.len();
        for piece in text.split_inclusive(ends_word).rev() {
            let after = &text[start..];
            start -= piece.len();
            let mut word = piece.trim_end_matches(ends_word);
            // Punctuation is trimmed only if text comes before this word. Otherwise the word may be a row, in
            // which `.` is a cell.
            if start > 0 {
                word = word.trim_end_matches(['.', '!', '?']);
            }
            // In `99x99x1,000`, the comma is part of a number.
            let is_cut_by_comma = piece.ends_with(',') && after.starts_with(char::is_numeric);
            if !is_cut_by_comma && let Some(Ok(header)) = Self::parse(word) {
                return Some((&text[..start], header, after));
            }
        }
        None
    }

    pub fn width(self) -> usize {
        self.grid.width().into()
    }
}
