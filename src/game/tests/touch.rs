use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::{GameState, Launch};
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

    game.press("Tap to flag");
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
