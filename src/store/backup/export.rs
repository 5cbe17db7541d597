//! Writes a backup.

use std::io::{self, Write};

use super::{Entry, FORMAT, PLAIN_VERSION, VERSION_WITHOUT_DELETIONS, VERSION_WITHOUT_LEVELS};
use crate::formats::lines;
use crate::formats::saved::SavedGame;
use crate::locale::phrase;
use crate::store::analysis::{self, Analysis, PortableAnalysis};
use crate::store::history::{self, replay_name};
use crate::store::{ExportReport, Record, Settings, Store, saves, unfinished};

fn write_entry(out: &mut dyn Write, entry: Entry) -> io::Result<()> {
    out.write_all(lines::write(&entry).as_bytes())
}

impl Store {
    /// Whether the player has no data worth a backup: no games, progress, themes or analysis board, and only
    /// the default settings.
    ///
    /// Reading a damaged file would repair it, and this check must change nothing. So it reads through an
    /// overlay, which keeps any writes in memory.
    pub fn is_empty(&self) -> bool {
        let has_files = |folder| self.list(folder).is_ok_and(|names| !names.is_empty());
        // The games in progress, those left unfinished, the analysis boards and the finished games.
        ![saves::FOLDER, unfinished::FOLDER, analysis::FOLDER, history::FOLDER].into_iter().any(has_files)
            && !self.has_training()
            && !self.has_themes()
            && self.overlay().settings() == Settings::default()
            && self.overlay().lessons_done().is_empty()
            && self.overlay().daily_seen().is_none()
            && self.overlay().export_levels().is_empty()
            && self.overlay().analysis().is_none()
    }

    /// Writes a backup of all the player's data that can be read to `out`. The result lists what is missing
    /// from it, and the unfinished ranked games whose mines it reveals. It repairs nothing, so a second
    /// export finds the same faults.
    pub fn export(&self, out: &mut dyn Write) -> io::Result<ExportReport> {
        // Reading a damaged file repairs it. An overlay keeps its writes in memory, so that never reaches the
        // disk.
        let data = self.overlay();
        // This moves an older version's data out of the settings file. Its error is ignored, since a fault in
        // the settings is reported below.
        _ = data.migrate();
        let history = data.history().map_err(io::Error::other)?;
        let in_progress = data.saved_games();
        let left_for_later = data.unfinished_games();
        let analyses = data.analyses();
        let levels = data.export_levels();
        let deletions = data.deletions();

        let is_plain = history.iter().all(|record| record.size.is_plain())
            && in_progress.iter().chain(&left_for_later).all(|game| game.board.is_plain())
            && analyses.iter().all(|analysis| analysis.position.is_plain())
            && data.stored_settings().unwrap_or_default().has_only_plain_boards();
        let version = if !deletions.is_empty() {
            FORMAT.version
        } else if !levels.is_empty() {
            VERSION_WITHOUT_DELETIONS
        } else if is_plain {
            PLAIN_VERSION
        } else {
            VERSION_WITHOUT_LEVELS
        };
        out.write_all(FORMAT.heading_of_version(version).as_bytes())?;
        data.export_all_but_levels_and_history(out, &in_progress, &left_for_later, analyses)?;
        for level in levels {
            write_entry(out, Entry::Level(level))?;
        }
        for deletion in deletions {
            write_entry(out, Entry::Deleted(deletion))?;
        }
        let bad_replays = data.export_history(out, &history)?;
        write_entry(out, Entry::End)?;

        let mut missing = data.take_warnings();
        if bad_replays > 0 {
            missing.push(phrase!("export-no-replays", count = bad_replays));
        }
        // These are replays of games that are not in the history, and so not in the backup.
        let orphaned_replays = data.count_orphaned_replays(&history);
        if orphaned_replays > 0 {
            missing.push(phrase!("export-no-records", count = orphaned_replays));
        }
        let ranked = in_progress.iter().chain(&left_for_later).filter(|game| game.details.ranked);
        Ok(ExportReport { missing, exported_game_ids: ranked.map(|game| game.details.id).collect() })
    }

    /// Writes the lines of a backup to `out`, for all but levels and finished games. `in_progress` are the
    /// games that are on the board in some window. `left` are the other unfinished games, which the player
    /// has put aside for later.
    fn export_all_but_levels_and_history(
        &self,
        out: &mut dyn Write,
        in_progress: &[SavedGame],
        left: &[SavedGame],
        analyses: Vec<Analysis>,
    ) -> io::Result<()> {
        match self.stored_settings() {
            Ok(settings) => write_entry(out, Entry::Settings(settings.write()))?,
            Err(problem) => self.warn(problem),
        }
        for game in in_progress {
            write_entry(out, Entry::InProgress(game.write()))?;
        }
        if let Some(progress) = self.export_training() {
            write_entry(out, Entry::Training(progress))?;
        }
        for game in left {
            write_entry(out, Entry::Left(game.write()))?;
        }
        let lessons = self.lessons_done();
        if !lessons.is_empty() {
            write_entry(out, Entry::Lessons(lessons))?;
        }
        if let Some(day) = self.daily_seen() {
            write_entry(out, Entry::DailySeen(day))?;
        }
        for analysis in analyses {
            write_entry(out, Entry::Analysis(PortableAnalysis::of(analysis)))?;
        }
        for game in in_progress.iter().chain(left) {
            if let Some(marks) = self.pencil_marks(game.details.id) {
                write_entry(out, Entry::PencilMarks(marks))?;
            }
        }
        for file in self.export_themes() {
            write_entry(out, Entry::ThemeFile(file))?;
        }
        Ok(())
    }

    /// Writes each finished game with its replay. Returns how many replays are lost or damaged.
    fn export_history(&self, out: &mut dyn Write, history: &[Record]) -> io::Result<usize> {
        let mut bad_replays = 0;
        for &record in history {
            let name = replay_name(record.details.id);
            let file = self.read(&name).ok().flatten();
            let is_damaged = |file: &Vec<u8>| saves::parse(&name, file).is_ok_and(|parsed| !parsed.is_whole);
            if file.as_ref().is_none_or(is_damaged) {
                bad_replays += 1;
            }
            let replay = file.map(|file| String::from_utf8_lossy(&file).into_owned());
            write_entry(out, Entry::Finished { record, replay })?;
        }
        Ok(bad_replays)
    }
}
