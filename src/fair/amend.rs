//! Takes out of a log the undone moves that new mines would contradict.

use crate::replay::{Event, Input, Playback, Recording};
use crate::rules::{Cover, Game, Layout, Point, PointerAction};

/// The events of the recording `old`, changed so that they replay on `new`, a layout whose mines have moved.
/// `None` if they need no change.
///
/// `new` must agree with what is on the board, so only a move that was undone can contradict it. Each such
/// move is taken out, along with its undo.
pub(crate) fn amended(old: &Recording, new: &Layout) -> Option<Vec<Event>> {
    if !old.events.iter().any(|event| event.input == Input::Undo) {
        return None;
    }
    let mut playback = Playback::new(&old.layout);
    let relaid = Game::new(new);
    let mut log: Vec<Event> = Vec::new();
    // The index in `log` of each move that has not been undone.
    let mut standing_moves = Vec::new();
    for &event in &old.events {
        let undone_move = if event.input == Input::Undo { standing_moves.pop() } else { None };
        if let Some(index) = undone_move
            && is_last_move_contradicted(&playback.game, &relaid)
        {
            remove_move(&mut log, index);
        } else {
            log.push(event);
        }
        if playback.step(event).is_some() {
            standing_moves.push(log.len() - 1);
        }
    }
    if log == old.events { None } else { Some(log) }
}

/// Whether the last move of `game` opened a tile that would show something else in `relaid`, the same board
/// after its mines have moved.
fn is_last_move_contradicted(game: &Game, relaid: &Game) -> bool {
    game.last_changed().any(|cell| {
        let old = game.tile(cell);
        let new = relaid.tile(cell);
        let shows_the_same = old.mine == new.mine && (old.mine || old.number == new.number);
        old.cover == Cover::Open && !shows_the_same
    })
}

/// Removes the move at `index` and all that follows it, except changes of options and notes of help shown.
fn remove_move(log: &mut Vec<Event>, index: usize) {
    let removed = log.split_off(index);
    // The press that the move completed stays in the log, so it has to be cancelled.
    log.push(Event { input: Input::Pointer(PointerAction::Cancel, Point::OUTSIDE), ..removed[0] });
    log.extend(removed.iter().filter(|event| matches!(event.input, Input::Options(_) | Input::Shown(_))));
}
