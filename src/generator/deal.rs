//! Uniform layouts from a seed.
//!
//! A seed must give the same `classic` or `opening` board in every release, so the steps from
//! seed to layout are fixed here and lean on nothing in `rand` but the ChaCha8 stream.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::rules::{BoardSpec, Cell, Grid, Layout, Mode};

/// Seeded random numbers that are the same on every platform.
#[derive(Debug)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `limit`. Scaling 64 bits leaves a bias under one part in 10^13.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }
}

/// The cells that may hold a mine, to be shuffled and drawn from.
#[derive(Debug)]
pub(super) struct Deck {
    grid: Grid,
    start: Cell,
    mines: usize,
    cells: Vec<Cell>,
}

impl Deck {
    pub fn new(spec: BoardSpec, start: Cell) -> Self {
        let reach = u16::from(spec.mode() != Mode::Classic);
        let mut cells = Vec::with_capacity(spec.grid().area());
        spec.grid().cells().filter(|cell| cell.distance(start) > reach).for_each(|cell| cells.push(cell));
        Self { grid: spec.grid(), start, mines: spec.mines() as usize, cells }
    }

    /// Draws a fresh set of mines.
    pub fn shuffle(&mut self, dice: &mut Dice) -> &[Cell] {
        for drawn in 0..self.mines {
            let pick = drawn + dice.below(self.cells.len() - drawn);
            self.cells.swap(drawn, pick);
        }
        &self.cells[..self.mines]
    }

    /// The mines last drawn.
    pub fn layout(&self) -> Layout {
        let mut mines = vec![false; self.grid.area()];
        for &cell in &self.cells[..self.mines] {
            mines[self.grid.index(cell)] = true;
        }
        Layout::from_flags(self.grid, mines).with_start(Some(self.start))
    }
}
