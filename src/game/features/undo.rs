//! Undo takes back a move. On an untouched board, it brings back the game that was left last.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::persistence::{BringBack, UnfinishedGame, UnfinishedGames};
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
    unfinished: Res<'w, UnfinishedGames>,
}

impl Undoable<'_> {
    /// Returns the unfinished game that Undo would bring back, which is the last one that the player left for
    /// another. That is on offer only while the present game has no tile open and no flag.
    pub fn unfinished_game(&self) -> Option<&UnfinishedGame> {
        let untouched = self.activity.is_own_game && !self.session.has_open_or_flagged_tile(&self.counts);
        if untouched { self.unfinished.first() } else { None }
    }

    /// Builds the Undo button, which is enabled if there is a move to take back or an earlier game to bring
    /// back. It shows its name if it `has_room`.
    pub fn button(&self, has_room: bool) -> Element {
        let has_move = !self.moves.is_empty() && !self.state.is_paused();
        tool(Icon::Undo, phrase!("undo"), Undo, has_room)
            .costing(self.session.ranking_at_stake(&self.counts))
            .enabled(has_move || self.unfinished_game().is_some())
    }
}

/// Handles Undo. On an untouched board it brings back the last game that the player left unfinished, if there
/// is one. Otherwise it takes back a move.
fn undo(_: On<Undo>, undoable: Undoable, mut commands: Commands) {
    if let Some(unfinished) = undoable.unfinished_game() {
        commands.trigger(BringBack(unfinished.game.details.id));
    } else if undoable.activity.takes_moves {
        commands.request(Request::Input(Input::Undo));
    }
}
