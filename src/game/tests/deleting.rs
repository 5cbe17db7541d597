//! Deleting games from the statistics, and the ways back.

use std::path::Path;
use std::sync::atomic::Ordering;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::runtime::Launch;
use crate::locale::phrase;
use crate::rules::{Cell, Move};
use crate::store::Store;

/// Wins a board of one row, which must start with a safe tile and a mine.
fn win(game: &mut Driver, row: &str, ms: u64) {
    game.request([ranked(row).into(), Move::Open(Cell::new(0, 0)).into()]);
    game.wait(ms);
    game.play((2..row.len() as u16).map(|x| Move::Open(Cell::new(x, 0))));
    game.finish_work().linger();
}

/// A player with one win on a wider board, and then three on the narrowest.
fn with_four_wins(store: Store) -> Driver {
    let mut game = Driver::with(Some(store), Launch::default());
    win(&mut game, ".*..", 9000);
    for ms in [3000, 1000, 2000] {
        win(&mut game, ".*.", ms);
    }
    game
}

fn store(folder: &Path) -> Store {
    Store::in_folder(Some(folder.into()))
}

fn times_kept(folder: &Path) -> Vec<u32> {
    let store = store(folder);
    store.divide_history(&store.history().unwrap()).kept.iter().map(|record| record.time_ms).collect()
}

fn best_time(game: &mut Driver) -> Option<String> {
    let names = game.finish_work().controls().into_iter().map(|(name, _)| name);
    names.into_iter().find_map(|name| Some(name.strip_prefix("Best time: ")?.to_owned()))
}

#[test]
fn a_deleted_game_leaves_the_records_and_undo_puts_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = with_four_wins(store(folder.path()));
    assert_eq!(best_time(game.open("STATISTICS")).unwrap(), "1.000 s");
    game.press("Delete a game").press("Delete: Won · 1.000 s").finish_work();
    assert_eq!(best_time(game.key(Key::Escape)).unwrap(), "2.000 s");
    assert_eq!(times_kept(folder.path()), [9000, 3000, 2000]);

    assert_eq!(best_time(game.activate("UndoDeletion")).unwrap(), "1.000 s");
    assert!(!game.effects().iter().any(|effect| effect.contains("UndoDeletion")));
    assert_eq!(times_kept(folder.path()), [9000, 3000, 1000, 2000]);
}

#[test]
fn a_reset_asks_first_takes_one_board_and_can_be_undone_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = with_four_wins(store(folder.path()));
    game.open("STATISTICS").tab_to("Reset records").key(Key::Enter).key(Key::Enter).finish_work();
    assert_eq!(times_kept(folder.path()).len(), 4, "the second Enter cancels");
    game.key(Key::Enter).activate("ResetRecords");
    assert_eq!(best_time(&mut game).unwrap(), "9.000 s");
    game.press("Reset records").activate("ResetRecords").finish_work().quit();

    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.open("STATISTICS").assert_shows(&phrase!("no-games").to_string());
    game.press("Deleted games").press("Restore: 3×1").finish_work();
    assert_eq!(best_time(game.key(Key::Escape)).unwrap(), "1.000 s");
    assert_eq!(times_kept(folder.path()), [3000, 1000, 2000]);
}

#[test]
fn a_double_click_deletes_one_game_and_no_other_board_comes_under_the_pointer() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = with_four_wins(store(folder.path()));
    let at = game.open("STATISTICS").press("Delete a game").linger().find("Delete: Won · 2.000 s").center();
    game.point(at).click(MouseButton::Left).finish_work().click(MouseButton::Left).finish_work();
    assert_eq!(times_kept(folder.path()), [9000, 3000, 1000]);

    game.activate("DeleteGame(").finish_work().activate("DeleteGame(").finish_work();
    assert!(!game.effects().iter().any(|effect| effect.contains("DeleteGame(")));
    assert_eq!(times_kept(folder.path()), [9000]);
}

#[test]
fn the_statistics_stay_on_their_board_after_a_visit_to_delete_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = with_four_wins(store(folder.path()));
    game.open("STATISTICS").press("4×1").press("Delete a game").key(Key::Escape);
    assert_eq!(best_time(&mut game).unwrap(), "9.000 s");
}

#[test]
fn on_a_full_disk_a_reset_shows_at_once_and_is_stored_once_there_is_room() {
    let folder = tempfile::tempdir().unwrap();
    let (store, full) = crate::store::tests::fillable(folder.path());
    let mut game = with_four_wins(store);
    full.store(true, Ordering::Relaxed);
    game.open("STATISTICS").press("Reset records").activate("ResetRecords");
    assert_eq!(best_time(&mut game).unwrap(), "9.000 s");
    assert_eq!(times_kept(folder.path()).len(), 4);

    full.store(false, Ordering::Relaxed);
    game.wait(6000);
    game.finish_work();
    assert_eq!(times_kept(folder.path()), [9000]);
}

#[test]
fn deleting_a_daily_game_keeps_the_streak() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.start_daily_board().win_daily_board(50_000);
    game.open("STATISTICS").press("Reset records").activate("ResetRecords").finish_work().quit();
    assert!(times_kept(folder.path()).is_empty());

    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.open("MENU").open("CALENDAR").assert_shows(&phrase!("daily-streak", days = 1_usize).to_string());
}
