//! Text boards: layouts of `.`, `*` and `S`, and positions of `0` to `8`, `H` and `F`.
//!
//! No line is silently dropped: it is a row, or it clearly cannot be one, or the text is refused.
//!
//! - [`Reader`] goes through the lines, and reads the boards that have a `header`, are `json`, or are in
//!   the format of `metasweeper` or of a level's file.
//! - `block` searches the remaining lines for rows with no header, and `codes` for share codes and links.
//!   `doubt` says whether a line beside such rows may be a mistyped row.
//! - `meaning` decides what the symbols of a board stand for, by the rules of the game.
//! - `setting` reads lines such as `Mines: 10`, and `gaps` reads spaces that stand for tiles.
//! - `holes` tells a hole (`~`) or a silent tile (`Q`) from a code fence or a word.

mod block;
mod codes;
mod doubt;
mod draft;
mod gaps;
mod header;
mod holes;
mod json;
mod line;
mod meaning;
mod metasweeper;
mod reader;
mod setting;
mod write;

pub(super) use line::{is_invisible, lines, without_comment};
pub(super) use metasweeper::write as write_metasweeper;
pub(crate) use reader::{Found, Reader};
pub(super) use setting::Setting;
pub(super) use write::kind_lines;
pub(crate) use write::{position_rows, rows, write_layout, write_position};

use super::{Document, FormatError, level};
use crate::locale::phrase;
use crate::rules::LogicLevel;

/// Reads every board in `text`, of which there is at least one. If any cannot be read, the first error is
/// returned, with a best guess at the position that was meant.
pub(crate) fn read(text: &str) -> Result<Vec<Document>, FormatError> {
    let boards: Result<_, _> = Reader::read_all(text, 1).into_iter().collect();
    boards.map_err(|error| {
        // A level's file needs no heading in the folder of levels, so its author may not know of one.
        let lacks_heading = text.parse::<LogicLevel>().is_ok() && !lines(text).any(level::is_heading);
        let cause =
            if lacks_heading { phrase!("level-file-no-heading", cause = error.cause) } else { error.cause };
        FormatError { cause, guess: block::guess(text).map(Box::new) }
    })
}

#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
