//! What each world of levels is called, and the idea that it is about. Worlds are numbered from 1.

use crate::locale::{Phrase, phrase};

pub(crate) fn name(world: u8) -> Phrase {
    match world {
        1 => phrase!("world-first-steps"),
        2 => phrase!("world-shapes"),
        3 => phrase!("world-silence"),
        4 => phrase!("world-counting"),
        5 => phrase!("world-honeycomb"),
        6 => phrase!("world-no-edges"),
        7 => phrase!("world-mixtures"),
        _ => phrase!("world-summit"),
    }
}

/// The world's idea, in one sentence.
pub(super) fn idea(world: u8) -> Phrase {
    match world {
        1 => phrase!("world-first-steps-idea"),
        2 => phrase!("world-shapes-idea"),
        3 => phrase!("world-silence-idea"),
        4 => phrase!("world-counting-idea"),
        5 => phrase!("world-honeycomb-idea"),
        6 => phrase!("world-no-edges-idea"),
        7 => phrase!("world-mixtures-idea"),
        _ => phrase!("world-summit-idea"),
    }
}
