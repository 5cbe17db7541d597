//! Share codes: a layout and its first cell in a few dozen characters.
//!
//! After the prefix, in URL-safe Base64: the width, the height and the first cell's place in reading
//! order (two bytes each), a bit for each cell, and two bytes of a CRC-32 to catch a bad paste.
//!
//! Version 2 is for any board but plain squares. It has a byte of flags before the mines, and any holes and
//! silent tiles after them. Version 3 is for a level, and then has a bit for each tile that starts open.

use std::ops::Range;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::{Document, FormatError, level, tile_kinds};
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardKind, Cell, Grid, Layout, LogicLevel, Tiling};

/// The length of a prefix such as `ms1-`, in which the digit is the format's version.
const PREFIX_LENGTH: usize = 4;
/// A code for more cells than this would be too long for a link.
const MOST_CELLS: usize = 10_000;
const CHECKSUM_BYTES: usize = 2;
/// What a code has in place of the first cell, if its layout has none.
const NO_START: u16 = u16::MAX;

// The bits of version 2's byte of flags.
const HEX_FLAG: u8 = 1;
const WRAP_FLAG: u8 = 2;
/// Holes and silent tiles follow the mines.
const TILE_KINDS_FLAG: u8 = 4;
const ALL_FLAGS: u8 = HEX_FLAG | WRAP_FLAG | TILE_KINDS_FLAG;

#[derive(Clone, Copy, PartialEq)]
enum Version {
    /// `ms1-`: squares that do not wrap, with no holes and no silent tiles.
    Plain,
    /// `ms2-`: any board.
    AnyKind,
    /// `ms3-`: a level.
    Level,
}

impl Version {
    const ALL: [Self; 3] = [Self::Plain, Self::AnyKind, Self::Level];

    fn prefix(self) -> &'static str {
        match self {
            Self::Plain => "ms1-",
            Self::AnyKind => "ms2-",
            Self::Level => "ms3-",
        }
    }

    /// How many bytes come before the mines: the width, the height, the first cell and any flags.
    fn head_bytes(self) -> usize {
        match self {
            Self::Plain => 6,
            Self::AnyKind | Self::Level => 7,
        }
    }
}

/// The share code for `layout`: a line of text, beginning `ms1-` or `ms2-`, that holds the whole board and its
/// first cell. It is an error if the board is too large for a link.
pub(crate) fn encode(layout: &Layout) -> Result<String, FormatError> {
    if layout.grid().area() > MOST_CELLS {
        return Err(phrase!("code-too-large").into());
    }
    let version = if layout.is_plain() { Version::Plain } else { Version::AnyKind };
    Ok(as_text(version, layout_bytes(layout, version)))
}

/// The share code for `level`, which begins `ms3-`.
pub(super) fn encode_level(level: &LogicLevel) -> String {
    // A level has no first cell, and its code must not depend on one that its layout was left with.
    let mut bytes = layout_bytes(&level.layout.clone().with_start(None), Version::Level);
    bytes.extend(Layout::from_fn(level.layout.grid(), |cell| level.open.contains(&cell)).to_bitmap());
    as_text(Version::Level, bytes)
}

/// The bytes of a code, as far as the end of its mines and any holes and silent tiles.
fn layout_bytes(layout: &Layout, version: Version) -> Vec<u8> {
    let grid = layout.grid();
    let start = layout.start().map_or(NO_START, |cell| grid.index(cell) as u16);
    let mut bytes = [grid.width(), grid.height(), start].map(u16::to_be_bytes).concat();
    let tile_kinds = tile_kinds::pack(layout);
    if version != Version::Plain {
        let flag_if = |is_set: bool, flag: u8| if is_set { flag } else { 0 };
        let flags = flag_if(grid.tiling() == Tiling::Hex, HEX_FLAG)
            | flag_if(grid.wraps(), WRAP_FLAG)
            | flag_if(tile_kinds.is_some(), TILE_KINDS_FLAG);
        bytes.push(flags);
    }
    bytes.extend(layout.to_bitmap());
    bytes.extend(tile_kinds.unwrap_or_default());
    bytes
}

/// The whole code: its prefix, and then `bytes` and their checksum in Base64.
fn as_text(version: Version, mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes));
    format!("{}{}", version.prefix(), BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

/// The layout or the level in a share code, or in a link that carries one.
pub(crate) fn find(text: &str) -> Result<Document, FormatError> {
    let (_, document) = first_in(text).ok_or(phrase!("code-none"))?;
    Ok(document?)
}

/// Whether `text` has a share code in it, even a damaged one.
pub(crate) fn is_in(text: &str) -> bool {
    first_in(text).is_some()
}

/// The layout in a share code, or in a link that carries one.
#[cfg(test)]
pub(crate) fn decode(text: &str) -> Result<Layout, FormatError> {
    Ok(find(text)?.layout().expect("every code has a layout").clone())
}

/// Finds the first share code (such as `ms1-` and Base64) in `text`. Returns its byte range, and its layout or
/// level, or why that cannot be read. The code may be wrapped over lines.
pub(super) fn first_in(text: &str) -> Option<(Range<usize>, Result<Document, Phrase>)> {
    let bytes = text.as_bytes();
    let mut word_starts = (0..bytes.len()).filter(|&at| is_base64(bytes[at]) && begins_word(bytes, at));
    word_starts.find_map(|start| {
        let (end, document) = code_at(text, start)?;
        Some((start..end, document))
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

/// Reads the share code that begins at byte `start` of `text`. Returns where it ends, and what it holds, or an
/// error if it is damaged or of a newer version. `None` if the word there is no code. A code is a prefix
/// such as `ms1-`, and then a body in Base64.
fn code_at(text: &str, start: usize) -> Option<(usize, Result<Document, Phrase>)> {
    // The first few bytes in lower case, and where each is in `text`, since a line may break among them.
    let bytes = text.as_bytes();
    let mut head = [0; PREFIX_LENGTH + 1];
    let mut offsets = [0; PREFIX_LENGTH + 1];
    let mut length = 0;
    for at in (start..bytes.len()).filter(|&at| !matches!(bytes[at], b'\r' | b'\n')).take(head.len()) {
        head[length] = bytes[at].to_ascii_lowercase();
        offsets[length] = at;
        length += 1;
    }
    let prefix_end = offsets[PREFIX_LENGTH - 1] + 1;

    let version = match head[..length] {
        [b'm', b's', b'1', b'-', ..] => Version::Plain,
        [b'm', b's', b'2', b'-', ..] => Version::AnyKind,
        [b'm', b's', b'3', b'-', ..] => Version::Level,
        [b'm', b's', b'4'..=b'9', b'-', ..] => return Some((prefix_end, Err(phrase!("code-newer")))),
        // A code with a typo in its prefix must not pass for a word. Every body begins with `A`, because
        // the high bits of a width are zero.
        _ => {
            let mut body_starts = offsets[..length].iter().filter(|&&at| bytes[at] == b'A');
            let (end, _) = body_starts
                .find_map(|&at| Version::ALL.into_iter().find_map(|version| read_body(text, at, version)))?;
            return Some((end, Err(phrase!("code-damaged"))));
        }
    };
    Some(read_body(text, prefix_end, version).unwrap_or((prefix_end, Err(phrase!("code-damaged")))))
}

/// Whether `text` seems to have the start of a share code in it. Even its `ms1-` may be wrapped over lines.
pub(super) fn may_begin_in(text: &str) -> bool {
    text.contains("ms1")
        || text.contains("ms2-")
        || text.contains("ms3-")
        || matches!(text.split(' ').next_back(), Some("ms2" | "ms3"))
}

/// Whether `byte` is a digit of URL-safe Base64.
fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

/// Whether forums put `c` inside a long word: a break, an invisible place for one, or Markdown's escape.
fn is_added_by_forums(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\\' | '\u{ad}' | '\u{200b}')
}

/// Reads the Base64 that follows a share code's prefix, from byte `start` of `text`. Returns where it ends,
/// and what it holds or why that cannot be played. `None` if it is incomplete, too large, or fails its checksum.
fn read_body(text: &str, start: usize, version: Version) -> Option<(usize, Result<Document, Phrase>)> {
    let head = read_head(text, start, version)?;
    let grid = head.grid;
    let mine_bytes = grid.area().div_ceil(8);
    let kind_bytes = if head.has_tile_kinds { tile_kinds::packed_length(grid) } else { 0 };
    let open_bytes = if version == Version::Level { mine_bytes } else { 0 };
    let (end, bytes) = decode_bytes(
        text,
        start,
        version.head_bytes() + mine_bytes + kind_bytes + open_bytes + CHECKSUM_BYTES,
    )?;
    let (body, &given_checksum) = bytes.split_last_chunk()?;
    if checksum(body) != given_checksum {
        return None;
    }
    let (mines, rest) = body[version.head_bytes()..].split_at(mine_bytes);
    let (kinds, open) = rest.split_at(kind_bytes);
    let mut layout = Layout::from_bitmap(grid, mines)?;
    if head.has_tile_kinds {
        layout = tile_kinds::unpack(layout, kinds)?;
    }
    if version == Version::Level {
        // The bitmap is read as a layout, in which a "mine" is a bit that is set.
        let open = Layout::from_bitmap(grid, open)?.mines().collect();
        return Some((end, level::playable(LogicLevel { layout, open }).map(Document::Level)));
    }
    Some((end, super::playable(layout.with_start(head.first_cell)).map(Document::Layout)))
}

/// What a code says before its mines, which tells how long the rest is.
struct Head {
    grid: Grid,
    first_cell: Option<Cell>,
    has_tile_kinds: bool,
}

/// Reads the first bytes of the Base64 at byte `start` of `text`. `None` if no code has such a board.
fn read_head(text: &str, start: usize, version: Version) -> Option<Head> {
    // Base64 can be decoded in part only in threes of bytes. No code is shorter than this.
    let (_, bytes) = decode_bytes(text, start, version.head_bytes().next_multiple_of(3))?;
    let number_at = |at: usize| u16::from_be_bytes([bytes[at], bytes[at + 1]]);
    let flags = match version {
        Version::Plain => 0,
        Version::AnyKind | Version::Level => bytes[6],
    };
    let tiling = if flags & HEX_FLAG == 0 { Tiling::Square } else { Tiling::Hex };
    let kind = BoardKind { tiling, wrap: flags & WRAP_FLAG != 0 };
    let grid = Grid::new(number_at(0).into(), number_at(2).into()).ok()?.with_kind(kind).ok()?;
    if grid.area() > MOST_CELLS || flags & !ALL_FLAGS != 0 {
        return None;
    }
    let first_index = usize::from(number_at(4));
    let first_cell = if first_index < grid.area() { Some(grid.cell(first_index)) } else { None };
    Some(Head { grid, first_cell, has_tile_kinds: flags & TILE_KINDS_FLAG != 0 })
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
