//! A whole game without a window, for the solver, the replay code and tests.

use super::tile::{self, TileCounts, TileState};
use super::{Cell, Cover, Grid, Layout, Move, Outcome, PlayOptions, Position, Seen, TileKind};

/// A game on a known layout.
#[derive(Clone, Debug)]
pub struct Game {
    grid: Grid,
    tiles: Vec<TileState>,
    tile_counts: TileCounts,
    /// Every cell changed so far, with the cover that it had before.
    undo_log: Vec<(Cell, Cover)>,
    /// Where in `undo_log` each move that did something begins.
    move_starts: Vec<usize>,
    holes: Vec<Cell>,
}

impl Game {
    /// A game with every tile hidden.
    pub fn new(layout: &Layout) -> Self {
        let grid = layout.grid();
        let hidden = |number| TileState { number, ..TileState::default() };
        let mut tiles: Vec<_> = layout.numbers().into_iter().map(hidden).collect();
        for mine in layout.mines() {
            tiles[grid.index(mine)].mine = true;
        }
        let mut tile_counts = TileCounts::new(grid, layout.mine_count());
        for (cell, kind) in layout.unusual_tiles() {
            let tile = &mut tiles[grid.index(cell)];
            *tile = if kind == TileKind::Hole { TileState::HOLE } else { TileState { kind, ..*tile } };
            tile_counts.include(*tile);
        }
        Self {
            grid,
            tiles,
            tile_counts,
            undo_log: Vec::new(),
            move_starts: Vec::new(),
            holes: layout.holes().collect(),
        }
    }

    /// Moves the mines to where `layout` has them, in the middle of a game. Tiles stay open or flagged as
    /// they are, so `layout` must agree with every number that the player can see.
    pub(crate) fn move_mines_to(&mut self, layout: &Layout) {
        let mines = layout.rows().flatten();
        for ((tile, number), &mine) in self.tiles.iter_mut().zip(layout.numbers()).zip(mines) {
            tile.mine = mine;
            tile.number = number;
        }
    }

    /// Makes a move, with any cascade from a zero that it opens, and says whether it changed anything. A move
    /// off the board, or after the game has ended, does nothing.
    pub fn play(&mut self, played: Move, options: PlayOptions) -> bool {
        if self.outcome().is_some() || !self.grid.contains(played.cell()) {
            return false;
        }
        let first = self.undo_log.len();
        if let Move::Flag(cell) = played {
            self.set_cover_undoably(cell, self.cover(cell).after_right_click(options));
        } else {
            for cell in tile::cells_opened_by(self.grid, played, |cell| self.tile(cell)) {
                self.set_cover_undoably(cell, Cover::Open);
            }
            self.cascade(first);
        }
        let changed = self.undo_log.len() > first;
        if changed {
            self.move_starts.push(first);
        }
        changed
    }

    /// Opens the cells around each newly opened zero. This move's part of `undo_log` starts at index `next`.
    /// Cells opened here join the log, so their zeros spread in turn.
    fn cascade(&mut self, mut next: usize) {
        while let Some(&(cell, _)) = self.undo_log.get(next) {
            next += 1;
            if self.tile(cell).is_safe_zero() {
                for near in self.grid.neighbours(cell) {
                    if self.cover(near).can_open() {
                        self.set_cover_undoably(near, Cover::Open);
                    }
                }
            }
        }
    }

    /// Takes back the last move that changed anything, and says whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(first) = self.move_starts.pop() else {
            return false;
        };
        for (cell, cover) in self.undo_log.split_off(first) {
            self.set_cover(cell, cover);
        }
        true
    }

    /// Sets whether `cell` is hidden, flagged, question-marked or open, and records its old state for undo.
    fn set_cover_undoably(&mut self, cell: Cell, cover: Cover) {
        let before = self.cover(cell);
        if before != cover {
            self.undo_log.push((cell, before));
            self.set_cover(cell, cover);
        }
    }

    /// Sets whether `cell` is hidden, flagged, question-marked or open, and updates the counts of flags and
    /// open tiles.
    fn set_cover(&mut self, cell: Cell, cover: Cover) {
        let tile = &mut self.tiles[self.grid.index(cell)];
        self.tile_counts.count(*tile, cover);
        tile.cover = cover;
    }

    /// The cells that the last move changed: first those that it was aimed at, and then any cascade.
    pub fn last_changed(&self) -> impl Iterator<Item = Cell> {
        let first = self.move_starts.last().copied().unwrap_or(0);
        self.undo_log[first..].iter().map(|&(cell, _)| cell)
    }

    /// The size.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// What lies on `cell`, which must be on the board.
    pub fn cover(&self, cell: Cell) -> Cover {
        self.tile(cell).cover
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.tile_counts.outcome()
    }

    /// What the player can see: the open numbers, the flags and the mine total.
    pub fn position(&self) -> Position {
        let mut position = Position::hidden(self.grid, self.tile_counts.mines);
        for &hole in &self.holes {
            position.set(hole, Seen::Hole);
        }
        // `undo_log` has each cell that has been opened or marked, so all the others are still hidden.
        for &(cell, _) in &self.undo_log {
            position.set(cell, self.tile(cell).seen());
        }
        position
    }

    /// Everything about `cell`, including whether it is a mine.
    pub(crate) fn tile(&self, cell: Cell) -> TileState {
        self.tiles[self.grid.index(cell)]
    }

    pub(crate) fn tile_counts(&self) -> TileCounts {
        self.tile_counts
    }
}
