//! What the player made survives a restart, and a visit elsewhere.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;
use tempfile::TempDir;

use super::driver::{BoardApp, Driver, ranked};
use super::screenshots::{drop_picture, photograph};
use crate::formats::Document;
use crate::formats::link::of_position;
use crate::game::board::{Activity, Counts, Tiles};
use crate::game::runtime::{Incoming, Launch, Prefs};
use crate::game::view::Supposed;
use crate::game::{GameState, Session};
use crate::options::BoardOptions;
use crate::replay::Playback;
use crate::rules::{Cell, Level, Mode, Move};
use crate::solver;
use crate::store::Store;
use crate::testing::layout;

const ROWS: &str = "*..*./...../.....";

fn launch_in(folder: &TempDir) -> Driver {
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.finish_work();
    game
}

fn fresh() -> (Driver, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (launch_in(&folder), folder)
}

fn restart(game: &mut Driver, folder: &TempDir) {
    game.finish_work().quit();
    *game = launch_in(folder);
}

fn paste(game: &mut Driver, text: &str) {
    game.world_mut().trigger(Incoming::Pasted(text.into()));
    game.finish_work().finish_work();
}

/// What the tiles show, as a link holds it.
fn shown(game: &mut Driver) -> String {
    let read = |tiles: Tiles, counts: Res<Counts>| of_position(&tiles.position(&counts));
    game.finish_work().world_mut().run_system_cached(read).unwrap()
}

/// The column of each pencil mark, and whether it supposes a mine.
fn marks(game: &mut Driver) -> Vec<(u16, bool)> {
    let marks = game.finish_work().world().resource::<Supposed>();
    let mut marks: Vec<_> = marks.iter().map(|(cell, &content)| (cell.x, content.is_mine())).collect();
    marks.sort_unstable();
    marks
}

const MARKS: [(u16, bool); 2] = [(0, true), (1, false)];

/// A game under way, with the pencil in hand and [`MARKS`] made.
fn pencilled() -> (Driver, TempDir) {
    let (mut game, folder) = fresh();
    game.request([ranked(ROWS).into()]);
    game.play([Move::Open(Cell::new(0, 2))]);
    game.press("Pencil").over(0, 0).click(Left).over(1, 0).click(Right);
    assert_eq!(marks(&mut game), MARKS);
    (game, folder)
}

#[test]
fn pencil_marks_survive_a_restart() {
    let (mut game, folder) = pencilled();
    restart(&mut game, &folder);
    assert_eq!(marks(&mut game), MARKS);

    game.type_in("p").press("Pencil").press("Erase all");
    restart(&mut game, &folder);
    assert_eq!(marks(&mut game), []);
}

#[test]
fn pencil_marks_wait_for_their_game_during_another_activity() {
    let (mut game, _folder) = pencilled();
    paste(&mut game, "1H\nHH");
    assert_eq!(marks(&mut game), []);
    assert_eq!(marks(game.press("Close")), MARKS);
    assert_eq!(marks(game.start_lesson()), []);
    assert_eq!(marks(game.key(Key::Escape)), MARKS);
}

#[test]
fn pencil_marks_come_back_with_a_game_that_was_left() {
    let (mut game, folder) = pencilled();
    assert_eq!(marks(game.press("Done").key(Key::F2)), []);
    restart(&mut game, &folder);
    assert_eq!(marks(game.ctrl('z')), MARKS);
}

#[test]
fn undo_takes_back_pencil_marks_and_never_a_move() {
    let (mut game, _folder) = pencilled();
    let tiles = game.tiles();
    game.linger().over(2, 0).down(Left).over(4, 0).up(Left);
    assert_eq!(marks(&mut game).len(), 5);
    assert_eq!(marks(game.ctrl('z')), MARKS, "a drag is one step");
    assert_eq!(marks(game.press("Erase all").press("Undo")), MARKS);
    assert_eq!(marks(game.ctrl('z')), [(0, true)]);
    assert_eq!(marks(game.ctrl('z').ctrl('z').ctrl('z')), []);
    assert_eq!(game.tiles(), tiles);
    assert!(game.session().details().ranked);
}

#[test]
fn without_flags_the_pencil_does_not_offer_to_flag() {
    let (mut game, _folder) = pencilled();
    game.assert_shows("Flag the mines");
    game.world_mut().resource_mut::<Prefs>().no_flags = true;
    assert!(!game.finish_work().text().contains("Flag the mines"));
}

#[test]
fn a_restart_comes_back_to_the_analysis_board_only_if_it_was_in_front() {
    let (mut game, folder) = pencilled();
    let own = game.session().id();
    paste(&mut game, "cut: right\n1H\n1H");
    game.over(1, 0).type_in("f");
    for _ in 0..2 {
        restart(&mut game, &folder);
        assert_eq!(shown(&mut game), "2x2-1F1H-right");
    }
    assert_eq!(game.press("Close").session().id(), own);
    assert_eq!(marks(&mut game), MARKS);
    restart(&mut game, &folder);
    assert_eq!(game.session().id(), own);
}

#[test]
fn a_restart_keeps_the_picture_that_a_position_was_read_from() {
    let (mut game, folder) = fresh();
    let picture = photograph(&game);
    drop_picture(&mut game, "shot.png", &picture);
    restart(&mut game, &folder);
    game.assert_shows("read from your picture");
    game.over(2, 1).type_in("7").press("Change the ringed tiles to 7 too (2 more)");
    // The pixels are kept too, so a box around the first five columns can be read again.
    let pad = game.press("Screenshot").press("Wrong grid").find("Drag a box around the board.");
    let corner = pad.min + pad.size() * Vec2::new((36.0 + 5.0 * 24.0) / 216.0, 0.98);
    game.linger().point(pad.min + 2.0).down(Left).point(corner).up(Left).settle();
    assert_eq!(shown(game.press("Read it again")), "5x5-001HH002FH001F311223HHHHH-right");

    // A picture that nothing uses any more does not stay on the disk.
    paste(&mut game, "1H\nHH");
    restart(&mut game, &folder);
    assert_eq!(folder.path().join("pictures").read_dir().unwrap().count(), 0);
}

#[test]
fn what_a_launch_asks_for_comes_before_the_analysis_board_and_a_result() {
    let launches = [
        Launch { board: BoardOptions { level: Some(Level::Dense), ..default() }, ..default() },
        Launch { daily: true, ..default() },
        Launch { documents: vec![Document::Layout(layout(".*."))], ..default() },
    ];
    for launch in launches {
        let (mut game, folder) = fresh();
        game.request([ranked(".*.").into(), Move::Open(Cell::new(1, 0)).into()]);
        paste(&mut game, "1H\nHH");
        game.quit();
        let mut game = Driver::keeping(folder.path(), launch);
        assert_eq!((game.activity(), game.state()), (Activity::PLAY, GameState::Ready));
        game.open("ANALYSE").press("The last position");
        assert_eq!(shown(&mut game), "2x2-1HHH");
    }
}

#[test]
fn a_result_shows_again_and_is_counted_once() {
    for (last, state) in [(2, GameState::Won), (1, GameState::Lost)] {
        let (mut game, folder) = fresh();
        let history = || Store::in_folder(Some(folder.path().into())).history().unwrap();
        game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
        game.wait(2500);
        game.play([Move::Open(Cell::new(last, 0))]);
        let tiles = game.finish_work().tiles();
        let played = history();
        let wins_left = game.world().resource::<Prefs>().first_wins_left;

        for _ in 0..2 {
            restart(&mut game, &folder);
            assert_eq!((game.state(), game.clock_ms()), (state, 2500));
        }
        game.play([Move::Open(Cell::new(3 - last, 0))]);
        assert_eq!(game.tiles(), tiles);
        game.finish_work().activate("ReviewOwnGame").open("REVIEW").assert_shows("3BV/s");
        assert_eq!(history(), played);
        assert_eq!(game.world().resource::<Prefs>().first_wins_left, wins_left);

        game.key(Key::Escape).key(Key::Escape).press("Play again");
        restart(&mut game, &folder);
        assert_eq!(game.state(), GameState::Ready);
    }
}

#[test]
fn a_strict_loss_is_retried_on_its_first_mines_after_a_restart() {
    let (mut game, folder) = fresh();
    let strict = Session::deal(Level::Intermediate.spec(Mode::NoGuess), 3)
        .with_details(|details| details.strict = true);
    game.request([strict.into(), Move::Open(Cell::new(8, 8)).into()]);
    let dealt = game.finish_work().session().layout().unwrap().clone();
    let odds = solver::odds(&Playback::after(&dealt, game.session().events()).game.position()).unwrap();
    let lucky = dealt.grid().cells().find(|&cell| !dealt.is_mine(cell) && odds.chance(cell) > Some(0.0));
    game.play(lucky.map(Move::Open));
    assert_ne!(game.finish_work().session().layout(), Some(&dealt));
    restart(&mut game, &folder);
    game.assert_shows("Strict made that guess lose");
    assert_eq!(game.finish_work().activate("Retry").session().layout(), Some(&dealt));
}

#[test]
fn a_goal_of_the_path_is_remembered_until_it_is_met() {
    let win = |game: &mut Driver| {
        game.play([Move::Open(Cell::new(4, 4))]);
        let layout = game.finish_work().session().layout().unwrap().clone();
        game.play(layout.grid().cells().filter(|&cell| !layout.is_mine(cell)).map(Move::Open));
        game.finish_work().finish_work().text().contains("Ready for more?")
    };
    let (mut game, folder) = fresh();
    game.world_mut().resource_mut::<Prefs>().first_wins_left = 0;
    game.open("PATH").activate("TakeUp(Win");
    restart(&mut game, &folder);
    assert!(win(&mut game));
    restart(&mut game, &folder);
    game.assert_shows("Ready for more?");
    assert!(!win(game.key(Key::F2)));
}

fn files(folder: &Path) -> HashMap<PathBuf, Vec<u8>> {
    let mut found = HashMap::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path));
        } else {
            found.insert(path.clone(), std::fs::read(path).unwrap());
        }
    }
    found
}

#[test]
fn an_edit_on_a_large_analysis_board_writes_little() {
    let (mut game, folder) = fresh();
    paste(&mut game, &format!("https://example.org/?position=100x100-{}", "H".repeat(10_000)));
    let before = files(folder.path());
    game.type_in("f").finish_work();
    let after = files(folder.path());
    let changed = after.iter().filter(|&(path, contents)| before.get(path) != Some(contents));
    let written: usize = changed.map(|(_, contents)| contents.len()).sum();
    assert!((1..500).contains(&written), "{written} bytes");
}

#[test]
fn two_windows_each_keep_their_position_and_offer_the_others() {
    let (mut first, folder) = fresh();
    let mut second = launch_in(&folder);
    paste(&mut first, "1H\nHH");
    paste(&mut second, "2HH\nHHH");
    second.quit();
    restart(&mut first, &folder);
    assert_eq!(shown(&mut first), "2x2-1HHH");
    assert_eq!(shown(first.open("ANALYSE").press("Another position")), "3x2-2HHHHH");
}

#[test]
fn what_the_settings_used_to_hold_is_all_still_there() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let settings = "version = 1\nlessons_done = [\"01-numbers\", \"02-flags\"]\n\
        last_daily = \"2027-03-01\"\nanalysis = \"2x2-1F1H-right\"\n";
    std::fs::write(&path, settings).unwrap();
    let mut game = launch_in(&folder);
    restart(&mut game, &folder);
    let settings = std::fs::read_to_string(path).unwrap();
    assert!(!settings.contains("01-numbers") && !settings.contains("2x2"), "{settings}");

    assert_eq!(game.open("PATH").text().matches("Done").count(), 2);
    assert_eq!(shown(game.open("ANALYSE").press("The last position")), "2x2-1F1H-right");
    assert!(!game.start_daily_board().session().details().ranked);
}
