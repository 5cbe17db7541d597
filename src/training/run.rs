//! One sitting at the trainer: puzzles, a drill or a rush.

use super::choice::PuzzleChoice;
use super::path::PUZZLES_TO_PASS;
use super::{Answer, PatternRecord, Puzzle, TrainingProgress};
use crate::solver::Pattern;

// The figures below are a matter of judgement, and have not been calibrated on people.

/// The number of puzzles in a drill.
const DRILL_LENGTH: u32 = 5;
/// A rush ends after three minutes, or after [`RUSH_MISTAKES`] mistakes.
const RUSH_MS: u32 = 180_000;
const RUSH_MISTAKES: u32 = 3;
/// A rush starts with about the easiest puzzles that there are.
const RUSH_FIRST_RATING: u32 = 550;
/// How many points harder a rush gets with each puzzle solved.
const RUSH_RISE: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    /// Rated, and picked for the player.
    Puzzles,
    /// A few puzzles of one pattern.
    Drill(Pattern),
    /// A task on the path: puzzles of one pattern, until [`PUZZLES_TO_PASS`] are solved in all.
    PathTask { pattern: Pattern, solved_before: u32 },
    /// As many puzzles as possible against the clock, getting harder.
    Rush,
    /// A second try at the puzzles that were missed, of which there are this many. It is not recorded.
    Misses(u32),
}

/// An exercise in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub exercise: Exercise,
    /// The answers so far.
    pub pattern_record: PatternRecord,
    /// The time that the answers took. Reading why one was wrong is not counted.
    spent_ms: u32,
}

impl Run {
    pub fn new(exercise: Exercise) -> Self {
        Self { exercise, pattern_record: PatternRecord::default(), spent_ms: 0 }
    }

    pub fn spent_ms(&self) -> u32 {
        self.spent_ms
    }

    /// Sets up the search for this exercise's next puzzle. That suits the player's rating, or has the pattern
    /// being drilled. In a rush, it is harder for each puzzle solved so far.
    ///
    /// `None` when the player is retrying missed puzzles, since the caller has those.
    pub fn next_puzzle(&self, progress: &TrainingProgress, seed: u64) -> Option<PuzzleChoice> {
        match self.exercise {
            Exercise::Puzzles => Some(PuzzleChoice::for_player(progress, seed)),
            Exercise::Drill(pattern) | Exercise::PathTask { pattern, .. } => {
                Some(PuzzleChoice::of_pattern(pattern, seed))
            }
            Exercise::Misses(_) => None,
            Exercise::Rush => {
                let rating = RUSH_FIRST_RATING + RUSH_RISE * self.pattern_record.found();
                let no_penalty = |_| 0;
                Some(PuzzleChoice::near_rating(Pattern::ALL, rating, no_penalty, seed))
            }
        }
    }

    /// Counts the player's answer to `puzzle`, which took `ms` milliseconds, toward this exercise. Returns
    /// the [`Answer`] to save in their long-term progress.
    pub fn answer(&mut self, puzzle: &Puzzle, solved: bool, ms: u32) -> Answer {
        self.pattern_record.count(solved, ms);
        self.spent_ms = self.spent_ms.saturating_add(ms);
        // Only the `Puzzles` exercise moves the player's rating, and only `Rush`, the timed one, has a score.
        let rated = if self.exercise == Exercise::Puzzles { Some(puzzle.rating) } else { None };
        let rush_score = if self.exercise == Exercise::Rush { self.pattern_record.found() } else { 0 };
        Answer { pattern: puzzle.pattern, rated, solved, ms, rush_score }
    }

    /// In a rush, the time left after `elapsed_ms`.
    pub fn ms_left(&self, elapsed_ms: u32) -> Option<u32> {
        if self.exercise == Exercise::Rush { Some(RUSH_MS.saturating_sub(elapsed_ms)) } else { None }
    }

    /// In a rush (the timed exercise), how many more mistakes end it. `None` in any other exercise.
    pub fn mistakes_left(&self) -> Option<u32> {
        if self.exercise == Exercise::Rush {
            Some(RUSH_MISTAKES.saturating_sub(self.pattern_record.missed))
        } else {
            None
        }
    }

    /// How many puzzles the exercise has. `None` if that is not fixed.
    pub fn length(&self) -> Option<u32> {
        match self.exercise {
            Exercise::Drill(_) => Some(DRILL_LENGTH),
            Exercise::Misses(count) => Some(count),
            Exercise::Puzzles | Exercise::PathTask { .. } | Exercise::Rush => None,
        }
    }

    /// In a task on the path, how many of its puzzles are solved, in this sitting or before it.
    pub fn solved_of_task(&self) -> Option<u32> {
        let Exercise::PathTask { solved_before, .. } = self.exercise else { return None };
        Some(solved_before + self.pattern_record.found())
    }

    /// Whether the exercise's last puzzle has been answered.
    pub fn is_out_of_puzzles(&self) -> bool {
        self.length() == Some(self.pattern_record.seen) || self.solved_of_task() >= Some(PUZZLES_TO_PASS)
    }

    /// Whether the exercise has run out of time, of allowed mistakes or of puzzles.
    pub fn is_over(&self, elapsed_ms: u32) -> bool {
        self.ms_left(elapsed_ms) == Some(0) || self.mistakes_left() == Some(0) || self.is_out_of_puzzles()
    }
}
