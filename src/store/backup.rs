//! All of a player's data as one file, to move between machines, or between desktop and browser.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::analysis::{self, Carried};
use super::history::replay_name;
use super::migration::LeftInSettings;
use super::themes::{TheirThemes, ThemeFile};
use super::{Packed, PencilMarks, Record, Settings, Store, leaving, left, saves};
use crate::formats::lines::{self, FileFormat, Heading};
use crate::formats::saved::SavedGame;
use crate::formats::{FormatError, MAX_FILE_BYTES, decode_text};
use crate::locale::{Phrase, phrase};

/// Version 2 added left games and the trainer's progress. Version 3 holds games of version 3.
/// Version 4 has the lessons, the daily board and the analysis board apart from the settings, and it added
/// pencil marks and the player's own themes.
const BACKUP: FileFormat = FileFormat { name: "backup", version: 4 };
/// Enough of a file to tell whether it is a backup.
pub(super) const HEADING_BYTES: usize = 256;
/// Far more unfinished games than an export can hold.
const MOST_UNFINISHED: usize = 100;

/// One line. Files are carried as their own text, each with its own version.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Settings(String),
    InProgress(String),
    Training(String),
    Lessons(Vec<String>),
    DailySeen(Date),
    Analysis(Carried),
    PencilMarks(PencilMarks),
    ThemeFile(ThemeFile),
    /// These come latest first.
    Left(String),
    /// These come last, oldest first.
    Finished {
        record: Record,
        replay: Option<String>,
    },
    /// The last line, so that a file cut short is noticed.
    End,
}

/// What a backup held. Its games are already stored.
#[derive(Debug, Default)]
pub(crate) struct Imported {
    /// How many finished games were not there before.
    pub games: usize,
    /// How many unfinished ones were added, of those that the player will be offered.
    pub unfinished: usize,
    /// How many themes were not there before.
    pub themes: usize,
    pub settings: Option<Settings>,
    /// Some of the backup was cut off or damaged. The store's warnings say what.
    pub incomplete: bool,
}

/// Whether the file that begins with `start` is a backup, of any version.
pub(crate) fn is_backup(start: &[u8]) -> bool {
    BACKUP.check(decode_text(&start[..start.len().min(HEADING_BYTES)]).trim_start().as_bytes())
        != Heading::Missing
}

impl Store {
    /// Whether an export would hold nothing but defaults.
    pub fn is_empty(&self) -> bool {
        let has_files = |folder| self.list(folder).is_ok_and(|names| !names.is_empty());
        ![saves::FOLDER, left::FOLDER, analysis::FOLDER, "history"].into_iter().any(has_files)
            && !self.has_training()
            && !self.has_themes()
            && self.overlay().settings() == Settings::default()
            && self.overlay().lessons_done().is_empty()
            && self.overlay().daily_seen().is_none()
            && self.overlay().analysis().is_none()
    }

    /// Writes all that is sound. It mends nothing, so a second export finds the same faults.
    pub fn export(&self, out: &mut dyn Write) -> io::Result<Packed> {
        let data = self.overlay();
        // A fault in the settings is reported below.
        _ = data.migrate();
        let history = data.history().map_err(io::Error::other)?;
        let (in_progress, left) = (data.saved_games(), data.left_games());

        out.write_all(BACKUP.heading().as_bytes())?;
        let mut write = |entry: Entry| out.write_all(lines::write(&entry).as_bytes());
        match data.stored_settings() {
            Ok(settings) => write(Entry::Settings(settings.write()))?,
            Err(problem) => data.warn(problem),
        }
        in_progress.iter().try_for_each(|game| write(Entry::InProgress(game.write())))?;
        data.export_training().map_or(Ok(()), |progress| write(Entry::Training(progress)))?;
        left.iter().try_for_each(|game| write(Entry::Left(game.write())))?;
        for entry in data.progress_and_positions() {
            write(entry)?;
        }
        for marks in in_progress.iter().chain(&left).filter_map(|game| data.pencil_marks(game.about.id)) {
            write(Entry::PencilMarks(marks))?;
        }
        for file in data.export_themes() {
            write(Entry::ThemeFile(file))?;
        }
        let mut unsound_replays = 0_usize;
        for &record in &history {
            let name = replay_name(record.about.id);
            let file = data.read(&name).ok().flatten();
            let is_damaged = |file: &Vec<u8>| saves::parse(&name, file).is_ok_and(|(_, whole)| !whole);
            unsound_replays += usize::from(file.as_ref().is_none_or(is_damaged));
            write(Entry::Finished {
                record,
                replay: file.map(|file| String::from_utf8_lossy(&file).into_owned()),
            })?;
        }
        write(Entry::End)?;

        let (mut missing, strays) = (data.take_warnings(), data.count_strays(&history));
        missing.extend((unsound_replays > 0).then(|| phrase!("export-no-replays", count = unsound_replays)));
        missing.extend((strays > 0).then(|| phrase!("export-no-records", count = strays)));
        let ranked = in_progress.iter().chain(&left).filter(|game| game.about.ranked);
        Ok(Packed { missing, given_away: ranked.map(|game| game.about.id).collect() })
    }

    fn progress_and_positions(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        let lessons = self.lessons_done();
        if !lessons.is_empty() {
            entries.push(Entry::Lessons(lessons));
        }
        entries.extend(self.daily_seen().map(Entry::DailySeen));
        entries.extend(self.analyses().into_iter().map(Carried::of).map(Entry::Analysis));
        entries
    }

    /// Does `work` while no other copy of the game is changing the files that they share.
    fn alone(&self, work: impl FnOnce() -> Result<(), Phrase>) -> Result<(), Phrase> {
        let _alone = self.lock()?;
        work()
    }

    /// Adds the games that are missing here. Importing the same file twice changes nothing.
    pub fn import(&self, input: &mut dyn BufRead) -> Result<Imported, Phrase> {
        // PowerShell makes UTF-16 of `export - > FILE`.
        let mut input = BufReader::new(
            encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(input),
        );
        let mut next_line = || {
            let (mut line, mut input) = (Vec::new(), input.by_ref().take(MAX_FILE_BYTES));
            input.read_until(b'\n', &mut line).map(|_| line).map_err(FormatError::from)
        };
        let (mut heading, mut gaps) = (next_line()?, Gaps::default());
        while !heading.is_empty() && heading.trim_ascii().is_empty() {
            heading = next_line()?;
            gaps.lines += 1;
        }
        match BACKUP.check(heading.trim_ascii_start()) {
            // With no line feeds, the whole file has been taken for its heading.
            Heading::Known if heading.trim_ascii().contains(&b'\r') => {
                return Err(phrase!("backup-line-ends"));
            }
            Heading::Known => {}
            Heading::Newer => return Err(phrase!("file-newer")),
            Heading::Missing => return Err(phrase!("backup-not-one")),
        }
        // Our own position comes first, if it is still in the settings.
        _ = self.migrate();
        let mut ended: HashMap<_, _> =
            self.history()?.iter().map(|record| (record.about.id, record.ended)).collect();
        let mut settings = None;
        let mut their_themes = TheirThemes::default();
        let (mut in_progress, mut left, mut records) = (Vec::new(), Vec::new(), Vec::new());
        while let line = next_line()?
            && !line.is_empty()
        {
            let Some(entry) = gaps.read(&line) else { continue };
            match entry {
                Entry::End => {}
                Entry::Settings(text) => {
                    settings = Settings::read(&text).map(|(settings, _)| settings);
                    gaps.note(self.alone(|| self.take_in(LeftInSettings::read(&text))));
                }
                Entry::Lessons(names) => gaps.note(self.alone(|| self.add_lessons(&names))),
                Entry::DailySeen(day) => gaps.note(self.alone(|| self.add_daily_seen(day))),
                Entry::Analysis(position) => gaps.note(self.alone(|| self.add_analysis(position))),
                Entry::PencilMarks(marks) => gaps.note(self.add_pencil_marks(&marks)),
                Entry::InProgress(text) => gather(&mut in_progress, &text),
                Entry::Training(text) => gaps.note(self.import_training(&text)),
                Entry::ThemeFile(file) => their_themes.add(file),
                Entry::Left(text) => gather(&mut left, &text),
                Entry::Finished { record, replay } => {
                    let ours = ended.get(&record.about.id).copied();
                    let name = replay_name(record.about.id);
                    if ours.is_none_or(|ours| ours < record.ended) {
                        replay.map_or(Ok(()), |text| self.write(&name, text))?;
                        ended.insert(record.about.id, record.ended);
                        records.push(record);
                    } else if let Some(text) = replay.filter(|_| ours == Some(record.ended)) {
                        self.repair_replay(&name, &text)?;
                    }
                }
            }
        }
        self.add_records(&records)?;
        for games in [&mut in_progress, &mut left] {
            games.retain(|game| !ended.contains_key(&game.about.id));
        }
        let unfinished = self.add_unfinished(in_progress, left)?;
        let themes = self.import_themes(their_themes, settings.as_mut(), &mut gaps.refused);
        let missing = gaps.describe();
        let incomplete = !missing.is_empty();
        missing.into_iter().for_each(|warning| self.warn(warning));
        Ok(Imported { games: records.len(), unfinished, themes, settings, incomplete })
    }

    /// Takes the backup's copy of a replay if ours is missing, or has lost moves that it has.
    fn repair_replay(&self, name: &str, theirs: &str) -> Result<(), Phrase> {
        // What cannot be read, or is from a newer version, must not be overwritten.
        let Ok(ours) = self.read(name) else { return Ok(()) };
        let Some(ours) = ours else { return self.write(name, theirs) };
        if ours == theirs.as_bytes() {
            return Ok(());
        }
        let worth =
            |file| saves::parse(name, file).map(|(game, whole)| (game.map(|game| game.events.len()), whole));
        match (worth(&ours), worth(theirs.as_bytes())) {
            (Ok(our_worth), Ok(their_worth)) if our_worth < their_worth => {
                self.keep_copy(name, &ours)?;
                self.write(name, theirs)
            }
            _ => Ok(()),
        }
    }

    /// Stores a backup's unfinished games as if they had been left before ours, and counts those that
    /// the player will be offered.
    fn add_unfinished(
        &self,
        mut in_progress: Vec<SavedGame>,
        mut left: Vec<SavedGame>,
    ) -> Result<usize, Phrase> {
        let (our_saves, mut all) = (self.saved_games(), self.left_games());
        let ours = |id| our_saves.iter().chain(&all).find(|ours| ours.about.id == id);
        for games in [&mut in_progress, &mut left] {
            games.retain_mut(|game| {
                // One that was played on elsewhere comes as a game of its own, the same one at each import.
                if ours(game.about.id).is_some_and(|ours| !ours.events.starts_with(&game.events)) {
                    game.about.id ^= u64::from(crc32fast::hash(game.write().as_bytes()));
                }
                ours(game.about.id).is_none()
            });
        }
        in_progress.sort_by_key(|game| Reverse(game.clock_ms));
        let resumed = usize::from(in_progress.first().map_or(Ok(false), |game| self.offer_to_resume(game))?);

        let theirs: Vec<_> =
            in_progress.into_iter().skip(resumed).chain(left).filter(SavedGame::has_started).collect();
        let ids: Vec<_> = theirs.iter().map(|game| game.about.id).collect();
        all.extend(theirs);
        let displaced = leaving::displaced(&mut all, SavedGame::moves);
        let added: Vec<_> = all.iter().filter(|game| ids.contains(&game.about.id)).collect();
        if !added.is_empty() {
            self.leave(&all)?;
            displaced.iter().try_for_each(|game| self.forget_left(game.about.id))?;
        }
        if !displaced.is_empty() {
            self.warn(phrase!("backup-crowded-out", count = displaced.len()));
        }
        Ok(resumed + added.iter().filter(|game| left::is_listed(&game.about, game.moves())).count())
    }
}

/// Adds the game in `text` to `games`.
fn gather(games: &mut Vec<SavedGame>, text: &str) {
    if games.len() < MOST_UNFINISHED
        && let Some((mut game, _)) = SavedGame::read(text.as_bytes())
    {
        // It may have been played on since the backup, and its mines seen.
        game.about.ranked = false;
        games.push(game);
    }
}

/// Notes what a backup lacks, as its lines are read.
#[derive(Default)]
struct Gaps {
    /// Not counting the heading.
    lines: usize,
    damaged: usize,
    first_damaged: Option<usize>,
    last_game: Option<Record>,
    has_end: bool,
    /// Why sound parts of it could not be stored.
    refused: Vec<Phrase>,
}

impl Gaps {
    fn read(&mut self, line: &[u8]) -> Option<Entry> {
        self.lines += 1;
        let entry = lines::read(line);
        match &entry {
            Some(Entry::End) => self.has_end = true,
            Some(Entry::Finished { record, .. }) => self.last_game = Some(*record),
            // Half a line at the very end is the cut itself.
            None if line.ends_with(b"\n") && !line.trim_ascii().is_empty() => {
                self.damaged += 1;
                self.first_damaged.get_or_insert(self.lines + 1);
            }
            _ => {}
        }
        entry
    }

    fn note(&mut self, stored: Result<(), Phrase>) {
        self.refused.extend(stored.err());
    }

    fn describe(&self) -> Vec<Phrase> {
        let damage =
            self.first_damaged.map(|line| phrase!("backup-lines-damaged", count = self.damaged, line = line));
        let cut = (!self.has_end).then(|| match self.last_game {
            Some(game) => phrase!("backup-cut", time = game.ended_at().strftime("%F %T UTC").to_string()),
            None => phrase!("backup-cut-early"),
        });
        damage.into_iter().chain(cut).chain(self.refused.clone()).collect()
    }
}
