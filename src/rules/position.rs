//! What the player can see.

use super::{Cell, Grid, InnerCell, InnerGrid, Side, Sides};

/// One cell of a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// Not opened.
    Hidden,
    /// Not opened, and in the player's opinion a mine.
    Flagged,
    /// Opened, with the number of mines around it.
    Open(u8),
    /// Opened, and showing no number. It is not a mine, and not a clue.
    Silent,
    /// No tile at all. It is not a mine, and not a clue.
    Hole,
}

impl Seen {
    /// The number shown, if the cell is open.
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Open(number) => Some(number),
            Self::Hidden | Self::Flagged | Self::Silent | Self::Hole => None,
        }
    }

    /// Whether this is a tile that has not been opened, with or without a flag. Only such a tile can be a mine.
    pub fn is_hidden(self) -> bool {
        matches!(self, Self::Hidden | Self::Flagged)
    }
}

/// The visible board and the mine total. It is all that the solver is given, so it cannot cheat.
///
/// It may be part of a board. Beyond each cropped side it then has a margin of one hidden tile, which
/// the numbers on that side count. A [`Cell`] counts from the corner of that margin. Files and reports
/// leave the margin out, and name a tile by its [`InnerCell`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    mines: Option<u32>,
    cropped_sides: Sides,
    cells: Vec<Seen>,
}

impl Position {
    /// A whole board with nothing opened.
    pub fn hidden(grid: Grid, mines: u32) -> Self {
        Self { grid, mines: Some(mines), cropped_sides: Sides::NONE, cells: vec![Seen::Hidden; grid.area()] }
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

    /// Makes a position that may be only part of a board, such as a cropped screenshot. `visible` is the size
    /// of the visible part, and `seen` says what each of its tiles shows.
    ///
    /// The board goes on beyond `cropped_sides`. Each of those gets a margin of one row or column of hidden
    /// tiles, since the numbers on that side count tiles that are out of sight.
    pub(crate) fn from_visible_part(
        visible: Grid,
        mines: Option<u32>,
        cropped_sides: Sides,
        seen: impl Fn(Cell) -> Seen,
    ) -> Self {
        let [left, top, right, bottom] = Side::ALL.map(|side| u16::from(cropped_sides.has(side)));
        let width = visible.width() + left + right;
        let grid = Grid::known_of_kind(width, visible.height() + top + bottom, visible.kind());
        let mut position = Self { mines, cropped_sides, ..Self::hidden(grid, 0) };
        for tile in position.inner().cells() {
            position.set(position.with_margin(tile), seen(tile.cropped()));
        }
        position
    }

    /// A copy with the same size, mine total and cropped sides, in which every tile is hidden.
    pub(crate) fn with_all_tiles_hidden(&self) -> Self {
        Self { cells: vec![Seen::Hidden; self.grid.area()], ..*self }
    }

    /// A copy with the same tiles, but with `mines` as its total, and with the board going on out of sight
    /// beyond `cropped_sides`.
    pub(crate) fn with_total_and_cropped_sides(&self, mines: Option<u32>, cropped_sides: Sides) -> Self {
        if cropped_sides == Sides::NONE && self.cropped_sides == Sides::NONE {
            return Self { mines, ..self.clone() };
        }
        let seen = |cell| self.get_inner(InnerCell::from_cropped(cell));
        Self::from_visible_part(self.inner().cropped(), mines, cropped_sides, seen)
    }

    /// The sides beyond which the board goes on.
    pub(crate) fn cropped_sides(&self) -> Sides {
        self.cropped_sides
    }

    /// The size without the margin, which is one row or column on each side where the board goes on out of
    /// sight.
    pub fn inner(&self) -> InnerGrid {
        let [left, top, right, bottom] = Side::ALL.map(|side| u16::from(self.cropped_sides.has(side)));
        let width = self.grid.width() - left - right;
        InnerGrid(Grid::known_of_kind(width, self.grid.height() - top - bottom, self.grid.kind()))
    }

    /// Where `tile` is in [`Self::grid`], which counts the margin.
    pub fn with_margin(&self, tile: InnerCell) -> Cell {
        let Cell { x, y } = tile.cropped();
        Cell::new(
            x + u16::from(self.cropped_sides.has(Side::Left)),
            y + u16::from(self.cropped_sides.has(Side::Top)),
        )
    }

    /// Converts `cell` to coordinates that leave out the margin: the row or column of hidden tiles added on
    /// each side where the board goes on out of sight. `None` if `cell` is in the margin, or off the board.
    pub fn without_margin(&self, cell: Cell) -> Option<InnerCell> {
        let first = self.with_margin(InnerCell::new(0, 0));
        let tile = InnerCell::new(cell.x.checked_sub(first.x)?, cell.y.checked_sub(first.y)?);
        self.inner().contains(tile).then_some(tile)
    }

    /// Whether `cell` is in the margin, or off the board.
    pub(crate) fn is_in_margin(&self, cell: Cell) -> bool {
        self.without_margin(cell).is_none()
    }

    /// The mine total, if a proof may use it: it is known, and the position is the whole board.
    pub(crate) fn usable_mine_total(&self) -> Option<u32> {
        if self.cropped_sides == Sides::NONE { self.mines } else { None }
    }

    /// The size, with the margin if there is one.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of mines on the whole board, if that is known.
    pub fn mines(&self) -> Option<u32> {
        self.mines
    }

    /// Whether this is the usual board: squares that do not wrap, with no holes and no silent tiles in sight.
    pub fn is_plain(&self) -> bool {
        self.grid.is_plain() && !self.cells.iter().any(|seen| matches!(seen, Seen::Silent | Seen::Hole))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Seen] {
        &self.cells
    }

    /// What shows at `cell`, which must be on the board.
    pub fn get(&self, cell: Cell) -> Seen {
        self.cells[self.grid.index(cell)]
    }

    /// What shows at `tile`, which must be on the board.
    pub fn get_inner(&self, tile: InnerCell) -> Seen {
        self.get(self.with_margin(tile))
    }

    /// Changes what shows at `cell`, which must be on the board.
    pub fn set(&mut self, cell: Cell, seen: Seen) {
        self.cells[self.grid.index(cell)] = seen;
    }

    /// The cells around `cell` that are not open.
    pub(crate) fn hidden_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.grid.neighbours(cell).filter(|&near| self.get(near).is_hidden())
    }
}
