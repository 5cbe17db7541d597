//! What the board tells the rest of the game.

use bevy::prelude::*;

use crate::formats::saved::SavedGame;
use crate::locale::Phrase;
use crate::rules::{Cell, Move, Outcome};

/// What happened on the board. A view redraws from these, and never scans the tiles for changes.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum BoardChanged {
    /// Another board took this one's place. If its size differs, the tiles are new entities.
    Replaced,
    /// The same game went to another point in its log, as a replay does.
    Rewound,
    /// A move was taken back, which changed these cells.
    Undone(Vec<Cell>),
    /// These cells of a position were set to show something else, as on the analysis board.
    Edited(Vec<Cell>),
    /// A flag or question mark came or went.
    Marked(Cell),
    /// A move opened some cells.
    Opened {
        /// The move.
        by: Move,
        /// The cells that it was aimed at, then those of its cascade.
        cells: Vec<Cell>,
    },
    /// The move just announced ended the game.
    Ended(Outcome),
    /// No board could be found for the first click, or a move could not be judged.
    Failed(Phrase),
}

impl BoardChanged {
    /// The cells that look different now, or `None` if any of them might.
    pub fn cells(&self) -> Option<&[Cell]> {
        match self {
            Self::Marked(cell) => Some(std::slice::from_ref(cell)),
            Self::Opened { cells, .. } | Self::Undone(cells) | Self::Edited(cells) => Some(cells),
            Self::Failed(_) => Some(&[]),
            Self::Replaced | Self::Rewound | Self::Ended(_) => None,
        }
    }
}

/// Another game is on the board. Observers of this run before the next input is served, while readers of
/// [`BoardChanged::Replaced`] run only once a frame.
#[derive(Event)]
pub(crate) struct BoardReplaced;

/// A move would open these tiles, on a board whose mines are unknown. What that means is up to the activity.
#[derive(Event)]
pub(crate) struct OpenAttempted(pub Vec<Cell>);

/// A move was not made, because it would open this tile, and the activity opens only tiles that are proved safe.
#[derive(Event)]
pub(crate) struct MoveRefused(pub Cell);

/// The activity on the board is about to end, or to be set aside. Its tiles and its state can still be read.
#[derive(Event)]
pub(crate) struct LeavingBoard;

/// The player's own game is no longer being played. The event carries the whole game, so that it can be
/// stored.
#[derive(Event, Clone, Debug)]
pub(crate) enum OwnGame {
    /// It was won or lost.
    Finished(SavedGame),
    /// It was under way, and another of the player's games took its place.
    Left(SavedGame),
    /// It waits in the [`ActivityStack`](super::ActivityStack), behind another activity.
    Suspended(SavedGame),
}
