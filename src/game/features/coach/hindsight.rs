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
    app.add_observer(ask_about_tile)
        .add_observer(|_: On<BoardReplaced>, hindsight: Current<&Hindsight>, mut commands: Commands| {
            commands.trigger(hindsight.question.clone())
        })
        .add_observer(|_: On<CloseHint>, _: Current<&Hindsight>, mut commands: Commands| {
            commands.trigger(Leave)
        });
}

/// It lasts until its explanation is closed.
#[derive(Component, Clone)]
pub(crate) struct Hindsight {
    pub position: Position,
    pub(super) question: Question,
    /// For a losing move that was made with a safe tile on offer.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy)]
pub(crate) struct Mistake {
    /// The mine that it opened.
    pub cell: Cell,
    /// The way forward, if that has a name.
    pub pattern: Option<Pattern>,
}

impl Hindsight {
    pub(super) fn begin(self, game: &Session, commands: &mut Commands) {
        let (mode, strict) = (game.about().mode, game.about().strict);
        let session = Session::showing(self.position.clone())
            .described(|about| (about.mode, about.strict) = (mode, strict));
        commands.begin(session.for_activity(HINDSIGHT), self);
    }
}

/// What could be seen just before `cell` was opened, or if it never was, before the game ended.
fn position_before(recording: &Recording, cell: Cell) -> Position {
    let mut game = Playback::after(&recording.layout, &recording.events).game;
    let was_opened = game.cover(cell) == Cover::Open;
    while was_opened && !game.last_changed().any(|changed| changed == cell) && game.undo() {}
    let by_a_blank = game.grid().neighbours(cell).any(|near| game.tile(near).seen() == Seen::Open(0));
    // A blank is the reason for a tile that a cascade opened.
    if was_opened && by_a_blank && game.last_changed().next() != Some(cell) {
        let mut position = game.position();
        position.set(cell, Seen::Hidden);
        return position;
    }
    game.undo();
    game.position()
}

fn ask_about_tile(press: On<Pressed<AfterGame>>, session: Res<Session>, mut commands: Commands) {
    let Some(recording) = session.recording().filter(|_| !press.is_drag) else { return };
    let position = position_before(&recording, press.cell);
    if position.cells().iter().all(|seen| seen.number().is_none()) {
        return commands.trigger(Notice::News(phrase!("review-first")));
    }
    Hindsight { position, question: Question::Why(press.cell), mistake: None }.begin(&session, &mut commands);
}
