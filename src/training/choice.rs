//! Which puzzle comes next.

use super::{Puzzle, TrainingProgress};
use crate::rng::SeededRng;
use crate::solver::Pattern;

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

/// Picks the player's next puzzle, with a difficulty near their rating.
///
/// Patterns (such as 1-2-1) are repeated on a schedule. If the player failed a pattern and it is due again,
/// the puzzle is of that pattern. Otherwise it may be of any, but those that are due are preferred.
pub(super) fn for_player(progress: &TrainingProgress, rng: &mut SeededRng) -> Option<Puzzle> {
    match progress.missed_and_due() {
        Some(missed) => {
            let no_penalty = |_| 0;
            // Several puzzles of that one pattern are made, and the nearest to the rating is picked.
            nearest_to_rating(&[missed; CANDIDATES], progress.rating(), no_penalty, rng)
        }
        None => {
            // The penalty is in rating points, and grows with how many puzzles should still come first.
            let not_due_penalty = |pattern| {
                progress
                    .puzzles_until_due(pattern)
                    .saturating_mul(PENALTY_PER_PUZZLE_EARLY)
                    .min(MAX_EARLY_PENALTY)
            };
            nearest_to_rating(Pattern::ALL, progress.rating(), not_due_penalty, rng)
        }
    }
}

/// Makes puzzles for each of `patterns`, and picks the one whose difficulty is nearest to `rating`.
///
/// `pattern_penalty` gives rating points to add to a puzzle's distance, which makes its pattern less likely
/// to be picked. A few random points are added too, for variety.
pub(super) fn nearest_to_rating(
    patterns: &[Pattern],
    rating: u32,
    pattern_penalty: impl Fn(Pattern) -> u32,
    rng: &mut SeededRng,
) -> Option<Puzzle> {
    let candidates = candidates(patterns, rating, rng);
    candidates.into_iter().min_by_key(|puzzle| {
        let penalty = pattern_penalty(puzzle.pattern) + rng.below(JITTER) as u32;
        puzzle.rating.abs_diff(rating).saturating_add(penalty)
    })
}

/// Generates puzzles to choose among: one for each of `patterns`. A player with a high `rating` gets several
/// for each, and also a harder copy of every puzzle with its flags removed.
fn candidates(patterns: &[Pattern], rating: u32, rng: &mut SeededRng) -> Vec<Puzzle> {
    let further = rating.saturating_sub(WITHOUT_FLAGS_FROM) / PER_FURTHER_CANDIDATE;
    let rounds = 1 + further.min(MOST_FURTHER_CANDIDATES);
    let mut puzzles = Vec::new();
    for _ in 0..rounds {
        for &pattern in patterns {
            let seed = rng.below(u32::MAX as usize) as u64;
            let Ok(puzzle) = Puzzle::generate(Some(pattern), seed) else { continue };
            if rating >= WITHOUT_FLAGS_FROM {
                puzzles.push(puzzle.without_flags());
            }
            puzzles.push(puzzle);
        }
    }
    puzzles
}
