//! Spaces and empty fields that stand for tiles.
//!
//! Most spaces only separate cells or indent a board, so a line is first read without them. Here rows
//! are read again as columns, with a tile in each gap. That reading wins if it makes a valid board.

use std::collections::HashSet;

use super::line::{Line, symbols};
use super::meaning::{GAP, SymbolGrid, is_cell_symbol};
use super::setting::PendingSettings;
use super::{position_rows, rows as layout_rows};
use crate::formats::{Document, FormatError};
use crate::rules::{BoardKind, Grid};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// No row of a board of the largest size is longer, in bytes, however it is spaced.
const LONGEST_LINE: usize = 16 * Grid::MAX_SIDE as usize;

/// A line with its spaces, and a character for each place.
#[derive(Clone)]
pub(super) struct SpacedLine {
    pub number: usize,
    /// The symbol in each column of text, or in each field if the line has delimiters.
    symbol_per_column: Vec<u8>,
    /// The line has delimiters, so a gap at its start is an empty field and not indentation.
    has_delimiters: bool,
}

/// The cell symbol that `text`, which is one character or one delimited field, stands for. It is [`GAP`] if
/// `text` is blank, and `None` if it is anything other than one cell.
fn symbol_or_gap(text: &str) -> Option<u8> {
    let mut found = symbols(text);
    match (found.next(), found.next()) {
        (None, _) => Some(GAP),
        (Some(symbol), None) if is_cell_symbol(symbol) => Some(symbol as u8),
        _ => None,
    }
}

impl SpacedLine {
    /// Reads line `number` as a row in which blanks may be tiles. If it has a delimiter such as a comma, each
    /// field is one place, and otherwise each character is. `None` if a place holds anything but one cell or
    /// a blank.
    pub fn new(number: usize, text: &str) -> Option<Self> {
        // Doubled bars are a chat's spoilers.
        if text.len() > LONGEST_LINE || text.contains("||") {
            return None;
        }
        let text = text.strip_prefix("> ").unwrap_or(text).trim_start_matches('\u{feff}');
        let Some(delimiter) = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter)) else {
            // The two marks that turn a digit into an emoji take no column of their own.
            let characters = text.chars().filter(|c| !matches!(c, '\u{fe0f}' | '\u{20e3}'));
            let symbol_per_column =
                characters.map(|c| symbol_or_gap(c.encode_utf8(&mut [0; 4]))).collect::<Option<_>>()?;
            return Some(Self { number, symbol_per_column, has_delimiters: false });
        };
        let trimmed = text.trim_matches(' ');
        let in_bars = trimmed.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let in_brackets =
            trimmed.trim_end_matches(',').strip_suffix(']').map(|rest| rest.trim_matches(['[', ']']));
        let fields = in_bars.or(in_brackets).unwrap_or(text).split(delimiter);
        Some(Self {
            number,
            symbol_per_column: fields.map(symbol_or_gap).collect::<Option<_>>()?,
            has_delimiters: true,
        })
    }

    /// Reads this line as a row of `width` cells, in which gaps (spaces or empty fields) count as cells. The
    /// line may also have a separating space after each cell, which is dropped. `None` if it is of another
    /// width. Also `None` if no cell is a gap, since such a row is read in the ordinary way.
    pub fn as_row_of(&self, width: usize) -> Option<String> {
        let is_double_spaced = (2 * width - 1..=2 * width).contains(&self.symbol_per_column.len())
            && self.symbol_per_column.iter().skip(1).step_by(2).all(|&place| place == GAP);
        // How many places there are from one cell to the next.
        let columns_per_tile = if self.symbol_per_column.len() == width { 1 } else { 2 };
        let row: String =
            self.symbol_per_column.iter().step_by(columns_per_tile).map(|&place| char::from(place)).collect();
        let fits = width > 1 && (columns_per_tile == 1 || is_double_spaced);
        if fits && row.contains(char::from(GAP)) { Some(row) } else { None }
    }

    /// Whether it has cells with spaces among them, and stands right above line `number`.
    pub fn is_spaced_row_above(&self, number: usize) -> bool {
        self.number + 1 == number
            && !self.is_blank()
            && self.symbol_per_column.len() > 2
            && self.symbol_per_column.contains(&GAP)
    }

    /// The columns that have a cell.
    fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.symbol_per_column.len()).filter(|&column| self.symbol_per_column[column] != GAP)
    }

    fn is_blank(&self) -> bool {
        self.columns().next().is_none()
    }
}

/// One way to read some lines as a board: which of them are its rows, and which of their columns are tiles.
struct TextRectangle<'a> {
    lines: Vec<&'a SpacedLine>,
    columns: Vec<usize>,
}

impl TextRectangle<'_> {
    /// The symbols at these lines and columns, as a grid. A line that ends early is filled out with gaps.
    /// `None` if no board of this `kind` has that size.
    fn symbols(&self, kind: BoardKind) -> Option<SymbolGrid> {
        let grid =
            Grid::new(self.columns.len() as u64, self.lines.len() as u64).ok()?.with_kind(kind).ok()?;
        let mut cells = Vec::new();
        for line in &self.lines {
            cells.extend(
                self.columns.iter().map(|&column| line.symbol_per_column.get(column).copied().unwrap_or(GAP)),
            );
        }
        Some(SymbolGrid { grid, cells })
    }

    /// Whether the gaps (spaces or empty fields) in these rows are clearly meant as tiles. One row with a
    /// cell too few or too many also leaves a gap, but that is a typo, and must not be filled in.
    ///
    /// So one of these patterns is needed:
    /// - Several rows end early and several do not, as when trailing spaces have been trimmed.
    /// - Some row has a gap typed in it, and the rows are either all of one length or of many lengths.
    fn has_gaps_that_must_be_tiles(&self) -> bool {
        let is_space = |line: &SpacedLine, column: usize| line.symbol_per_column.get(column) == Some(&GAP);
        let has_typed_gap =
            self.lines.iter().any(|line| self.columns.iter().any(|&column| is_space(line, column)));

        let last_column = self.columns.last().copied().unwrap_or(0);
        // Each length counts characters, or fields in a line with delimiters.
        let lengths = || self.lines.iter().map(|line| line.symbol_per_column.len());
        let short_rows = lengths().filter(|length| (1..=last_column).contains(length)).count();
        let full_rows = lengths().filter(|&length| length > last_column).count();
        let distinct_lengths = lengths().collect::<HashSet<_>>().len();

        let is_even = distinct_lengths <= 1;
        // Two lengths are not enough, since one long row among even ones has a stray space in it.
        let is_ragged = short_rows > 1 && distinct_lengths > 2;
        let has_trimmed_rows = short_rows > 1 && full_rows > 1;
        has_trimmed_rows || (has_typed_gap && (is_even || is_ragged))
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// Lists the ways to read a `run` of consecutive lines as a board in which spaces stand for tiles. Each
/// candidate says which lines and columns of the text are the board. There are at most two: one that counts
/// the blank margin around the symbols as tiles, and one that does not. There are none unless the spaces are
/// clearly meant as tiles.
fn possible_board_rectangles(run: &[SpacedLine]) -> Vec<TextRectangle<'_>> {
    // The columns of text in which some line has a symbol.
    let used_columns = || run.iter().flat_map(SpacedLine::columns);
    let Some(left) = used_columns().min() else { return Vec::new() };
    let Some(right) = used_columns().max() else { return Vec::new() };
    let has_delimiters = run.iter().any(|line| line.has_delimiters);
    // How many columns there are from one tile to the next. It is 2 if a space follows each.
    let columns_per_tile = if has_delimiters {
        1
    } else {
        used_columns().map(|column| column - left).fold(0, greatest_common_divisor).max(1)
    };

    // Without margins: only the lines and columns from the first symbol to the last.
    let top = run.iter().position(|line| !line.is_blank()).unwrap_or(0);
    let bottom = run.iter().rposition(|line| !line.is_blank()).unwrap_or(0);
    let is_double_spaced =
        run[top..=bottom].iter().skip(1).step_by(2).all(|line| line.symbol_per_column.is_empty());
    let lines: Vec<_> = run[top..=bottom].iter().step_by(if is_double_spaced { 2 } else { 1 }).collect();
    let without_margins =
        TextRectangle { lines, columns: (left..=right).step_by(columns_per_tile).collect() };

    // With margins: also the indentation. Trailing spaces and blank lines count only if the spaces bring
    // every line to one length.
    let top_length = run[top].symbol_per_column.len();
    let are_all_one_length =
        without_margins.lines.iter().all(|line| line.symbol_per_column.len() == top_length);
    let is_margin_line =
        |line: &&SpacedLine| are_all_one_length && line.symbol_per_column.len() == top_length;
    let mut lines: Vec<_> = run[..top].iter().rev().take_while(is_margin_line).collect();
    lines.reverse();
    lines.extend(&without_margins.lines);
    lines.extend(run[bottom + 1..].iter().take_while(is_margin_line));
    let end = if are_all_one_length { top_length } else { right + 1 };
    let with_margins =
        TextRectangle { lines, columns: (left % columns_per_tile..end).step_by(columns_per_tile).collect() };

    // A margin of spaces may be mere indentation. It is clearly meant as tiles only if it is made of empty
    // fields, or includes whole lines of spaces.
    let is_margin_deliberate = has_delimiters || with_margins.lines.len() > without_margins.lines.len();
    // Lines that all begin with `* ` are a bulleted list, and no board.
    let is_a_list = without_margins.lines.iter().all(|line| line.symbol_per_column.starts_with(b"* "));
    if without_margins.lines.len() < 2 || is_a_list {
        Vec::new()
    } else if without_margins.has_gaps_that_must_be_tiles() {
        vec![with_margins, without_margins]
    } else if is_margin_deliberate && with_margins.has_gaps_that_must_be_tiles() {
        vec![with_margins]
    } else {
        Vec::new()
    }
}

/// Finds the boards in `lines` in which gaps (spaces or empty fields) stand for tiles. Returns the rows of
/// each, rewritten in our usual symbols so that they have no gaps. It is an error if a board can be read in
/// two ways. `settings` say what kind of board each is.
pub(super) fn boards(
    lines: &[SpacedLine],
    settings: &PendingSettings,
) -> Result<Vec<Vec<Line>>, FormatError> {
    let mut boards = Vec::new();
    for run in lines.chunk_by(|line, next| line.number + 1 == next.number) {
        // Each candidate is one choice of the lines and columns that may be the board. The first that reads
        // as one is taken.
        for candidate in possible_board_rectangles(without_mine_total_line(run)) {
            let Some(symbols) = candidate.symbols(settings.kind_at(candidate.lines[0].number)) else {
                continue;
            };
            let unknown_total = None;
            let rows = match symbols.read(unknown_total) {
                Ok(Document::Position(position)) => position_rows(&position),
                // A layout of mines is accepted only if it has numbers, since only they can confirm that the
                // gaps are tiles.
                Ok(Document::Layout(layout)) if symbols.has_numbers() => layout_rows(&layout),
                Err(fault) if symbols.has_two_meanings() => {
                    return Err(FormatError::at(candidate.lines[0].number, fault.cause));
                }
                _ => continue,
            };
            let numbered = candidate.lines.iter().zip(rows);
            boards.push(numbered.map(|(line, row)| Line::new(line.number, &row)).collect());
            break;
        }
    }
    Ok(boards)
}

/// `run` without its first line, if that is a number alone and the other lines are all of one greater length.
/// Such a number is the board's mine total, and not a row.
fn without_mine_total_line(run: &[SpacedLine]) -> &[SpacedLine] {
    let [first, rest @ ..] = run else { return run };
    let mut lengths = rest.iter().map(|line| line.symbol_per_column.len()).filter(|&length| length > 0);
    let is_number =
        !first.symbol_per_column.is_empty() && first.symbol_per_column.iter().all(u8::is_ascii_digit);
    let is_shorter = lengths
        .next()
        .is_some_and(|length| length > first.symbol_per_column.len() && lengths.all(|other| other == length));
    if is_number && is_shorter { rest } else { run }
}
