//! The moves made since a game was saved whole, in small numbered pages.
//!
//! Only the last page is ever rewritten, so an autosave costs the same on any board and at any point
//! in a game. Each page names the save that it continues, so pages that outlive theirs are ignored.

use serde::{Deserialize, Serialize};

use crate::formats::lines::{self, FileFormat};
use crate::formats::saved::{self, GameDetails, SavedGame};
use crate::replay::Event;

/// Version 1 holds moves and pointer input. Version 2 also holds events for the help that was shown.
pub(super) const FORMAT: FileFormat = FileFormat { name: "moves", version: 2 };
pub(super) const FOLDER: &str = "moves";
/// A page that has reached this many events is left as it is.
const EVENTS_PER_PAGE: usize = 1024;

pub(super) fn page_name(slot: u32, number: u32) -> String {
    format!("{FOLDER}/{slot}-{number:06}.txt")
}

/// The number in `name`, if that is one of `slot`'s pages.
pub(super) fn page_number(slot: u32, name: &str) -> Option<u32> {
    name.strip_prefix(&format!("{slot}-"))?.strip_suffix(".txt")?.parse().ok()
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    /// The CRC-32 of the save that this page continues.
    save: u32,
    #[serde(rename = "about")]
    details: GameDetails,
    clock_ms: u32,
    /// The place of this page's first event in the game's log.
    from: usize,
    events: usize,
}

/// The page that the next moves go in.
#[derive(Clone)]
pub(super) struct Journal {
    /// The CRC-32 of the save that the journal continues.
    save: u32,
    game_id: u64,
    pub page: u32,
    /// The place of this page's first event in the game's log.
    from: usize,
    events: Vec<Event>,
}

/// What became of a page that was read.
#[derive(PartialEq)]
pub(super) enum PageOutcome {
    Added,
    /// It belongs to an earlier save.
    Stale,
    /// Some of its events may have been added, but some are lost.
    Damaged,
}

impl Journal {
    /// An empty journal (the record of the moves made since the last full save) for `game`, which has just
    /// been saved as, or read from, the bytes in `file`.
    pub fn new(game: &SavedGame, file: &[u8]) -> Self {
        let save = crc32fast::hash(file);
        let from = game.events.len();
        Self { save, game_id: game.details.id, page: 1, from, events: Vec::new() }
    }

    /// Prepares to save new `events` of the game in progress, and writes nothing itself. The journal holds
    /// the moves since the last full save, in small files called pages. The events go in its last page, or in
    /// a new one if that is full. Returns the updated journal, and the text to write as that page.
    ///
    /// `from` is the index of the first of `events` in the game's log. `None` if they are of another game, or
    /// do not follow on from those that the journal has.
    pub fn extended(
        &self,
        details: GameDetails,
        clock_ms: u32,
        from: usize,
        events: &[Event],
    ) -> Option<(Self, String)> {
        if details.id != self.game_id || from != self.from + self.events.len() {
            return None;
        }
        let next = if self.events.len() < EVENTS_PER_PAGE {
            Self { events: [&self.events, events].concat(), ..*self }
        } else {
            Self { page: self.page + 1, from, events: events.to_vec(), ..*self }
        };
        let first =
            FirstLine { save: next.save, details, clock_ms, from: next.from, events: next.events.len() };
        let text = FORMAT.heading() + &lines::write(&first) + &saved::write_events(&next.events);
        Some((next, text))
    }

    /// Reads `file`, which is page `number` of the moves made since `game` was last saved in full. It adds
    /// those moves to `game`, updates its clock, and makes this the page that later moves go in. A page that
    /// belongs to an earlier save, or does not follow on from the game's events, changes nothing.
    pub fn read_page(&mut self, number: u32, file: &[u8], game: &mut SavedGame) -> PageOutcome {
        let mut body = lines::body(file);
        let Some(first) = body.next().and_then(lines::read::<FirstLine>) else { return PageOutcome::Damaged };
        if first.save != self.save {
            return PageOutcome::Stale;
        }
        if first.from != game.events.len() {
            return PageOutcome::Damaged;
        }
        saved::read_events(body, &mut game.events);
        let events = game.events[first.from..].to_vec();
        let is_whole = events.len() == first.events;
        *self = Self { page: number, from: first.from, events, ..*self };
        game.details = first.details;
        game.clock_ms = first.clock_ms.max(game.events.last().map_or(0, |last| last.ms));
        if is_whole { PageOutcome::Added } else { PageOutcome::Damaged }
    }
}
