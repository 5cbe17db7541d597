//! Where the game stands, as Bevy states.

use bevy::prelude::*;

use super::{Activity, Counts, Dealing, Session};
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

impl GameState {
    pub(crate) fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    pub(crate) fn is_paused(self) -> bool {
        self == Self::Paused
    }
}

/// Whether the game on the board has been won or lost.
pub(crate) fn game_is_over(state: Res<State<GameState>>) -> bool {
    state.is_over()
}

/// The game on the board has been won or lost, and is the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Results;

impl ComputedStates for Results {
    type SourceStates = (GameState, Activity);

    fn compute((state, activity): (GameState, Activity)) -> Option<Self> {
        (state.is_over() && activity.is_own_game).then_some(Self)
    }
}

/// Whether a move has just ended the game. `OnEnter(Won)` and `OnEnter(Lost)` ask this, because they also run
/// when a finished game is put back on the board.
pub(crate) fn ended_by_a_move(session: Res<Session>) -> bool {
    session.ended_by_a_move()
}

/// Sets the [`GameState`] and [`Activity`] states from the game on the board, and applies them at once.
///
/// Waiting for the next frame could skip a win's `OnEnter`, if another game began in the same frame.
/// `new_board` says that a different game has just been put on the board: both states are then entered again,
/// even if they stay the same.
pub(super) fn update(world: &mut World, new_board: bool) {
    let session = world.resource::<Session>();
    let activity = session.activity();
    let state = match world.resource::<Counts>().outcome() {
        Some(Outcome::Won) => GameState::Won,
        Some(Outcome::Lost) => GameState::Lost,
        None if world.contains_resource::<Dealing>() => GameState::Dealing,
        None if session.is_paused() => GameState::Paused,
        None if session.has_started() => GameState::Playing,
        None => GameState::Ready,
    };
    if new_board {
        world.resource_mut::<NextState<Activity>>().set(activity);
    }
    if new_board || *world.resource::<State<GameState>>() != state {
        world.resource_mut::<NextState<GameState>>().set(state);
        apply_state_changes(world);
    }
}
