//! Teaching: lessons, puzzles, and what is known of the player's strengths.

pub(crate) mod book;
mod choice;
pub(crate) mod lesson;
pub(crate) mod path;
mod pattern_record;
mod progress;
mod puzzle;
mod run;
mod study;

pub(crate) use pattern_record::{PatternRecord, PatternRecords};
pub(crate) use progress::{Answer, TrainingProgress};
pub use puzzle::Puzzle;
pub(crate) use puzzle::{Attempt, Reply};
pub(crate) use run::{Exercise, Run};
pub(crate) use study::{Study, available_patterns};

#[cfg(test)]
mod tests;
