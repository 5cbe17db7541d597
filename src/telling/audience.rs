//! How a caption points at things: by their marks on screen, or by their places.

use super::{Letter, Ring, RingedNumber, connected_components};
use crate::locale::{Argument, Phrase, phrase};
use crate::rules::{Cell, Grid, InnerCell, MineOrSafe, Position};

/// A longer list of places is cut short. Eight is enough for all the neighbours of one number.
const MAX_COORDINATES_LISTED: usize = 8;

/// Who a caption is for, which decides how it points at tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Audience {
    /// For the window, where it can point at the rings and letters of the illustration.
    Screen,
    /// For a screen reader. It gives columns and rows, counted from 1.
    Speech,
    /// For the `analyze` command. It gives `X,Y`, counted from 0 at the first tile inside any margin. `size`
    /// is the size without the margin, whose tiles have no names.
    Terminal { first_visible: Cell, size: Grid },
}

/// Where a cell is, counted from 1 as people do.
pub(crate) fn place(cell: Cell) -> Phrase {
    phrase!("place", column = cell.x + 1, row = cell.y + 1)
}

impl Audience {
    pub fn terminal(position: &Position) -> Self {
        Self::Terminal {
            first_visible: position.with_margin(InnerCell::default()),
            size: position.inner().cropped(),
        }
    }

    /// Whether the player's flags and the counter are there to speak of.
    pub(super) fn is_in_the_window(self) -> bool {
        !matches!(self, Self::Terminal { .. })
    }

    /// Lists the coordinates of `cells` in words. After [`MAX_COORDINATES_LISTED`] it says only how many more
    /// there are. Cells beyond the visible part of a cropped board have no coordinates in a terminal, and are
    /// only counted.
    pub(super) fn list_coordinates(self, cells: &[Cell]) -> Phrase {
        let mut items: Vec<_> = cells.iter().filter_map(|&cell| self.coordinates_of(cell)).collect();
        let named = items.len();
        if named > MAX_COORDINATES_LISTED {
            items.truncate(MAX_COORDINATES_LISTED);
            items.push(phrase!("tell-more", count = named - MAX_COORDINATES_LISTED));
        }
        if cells.len() > named {
            items.push(phrase!("tell-beyond", count = cells.len() - named));
        }
        items
            .into_iter()
            .reduce(|first, second| phrase!("tell-list", first = first, second = second))
            .unwrap_or(phrase!("verbatim", text = ""))
    }

    /// The coordinates of `cell` in words. A terminal counts from the first visible tile of a board that may
    /// be cropped, and gives `None` for a cell outside the visible part.
    fn coordinates_of(self, cell: Cell) -> Option<Phrase> {
        let Self::Terminal { first_visible, size } = self else { return Some(place(cell)) };
        let inner = size.offset(cell, -(first_visible.x as i16), -(first_visible.y as i16))?;
        Some(phrase!("verbatim", text = inner.to_string()))
    }

    /// How a caption refers to an open number: by the ring drawn round it on screen ("the circled 2"), and
    /// otherwise by its coordinates. The words take the ring's colour.
    pub(super) fn refer_to_number(
        self,
        position: &Position,
        RingedNumber { cell, ring, .. }: RingedNumber,
    ) -> Argument {
        let number = position.get(cell).number().unwrap_or(0);
        let name = match (self, ring) {
            (Self::Screen, Ring::Circle(_)) => phrase!("tell-circled", number = number),
            (Self::Screen, Ring::Box | Ring::Contradicted) => phrase!("tell-boxed", number = number),
            _ => phrase!("tell-number-at", number = number, place = self.list_coordinates(&[cell])),
        };
        match ring {
            Ring::Circle(letter) => Argument::Tinted(letter.tint(), name),
            // A tint is a colour's index. Those below `TINTS` belong to lettered groups, and the next one is
            // for every other ring.
            Ring::Box | Ring::Invisible | Ring::Contradicted => Argument::Tinted(super::TINTS as u8, name),
        }
    }

    /// How a caption refers to every one of the circled `numbers` at once.
    pub(super) fn refer_to_each_circled(self, numbers: &[RingedNumber]) -> Phrase {
        if self == Self::Screen {
            return phrase!("tell-each-circled");
        }
        let cells: Vec<_> = numbers.iter().map(|number| number.cell).collect();
        phrase!("tell-each-number-at", places = self.list_coordinates(&cells))
    }

    /// How a caption refers to a group of hidden tiles: by its `letter`, in the colour of its outline. Off
    /// screen it lists the `cells` too. On screen it adds how many there are if the group is drawn in several
    /// pieces.
    pub(super) fn refer_to_group(self, grid: Grid, letter: Letter, cells: &[Cell]) -> Argument {
        let name = match self {
            // A group in several pieces has its mine count drawn on only one. The caption gives the number of
            // tiles, so that the player does not take that piece for the whole group.
            Self::Screen if connected_components(grid, cells).len() > 1 => {
                phrase!("tell-group-in-pieces", letter = letter.to_string(), count = cells.len())
            }
            Self::Screen => phrase!("verbatim", text = letter.to_string()),
            _ => phrase!("tell-group-at", letter = letter.to_string(), places = self.list_coordinates(cells)),
        };
        Argument::Tinted(letter.tint(), name)
    }

    /// A clause that says that `cells` are mines, or are safe. On screen it refers to their marks ("the
    /// ticked tiles are safe"), and elsewhere it lists their coordinates.
    pub fn mines_or_safe_clause(self, cells: &[Cell], content: MineOrSafe) -> Phrase {
        let count = cells.len();
        match (self, content) {
            (Self::Screen, MineOrSafe::Mine) => phrase!("tell-marked-mines", count = count),
            (Self::Screen, MineOrSafe::Safe) => phrase!("tell-ticked-safe", count = count),
            (_, MineOrSafe::Mine) => {
                phrase!("tell-mines-at", count = count, places = self.list_coordinates(cells))
            }
            (_, MineOrSafe::Safe) => {
                phrase!("tell-safe-at", count = count, places = self.list_coordinates(cells))
            }
        }
    }
}
