//! Saves the settings and the game in progress as they change.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::window::ExitSystems;
use parking_lot::Mutex;

use super::Keeper;
use crate::formats::saved::SavedGame;
use crate::game::board::{BoardChanged, Dealing, PlayTime, Progress, Purpose, Session};
use crate::game::{Launch, Prefs};
use crate::locale::Phrase;
use crate::store::{Settings, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (save_settings.run_if(resource_changed::<Prefs>), save_game.after(ExitSystems)));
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
        if self.waiting.lock().replace(value).is_some() {
            return;
        }
        let waiting = self.waiting.clone();
        let failing = self.failing.clone();
        keeper.run(move |store, _| {
            let value = waiting.lock().take();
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

/// What a save holds that can change while the board does not.
#[derive(Clone, Copy, PartialEq)]
struct Standing {
    second: u32,
    paused: bool,
    ranked: bool,
}

#[derive(Default)]
struct Watching {
    standing: Option<Standing>,
    /// The game that the launch put on the board.
    first_id: Option<u64>,
    /// That game does not replace the saved one until the player makes a move, or starts another.
    may_replace: bool,
}

fn save_game(
    session: Res<Session>,
    progress: Res<Progress>,
    time: PlayTime,
    keeper: Res<Keeper>,
    dealing: Option<Res<Dealing>>,
    mut changes: MessageReader<BoardChanged>,
    mut exits: MessageReader<AppExit>,
    latest: Local<Latest<Option<SavedGame>>>,
    mut watching: Local<Watching>,
) {
    let standing =
        Standing { second: time.ms() / 1000, paused: session.paused, ranked: session.about.ranked };
    let standing_changed = watching.standing.replace(standing) != Some(standing);
    let due = changes.read().count() + exits.read().count() > 0 || standing_changed;
    if session.purpose != Purpose::Play || dealing.is_some() {
        return;
    }
    let touched = session.is_touched(&progress);
    let is_first = *watching.first_id.get_or_insert(session.about.id) == session.about.id;
    watching.may_replace |= touched || !is_first;
    if due && watching.may_replace {
        let blank = session.awaits_mines() && !touched;
        let game = if blank || progress.outcome().is_some() { None } else { session.saved(time.ms()) };
        latest.write(game, &keeper, |store, game| store.save_game(game.as_ref()));
    }
}
