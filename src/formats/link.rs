//! Links that hold a board: ours to a position, and those of LlamaSweeper and the ZiNi calculators,
//! in which `b` gives the size and `m` the mines.

use std::ops::Range;

use super::{Document, text};
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardKind, Grid, Layout, Position, Seen, Sides, Tiling};

/// `m` is in base 32, with a bit for each cell.
const CELLS_PER_DIGIT: usize = 5;
/// A hole in a link. Chats would take the usual `~` for markup, or drop it from the link's end.
const HOLE: u8 = b'N';

/// The text that follows `position=` in a link, such as `3x1x1-1HH-right`. It has the size and any mine
/// total, the cells row by row, and then each "cut" side: one beyond which the real board goes on. Another
/// kind of board has `-hex`, `-wrap` or both in place of sides.
pub(crate) fn of_position(position: &Position) -> String {
    let mines = position.mines().map(|mines| format!("x{mines}")).unwrap_or_default();
    let sides: String = position.cropped_sides().iter().map(|side| format!("-{}", side.id())).collect();
    let cells = text::position_rows(position).concat().replace('~', &char::from(HOLE).to_string());
    let hex = if position.grid().tiling() == Tiling::Hex { "-hex" } else { "" };
    let wrap = if position.grid().wraps() { "-wrap" } else { "" };
    format!("{}{mines}-{cells}{sides}{hex}{wrap}", position.inner())
}

/// The reverse of [`of_position`].
pub(crate) fn read_position(value: &str) -> Result<Position, Phrase> {
    parse_position(value).ok_or(phrase!("link-damaged"))
}

/// Parses a position from a link, such as `3x1x1-1HH-right`. That has the size and any mine total, the cells
/// row by row, and then the kind of board or the sides beyond which it goes on. `None` if it is malformed.
fn parse_position(value: &str) -> Option<Position> {
    let parts: Vec<_> = value.split('-').collect();
    let [header, cells, words @ ..] = &parts[..] else { return None };
    let numbers: Vec<u32> = header.split('x').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (width, height, mines) = match numbers[..] {
        [width, height] => (width, height, None),
        [width, height, mines] => (width, height, Some(mines)),
        _ => return None,
    };
    let (kind, cut) = match words {
        ["hex"] => (BoardKind { tiling: Tiling::Hex, wrap: false }, Sides::NONE),
        ["wrap"] => (BoardKind { tiling: Tiling::Square, wrap: true }, Sides::NONE),
        ["hex", "wrap"] => (BoardKind { tiling: Tiling::Hex, wrap: true }, Sides::NONE),
        sides => (BoardKind::PLAIN, sides.join(",").parse().ok()?),
    };
    let grid = Grid::new(width.into(), height.into()).ok()?.with_kind(kind).ok()?;
    if grid.area() != cells.len() {
        return None;
    }
    let cells: Vec<_> = cells.bytes().map(seen_as).collect::<Option<_>>()?;
    Some(Position::from_visible_part(grid, mines, cut, |cell| cells[grid.index(cell)]))
}

/// What a cell shows, given its `symbol` in a link: `H` is hidden, `F` is a flag, a digit is an open
/// cell, `Q` is an open silent tile, and `N` is a hole.
fn seen_as(symbol: u8) -> Option<Seen> {
    match symbol {
        b'H' => Some(Seen::Hidden),
        b'F' => Some(Seen::Flagged),
        b'Q' => Some(Seen::Silent),
        HOLE | b'~' => Some(Seen::Hole),
        b'0'..=b'8' => Some(Seen::Open(symbol - b'0')),
        _ => None,
    }
}

/// Finds the first link in `text` that holds a board. Returns its byte range, and the board or why that
/// cannot be read.
pub(super) fn first_in(text: &str) -> Option<(Range<usize>, Result<Document, Phrase>)> {
    let ends_link = |c: char| !c.is_ascii_graphic() || "()[]<>\"',|".contains(c);
    let mut start = 0;
    for word in text.split_inclusive(ends_link) {
        let link = word.trim_end_matches(ends_link);
        if let Some(board) = board_in(link) {
            return Some((start..start + link.len(), board));
        }
        start += word.len();
    }
    None
}

/// Reads the board in `link`: our own `position=`, or else another site's `b=` (the size) and `m=` (the
/// mines). `None` if the link has neither form.
fn board_in(link: &str) -> Option<Result<Document, Phrase>> {
    if let Some(value) = values(link, "position=").next() {
        return Some(read_position(value).map(Document::Position));
    }
    let size = values(link, "b=").next()?;
    let mut all_mines = values(link, "m=");
    let mines = all_mines.next()?;
    if all_mines.next().is_some() {
        return Some(Err(phrase!("link-damaged")));
    }
    Some(read_layout(size, mines).map(Document::Layout))
}

/// Every value in `link` of the parameter `key`, which includes its `=`. Punctuation after a value is
/// dropped, since it belongs to the sentence around the link.
fn values<'a>(link: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    // The semicolon is that of `&amp;`.
    let values = link.split(['?', '&', '#', ';']).filter_map(move |pair| pair.strip_prefix(key));
    values.map(|value| value.trim_end_matches(|c: char| c.is_ascii_punctuation()))
}

/// Reads the mine layout in a link to another Minesweeper site, such as LlamaSweeper. `size` is the link's
/// `b` parameter: a level from 1 to 3, or a width and a height. `mines` is its `m` parameter: a bit for each
/// cell, written in base 32.
fn read_layout(size: &str, mines: &str) -> Result<Layout, Phrase> {
    let (width, height) = match size {
        "1" => (9, 9),
        "2" => (16, 16),
        "3" => (30, 16),
        // Any other size is the width's digits and then the height's.
        _ => {
            let (width, height) = size.split_at(size.len() / 2);
            let number = |digits: &str| digits.parse().map_err(|_| phrase!("link-damaged"));
            (number(width)?, number(height)?)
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
    // The last digit may have more bits than there are cells left. Those spare bits must be zero.
    let padding = cells.split_off(grid.area());
    if padding.contains(&true) {
        return Err(phrase!("link-damaged"));
    }
    super::playable(Layout::from_mine_mask(grid, cells))
}
