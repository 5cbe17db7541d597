//! Progress in levels: the result of each that is finished, and the state of each that is half done.
//!
//! All running copies of the game share these files, so every write merges with what is stored.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Store, showing};
use crate::formats::lines::FileFormat;
use crate::levels::LevelId;
use crate::locale::Phrase;
use crate::rules::{Cell, MineOrSafe};

const RESULTS: FileFormat = FileFormat { name: "level-results", version: 1 };
pub(super) const RESULTS_FILE: &str = "level-results.txt";
const HALF_DONE: FileFormat = FileFormat { name: "half-done", version: 1 };
/// Each level has a file of its own here, so that a move costs one small write.
pub(super) const HALF_DONE_FOLDER: &str = "half-done";
const IN_FRONT: FileFormat = FileFormat { name: "showing-level", version: 1 };

/// How well a level was finished. The better mark is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LevelMark {
    Cleared,
    /// Cleared with no mistake and no hint.
    Perfect,
}

/// The best attempt at a level that has been finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelResult {
    pub mark: LevelMark,
    pub mistakes: u32,
    pub hints: u32,
    /// The day on which it was first finished. A better attempt does not move it, so that playing a daily
    /// level again cannot make it late.
    pub finished_on: Date,
}

impl LevelResult {
    /// The result of one attempt, with the mark that it earns.
    pub fn new(mistakes: u32, hints: u32, finished_on: Date) -> Self {
        let mark = if mistakes == 0 && hints == 0 { LevelMark::Perfect } else { LevelMark::Cleared };
        Self { mark, mistakes, hints, finished_on }
    }

    /// The greater of two is the better attempt.
    fn merit(self) -> impl Ord {
        (self.mark, Reverse(self.mistakes), Reverse(self.hints))
    }

    /// The better of two attempts, with the earlier of their days.
    fn merged(self, other: Self) -> Self {
        let best = if other.merit() > self.merit() { other } else { self };
        Self { finished_on: self.finished_on.min(other.finished_on), ..best }
    }
}

/// The results of the finished levels.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LevelResults(pub BTreeMap<LevelId, LevelResult>);

impl LevelResults {
    /// Merges `result` with any that the level has. Returns whether that changed anything.
    pub fn add(&mut self, id: LevelId, result: LevelResult) -> bool {
        let earlier = self.0.get(&id).copied();
        let merged = earlier.map_or(result, |earlier| earlier.merged(result));
        self.0.insert(id, merged);
        earlier != Some(merged)
    }
}

/// A level that is half done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LevelInProgress {
    /// The level's checksum, which tells whether its file has been edited since.
    pub checksum: u32,
    pub opened: BTreeSet<Cell>,
    pub flagged: BTreeSet<Cell>,
    pub pencil: BTreeSet<(Cell, MineOrSafe)>,
    pub mistakes: u32,
    pub hints: u32,
    /// The level's code, if it came as a link and so is in no file.
    pub code: Option<String>,
}

impl LevelInProgress {
    /// This state, with whatever was achieved in `other`, a state of the same level. A tile that is open in
    /// either was proved safe there, so it is open here.
    ///
    /// A tile never closes. So if `other` has no open tile that this lacks, this is taken to be the same
    /// attempt at a later time, and a flag or pencil mark that it lacks was taken off. Otherwise the two were
    /// played apart, and the flags and marks of both are kept.
    pub fn merged(mut self, other: &Self) -> Self {
        if other.checksum != self.checksum {
            return self;
        }
        self.mistakes = self.mistakes.max(other.mistakes);
        self.hints = self.hints.max(other.hints);
        if other.opened.is_subset(&self.opened) {
            return self;
        }
        self.opened.extend(&other.opened);
        self.flagged.extend(&other.flagged);
        self.flagged.retain(|cell| !self.opened.contains(cell));
        // Where both have pencilled a tile, the later entry, which is ours, stays in the map.
        let pencil: BTreeMap<_, _> = other.pencil.iter().chain(&self.pencil).copied().collect();
        self.pencil = pencil.into_iter().filter(|(cell, _)| !self.opened.contains(cell)).collect();
        self
    }
}

/// All that is stored about one level, as a line of a backup.
#[derive(Serialize, Deserialize)]
pub(super) struct LevelInBackup {
    id: LevelId,
    result: Option<LevelResult>,
    in_progress: Option<LevelInProgress>,
}

/// The name comes from a checksum, since the id of someone's own level may hold any character.
fn half_done_file(id: &LevelId) -> String {
    format!("{HALF_DONE_FOLDER}/{:08x}.txt", crc32fast::hash(id.to_string().as_bytes()))
}

impl Store {
    pub fn level_results(&self) -> LevelResults {
        self.or_warn(self.read_level_results())
    }

    fn read_level_results(&self) -> Result<LevelResults, Phrase> {
        let mut results = LevelResults::default();
        for (id, result) in self.read_values(RESULTS_FILE, RESULTS)? {
            results.add(id, result);
        }
        Ok(results)
    }

    /// Merges `result` with the stored one, and returns whether that changed anything. The caller holds the
    /// storage's lock.
    fn add_level_result(&self, id: &LevelId, result: LevelResult) -> Result<bool, Phrase> {
        let mut results = self.read_level_results()?;
        let has_changed = results.add(id.clone(), result);
        if has_changed {
            self.write_values(RESULTS_FILE, RESULTS, &Vec::from_iter(results.0))?;
        }
        Ok(has_changed)
    }

    /// Stores a level's result, and only then drops its half-done state, so that a failed write cannot lose
    /// both. The caller holds the storage's lock.
    pub(super) fn finish_level(&self, id: &LevelId, result: LevelResult) -> Result<(), Phrase> {
        self.add_level_result(id, result)?;
        self.forget_level(id)
    }

    pub fn half_done_levels(&self) -> BTreeMap<LevelId, LevelInProgress> {
        let mut levels = BTreeMap::new();
        for name in self.or_warn(self.list(HALF_DONE_FOLDER)) {
            // Any other name is a write that is under way, or a file that the system has put there.
            let is_ours = name.strip_suffix(".txt").is_some_and(|stem| u32::from_str_radix(stem, 16).is_ok());
            if is_ours && let Some((id, state)) = self.value(&format!("{HALF_DONE_FOLDER}/{name}"), HALF_DONE)
            {
                levels.insert(id, state);
            }
        }
        levels
    }

    fn read_half_done(&self, id: &LevelId) -> Result<Option<LevelInProgress>, Phrase> {
        let stored: Vec<(LevelId, _)> = self.read_values(&half_done_file(id), HALF_DONE)?;
        Ok(stored.into_iter().find(|(stored_id, _)| stored_id == id).map(|(_, state)| state))
    }

    fn write_half_done(&self, id: &LevelId, state: &LevelInProgress) -> Result<(), Phrase> {
        self.write_values(&half_done_file(id), HALF_DONE, &[(id, state)])
    }

    /// Stores a half-done level, merged with what another copy of the game may have stored. The caller holds
    /// the storage's lock.
    pub(super) fn keep_level(&self, id: &LevelId, state: &LevelInProgress) -> Result<(), Phrase> {
        match self.read_half_done(id)? {
            Some(stored) => self.write_half_done(id, &state.clone().merged(&stored)),
            None => self.write_half_done(id, state),
        }
    }

    /// Drops a level's half-done state. Its result stays.
    pub(super) fn forget_level(&self, id: &LevelId) -> Result<(), Phrase> {
        self.remove_values(&half_done_file(id), HALF_DONE)
    }

    fn level_in_front_file(&self) -> String {
        format!("{}/{}-level.txt", showing::FOLDER, self.window_number())
    }

    /// The level that this window had on its board when it was last closed.
    pub fn level_in_front(&self) -> Option<LevelId> {
        self.value(&self.level_in_front_file(), IN_FRONT)
    }

    pub(super) fn set_level_in_front(&self, id: Option<&LevelId>) -> Result<(), Phrase> {
        self.write_values(&self.level_in_front_file(), IN_FRONT, id.as_slice())
    }

    /// Every level that is finished or half done, for a backup.
    pub(super) fn export_levels(&self) -> Vec<LevelInBackup> {
        let results = self.level_results().0;
        let half_done = self.half_done_levels();
        let ids: BTreeSet<_> = results.keys().chain(half_done.keys()).collect();
        let line_for = |id: &LevelId| LevelInBackup {
            id: id.clone(),
            result: results.get(id).copied(),
            in_progress: half_done.get(id).cloned(),
        };
        ids.into_iter().map(line_for).collect()
    }

    /// Merges a backup's `levels` with those here, and returns how many gained anything.
    pub(super) fn import_levels(&self, levels: Vec<LevelInBackup>) -> Result<usize, Phrase> {
        if levels.is_empty() {
            return Ok(0);
        }
        let _lock = self.lock()?;
        let ours = self.read_level_results()?;
        let mut results = ours.clone();
        let mut changed = BTreeSet::new();
        for level in &levels {
            if let Some(result) = level.result
                && results.add(level.id.clone(), result)
            {
                changed.insert(&level.id);
            }
        }
        if results != ours {
            self.write_values(RESULTS_FILE, RESULTS, &Vec::from_iter(results.0))?;
        }
        for level in &levels {
            // A better result here means that the level has been finished since the backup was made.
            let is_outdated =
                ours.0.get(&level.id).map(|ours| ours.merit()) > level.result.map(LevelResult::merit);
            if !is_outdated
                && let Some(theirs) = &level.in_progress
                && self.import_half_done(&level.id, theirs)?
            {
                changed.insert(&level.id);
            }
        }
        Ok(changed.len())
    }

    /// Merges a backup's state of a half-done level with ours. Returns whether that changed anything.
    fn import_half_done(&self, id: &LevelId, theirs: &LevelInProgress) -> Result<bool, Phrase> {
        let ours = self.read_half_done(id)?;
        let merged = ours.clone().unwrap_or_else(|| theirs.clone()).merged(theirs);
        if ours.as_ref() == Some(&merged) {
            return Ok(false);
        }
        self.write_half_done(id, &merged)?;
        Ok(true)
    }
}
