//! Takes out of a log the undone moves that new mines would contradict.

use crate::replay::{Event, Input, Playback, Recording};
use crate::rules::{Cover, Game, Layout, Point, PointerAction};

/// The log of `old`, fit to replay on `new`, which must agree with what is on the board. `None` if it
/// already is.
pub(crate) fn amended(old: &Recording, new: &Layout) -> Option<Vec<Event>> {
    if !old.events.iter().any(|event| event.input == Input::Undo) {
        return None;
    }
    let (mut playback, relaid) = (Playback::new(&old.layout), Game::new(new));
    let mut log: Vec<Event> = Vec::new();
    // Where in `log` each move that still stands is.
    let mut standing = Vec::new();
    for &event in &old.events {
        let game = &playback.game;
        let is_contradicted = |cell| {
            let (was, is) = (game.tile(cell), relaid.tile(cell));
            was.cover == Cover::Open && (was.mine != is.mine || (!was.mine && was.number != is.number))
        };
        let undone = if event.input == Input::Undo { standing.pop() } else { None };
        match undone.filter(|_| game.last_changed().any(is_contradicted)) {
            Some(from) => {
                let removed = log.split_off(from);
                // The press that the move completed stays, so it is let go.
                log.push(Event {
                    input: Input::Pointer(PointerAction::Cancel, Point::OUTSIDE),
                    ..removed[0]
                });
                log.extend(
                    removed.iter().filter(|kept| matches!(kept.input, Input::Options(_) | Input::Shown(_))),
                );
            }
            None => log.push(event),
        }
        if playback.step(event).is_some() {
            standing.push(log.len() - 1);
        }
    }
    (log != old.events).then_some(log)
}
