//! No tile opens, and no control acts, by a press that was not aimed at it.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::MouseButton::Left;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::Session;
use crate::game::features::for_tests::Hinting;
use crate::game::runtime::{Device, Incoming, Launch, Prefs};
use crate::game::ui::Screen;
use crate::rules::{Cell, Cover, Level, Mode, Move};

/// One tile is open, and no other opens more than itself.
fn under_way() -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(&[".*.*.*.*."; 9].join("/")).into(), Move::Open(Cell::new(8, 8)).into()]);
    game.settle();
    game
}

fn opened(game: &mut Driver) -> usize {
    game.tiles().iter().filter(|tile| tile.cover == Cover::Open).count()
}

fn tap(game: &mut Driver, at: Vec2) {
    game.finger(1, Started, at).finger(1, Ended, at).finish_work();
}

fn click(game: &mut Driver, at: Vec2) {
    game.point(at).click(Left).finish_work();
}

/// Two fingers land `apart_ms` apart, go from `from` to `to` in small steps, and lift.
fn pinch(game: &mut Driver, from: [Vec2; 2], to: [Vec2; 2], apart_ms: u64) {
    const STEPS: u8 = 12;
    game.linger().finger(1, Started, from[0]).update();
    game.finger(2, Started, from[1]).wait(apart_ms);
    for step in 1..=STEPS {
        let share = f32::from(step) / f32::from(STEPS);
        game.finger(1, Moved, from[0].lerp(to[0], share));
        game.finger(2, Moved, from[1].lerp(to[1], share)).wait(10);
    }
    game.finger(1, Ended, to[0]).finger(2, Ended, to[1]).settle();
}

/// Two places side by side, `gap` apart.
fn around(middle: Vec2, gap: f32) -> [Vec2; 2] {
    [middle - Vec2::X * gap / 2.0, middle + Vec2::X * gap / 2.0]
}

fn tile_size(game: &Driver) -> Option<u32> {
    game.world().resource::<Prefs>().tile_size
}

#[test]
fn a_short_pinch_opens_nothing() {
    for (apart_ms, gap) in [(0, 64.0), (30, 68.0), (0, 82.0), (150, 82.0), (150, 48.0)] {
        let mut game = under_way();
        let middle = game.centre(3, 4);
        pinch(&mut game, around(middle, 64.0), around(middle, gap), apart_ms);
        assert_eq!(opened(&mut game), 1, "to {gap} pixels, landing {apart_ms} ms apart");
    }
}

#[test]
fn a_pinch_with_a_finger_on_a_panel_opens_nothing_and_presses_nothing() {
    let mut game = under_way();
    let id = game.session().id();
    let button = game.find("New game").center();
    let panel = Vec2::new(2.0, button.y);
    for (apart_ms, travel) in [(0, 0.0), (20, 40.0), (150, 40.0)] {
        for outside in [button, panel] {
            let tile = game.centre(4, 4);
            let moved = outside + Vec2::Y * travel;
            pinch(&mut game, [outside, tile], [moved, tile], apart_ms);
            pinch(&mut game, [tile, outside], [tile, moved], apart_ms);
            assert_eq!((opened(&mut game), game.session().id()), (1, id), "{outside}, {apart_ms} ms apart");
        }
    }
}

#[test]
fn a_pinch_on_a_sheets_backdrop_leaves_it_open() {
    let mut game = under_way();
    let fingers = around(Vec2::new(280.0, 4.0), 64.0);
    pinch(game.open("CUSTOM"), fingers, fingers, 0);
    assert_ne!(game.screen(), Screen::MAIN);
}

#[test]
fn fast_play_loses_no_press() {
    let mut game = under_way();
    let [left, right] = [game.centre(0, 0), game.centre(2, 0)];
    game.finger(1, Started, left).update();
    game.finger(2, Started, right).wait(90);
    game.finger(1, Ended, left).finger(2, Ended, right).settle();
    assert_eq!(opened(&mut game), 3, "two thumbs");

    for (x, press) in [(4, tap as fn(&mut Driver, Vec2)), (6, click)] {
        let edge = game.centre(x, 0).midpoint(game.centre(x, 1));
        for at in [edge - 2.0 * Vec2::Y, edge + 2.0 * Vec2::Y, game.centre(x, 5)] {
            press(&mut game, at);
        }
    }
    assert_eq!(opened(&mut game), 9);

    let [restart, tile] = [game.find("New game").center(), game.centre(4, 4)];
    let id = game.session().id();
    tap(&mut game, restart);
    tap(&mut game, tile);
    assert!(game.session().id() != id && game.session().has_started());
}

#[test]
fn a_press_aimed_before_a_hint_zoomed_back_opens_nothing() {
    for press in [tap, click] {
        let mut game = Driver::launch(Launch::default());
        game.resize(800.0, 700.0, 1.0);
        let expert = Session::deal(Level::Expert.spec(Mode::NoGuess), 1);
        game.request([expert.into(), Move::Open(Cell::new(9, 9)).into()]);
        game.finish_work().type_in("h").finish_work();
        while !game.controls().iter().any(|(name, _)| name.starts_with("Open ")) {
            game.type_in("h");
        }
        let zoomed = game.finish_work().viewport();
        let ticked = game.world().resource::<Hinting>().answer().and_then(|answer| answer.open);
        press(&mut game, zoomed.cell_rect(ticked.unwrap()).center());
        let (back, tiles) = (game.viewport(), game.tiles());
        assert!(back.tile() < zoomed.tile());

        let is_a_trap = |&at: &Vec2| {
            let is_hidden = |cell| tiles[back.grid.index(cell)].cover == Cover::Hidden;
            zoomed.cell_at(at).is_some()
                && back.cell_at(at) != zoomed.cell_at(at)
                && back.cell_at(at).is_some_and(is_hidden)
        };
        let at = back.grid.cells().map(|cell| zoomed.cell_rect(cell).center()).find(is_a_trap).unwrap();
        game.wait(500);
        game.settle();
        press(&mut game, at);
        assert!(game.tiles() == tiles, "a tile has opened");
        press(game.linger(), at);
        assert!(game.tiles() != tiles, "a later press is the board's");
    }
}

fn analysing(position: &str) -> (Driver, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.world_mut().trigger(Incoming::Pasted(position.into()));
    game.until("it is read", |game| game.session().has_unknown_mines());
    game.finish_work();
    (game, folder)
}

#[test]
fn a_click_too_many_on_a_hints_next_enters_no_number() {
    let windows = [(560.0, 780.0), (360.0, 640.0), (640.0, 360.0), (1100.0, 700.0), (1049.0, 745.0)];
    let wide = format!("{}\n112{}", "H".repeat(12), "H".repeat(9));
    for position in ["HHHH\n112H", &wide] {
        for (width, height) in windows {
            let (mut game, _folder) = analysing(position);
            game.resize(width, height, 1.0);
            let tiles = game.tiles();
            game.type_in("h").finish_work();
            let mut next = Rect::default();
            while !game.text().contains("Which number did it show?") {
                let controls = game.reachable_controls();
                next = controls.iter().find(|(effect, _)| effect.contains("AskForHint")).unwrap().1;
                click(game.linger(), next.center());
            }
            for (effect, place) in game.reachable_controls() {
                let is_in_its_place = !place.intersect(next).is_empty();
                assert!(!(is_in_its_place && effect.contains("Showed")), "{effect} at {width}x{height}");
            }
            click(game.linger(), next.center());
            assert!(game.tiles() == tiles, "at {width}x{height}");
        }
    }
}

#[test]
fn a_button_stays_under_the_pointer_when_its_sheet_changes_size() {
    for pause_ms in [100, 1000] {
        let (mut game, _folder) = analysing("1HHHH\nHHHHH");
        let less = game.open("SIDES").find("Right: remove a line").center();
        for _ in 0..2 {
            click(&mut game, less);
            game.wait(pause_ms);
            game.settle();
        }
        game.assert_shows("3×2");
    }
}

/// At the keypad for a custom board's width.
fn at_the_keypad() -> Driver {
    let mut game = Driver::launch(Launch::default());
    let controls = game.open("CUSTOM").controls();
    let field = controls.iter().find(|(name, _)| name == "Width").unwrap().1;
    tap(&mut game, field.center());
    game.linger();
    game
}

fn started_width(game: &mut Driver) -> u16 {
    game.linger().press("Start").session().grid().width()
}

#[test]
fn the_keypad_takes_quick_digits() {
    let mut game = at_the_keypad();
    let [one, four] = [game.find("1"), game.find("4")];
    tap(&mut game, one.center() + 12.0 * Vec2::Y);
    tap(&mut game, four.center() - 12.0 * Vec2::Y);
    tap(&mut game, four.center());
    assert_eq!(started_width(game.linger().press("Done")), 144);
}

#[test]
fn the_keypad_takes_two_thumbs_that_overlap() {
    let mut game = at_the_keypad();
    let [one, three] = [game.find("1").center(), game.find("3").center()];
    game.finger(1, Started, one).update();
    game.finger(2, Started, three).wait(90);
    game.finger(1, Ended, one).finger(2, Ended, three).settle();
    assert_eq!(started_width(game.linger().press("Done")), 13);
}

#[test]
fn a_tap_outside_the_keypad_closes_only_the_keypad() {
    let mut game = at_the_keypad();
    game.press("2").press("5").linger();
    tap(&mut game, Vec2::new(4.0, 4.0));
    tap(&mut game, Vec2::new(4.0, 4.0));
    assert_eq!(started_width(&mut game), 25);
}

#[test]
fn a_tap_aimed_before_a_sheet_closed_reaches_nothing_wherever_it_lands() {
    let mut game = under_way();
    let close = game.open("CUSTOM").find("Close").center();
    let tile = game.centre(2, 4);
    tap(&mut game, close);
    tap(&mut game, tile);
    assert_eq!((game.screen(), opened(&mut game)), (Screen::MAIN, 1));
}

#[test]
fn a_pinch_stores_only_the_size_that_it_ends_at() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Device>().prefers_touch = true;
    game.type_in("3").resize(390.0, 844.0, 1.0);
    let usual = game.viewport().tile();
    let middle = game.viewport().area.center();
    let [near, far] = [around(middle, 100.0), around(middle, 200.0)];

    pinch(&mut game, near, far, 0);
    let chosen = game.viewport().tile();
    assert!(tile_size(&game) == Some(chosen as u32) && chosen >= 2.0 * usual - 1.0);
    pinch(&mut game, far, near, 0);
    assert_eq!((tile_size(&game), game.viewport().tile()), (None, usual), "back at the usual size");

    pinch(&mut game, near, far, 0);
    pinch(&mut game, far, around(middle, 40.0), 0);
    assert_eq!(tile_size(&game), Some(chosen as u32), "tiles too small to play on are only a look");
}

#[test]
fn the_wheel_stores_only_the_size_that_it_stops_at() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(&vec![".*".repeat(50); 100].join("/")).into()]);
    game.settle();
    let middle = game.viewport().area.center();
    let mut turn = |notches: i8| {
        for _ in 0..notches.abs() {
            game.point(middle).wheel(MouseScrollUnit::Line, 0.0, notches.signum().into()).wait(50);
        }
        tile_size(game.linger())
    };
    assert_eq!(turn(2), Some(42));
    assert_eq!(turn(-10), Some(42));
}

#[test]
fn a_double_click_on_an_overview_only_zooms_in() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(&vec![".*".repeat(100); 200].join("/")).into()]);
    game.settle();
    let at = game.type_in("0").centre(100, 100);
    click(&mut game, at);
    click(&mut game, at);
    assert!(!game.viewport().is_overview() && !game.session().has_started());
}
