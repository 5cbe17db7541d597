//! Turns rows into a board, and checks that they agree with each other and with their header.

use super::header::Header;
use super::line::{is_covered, is_laid, is_mine, is_number};
use crate::formats::{Document, FormatError, playable};
use crate::locale::{Phrase, phrase};
use crate::rules::{Grid, Layout, Position, Seen};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Layout,
    Position,
}

/// The rows gathered so far for one board.
pub(super) struct Draft {
    first_line: usize,
    header: Option<Header>,
    pub width: usize,
    /// Unknown for as long as there are only numbers.
    kind: Option<Kind>,
    /// `*` or `X`. A board that mixed them would more likely hold a typo.
    mine: Option<char>,
    has_start: bool,
    cells: Vec<u8>,
    /// The line that each row stands on.
    lines: Vec<usize>,
}

impl Draft {
    pub fn headed(first_line: usize, header: Header) -> Self {
        Self { header: Some(header), kind: None, ..Self::unheaded(first_line, header.width()) }
    }

    /// Only a layout can do without a header.
    pub fn unheaded(first_line: usize, width: usize) -> Self {
        let (cells, lines) = Default::default();
        let kind = Some(Kind::Layout);
        Self { first_line, header: None, width, kind, mine: None, has_start: false, cells, lines }
    }

    pub fn is_full(&self) -> bool {
        self.header.is_some_and(|header| header.grid.area() == self.cells.len())
    }

    pub fn push(&mut self, line: usize, row: &str) -> Result<(), FormatError> {
        self.check(row).map_err(|cause| FormatError::at(line, cause))?;
        self.cells.extend(row.bytes());
        self.lines.push(line);
        Ok(())
    }

    fn check(&mut self, row: &str) -> Result<(), Phrase> {
        if let Some((before, symbol)) = row.chars().enumerate().find(|&(_, symbol)| !self.admits(symbol)) {
            let allowed = match (self.kind, self.mine) {
                (Some(Kind::Position), _) => "0-8 H F ?",
                (Some(Kind::Layout), Some('X')) => ". X S",
                (Some(Kind::Layout), _) => ". * S",
                (None, _) => ". * S, or 0-8 H F ?",
            };
            return Err(bad_symbol(symbol, before, allowed));
        }
        let limit = usize::from(Grid::MAX_SIDE);
        if row.len() > limit || self.lines.len() == limit {
            return Err(phrase!("text-too-large"));
        }
        if row.len() != self.width {
            return Err(phrase!("text-row-width", found = row.len(), expected = self.width));
        }
        if row.matches('S').any(|_| std::mem::replace(&mut self.has_start, true)) {
            return Err(phrase!("text-two-starts"));
        }
        Ok(())
    }

    fn admits(&mut self, symbol: char) -> bool {
        if is_laid(symbol) {
            *self.kind.get_or_insert(Kind::Layout) == Kind::Layout
                && (!is_mine(symbol) || *self.mine.get_or_insert(symbol) == symbol)
        } else if is_covered(symbol) {
            *self.kind.get_or_insert(Kind::Position) == Kind::Position
        } else {
            is_number(symbol)
        }
    }

    pub fn build(&self) -> Result<Document, FormatError> {
        let document = self.unchecked().map_err(|cause| FormatError::at(self.first_line, cause))?;
        document.layout().map_or(Ok(()), |layout| self.check_numbers(layout))?;
        Ok(document)
    }

    fn unchecked(&self) -> Result<Document, Phrase> {
        let height = self.lines.len();
        let found = self.cells.iter().filter(|&&cell| is_mine(cell.into())).count() as u64;
        let Header { grid, mines } = match self.header {
            Some(header) => header,
            None => Header { grid: Grid::new(self.width as u64, height as u64)?, mines: found },
        };
        if height != usize::from(grid.height()) {
            return Err(phrase!("text-row-count", found = height, expected = grid.height()));
        }
        if self.kind != Some(Kind::Layout) {
            return self.position(grid, mines).map(Document::Position);
        }
        if found != mines {
            return Err(phrase!("text-mine-count", found = found, expected = mines));
        }
        let start = self.cells.iter().position(|&cell| cell == b'S').map(|index| grid.cell(index));
        let layout = Layout::from_fn(grid, |cell| is_mine(self.cells[grid.index(cell)].into()));
        playable(layout.with_start(start)).map(Document::Layout)
    }

    /// Numbers are filled in everywhere or nowhere, so that one typed over a mine cannot pass.
    fn check_numbers(&self, layout: &Layout) -> Result<(), FormatError> {
        let has = |wanted: fn(&u8) -> bool| self.cells.iter().any(wanted);
        let zero_means_safe = !has(|cell| matches!(cell, b'.' | b'1'..=b'8'));
        if zero_means_safe || !has(u8::is_ascii_digit) {
            return Ok(());
        }
        let numbers = layout.numbers();
        let is_wrong = |&index: &usize| match self.cells[index] {
            b'.' => numbers[index] != 0,
            digit @ b'0'..=b'8' => numbers[index] != digit - b'0',
            _ => false,
        };
        let wrong = || (0..self.cells.len()).filter(is_wrong);
        let Some(index) = wrong().find(|&index| self.cells[index] != b'.').or_else(|| wrong().next()) else {
            return Ok(());
        };
        let (symbol, cell) = (char::from(self.cells[index]).to_string(), index % self.width + 1);
        let cause = phrase!("text-wrong-number", cell = cell, symbol = symbol, count = numbers[index]);
        Err(FormatError::at(self.lines[index / self.width], cause))
    }

    fn position(&self, grid: Grid, mines: u64) -> Result<Position, Phrase> {
        let hidden = self.cells.iter().filter(|cell| !cell.is_ascii_digit()).count();
        if mines > hidden as u64 {
            return Err(phrase!("text-too-few-hidden", mines = mines, hidden = hidden));
        }
        let mut position = Position::hidden(grid, mines as u32);
        for (cell, &symbol) in grid.cells().zip(&self.cells) {
            match symbol {
                b'H' | b'?' => {}
                b'F' => position.set(cell, Seen::Flagged),
                digit => position.set(cell, Seen::Open(digit - b'0')),
            }
        }
        Ok(position)
    }
}

pub(super) fn bad_symbol(symbol: char, cells_before: usize, allowed: &str) -> Phrase {
    phrase!("text-bad-symbol", symbol = symbol.to_string(), cell = cells_before + 1, allowed = allowed)
}
