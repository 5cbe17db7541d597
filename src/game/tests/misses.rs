//! Hints, Why and the trainer agree on what was missed.

use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::Left;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::formats::Document;
use crate::game::features::for_tests::{OddsView, Open};
use crate::game::runtime::{BackRequested, Launch};
use crate::game::{GameState, Session};
use crate::rules::{Cell, Cover, Move, Side, Sides};
use crate::solver::Pattern;
use crate::testing::{layout, position};
use crate::training::Study;

fn click(game: &mut Driver, cell: Cell) {
    game.linger().point(Vec2::ZERO).over(cell.x, cell.y).click(Left).finish_work();
}

fn offers(game: &mut Driver, name: &str) -> bool {
    game.controls().iter().any(|(own, _)| own.starts_with(name))
}

/// Turns an explanation's pages until it has a button called `name`.
pub(super) fn read_until(game: &mut Driver, name: &str) {
    for _ in 0..20 {
        if offers(game.finish_work(), name) {
            return;
        }
        game.type_in("h");
    }
    panic!("no page offers {name}");
}

fn begin_training(name: &str) -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.train().press(name).finish_work();
    game
}

#[test]
fn a_hint_opens_all_its_ticked_tiles_and_is_one_miss() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked("...*.*/.*....").into()]);
    game.play([(0, 0), (0, 1), (1, 0)].map(|(x, y)| Move::Open(Cell::new(x, y))));
    game.play([Move::Flag(Cell::new(2, 1))]);
    read_until(&mut game, "Open ");
    game.type_in("h").finish_work();
    assert_eq!([game.cover(2, 0), game.cover(2, 1)], [Cover::Open; 2]);

    let mut study = Study::default();
    study.add(1, game.session().replay().as_ref());
    let pattern_record = study.pattern_records.of(Pattern::OneNumber);
    assert_eq!((pattern_record.seen, pattern_record.missed), (1, 1));
}

/// The flag at 2,1 takes two numbers to prove. With it, one number shows a safe tile.
fn lose_beside_a_right_flag() -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(".*..*./*.*..*/....../......").into()]);
    game.play([Move::Open(Cell::new(0, 3)), Move::Flag(Cell::new(2, 1)), Move::Open(Cell::new(1, 0))]);
    game.finish_work();
    game
}

#[test]
fn the_card_why_the_drill_and_the_weak_spots_name_one_pattern() {
    let name = Pattern::OneNumber.name().to_string();
    let mut game = lose_beside_a_right_flag();
    let card = game.text();
    let mut study = Study::default();
    study.add(1, game.session().replay().as_ref());

    read_until(game.press("Why?"), "Drill it");
    assert!(offers(&mut game, &format!("Lesson: {name}")));
    game.press("Drill it").assert_shows(&name);
    assert!(card.contains("a number already had all its mines"), "{card}");
    assert_eq!(study.pattern_records.of(Pattern::OneNumber).missed, 1);
}

#[test]
fn drill_it_follows_the_tile_that_was_asked_about() {
    let mut game = lose_beside_a_right_flag();
    game.press("Why?").finish_work();
    click(&mut game, Cell::new(2, 1));
    read_until(&mut game, "Try it again");
    let controls = game.controls();
    let explained = controls.iter().find_map(|(name, _)| name.strip_prefix("Lesson: ")).unwrap();
    game.press("Drill it").assert_shows(explained);

    let mut game = lose_beside_a_right_flag();
    game.press("Why?").finish_work();
    click(&mut game, Cell::new(3, 0));
    read_until(&mut game, "Try it again");
    assert!(!offers(&mut game, "Drill it"), "no pattern decides that tile");
}

/// Whether the middle of `cell` has the round dot that marks the start.
fn has_start_mark(game: &mut Driver, cell: Cell) -> bool {
    let tile = game.viewport().cell_rect(cell);
    let mut nodes = game.world_mut().query::<(&ComputedNode, &UiGlobalTransform)>();
    nodes.iter(game.world()).any(|(node, place)| {
        let rect = crate::game::ui::bounds(node, place);
        rect.center().distance(tile.center()) < 2.0 && !rect.is_empty() && rect.width() < tile.width() / 2.0
    })
}

#[test]
fn a_loss_that_missed_the_start_marks_it_on_the_board_and_in_why() {
    let start = Cell::new(0, 0);
    for is_flagged in [false, true] {
        let mut game = Driver::launch(Launch::default());
        game.request([Session::on(layout("..*.").with_start(Some(start))).into()]);
        assert!(has_start_mark(game.finish_work(), start));
        if is_flagged {
            game.play([Move::Flag(start)]);
        }
        click(&mut game, Cell::new(2, 0));
        game.assert_shows("The marked tile was the safe place to start.");
        assert!(has_start_mark(&mut game, start));

        game.press("Why?").finish_work();
        assert!(!game.text().contains("marked tile"), "this page marks the tile that lost");
        let heard = game.type_in("hh").heard();
        game.assert_shows("The marked tile was the safe place to start.");
        assert!(heard.to_lowercase().contains("column 1, row 1"), "{heard}");
    }
}

#[test]
fn only_a_whole_board_is_said_to_have_only_mines_left() {
    let whole = position("1H1/111", 1);
    let part = whole.with_total_and_cropped_sides(None, Sides::NONE.with(Side::Right));
    for (position, expected) in [(whole, "Only mines are left."), (part, "this part of the board")] {
        let mut game = Driver::launch(Launch::default());
        game.world_mut().trigger(Open(vec![Document::Position(position)]));
        game.finish_work().type_in("h").finish_work().assert_shows(expected);
    }
}

#[test]
fn each_control_that_costs_a_puzzles_rating_says_so_first() {
    for (key, sheet, control) in [
        ("", None, "Hint"),
        ("", None, "Odds"),
        ("d", None, "Odds"),
        ("", Some("ANALYSE"), "Analyse this position"),
        ("", Some("SHARE"), "Copy position as text"),
    ] {
        let mut game = begin_training("Puzzles");
        game.type_in(key);
        if let Some(sheet) = sheet {
            game.open(sheet);
        }
        let text = game.text();
        assert!(text.contains("as a miss, and costs rating"), "{control} in {text}");
        game.press(&format!("{control} · Counts as a miss, and costs rating")).finish_work();
        game.open("TRAIN").assert_shows("rating: 7");
    }
}

#[test]
fn the_keys_of_a_puzzle_and_of_the_demonstration_work() {
    let mut game = begin_training("Puzzles");
    assert_eq!(game.type_in("p").state(), GameState::Paused);
    assert_eq!(game.type_in("p").state(), GameState::Playing);
    game.type_in("o").finish_work();
    assert!(!game.text().contains("costs rating"), "it has been paid");
    assert!(offers(game.type_in("d"), "Done"));
    game.key(Key::Escape).type_in("h").finish_work().assert_shows("Show me why");

    let mut game = begin_training("Watch the solver");
    game.until("the solver has begun", |game| {
        game.wait(100);
        game.session().has_started()
    });
    assert!(offers(&mut game, "Odds"));
    game.type_in("o");
    assert!(game.world().resource::<OddsView>().on);
}

#[test]
fn after_a_miss_in_a_rush_space_goes_on_and_after_the_last_it_does_nothing() {
    let mut game = begin_training("Rush");
    for key in [Key::Space, Key::Enter] {
        let id = game.session().id();
        let wrong = game.wrong_tile();
        game.over(wrong.x, wrong.y).key(key.clone()).assert_shows("That tile");
        assert_ne!(game.key(key).session().id(), id);
        game.point(Vec2::ZERO).settle();
    }
    let wrong = game.wrong_tile();
    game.over(wrong.x, wrong.y).key(Key::Space).assert_shows("Three mistakes");
    let heard = game.heard();
    assert_eq!(game.key(Key::Space).heard(), heard);
    game.assert_shows("Three mistakes");
}

#[test]
fn a_rush_that_is_left_by_any_route_gives_its_result() {
    let routes: [fn(&mut Driver); 5] = [
        |game| _ = game.press("Leave"),
        |game| _ = game.key(Key::Escape),
        |game| game.world_mut().trigger(BackRequested),
        |game| _ = game.open("NEW_BOARD").press("Start"),
        |game| _ = game.open("TRAIN").press("Puzzles"),
    ];
    for leave in routes {
        let mut game = begin_training("Rush");
        assert!(!game.solve(1000).solve(1000).text().contains("Best 2"), "the rush goes on");
        leave(&mut game);
        game.finish_work().assert_shows("Score 2 · Best 2 · A new personal best!");
        game.open("TRAIN").assert_shows("best rush: 2");
    }
}
