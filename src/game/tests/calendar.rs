//! The calendar, each day's sheet, the streak and the lines for a chat.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use jiff::civil::{Date, date};

use super::driver::{BoardApp, Driver};
use super::sharing::clipboard;
use crate::game::board::{GameState, Request};
use crate::game::features::for_tests::LevelProgress;
use crate::game::runtime::{Launch, Prefs, WallClock};
use crate::game::ui::Screen;
use crate::levels::{self, LevelId};
use crate::rules::Move;
use crate::store::LevelResult;

/// A Monday, whose level is the quickest to make.
const MONDAY: Date = date(2027, 3, 8);

impl Driver {
    /// Moves the clock to noon on `day`.
    pub fn set_date(&mut self, day: Date) -> &mut Self {
        let noon = jiff::tz::Offset::UTC.to_timestamp(day.at(12, 0, 0, 0)).unwrap();
        let mut clock = self.world_mut().resource_mut::<WallClock>();
        clock.test_epoch = noon - clock.now;
        self
    }

    /// Goes from the main screen to today's board, by way of its result if it has one.
    pub fn start_daily_board(&mut self) -> &mut Self {
        self.press("Menu").press("Daily challenges").finish_work();
        if self.effects().iter().any(|effect| effect.contains("ShowResultOf(Board)")) {
            self.activate("ShowResultOf(Board)");
        }
        self.activate("PlayDaily")
    }

    /// Opens the marked tile of a daily board, and then every other safe tile `ms` later.
    pub fn win_daily_board(&mut self, ms: u64) -> &mut Self {
        let layout = self.session().layout().unwrap().clone();
        self.play(layout.start().map(Move::Open));
        self.wait(ms);
        self.play(layout.grid().cells().filter(|&cell| !layout.is_mine(cell)).map(Move::Open));
        self.finish_work()
    }

    pub fn lose_daily_board(&mut self) -> &mut Self {
        let layout = self.session().layout().unwrap().clone();
        self.play([layout.start().unwrap(), layout.mines().next().unwrap()].map(Move::Open));
        self.finish_work()
    }

    /// Stores a result for the level of `day`, without playing it.
    pub fn give_daily_level_result(&mut self, day: Date, result: LevelResult) {
        self.world_mut().resource_mut::<LevelProgress>().finish(LevelId::Daily(day), result);
    }

    fn open_day(&mut self, name: &str) -> &mut Self {
        self.open("CALENDAR").press(name)
    }

    /// Lets time pass, up to a minute, until a replay or the solver has ended the game.
    fn watch_to_the_end(&mut self) {
        for _ in 0..240 {
            if !self.state().is_over() {
                self.wait(250);
            }
        }
        self.settle();
    }
}

fn launch_on(day: Date) -> (Driver, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.set_date(day);
    (game, folder)
}

#[test]
fn both_of_a_days_results_are_shown_copied_and_kept() {
    let (mut game, folder) = launch_on(MONDAY);
    game.world_mut().resource_mut::<Prefs>().web_address = Some("https://example.org/".into());
    game.start_daily_board().win_daily_board(47_120).assert_shows("1-day streak");
    game.press("Menu").assert_shows("Today: 1 of 2 played · 1-day streak");
    game.press("Daily challenges").press("Daily level").finish_work().clear_level();

    let lines = "Minesweeper · 2027-03-08\n🟩 Daily board: Won · 47.120 s\n🏆 Daily level: Perfect\n\
        🔥 1-day streak\nhttps://example.org/";
    assert_eq!(clipboard(game.linger().press("Copy result")), lines);

    game.finish_work().quit();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.set_date(date(2027, 3, 9)).open("CALENDAR").assert_shows("1-day streak");
    game.press("8 March 2027 · Daily board: Won · 47.120 s · Daily level: Perfect");
    assert!(clipboard(game.press("Share")).contains("47.120 s\n🏆 Daily level: Perfect"));
    assert!(!clipboard(&mut game).contains("streak"), "the streak belongs to today");
}

#[test]
fn a_board_that_was_lost_and_then_cleared_says_both_and_has_both_replays() {
    let (mut game, _folder) = launch_on(MONDAY);
    game.start_daily_board().lose_daily_board();
    game.open_day("8 March 2027 · Daily board: Lost").press("Retry · Daily board").win_daily_board(30_000);
    game.open_day("8 March").assert_shows("Lost, then cleared · 30.000 s");
    assert!(clipboard(game.press("Share")).contains("Lost, then cleared"));
    assert!(!clipboard(&mut game).contains("streak"));

    for (button, end) in [("Review the loss", GameState::Lost), ("Review · Daily board", GameState::Won)] {
        game.open_day("8 March").press(button).finish_work();
        assert!(!game.activity().is_own_game);
        // A lost game opens paused, just before its last move.
        if end == GameState::Lost {
            game.activate("PlayOrPause");
        }
        game.watch_to_the_end();
        assert_eq!(game.state(), end);
        game.key(Key::Escape);
    }
}

#[test]
fn a_loss_that_is_undone_and_played_on_counts_as_lost_and_then_cleared() {
    let (mut game, _folder) = launch_on(MONDAY);
    game.start_daily_board().lose_daily_board().ctrl('z').win_daily_board(1000);
    game.open("CALENDAR").assert_shows("Lost, then cleared ·");
}

#[test]
fn a_past_day_is_played_late_and_leaves_todays_board_ranked() {
    let (mut game, _folder) = launch_on(date(2027, 3, 9));
    game.open_day("8 March").press("Play · Daily board");
    assert_eq!(game.session().layout().map(|layout| &**layout), crate::generator::daily(MONDAY).as_ref());
    game.win_daily_board(20_000).open_day("8 March").press("Play · Daily level").finish_work().clear_level();

    game.open_day("8 March").assert_shows("Won · 20.000 s · Played late");
    game.assert_shows("Perfect · Played late");
    game.key(Key::Escape).assert_shows("No streak yet");
    assert!(game.key(Key::Escape).start_daily_board().session().details().ranked);
}

#[test]
fn a_past_board_that_was_left_goes_on_from_where_it_was() {
    let (mut game, _folder) = launch_on(MONDAY);
    game.open_day("3 March").press("Play · Daily board");
    let start = game.session().marked_start().unwrap();
    game.request([Request::from(Move::Open(start))]);
    let id = game.session().id();
    game.start_daily_board().finish_work();
    assert_ne!(game.session().id(), id);
    game.open_day("3 March").assert_shows("In progress");
    assert_eq!(game.press("Continue · Daily board").finish_work().session().id(), id);
}

#[test]
fn playing_a_level_again_on_a_later_day_keeps_the_streak() {
    let (mut game, _folder) = launch_on(date(2027, 3, 9));
    game.give_daily_level_result(MONDAY, LevelResult::new(2, 0, MONDAY));
    game.open_day("8 March").press("Retry · Daily level").finish_work().clear_level();
    game.open("CALENDAR").assert_shows("1-day streak");
}

#[test]
fn the_review_of_a_level_has_the_solver_clear_it() {
    let (mut game, _folder) = launch_on(MONDAY);
    game.open_day("8 March");
    assert!(!game.text().contains("Review") && !game.text().contains("Share"), "nothing is done yet");
    game.give_daily_level_result(MONDAY, LevelResult::new(0, 0, MONDAY));
    game.press("Review · Daily level").finish_work();
    assert_eq!(**game.session().layout().unwrap(), levels::daily(MONDAY).unwrap().layout);
    game.watch_to_the_end();
    game.assert_shows("The solver cleared the board.");
}

#[test]
fn the_calendar_offers_no_day_to_come_and_turns_back_to_its_first_month() {
    let (mut game, _folder) = launch_on(date(2026, 2, 3));
    let days = |game: &mut Driver| game.controls().iter().filter(|(name, _)| name.ends_with("2026")).count();
    assert_eq!(days(game.open("CALENDAR").press("Next month")), 3);
    assert_eq!(days(game.press("Previous month").press("Previous month")), 31);
    game.press("31 January").key(Key::Escape).assert_shows("January 2026");
    game.key(Key::Escape).open("CALENDAR").assert_shows("February 2026");
}

#[test]
fn the_keyboard_moves_by_days_and_weeks_and_comes_back_to_the_day_that_it_opened() {
    let (mut game, _folder) = launch_on(date(2027, 3, 20));
    game.open("CALENDAR").tab_to("1 March").key(Key::ArrowDown).key(Key::ArrowRight);
    assert_eq!(game.focused(), "9 March 2027");
    assert_eq!(game.key(Key::Enter).focused(), "Play · Daily board");
    assert_eq!(game.key(Key::Escape).focused(), "9 March 2027");
    assert_eq!(game.key(Key::Escape).screen(), Screen::MAIN);
}

#[test]
fn a_run_that_keeps_no_data_still_copies_its_result() {
    let mut game = Driver::launch(Launch { daily: true, ..default() });
    game.win_daily_board(9000).linger().press("Copy result");
    assert!(clipboard(&mut game).contains("Daily board: Won · 9.000 s"));
}
