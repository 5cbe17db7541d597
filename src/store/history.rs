//! Finished games: a line each in small numbered pages, and a file each for the replay.
//!
//! Adding a game rewrites only the last page, so it costs the same however many came before.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::ops::Range;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Category, Store, newer_version_error, not_saved};
use crate::formats::lines::{self, FileFormat, Heading};
use crate::formats::saved::{GameDetails, SavedGame};
use crate::locale::{Phrase, phrase};
use crate::replay::{self, Clicks, Replay};
use crate::rules::{Grid, Outcome};

/// Version 1 holds a [`Record`] on each line. Version 2 has a [`Count`] before them, and also holds fair mode
/// and further facts in [`GameDetails`]. Version 3 also holds games on hexagons, and on boards that wrap.
const HISTORY: FileFormat = FileFormat { name: "history", version: 3 };
/// The version that a page is written in if all its games are on squares that do not wrap.
const PLAIN_VERSION: u32 = 2;
pub(super) const FOLDER: &str = "history";
pub(super) const REPLAYS_FOLDER: &str = "replays";
const GAMES_PER_PAGE: usize = 100;

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(rename = "about")]
    pub details: GameDetails,
    /// In milliseconds since 1970, UTC.
    pub ended: i64,
    /// It includes the kind of board.
    pub size: Grid,
    pub mines: u32,
    pub won: bool,
    pub time_ms: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: Clicks,
    pub no_flags: bool,
}

impl Record {
    /// The history's record of `game`, which finished at the time `ended`, with its figures worked out from
    /// its replay. `None` for a game that has not been won or lost.
    pub fn of(game: &SavedGame, ended: Timestamp) -> Option<Self> {
        let recording = game.replay()?.recording;
        let summary = recording.summary();
        Some(Self {
            details: game.details,
            ended: ended.as_millisecond(),
            size: recording.layout.grid(),
            mines: recording.layout.mine_count(),
            won: summary.outcome? == Outcome::Won,
            time_ms: summary.time_ms,
            bbbv: summary.figures.bbbv,
            bbbv_solved: summary.figures.bbbv_solved,
            clicks: summary.clicks,
            no_flags: summary.no_flags,
        })
    }

    pub fn category(&self) -> Category {
        Category::new((self.size, self.mines), self.details.mode, self.details.grade)
    }

    pub fn ended_at(&self) -> Timestamp {
        Timestamp::from_millisecond(self.ended).unwrap_or_default()
    }

    /// Only a ranked win can be a best time.
    pub fn ranked_time(&self) -> Option<u32> {
        if self.won && self.details.ranked { Some(self.time_ms) } else { None }
    }

    pub fn speed(&self) -> Option<f64> {
        replay::speed(self.bbbv_solved, self.time_ms)
    }

    pub fn efficiency(&self) -> f64 {
        replay::efficiency(self.bbbv_solved, self.clicks)
    }
}

/// A page's first value, so that one cut at the end of a line is noticed.
#[derive(Serialize, Deserialize)]
struct Count {
    games: usize,
}

#[derive(Default)]
struct Page {
    records: Vec<Record>,
    /// The file as it stands, if some of it could not be read.
    damaged_file: Option<Vec<u8>>,
}

fn page_name(number: u32) -> String {
    format!("{FOLDER}/{number:06}.txt")
}

/// The name of the replay of the game with this `id`. The id's first two digits name a folder, so that no
/// folder gets too full.
pub(super) fn replay_name(id: u64) -> String {
    format!("{REPLAYS_FOLDER}/{:02x}/{id:016x}.msr", id >> 56)
}

/// The text of one file of the history: a heading, the count of games, and a line for each of `records`.
fn page_text(records: &[Record]) -> String {
    let is_plain = records.iter().all(|record| record.size.is_plain());
    let version = if is_plain { PLAIN_VERSION } else { HISTORY.version };
    let mut text = HISTORY.heading_of_version(version) + &lines::write(&Count { games: records.len() });
    text.extend(records.iter().map(lines::write));
    text
}

#[cfg(not(target_arch = "wasm32"))]
fn map_on_all_cores<T: Send>(numbers: Vec<u32>, work: impl Fn(u32) -> T + Send + Sync) -> Vec<T> {
    use rayon::prelude::*;
    numbers.into_par_iter().map(work).collect()
}

#[cfg(target_arch = "wasm32")]
fn map_on_all_cores<T>(numbers: Vec<u32>, work: impl Fn(u32) -> T) -> Vec<T> {
    numbers.into_iter().map(work).collect()
}

impl Store {
    /// Keeps a finished game. The replay goes first, so that no record is ever without one.
    pub(super) fn add_game(&self, record: Record, game: &SavedGame) -> Result<(), Phrase> {
        self.write(&replay_name(record.details.id), game.write())?;
        self.add_records(&[record])
    }

    /// Adds the `new` records of finished games to the history, which is kept in numbered files called pages.
    /// They go in the last page, and in further pages as each fills up.
    pub(super) fn add_records(&self, mut new: &[Record]) -> Result<(), Phrase> {
        let _lock = self.lock()?;
        let mut numbers = self.last_own_page()..self.storage.own_pages().end;
        while !new.is_empty() {
            let number = numbers.next().ok_or_else(|| not_saved(ErrorKind::StorageFull.into()))?;
            let mut page = match self.read_and_repair(number) {
                Ok(page) if page.len() < GAMES_PER_PAGE => page,
                // Reading failed though the page does not exist. So the storage itself is at fault, and
                // trying further pages would not help.
                Err(error) if !self.storage.contains(&page_name(number)) => return Err(error),
                // A page that is full, unreadable or beyond repair is left as it is, and the next one is
                // tried.
                _ => continue,
            };
            let (added, rest) = new.split_at(new.len().min(GAMES_PER_PAGE - page.len()));
            page.extend(added);
            self.write(&page_name(number), page_text(&page))?;
            new = rest;
        }
        Ok(())
    }

    /// Finds the page at which to start adding finished games. The history is kept in numbered files called
    /// pages, and this running copy of the game may write only to a range of those numbers. Returns the last
    /// in that range that exists, or the first of the range if none does.
    ///
    /// It uses a binary search, since listing the folder would get slower as the history grows.
    fn last_own_page(&self) -> u32 {
        let Range { start: mut last, end: mut absent } = self.storage.own_pages();
        while absent - last > 1 {
            let middle = last.midpoint(absent);
            if self.storage.contains(&page_name(middle)) {
                last = middle;
            } else {
                absent = middle;
            }
        }
        last
    }

    /// Every finished game, oldest first, [deleted](Self::divide_history) or not. A game that was recorded twice,
    /// because the player finished it again after a crash, appears once.
    ///
    /// The history is kept in numbered files called pages. A full page never changes, so it is cached and
    /// read only once.
    pub fn history(&self) -> Result<Vec<Record>, Phrase> {
        let numbers = self.page_numbers()?;
        let mut pages = self.full_pages.lock();
        let unread: Vec<_> = numbers.iter().copied().filter(|number| !pages.contains_key(number)).collect();
        pages.extend(map_on_all_cores(unread, |number| (number, self.read_page_or_warn(number))));
        let mut records = numbers.iter().map(|number| &pages[number][..]).collect::<Vec<_>>().concat();
        // Only full pages stay in the cache, since the others may still grow.
        pages.retain(|_, page| page.len() >= GAMES_PER_PAGE);

        records.sort_by_key(|record| record.ended);
        // Of two records of one game, the later is kept.
        records.reverse();
        let mut seen = HashSet::with_capacity(records.len());
        records.retain(|record| seen.insert(record.details.id));
        records.reverse();
        Ok(records)
    }

    /// Calls `then` once the replay of the game `only` can be read, or with `None` once every replay can. On
    /// a desktop that is at once, but a browser has to fetch them first.
    pub fn with_replays(&self, only: Option<&Record>, then: impl FnOnce() + 'static) {
        let prefix = only.map_or(format!("{REPLAYS_FOLDER}/"), |record| replay_name(record.details.id));
        self.storage.with_replays_loaded(&prefix, Box::new(then));
    }

    pub fn replay(&self, record: &Record) -> Result<Replay, Phrase> {
        let replay = self.load_game(&replay_name(record.details.id))?.and_then(|game| game.replay());
        Ok(Replay { ended: Some(record.ended_at()), ..replay.ok_or(phrase!("store-no-replay"))? })
    }

    /// How many stored replays belong to no game in `history`, as happens when one of the history's files is
    /// lost.
    pub(super) fn count_orphaned_replays(&self, history: &[Record]) -> usize {
        let known: HashSet<_> = history.iter().map(|record| replay_name(record.details.id)).collect();
        let files_in = |folder: String| {
            let names = self.list(&folder).unwrap_or_default();
            names.into_iter().map(move |name| format!("{folder}/{name}"))
        };
        let replays = files_in(REPLAYS_FOLDER.into()).flat_map(files_in);
        replays.filter(|name| name.ends_with(".msr") && !known.contains(name)).count()
    }

    /// The numbers of the history's files, such as `history/000001.txt`, in rising order.
    fn page_numbers(&self) -> Result<Vec<u32>, Phrase> {
        let names = self.list(FOLDER)?;
        let mut numbers: Vec<u32> = names
            .iter()
            .filter(|name| name.len() == "000001.txt".len())
            .filter_map(|name| name.strip_suffix(".txt")?.parse().ok())
            .collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Reads page `number`, which is one file of the history, and changes nothing. Returns the records that
    /// can be read. If its heading or a line is bad, or games are missing, the file's bytes are returned too,
    /// as damaged. A missing file is an empty page, and one from a newer version of the game is an error.
    fn read_page(&self, number: u32) -> Result<Page, Phrase> {
        let name = page_name(number);
        let Some(file) = self.read(&name)? else { return Ok(Page::default()) };
        let heading = HISTORY.check(&file);
        if heading == Heading::Newer {
            return Err(newer_version_error(&name));
        }
        let mut damaged = heading == Heading::Missing;
        let mut records = Vec::with_capacity(GAMES_PER_PAGE);
        let mut body = lines::body(&file).peekable();
        // The first line says how many games the page should have.
        let count = body.peek().and_then(|first| lines::read::<Count>(first));
        if count.is_some() {
            body.next();
        }
        for line in body {
            match lines::read(line) {
                Some(record) => records.push(record),
                None => damaged = true,
            }
        }
        damaged |= match count {
            Some(count) => count.games != records.len(),
            // The count is missing. That is damage, unless the page is in version 1 of the format, which had
            // no count, and has some games.
            None if HISTORY.version_of(&file) != Some(1) || records.is_empty() => true,
            // A page in version 1 has lost games if it is not full though another page follows it.
            None => records.len() < GAMES_PER_PAGE && self.storage.contains(&page_name(number + 1)),
        };
        let damaged_file = if damaged { Some(file) } else { None };
        Ok(Page { records, damaged_file })
    }

    /// The records in page `number`, which is one file of the history. If it is damaged, it is copied to
    /// `damaged/` and written again with those that could be read. The caller holds the storage's lock.
    fn read_and_repair(&self, number: u32) -> Result<Vec<Record>, Phrase> {
        let Page { records, damaged_file } = self.read_page(number)?;
        if let Some(file) = damaged_file {
            self.quarantine_and_warn(&page_name(number), &file)?;
            self.write(&page_name(number), page_text(&records))?;
        }
        Ok(records)
    }

    /// The records that can be read in page `number`, which is one file of the history. A damaged page is
    /// repaired. Whatever goes wrong is only a warning.
    fn read_page_or_warn(&self, number: u32) -> Vec<Record> {
        let page = self.or_warn(self.read_page(number));
        if page.damaged_file.is_some() {
            let mended = self.lock().and_then(|_lock| self.read_and_repair(number));
            if let Err(warning) = mended {
                self.warn(warning);
            }
        }
        page.records
    }
}
