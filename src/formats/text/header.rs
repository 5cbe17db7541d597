//! The header of a text board: `WIDTHxHEIGHTxMINES`.

use crate::locale::{Phrase, phrase};
use crate::rules::Grid;

const SEPARATORS: [char; 3] = ['X', 'x', '×'];

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub grid: Grid,
    pub mines: u64,
}

impl Header {
    /// `None` if `word` is not meant as a header.
    pub fn parse(word: &str) -> Option<Result<Self, Phrase>> {
        let word = word.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(word);
        let numeric = word.chars().all(|c| c.is_ascii_digit() || c == '-' || SEPARATORS.contains(&c));
        if !numeric || !word.contains(SEPARATORS) || !word.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let numbers: Option<Vec<u64>> =
            word.split(SEPARATORS).take(4).map(|part| part.parse().ok()).collect();
        Some(match numbers.as_deref() {
            Some(&[width, height, mines]) => {
                Grid::new(width, height).map(|grid| Self { grid, mines }).map_err(Phrase::from)
            }
            _ => Err(phrase!("text-bad-header")),
        })
    }

    /// The last header among the words of `text`, with what stands before and after it.
    pub fn among_words(text: &str) -> Option<(&str, Self, &str)> {
        let ends_word = |c: char| c.is_whitespace() || matches!(c, ':' | '：' | ',' | ';' | '(' | ')');
        let mut end = text.len();
        text.split_inclusive(ends_word).rev().find_map(|word| {
            let after = &text[end..];
            end -= word.len();
            let word = word.trim_end_matches(ends_word);
            // A full stop is a cell too, so it is punctuation only in a sentence.
            let word = if end > 0 { word.trim_end_matches(['.', '!', '?']) } else { word };
            let header = Self::parse(word)?.ok()?;
            Some((&text[..end], header, after))
        })
    }

    pub fn width(self) -> usize {
        self.grid.width().into()
    }
}
