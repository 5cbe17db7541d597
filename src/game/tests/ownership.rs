//! Each press and key has one owner.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::GameState;
use crate::game::board::Activity;
use crate::game::runtime::{BackRequested, Launch};
use crate::game::ui::Screen;
use crate::rules::{Cell, Cover, Move};

/// A game under way, in which nearly every tile is a mine.
fn minefield() -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(&format!(".*******./{}", ["*********"; 8].join("/"))).into()]);
    game.play([Move::Open(Cell::new(0, 0))]);
    game.settle();
    game
}

#[test]
fn the_second_click_of_a_double_click_reaches_nothing_beneath() {
    let cases: [(fn(&mut Driver), &str); 4] = [
        (|game| _ = game.type_in("p"), "Continue"),
        (|game| _ = game.press("Menu").press("Choose a board"), "Close"),
        (|game| _ = game.press("Menu").press("Choose a board"), "Start Dense"),
        (|game| _ = game.press("Menu").press("Choose a board").press("Custom"), "Start"),
    ];
    let ways = [(false, 0), (true, 0), (false, 600), (true, 600)];
    for ((lead_up, control), (by_finger, stall)) in
        cases.into_iter().flat_map(|case| ways.map(|way| (case, way)))
    {
        let mut game = minefield();
        game.resize(1100.0, 1000.0, 1.0);
        lead_up(&mut game);
        game.linger();
        let at = if control == "Continue" { game.centre(4, 4) } else { game.find(control).center() };
        for _ in 0..2 {
            match by_finger {
                true => game.finger(1, Started, at).finger(1, Ended, at).wait(120),
                false => game.point(at).click(Left).wait(120),
            }
            game.stall(stall);
        }
        game.settle();
        assert!(game.viewport().cell_at(at).is_some(), "{control} lies over the board");
        let opened = game.tiles().iter().filter(|tile| tile.cover == Cover::Open).count();
        assert_eq!(
            (game.screen(), opened),
            (Screen::MAIN, usize::from(!control.starts_with("Start"))),
            "{control}"
        );
        game.wait(1000);
        game.point(at).click(Right).settle();
        assert!(game.tiles().iter().any(|tile| tile.cover == Cover::Flagged), "a later click is the board's");
    }
}

#[test]
fn a_double_click_on_the_next_lesson_goes_on_by_one_however_long_that_takes() {
    for stall in [0, 900] {
        let mut game = Driver::launch(Launch::default());
        let at = game.start_lesson().find("Skip").center();
        game.point(at).click(Left).update();
        game.stall(stall).click(Left).settle();
        game.assert_shows("Flags");
    }
}

#[test]
fn a_click_anywhere_on_the_paused_board_continues_and_so_do_space_and_enter() {
    let mut game = minefield();
    let ways: [fn(&mut Driver); 4] = [
        |game| game.over(8, 8).click(Left).settle(),
        |game| _ = game.key(Key::Space),
        |game| _ = game.key(Key::Enter),
        |game| _ = game.key(Key::Pause),
    ];
    for go_on in ways {
        assert_eq!(game.key(Key::Pause).state(), GameState::Paused);
        go_on(&mut game);
        assert_eq!((game.state(), game.cover(8, 8)), (GameState::Playing, Cover::Hidden));
    }
}

#[test]
fn space_does_not_press_a_button_that_was_clicked_or_one_that_took_a_focused_ones_place() {
    let mut game = minefield();
    let id = game.press("New game").session().id();
    game.key(Key::Space).until("the key opens a tile", |game| game.session().has_started());
    assert_eq!(game.session().id(), id);

    let mut game = minefield();
    game.tab_to("Odds").play([Move::Open(Cell::new(1, 0))]);
    assert!(game.key(Key::Shift).focused().starts_with("Minesweeper board"));
}

#[test]
fn keys_that_arrive_as_a_sheet_opens_go_to_that_sheet() {
    let mut game = Driver::launch(Launch::default());
    game.strike(Key::Escape).strike(Key::Enter).settle();
    game.assert_shows("Custom size");
}

#[test]
fn a_key_means_one_thing_at_a_time() {
    let mut game = minefield();
    let (id, tiles) = (game.session().id(), game.tiles());
    game.key(Key::F1).key(Key::F2).type_in("n1hf").ctrl('z').key(Key::Escape);
    assert_eq!((game.session().id(), game.screen(), game.tiles()), (id, Screen::MAIN, tiles));

    let set_up = game.start_lesson().tiles();
    assert_eq!(game.ctrl('z').ctrl('z').tiles(), set_up);
    assert_eq!((game.key(Key::Escape).session().id(), game.screen()), (id, Screen::MAIN));

    game.type_in("p").play([Move::Open(Cell::new(1, 0))]);
    assert_ne!(game.finish_work().activate("ReviewOwnGame").activity(), Activity::PLAY);
    assert_eq!((game.key(Key::Escape).session().id(), game.screen()), (id, Screen::MAIN));
}

#[test]
fn the_browsers_back_button_closes_one_sheet_at_a_time() {
    let mut game = minefield();
    game.press("Menu").press("Settings");
    for is_main in [false, true] {
        game.world_mut().trigger(BackRequested);
        game.settle();
        assert_eq!(game.screen() == Screen::MAIN, is_main);
    }
    assert_eq!(game.state(), GameState::Playing);
}
