//! Gives each of the window's events to one owner, strictly in order.
//!
//! `ButtonInput` and Bevy's picking look at the pointer once a frame, and so lose fast clicks.
//! Here each event is handled where and when it happened.

mod control_names;
mod double_click;
mod keyboard;
mod modifiers;
mod mouse;
mod own_keys;
mod tool;
mod touch;
mod wheel;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};
use bevy::winit::RawWinitWindowEvent;

pub(crate) use control_names::{ControlNames, READ_AROUND};
use modifiers::{Arrival, Modifiers};
pub(crate) use own_keys::{AwaitedKey, KeyJob, NewGameKey};
pub(crate) use tool::{Hand, Pressed, Wheeled};

use crate::game::board::{self, Activity, Request, Session};
use crate::game::runtime::{Alarm, Boot, Device, Incoming, InputKind, Phase, WentAway};
use crate::game::ui::{Screen, UiActed};
use crate::game::view::Viewport;
use crate::replay::Input;

pub(super) fn plugin(app: &mut App) {
    // These go by what did not happen in time, which is known only once every event has been seen.
    let by_the_clock = (touch::notice_long_press, double_click::forget_when_due);
    let is_all_delivered = |undelivered: Res<Undelivered>| undelivered.0.is_empty();
    app.init_resource::<Undelivered>()
        .init_resource::<double_click::LastClick>()
        .add_plugins((modifiers::plugin, own_keys::plugin, control_names::plugin))
        .add_plugins((keyboard::plugin, mouse::plugin, wheel::plugin, touch::plugin, tool::plugin))
        .add_systems(PreUpdate, keep_pointer_place.run_if(in_state(Boot::Loading)))
        .add_systems(
            PreUpdate,
            (collect, deliver, by_the_clock.run_if(is_all_delivered)).chain().in_set(Phase::Input),
        );
}

/// One window event. Everything that it causes is done before the next is triggered.
#[derive(Event, Deref)]
struct WindowInput(WindowEvent);

#[derive(Resource, Default)]
struct Undelivered(VecDeque<Arrival>);

#[cfg(test)]
pub(super) fn is_idle(world: &World) -> bool {
    world.resource::<Undelivered>().0.is_empty() && !world.resource::<UiActed>().0
}

fn collect(
    mut events: MessageReader<WindowEvent>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut undelivered: ResMut<Undelivered>,
) {
    let events = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    undelivered.0.extend(modifiers::in_order(events, raw_events.read().map(|raw| &raw.event)));
}

/// A window that opens under the pointer is told its place only once, and the first click needs that.
fn keep_pointer_place(mut events: MessageReader<WindowEvent>, mut undelivered: ResMut<Undelivered>) {
    let is_place =
        |event: &&WindowEvent| matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::CursorLeft(_));
    if let Some(latest) = events.read().filter(is_place).last() {
        undelivered.0 = [Arrival::Event(latest.clone())].into();
    }
}

fn deliver(world: &mut World) {
    world.resource_mut::<UiActed>().0 = false;
    // A board that arrived since the last frame has no place on screen yet, so nothing can be aimed at it.
    if world.resource::<Viewport>().grid != world.resource::<Session>().grid() {
        return world.resource_mut::<Alarm>().now();
    }
    while let Some(arrival) = world.resource_mut::<Undelivered>().0.pop_front() {
        let event = match arrival {
            Arrival::Event(event) => event,
            Arrival::Report(held) => {
                world.resource_mut::<Modifiers>().correct(held);
                continue;
            }
        };
        match event {
            // Wayland does not tell a window that it is minimised, so losing focus has to count as well.
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => world.trigger(WentAway),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                world.trigger(Incoming::Path(path_buf))
            }
            event => world.trigger(WindowInput(event)),
        }
        world.flush();
        board::serve(world);
        // What comes after a button or a shortcut is meant for the screen that results, so it waits
        // a frame for that to be built. Moves on the board never wait for each other.
        if world.resource::<UiActed>().0 {
            return world.resource_mut::<Alarm>().now();
        }
    }
}

/// Bevy divides positions by the scale factor. Rounding undoes the error of multiplying them back,
/// which would put a click on a tile's first pixel into its neighbour.
fn physical(logical: Vec2, window: &Window) -> Vec2 {
    (logical * window.scale_factor() * 64.0).round() / 64.0
}

/// Passes the player's own input to the tool in hand, or else to the board, when that is theirs to play.
#[derive(SystemParam)]
struct Player<'w, 's> {
    hand: ResMut<'w, Hand>,
    commands: Commands<'w, 's>,
    session: Res<'w, Session>,
    activity: Res<'w, State<Activity>>,
    screen: Res<'w, State<Screen>>,
    device: ResMut<'w, Device>,
    requests: MessageWriter<'w, Request>,
}

impl Player<'_, '_> {
    fn can_press(&self) -> bool {
        self.activity.takes_moves || self.hand.is_full()
    }

    fn send(&mut self, input: Input) {
        // A click that the board has begun is the board's to end.
        let is_mid_click = self.session.controls().gesture != default() && self.activity.takes_moves;
        if *self.screen.get() == Screen::MAIN
            && (is_mid_click || !self.hand.take(input, self.session.grid(), &mut self.commands))
            && self.activity.takes_moves
        {
            self.requests.write(Request::Input(input));
        }
    }

    fn uses(&mut self, in_use: InputKind) {
        let has_touch = self.device.has_touch || in_use == InputKind::Touch;
        let device = Device { in_use, has_touch, ..*self.device };
        self.device.set_if_neq(device);
    }
}
