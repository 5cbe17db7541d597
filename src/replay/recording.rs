//! A game as a layout and a timed log of input.

use std::sync::Arc;

use crate::rules::{Click, Gesture, Grid, Layout, Mode, Move, PlayOptions, Point, PointerAction, Rule};

/// Something that a player has been shown, and that the numbers do not show.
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
    /// A needless guess always lost.
    pub(crate) strict: bool,
    pub(crate) ended: Option<jiff::Timestamp>,
    pub(crate) origin: Option<Origin>,
}

/// What another program's file says of itself, which a conversion must keep.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Origin {
    pub program: String,
    /// As EVF numbers them, since other programs have modes that we do not.
    pub mode: u16,
    /// A file that gives only a local time is taken to mean UTC.
    pub started: Option<jiff::Timestamp>,
}

impl Replay {
    /// A replay of which nothing else is known.
    pub fn of(recording: Recording) -> Self {
        Self { recording, player: None, mode: None, ranked: false, strict: false, ended: None, origin: None }
    }

    pub(crate) fn rule(&self) -> Option<Rule> {
        Rule::of(self.mode, self.strict)
    }
}

impl Recording {
    /// The layout, with the first cell opened as its start unless it already has one.
    pub(crate) fn layout_with_start(&self) -> Layout {
        let mut playback = super::Playback::new(&self.layout);
        let mut moves = self.events.iter().filter_map(|&event| playback.step(event));
        let start = self
            .layout
            .start()
            .or_else(|| moves.find(|played| matches!(played, Move::Open(_))).map(Move::cell));
        (*self.layout).clone().with_start(start)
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
    /// The move that [`Self::feed`] would give, with nothing changed.
    pub fn foresee(mut self, grid: Grid, input: Input) -> Option<Move> {
        self.feed(grid, input).1
    }

    /// Takes the next input. Gives the click that it completes, and the move that it makes: a
    /// click off the board makes no move, and a key makes no click.
    pub fn feed(&mut self, grid: Grid, input: Input) -> (Option<Click>, Option<Move>) {
        match input {
            Input::Pointer(action, point) => {
                self.pointer = Some(point);
                let click = self.gesture.feed(action);
                (click, click.zip(grid.cell_at(point)).map(|(click, cell)| click.on(cell, self.options)))
            }
            Input::Move(played) => (None, Some(played).filter(|played| grid.contains(played.cell()))),
            Input::Options(options) => {
                self.options = options;
                (None, None)
            }
            Input::Undo | Input::Shown(_) => (None, None),
        }
    }
}
