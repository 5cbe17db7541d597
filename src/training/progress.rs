//! What the trainer remembers: the rating, when each pattern is due, and the puzzles answered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Tallies;
use crate::solver::Pattern;

const FIRST_RATING: u32 = 800;
const RATINGS: (f64, f64) = (100.0, 3000.0);
/// The most that one answer can move the rating: more while it is still finding its level.
const EARLY_SWING: f64 = 80.0;
const SWING: f64 = 32.0;
const EARLY_ANSWERS: u32 = 15;
/// A missed pattern comes back after this many other puzzles. Each find doubles the gap.
const SHORTEST_GAP: u32 = 1;
const MOST_DOUBLINGS: u32 = 5;

/// How one puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub pattern: Pattern,
    /// The puzzle's rating, if the answer moves the player's. Those in a drill or a rush do not.
    pub rated: Option<u32>,
    /// With no wrong click and no hint.
    pub solved: bool,
    pub ms: u32,
    /// In a rush, the score with this answer.
    pub rush_score: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TrainingProgress {
    standing: Standing,
    pub best_rush: u32,
    /// Answers by the run of the game that they were given in, so that merging counts none twice. A
    /// folder could not serve for that, since it can be copied.
    by_origin: BTreeMap<u64, Tallies>,
}

/// What depends on the order of the answers, and so cannot be added up.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Standing {
    /// Rated ones. It comes first, so that the standing with more behind it is the greater.
    answers: u32,
    rating: u32,
    schedule: BTreeMap<Pattern, Repetition>,
}

impl Default for Standing {
    fn default() -> Self {
        Self { answers: 0, rating: FIRST_RATING, schedule: BTreeMap::new() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Repetition {
    /// Finds since the last miss.
    streak: u32,
    /// The count of answers at which it is wanted again.
    due: u32,
}

impl TrainingProgress {
    pub fn rating(&self) -> u32 {
        self.standing.rating
    }

    /// Records an answer given in the run `origin`.
    pub fn record(&mut self, origin: u64, answer: Answer) {
        self.best_rush = self.best_rush.max(answer.rush_score);
        self.by_origin.entry(origin).or_default().count(answer.pattern, answer.solved, answer.ms);
        if let Some(puzzle) = answer.rated {
            self.standing.rate(puzzle, answer.solved);
            self.standing.reschedule(answer.pattern, answer.solved);
        }
    }

    /// How many more puzzles come before `pattern` is due.
    pub(super) fn wait_for(&self, pattern: Pattern) -> u32 {
        self.standing.schedule.get(&pattern).map_or(0, |next| next.due.saturating_sub(self.standing.answers))
    }

    /// Of the missed patterns that are due, the one that has waited longest.
    pub(super) fn missed_and_due(&self) -> Option<Pattern> {
        let missed = self
            .standing
            .schedule
            .iter()
            .filter(|&(&pattern, next)| next.streak == 0 && self.wait_for(pattern) == 0);
        missed.min_by_key(|(_, next)| next.due).map(|(&pattern, _)| pattern)
    }

    /// Every puzzle answered.
    pub fn tallies(&self) -> Tallies {
        let mut all = Tallies::default();
        self.by_origin.values().for_each(|tallies| all.add(tallies));
        all
    }

    /// Takes in progress from elsewhere. Neither the order nor a repeat changes the result.
    pub fn merge(&mut self, other: &Self) {
        self.standing = other.standing.clone().max(std::mem::take(&mut self.standing));
        self.best_rush = self.best_rush.max(other.best_rush);
        for (&origin, tallies) in &other.by_origin {
            self.by_origin.entry(origin).or_default().catch_up(tallies);
        }
    }

    /// Small pieces that merge into the whole, so that damage to one costs only that.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let tallies = self.by_origin.iter().map(|(&origin, tallies)| Self {
            by_origin: [(origin, tallies.clone())].into(),
            ..Self::default()
        });
        [Self { by_origin: BTreeMap::new(), ..self.clone() }].into_iter().chain(tallies)
    }
}

impl Standing {
    /// Elo's rule, as a game against the puzzle. Every answer moves the rating by at least 1.
    fn rate(&mut self, puzzle: u32, solved: bool) {
        let rating = f64::from(self.rating);
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - rating) / 400.0));
        let swing = if self.answers < EARLY_ANSWERS { EARLY_SWING } else { SWING };
        let change = if solved { (swing * (1.0 - expected)).max(1.0) } else { -(swing * expected).max(1.0) };
        self.rating = (rating + change).clamp(RATINGS.0, RATINGS.1).round() as u32;
        self.answers = self.answers.saturating_add(1);
    }

    fn reschedule(&mut self, pattern: Pattern, solved: bool) {
        let next = self.schedule.entry(pattern).or_default();
        next.streak = if solved { next.streak.saturating_add(1) } else { 0 };
        next.due = self.answers.saturating_add(SHORTEST_GAP << next.streak.min(MOST_DOUBLINGS));
    }
}
