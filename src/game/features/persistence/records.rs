//! The history, read when something needs it, and the figures of the last game finished.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::StorageQueue;
use crate::formats::saved::SavedGame;
use crate::game::board::{Results, Session};
use crate::game::features::menu::MENU;
use crate::game::runtime::{Mailbox, WallClock};
use crate::locale::Phrase;
use crate::store::{Category, DailyOutcomes, DividedHistory, Record, Stats, Store};

/// Sets up [`Records`], which holds the history of finished games and the statistics of the latest. The
/// history is read again whenever the menu opens.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .add_observer(keep_history)
        .add_observer(keep_latest_record)
        .add_systems(OnEnter(Results), score_repeated_end)
        .add_systems(OnEnter(MENU), refresh_history);
}

#[derive(Resource, Default)]
pub(crate) struct Records {
    /// `None` until it is first needed, so that a long history does not slow the start.
    pub history: Option<Arc<History>>,
    /// The record of the last game that was finished.
    latest: Option<Record>,
    /// Those in the history, and those of this run, which may keep no history.
    pub daily_outcomes: DailyOutcomes,
}

/// What the screens need to know about all the finished games.
pub(crate) struct History {
    /// These leave out the games that the player has deleted.
    pub stats: BTreeMap<Category, Stats>,
    /// The games of each deletion, the latest deletion first.
    pub deleted: Vec<Vec<Record>>,
    /// `None` if no game is deleted, since they would be the same as `stats`.
    stats_with_deleted: Option<BTreeMap<Category, Stats>>,
    pub last_played: Option<Category>,
    /// Deleted games count here, so deleting one neither breaks a streak nor hides a day's loss.
    daily_outcomes: DailyOutcomes,
}

impl History {
    /// The statistics of every game that was ever finished. What the player has achieved goes by these, so
    /// that resetting their records does not send them back along the training path.
    pub fn stats_with_deleted(&self) -> &BTreeMap<Category, Stats> {
        self.stats_with_deleted.as_ref().unwrap_or(&self.stats)
    }
}

impl Records {
    /// How the game on the board ended, once that has been worked out.
    pub fn of(&self, session: &Session) -> Option<Record> {
        self.latest.filter(|record| record.details.id == session.id())
    }

    pub fn stats(&self, category: Category) -> Option<&Stats> {
        self.history.as_ref()?.stats.get(&category)
    }
}

/// The history has arrived from the storage thread.
#[derive(Event)]
pub(crate) struct HistoryRead(Arc<History>);

/// The record of a finished game has arrived from the storage thread.
#[derive(Event)]
pub(super) struct RecordReady(pub Record);

fn keep_history(read: On<HistoryRead>, mut records: ResMut<Records>) {
    records.daily_outcomes = read.0.daily_outcomes.clone();
    records.history = Some(read.0.clone());
}

fn keep_latest_record(scored: On<RecordReady>, mut records: ResMut<Records>) {
    records.latest = Some(scored.0);
    // A run that keeps no data reads no history, so this is the only way in for its games.
    records.daily_outcomes.add(scored.0);
}

/// Works out the record of a game that ended at `now`, and posts it to the main thread as [`RecordReady`].
/// An unfinished game has none.
pub(super) fn score_and_post(game: &SavedGame, now: jiff::Timestamp, mailbox: &Mailbox) -> Option<Record> {
    let record = Record::of(game, now)?;
    mailbox.post(RecordReady(record));
    Some(record)
}

/// Works out the statistics for the result screen when a game ends for a second time: the player won, pressed
/// Undo, and finished again. Statistics are normally worked out as a game is added to the history. This game
/// is already there and is not added twice, so it needs this separate step.
fn score_repeated_end(
    session: Res<Session>,
    clock: Res<WallClock>,
    storage: Res<StorageQueue>,
    to_main_thread: Res<Mailbox>,
) {
    if !session.ended_again() {
        return;
    }
    // The 0 is the timer's reading, which scoring does not use.
    let Some(game) = session.saved(0) else { return };
    let now = clock.timestamp();
    let to_main_thread = to_main_thread.clone();
    // This runs on the storage thread, after the work that is already queued there. The record reaches the
    // main thread as an event, so the copy that is returned is not needed.
    storage.when_done(move || {
        score_and_post(&game, now, &to_main_thread);
    });
}

/// Reads the history of finished games again, since another copy of the game may have added to it. Run it on
/// entering a screen that shows records.
pub(crate) fn refresh_history(storage: Res<StorageQueue>) {
    storage.read(read_history);
}

/// Reads all the finished games, sums them up by kind of board, and posts that to the main thread as
/// [`HistoryRead`]. It is a task for [`StorageQueue::read`].
pub(crate) fn read_history(store: &Arc<Store>, to_main_thread: &Mailbox) -> Result<(), Phrase> {
    let history = store.history();
    // A history that cannot be read is posted as an empty one, which ends the wait on the statistics screen.
    let games = history.as_deref().unwrap_or_default();
    let DividedHistory { kept, deleted } = store.divide_history(games);
    to_main_thread.post(HistoryRead(Arc::new(History {
        stats: Stats::by_category(&kept),
        stats_with_deleted: if deleted.is_empty() { None } else { Some(Stats::by_category(games)) },
        deleted,
        last_played: games.last().map(Record::category),
        daily_outcomes: DailyOutcomes::of(games),
    })));
    // Pass on any error, for the player to be told.
    history.map(drop)
}
