//! The game's one source of chance, so that a test can repeat a run.

use bevy::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// A random number generator. Every seed and id in the game comes from it.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    #[cfg(test)]
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A random number, for a seed or an id.
    pub fn roll(&mut self) -> u64 {
        self.0.random()
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self(ChaCha8Rng::from_rng(&mut rand::rng()))
    }
}
