//! MBF and ABF: a size and a list of mines.

use std::ops::Range;

use super::bytes::Bytes;
use crate::locale::{Phrase, phrase};
use crate::rules::Layout;

/// The bytes of a size, a count and one mine.
const SHORTEST_FILE: usize = 6;
/// What a sentence or a chat may put around a pair of hexadecimal digits.
const PUNCTUATION: [char; 7] = ['`', '"', ',', '.', '!', '(', ')'];

/// Reads an MBF file: a width, a height, a count of mines and the place of each. Any bytes after those are an
/// error.
pub(super) fn read(file: &[u8]) -> Result<Layout, Phrase> {
    let mut bytes = Bytes::new(file);
    let layout = bytes.size_and_mines(0)?;
    if !bytes.rest.is_empty() {
        return Err(phrase!("binary-trailing", count = bytes.rest.len()));
    }
    Ok(layout)
}

/// Finds the first MBF (a board's size and its list of mines) that is written in `text` as pairs of
/// hexadecimal digits, such as `09 09 00 01 04 04`. Returns its byte range in `text`, and its layout or why
/// that is invalid.
pub(super) fn first_hexadecimal_in(text: &str) -> Option<(Range<usize>, Result<Layout, Phrase>)> {
    // The consecutive hexadecimal bytes found so far. They count as an MBF only if two are on the same line.
    // With one pair on each line, they could be a text board that is two cells wide.
    let mut run = HexRun::default();
    let mut next_start = 0;
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        let word_range = next_start..next_start + word.len();
        next_start += piece.len();
        if word.is_empty() {
            continue;
        }
        let Some(byte) = hex_byte(word) else {
            // Any other word ends the run of bytes. The search stops if the run may be an MBF, and otherwise
            // starts afresh.
            if run.may_be_file() {
                break;
            }
            run.bytes.clear();
            continue;
        };
        if run.bytes.is_empty() {
            run.byte_range = word_range;
            run.has_two_on_a_line = false;
        } else {
            let is_on_same_line = !text[run.byte_range.end..word_range.start].contains('\n');
            // If the bytes so far are a complete MBF, a byte on a new line belongs to the next MBF.
            if run.is_whole_file() && run.has_two_on_a_line && !is_on_same_line {
                break;
            }
            run.byte_range.end = word_range.end;
            run.has_two_on_a_line |= is_on_same_line;
        }
        run.bytes.push(byte);
    }
    if !run.may_be_file() {
        return None;
    }
    Some((run.byte_range, read(&run.bytes)))
}

/// Consecutive words that are each a byte in hexadecimal.
#[derive(Default)]
struct HexRun {
    bytes: Vec<u8>,
    byte_range: Range<usize>,
    /// A run with only one pair of digits on each line is a text board that is two cells wide.
    has_two_on_a_line: bool,
}

impl HexRun {
    fn may_be_file(&self) -> bool {
        self.bytes.len() >= SHORTEST_FILE && self.has_two_on_a_line
    }

    /// Whether the bytes so far are a complete MBF: one with exactly as many mines as its count says.
    fn is_whole_file(&self) -> bool {
        let [_width, _height, high, low, ref pairs @ ..] = self.bytes[..] else { return false };
        let count = usize::from(u16::from_be_bytes([high, low]));
        count > 0 && pairs.len() == 2 * count
    }
}

/// The byte that `word` stands for, if it is exactly two hexadecimal digits, with or without punctuation
/// around them.
fn hex_byte(word: &str) -> Option<u8> {
    let digits = word.trim_matches(PUNCTUATION);
    // `from_str_radix` would accept a sign.
    if digits.len() != 2 || digits.starts_with('+') {
        return None;
    }
    u8::from_str_radix(digits, 16).ok()
}

/// The bytes of an MBF file: the width, the height, the count of mines, and then the `x, y` of each mine.
pub(super) fn write(layout: &Layout) -> Result<Vec<u8>, Phrase> {
    let (width, height) = sides_as_bytes(layout, "MBF")?;
    let mut bytes = vec![width, height];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.x as u8, mine.y as u8]));
    Ok(bytes)
}

/// The width and the height as one byte each. If either is too large, the error says that `format` cannot
/// hold this board.
pub(super) fn sides_as_bytes(layout: &Layout, format: &str) -> Result<(u8, u8), Phrase> {
    let grid = layout.grid();
    match (u8::try_from(grid.width()), u8::try_from(grid.height())) {
        (Ok(width), Ok(height)) => Ok((width, height)),
        _ => Err(phrase!("write-too-large", format = format, size = grid.to_string())),
    }
}
