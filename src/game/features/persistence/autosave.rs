//! Saves the settings and the game in progress as they change.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::StorageQueue;
use super::first_board::FoundASave;
use super::records::{Scored, read_history};
use crate::formats::saved::About;
use crate::game::board::{Activity, BoardChanged, Counts, GameState, OwnGame, PlayTime, Session};
use crate::game::runtime::{Boot, Launch, Mailbox, PlayerData, Prefs, WallClock, platform};
use crate::rules::Layout;
use crate::store::{Record, Settings};

/// After this, the frame's changes are on their way to storage.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Autosave;

pub(super) fn plugin(app: &mut App) {
    // The log of a game that is being dealt ends with a click that may yet be taken back.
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

#[derive(Resource)]
struct StoredSettings(Settings);

fn save_settings(
    prefs: Res<Prefs>,
    mut launch: ResMut<Launch>,
    mut stored: ResMut<StoredSettings>,
    storage: Res<StorageQueue>,
) {
    // A look from the command line is not stored, until the player picks another.
    let replaced = [
        launch.tile_size.take_if(|given| prefs.tile_size != Some(*given)).map(|_| "tile-size"),
        launch.theme.take_if(|given| prefs.theme.as_ref() != Some(given)).map(|_| "theme"),
        launch.language.take_if(|given| prefs.language != Some(*given)).map(|_| "lang"),
    ];
    replaced.into_iter().flatten().for_each(platform::forget_option);
    let settings = Settings {
        theme: if launch.theme.is_some() { &stored.0.theme } else { &prefs.theme }.clone(),
        language: if launch.language.is_some() { stored.0.language } else { prefs.language },
        tile_size: if launch.tile_size.is_some() { stored.0.tile_size } else { prefs.tile_size },
        ..prefs.0.clone()
    };
    if settings != stored.0 {
        let before = std::mem::replace(&mut stored.0, settings.clone());
        storage.write(move |outbox| outbox.set_settings(before, settings));
    }
}

/// What the outbox was last given, so that it can be given only what is new.
#[derive(Resource, Default)]
struct LastSave(Option<Queued>);

struct Queued {
    about: About,
    second: u32,
    paused: bool,
    layout: Option<Arc<Layout>>,
    /// `None` if there was nothing to save.
    events: Option<usize>,
}

fn store_own_game(
    own: On<OwnGame>,
    storage: Res<StorageQueue>,
    clock: Res<WallClock>,
    mailbox: Res<Mailbox>,
    mut last: ResMut<LastSave>,
) {
    last.0 = None;
    match own.event().clone() {
        OwnGame::Left(game) => storage.write(move |outbox| outbox.leave(game)),
        OwnGame::Shelved(game) => storage.write(move |outbox| outbox.set_game(Some(game))),
        OwnGame::Finished(game) => {
            // The figures take a pass over the board, so they are worked out on the storage thread.
            let (now, mailbox) = (clock.timestamp(), mailbox.clone());
            let record =
                move |game: &_| Record::of(game, now).inspect(|&record| mailbox.post(Scored(record)));
            if storage.store.is_none() {
                return storage.when_done(move || _ = record(&game));
            }
            storage.write(move |outbox| {
                record(&game).into_iter().for_each(|record| outbox.finish(record, game.clone()))
            });
            storage.read(read_history);
        }
    }
}

fn save_game(
    state: Res<State<GameState>>,
    session: Res<Session>,
    counts: Res<Counts>,
    time: PlayTime,
    storage: Res<StorageQueue>,
    found_a_save: Option<Res<FoundASave>>,
    mut changes: MessageReader<BoardChanged>,
    mut exits: MessageReader<AppExit>,
    mut last: ResMut<LastSave>,
) {
    let (about, clock_ms, touched) = (*session.about(), time.ms(), session.is_touched(&counts));
    let is_the_same =
        |last: &Queued| (last.about, last.second, last.paused) == (about, clock_ms / 1000, state.is_paused());
    let is_due =
        changes.read().count() + exits.read().count() > 0 || !last.0.as_ref().is_some_and(is_the_same);
    if !is_due || found_a_save.is_some_and(|found| found.replaced_by == Some(about.id) && !touched) {
        return;
    }
    let is_worth_saving = (touched || !session.awaits_mines()) && !state.is_over();
    let layout = session.layout().cloned();
    let same_mines =
        |last: &Queued| last.layout.as_ref().map(Arc::as_ptr) == layout.as_ref().map(Arc::as_ptr);
    match (last.0.take().filter(|last| last.about.id == about.id && same_mines(last)), is_worth_saving) {
        (Some(Queued { events: None, .. }), false) => {}
        (Some(Queued { events: Some(given), .. }), true) if given <= session.events().len() => {
            let events = session.events()[given..].to_vec();
            storage.write(move |outbox| outbox.extend_game(about, clock_ms, events));
        }
        _ => {
            let game = is_worth_saving.then(|| session.saved(clock_ms)).flatten();
            storage.write(move |outbox| outbox.set_game(game));
        }
    }
    let events = is_worth_saving.then(|| session.events().len());
    last.0 = Some(Queued { about, second: clock_ms / 1000, paused: state.is_paused(), layout, events });
}
