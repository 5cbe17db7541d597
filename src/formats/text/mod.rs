//! Text boards: layouts of `.`, `*` and `S`, and positions of `0` to `8`, `H` and `F`.
//!
//! Every line is accounted for: it is a row, or it plainly cannot be one, or the text is refused.
//! [`Reader`] takes the boards that announce themselves, and `loose` whatever lies between them.

mod codes;
mod doubt;
mod draft;
mod header;
mod line;
mod loose;
mod metasweeper;
mod reader;

pub(super) use metasweeper::write as write_metasweeper;
pub(crate) use reader::Reader;

use super::{Document, FormatError};
use crate::rules::{Cell, Layout, Position, Seen};

/// A layout's rows of `.` and `*`.
pub(crate) fn rows(layout: &Layout) -> Vec<String> {
    let grid = layout.grid();
    let symbol = |x, y| if layout.is_mine(Cell::new(x, y)) { '*' } else { '.' };
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}

/// A layout with its header, and `S` on its start.
pub(crate) fn write_layout(layout: &Layout) -> String {
    let mut rows = rows(layout);
    if let Some(Cell { x, y }) = layout.start() {
        rows[usize::from(y)].replace_range(usize::from(x)..=usize::from(x), "S");
    }
    format!("{}x{}\n{}\n", layout.grid(), layout.mine_count(), rows.join("\n"))
}

/// A position in the `.mine` format.
pub(crate) fn write_position(position: &Position) -> String {
    format!("{}x{}\n{}", position.grid(), position.mines(), position_rows(position, 'H'))
}

fn position_rows(position: &Position, hidden: char) -> String {
    let mut text = String::new();
    for row in position.cells().chunks(position.grid().width().into()) {
        text.extend(row.iter().map(|seen| match seen {
            Seen::Hidden => hidden,
            Seen::Flagged => 'F',
            Seen::Open(number) => char::from(b'0' + number),
        }));
        text.push('\n');
    }
    text
}

/// Every board in `text`, of which there is at least one.
pub(crate) fn read(text: &str) -> Result<Vec<Document>, FormatError> {
    let mut reader = Reader::default();
    let mut boards = Vec::new();
    reader.feed(text, &mut boards)?;
    reader.finish(&mut boards)?;
    Ok(boards)
}

#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
