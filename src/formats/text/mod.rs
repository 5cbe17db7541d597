//! Text boards: layouts of `.`, `*` and `S`, and positions of `0` to `8`, `H` and `F`.
//!
//! Every line is accounted for: it is a row, or it plainly cannot be one, or the text is refused.
//! [`Reader`] takes the boards that announce themselves, `block` finds the rows of the others, and
//! `meaning` lets the rules choose what their symbols stand for.

mod block;
mod codes;
mod doubt;
mod draft;
mod header;
mod line;
mod meaning;
mod metasweeper;
mod reader;
mod write;

pub(super) use metasweeper::write as write_metasweeper;
pub(crate) use reader::Reader;
pub(crate) use write::{position_rows, rows, write_layout, write_position};

use super::{Document, FormatError};

/// Every board in `text`, of which there is at least one.
pub(crate) fn read(text: &str) -> Result<Vec<Document>, FormatError> {
    let (mut reader, mut boards) = (Reader::default(), Vec::new());
    let read = reader.feed(text, &mut boards).and_then(|()| reader.finish(&mut boards));
    read.map(|()| boards).map_err(|error| FormatError { guess: block::guess(text).map(Box::new), ..error })
}

#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
