//! A browser. The page's side of each call is in `web/page/host.js`.

mod errands;
mod files;
mod host;
mod link;
mod work;

use std::sync::OnceLock;
use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::input::gestures::PinchGesture;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use wasm_bindgen::prelude::wasm_bindgen;

pub(crate) use errands::{decodable, run_errand};
pub(crate) use files::{choose_file, choose_picture, copy, paste, save_file, save_in_downloads, web_address};
pub(crate) use host::{
    after_this_frame, announce, forget_option, keep_file, kept_file, kept_files, log, ready, set_can_go_back,
    set_unsaved, switch_version, vibrate,
};
pub(crate) use work::{Pace, Queue, catching_panics, run_to_end, spawn};

use crate::game::runtime::{
    BackRequested, Device, InputKind, Launch, Mailbox, NewVersion, SystemLook, WallClock, WentAway,
};
use crate::locale::Tag;
use crate::store::Store;

pub(crate) const HAS_ACCESSKIT: bool = false;
pub(crate) const HAS_OWN_WINDOW: bool = false;
pub(crate) const HAS_TRACKPAD_PINCH: bool = true;

/// How the page's calls reach the game.
static MAILBOX: OnceLock<Mailbox> = OnceLock::new();

/// The options in the page's address, and the player's data in the browser's storage.
pub(crate) fn launch_from_page() -> (Launch, Store) {
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    let mut launch = Launch::default();
    link::apply(&mut launch);
    (launch, Store::new(files::BrowserStorage))
}

/// Sets up the web platform. It stores the mailbox (the game's queue of outside events) in a static, so that
/// calls from JavaScript can reach the game. It asks the browser whether this is a touch device or an Apple
/// one. It also follows the system's look, such as dark mode, and pauses the game when the tab is hidden.
pub(crate) fn plugin(app: &mut App) {
    _ = MAILBOX.set(app.world().resource::<Mailbox>().clone());
    let prefers_touch = host::matches("(pointer: coarse)");
    let device = Device {
        prefers_touch,
        has_touch: host::matches("(any-pointer: coarse)"),
        is_apple: host::is_apple(),
        in_use: if prefers_touch { InputKind::Touch } else { InputKind::Mouse },
    };
    app.insert_resource(device).add_observer(pause_as_of_hiding).add_systems(PreUpdate, follow_system_look);
}

/// Hands the keyboard focus to the rest of the page. Returns whether it left the game, which here it always
/// does.
pub(crate) fn pass_focus_on(forward: bool) -> bool {
    host::leave_canvas(forward);
    true
}

pub(crate) fn takes_drops() -> bool {
    true
}

pub(crate) fn adjust_plugins(plugins: PluginGroupBuilder, _headless: bool) -> PluginGroupBuilder {
    plugins
}

pub(crate) fn set_language(language: Tag, title: &str) {
    host::set_language(&language.to_string(), title);
}

pub(crate) fn wake_after(delay: Duration, _: &Mailbox) {
    host::wake_after(delay.as_secs_f64() * 1000.0);
}

/// Has the browser decode and play a WAV file, which keeps an audio engine out of the download.
pub(crate) fn play(_: &mut World, wav: std::sync::Arc<[u8]>, volume: f32) {
    host::play(&wav, volume);
}

/// Copies the browser's preferences for dark mode and reduced motion into [`SystemLook`].
fn follow_system_look(mut look: ResMut<SystemLook>) {
    let dark = host::matches("(prefers-color-scheme: dark)");
    let reduced_motion = host::matches("(prefers-reduced-motion: reduce)");
    look.set_if_neq(SystemLook { dark, reduced_motion });
}

pub(crate) fn local_time(moment: jiff::Timestamp) -> jiff::civil::DateTime {
    let offset = jiff::tz::Offset::from_seconds(host::utc_offset(moment.as_millisecond() as f64));
    offset.unwrap_or(jiff::tz::Offset::UTC).to_datetime(moment)
}

/// Has `event` triggered at the start of the next frame. It is dropped if the game has not been set up yet.
fn post<E: for<'a> Event<Trigger<'a>: Default>>(event: E) {
    if let Some(mailbox) = MAILBOX.get() {
        mailbox.post(event);
    }
}

/// Asks for a frame.
#[wasm_bindgen]
pub fn wake() {
    if let Some(mailbox) = MAILBOX.get() {
        mailbox.wake();
    }
}

/// Tells the game that the browser's Back button was pressed while there was something to go back from.
#[wasm_bindgen]
pub fn back() {
    post(BackRequested);
}

/// Tells the game that a newer one has been downloaded.
#[wasm_bindgen(js_name = newVersion)]
pub fn new_version() {
    if let Some(mailbox) = MAILBOX.get() {
        mailbox.run(|world| world.insert_resource(NewVersion));
    }
}

/// Called by the page to zoom the board by `factor` for a trackpad pinch. A browser reports a pinch as a
/// wheel event, which winit cannot tell from scrolling, so the page detects it and this sends it on as Bevy's
/// pinch gesture.
#[wasm_bindgen]
pub fn pinch(factor: f32) {
    if let Some(mailbox) = MAILBOX.get() {
        mailbox.run(move |world| {
            world.write_message(WindowEvent::from(PinchGesture(factor.ln())));
        });
    }
}

/// The tab was hidden at this instant.
#[derive(Event)]
struct Hidden(Instant);

/// Tells the game that its tab is no longer showing.
#[wasm_bindgen]
pub fn hidden() {
    post(Hidden(Instant::now()));
}

/// Pauses the game as of the moment that the tab was hidden. A hidden tab gets no frames, so this may run
/// long after, and has to turn the clock back.
fn pause_as_of_hiding(hidden: On<Hidden>, mut clock: ResMut<WallClock>, mut commands: Commands) {
    if let Some(epoch) = clock.epoch {
        clock.now = hidden.0.duration_since(epoch);
    }
    commands.trigger(WentAway);
}
