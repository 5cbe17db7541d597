//! A disk that takes nothing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::input::keyboard::Key;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::runtime::{Launch, MayBeEvicted, QuitRequested};
use crate::rules::{Cell, Move};
use crate::store::Store;

fn on_a_full_disk() -> (Driver, Arc<AtomicBool>, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let (store, full) = crate::store::tests::fillable(folder.path());
    let mut game = Driver::with(Some(store), Launch::default());
    game.finish_work();
    full.store(true, Ordering::Relaxed);
    (game, full, folder)
}

fn open(x: u16) -> crate::game::Request {
    Move::Open(Cell::new(x, 0)).into()
}

fn ask_to_quit(game: &mut Driver) -> bool {
    game.world_mut().trigger(QuitRequested);
    (0..3).any(|_| {
        let (done, finished) = std::sync::mpsc::channel();
        game.update();
        game.world()
            .resource::<crate::game::features::for_tests::StorageQueue>()
            .when_done(move || _ = done.send(()));
        finished.recv().unwrap();
        game.should_exit().is_some()
    })
}

#[test]
fn an_export_holds_the_games_and_the_answers_that_are_still_waiting() {
    let (mut game, _full, folder) = on_a_full_disk();
    game.request([ranked(".*.").into(), open(0), open(2)]);
    game.press("Menu").press("Train").press("Puzzles").type_in("h").finish_work();
    game.press("Menu").press("Not saved ·").press("Export everything").finish_work();
    game.press("Save in Downloads").await_text("Saved as");

    let name =
        folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).find(|path| path.is_file());
    let elsewhere = tempfile::tempdir().unwrap();
    let store = Store::in_folder(Some(elsewhere.path().into()));
    let imported = store.import(&mut &std::fs::read(name.unwrap()).unwrap()[..]).unwrap();
    assert!(imported.games == 1 && !imported.incomplete && store.training().rating() < 800);
}

#[test]
fn the_game_says_that_it_is_unsaved_for_as_long_as_it_is_and_asks_before_quitting() {
    let (mut game, full, folder) = on_a_full_disk();
    game.request([ranked(".*.").into(), open(0)]);
    game.finish_work().press("Not saved: the storage is full").type_in("p");
    game.wait(60_000);
    let text = game.finish_work().text();
    assert!(text.contains("Not saved\n") && !text.contains("the game is saved"), "{text}");

    assert!(!ask_to_quit(&mut game));
    game.await_text("Quit anyway");
    game.key(Key::Escape);
    full.store(false, Ordering::Relaxed);
    assert!(ask_to_quit(&mut game));
    assert!(folder.path().join("saves/0.msr").exists());
}

#[test]
fn asking_twice_quits_anyway() {
    let (mut game, _full, _folder) = on_a_full_disk();
    game.request([ranked(".*.").into(), open(0)]);
    assert_eq!([ask_to_quit(&mut game), ask_to_quit(&mut game)], [false, true]);
}

#[test]
fn a_browser_that_may_drop_the_history_is_spoken_of_once() {
    let folder = tempfile::tempdir().unwrap();
    let is_told = |()| {
        let mut game = Driver::keeping(folder.path(), Launch::default());
        game.insert_resource(MayBeEvicted);
        game.finish_work().text().contains("Safari")
            && game.effects().iter().any(|effect| effect.contains("BackUp"))
    };
    assert_eq!([(); 2].map(is_told), [true, false]);
}
