//! Reads EVF versions 0 to 4.

use jiff::Timestamp;

use super::{
    BOTH_BUTTONS, CONVERTED, END, GAP, MODES, NEWEST_VERSION, OUR_PROGRAM, PREPLACED_FLAG, TOGGLE_LEFT,
    TOGGLE_MIDDLE, TOGGLE_RIGHT,
};
use crate::formats::bytes::{self, Bytes};
use crate::formats::event_log::{EventLog, HeldButtons, Pixel, action_for_code};
use crate::formats::{encoding, playable};
use crate::locale::{Phrase, phrase};
use crate::replay::{Input, Replay};
use crate::rules::{Button, Grid, Layout, Move, PointerAction};

/// Reads an EVF file as a replay. Unless the game was played in this program, the replay also records which
/// program it came from.
pub(in crate::formats) fn read(file: &[u8]) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(file);
    let header = read_header(&mut bytes)?;
    let layout = read_mines(&mut bytes, &header)?;
    let log = read_events(&mut bytes, &header)?;

    let mut replay = log.finish(playable(layout)?, header.player)?;
    replay.ended = header.ended;
    if let Some(&(_, mode, strict)) = MODES.iter().find(|&&(code, ..)| code == header.mode_code) {
        replay.mode = Some(mode);
        replay.strict = strict;
    }
    let was_played_here = header.program.starts_with(OUR_PROGRAM.as_bytes()) && !header.is_converted;
    if was_played_here {
        return Ok(replay);
    }
    Ok(replay.with_recording_program(header.program, header.mode_code, header.started))
}

/// What a file says before its mines.
struct Header<'a> {
    version: u8,
    grid: Grid,
    mines: u32,
    cell_size: u8,
    mode_code: u16,
    program: &'a [u8],
    /// Whether the game was recorded in another format first.
    is_converted: bool,
    player: Option<String>,
    started: Option<Timestamp>,
    ended: Option<Timestamp>,
}

/// Reads everything that comes before the mines, in any version of EVF. The fields that are not needed are
/// skipped, under names that begin with an underscore.
fn read_header<'a>(bytes: &mut Bytes<'a>) -> Result<Header<'a>, Phrase> {
    let version = bytes.u8()?;
    let summary = bytes.u8()?;
    if version > NEWEST_VERSION {
        return Err(bytes::unknown_version("EVF", version.into()));
    }
    if version >= 3 {
        let _settings = bytes.u8()?;
    }
    let height = bytes.u8()?;
    let width = bytes.u8()?;
    let mines = bytes.big_endian(2)?;
    let cell_size = bytes.u8()?;
    let grid = Grid::new(width.into(), height.into())?;
    let mode_code = bytes.u16()?;
    let _bbbv = bytes.u16()?;

    // Version 4 has the two dates here, as numbers. The others have them after the player, as text.
    let mut started = None;
    let mut ended = None;
    if version == 4 {
        let _time = bytes.take(4)?;
        let _country = bytes.take(2)?;
        started = date(bytes.i64()?);
        ended = date(bytes.i64()?);
    } else {
        let _time = bytes.take(3)?;
    }

    let program = bytes.c_string()?;
    let is_converted = version == 4 && summary & CONVERTED != 0;
    if is_converted {
        let _converter = bytes.c_string()?;
        let _original_encoding = bytes.c_string()?;
    }
    let player = encoding::name(bytes.c_string()?);
    let _competition = bytes.c_string()?;
    let _unique_id = bytes.c_string()?;
    if version < 4 {
        started = date_in_text(bytes.c_string()?);
        ended = date_in_text(bytes.c_string()?);
        let _country = bytes.c_string()?;
    }
    let _device: &[u8] = match version {
        0 | 1 => &[],
        2 | 3 => bytes.c_string()?,
        _ => bytes.length_prefixed(2)?,
    };
    Ok(Header { version, grid, mines, cell_size, mode_code, program, is_converted, player, started, ended })
}

/// The moment that is so many `microseconds` after 1970. `None` for zero, which a file has for an unknown
/// date, and for a number that is negative or out of range.
fn date(microseconds: i64) -> Option<Timestamp> {
    if microseconds <= 0 {
        return None;
    }
    Timestamp::from_microsecond(microseconds).ok()
}

fn date_in_text(digits: &[u8]) -> Option<Timestamp> {
    date(String::from_utf8_lossy(digits).parse().ok()?)
}

/// Reads the mines, which are one bit for each cell, and checks their count against the header.
fn read_mines(bytes: &mut Bytes, header: &Header) -> Result<Layout, Phrase> {
    bytes.blame_truncation_on_mines();
    let bitmap = bytes.take(header.grid.area().div_ceil(8))?;
    let layout = Layout::from_bitmap(header.grid, bitmap).ok_or_else(|| bytes.truncation_error())?;
    if layout.mine_count() != header.mines {
        return Err(phrase!("text-mine-count", found = layout.mine_count(), expected = header.mines));
    }
    Ok(layout)
}

/// Reads the mouse events that follow the mines, in the way that the file's version stores them.
fn read_events(bytes: &mut Bytes, header: &Header) -> Result<EventLog, Phrase> {
    bytes.blame_truncation_on_events();
    let log = EventLog::new(header.cell_size)?;
    let mut reader = EventReader { log, grid: header.grid, held: HeldButtons::default() };
    if header.version == 4 {
        reader.read_relative(bytes)?;
    } else {
        reader.read_absolute(bytes)?;
    }
    Ok(reader.log)
}

struct EventReader {
    log: EventLog,
    grid: Grid,
    /// The codes that toggle a button depend on this.
    held: HeldButtons,
}

impl EventReader {
    /// Reads the events of versions 0 to 3, in which each has its own time and place.
    fn read_absolute(&mut self, bytes: &mut Bytes) -> Result<(), Phrase> {
        loop {
            let code = bytes.u8()?;
            if code == END || code == GAP {
                return Ok(());
            }
            let ms = bytes.big_endian(3)?;
            let pixel = Pixel { x: bytes.u16()?.into(), y: bytes.u16()?.into() };
            self.add_mouse_event(code, ms, pixel)?;
        }
    }

    /// Reads the events of EVF version 4, and logs those of the mouse. Each gives its time and place as
    /// changes since the event before. The file may also track metrics (named values of its own), which are
    /// skipped.
    fn read_relative(&mut self, bytes: &mut Bytes) -> Result<(), Phrase> {
        let metric_count = bytes.u16()?;
        for _ in 0..metric_count {
            let _metric_name = bytes.c_string()?;
        }
        let mut ms = 0_u32;
        let mut pixel = Pixel::default();
        loop {
            let code = bytes.u8()?;
            if code == END {
                return Ok(());
            }
            let wait_bytes = if code == GAP { 2 } else { 1 };
            ms = ms.saturating_add(bytes.big_endian(wait_bytes)?);
            // Only the mouse events are kept, since all the others follow from them.
            match code {
                // A mouse event, with how far the pointer has moved.
                1..=TOGGLE_MIDDLE => {
                    pixel = pixel.moved_by(bytes.i16()?, bytes.i16()?);
                    self.add_mouse_event(code, ms, pixel)?;
                }
                GAP => {}
                // A restart, a win, a loss or an error.
                81..=83 | 99 => {}
                // A change in a cell's look, with its row and column.
                100..=121 => bytes.skip(2)?,
                // A metric's index, and then its value as an `f64`.
                200 => bytes.skip(2 + 8)?,
                // A metric's index, and then its value as text.
                201 => {
                    bytes.skip(2)?;
                    bytes.c_string()?;
                }
                _ => return Err(bytes::unknown_event(code)),
            }
        }
    }

    /// Logs what EVF's event `code` stands for, at time `ms` and at `pixel`, and keeps track of which buttons
    /// are down.
    fn add_mouse_event(&mut self, code: u8, ms: u32, pixel: Pixel) -> Result<(), Phrase> {
        let action = match code {
            PREPLACED_FLAG => return self.add_preplaced_flag(ms, pixel),
            BOTH_BUTTONS => PointerAction::PressBoth,
            TOGGLE_LEFT => self.toggle(Button::Left),
            TOGGLE_RIGHT => self.toggle(Button::Right),
            TOGGLE_MIDDLE => self.toggle(Button::Middle),
            _ => action_for_code(code)?,
        };
        self.held.update(action);
        self.log.push_pointer(ms, action, pixel)
    }

    /// Logs a flag that was already on the board when the recording began, as a move that flags the cell
    /// under `pixel`. A flag outside the board is ignored.
    fn add_preplaced_flag(&mut self, ms: u32, pixel: Pixel) -> Result<(), Phrase> {
        if let Some(cell) = self.grid.cell_at(self.log.point(pixel)) {
            self.log.push(ms, Input::Move(Move::Flag(cell)))?;
        }
        Ok(())
    }

    fn toggle(&self, button: Button) -> PointerAction {
        if self.held.contains(button) { PointerAction::Release(button) } else { PointerAction::Press(button) }
    }
}
