//! Which puzzle comes next.

use super::{Puzzle, TrainingProgress};
use crate::rng::SeededRng;
use crate::solver::Pattern;

/// How many puzzles of one pattern are made, to pick the one nearest a rating.
const CANDIDATES: usize = 4;
/// A pattern that is not yet due counts as this much farther from the rating for each puzzle early.
const PER_PUZZLE_EARLY: u32 = 40;
/// Even the best-known pattern comes before one that is this far out of the player's reach.
const MOST_EARLY: u32 = 240;
/// From this rating on, a puzzle may come with none of its mines flagged.
const WITHOUT_FLAGS_FROM: u32 = 1400;
/// Few puzzles are that hard, so for each so many points more, each pattern gets another candidate.
const PER_FURTHER_CANDIDATE: u32 = 200;
/// Chance adds up to this much, for variety.
const JITTER: usize = 120;

/// A missed pattern that is due, or else a puzzle near the player's rating.
pub(super) fn for_player(progress: &TrainingProgress, rng: &mut SeededRng) -> Option<Puzzle> {
    match progress.missed_and_due() {
        Some(missed) => nearest(&[missed; CANDIDATES], progress.rating(), |_| 0, rng),
        None => {
            let early = |pattern| progress.wait_for(pattern).saturating_mul(PER_PUZZLE_EARLY).min(MOST_EARLY);
            nearest(Pattern::ALL, progress.rating(), early, rng)
        }
    }
}

/// Makes a puzzle for each of `patterns`, and keeps about the nearest to `rating`.
pub(super) fn nearest(
    patterns: &[Pattern],
    rating: u32,
    handicap: impl Fn(Pattern) -> u32,
    rng: &mut SeededRng,
) -> Option<Puzzle> {
    let rounds = 1 + (rating.saturating_sub(WITHOUT_FLAGS_FROM) / PER_FURTHER_CANDIDATE).min(5) as usize;
    let seeds: Vec<_> = patterns
        .repeat(rounds)
        .iter()
        .map(|&pattern| (pattern, rng.below(u32::MAX as usize) as u64))
        .collect();
    let puzzles = seeds.into_iter().filter_map(|(pattern, seed)| Puzzle::generate(Some(pattern), seed).ok());
    let puzzles = puzzles.flat_map(|puzzle| {
        (rating >= WITHOUT_FLAGS_FROM).then(|| puzzle.without_flags()).into_iter().chain([puzzle])
    });
    let scored = puzzles.map(|puzzle| {
        let handicap = handicap(puzzle.pattern) + rng.below(JITTER) as u32;
        (puzzle.rating.abs_diff(rating).saturating_add(handicap), puzzle)
    });
    scored.min_by_key(|&(distance, _)| distance).map(|(_, puzzle)| puzzle)
}
