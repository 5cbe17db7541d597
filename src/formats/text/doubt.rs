//! Whether a line that was not taken for a row may be one all the same: mistyped, cut, or with words
//! around it. A header says how many rows there are. Without one, this is all that stops a lost row.

use super::line::{Line, is_cell, is_covered, is_invisible, is_laid, is_mine, is_number, symbols};

/// The rows of one layout.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub width: usize,
    pub numbered: bool,
}

impl Shape {
    fn has(self, symbol: char) -> bool {
        is_laid(symbol) || (self.numbered && is_number(symbol))
    }

    pub fn may_fit(self, line: &Line) -> bool {
        let length = symbols(&line.text).count();
        let near_in_length = length.abs_diff(self.width) <= 1;
        if line.is_comment() {
            // Only a `#` typed by mistake is in doubt, and not one that puts a row out of use.
            let spaced = line.text[1..].starts_with(char::is_whitespace);
            let rest_is_cells = symbols(&line.text).skip(1).all(|symbol| self.has(symbol));
            return rest_is_cells && (length == self.width || (near_in_length && !spaced));
        }
        let among_words = || outside_words(&line.text).map(|symbol| self.has(symbol));
        if has_word(&line.text) {
            (near_in_length && 3 * among_words().filter(|&fits| fits).count() >= length)
                || self.holds_row(among_words())
        } else {
            let fitting = symbols(&line.text).filter(|&symbol| self.has(symbol)).count();
            2 * fitting >= length
                || (near_in_length && 3 * fitting >= length)
                || (length, self.width) == (1, 1)
                || self.holds_row(among_words())
        }
    }

    /// Whether some stretch as long as a row is cells, but for one in five.
    fn holds_row(self, fits: impl Iterator<Item = bool>) -> bool {
        let (mut stretch, mut fitting) = (std::collections::VecDeque::new(), 0);
        fits.into_iter().any(|fit| {
            stretch.push_back(fit);
            fitting += usize::from(fit);
            if stretch.len() > self.width {
                fitting -= usize::from(stretch.pop_front() == Some(true));
            }
            fitting >= self.width - self.width / 5
        })
    }
}

/// Whether some letters stand together that no typo would explain.
fn has_word(text: &str) -> bool {
    // Three letters, or one Chinese character.
    const LEAST_BYTES: usize = 3;
    words(text).any(|word| word.len() >= LEAST_BYTES)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| is_word(word))
}

fn is_word(letters: &str) -> bool {
    !symbols(letters).all(is_laid)
}

/// The symbols of `text`, with a `_` for each letter of a word, whose S and X are no cells.
fn outside_words(text: &str) -> impl Iterator<Item = char> {
    text.split_inclusive(|c: char| !c.is_alphabetic()).flat_map(|piece| {
        let in_word = is_word(piece.trim_end_matches(|c: char| !c.is_alphabetic()));
        symbols(piece).map(move |symbol| if in_word && symbol.is_alphabetic() { '_' } else { symbol })
    })
}

/// Whether `line` is cells of any kind, as many as `width`, but for one slip.
pub(super) fn is_nearly_row(line: &Line, width: usize) -> bool {
    let (length, cells) = (line.row.chars().count(), line.row.chars().filter(|&c| is_cell(c)).count());
    line.is_row_of(width) || (width > 3 && length.abs_diff(width) <= 1 && cells + 1 >= length.max(width))
}

/// A line of mines and nothing else, as people also draw under a title.
pub(super) fn is_rule(line: &Line) -> bool {
    !line.is_comment() && symbols(&line.text).all(is_mine)
}

/// Whether `line` holds a row of a layout, of whatever width.
pub(super) fn holds_some_row(line: &Line) -> bool {
    let is_row =
        |word: &str| word.contains('.') && word.contains('*') && word.len() > 3 && symbols(word).all(is_laid);
    !line.is_comment() && line.text.split(|c| is_invisible(c) || c == ':').any(is_row)
}

/// Whether `line` is a row of a position, of whatever width, and not a year or a question mark.
pub(super) fn is_position_row(line: &Line) -> bool {
    line.row.len() > 1
        && line.row.contains('H')
        && line.row.chars().all(|symbol| is_covered(symbol) || is_number(symbol))
}
