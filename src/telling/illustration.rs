//! What a page of an explanation draws on the board.

use crate::rules::{Cell, Grid};

/// Groups take these many colours in turn.
pub(crate) const TINTS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Illustration {
    pub numbers: Vec<Ringed>,
    pub groups: Vec<Outlined>,
    pub tiles: Vec<(Cell, Annotation)>,
    /// Cells that stay bright though they have no mark, such as the rest of a pattern.
    pub context: Vec<Cell>,
}

/// A number that the caption speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ringed {
    pub cell: Cell,
    pub ring: Ring,
    /// What is left of it, if mines have been subtracted.
    pub left: Option<i64>,
}

/// Shape tells these apart, and not only colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ring {
    /// It bounds the group with this letter.
    Circle(Letter),
    /// The conclusion is drawn from it.
    Box,
    /// No ring, only what is left of it.
    Bare,
    /// It cannot be right.
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Letter(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outlined {
    pub cells: Vec<Cell>,
    pub letter: Letter,
    pub count: Count,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Count {
    Exactly(usize),
    AtLeast(usize),
    AtMost(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Annotation {
    /// This page proves it a mine, or safe.
    Proved(bool),
    /// It was known before this page.
    Known(bool),
    /// It would follow, on this page, from what is supposed.
    Follows(bool),
    /// It is supposed, or followed from that on an earlier page.
    Supposed(bool),
    /// The argument does not take the player's flag for granted.
    Unflagged,
    WrongFlag,
    Guess,
    /// The tile that the player opened, or asked about.
    Asked,
    /// In a layout that fits the numbers.
    Example(bool),
}

impl Letter {
    pub fn tint(self) -> u8 {
        (self.0 % TINTS) as u8
    }
}

impl std::fmt::Display for Letter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", char::from(b'A' + (self.0 % 26) as u8), "′".repeat(self.0 / 26))
    }
}

impl Illustration {
    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Annotation) {
        self.tiles.extend(cells.into_iter().map(|cell| (cell, mark)));
    }

    pub fn marking(cell: Cell, mark: Annotation) -> Self {
        Self { tiles: vec![(cell, mark)], ..Self::default() }
    }

    /// The cells that must be in sight, the conclusion first. Marks from earlier pages, and the rest of a cleared
    /// interior, need not be.
    pub fn subject(&self) -> Vec<Cell> {
        let is_new = |(_, mark): &&(Cell, Annotation)| {
            !matches!(
                mark,
                Annotation::Known(_)
                    | Annotation::Supposed(_)
                    | Annotation::Unflagged
                    | Annotation::WrongFlag
            )
        };
        let mut cells: Vec<_> = self.tiles.iter().filter(is_new).map(|&(cell, _)| cell).take(24).collect();
        cells.extend(self.numbers.iter().map(|number| number.cell));
        cells.extend(self.groups.iter().flat_map(|group| &group.cells));
        cells
    }
}

/// The runs of `cells` that join side by side, largest first.
pub(crate) fn pieces(grid: Grid, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut pieces: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        let mut joined = pieces
            .extract_if(.., |piece| piece.iter().any(|&other| grid.shares_side(cell, other)))
            .collect::<Vec<_>>()
            .concat();
        joined.push(cell);
        pieces.push(joined);
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    pieces
}
