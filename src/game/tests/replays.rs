use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::Left;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::formats::Document;
use crate::game::GameState;
use crate::game::board::Activity;
use crate::game::features::for_tests::Open;
use crate::game::runtime::Launch;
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
    game.open("DETAILS").press("Review").await_text("A needless guess: 40% risk");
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
    game.point(near).down(Left).point(near - 2.0).up(Left).await_text("Show me why");
    game.assert_shows("A needless guess: 40% risk");
    game.press("Show me why").assert_shows("Nobody can know");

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
    game.open("DETAILS").press("Review").key(Key::Space).wait(10);
    game.key(Key::Space).key(Key::Space).wait(500);
    assert!(game.viewport().shows(Cell::new(0, 0)) && game.cover(2, 0) == Cover::Hidden);
    game.key(Key::Space).wait(450);
    game.wait(450);
    assert!(game.viewport().shows(Cell::new(119, 0)) && game.state() == GameState::Lost);
}
