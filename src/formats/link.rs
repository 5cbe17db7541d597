//! Links that hold a board: ours to a position, and those of LlamaSweeper and the ZiNi calculators,
//! in which `b` gives the size and `m` the mines.

use std::ops::Range;

use super::{Document, text};
use crate::locale::{Phrase, phrase};
use crate::rules::{Grid, Layout, Position, Seen};

const CELLS_PER_DIGIT: usize = 5;

/// What follows `position=` in a link: the header, the cells and the cut sides, with hyphens between.
pub(crate) fn of_position(position: &Position) -> String {
    let mines = position.mines().map(|mines| format!("x{mines}")).unwrap_or_default();
    let sides: String = position.cut().iter().map(|side| format!("-{}", side.id())).collect();
    format!("{}{mines}-{}{sides}", position.inner(), text::position_rows(position).concat())
}

/// The reverse of [`of_position`].
pub(crate) fn read_position(value: &str) -> Result<Position, Phrase> {
    let read = || {
        let [header, cells, sides @ ..] = &value.split('-').collect::<Vec<_>>()[..] else { return None };
        let sizes: Vec<u32> = header.split('x').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let ([width, height], mines @ ([] | [_])) = sizes.split_first_chunk()? else { return None };
        let grid =
            Grid::new((*width).into(), (*height).into()).ok().filter(|grid| grid.area() == cells.len())?;
        let seen = |symbol| match symbol {
            b'H' => Some(Seen::Hidden),
            b'F' => Some(Seen::Flagged),
            b'0'..=b'8' => Some(Seen::Open(symbol - b'0')),
            _ => None,
        };
        let cells: Vec<_> = cells.bytes().map(seen).collect::<Option<_>>()?;
        Some(Position::part(grid, mines.first().copied(), sides.join(",").parse().ok()?, |cell| {
            cells[grid.index(cell)]
        }))
    };
    read().ok_or(phrase!("link-damaged"))
}

/// The place of the first such link in `text`, and its board.
pub(super) fn first_in(text: &str) -> Option<(Range<usize>, Result<Document, Phrase>)> {
    let ends_link = |c: char| !c.is_ascii_graphic() || "()[]<>\"',|".contains(c);
    let mut start = 0;
    text.split_inclusive(ends_link).find_map(|word| {
        let (link, at) = (word.trim_end_matches(ends_link), start);
        start += word.len();
        if let Some(value) = values(link, "position=").next() {
            return Some((at..at + link.len(), read_position(value).map(Document::Position)));
        }
        let mines = values(link, "m=");
        let layout = match (values(link, "b=").next()?, mines.take(2).collect::<Vec<_>>().as_slice()) {
            (size, [mines]) => read(size, mines),
            (_, []) => return None,
            _ => Err(phrase!("link-damaged")),
        };
        Some((at..at + link.len(), layout.map(Document::Layout)))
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
