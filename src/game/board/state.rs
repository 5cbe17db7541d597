//! The board's two Bevy states: where the game stands, and why it is on screen.

use bevy::prelude::*;

use super::{Counts, Dealing, Session};
use crate::game::runtime::apply_state_changes;
use crate::rules::Outcome;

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

/// Why the board is on screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Purpose {
    /// The player's own game, which alone is saved and counted.
    #[default]
    Play,
    Lesson,
    Puzzle,
    /// A recording makes the moves.
    Replay,
    /// The solver makes the moves.
    Demonstration,
    /// A position whose mines are unknown, so that it takes no moves.
    Study,
}

impl Purpose {
    /// Whether the player makes the moves.
    pub fn is_playable(self) -> bool {
        matches!(self, Self::Play | Self::Lesson | Self::Puzzle)
    }
}

pub(crate) fn is_over(state: Res<State<GameState>>) -> bool {
    matches!(state.get(), GameState::Won | GameState::Lost)
}

/// For `OnEnter(Won)` and `OnEnter(Lost)`, which also run when a finished game is put back on the board.
pub(crate) fn ended_by_a_move(session: Res<Session>) -> bool {
    session.ended_by_a_move()
}

/// Brings both states up to date at once, so that a win has its `OnEnter` even if another game begins
/// in the same frame. With a `new_board`, they are left and entered again even if they stay the same.
pub(super) fn update(world: &mut World, new_board: bool) {
    let session = world.resource::<Session>();
    let purpose = session.purpose();
    let state = match world.resource::<Counts>().outcome() {
        Some(Outcome::Won) => GameState::Won,
        Some(Outcome::Lost) => GameState::Lost,
        None if world.contains_resource::<Dealing>() => GameState::Dealing,
        None if session.is_paused() => GameState::Paused,
        None if session.has_started() => GameState::Playing,
        None => GameState::Ready,
    };
    if new_board {
        world.resource_mut::<NextState<Purpose>>().set(purpose);
    }
    if new_board || *world.resource::<State<GameState>>() != state {
        world.resource_mut::<NextState<GameState>>().set(state);
        apply_state_changes(world);
    }
}
