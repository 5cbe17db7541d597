//! Saves the settings and the game in progress as they change.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::StorageQueue;
use super::first_board::FoundASave;
use super::records::{read_history, score_and_post};
use crate::formats::saved::{GameDetails, SavedGame};
use crate::game::board::{Activity, BoardChanged, Counts, GameState, OwnGame, PlayTime, Session};
use crate::game::runtime::{Boot, Launch, Mailbox, PlayerData, Prefs, WallClock, platform};
use crate::rules::Layout;
use crate::store::Settings;

/// After this, the frame's changes are on their way to storage.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Autosave;

/// Sets up saving the settings and the game in progress, at the end of any frame in which they change.
pub(super) fn plugin(app: &mut App) {
    // Nothing is saved while a board is being generated (`Dealing`), since the click that asked for it may
    // yet be taken back.
    let can_save = in_state(Boot::Running)
        .and_then(in_state(Activity::PLAY))
        .and_then(not(in_state(GameState::Dealing)));
    let stored = StoredSettings(app.world().resource::<PlayerData>().settings());
    app.insert_resource(stored).init_resource::<LastSave>().add_observer(store_own_game).add_systems(
        Last,
        (save_settings.run_if(resource_changed::<Prefs>), save_game.run_if(can_save).after(ExitSystems))
            .in_set(Autosave),
    );
}

/// The settings that storage was last given.
#[derive(Resource)]
struct StoredSettings(Settings);

/// Queues the settings for storage if they have changed. A tile size, theme or language given as a launch
/// option lasts for this run only, so it is left out of what is stored.
fn save_settings(
    prefs: Res<Prefs>,
    mut launch: ResMut<Launch>,
    mut stored: ResMut<StoredSettings>,
    storage: Res<StorageQueue>,
) {
    // If the player has since picked a different value, forget the launch option, so that their choice is
    // stored as usual.
    if launch.tile_size.take_if(|given| prefs.tile_size != Some(*given)).is_some() {
        platform::forget_option("tile-size");
    }
    if launch.theme.take_if(|given| prefs.theme.as_ref() != Some(given)).is_some() {
        platform::forget_option("theme");
    }
    if launch.language.take_if(|given| prefs.language != Some(*given)).is_some() {
        platform::forget_option("lang");
    }
    // For each launch option that still applies, put back the value that was stored before.
    let mut settings = prefs.0.clone();
    if launch.tile_size.is_some() {
        settings.tile_size = stored.0.tile_size;
    }
    // A theme that was given by its path is gone in the next run, so it is not stored even if it was picked.
    let given_name = launch.given_theme.as_ref().map(|given| &given.theme.name);
    if launch.theme.is_some() || (given_name.is_some() && given_name == prefs.theme.as_ref()) {
        settings.theme = stored.0.theme.clone();
    }
    if launch.language.is_some() {
        settings.language = stored.0.language;
    }
    if settings != stored.0 {
        let before = std::mem::replace(&mut stored.0, settings.clone());
        storage.write(move |pending_writes| pending_writes.set_settings(before, settings));
    }
}

/// What storage was last given, so that it can be given only what is new.
#[derive(Resource, Default)]
struct LastSave(Option<Queued>);

/// The game as it stood when it was last queued for saving.
struct Queued {
    status: Status,
    layout: Option<Arc<Layout>>,
    /// How many events of the log have been queued for saving, or `None` if there was nothing to save.
    events: Option<usize>,
}

/// What can change about a game without any change to its tiles.
#[derive(Clone, Copy, PartialEq)]
struct Status {
    details: GameDetails,
    /// The timer, in whole seconds, so that a running game is saved once a second.
    second: u32,
    paused: bool,
}

impl Queued {
    /// Whether `session` is the same game, with its mines in the same places.
    fn is_of(&self, session: &Session) -> bool {
        let has_same_mines = self.layout.as_ref().map(Arc::as_ptr) == session.layout().map(Arc::as_ptr);
        self.status.details.id == session.id() && has_same_mines
    }
}

/// Stores the player's own game when they leave it for another game, set it aside for an activity such as a
/// lesson, or finish it. Each write is queued for the storage thread.
fn store_own_game(
    own: On<OwnGame>,
    storage: Res<StorageQueue>,
    clock: Res<WallClock>,
    mailbox: Res<Mailbox>,
    mut last_save: ResMut<LastSave>,
) {
    // Forget the last autosave, so that the next one writes a whole game and not just the new moves.
    last_save.0 = None;
    match own.event().clone() {
        // It joins the list of unfinished games that the player can come back to.
        OwnGame::Left(game) => storage.write(move |pending_writes| pending_writes.leave(game)),
        // It stays the saved game in progress.
        OwnGame::Suspended(game) => storage.write(move |pending_writes| pending_writes.set_game(Some(game))),
        OwnGame::Finished(game) => add_to_history(game, clock.timestamp(), &storage, mailbox.clone()),
    }
}

/// Scores a finished game (works out its time, clicks and other statistics) and adds it to the player's
/// history of games. Scoring replays the whole game, so it is all queued for the storage thread, which sends
/// the results back to the main thread through `to_main_thread`.
fn add_to_history(
    game: SavedGame,
    ended_at: jiff::Timestamp,
    storage: &StorageQueue,
    to_main_thread: Mailbox,
) {
    let saves_nothing = storage.store.is_none();
    if saves_nothing {
        // This run has no history, but the result screen still needs the score. `when_done` runs the closure
        // on the storage thread, after the work that is already queued there.
        storage.when_done(move || {
            // The record that this returns is dropped, as there is nowhere to store it.
            score_and_post(&game, ended_at, &to_main_thread);
        });
        return;
    }
    storage.write(move |pending_writes| {
        if let Some(record) = score_and_post(&game, ended_at, &to_main_thread) {
            pending_writes.finish(record, game);
        }
    });
    // Load the history again, so that the best times include this game.
    storage.read(read_history);
}

#[derive(SystemParam)]
struct GameInProgress<'w> {
    state: Res<'w, State<GameState>>,
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    time: PlayTime<'w>,
}

impl GameInProgress<'_> {
    fn status(&self) -> Status {
        Status {
            details: *self.session.details(),
            second: self.time.ms() / 1000,
            paused: self.state.is_paused(),
        }
    }

    fn has_open_or_flagged_tile(&self) -> bool {
        self.session.has_open_or_flagged_tile(&self.counts)
    }

    /// Whether the game needs a save. A finished game goes into the history instead, and an untouched board
    /// whose mines are not laid yet holds nothing.
    fn is_worth_saving(&self) -> bool {
        (self.has_open_or_flagged_tile() || !self.session.awaits_mines()) && !self.state.is_over()
    }

    /// Queues a save of the game in progress, and returns a note of what was queued, to pass as `last` next
    /// time. If `last` is of the same game, only the new input events are added. If the game is not worth
    /// saving, the save is cleared.
    fn save(&self, last: Option<Queued>, storage: &StorageQueue) -> Queued {
        let session = &self.session;
        let status = self.status();
        let clock_ms = self.time.ms();
        let last = last.filter(|last| last.is_of(session));
        let mut queued = Queued { status, layout: session.layout().cloned(), events: None };

        if !self.is_worth_saving() {
            let is_already_cleared = last.is_some_and(|last| last.events.is_none());
            if !is_already_cleared {
                storage.write(|pending_writes| pending_writes.set_game(None));
            }
            return queued;
        }
        if let Some(Queued { events: Some(already_saved), .. }) = last
            && already_saved <= session.events().len()
        {
            let new_events = session.events()[already_saved..].to_vec();
            storage.write(move |pending_writes| {
                pending_writes.extend_game(status.details, clock_ms, new_events)
            });
        } else {
            let game = session.saved(clock_ms);
            storage.write(move |pending_writes| pending_writes.set_game(game));
        }
        queued.events = Some(session.events().len());
        queued
    }
}

/// Saves the game in progress when its tiles change, when its status does (as at a pause, or each second of
/// the timer), and when the program exits.
fn save_game(
    game: GameInProgress,
    storage: Res<StorageQueue>,
    found_a_save: Option<Res<FoundASave>>,
    mut changes: MessageReader<BoardChanged>,
    mut exits: MessageReader<AppExit>,
    mut last: ResMut<LastSave>,
) {
    let board_changed = changes.read().count() > 0;
    let is_exiting = exits.read().count() > 0;
    let status_changed = last.0.as_ref().is_none_or(|last| last.status != game.status());
    if !board_changed && !is_exiting && !status_changed {
        return;
    }
    // A launch option may have put a new board in place of the saved game. Do not overwrite that save until
    // the player opens or flags a tile on the new board.
    let replaces_a_save = found_a_save.is_some_and(|found| found.replaced_by == Some(game.session.id()));
    if replaces_a_save && !game.has_open_or_flagged_tile() {
        return;
    }
    last.0 = Some(game.save(last.0.take(), &storage));
}
