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
const CHECKSUM_BYTES: usize = 2;
/// What a code has in place of the first cell, if its layout has none.
const NO_START: u16 = u16::MAX;

/// The share code for `layout`: a line of text, beginning `ms1-`, that holds its size, its first cell and its
/// mines. It is an error if the board is too large for a link.
pub(crate) fn encode(layout: &Layout) -> Result<String, FormatError> {
    let grid = layout.grid();
    if grid.area() > MOST_CELLS {
        return Err(phrase!("code-too-large").into());
    }
    let start = layout.start().map_or(NO_START, |cell| grid.index(cell) as u16);
    let mut bytes = [grid.width(), grid.height(), start].map(u16::to_be_bytes).concat();
    bytes.extend(layout.to_bitmap());
    bytes.extend(checksum(&bytes));
    Ok(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes)))
}

/// The layout in a share code, or in a link that carries one.
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) fn decode(text: &str) -> Result<Layout, FormatError> {
    let (_, layout) = first_in(text).ok_or(phrase!("code-none"))?;
    Ok(layout?)
}

/// Finds the first share code (`ms1-` and then Base64) in `text`. Returns its byte range, and its layout or
/// why that cannot be read. The code may be wrapped over lines.
pub(super) fn first_in(text: &str) -> Option<(Range<usize>, Result<Layout, Phrase>)> {
    let bytes = text.as_bytes();
    let mut word_starts = (0..bytes.len()).filter(|&at| is_base64(bytes[at]) && begins_word(bytes, at));
    word_starts.find_map(|start| {
        let (end, layout) = code_at(text, start)?;
        Some((start..end, layout))
    })
}

/// Whether a word may begin at index `at` of `text`, because no letter or digit comes right before it.
fn begins_word(text: &[u8], at: usize) -> bool {
    match text[..at] {
        [] => true,
        // `%3D` is an escaped `=`, so its `D` is no letter. Mail and chat programs escape a link in this way
        // when they wrap it in a link of their own.
        [.., b'%', b'3', b'D' | b'd'] => true,
        [.., before] => !before.is_ascii_alphanumeric(),
    }
}

/// Reads the share code that begins at byte `start` of `text`. Returns where it ends, and its layout, or an
/// error if it is damaged or of a newer version. `None` if the word there is no code. A code is the prefix
/// `ms1-` and then a body in Base64.
fn code_at(text: &str, start: usize) -> Option<(usize, Result<Layout, Phrase>)> {
    // The first few bytes in lower case, and where each is in `text`, since a line may break among them.
    let bytes = text.as_bytes();
    let mut head = [0; PREFIX.len() + 1];
    let mut offsets = [0; PREFIX.len() + 1];
    let mut length = 0;
    for at in (start..bytes.len()).filter(|&at| !matches!(bytes[at], b'\r' | b'\n')).take(head.len()) {
        head[length] = bytes[at].to_ascii_lowercase();
        offsets[length] = at;
        length += 1;
    }
    let prefix_end = offsets[PREFIX.len() - 1] + 1;

    match head[..length] {
        [b'm', b's', b'1', b'-', ..] => match read_body(text, prefix_end) {
            Some((end, layout)) => Some((end, super::playable(layout))),
            None => Some((prefix_end, Err(phrase!("code-damaged")))),
        },
        [b'm', b's', b'2'..=b'9', b'-', ..] => Some((prefix_end, Err(phrase!("code-newer")))),
        // A code with a typo in its prefix must not pass for a word. Every body begins with `A`, because
        // the high bits of a width are zero.
        _ => {
            let mut body_starts = offsets[..length].iter().filter(|&&at| bytes[at] == b'A');
            let (end, _) = body_starts.find_map(|&at| read_body(text, at))?;
            Some((end, Err(phrase!("code-damaged"))))
        }
    }
}

/// Whether `byte` is a digit of URL-safe Base64.
fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

/// Whether forums put `c` inside a long word: a break, an invisible place for one, or Markdown's escape.
fn is_added_by_forums(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\\' | '\u{ad}' | '\u{200b}')
}

/// Reads the Base64 that follows a share code's `ms1-`, from byte `start` of `text`. Returns where it ends,
/// and its layout. `None` if it is incomplete, too large, or fails its checksum.
fn read_body(text: &str, start: usize) -> Option<(usize, Layout)> {
    // The board's size comes first, and says how long the rest is.
    let (_, head) = decode_bytes(text, start, HEAD_BYTES)?;
    let number_at = |at: usize| u16::from_be_bytes([head[at], head[at + 1]]);
    let grid = Grid::new(number_at(0).into(), number_at(2).into()).ok()?;
    if grid.area() > MOST_CELLS {
        return None;
    }
    let (end, bytes) = decode_bytes(text, start, HEAD_BYTES + grid.area().div_ceil(8) + CHECKSUM_BYTES)?;
    let (body, &given_checksum) = bytes.split_last_chunk()?;
    if checksum(body) != given_checksum {
        return None;
    }
    let first_index = usize::from(number_at(4));
    let first_cell = if first_index < grid.area() { Some(grid.cell(first_index)) } else { None };
    Some((end, Layout::from_bitmap(grid, &body[HEAD_BYTES..])?.with_start(first_cell)))
}

/// Decodes exactly `length` bytes from the Base64 at byte `start` of `text`, skipping any spaces and breaks
/// that a forum has put in. Returns where their digits end in `text`, and the bytes.
fn decode_bytes(text: &str, start: usize, length: usize) -> Option<(usize, Vec<u8>)> {
    let digit_count = (length * 4).div_ceil(3);
    let mut digits = Vec::new();
    let mut end = start;
    for (offset, _) in text[start..].char_indices().filter(|&(_, c)| !is_added_by_forums(c)).take(digit_count)
    {
        let byte = text.as_bytes()[start + offset];
        if !is_base64(byte) {
            break;
        }
        digits.push(byte);
        end = start + offset + 1;
    }
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(digits).ok()?;
    if bytes.len() == length { Some((end, bytes)) } else { None }
}

/// The low two bytes of the CRC-32.
fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    (crc32fast::hash(bytes) as u16).to_be_bytes()
}
