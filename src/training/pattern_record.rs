//! How a player has done with each pattern.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::solver::Pattern;

/// A longer time counts as this long, since the player has probably looked away. A minute is a round
/// figure.
const LONGEST_THOUGHT_MS: u32 = 60_000;
/// A pattern is not called the weakest until it has come up this often, so that one slip does not decide.
const FEWEST_TO_JUDGE: u32 = 3;
/// In finding the weakest pattern, a miss counts as this much time: as much as the longest thought.
const MISS_MS: f64 = 60_000.0;

/// A player's record with one pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PatternRecord {
    /// How often it was the way forward.
    pub seen: u32,
    pub missed: u32,
    /// The time taken over those that were not missed.
    pub found_ms: u64,
}

impl PatternRecord {
    /// Adds one occasion, on which the pattern was `found` after `ms`, or else missed.
    pub fn count(&mut self, found: bool, ms: u32) {
        let found_ms = if found { ms.min(LONGEST_THOUGHT_MS).into() } else { 0 };
        self.add(Self { seen: 1, missed: (!found).into(), found_ms });
    }

    fn add(&mut self, other: Self) {
        self.seen = self.seen.saturating_add(other.seen);
        self.missed = self.missed.saturating_add(other.missed);
        self.found_ms = self.found_ms.saturating_add(other.found_ms);
    }

    pub fn found(self) -> u32 {
        self.seen.saturating_sub(self.missed)
    }

    /// The mean time to find it, if it has been found.
    pub fn mean_ms(self) -> Option<u64> {
        self.found_ms.checked_div(self.found().into())
    }

    /// How much the pattern costs the player, in milliseconds: a penalty for every miss, since each can
    /// lose a game, and the mean time to find it.
    fn weakness(self) -> f64 {
        MISS_MS * f64::from(self.missed) + self.mean_ms().unwrap_or(0) as f64
    }
}

/// A [`PatternRecord`] for each pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PatternRecords(BTreeMap<Pattern, PatternRecord>);

impl PatternRecords {
    pub fn of(&self, pattern: Pattern) -> PatternRecord {
        self.0.get(&pattern).copied().unwrap_or_default()
    }

    pub fn count(&mut self, pattern: Pattern, found: bool, ms: u32) {
        self.0.entry(pattern).or_default().count(found, ms);
    }

    pub fn add(&mut self, other: &Self) {
        for (&pattern, &pattern_record) in &other.0 {
            self.0.entry(pattern).or_default().add(pattern_record);
        }
    }

    /// Merges in another copy of the same results, which may be older or newer. For each pattern it keeps the
    /// copy in which the pattern has come up more often, since that is the later one.
    pub(super) fn merge_keeping_newer(&mut self, other: &Self) {
        for (&pattern, &theirs) in &other.0 {
            let ours = self.0.entry(pattern).or_default();
            *ours = theirs.max(*ours);
        }
    }

    /// The pattern that the player most needs to practise, going by their misses and then their speed. Only a
    /// pattern that has been missed, and has come up [`FEWEST_TO_JUDGE`] times, is considered.
    pub fn weakest(&self) -> Option<Pattern> {
        let is_weak = |pattern_record: PatternRecord| {
            pattern_record.seen >= FEWEST_TO_JUDGE && pattern_record.missed > 0
        };
        let weak = Pattern::ALL.iter().copied().filter(|&pattern| is_weak(self.of(pattern)));
        weak.max_by(|&a, &b| self.of(a).weakness().total_cmp(&self.of(b).weakness()))
    }
}
