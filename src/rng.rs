//! Seeded random numbers that are the same on every platform, and in every release.
//!
//! So they lean on nothing in `rand` but the ChaCha8 stream.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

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

    /// Picks `count` of `items` at random, with every choice equally likely, by shuffling them to the front.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for next in 0..count {
            items.swap(next, next + self.below(items.len() - next));
        }
        &items[..count]
    }
}
