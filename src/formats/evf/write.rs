//! Writes version 4.

use super::clicks::{Mouse, plain_clicks};
use super::{CONVERTED, END, FAIR, GAP, MODES, NO_FLAGS, OURS, WON};
use crate::formats::mbf::small_sides;
use crate::formats::origin::KNOWN_BOARD;
use crate::locale::Phrase;
use crate::replay::Replay;
use crate::rules::{Grid, Outcome, Point};

pub(in crate::formats) fn write(replay: &Replay) -> Result<Vec<u8>, Phrase> {
    let mut bytes = header(replay)?;
    push_events(&mut bytes, &plain_clicks(&replay.recording)?, replay.recording.layout.grid());
    let no_checksum = [0; 2];
    bytes.extend([END].into_iter().chain(no_checksum));
    Ok(bytes)
}

fn header(replay: &Replay) -> Result<Vec<u8>, Phrase> {
    let layout = &replay.recording.layout;
    let summary = replay.recording.summary();
    let (width, height) = small_sides(layout, "EVF")?;

    let bit = |bit: u8, set: bool| if set { bit } else { 0 };
    let flags = bit(WON, summary.outcome == Some(Outcome::Won))
        | bit(FAIR, replay.ranked)
        | bit(NO_FLAGS, summary.no_flags)
        | bit(CONVERTED, replay.origin.is_some());
    let known = MODES.iter().find(|&&(_, mode, strict)| (Some(mode), strict) == (replay.mode, replay.strict));
    let origin = replay.origin.as_ref();
    let mode = origin.map_or(known.map_or(KNOWN_BOARD, |&(code, ..)| code), |origin| origin.mode);
    let [started, ended] = [origin.and_then(|origin| origin.started), replay.ended]
        .map(|date| date.map(|date| date.as_microsecond().max(0) as u64));
    let length = u64::from(summary.time_ms) * 1000;
    let dates = [
        started.or(ended.map(|ended| ended.saturating_sub(length))),
        ended.or(started.map(|started| started + length)),
    ];

    let mut bytes = vec![4, flags, 0, height, width];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(Point::PER_CELL as u8);
    bytes.extend([mode, summary.figures.bbbv as u16].map(u16::to_be_bytes).as_flattened());
    bytes.extend(summary.time_ms.to_be_bytes());
    bytes.extend(b"XX");
    bytes.extend(dates.map(|date| date.unwrap_or(0).to_be_bytes()).as_flattened());
    let us = format!("{OURS}{}", env!("CARGO_PKG_VERSION"));
    let programs = origin.map_or(vec![&us[..]], |origin| vec![&origin.program, &us, "utf-8"]);
    for text in programs.into_iter().chain([replay.player.as_deref().unwrap_or_default(), "", ""]) {
        bytes.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    let no_device = [0; 2];
    let no_metrics = [0; 2];
    bytes.extend(no_device.into_iter().chain(layout.to_bitmap()).chain(no_metrics));
    Ok(bytes)
}

/// Each is stored as its difference from the one before.
fn push_events(bytes: &mut Vec<u8>, events: &[Mouse], grid: Grid) {
    let outside =
        Point { x: grid.width() as i16 * Point::PER_CELL, y: grid.height() as i16 * Point::PER_CELL };
    let (mut ms, mut at) = (events[0].ms, Point::default());
    for event in events {
        let mut wait = event.ms.saturating_sub(ms);
        while wait > 255 {
            let gap = wait.min(u16::MAX.into());
            bytes.extend([GAP].into_iter().chain((gap as u16).to_be_bytes()));
            wait -= gap;
        }
        let to = if grid.cell_at(event.at).is_some() { event.at } else { outside };
        bytes.extend([event.code as u8, wait as u8]);
        bytes.extend([to.x - at.x, to.y - at.y].map(i16::to_be_bytes).as_flattened());
        ms = ms.max(event.ms);
        at = to;
    }
}
