//! Which puzzle comes next.

use super::puzzle::PuzzleSearch;
use super::{Puzzle, TrainingProgress};
use crate::locale::{Phrase, phrase};
use crate::rng::SeededRng;
use crate::solver::Pattern;
use crate::step::Step;

// The figures below are a matter of judgement. Like the ratings, they have not been calibrated on people.

/// How many puzzles of a missed pattern are made, so that the one nearest the rating can be picked.
const CANDIDATES: usize = 4;
/// A pattern that is not yet due counts as this many points farther from the player's rating, for each
/// puzzle that should still come before it.
const PENALTY_PER_PUZZLE_EARLY: u32 = 40;
/// The limit on that penalty, so that a well-known pattern still comes before one far out of reach.
const MAX_EARLY_PENALTY: u32 = 240;
/// From this rating on, a puzzle may come with none of its mines flagged.
const WITHOUT_FLAGS_FROM: u32 = 1400;
/// Few puzzles are that hard, so each pattern gets one more candidate for every so many points above it.
const PER_FURTHER_CANDIDATE: u32 = 200;
/// The limit on those further candidates, which bounds the time that choosing takes.
const MOST_FURTHER_CANDIDATES: u32 = 5;
/// Each candidate gets a random penalty of fewer points than this, for variety.
const JITTER: usize = 120;

/// Makes several puzzles, and picks the one whose difficulty is nearest to a rating. For a strong player that is
/// thousands of boards, so it is done one board at a time.
pub(crate) struct PuzzleChoice {
    rating: u32,
    candidates: Vec<Candidate>,
    /// How many of the candidates have been made.
    made: usize,
    /// The least distance from the rating so far, and the puzzle that has it.
    nearest: Option<(u32, Puzzle)>,
    rng: SeededRng,
}

struct Candidate {
    search: PuzzleSearch,
    /// Rating points that are added to the puzzle's distance, to make it less likely to be picked.
    penalty: u32,
}

impl PuzzleChoice {
    /// The player's next puzzle, with a difficulty near their rating.
    ///
    /// Patterns (such as 1-2-1) are repeated on a schedule. If the player failed a pattern and it is due again,
    /// the puzzle is of that pattern. Otherwise it may be of any, but those that are due are preferred.
    pub(super) fn for_player(progress: &TrainingProgress, seed: u64) -> Self {
        if let Some(missed) = progress.missed_and_due() {
            let no_penalty = |_| 0;
            return Self::near_rating(&[missed; CANDIDATES], progress.rating(), no_penalty, seed);
        }
        let not_due_penalty = |pattern| {
            progress
                .puzzles_until_due(pattern)
                .saturating_mul(PENALTY_PER_PUZZLE_EARLY)
                .min(MAX_EARLY_PENALTY)
        };
        Self::near_rating(Pattern::ALL, progress.rating(), not_due_penalty, seed)
    }

    /// A choice among one puzzle for each of `patterns`, or several if the `rating` is high.
    pub(super) fn near_rating(
        patterns: &[Pattern],
        rating: u32,
        pattern_penalty: impl Fn(Pattern) -> u32,
        seed: u64,
    ) -> Self {
        let mut rng = SeededRng::new(seed);
        let further = rating.saturating_sub(WITHOUT_FLAGS_FROM) / PER_FURTHER_CANDIDATE;
        let rounds = 1 + further.min(MOST_FURTHER_CANDIDATES);
        let mut candidates = Vec::new();
        for _ in 0..rounds {
            for &pattern in patterns {
                let search = PuzzleSearch::new(Some(pattern), rng.below(u32::MAX as usize) as u64);
                candidates.push(Candidate { search, penalty: pattern_penalty(pattern) });
            }
        }
        Self { rating, candidates, made: 0, nearest: None, rng }
    }

    /// The one puzzle of `pattern` that `seed` gives, whatever its difficulty.
    pub(super) fn of_pattern(pattern: Pattern, seed: u64) -> Self {
        let candidates = vec![Candidate { search: PuzzleSearch::new(Some(pattern), seed), penalty: 0 }];
        Self { rating: 0, candidates, made: 0, nearest: None, rng: SeededRng::new(seed) }
    }

    /// Tries one more board. Once every candidate has been made, it gives the nearest.
    pub fn step(&mut self) -> Step<Result<Puzzle, Phrase>> {
        let Some(candidate) = self.candidates.get_mut(self.made) else {
            let nearest = self.nearest.take().map(|(_, puzzle)| puzzle);
            return Step::Done(nearest.ok_or(phrase!("puzzle-not-made")));
        };
        if let Step::Done(result) = candidate.search.step() {
            let penalty = candidate.penalty;
            self.made += 1;
            if let Ok(puzzle) = result {
                if self.rating >= WITHOUT_FLAGS_FROM {
                    self.keep_if_nearest(puzzle.without_flags(), penalty);
                }
                self.keep_if_nearest(puzzle, penalty);
            }
        }
        Step::Working(self.made as f32 / self.candidates.len() as f32)
    }

    fn keep_if_nearest(&mut self, puzzle: Puzzle, penalty: u32) {
        let jitter = self.rng.below(JITTER) as u32;
        let distance = puzzle.rating.abs_diff(self.rating).saturating_add(penalty + jitter);
        if self.nearest.as_ref().is_none_or(|&(least, _)| distance < least) {
            self.nearest = Some((distance, puzzle));
        }
    }
}
