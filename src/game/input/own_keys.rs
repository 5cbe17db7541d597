//! The keys that the player can change.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::Direction;
use super::control_names::key_name;
use crate::game::runtime::{Announce, Device, Notice, Phase, Prefs};
use crate::game::ui::Hotkey;
use crate::locale::{Phrase, phrase};
use crate::store::Keys;

/// These always do their own work, so no other job can have them.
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
    /// Moves the cursor by one tile. The arrow key does so too, whichever key this has.
    Step(Direction),
    /// Moves the cursor as far as it can go.
    Jump(Direction),
}

/// The key for a new game was pressed.
#[derive(Event)]
pub(crate) struct NewGameKey;

/// The next key that is pressed gets this job.
#[derive(Resource, Default)]
pub(crate) struct AwaitedKey(pub Option<KeyAction>);

impl KeyAction {
    pub const FOR_PLAYING: [Self; 4] = [Self::Open, Self::Flag, Self::Chord, Self::NewGame];
    pub const FOR_MOVING: [Self; 8] = [
        Self::Step(Direction::Left),
        Self::Step(Direction::Right),
        Self::Step(Direction::Up),
        Self::Step(Direction::Down),
        Self::Jump(Direction::Left),
        Self::Jump(Direction::Right),
        Self::Jump(Direction::Up),
        Self::Jump(Direction::Down),
    ];

    /// If settings give two actions the same key, the first of these has it.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::FOR_PLAYING.into_iter().chain(Self::FOR_MOVING)
    }

    pub(super) fn moves_cursor(self) -> bool {
        matches!(self, Self::Step(_) | Self::Jump(_))
    }

    /// What this action is called where its key is listed.
    pub fn name(self) -> Phrase {
        match self {
            Self::Open => phrase!("help-space"),
            Self::Flag => phrase!("help-right-does"),
            Self::Chord => phrase!("help-chord-does"),
            Self::NewGame => phrase!("new-game"),
            Self::Step(Direction::Left) => phrase!("keys-left"),
            Self::Step(Direction::Up) => phrase!("keys-up"),
            Self::Step(Direction::Right) => phrase!("keys-right"),
            Self::Step(Direction::Down) => phrase!("keys-down"),
            Self::Jump(Direction::Left) => phrase!("keys-first-column"),
            Self::Jump(Direction::Up) => phrase!("keys-first-row"),
            Self::Jump(Direction::Right) => phrase!("keys-last-column"),
            Self::Jump(Direction::Down) => phrase!("keys-last-row"),
        }
    }

    /// The name of the key that `keys` has for this action.
    pub fn key(self, keys: &Keys) -> &str {
        match self {
            Self::Open => &keys.open,
            Self::Flag => &keys.flag,
            Self::Chord => &keys.chord,
            Self::NewGame => &keys.new_game,
            Self::Step(Direction::Left) => &keys.left,
            Self::Step(Direction::Up) => &keys.up,
            Self::Step(Direction::Right) => &keys.right,
            Self::Step(Direction::Down) => &keys.down,
            Self::Jump(Direction::Left) => &keys.first_column,
            Self::Jump(Direction::Up) => &keys.first_row,
            Self::Jump(Direction::Right) => &keys.last_column,
            Self::Jump(Direction::Down) => &keys.last_row,
        }
    }

    fn key_mut(self, keys: &mut Keys) -> &mut String {
        match self {
            Self::Open => &mut keys.open,
            Self::Flag => &mut keys.flag,
            Self::Chord => &mut keys.chord,
            Self::NewGame => &mut keys.new_game,
            Self::Step(Direction::Left) => &mut keys.left,
            Self::Step(Direction::Up) => &mut keys.up,
            Self::Step(Direction::Right) => &mut keys.right,
            Self::Step(Direction::Down) => &mut keys.down,
            Self::Jump(Direction::Left) => &mut keys.first_column,
            Self::Jump(Direction::Up) => &mut keys.first_row,
            Self::Jump(Direction::Right) => &mut keys.last_column,
            Self::Jump(Direction::Down) => &mut keys.last_row,
        }
    }

    /// The job that `key` has, if any.
    pub fn of(key: &Hotkey, keys: &Keys) -> Option<Self> {
        Self::holding(&key.to_string(), keys)
    }

    /// The job that has the key called `name`, if any.
    pub(super) fn holding(name: &str, keys: &Keys) -> Option<Self> {
        Self::all().find(|job| job.key(keys).eq_ignore_ascii_case(name))
    }

    /// Whether this action can have the key called `name`. A step can have its own arrow.
    fn can_have(self, name: &str) -> bool {
        let is_own_arrow = matches!(self, Self::Step(direction) if direction.arrow().to_string() == name);
        is_own_arrow || !is_reserved(name)
    }

    /// Makes `key` the key for this action. If another action had it, the two swap keys. The error says why
    /// that cannot be done.
    fn assign(self, key: &Hotkey, keys: &mut Keys) -> Result<(), Phrase> {
        let name = key.to_string();
        if !self.can_have(&name) {
            return Err(phrase!("keys-reserved", key = name));
        }
        if let Some(holder) = Self::holding(&name, keys) {
            let old_key = self.key(keys).to_owned();
            let usual_key = holder.key(&Keys::default()).to_owned();
            // An arrow cannot be swapped. A step can go back to its own, but any other action would be left
            // with no key.
            *holder.key_mut(keys) = match holder {
                _ if holder.can_have(&old_key) => old_key,
                Self::Step(_) => usual_key,
                _ => return Err(phrase!("keys-taken", key = name, action = holder.name())),
            };
        }
        *self.key_mut(keys) = name;
        Ok(())
    }
}

fn is_reserved(name: &str) -> bool {
    RESERVED.into_iter().any(|key| Hotkey::Named(key).to_string().eq_ignore_ascii_case(name))
}

/// Mends settings, edited or imported, that give an action a reserved key such as Esc or Tab. The action (a
/// `KeyAction`) gets its own default key or, if that is taken, the first free default of another action.
fn free_reserved_keys(mut prefs: ResMut<Prefs>) {
    let defaults = Keys::default();
    for job in KeyAction::all() {
        if job.can_have(job.key(&prefs.keys)) {
            continue;
        }
        let mut candidates = [job].into_iter().chain(KeyAction::all()).map(|job| job.key(&defaults));
        if let Some(free) =
            candidates.find(|name| job.can_have(name) && KeyAction::holding(name, &prefs.keys).is_none())
        {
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
            if let Err(why) = job.assign(key, &mut self.prefs.keys) {
                self.commands.trigger(Notice::News(why));
                return !is_reserved(&key.to_string());
            }
        }
        let name = key_name(job.key(&self.prefs.keys), &self.device);
        self.commands.trigger(Announce(phrase!("named-value", what = job.name(), value = name)));
        true
    }
}
