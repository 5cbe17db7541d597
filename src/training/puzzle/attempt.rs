//! A player's go at a position: which tiles are ticked, and the reply to each click.

use super::Puzzle;
use crate::rules::{Cell, Layout, MineOrSafe, Position, Seen};
use crate::solver::argument::fitting_layout;
use crate::solver::{self, Odds};

/// A player's attempt to find the safe tiles of a position.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    position: Position,
    odds: Odds,
    /// How many safe tiles finish it.
    wanted: usize,
    /// The safe tiles found so far. They show a tick and no number, so that the answer does not change.
    ticked: Vec<Cell>,
}

/// The answer to opening a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// It is safe, and there are more to find.
    Ticked,
    Solved,
    /// It is not provably safe, even if it might happen to be clear.
    Wrong,
}

impl Attempt {
    /// An attempt at `puzzle`, in which every safe tile must be found.
    pub fn at(puzzle: &Puzzle) -> Option<Self> {
        Self::new(puzzle.position.clone(), puzzle.safe.len())
    }

    /// Starts a puzzle on a position from a real game. Such a position may have dozens of safe tiles, so the
    /// player need find only one. `None` if no tile is provably safe.
    ///
    /// Flags that are not on provable mines are removed, since they could mislead.
    pub fn from_game(position: Position) -> Option<Self> {
        let mut attempt = Self::new(position, 1)?;
        for cell in attempt.position.grid().cells() {
            if attempt.position.get(cell) == Seen::Flagged && attempt.odds.chance(cell) != Some(1.0) {
                attempt.position.set(cell, Seen::Hidden);
            }
        }
        Some(attempt)
    }

    /// An attempt that is solved by finding `wanted` safe tiles. `None` if the solver can prove no tile safe.
    fn new(position: Position, wanted: usize) -> Option<Self> {
        let odds = solver::odds(&position).ok()?;
        if odds.lowest() != Some(0.0) {
            return None;
        }
        Some(Self { position, odds, wanted, ticked: Vec::new() })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ticked(&self) -> &[Cell] {
        &self.ticked
    }

    /// How many safe tiles are still to be found.
    pub fn left(&self) -> usize {
        self.wanted - self.ticked.len()
    }

    /// Judges the player's click on `cell`. It is wrong unless the tile is provably safe, and a safe tile
    /// gets a tick in place of being opened. `None` for a tile that is open, ticked or off the board, or once
    /// the puzzle is solved.
    pub fn open(&mut self, cell: Cell) -> Option<Reply> {
        if self.left() == 0 || !self.position.grid().contains(cell) || self.ticked.contains(&cell) {
            return None;
        }
        if self.odds.chance(cell)? > 0.0 {
            return Some(Reply::Wrong);
        }
        self.ticked.push(cell);
        Some(if self.left() == 0 { Reply::Solved } else { Reply::Ticked })
    }

    /// Sorts `cells`, the tiles that one chord would open, so that those not provably safe come first.
    /// Judging them in that order makes the chord wrong if any of its tiles is.
    pub fn wrong_first(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut cells = cells.to_vec();
        cells.sort_by_key(|&cell| self.odds.chance(cell) == Some(0.0));
        cells
    }

    /// Whether every layout has a mine on `cell`.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.odds.chance(cell) == Some(1.0)
    }

    /// A layout that fits every number and has a mine on `cell`, to show why opening it was wrong.
    pub fn counter_example(&self, cell: Cell) -> Option<Layout> {
        fitting_layout(&self.position, cell, MineOrSafe::Mine)
    }
}
