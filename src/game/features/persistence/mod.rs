//! Keeping things: the settings, the game in progress, the games that were left, and the finished ones.

mod autosave;
mod files;
mod first_board;
mod lessons_done;
mod level_progress;
mod records;
mod showing;
mod storage;
mod unfinished_games;
mod unsaved;

use bevy::prelude::*;

pub(super) use autosave::Autosave;
pub(super) use files::{BackUp, SaveFile, backup_note};
pub(super) use first_board::FirstBoard;
pub(super) use lessons_done::LessonFinished;
pub(crate) use lessons_done::LessonsDone;
pub(crate) use level_progress::LevelProgress;
pub(super) use records::{History, HistoryRead, Records, read_history, refresh_history};
pub(crate) use storage::StorageQueue;
pub(crate) use unfinished_games::UnfinishedGames;
pub(super) use unfinished_games::{BringBack, ReadUnfinishedGames, UnfinishedGame};
pub(super) use unsaved::Unsaved;

/// Sets up all saving and loading of the player's data, and the queue that does it in the background.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StorageQueue>().add_plugins((
        first_board::plugin,
        autosave::plugin,
        records::plugin,
        unfinished_games::plugin,
        lessons_done::plugin,
        level_progress::plugin,
        showing::plugin,
        files::plugin,
        unsaved::plugin,
    ));
}
