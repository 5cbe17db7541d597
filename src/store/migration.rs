//! What `settings.toml` once held besides settings, and its move to files of its own.

use jiff::civil::Date;

use super::analysis::Carried;
use super::{Store, settings};
use crate::formats::decode_text;
use crate::locale::Phrase;
use crate::rules::InnerCell;

#[derive(Default, PartialEq)]
pub(super) struct LeftInSettings {
    pub lessons_done: Vec<String>,
    pub last_daily: Option<Date>,
    analysis: Option<String>,
    analysis_doubtful: Vec<InnerCell>,
}

impl LeftInSettings {
    /// Whatever is sound in the text of a settings file.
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

    pub fn position(self) -> Option<Carried> {
        Some(Carried { position: self.analysis?, doubtful: self.analysis_doubtful })
    }
}

impl Store {
    /// What has yet to be moved, as on a disk that is full.
    pub(super) fn left_in_settings(&self) -> LeftInSettings {
        match self.read(settings::FILE) {
            Ok(Some(file)) => LeftInSettings::read(&decode_text(&file)),
            _ => LeftInSettings::default(),
        }
    }

    /// Moves all that is left in the settings.
    pub(super) fn migrate(&self) -> Result<(), Phrase> {
        if self.left_in_settings() == LeftInSettings::default() {
            return Ok(());
        }
        let _alone = self.lock()?;
        // Settings are never written without the rest being taken in first.
        self.save_settings(&self.stored_settings()?)
    }

    /// Adds it to the files that hold such things now. Doing so twice changes nothing.
    pub(super) fn take_in(&self, old: LeftInSettings) -> Result<(), Phrase> {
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
