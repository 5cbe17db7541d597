//! Saves the settings and the game in progress as they change.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::Keeper;
use crate::game::board::{BoardChanged, Dealing, Progress, Purpose, Session, Stopwatch, WallClock};
use crate::game::{Launch, Prefs};
use crate::locale::Phrase;
use crate::store::{Settings, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (save_settings.run_if(resource_changed::<Prefs>), save_game));
}

/// Writes only the newest of the values that are waiting, and reports a run of failures once.
struct Latest<T> {
    waiting: Arc<Mutex<Option<T>>>,
    failing: Arc<AtomicBool>,
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self { waiting: default(), failing: default() }
    }
}

impl<T: Send + 'static> Latest<T> {
    fn write(&self, value: T, keeper: &Keeper, write: fn(&Store, T) -> Result<(), Phrase>) {
        if self.waiting.lock().unwrap_or_else(PoisonError::into_inner).replace(value).is_some() {
            return;
        }
        let (waiting, failing) = (self.waiting.clone(), self.failing.clone());
        keeper.run(move |store, _| {
            let value = waiting.lock().unwrap_or_else(PoisonError::into_inner).take();
            let result = value.map_or(Ok(()), |value| write(store, value));
            if failing.swap(result.is_err(), Ordering::Relaxed) { Ok(()) } else { result }
        });
    }
}

fn save_settings(
    prefs: Res<Prefs>,
    mut launch: ResMut<Launch>,
    keeper: Res<Keeper>,
    latest: Local<Latest<Settings>>,
) {
    // A theme or a language from the command line is not stored, until the player picks another.
    launch.theme.take_if(|given| prefs.theme.as_ref() != Some(given));
    launch.language.take_if(|given| prefs.language != Some(*given));
    let settings = Settings {
        theme: if launch.theme.is_some() { &launch.settings.theme } else { &prefs.theme }.clone(),
        language: if launch.language.is_some() { launch.settings.language } else { prefs.language },
        ..prefs.0.clone()
    };
    if settings != launch.settings {
        launch.settings = settings.clone();
        latest.write(settings, &keeper, |store, settings| store.save_settings(&settings));
    }
}

fn save_game(
    (session, progress, stopwatch, clock): (Res<Session>, Res<Progress>, Res<Stopwatch>, Res<WallClock>),
    (keeper, launch, dealing): (Res<Keeper>, Res<Launch>, Option<Res<Dealing>>),
    mut changes: MessageReader<BoardChanged>,
    mut exits: MessageReader<AppExit>,
    latest: Local<Latest<Option<crate::formats::saved::SavedGame>>>,
    mut last: Local<Option<(u32, bool, bool)>>,
    mut first_id: Local<Option<u64>>,
) {
    let ms = stopwatch.ms(&clock);
    let state = Some((ms / 1000, session.paused, session.about.ranked));
    let changed =
        changes.read().count() + exits.read().count() > 0 || std::mem::replace(&mut *last, state) != state;
    // A board dealt by the command line does not replace the saved game until it is touched.
    let untouched = *first_id.get_or_insert(session.about.id) == session.about.id
        && session.events.is_empty()
        && session.layout().is_none();
    if changed
        && session.purpose == Purpose::Play
        && dealing.is_none()
        && !untouched
        && launch.store.is_some()
    {
        let game = if progress.outcome().is_none() { session.saved(ms) } else { None };
        latest.write(game, &keeper, |store, game| store.save_game(game.as_ref()));
    }
}
