//! The program, mode and date of another program's replay.

use jiff::Timestamp;
use jiff::civil::DateTime;

use super::encoding;
use crate::replay::{Origin, Replay};

/// EVF's numbers for the modes that the older formats have.
pub(super) const STANDARD: u16 = 0;
pub(super) const KNOWN_BOARD: u16 = 1;
const CHEAT: u16 = 2;
const DENSITY: u16 = 3;

pub(super) fn mode_named(name: &str) -> u16 {
    match name {
        "upk" => KNOWN_BOARD,
        "cheat" => CHEAT,
        "density" => DENSITY,
        _ => STANDARD,
    }
}

impl Replay {
    /// `banner` may go on to a copyright, which is no part of the name.
    pub(super) fn made_by(self, banner: &[u8], mode: u16, started: Option<Timestamp>) -> Self {
        let banner = encoding::name(banner).unwrap_or_default();
        let name = ["Copyright", "(c)"]
            .into_iter()
            .fold(&banner[..], |name, mark| name.split(mark).next().unwrap_or(name));
        let program = name.trim_end_matches([' ', '.']).to_owned();
        Self { origin: Some(Origin { program, mode, started }), ..self }
    }
}

pub(super) fn as_utc(time: DateTime) -> Option<Timestamp> {
    jiff::tz::Offset::UTC.to_timestamp(time).ok()
}

/// A date as Arbiter writes it, such as `17.4.2018.19:45:57:5503`, or as ISO 8601 does.
pub(super) fn date(text: &[u8]) -> Option<Timestamp> {
    let text = str::from_utf8(text).ok()?;
    let arbiters = || DateTime::strptime("%d.%m.%Y.%H:%M:%S", text.rsplit_once(':')?.0).ok();
    text.parse().ok().or_else(|| as_utc(text.parse().ok().or_else(arbiters)?))
}
