//! A level in the making: a first deal, and small random changes to it.
//!
//! The daily level is made with these, so any change to how they use their random numbers would change it.
//! What may be tuned is in `search.rs`.

use super::LogicLevel;
use super::walk::{Limits, Walk, walk_within};
use crate::formats::level::LevelTile;
use crate::rng::SeededRng;
use crate::rules::{Cell, Grid, Layout, TileKind};

#[derive(Clone, Debug)]
pub(super) struct Draft {
    grid: Grid,
    /// In reading order.
    tiles: Vec<LevelTile>,
    /// In reading order, whether each tile may change. The shape fixes the others.
    is_free: Vec<bool>,
}

impl Draft {
    /// Starts from `shape`, whose holes, mines, silent tiles and open tiles will never change.
    pub fn new(shape: &LogicLevel) -> Self {
        let grid = shape.layout.grid();
        let tiles: Vec<_> = grid.cells().map(|cell| LevelTile::at(shape, cell)).collect();
        Self { grid, is_free: tiles.iter().map(|&tile| is_plain(tile)).collect(), tiles }
    }

    pub fn level(&self) -> LogicLevel {
        let mines = self.tiles.iter().map(|tile| tile.is_mine).collect();
        LogicLevel {
            layout: Layout::from_mine_mask(self.grid, mines).with_tile_kinds(|cell| self.tile(cell).kind),
            open: self.grid.cells().filter(|&cell| self.tile(cell).is_open).collect(),
        }
    }

    /// How many tiles may change.
    pub fn free_count(&self) -> usize {
        self.free_cells(|_| true).len()
    }

    /// Adds `mines` mines and `silent` silent tiles at random, leaving at least one free tile over. If no tile
    /// is open, it first opens one, and keeps them away from it if there is room.
    pub fn deal(&mut self, mines: usize, silent: usize, rng: &mut SeededRng) {
        let mut cells = self.free_cells(|_| true);
        if !self.tiles.iter().any(|tile| tile.is_open)
            && let Some(first) = pick(&cells, rng)
        {
            self.tile_mut(first).is_open = true;
            cells.retain(|&cell| cell != first);
            let apart: Vec<_> =
                cells.iter().copied().filter(|&cell| !self.grid.touches(cell, first)).collect();
            if apart.len() >= mines + silent {
                cells = apart;
            }
        }
        let (mine_cells, silent_cells) = rng.choose(&mut cells, mines + silent).split_at(mines);
        for &cell in mine_cells {
            self.tile_mut(cell).is_mine = true;
        }
        for &cell in silent_cells {
            self.tile_mut(cell).kind = TileKind::Silent;
        }
    }

    /// Opens one more tile at the start wherever logic within `limits` runs out, until it clears the level.
    /// `None` if it runs out among tiles that the shape fixes.
    pub fn open_until_solvable(&mut self, limits: Limits, rng: &mut SeededRng) -> Option<Walk> {
        loop {
            let mut cells = match walk_within(&self.level(), limits) {
                Ok(walk) => return Some(walk),
                Err(stuck) => stuck.undecided,
            };
            cells.retain(|&cell| self.is_free[self.grid.index(cell)] && !self.tile(cell).is_mine);
            self.tile_mut(pick(&cells, rng)?).is_open = true;
        }
    }

    /// A copy with one small random change. It has as many mines and silent tiles, and some tile is open.
    /// `None` if the change that was drawn cannot be made.
    pub fn changed(&self, rng: &mut SeededRng) -> Option<Self> {
        let mut draft = self.clone();
        match rng.below(10) {
            0 => draft.open_one(rng)?,
            1 | 2 => draft.close_one(rng)?,
            3..=6 => draft.move_one(|from, to| self.grid.touches(from, to), rng)?,
            _ => draft.move_one(|_, _| true, rng)?,
        }
        Some(draft)
    }

    fn open_one(&mut self, rng: &mut SeededRng) -> Option<()> {
        let cell = pick(&self.free_cells(|tile| !tile.is_mine && !tile.is_open), rng)?;
        self.tile_mut(cell).is_open = true;
        Some(())
    }

    fn close_one(&mut self, rng: &mut SeededRng) -> Option<()> {
        let cell = pick(&self.free_cells(|tile| tile.is_open), rng)?;
        self.tile_mut(cell).is_open = false;
        self.tiles.iter().any(|tile| tile.is_open).then_some(())
    }

    /// Swaps a mine, a silent tile or an open tile with a different tile that it `may_reach`.
    fn move_one(&mut self, may_reach: impl Fn(Cell, Cell) -> bool, rng: &mut SeededRng) -> Option<()> {
        let from = pick(&self.free_cells(|tile| !is_plain(tile)), rng)?;
        let mut places = self.free_cells(|tile| tile != self.tile(from));
        places.retain(|&to| may_reach(from, to));
        let to = pick(&places, rng)?;
        self.tiles.swap(self.grid.index(from), self.grid.index(to));
        Some(())
    }

    /// The cells that may change and whose tile `is_wanted`, in reading order.
    fn free_cells(&self, is_wanted: impl Fn(LevelTile) -> bool) -> Vec<Cell> {
        let indices =
            (0..self.tiles.len()).filter(|&index| self.is_free[index] && is_wanted(self.tiles[index]));
        indices.map(|index| self.grid.cell(index)).collect()
    }

    fn tile(&self, cell: Cell) -> LevelTile {
        self.tiles[self.grid.index(cell)]
    }

    fn tile_mut(&mut self, cell: Cell) -> &mut LevelTile {
        &mut self.tiles[self.grid.index(cell)]
    }
}

/// One of `cells` at random, unless there are none.
fn pick(cells: &[Cell], rng: &mut SeededRng) -> Option<Cell> {
    cells.get(rng.below(cells.len())).copied()
}

/// Whether `tile` is an ordinary safe tile that starts hidden.
fn is_plain(tile: LevelTile) -> bool {
    tile == LevelTile::default()
}
