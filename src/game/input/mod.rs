//! Turns the window's events into board requests and actions, strictly in order.
//!
//! `ButtonInput` and Bevy's picking look at the pointer once a frame, and so lose fast clicks.
//! Here each event is handled where and when it happened.

mod jump;
mod keyboard;
mod mouse;
mod touch;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};

pub(crate) use keyboard::Cursor;
pub(crate) use mouse::Mouse;
pub(crate) use touch::TouchMode;

use super::Phase;
use super::board::{Request, Session};
use super::ui::Screen;
use crate::replay::Input;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((keyboard::plugin, mouse::plugin, touch::plugin, jump::plugin))
        .add_observer(pause_when_away)
        .add_systems(PreUpdate, (dispatch, touch::long_press).chain().in_set(Phase::Input));
}

/// One window event. Everything that it causes is done before the next is triggered.
#[derive(Event, Deref)]
pub(crate) struct Arrived(WindowEvent);

/// The player can no longer see the game, or is no longer typing into it.
#[derive(Event)]
pub(crate) struct WentAway;

fn dispatch(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => {
                commands.trigger(WentAway)
            }
            WindowEvent::MouseMotion(_) => {}
            event => commands.trigger(Arrived(event.clone())),
        }
    }
}

/// Wayland does not tell a window that it is minimised, so losing focus has to count as well.
fn pause_when_away(_: On<WentAway>, mut requests: MessageWriter<Request>) {
    requests.write(Request::Pause);
}

/// Passes the player's own input to the board, when the board is theirs to play.
#[derive(SystemParam)]
struct Player<'w> {
    session: Res<'w, Session>,
    screen: Res<'w, Screen>,
    requests: MessageWriter<'w, Request>,
}

impl Player<'_> {
    fn send(&mut self, input: Input) {
        if self.session.is_playable() && *self.screen == Screen::Board {
            self.requests.write(Request::Input(input));
        }
    }
}
