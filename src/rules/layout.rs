//! Where the mines are.

use super::{Cell, Grid, TileKind};

/// A board's mines, its holes and silent tiles, and the cell to start from if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    mines: Vec<bool>,
    mine_count: u32,
    start: Option<Cell>,
    /// Each cell's kind, in reading order. It is empty if every tile is ordinary.
    tile_kinds: Vec<TileKind>,
}

impl Layout {
    /// A layout with a mine wherever `is_mine` says so, asked in reading order.
    pub fn from_fn(grid: Grid, mut is_mine: impl FnMut(Cell) -> bool) -> Self {
        let mut mines = Vec::with_capacity(grid.area());
        for y in 0..grid.height() {
            for x in 0..grid.width() {
                mines.push(is_mine(Cell::new(x, y)));
            }
        }
        Self::from_mine_mask(grid, mines)
    }

    /// A layout with no mines.
    pub(crate) fn empty(grid: Grid) -> Self {
        Self::from_mine_mask(grid, vec![false; grid.area()])
    }

    /// A layout from a list that says, for each cell in reading order, whether it is a mine.
    pub(crate) fn from_mine_mask(grid: Grid, mines: Vec<bool>) -> Self {
        assert_eq!(mines.len(), grid.area());
        let mine_count = mines.iter().map(|&mine| u32::from(mine)).sum();
        Self { grid, mines, mine_count, start: None, tile_kinds: Vec::new() }
    }

    /// Marks the cell to start from. One that is a mine, a hole or off the board is ignored.
    #[must_use]
    pub(crate) fn with_start(self, start: Option<Cell>) -> Self {
        let start = start.filter(|&cell| self.is_safe_tile(cell));
        Self { start, ..self }
    }

    /// Whether `cell` is on the board, and is neither a mine nor a hole.
    pub(crate) fn is_safe_tile(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && !self.is_mine(cell) && self.tile_kind(cell) != TileKind::Hole
    }

    /// Gives the board holes and silent tiles wherever `kind_of` says so. A mine is always an ordinary tile,
    /// so it is asked only about the safe cells.
    #[must_use]
    pub fn with_tile_kinds(self, kind_of: impl Fn(Cell) -> TileKind) -> Self {
        let kind_at = |cell| if self.is_mine(cell) { TileKind::Ordinary } else { kind_of(cell) };
        let mut tile_kinds: Vec<_> = self.grid.cells().map(kind_at).collect();
        if tile_kinds.iter().all(|&kind| kind == TileKind::Ordinary) {
            tile_kinds = Vec::new();
        }
        let start = self.start;
        Self { tile_kinds, ..self }.with_start(start)
    }

    /// Gives the board the holes and silent tiles of `other`, which has the same grid. No mine may lie on them.
    #[must_use]
    pub(crate) fn with_tile_kinds_of(self, other: &Self) -> Self {
        debug_assert!(other.unusual_tiles().all(|(cell, _)| !self.is_mine(cell)));
        Self { tile_kinds: other.tile_kinds.clone(), ..self }
    }

    /// Whether `cell` is an ordinary tile, a silent one or a hole.
    pub fn tile_kind(&self, cell: Cell) -> TileKind {
        self.tile_kinds.get(self.grid.index(cell)).copied().unwrap_or_default()
    }

    /// The holes and the silent tiles, in reading order.
    pub fn unusual_tiles(&self) -> impl Iterator<Item = (Cell, TileKind)> {
        let kinds = self.tile_kinds.iter().enumerate().filter(|(_, kind)| **kind != TileKind::Ordinary);
        kinds.map(|(index, &kind)| (self.grid.cell(index), kind))
    }

    /// The cells that have no tile, in reading order.
    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        self.unusual_tiles().filter(|&(_, kind)| kind == TileKind::Hole).map(|(cell, _)| cell)
    }

    /// The safe tiles that show no number, in reading order.
    pub(crate) fn silent_tiles(&self) -> impl Iterator<Item = Cell> {
        self.unusual_tiles().filter(|&(_, kind)| kind == TileKind::Silent).map(|(cell, _)| cell)
    }

    /// Whether this is the usual board: squares that do not wrap, with no holes and no silent tiles.
    pub fn is_plain(&self) -> bool {
        self.grid.is_plain() && self.tile_kinds.is_empty()
    }

    /// The size.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of mines.
    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// The safe cell to open first, if one is marked.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Whether `cell`, which must be on the board, holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[self.grid.index(cell)]
    }

    /// Every mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        let indices = self.mines.iter().enumerate().filter(|(_, mine)| **mine);
        indices.map(|(index, _)| self.grid.cell(index))
    }

    /// Whether each cell holds a mine, in reading order.
    pub(crate) fn mine_mask(&self) -> &[bool] {
        &self.mines
    }

    /// Each row, as whether each of its cells holds a mine.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.mines.chunks(self.grid.width().into())
    }

    /// For each cell in reading order, the number of mines around it.
    pub fn numbers(&self) -> Vec<u8> {
        if self.grid.is_plain() {
            return self.numbers_of_plain_squares();
        }
        let mut numbers = vec![0; self.mines.len()];
        for mine in self.mines() {
            for near in self.grid.neighbours(mine) {
                numbers[self.grid.index(near)] += 1;
            }
        }
        numbers
    }

    /// A faster [`Self::numbers`], for squares that do not wrap.
    fn numbers_of_plain_squares(&self) -> Vec<u8> {
        let width = usize::from(self.grid.width());
        let rows: Vec<_> = self.rows().collect();
        let mut numbers = Vec::with_capacity(self.mines.len());
        // Each number is the sum of a 3x3 block, less its own cell. Summing three rows and then three columns
        // lets the compiler use vector instructions, which visiting neighbours does not. `columns` has the
        // sums down each column, with a zero at each end for the edges of the board.
        let mut columns = vec![0_u8; width + 2];
        for (y, row) in rows.iter().enumerate() {
            columns.fill(0);
            for near in &rows[y.saturating_sub(1)..rows.len().min(y + 2)] {
                for (sum, &mine) in columns[1..].iter_mut().zip(*near) {
                    *sum += u8::from(mine);
                }
            }
            let blocks = columns.windows(3).zip(*row);
            numbers.extend(blocks.map(|(sums, &own)| sums[0] + sums[1] + sums[2] - u8::from(own)));
        }
        numbers
    }

    /// Packs the mines into bytes: one bit for each cell in reading order, most significant first, and 1 for
    /// a mine.
    pub(crate) fn to_bitmap(&self) -> Vec<u8> {
        let pack = |cells: &[bool]| {
            cells.iter().zip((0..8).rev()).map(|(&mine, bit)| u8::from(mine) << bit).sum::<u8>()
        };
        self.mines.chunks(8).map(pack).collect()
    }

    /// Unpacks a layout from one bit for each cell in reading order, most significant first, and 1 for a
    /// mine. `None` if `bitmap` has the wrong length.
    pub(crate) fn from_bitmap(grid: Grid, bitmap: &[u8]) -> Option<Self> {
        if bitmap.len() != grid.area().div_ceil(8) {
            return None;
        }
        let mines = (0..grid.area()).map(|index| bitmap[index / 8] & (0x80 >> (index % 8)) != 0);
        Some(Self::from_mine_mask(grid, mines.collect()))
    }
}
