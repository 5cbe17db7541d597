//! Writes EVF version 4.

use jiff::Timestamp;

use super::clicks::{MouseEvent, plain_clicks};
use super::{CONVERTED, END, FAIR, GAP, MODES, NEWEST_VERSION, NO_FLAGS, OUR_PROGRAM, WON};
use crate::formats::mbf::sides_as_bytes;
use crate::formats::origin::KNOWN_BOARD_MODE;
use crate::locale::Phrase;
use crate::replay::Replay;
use crate::rules::{Grid, Outcome, Point};

/// A field that begins with a two-byte length or count, when there is nothing in it.
const EMPTY_FIELD: [u8; 2] = [0, 0];
const UNKNOWN_COUNTRY: &[u8] = b"XX";

/// The bytes of an EVF file for `replay`: the header, the mines, and then the mouse events.
pub(in crate::formats) fn write(replay: &Replay) -> Result<Vec<u8>, Phrase> {
    let layout = &replay.recording.layout;
    let mut bytes = header(replay)?;
    bytes.extend(layout.to_bitmap());
    bytes.extend(EMPTY_FIELD); // The names of the metrics.
    push_events(&mut bytes, &plain_clicks(&replay.recording)?, layout.grid());
    bytes.push(END);
    bytes.extend(EMPTY_FIELD); // The checksum.
    Ok(bytes)
}

/// The bytes of an EVF file that come before the mines: the result, the board's size, the mode, the 3BV, the
/// times, and the names of the program and the player.
fn header(replay: &Replay) -> Result<Vec<u8>, Phrase> {
    let layout = &replay.recording.layout;
    let summary = replay.recording.summary();
    let (width, height) = sides_as_bytes(layout, "EVF")?;

    let bit_if = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    let summary_bits = bit_if(summary.outcome == Some(Outcome::Won), WON)
        | bit_if(replay.ranked, FAIR)
        | bit_if(summary.no_flags, NO_FLAGS)
        | bit_if(replay.origin.is_some(), CONVERTED);
    let settings_bits = 0;
    let (started, ended) = start_and_end(replay, summary.time_ms);

    let mut bytes = vec![NEWEST_VERSION, summary_bits, settings_bits, height, width];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(Point::PER_CELL as u8);
    bytes.extend(mode_code(replay).to_be_bytes());
    bytes.extend((summary.figures.bbbv as u16).to_be_bytes());
    bytes.extend(summary.time_ms.to_be_bytes());
    bytes.extend(UNKNOWN_COUNTRY);
    bytes.extend(started.to_be_bytes());
    bytes.extend(ended.to_be_bytes());
    push_programs(&mut bytes, replay);
    push_c_string(&mut bytes, replay.player.as_deref().unwrap_or_default());
    push_c_string(&mut bytes, ""); // The competition.
    push_c_string(&mut bytes, ""); // The unique id.
    bytes.extend(EMPTY_FIELD); // The device.
    Ok(bytes)
}

/// EVF's number for the game mode of `replay`. Another program's replay keeps the number that it came with.
/// If EVF has no number for the mode, the result is `KNOWN_BOARD_MODE`, its mode for a board that the player has
/// seen before.
fn mode_code(replay: &Replay) -> u16 {
    if let Some(origin) = &replay.origin {
        return origin.mode;
    }
    let known = MODES.iter().find(|&&(_, mode, strict)| replay.mode == Some(mode) && replay.strict == strict);
    known.map_or(KNOWN_BOARD_MODE, |&(code, ..)| code)
}

/// When the game began and ended, in microseconds since 1970. If only one is known, the other is
/// worked out from the game's time. EVF has zeros where neither is.
fn start_and_end(replay: &Replay, time_ms: u32) -> (u64, u64) {
    let microseconds = |date: Timestamp| date.as_microsecond().max(0) as u64;
    let started = replay.origin.as_ref().and_then(|origin| origin.started).map(microseconds);
    let ended = replay.ended.map(microseconds);
    let length = u64::from(time_ms) * 1000;
    match (started, ended) {
        (Some(started), Some(ended)) => (started, ended),
        (Some(started), None) => (started, started + length),
        (None, Some(ended)) => (ended.saturating_sub(length), ended),
        (None, None) => (0, 0),
    }
}

/// Adds the name of the program that recorded the game to `bytes`. If that was another program, it also adds
/// this one's name as the converter, and the name of the text encoding.
fn push_programs(bytes: &mut Vec<u8>, replay: &Replay) {
    let this_program = format!("{OUR_PROGRAM}{}", env!("CARGO_PKG_VERSION"));
    if let Some(origin) = &replay.origin {
        push_c_string(bytes, &origin.program);
        push_c_string(bytes, &this_program);
        push_c_string(bytes, "utf-8");
    } else {
        push_c_string(bytes, &this_program);
    }
}

/// Adds `text` and the zero that ends it. Any zero within it is left out.
fn push_c_string(bytes: &mut Vec<u8>, text: &str) {
    bytes.extend(text.bytes().filter(|&byte| byte != 0));
    bytes.push(0);
}

/// Adds each mouse event to `bytes`: its code, the milliseconds since the event before, and how far the
/// pointer has moved. A wait too long for its one byte is first shortened by `GAP` events, which only pass
/// time.
fn push_events(bytes: &mut Vec<u8>, events: &[MouseEvent], grid: Grid) {
    // EVF has this one point for everywhere outside the board.
    let outside =
        Point { x: grid.width() as i16 * Point::PER_CELL, y: grid.height() as i16 * Point::PER_CELL };
    let mut last_ms = events[0].ms;
    let mut last_point = Point::default();
    for event in events {
        let mut wait = event.ms.saturating_sub(last_ms);
        while wait > u32::from(u8::MAX) {
            let gap = wait.min(u16::MAX.into());
            bytes.push(GAP);
            bytes.extend((gap as u16).to_be_bytes());
            wait -= gap;
        }
        let point = if grid.cell_at(event.at).is_some() { event.at } else { outside };
        bytes.push(event.code as u8);
        bytes.push(wait as u8);
        bytes.extend((point.x - last_point.x).to_be_bytes());
        bytes.extend((point.y - last_point.y).to_be_bytes());
        last_ms = last_ms.max(event.ms);
        last_point = point;
    }
}
