//! Puzzles: small positions in which one pattern is the way forward.

mod attempt;
mod plan;
mod rating;
mod search;

pub(crate) use attempt::{Attempt, Reply};

use search::{PuzzlePosition, TrialGame};

use crate::locale::{Phrase, phrase};
use crate::rng::SeededRng;
use crate::rules::{Cell, Position, Seen};
use crate::solver::Pattern;
use crate::step::Step;

/// How many random boards are tried for one puzzle. The rarest pattern takes a few hundred on average, so
/// this is never reached in practice.
const MOST_BOARDS: u32 = 100_000;

/// A position in which something is provably safe, and one pattern is the way to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// What the player sees. Flags stand only on proved mines.
    pub position: Position,
    /// Every provably safe cell, in reading order. The task is to open them all.
    pub safe: Vec<Cell>,
    /// The hint for the position has a step with this pattern.
    pub pattern: Pattern,
    /// How hard the proof is, from about 500 to 2000. It has not been calibrated on people.
    pub rating: u32,
    /// The same seed and pattern give this puzzle on every platform.
    pub seed: u64,
}

impl Puzzle {
    /// Makes a puzzle that is solved by spotting `pattern`. If none is given, `seed` picks it.
    ///
    /// It plays random small boards by logic until one reaches a suitable position, and fails if none does.
    pub fn generate(pattern: Option<Pattern>, seed: u64) -> Result<Self, Phrase> {
        let mut search = PuzzleSearch::new(pattern, seed);
        Step::finish(|| search.step())
    }

    /// The same puzzle with its flags taken off, and rated higher, since the player must find those mines
    /// too.
    pub(crate) fn without_flags(&self) -> Self {
        let mut harder = self.clone();
        let flags = self.position.grid().cells().filter(|&cell| self.position.get(cell) == Seen::Flagged);
        for cell in flags {
            harder.position.set(cell, Seen::Hidden);
            harder.rating += rating::PER_MINE_TO_FIND;
        }
        harder
    }
}

/// The work of [`Puzzle::generate`], done one board at a time.
pub(super) struct PuzzleSearch {
    pattern: Pattern,
    seed: u64,
    rng: SeededRng,
    boards_tried: u32,
}

impl PuzzleSearch {
    pub fn new(pattern: Option<Pattern>, seed: u64) -> Self {
        let mut rng = SeededRng::new(seed);
        // This is drawn even when a pattern is given, so that a seed gives the same puzzle either way.
        let picked = Pattern::ALL[rng.below(Pattern::ALL.len())];
        Self { pattern: pattern.unwrap_or(picked), seed, rng, boards_tried: 0 }
    }

    /// Tries one more board.
    pub fn step(&mut self) -> Step<Result<Puzzle, Phrase>> {
        let pattern = self.pattern;
        if self.boards_tried == MOST_BOARDS {
            return Step::Done(Err(phrase!("puzzle-none", pattern = pattern.id())));
        }
        self.boards_tried += 1;
        let found = TrialGame::deal(pattern, &mut self.rng).and_then(|game| game.play_until(pattern));
        let Some(PuzzlePosition { position, safe, hint }) = found else {
            return Step::Working(self.boards_tried as f32 / MOST_BOARDS as f32);
        };
        let rating = rating::rate(&position, &hint, safe.len());
        Step::Done(Ok(Puzzle { position, safe, pattern, rating, seed: self.seed }))
    }
}

#[cfg(test)]
mod tests;
