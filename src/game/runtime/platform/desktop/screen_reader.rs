//! Waking the game for a screen reader.
//!
//! Bevy's AccessKit handlers only queue what a reader asks for, and do not wake the event loop. So a
//! thread looks at their queues.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::game::runtime::Mailbox;

/// How often to check whether a screen reader has started. It is seldom, since most players have none.
const LOOK_FOR_A_READER: Duration = Duration::from_millis(1000);
/// How often to check for its requests, once there is one. It is often enough that a press feels immediate.
const LOOK_FOR_ACTIONS: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch_queues.run_if(has_window.and_then(run_once)));
}

fn has_window(handlers: Option<Res<WinitActionRequestHandlers>>) -> bool {
    handlers.is_some_and(|all| !all.is_empty())
}

/// Starts a thread that waits for a screen reader, and then wakes the game whenever that asks for something.
fn watch_queues(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    mailbox: Res<Mailbox>,
) {
    // A screen reader's requests wait in these queues, and do not wake the sleeping game by themselves.
    let queues: Vec<_> = handlers.values().cloned().collect();
    let requested = requested.clone();
    let mailbox = mailbox.clone();
    std::thread::spawn(move || {
        // `requested` turns true when a screen reader connects.
        while !requested.get() {
            std::thread::sleep(LOOK_FOR_A_READER);
        }
        // A reader that has just arrived sees an empty window until a frame describes it.
        mailbox.wake();
        loop {
            std::thread::sleep(LOOK_FOR_ACTIONS);
            if queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
                mailbox.wake();
            }
        }
    });
}
