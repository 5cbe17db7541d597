use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::board::tests::slow_to_deal;
use crate::game::features::for_tests::OddsView;
use crate::game::runtime::Launch;
use crate::game::{GameState, Session};
use crate::options::BoardOptions;
use crate::rules::{Cell, Cover, Level, Mode, Move};
use crate::testing::layout;

/// After the first two cells are opened: the 1 at 0,0 proves a mine, and so the 1 at 2,0 a safe cell.
fn two_ones() -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(".*...*.*.").into()]);
    game.settle();
    game.over(0, 0).click(Left).over(2, 0).click(Left).settle();
    game
}

#[test]
fn a_hint_points_then_explains_then_opens_and_unranks_the_game() {
    let mut game = two_ones();
    assert!(!game.text().contains("unranked\n"));
    game.type_in("h").await_text("Look at the boxed numbers");
    game.assert_shows("unranked\n");
    game.press("Show me why")
        .assert_shows("The boxed 1 needs 1 mine and has only 1 place for it, so the marked tile is a mine.");
    game.type_in("h").assert_shows("The boxed 1 already touches 1 mine, so the ticked tile is safe.");
    assert!(game.heard().ends_with("so the tile at column 4, row 1 is safe."));
    game.key(Key::Backspace).assert_shows("2/3");
    game.press("Next");
    assert_eq!(game.press("Open it").cover(3, 0), Cover::Open);
}

#[test]
fn a_hint_skips_flagged_mines_and_points_out_a_wrong_flag() {
    let mut game = two_ones();
    game.over(1, 0)
        .click(Right)
        .over(3, 0)
        .click(Right)
        .press("Hint")
        .await_text("The crossed-out flag is wrong");
    game.type_in("h").assert_shows("already touches 1 mine");
    assert_eq!(game.type_in("h").cover(3, 0), Cover::Open);
}

#[test]
fn with_a_hint_open_a_press_asks_about_a_tile_and_opens_only_one_that_is_ticked() {
    let mut game = two_ones();
    game.type_in("h").finish_work().over(1, 0).click(Left).await_text("the marked tile is a mine");
    game.linger().over(7, 0).click(Left).await_text("Nobody can know");
    game.type_in("h").assert_shows("a guess. Its chance of a mine is 40%");
    game.linger().over(3, 0).click(Left).finish_work().type_in("h").assert_shows("the ticked tile is safe");
    assert_eq!((game.state(), game.cover(3, 0)), (GameState::Playing, Cover::Hidden));
    assert_eq!(game.linger().click(Left).finish_work().cover(3, 0), Cover::Open);
}

#[test]
fn after_a_game_a_press_explains_a_tile_as_it_stood_when_it_was_opened() {
    let mut game = two_ones();
    game.play([3, 7].map(|x| Move::Open(Cell::new(x, 0))));
    assert!(
        !game.over(3, 0).click(Left).finish_work().text().contains("boxed"),
        "a click too many does nothing"
    );
    game.linger().click(Left).finish_work().type_in("h").assert_shows("the ticked tile is safe");
    assert_eq!(game.cover(3, 0), Cover::Hidden);
    assert_eq!(game.key(Key::Escape).state(), GameState::Lost);
}

#[test]
fn why_after_a_loss_explains_the_tile_that_was_opened_and_then_what_was_safe() {
    let mut game = two_ones();
    game.over(1, 0)
        .click(Left)
        .finish_work()
        .press("Why?")
        .await_text("The tile that was opened had to be a mine.");
    let first = game.heard();
    assert!(first.ends_with("the tile at column 2, row 1 is a mine."), "{first}");
    let pages = [(); 2].map(|()| game.type_in("h").heard());
    assert!(pages[0].contains("Another tile was safe."), "{pages:?}");
    assert!(pages[1].ends_with("the tile at column 4, row 1 is safe."), "{pages:?}");
    game.assert_shows("Drill it");
    game.press("Try it again").assert_shows("the board before your last move");
}

#[test]
fn a_hint_zooms_until_it_can_be_read_and_then_back() {
    let mut game = Driver::launch(Launch::default());
    game.request([
        Session::deal(Level::Expert.spec(Mode::NoGuess), 1).into(),
        Move::Open(Cell::new(9, 9)).into(),
    ]);
    let before = game.finish_work().viewport().tile();
    assert!(before < 20.0 && game.type_in("h").finish_work().viewport().tile() >= 33.0);
    assert_eq!(game.key(Key::Escape).viewport().tile(), before);
}

#[test]
fn the_odds_follow_each_move() {
    let mut game = two_ones();
    let chance = |game: &Driver, x| game.world().resource::<OddsView>().chance(Cell::new(x, 0));
    game.type_in("o").until("the odds are counted", |game| chance(game, 1) == Some(1.0));
    assert_eq!([chance(&game, 3), chance(&game, 5)], [Some(0.0), Some(0.4)]);
    game.over(3, 0).click(Left).until("they are counted again", |game| chance(game, 5) == Some(1.0));
    assert!(!game.session().details().ranked);
    assert!(!game.key(Key::F2).world().resource::<OddsView>().on, "a new game starts without help");
}

#[test]
fn a_loss_is_explained_and_can_be_undone_or_retried() {
    let mut game = two_ones();
    game.over(7, 0).click(Left).await_text("It could have been avoided");
    game.press("Why?").await_text("Another tile was safe.");
    game.key(Key::Escape).ctrl('z');
    assert_eq!((game.state(), game.cover(7, 0)), (GameState::Playing, Cover::Hidden));

    game.request([Session::on(layout("*./..")).into()]);
    game.settle();
    game.over(1, 1).click(Left).type_in("h").await_text("best guess. Its chance of a mine is 33%");
    game.over(0, 0).click(Left).await_text("Bad luck: no tile was safe, and your 33% risk");
    assert_eq!((game.press("Retry").state(), game.tiles()[0].mine), (GameState::Ready, true));
}

#[test]
fn a_new_player_gets_a_no_guess_board_which_the_solver_clears() {
    let mut game = Driver::launch(Launch {
        board: BoardOptions { level: Some(Level::Expert), ..default() },
        ..default()
    });
    assert_eq!(game.session().details().mode, Some(Mode::NoGuess));
    game.open("TRAIN").press("Watch the solver");
    for _ in 0..5 {
        game.press("Speed: more");
    }
    game.until("the solver wins", |game| {
        game.wait(100);
        game.state() == GameState::Won
    });
}

#[test]
fn a_slow_search_can_be_cancelled_and_a_hopeless_one_offers_fair() {
    let mut game = Driver::launch(Launch::default());
    game.request([Session::deal(slow_to_deal(), 1).into(), Move::Open(Cell::new(0, 0)).into()]);
    assert_eq!(game.state(), GameState::Dealing);
    assert_eq!(game.key(Key::Escape).state(), GameState::Ready);

    let board = BoardOptions { width: Some(2), height: Some(4), mines: Some(1), ..default() };
    let mut game = Driver::launch(Launch { board, ..default() });
    game.over(0, 0).click(Left).await_text("Cannot start");
    assert!(game.tiles().iter().all(|tile| !tile.mine && tile.cover == Cover::Hidden));
    game.press("Play it in Fair mode").over(0, 0).click(Left).finish_work();
    // Whichever of the last two rows has the mine, the other is safe, and leaves a guess.
    if game.cover(0, 2) == Cover::Hidden {
        game.play([0, 1].map(|x| Move::Open(Cell::new(x, 3))));
    }
    game.finish_work().type_in("h").await_text("any tile that could be safe will be safe.");
    assert_eq!(game.session().details().mode, Some(Mode::Fair));
}

#[test]
fn the_odds_are_written_on_the_frontier_and_a_hint_dims_the_rest() {
    let layer = |game: &mut Driver, z: f32| -> Vec<bool> {
        let mut chunks = game.world_mut().query::<(&bevy::sprite_render::TilemapChunkTileData, &Transform)>();
        let chunk = chunks.iter(game.world()).find(|(_, place)| place.translation.z == z);
        chunk.unwrap().0.iter().map(Option::is_some).collect()
    };
    let marked = |cells: &[usize]| (0..9).map(|x| cells.contains(&x)).collect::<Vec<_>>();
    let mut game = two_ones();
    game.type_in("o").await_text("All others: 40%.");
    assert_eq!(layer(&mut game, 1.0), marked(&[1, 3]));
    game.over(1, 0).click(Right).over(8, 0).click(Right).settle();
    assert_eq!(layer(&mut game, 1.0), marked(&[3, 8]), "a right flag stays a flag");
    game.type_in("h").await_text("Look at the boxed");
    assert_eq!(layer(&mut game, 1.5), marked(&[0, 4, 5, 6, 7, 8]));
}

#[test]
fn a_loss_is_put_down_to_the_mistake_that_was_made() {
    two_ones().over(1, 0).click(Left).await_text("the numbers proved that tile to be a mine");
    two_ones().over(3, 0).click(Right).over(2, 0).click(Left).await_text("a wrong flag made that number");
    let mut game = Driver::launch(Launch::default());
    game.request([Session::on(layout(".*.").with_start(Some(Cell::new(0, 0)))).into()]);
    game.settle();
    game.over(1, 0).click(Left).await_text("The marked tile was the safe place to start.");
}

#[test]
fn a_second_click_on_hint_does_not_close_it_the_way_on_stays_put_and_escape_closes_it() {
    for (width, height) in [(560.0, 780.0), (360.0, 640.0), (1100.0, 700.0)] {
        let mut game = two_ones();
        game.resize(width, height, 1.0);
        game.press("Hint").await_text("Look at the boxed");
        game.linger()
            .click(Left)
            .finish_work()
            .key(Key::Backspace)
            .press("Show me why")
            .await_text("needs 1 mine");
        game.linger().click(Left).await_text("already touches");
        let text = game.key(Key::Escape).text();
        assert!(!text.contains("already touches") && !text.contains("Statistics"), "{text}");
    }
}
