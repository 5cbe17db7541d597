//! Spaces and empty fields that stand for tiles.
//!
//! Most spaces only separate cells or indent a board, so a line is first read without them. Here rows
//! are read again as columns, with a tile in each gap. That reading wins if it keeps the rules.

use std::collections::HashSet;

use super::line::{Line, symbols};
use super::meaning::{GAP, Symbols, is_cell};
use super::{position_rows, rows as layout_rows};
use crate::formats::{Document, FormatError};
use crate::rules::Grid;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// No row of a board of the largest size is longer, in bytes, however it is spaced.
const LONGEST_LINE: usize = 16 * Grid::MAX_SIDE as usize;

/// A line with its spaces, and a character for each place.
#[derive(Clone)]
pub(super) struct Spaced {
    pub number: usize,
    places: Vec<u8>,
    /// The places were fields, so a gap is no indentation.
    has_fields: bool,
}

fn place_of(text: &str) -> Option<u8> {
    let mut found = symbols(text);
    match (found.next(), found.next()) {
        (None, _) => Some(GAP),
        (Some(symbol), None) if is_cell(symbol) => Some(symbol as u8),
        _ => None,
    }
}

impl Spaced {
    /// `None` if the line has anything but cells, gaps and one kind of delimiter.
    pub fn new(number: usize, text: &str) -> Option<Self> {
        // Doubled bars are a chat's spoilers.
        if text.len() > LONGEST_LINE || text.contains("||") {
            return None;
        }
        let text = text.strip_prefix("> ").unwrap_or(text).trim_start_matches('\u{feff}');
        let Some(delimiter) = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter)) else {
            let letters =
                text.split_inclusive(|_| true).filter(|letter| !["\u{fe0f}", "\u{20e3}"].contains(letter));
            return Some(Self {
                number,
                places: letters.map(place_of).collect::<Option<_>>()?,
                has_fields: false,
            });
        };
        let trimmed = text.trim_matches(' ');
        let in_bars = trimmed.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let in_brackets =
            trimmed.trim_end_matches(',').strip_suffix(']').map(|rest| rest.trim_matches(['[', ']']));
        let fields = in_bars.or(in_brackets).unwrap_or(text).split(delimiter);
        Some(Self { number, places: fields.map(place_of).collect::<Option<_>>()?, has_fields: true })
    }

    /// Its cells, if it has a gap and fills a header's `width` only when that is counted.
    pub fn as_row_of(&self, width: usize) -> Option<String> {
        let is_double_spaced = (2 * width - 1..=2 * width).contains(&self.places.len())
            && self.places.iter().skip(1).step_by(2).all(|&place| place == GAP);
        let pitch = if self.places.len() == width { 1 } else { 2 };
        let row: String = self.places.iter().step_by(pitch).map(|&place| char::from(place)).collect();
        let fits = width > 1 && (pitch == 1 || is_double_spaced);
        (fits && row.contains(char::from(GAP))).then_some(row)
    }

    /// Whether it has cells with spaces among them, and stands right above line `number`.
    pub fn is_spaced_row_above(&self, number: usize) -> bool {
        self.number + 1 == number && !self.is_bare() && self.places.len() > 2 && self.places.contains(&GAP)
    }

    fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(|&column| self.places[column] != GAP)
    }

    fn is_bare(&self) -> bool {
        self.columns().next().is_none()
    }
}

/// Which places of some lines are tiles.
struct Frame<'a> {
    lines: Vec<&'a Spaced>,
    columns: Vec<usize>,
}

impl Frame<'_> {
    fn symbols(&self) -> Option<Symbols> {
        let grid = Grid::new(self.columns.len() as u64, self.lines.len() as u64).ok()?;
        let mut cells = Vec::new();
        for line in &self.lines {
            cells.extend(self.columns.iter().map(|&column| line.places.get(column).copied().unwrap_or(GAP)));
        }
        Some(Symbols { grid, cells })
    }

    /// A single row with a cell too few or too many also leaves a gap, which must not be filled in.
    fn has_sure_gaps(&self) -> bool {
        let last = self.columns.last().copied().unwrap_or(0);
        let is_gap = |line: &Spaced, column: usize| line.places.get(column) == Some(&GAP);
        let is_written =
            self.lines.iter().any(|line| self.columns.iter().any(|&column| is_gap(line, column)));
        let is_even = self.lines.iter().all(|line| line.places.len() == self.lines[0].places.len());
        let short = self.lines.iter().filter(|line| (1..=last).contains(&line.places.len())).count();
        let full = self.lines.iter().filter(|line| line.places.len() > last).count();
        // One long row among rows that are otherwise even has a stray space in it.
        let lengths: HashSet<_> = self.lines.iter().map(|line| line.places.len()).collect();
        let is_ragged = short > 1 && lengths.len() > 2;
        (is_written && is_even) || (short > 1 && full > 1) || (is_written && is_ragged)
    }
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}

/// The ways in which `run` may be a board with gaps: with its margins as tiles, and then without.
fn frames(run: &[Spaced]) -> Vec<Frame<'_>> {
    let used = || run.iter().flat_map(Spaced::columns);
    let (Some(left), Some(right)) = (used().min(), used().max()) else { return Vec::new() };
    let has_fields = run.iter().any(|line| line.has_fields);
    let pitch =
        if has_fields { 1 } else { used().fold(0, |pitch, at| greatest_divisor(pitch, at - left)).max(1) };

    let top = run.iter().position(|line| !line.is_bare()).unwrap_or(0);
    let bottom = run.iter().rposition(|line| !line.is_bare()).unwrap_or(0);
    let is_double_spaced = run[top..=bottom].iter().skip(1).step_by(2).all(|line| line.places.is_empty());
    let lines: Vec<_> = run[top..=bottom].iter().step_by(if is_double_spaced { 2 } else { 1 }).collect();
    let tight = Frame { lines, columns: (left..=right).step_by(pitch).collect() };

    // Spaces at the end of a line count only if they bring every line to one length.
    let length = run[top].places.len();
    let is_padded = tight.lines.iter().all(|line| line.places.len() == length);
    let is_margin = |line: &&Spaced| is_padded && line.places.len() == length;
    let mut lines: Vec<_> = run[..top].iter().rev().take_while(is_margin).collect();
    lines.reverse();
    lines.extend(&tight.lines);
    lines.extend(run[bottom + 1..].iter().take_while(is_margin));
    let end = if is_padded { length } else { right + 1 };
    let wide = Frame { lines, columns: (left % pitch..end).step_by(pitch).collect() };

    // A margin of spaces alone is indentation, unless whole lines of it show that it is meant.
    let has_meant_margin = has_fields || wide.lines.len() > tight.lines.len();
    let is_a_list = tight.lines.iter().all(|line| line.places.starts_with(b"* "));
    if tight.lines.len() < 2 || is_a_list {
        Vec::new()
    } else if tight.has_sure_gaps() {
        vec![wide, tight]
    } else if has_meant_margin && wide.has_sure_gaps() {
        vec![wide]
    } else {
        Vec::new()
    }
}

/// The rows of each board in `lines` that has gaps for tiles, in our own spelling.
pub(super) fn boards(lines: &[Spaced]) -> Result<Vec<Vec<Line>>, FormatError> {
    let mut boards = Vec::new();
    for run in lines.chunk_by(|line, next| line.number + 1 == next.number) {
        for frame in frames(without_total(run)) {
            let Some(symbols) = frame.symbols() else { continue };
            let rows = match symbols.read(None) {
                Ok(Document::Position(position)) => position_rows(&position),
                // With no numbers, nothing could show that a gap is no tile.
                Ok(Document::Layout(layout)) if symbols.has_numbers() => layout_rows(&layout),
                Err((_, cause)) if symbols.has_two_meanings() => {
                    return Err(FormatError::at(frame.lines[0].number, cause));
                }
                _ => continue,
            };
            boards.push(
                frame.lines.iter().zip(rows).map(|(line, row)| Line::new(line.number, &row, false)).collect(),
            );
            break;
        }
    }
    Ok(boards)
}

/// A number alone over rows that are all of one greater length is their total.
fn without_total(run: &[Spaced]) -> &[Spaced] {
    let [first, rest @ ..] = run else { return run };
    let mut lengths = rest.iter().map(|line| line.places.len()).filter(|&length| length > 0);
    let is_number = !first.places.is_empty() && first.places.iter().all(u8::is_ascii_digit);
    let is_shorter = lengths
        .next()
        .is_some_and(|length| length > first.places.len() && lengths.all(|other| other == length));
    if is_number && is_shorter { rest } else { run }
}
