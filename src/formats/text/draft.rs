//! The rows of one board, as they are gathered.

use super::header::Header;
use super::holes;
use super::meaning::{SymbolGrid, is_hole_or_silent, is_row_symbol};
use crate::formats::{Document, FormatError};
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardKind, Grid};

/// The rows of one board, gathered so far as plain symbols.
#[derive(Default)]
pub(super) struct BoardBuilder {
    first_line: usize,
    header: Option<Header>,
    pub width: usize,
    cells: String,
    /// The line that each row stands on.
    lines: Vec<usize>,
}

impl BoardBuilder {
    pub fn with_header(first_line: usize, header: Header) -> Self {
        Self { header: Some(header), ..Self::without_header(first_line, header.width()) }
    }

    pub fn without_header(first_line: usize, width: usize) -> Self {
        Self { first_line, width, ..Self::default() }
    }

    /// Whether it has as many rows as its header says. With no header, it is never full.
    pub fn is_full(&self) -> bool {
        self.header.is_some_and(|header| header.grid.area() == self.cells.len())
    }

    pub fn has_rows(&self) -> bool {
        !self.lines.is_empty()
    }

    /// The line of the last row so far, or else of the header.
    pub fn last_line(&self) -> usize {
        self.lines.last().copied().unwrap_or(self.first_line)
    }

    /// Whether the first row may really be a code fence: it is all tildes, and no later row has a hole or a
    /// silent tile.
    pub fn may_begin_with_fence(&self) -> bool {
        let Some((first, later)) = self.cells.split_at_checked(self.width) else { return false };
        holes::is_like_fence(first) && !later.contains(is_hole_or_silent)
    }

    pub fn remove_first_row(&mut self) {
        self.cells.drain(..self.width);
        self.lines.remove(0);
    }

    /// Checks `row`, which is on line number `line` of the text, and adds it to the board.
    pub fn push(&mut self, line: usize, row: &str) -> Result<(), FormatError> {
        self.check_row(row).map_err(|cause| FormatError::at(line, cause))?;
        self.cells += row;
        self.lines.push(line);
        Ok(())
    }

    /// Refuses `row` if it has a symbol that is no cell, would make the board too large, or has the wrong
    /// width.
    fn check_row(&self, row: &str) -> Result<(), Phrase> {
        if let Some((index, symbol)) = row.chars().enumerate().find(|&(_, symbol)| !is_row_symbol(symbol)) {
            return Err(phrase!("text-odd-symbol", cell = index + 1, symbol = symbol.to_string()));
        }
        let longest_side = row.len().max(self.lines.len() + 1);
        if longest_side > usize::from(Grid::MAX_SIDE) {
            return Err(phrase!("text-too-large"));
        }
        if row.len() != self.width {
            return Err(phrase!("text-row-width", found = row.len(), expected = self.width));
        }
        Ok(())
    }

    /// Reads the gathered rows as a layout (where the mines are) or as a position (what a player sees), on
    /// this `kind` of board. An error names the line at fault. There must be as many rows as any header says.
    pub fn build(&self, kind: BoardKind) -> Result<Document, FormatError> {
        let height = self.lines.len();
        if let Some(header) = self.header
            && !self.is_full()
        {
            let cause = phrase!("text-row-count", found = height, expected = header.grid.height());
            return Err(FormatError::at(self.first_line, cause));
        }
        let grid = Grid::new(self.width as u64, height as u64)?
            .with_kind(kind)
            .map_err(|error| FormatError::at(self.first_line, error.into()))?;
        let symbols = SymbolGrid { grid, cells: self.cells.clone().into() };
        symbols.read(self.header.and_then(|header| header.mines)).map_err(|fault| {
            let line = fault.cell.map_or(self.first_line, |cell| self.lines[usize::from(cell.y)]);
            FormatError::at(line, fault.cause)
        })
    }
}
