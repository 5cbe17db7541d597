//! MBF and ABF: a size and a list of mines.

use super::bytes::Bytes;
use crate::locale::{Phrase, phrase};
use crate::rules::Layout;

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Phrase> {
    let mut bytes = Bytes::new(bytes);
    let layout = bytes.board(0)?;
    if bytes.rest.is_empty() { Ok(layout) } else { Err(phrase!("binary-trailing", count = bytes.rest.len())) }
}

pub(super) fn write(layout: &Layout) -> Result<Vec<u8>, Phrase> {
    let (width, height) = small_sides(layout, "MBF")?;
    let mut bytes = vec![width, height];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.x as u8, mine.y as u8]));
    Ok(bytes)
}

/// The width and the height, for a format that has one byte for each.
pub(super) fn small_sides(layout: &Layout, format: &str) -> Result<(u8, u8), Phrase> {
    let grid = layout.grid();
    let sides = u8::try_from(grid.width()).ok().zip(u8::try_from(grid.height()).ok());
    sides.ok_or_else(|| phrase!("write-too-large", format = format, size = grid.to_string()))
}
