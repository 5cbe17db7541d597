//! Metasweeper's `.board`: a size, and then a layout, a position or both, in letters or in emoji.

use super::draft::Draft;
use super::header::Header;
use super::line::{self, Line, is_number};
use crate::formats::{Document, FormatError};
use crate::locale::{Phrase, phrase};
use crate::rules::{Grid, Layout, Position};

const SIGNATURE: &str = "MINESWEEPER-BOARD";
const KEYS: [&str; 3] = ["columns", "rows", "mines"];

/// Whether `text` is the first line of one. A forum may have taken its `#` for a heading.
pub(super) fn begins(text: &str) -> bool {
    let start = text.trim_start_matches(['#', ' ']).get(..SIGNATURE.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Real,
    View,
}

impl Section {
    /// Our own symbol for one of this section's.
    fn translate(self, symbol: char) -> Option<char> {
        match (self, symbol) {
            _ if is_number(symbol) => Some(symbol),
            (Self::Real, '*') => Some('*'),
            (Self::View, 'F') => Some('F'),
            (Self::View, 'U' | '?' | 'X' | '@' | '#' | '*' | 'O' | '❌') => Some('H'),
            _ => None,
        }
    }

    fn row(self, text: &str) -> Result<String, Phrase> {
        let allowed = if self == Self::Real { "0-8 *" } else { "0-8 U F ? X @ #" };
        let bad = |symbol: char, cell: usize| {
            phrase!("text-bad-symbol", symbol = symbol.to_string(), cell = cell, allowed = allowed)
        };
        line::row(text)
            .chars()
            .zip(1_usize..)
            .map(|(symbol, cell)| self.translate(symbol).ok_or_else(|| bad(symbol, cell)))
            .collect()
    }
}

/// One `.board`, as far as it has been read.
pub(super) struct Sheet {
    first_line: usize,
    /// The values of [`KEYS`].
    numbers: [Option<u64>; 3],
    sections: Vec<(Section, Draft)>,
}

impl Sheet {
    pub fn new(first: &Line) -> Result<Self, FormatError> {
        match first.text.to_ascii_lowercase().split_once(" v") {
            Some((_, version)) if !version.starts_with("0.") => {
                Err(first
                    .fault(phrase!("board-version", version = version.chars().take(10).collect::<String>())))
            }
            _ => Ok(Self { first_line: first.number, numbers: [None; 3], sections: Vec::new() }),
        }
    }

    /// Takes the next line, unless the sheet has ended before it.
    pub fn take(&mut self, line: &Line) -> Result<bool, FormatError> {
        let section = match &line.row[..] {
            "REAL" => Some(Section::Real),
            "VIEW" => Some(Section::View),
            _ => None,
        };
        match (section, self.sections.last_mut()) {
            (Some(section), _) => self.begin(section, line.number).map_err(|cause| line.fault(cause))?,
            (None, Some((section, draft))) => match section.row(&line.text).or_else(|cause| {
                // In a position `#` is a cell, so a comment is what cannot be cells.
                section.row(line::uncommented(&line.text)).map_err(|_| cause)
            }) {
                Ok(row) if row.is_empty() || (line.is_comment() && row.len() != draft.width) => {}
                Ok(row) if !draft.is_full() => draft.push(line.number, &row)?,
                Ok(row) if row.len() == draft.width => return Err(line.fault(phrase!("text-extra-row"))),
                Err(cause) if !draft.is_full() => return Err(line.fault(cause)),
                _ => return Ok(false),
            },
            (None, None) => self.take_field(line)?,
        }
        Ok(true)
    }

    fn take_field(&mut self, line: &Line) -> Result<(), FormatError> {
        match line.row.split_once(':') {
            Some((key, value)) => {
                if let Some(index) = KEYS.iter().position(|own| own.eq_ignore_ascii_case(key)) {
                    let fault = |_| line.fault(phrase!("field-not-a-number", key = KEYS[index]));
                    self.numbers[index] = Some(value.parse().map_err(fault)?);
                }
                Ok(())
            }
            None if [Section::Real, Section::View].iter().any(|section| section.row(&line.text).is_ok())
                && !line.is_comment() =>
            {
                Err(line.fault(phrase!("board-no-section")))
            }
            None => Ok(()),
        }
    }

    fn begin(&mut self, section: Section, line: usize) -> Result<(), Phrase> {
        if self.sections.iter().any(|(earlier, _)| *earlier == section) {
            return Err(phrase!("board-section-twice"));
        }
        let number = |index: usize| self.numbers[index].ok_or(phrase!("field-missing", key = KEYS[index]));
        let header = Header { grid: Grid::new(number(0)?, number(1)?)?, mines: Some(number(2)?) };
        self.sections.push((section, Draft::headed(line, header)));
        Ok(())
    }

    /// The layout and then the position. Beside a layout, a position with nothing open says nothing.
    pub fn build(mut self) -> Result<Vec<Document>, FormatError> {
        let fault = |cause| FormatError::at(self.first_line, cause);
        self.sections.sort_by_key(|(section, _)| *section == Section::View);
        let mut boards =
            self.sections.iter().map(|(_, draft)| draft.build()).collect::<Result<Vec<_>, _>>()?;
        if let [Document::Layout(layout), Document::Position(position)] = &boards[..] {
            let (grid, numbers) = (layout.grid(), layout.numbers());
            let mut open =
                grid.cells().filter_map(|cell| Some((cell, position.get(cell).number()?))).peekable();
            if open.peek().is_none() {
                drop(open);
                boards.pop();
            } else if let Some((cell, _)) =
                open.find(|&(cell, number)| layout.is_mine(cell) || numbers[grid.index(cell)] != number)
            {
                return Err(fault(phrase!("board-sections-differ", cell = cell.to_string())));
            }
        }
        if boards.is_empty() { Err(fault(phrase!("board-no-section"))) } else { Ok(boards) }
    }
}

/// A `.board` in letters, with a section for each of the two that is given.
pub(in crate::formats) fn write(layout: Option<&Layout>, position: Option<&Position>) -> String {
    let shape = layout.map(|layout| (layout.grid(), layout.mine_count()));
    let Some((grid, mines)) =
        shape.or(position.and_then(|position| Some((position.grid(), position.countable()?))))
    else {
        return String::new();
    };
    let mut text = format!(
        "# {SIGNATURE} v0.1\n# Render: ascii\n\nrows: {}\ncolumns: {}\nmines: {mines}\n\ngame_mode: classic\n",
        grid.height(),
        grid.width()
    );
    if let Some(layout) = layout {
        text += "\n[real]\n";
        for (cell, number) in grid.cells().zip(layout.numbers()) {
            text.push(if layout.is_mine(cell) { '*' } else { char::from(b'0' + number) });
            text.extend((cell.x + 1 == grid.width()).then_some('\n'));
        }
    }
    if let Some(position) = position {
        text += "\n[view]\n";
        text += &(super::position_rows(position).join("\n").replace('H', "U") + "\n");
    }
    text
}
