//! All of a player's data as one file, to move between machines, or between desktop and browser.

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize};

use super::history::replay_name;
use super::saves::SLOTS;
use super::{Record, Settings, Store};
use crate::formats::lines::{self, Heading, Kind};
use crate::formats::saved::SavedGame;
use crate::formats::{FormatError, MAX_FILE_BYTES};
use crate::locale::{Phrase, phrase};

pub(crate) const BACKUP: Kind = Kind { name: "backup", version: 1 };

/// One line. Files are carried as their own text, each with its own version.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Settings(String),
    InProgress(String),
    Finished {
        record: Record,
        replay: Option<String>,
    },
    /// The last line, so that a file cut short is noticed.
    End,
}

/// What a backup held. Its finished games are already in the history.
#[derive(Debug)]
pub(crate) struct Imported {
    /// How many were not there before.
    pub games: usize,
    pub settings: Option<Settings>,
    /// Of several, the one played longest.
    pub in_progress: Option<SavedGame>,
}

impl Store {
    pub fn export(&self, out: &mut dyn Write) -> io::Result<()> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let history = self.history().map_err(io::Error::other)?;
        out.write_all(BACKUP.heading().as_bytes())?;
        let mut write = |entry: Entry| out.write_all(lines::write(&entry).as_bytes());
        write(Entry::Settings(self.settings().write()))?;
        self.saved_games().try_for_each(|game| write(Entry::InProgress(text(game))))?;
        for record in history {
            // One replay that cannot be read must not cost the player the whole backup.
            let replay = self.read(&replay_name(record.about.id)).unwrap_or_else(|warning| {
                self.warn(warning);
                None
            });
            write(Entry::Finished { record, replay: replay.map(text) })?;
        }
        write(Entry::End)
    }

    /// Adds the games that the history lacks. Importing the same file twice changes nothing.
    pub fn import(&self, input: &mut dyn BufRead) -> Result<Imported, Phrase> {
        let mut next_line = || {
            let mut line = Vec::new();
            input.take(MAX_FILE_BYTES).read_until(b'\n', &mut line).map(|_| line).map_err(FormatError::from)
        };
        match BACKUP.check(&next_line()?) {
            Heading::Known => {}
            Heading::Newer => return Err(phrase!("file-newer")),
            Heading::Missing => return Err(phrase!("backup-not-one")),
        }
        let mut ended: HashMap<_, _> =
            self.history()?.iter().map(|record| (record.about.id, record.ended)).collect();
        let mut settings = None;
        let mut unfinished = Vec::new();
        let mut records = Vec::new();
        let mut damaged = false;
        let mut whole = false;
        while let line = next_line()?
            && !line.is_empty()
        {
            match lines::read(&line) {
                None => damaged |= !line.trim_ascii().is_empty(),
                Some(Entry::End) => whole = true,
                Some(Entry::Settings(text)) => settings = Settings::read(&text).map(|(settings, _)| settings),
                Some(Entry::InProgress(text)) => {
                    if unfinished.len() < SLOTS as usize {
                        unfinished.extend(SavedGame::read(text.as_bytes()).map(|(game, _)| game));
                    }
                }
                Some(Entry::Finished { record, replay }) => {
                    let ours = ended.get(&record.about.id).copied();
                    let name = replay_name(record.about.id);
                    let is_new = ours.is_none_or(|ours| ours < record.ended);
                    let lost_its_replay = ours == Some(record.ended) && !self.storage.contains(&name);
                    if let Some(text) = replay.filter(|_| is_new || lost_its_replay) {
                        self.write(&name, text)?;
                    }
                    if is_new {
                        ended.insert(record.about.id, record.ended);
                        records.push(record);
                    }
                }
            }
        }
        self.add_records(&records)?;
        if damaged || !whole {
            self.warn(phrase!("backup-damaged"));
        }
        unfinished.retain(|game| !ended.contains_key(&game.about.id));
        let mut in_progress = unfinished.into_iter().max_by_key(|game| game.clock_ms);
        if let Some(game) = &mut in_progress {
            // It may have been played on since the backup, and its mines seen.
            game.about.ranked = false;
        }
        Ok(Imported { games: records.len(), settings, in_progress })
    }
}
