//! The program, mode and date of another program's replay.

use jiff::Timestamp;
use jiff::civil::DateTime;

use super::encoding;
use crate::replay::{Origin, Replay};

// EVF's numbers for the modes that the older formats have.
pub(super) const STANDARD_MODE: u16 = 0;
pub(super) const KNOWN_BOARD_MODE: u16 = 1;
pub(super) const CHEAT_MODE: u16 = 2;
pub(super) const DENSITY_MODE: u16 = 3;

/// Converts the `name` of a game mode in a RAWVF replay to the number that the EVF format uses for it. `upk`
/// is a game on a board that the player has seen before. An unknown name gives the standard mode.
pub(super) fn mode_named(name: &str) -> u16 {
    match name {
        "upk" => KNOWN_BOARD_MODE,
        "cheat" => CHEAT_MODE,
        "density" => DENSITY_MODE,
        _ => STANDARD_MODE,
    }
}

impl Replay {
    /// Marks this as a replay that another program recorded. `banner` is that program's description of
    /// itself, and the part before any copyright notice is kept as its name. `mode` is EVF's number for the
    /// game mode.
    pub(super) fn with_recording_program(self, banner: &[u8], mode: u16, started: Option<Timestamp>) -> Self {
        let banner = encoding::name(banner).unwrap_or_default();
        let mut name = banner.as_str();
        for notice in ["Copyright", "(c)"] {
            if let Some((before, _)) = name.split_once(notice) {
                name = before;
            }
        }
        let program = name.trim_end_matches([' ', '.']).to_owned();
        Self { origin: Some(Origin { program, mode, started }), ..self }
    }
}

/// Files give the player's local time with no time zone, so it is taken as UTC.
pub(super) fn as_utc(time: DateTime) -> Option<Timestamp> {
    jiff::tz::Offset::UTC.to_timestamp(time).ok()
}

/// Parses a replay's date, written either in ISO 8601 or as Minesweeper Arbiter does, such as
/// `17.4.2018.19:45:57:5503`. `None` if `text` is neither.
pub(super) fn parse_date(text: &[u8]) -> Option<Timestamp> {
    let text = str::from_utf8(text).ok()?;
    if let Ok(timestamp) = text.parse::<Timestamp>() {
        return Some(timestamp);
    }
    if let Ok(local_time) = text.parse::<DateTime>() {
        return as_utc(local_time);
    }
    let (to_the_second, _fraction) = text.rsplit_once(':')?;
    as_utc(DateTime::strptime("%d.%m.%Y.%H:%M:%S", to_the_second).ok()?)
}
