//! Saving a backup or a board as a file for the player. A file gives away the mines of the unfinished
//! games in it, so those become unranked.

use bevy::prelude::*;

use super::{ReadUnfinishedGames, StorageQueue, UnfinishedGames};
use crate::game::board::{Activity, ActivityStack, GameState, Session};
use crate::game::runtime::{
    FileSaved, Mailbox, MayBeEvicted, Notice, Phase, PlayerData, Prefs, WallClock, Withdraw, platform,
};
use crate::game::ui::{Screen, Suggest, button};
use crate::locale::{Phrase, phrase};
use crate::store::ExportFile;

/// A notice about an incomplete backup names at most this many of the parts that are missing. Chosen by eye.
const MOST_MISSING_NAMED: usize = 3;

/// Sets up saving files and backups, and the warning that a browser may delete (evict) the player's data.
pub(super) fn plugin(app: &mut App) {
    // The warning waits until between games, where it covers no result.
    let is_idle =
        in_state(GameState::Ready).and_then(in_state(Activity::PLAY)).and_then(in_state(Screen::MAIN));
    app.add_observer(back_up)
        .add_observer(save)
        .add_observer(report_save_outcome)
        .add_observer(save_in_downloads)
        .add_systems(
            Update,
            warn_of_eviction.run_if(resource_exists::<MayBeEvicted>.and_then(is_idle)).in_set(Phase::React),
        );
}

/// Saves all of the player's data as one file.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct BackUp;

/// Saves the file with this extension.
#[derive(Event)]
pub(crate) struct SaveFile(pub ExportFile, pub &'static str);

#[derive(Event, Clone, Debug, PartialEq)]
struct SaveInDownloads;

/// The last file for which the player chose no place. It can still be saved in the downloads folder.
#[derive(Resource)]
struct FileWithNoDestination {
    name: String,
    export: ExportFile,
}

/// Returns a warning that a backup would make a game unranked (unable to set a best time), or `None` if no
/// game is at risk. A backup reveals the mines of unfinished games. So this looks for an unfinished ranked
/// game in three places: on the board, set aside for an activity such as a lesson (`stack`), and `unfinished` for
/// later.
pub(crate) fn backup_note(
    session: &Session,
    stack: &ActivityStack,
    unfinished: &UnfinishedGames,
    state: GameState,
) -> Option<Phrase> {
    let is_started_and_ranked = |game: &Session| game.has_started() && game.details().ranked;
    let is_under_way = matches!(state, GameState::Playing | GameState::Paused);
    let unranks_a_game = (is_under_way && is_started_and_ranked(session))
        || stack.unfinished_game().is_some_and(is_started_and_ranked)
        || unfinished.iter().any(|unfinished| unfinished.game.details.ranked);
    if unranks_a_game { Some(phrase!("export-unranks")) } else { None }
}

/// The date and the time, for a file's name.
fn timestamp(clock: &WallClock) -> String {
    clock.timestamp().strftime("%Y%m%d-%H%M%S").to_string()
}

/// Saves all of the player's data as one file, named with the date and time. It first takes down any notice
/// that suggests a backup, and waits until the stored replays can be read.
fn back_up(
    _: On<BackUp>,
    data: Res<PlayerData>,
    storage: Res<StorageQueue>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    commands.trigger(Withdraw(phrase!("may-be-evicted")));
    let Some(store) = &storage.store else { return };
    let name = format!("minesweeper-backup-{}.txt", timestamp(&clock));
    let data_folder = data.folder();
    let storage = storage.clone();
    let all_replays = None;
    store.with_replays(all_replays, move || {
        // This runs on the storage thread, once the changes queued before it have been tried.
        storage.read(move |store, to_main_thread| {
            platform::save_file(to_main_thread.clone(), data_folder, name, ExportFile::Backup(store.clone()));
            Ok(())
        })
    });
}

/// Has the platform save a board or a replay as a file for the player, named with the date and time.
fn save(file: On<SaveFile>, data: Res<PlayerData>, clock: Res<WallClock>, mailbox: Res<Mailbox>) {
    let SaveFile(export, extension) = file.event();
    let name = format!("minesweeper-{}.{extension}", timestamp(&clock));
    platform::save_file(mailbox.clone(), data.folder(), name, export.clone());
}

/// Tells the player how saving a file went. If no place was chosen, it offers the downloads folder. If the
/// file was saved, it records which unfinished games had their mines revealed in it, so that those become
/// unranked.
fn report_save_outcome(saved: On<FileSaved>, storage: Res<StorageQueue>, mut commands: Commands) {
    match saved.event() {
        FileSaved::Nowhere(name, export) => {
            // Keep the file's name and contents, in case the player takes up the offer.
            commands.insert_resource(FileWithNoDestination { name: name.clone(), export: export.clone() });
            let button = button(phrase!("save-in-downloads"), SaveInDownloads);
            commands.trigger(Suggest(Notice::Lasting(phrase!("nothing-saved")), button));
        }
        FileSaved::As(file, contents) => {
            let ids = contents.exported_game_ids.clone();
            storage.write(move |pending_writes| pending_writes.mark_mines_exported(&ids));
            // Reload the list of unfinished games, which says which of them have been revealed.
            commands.trigger(ReadUnfinishedGames);
            commands.trigger(saved_notice(file, &contents.missing));
        }
    }
}

/// Builds the notice that `file` has been saved. If parts are `missing` from it, the notice is a warning that
/// names the first few.
fn saved_notice(file: &str, missing: &[Phrase]) -> Notice {
    if missing.is_empty() {
        return Notice::Lasting(phrase!("saved-as", file = file));
    }
    let mut message = phrase!("export-incomplete", file = file);
    for part in missing.iter().take(MOST_MISSING_NAMED) {
        message = phrase!("sentences", first = message, second = part.clone());
    }
    Notice::Problem(message)
}

/// Saves in the downloads folder the file whose save dialog was cancelled or failed, and takes down the
/// notice that offered this.
fn save_in_downloads(
    _: On<SaveInDownloads>,
    file: If<Res<FileWithNoDestination>>,
    data: Res<PlayerData>,
    to_main_thread: Res<Mailbox>,
    mut commands: Commands,
) {
    let FileWithNoDestination { name, export } = &**file;
    platform::save_in_downloads(to_main_thread.clone(), data.folder(), name.clone(), export.clone());
    commands.trigger(Withdraw(phrase!("nothing-saved")));
    commands.remove_resource::<FileWithNoDestination>();
}

/// Suggests a backup, once ever, where the browser may delete the stored data to free space.
fn warn_of_eviction(mut prefs: ResMut<Prefs>, mut commands: Commands) {
    commands.remove_resource::<MayBeEvicted>();
    if !prefs.told_of_eviction {
        prefs.told_of_eviction = true;
        let warning = Notice::Lasting(phrase!("may-be-evicted"));
        commands.trigger(Suggest(warning, button(phrase!("export"), BackUp)));
    }
}
