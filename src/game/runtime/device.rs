//! What the platform tells the game: about the machine, and about things that happen outside the window.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::store::{ExportFile, ExportReport};

/// What the desktop or the browser prefers.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SystemLook {
    pub dark: bool,
    pub reduced_motion: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum InputKind {
    #[default]
    Mouse,
    Touch,
    Keyboard,
}

/// What the player has to play with.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Device {
    /// Touch is the main pointer, so tiles start large enough for a finger.
    pub prefers_touch: bool,
    pub has_touch: bool,
    /// On an Apple device, Ctrl and a click make a right click.
    pub is_apple: bool,
    /// What the board was last played with. Advice is worded for it.
    pub in_use: InputKind,
}

impl Device {
    /// Whether to speak of clicks and of dropping files. A phone is told of them only once a mouse is used.
    pub fn has_mouse(&self) -> bool {
        !self.prefers_touch || self.in_use == InputKind::Mouse
    }

    /// Whether to speak of keys. A phone is told of them only once a keyboard or a mouse is used.
    pub fn may_have_keyboard(&self) -> bool {
        !self.prefers_touch || self.in_use != InputKind::Touch
    }
}

impl Default for Device {
    fn default() -> Self {
        let is_apple = cfg!(target_vendor = "apple");
        Self { prefers_touch: false, has_touch: false, is_apple, in_use: InputKind::Mouse }
    }
}

/// The player can no longer see the game, or is no longer typing into it.
#[derive(Event)]
pub(crate) struct WentAway;

/// The browser's Back button, or the mouse's, was pressed.
#[derive(Event)]
pub(crate) struct BackRequested;

/// The window's close button was pressed, or Ctrl+C in its terminal.
#[derive(Event)]
pub(crate) struct QuitRequested;

/// There is a history, and the browser will not promise to keep it.
#[derive(Resource)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "a disk keeps what it is given"))]
pub(crate) struct MayBeEvicted;

/// A newer version of the game has been downloaded.
#[cfg(target_arch = "wasm32")]
#[derive(Resource)]
pub(crate) struct NewVersion;

/// What came of saving a file for the player, unless it was an error.
#[derive(Event)]
pub(crate) enum FileSaved {
    /// It was saved under this name or path.
    As(String, ExportReport),
    /// The dialog was cancelled, or it failed: the desktop does not tell which. This holds the file's name
    /// and contents, so that it can be saved another way.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a download needs no dialog"))]
    Nowhere(String, ExportFile),
}

/// Something that the player dropped, chose or pasted.
#[derive(Event, Clone)]
pub(crate) enum Incoming {
    Path(PathBuf),
    File { name: String, bytes: Arc<[u8]> },
    Pasted(String),
}

/// The file that the player picked after `platform::choose_picture`.
#[derive(Event)]
pub(crate) struct PictureChosen(pub Incoming);

/// A single file has been dropped at a known place. Only a browser says where a file is dropped.
#[cfg(any(test, target_arch = "wasm32"))]
#[derive(Event)]
pub(crate) struct DroppedAt {
    /// How far across and down the window, from 0 to 1.
    pub place: Vec2,
    pub file: Incoming,
}
