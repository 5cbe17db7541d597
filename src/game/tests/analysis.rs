use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::formats::Document;
use crate::formats::link::of_position;
use crate::game::board::{BoardChanged, Counts, Tiles};
use crate::game::features::for_tests::{OddsView, Open};
use crate::game::runtime::platform::PrivateClipboard;
use crate::game::runtime::{Incoming, Launch, Prefs};
use crate::game::view::Cursor;
use crate::rules::{Cell, Cover, Grid, Move, Position};
use crate::solver::Contradiction;

/// What the tiles show, as a link holds it.
fn shown(game: &mut Driver) -> String {
    let read = |tiles: Tiles, counts: Res<Counts>| of_position(&tiles.position(&counts));
    game.finish_work().world_mut().run_system_cached(read).unwrap()
}

fn pasted(text: &str) -> (Driver, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.world_mut().trigger(Incoming::Pasted(text.into()));
    game.until("it is read", |game| game.session().has_unknown_mines());
    game.finish_work();
    (game, folder)
}

fn chance(game: &mut Driver, x: u16, y: u16) -> Option<f64> {
    game.finish_work().world().resource::<OddsView>().chance(Cell::new(x, y))
}

#[test]
fn a_corner_is_typed_in_and_followed_hint_by_hint() {
    let mut game = Driver::launch(Launch::default());
    game.press("Menu").press("Analyse").press("Empty board").press("Start");
    game.press("Left · Edge").press("Top · Edge").key(Key::Escape);
    game.over(0, 1).type_in("112f");
    assert_eq!(shown(&mut game), format!("6x5-HHHHHH112FHH{}-right-bottom", "H".repeat(18)));
    assert_eq!(chance(&mut game, 0, 0), None, "the odds would spoil the hint");

    game.type_in("h").await_text("Look at the boxed");
    while !game.text().contains("Which number did it show?") {
        game.type_in("h");
    }
    game.type_in("3");
    assert_eq!(shown(&mut game).matches('3').count(), 1);
    game.await_text("Look at");
}

#[test]
fn a_hint_on_a_phone_takes_no_more_room_than_its_card_and_ends_on_the_tile_to_open_alone() {
    let (mut game, _folder) = pasted("HHHH\n112H");
    game.resize(360.0, 640.0, 1.0);
    // The second hint must not inherit the room of the palette that came between.
    for _ in 0..2 {
        let beside_the_palette = game.finish_work().viewport().area.height();
        game.type_in("h").await_text("Look at the boxed");
        assert!(game.finish_work().viewport().area.height() > beside_the_palette);
        while !game.text().contains("Which number did it show?") {
            game.type_in("h");
        }
        assert!(!game.text().contains("is a mine") && !game.text().contains("are mines"));
        game.key(Key::Escape);
    }
}

#[test]
fn tiles_are_set_by_brush_drag_finger_key_and_wheel_and_each_is_one_undo() {
    let (mut game, _folder) = pasted("1HHHH\nHHHHH");
    let mut steps = vec![shown(&mut game)];
    game.press("2").over(1, 0).down(MouseButton::Left).over(4, 0).up(MouseButton::Left).settle();
    steps.push(shown(&mut game));
    game.over(0, 1).click(MouseButton::Right).settle();
    steps.push(shown(&mut game));
    game.over(1, 1).type_in("0");
    steps.push(shown(&mut game));
    game.over(2, 1).wheel(MouseScrollUnit::Line, 0.0, 3.0).wheel(MouseScrollUnit::Line, 0.0, 1.0).settle();
    steps.push(shown(&mut game));
    let (from, to) = (game.centre(3, 1), game.centre(4, 1));
    game.finger(1, TouchPhase::Started, from)
        .finger(1, TouchPhase::Moved, to)
        .finger(1, TouchPhase::Ended, to)
        .settle();
    assert_eq!(shown(&mut game), "5x2-12222F0322");
    for step in steps.iter().rev() {
        assert_eq!(shown(game.ctrl('z')), *step);
    }
    assert_eq!(shown(game.ctrl('y')), "5x2-12222HHHHH");
}

#[test]
fn rows_come_and_go_at_any_side_and_one_taken_away_leaves_a_cut() {
    let (mut game, _folder) = pasted("1H\n12");
    game.press("Taken as a whole board").press("Left: add a line").press("Bottom: add a line");
    assert_eq!(shown(&mut game), "3x3-H1HH12HHH");
    assert_eq!(shown(game.press("Top: remove a line")), "3x2-H12HHH-top");
}

#[test]
fn a_usual_size_offers_its_total() {
    let (mut game, _folder) = pasted(&format!("1{}", "HHHHHHHHH\n".repeat(9)).replacen('H', "", 1));
    assert!(shown(game.press("Size, sides and mines").press("Beginner · 10")).starts_with("9x9x10-1H"));
}

#[test]
fn a_contradiction_is_marked_as_it_is_typed_and_the_odds_wait_for_it_to_go() {
    let (mut game, _folder) = pasted("1HH\nHHH");
    game.type_in("o").await_text("one mine for every five tiles");
    game.over(1, 0).type_in("5").await_text("The marked number cannot be right.");
    game.type_in("h").finish_work();
    assert!(!game.text().contains("(1,0)"));
    game.key(Key::ArrowLeft).type_in("1");
    assert_eq!(chance(&mut game, 2, 0), Some(0.0));
}

#[test]
fn typing_on_a_large_board_changes_only_its_tiles_and_is_checked_at_the_next_pause() {
    let position = Position::without_total(Grid::new(300, 300).unwrap());
    let mut game = Driver::launch(Launch { documents: vec![Document::Position(position)], ..default() });
    game.finish_work();
    let mut changes = game.world().resource::<Messages<BoardChanged>>().get_cursor_current();
    game.insert_resource(Cursor(Some(Cell::new(0, 0))));
    game.strike(Key::Character("8".into())).update();
    let changed: Vec<_> = changes.read(game.world().resource()).cloned().collect();
    assert_eq!(changed, [BoardChanged::Edited(vec![Cell::new(0, 0)])]);

    game.type_in("fxq3").ctrl('z');
    assert!(shown(&mut game).starts_with("300x300-8FNQH"));
    let counts = game.world().resource::<Counts>();
    assert_eq!((counts.opened, counts.flags, counts.safe), (2, 1, 300 * 300 - 1));
    let warning = Contradiction::Numbers(vec![Cell::new(0, 0)]).without_places().to_string();
    assert!(!game.text().contains(&warning));
    game.linger().await_text(&warning);
}

#[test]
fn a_doubtful_text_opens_as_a_guess() {
    let (mut game, _folder) = pasted("H1000\nH1l11\nHHHHH");
    game.assert_shows("The text was unclear");
    assert_eq!(shown(&mut game), "5x3-H1000H1H11HHHHH");
}

#[test]
fn the_board_is_kept_across_a_restart_and_behind_the_next_and_is_shared() {
    let (mut game, folder) = pasted("cut: right\n1H\n1H");
    game.over(1, 0).type_in("f").quit();
    drop(game);
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.world_mut().resource_mut::<Prefs>().web_address = Some("https://example.org/".into());
    game.press("Menu")
        .press("Analyse")
        .press("The last position")
        .press("Size, sides and mines")
        .press("Copy link");
    assert_eq!(game.world().resource::<PrivateClipboard>().0, "https://example.org/?position=2x2-1F1H-right");
    game.open("EMPTY").press("Beginner");
    assert_eq!(shown(game.ctrl('z')), "2x2-1F1H-right");
}

fn under_way() -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked("*..*./...../.....").into()]);
    game.play([Move::Open(Cell::new(0, 2))]);
    game.settle();
    game
}

#[test]
fn sending_a_game_there_counts_as_help_and_leaves_the_game_as_it_was() {
    let mut game = under_way();
    game.press("Menu").press("Analyse").press("Analyse this position").over(0, 0).type_in("3");
    assert_eq!(shown(&mut game), "5x3x2-3HHHH1111100000");
    assert_eq!(shown(game.key(Key::Escape)), "5x3x2-HHHHH1111100000");
    assert!(!game.session().details().ranked);
}

#[test]
fn the_pencil_opens_nothing_shows_what_breaks_and_keeps_the_game_ranked() {
    let mut game = under_way();
    game.press("Pencil").over(0, 0).click(MouseButton::Left).settle();
    assert!(game.heard().contains("pencilled as a mine"));
    game.over(1, 0).click(MouseButton::Left).await_text("A boxed number does not fit");
    game.linger().over(1, 0).click(MouseButton::Left).settle();
    assert!(!game.text().contains("cannot be right"));
    game.press("Flag the mines");
    assert_eq!(shown(&mut game), "5x3x2-FHHHH1111100000");
    game.press("Erase all").press("Done").over(1, 0).click(MouseButton::Left).settle();
    assert_eq!(game.cover(1, 0), Cover::Open);
    assert!(game.session().details().ranked);
}

#[test]
fn the_odds_follow_the_pencil() {
    let mut game = under_way();
    assert_eq!(chance(game.type_in("o"), 3, 0), Some(0.5));
    game.type_in("d").over(0, 0).click(MouseButton::Left).settle();
    assert_eq!(chance(&mut game, 3, 0), Some(1.0));
    assert_eq!(chance(game.press("Done"), 3, 0), Some(0.5), "a click would now open the tile");
    game.type_in("d").over(4, 0).click(MouseButton::Left).await_text("The mines cannot lie like this");
    assert_eq!(chance(game.press("Erase all"), 3, 0), Some(0.5));
}

#[test]
fn a_position_that_is_opened_is_announced_with_its_size() {
    let mut game = Driver::launch(Launch::default());
    let position = Position::hidden(Grid::new(7, 5).unwrap(), 3);
    game.world_mut().trigger(Open(vec![Document::Position(position)]));
    game.finish_work();
    assert!(game.heard().contains("Analyse · 7×5"), "{}", game.heard());
}
