//! Finished games: a line each in small numbered pages, and a file each for the replay.
//!
//! Adding a game rewrites only the last page, so it costs the same however many came before.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Category, Store, newer, not_saved};
use crate::formats::lines::{self, Heading, Kind};
use crate::formats::saved::{About, SavedGame};
use crate::locale::{Phrase, phrase};
use crate::replay::{Clicks, Replay};
use crate::rules::{Grid, Outcome};

const HISTORY: Kind = Kind { name: "history", version: 1 };
const GAMES_PER_PAGE: usize = 100;

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub about: About,
    /// In milliseconds since 1970, UTC.
    pub ended: i64,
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
    /// `None` for a game that has not ended.
    pub fn of(game: &SavedGame, ended: Timestamp) -> Option<Self> {
        let recording = game.replay()?.recording;
        let summary = recording.summary();
        Some(Self {
            about: game.about,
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
        Category { size: self.size, mines: self.mines, mode: self.about.mode }
    }

    pub fn ended_at(&self) -> Timestamp {
        Timestamp::from_millisecond(self.ended).unwrap_or_default()
    }

    /// Only a ranked win can be a best time.
    pub fn ranked_time(&self) -> Option<u32> {
        (self.won && self.about.ranked).then_some(self.time_ms)
    }

    /// 3BV/s, which a game won in one click does not have.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| f64::from(self.bbbv_solved) * 1000.0 / f64::from(self.time_ms))
    }

    /// IOE.
    pub fn efficiency(&self) -> f64 {
        f64::from(self.bbbv_solved) / self.clicks.total().max(1) as f64
    }
}

fn page_name(number: u32) -> String {
    format!("history/{number:06}.txt")
}

/// The first two digits make a folder, so that none gets too full.
pub(super) fn replay_name(id: u64) -> String {
    format!("replays/{:02x}/{id:016x}.msr", id >> 56)
}

fn page_text(records: &[Record]) -> String {
    records.iter().fold(HISTORY.heading(), |text, record| text + &lines::write(record))
}

impl Store {
    /// Keeps a finished game. The replay goes first, so that no record is ever without one.
    pub fn add_game(&self, record: Record, game: &SavedGame) -> Result<(), Phrase> {
        self.write(&replay_name(record.about.id), game.write())?;
        self.add_records(&[record])
    }

    pub(super) fn add_records(&self, mut new: &[Record]) -> Result<(), Phrase> {
        let _alone = self.storage.lock().map_err(not_saved)?;
        let own = self.storage.own_pages();
        let last = self.page_numbers()?.into_iter().rfind(|number| own.contains(number)).unwrap_or(own.start);
        // A last page that cannot be read, or set aside, is left as it is.
        let (mut number, mut page) = match self.read_page(last, true) {
            Ok(page) if page.len() < GAMES_PER_PAGE => (last, page),
            _ => (last + 1, Vec::new()),
        };
        while !new.is_empty() {
            let added;
            (added, new) = new.split_at(new.len().min(GAMES_PER_PAGE - page.len()));
            page.extend(added);
            self.write(&page_name(number), page_text(&std::mem::take(&mut page)))?;
            number += 1;
        }
        Ok(())
    }

    /// Every finished game, oldest first. One that a crash made the player finish twice counts once.
    pub fn history(&self) -> Result<Vec<Record>, Phrase> {
        let mut records = Vec::new();
        for number in self.page_numbers()? {
            match self.read_page(number, false) {
                Ok(page) => records.extend(page),
                Err(warning) => self.warn(warning),
            }
        }
        records.sort_by_key(|record| record.ended);
        records.reverse();
        let mut seen = HashSet::with_capacity(records.len());
        records.retain(|record| seen.insert(record.about.id));
        records.reverse();
        Ok(records)
    }

    pub fn replay(&self, record: &Record) -> Result<Replay, Phrase> {
        let replay = self.load_game(&replay_name(record.about.id))?.and_then(|game| game.replay());
        Ok(Replay { ended: Some(record.ended_at()), ..replay.ok_or(phrase!("store-no-replay"))? })
    }

    fn page_numbers(&self) -> Result<Vec<u32>, Phrase> {
        let names = self
            .storage
            .list("history")
            .map_err(|error| crate::formats::FormatError::from(error).in_file("history"))?;
        let mut numbers: Vec<u32> = names
            .iter()
            .filter(|name| name.len() == 10)
            .filter_map(|name| name.strip_suffix(".txt")?.parse().ok())
            .collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Reads a page, and mends it if it is damaged, which needs the lock.
    fn read_page(&self, number: u32, locked: bool) -> Result<Vec<Record>, Phrase> {
        let name = page_name(number);
        let Some(file) = self.read(&name)? else { return Ok(Vec::new()) };
        let heading = HISTORY.check(&file);
        if heading == Heading::Newer {
            return Err(newer(&name));
        }
        let mut damaged = heading == Heading::Missing;
        let records: Vec<_> = lines::body(&file)
            .map(lines::read)
            .inspect(|record| damaged |= record.is_none())
            .flatten()
            .collect();
        if damaged && locked {
            self.set_aside(&name, &file)?;
            self.write(&name, page_text(&records))?;
        } else if damaged {
            let mended =
                self.storage.lock().map_err(not_saved).and_then(|_alone| self.read_page(number, true));
            return mended.or_else(|warning| {
                self.warn(warning);
                Ok(records)
            });
        }
        Ok(records)
    }
}
