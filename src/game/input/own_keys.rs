//! The four keys that the player can change.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::game::ui::Hotkey;
use crate::locale::{Phrase, phrase};
use crate::store::Keys;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyJob {
    Open,
    Flag,
    Chord,
    NewGame,
}

/// The key for a new game was pressed.
#[derive(Event)]
pub(crate) struct NewGameKey;

/// The next key that is pressed gets this job.
#[derive(Resource, Default)]
pub(crate) struct AwaitedKey(pub Option<KeyJob>);

impl KeyJob {
    pub const ALL: [Self; 4] = [Self::Open, Self::Flag, Self::Chord, Self::NewGame];

    pub fn name(self) -> Phrase {
        match self {
            Self::Open => phrase!("help-space"),
            Self::Flag => phrase!("help-right-does"),
            Self::Chord => phrase!("help-chord-does"),
            Self::NewGame => phrase!("new-game"),
        }
    }

    pub fn key(self, keys: &Keys) -> &str {
        [&keys.open, &keys.flag, &keys.chord, &keys.new_game][self as usize]
    }

    fn key_mut(self, keys: &mut Keys) -> &mut String {
        [&mut keys.open, &mut keys.flag, &mut keys.chord, &mut keys.new_game]
            .into_iter()
            .nth(self as usize)
            .expect("each job has a key")
    }

    pub fn of(key: &Hotkey, keys: &Keys) -> Option<Self> {
        Self::ALL.into_iter().find(|job| job.key(keys).eq_ignore_ascii_case(&key.to_string()))
    }

    /// Gives it `key`, unless that is needed for getting about. A job that had the key takes this one's.
    pub(super) fn assign(self, key: &Hotkey, keys: &mut Keys) -> bool {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Dead, Enter, Escape, Tab, Unidentified};
        let is_free = !matches!(
            key,
            Hotkey::Named(
                Escape
                    | Tab
                    | Enter
                    | ArrowLeft
                    | ArrowRight
                    | ArrowUp
                    | ArrowDown
                    | Dead(_)
                    | Unidentified(_)
            )
        );
        if is_free {
            let holder = Self::of(key, keys).filter(|&holder| holder != self);
            let old = std::mem::replace(self.key_mut(keys), key.to_string());
            holder.into_iter().for_each(|holder| holder.key_mut(keys).clone_from(&old));
        }
        is_free
    }
}
