//! The name of the control that does each thing now. Every sentence that names one asks here, so
//! it stays right after a change of keys, of a switch or of platform.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::KeyAction;
use crate::game::runtime::{Device, InputKind, Phase, Prefs};
use crate::game::ui::{Canvas, Hotkey, verbatim};
use crate::locale::{Phrase, phrase};
use crate::training::lesson::{Binding, Bindings, Means};

/// Has a screen reader read the tiles around the cursor.
pub(crate) const READ_AROUND: Hotkey = Hotkey::Char('r');

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, name_the_board.in_set(Phase::Offer));
}

/// The name to show for a key that the settings store as `stored`. On an Apple device `Ctrl+Z` is shown as
/// `Cmd+Z`, because the Command key does the same there.
pub(super) fn key_name(stored: &str, device: &Device) -> String {
    match stored.strip_prefix("Ctrl+") {
        Some(letter) if device.is_apple => format!("Cmd+{letter}"),
        _ => stored.to_owned(),
    }
}

#[derive(SystemParam)]
pub(crate) struct ControlNames<'w> {
    prefs: Res<'w, Prefs>,
    device: Res<'w, Device>,
}

impl ControlNames<'_> {
    /// The key that the player has for `job`, as Help and Settings list it.
    pub fn own_key(&self, job: KeyAction) -> String {
        let name = job.key(&self.prefs.keys);
        // Settings that were edited, or that are older than an action, may give its key to another.
        if KeyAction::holding(name, &self.prefs.keys) != Some(job) {
            return "–".into();
        }
        key_name(name, &self.device)
    }

    /// The name of the player's key for `job` (open, flag, chord or new game), for use in a sentence. The
    /// space bar's name is translated, and any other key's is used as it is.
    pub fn key_in_words(&self, job: KeyAction) -> Phrase {
        if KeyAction::of(&Hotkey::SPACE, &self.prefs.keys) == Some(job) {
            phrase!("key-space")
        } else {
            verbatim(self.own_key(job))
        }
    }

    /// A shortcut's key, unless the player has taken it for one of their own.
    pub fn shortcut(&self, key: &Hotkey) -> Option<String> {
        // The usual keys clash with nothing: Page Up moves the cursor on the board, and scrolls elsewhere.
        let is_taken = KeyAction::of(key, &self.prefs.keys)
            .is_some_and(|job| KeyAction::of(key, &default()) != Some(job));
        if is_taken { None } else { Some(key_name(&key.to_string(), &self.device)) }
    }

    /// The key that is held to zoom or to pan.
    pub fn command_key(&self) -> Phrase {
        if self.device.is_apple { verbatim("Cmd") } else { phrase!("key-ctrl") }
    }

    /// Which click, touch or key opens, flags and chords, on the device that the player last used and with
    /// their settings. Lessons use this to name the right controls.
    pub fn bindings(&self) -> Bindings {
        let (open_and_flag, chord) = match self.device.in_use {
            InputKind::Mouse if self.prefs.left_click_chords => (Means::Mouse, Means::Mouse),
            InputKind::Mouse => (Means::Mouse, Means::BothButtons),
            // A tap on a number chords, whatever the flag switch says.
            InputKind::Touch if self.prefs.tap_flags => (Means::SwappedTouch, Means::Touch),
            InputKind::Touch => (Means::Touch, Means::Touch),
            InputKind::Keyboard => (Means::Keyboard, Means::Keyboard),
        };
        Bindings {
            open: Binding { means: open_and_flag, key: self.key_in_words(KeyAction::Open) },
            flag: Binding { means: open_and_flag, key: self.key_in_words(KeyAction::Flag) },
            // The key for opening also chords when it is used on a number, so a learner needs no third key.
            chord: Binding { means: chord, key: self.key_in_words(KeyAction::Open) },
        }
    }
}

/// Sets the sentence that a screen reader says for the board, which lists the keys for playing on it.
fn name_the_board(names: ControlNames, mut canvas: ResMut<Canvas>) {
    // One shortcut reads out the tiles around the cursor. The sentence mentions it only if its key is
    // "free", which means that the player has not given that key to something else.
    canvas.content_name = Some(phrase!(
        "say-board",
        open = names.key_in_words(KeyAction::Open),
        flag = names.key_in_words(KeyAction::Flag),
        reading = if names.shortcut(&READ_AROUND).is_some() { "free" } else { "taken" },
    ));
}
