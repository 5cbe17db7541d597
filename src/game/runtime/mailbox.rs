//! Events from outside the frame: from other threads, the file watcher or the web page.

use std::sync::{Arc, OnceLock};

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use parking_lot::Mutex;

use super::Alarm;

/// Sets up the mailbox, the queue through which other threads send events to the game. It is given a handle
/// to winit's event loop, if there is one, so that sending an event wakes the sleeping game.
pub(super) fn plugin(app: &mut App) {
    if let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>() {
        _ = app.world().resource::<Mailbox>().waker.set((**proxy).clone());
    }
    app.add_systems(PostUpdate, stay_awake_for_mail);
}

/// Carries events into the world from anywhere, and wakes the sleeping game for them.
#[derive(Resource, Clone, Default)]
pub(crate) struct Mailbox {
    queue: Arc<Mutex<CommandQueue>>,
    waker: Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>,
}

impl Mailbox {
    /// Triggers `event` at the start of the next frame.
    pub fn post<E: for<'a> Event<Trigger<'a>: Default>>(&self, event: E) {
        self.run(|world| world.trigger(event));
    }

    /// Runs `command` at the start of the next frame.
    pub fn run(&self, command: impl FnOnce(&mut World) + Send + 'static) {
        self.queue.lock().push(command);
        self.wake();
    }

    /// Whether the game has a real window. Without one, as in a test, it must not open dialogs or touch the
    /// clipboard.
    pub fn has_window(&self) -> bool {
        self.waker.get().is_some()
    }

    /// Makes the sleeping game run a frame.
    pub fn wake(&self) {
        if let Some(waker) = self.waker.get() {
            // It fails only once the window has closed.
            _ = waker.send_event(WinitUserEvent::WakeUp);
        }
    }
}

/// Runs everything that has been posted. `BoardPlugin` adds this system, since its jobs need it even with no
/// window.
pub(crate) fn deliver_mail(mailbox: Res<Mailbox>, mut commands: Commands) {
    commands.append(&mut mailbox.queue.lock());
}

/// Asks for another frame if mail is waiting, because in a browser a wake-up sent from within a frame is
/// lost.
fn stay_awake_for_mail(mailbox: Res<Mailbox>, mut alarm: ResMut<Alarm>) {
    if !mailbox.queue.lock().is_empty() {
        alarm.now();
    }
}
