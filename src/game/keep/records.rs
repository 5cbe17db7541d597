//! Puts each finished game in the history, and reads the history when something needs it.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use parking_lot::Mutex;

use super::Keeper;
use crate::formats::saved::SavedGame;
use crate::game::Phase;
use crate::game::action::Action;
use crate::game::board::Finished;
use crate::game::mailbox::Mailbox;
use crate::game::ui::Screen;
use crate::game::viewer::Watch;
use crate::generator::utc_date;
use crate::locale::{Phrase, phrase};
use crate::store::{Category, Record, Stats, Store, daily_streak};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .add_observer(receive)
        .add_observer(|scored: On<Scored>, mut records: ResMut<Records>| records.latest = Some(scored.0))
        .add_observer(watch_recorded)
        .add_systems(Update, (keep_finished_games, read_for_screen).in_set(Phase::React));
}

#[derive(Resource, Default)]
pub(crate) struct Records {
    /// `None` until it is first needed, so that a long history does not slow the start.
    pub history: Option<Arc<History>>,
    /// The last game finished.
    pub latest: Option<Record>,
    /// Finished games that could not be written, to be tried again with the next.
    unsaved: Arc<Mutex<Vec<(Record, SavedGame)>>>,
}

pub(crate) struct History {
    pub stats: BTreeMap<Category, Stats>,
    pub last_played: Option<Category>,
    pub daily_streak: usize,
}

impl Records {
    /// The days in a row that the daily board has been won, if there are any.
    pub fn daily_streak(&self) -> Option<Phrase> {
        self.history
            .as_ref()
            .filter(|history| history.daily_streak > 0)
            .map(|history| phrase!("daily-streak", days = history.daily_streak))
    }

    pub fn is_personal_best(&self, record: &Record) -> bool {
        self.history.as_ref().and_then(|history| history.stats.get(&record.category())?.best.first())
            == Some(record)
    }
}

#[derive(Event)]
struct Loaded(Arc<History>);

#[derive(Event)]
struct Scored(Record);

/// Reads from storage every time, since another copy of the game may have added to it.
pub(super) fn load(store: &Store, mailbox: &Mailbox) -> Result<(), Phrase> {
    let history = store.history();
    // Posting an empty history ends the wait on the statistics screen.
    let games = history.as_deref().unwrap_or_default();
    let daily_streak = daily_streak(games, utc_date(jiff::Timestamp::now()));
    mailbox.post(Loaded(Arc::new(History {
        stats: Stats::by_category(games),
        last_played: games.last().map(Record::category),
        daily_streak,
    })));
    history.map(drop)
}

fn receive(loaded: On<Loaded>, mut records: ResMut<Records>, mut screen: ResMut<Screen>) {
    let was_waiting = records.history.replace(loaded.0.clone()).is_none();
    // What was a wait is now a new screen, to be read out and given the focus.
    if was_waiting && *screen == Screen::Statistics {
        screen.set_changed();
    }
}

fn read_for_screen(screen: Res<Screen>, keeper: Res<Keeper>, mut last: Local<Screen>) {
    // Not `is_changed`, which `receive` sets once the history has been read.
    let arrived = std::mem::replace(&mut *last, *screen) != *screen;
    if arrived && matches!(*screen, Screen::Statistics | Screen::Menu) {
        keeper.run(load);
    }
}

fn watch_recorded(action: On<Action>, keeper: Res<Keeper>) {
    let (&Action::WatchRecorded(record), Some(store)) = (action.event(), &keeper.store) else { return };
    let keeper = keeper.clone();
    store.with_replays(Some(&record), move || {
        keeper.run(move |store, mailbox| store.replay(&record).map(|replay| mailbox.post(Watch(replay))));
    });
}

fn keep_finished_games(mut finished: MessageReader<Finished>, keeper: Res<Keeper>, records: Res<Records>) {
    for Finished(game) in finished.read() {
        let game = game.clone();
        let unsaved = records.unsaved.clone();
        let now = jiff::Timestamp::now();
        keeper.run(move |store, mailbox| {
            let mut unsaved = unsaved.lock();
            if let Some(record) = Record::of(&game, now) {
                mailbox.post(Scored(record));
                unsaved.push((record, game));
            }
            while let Some((record, game)) = unsaved.first() {
                store.add_game(*record, game)?;
                unsaved.remove(0);
            }
            load(store, mailbox)
        });
    }
}
