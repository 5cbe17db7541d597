use bevy::input::keyboard::Key::{
    self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space, Tab,
};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::runtime::{Launch, Prefs};
use crate::game::view::Cursor;
use crate::game::{GameState, Session};
use crate::rules::{Cell, Cover, Grid, Layout, Level, Mode};

#[test]
fn a_game_is_played_by_ear() {
    let mut game = Driver::on("*../.../..*");
    assert_eq!(game.heard(), "New board: 3×3, 2 mines");
    assert!(game.type_in("r").heard().starts_with("column 2, row 2: hidden\nup left"));
    assert_eq!(game.key(ArrowUp).heard(), "column 2, row 2: hidden");
    assert_eq!(game.key(Space).heard(), "column 2, row 2: 2");
    assert_eq!(
        game.key(ArrowUp).key(ArrowUp).key(ArrowLeft).key(ArrowLeft).type_in("f").heard(),
        "column 1, row 1: flagged\n1 mine left"
    );
    assert_eq!(
        game.type_in("r").heard(),
        "column 1, row 1: flagged\nright: hidden\ndown: hidden\ndown right: 2\n1 mine left"
    );
    game.key(ArrowDown)
        .key(ArrowDown)
        .key(ArrowRight)
        .key(ArrowRight)
        .type_in("f")
        .key(ArrowUp)
        .key(ArrowLeft)
        .wait(1500);
    assert_eq!(
        game.key(Enter).finish_work().heard(),
        "You cleared the board!\n1.500 s\nNext goal: win a new board without help"
    );
}

#[test]
fn the_menus_work_by_keyboard_with_a_visible_focus() {
    let mut game = Driver::launch(Launch::default());
    assert!(game.focused().starts_with("Minesweeper board"));
    assert_eq!(game.key(Tab).focused(), "New game");
    assert_eq!(game.key(Tab).focused(), "Beginner · No guess");
    assert_eq!(game.key(Tab).key(Enter).focused(), "Choose a board · Beginner · No guess");
    assert_eq!(game.world_mut().query::<&Outline>().iter(game.world()).count(), 1);
    game.key(ArrowUp).key(ArrowUp).key(Space);
    game.tab_to("Volume");
    game.key(ArrowRight).settle();
    assert_eq!(game.world().resource::<Prefs>().volume_percent, 60);
    assert!(game.find("Volume").max.y < 780.0, "the sheet scrolls to the focus");
    assert_eq!(
        game.key(Escape).focused(),
        "Settings · Playing, theme, language, sound",
        "the menu comes back where it was left"
    );
    game.key(Escape).key(Key::F1);
    assert!(game.heard().starts_with("Help\nA number counts"));
}

#[test]
fn the_view_follows_the_cursor_and_a_key_finds_the_nearest_edge() {
    let mut game = Driver::launch(Launch::default());
    let mines = [Cell::new(0, 1), Cell::new(1, 1), Cell::new(150, 150)];
    game.request([
        Session::on(Layout::from_fn(Grid::new(200, 200).unwrap(), |cell| mines.contains(&cell))).into()
    ]);
    game.play([crate::rules::Move::Open(Cell::new(0, 0))]);
    game.type_in("j");
    assert_eq!(game.world().resource::<Cursor>().0, Some(Cell::new(1, 1)));
    for _ in 0..60 {
        game.strike(ArrowRight);
    }
    game.settle();
    assert!(game.viewport().shows(Cell::new(62, 0)) && game.state() == GameState::Playing);
}

#[test]
fn the_statistics_are_read_out_once_they_have_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.open("STATISTICS");
    game.until("they are heard", |game| game.heard().contains("Finish a game"));
}

#[test]
fn f_and_space_act_under_the_pointer_if_that_moved_last() {
    let mut game = Driver::on("*..*./...*./..**.");
    game.over(1, 1).key(Space).over(0, 0).type_in("f");
    assert_eq!([game.cover(1, 1), game.cover(0, 0)], [Cover::Open, Cover::Flagged]);
    game.key(ArrowRight).key(ArrowRight).type_in("f");
    assert_eq!([game.cover(0, 0), game.cover(1, 0)], [Cover::Flagged; 2]);
    assert_eq!(game.over(4, 2).type_in("f").cover(4, 2), Cover::Flagged);
}

#[test]
fn a_number_key_starts_that_level_in_the_current_mode() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().board = Level::Dense.spec(Mode::Fair);
    for (key, level) in [("3", Level::Expert), ("2", Level::Intermediate), ("1", Level::Beginner)] {
        let session = game.type_in(key).session();
        assert_eq!((session.shape(), session.details().mode), (level.shape(), Some(Mode::Fair)));
    }
}
