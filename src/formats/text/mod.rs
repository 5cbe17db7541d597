//! Text boards: layouts of `.`, `*` and `S`, and positions of `0` to `8`, `H` and `F`.
//!
//! Every line is accounted for: it is a row, or it plainly cannot be one, or the text is refused.
//! [`Reader`] takes the boards that announce themselves, `block` finds the rows of the others, and
//! `meaning` lets the rules choose what their symbols stand for. `setting` and `gaps` keep what could be
//! mistaken for a title or for spacing.

mod block;
mod codes;
mod doubt;
mod draft;
mod gaps;
mod header;
mod json;
mod line;
mod meaning;
mod metasweeper;
mod reader;
mod setting;
mod write;

pub(super) use metasweeper::write as write_metasweeper;
pub(crate) use reader::{Found, Reader};
pub(crate) use write::{position_rows, rows, write_layout, write_position};

use super::{Document, FormatError};

/// Every board in `text`, of which there is at least one.
pub(crate) fn read(text: &str) -> Result<Vec<Document>, FormatError> {
    let boards: Result<_, _> = Reader::read_all(text, 1).into_iter().collect();
    boards.map_err(|error| FormatError { guess: block::guess(text).map(Box::new), ..error })
}

#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
