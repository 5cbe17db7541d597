//! Seeded chance, in the shapes that a drawing needs.

use super::canvas::blend;
use crate::rng::SeededRng;
use crate::screenshot::pixels::Colour;

pub(crate) struct Random(SeededRng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(SeededRng::new(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.below(limit)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.fraction() as f32
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.0.fraction() < chance
    }

    /// A value in `range` with this `chance`, and otherwise 0.
    pub fn with_chance_or_zero(&mut self, chance: f64, range: std::ops::Range<f32>) -> f32 {
        if self.chance(chance) { self.between(range.start, range.end) } else { 0.0 }
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn saturated_colour(&mut self) -> Colour {
        [(); 3].map(|()| self.between(0.0, 255.0))
    }

    /// Mostly near grey, as the large areas of a game are.
    pub fn colour(&mut self) -> Colour {
        let grey = [self.between(-15.0, 275.0).clamp(0.0, 255.0); 3];
        blend(grey, self.saturated_colour(), self.between(0.0, 1.0).powi(2))
    }
}
