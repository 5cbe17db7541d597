use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::formats::Document;
use crate::game::runtime::{Launch, Prefs};
use crate::game::{GameState, Request};
use crate::options::BoardOptions;
use crate::replay::{Input, Playback};
use crate::rules::{Cell, Cover, Level, Move};
use crate::store::Store;

#[test]
fn a_game_resumes_paused_and_whole_and_a_finished_one_shows_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch { theme: Some("teal".into()), ..default() });
    game.world_mut().resource_mut::<Prefs>().question_marks = true;
    game.request([ranked(".*..*.").into()]);
    game.over(0, 0).click(Left).over(1, 0).click(Right).over(4, 0).click(Right).click(Right).update();
    game.wait(7300);
    let tiles = game.tiles();
    drop(game);

    // A board from the command line that is only pointed at does not replace it.
    for launch in [
        Launch { board: BoardOptions { level: Some(Level::Dense), ..default() }, ..default() },
        Launch { daily: true, ..default() },
        Launch { documents: vec![Document::Layout(crate::testing::layout(".*."))], ..default() },
    ] {
        let mut game = Driver::keeping(folder.path(), launch);
        game.over(0, 0).over(2, 0).settle();
        game.world_mut().write_message(AppExit::Success);
        game.update();
    }
    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert_eq!((game.state(), game.clock_ms(), game.tiles()), (GameState::Paused, 7300, tiles));
    let prefs = game.world().resource::<Prefs>();
    assert_eq!((prefs.question_marks, &prefs.theme, prefs.board.mines()), (true, &None, 18));
    game.type_in("p")
        .over(2, 0)
        .click(Left)
        .over(3, 0)
        .click(Left)
        .over(5, 0)
        .click(Left)
        .await_text("You cleared the board!");
    let heard =
        game.finish_work().press("Review and figures").finish_work().press("Details").finish_work().heard();
    assert!(heard.contains("4\nopens\n3\nflags\n0\nchords"), "{heard}");
    drop(game);
    assert_eq!(Driver::keeping(folder.path(), Launch::default()).state(), GameState::Won);
}

#[test]
fn the_daily_board_is_ranked_until_some_of_it_has_been_seen() {
    // A clock that was once wrong must not leave every later daily board ranked for ever.
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "version = 1\nlast_daily = \"9999-12-31\"").unwrap();
    let mut game = Driver::keeping(folder.path(), Launch { daily: true, ..default() });
    let layout = game.session().layout().unwrap().clone();
    game.key(Key::F2).start_daily_board();
    assert!(game.session().details().ranked);
    game.play([layout.start().unwrap(), layout.mines().next().unwrap()].map(Move::Open));
    game.key(Key::F2).start_daily_board();
    assert_eq!((game.session().details().ranked, game.session().layout()), (false, Some(&layout)));
    game.key(Key::F2).finish_work().quit();
    assert!(!Driver::keeping(folder.path(), Launch { daily: true, ..default() }).session().details().ranked);
}

#[test]
fn a_dropped_position_opens_for_analysis_and_the_game_waits() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.over(4, 4).click(Left).until("the board is dealt", |game| game.session().has_started());
    let own = game.tiles();
    for (content, expected) in [("2x2x1\nH", "a.mine: line 2"), ("2x2x1\nH1\nHH", "Choose a tile")] {
        let path_buf = folder.path().join("a.mine");
        std::fs::write(&path_buf, content).unwrap();
        game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf })
            .await_text(expected);
    }
    assert_eq!(game.press("Close").tiles(), own);
}

#[test]
fn a_finished_game_is_kept_whatever_follows_it_in_the_same_frame() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let open = |x| Request::Input(Input::Move(Move::Open(Cell::new(x, 0))));
    game.request([
        ranked("*...........").into(),
        open(0),
        Request::Input(Input::Undo),
        open(11),
        // A board is won once, however often its last move is made again.
        Request::Input(Input::Undo),
        open(11),
        ranked(".*.").into(),
    ]);
    drop(game);
    let history = Store::in_folder(Some(folder.path().into())).history().unwrap();
    assert_eq!(
        history.iter().map(|record| (record.won, record.details.ranked)).collect::<Vec<_>>(),
        [(false, true), (true, false)]
    );
}

#[test]
fn closing_the_window_saves_the_clock_to_the_millisecond() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
    game.wait(640);
    let window = game.world_mut().query_filtered::<Entity, With<Window>>().single(game.world()).unwrap();
    game.world_mut().despawn(window);
    game.update();
    drop(game);
    assert_eq!(Driver::keeping(folder.path(), Launch::default()).clock_ms(), 640);
}

#[test]
fn a_blank_board_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
    game.key(Key::F2);
    drop(game);
    assert_eq!(Store::in_folder(Some(folder.path().into())).resume(), None);
}

#[test]
fn a_solved_position_is_not_announced_as_a_win() {
    let documents = crate::formats::read("a.mine", b"2x1x1\n1H").unwrap();
    let mut game = Driver::launch(Launch { documents, ..default() });
    assert!(!game.text().contains("Play again"));
    assert!(game.press("Close").session().awaits_mines());
}

#[test]
fn a_first_click_anywhere_on_the_daily_board_opens_its_marked_tile() {
    let mut game = Driver::launch(Launch { daily: true, ..default() });
    let layout = game.session().layout().unwrap().clone();
    let mine = layout.mines().next().unwrap();
    game.over(8, 8).click(Right).over(mine.x, mine.y).click(Left).update();
    assert_eq!((game.state(), game.cover(8, 8)), (GameState::Playing, Cover::Open));
    let replayed = Playback::after(&layout, game.session().events());
    game.assert_matches(&replayed.game);
    assert_eq!(replayed.counter.clicks.left, 1);
}

#[test]
fn help_on_a_resumed_board_is_remembered_even_if_no_tile_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    Driver::keeping(folder.path(), Launch { daily: true, ..default() }).finish_work();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert!(game.session().details().ranked && game.session().details().daily.is_some());
    game.press("Menu").press("Share and files").press("Copy code");
    drop(game);
    assert!(!Driver::keeping(folder.path(), Launch::default()).session().details().ranked);
}

#[test]
fn two_windows_each_save_the_size_that_they_are_given() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(Some(folder.path().into()));
    let sized = |size| crate::store::Settings { window_size: Some(size), ..default() };
    for size in [[1000, 750], [900, 700]] {
        store.save_settings_change(&sized([800, 600]), &sized(size)).unwrap();
        assert_eq!(store.settings(), sized(size));
    }
}
