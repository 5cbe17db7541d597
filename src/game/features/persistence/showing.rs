//! Keeps what a save does not hold about the player's own game, so that a restart shows the same thing:
//! the result of a finished game, or that the game is a one-off and not of the player's chosen kind.

use bevy::prelude::*;

use super::StorageQueue;
use super::autosave::Autosave;
use crate::game::board::{ActivityStack, Counts, Session};
use crate::game::runtime::Boot;
use crate::store::{Change, LastView};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StoredLastView>()
        .add_systems(Last, save.run_if(in_state(Boot::Running)).in_set(Autosave));
}

/// What storage was last given, if it holds anything.
#[derive(Resource, Default)]
pub(super) struct StoredLastView(Option<Summary>);

/// Enough of a [`LastView`] to tell whether it has changed.
#[derive(Clone, Copy, PartialEq)]
struct Summary {
    game: u64,
    is_over: bool,
}

impl StoredLastView {
    pub fn of(showing: Option<&LastView>) -> Self {
        Self(showing.map(|showing| Summary { game: showing.game, is_over: showing.finished.is_some() }))
    }
}

/// Stores what is on screen, so that a restart can show it again. The ordinary save holds only an unfinished
/// game, so this covers two other things: a finished game, and a one-off (a kind of board other than the one
/// in the settings). It writes only when something has changed.
fn save(
    session: Res<Session>,
    counts: Res<Counts>,
    stack: Res<ActivityStack>,
    storage: Res<StorageQueue>,
    mut last_stored: ResMut<StoredLastView>,
) {
    // During another activity, such as a lesson, the player's own game waits in the stack.
    let (own_game, is_over) = match stack.suspended_own_game() {
        Some(suspended) => (suspended, stack.unfinished_game().is_none()),
        None => (&*session, counts.outcome().is_some()),
    };
    let has_something_to_keep = is_over || own_game.one_off().is_some();
    // The game's id and whether it is over are enough to tell if anything has changed.
    let summary = if has_something_to_keep { Some(Summary { game: own_game.id(), is_over }) } else { None };
    if summary == last_stored.0 {
        return;
    }
    last_stored.0 = summary;
    let showing = if has_something_to_keep { Some(Box::new(describe(own_game, is_over))) } else { None };
    storage.queue_change(Change::LastView(showing));
}

/// Builds the [`LastView`] that lets a restart restore the player's game `own`. It holds the game's id, its
/// kind of board if that is not the one in the settings, and the whole game if it `is_over`.
fn describe(own: &Session, is_over: bool) -> LastView {
    let mut showing = LastView { game: own.id(), one_off: own.one_off(), ..default() };
    if is_over {
        showing.finished = own.saved(own.events().last().map_or(0, |last| last.ms));
        // The game may have moved mines during play, as to punish a guess. Retry starts again on the original
        // mines (`again`), so store those too if they differ.
        if let Some(again) = own.retried()
            && again.layout() != own.layout()
        {
            showing.dealt = again.saved(0);
        }
    }
    showing
}
