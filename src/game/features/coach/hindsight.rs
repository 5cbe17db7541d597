//! After a game: back to the position in which a tile was opened, to have it explained.

use bevy::prelude::*;

use super::Question;
use super::hint::CloseHint;
use crate::game::board::{Activity, BoardCommands, BoardReplaced, Current, GameKey, Leave, Session};
use crate::game::features::result::AfterGame;
use crate::game::input::Pressed;
use crate::game::runtime::Notice;
use crate::locale::phrase;
use crate::replay::{Playback, Recording};
use crate::rules::{Cell, Cover, Position, Seen};
use crate::solver::Pattern;

const HINDSIGHT: Activity = Activity { keys: &[GameKey::Hint, GameKey::Odds], ..Activity::of::<Hindsight>() };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_about_tile).add_observer(ask_question).add_observer(leave_with_the_hint);
}

/// The state of a look back at one position. It lasts until its explanation is closed.
#[derive(Component, Clone)]
pub(crate) struct Hindsight {
    pub position: Position,
    pub(super) question: Question,
    /// Set for a losing move that was made while another tile could be proved safe.
    pub mistake: Option<Mistake>,
}

/// A losing move that could have been avoided.
#[derive(Clone, Copy)]
pub(crate) struct Mistake {
    /// The mine that it opened.
    pub cell: Cell,
    /// The pattern that proved another tile safe, if it has a name.
    pub pattern: Option<Pattern>,
}

impl Hindsight {
    /// Puts an earlier position from `game` on the board, so that the coach can explain it. It keeps that
    /// game's mode and strictness.
    pub(super) fn begin(self, game: &Session, commands: &mut Commands) {
        let session = Session::from_position(self.position.clone()).with_details(|details| {
            details.mode = game.details().mode;
            details.strict = game.details().strict;
        });
        commands.begin(session.for_activity(HINDSIGHT), self);
    }
}

/// Asks the coach as soon as the position is on the board.
fn ask_question(_: On<BoardReplaced>, hindsight: Current<&Hindsight>, mut commands: Commands) {
    commands.trigger(hindsight.question.clone());
}

fn leave_with_the_hint(_: On<CloseHint>, _: Current<&Hindsight>, mut commands: Commands) {
    commands.trigger(Leave);
}

/// Rewinds a recorded game to the position in which to explain `cell`: the one just before `cell` was opened.
/// If it was never opened, it is the one before the game's last move.
fn position_before(recording: &Recording, cell: Cell) -> Position {
    let mut game = Playback::after(&recording.layout, &recording.events).game;
    if game.cover(cell) == Cover::Open {
        // Go back until the last move is the one that opened it.
        while !game.last_changed().any(|changed| changed == cell) {
            if !game.undo() {
                break;
            }
        }
        let is_beside_a_blank =
            game.grid().neighbours(cell).any(|near| game.tile(near).seen() == Seen::Open(0));
        let was_opened_first = game.last_changed().next() == Some(cell);
        // `cell` may have opened by itself, in the cascade around a blank tile. The reason that it was safe
        // is then the blank beside it, which undoing the move would hide. So keep the move, and hide only
        // `cell`.
        if is_beside_a_blank && !was_opened_first {
            let mut position = game.position();
            position.set(cell, Seen::Hidden);
            return position;
        }
    }
    game.undo();
    game.position()
}

/// When a tile of a finished game is pressed, goes back to the position before that tile was opened, and has
/// the coach explain why it was safe or not.
fn ask_about_tile(press: On<Pressed<AfterGame>>, session: Res<Session>, mut commands: Commands) {
    if press.is_drag {
        return;
    }
    let Some(recording) = session.recording() else { return };
    let position = position_before(&recording, press.cell);
    if position.get(press.cell) == Seen::Hole {
        return;
    }
    let is_first_move = position.cells().iter().all(|&seen| seen.is_hidden() || seen == Seen::Hole);
    if is_first_move {
        commands.trigger(Notice::News(phrase!("review-first")));
        return;
    }
    let hindsight = Hindsight { position, question: Question::Why(press.cell), mistake: None };
    hindsight.begin(&session, &mut commands);
}
