//! How a caption points at things: by their marks on screen, or by their places.

use super::{Letter, Ring, Ringed, pieces};
use crate::locale::{Argument, Phrase, phrase};
use crate::rules::{Cell, Grid, InnerCell, Position};

/// A longer list is cut short.
const MOST_PLACES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Voice {
    /// Beside the picture.
    Screen,
    /// For a screen reader, which counts from 1.
    Speech,
    /// For `analyze`, which counts from 0 at the `first` tile of a part, and has no names for those beyond it.
    Terminal { first: Cell, size: Grid },
}

/// Where a cell is, counted from 1 as people do.
pub(crate) fn place(cell: Cell) -> Phrase {
    phrase!("place", column = cell.x + 1, row = cell.y + 1)
}

impl Voice {
    pub fn terminal(position: &Position) -> Self {
        Self::Terminal { first: position.with_margin(InnerCell::default()), size: position.inner().cropped() }
    }

    /// Whether the player's flags and the counter are there to speak of.
    pub(super) fn is_in_the_window(self) -> bool {
        !matches!(self, Self::Terminal { .. })
    }

    pub(super) fn places(self, cells: &[Cell]) -> Phrase {
        let one = |cell: Cell| match self {
            Self::Terminal { first, size } => {
                let inner = size.offset(cell, -(first.x as i16), -(first.y as i16))?;
                Some(phrase!("verbatim", text = inner.to_string()))
            }
            _ => Some(place(cell)),
        };
        let named: Vec<_> = cells.iter().copied().filter_map(one).collect();
        let beyond = cells.len() - named.len();
        let beyond = (beyond > 0).then(|| phrase!("tell-beyond", count = beyond));
        let more =
            (named.len() > MOST_PLACES).then(|| phrase!("tell-more", count = named.len() - MOST_PLACES));
        let all = named.into_iter().take(MOST_PLACES).chain(more).chain(beyond);
        all.reduce(|first, second| phrase!("tell-list", first = first, second = second))
            .unwrap_or(phrase!("verbatim", text = ""))
    }

    pub(super) fn number(self, position: &Position, Ringed { cell, ring, left }: Ringed) -> Argument {
        let number = position.get(cell).number().unwrap_or(0);
        let name = match (self, ring) {
            (Self::Screen, Ring::Circle(_)) => phrase!("tell-circled", number = number),
            (Self::Screen, Ring::Box | Ring::Broken) => phrase!("tell-boxed", number = number),
            _ => phrase!("tell-number-at", number = number, place = self.places(&[cell])),
        };
        let name = match left {
            Some(left @ 0..) => phrase!("tell-left", name = name, left = left),
            _ => name,
        };
        match ring {
            Ring::Circle(letter) => Argument::Tinted(letter.tint(), name),
            Ring::Box | Ring::Bare | Ring::Broken => Argument::Tinted(super::TINTS as u8, name),
        }
    }

    pub(super) fn group(self, grid: Grid, letter: Letter, cells: &[Cell]) -> Argument {
        let name = match self {
            // Only one piece carries the count, and could be taken for the whole.
            Self::Screen if pieces(grid, cells).len() > 1 => {
                phrase!("tell-group-in-pieces", letter = letter.to_string(), count = cells.len())
            }
            Self::Screen => phrase!("verbatim", text = letter.to_string()),
            _ => phrase!("tell-group-at", letter = letter.to_string(), places = self.places(cells)),
        };
        Argument::Tinted(letter.tint(), name)
    }

    /// A clause that says that `cells` are mines, or are safe.
    pub fn verdict(self, cells: &[Cell], are_mines: bool) -> Phrase {
        let count = cells.len();
        match (self, are_mines) {
            (Self::Screen, true) => phrase!("tell-marked-mines", count = count),
            (Self::Screen, false) => phrase!("tell-ticked-safe", count = count),
            (_, true) => phrase!("tell-mines-at", count = count, places = self.places(cells)),
            (_, false) => phrase!("tell-safe-at", count = count, places = self.places(cells)),
        }
    }
}
