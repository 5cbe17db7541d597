//! MBF and ABF: a size and a list of mines.

use std::ops::Range;

use super::bytes::Bytes;
use crate::locale::{Phrase, phrase};
use crate::rules::Layout;

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Phrase> {
    let mut bytes = Bytes::new(bytes);
    let layout = bytes.board(0)?;
    if bytes.rest.is_empty() { Ok(layout) } else { Err(phrase!("binary-trailing", count = bytes.rest.len())) }
}

/// The place in `text` of the first MBF that is written as pairs of hexadecimal digits, and its layout.
pub(super) fn first_hexadecimal_in(text: &str) -> Option<(Range<usize>, Result<Layout, Phrase>)> {
    /// A size, a count and one mine.
    const SHORTEST: usize = 6;
    let (mut bytes, mut place, mut end) = (Vec::new(), 0..0, 0);
    // A board two cells wide has a pair of digits on each line, too.
    let mut shares_line = false;
    let is_whole = |bytes: &[u8]| matches!(*bytes, [_, _, high, low, ref mines @ ..] if mines.len() == 2 * usize::from(u16::from_be_bytes([high, low])) && !mines.is_empty());
    for piece in text.split_inclusive(char::is_whitespace) {
        let (start, word) = (end, piece.trim_end().trim_matches(['`', '"', ',', '.', '!', '(', ')']));
        end += piece.len();
        if piece.trim_end().is_empty() {
            continue;
        }
        let on_same_line = || !text[place.end..start].contains('\n');
        match u8::from_str_radix(word, 16).ok().filter(|_| word.len() == 2 && !word.starts_with('+')) {
            Some(_) if is_whole(&bytes) && shares_line && !on_same_line() => break,
            Some(byte) => {
                shares_line = !bytes.is_empty() && (shares_line || on_same_line());
                place = if bytes.is_empty() { start } else { place.start }..start + piece.trim_end().len();
                bytes.push(byte);
            }
            None if bytes.len() >= SHORTEST && shares_line => break,
            None => bytes.clear(),
        }
    }
    (bytes.len() >= SHORTEST && shares_line).then(|| (place, read(&bytes)))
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
