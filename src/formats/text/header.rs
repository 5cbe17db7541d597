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
    /// `None` if `word` is not meant as a header.
    pub fn parse(word: &str) -> Option<Result<Self, Phrase>> {
        let word = word.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(word);
        let numeric = word.chars().all(|c| c.is_ascii_digit() || c == '-' || SEPARATORS.contains(&c));
        (numeric && word.trim_matches(SEPARATORS).contains(SEPARATORS))
            .then(|| Self::of(word.split(SEPARATORS)))
    }

    fn of<'a>(parts: impl Iterator<Item = &'a str>) -> Result<Self, Phrase> {
        match parts.take(4).map(|part| part.parse().ok()).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[width, height, ref mines @ ..]) if mines.len() < 2 => {
                Ok(Self { grid: Grid::new(width, height)?, mines: mines.first().copied() })
            }
            _ => Err(phrase!("text-bad-header")),
        }
    }

    /// The rows, the columns and perhaps the mines. Programs differ on the order, which `width` settles.
    pub fn of_size_line(text: &str, width: usize) -> Option<Self> {
        let given = Self::of(text.split_whitespace()).ok()?;
        let turned = Grid::new(given.grid.height().into(), given.grid.width().into()).ok()?;
        [Self { grid: turned, ..given }, given].into_iter().find(|header| header.width() == width)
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
            let is_split =
                text[..text.len() - after.len()].ends_with(',') && after.starts_with(char::is_numeric);
            Some((&text[..end], Self::parse(word).filter(|_| !is_split)?.ok()?, after))
        })
    }

    pub fn width(self) -> usize {
        self.grid.width().into()
    }
}
