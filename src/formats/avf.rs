//! AVF, the replay format of Minesweeper Arbiter.

use super::bytes::{self, Bytes, Log};
use super::{encoding, origin};
use crate::locale::{Phrase, phrase};
use crate::replay::Replay;
use crate::rules::Button::{Left, Middle, Right};
use crate::rules::Grid;
use crate::rules::PointerAction::{Motion, Press, Release, ShiftPress};

const QUESTION_MARKS_ON: u8 = 17;

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(bytes);
    let _version_and_noise = bytes.take(5)?;
    let (width, height, mines) = match bytes.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)? as usize),
        level => return Err(phrase!("binary-level", level = level)),
    };
    bytes.entering_mines();
    let pairs = bytes.take(2 * mines)?.as_chunks().0.iter().map(|&[row, column]| [column, row]);
    let layout = bytes::layout(Grid::new(width.into(), height.into())?, pairs, 1)?;

    // Nothing gives the length of what comes next, so the stamp and the events are searched for.
    bytes.entering_events();
    let stamp = bytes.rest.windows(5).position(|window| matches!(window, [_, _, b'[', b'0'..=b'3', b'|']));
    bytes.skip(stamp.ok_or_else(|| bytes.cut_short())?)?;
    let mut log = Log::new(16, bytes.take(2)?[0] == QUESTION_MARKS_ON)?;
    let started = bytes.rest.split(|&byte| byte == b'|').take(3).find_map(origin::date);
    bytes.skip(bytes.rest.iter().position(|&byte| byte == b']').ok_or_else(|| bytes.cut_short())? + 1)?;
    bytes.skip(
        bytes
            .rest
            .windows(3)
            .position(|window| matches!(window, [_, 0 | 1, 1]))
            .ok_or_else(|| bytes.cut_short())?,
    )?;

    loop {
        let record = bytes.take(8)?;
        let pair = |high: usize, low: usize| u16::from_be_bytes([record[high], record[low]]);
        let Some(seconds) = pair(6, 2).checked_sub(1) else { break };
        let action = match record[0] {
            1 => Motion,
            3 => Press(Left),
            5 | 21 => Release(Left),
            9 => Press(Right),
            17 | 145 => Release(Right),
            33 => Press(Middle),
            65 | 193 => Release(Middle),
            11 => ShiftPress,
            code => return Err(bytes::unknown_event(code)),
        };
        log.mouse(
            u32::from(seconds) * 1000 + u32::from(record[4]) * 10,
            action,
            (pair(1, 3).into(), pair(5, 7).into()),
        )?;
    }
    let mut last_lines = tail(bytes.rest).unwrap_or_default().trim_ascii_end().rsplit(|&byte| byte == b'\r');
    let banner = last_lines.next().filter(|line| !line.is_empty()).unwrap_or(b"Minesweeper Arbiter");
    Ok(log.finish(layout, last_lines.next().and_then(encoding::name))?.made_by(
        banner,
        origin::STANDARD,
        started,
    ))
}

/// The lines after the checksum, which end with the player's name and the program's banner.
fn tail(rest: &[u8]) -> Option<&[u8]> {
    rest.get(rest.windows(3).position(|window| window == b"cs=")? + 20..)
}
