//! The links of LlamaSweeper and the ZiNi calculators: `b` gives the size, and `m` the mines.

use std::ops::Range;

use crate::locale::{Phrase, phrase};
use crate::rules::{Grid, Layout};

const CELLS_PER_DIGIT: usize = 5;

/// The place of the first such link in `text`, and its layout.
pub(super) fn first_in(text: &str) -> Option<(Range<usize>, Result<Layout, Phrase>)> {
    let ends_link = |c: char| !c.is_ascii_graphic() || "()[]<>\"',|".contains(c);
    let mut start = 0;
    text.split_inclusive(ends_link).find_map(|word| {
        let (link, at) = (word.trim_end_matches(ends_link), start);
        start += word.len();
        let mines = values(link, "m=");
        let layout = match (values(link, "b=").next()?, mines.take(2).collect::<Vec<_>>().as_slice()) {
            (size, [mines]) => read(size, mines),
            (_, []) => return None,
            _ => Err(phrase!("link-damaged")),
        };
        Some((at..at + link.len(), layout))
    })
}

/// The values of one parameter, without the punctuation of the sentence around the link.
fn values<'a>(link: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    // The semicolon is that of `&amp;`.
    let values = link.split(['?', '&', '#', ';']).filter_map(move |pair| pair.strip_prefix(key));
    values.map(|value| value.trim_end_matches(|c: char| c.is_ascii_punctuation()))
}

fn read(size: &str, mines: &str) -> Result<Layout, Phrase> {
    let (width, height) = match size {
        "1" => (9, 9),
        "2" => (16, 16),
        "3" => (30, 16),
        _ => {
            let (width, height) = size.split_at(size.len() / 2);
            width.parse().ok().zip(height.parse().ok()).ok_or(phrase!("link-damaged"))?
        }
    };
    let grid = Grid::new(width, height)?;
    let expected = grid.area().div_ceil(CELLS_PER_DIGIT);
    if mines.len() != expected {
        return Err(phrase!(
            "link-length",
            found = mines.len(),
            expected = expected,
            size = grid.to_string()
        ));
    }
    let mut cells = Vec::new();
    for digit in mines.chars() {
        let bits = digit.to_digit(32).ok_or(phrase!("link-damaged"))?;
        cells.extend((0..CELLS_PER_DIGIT).rev().map(|bit| bits >> bit & 1 == 1));
    }
    if cells.drain(grid.area()..).any(|padding| padding) {
        return Err(phrase!("link-damaged"));
    }
    super::playable(Layout::from_flags(grid, cells))
}
