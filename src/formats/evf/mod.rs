//! EVF, the replay format of Metasweeper. Versions 0 to 4 are read, and version 4 written.

mod clicks;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

use crate::rules::Mode;

const NEWEST_VERSION: u8 = 4;

/// EVF's code for each of our modes, with the mode and whether it is strict.
const MODES: [(u16, Mode, bool); 6] = [
    (0, Mode::Classic, false),
    (4, Mode::Opening, false),
    (5, Mode::NoGuess, false),
    (6, Mode::NoGuess, true),
    (7, Mode::Fair, true),
    (8, Mode::Fair, false),
];
/// How the program's name begins in the files that this game writes. The game's version follows it.
const OUR_PROGRAM: &str = "minesweeper ";

// The bits of the header's summary byte.
const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

// The event codes that are not plain mouse actions.
const END: u8 = 0;
/// A flag that was already on the board when the recording began.
const PREPLACED_FLAG: u8 = 8;
const BOTH_BUTTONS: u8 = 9;
// Each of these three releases its button if that is held, and presses it if not.
const TOGGLE_LEFT: u8 = 10;
const TOGGLE_RIGHT: u8 = 11;
const TOGGLE_MIDDLE: u8 = 12;
/// In version 4, a wait that is too long for an event's one byte of time. In earlier versions, the end.
const GAP: u8 = 255;
