//! Undo takes back a move. On an untouched board, it brings back the game that was left last.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::persistence::{BringBack, LeftGame, LeftGames};
use crate::game::board::{Activity, BoardCommands, Counts, GameKey, GameState, Request, Session, UndoStack};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::replay::Input;

pub(super) fn plugin(app: &mut App) {
    let shortcut = Shortcut::of_game(GameKey::Undo, [Hotkey::Ctrl('z')], Undo).repeating();
    app.add_shortcut(shortcut, phrase!("help-undo")).add_observer(undo);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Undo;

/// What there is to undo.
#[derive(SystemParam)]
pub(super) struct Undoable<'w> {
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    state: Res<'w, State<GameState>>,
    activity: Res<'w, State<Activity>>,
    moves: Res<'w, UndoStack>,
    left: Res<'w, LeftGames>,
}

impl Undoable<'_> {
    /// The game that undo would bring back.
    pub fn left_game(&self) -> Option<&LeftGame> {
        let untouched = self.activity.is_own_game && !self.session.is_touched(&self.counts);
        if untouched { self.left.first() } else { None }
    }

    /// The Undo button, which shows its name if there is `room`.
    pub fn button(&self, room: bool) -> Element {
        let has_move = !self.moves.is_empty() && !self.state.is_paused();
        tool(Icon::Undo, phrase!("undo"), Undo, room)
            .costing(self.session.ranking_at_stake(&self.counts))
            .enabled(has_move || self.left_game().is_some())
    }
}

fn undo(_: On<Undo>, undoable: Undoable, mut commands: Commands) {
    if let Some(left) = undoable.left_game() {
        commands.trigger(BringBack(left.game.about.id));
    } else if undoable.activity.takes_moves {
        commands.request(Request::Input(Input::Undo));
    }
}
