//! Our own format for one game, finished or not (`.msr`). Unlike EVF, it holds any board and any input.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::bytes::MOST_EVENTS;
use super::lines::{self, Kind};
use super::packed;
use crate::replay::{Event, Playback, Recording, Replay};
use crate::rules::{BoardSpec, Cell, Grid, Layout, Mode};

pub(crate) const KIND: Kind = Kind { name: "game", version: 1 };
const EVENTS_PER_LINE: usize = 256;

/// Where a game's mines come from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Board {
    /// They will be laid at the first click.
    Unlaid {
        spec: BoardSpec,
        seed: u64,
    },
    Laid(Arc<Layout>),
}

/// The facts about a game that do not follow from its mines and its log.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct About {
    pub id: u64,
    /// `None` for a layout that came ready-made.
    pub mode: Option<Mode>,
    /// The date, if this is a daily board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The board was unseen, and no help has been used.
    pub ranked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub about: About,
    pub board: Board,
    pub clock_ms: u32,
    pub events: Vec<Event>,
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    about: About,
    board: BoardLine,
    clock_ms: u32,
    /// How many follow, so that a file cut at the end of a line is noticed.
    events: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BoardLine {
    Unlaid { spec: BoardSpec, seed: u64 },
    Laid { size: Grid, start: Option<Cell>, bitmap: String },
}

impl SavedGame {
    pub fn write(&self) -> String {
        let board = match &self.board {
            &Board::Unlaid { spec, seed } => BoardLine::Unlaid { spec, seed },
            Board::Laid(layout) => BoardLine::Laid {
                size: layout.grid(),
                start: layout.start(),
                bitmap: BASE64_STANDARD_NO_PAD.encode(layout.to_bitmap()),
            },
        };
        let mut text = KIND.heading()
            + &lines::write(&FirstLine {
                about: self.about,
                board,
                clock_ms: self.clock_ms,
                events: self.events.len(),
            });
        text.extend(
            self.events
                .chunks(EVENTS_PER_LINE)
                .map(|events| lines::write(&BASE64_STANDARD_NO_PAD.encode(packed::pack(events)))),
        );
        text
    }

    /// The game up to the first damaged line, and whether that was all of it.
    pub fn read(file: &[u8]) -> Option<(Self, bool)> {
        let mut body = lines::body(file);
        let first: FirstLine = lines::read(body.next()?)?;
        let mut events = Vec::new();
        for line in body {
            let unpacked = lines::read::<String>(line)
                .and_then(|text| packed::unpack(&BASE64_STANDARD_NO_PAD.decode(text).ok()?, EVENTS_PER_LINE));
            match unpacked {
                Some(more)
                    if events.len() < MOST_EVENTS
                        && events.last().zip(more.first()).is_none_or(|(a, b): (&Event, _)| a.ms <= b.ms) =>
                {
                    events.extend(more)
                }
                _ => break,
            }
        }
        let board = match first.board {
            BoardLine::Laid { size, start, bitmap } => {
                let layout = Layout::from_bitmap(size, &BASE64_STANDARD_NO_PAD.decode(bitmap).ok()?)?;
                Board::Laid(Arc::new(super::playable(layout.with_start(start)).ok()?))
            }
            // Nothing can have been opened before there were mines.
            BoardLine::Unlaid { spec, .. }
                if Playback::after(&Layout::empty(spec.grid()), &events).started_ms.is_some() =>
            {
                return None;
            }
            BoardLine::Unlaid { spec, seed } => Board::Unlaid { spec, seed },
        };
        let whole = events.len() == first.events;
        let last_ms = events.last().map_or(0, |last| last.ms);
        // A game that has lost moves can be played on knowing more than it shows.
        let about = About { ranked: first.about.ranked && whole, ..first.about };
        Some((
            Self {
                about,
                board,
                clock_ms: if whole { first.clock_ms.max(last_ms) } else { last_ms },
                events,
            },
            whole,
        ))
    }

    /// Whether a cell has been opened.
    pub fn has_started(&self) -> bool {
        matches!(&self.board, Board::Laid(layout) if Playback::after(layout, &self.events).started_ms.is_some())
    }

    /// The game to watch, once it has mines.
    pub fn replay(&self) -> Option<Replay> {
        let Board::Laid(layout) = &self.board else { return None };
        let recording = Recording { layout: layout.clone(), events: self.events.clone() };
        Some(Replay { mode: self.about.mode, ranked: self.about.ranked, ..Replay::of(recording) })
    }

    pub fn of(replay: &Replay) -> Self {
        let Recording { layout, events } = replay.recording.clone();
        let about = About { id: 0, mode: replay.mode, daily: None, ranked: replay.ranked };
        Self { about, board: Board::Laid(layout), clock_ms: events.last().map_or(0, |last| last.ms), events }
    }
}
