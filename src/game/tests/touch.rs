use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::GameState;
use crate::game::runtime::{Launch, Prefs};
use crate::options::BoardOptions;
use crate::rules::Cover;

fn touch(game: &mut Driver, x: u16, y: u16, for_ms: u64) {
    let at = game.centre(x, y);
    game.finger(1, Started, at).update();
    game.wait(for_ms / 2);
    game.finger(1, Moved, at + 3.0).wait(for_ms / 2);
    game.wait(0);
    game.finger(1, Ended, at).settle();
}

#[test]
fn a_tap_opens_or_chords_and_a_long_press_flags_once() {
    let mut game = Driver::on("*..*./...*./...*.");
    touch(&mut game, 1, 1, 100);
    touch(&mut game, 0, 0, 3000);
    assert_eq!(
        [game.cover(1, 1), game.cover(0, 0), game.cover(1, 0)],
        [Cover::Open, Cover::Flagged, Cover::Hidden]
    );
    touch(&mut game, 1, 1, 100);
    assert_eq!(game.cover(1, 0), Cover::Open);

    assert!(game.press("Tap to flag").world().resource::<Prefs>().tap_flags);
    touch(&mut game, 3, 0, 100);
    touch(&mut game, 4, 0, 1000);
    assert_eq!([game.cover(3, 0), game.cover(4, 0)], [Cover::Flagged, Cover::Open]);
}

#[test]
fn a_drag_pans_and_a_pinch_zooms_and_neither_opens() {
    let board = BoardOptions { width: Some(200), height: Some(200), mines: Some(4000), ..default() };
    let mut game = Driver::launch(Launch { board, ..default() });
    let (before, at) = (game.viewport(), game.centre(100, 100));
    game.finger(1, Started, at).finger(1, Moved, at + 40.0).wait(2000);
    game.finger(1, Ended, at + 40.0).update();
    assert_eq!(game.viewport().origin(), before.origin() + 40.0);

    game.finger(1, Started, at)
        .finger(2, Started, at + 40.0)
        .finger(2, Moved, at + 80.0)
        .finger(2, Ended, at + 80.0)
        .wait(2000);
    game.finger(1, Ended, at).update();
    assert_eq!(game.viewport().tile(), before.tile() * 2.0);
    assert_eq!(game.state(), GameState::Ready);
    assert!(game.tiles().iter().all(|tile| tile.cover == Cover::Hidden));
}

#[test]
fn a_finger_that_rests_and_then_drags_pans_and_leaves_no_flag() {
    let board = BoardOptions { width: Some(200), height: Some(200), mines: Some(4000), ..default() };
    let mut game = Driver::launch(Launch { board, ..default() });
    let (before, at) = (game.viewport(), game.centre(100, 100));
    game.finger(1, Started, at).update();
    game.wait(2000);
    game.finger(1, Moved, at + 40.0).finger(1, Ended, at + 40.0).settle();
    assert_eq!((game.viewport().origin(), game.session().events().len()), (before.origin() + 40.0, 0));
}

#[test]
fn a_tap_on_tiles_too_small_in_logical_pixels_zooms_in_even_if_it_is_doubled() {
    let mut game = Driver::launch(Launch::default());
    game.type_in("3").resize(360.0, 640.0, 3.0);
    let at = game.type_in("0").centre(20, 8);
    assert!(game.viewport().tile() > 30.0, "they are large enough in physical ones");
    for _ in 0..2 {
        game.finger(1, Started, at).finger(1, Ended, at).wait(100);
    }
    assert_eq!((game.viewport().tile(), game.state()), (63.0, GameState::Ready));
}

#[test]
fn a_swipe_from_a_slider_scrolls_the_sheet_and_a_held_stepper_repeats() {
    let mut game = Driver::launch(Launch::default());
    game.resize(360.0, 640.0, 1.0);
    game.world_mut().resource_mut::<crate::game::runtime::Device>().has_touch = true;
    let long_press = |game: &Driver| game.world().resource::<Prefs>().long_press_ms;
    let at = game.press("Menu").press("Settings").scroll_to("Text size").center();
    game.linger();
    game.finger(1, Started, at)
        .finger(1, Moved, at + 60.0 * Vec2::Y)
        .finger(1, Ended, at + 60.0 * Vec2::Y)
        .settle();
    assert_eq!(
        (game.world().resource::<Prefs>().ui_scale_percent, game.find("Text size").center().y),
        (100, at.y + 60.0)
    );
    let more = game.press("Playing").linger().scroll_to("Time for a long press: more").center();
    game.finger(1, Started, more).update();
    [500, 100, 100].into_iter().for_each(|ms| game.wait(ms));
    game.finger(1, Ended, more).settle();
    assert_eq!(long_press(&game), 500);
}
