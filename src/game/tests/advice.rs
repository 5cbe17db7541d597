//! The dock gives one piece of advice at a time.

use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::Session;
use crate::game::runtime::{Launch, Prefs};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Level, Mode, Move};

#[track_caller]
fn assert_advice(game: &mut Driver, expected: Option<Phrase>) {
    let every_line = [
        phrase!("lessons-offer"),
        phrase!("advice-first-click"),
        phrase!("advice-mouse"),
        phrase!("help-costs-ranking"),
    ];
    let text = game.finish_work().text();
    let shown: Vec<_> = every_line.into_iter().filter(|line| text.contains(&line.to_string())).collect();
    assert_eq!(shown, Vec::from_iter(expected));
}

fn begin_a_game(game: &mut Driver) {
    game.request([ranked(".*./***/...").into()]);
    game.play([Move::Open(Cell::new(0, 0))]);
}

#[test]
fn a_first_game_has_one_line_at_a_time() {
    for (width, height) in [(836.0, 600.0), (360.0, 640.0)] {
        let mut game = Driver::launch(Launch::default());
        game.resize(width, height, 1.0);
        assert_advice(&mut game, Some(phrase!("lessons-offer")));
        game.activate("Decline");
        assert_advice(&mut game, Some(phrase!("advice-first-click")));
        begin_a_game(&mut game);
        assert_advice(&mut game, Some(phrase!("advice-mouse")));
        game.play([Move::Flag(Cell::new(1, 0))]);
        assert_advice(&mut game, Some(phrase!("help-costs-ranking")));
    }
}

#[test]
fn the_note_on_ranking_goes_with_the_first_few_wins() {
    let mut game = Driver::launch(Launch::default());
    for _ in 0..game.world().resource::<Prefs>().first_wins_left {
        begin_a_game(&mut game);
        game.play([Move::Flag(Cell::new(1, 0))]);
        assert_advice(&mut game, Some(phrase!("help-costs-ranking")));
        game.play([(2, 0), (0, 2), (1, 2), (2, 2)].map(|(x, y)| Move::Open(Cell::new(x, y))));
        game.finish_work();
    }
    begin_a_game(&mut game);
    game.play([Move::Flag(Cell::new(1, 0))]);
    assert_advice(&mut game, None);
    // A screen reader still hears the cost with each button.
    game.find("Hint · Makes this game unranked");
}

#[test]
fn a_paused_game_has_one_continue_and_pause_is_a_switch() {
    let mut game = Driver::launch(Launch::default());
    game.request([
        Session::deal(Level::Beginner.spec(Mode::NoGuess), 1).into(),
        Move::Open(Cell::new(4, 4)).into(),
    ]);
    game.finish_work().press("Pause");
    assert!(game.state().is_paused());
    assert_eq!(game.controls().iter().filter(|(name, _)| name == "Continue").count(), 1);
    assert_eq!(game.text().matches("Continue").count(), 1);
    assert!(!game.linger().press("Pause").state().is_paused());
}
