//! The record of the game on the board: where it came from, and all the input so far.

use std::sync::Arc;

use bevy::prelude::*;

use super::Progress;
use crate::formats::saved::{About, Board, SavedGame};
use crate::replay::{Controls, Event, Recording, Replay};
use crate::rules::{BoardSpec, Cell, Grid, Layout, Level, Mode, Position};

/// What is known of the mines.
#[derive(Clone, Debug)]
pub(crate) enum Mines {
    /// They will be laid at the first click.
    Unlaid {
        spec: BoardSpec,
        seed: u64,
    },
    Laid(Arc<Layout>),
    /// Only the numbers are known, so the board can be studied but not played.
    Unknown(Arc<Position>),
}

/// Why the board is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The player's own game, which is saved and counted.
    Play,
    Replay,
    Lesson,
    Study,
}

/// The player's own game, while a replay, a lesson or a position is on the board.
#[derive(Resource, Default)]
pub(crate) struct Shelf(pub Option<Session>);

/// The unfinished game that this one replaced. An undo with nothing else to take back returns to it.
#[derive(Resource, Default)]
pub(crate) struct Abandoned(pub Option<Session>);

/// One game, ready to be started with [`Request::Start`](super::Request::Start).
#[derive(Resource, Clone, Debug)]
pub struct Session {
    pub(crate) about: About,
    pub(crate) purpose: Purpose,
    pub(crate) mines: Mines,
    pub(crate) events: Vec<Event>,
    /// The clock to start from.
    pub(crate) clock_ms: u32,
    pub(crate) paused: bool,
    /// Whether a cell has ever been opened. This and the rest follow from `events`.
    pub(crate) started: bool,
    /// Whether it was won before an undo, and so is in the history already.
    pub(crate) has_won: bool,
    pub(crate) controls: Controls,
}

impl Session {
    /// A game whose mines are laid at the first click.
    pub fn deal(spec: BoardSpec, seed: u64) -> Self {
        let mut session = Self::new(Mines::Unlaid { spec, seed }, Purpose::Play);
        session.about.mode = Some(spec.mode());
        session.about.ranked = true;
        session
    }

    /// A game on a ready-made layout.
    pub fn on(layout: impl Into<Arc<Layout>>) -> Self {
        Self::new(Mines::Laid(layout.into()), Purpose::Play)
    }

    pub(crate) fn new(mines: Mines, purpose: Purpose) -> Self {
        let about = About { id: rand::random(), mode: None, daily: None, ranked: false };
        Self {
            about,
            purpose,
            mines,
            events: Vec::new(),
            clock_ms: 0,
            paused: false,
            started: false,
            has_won: false,
            controls: Controls::default(),
        }
    }

    /// A saved game, paused.
    pub(crate) fn resumed(SavedGame { about, board, clock_ms, events }: SavedGame) -> Self {
        let mines = match board {
            Board::Unlaid { spec, seed } => Mines::Unlaid { spec, seed },
            Board::Laid(layout) => Mines::Laid(layout),
        };
        Self { about, events, clock_ms, paused: true, ..Self::new(mines, Purpose::Play) }
    }

    /// The game as it would be saved with the clock at `clock_ms`.
    pub(crate) fn saved(&self, clock_ms: u32) -> Option<SavedGame> {
        let board = match &self.mines {
            &Mines::Unlaid { spec, seed } => Board::Unlaid { spec, seed },
            Mines::Laid(layout) => Board::Laid(layout.clone()),
            Mines::Unknown(_) => return None,
        };
        Some(SavedGame { about: self.about, board, clock_ms, events: self.events.clone() })
    }

    /// The size and the mine total.
    pub(crate) fn shape(&self) -> (Grid, u32) {
        match &self.mines {
            Mines::Unlaid { spec, .. } => (spec.grid(), spec.mines()),
            Mines::Laid(layout) => (layout.grid(), layout.mine_count()),
            Mines::Unknown(position) => (position.grid(), position.mines()),
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        self.shape().0
    }

    pub(crate) fn layout(&self) -> Option<&Arc<Layout>> {
        match &self.mines {
            Mines::Laid(layout) => Some(layout),
            Mines::Unlaid { .. } | Mines::Unknown(_) => None,
        }
    }

    /// Whether the mines are yet to be laid, so that any first click is safe.
    pub(crate) fn awaits_mines(&self) -> bool {
        matches!(self.mines, Mines::Unlaid { .. })
    }

    /// Whether the player has opened a cell, or has a flag standing.
    pub(crate) fn is_touched(&self, progress: &Progress) -> bool {
        self.started || progress.flags > 0
    }

    /// The cell that is marked as the place to begin, until the game has begun.
    pub(crate) fn marked_start(&self) -> Option<Cell> {
        self.layout()?.start().filter(|_| !self.started)
    }

    /// The game so far, once it has mines.
    pub(crate) fn recording(&self) -> Option<Recording> {
        self.layout().map(|layout| Recording { layout: layout.clone(), events: self.events.clone() })
    }

    pub(crate) fn replay(&self) -> Option<Replay> {
        Some(Replay { mode: self.about.mode, ranked: self.about.ranked, ..Replay::of(self.recording()?) })
    }

    /// Whether the player's own input counts.
    pub(crate) fn is_playable(&self) -> bool {
        matches!(self.purpose, Purpose::Play | Purpose::Lesson)
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::deal(Level::Beginner.spec(Mode::Opening), rand::random())
    }
}
