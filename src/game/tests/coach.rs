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
    game.type_in("h").await_text("Look at the marked numbers");
    game.assert_shows("unranked\n");
    game.press("Show me why").assert_shows("This 1 touches only one hidden tile, so it is a mine.");
    game.type_in("h").assert_shows("This 1 already touches a mine, so its other hidden tile is safe.");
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
        .await_text("The crossed flag is wrong");
    game.type_in("h").assert_shows("already touches a mine");
    assert_eq!(game.type_in("h").cover(3, 0), Cover::Open);
}

#[test]
fn a_hint_with_three_numbers_supposes_a_mine_and_follows_it_page_by_page() {
    let puzzle = crate::training::Puzzle::generate(Some(crate::solver::Pattern::Chain), 1).unwrap();
    let documents = vec![crate::formats::Document::Position(puzzle.position)];
    let mut game = Driver::launch(Launch { documents, ..default() });
    game.type_in("h").await_text("Look at the marked numbers");
    let mut pages: Vec<_> = (0..9).map(|_| game.type_in("h").heard()).collect();
    pages.truncate(pages.iter().position(|page| page.starts_with("But then")).unwrap() + 1);
    let [supposed, chain @ .., conclusion] = &pages[..] else { panic!("{pages:?}") };
    assert!(supposed.starts_with("Suppose that this tile were a mine"), "{pages:?}");
    assert!(!chain.is_empty() && chain.iter().all(|page| page.contains("would then")), "{pages:?}");
    assert_eq!(supposed.lines().last(), conclusion.lines().last(), "it ends on the tile that it began with");
}

#[test]
fn the_odds_follow_each_move() {
    let mut game = two_ones();
    let chance = |game: &Driver, x| game.world().resource::<OddsView>().chance(Cell::new(x, 0));
    game.type_in("o").until("the odds are counted", |game| chance(game, 1) == Some(1.0));
    assert_eq!([chance(&game, 3), chance(&game, 5)], [Some(0.0), Some(0.4)]);
    game.over(3, 0).click(Left).until("they are counted again", |game| chance(game, 5) == Some(1.0));
    assert!(!game.session().about().ranked);
    assert!(!game.key(Key::F2).world().resource::<OddsView>().on, "a new game starts without help");
}

#[test]
fn a_loss_is_explained_and_can_be_undone_or_retried() {
    let mut game = two_ones();
    game.over(7, 0).click(Left).await_text("It could have been avoided");
    game.press("Show me").finish_work().press("Show me why").assert_shows("touches only one hidden tile");
    game.key(Key::Escape).ctrl('z');
    assert_eq!((game.state(), game.cover(7, 0)), (GameState::Playing, Cover::Hidden));

    game.request([Session::on(layout("*./..")).into()]);
    game.settle();
    game.over(1, 1).click(Left).type_in("h").await_text("best guess, with a 33% chance");
    game.over(0, 0).click(Left).await_text("Bad luck: no tile was safe, and your 33% risk");
    assert_eq!((game.press("Retry").state(), game.tiles()[0].mine), (GameState::Ready, true));
}

#[test]
fn a_new_player_gets_a_no_guess_board_which_the_solver_clears() {
    let mut game = Driver::launch(Launch {
        board: BoardOptions { level: Some(Level::Expert), ..default() },
        ..default()
    });
    assert_eq!(game.session().about().mode, Some(Mode::NoGuess));
    game.press("Menu").press("Watch the solver");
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
    game.finish_work().type_in("h").await_text("Any tile that could be safe will be.");
    assert_eq!(game.session().about().mode, Some(Mode::Fair));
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
    game.type_in("h").await_text("Look at the marked");
    assert_eq!(layer(&mut game, 1.5), marked(&[0, 4, 5, 6, 7, 8]));
}

#[test]
fn a_loss_is_put_down_to_the_mistake_that_was_made() {
    two_ones().over(1, 0).click(Left).await_text("the numbers proved that tile to be a mine");
    two_ones().over(3, 0).click(Right).over(2, 0).click(Left).await_text("a wrong flag let that chord");
    let mut game = Driver::launch(Launch::default());
    game.request([Session::on(layout(".*.").with_start(Some(Cell::new(0, 0)))).into()]);
    game.settle();
    game.over(1, 0).click(Left).await_text("The marked tile was the safe place to start.");
}

#[test]
fn a_second_click_on_hint_goes_on_and_escape_closes_it() {
    for (width, height) in [(560.0, 780.0), (360.0, 640.0), (1100.0, 700.0)] {
        let mut game = two_ones();
        game.resize(width, height, 1.0);
        game.press("Hint").await_text("Look at the marked");
        game.click(Left).await_text("This 1 touches");
        let text = game.key(Key::Escape).text();
        assert!(!text.contains("This 1 touches") && !text.contains("Statistics"), "{text}");
    }
}
