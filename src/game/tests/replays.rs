use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::formats::Document;
use crate::game::GameState;
use crate::game::board::Activity;
use crate::game::features::for_tests::Open;
use crate::game::runtime::Launch;
use crate::game::ui::{Screen, bounds};
use crate::replay::Playback;
use crate::rules::{Cell, Cover, Move};

#[test]
fn a_lost_game_is_watched_stepped_examined_and_played_on() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(".*...*.*.").into()]);
    for x in [0, 2, 7] {
        game.over(x, 0).click(Left).update();
        game.wait(400);
    }
    game.finish_work().activate("ReviewOwnGame").await_text("A needless guess: 40% risk");
    assert_eq!([game.cover(2, 0), game.cover(7, 0)], [Cover::Open, Cover::Hidden], "it opens at the mistake");
    game.key(Key::Space).wait(10);
    game.key(Key::Space).await_text("0 safe moves, 1 forced guess, 1 needless");
    game.over(8, 0).click(Left).wait(450);
    assert_eq!(
        [game.cover(2, 0), game.cover(7, 0), game.cover(8, 0)],
        [Cover::Open, Cover::Hidden, Cover::Hidden]
    );
    game.press("Speed").wait(200);
    assert_eq!((game.state(), game.clock_ms()), (GameState::Lost, 800));

    game.press("Previous move").press("Previous move").assert_shows("A forced guess: 29% risk");
    assert_eq!(game.cover(2, 0), Cover::Hidden);
    let bar = game.find("Position in the replay");
    // A quick click, a little off the mark, with the mouse still moving.
    let near = Vec2::new(bar.max.x - 10.0, bar.center().y);
    game.point(near).down(Left).point(near - 2.0).up(Left).await_text("The ticked tile was safe.");
    game.assert_shows("A needless guess: 40% risk");
    game.press("Why?").await_text("Another tile was safe.");

    game.press("Close").press("Play from here").over(3, 0).click(Left).update();
    assert_eq!(
        (game.activity(), game.session().details().ranked, game.cover(3, 0)),
        (Activity::PLAY, false, Cover::Open)
    );
}

#[test]
fn the_communitys_replays_end_the_same_on_the_entities() {
    let mut game = Driver::launch(Launch::default());
    for (name, bytes) in crate::formats::tests::real_files() {
        let document = crate::formats::read(&name, &bytes).unwrap().remove(0);
        let Document::Replay(replay) = &document else { continue };
        let expected = Playback::after(&replay.recording.layout, &replay.recording.events);
        game.world_mut().trigger(Open(vec![document.clone()]));
        game.settle();
        game.press("Speed").press("Speed").press("Speed");
        if expected.game.outcome() == Some(crate::rules::Outcome::Lost) {
            game.key(Key::Space);
        }
        (0..=expected.time_ms() / 4000).for_each(|_| game.wait(500));
        game.assert_matches(&expected.game);
    }
}

#[test]
fn the_view_follows_a_replay_and_space_pauses_it() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(&(".*".repeat(60))).into()]);
    for x in [0, 2, 119] {
        game.play([Move::Open(Cell::new(x, 0))]);
        game.wait(400);
    }
    game.finish_work().activate("ReviewOwnGame").key(Key::Space).wait(10);
    game.key(Key::Space).key(Key::Space).wait(500);
    assert!(game.viewport().shows(Cell::new(0, 0)) && game.cover(2, 0) == Cover::Hidden);
    game.key(Key::Space).wait(450);
    game.wait(450);
    assert!(game.viewport().shows(Cell::new(119, 0)) && game.state() == GameState::Lost);
}

/// The columns of a one-row board that have something drawn within their tile.
fn marked_columns(game: &mut Driver) -> Vec<u16> {
    let viewport = game.viewport();
    let mut nodes = game.world_mut().query::<(&ComputedNode, &UiGlobalTransform)>();
    let marks: Vec<_> = nodes.iter(game.world()).map(|(node, place)| bounds(node, place)).collect();
    let is_marked = |&x: &u16| {
        let tile = viewport.cell_rect(Cell::new(x, 0)).inflate(1.0);
        marks.iter().any(|mark| !mark.is_empty() && tile.contains(mark.min) && tile.contains(mark.max))
    };
    (0..viewport.grid.width()).filter(is_marked).collect()
}

#[test]
fn a_review_opens_on_the_mistake_and_the_better_move_and_marks_wasted_clicks_only_if_asked() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked(".*...*.*.").into()]);
    for (x, button) in [(0, Left), (1, Right), (2, Left), (7, Left)] {
        game.over(x, 0).click(button).wait(500);
    }
    game.finish_work().press("Review and figures").await_text("The ticked tile was safe.");
    assert!(game.heard().to_lowercase().contains("column 4, row 1"), "{}", game.heard());
    assert_eq!(marked_columns(&mut game), [3, 7]);

    game.press("Details").assert_shows("last move");
    assert!(!game.text().contains("You needed no luck"));
    game.activate("ToggleWastedClicks").key(Key::Escape).assert_shows("Unneeded flag");
    assert_eq!(marked_columns(&mut game), [1, 3, 7]);
}

#[test]
fn the_review_of_a_win_opens_on_its_needless_guess_or_else_plays() {
    for (columns, is_needless) in [([0, 2, 8, 3, 4, 6], true), ([0, 2, 3, 4, 6, 8], false)] {
        let mut game = Driver::launch(Launch::default());
        game.request([ranked(".*...*.*.").into()]);
        for x in columns {
            game.play([Move::Open(Cell::new(x, 0))]);
            game.wait(100);
        }
        game.finish_work().press("Review and figures").finish_work().finish_work();
        assert_eq!(game.text().contains("A needless guess"), is_needless, "{}", game.text());
        game.wait(500);
        assert_eq!(game.state() == GameState::Won, !is_needless);
    }
}

#[test]
fn a_forced_guess_is_shown_a_less_risky_tile() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked("*..*../....../....../...*..").into()]);
    game.play([Move::Open(Cell::new(1, 0)), Move::Open(Cell::new(0, 0))]);
    game.finish_work().press("Review and figures").await_text("was a better guess");
}

#[test]
fn closing_a_replay_returns_to_the_table_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    for seconds in 1..=23 {
        game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
        game.wait(1000 * seconds);
        game.play([Move::Open(Cell::new(2, 0))]);
    }
    game.finish_work().press("Menu").press("Statistics").finish_work();
    game.activate("Sort(Time)").press("Next page").linger();
    let row = "Won · 17.000 s";
    let place = game.scroll_to(row);
    let table = game.screen();
    game.press(row).await_text("Play from here");
    game.open("REVIEW").activate("SwitchRoute").finish_work().key(Key::Escape).finish_work();
    assert_eq!((game.screen(), game.find(row)), (table, place));

    game.tab_to(row).key(Key::Enter).await_text("Play from here");
    assert!(game.key(Key::Escape).finish_work().focused().starts_with(row));
    assert_ne!(game.key(Key::Escape).screen(), Screen::MAIN, "the menu is still behind it");

    game.press("Statistics").finish_work().press("Won · 23.000 s").await_text("Play from here");
    assert_eq!(game.key(Key::F2).finish_work().screen(), Screen::MAIN, "a new game does not go back");
}
