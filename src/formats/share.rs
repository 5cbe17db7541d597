//! Share codes: a layout and its first cell in a few dozen characters.
//!
//! After the prefix, in URL-safe Base64: the width, the height and the first cell's place in reading
//! order (two bytes each), a bit for each cell, and two bytes of a CRC-32 to catch a bad paste.

use std::ops::Range;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::FormatError;
use crate::locale::{Phrase, phrase};
use crate::rules::{Grid, Layout};

/// The digit is the format's version.
const PREFIX: &str = "ms1-";
/// A code for more cells than this would be too long for a link.
const MOST_CELLS: usize = 10_000;
/// The width, the height and the first cell.
const HEAD_BYTES: usize = 6;
const NO_START: u16 = u16::MAX;

/// The share code for `layout`, if it is of ordinary size.
pub(crate) fn encode(layout: &Layout) -> Result<String, FormatError> {
    let grid = layout.grid();
    if grid.area() > MOST_CELLS {
        return Err(phrase!("code-too-large").into());
    }
    let start = layout.start().map_or(NO_START, |cell| grid.index(cell) as u16);
    let mut bytes = [grid.width(), grid.height(), start].map(u16::to_be_bytes).concat();
    bytes.extend(layout.to_bitmap());
    bytes.extend((crc32fast::hash(&bytes) as u16).to_be_bytes());
    Ok(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes)))
}

/// The layout in a share code, or in a link that carries one.
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) fn decode(text: &str) -> Result<Layout, FormatError> {
    Ok(first_in(text).ok_or(phrase!("code-none"))?.1?)
}

/// The place of the first code in `text`, and its layout. The code may be wrapped over lines.
pub(super) fn first_in(text: &str) -> Option<(Range<usize>, Result<Layout, Phrase>)> {
    let bytes = text.as_bytes();
    // `%3D` is the `=` of a link that a mail program or a chat has put inside one of its own.
    let begins_word = |at: usize| match bytes[..at] {
        [] | [.., b'%', b'3', b'D' | b'd'] => true,
        [.., before] => !before.is_ascii_alphanumeric(),
    };
    let mut word_starts = (0..bytes.len()).filter(|&at| is_digit(bytes[at]) && begins_word(at));
    word_starts.find_map(|start| {
        let unbroken = (start..bytes.len()).filter(|&at| !matches!(bytes[at], b'\r' | b'\n'));
        let mut places = [0; PREFIX.len() + 1];
        let found = places.iter_mut().zip(unbroken).map(|(place, at)| *place = at).count();
        let head = places.map(|at| bytes[at].to_ascii_lowercase());
        let (end, layout) = match head[..found] {
            [b'm', b's', b'1', b'-', ..] => match read_body(text, places[3] + 1) {
                Some((end, layout)) => (end, super::playable(layout)),
                None => (places[3] + 1, Err(phrase!("code-damaged"))),
            },
            [b'm', b's', b'2'..=b'9', b'-', ..] => (places[3] + 1, Err(phrase!("code-newer"))),
            // A sound body whose prefix has a typo must not pass for a word.
            _ => {
                let mut bodies = places[..found].iter().filter(|&&at| bytes[at] == b'A');
                (bodies.find_map(|&at| read_body(text, at))?.0, Err(phrase!("code-damaged")))
            }
        };
        Some((start..end, layout))
    })
}

/// Of URL-safe Base64.
fn is_digit(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

/// What forums put inside a long word: breaks, unseen places to break it, and Markdown's escapes.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\\' | '\u{ad}' | '\u{200b}')
}

/// The layout whose digits begin at `start`, and where they end. Its size says how many there are.
fn read_body(text: &str, start: usize) -> Option<(usize, Layout)> {
    let (rest, text) = (&text[start..], text.as_bytes());
    let take = |length: usize| {
        let unspaced = rest.char_indices().filter(|&(_, c)| !is_filler(c)).map(|(at, _)| start + at);
        let places: Vec<_> =
            unspaced.take((length * 4).div_ceil(3)).take_while(|&at| is_digit(text[at])).collect();
        let bytes =
            BASE64_URL_SAFE_NO_PAD.decode(places.iter().map(|&at| text[at]).collect::<Vec<_>>()).ok()?;
        (bytes.len() == length).then(|| (places[places.len() - 1] + 1, bytes))
    };
    let (_, head) = take(HEAD_BYTES)?;
    let [width, height, first] = [0, 2, 4].map(|at| u16::from_be_bytes([head[at], head[at + 1]]));
    let grid = Grid::new(width.into(), height.into()).ok().filter(|grid| grid.area() <= MOST_CELLS)?;
    let (end, bytes) = take(HEAD_BYTES + grid.area().div_ceil(8) + 2)?;
    let (body, &check) = bytes.split_last_chunk()?;
    if crc32fast::hash(body) as u16 != u16::from_be_bytes(check) {
        return None;
    }
    let first = Some(usize::from(first)).filter(|&index| index < grid.area()).map(|index| grid.cell(index));
    Some((end, Layout::from_bitmap(grid, &body[HEAD_BYTES..])?.with_start(first)))
}
