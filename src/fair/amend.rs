//! Takes out of a log the undone moves that new mines would contradict.

use crate::replay::{Event, Input, Playback, Recording};
use crate::rules::{Cover, Game, Layout, Point, PointerAction, TileKind};

/// Repairs the events of the recording `old` so that they can be replayed on `new`, the same board after fair
/// play has moved its hidden mines. `None` if they need no repair.
///
/// `new` agrees with every tile that is open now. But a move that was undone may have opened a tile that
/// differs in `new`. Each such move is removed, along with its undo.
pub(crate) fn events_replayable_on(old: &Recording, new: &Layout) -> Option<Vec<Event>> {
    if !old.events.iter().any(|event| event.input == Input::Undo) {
        return None;
    }
    let mut playback = Playback::new(&old.layout);
    let with_moved_mines = Game::new(new);
    let mut log: Vec<Event> = Vec::new();
    // The index in `log` of each move that has not been undone.
    let mut moves_not_undone = Vec::new();
    for &event in &old.events {
        let undone_move = if event.input == Input::Undo { moves_not_undone.pop() } else { None };
        if let Some(index) = undone_move
            && is_last_move_contradicted(&playback.game, &with_moved_mines)
        {
            remove_move(&mut log, index);
        } else {
            log.push(event);
        }
        if playback.step(event).is_some() {
            moves_not_undone.push(log.len() - 1);
        }
    }
    if log == old.events { None } else { Some(log) }
}

/// Whether the last move of `game` opened a tile that would show something else in `with_moved_mines`, the
/// same board after its mines have moved.
fn is_last_move_contradicted(game: &Game, with_moved_mines: &Game) -> bool {
    game.last_changed().any(|cell| {
        let old = game.tile(cell);
        let new = with_moved_mines.tile(cell);
        let shows_no_number = old.mine || old.kind == TileKind::Silent;
        let shows_the_same = old.mine == new.mine && (shows_no_number || old.number == new.number);
        old.cover == Cover::Open && !shows_the_same
    })
}

/// Removes the move at `index` from a game's `log` of events, with everything after it. Two kinds of later
/// event are kept, since they still apply: a change of options, and a note that the player was shown help.
fn remove_move(log: &mut Vec<Event>, index: usize) {
    let removed = log.split_off(index);
    // The move may be a button's release, whose press stays in the log. A `Cancel` lets go of that button.
    log.push(Event { input: Input::Pointer(PointerAction::Cancel, Point::OUTSIDE), ..removed[0] });
    log.extend(removed.iter().filter(|event| matches!(event.input, Input::Options(_) | Input::Shown(_))));
}
