//! What costs a game its ranking, and what does not.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::runtime::{Launch, Prefs};
use crate::rules::{Cell, Move};
use crate::solver::Pattern;
use crate::store::Store;
use crate::training::Study;

const ROWS: &str = "*..*.*./.......";

fn begun(folder: &std::path::Path) -> Driver {
    let mut game = Driver::keeping(folder, Launch::default());
    game.request([ranked(ROWS).into()]);
    game.play((0..4).map(|x| Move::Open(Cell::new(x, 1))));
    game.finish_work();
    game
}

#[test]
fn a_press_that_shows_nothing_costs_nothing() {
    for daily in [false, true] {
        let mut game = Driver::launch(Launch { daily, ..default() });
        game.type_in("oh").finish_work();
        game.play([Move::Open(Cell::new(8, 8))]);
        let hidden = game.finish_work().session().layout().unwrap().mines().next().unwrap();
        game.play([Move::Flag(hidden)]);
        assert!(game.ctrl('z').finish_work().session().details().ranked);
    }
}

#[test]
fn each_control_that_costs_the_ranking_says_so_first() {
    let folder = tempfile::tempdir().unwrap();
    for (lead_up, control) in [
        (None, "Hint"),
        (None, "Odds"),
        (None, "Undo"),
        (Some("TRAIN"), "Watch the solver play"),
        (Some("ANALYSE"), "Analyse this position"),
    ] {
        let mut game = begun(folder.path());
        // The tip on how to flag would otherwise come first.
        game.world_mut().resource_mut::<Prefs>().no_flags = true;
        game.settle();
        game.assert_shows("this game sets no best time");
        lead_up.into_iter().for_each(|name| _ = game.open(name));
        game.press(&format!("{control} · Makes this game unranked")).finish_work().key(Key::Escape);
        assert!(!game.session().details().ranked && !game.text().contains("sets no best time"), "{control}");
    }
}

#[test]
fn a_backup_unranks_the_unfinished_games_in_it_once_it_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = begun(folder.path());
    game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
    game.press("Menu").press("Share and files").assert_shows("they become unranked");
    assert!(game.press("Export everything").finish_work().session().details().ranked);
    game.press("Save in Downloads").await_text("Saved as");
    assert!(!game.finish_work().session().details().ranked);
    drop(game);
    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert!(!game.press("Menu").finish_work().activate("BringBack").session().details().ranked);
}

#[test]
fn a_pattern_that_was_shown_is_not_one_that_was_found() {
    let found_and_missed = |keys: &str| {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Driver::keeping(folder.path(), Launch::default());
        game.request([ranked("*..*./.....").into()]);
        game.play((0..2).map(|x| Move::Open(Cell::new(x, 1))));
        game.type_in(keys).finish_work();
        // The 1-1 decides the first two, and the third ends the game.
        for cell in [Cell::new(2, 0), Cell::new(2, 1), Cell::new(3, 0)] {
            game.play([Move::Open(cell)]);
            game.finish_work();
        }
        drop(game);
        let (store, mut study) = (Store::in_folder(Some(folder.path().into())), Study::default());
        let record = store.history().unwrap()[0];
        study.add(record.details.id, Some(&store.replay(&record).unwrap()));
        let pattern_record = study.pattern_records.of(Pattern::OneOne);
        (pattern_record.found(), pattern_record.missed)
    };
    let [alone, hinted, with_odds] = ["", "h", "o"].map(found_and_missed);
    assert_eq!((alone, hinted, with_odds), ((2, 0), (0, 1), (0, 0)));
}

#[test]
fn a_rush_stands_still_behind_the_menu() {
    let mut game = Driver::launch(Launch::default());
    game.press("Menu").press("Train").press("Rush").wait(2000);
    game.assert_shows("Using Hint or Odds counts as a miss.");
    game.press("Menu").wait(60_000);
    assert_eq!(game.key(Key::Escape).clock_ms(), 2000);
    game.wait(500);
    assert_eq!(game.clock_ms(), 2500);
}
