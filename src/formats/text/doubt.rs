//! Whether a line that was not taken for a row may be one all the same: mistyped, cut short, or with
//! words around it. For a board with no header to count its rows, only these checks stop a row from being
//! lost. Their proportions are rules of thumb, which the tests in `properties.rs` hold to that purpose.

use std::collections::BTreeSet;

use super::line::{Line, is_invisible, is_number, symbols};
use super::meaning::{is_cell_symbol, is_hole_or_silent};

/// How far along a line a row is looked for. It bounds the time that a very long line can take.
const MOST_WINDOWS: usize = 100_000;

/// The symbols that the rows of one board use.
struct BoardSymbols {
    used: BTreeSet<char>,
    has_numbers: bool,
    may_have_holes: bool,
}

impl BoardSymbols {
    /// Collects the symbols that a board's `rows` use, and notes whether any is a number.
    fn of(rows: &[&Line]) -> Self {
        let used: BTreeSet<_> = rows.iter().flat_map(|line| line.row.chars()).collect();
        let has_numbers = used.iter().any(|&symbol| is_number(symbol));
        Self { used, has_numbers, may_have_holes: rows[0].may_have_holes }
    }

    /// Whether another row of the same board could have `symbol`. It could if the board already uses it, or
    /// if it is one of a layout's usual symbols. A board with numbers may also have any other cell symbol but
    /// a dash.
    fn allows(&self, symbol: char) -> bool {
        self.used.contains(&symbol)
            || ".*XS".contains(symbol)
            || (self.may_have_holes && is_hole_or_silent(symbol))
            || (self.has_numbers && is_cell_symbol(symbol) && symbol != '-')
    }

    /// Whether `letters` are an ordinary word, rather than some of this board's cells.
    ///
    /// A word needs a foreign letter: one that the board's rows would not have. If it also has a symbol that
    /// the rows do use, it needs two, since one could be a typo in a row. It must also be at least three
    /// bytes long, which is three Latin letters or one Chinese character.
    fn is_word(&self, letters: &str) -> bool {
        let is_foreign =
            |symbol: char| !self.allows(symbol) || (self.has_numbers && !self.used.contains(&symbol));
        let foreign = symbols(letters).filter(|&symbol| is_foreign(symbol)).count();
        let has_cells = symbols(letters).any(|symbol| self.used.contains(&symbol));
        let typos_allowed = if has_cells { 1 } else { 0 };
        letters.len() > 2 && foreign > typos_allowed
    }
}

/// Whether `line`, which stands near a board's `rows`, has so many of that board's symbols that it may be one
/// more row, mistyped or with words around it.
pub(super) fn may_be_mistyped_row(rows: &[&Line], line: &Line) -> bool {
    if line.is_comment() {
        return false;
    }
    // For each symbol of the line, whether it could be a cell. The letters of a word could not.
    let board_symbols = BoardSymbols::of(rows);
    let mut fits = Vec::new();
    let mut has_words = false;
    for piece in line.text.split_inclusive(|c: char| !c.is_alphabetic()) {
        let is_word = board_symbols.is_word(piece.trim_end_matches(|c: char| !c.is_alphabetic()));
        has_words |= is_word;
        fits.extend(
            symbols(piece).map(|symbol| board_symbols.allows(symbol) && !(is_word && symbol.is_alphabetic())),
        );
    }
    let count_cells = |fits: &[bool]| fits.iter().filter(|&&fits| fits).count();
    let width = rows[0].row.len();
    let length = fits.len();
    let cells = count_cells(&fits);

    // Any one of four rules of thumb is enough. The first is that at least half of the line is cells, and it
    // has no words.
    if 2 * cells >= length && !has_words {
        return true;
    }
    // It is about as long as a row, and a third of it is cells.
    if length.abs_diff(width) <= 1 && 3 * cells >= length {
        return true;
    }
    // Beside a board that is one cell wide, any single symbol may be a typo.
    if length == 1 && width == 1 {
        return true;
    }
    // Some part of it that is as long as a row is four fifths cells.
    let mut windows = fits.windows(width.min(length).max(1)).take(MOST_WINDOWS);
    windows.any(|window| count_cells(window) >= width - width / 5)
}

/// Whether `line` is a row of `width` cells of any kind, or would be but for one typo. Rows of up to three
/// cells are allowed no typo, or any short word would count. A divider such as `-----` is no row.
pub(super) fn is_nearly_row(line: &Line, width: usize) -> bool {
    let length = line.row.chars().count();
    let cells = line.row.chars().filter(|&c| line.is_cell(c)).count();
    let has_one_typo = width > 3 && length.abs_diff(width) <= 1 && cells + 1 >= length.max(width);
    (line.is_row_of(width) || has_one_typo) && !is_horizontal_rule(line, "-_")
}

/// Whether `line` only repeats one of `symbols`, like the line that people draw under a title.
pub(super) fn is_horizontal_rule(line: &Line, symbols: &str) -> bool {
    !line.is_comment() && symbols.chars().any(|symbol| line.row.chars().all(|own| own == symbol))
}

/// Whether `word` is unmistakably a board's row, even with no other row beside it. Either it mixes mines and
/// safe cells, as `*..1` does, or it has a hidden tile among the symbols of a position, as `1HF` does.
pub(super) fn is_clearly_row(word: &str) -> bool {
    let has_only = |all: &str| symbols(word).all(|symbol| all.contains(symbol));
    let has_any = |any: &str| symbols(word).any(|symbol| any.contains(symbol));
    let is_layout_row = has_only(".*XS012345678") && has_any("*X") && has_any(".S012345678");
    is_layout_row || (has_only("HF?012345678") && has_any("H") && word.len() > 1)
}

/// Whether any word of `line` is unmistakably a board's row of at least four cells, such as `*..*` or `12HH`.
pub(super) fn contains_clear_row(line: &Line) -> bool {
    let is_row = |word: &str| {
        word.len() > 3
            && is_clearly_row(word)
            && (word.contains('H') || (word.contains('.') && word.contains('*')))
    };
    !line.is_comment() && line.text.split(|c| is_invisible(c) || ":\"".contains(c)).any(is_row)
}
