//! Readers of EVF know only a plain two-button mouse. So each click is written as the presses and
//! releases that such a mouse would need for it, whatever made it here.

use super::{END, FAIR, GAP, NO_FLAGS, WON};
use crate::formats::mbf::small_sides;
use crate::locale::{Phrase, phrase};
use crate::replay::{Input, Playback, Replay};
use crate::rules::{Cover, Mode, Outcome, Point, PointerAction};

const MOTION: u8 = 1;
const LEFT_DOWN: u8 = 2;
const LEFT_UP: u8 = 3;
const RIGHT_DOWN: u8 = 4;
const RIGHT_UP: u8 = 5;

#[derive(Clone, Copy)]
struct Mouse {
    code: u8,
    ms: u32,
    at: Point,
}

pub(in crate::formats) fn write(replay: &Replay) -> Result<Vec<u8>, Phrase> {
    let layout = &replay.recording.layout;
    let summary = replay.recording.summary();
    let (width, height) = small_sides(layout, "EVF")?;
    let events = mouse_events(replay)?;
    let bit = |bit: u8, set: bool| if set { bit } else { 0 };
    let flags = bit(WON, summary.outcome == Some(Outcome::Won))
        | bit(FAIR, replay.ranked)
        | bit(NO_FLAGS, summary.no_flags);
    let mode: u16 = match replay.mode {
        Some(Mode::Classic) => 0,
        None => 1,
        Some(Mode::Opening) => 4,
        Some(Mode::NoGuess) => 5,
    };
    let end_micros = replay.ended.map_or(0, |ended| ended.as_microsecond().max(0) as u64);

    let mut bytes = vec![4, flags, 0, height, width];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(Point::PER_CELL as u8);
    bytes.extend([mode, summary.figures.bbbv as u16].map(u16::to_be_bytes).as_flattened());
    bytes.extend(summary.time_ms.to_be_bytes());
    bytes.extend(b"XX");
    bytes.extend(
        [end_micros.saturating_sub(u64::from(summary.time_ms) * 1000), end_micros]
            .map(u64::to_be_bytes)
            .as_flattened(),
    );
    for text in [
        concat!("minesweeper ", env!("CARGO_PKG_VERSION")),
        replay.player.as_deref().unwrap_or_default(),
        "",
        "",
    ] {
        bytes.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    let no_device = [0; 2];
    let no_metrics = [0; 2];
    let no_checksum = [0; 2];
    bytes.extend(no_device.into_iter().chain(layout.to_bitmap()).chain(no_metrics));

    let outside = Point { x: i16::from(width) * Point::PER_CELL, y: i16::from(height) * Point::PER_CELL };
    let (mut ms, mut at) = (events[0].ms, Point::default());
    for event in events {
        let mut wait = event.ms.saturating_sub(ms);
        while wait > 255 {
            let gap = wait.min(u16::MAX.into());
            bytes.extend([GAP].into_iter().chain((gap as u16).to_be_bytes()));
            wait -= gap;
        }
        let to = if layout.grid().cell_at(event.at).is_some() { event.at } else { outside };
        bytes.extend([event.code, wait as u8]);
        bytes.extend([to.x - at.x, to.y - at.y].map(i16::to_be_bytes).as_flattened());
        ms = ms.max(event.ms);
        at = to;
    }
    bytes.extend([END].into_iter().chain(no_checksum));
    Ok(bytes)
}

/// One plain click for each click that [`Playback`] counts, so that the figures come out the same.
fn mouse_events(replay: &Replay) -> Result<Vec<Mouse>, Phrase> {
    let recording = &replay.recording;
    let grid = recording.layout.grid();
    let mut playback = Playback::new(&recording.layout);
    let mut written: Vec<Mouse> = Vec::new();
    // A press is written as motion, and becomes a press once it is known what it led to.
    let (mut last_press, mut last_right_click) = (None, 0);
    if recording.events.iter().any(|event| event.input == Input::Undo) {
        return Err(phrase!("write-undo"));
    }
    for &event in &recording.events {
        let at = match event.input {
            Input::Pointer(_, point) => point,
            Input::Move(played) => Point::centre_of(played.cell()),
            Input::Undo | Input::Options(_) => Point::OUTSIDE,
        };
        let before = playback.clicks;
        let started = playback.started_ms.is_some();
        let cover = grid.cell_at(at).map(|cell| playback.game.cover(cell));
        playback.step(event);
        let after = playback.clicks;
        let mouse = |code| Mouse { code, ms: event.ms, at };

        if after.right < before.right {
            // That right press was the start of this chord, and is not counted by itself.
            written.iter_mut().skip(last_right_click).take(2).for_each(|event| event.code = MOTION);
        }
        if after.total() == 0 && playback.started_ms.is_none() {
            written.clear();
            last_press = None;
        } else if after.left > before.left || after.double > before.double {
            let press = last_press.take().unwrap_or_else(|| {
                written.push(mouse(MOTION));
                written.len() - 1
            });
            written[press].code = LEFT_DOWN;
            written.push(mouse(LEFT_UP));
            if after.double > before.double {
                written.insert(press + 1, Mouse { code: RIGHT_DOWN, ..written[press] });
                written.extend(playback.game.outcome().is_none().then(|| mouse(RIGHT_UP)));
            }
        } else if after.right > before.right {
            // Clearing a question mark must count as a click, yet place no flag.
            let at = if cover == Some(Cover::Questioned) { Point::OUTSIDE } else { at };
            last_press = None;
            if matches!(event.input, Input::Pointer(..)) {
                last_right_click = written.len();
            }
            written.extend([RIGHT_DOWN, RIGHT_UP].map(|code| Mouse { at, ..mouse(code) }));
        } else if let (Input::Pointer(action, _), true) = (event.input, started) {
            if matches!(
                action,
                PointerAction::Press(_) | PointerAction::ShiftPress | PointerAction::PressBoth
            ) {
                last_press = Some(written.len());
            }
            written.push(mouse(MOTION));
        }
        if playback.game.outcome().is_some() {
            break;
        }
    }
    if playback.started_ms.is_none() { Err(phrase!("binary-no-events")) } else { Ok(written) }
}
