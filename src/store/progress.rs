//! How far the player has come: the lessons done, the daily board seen, and the goal of the path.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::formats::lines::FileFormat;
use crate::locale::Phrase;
use crate::training::path::Goal;

const LESSONS: FileFormat = FileFormat { name: "lessons", version: 1 };
pub(super) const LESSONS_FILE: &str = "lessons.txt";
const DAILY: FileFormat = FileFormat { name: "daily", version: 1 };
pub(super) const DAILY_FILE: &str = "daily.txt";
const GOAL: FileFormat = FileFormat { name: "goal", version: 1 };
pub(super) const GOAL_FILE: &str = "goal.txt";

/// The player's goal on the path, which decides whether a win counts as a step along it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Milestone {
    /// The board that the player has set out to win, until they have.
    pub goal: Option<Goal>,
    /// The game that met a goal, or that ended a new player's first few wins.
    pub reached_in: Option<u64>,
}

impl Store {
    /// The names of the lessons finished.
    pub fn lessons_done(&self) -> Vec<String> {
        let mut names = self.or_warn(self.read_values(LESSONS_FILE, LESSONS));
        add_missing(&mut names, &self.legacy_data().lessons_done);
        names
    }

    /// Adds the lessons named in `done` to the stored list of finished ones. The caller holds the storage's
    /// lock.
    pub(super) fn add_lessons(&self, done: &[String]) -> Result<(), Phrase> {
        let mut names = self.read_values(LESSONS_FILE, LESSONS)?;
        add_missing(&mut names, done);
        self.write_values(LESSONS_FILE, LESSONS, &names)
    }

    /// The last daily board that the player has seen any of. Starting it again is unranked.
    pub fn daily_seen(&self) -> Option<Date> {
        self.value(DAILY_FILE, DAILY).or_else(|| self.legacy_data().last_daily)
    }

    /// Stores `day`, even in place of a later date, which only a wrong clock could have given.
    pub(super) fn set_daily_seen(&self, day: Date) -> Result<(), Phrase> {
        self.write_values(DAILY_FILE, DAILY, &[day])
    }

    /// Stores `day` as the date of the last daily board that the player has seen, unless the stored date is
    /// the same or later. It is for a day that comes from a backup or from old settings.
    pub(super) fn add_daily_seen(&self, day: Date) -> Result<(), Phrase> {
        let ours: Option<Date> = self.read_values(DAILY_FILE, DAILY)?.pop();
        if ours < Some(day) {
            self.set_daily_seen(day)?;
        }
        Ok(())
    }

    pub fn milestone(&self) -> Milestone {
        self.value(GOAL_FILE, GOAL).unwrap_or_default()
    }

    pub(super) fn set_milestone(&self, milestone: Milestone) -> Result<(), Phrase> {
        self.write_values(GOAL_FILE, GOAL, &[milestone])
    }
}

/// Appends each of `more` that is not in `names` yet.
pub(crate) fn add_missing(names: &mut Vec<String>, more: &[String]) {
    for name in more {
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
}
