//! A started game that leaves the board, by any route, is stored.

use std::sync::atomic::Ordering;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use super::sharing::backup_of;
use crate::formats::Document;
use crate::game::board::Activity;
use crate::game::features::for_tests::{Open, UnfinishedGames};
use crate::game::runtime::Launch;
use crate::game::{GameState, Session};
use crate::options::BoardOptions;
use crate::rules::{Cell, Level, Mode, Move};
use crate::store::Store;
use crate::testing::layout;

/// Begins an Expert game, and gives its id.
fn begin(game: &mut Driver) -> u64 {
    game.request([Session::deal(Level::Expert.spec(Mode::Opening), 5).into()]);
    game.play([Move::Open(Cell::new(9, 9))]);
    game.until("it is dealt", |game| game.state() == GameState::Playing);
    game.play([Move::Flag(Cell::new(29, 15)); 2]);
    game.wait(4321);
    game.session().id()
}

fn open_first_safe_cell(game: &mut Driver) {
    game.settle();
    let start = game.session().layout().map_or(Some(Cell::new(0, 0)), |layout| layout.start());
    game.play([Move::Open(start.unwrap_or(Cell::new(0, 0)))]);
    game.until("it has begun", |game| game.session().has_started());
}

#[test]
fn every_route_off_the_board_keeps_the_game_through_a_crash() {
    let routes: [(&str, fn(&mut Driver)); 6] = [
        ("New game twice", |game| _ = game.key(Key::F2).key(Key::F2)),
        ("a level key", |game| open_first_safe_cell(game.type_in("2"))),
        ("a link", |game| {
            game.world_mut().trigger(Open(vec![Document::Layout(layout(".*.*."))]));
            open_first_safe_cell(game);
        }),
        ("the daily board", |game| open_first_safe_cell(game.start_daily_board())),
        ("New game after a lesson", |game| _ = game.start_lesson().key(Key::Escape).linger().key(Key::F2)),
        ("Play from here", |game| {
            let replay = crate::replay::Replay::of(crate::replay::Recording {
                layout: layout(".*.").into(),
                events: Vec::new(),
            });
            game.world_mut().trigger(Open(vec![Document::Replay(replay)]));
            game.settle();
            game.press("Play from here");
        }),
    ];
    for (route, leave) in routes {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Driver::keeping(folder.path(), Launch::default());
        let (id, tiles) = (begin(&mut game), game.tiles());
        leave(&mut game);
        assert_ne!(game.session().id(), id, "{route}");
        drop(game);

        let mut game = Driver::keeping(folder.path(), Launch::default());
        game.press("Menu").await_text("open · 00:04");
        game.press("Expert · Opening");
        assert_eq!(
            (game.session().id(), game.state(), game.clock_ms()),
            (id, GameState::Paused, 4321),
            "{route}"
        );
        assert!(game.session().details().ranked && game.tiles() == tiles, "{route}");
    }
}

#[test]
fn undo_on_an_untouched_board_brings_back_the_latest_after_a_launch_with_a_level() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let id = begin(&mut game);
    drop(game);
    let board = BoardOptions { level: Some(Level::Dense), mode: Some(Mode::Classic), ..default() };
    let mut game = Driver::keeping(folder.path(), Launch { board, ..default() });
    game.play([Move::Flag(Cell::new(0, 0))]);
    game.key(Key::F2);
    drop(game);

    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.await_text("Welcome back");
    game.await_text("% open");
    assert_eq!((game.ctrl('z').session().id(), game.state()), (id, GameState::Paused));
    drop(game);
    let store = Store::in_folder(Some(folder.path().into()));
    assert_eq!((store.resume().unwrap().details.id, store.unfinished_games().len()), (id, 0));
}

#[test]
fn short_games_of_the_same_kind_displace_no_long_one_and_are_not_listed() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let id = begin(&mut game);
    for seed in 0..35 {
        game.request([Session::deal(Level::Expert.spec(Mode::Opening), seed).into()]);
        open_first_safe_cell(&mut game);
    }
    drop(game);
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let listed = game.press("Menu").finish_work().effects();
    assert_eq!(listed.iter().filter(|effect| effect.contains("BringBack")).count(), 1);
    assert_eq!(game.activate("BringBack").session().id(), id);
}

#[test]
fn a_left_game_is_removed_only_once_that_is_confirmed() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    begin(&mut game);
    let stored = || Store::in_folder(Some(folder.path().into())).unfinished_games().len();
    game.key(Key::F2).press("Menu").press("Remove: Expert").press("Cancel").finish_work();
    assert_eq!(stored(), 1);
    game.press("Remove: Expert").press("Remove").finish_work();
    assert_eq!((stored(), game.text().contains("Expert")), (0, false));
}

#[test]
fn the_daily_board_goes_on_from_where_it_was_left() {
    let mut game = Driver::launch(Launch { daily: true, ..default() });
    open_first_safe_cell(&mut game);
    let id = game.session().id();
    game.key(Key::F2).start_daily_board();
    assert_eq!((game.session().id(), game.session().details().ranked), (id, true));
}

#[test]
fn a_win_on_a_full_disk_is_stored_by_a_timer_or_at_exit() {
    for waits in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let (store, full) = crate::store::tests::fillable(folder.path());
        let mut game = Driver::with(Some(store), Launch::default());
        game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
        game.finish_work();
        full.store(true, Ordering::Relaxed);
        game.play([Move::Open(Cell::new(2, 0))]);
        game.key(Key::F2).await_text("Not saved");
        assert!(folder.path().join("saves/0.msr").exists(), "its save stays until it is in the history");
        game.finish_work();
        full.store(false, Ordering::Relaxed);
        let games_stored = || Store::in_folder(Some(folder.path().into())).history().unwrap().len();
        if waits {
            game.wait(6000);
            assert!(!game.finish_work().text().contains("Not saved"), "the message leaves once it is untrue");
            assert_eq!(games_stored(), 1);
        }
        drop(game);
        assert_eq!((games_stored(), folder.path().join("saves/0.msr").exists()), (1, false));
    }
}

#[test]
fn the_solver_plays_a_copy_that_counts_for_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let (id, tiles) = (begin(&mut game), game.tiles());
    game.open("TRAIN").press("Watch the solver");
    for _ in 0..5 {
        game.press("Speed: more");
    }
    game.until("the solver has done", |game| {
        game.wait(100);
        matches!(game.state(), GameState::Won | GameState::Lost)
    });
    game.key(Key::Escape);
    assert_eq!((game.session().id(), game.activity(), game.tiles()), (id, Activity::PLAY, tiles));
    drop(game);
    assert!(Store::in_folder(Some(folder.path().into())).history().unwrap().is_empty());
}

#[test]
fn a_launch_with_the_daily_board_goes_on_with_the_one_that_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch { daily: true, ..default() });
    let mut other_window = Driver::keeping(folder.path(), Launch::default());
    open_first_safe_cell(&mut game);
    let id = game.finish_work().session().id();
    assert!(!other_window.start_daily_board().session().details().ranked);
    game.key(Key::F2);
    drop((game, other_window));
    let game = Driver::keeping(folder.path(), Launch { daily: true, ..default() });
    assert_eq!((game.session().id(), game.session().details().ranked), (id, true));
}

#[test]
fn the_game_of_a_second_window_is_under_continue_and_does_not_change_the_next_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [(); 2].map(|()| Driver::keeping(folder.path(), Launch::default()));
    open_first_safe_cell(&mut windows[0]);
    let id = begin(&mut windows[1]);
    drop(windows);
    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert_eq!(game.press("Menu").finish_work().press("Expert · Opening").session().id(), id);
    assert_eq!(game.key(Key::F2).session().details().mode, Some(Mode::NoGuess));
}

#[test]
fn a_game_that_is_brought_back_keeps_its_file_until_it_is_saved_again() {
    let folder = tempfile::tempdir().unwrap();
    let (store, full) = crate::store::tests::fillable(folder.path());
    let mut game = Driver::with(Some(store), Launch::default());
    let id = begin(&mut game);
    game.key(Key::F2).finish_work();
    full.store(true, Ordering::Relaxed);
    assert_eq!(game.ctrl('z').finish_work().session().id(), id);
    drop(game);
    assert_eq!(Store::in_folder(Some(folder.path().into())).unfinished_games()[0].details.id, id);
}

#[test]
fn playing_on_from_a_replay_displaces_no_game_of_its_level() {
    let mut game = Driver::launch(Launch::default());
    let id = begin(&mut game);
    let replay = game.session().replay().unwrap();
    game.world_mut().trigger(Open(vec![Document::Replay(replay)]));
    game.wait(1000);
    assert!(game.finish_work().press("Play from here").session().has_started());
    game.key(Key::F2);
    assert!(game.world().resource::<UnfinishedGames>().iter().any(|left| left.game.details.id == id));
}

#[test]
fn a_game_that_another_window_has_taken_is_not_brought_back_twice() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Driver::keeping(folder.path(), Launch::default());
    let id = begin(&mut first);
    first.key(Key::F2).set_focus(false).finish_work();
    let mut second = Driver::keeping(folder.path(), Launch::default());
    assert_eq!(second.finish_work().ctrl('z').finish_work().session().id(), id);
    assert_ne!(first.set_focus(true).finish_work().ctrl('z').session().id(), id);
}

#[test]
fn an_import_counts_as_ready_to_continue_only_the_games_that_continue_lists() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut theirs = Driver::keeping(folders[0].path(), Launch::default());
    begin(&mut theirs);
    for _ in 0..3 {
        theirs.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
    }
    drop(theirs);

    let mut game = Driver::keeping(folders[1].path(), Launch::default());
    game.import(&backup_of(folders[0].path())).assert_shows("One unfinished game is ready to continue.");
    let listed = game.press("Menu").finish_work().effects();
    assert_eq!(listed.iter().filter(|effect| effect.contains("BringBack")).count(), 1);
}
