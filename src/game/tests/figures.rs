//! A figure is the same wherever it is shown.

use bevy::input::keyboard::Key;
use bevy::prelude::MouseButton::Left;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::features::for_tests::Open;
use crate::game::runtime::{Launch, Prefs};
use crate::game::{GameState, Session};
use crate::replay::{Event as Logged, Input, Recording, Replay};
use crate::rules::{Button, Cell, Grade, Level, Mode, Move, Point, PointerAction};

/// Wins the board that is waiting for its first click.
fn win_in(game: &mut Driver, ms: u64) {
    game.play([Move::Open(Cell::new(4, 4))]);
    let layout = game.finish_work().session().layout().unwrap().clone();
    game.wait(ms);
    game.play(layout.grid().cells().filter(|&cell| !layout.is_mine(cell)).map(Move::Open));
    assert_eq!(game.finish_work().state(), GameState::Won);
}

fn deal_beginner(game: &mut Driver, grade: Option<Grade>) {
    let spec = Level::Beginner.spec(Mode::NoGuess).with_grade(grade).unwrap();
    game.request([Session::deal(spec, 1).into()]);
}

/// The ranks in the table of games, from the top.
fn ranks(game: &mut Driver) -> Vec<String> {
    let names = game.controls().into_iter().map(|(name, _)| name);
    names.filter_map(|name| Some(name.split(" · ").find(|part| part.starts_with('#'))?.to_owned())).collect()
}

/// The figure that stands over `caption`.
fn figure(game: &mut Driver, caption: &str) -> String {
    let world = game.world();
    let stack = &world.resource::<bevy::ui::UiStack>().uinodes;
    let texts: Vec<_> = stack.iter().filter_map(|&entity| world.get::<Text>(entity)).collect();
    let pair = texts.windows(2).rfind(|pair| pair[1].0 == caption);
    pair.unwrap_or_else(|| panic!("no {caption} in {texts:?}"))[0].0.clone()
}

#[test]
fn a_newcomers_wins_are_on_beginners_card_and_rank_with_the_later_ones() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    for (ms, best) in [(5000, "5.000 s"), (3000, "3.000 s"), (6000, "3.000 s"), (4000, "3.000 s")] {
        win_in(&mut game, ms);
        let result = game.text();
        assert_eq!(result.contains("#2 of 4"), ms == 4000, "{result}");
        game.key(Key::F2).open("NEW_BOARD").assert_shows(best);
        game.press("Close");
    }
    assert_eq!(ranks(game.open("STATISTICS")), ["#2", "#4", "#1", "#3"]);
}

#[test]
fn easy_logic_has_its_own_totals_and_table_and_equal_times_have_their_own_ranks() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    deal_beginner(&mut game, Some(Grade::Easy));
    win_in(&mut game, 1000);
    // Until there is another, that is the level's best time.
    game.key(Key::F2).open("NEW_BOARD").assert_shows("1.000 s");
    for _ in 0..2 {
        deal_beginner(&mut game, None);
        win_in(&mut game, 2000);
    }
    game.assert_shows("#2 of 2");
    game.key(Key::F2).open("NEW_BOARD").assert_shows("2.000 s");

    assert_eq!(ranks(game.open("STATISTICS")), ["#2", "#1"]);
    assert_eq!(figure(&mut game, "Played"), "2");
    assert_eq!(ranks(game.press("Beginner · No guess · Easy logic")), ["#1"]);
    assert_eq!(figure(&mut game, "Played"), "1");
}

#[test]
fn a_press_that_flags_by_number_is_no_wasted_click() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().flags_by_number = true;
    game.request([ranked("*..*./...*./..**.").into()]);
    game.settle();
    // The second press on (1, 1) does nothing, and the second on (0, 1) flags the corner.
    let presses = [(1, 1), (1, 1), (0, 2), (1, 0), (0, 1), (2, 0), (2, 1), (4, 0), (4, 1), (4, 2)];
    for (x, y) in presses {
        game.over(x, y).click(Left).wait(200);
    }
    assert!(game.session().details().flags_by_number);
    game.finish_work().activate("ReviewOwnGame").finish_work().open("REVIEW");
    game.assert_shows("Clicks that did nothing: 1\n");
}

#[test]
fn a_replays_counters_count_each_click_once_after_fast_play_and_a_step() {
    let mut events = Vec::new();
    for click in 0..30_u16 {
        let at = Point::centre_of(Cell::new(2 * click, 0));
        let moving = std::iter::repeat_n(PointerAction::Motion, 8);
        for action in moving.chain([PointerAction::Press(Button::Left), PointerAction::Release(Button::Left)])
        {
            events.push(Logged { ms: 20 * events.len() as u32, input: Input::Pointer(action, at) });
        }
    }
    let recording = Recording { layout: crate::testing::layout(&".*".repeat(30)).into(), events };
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().speed_figures = true;
    game.world_mut().trigger(Open(vec![crate::formats::Document::Replay(Replay::of(recording))]));
    game.finish_work().activate("NextSpeed").activate("NextSpeed").activate("NextSpeed").wait(400);
    game.activate("forward: true").finish_work();
    // Each click opens one tile of 3BV.
    game.assert_shows("/30");
    assert_eq!(figure(&mut game, "efficiency"), "100%");
}

#[test]
fn a_strict_no_guess_retry_that_starts_on_a_mine_loses_on_the_same_mines() {
    let mut game = Driver::launch(Launch::default());
    let strict =
        Session::deal(Level::Beginner.spec(Mode::NoGuess), 3).with_details(|details| details.strict = true);
    game.request([strict.into(), Move::Open(Cell::new(4, 4)).into()]);
    let dealt = game.finish_work().session().layout().unwrap().clone();
    let mine = dealt.mines().next().unwrap();
    game.play([Move::Open(mine)]);
    game.finish_work().activate("Retry").play([Move::Open(mine)]);
    assert_eq!(game.finish_work().state(), GameState::Lost);
    assert_eq!(game.session().layout(), Some(&dealt));
}

#[test]
fn a_win_that_is_undone_and_won_again_has_figures_and_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
    for _ in 0..2 {
        game.wait(1000);
        game.play([Move::Open(Cell::new(2, 0))]);
        game.finish_work().activate("ReviewOwnGame").open("REVIEW").assert_shows("3BV/s");
        assert_eq!(figure(&mut game, "3BV"), "2");
        game.key(Key::Escape).key(Key::Escape).ctrl('z');
    }
    assert_eq!(figure(game.open("STATISTICS"), "Played"), "1");
    assert_eq!(game.world().resource::<Prefs>().first_wins_left, 2);
}
