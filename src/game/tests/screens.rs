use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::MouseButton::{Left, Right};

use super::driver::{BoardApp, Driver, ranked};
use super::mouse::drawn;
use crate::game::action::Action;
use crate::game::input::TouchMode;
use crate::game::ui::{Control, Screen, bounds};
use crate::game::view::Frame;
use crate::game::view::effects::Effect;
use crate::game::{GameState, Launch, Prefs};
use crate::locale::Language;
use crate::rules::{Cell, Grid, Mode, Move};
use bevy::prelude::*;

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

/// Everything that is clipped, off the window, or too small to tap.
fn layout_faults(game: &mut Driver) -> Vec<String> {
    let frame = *game.world().resource::<Frame>();
    let mut faults = Vec::new();
    let mut nodes = game.world_mut().query::<(
        &ComputedNode,
        &UiGlobalTransform,
        Option<&Text>,
        Option<&Control>,
        Option<&ChildOf>,
    )>();
    let nodes = nodes.query(game.world());
    for (node, place, text, control, parent) in &nodes {
        let rect = bounds(node, place);
        let name = format!("{:?} {:?}", text.map(|text| &text.0), control.map(|control| &control.name));
        let Some((outer, outer_place, ..)) = parent.and_then(|parent| nodes.get(parent.parent()).ok()) else {
            continue;
        };
        let outer = bounds(outer, outer_place).inflate(9.0);
        let inside = outer.union(rect) == outer && rect.min.x >= 0.0 && rect.max.x <= frame.size.x;
        if (text.is_some() || control.is_some()) && !inside {
            faults.push(format!("{name} at {rect:?} is outside {outer:?}"));
        }
        if control.is_some_and(|control| control.tab_stop) && rect.size().min_element() < 43.0 {
            faults.push(format!("{name} is only {}", rect.size()));
        }
    }
    faults
}

#[test]
fn every_screen_fits_a_desktop_and_a_phone_in_both_languages() {
    let mut faults = Vec::new();
    for &language in Language::ALL {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Driver::keeping(folder.path(), Launch { language: Some(language), ..default() });
        game.world_mut().resource_mut::<TouchMode>().available = true;
        let mut check = |game: &mut Driver, action: Action| {
            game.world_mut().trigger(action.clone());
            for (width, height) in [(560.0, 656.0), (360.0, 640.0), (640.0, 360.0)] {
                game.resize(width, height, 1.0);
                faults.extend(
                    layout_faults(game)
                        .into_iter()
                        .map(|fault| format!("{language:?} {width} {action:?}: {fault}")),
                );
            }
        };
        check(&mut game, Action::NewGame);
        game.request([ranked(".*...*.*.").into()]);
        game.play([0, 2].map(|x| Move::Open(Cell::new(x, 0))));
        check(&mut game, Action::Hint);
        game.play([Move::Open(Cell::new(7, 0))]);
        game.until("the game is scored", |game| game.text().contains("3BV"));
        let screens = [
            Screen::Board,
            Screen::Menu,
            Screen::NewBoard,
            Screen::Settings,
            Screen::Statistics,
            Screen::Share,
            Screen::Lessons,
            Screen::Help,
        ];
        let actions =
            screens.map(Action::Show).into_iter().chain([Action::Review, Action::Show(Screen::Review)]);
        for action in actions.chain((0..10).map(Action::StartLesson)).chain([Action::WatchSolver]) {
            check(&mut game, action);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn animations_end_by_themselves_and_can_be_switched_off() {
    let mut game = Driver::on("*...*.");
    let effects = |game: &mut Driver| game.world_mut().query::<&Effect>().iter(game.world()).count();
    game.over(2, 0).click(Left).update();
    assert_eq!((effects(&mut game), drawn(&mut game)[0][2]), (3, "0"));
    game.wait(1000);
    assert_eq!(effects(&mut game), 0);
    game.world_mut().resource_mut::<Prefs>().reduced_motion = Some(true);
    game.over(5, 0).click(Left).update();
    assert_eq!((effects(&mut game), game.state()), (0, GameState::Won));
}

#[test]
fn automatic_flagging_flags_only_what_one_number_proves_and_unranks() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().auto_flag = true;
    game.request([ranked("..*.*.").into()]);
    game.over(0, 0).click(Left).settle();
    assert_eq!(drawn(&mut game), [["0", "1", "flag", "hidden", "hidden", "hidden"]]);
    assert!(!game.session().about.ranked);
}

#[test]
fn a_click_or_a_tap_on_an_overview_zooms_in_and_opens_nothing() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(&vec![".*".repeat(100); 200].join("/")).into()]);
    for by_finger in [false, true] {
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
