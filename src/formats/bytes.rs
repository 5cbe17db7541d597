//! What the binary formats share: a cursor that cannot overrun, mine lists and mouse events.

use crate::locale::{Phrase, phrase};
use crate::replay::{Event, Input, Playback, Recording, Replay};
use crate::rules::Button::{Left, Middle, Right};
use crate::rules::PointerAction::{self, Motion, Press, Release};
use crate::rules::{Cell, Grid, Layout, PlayOptions, Point};

/// More events than days of play would make. It bounds the memory that a file can ask for.
pub(super) const MOST_EVENTS: usize = 4_000_000;

/// The actions that EVF and RMV number from 1, and that RAWVF names.
pub(super) const MOUSE: [(&str, PointerAction); 7] = [
    ("mv", Motion),
    ("lc", Press(Left)),
    ("lr", Release(Left)),
    ("rc", Press(Right)),
    ("rr", Release(Right)),
    ("mc", Press(Middle)),
    ("mr", Release(Middle)),
];

/// Reads big-endian values from the front of a slice.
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

    pub fn entering_mines(&mut self) {
        self.part = Part::Mines;
    }

    pub fn entering_events(&mut self) {
        self.part = Part::Events;
    }

    pub fn cut_short(&self) -> Phrase {
        let part = match self.part {
            Part::Header => phrase!("part-header"),
            Part::Mines => phrase!("part-mines"),
            Part::Events => phrase!("part-events"),
        };
        phrase!("binary-cut-short", part = part)
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Phrase> {
        let (taken, rest) = self.rest.split_at_checked(length).ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(taken)
    }

    pub fn skip(&mut self, length: usize) -> Result<(), Phrase> {
        self.take(length).map(drop)
    }

    /// The next `length` bytes, as a cursor of their own.
    pub fn section(&mut self, length: u32) -> Result<Self, Phrase> {
        Ok(Self { rest: self.take(length as usize)?, part: self.part })
    }

    /// An unsigned number of up to four bytes.
    pub fn number(&mut self, length: usize) -> Result<u32, Phrase> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    pub fn u8(&mut self) -> Result<u8, Phrase> {
        Ok(self.take(1)?[0])
    }

    pub fn i16(&mut self) -> Result<i32, Phrase> {
        Ok((self.number(2)? as i16).into())
    }

    /// Bytes up to a zero.
    pub fn c_string(&mut self) -> Result<&'a [u8], Phrase> {
        let length = self.rest.iter().position(|&byte| byte == 0).ok_or_else(|| self.cut_short())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Bytes after their length, which itself takes `length_bytes`.
    pub fn counted(&mut self, length_bytes: usize) -> Result<&'a [u8], Phrase> {
        let length = self.number(length_bytes)?;
        self.take(length as usize)
    }

    /// A width, a height, a count and that many `x, y` pairs, which count from `first`.
    pub fn board(&mut self, first: u8) -> Result<Layout, Phrase> {
        let grid = Grid::new(self.u8()?.into(), self.u8()?.into())?;
        self.entering_mines();
        let count = self.number(2)? as usize;
        layout(grid, self.take(2 * count)?.as_chunks().0.iter().copied(), first)
    }
}

/// A layout from `[x, y]` pairs, which count from `first`.
pub(super) fn layout(grid: Grid, pairs: impl Iterator<Item = [u8; 2]>, first: u8) -> Result<Layout, Phrase> {
    let mut mines = vec![false; grid.area()];
    for pair in pairs {
        let cell = Cell::from(pair.map(|at| u16::from(at).wrapping_sub(first.into())));
        if !grid.contains(cell) {
            return Err(phrase!("binary-mine-outside", size = grid.to_string()));
        }
        if std::mem::replace(&mut mines[grid.index(cell)], true) {
            return Err(phrase!("binary-mine-twice", cell = cell.to_string()));
        }
    }
    super::playable(Layout::from_flags(grid, mines))
}

/// Gathers a replay's events.
pub(super) struct Log {
    events: Vec<Event>,
    cell_size: u8,
}

impl Log {
    pub fn new(cell_size: u8, question_marks: bool) -> Result<Self, Phrase> {
        let mut log = Self { events: Vec::new(), cell_size };
        if cell_size == 0 {
            return Err(phrase!("binary-cell-size"));
        }
        if question_marks {
            log.push(0, Input::Options(PlayOptions { question_marks, left_click_chords: false }))?;
        }
        Ok(log)
    }

    pub fn is_empty(&self) -> bool {
        !self.events.iter().any(|event| matches!(event.input, Input::Pointer(..)))
    }

    pub fn push(&mut self, ms: u32, input: Input) -> Result<(), Phrase> {
        if self.events.len() == MOST_EVENTS {
            return Err(phrase!("binary-too-many-events"));
        }
        self.events.push(Event { ms, input });
        Ok(())
    }

    pub fn point(&self, (x, y): (i32, i32)) -> Point {
        Point::from_pixels(x, y, self.cell_size)
    }

    pub fn mouse(&mut self, ms: u32, action: PointerAction, pixel: (i32, i32)) -> Result<(), Phrase> {
        self.push(ms, Input::Pointer(action, self.point(pixel)))
    }

    /// Makes time never run backward, and leaves the moment that the clock starts where it is. A press
    /// may be stamped later than its own release.
    fn put_in_order(&mut self, layout: &Layout) {
        let mut playback = Playback::new(layout);
        let start = self.events.iter().position(|&event| {
            playback.step(event);
            playback.started_ms.is_some()
        });
        if let Some((start, started_ms)) = start.zip(playback.started_ms) {
            self.events[..start].iter_mut().for_each(|event| event.ms = event.ms.min(started_ms));
        }
        let mut latest = 0;
        for event in &mut self.events {
            latest = event.ms.max(latest);
            event.ms = latest;
        }
    }

    pub fn finish(mut self, layout: Layout, player: Option<String>) -> Result<Replay, Phrase> {
        if self.is_empty() {
            return Err(phrase!("binary-no-events"));
        }
        if !self.events.is_sorted_by_key(|event| event.ms) {
            self.put_in_order(&layout);
        }
        Ok(Replay { player, ..Replay::of(Recording { layout: layout.into(), events: self.events }) })
    }
}

pub(super) fn unknown_event(code: u8) -> Phrase {
    phrase!("binary-unknown-event", code = code)
}

pub(super) fn unknown_version(format: &str, version: u32) -> Phrase {
    phrase!("binary-version", format = format, version = version)
}
