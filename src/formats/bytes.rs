//! What the binary formats share: a cursor that cannot overrun, and lists of mines.

use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Grid, Layout};

/// Reads big-endian values from the front of a slice. Reading past its end is an error.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    pub rest: &'a [u8],
    part: Part,
}

/// What is being read, to say where a file was cut short.
#[derive(Clone, Copy)]
enum Part {
    Header,
    Mines,
    Events,
}

impl<'a> Bytes<'a> {
    pub fn new(rest: &'a [u8]) -> Self {
        Self { rest, part: Part::Header }
    }

    /// Notes that the mines come next, so that the error for a file that ends too soon can say so.
    pub fn blame_truncation_on_mines(&mut self) {
        self.part = Part::Mines;
    }

    /// Notes that the events come next, so that the error for a file that ends too soon can say so.
    pub fn blame_truncation_on_events(&mut self) {
        self.part = Part::Events;
    }

    /// The error for a file that ends too soon, which names the part that was being read.
    pub fn truncation_error(&self) -> Phrase {
        let part = match self.part {
            Part::Header => phrase!("part-header"),
            Part::Mines => phrase!("part-mines"),
            Part::Events => phrase!("part-events"),
        };
        phrase!("binary-cut-short", part = part)
    }

    /// Returns the next `length` bytes, and moves past them.
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Phrase> {
        let (taken, rest) = self.rest.split_at_checked(length).ok_or_else(|| self.truncation_error())?;
        self.rest = rest;
        Ok(taken)
    }

    pub fn skip(&mut self, length: usize) -> Result<(), Phrase> {
        self.take(length).map(drop)
    }

    /// Skips bytes until what is left satisfies `is_wanted`.
    pub fn skip_to(&mut self, is_wanted: impl Fn(&[u8]) -> bool) -> Result<(), Phrase> {
        let place = (0..self.rest.len()).find(|&at| is_wanted(&self.rest[at..]));
        self.skip(place.ok_or_else(|| self.truncation_error())?)
    }

    /// Returns the next `N` bytes, and moves past them.
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Phrase> {
        let (&taken, rest) = self.rest.split_first_chunk().ok_or_else(|| self.truncation_error())?;
        self.rest = rest;
        Ok(taken)
    }

    /// The next `length` bytes, as a cursor of their own.
    pub fn section(&mut self, length: u32) -> Result<Self, Phrase> {
        Ok(Self { rest: self.take(length as usize)?, part: self.part })
    }

    /// An unsigned number of up to four bytes.
    pub fn big_endian(&mut self, length: usize) -> Result<u32, Phrase> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    pub fn u8(&mut self) -> Result<u8, Phrase> {
        Ok(self.take(1)?[0])
    }

    pub fn u16(&mut self) -> Result<u16, Phrase> {
        Ok(u16::from_be_bytes(self.array()?))
    }

    /// A signed number of two bytes, widened to the type of a pixel's coordinates.
    pub fn i16(&mut self) -> Result<i32, Phrase> {
        Ok(i16::from_be_bytes(self.array()?).into())
    }

    pub fn i64(&mut self) -> Result<i64, Phrase> {
        Ok(i64::from_be_bytes(self.array()?))
    }

    /// The bytes up to the next zero, which is skipped.
    pub fn c_string(&mut self) -> Result<&'a [u8], Phrase> {
        let length = self.rest.iter().position(|&byte| byte == 0).ok_or_else(|| self.truncation_error())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Reads a length that is `length_bytes` wide, and then that many bytes.
    pub fn length_prefixed(&mut self, length_bytes: usize) -> Result<&'a [u8], Phrase> {
        let length = self.big_endian(length_bytes)?;
        self.take(length as usize)
    }

    /// Reads a mine layout: a width, a height, a count of mines and an `x, y` pair for each mine.
    /// `numbered_from` is the number that the format gives to the first row and column: 0 or 1.
    pub fn size_and_mines(&mut self, numbered_from: u8) -> Result<Layout, Phrase> {
        let grid = Grid::new(self.u8()?.into(), self.u8()?.into())?;
        self.blame_truncation_on_mines();
        let count = self.big_endian(2)? as usize;
        let (pairs, _) = self.take(2 * count)?.as_chunks();
        layout(grid, pairs.iter().copied(), numbered_from)
    }
}

/// A layout with a mine at each `[x, y]`, where rows and columns count from `numbered_from`. It is an error
/// if a mine is off the board or listed twice, or if there is no mine or no safe cell.
pub(super) fn layout(
    grid: Grid,
    pairs: impl Iterator<Item = [u8; 2]>,
    numbered_from: u8,
) -> Result<Layout, Phrase> {
    let mut mines = vec![false; grid.area()];
    for pair in pairs {
        let cell = Cell::from(pair.map(|at| u16::from(at).wrapping_sub(numbered_from.into())));
        if !grid.contains(cell) {
            return Err(phrase!("binary-mine-outside", size = grid.to_string()));
        }
        let index = grid.index(cell);
        if mines[index] {
            return Err(phrase!("binary-mine-twice", cell = cell.to_string()));
        }
        mines[index] = true;
    }
    super::playable(Layout::from_mine_mask(grid, mines))
}

pub(super) fn unknown_event(code: u8) -> Phrase {
    phrase!("binary-unknown-event", code = code)
}

pub(super) fn unknown_version(format: &str, version: u32) -> Phrase {
    phrase!("binary-version", format = format, version = version)
}
