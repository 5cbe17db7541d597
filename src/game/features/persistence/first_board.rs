//! What is on the board at launch: the saved game or the result that was showing, unless another was asked for.

use bevy::prelude::*;

use super::StorageQueue;
use super::records::{RecordReady, read_history, score_and_post};
use super::showing::StoredLastView;
use crate::formats::saved::{Board, SavedGame};
use crate::game::board::{BoardChanged, BoardCommands, Counts, OwnGame, Session};
use crate::game::features::new_game;
use crate::game::runtime::{Boot, Dice, Launch, PlayerData, Prefs, WallClock};
use crate::options::BoardOptions;
use crate::store::LastView;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (resume, count_finished_save, deal_if_asked).chain().in_set(FirstBoard))
        .add_systems(OnEnter(Boot::Running), (repeat_board_replaced, note_if_save_was_replaced));
}

/// After this, the window has its save slot, and the player's own game is on the board.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FirstBoard;

/// There was a game to resume at launch.
#[derive(Resource)]
pub(super) struct FoundASave {
    id: u64,
    /// The id of a board that was asked for in its place. That does not displace it until it is touched.
    pub replaced_by: Option<u64>,
}

/// Chooses the game to put on the board at launch. The saved unfinished game comes first. Without one, it
/// restores the finished game that was showing last time, or else starts a new game.
///
/// If the launch options ask for a particular board, another system starts that afterwards. The saved game is
/// still restored first, so that replacing it adds it to the list of unfinished games and it is not lost.
fn resume(
    data: Res<PlayerData>,
    launch: Res<Launch>,
    prefs: Res<Prefs>,
    storage: Res<StorageQueue>,
    clock: Res<WallClock>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let saved = data.as_deref().and_then(|store| store.resume());
    // `showing` is what was on screen at the last exit and is not in the save: a finished game, or a one-off
    // (a kind of board other than the one in the settings).
    let showing = data.as_deref().and_then(|store| store.last_view());
    commands.insert_resource(StoredLastView::of(showing.as_ref()));
    let showing = showing.unwrap_or_default();

    if let Some(saved) = saved {
        commands.insert_resource(FoundASave { id: saved.details.id, replaced_by: None });
        commands.request(restore_last_view(saved, &showing));
    } else if launch.board == BoardOptions::default() {
        // There is no save, and the launch options ask for no board.
        if let Some(finished) = &showing.finished {
            commands.request(restore_last_view(finished.clone(), &showing));
            find_record(finished.clone(), &storage, &clock);
        } else if let Some(spec) = showing.one_off {
            commands.request(new_game::deal_exactly(spec, &prefs, dice.roll()).with_one_off(spec));
        } else {
            commands.request(new_game::deal(&prefs, dice.roll()));
        }
    }
}

/// Turns the saved `game` back into a session, the form in which the board plays it.
///
/// `showing` is a stored note of what was on screen at the last exit. If it is about the same game, it adds
/// two details that a save lacks: the kind of board, if that was not the one in the settings (`one_off`), and
/// where the mines first lay, if they were moved during play (`dealt`).
fn restore_last_view(game: SavedGame, showing: &LastView) -> Session {
    let mut session = Session::resumed(game);
    if showing.game != session.id() {
        return session;
    }
    if let Some(spec) = showing.one_off {
        session = session.with_one_off(spec);
    }
    if let Some(SavedGame { board: Board::Laid(layout), .. }) = &showing.dealt
        && layout.grid() == session.grid()
    {
        session = session.with_original_mines(layout.clone());
    }
    session
}

/// Fetches the statistics of a finished game that was restored at launch, so that its result can be shown. It
/// looks the game up in the history of finished games, and works the statistics out again if it is not there.
/// It also sends the history to the main thread, unchanged.
fn find_record(game: SavedGame, storage: &StorageQueue, clock: &WallClock) {
    let now = clock.timestamp();
    storage.read(move |store, to_main_thread| {
        let history = store.history().unwrap_or_default();
        let stored = history.into_iter().rfind(|record| record.details == game.details);
        if let Some(record) = stored {
            to_main_thread.post(RecordReady(record));
        } else {
            // The game is missing if, say, the player won, pressed Undo and won again, since only the first
            // win is recorded. `score_and_post` sends the record to the main thread itself.
            score_and_post(&game, now, to_main_thread);
        }
        read_history(store, to_main_thread)
    });
}

/// At launch, adds the restored game to the history of finished games if it turns out to be over. A save
/// normally holds an unfinished game. It holds a finished one only if adding that to the history failed last
/// time.
fn count_finished_save(
    _: If<Res<FoundASave>>,
    session: Res<Session>,
    counts: Res<Counts>,
    mut commands: Commands,
) {
    // A finished game takes its time from its moves, so the timer's reading is not needed.
    let clock_ms = 0;
    if counts.outcome().is_some()
        && let Some(game) = session.saved(clock_ms)
    {
        commands.trigger(OwnGame::Finished(game));
    }
}

/// Starts a game on the board that the launch options ask for, if they ask for one. A board from a given seed
/// is unranked, so it sets no best time.
fn deal_if_asked(launch: Res<Launch>, prefs: Res<Prefs>, mut dice: ResMut<Dice>, mut commands: Commands) {
    if launch.board == BoardOptions::default() {
        return;
    }
    let game = match launch.board.seed {
        // Anyone can look up a seed's board beforehand.
        Some(seed) => {
            new_game::deal_exactly(prefs.board, &prefs, seed).with_details(|details| details.ranked = false)
        }
        None => new_game::deal(&prefs, dice.roll()),
    };
    commands.request(game);
}

/// Repeats the first board's message. The view and the features missed it, as they do not run during loading.
fn repeat_board_replaced(mut changes: MessageWriter<BoardChanged>) {
    changes.write(BoardChanged::Replaced);
}

/// Once loading ends, notes whether the saved game is still on the board, or the id of the board that the
/// launch options put in its place.
fn note_if_save_was_replaced(session: Res<Session>, mut found: If<ResMut<FoundASave>>) {
    found.replaced_by = if session.id() == found.id { None } else { Some(session.id()) };
}
