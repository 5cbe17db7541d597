//! Whether a line that was not taken for a row may be one all the same: mistyped, cut, or with words
//! around it. A header says how many rows there are. Without one, this is all that stops a lost row.

use super::line::{Line, is_invisible, is_number, symbols};
use super::meaning::is_cell;

/// Whether `line` may be one more row of `block`.
pub(super) fn may_fit(block: &[&Line], line: &Line) -> bool {
    let (width, length) = (block[0].row.len(), symbols(&line.text).count());
    let used: std::collections::BTreeSet<_> = block.iter().flat_map(|line| line.row.chars()).collect();
    let is_numbered = used.iter().any(|&symbol| is_number(symbol));
    let has = |symbol| {
        used.contains(&symbol) || ".*XS".contains(symbol) || (is_numbered && is_cell(symbol) && symbol != '-')
    };
    if line.is_comment() {
        return false;
    }
    // The letters of a word are no cells. A word is three letters or a Chinese character, and not cells with one typo.
    let is_word = |letters: &str| {
        let odd = symbols(letters)
            .filter(|&symbol| !has(symbol) || (is_numbered && !used.contains(&symbol)))
            .count();
        letters.len() > 2 && odd > usize::from(symbols(letters).any(|symbol| used.contains(&symbol)))
    };
    let pieces = line.text.split_inclusive(|c: char| !c.is_alphabetic());
    let pieces = pieces.map(|piece| (piece, is_word(piece.trim_end_matches(|c: char| !c.is_alphabetic()))));
    let fits = pieces.clone().flat_map(|(piece, is_word)| {
        symbols(piece).map(move |symbol| has(symbol) && !(is_word && symbol.is_alphabetic()))
    });
    let fits: Vec<_> = fits.collect();
    let count = |fits: &[bool]| fits.iter().filter(|&&fits| fits).count();
    (2 * count(&fits) >= length && !pieces.clone().any(|(_, is_word)| is_word))
        || (length.abs_diff(width) <= 1 && 3 * count(&fits) >= length)
        || (length, width) == (1, 1)
        || fits
            .windows(width.min(fits.len()).max(1))
            .take(100_000)
            .any(|stretch| count(stretch) >= width - width / 5)
}

/// Whether `line` is cells of any kind, as many as `width`, but for one slip.
pub(super) fn is_nearly_row(line: &Line, width: usize) -> bool {
    let (length, cells) = (line.row.chars().count(), line.row.chars().filter(|&c| is_cell(c)).count());
    let is_like =
        line.is_row_of(width) || (width > 3 && length.abs_diff(width) <= 1 && cells + 1 >= length.max(width));
    is_like && !is_rule(line, "-_")
}

/// A line of one of `symbols`, as people draw under a title.
pub(super) fn is_rule(line: &Line, symbols: &str) -> bool {
    !line.is_comment() && symbols.chars().any(|symbol| line.row.chars().all(|own| own == symbol))
}

/// Whether `word` is a row in our own spelling, even with no other beside it.
pub(super) fn is_plainly_row(word: &str) -> bool {
    let is_of = |all: &str| symbols(word).all(|symbol| all.contains(symbol));
    let has = |any: &str| symbols(word).any(|symbol| any.contains(symbol));
    (is_of(".*XS012345678") && has("*X") && has(".S012345678"))
        || (is_of("HF?012345678") && has("H") && word.len() > 1)
}

/// Whether `line` holds a row, of whatever width.
pub(super) fn holds_some_row(line: &Line) -> bool {
    let is_row = |word: &str| {
        word.len() > 3
            && is_plainly_row(word)
            && (word.contains('H') || (word.contains('.') && word.contains('*')))
    };
    !line.is_comment() && line.text.split(|c| is_invisible(c) || ":\"".contains(c)).any(is_row)
}
