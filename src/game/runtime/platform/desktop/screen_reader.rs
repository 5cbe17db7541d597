//! Waking the game for a screen reader.
//!
//! Bevy's AccessKit handlers only queue what a reader asks for, and do not wake the event loop. So a
//! thread looks at their queues.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::game::runtime::Mailbox;

const LOOK_FOR_A_READER: Duration = Duration::from_millis(1000);
const LOOK_FOR_ACTIONS: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    let has_window =
        |handlers: Option<Res<WinitActionRequestHandlers>>| handlers.is_some_and(|all| !all.is_empty());
    app.add_systems(Update, watch_queues.run_if(has_window.and_then(run_once)));
}

fn watch_queues(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    mailbox: Res<Mailbox>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (requested, mailbox) = (requested.clone(), mailbox.clone());
    std::thread::spawn(move || {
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
