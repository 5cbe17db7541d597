//! What the player can see.

use super::{Cell, Grid, Side, Sides};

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
///
/// It may be part of a board. Beyond each cut side it then has a margin of one hidden tile, which
/// the numbers on that side count. The margin is in its grid, but in no file or report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    mines: Option<u32>,
    cut: Sides,
    cells: Vec<Seen>,
}

impl Position {
    /// A whole board with nothing opened.
    pub fn hidden(grid: Grid, mines: u32) -> Self {
        Self { grid, mines: Some(mines), cut: Sides::NONE, cells: vec![Seen::Hidden; grid.area()] }
    }

    /// A whole board with nothing opened, whose number of mines is not known.
    ///
    /// The solver then proves what the numbers alone prove, and gives estimates for the other tiles.
    ///
    /// ```
    /// use minesweeper::rules::{Cell, Grid, Position, Seen};
    ///
    /// let mut position = Position::without_total(Grid::new(5, 5)?);
    /// position.set(Cell::new(0, 0), Seen::Open(0));
    ///
    /// let odds = minesweeper::solver::odds(&position)?;
    /// assert_eq!(odds.safe(), [Cell::new(1, 0), Cell::new(0, 1), Cell::new(1, 1)]);
    /// assert!(!odds.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn without_total(grid: Grid) -> Self {
        Self { mines: None, ..Self::hidden(grid, 0) }
    }

    /// The tiles of `inner`, with a margin on each side that is `cut`.
    pub(crate) fn part(inner: Grid, mines: Option<u32>, cut: Sides, seen: impl Fn(Cell) -> Seen) -> Self {
        let [left, top, right, bottom] = Side::ALL.map(|side| u16::from(cut.has(side)));
        let grid = Grid::known(inner.width() + left + right, inner.height() + top + bottom);
        let mut position = Self { mines, cut, ..Self::hidden(grid, 0) };
        inner.cells().for_each(|cell| position.set(position.outward(cell), seen(cell)));
        position
    }

    /// The same size, total and cuts, with nothing opened.
    pub(crate) fn covered(&self) -> Self {
        Self { cells: vec![Seen::Hidden; self.grid.area()], ..*self }
    }

    /// The same tiles, with another total and other cuts.
    pub(crate) fn framed(&self, mines: Option<u32>, cut: Sides) -> Self {
        Self::part(self.inner(), mines, cut, |cell| self.get(self.outward(cell)))
    }

    /// The sides beyond which the board goes on.
    pub(crate) fn cut(&self) -> Sides {
        self.cut
    }

    /// The size without the margin.
    pub(crate) fn inner(&self) -> Grid {
        let [left, top, right, bottom] = Side::ALL.map(|side| u16::from(self.cut.has(side)));
        Grid::known(self.grid.width() - left - right, self.grid.height() - top - bottom)
    }

    /// The cell of the grid that is `cell` of the inner tiles.
    pub(crate) fn outward(&self, cell: Cell) -> Cell {
        Cell::new(cell.x + u16::from(self.cut.has(Side::Left)), cell.y + u16::from(self.cut.has(Side::Top)))
    }

    /// The reverse, which is `None` in the margin.
    pub(crate) fn inward(&self, cell: Cell) -> Option<Cell> {
        let first = self.outward(Cell::default());
        let inner = Cell::new(cell.x.checked_sub(first.x)?, cell.y.checked_sub(first.y)?);
        self.inner().contains(inner).then_some(inner)
    }

    /// The total, if it can be counted against the tiles: it is known, and they are all here.
    pub(crate) fn countable(&self) -> Option<u32> {
        self.mines.filter(|_| self.cut == Sides::NONE)
    }

    /// The size.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of mines on the whole board, if that is known.
    pub fn mines(&self) -> Option<u32> {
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
