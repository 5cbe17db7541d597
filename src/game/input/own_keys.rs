//! The four keys that the player can change.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::control_names::key_name;
use crate::game::runtime::{Announce, Device, Notice, Phase, Prefs};
use crate::game::ui::Hotkey;
use crate::locale::{Phrase, phrase};
use crate::store::Keys;

/// These always do their own work, so no job can have them.
const RESERVED: [Key; 8] = [
    Key::Escape,
    Key::Tab,
    Key::Enter,
    Key::F2,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AwaitedKey>()
        .add_systems(PreUpdate, free_reserved_keys.run_if(resource_changed::<Prefs>).before(Phase::Input));
}

/// An action whose key the player can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyAction {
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
pub(crate) struct AwaitedKey(pub Option<KeyAction>);

impl KeyAction {
    pub const ALL: [Self; 4] = [Self::Open, Self::Flag, Self::Chord, Self::NewGame];

    /// What this action is called where its key is listed.
    pub fn name(self) -> Phrase {
        match self {
            Self::Open => phrase!("help-space"),
            Self::Flag => phrase!("help-right-does"),
            Self::Chord => phrase!("help-chord-does"),
            Self::NewGame => phrase!("new-game"),
        }
    }

    /// The name of the key that `keys` has for this action.
    pub fn key(self, keys: &Keys) -> &str {
        match self {
            Self::Open => &keys.open,
            Self::Flag => &keys.flag,
            Self::Chord => &keys.chord,
            Self::NewGame => &keys.new_game,
        }
    }

    fn key_mut(self, keys: &mut Keys) -> &mut String {
        match self {
            Self::Open => &mut keys.open,
            Self::Flag => &mut keys.flag,
            Self::Chord => &mut keys.chord,
            Self::NewGame => &mut keys.new_game,
        }
    }

    /// The job that `key` has, if any.
    pub fn of(key: &Hotkey, keys: &Keys) -> Option<Self> {
        Self::holding(&key.to_string(), keys)
    }

    fn holding(name: &str, keys: &Keys) -> Option<Self> {
        Self::ALL.into_iter().find(|job| job.key(keys).eq_ignore_ascii_case(name))
    }

    /// Makes `key` the key for this action. If another action had it, the two swap keys.
    fn assign(self, key: &Hotkey, keys: &mut Keys) {
        if let Some(holder) = Self::of(key, keys) {
            *holder.key_mut(keys) = self.key(keys).to_owned();
        }
        *self.key_mut(keys) = key.to_string();
    }
}

fn is_reserved(name: &str) -> bool {
    RESERVED.into_iter().any(|key| Hotkey::Named(key).to_string().eq_ignore_ascii_case(name))
}

/// Mends settings, edited or imported, that give an action a reserved key such as Esc or Tab. The action (a
/// `KeyAction`) gets its own default key or, if that is taken, the first free default of another action.
fn free_reserved_keys(mut prefs: ResMut<Prefs>) {
    let defaults = Keys::default();
    for job in KeyAction::ALL {
        if !is_reserved(job.key(&prefs.keys)) {
            continue;
        }
        let mut candidates = [job].into_iter().chain(KeyAction::ALL).map(|job| job.key(&defaults));
        if let Some(free) = candidates.find(|name| KeyAction::holding(name, &prefs.keys).is_none()) {
            *job.key_mut(&mut prefs.keys) = free.to_owned();
        }
    }
}

/// The player's keys, as the keyboard reads and changes them.
#[derive(SystemParam)]
pub(super) struct OwnKeys<'w, 's> {
    awaited: ResMut<'w, AwaitedKey>,
    prefs: ResMut<'w, Prefs>,
    device: Res<'w, Device>,
    commands: Commands<'w, 's>,
}

impl OwnKeys<'_, '_> {
    pub fn action_of(&self, key: &Hotkey) -> Option<KeyAction> {
        KeyAction::of(key, &self.prefs.keys)
    }

    /// Finishes changing the key for an action (a `KeyAction`), if the game is waiting for the player to press
    /// the new one. It assigns `key`, and announces the result to screen readers.
    ///
    /// Any key ends the wait. Esc keeps the old key. A key that the UI reserves, such as Tab, is refused, and
    /// so is one that cannot be identified.
    ///
    /// Returns `true` if the key press is used up, and `false` if it should go on to do its usual work.
    pub fn take_awaited(&mut self, key: &Hotkey) -> bool {
        let Some(job) = self.awaited.0.take() else { return false };
        // Esc leaves the job with the key that it has.
        if *key != Hotkey::ESCAPE {
            if matches!(key, Hotkey::Named(Key::Dead(_) | Key::Unidentified(_))) {
                return false;
            }
            if is_reserved(&key.to_string()) {
                self.commands.trigger(Notice::News(phrase!("keys-reserved", key = key.to_string())));
                return false;
            }
            job.assign(key, &mut self.prefs.keys);
        }
        let name = key_name(job.key(&self.prefs.keys), &self.device);
        self.commands.trigger(Announce(phrase!("named-value", what = job.name(), value = name)));
        true
    }
}
