//! The plain game's shortcuts. An activity lists those that it takes, and the UI routes keys by that.

/// A shortcut of the plain game, named for what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameKey {
    /// F2, which nobody presses by accident.
    NewGame,
    /// A letter or a digit that starts a new game.
    QuickStart,
    Undo,
    Pause,
    Hint,
    Odds,
    Pencil,
}
