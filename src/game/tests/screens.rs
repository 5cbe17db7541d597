use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use super::mouse::drawn;
use crate::game::GameState;
use crate::game::runtime::{Launch, Notice, Prefs};
use crate::game::ui::Screen;
use crate::game::view::{Confetti, Effect};
use crate::locale::phrase;
use crate::rules::{Cell, Grid, Level, Mode};

#[test]
fn a_custom_board_is_typed_in_and_an_impossible_one_is_explained() {
    let mut game = Driver::launch(Launch::default());
    game.press("Beginner").press("Rules").press("Classic").press("Back").press("Custom size");
    game.press("Width").type_in("20").press("Width").type_in("12").key(Key::Tab).type_in("5");
    game.key(Key::Tab).type_in("60").key(Key::Enter).assert_shows("this board holds at most 59 mines");
    game.press("Mines: less").key(Key::Enter);
    assert_eq!(game.session().shape(), (Grid::new(12, 5).unwrap(), 59));
    assert_eq!((game.session().details().mode, game.screen()), (Some(Mode::Classic), Screen::MAIN));
}

#[test]
fn a_card_starts_its_level_and_the_sheet_holds_still_as_the_mode_changes() {
    let mut game = Driver::launch(Launch::default());
    let places = |game: &mut Driver| game.controls().into_iter().map(|(_, rect)| rect).collect::<Vec<_>>();
    let before = places(game.press("Beginner").press("Rules"));
    for mode in ["Classic", "Opening", "Fair"] {
        assert_eq!(places(game.press(mode)), before, "{mode}");
    }
    assert_eq!(
        game.press("Strict").press("Close").session().details().mode,
        Some(Mode::Fair),
        "closing keeps it"
    );
    let session = game.press("Beginner").press("Start Expert").session();
    assert_eq!(
        (session.shape(), session.details().mode, session.details().strict),
        (Level::Expert.shape(), Some(Mode::Fair), true)
    );
}

#[test]
fn the_menu_names_strict_only_where_it_applies() {
    let mut game = Driver::launch(Launch::default());
    // The button under the menu names the board too.
    let times_named = |game: &mut Driver| game.key(Key::Escape).text().matches("Strict").count();
    game.press("Beginner").press("Rules").press("Fair").press("Strict").press("Back").press("Start Expert");
    let before = game.text().matches("Strict").count();
    assert_eq!(times_named(&mut game), before + 1);
    game.press("Choose a board").press("Rules").press("Classic").press("Back").press("Start Expert");
    assert_eq!(times_named(&mut game), 0);
}

#[test]
fn a_notice_covers_no_control_and_leaves_when_the_player_moves_on() {
    let mut game = Driver::launch(Launch::default());
    for in_sheet in [false, true] {
        if in_sheet {
            game.key(Key::F1);
        }
        game.world_mut().trigger(Notice::Problem(phrase!("no-file-chosen")));
        game.wait(9000);
        let (notice, controls) = (game.find("No file was chosen"), game.reachable_controls());
        assert_eq!(
            controls.iter().filter(|(_, rect)| !rect.intersect(notice).is_empty()).count(),
            1,
            "{controls:?}"
        );
        game.key(if in_sheet { Key::Escape } else { Key::F2 });
        assert!(!game.text().contains("No file was chosen"));
    }
}

#[test]
fn a_menu_pauses_and_changing_the_look_keeps_every_flag_and_number() {
    let mut game = Driver::on("*..*./...*./..**.");
    game.over(1, 1).click(Left).over(0, 0).click(Right).update();
    let before = drawn(&mut game);
    game.key(Key::Escape)
        .press("Settings")
        .press("Teal")
        .press("Language")
        .press("简体中文")
        .key(Key::Escape);
    assert_eq!(game.state(), GameState::Paused);
    game.key(Key::Escape).key(Key::Escape).resize(900.0, 500.0, 1.5);
    game.type_in("+").assert_shows("共5颗雷");
    assert_eq!((game.state(), drawn(&mut game)), (GameState::Playing, before));
}

#[test]
fn animations_end_by_themselves_and_can_be_switched_off() {
    let mut game = Driver::on("*...*.");
    let effects = |game: &mut Driver| game.world_mut().query::<&Effect>().iter(game.world()).count();
    game.over(2, 0).click(Left).update();
    assert_eq!((effects(&mut game), drawn(&mut game)[0][2]), (3, "0"));
    game.wait(1000);
    assert_eq!(effects(&mut game), 0);
    for still in [false, true] {
        game.world_mut().resource_mut::<Prefs>().reduced_motion = Some(still);
        game.request([ranked("*.").into(), crate::rules::Move::Open(Cell::new(1, 0)).into()]);
        let confetti = |game: &mut Driver| game.world_mut().query::<&Confetti>().iter(game.world()).count();
        assert_eq!((effects(&mut game) + confetti(&mut game) == 0, game.state()), (still, GameState::Won));
        game.wait(2000);
        assert_eq!(effects(&mut game) + confetti(&mut game), 0);
    }
}

#[test]
fn automatic_flagging_flags_only_what_one_number_proves_and_unranks() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().auto_flag = true;
    game.request([ranked("..*.*.").into()]);
    game.over(0, 0).click(Left).settle();
    assert_eq!(drawn(&mut game), [["0", "1", "flag", "hidden", "hidden", "hidden"]]);
    assert!(!game.session().details().ranked);
}

#[test]
fn a_click_or_a_tap_on_an_overview_zooms_in_and_opens_nothing() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(&vec![".*".repeat(100); 200].join("/")).into()]);
    for by_finger in [false, true] {
        game.wait(1000);
        let at = game.type_in("0").centre(20, 30);
        assert!(game.viewport().is_overview());
        if by_finger {
            game.finger(1, TouchPhase::Started, at).finger(1, TouchPhase::Ended, at).settle();
        } else {
            game.point(at).click(Left).settle();
        }
        assert!(!game.viewport().is_overview());
        assert_eq!((game.viewport().central_cell(), game.state()), (Cell::new(20, 30), GameState::Ready));
    }
}
