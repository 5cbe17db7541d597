//! `str::parse` for a [`Position`].

use std::str::FromStr;

use super::{Document, FormatError, read_pasted};
use crate::rules::Position;

/// Why a text is not a [`Position`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// No board could be read from the text.
    #[error(transparent)]
    Unreadable(#[from] FormatError),
    /// The text has only a layout or a replay, or it has more than one position.
    #[error("the text holds {0} positions, where one was expected")]
    NotOnePosition(usize),
}

/// Reads a position in any text format that the game takes.
///
/// The plainest has a digit for an open tile, `H` for a hidden one and `F` for a flag. A first line of
/// `WIDTHxHEIGHTxMINES` gives the mine total, and without it the total is unknown.
///
/// ```
/// use minesweeper::rules::{Cell, Position, Seen};
///
/// let position: Position = "4x3x2\nH100\nH111\nHHHF".parse()?;
/// assert_eq!(position.mines(), Some(2));
/// assert_eq!(position.get(Cell::new(1, 0)), Seen::Open(1));
///
/// let no_total: Position = "H100\nH111\nHHHF".parse()?;
/// assert_eq!(no_total.mines(), None);
/// # Ok::<(), minesweeper::formats::ParsePositionError>(())
/// ```
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut positions = Vec::new();
        for document in read_pasted(text)? {
            if let Document::Position(position) = document {
                positions.push(position);
            }
        }
        match positions.len() {
            1 => Ok(positions.remove(0)),
            count => Err(ParsePositionError::NotOnePosition(count)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_text_with_exactly_one_position_parses() {
        let position = "4x3x2\nH100\nH111\nHHHF\n";
        assert!(position.parse::<Position>().is_ok());
        assert_eq!(position.repeat(2).parse::<Position>(), Err(ParsePositionError::NotOnePosition(2)));
        assert_eq!("3x2x1\n..*\n...\n".parse::<Position>(), Err(ParsePositionError::NotOnePosition(0)));
        assert!(matches!("".parse::<Position>(), Err(ParsePositionError::Unreadable(_))));
    }
}
