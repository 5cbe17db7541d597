//! Uniform layouts from a seed.
//!
//! A seed must give the same `classic` or `opening` board in every release, so the steps from
//! seed to layout are fixed here and lean on nothing in `rand` but the ChaCha8 stream.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::rules::{BoardSpec, Cell, Layout, Mode};

/// Seeded random numbers that are the same on every platform.
#[derive(Debug)]
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self::branch(seed, 0)
    }

    /// One of many unrelated sequences for `seed`. Boards are dealt from branch 0.
    pub fn branch(seed: u64, branch: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&branch.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `limit`. Scaling 64 bits leaves a bias under one part in 10^13.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// `count` of `items`, with every choice equally likely. It reorders them.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for next in 0..count {
            items.swap(next, next + self.below(items.len() - next));
        }
        &items[..count]
    }
}

/// Lays the mines anywhere that the mode allows, with every such layout equally likely.
pub(super) fn deal(spec: BoardSpec, start: Cell, rng: &mut SeededRng) -> Layout {
    let grid = spec.grid();
    let around = grid.neighbours(start).filter(|_| spec.mode() != Mode::Classic);
    let kept_clear: Vec<_> = around.chain([start]).map(|cell| grid.index(cell)).collect();
    let room = grid.area() - kept_clear.len();

    // Floyd's sampling: one draw for each mine, with no retries however full the board is.
    let mut mines = vec![false; grid.area()];
    for newest in room - spec.mines() as usize..room {
        let pick = rng.below(newest + 1);
        let place = if mines[pick] { newest } else { pick };
        mines[place] = true;
    }
    // The last few cells were left out of the draw, to stand in for the ones kept clear.
    let spares = (room..grid.area()).filter(|index| !kept_clear.contains(index));
    for (&clear, spare) in kept_clear.iter().filter(|&&index| index < room).zip(spares) {
        mines.swap(clear, spare);
    }
    Layout::from_flags(grid, mines).with_start(Some(start))
}
