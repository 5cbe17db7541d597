//! Gathers the mouse events of another program's replay, whatever its format.

use super::bytes;
use crate::locale::{Phrase, phrase};
use crate::replay::{Event, Input, Playback, Recording, Replay};
use crate::rules::Button::{self, Left, Middle, Right};
use crate::rules::PointerAction::{self, Motion, Press, PressBoth, Release};
use crate::rules::{Layout, PlayOptions, Point};

/// More events than days of play would make. It bounds the memory that a file can ask for.
pub(super) const MOST_EVENTS: usize = 4_000_000;

/// The side of a cell in pixels, in a replay that does not give its own.
pub(super) const DEFAULT_CELL_PIXELS: u8 = 16;

/// The mouse action that an event's `code` stands for. The EVF and RMV replay formats use the same numbers.
pub(super) fn action_for_code(code: u8) -> Result<PointerAction, Phrase> {
    match code {
        1 => Ok(Motion),
        2 => Ok(Press(Left)),
        3 => Ok(Release(Left)),
        4 => Ok(Press(Right)),
        5 => Ok(Release(Right)),
        6 => Ok(Press(Middle)),
        7 => Ok(Release(Middle)),
        _ => Err(bytes::unknown_event(code)),
    }
}

/// A place in the recording program's pixels, measured from the top left corner of the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub fn moved_by(self, right: i32, down: i32) -> Self {
        Self { x: self.x.saturating_add(right), y: self.y.saturating_add(down) }
    }
}

/// Which of the mouse's buttons are down.
#[derive(Clone, Copy, Default)]
pub(super) struct HeldButtons {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
}

impl HeldButtons {
    pub fn contains(self, button: Button) -> bool {
        match button {
            Left => self.left,
            Right => self.right,
            Middle => self.middle,
        }
    }

    /// Marks the buttons that `action` presses as down, and the one that it releases as up.
    pub fn update(&mut self, action: PointerAction) {
        match action {
            Press(Left) => self.left = true,
            Press(Right) => self.right = true,
            Press(Middle) => self.middle = true,
            Release(Left) => self.left = false,
            Release(Right) => self.right = false,
            Release(Middle) => self.middle = false,
            PressBoth => {
                self.left = true;
                self.right = true;
            }
            _ => {}
        }
    }
}

/// The events that have been read so far.
pub(super) struct EventLog {
    events: Vec<Event>,
    /// The side of a cell, in the recording program's pixels.
    cell_size: u8,
}

impl EventLog {
    /// An empty log for a replay whose cells are `cell_size` pixels wide. A size of zero is an error.
    pub fn new(cell_size: u8) -> Result<Self, Phrase> {
        if cell_size == 0 {
            return Err(phrase!("binary-cell-size"));
        }
        Ok(Self { events: Vec::new(), cell_size })
    }

    /// Records that the game began with question marks turned on.
    pub fn start_with_question_marks(&mut self) -> Result<(), Phrase> {
        self.push(0, Input::Options(PlayOptions { question_marks: true, left_click_chords: false }))
    }

    /// Adds an event at time `ms`. It is an error if the log already has [`MOST_EVENTS`].
    pub fn push(&mut self, ms: u32, input: Input) -> Result<(), Phrase> {
        if self.events.len() == MOST_EVENTS {
            return Err(phrase!("binary-too-many-events"));
        }
        self.events.push(Event { ms, input });
        Ok(())
    }

    pub fn push_pointer(&mut self, ms: u32, action: PointerAction, pixel: Pixel) -> Result<(), Phrase> {
        self.push(ms, Input::Pointer(action, self.point(pixel)))
    }

    pub fn point(&self, pixel: Pixel) -> Point {
        Point::from_pixels(pixel.x, pixel.y, self.cell_size)
    }

    /// Makes a replay of the logged events on `layout`, first mending any times that run backward. It is an
    /// error if there is no mouse event at all.
    pub fn finish(mut self, layout: Layout, player: Option<String>) -> Result<Replay, Phrase> {
        if !self.events.iter().any(|event| matches!(event.input, Input::Pointer(..))) {
            return Err(phrase!("binary-no-events"));
        }
        if !self.events.is_sorted_by_key(|event| event.ms) {
            self.make_times_monotonic(&layout);
        }
        Ok(Replay { player, ..Replay::of(Recording { layout: layout.into(), events: self.events }) })
    }

    /// Changes the events' times so that they never run backward, since a file may give a press a later time
    /// than its own release. The moment at which the game's clock starts stays where it is.
    fn make_times_monotonic(&mut self, layout: &Layout) {
        // No event before the one that starts the clock may be later than it, or the next loop would delay
        // it.
        if let Some((index, started_ms)) = self.clock_start(layout) {
            for event in &mut self.events[..index] {
                event.ms = event.ms.min(started_ms);
            }
        }
        // Any event that is earlier than the one before it is given that time.
        let mut latest = 0;
        for event in &mut self.events {
            latest = event.ms.max(latest);
            event.ms = latest;
        }
    }

    /// The index of the event that starts the game's clock, and the time at which it does.
    fn clock_start(&self, layout: &Layout) -> Option<(usize, u32)> {
        let mut playback = Playback::new(layout);
        for (index, &event) in self.events.iter().enumerate() {
            playback.step(event);
            if let Some(started_ms) = playback.started_ms {
                return Some((index, started_ms));
            }
        }
        None
    }
}
