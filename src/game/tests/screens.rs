use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::{Left, Right};

use super::driver::{BoardApp, Driver};
use super::mouse::drawn;
use crate::game::{GameState, Launch};
use crate::rules::{Grid, Mode};

#[test]
fn a_custom_board_is_typed_in_and_an_impossible_one_is_explained() {
    let mut game = Driver::launch(Launch::default());
    game.press("Beginner").press("Classic").press("Width: 9").type_in("12").press("Height: 9").type_in("5");
    game.press("Mines: 10").type_in("60").press("Start");
    game.assert_shows("this board holds at most 59 mines");
    game.press("Mines: less").press("Start");
    assert_eq!(game.session().shape(), (Grid::new(12, 5).unwrap(), 59));
    assert_eq!(game.session().about.mode, Some(Mode::Classic));
    assert!(!game.text().contains("Choose a board"));
}

#[test]
fn a_menu_pauses_and_changing_the_look_keeps_every_flag_and_number() {
    let mut game = Driver::on("*..*./...*./..**.");
    game.over(1, 1).click(Left).over(0, 0).click(Right).update();
    let before = drawn(&mut game);
    game.key(Key::Escape).press("Settings").press("Teal").press("简体中文");
    assert_eq!(game.state(), GameState::Paused);
    game.key(Key::Escape).key(Key::Escape).resize(900.0, 500.0, 1.5);
    game.type_in("+").assert_shows("共5颗雷");
    assert_eq!((game.state(), drawn(&mut game)), (GameState::Playing, before));
}
