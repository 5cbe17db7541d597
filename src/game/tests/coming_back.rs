//! What a returning player sees at launch, and the progress in levels that it rests on.

use std::path::Path;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, LAUNCHES, ranked};
use crate::game::GameState;
use crate::game::assets::LevelFiles;
use crate::game::board::Activity;
use crate::game::features::for_tests::{LevelProgress, YetToPlay};
use crate::game::runtime::{Device, Launch, Prefs, WallClock};
use crate::game::ui::Screen;
use crate::generator::utc_date;
use crate::levels::LevelId;
use crate::rules::{Cell, Move};
use crate::store::{LevelInProgress, LevelResult};

const WELCOME: &str = "Welcome back";
/// The test clock moves on ten minutes with each launch.
const LAUNCHES_IN_A_DAY: u64 = 144;

/// Launches, and waits for all that the panel needs to be read.
fn launch_with(folder: &Path, launch: Launch) -> Driver {
    let mut game = Driver::keeping(folder, launch);
    game.until("the levels load", |game| game.world().resource::<LevelFiles>().is_loaded());
    game.finish_work().finish_work();
    game
}

fn launch(folder: &Path) -> Driver {
    launch_with(folder, Launch::default())
}

fn is_welcomed(game: &mut Driver) -> bool {
    game.finish_work().text().contains(WELCOME)
}

fn level(number: u8) -> LevelId {
    LevelId::BuiltIn { world: 1, number }
}

fn today(game: &Driver) -> jiff::civil::Date {
    utc_date(game.world().resource::<WallClock>().timestamp())
}

fn progress(game: &mut Driver) -> Mut<'_, LevelProgress> {
    game.world_mut().resource_mut()
}

fn finish(game: &mut Driver, id: LevelId) {
    let result = LevelResult::new(0, 0, today(game));
    progress(game).finish(id, result);
}

/// Begins a game with enough moves to be listed, and returns its id.
fn begin_a_game(game: &mut Driver) -> u64 {
    game.request([ranked(".*.*.*.*.").into()]);
    game.play([0, 2, 4].map(|x| Move::Open(Cell::new(x, 0))));
    game.session().id()
}

/// Leaves data with the first level and today's level done, a game to continue, and a fresh board in front.
/// Returns that game's id.
fn play_for_a_while(folder: &Path) -> u64 {
    let mut game = launch(folder);
    let daily = LevelId::Daily(today(&game));
    finish(&mut game, level(1));
    finish(&mut game, daily);
    let id = begin_a_game(&mut game);
    game.type_in("n").finish_work();
    id
}

#[test]
fn a_newcomer_sees_only_a_board_until_they_have_played_and_come_back() {
    let folder = tempfile::tempdir().unwrap();
    assert!(!is_welcomed(&mut launch(folder.path())));
    let mut game = launch(folder.path());
    assert!(!is_welcomed(&mut game));
    begin_a_game(&mut game);
    assert!(!is_welcomed(game.type_in("p")));
    drop(game);

    assert!(!is_welcomed(&mut launch_with(folder.path(), Launch { daily: true, ..default() })));
    let mut game = launch(folder.path());
    assert_eq!(game.state(), GameState::Paused);
    assert!(is_welcomed(game.press("Menu").key(Key::Escape)));
    assert!(!is_welcomed(game.type_in("p")));
    assert!(!is_welcomed(game.type_in("p")), "it does not come back with a later pause");
}

#[test]
fn each_thing_that_is_waiting_is_one_press_away() {
    let folder = tempfile::tempdir().unwrap();
    let unfinished = play_for_a_while(folder.path());
    let mut game = launch(folder.path());
    game.assert_shows("Welcome back · 1-day streak");

    game.press("Daily level · Perfect");
    assert_ne!(game.screen(), Screen::MAIN, "a challenge that is done shows its result");
    game.world_mut().trigger(crate::game::ui::Show(Screen::MAIN));
    game.linger().tab_to("Level 1-02 · Next level").key(Key::Enter).finish_work();
    assert_ne!(game.activity(), Activity::PLAY);
    game.assert_shows("1-02");
    assert!(is_welcomed(game.key(Key::Escape)), "looking at a level is not playing");

    let at = game.linger().find("9×1/4").center();
    game.finger(1, TouchPhase::Started, at).finger(1, TouchPhase::Ended, at);
    assert!(!is_welcomed(&mut game));
    assert_eq!(game.session().id(), unfinished);
    drop(game);

    let mut game = launch(folder.path());
    assert!(!is_welcomed(game.activate("Challenge(Board)").linger()));
    assert_eq!(game.session().details().daily, Some(today(&game)));
    let start = game.session().marked_start().unwrap();
    game.play([Move::Open(start)]);
    drop(game);

    // Today's board is now the paused one, so its button continues it.
    let mut game = launch(folder.path());
    assert_eq!(game.press("Daily board · In progress").state(), GameState::Playing);
}

#[test]
fn a_result_keeps_its_card_on_its_own_day_and_the_next_fresh_board_has_the_panel() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = launch(folder.path());
    game.request([ranked(".*.").into()]);
    game.play([0, 2].map(|x| Move::Open(Cell::new(x, 0))));
    game.finish_work();
    drop(game);

    let mut game = launch(folder.path());
    game.assert_shows("You cleared the board!");
    assert!(!is_welcomed(&mut game));
    drop(game);

    LAUNCHES.set(LAUNCHES.get() + LAUNCHES_IN_A_DAY);
    let mut game = launch(folder.path());
    assert!(is_welcomed(&mut game) && game.state() == GameState::Won);
    assert_nothing_moves(&mut game, &WINDOWS);
    assert!(is_welcomed(game.press("Play again")));
    game.linger().over(4, 4).click(MouseButton::Left);
    assert!(!is_welcomed(&mut game));
}

/// The default window, a phone both ways, a laptop, and a small tablet both ways.
const WINDOWS: [(f32, f32); 6] =
    [(836.0, 600.0), (360.0, 640.0), (640.0, 360.0), (1280.0, 800.0), (560.0, 780.0), (1044.0, 740.0)];

/// The places of the board, and of the buttons that are there with and without the panel.
fn places(game: &mut Driver) -> (Rect, Vec<(String, Rect)>) {
    game.settle();
    let in_place_of_each_other =
        ["(Challenge(", "(Level(", "(Game(", "ReviewOwnGame", "FollowPath", "Decline"];
    let mut controls = game.reachable_controls();
    controls.retain(|(effect, _)| !in_place_of_each_other.iter().any(|name| effect.contains(name)));
    (game.viewport().board_rect(), controls)
}

fn assert_nothing_moves(game: &mut Driver, windows: &[(f32, f32)]) {
    game.world_mut().resource_mut::<Device>().has_touch = true;
    for &(width, height) in windows {
        game.resize(width, height, 1.0);
        let with_panel = places(game);
        let case = format!("{width}x{height}: {}", game.text());
        assert!(game.effects().iter().any(|effect| effect.contains("Challenge(Board)")), "{case}");
        assert_eq!(super::layout::faults(game), [""; 0], "{case}");
        let yet_to_play = game.world_mut().remove_resource::<YetToPlay>().unwrap();
        assert_eq!(with_panel, places(game), "{case}");
        game.insert_resource(yet_to_play);
    }
}

#[test]
fn the_panel_moves_neither_the_board_nor_a_button() {
    let folder = tempfile::tempdir().unwrap();
    play_for_a_while(folder.path());
    for language in ["de", "ja", "ru"] {
        let language = Some(language.parse().unwrap());
        assert_nothing_moves(
            &mut launch_with(folder.path(), Launch { language, ..default() }),
            &WINDOWS[1..3],
        );
    }
    let mut game = launch(folder.path());
    begin_a_game(&mut game);
    for key in ["n", "3"] {
        game.type_in(key).finish_work().insert_resource(YetToPlay::default());
        assert_nothing_moves(&mut game, &WINDOWS);
    }
    game.world_mut().resource_mut::<Prefs>().speed_figures = true;
    assert_nothing_moves(&mut game, &WINDOWS);
}

#[test]
fn two_windows_see_and_keep_each_others_progress_in_levels() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [launch(folder.path()), launch(folder.path())];
    for (number, window) in (1..).zip(&mut windows) {
        finish(window, level(number));
        let opened = [Cell::new(number.into(), 0)].into();
        progress(window).keep(level(3), LevelInProgress { opened, ..default() });
        window.finish_work();
    }
    for window in &mut windows {
        window.set_focus(true).finish_work();
        let seen = progress(window);
        assert!(seen.result(&level(1)).is_some() && seen.result(&level(2)).is_some());
        assert_eq!(seen.in_progress(&level(3)).unwrap().opened.len(), 2);
    }

    let [first, second] = &mut windows;
    finish(first, level(3));
    first.finish_work();
    assert!(progress(second.set_focus(true).finish_work()).in_progress(&level(3)).is_none());
}
