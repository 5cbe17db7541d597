//! RMV, the replay format of Viennasweeper, in versions 1 and 2.

use super::bytes::{self, Bytes};
use super::event_log::{DEFAULT_CELL_PIXELS, EventLog, Pixel, action_for_code};
use super::{encoding, origin};
use crate::locale::{Phrase, phrase};
use crate::replay::{Input, Replay};
use crate::rules::{Button, Cell, Move, PointerAction};

pub(super) const SIGNATURE: &[u8] = b"*rmv";
/// The size of the table that gives each section's length, in either version.
const LENGTH_TABLE_BYTES: u32 = 18;
/// Version 1 gives places in the window, in which the board's corner is here.
const V1_BOARD_CORNER: Pixel = Pixel { x: 12, y: 56 };

// Places in the section of properties, which has a byte for each.
const QUESTION_MARKS_INDEX: usize = 0;
const MODE_INDEX: usize = 2;
const V2_CELL_SIZE_INDEX: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Version {
    V1,
    V2,
}

/// The sections of a file that a replay is made from.
struct Sections<'a> {
    program: &'a [u8],
    player: Bytes<'a>,
    board: Bytes<'a>,
    /// The flags that were placed before the first cell was opened.
    early_flags: Bytes<'a>,
    properties: &'a [u8],
    events: Bytes<'a>,
}

/// Reads an RMV file, which is a replay from Viennasweeper.
pub(super) fn read(file: &[u8]) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(file);
    let version = read_version(&mut bytes)?;
    let Sections { program, mut player, mut board, early_flags, properties, events } =
        read_sections(&mut bytes, version)?;

    // The name is the first of the player's fields, if there are any.
    let player_fields = player.u16()?;
    let name = if player_fields > 0 { encoding::name(player.length_prefixed(1)?) } else { None };
    let started = jiff::Timestamp::from_second(board.big_endian(4)?.into()).ok();
    let layout = board.size_and_mines(0)?;

    let cell_size = match version {
        Version::V1 => DEFAULT_CELL_PIXELS,
        Version::V2 => properties.get(V2_CELL_SIZE_INDEX).copied().unwrap_or(DEFAULT_CELL_PIXELS),
    };
    let mut log = EventLog::new(cell_size)?;
    if properties.get(QUESTION_MARKS_INDEX).is_some_and(|&marks| marks != 0) {
        log.start_with_question_marks()?;
    }
    read_early_flags(early_flags, &mut log)?;
    read_events(events, version, &mut log)?;

    let mode = properties.get(MODE_INDEX).map_or(origin::STANDARD_MODE, |&mode| mode.into());
    Ok(log.finish(layout, name)?.with_recording_program(program, mode, started))
}

/// Checks that the file begins with RMV's signature, and reads the version number after it.
fn read_version(bytes: &mut Bytes) -> Result<Version, Phrase> {
    if bytes.take(SIGNATURE.len())? != SIGNATURE {
        return Err(phrase!("binary-signature", format = "RMV"));
    }
    match bytes.big_endian(2)? {
        1 => Ok(Version::V1),
        2 => Ok(Version::V2),
        other => Err(bytes::unknown_version("RMV", other)),
    }
}

/// Splits the rest of an RMV file into its sections, using the table of their lengths that comes first.
fn read_sections<'a>(bytes: &mut Bytes<'a>, version: Version) -> Result<Sections<'a>, Phrase> {
    if version == Version::V2 {
        let _program_id_and_version = bytes.take(2)?;
    }
    let _file_size = bytes.take(4)?;
    let mut lengths = bytes.section(LENGTH_TABLE_BYTES)?;

    if version == Version::V1 {
        let _result = bytes.section(lengths.big_endian(2)?)?;
    }
    let program = bytes.section(lengths.big_endian(2)?)?.rest;
    let player = bytes.section(lengths.big_endian(2)?)?;
    let board = bytes.section(lengths.big_endian(2)?)?;
    let early_flags = bytes.section(lengths.big_endian(2)?)?;
    let properties = bytes.section(lengths.big_endian(2)?)?.rest;
    if version == Version::V2 {
        let _extensions = bytes.section(lengths.big_endian(2)?)?;
    }
    bytes.blame_truncation_on_events();
    let events = bytes.section(lengths.big_endian(4)?)?;
    Ok(Sections { program, player, board, early_flags, properties, events })
}

/// Reads the flags that were placed before the first cell was opened, and logs each as a move at time 0.
fn read_early_flags(mut bytes: Bytes, log: &mut EventLog) -> Result<(), Phrase> {
    if bytes.rest.is_empty() {
        return Ok(());
    }
    let count = bytes.u16()?;
    for _ in 0..count {
        let [x, y] = bytes.array()?;
        log.push(0, Input::Move(Move::Flag(Cell::new(x.into(), y.into()))))?;
    }
    Ok(())
}

/// Reads RMV events up to the one that ends the game. Mouse events go in `log`, and the others are skipped.
fn read_events(mut bytes: Bytes, version: Version, log: &mut EventLog) -> Result<(), Phrase> {
    let corner = if version == Version::V1 { V1_BOARD_CORNER } else { Pixel::default() };
    let mut ms = 0_u32;
    let mut pixel = Pixel::default();
    let mut is_first = true;
    loop {
        let action = match bytes.u8()? {
            // A mouse event with its own time and place.
            code @ 1..=7 => {
                ms = bytes.big_endian(3)?;
                let _held_buttons = bytes.u8()?;
                pixel = Pixel { x: bytes.i16()? - corner.x, y: bytes.i16()? - corner.y };
                action_for_code(code)?
            }
            // A short movement. One byte holds two signed steps: x in the high four bits, and y in the low
            // four.
            28 if version == Version::V2 => {
                ms = ms.saturating_add(bytes.big_endian(1)?);
                let steps = bytes.u8()? as i8;
                pixel = pixel.moved_by((steps >> 4).into(), (steps << 4 >> 4).into());
                PointerAction::Motion
            }
            // A time stamp, which only some files of version 1 have.
            0 => {
                bytes.skip(4)?;
                continue;
            }
            // A change in a cell's look, with the cell's place.
            9..=14 | 18..=27 => {
                bytes.skip(2)?;
                continue;
            }
            // The game was lost, won or abandoned.
            15..=17 => return Ok(()),
            code => return Err(bytes::unknown_event(code)),
        };
        // An RMV recording starts at the release of the first click, so that click's press has to be added.
        if is_first {
            log.push_pointer(ms, PointerAction::Press(Button::Left), pixel)?;
            is_first = false;
        }
        log.push_pointer(ms, action, pixel)?;
    }
}
