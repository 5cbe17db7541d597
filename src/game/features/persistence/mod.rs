//! Keeping things: the settings, the game in progress, the games that were left, and the finished ones.

mod autosave;
mod first_board;
mod left_games;
mod outbox;
mod records;
mod storage;

use bevy::prelude::*;

pub(crate) use left_games::LeftGames;
pub(super) use left_games::{BringBack, read_left_games};
pub(super) use records::{History, HistoryRead, Records, read_history, refresh_history};
pub(crate) use storage::StorageQueue;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StorageQueue>().add_plugins((
        first_board::plugin,
        autosave::plugin,
        records::plugin,
        left_games::plugin,
    ));
}
