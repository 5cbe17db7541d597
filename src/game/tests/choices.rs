//! What the player chose for their boards is kept.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::GameState;
use crate::game::runtime::{Launch, Prefs};
use crate::rules::{BoardSpec, Cell, Grade, Grid, Level, Mode, Move};
use crate::store::Settings;

fn settings(game: &Driver) -> Settings {
    game.world().resource::<Prefs>().0.clone()
}

fn playing(board: BoardSpec) -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().board = board;
    game.key(Key::F2);
    game
}

fn lose(game: &mut Driver) {
    game.play([Move::Open(Cell::new(4, 4))]);
    let mine = game.finish_work().session().layout().unwrap().mines().next().unwrap();
    game.play([Move::Open(mine)]);
    assert_eq!(game.finish_work().state(), GameState::Lost);
}

#[test]
fn a_patterns_board_and_a_goal_of_the_path_change_no_setting() {
    let mut game = playing(Level::Expert.spec(Mode::Fair));
    game.world_mut().resource_mut::<Prefs>().strict = true;
    let before = settings(&game);

    game.open("BOOK").activate("OpenPage").press("Play a board with this");
    assert_eq!(game.session().shape(), Level::Intermediate.shape());
    assert_eq!(settings(&game), before);

    game.open("PATH").activate("TakeUp(Win");
    assert_eq!(game.session().shape(), Level::Beginner.shape());
    assert_eq!(settings(&game), before);

    game.key(Key::F2);
    assert_eq!(game.session().shape(), Level::Expert.shape());
    assert!(game.session().details().strict);
}

#[test]
fn play_again_after_a_patterns_board_deals_another_with_that_pattern() {
    let mut game = playing(Level::Expert.spec(Mode::Classic));
    game.open("BOOK").activate("OpenPage").press("Play a board with this");
    let asked_for = game.session().one_off().unwrap();
    assert!(asked_for.required_pattern().is_some());
    lose(&mut game);
    game.linger().press("Play again");
    assert_eq!(game.state(), GameState::Ready);
    assert_eq!(game.session().one_off(), Some(asked_for));
    assert_eq!(settings(&game).board, Level::Expert.spec(Mode::Classic));
}

#[test]
fn play_again_after_the_daily_board_deals_its_level_and_keeps_the_players_own() {
    let mut game = Driver::launch(Launch { daily: true, ..default() });
    lose(&mut game);
    game.linger().press("Play again");
    assert_eq!(game.session().shape(), Level::Intermediate.shape());
    assert_eq!(game.session().details().daily, None);
    assert_eq!(game.key(Key::F2).session().shape(), Level::Beginner.shape());
}

#[test]
fn the_chosen_logic_outlasts_evil_another_mode_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.open("RULES").activate("Logic(Some(Medium))").press("Close");
    assert_eq!(game.type_in("4").session().details().grade, Some(Grade::Hard));
    game.finish_work().quit();

    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert_eq!(game.type_in("2").session().details().grade, Some(Grade::Medium));
    game.open("RULES").activate("Mode(Classic)").press("Close");
    game.open("RULES").activate("Mode(NoGuess)").press("Close");
    assert_eq!(game.session().details().grade, Some(Grade::Medium));

    game.type_in("4").open("RULES").activate("Logic(None)").press("Close");
    assert_eq!(game.type_in("2").session().details().grade, None);
}

#[test]
fn custom_size_remembers_its_board_through_a_level_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.open("CUSTOM").press("Width").type_in("20").key(Key::Enter);
    let custom = (Grid::new(20, 9).unwrap(), 10);
    assert_eq!(game.session().shape(), custom);
    game.type_in("3").finish_work().quit();

    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.open("NEW_BOARD").assert_shows("20×9, 10 mines");
    game.press("Custom size").key(Key::Enter);
    assert_eq!(game.session().shape(), custom);
}

#[test]
fn a_mode_with_no_room_for_the_mines_is_dealt_with_as_many_as_fit() {
    let tiny = Grid::new(3, 3).unwrap();
    let small = Grid::new(6, 6).unwrap();
    let cases = [
        (small, 30, (small, 27), "holds at most 27 mines"),
        (tiny, 2, Level::Beginner.shape(), "too small for both a mine"),
    ];
    for (size, mines, dealt, reason) in cases {
        let mut game = playing(BoardSpec::new(size, mines, Mode::Classic).unwrap());
        let told = game.open("RULES").activate("Mode(Fair)").text();
        game.world_mut().trigger(crate::game::ui::Show(crate::game::ui::Screen::MAIN));
        game.settle();
        assert_eq!(game.session().details().mode, Some(Mode::Fair));
        assert_eq!(game.session().shape(), dealt);
        assert!(told.contains(reason), "{told}");
    }
}

#[test]
fn fill_the_screen_is_the_same_board_whichever_level_was_showing() {
    let mut game = Driver::launch(Launch::default());
    for (width, height) in
        [(1280.0, 800.0), (1000.0, 900.0), (1920.0, 1080.0), (390.0, 844.0), (844.0, 390.0)]
    {
        game.resize(width, height, 1.0);
        let mut shapes = Vec::new();
        for level in ["1", "2", "3", "4"] {
            game.type_in(level).open("NEW_BOARD").press("Start Fill the screen");
            shapes.push(game.session().shape());
            assert!(!game.viewport().overflows().any());
        }
        shapes.dedup();
        assert_eq!(shapes.len(), 1, "at {width}x{height}: {shapes:?}");
    }
}
