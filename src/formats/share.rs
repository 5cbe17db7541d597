//! Share codes: a layout and its first cell in a few dozen characters.
//!
//! After the prefix, in URL-safe Base64: the width, the height and the first cell's place in reading
//! order (two bytes each), a bit for each cell, and two bytes of a CRC-32 to catch a bad paste.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::FormatError;
use super::bytes::Bytes;
use crate::locale::phrase;
use crate::rules::{Grid, Layout};

/// The digit is the format's version.
const PREFIX: &str = "ms1-";
/// A code for more cells than this would be too long for a link.
const MOST_CELLS: usize = 10_000;
const NO_START: u16 = u16::MAX;

/// The share code for `layout`, if it is of ordinary size.
pub fn encode(layout: &Layout) -> Result<String, FormatError> {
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

/// The code in `text`, which may be a whole link. `None` if it holds nothing like one.
pub(crate) fn find(text: &str) -> Option<&str> {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    words.find(|word| matches!(word.as_bytes(), [b'm', b's', b'1'..=b'9', b'-', ..]))
}

/// The layout in a share code, or in a link that carries one.
pub fn decode(text: &str) -> Result<Layout, FormatError> {
    let code = find(text).ok_or(phrase!("code-none"))?;
    let encoded = code.strip_prefix(PREFIX).ok_or(phrase!("code-newer"))?;
    let parse = || {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(encoded.get(..encoded.len().min(MOST_CELLS))?).ok()?;
        let (body, &check) = bytes.split_last_chunk()?;
        let mut fields =
            Bytes::new(Some(body).filter(|body| crc32fast::hash(body) as u16 == u16::from_be_bytes(check))?);
        let grid = Grid::new(fields.number(2).ok()?.into(), fields.number(2).ok()?.into()).ok()?;
        let start = Some(fields.number(2).ok()? as usize)
            .filter(|&index| index < grid.area())
            .map(|index| grid.cell(index));
        Some(Layout::from_bitmap(grid, fields.rest)?.with_start(start))
    };
    Ok(super::playable(parse().ok_or(phrase!("code-damaged"))?)?)
}
