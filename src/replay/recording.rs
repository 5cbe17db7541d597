//! A game as a layout and a timed log of input.

use std::sync::Arc;

use crate::rules::{Cell, Click, Gesture, Grid, Layout, Mode, Move, PlayOptions, Point, PointerAction, Rule};

/// Help that a player has been given, from the least to the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    /// The way forward from this position.
    Hint,
    /// This position's odds, or flags that were placed for them.
    Aid,
    /// Where the mines are, which holds for the rest of the game.
    Mines,
}

/// One thing that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Something that the mouse did, and where.
    Pointer(PointerAction, Point),
    /// A move made without a mouse.
    Move(Move),
    /// The last move was taken back.
    Undo,
    /// The settings changed.
    Options(PlayOptions),
    /// The player was given help.
    Shown(Shown),
}

/// An [`Input`] and its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Milliseconds on the recording's clock, which does not run during a pause.
    pub ms: u32,
    /// What happened.
    pub input: Input,
}

/// Everything needed to play a game again. Saving, undo, replays and statistics all rest on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// The mines.
    pub layout: Arc<Layout>,
    /// The input, in order, starting from the default [`PlayOptions`].
    pub events: Vec<Event>,
}

/// A recording, and what is known of where it came from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// The game itself.
    pub recording: Recording,
    /// The player's name, as the file gives it.
    pub player: Option<String>,
    pub(crate) mode: Option<Mode>,
    pub(crate) ranked: bool,
    /// Whether a needless guess always lost.
    pub(crate) strict: bool,
    pub(crate) ended: Option<jiff::Timestamp>,
    pub(crate) origin: Option<Origin>,
}

/// What another program's file says of itself, which a conversion must keep.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Origin {
    pub program: String,
    /// The mode's number in the EVF format, since other programs have modes that this one lacks.
    pub mode: u16,
    /// When the game began. A file that gives only a local time is taken to mean UTC.
    pub started: Option<jiff::Timestamp>,
}

impl Replay {
    /// A replay of which nothing else is known.
    pub fn of(recording: Recording) -> Self {
        Self { recording, player: None, mode: None, ranked: false, strict: false, ended: None, origin: None }
    }

    /// The fair or strict rule that the game was played under, if any.
    pub(crate) fn rule(&self) -> Option<Rule> {
        Rule::of(self.mode, self.strict)
    }
}

impl Recording {
    /// The layout, with the first cell opened as its start unless it already has one.
    pub(crate) fn layout_with_start(&self) -> Layout {
        let start = self.layout.start().or_else(|| self.first_cell_opened());
        (*self.layout).clone().with_start(start)
    }

    /// Replays the events until a click opens a cell, and returns that cell.
    fn first_cell_opened(&self) -> Option<Cell> {
        let mut playback = super::Playback::new(&self.layout);
        for &event in &self.events {
            if let Some(Move::Open(cell)) = playback.step(event) {
                return Some(cell);
            }
        }
        None
    }
}

/// The mouse and the settings, which together turn input into moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    pub gesture: Gesture,
    pub options: PlayOptions,
    pub pointer: Option<Point>,
}

impl Controls {
    /// The move that [`Self::feed`] would give. It works on a copy, so it changes nothing.
    pub fn preview_move(mut self, grid: Grid, input: Input) -> Option<Move> {
        self.feed(grid, input).1
    }

    /// Updates the mouse state or the settings from `input`. Returns the mouse click that it completes and
    /// the move that it makes, if any: a click off the board makes no move, and a key makes a move with no
    /// click.
    pub fn feed(&mut self, grid: Grid, input: Input) -> (Option<Click>, Option<Move>) {
        match input {
            Input::Pointer(action, point) => {
                self.pointer = Some(point);
                let click = self.gesture.feed(action);
                match (click, grid.cell_at(point)) {
                    (Some(click), Some(cell)) => (Some(click), Some(click.on(cell, self.options))),
                    _ => (click, None),
                }
            }
            Input::Move(played) if grid.contains(played.cell()) => (None, Some(played)),
            Input::Move(_) => (None, None),
            Input::Options(options) => {
                self.options = options;
                (None, None)
            }
            Input::Undo | Input::Shown(_) => (None, None),
        }
    }
}
