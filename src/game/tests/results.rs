use bevy::input::keyboard::Key;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::GameState;
use crate::game::features::for_tests::Hinting;
use crate::game::runtime::{Launch, Prefs};
use crate::rules::{Cell, Cover, Move};
use crate::telling::Annotation;

fn open(game: &mut Driver, x: u16) {
    game.play([Move::Open(Cell::new(x, 0))]);
}

fn win_in(game: &mut Driver, ms: u64) -> String {
    game.request([ranked(".*.").into()]);
    open(game, 0);
    game.wait(ms);
    open(game, 2);
    game.finish_work().text()
}

#[test]
fn a_win_is_measured_against_the_players_others() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let expected = [
        (4000, ["4.000 s", "Your first record on this board", "Next goal: under 4 s"]),
        (
            2500,
            [
                "A new personal best!",
                "1.50 s faster than your old best",
                "2 wins in a row · Next goal: under 2 s",
            ],
        ),
        (3250, ["You cleared the board!", "0.75 s slower than your best · #2 of 3", "3.250 s"]),
    ];
    for (ms, lines) in expected {
        let text = win_in(&mut game, ms);
        assert!(lines.iter().all(|line| text.contains(line)) && !text.contains("3BV/s"), "{text}");
    }
    assert!(game.find("Review and figures").intersect(game.viewport().board_rect()).is_empty());
    game.press("Review and figures").finish_work().press("Details").await_text("You needed no luck");
    game.assert_shows("ZiNi");

    game.world_mut().resource_mut::<Prefs>().speed_figures = true;
    (0..2).for_each(|_| assert!(win_in(&mut game, 5000).contains("0.40\n")));
    game.press("Menu").press("Statistics").await_text("3BV/s, first to latest");
    ["4.0 s", "last 5", "Best 3BV/s", "Best efficiency", "Best with no flags", "#4"]
        .iter()
        .for_each(|line| game.assert_shows(line));
    game.press("Won · 3.250 s").await_text("Play from here");
}

#[test]
fn a_short_loss_gives_its_progress_but_no_pace_and_space_plays_again_after_a_moment() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<crate::game::runtime::Prefs>().speed_figures = true;
    game.request([ranked(".*.*.*.").into()]);
    open(&mut game, 0);
    game.wait(3000);
    open(&mut game, 1);
    game.finish_work().assert_shows("1/4");
    assert!(!game.text().contains("at this pace"));
    game.find("7×1/3");
    assert_eq!(game.key(Key::Space).state(), GameState::Lost);
    game.wait(1000);
    assert_eq!(game.key(Key::Space).state(), GameState::Ready);
}

#[test]
fn why_rewinds_to_before_the_click_and_closing_it_returns_to_the_loss() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(".*...*.*.").into()]);
    [0, 2, 7].into_iter().for_each(|x| open(&mut game, x));
    game.finish_work().press("Why?").await_text("Another tile was safe.");
    assert_eq!((game.cover(2, 0), game.cover(7, 0)), (Cover::Open, Cover::Hidden));
    assert!(game.tiles().iter().all(|tile| !tile.mine), "the mines are out of sight again");
    game.key(Key::Escape).await_text("It could have been avoided");
    assert_eq!((game.state(), game.session().details().ranked), (GameState::Lost, true));
}

#[test]
fn a_screen_reader_is_told_what_a_win_earned() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    win_in(&mut game, 4000);
    win_in(&mut game, 2500);
    let heard = game.heard();
    assert!(heard.contains("1.50 s faster") && heard.contains("2 wins in a row"), "{heard}");
}

#[test]
fn a_win_with_help_is_given_a_goal_and_no_streak_or_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    win_in(&mut game, 4000);
    assert!(win_in(&mut game, 4000).contains("As fast as your best"));
    assert_eq!(game.press("Retry").state(), GameState::Ready);
    open(&mut game, 0);
    open(&mut game, 2);
    let text = game.finish_work().text();
    assert!(text.contains("without help") && !text.contains("in a row") && !text.contains('#'), "{text}");
}

#[test]
fn why_outlines_the_opened_tile_on_every_page() {
    for lost_on in [1, 7] {
        let mut game = Driver::launch(Launch::default());
        game.request([ranked(".*...*.*.").into()]);
        for x in [0, 2, lost_on] {
            open(&mut game, x);
        }
        game.finish_work().press("Why?").finish_work();
        let mut pages = 0;
        while let Some(page) = game.world().resource::<Hinting>().page() {
            assert!(page.picture.tiles.contains(&(Cell::new(lost_on, 0), Annotation::Asked)));
            assert!(!page.picture.numbers.is_empty(), "every page is a step of a proof");
            pages += 1;
            game.type_in("h");
        }
        assert!(pages >= 2);
    }
}

#[test]
fn a_result_has_one_button_for_the_next_game() {
    let mut game = Driver::launch(Launch::default());
    let count = |game: &mut Driver, effect| game.effects().iter().filter(|own| own.contains(effect)).count();
    assert_eq!([count(&mut game, "NewGame"), count(&mut game, "PlayAgain")], [1, 0]);
    win_in(&mut game, 1000);
    assert_eq!([count(&mut game, "NewGame"), count(&mut game, "PlayAgain")], [0, 1]);
    assert_eq!(game.key(Key::F2).state(), GameState::Ready);
}
