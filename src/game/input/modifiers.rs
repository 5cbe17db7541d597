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
    app.add_message::<RawWinitWindowEvent>().init_resource::<Modifiers>().add_observer(let_go);
}

#[derive(Resource, Default)]
pub(super) struct Modifiers {
    held: ModifiersState,
    /// The place of each modifier key that is down, and what it meant when it was pressed. A press goes by the
    /// key's meaning, so that Caps Lock can be Ctrl. A release goes by its place, since another modifier may have
    /// changed its meaning by then.
    keys: Vec<(KeyCode, ModifiersState)>,
}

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

    /// Notes a key, and says whether it is a modifier.
    pub fn follow(&mut self, input: &KeyboardInput) -> bool {
        if let Some(index) = self.keys.iter().position(|&(place, _)| place == input.key_code) {
            let (_, released) = self.keys.remove(index);
            // Both Shift keys may be down.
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

    /// Takes the system's word for what is held.
    pub fn correct(&mut self, held: ModifiersState) {
        self.held = held;
        self.keys.retain(|&(_, modifier)| held.contains(modifier));
    }
}

/// Keys that are released while another window has the focus are never reported.
fn let_go(_: On<WentAway>, mut modifiers: ResMut<Modifiers>) {
    modifiers.correct(ModifiersState::empty());
}

/// A window event, or the system's report of the modifiers.
pub(super) enum Arrival {
    Event(WindowEvent),
    Report(ModifiersState),
}

/// Puts each report in `raw` at its place among the same frame's `events`.
///
/// The two lists have the keys, the buttons and the wheel in common, so those line them up.
pub(super) fn in_order<'a>(
    events: impl Iterator<Item = &'a WindowEvent>,
    raw: impl Iterator<Item = &'a RawEvent>,
) -> Vec<Arrival> {
    let mut raw = raw.peekable();
    let mut arrivals = Vec::new();
    for event in events {
        if has_raw_twin(event) {
            // This also consumes the twin, which keeps the two lists in step.
            let earlier = raw.by_ref().take_while(|raw| !is_in_both_lists(raw));
            arrivals.extend(earlier.filter_map(report));
        }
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

/// Whether the same event is also among the raw ones.
fn has_raw_twin(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::KeyboardInput(_) | WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_)
    )
}

fn is_in_both_lists(raw: &RawEvent) -> bool {
    matches!(
        raw,
        RawEvent::KeyboardInput { is_synthetic: false, .. }
            | RawEvent::MouseInput { .. }
            | RawEvent::MouseWheel { .. }
    )
}

fn report(raw: &RawEvent) -> Option<Arrival> {
    match raw {
        RawEvent::ModifiersChanged(modifiers) => Some(Arrival::Report(modifiers.state())),
        _ => None,
    }
}
