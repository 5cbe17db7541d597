//! Metasweeper's `.board`: a size, and then a layout, a position or both, in letters or in emoji.

use super::draft::BoardBuilder;
use super::header::Header;
use super::line::{self, Line, is_number};
use crate::formats::{Document, FormatError};
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardKind, Cell, Grid, Layout, Position};

const SIGNATURE: &str = "MINESWEEPER-BOARD";
/// An error quotes at most this many characters of a version that is not known.
const LONGEST_VERSION: usize = 10;

/// Whether `text` is the first line of a `.board`. A forum may have taken its `#` for a heading.
pub(super) fn begins(text: &str) -> bool {
    let start = text.trim_start_matches(['#', ' ']).get(..SIGNATURE.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// The layout.
    Mines,
    /// The position.
    PlayerView,
}

impl Section {
    /// Our own symbol for a `symbol` in this section of a `.board` file, or `None` if it is not allowed
    /// there. `H` is a hidden tile.
    fn translate(self, symbol: char) -> Option<char> {
        match (self, symbol) {
            _ if is_number(symbol) => Some(symbol),
            (Self::Mines, '*') => Some('*'),
            (Self::PlayerView, 'F') => Some('F'),
            (Self::PlayerView, 'U' | '?' | 'X' | '@' | '#' | '*' | 'O' | '❌') => Some('H'),
            _ => None,
        }
    }

    /// Translates the line `text`, a row in this section of a `.board` file, into our own symbols. An error
    /// names the first symbol that is not allowed.
    fn translate_row(self, text: &str) -> Result<String, Phrase> {
        let allowed = if self == Self::Mines { "0-8 *" } else { "0-8 U F ? X @ #" };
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
pub(super) struct BoardFile {
    first_line: usize,
    columns: Option<u64>,
    rows: Option<u64>,
    mines: Option<u64>,
    sections: Vec<(Section, BoardBuilder)>,
}

impl BoardFile {
    /// Begins reading a `.board` file at its `first` line. A version other than 0.x is an error.
    pub fn new(first: &Line) -> Result<Self, FormatError> {
        if let Some((_, version)) = first.text.to_ascii_lowercase().split_once(" v")
            && !version.starts_with("0.")
        {
            let version: String = version.chars().take(LONGEST_VERSION).collect();
            return Err(first.error(phrase!("board-version", version = version)));
        }
        Ok(Self { first_line: first.number, columns: None, rows: None, mines: None, sections: Vec::new() })
    }

    /// Reads the next line of a `.board` file: a section's title (`[real]` for the mines, `[view]` for what
    /// the player sees), a row of a section, or a field above them. Returns false if the file has ended, and
    /// the line is no part of it.
    pub fn read_line(&mut self, line: &Line) -> Result<bool, FormatError> {
        match line.row.as_str() {
            "REAL" => self.begin_section(Section::Mines, line.number).map_err(|cause| line.error(cause))?,
            "VIEW" => {
                self.begin_section(Section::PlayerView, line.number).map_err(|cause| line.error(cause))?
            }
            _ => match self.sections.last_mut() {
                Some((section, builder)) => return read_row(*section, builder, line),
                None => self.read_field(line)?,
            },
        }
        Ok(true)
    }

    /// Takes a line above the first section, such as `rows: 9`. Keys that do not matter are skipped.
    fn read_field(&mut self, line: &Line) -> Result<(), FormatError> {
        let Some((key, value)) = line.row.split_once(':') else {
            // A line with no colon is skipped, unless it is a row. A row here is missing the title of its
            // section.
            let is_row = Section::Mines.translate_row(&line.text).is_ok()
                || Section::PlayerView.translate_row(&line.text).is_ok();
            if is_row && !line.is_comment() {
                return Err(line.error(phrase!("board-no-section")));
            }
            return Ok(());
        };
        let key = key.to_ascii_lowercase();
        let field = match key.as_str() {
            "columns" => &mut self.columns,
            "rows" => &mut self.rows,
            "mines" => &mut self.mines,
            _ => return Ok(()),
        };
        let number =
            value.parse().map_err(|_| line.error(phrase!("field-not-a-number", key = key.as_str())))?;
        *field = Some(number);
        Ok(())
    }

    /// Starts a `section` of rows, whose title is on line number `line`. It is an error if the file already
    /// has that section, or has not given its rows, columns and mines.
    fn begin_section(&mut self, section: Section, line: usize) -> Result<(), Phrase> {
        if self.sections.iter().any(|(earlier, _)| *earlier == section) {
            return Err(phrase!("board-section-twice"));
        }
        let required = |field: Option<u64>, key: &str| field.ok_or(phrase!("field-missing", key = key));
        let grid = Grid::new(required(self.columns, "columns")?, required(self.rows, "rows")?)?;
        let mines = Some(required(self.mines, "mines")?);
        self.sections.push((section, BoardBuilder::with_header(line, Header { grid, mines })));
        Ok(())
    }

    /// The boards of a finished `.board` file: its layout of mines and then its position (what the player
    /// sees), or whichever it has. If it has both, they must agree. The position is then left out if no tile
    /// is open, since it adds nothing to the layout.
    pub fn build(mut self) -> Result<Vec<Document>, FormatError> {
        let error = |cause| FormatError::at(self.first_line, cause);
        if self.sections.is_empty() {
            return Err(error(phrase!("board-no-section")));
        }
        // The layout goes first, and the `PlayerView` section, which is the position, last.
        self.sections.sort_by_key(|(section, _)| *section == Section::PlayerView);
        let mut boards = self
            .sections
            .iter()
            .map(|(_, builder)| builder.build(BoardKind::PLAIN))
            .collect::<Result<Vec<_>, _>>()?;
        if let [Document::Layout(layout), Document::Position(position)] = &boards[..] {
            if let Some(cell) = first_disagreement(layout, position) {
                return Err(error(phrase!("board-sections-differ", cell = cell.to_string())));
            }
            if layout.grid().cells().all(|cell| position.get(cell).number().is_none()) {
                boards.pop();
            }
        }
        Ok(boards)
    }
}

/// Adds `line` to `builder`, the rows so far of one `section` of a `.board` file. Comments are skipped.
/// Returns false if the section already has all its rows, and the line is not another, so that the file has
/// ended.
fn read_row(section: Section, builder: &mut BoardBuilder, line: &Line) -> Result<bool, FormatError> {
    // `#` may be a cell, so the whole line is tried first. If that fails, it is tried again without the
    // comment that a `#` begins.
    let row = section
        .translate_row(&line.text)
        .or_else(|cause| section.translate_row(line::without_comment(&line.text)).map_err(|_| cause));
    match row {
        // A blank line or a comment.
        Ok(row) if row.is_empty() || (line.is_comment() && row.len() != builder.width) => {}
        Ok(row) if !builder.is_full() => builder.push(line.number, &row)?,
        Ok(row) if row.len() == builder.width => return Err(line.error(phrase!("text-extra-row"))),
        Err(cause) if !builder.is_full() => return Err(line.error(cause)),
        // The section is full, and this line is no row of it.
        _ => return Ok(false),
    }
    Ok(true)
}

/// The first open cell of `position` for which `layout` has a mine or another number.
fn first_disagreement(layout: &Layout, position: &Position) -> Option<Cell> {
    let grid = layout.grid();
    let numbers = layout.numbers();
    grid.cells().find(|&cell| {
        position
            .get(cell)
            .number()
            .is_some_and(|shown| layout.is_mine(cell) || numbers[grid.index(cell)] != shown)
    })
}

/// The text of a Metasweeper `.board` file, with a `[real]` section for the `layout` of mines and a `[view]`
/// section for the `position` that the player sees, where each is given. With no layout, the text is empty
/// unless the position is a whole board with a mine total.
pub(in crate::formats) fn write(layout: Option<&Layout>, position: Option<&Position>) -> String {
    let (grid, mines) = if let Some(layout) = layout {
        (layout.grid(), layout.mine_count())
    } else if let Some(position) = position
        && let Some(mines) = position.usable_mine_total()
    {
        (position.grid(), mines)
    } else {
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
            if cell.x + 1 == grid.width() {
                text.push('\n');
            }
        }
    }
    if let Some(position) = position {
        text += "\n[view]\n";
        for row in super::position_rows(position) {
            text += &row.replace('H', "U");
            text.push('\n');
        }
    }
    text
}
