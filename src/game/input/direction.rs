//! The four ways in which a key can move the cursor.

use bevy::input::keyboard::Key;

use crate::game::ui::Hotkey;

/// A direction on the screen, however the board is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub fn arrow(self) -> Hotkey {
        Hotkey::Named(match self {
            Self::Left => Key::ArrowLeft,
            Self::Up => Key::ArrowUp,
            Self::Right => Key::ArrowRight,
            Self::Down => Key::ArrowDown,
        })
    }

    /// The direction of `key`, if that is an arrow.
    pub(super) fn of_arrow(key: &Hotkey) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.arrow() == *key)
    }

    /// How far one step goes to the right, and how far down.
    pub(super) fn step(self) -> (i16, i16) {
        match self {
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
        }
    }
}
