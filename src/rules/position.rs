//! What the player can see.

use super::{Cell, Grid};

/// One cell of a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// Not opened.
    Hidden,
    /// Not opened, and in the player's opinion a mine.
    Flagged,
    /// Opened, with the number of mines around it.
    Open(u8),
}

impl Seen {
    /// The number shown, if the cell is open.
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Open(number) => Some(number),
            Self::Hidden | Self::Flagged => None,
        }
    }
}

/// The visible board and the mine total. It is all that the solver is given, so it cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    mines: u32,
    cells: Vec<Seen>,
}

impl Position {
    /// A position with nothing opened.
    pub fn hidden(grid: Grid, mines: u32) -> Self {
        Self { grid, mines, cells: vec![Seen::Hidden; grid.area()] }
    }

    /// The size.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of mines on the whole board.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Seen] {
        &self.cells
    }

    /// What shows at `cell`, which must be on the board.
    pub fn get(&self, cell: Cell) -> Seen {
        self.cells[self.grid.index(cell)]
    }

    /// Changes what shows at `cell`, which must be on the board.
    pub fn set(&mut self, cell: Cell, seen: Seen) {
        self.cells[self.grid.index(cell)] = seen;
    }

    /// The cells around `cell` that are not open.
    pub(crate) fn hidden_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.grid.neighbours(cell).filter(|&near| self.get(near).number().is_none())
    }
}
