//! The rows of one board, as they are gathered.

use super::header::Header;
use super::meaning::{Symbols, is_cell};
use crate::formats::{Document, FormatError};
use crate::locale::phrase;
use crate::rules::Grid;

#[derive(Default)]
pub(super) struct Draft {
    first_line: usize,
    header: Option<Header>,
    pub width: usize,
    cells: String,
    /// The line that each row stands on.
    lines: Vec<usize>,
}

impl Draft {
    pub fn headed(first_line: usize, header: Header) -> Self {
        Self { header: Some(header), ..Self::unheaded(first_line, header.width()) }
    }

    pub fn unheaded(first_line: usize, width: usize) -> Self {
        Self { first_line, width, ..Self::default() }
    }

    pub fn is_full(&self) -> bool {
        self.header.is_some_and(|header| header.grid.area() == self.cells.len())
    }

    pub fn push(&mut self, line: usize, row: &str) -> Result<(), FormatError> {
        let cause = match row.chars().zip(1_usize..).find(|&(symbol, _)| !is_cell(symbol)) {
            Some((symbol, cell)) => phrase!("text-odd-symbol", cell = cell, symbol = symbol.to_string()),
            _ if row.len().max(self.lines.len() + 1) > Grid::MAX_SIDE.into() => phrase!("text-too-large"),
            _ if row.len() != self.width => {
                phrase!("text-row-width", found = row.len(), expected = self.width)
            }
            _ => {
                self.cells += row;
                self.lines.push(line);
                return Ok(());
            }
        };
        Err(FormatError::at(line, cause))
    }

    pub fn build(&self) -> Result<Document, FormatError> {
        let found = self.lines.len();
        if let Some(Header { grid, .. }) = self.header.filter(|_| !self.is_full()) {
            return Err(FormatError::at(
                self.first_line,
                phrase!("text-row-count", found = found, expected = grid.height()),
            ));
        }
        let symbols =
            Symbols { grid: Grid::new(self.width as u64, found as u64)?, cells: self.cells.clone().into() };
        symbols.read(self.header.and_then(|header| header.mines)).map_err(|(cell, cause)| {
            FormatError::at(cell.map_or(self.first_line, |cell| self.lines[usize::from(cell.y)]), cause)
        })
    }
}
