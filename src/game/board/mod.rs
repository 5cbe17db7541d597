//! The live game: tile entities, and the systems that play moves on them.
//!
//! Everything that plays writes a [`Request`]. Each move then gets one run of the [`Turn`]
//! schedule, so that several in one frame land in order, each seeing what the last one did.
//! Nothing here draws, so it all runs under `MinimalPlugins`.

mod clock;
mod deal;
mod requests;
mod restore;
mod session;
mod tiles;
mod turn;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub(crate) use clock::{PlayTime, Stopwatch, WallClock};
pub(crate) use deal::Dealing;
pub use requests::Request;
pub(crate) use requests::{WantedOptions, serve};
pub use session::Session;
pub(crate) use session::{Abandoned, Mines, Purpose, Shelf};
pub use tiles::{Flagged, Mine, Neighbours, Questioned, Revealed, Tile};
pub(crate) use tiles::{Progress, Tiles};

use super::Phase;
use crate::formats::saved::SavedGame;
use crate::locale::Phrase;
use crate::rules::{Cell, Move, Outcome};

/// Plays Minesweeper on tile entities. It needs `StatesPlugin`, and no window.
#[derive(Debug)]
pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<GameState>()
            .add_message::<Request>()
            .add_message::<BoardChanged>()
            .add_message::<Finished>()
            .add_message::<turn::RevealTile>()
            .init_resource::<WallClock>()
            .init_resource::<Stopwatch>()
            .init_resource::<Shelf>()
            .init_resource::<Abandoned>()
            .add_systems(First, clock::read_wall_clock)
            .add_systems(
                PreUpdate,
                (deal::finish_dealing, requests::serve, transition).chain().in_set(Phase::Play),
            )
            .add_systems(Turn, (turn::mark, turn::aim, turn::cascade, turn::judge).chain())
            .edit_schedule(Turn, |turn| {
                turn.set_executor(SingleThreadedExecutor::new());
            });
        restore::start(app.world_mut(), Session::default());
    }
}

/// The systems that carry out one move.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// Where the game stands.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameState {
    /// Waiting for the first cell to be opened.
    #[default]
    Ready,
    /// Searching for a board that is slow to find.
    Dealing,
    /// The clock is running.
    Playing,
    /// The clock is held, and the board hidden.
    Paused,
    /// Every safe cell is open.
    Won,
    /// A mine is open.
    Lost,
}

/// What happened on the board. The view redraws from these, and never scans the tiles for changes.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum BoardChanged {
    /// Another board took this one's place.
    Replaced,
    /// The board went to another point in its log.
    Rewound,
    /// A flag or question mark came or went.
    Marked(Cell),
    /// A move opened these cells.
    Opened { by: Move, cells: Vec<Cell> },
    /// The move just announced ended the game.
    Ended(Outcome),
    /// No board could be found for the first click.
    DealFailed(Phrase),
}

/// The player's game has ended. It is carried whole, since another may begin within the same frame.
#[derive(Message)]
pub(crate) struct Finished(pub SavedGame);

impl BoardChanged {
    /// The cells that look different now, or `None` if any of them might.
    pub fn cells(&self) -> Option<&[Cell]> {
        match self {
            Self::Marked(cell) => Some(std::slice::from_ref(cell)),
            Self::Opened { cells, .. } => Some(cells),
            Self::DealFailed(_) => Some(&[]),
            Self::Replaced | Self::Rewound | Self::Ended(_) => None,
        }
    }
}

fn transition(
    session: Res<Session>,
    progress: Res<Progress>,
    dealing: Option<Res<Dealing>>,
    mut next: ResMut<NextState<GameState>>,
) {
    let state = match progress.outcome() {
        Some(Outcome::Won) => GameState::Won,
        Some(Outcome::Lost) => GameState::Lost,
        None if dealing.is_some() => GameState::Dealing,
        None if session.paused => GameState::Paused,
        None if session.started => GameState::Playing,
        None => GameState::Ready,
    };
    NextState::set_if_neq(&mut next, state);
}

#[cfg(test)]
pub(crate) mod tests;
