//! The setting that hides the timer.

use std::time::Duration;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::runtime::{Alarm, Launch, Prefs};
use crate::locale::phrase;
use crate::rules::{Cell, Move};

/// How soon the last frame asked for another.
#[derive(Resource, Default)]
struct Asked(Option<Duration>);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterPostUpdate;

fn note_alarm(alarm: Res<Alarm>, mut asked: ResMut<Asked>) {
    asked.0 = alarm.delay();
}

/// A game that has run for 47 seconds, with the speed counters on. Opening its last tile wins it.
fn under_way(hides_timer: bool) -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().speed_figures = true;
    if hides_timer {
        game.open("PLAYING").activate("HideTimer").activate("MAIN");
    }
    game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
    game.finish_work().wait(47_000);
    game.settle();
    game
}

#[test]
fn a_hidden_timer_shows_the_time_nowhere_until_the_result() {
    let click_rate = phrase!("clicks-a-second").to_string();
    for telltale in ["00:47", "47.00", &click_rate] {
        under_way(false).assert_shows(telltale);
    }

    let mut game = under_way(true);
    game.assert_shows(&phrase!("clicks-open").to_string());
    let playing = game.text();
    let paused = game.type_in("p").text();
    for text in [playing, paused] {
        assert!(text.contains("--:--") && !text.contains("47") && !text.contains(&click_rate), "{text}");
    }

    game.type_in("p").play([Move::Open(Cell::new(2, 0))]);
    assert!(game.heard().contains("47.000"), "{}", game.heard());
    game.finish_work().assert_shows("00:47");
    game.assert_shows("47.000");
}

#[test]
fn a_hidden_timer_lets_the_game_sleep() {
    for hides_timer in [false, true] {
        let mut game = under_way(hides_timer);
        // This runs after every system that asks for a frame, and before the request is cleared.
        game.init_resource::<Asked>().add_systems(AfterPostUpdate, note_alarm);
        game.world_mut().resource_mut::<MainScheduleOrder>().insert_after(PostUpdate, AfterPostUpdate);
        game.wait(10_000);
        game.settle();
        assert_eq!(game.world().resource::<Asked>().0.is_none(), hides_timer);
    }
}
