//! What the trainer remembers: the rating, when each pattern is due, and the puzzles answered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::PatternRecords;
use crate::solver::Pattern;

// The figures below are a matter of judgement, and have not been calibrated on people.

/// A new player's rating, which is toward the easy end of the puzzles' range of about 500 to 2000.
const FIRST_RATING: u32 = 800;
const LOWEST_RATING: f64 = 100.0;
const HIGHEST_RATING: f64 = 3000.0;
/// The most that one answer can move the rating. This is Elo's K-factor, at a value usual in chess.
const K_FACTOR: f64 = 32.0;
/// The same for the first [`EARLY_ANSWERS`], while the rating is still finding its level.
const EARLY_K_FACTOR: f64 = 80.0;
const EARLY_ANSWERS: u32 = 15;
/// By Elo's definition, a lead of this many points means odds of ten to one.
const ELO_SCALE: f64 = 400.0;
/// A missed pattern comes back after this many other puzzles. Each time it is solved, the gap doubles.
const SHORTEST_GAP: u32 = 1;
/// The gap stops growing at 32 puzzles, so that every pattern keeps coming back.
const MOST_DOUBLINGS: u32 = 5;

/// How one puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub pattern: Pattern,
    /// The puzzle's rating, if the answer moves the player's. Those in a drill or a rush do not.
    pub rated: Option<u32>,
    /// Whether it was finished with no wrong click and no hint.
    pub solved: bool,
    pub ms: u32,
    /// In a rush, the score with this answer.
    pub rush_score: u32,
}

/// All that the trainer remembers of a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TrainingProgress {
    standing: RatingState,
    pub best_rush: u32,
    /// The answers, kept apart by the run of the program in which they were given, so that merging counts
    /// none twice. They are not kept by data folder, since a folder can be copied.
    by_origin: BTreeMap<u64, PatternRecords>,
}

/// The rating and the schedule. These depend on the order of the answers, so two of them cannot be added
/// up, and merging keeps the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct RatingState {
    /// How many rated answers it rests on. This is the first field, so that the state with more answers
    /// compares as the greater.
    answers: u32,
    rating: u32,
    schedule: BTreeMap<Pattern, Repetition>,
}

impl Default for RatingState {
    fn default() -> Self {
        Self { answers: 0, rating: FIRST_RATING, schedule: BTreeMap::new() }
    }
}

/// When one pattern should come up again, by spaced repetition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Repetition {
    /// How often it has been solved since it was last missed.
    streak: u32,
    /// It is due once the player has given this many rated answers.
    due: u32,
}

impl TrainingProgress {
    pub fn rating(&self) -> u32 {
        self.standing.rating
    }

    /// Records the player's answer to a puzzle. Results are kept apart for each run of the program, so that
    /// copies of the progress can be merged without counting an answer twice.
    pub fn record(&mut self, run_id: u64, answer: Answer) {
        // A rush is the timed exercise. Any other answer has a score of 0.
        self.best_rush = self.best_rush.max(answer.rush_score);
        self.by_origin.entry(run_id).or_default().count(answer.pattern, answer.solved, answer.ms);
        // A rated puzzle also moves the player's rating, and sets when its pattern comes up again.
        if let Some(puzzle_rating) = answer.rated {
            self.standing.rate(puzzle_rating, answer.solved);
            self.standing.reschedule(answer.pattern, answer.solved);
        }
    }

    /// How many more puzzles come before `pattern` is due.
    pub(super) fn puzzles_until_due(&self, pattern: Pattern) -> u32 {
        self.standing.schedule.get(&pattern).map_or(0, |next| next.due.saturating_sub(self.standing.answers))
    }

    /// The pattern that the player should retry next, if any. A pattern qualifies if its last puzzle was
    /// failed (its `streak` is 0) and its wait is over. Of those, this is the one that has been due for
    /// longest.
    pub(super) fn missed_and_due(&self) -> Option<Pattern> {
        let missed = self
            .standing
            .schedule
            .iter()
            .filter(|&(&pattern, next)| next.streak == 0 && self.puzzles_until_due(pattern) == 0);
        missed.min_by_key(|(_, next)| next.due).map(|(&pattern, _)| pattern)
    }

    /// The player's results with each pattern, added up over every run of the program.
    pub fn pattern_records(&self) -> PatternRecords {
        let mut all = PatternRecords::default();
        for pattern_records in self.by_origin.values() {
            all.add(pattern_records);
        }
        all
    }

    /// Merges in another copy of the player's progress. It keeps the rating that rests on more answers, the
    /// better score in a rush (the timed exercise), and the fuller results for each run of the program.
    ///
    /// The order of merges does not matter, and merging twice changes nothing.
    pub fn merge(&mut self, other: &Self) {
        // `standing` is the rating with the schedule of patterns. The greater one rests on more answers.
        if other.standing > self.standing {
            self.standing = other.standing.clone();
        }
        self.best_rush = self.best_rush.max(other.best_rush);
        for (&run_id, pattern_records) in &other.by_origin {
            self.by_origin.entry(run_id).or_default().merge_keeping_newer(pattern_records);
        }
    }

    /// Splits the progress into pieces that [`merge`](Self::merge) back into the whole: one with the rating
    /// and the best score, and one with the results of each run of the program. They are stored apart, so
    /// that damage to one loses only that one.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let pattern_records = self.by_origin.iter().map(|(&run_id, pattern_records)| Self {
            by_origin: [(run_id, pattern_records.clone())].into(),
            ..Self::default()
        });
        let without_records = Self { by_origin: BTreeMap::new(), ..self.clone() };
        std::iter::once(without_records).chain(pattern_records)
    }
}

impl RatingState {
    /// Updates the player's Elo rating, treating the answer as a game won or lost against an opponent rated
    /// `puzzle_rating`. The change is at least 1, and is larger for the first few answers.
    fn rate(&mut self, puzzle_rating: u32, solved: bool) {
        let rating = f64::from(self.rating);
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle_rating) - rating) / ELO_SCALE));
        let k = if self.answers < EARLY_ANSWERS { EARLY_K_FACTOR } else { K_FACTOR };
        let change = if solved { (k * (1.0 - expected)).max(1.0) } else { -(k * expected).max(1.0) };
        self.rating = (rating + change).clamp(LOWEST_RATING, HIGHEST_RATING).round() as u32;
        self.answers = self.answers.saturating_add(1);
    }

    /// Sets after how many rated answers `pattern` comes up again. The gap is shortest after a miss, and
    /// doubles each time that the pattern is solved, up to a limit.
    fn reschedule(&mut self, pattern: Pattern, solved: bool) {
        let next = self.schedule.entry(pattern).or_default();
        next.streak = if solved { next.streak.saturating_add(1) } else { 0 };
        next.due = self.answers.saturating_add(SHORTEST_GAP << next.streak.min(MOST_DOUBLINGS));
    }
}
