//! AVF, the replay format of Minesweeper Arbiter.
//!
//! A file has the level, the mines, a masked block, a stamp in plain text with the date and the time,
//! the events, a checksum, and a few lines of text. Nothing gives the length of the masked block, so
//! the stamp and the events have to be searched for.

use jiff::Timestamp;

use super::bytes::{self, Bytes};
use super::event_log::{DEFAULT_CELL_PIXELS, EventLog, Pixel};
use super::{encoding, origin};
use crate::locale::{Phrase, phrase};
use crate::replay::Replay;
use crate::rules::Button::{Left, Middle, Right};
use crate::rules::PointerAction::{self, Motion, Press, Release, ShiftPress};
use crate::rules::{Grid, Layout};

const QUESTION_MARKS_ON: u8 = 17;
const CHECKSUM_LABEL: &[u8] = b"cs=";
/// The label, the 16 bytes of the checksum, and a carriage return.
const CHECKSUM_LINE_BYTES: usize = 20;

/// Reads an AVF file, which is a replay from Minesweeper Arbiter. Its "stamp" is a piece of plain text
/// between the mines and the events, which gives the date of the game.
pub(super) fn read(file: &[u8]) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(file);
    let _version_and_noise = bytes.take(5)?;
    let layout = read_layout(&mut bytes)?;

    bytes.blame_truncation_on_events();
    let stamp = read_stamp(&mut bytes)?;
    let mut log = EventLog::new(DEFAULT_CELL_PIXELS)?;
    if stamp.question_marks {
        log.start_with_question_marks()?;
    }
    read_events(&mut bytes, &mut log)?;

    // The last line is the program's banner, and the one before it is the player's name.
    let text = after_checksum(bytes.rest).unwrap_or_default().trim_ascii_end();
    let mut last_lines = text.rsplit(|&byte| byte == b'\r');
    let banner = last_lines.next().filter(|line| !line.is_empty()).unwrap_or(b"Minesweeper Arbiter");
    let player = last_lines.next().and_then(encoding::name);
    Ok(log.finish(layout, player)?.with_recording_program(banner, origin::STANDARD_MODE, stamp.started))
}

/// Reads the level, which gives the board's size and count of mines, and then the row and column of each
/// mine. Levels 3 to 5 are Beginner, Intermediate and Expert.
fn read_layout(bytes: &mut Bytes) -> Result<Layout, Phrase> {
    let (width, height, mines) = match bytes.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        // A custom level gives one less than each side.
        6 => (bytes.big_endian(1)? + 1, bytes.big_endian(1)? + 1, bytes.big_endian(2)? as usize),
        level => return Err(phrase!("binary-level", level = level)),
    };
    bytes.blame_truncation_on_mines();
    let pairs = bytes.take(2 * mines)?.as_chunks().0.iter().map(|&[row, column]| [column, row]);
    bytes::layout(Grid::new(width.into(), height.into())?, pairs, 1)
}

struct Stamp {
    question_marks: bool,
    started: Option<Timestamp>,
}

/// Finds and reads the stamp, a piece of plain text in an AVF replay such as
/// `[2|18.10.2022.20:15:35:6606|...]`. Returns the date in it, and whether the player had question marks
/// turned on, which is stored two bytes before the stamp.
fn read_stamp(bytes: &mut Bytes) -> Result<Stamp, Phrase> {
    bytes.skip_to(|rest| matches!(rest, [_, _, b'[', b'0'..=b'3', b'|', ..]))?;
    let question_marks = bytes.u8()? == QUESTION_MARKS_ON;
    let _stamp_length = bytes.u8()?;
    // The date is the second field, or the third if the level is custom.
    let started = bytes.rest.split(|&byte| byte == b'|').take(3).find_map(origin::parse_date);
    bytes.skip_to(|rest| rest.starts_with(b"]"))?;
    bytes.skip(1)?;
    Ok(Stamp { question_marks, started })
}

/// Finds where the mouse events begin, and adds them all to `log`. Each is eight bytes, in which the high and
/// low bytes of its numbers are interleaved.
fn read_events(bytes: &mut Bytes, log: &mut EventLog) -> Result<(), Phrase> {
    // Bytes are skipped until they look like the first event, which has an `x_high` of 0 or 1 and a
    // `seconds_low` of 1.
    bytes.skip_to(|rest| matches!(rest, [_, 0 | 1, 1, ..]))?;
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = bytes.array()?;
        // Seconds count from 1, and a record that has 0 ends the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(());
        };
        let ms = u32::from(seconds) * 1000 + u32::from(hundredths) * 10;
        let x = u16::from_be_bytes([x_high, x_low]).into();
        let y = u16::from_be_bytes([y_high, y_low]).into();
        log.push_pointer(ms, action(code)?, Pixel { x, y })?;
    }
}

/// The mouse action that an AVF event's `code` stands for.
fn action(code: u8) -> Result<PointerAction, Phrase> {
    match code {
        1 => Ok(Motion),
        3 => Ok(Press(Left)),
        5 | 21 => Ok(Release(Left)),
        9 => Ok(Press(Right)),
        17 | 145 => Ok(Release(Right)),
        33 => Ok(Press(Middle)),
        65 | 193 => Ok(Release(Middle)),
        11 => Ok(ShiftPress),
        _ => Err(bytes::unknown_event(code)),
    }
}

/// The bytes of `rest` that follow the checksum line, which begins with `cs=`. `None` if it has no such line.
fn after_checksum(rest: &[u8]) -> Option<&[u8]> {
    let checksum = rest.windows(CHECKSUM_LABEL.len()).position(|window| window == CHECKSUM_LABEL)?;
    rest.get(checksum + CHECKSUM_LINE_BYTES..)
}
