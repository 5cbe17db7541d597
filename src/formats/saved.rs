//! Our own format for one game, finished or not (`.msr`). Unlike EVF, it holds any board and any input.

use std::ops::Not;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::event_log::MOST_EVENTS;
use super::lines::{self, FileFormat, Heading};
use super::{packed, tile_kinds};
use crate::locale::{Phrase, phrase};
use crate::replay::{Event, Origin, Playback, Recording, Replay};
use crate::rules::{BoardSpec, Cell, Grade, Grid, Layout, Mode, Pattern, Rule};

/// Version 1 holds the board, the events and the basic facts in [`GameDetails`]. Version 2 also holds fair
/// mode and further facts. Version 3 also holds events for the help that was shown. Version 4 also holds
/// hexagons, wrapping, holes and silent tiles.
pub(crate) const FORMAT: FileFormat = FileFormat { name: "game", version: 4 };
/// The version that a game on plain squares is written in.
const PLAIN_VERSION: u32 = 3;
/// The words of the heading that stand before the version.
pub(super) const HEADING: &str = "minesweeper game ";
/// Far more bytes than a heading has, so that checking for one never reads a long line.
const LONGEST_HEADING: usize = 64;
/// Part of the format: a line with more events than this is read as damaged.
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

impl Board {
    /// Whether this is the usual board: squares that do not wrap, with no holes and no silent tiles.
    pub fn is_plain(&self) -> bool {
        match self {
            Self::Unlaid { spec, .. } => spec.grid().is_plain(),
            Self::Laid(layout) => layout.is_plain(),
        }
    }
}

/// The facts about a game that do not follow from its mines and its log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameDetails {
    pub id: u64,
    /// `None` for a layout that came ready-made.
    pub mode: Option<Mode>,
    /// The date, if this is a daily board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The board was unseen, and no help has been used.
    pub ranked: bool,
    /// The grade that was asked for.
    #[serde(skip_serializing_if = "Option::is_none", rename = "logic")]
    pub grade: Option<Grade>,
    /// The pattern that the board was dealt for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<Pattern>,
    /// A needless guess always loses.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub strict: bool,
    /// The game goes on from a loss that was undone.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub undone_loss: bool,
    /// Flags were placed by a press on a number, which saves clicks.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub flags_by_number: bool,
}

impl GameDetails {
    pub fn rule(&self) -> Option<Rule> {
        Rule::of(self.mode, self.strict)
    }
}

/// One game, with all that is needed to resume it or to watch it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub details: GameDetails,
    pub board: Board,
    pub clock_ms: u32,
    pub events: Vec<Event>,
}

/// The line after the heading. The lines after it hold the events.
#[derive(Serialize, Deserialize)]
struct FirstLine {
    #[serde(rename = "about")]
    details: GameDetails,
    board: BoardLine,
    clock_ms: u32,
    /// How many events follow, so that a file cut at the end of a line is noticed.
    events: usize,
    /// Only a replay from another program has these.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BoardLine {
    Unlaid {
        spec: BoardSpec,
        seed: u64,
    },
    Laid {
        size: Grid,
        start: Option<Cell>,
        bitmap: String,
        /// The holes and the silent tiles, if there are any.
        #[serde(skip_serializing_if = "Option::is_none")]
        tile_kinds: Option<String>,
    },
}

impl SavedGame {
    /// The text of this game's `.msr` file.
    pub fn write(&self) -> String {
        self.write_with_source(None, None)
    }

    /// The text of this game's `.msr` file: a heading, a line that describes the game and its board, and then
    /// the events. `player` and `origin` say who played it and in which program, for a replay from another
    /// program.
    fn write_with_source(&self, player: Option<String>, origin: Option<Origin>) -> String {
        let board = match &self.board {
            &Board::Unlaid { spec, seed } => BoardLine::Unlaid { spec, seed },
            Board::Laid(layout) => BoardLine::Laid {
                size: layout.grid(),
                start: layout.start(),
                bitmap: BASE64_STANDARD_NO_PAD.encode(layout.to_bitmap()),
                tile_kinds: tile_kinds::pack(layout).map(|bytes| BASE64_STANDARD_NO_PAD.encode(bytes)),
            },
        };
        let events = self.events.len();
        let first =
            FirstLine { details: self.details, board, clock_ms: self.clock_ms, events, player, origin };
        let version = if self.board.is_plain() { PLAIN_VERSION } else { FORMAT.version };
        FORMAT.heading_of_version(version) + &lines::write(&first) + &write_events(&self.events)
    }

    /// Reads a game from its `.msr` file, with its events up to the first damaged line. The `bool` is true if
    /// no event was lost. `None` if the board cannot be read, or if the events are impossible on it.
    pub fn read(file: &[u8]) -> Option<(Self, bool)> {
        let mut body = lines::body(file);
        let first: FirstLine = lines::read(body.next()?)?;
        let mut events = Vec::new();
        read_events(body, &mut events);
        let board = match first.board {
            BoardLine::Laid { size, start, bitmap, tile_kinds } => {
                let mut layout = Layout::from_bitmap(size, &BASE64_STANDARD_NO_PAD.decode(bitmap).ok()?)?;
                if let Some(base64) = tile_kinds {
                    layout = tile_kinds::unpack(layout, &BASE64_STANDARD_NO_PAD.decode(base64).ok()?)?;
                }
                Board::Laid(Arc::new(super::playable(layout.with_start(start)).ok()?))
            }
            BoardLine::Unlaid { spec, seed } => Board::Unlaid { spec, seed },
        };
        let is_whole = events.len() == first.events;
        let clock_ms = first.clock_ms.max(last_ms(&events));
        let mut game = Self { details: first.details, board, clock_ms, events };
        if !is_whole {
            game.mark_moves_lost();
        }
        if game.is_possible() { Some((game, is_whole)) } else { None }
    }

    /// Notes that damage has lost the game's last moves. It becomes unranked, since the player may remember
    /// what they revealed, and its clock goes back to the last event that remains.
    pub fn mark_moves_lost(&mut self) {
        self.details.ranked = false;
        self.clock_ms = last_ms(&self.events);
    }

    /// Whether the events could have happened on this board. Mines are laid when the first cell is opened, so
    /// a game that has no mines yet must have no event that opens a cell.
    pub fn is_possible(&self) -> bool {
        match self.board {
            Board::Unlaid { spec, .. } => {
                Playback::after(&Layout::empty(spec.grid()), &self.events).started_ms.is_none()
            }
            Board::Laid(_) => true,
        }
    }

    /// Whether a cell has been opened.
    pub fn has_started(&self) -> bool {
        let Board::Laid(layout) = &self.board else { return false };
        Playback::after(layout, &self.events).started_ms.is_some()
    }

    /// How many moves changed the board, found by playing the events back. It is 0 until the mines are laid.
    pub fn moves(&self) -> usize {
        let Board::Laid(layout) = &self.board else { return 0 };
        let mut playback = Playback::new(layout);
        self.events.iter().filter_map(|&event| playback.step(event)).count()
    }

    /// This game as a replay to watch. `None` if its mines have not been laid yet.
    pub fn replay(&self) -> Option<Replay> {
        let Board::Laid(layout) = &self.board else { return None };
        let recording = Recording { layout: layout.clone(), events: self.events.clone() };
        let GameDetails { mode, ranked, strict, .. } = self.details;
        Some(Replay { mode, ranked, strict, ..Replay::of(recording) })
    }

    /// A saved game with the mines, the events and the mode of `replay`. Its clock stands at the last event.
    pub fn of(replay: &Replay) -> Self {
        let Recording { layout, events } = replay.recording.clone();
        let details = GameDetails {
            mode: replay.mode,
            ranked: replay.ranked,
            strict: replay.strict,
            ..GameDetails::default()
        };
        Self { details, board: Board::Laid(layout), clock_ms: last_ms(&events), events }
    }
}

pub(crate) fn write_replay(replay: &Replay) -> String {
    SavedGame::of(replay).write_with_source(replay.player.clone(), replay.origin.clone())
}

/// Reads every `.msr` replay in pasted `text`, which may have words or a code fence around them. Each runs
/// from its heading, such as `minesweeper game 3`, to the next. `None` if the text has no replay.
pub(super) fn read_among_words(text: &str) -> Option<Result<Vec<Replay>, Phrase>> {
    let candidates = text.match_indices(HEADING).map(|(at, _)| at);
    let mut bounds: Vec<_> = candidates.filter(|&at| begins_with_heading(&text.as_bytes()[at..])).collect();
    // Every replay has a line that begins `{"about":`. Without one, words that look like a heading may only
    // be the title of a text board.
    if bounds.is_empty() || !text.contains(r#"{"about":"#) {
        return None;
    }
    bounds.push(text.len());
    Some(bounds.windows(2).map(|pair| read_pasted_replay(&text[pair[0]..pair[1]])).collect())
}

fn begins_with_heading(text: &[u8]) -> bool {
    FORMAT.check(&text[..text.len().min(LONGEST_HEADING)]) != Heading::Missing
}

/// A chat may have put its closing fence on the last line of events, or changed the line endings.
fn read_pasted_replay(text: &str) -> Result<Replay, Phrase> {
    read_replay(text.replace("\"```", "\"\n").replace('\r', "\n").as_bytes())
}

/// Reads an `.msr` file as a replay to watch. Unlike [`SavedGame::read`], it refuses one that has lost any
/// events.
pub(crate) fn read_replay(file: &[u8]) -> Result<Replay, Phrase> {
    if FORMAT.check(file) == Heading::Newer {
        return Err(phrase!("file-newer"));
    }
    let (game, is_whole) = SavedGame::read(file).ok_or(phrase!("file-damaged"))?;
    if !is_whole {
        return Err(phrase!("file-damaged"));
    }
    let mut replay = game.replay().ok_or(phrase!("binary-no-events"))?;
    if let Some(first) = lines::body(file).next().and_then(lines::read::<FirstLine>) {
        replay.player = first.player;
        replay.origin = first.origin;
    }
    Ok(replay)
}

fn last_ms(events: &[Event]) -> u32 {
    events.last().map_or(0, |last| last.ms)
}

/// The lines of a file that hold `events`. Each has a checksum, and a batch of events in Base64.
pub(crate) fn write_events(events: &[Event]) -> String {
    let line = |events| lines::write(&BASE64_STANDARD_NO_PAD.encode(packed::pack(events)));
    events.chunks(EVENTS_PER_LINE).map(line).collect()
}

/// Adds the events on the lines of `body` to `events`. It stops at the first line that is damaged or goes
/// back in time, or once there are [`MOST_EVENTS`].
pub(crate) fn read_events<'a>(body: impl Iterator<Item = &'a [u8]>, events: &mut Vec<Event>) {
    for line in body {
        let Some(more) = events_on(line) else { break };
        let runs_backward = more.first().is_some_and(|first| first.ms < last_ms(events));
        if runs_backward || events.len() >= MOST_EVENTS {
            break;
        }
        events.extend(more);
    }
}

/// `None` if the line is damaged.
fn events_on(line: &[u8]) -> Option<Vec<Event>> {
    let base64: String = lines::read(line)?;
    packed::unpack(&BASE64_STANDARD_NO_PAD.decode(base64).ok()?, EVENTS_PER_LINE)
}
