//! Why the board is on screen. The board knows no activity by name, only what the present one allows.

use std::any::TypeId;

use bevy::prelude::*;

use crate::game::runtime::GameKey;

/// The player's own game, or a puzzle, a replay or anything else that a feature defines.
///
/// Begin one with [`BoardCommands::begin`](super::BoardCommands::begin). They stack, and [`Leave`] goes back one.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Activity {
    /// The type of the component that holds its state, which tells one activity from another.
    pub kind: TypeId,
    /// It is the player's own game, which alone is saved and counted.
    pub is_own_game: bool,
    /// The player makes the moves.
    pub takes_moves: bool,
    /// The timer runs.
    pub is_timed: bool,
    pub can_pause: bool,
    /// The referee of Fair and Strict games judges its moves.
    pub is_refereed: bool,
    /// A move that would open a tile that is not proved safe is refused.
    pub needs_proof: bool,
    /// It is a lesson, a puzzle or the like: its boards are small, come with some moves already made, and
    /// leave the window's size alone.
    pub is_exercise: bool,
    /// Its board is a picture, to be seen whole. Even in an exercise, the panels make way for it. It stays
    /// upright if it fits that way, and a hint does not zoom in on it.
    pub is_seen_whole: bool,
    /// It copies a board that is somewhere else, so it is never shown turned.
    pub is_a_copy: bool,
    /// It has more to show than the dock can hold, so a wide window gives it a sidebar.
    pub has_sidebar: bool,
    /// The shortcuts of the plain game that work here too. The others do nothing, so that a stray
    /// key cannot end or spoil what the player is doing.
    pub keys: &'static [GameKey],
}

impl Activity {
    /// The player's own game.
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

    /// An activity (a use of the board, such as a puzzle or a replay) with every permission off. `T` is the
    /// component that holds its state, and identifies it. Real ones are built with `..Activity::of::<T>()`.
    pub const fn of<T: 'static>() -> Self {
        Self {
            kind: TypeId::of::<T>(),
            is_own_game: false,
            takes_moves: false,
            is_timed: false,
            can_pause: false,
            is_refereed: false,
            needs_proof: false,
            is_exercise: false,
            is_seen_whole: false,
            is_a_copy: false,
            has_sidebar: false,
            keys: &[],
        }
    }
}

impl Default for Activity {
    fn default() -> Self {
        Self::PLAY
    }
}

/// Marks the state entity of the activity that is on the board.
#[derive(Component)]
pub(crate) struct OnBoard;

/// The state of an activity. A system or an observer that asks for it runs only while that activity is on the
/// board.
pub(crate) type Current<'w, 's, D> = Single<'w, 's, D, With<OnBoard>>;

/// Ends the activity, and goes back to the one that it covered.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct Leave;
