//! MVF, the replay format of Minesweeper Clone, which samples the state of the mouse.

use super::bytes::{self, Bytes, Log};
use super::{encoding, origin};
use crate::locale::{Phrase, phrase};
use crate::replay::Replay;
use crate::rules::{Button, PointerAction};

pub(super) const SIGNATURE: &[u8] = &[0x11, 0x4d];
const PROGRAM: &[u8] = b"Minesweeper Clone";

#[derive(Clone, Copy, Default)]
struct Sample {
    ms: u32,
    pixel: (i32, i32),
    /// Left, right and middle.
    held: [bool; 3],
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Phrase> {
    let (body, is_097) = match bytes {
        [0, 0, ..] => (7, true),
        _ if !bytes.starts_with(SIGNATURE) => return read_096(bytes),
        _ => match bytes.get(27) {
            Some(b'5' | b'8') | None => (74, true),
            Some(b'6' | b'7') => (71, false),
            Some(&other) => return Err(bytes::unknown_version("MVF", other.into())),
        },
    };
    let mut bytes = Bytes::new(bytes);
    bytes.skip(body)?;
    let [month, day, year, hour, minute, second, _level, mode] =
        [1, 1, 2, 1, 1, 1, 1, 1].map(|length| bytes.number(length).unwrap_or(0));
    let started = jiff::civil::DateTime::new(
        year as i16,
        month as i8,
        day.max(1) as i8,
        hour as i8,
        minute as i8,
        second as i8,
        0,
    );
    let mode =
        origin::mode_named(["", "classic", "density", "upk", "cheat"].get(mode as usize).unwrap_or(&""));
    // The time, and in 0.97 the click counts.
    bytes.skip(if is_097 { 13 } else { 3 })?;
    let mut log = Log::new(16, bytes.u8()? != 0)?;
    let layout = bytes.board(1)?;
    let player = encoding::name(bytes.counted(1)?);

    bytes.entering_events();
    let size = if is_097 { 5 } else { 6 };
    let order = bit_order(bytes.number(2)?, size);
    let count = bytes.number(3)? as usize;
    let samples = bytes.take(count * size)?.chunks(size).map(|sample| {
        let plain: u64 = order
            .iter()
            .zip(0..)
            .map(|(&from, to)| u64::from(sample[from / 8] >> (from % 8) & 1) << to)
            .sum();
        let field = |first: u32, last: u32| (plain >> first & ((1 << (last - first + 1)) - 1)) as i32;
        let held = [2, 0, 1].map(|bit| field(bit, bit) == 1);
        if is_097 {
            Sample {
                held,
                pixel: (field(12, 20), field(3, 11)),
                ms: (field(28, 37) * 1000 + field(21, 27) * 10) as u32,
            }
        } else {
            Sample { held, pixel: (field(14, 24) - 32, field(3, 13) - 32), ms: field(25, 46) as u32 }
        }
    });
    log_changes(samples, &mut log)?;
    Ok(log.finish(layout, player)?.made_by(PROGRAM, mode, started.ok().and_then(origin::as_utc)))
}

/// For each plain bit of a sample, where the file's `key` has shuffled it to.
fn bit_order(key: u32, sample_bytes: usize) -> Vec<usize> {
    let a = f64::from(key).sqrt();
    let b = (f64::from(key) + 1000.0).sqrt();
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values = [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits: String = values[..sample_bytes]
        .iter()
        .map(|value| format!("{:08}", (value.abs() * 1e8).round() as u32))
        .collect();
    let mut order: Vec<_> = (0..8 * sample_bytes).collect();
    order.sort_by_key(|&position| digits.as_bytes()[position]);
    order
}

fn read_096(file: &[u8]) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(file);
    let layout = bytes.board(0)?;
    let mut log = Log::new(16, bytes.take(2)?[0] != 0)?;
    bytes.entering_events();

    // The tail is read from the end: a checksum in one of two forms, perhaps a name, and the time.
    let from_end = |back: usize| file.len().checked_sub(back).map(|at| file[at]);
    let (checksum, name) = match (from_end(22), from_end(1), from_end(11)) {
        (Some(0), Some(0), _) => (22, 100),
        _ if !file.iter().rev().take(10).all(u8::is_ascii_digit) => return Err(bytes.cut_short()),
        (.., Some(b' ')) => (10, 100),
        _ => (10, 0),
    };
    let samples =
        bytes.take(bytes.rest.len().checked_sub(3 + name + checksum).ok_or_else(|| bytes.cut_short())?)?;
    let end_ms = bytes.number(2)? * 1000 + bytes.number(1)? * 10;
    let name = bytes.take(name)?;
    // What was taken for the tail of a file that is cut short is really samples.
    if name.iter().any(|&byte| byte < b' ') {
        return Err(phrase!("binary-cut-short", part = phrase!("part-events")));
    }

    let mut latest = 0;
    let samples = samples.as_chunks().0.iter().map(
        |&[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _]| Sample {
            ms: u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
            pixel: (u16::from_be_bytes([x_high, x_low]).into(), u16::from_be_bytes([y_high, y_low]).into()),
            held: [1, 4, 2].map(|bit| buttons & bit != 0),
        },
    );
    log_changes(
        samples
            .take_while(|sample| (std::mem::replace(&mut latest, sample.ms)..=end_ms).contains(&sample.ms)),
        &mut log,
    )?;
    Ok(log.finish(layout, encoding::name(name))?.made_by(PROGRAM, origin::STANDARD, None))
}

/// Turns states into events: the motion, then the presses, then the releases.
fn log_changes(samples: impl Iterator<Item = Sample>, log: &mut Log) -> Result<(), Phrase> {
    let mut before = Sample::default();
    for sample in samples {
        let changed = |now_held: bool| {
            let buttons = [Button::Left, Button::Right, Button::Middle].into_iter().enumerate();
            buttons
                .filter(move |&(n, _)| sample.held[n] == now_held && before.held[n] != now_held)
                .map(|(_, button)| button)
        };
        let motion = (sample.pixel != before.pixel).then_some(PointerAction::Motion);
        for action in motion
            .into_iter()
            .chain(changed(true).map(PointerAction::Press))
            .chain(changed(false).map(PointerAction::Release))
        {
            log.mouse(sample.ms, action, sample.pixel)?;
        }
        before = sample;
    }
    Ok(())
}
