//! Adds a backup's data to the store. Importing the same file twice changes nothing.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader, Read};

use super::{Entry, FORMAT};
use crate::formats::lines::{self, Heading};
use crate::formats::saved::SavedGame;
use crate::formats::{FormatError, MAX_FILE_BYTES};
use crate::locale::{Phrase, phrase};
use crate::store::history::replay_name;
use crate::store::levels::LevelInBackup;
use crate::store::migration::LegacyData;
use crate::store::themes::BackupThemes;
use crate::store::{Deletion, Record, Settings, Store, saves, unfinished, unfinished_queue};

/// Far more unfinished games than an export can hold.
const MOST_UNFINISHED: usize = 100;

/// What a backup held. Its games are already stored.
#[derive(Debug, Default)]
pub(crate) struct Imported {
    /// How many finished games were not there before.
    pub games: usize,
    /// How many unfinished ones were added, of those that the player will be offered.
    pub unfinished: usize,
    /// In how many levels the player is now further on.
    pub levels: usize,
    /// How many themes were not there before.
    pub themes: usize,
    pub settings: Option<Settings>,
    /// Some of the backup was cut off or damaged. The store's warnings say what.
    pub incomplete: bool,
}

/// A backup may be UTF-16, since PowerShell converts output that is redirected to a file.
#[cfg(not(target_arch = "wasm32"))]
fn as_utf8(input: impl Read) -> std::io::Result<impl Read> {
    Ok(encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(input))
}

/// A web page has the whole file in memory, so it does without the decoder of streams, which is large.
#[cfg(target_arch = "wasm32")]
fn as_utf8(mut input: impl Read) -> std::io::Result<impl Read> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    Ok(std::io::Cursor::new(crate::formats::decode_text(&bytes).into_owned()))
}

impl Store {
    /// Adds whatever the backup in `input` has that is missing here, and reports what that was. The backup's
    /// settings are returned, and not stored.
    pub fn import(&self, input: &mut dyn BufRead) -> Result<Imported, Phrase> {
        let mut input = BufReader::new(as_utf8(input).map_err(FormatError::from)?);
        let heading_line = read_heading(&mut input)?;
        // An older version kept the analysis board in the settings file. It is moved to its own file first,
        // so that a board from the backup does not take its place. A failure does not stop the import.
        _ = self.migrate();

        let mut importer = Importer::new(self, heading_line)?;
        while let Some(line) = next_line(&mut input)? {
            if let Some(entry) = importer.report.read(&line) {
                importer.take(entry)?;
            }
        }
        importer.finish()
    }

    /// Does `work` while no other copy of the game is changing the files that they share.
    fn with_lock(&self, work: impl FnOnce() -> Result<(), Phrase>) -> Result<(), Phrase> {
        let _lock = self.lock()?;
        work()
    }

    /// Repairs our replay file `name` from the backup's copy of it, `theirs`. Ours is replaced if it is
    /// missing, or if theirs is better: it has more events, or as many and only ours is damaged. A copy of
    /// the replaced file goes in `damaged/`.
    fn repair_replay(&self, name: &str, theirs: &str) -> Result<(), Phrase> {
        // What cannot be read, or is from a newer version, must not be overwritten.
        let Ok(ours) = self.read(name) else { return Ok(()) };
        let Some(ours) = ours else { return self.write(name, theirs) };
        if ours == theirs.as_bytes() {
            return Ok(());
        }
        if let Ok(our_copy) = saves::parse(name, &ours)
            && let Ok(their_copy) = saves::parse(name, theirs.as_bytes())
            && their_copy.is_better_than(&our_copy)
        {
            self.copy_to_damaged_folder(name, &ours)?;
            self.write(name, theirs)?;
        }
        Ok(())
    }

    /// Imports a backup's unfinished games, skipping those that are already here. Returns how many of them
    /// the player will be offered.
    ///
    /// `in_progress` were on the board when the backup was made, and `left` had been put aside for later. One
    /// of `in_progress` may become the game that the next launch resumes. The other games that have begun
    /// join those that the player has put aside here.
    fn add_unfinished(
        &self,
        mut in_progress: Vec<SavedGame>,
        mut left: Vec<SavedGame>,
    ) -> Result<usize, Phrase> {
        let our_saves = self.saved_games();
        let our_unfinished = self.unfinished_games();
        let ours: Vec<_> = our_saves.iter().chain(&our_unfinished).collect();
        keep_new_games(&mut in_progress, &ours);
        keep_new_games(&mut left, &ours);

        // The game in progress that has been played longest may become the one that the next launch resumes.
        let mut offered = 0;
        in_progress.sort_by_key(|game| Reverse(game.clock_ms));
        if let Some(longest) = in_progress.first()
            && self.offer_to_resume(longest)?
        {
            in_progress.remove(0);
            offered += 1;
        }

        let theirs = in_progress.into_iter().chain(left).filter(SavedGame::has_started).collect();
        offered += self.add_unfinished_before(our_unfinished, theirs)?;
        Ok(offered)
    }

    /// Adds a backup's unfinished games, `theirs`, to those that the player has put aside here, `ours`. The
    /// added games count as the oldest. If there are then too many, some are dropped, with a warning. Returns
    /// how many of the added games will show in the Continue list, which leaves out games that have barely
    /// begun.
    fn add_unfinished_before(&self, ours: Vec<SavedGame>, theirs: Vec<SavedGame>) -> Result<usize, Phrase> {
        let their_ids: Vec<_> = theirs.iter().map(|game| game.details.id).collect();
        let mut all = ours;
        all.extend(theirs);
        // This takes out of `all` the games for which there is no room.
        let displaced = unfinished_queue::take_evicted(&mut all, SavedGame::moves);
        let added: Vec<_> = all.iter().filter(|game| their_ids.contains(&game.details.id)).collect();
        if !added.is_empty() {
            // Those that remain are stored, and the files of the others are deleted.
            self.leave(&all)?;
            for game in &displaced {
                self.delete_unfinished(game.details.id)?;
            }
        }
        if !displaced.is_empty() {
            self.warn(phrase!("backup-crowded-out", count = displaced.len()));
        }
        Ok(added.iter().filter(|game| unfinished::is_listed(&game.details, game.moves())).count())
    }
}

/// The next line with its line feed, or `None` at the end of the file.
fn next_line(input: &mut impl BufRead) -> Result<Option<Vec<u8>>, FormatError> {
    let mut line = Vec::new();
    input.by_ref().take(MAX_FILE_BYTES).read_until(b'\n', &mut line)?;
    Ok(if line.is_empty() { None } else { Some(line) })
}

/// Checks that the first line that is not blank is a backup's heading, and returns that line's number.
fn read_heading(input: &mut impl BufRead) -> Result<usize, Phrase> {
    let mut number = 0;
    while let Some(line) = next_line(input)? {
        number += 1;
        if line.trim_ascii().is_empty() {
            continue;
        }
        return match FORMAT.check(line.trim_ascii_start()) {
            // A carriage return inside the line means that the file has no line feeds, so all of it was read
            // as one line.
            Heading::Known if line.trim_ascii().contains(&b'\r') => Err(phrase!("backup-line-ends")),
            Heading::Known => Ok(number),
            Heading::Newer => Err(phrase!("file-newer")),
            Heading::Missing => Err(phrase!("backup-not-one")),
        };
    }
    Err(phrase!("backup-not-one"))
}

/// Drops from a backup's `games` those that are already among `ours`. One that has the same id as ours, but
/// moves that ours lacks, is kept under a new id.
fn keep_new_games(games: &mut Vec<SavedGame>, ours: &[&SavedGame]) {
    let our_game = |id: u64| ours.iter().find(|ours| ours.details.id == id);
    for game in games.iter_mut() {
        // This game was played further on another device, so it becomes a separate game. Its new id comes
        // from its contents, so importing it again adds no second copy.
        if our_game(game.details.id).is_some_and(|ours| !ours.events.starts_with(&game.events)) {
            game.details.id ^= u64::from(crc32fast::hash(game.write().as_bytes()));
        }
    }
    games.retain(|game| our_game(game.details.id).is_none());
}

/// Stores each entry of a backup as it is read, or holds it until all have been.
struct Importer<'a> {
    store: &'a Store,
    /// When each finished game ended, by its id. It has our games, and those imported so far.
    ended: HashMap<u64, i64>,
    settings: Option<Settings>,
    themes: BackupThemes,
    in_progress: Vec<SavedGame>,
    left: Vec<SavedGame>,
    levels: Vec<LevelInBackup>,
    new_records: Vec<Record>,
    deletions: Vec<Deletion>,
    report: DamageReport,
}

impl<'a> Importer<'a> {
    /// An importer into `store`, for a backup whose heading is on line number `heading_line`. It first notes
    /// which finished games are already here.
    fn new(store: &'a Store, heading_line: usize) -> Result<Self, Phrase> {
        Ok(Self {
            store,
            ended: store.history()?.iter().map(|record| (record.details.id, record.ended)).collect(),
            settings: None,
            themes: BackupThemes::default(),
            in_progress: Vec::new(),
            left: Vec::new(),
            levels: Vec::new(),
            new_records: Vec::new(),
            deletions: Vec::new(),
            report: DamageReport { line_number: heading_line, ..DamageReport::default() },
        })
    }

    /// Handles one line of a backup. Small items are stored at once. The settings, the themes, the levels, the
    /// unfinished games and the history's records are held until the end. Only a replay that cannot be stored
    /// is an error here, and other failures go in the report.
    fn take(&mut self, entry: Entry) -> Result<(), Phrase> {
        let store = self.store;
        let report = &mut self.report;
        match entry {
            Entry::End => {}
            Entry::Settings(text) => {
                self.settings = Settings::read(&text).map(|(settings, _)| settings);
                // Older versions kept other data, such as the lessons done, in the settings file.
                report.note(store.with_lock(|| store.store_legacy_data(LegacyData::read(&text))));
            }
            Entry::Lessons(names) => report.note(store.with_lock(|| store.add_lessons(&names))),
            Entry::DailySeen(day) => report.note(store.with_lock(|| store.add_daily_seen(day))),
            Entry::Analysis(analysis) => report.note(store.with_lock(|| store.add_analysis(analysis))),
            Entry::PencilMarks(marks) => report.note(store.add_pencil_marks(&marks)),
            Entry::Training(text) => report.note(store.import_training(&text)),
            Entry::Level(level) => self.levels.push(level),
            Entry::ThemeFile(file) => self.themes.add(file),
            // Unfinished games lose their ranking, since their mines may have been seen after the backup.
            Entry::InProgress(text) => push_unranked(&mut self.in_progress, &text),
            Entry::Left(text) => push_unranked(&mut self.left, &text),
            Entry::Deleted(mut deletion) => {
                // An import only adds, so a game that is here stays as it is, deleted or not.
                deletion.games.retain(|id| !self.ended.contains_key(id));
                self.deletions.push(deletion);
            }
            Entry::Finished { record, replay } => self.take_finished(record, replay)?,
        }
        Ok(())
    }

    /// Imports one finished game, by writing its `replay` and queueing its `record` for the history. The same
    /// game may be here already, and then the one that ended later is kept. If both ended at the same moment,
    /// the backup's replay is used only to repair ours.
    fn take_finished(&mut self, record: Record, replay: Option<String>) -> Result<(), Phrase> {
        let name = replay_name(record.details.id);
        let ended_here = self.ended.get(&record.details.id).copied();
        if ended_here.is_none_or(|ended_here| ended_here < record.ended) {
            if let Some(text) = replay {
                self.store.write(&name, text)?;
            }
            self.ended.insert(record.details.id, record.ended);
            self.new_records.push(record);
        } else if ended_here == Some(record.ended)
            && let Some(text) = replay
        {
            self.store.repair_replay(&name, &text)?;
        }
        Ok(())
    }

    /// Marks as deleted those of the new games that are deleted in the backup.
    fn store_deletions(&mut self) -> Result<(), Phrase> {
        let new_games: HashSet<_> = self.new_records.iter().map(|record| record.details.id).collect();
        let mut deletions = std::mem::take(&mut self.deletions);
        for deletion in &mut deletions {
            deletion.games.retain(|id| new_games.contains(id));
        }
        if deletions.iter().all(|deletion| deletion.games.is_empty()) {
            return Ok(());
        }
        self.store.with_lock(|| self.store.add_deletions(deletions))
    }

    /// Ends an import by storing what was held until the end: the records of finished games, the unfinished
    /// games, the levels and the themes. It warns of any damage in the backup, and returns what was added.
    fn finish(mut self) -> Result<Imported, Phrase> {
        let store = self.store;
        // These go first, so that an import that stops halfway revives no deleted game.
        self.store_deletions()?;
        store.add_records(&self.new_records)?;

        let is_unfinished = |game: &SavedGame| !self.ended.contains_key(&game.details.id);
        self.in_progress.retain(is_unfinished);
        self.left.retain(is_unfinished);
        let unfinished = store.add_unfinished(self.in_progress, self.left)?;
        let levels = store.import_levels(self.levels).unwrap_or_else(|cause| {
            self.report.not_stored.push(cause);
            0
        });
        let themes = store.import_themes(self.themes, self.settings.as_mut(), &mut self.report.not_stored);

        let warnings = self.report.into_warnings();
        let incomplete = !warnings.is_empty();
        for warning in warnings {
            store.warn(warning);
        }
        Ok(Imported {
            games: self.new_records.len(),
            unfinished,
            levels,
            themes,
            settings: self.settings,
            incomplete,
        })
    }
}

/// Adds the game in `text` to `games`. It is unranked, since its mines may have been seen after the backup.
fn push_unranked(games: &mut Vec<SavedGame>, text: &str) {
    if games.len() < MOST_UNFINISHED
        && let Some((mut game, _)) = SavedGame::read(text.as_bytes())
    {
        game.details.ranked = false;
        games.push(game);
    }
}

/// Notes what a backup lacks, as its lines are read.
#[derive(Default)]
struct DamageReport {
    /// The number of the line that was read last, counting from 1.
    line_number: usize,
    damaged_lines: usize,
    first_damaged_line: Option<usize>,
    last_game: Option<Record>,
    has_end: bool,
    /// Why some undamaged entries could not be stored.
    not_stored: Vec<Phrase>,
}

impl DamageReport {
    /// Parses the backup's next `line`, and returns its entry, or `None` if it is blank or damaged. It notes
    /// what the warnings will need: the damaged lines, the last finished game, and whether the end marker has
    /// come.
    fn read(&mut self, line: &[u8]) -> Option<Entry> {
        self.line_number += 1;
        let entry = lines::read(line);
        match &entry {
            Some(Entry::End) => self.has_end = true,
            Some(Entry::Finished { record, .. }) => self.last_game = Some(*record),
            // An unreadable line counts as damaged only if it is complete. One with no line feed means that
            // the file ends early, which has its own warning.
            None if line.ends_with(b"\n") && !line.trim_ascii().is_empty() => {
                self.damaged_lines += 1;
                self.first_damaged_line.get_or_insert(self.line_number);
            }
            _ => {}
        }
        entry
    }

    /// Remembers the error, if an attempt to store an entry failed.
    fn note(&mut self, stored: Result<(), Phrase>) {
        if let Err(cause) = stored {
            self.not_stored.push(cause);
        }
    }

    /// The warnings for the player after an import: that lines were damaged, that the backup ends early, and
    /// why any entries could not be stored.
    fn into_warnings(self) -> Vec<Phrase> {
        let mut warnings = Vec::new();
        if let Some(line) = self.first_damaged_line {
            warnings.push(phrase!("backup-lines-damaged", count = self.damaged_lines, line = line));
        }
        if !self.has_end {
            warnings.push(match self.last_game {
                Some(game) => phrase!("backup-cut", time = game.ended_at().strftime("%F %T UTC").to_string()),
                None => phrase!("backup-cut-early"),
            });
        }
        warnings.extend(self.not_stored);
        warnings
    }
}
