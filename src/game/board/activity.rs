//! Why the board is on screen. The board knows no activity by name, only what the present one allows.

use std::any::TypeId;

use bevy::prelude::*;

use crate::game::runtime::GameKey;

/// The player's own game, or a puzzle, a replay or anything else that a feature defines.
///
/// Begin one with [`BoardCommands::begin`](super::BoardCommands::begin). They stack, and [`Leave`] goes back one.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Activity {
    /// The component that holds its state.
    pub kind: TypeId,
    /// It is the player's own game, which alone is saved and counted.
    pub is_own_game: bool,
    /// The player makes the moves.
    pub takes_moves: bool,
    pub is_timed: bool,
    pub can_pause: bool,
    /// Fair and Strict apply.
    pub is_refereed: bool,
    /// Its boards are small, come set up, and borrow the window as it is.
    pub is_exercise: bool,
    /// It copies a board that is somewhere else, so it is never shown turned.
    pub is_a_copy: bool,
    /// The shortcuts of the plain game that work here too. The others do nothing, so that a stray
    /// key cannot end or spoil what the player is doing.
    pub keys: &'static [GameKey],
}

impl Activity {
    pub const PLAY: Self = Self {
        is_own_game: true,
        takes_moves: true,
        is_timed: true,
        can_pause: true,
        is_refereed: true,
        keys: &[
            GameKey::NewGame,
            GameKey::QuickStart,
            GameKey::Undo,
            GameKey::Pause,
            GameKey::Hint,
            GameKey::Odds,
            GameKey::Pencil,
        ],
        ..Self::of::<()>()
    };

    /// One that allows nothing, and whose state is a `T`.
    pub const fn of<T: 'static>() -> Self {
        Self {
            kind: TypeId::of::<T>(),
            is_own_game: false,
            takes_moves: false,
            is_timed: false,
            can_pause: false,
            is_refereed: false,
            is_exercise: false,
            is_a_copy: false,
            keys: &[],
        }
    }
}

impl Default for Activity {
    fn default() -> Self {
        Self::PLAY
    }
}

/// On the entity of the activity that has the board.
#[derive(Component)]
pub(crate) struct OnBoard;

/// The state of an activity. A system or an observer that asks for it runs only while that has the board.
pub(crate) type Current<'w, 's, D> = Single<'w, 's, D, With<OnBoard>>;

/// Ends the activity, and goes back to the one that it covered.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct Leave;
