//! Gives each of the window's events to one owner, strictly in order.
//!
//! `ButtonInput` and Bevy's picking look at the pointer once a frame, and so lose fast clicks.
//! Here each event is handled where and when it happened.

mod control_names;
mod direction;
mod double_click;
mod keyboard;
mod modifiers;
mod mouse;
mod own_keys;
mod steps;
mod tool;
mod touch;
mod wheel;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};
use bevy::winit::RawWinitWindowEvent;

pub(crate) use control_names::{ControlNames, READ_AROUND};
pub(crate) use direction::Direction;
use double_click::{DoubleClicks, HitSnapshot};
use modifiers::{Arrival, Modifiers};
pub(crate) use own_keys::{AwaitedKey, KeyAction, NewGameKey};
pub(crate) use tool::{ActiveTool, Pressed, Wheeled};

use crate::game::board::{self, Activity, Request, Session, Tiles};
use crate::game::runtime::{Alarm, Boot, Device, Incoming, InputKind, Phase, WentAway};
use crate::game::ui::{Hover, Screen, UiActed, UiPointer};
use crate::game::view::{Cursor, Viewport};
use crate::replay::Input;
use crate::rules::{Cell, TileKind};

pub(super) fn plugin(app: &mut App) {
    // These two act when something has not happened in time: a finger has not lifted, or no second click has
    // come. So they run only once every queued event has been delivered.
    let by_the_clock = (touch::notice_long_press, double_click::forget_when_due);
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

/// The events that have arrived and not yet been triggered, oldest first.
#[derive(Resource, Default)]
struct Undelivered(VecDeque<Arrival>);

fn is_all_delivered(undelivered: Res<Undelivered>) -> bool {
    undelivered.0.is_empty()
}

#[cfg(test)]
pub(super) fn is_idle(world: &World) -> bool {
    world.resource::<Undelivered>().0.is_empty() && !world.resource::<UiActed>().in_this_frame
}

/// Adds this frame's window events to the queue, apart from raw mouse motion. The operating system's reports
/// of which modifier keys are held go in among them, in the order in which they happened.
fn collect(
    mut events: MessageReader<WindowEvent>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut undelivered: ResMut<Undelivered>,
) {
    let events = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    undelivered.0.extend(modifiers::in_order(events, raw_events.read().map(|raw| &raw.event)));
}

/// While the game loads, keeps the last event that says where the pointer is. A window that opens under the
/// pointer is told that only once, and the first click needs it.
fn keep_pointer_place(mut events: MessageReader<WindowEvent>, mut undelivered: ResMut<Undelivered>) {
    let is_place =
        |event: &&WindowEvent| matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::CursorLeft(_));
    if let Some(latest) = events.read().filter(is_place).last() {
        undelivered.0 = [Arrival::Event(latest.clone())].into();
    }
}

/// Triggers the queued window events one at a time. After each, the board carries out any moves that it asked
/// for, so that the next event sees the result. If an event presses a button or a shortcut, the rest stay
/// queued until the next frame.
fn deliver(world: &mut World) {
    world.resource_mut::<UiActed>().in_this_frame = false;
    // A board that arrived since the last frame has no place on screen yet, so nothing can be aimed at it.
    if world.resource::<Viewport>().grid != world.resource::<Session>().grid() {
        // Leave the events queued, and ask for another frame at once.
        world.resource_mut::<Alarm>().now();
        return;
    }
    while let Some(arrival) = world.resource_mut::<Undelivered>().0.pop_front() {
        let event = match arrival {
            Arrival::Event(event) => event,
            // This is no event, but the system's report of which modifier keys are really held.
            Arrival::Report(held) => {
                world.resource_mut::<Modifiers>().correct(held);
                continue;
            }
        };
        trigger(event, world);
        world.flush();
        board::process_requests(world);
        // What comes after a button or a shortcut is meant for the screen that results, so it waits
        // a frame for that to be built. Moves on the board never wait for each other.
        if world.resource::<UiActed>().in_this_frame {
            world.resource_mut::<Alarm>().now();
            return;
        }
    }
}

/// Triggers the game's own event for a window event: `WentAway` if the window has lost the focus or been
/// hidden, `Incoming` for a dropped file, and `WindowInput` for anything else.
fn trigger(event: WindowEvent, world: &mut World) {
    match event {
        // Wayland does not tell a window that it is minimised, so losing focus has to count as well.
        WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
        | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => world.trigger(WentAway),
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            world.trigger(Incoming::Path(path_buf))
        }
        event => world.trigger(WindowInput(event)),
    }
}

/// Converts a position from logical pixels to physical ones.
///
/// Bevy has divided it by the scale factor, and multiplying it back leaves a tiny error, which would put a click
/// on a tile's first pixel into its neighbour. Rounding to a small fraction of a pixel removes the error.
fn to_physical_pixels(logical: Vec2, window: &Window) -> Vec2 {
    const STEPS_IN_A_PIXEL: f32 = 64.0;
    (logical * window.scale_factor() * STEPS_IN_A_PIXEL).round() / STEPS_IN_A_PIXEL
}

/// What the mouse and fingers both act on: the controls, the view of the board, and the game.
#[derive(SystemParam)]
struct Pointer<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    viewport: ResMut<'w, Viewport>,
    hover: ResMut<'w, Hover>,
    keyboard_cursor: ResMut<'w, Cursor>,
    double_clicks: DoubleClicks<'w>,
    ui: UiPointer<'w, 's>,
    player: PlayerInput<'w, 's>,
}

impl Pointer<'_, '_> {
    /// A snapshot of where the controls and the tiles are now. `is_too_small` says whether the tiles are too
    /// small to aim at.
    fn snapshot(&self, is_too_small: bool) -> HitSnapshot {
        HitSnapshot {
            ui: self.ui.hit_map(),
            viewport: *self.viewport,
            is_too_small,
            game: self.player.session.id(),
        }
    }
}

/// Passes the player's own input to the active tool, or else to the board, when that is theirs to play.
#[derive(SystemParam)]
struct PlayerInput<'w, 's> {
    active_tool: ResMut<'w, ActiveTool>,
    commands: Commands<'w, 's>,
    session: Res<'w, Session>,
    activity: Res<'w, State<Activity>>,
    screen: Res<'w, State<Screen>>,
    device: ResMut<'w, Device>,
    requests: MessageWriter<'w, Request>,
}

impl PlayerInput<'_, '_> {
    /// Whether a press on a tile would do anything.
    fn can_press(&self) -> bool {
        self.activity.takes_moves || self.active_tool.is_selected()
    }

    /// Whether the keyboard's cursor or a finger can be on `cell`. A hole counts only on the analysis board,
    /// where it can be painted back into a tile.
    fn can_point_at(&self, cell: Cell, tiles: &Tiles) -> bool {
        self.activity.is_a_copy || tiles.state(cell).kind != TileKind::Hole
    }

    /// Sends the player's `input` to the active tool (such as the pencil) if there is one. Otherwise it goes
    /// to the board, provided that the player is the one who makes the moves there. While a dialog is open,
    /// it is dropped.
    fn send(&mut self, input: Input) {
        if *self.screen.get() != Screen::MAIN {
            return;
        }
        // If a mouse button went down on the board and is still held, the board gets the rest of that click,
        // even if a tool has been taken up meanwhile.
        let is_mid_click = self.session.controls().gesture != default() && self.activity.takes_moves;
        if !is_mid_click {
            let went_to_tool = self.active_tool.handle_input(input, self.session.grid(), &mut self.commands);
            if went_to_tool {
                return;
            }
        }
        if self.activity.takes_moves {
            self.requests.write(Request::Input(input));
        }
    }

    /// Notes which kind of device the player is using.
    fn set_device_in_use(&mut self, in_use: InputKind) {
        let has_touch = self.device.has_touch || in_use == InputKind::Touch;
        let device = Device { in_use, has_touch, ..*self.device };
        self.device.set_if_neq(device);
    }
}
