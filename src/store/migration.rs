//! An old `settings.toml` may also hold the lessons done, the last daily board and an analysis board.
//! They are moved from there to their own files.

use jiff::civil::Date;

use super::analysis::PortableAnalysis;
use super::{Store, settings};
use crate::formats::decode_text;
use crate::locale::Phrase;
use crate::rules::InnerCell;

/// What an old settings file holds besides settings.
#[derive(Default, PartialEq)]
pub(super) struct LegacyData {
    pub lessons_done: Vec<String>,
    pub last_daily: Option<Date>,
    analysis: Option<String>,
    analysis_doubtful: Vec<InnerCell>,
}

impl LegacyData {
    /// Reads what older versions of the game kept in the settings file besides settings: the lessons done,
    /// the last daily board and the analysis board. Whatever is missing or unreadable in `text` is left
    /// empty.
    pub fn read(text: &str) -> Self {
        let Some((table, _)) = settings::read_table(text) else { return Self::default() };
        let get = |key: &str| table.get(key).cloned();
        Self {
            lessons_done: get("lessons_done").and_then(|value| value.try_into().ok()).unwrap_or_default(),
            last_daily: get("last_daily").and_then(|value| value.try_into().ok()),
            analysis: get("analysis").and_then(|value| value.try_into().ok()),
            analysis_doubtful: get("analysis_doubtful")
                .and_then(|value| value.try_into().ok())
                .unwrap_or_default(),
        }
    }

    pub fn position(self) -> Option<PortableAnalysis> {
        Some(PortableAnalysis { position: self.analysis?, doubtful: self.analysis_doubtful })
    }
}

impl Store {
    /// Reads the data other than settings, such as the lessons done, that an older version of the game kept
    /// in the settings file. The result is empty once that data has been moved to files of its own.
    pub(super) fn legacy_data(&self) -> LegacyData {
        match self.read(settings::FILE) {
            Ok(Some(file)) => LegacyData::read(&decode_text(&file)),
            _ => LegacyData::default(),
        }
    }

    /// Moves old data out of the settings file and into files of its own. Older versions of the game kept
    /// more than settings there, such as the lessons done.
    pub(super) fn migrate(&self) -> Result<(), Phrase> {
        if self.legacy_data() == LegacyData::default() {
            return Ok(());
        }
        let _lock = self.lock()?;
        // Saving the settings, even unchanged, does the move: it stores the old data first, and then writes
        // the file without it.
        self.save_settings(&self.stored_settings()?)
    }

    /// Adds the lessons, the daily board and the analysis board from an `old` settings file to the files that
    /// hold them now. Doing so twice changes nothing.
    pub(super) fn store_legacy_data(&self, old: LegacyData) -> Result<(), Phrase> {
        if !old.lessons_done.is_empty() {
            self.add_lessons(&old.lessons_done)?;
        }
        if let Some(day) = old.last_daily {
            self.add_daily_seen(day)?;
        }
        if let Some(position) = old.position() {
            self.add_analysis(position)?;
        }
        Ok(())
    }
}
