//! MVF, the replay format of Minesweeper Clone. It has samples of the mouse's state in place of events.
//!
//! There are three layouts: that of release 0.96 and older, that of 0.97, and that of 2006 and 2007.

use jiff::Timestamp;
use jiff::civil::DateTime;

use super::bytes::{self, Bytes};
use super::event_log::{DEFAULT_CELL_PIXELS, EventLog, HeldButtons, Pixel};
use super::{encoding, origin};
use crate::locale::Phrase;
use crate::replay::Replay;
use crate::rules::{Button, PointerAction};

/// How a file with a banner begins. Those of release 0.96 and older have none.
pub(super) const SIGNATURE: &[u8] = &[0x11, 0x4d];
/// The place in the banner of the digit that tells the releases apart.
const VERSION_DIGIT: usize = 27;
const PROGRAM: &[u8] = b"Minesweeper Clone";

/// The state of the mouse at one moment.
#[derive(Clone, Copy, Default)]
struct MouseSample {
    ms: u32,
    pixel: Pixel,
    held: HeldButtons,
}

/// The two layouts that scramble the bits of their samples.
#[derive(Clone, Copy, PartialEq)]
enum Version {
    V097,
    V2006,
}

/// Reads an MVF file, which is a replay from Minesweeper Clone. The first bytes tell which release wrote it,
/// and so how it is laid out.
pub(super) fn read(file: &[u8]) -> Result<Replay, Phrase> {
    // The last argument of `read_scrambled` is the byte at which that release's data begins.
    if file.starts_with(&[0, 0]) {
        return read_scrambled(file, Version::V097, 7);
    }
    if !file.starts_with(SIGNATURE) {
        return read_release_096(file);
    }
    match file.get(VERSION_DIGIT) {
        Some(b'5' | b'8') | None => read_scrambled(file, Version::V097, 74),
        Some(b'6' | b'7') => read_scrambled(file, Version::V2006, 71),
        Some(&other) => Err(bytes::unknown_version("MVF", other.into())),
    }
}

/// Reads an MVF file of release 0.97 or later, whose data begins at byte `body_start`. These releases record
/// the mouse as samples of its place and buttons, and scramble the order of the bits in each sample.
fn read_scrambled(file: &[u8], version: Version, body_start: usize) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(file);
    bytes.skip(body_start)?;
    let started = read_date(&mut bytes)?;
    let _level = bytes.u8()?;
    let mode = match bytes.u8()? {
        2 => origin::DENSITY_MODE,
        3 => origin::KNOWN_BOARD_MODE,
        4 => origin::CHEAT_MODE,
        _ => origin::STANDARD_MODE,
    };
    let _time = bytes.take(3)?;
    if version == Version::V097 {
        let _bbbv_and_click_counts = bytes.take(10)?;
    }
    let mut log = EventLog::new(DEFAULT_CELL_PIXELS)?;
    if bytes.u8()? != 0 {
        log.start_with_question_marks()?;
    }
    let layout = bytes.size_and_mines(1)?;
    let player = encoding::name(bytes.length_prefixed(1)?);

    bytes.blame_truncation_on_events();
    let sample_bytes = version.sample_bytes();
    let key = bytes.big_endian(2)?;
    let order = bit_order(key, sample_bytes);
    let count = bytes.big_endian(3)? as usize;
    let scrambled = bytes.take(count * sample_bytes)?.chunks(sample_bytes);
    log_samples_as_events(
        scrambled.map(|sample| version.decode_sample(unscramble(sample, &order))),
        &mut log,
    )?;
    Ok(log.finish(layout, player)?.with_recording_program(PROGRAM, mode, started))
}

/// Reads the date and time at which the game was played. It is `None` if there is no such date.
fn read_date(bytes: &mut Bytes) -> Result<Option<Timestamp>, Phrase> {
    let month = bytes.u8()? as i8;
    // Some files have 0 for the day.
    let day = bytes.u8()?.max(1) as i8;
    let year = bytes.u16()? as i16;
    let hour = bytes.u8()? as i8;
    let minute = bytes.u8()? as i8;
    let second = bytes.u8()? as i8;
    Ok(DateTime::new(year, month, day, hour, minute, second, 0).ok().and_then(origin::as_utc))
}

impl Version {
    /// How many bytes one sample of the mouse's state takes in a file of this version.
    fn sample_bytes(self) -> usize {
        match self {
            Self::V097 => 5,
            Self::V2006 => 6,
        }
    }

    /// Decodes one sample of the mouse's state (the time, the place and the buttons held) from its `bits`,
    /// which have already been unscrambled.
    fn decode_sample(self, bits: u64) -> MouseSample {
        let is_set = |bit: u32| bits >> bit & 1 == 1;
        let field = |first: u32, last: u32| (bits >> first & ((1 << (last - first + 1)) - 1)) as i32;
        let held = HeldButtons { right: is_set(0), middle: is_set(1), left: is_set(2) };
        match self {
            Self::V097 => {
                let seconds = field(28, 37);
                let hundredths = field(21, 27);
                let pixel = Pixel { x: field(12, 20), y: field(3, 11) };
                MouseSample { held, pixel, ms: (seconds * 1000 + hundredths * 10) as u32 }
            }
            Self::V2006 => {
                /// This layout adds so much to both coordinates.
                const OFFSET: i32 = 32;
                let pixel = Pixel { x: field(14, 24) - OFFSET, y: field(3, 13) - OFFSET };
                MouseSample { held, pixel, ms: field(25, 46) as u32 }
            }
        }
    }
}

/// Works out how an MVF file's mouse samples are scrambled, from the `key` number stored in the file. Item
/// `n` of the result says where the real bit `n` is in a stored sample.
///
/// The formulas are Minesweeper Clone's, and have no meaning beyond scrambling. They give one decimal digit
/// for each bit, and sorting the bits by those digits gives the order.
fn bit_order(key: u32, sample_bytes: usize) -> Vec<usize> {
    let a = f64::from(key).sqrt();
    let b = (f64::from(key) + 1000.0).sqrt();
    let c = (a + 1000.0).sqrt();
    let d = (b + 1000.0).sqrt();
    let values = [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits: String = values[..sample_bytes]
        .iter()
        .map(|value| format!("{:08}", (value.abs() * 1e8).round() as u32))
        .collect();
    let mut order: Vec<_> = (0..8 * sample_bytes).collect();
    order.sort_by_key(|&position| digits.as_bytes()[position]);
    order
}

/// Unscrambles one stored mouse sample. Bit `n` of the result is bit `order[n]` of `sample`.
fn unscramble(sample: &[u8], order: &[usize]) -> u64 {
    let mut bits = 0;
    for (to, &from) in order.iter().enumerate() {
        let bit = sample[from / 8] >> (from % 8) & 1;
        bits |= u64::from(bit) << to;
    }
    bits
}

/// Reads a file of release 0.96 or older: the mines, samples of the mouse's state, and a footer with the
/// game's time, perhaps a name, and a checksum. There is no count of samples, so they are whatever lies
/// before the footer.
fn read_release_096(file: &[u8]) -> Result<Replay, Phrase> {
    let mut bytes = Bytes::new(file);
    let layout = bytes.size_and_mines(0)?;
    let [question_marks, _unused] = bytes.array()?;
    let mut log = EventLog::new(DEFAULT_CELL_PIXELS)?;
    if question_marks != 0 {
        log.start_with_question_marks()?;
    }

    bytes.blame_truncation_on_events();
    let footer = Footer::of(file).ok_or_else(|| bytes.truncation_error())?;
    let samples_length =
        bytes.rest.len().checked_sub(footer.length()).ok_or_else(|| bytes.truncation_error())?;
    let samples = bytes.take(samples_length)?;
    let seconds = bytes.big_endian(2)?;
    let hundredths = bytes.big_endian(1)?;
    let name = bytes.take(footer.name_bytes)?;
    // A name has no control characters. If this has, it is really samples, in a file that is cut short.
    if name.iter().any(|&byte| byte < b' ') {
        return Err(bytes.truncation_error());
    }

    // Samples after the end of the game are dropped. They begin at the first one whose time runs backward, or
    // is later than the time that the game took.
    let end_ms = seconds * 1000 + hundredths * 10;
    let mut latest_ms = 0;
    let in_game = samples.as_chunks().0.iter().map(decode_sample_096).take_while(|sample| {
        let is_in_game = (latest_ms..=end_ms).contains(&sample.ms);
        latest_ms = sample.ms;
        is_in_game
    });
    log_samples_as_events(in_game, &mut log)?;
    Ok(log.finish(layout, encoding::name(name))?.with_recording_program(PROGRAM, origin::STANDARD_MODE, None))
}

/// The end of a file of release 0.96 or older: the game's time, perhaps a name, and a checksum.
struct Footer {
    name_bytes: usize,
    checksum_bytes: usize,
}

impl Footer {
    const TIME_BYTES: usize = 3;
    /// A name is padded with spaces to this length.
    const NAME_BYTES: usize = 100;
    /// This kind of checksum has a zero at each end.
    const BINARY_CHECKSUM_BYTES: usize = 22;
    const DECIMAL_CHECKSUM_BYTES: usize = 10;

    /// Works out the lengths of the name and the checksum at the end of `file`, from which of the two kinds
    /// of checksum it has. `None` if it ends in neither.
    fn of(file: &[u8]) -> Option<Self> {
        let from_end = |back: usize| file.len().checked_sub(back).map(|at| file[at]);
        // A binary checksum begins and ends with a zero byte, and always follows a name.
        if from_end(Self::BINARY_CHECKSUM_BYTES) == Some(0) && from_end(1) == Some(0) {
            return Some(Self { name_bytes: Self::NAME_BYTES, checksum_bytes: Self::BINARY_CHECKSUM_BYTES });
        }
        // The other kind is all decimal digits. It follows a name only if there is a space just before it.
        let checksum_bytes = Self::DECIMAL_CHECKSUM_BYTES;
        if !file.iter().rev().take(checksum_bytes).all(u8::is_ascii_digit) {
            return None;
        }
        let has_name = from_end(checksum_bytes + 1) == Some(b' ');
        Some(Self { name_bytes: if has_name { Self::NAME_BYTES } else { 0 }, checksum_bytes })
    }

    fn length(&self) -> usize {
        Self::TIME_BYTES + self.name_bytes + self.checksum_bytes
    }
}

/// Decodes one sample of the mouse's state (the time, the place and the buttons held) from a file of release
/// 0.96 or older.
fn decode_sample_096(record: &[u8; 8]) -> MouseSample {
    let [seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _unused] = *record;
    let x = u16::from_be_bytes([x_high, x_low]).into();
    let y = u16::from_be_bytes([y_high, y_low]).into();
    MouseSample {
        ms: u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
        pixel: Pixel { x, y },
        held: HeldButtons { left: buttons & 1 != 0, middle: buttons & 2 != 0, right: buttons & 4 != 0 },
    }
}

/// Turns `samples` of the mouse's state into events in `log`, by comparing each with the one before. For each
/// sample it logs any motion, then the presses, then the releases.
fn log_samples_as_events(
    samples: impl Iterator<Item = MouseSample>,
    log: &mut EventLog,
) -> Result<(), Phrase> {
    const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];
    let mut before = MouseSample::default();
    for now in samples {
        if now.pixel != before.pixel {
            log.push_pointer(now.ms, PointerAction::Motion, now.pixel)?;
        }
        for button in BUTTONS {
            if now.held.contains(button) && !before.held.contains(button) {
                log.push_pointer(now.ms, PointerAction::Press(button), now.pixel)?;
            }
        }
        for button in BUTTONS {
            if before.held.contains(button) && !now.held.contains(button) {
                log.push_pointer(now.ms, PointerAction::Release(button), now.pixel)?;
            }
        }
        before = now;
    }
    Ok(())
}
