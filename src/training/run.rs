//! One sitting at the trainer: puzzles, a drill or a rush.

use super::{Answer, Puzzle, Tally, TrainingProgress, choice};
use crate::rng::SeededRng;
use crate::solver::Pattern;

const DRILL_LENGTH: u32 = 5;
const RUSH_MS: u32 = 180_000;
const RUSH_MISTAKES: u32 = 3;
const RUSH_FIRST_RATING: u32 = 550;
/// How much harder a rush gets with each puzzle solved.
const RUSH_RISE: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    /// Rated, and picked for the player.
    Puzzles,
    Drill(Pattern),
    Rush,
    /// So many puzzles that were missed, once more. It is not recorded.
    Misses(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub exercise: Exercise,
    /// The answers so far.
    pub tally: Tally,
    /// The time that they took. Reading why one was wrong costs none.
    spent_ms: u32,
}

impl Run {
    pub fn new(exercise: Exercise) -> Self {
        Self { exercise, tally: Tally::default(), spent_ms: 0 }
    }

    pub fn spent_ms(&self) -> u32 {
        self.spent_ms
    }

    pub fn next_puzzle(&self, progress: &TrainingProgress, seed: u64) -> Option<Puzzle> {
        let rng = &mut SeededRng::new(seed);
        match self.exercise {
            Exercise::Puzzles => choice::for_player(progress, rng),
            Exercise::Drill(pattern) => Puzzle::generate(Some(pattern), seed).ok(),
            Exercise::Misses(_) => None,
            Exercise::Rush => {
                let rating = RUSH_FIRST_RATING + RUSH_RISE * self.tally.found();
                choice::nearest(Pattern::ALL, rating, |_| 0, rng)
            }
        }
    }

    /// Counts an answer, and gives what [`Progress`] is to record of it.
    pub fn answer(&mut self, puzzle: &Puzzle, solved: bool, ms: u32) -> Answer {
        self.tally.count(solved, ms);
        self.spent_ms = self.spent_ms.saturating_add(ms);
        let rated = (self.exercise == Exercise::Puzzles).then_some(puzzle.rating);
        let rush_score = if self.exercise == Exercise::Rush { self.tally.found() } else { 0 };
        Answer { pattern: puzzle.pattern, rated, solved, ms, rush_score }
    }

    /// In a rush, the time left after `elapsed_ms`.
    pub fn ms_left(&self, elapsed_ms: u32) -> Option<u32> {
        (self.exercise == Exercise::Rush).then(|| RUSH_MS.saturating_sub(elapsed_ms))
    }

    /// In a rush, how many more mistakes end it.
    pub fn mistakes_left(&self) -> Option<u32> {
        (self.exercise == Exercise::Rush).then(|| RUSH_MISTAKES.saturating_sub(self.tally.missed))
    }

    /// How many puzzles it has, if that is fixed.
    pub fn length(&self) -> Option<u32> {
        match self.exercise {
            Exercise::Drill(_) => Some(DRILL_LENGTH),
            Exercise::Misses(count) => Some(count),
            Exercise::Puzzles | Exercise::Rush => None,
        }
    }

    pub fn is_over(&self, elapsed_ms: u32) -> bool {
        self.ms_left(elapsed_ms) == Some(0)
            || self.mistakes_left() == Some(0)
            || self.length() == Some(self.tally.seen)
    }
}
