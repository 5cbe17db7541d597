//! EVF, the replay format of Metasweeper. Versions 0 to 4 are read, and version 4 written.

mod clicks;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

use crate::rules::Mode;

/// The code of each mode, strict or not.
const MODES: [(u16, Mode, bool); 6] = [
    (0, Mode::Classic, false),
    (4, Mode::Opening, false),
    (5, Mode::NoGuess, false),
    (6, Mode::NoGuess, true),
    (7, Mode::Fair, true),
    (8, Mode::Fair, false),
];
/// What our own files give as their program, before the version.
const OURS: &str = "minesweeper ";

const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

/// The event codes that are not plain mouse actions.
const END: u8 = 0;
const STANDING_FLAG: u8 = 8;
const BOTH_BUTTONS: u8 = 9;
const GAP: u8 = 255;
