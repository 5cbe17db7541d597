//! A browser. The page's side of each call is in `web/page/host.js`.

mod assets;
mod files;
mod host;
mod link;
mod work;

use std::sync::OnceLock;
use std::time::Duration;

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::text::FontCx;
use wasm_bindgen::prelude::wasm_bindgen;

pub(crate) use assets::AssetFolder;
pub(crate) use files::{choose_file, copy, paste, save_file, web_address};
pub(crate) use host::{announce, is_reload, log};
pub(crate) use work::{Queue, Runner};

use crate::game::assets::{SystemLook, Theme};
use crate::game::board::WallClock;
use crate::game::input::{TouchMode, WentAway};
use crate::game::mailbox::Mailbox;
use crate::game::{Boot, Launch};
use crate::locale::Language;
use crate::store::Store;

pub(crate) const HAS_ACCESSKIT: bool = false;

/// How the page's calls reach the game.
static MAILBOX: OnceLock<Mailbox> = OnceLock::new();

/// Starts the game on the page's canvas, with the options in its address.
pub fn run_in_page() {
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    let mut launch = Launch::keeping(Store::new(files::BrowserStorage));
    link::apply(&mut launch);
    crate::game::app(launch).run();
}

pub(crate) fn plugin(app: &mut App) {
    _ = MAILBOX.set(app.world().resource::<Mailbox>().clone());
    let touch = TouchMode {
        preferred: host::matches("(pointer: coarse)"),
        available: host::matches("(any-pointer: coarse)"),
        swapped: false,
    };
    app.insert_resource(touch)
        .add_observer(pause_as_of_hiding)
        .add_systems(PreUpdate, follow_system_look)
        .add_systems(Last, uncover_canvas);
}

pub(crate) fn adjust_plugins(plugins: PluginGroupBuilder, _headless: bool) -> PluginGroupBuilder {
    plugins.disable::<PanicHandlerPlugin>()
}

pub(crate) fn set_language(language: Language, title: &str) {
    host::set_language(language.tag(), title);
}

pub(crate) fn wake_after(delay: Duration, _: &Mailbox) {
    host::wake_after(delay.as_secs_f64() * 1000.0);
}

/// The browser decodes and mixes, which keeps an audio engine out of the download.
pub(crate) fn play(_: &mut World, wav: std::sync::Arc<[u8]>, volume: f32) {
    host::play(&wav, volume);
}

pub(crate) fn latin_font() -> Vec<u8> {
    host::font("latin")
}

/// A browser lends wasm no fonts, so the build cuts these down to our translation.
pub(crate) fn chinese_fonts(_: &mut FontCx, fonts: &mut Assets<Font>) -> Option<[FontSource; 2]> {
    Some(["chinese", "chinese-bold"].map(|name| fonts.add(Font::from_bytes(host::font(name))).into()))
}

fn follow_system_look(mut look: ResMut<SystemLook>) {
    let dark = host::matches("(prefers-color-scheme: dark)");
    let reduced_motion = host::matches("(prefers-reduced-motion: reduce)");
    look.set_if_neq(SystemLook { dark, reduced_motion });
}

fn uncover_canvas(boot: Res<State<Boot>>, theme: Res<Theme>, mut done: Local<bool>) {
    if (theme.is_ready() || *boot.get() == Boot::Failed) && !std::mem::replace(&mut *done, true) {
        host::ready();
    }
}

pub(crate) fn local_time(moment: jiff::Timestamp) -> jiff::civil::DateTime {
    let offset = jiff::tz::Offset::from_seconds(host::utc_offset(moment.as_millisecond() as f64));
    offset.unwrap_or(jiff::tz::Offset::UTC).to_datetime(moment)
}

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

#[derive(Event)]
struct Hidden(Instant);

/// Tells the game that its tab is no longer showing.
#[wasm_bindgen]
pub fn hidden() {
    post(Hidden(Instant::now()));
}

/// A hidden tab gets no frames, so this may run long after, and has to turn the clock back.
fn pause_as_of_hiding(hidden: On<Hidden>, mut clock: ResMut<WallClock>, mut commands: Commands) {
    if let Some(epoch) = clock.epoch {
        clock.now = hidden.0.duration_since(epoch);
    }
    commands.trigger(WentAway);
}
