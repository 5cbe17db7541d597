//! Linux, Windows and macOS.

mod assets;
mod audio;
mod files;
mod fonts;
mod look;
mod startup;
mod window;
mod work;

use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::*;

pub(crate) use assets::AssetFolder;
pub(crate) use audio::play;
pub(crate) use files::{choose_file, copy, paste, save_file, web_address};
pub(crate) use fonts::{chinese_fonts, latin_font};
pub(crate) use startup::adjust_plugins;
pub(crate) use work::{Queue, Runner};

use crate::game::mailbox::Mailbox;
use crate::locale::Language;

pub(crate) const HAS_ACCESSKIT: bool = true;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((window::plugin, look::plugin));
}

/// Tells whoever started the game from a terminal.
pub(crate) fn log(message: &str) {
    use std::io::Write;
    _ = writeln!(std::io::stderr(), "minesweeper: {message}");
}

/// AccessKit reads the live region by itself.
pub(crate) fn announce(_speech: &str) {}

/// Only a page can be reloaded.
pub(crate) fn is_reload() -> bool {
    false
}

pub(crate) fn local_time(moment: jiff::Timestamp) -> jiff::civil::DateTime {
    jiff::tz::TimeZone::system().to_datetime(moment)
}

/// The window's title is all that a desktop needs.
pub(crate) fn set_language(_: Language, _title: &str) {}

/// Wakes the game after `delay`, in place of any earlier call.
pub(crate) fn wake_after(delay: Duration, mailbox: &Mailbox) {
    static TIMER: OnceLock<Sender<Duration>> = OnceLock::new();
    let timer = TIMER.get_or_init(|| {
        let (timer, delays) = mpsc::channel();
        let mailbox = mailbox.clone();
        std::thread::spawn(move || {
            let mut delay = Duration::MAX;
            loop {
                delay = match delays.recv_timeout(delay) {
                    Ok(delay) => delay,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        mailbox.wake();
                        Duration::MAX
                    }
                };
            }
        });
        timer
    });
    _ = timer.send(delay);
}
