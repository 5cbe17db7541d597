//! Linux, Windows and macOS.

mod audio;
mod files;
#[cfg(target_os = "linux")]
mod graphics;
mod look;
mod screen_reader;
mod startup;
mod window;
mod work;

use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::*;

pub(crate) use audio::play;
#[cfg(test)]
pub(crate) use files::PrivateClipboard;
pub(crate) use files::{choose_file, choose_picture, copy, paste, save_file, save_in_downloads, web_address};
pub(crate) use startup::adjust_plugins;
pub(crate) use window::{is_maximised, request_size, set_icon};
pub(crate) use work::{Pace, Queue, catching_panics, decodable, run_errand, run_to_end, spawn};

use crate::game::runtime::{Mailbox, QuitRequested};
use crate::locale::Tag;

/// Screen readers see the UI through AccessKit.
pub(crate) const HAS_ACCESSKIT: bool = true;
pub(crate) const HAS_OWN_WINDOW: bool = true;
/// winit reports no trackpad pinch on Linux.
pub(crate) const HAS_TRACKPAD_PINCH: bool = !cfg!(target_os = "linux");

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((look::plugin, screen_reader::plugin)).add_systems(Startup, quit_at_a_signal);
}

/// Makes Ctrl+C in the terminal quit the way the window's close button does, after saving. Bevy's own handler
/// is no use here: it does not wake the sleeping game, and a second Ctrl+C makes it exit in the middle of a
/// save.
fn quit_at_a_signal(mailbox: Res<Mailbox>) {
    let mailbox = mailbox.clone();
    if mailbox.has_window() {
        // If the handler cannot be set, Ctrl+C just kills the game, without a last save.
        _ = ctrlc::set_handler(move || mailbox.post(QuitRequested));
    }
}

/// Does nothing. A page must be told beforehand to warn of unsaved work, but a window can ask as it closes.
pub(crate) fn set_unsaved(_: bool) {}

/// Writes `message` to standard error, for whoever started the game from a terminal.
pub(crate) fn log(message: &str) {
    use std::io::Write;
    _ = writeln!(std::io::stderr(), "minesweeper: {message}");
}

/// Shows an error message on standard error, and in a message box too, since most players have no terminal.
pub(crate) fn alert(message: &str) {
    log(message);
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Minesweeper")
        .set_description(message)
        .show();
}

/// Does nothing, since AccessKit reads the live region by itself.
pub(crate) fn announce(_speech: &str) {}

/// Does nothing, since a desktop has no loading screen to take away.
pub(crate) fn ready() {}

/// Whether files can be dropped on the window. winit delivers none on Wayland, and it uses Wayland wherever
/// it finds it.
pub(crate) fn takes_drops() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"));
    !is_wayland
}

/// Does nothing. An option in a page's address would apply again on a reload, but a command line is used
/// once.
pub(crate) fn forget_option(_name: &str) {}

/// A desktop has nothing to vibrate.
pub(crate) fn vibrate() {}

/// Only a browser has a Back button that would leave the game.
pub(crate) fn set_can_go_back(_: bool) {}

/// Returns whether the keyboard focus left the game. In a window of its own it never does, and wraps round
/// instead.
pub(crate) fn pass_focus_on(_forward: bool) -> bool {
    false
}

pub(crate) fn local_time(moment: jiff::Timestamp) -> jiff::civil::DateTime {
    jiff::tz::TimeZone::system().to_datetime(moment)
}

/// Does nothing. A page must be told its language, but a desktop needs only the window's title.
pub(crate) fn set_language(_: Tag, _title: &str) {}

/// Has a timer thread wake the sleeping game after `delay`. This replaces any earlier request. The first call
/// starts the thread.
pub(crate) fn wake_after(delay: Duration, mailbox: &Mailbox) {
    static TIMER: OnceLock<Sender<Duration>> = OnceLock::new();
    let timer = TIMER.get_or_init(|| {
        let (timer, delays) = mpsc::channel();
        // The mailbox is the handle by which another thread wakes the game.
        let mailbox = mailbox.clone();
        std::thread::spawn(move || run_timer(&delays, &mailbox));
        timer
    });
    // Sending fails only if the thread has ended, and then there is nothing more to be done.
    _ = timer.send(delay);
}

/// Runs the timer's thread. It receives a delay, waits that long and then wakes the game. A new delay that
/// arrives during the wait replaces the old one. `Duration::MAX` means that no wake-up is due.
fn run_timer(delays: &Receiver<Duration>, mailbox: &Mailbox) {
    let mut delay = Duration::MAX;
    loop {
        match delays.recv_timeout(delay) {
            Ok(next) => delay = next,
            Err(RecvTimeoutError::Timeout) => {
                mailbox.wake();
                delay = Duration::MAX;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
