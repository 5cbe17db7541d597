//! Saving a file for the player: a backup or a board. And what that does to the games in it.

use bevy::prelude::*;

use super::{LeftGames, ReadLeftGames, StorageQueue};
use crate::game::board::{Activity, GameState, Session, Shelf};
use crate::game::runtime::{
    FileSaved, Mailbox, MayBeEvicted, Notice, Phase, PlayerData, Prefs, WallClock, Withdraw, platform,
};
use crate::game::ui::{Screen, Suggest, button};
use crate::locale::{Phrase, phrase};
use crate::store::Parcel;

pub(super) fn plugin(app: &mut App) {
    // Between games, where it covers no result.
    let is_idle =
        in_state(GameState::Ready).and_then(in_state(Activity::PLAY)).and_then(in_state(Screen::MAIN));
    app.add_observer(back_up)
        .add_observer(save)
        .add_observer(report)
        .add_observer(save_in_downloads)
        .add_systems(
            Update,
            warn_of_eviction.run_if(resource_exists::<MayBeEvicted>.and_then(is_idle)).in_set(Phase::React),
        );
}

/// Saves all of the player's data as one file.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct BackUp;

/// With the file's extension.
#[derive(Event)]
pub(crate) struct SaveFile(pub Parcel, pub &'static str);

#[derive(Event, Clone, Debug, PartialEq)]
struct SaveInDownloads;

/// The last file for which no place was chosen, with its name.
#[derive(Resource)]
struct Unplaced(String, Parcel);

/// What a backup would cost, if anything.
pub(crate) fn backup_note(
    session: &Session,
    shelf: &Shelf,
    left: &LeftGames,
    state: GameState,
) -> Option<Phrase> {
    let on_board = matches!(state, GameState::Playing | GameState::Paused).then_some(session);
    let mut own = on_board.into_iter().chain(shelf.unfinished_game()).filter(|own| own.has_started());
    let costs = own.any(|own| own.about().ranked) || left.iter().any(|left| left.game.about.ranked);
    costs.then(|| phrase!("export-unranks"))
}

fn timestamp(clock: &WallClock) -> String {
    clock.timestamp().strftime("%Y%m%d-%H%M%S").to_string()
}

fn back_up(
    _: On<BackUp>,
    data: Res<PlayerData>,
    storage: Res<StorageQueue>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    commands.trigger(Withdraw(phrase!("may-be-evicted")));
    let Some(store) = &storage.store else { return };
    let (name, data) = (format!("minesweeper-backup-{}.txt", timestamp(&clock)), data.folder());
    let storage = storage.clone();
    store.with_replays(None, move || {
        storage.read(move |store, mailbox| {
            platform::save_file(mailbox.clone(), data, name, Parcel::Backup(store.clone()));
            Ok(())
        })
    });
}

fn save(file: On<SaveFile>, data: Res<PlayerData>, clock: Res<WallClock>, mailbox: Res<Mailbox>) {
    let name = format!("minesweeper-{}.{}", timestamp(&clock), file.1);
    platform::save_file(mailbox.clone(), data.folder(), name, file.0.clone());
}

fn report(saved: On<FileSaved>, storage: Res<StorageQueue>, mut commands: Commands) {
    match saved.event() {
        FileSaved::Nowhere(name, parcel) => {
            commands.insert_resource(Unplaced(name.clone(), parcel.clone()));
            let button = button(phrase!("save-in-downloads"), SaveInDownloads);
            commands.trigger(Suggest(Notice::Lasting(phrase!("nothing-saved")), button));
        }
        FileSaved::As(file, packed) => {
            let ids = packed.given_away.clone();
            storage.write(move |outbox| outbox.give_away(&ids));
            commands.trigger(ReadLeftGames);
            let and =
                |first: Phrase, second: &Phrase| phrase!("sentences", first = first, second = second.clone());
            commands.trigger(match packed.missing.is_empty() {
                true => Notice::Lasting(phrase!("saved-as", file = file.as_str())),
                false => Notice::Problem(
                    packed
                        .missing
                        .iter()
                        .take(3)
                        .fold(phrase!("export-incomplete", file = file.as_str()), and),
                ),
            });
        }
    }
}

fn save_in_downloads(
    _: On<SaveInDownloads>,
    unplaced: If<Res<Unplaced>>,
    data: Res<PlayerData>,
    mailbox: Res<Mailbox>,
    mut commands: Commands,
) {
    let Unplaced(name, parcel) = &**unplaced;
    platform::save_in_downloads(mailbox.clone(), data.folder(), name.clone(), parcel.clone());
    commands.trigger(Withdraw(phrase!("nothing-saved")));
    commands.remove_resource::<Unplaced>();
}

fn warn_of_eviction(mut prefs: ResMut<Prefs>, mut commands: Commands) {
    commands.remove_resource::<MayBeEvicted>();
    if !prefs.told_of_eviction {
        prefs.told_of_eviction = true;
        commands
            .trigger(Suggest(Notice::Lasting(phrase!("may-be-evicted")), button(phrase!("export"), BackUp)));
    }
}
