//! Which of Shift, Ctrl, Alt and Command are held.
//!
//! Following their keys is not enough. A Mac swallows the releases after its screenshot shortcuts,
//! and then only winit's own report, which Bevy passes on raw, says that they are up.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent as RawEvent;
use winit::keyboard::ModifiersState;

use crate::game::runtime::WentAway;

/// A browser's report comes just after the key that it describes, and a desktop's before.
const REPORT_FOLLOWS_KEY: bool = cfg!(target_arch = "wasm32");

pub(super) fn plugin(app: &mut App) {
    // With no window, nothing else adds this message.
    app.add_message::<RawWinitWindowEvent>().init_resource::<Modifiers>().add_observer(release_all);
}

#[derive(Resource, Default)]
pub(super) struct Modifiers {
    held: ModifiersState,
    /// The place of each modifier key that is down, and what it meant when it was pressed. A press goes by the
    /// key's meaning, so that Caps Lock can be Ctrl. A release goes by its place, since another modifier may have
    /// changed its meaning by then.
    keys: Vec<(KeyCode, ModifiersState)>,
}

/// The modifier flag for `key`, or `None` if it is not Shift, Ctrl, Command or Alt.
fn modifier_of(key: &Key) -> Option<ModifiersState> {
    match key {
        Key::Shift => Some(ModifiersState::SHIFT),
        Key::Control => Some(ModifiersState::CONTROL),
        Key::Super => Some(ModifiersState::SUPER),
        Key::Alt => Some(ModifiersState::ALT),
        _ => None,
    }
}

impl Modifiers {
    pub fn has(&self, key: Key) -> bool {
        modifier_of(&key).is_some_and(|modifier| self.held.contains(modifier))
    }

    /// Ctrl, or Command on a Mac.
    pub fn has_command(&self) -> bool {
        self.has(Key::Control) || self.has(Key::Super)
    }

    /// Updates which modifiers (Shift, Ctrl, Alt, Command) are held, for a key that has gone down or come up.
    /// Returns whether the key is a modifier.
    pub fn follow(&mut self, input: &KeyboardInput) -> bool {
        // `keys` lists the modifier keys that are down. Take this key off the list first. If the event is a
        // press, it is put back below.
        if let Some(index) = self.keys.iter().position(|&(place, _)| place == input.key_code) {
            let (_, released) = self.keys.remove(index);
            // The modifier stays held if another key gives it too, as when both Shift keys were down.
            if self.keys.iter().all(|&(_, other)| other != released) {
                self.held.remove(released);
            }
        }
        let Some(modifier) = modifier_of(&input.logical_key) else { return false };
        if input.state.is_pressed() {
            self.keys.push((input.key_code, modifier));
            self.held.insert(modifier);
        }
        true
    }

    /// Replaces the record of which modifiers are down with `held`, which the operating system has reported.
    pub fn correct(&mut self, held: ModifiersState) {
        self.held = held;
        self.keys.retain(|&(_, modifier)| held.contains(modifier));
    }
}

/// Keys that are released while another window has the focus are never reported.
fn release_all(_: On<WentAway>, mut modifiers: ResMut<Modifiers>) {
    modifiers.correct(ModifiersState::empty());
}

/// A window event, or the system's report of the modifiers.
pub(super) enum Arrival {
    Event(WindowEvent),
    Report(ModifiersState),
}

/// Merges one frame's Bevy window `events` with winit's reports of which modifier keys are held, in the order
/// in which they happened. The reports are found only among winit's `raw` events.
///
/// Each key, mouse button and wheel event is in both lists, and its twin in `raw` shows which reports came
/// before it.
pub(super) fn in_order<'a>(
    events: impl Iterator<Item = &'a WindowEvent>,
    raw: impl Iterator<Item = &'a RawEvent>,
) -> Vec<Arrival> {
    let mut raw = raw.peekable();
    let mut arrivals = Vec::new();
    for event in events {
        if has_raw_twin(event) {
            // This also consumes the twin, which keeps the two lists in step.
            let raw_before_twin = raw.by_ref().take_while(|raw| !is_in_both_lists(raw));
            arrivals.extend(raw_before_twin.filter_map(report));
        }
        // A browser sends its report just after the key that it describes. Queue a copy ahead of that key, so
        // that the key is handled with the right modifiers.
        if REPORT_FOLLOWS_KEY
            && matches!(event, WindowEvent::KeyboardInput(_))
            && let Some(next) = raw.peek()
            && let Some(held) = report(next)
        {
            arrivals.push(held);
        }
        arrivals.push(Arrival::Event(event.clone()));
    }
    arrivals.extend(raw.filter_map(report));
    arrivals
}

/// Whether this Bevy event is of a kind that is also in winit's list of raw events: a key, a mouse button or
/// the wheel.
fn has_raw_twin(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::KeyboardInput(_) | WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_)
    )
}

/// Whether this raw winit event is of a kind that is also in Bevy's list of window events: a real key press
/// or release, a mouse button or the wheel.
fn is_in_both_lists(raw: &RawEvent) -> bool {
    matches!(
        raw,
        RawEvent::KeyboardInput { is_synthetic: false, .. }
            | RawEvent::MouseInput { .. }
            | RawEvent::MouseWheel { .. }
    )
}

/// If `raw` is winit's report that the held modifier keys have changed, returns it in the form that is
/// queued.
fn report(raw: &RawEvent) -> Option<Arrival> {
    match raw {
        RawEvent::ModifiersChanged(modifiers) => Some(Arrival::Report(modifiers.state())),
        _ => None,
    }
}
