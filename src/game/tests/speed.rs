//! What a fast player asks for, at a desk and in one hand.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::MouseButton::{Left, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use super::mouse::drawn;
use crate::game::runtime::{Device, Launch, Prefs};
use crate::game::view::Cursor;
use crate::game::{GameState, Session};
use crate::rules::{Cell, Cover, Figures, Game, Grade, Grid, Level, Mode, Move};
use crate::store::Settings;

const BOARD: &str = "*..*./...*./..**.";

fn with(change: impl FnOnce(&mut Settings)) -> Driver {
    let mut game = Driver::launch(Launch::default());
    change(&mut game.world_mut().resource_mut::<Prefs>());
    game.request([ranked(BOARD).into()]);
    game.settle();
    game
}

fn tap(game: &mut Driver, at: Vec2) {
    game.linger().finger(1, Started, at).finger(1, Ended, at).settle();
}

fn prefs(game: &Driver) -> &Settings {
    game.world().resource::<Prefs>()
}

#[test]
fn a_zoom_holds_across_games_levels_and_restarts_but_the_option_only_for_its_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let chosen = game.type_in("--").viewport().tile();
    assert_eq!([game.key(Key::F2).viewport().tile(), game.type_in("3").viewport().tile()], [chosen; 2]);
    game.finish_work().quit();

    let mut game = Driver::keeping(folder.path(), Launch { tile_size: Some(16), ..default() });
    game.resize(1200.0, 800.0, 1.5);
    assert_eq!(game.type_in("1").viewport().tile(), 24.0);
    game.finish_work().quit();

    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert_eq!(game.viewport().tile(), chosen);
    assert!(game.type_in("0").key(Key::F2).viewport().tile() > chosen && prefs(&game).tile_size.is_none());
}

#[test]
fn a_result_never_moves_the_board() {
    let mut game = Driver::launch(Launch::default());
    let windows = [
        (Level::Beginner, 560.0, 780.0),
        (Level::Beginner, 360.0, 640.0),
        (Level::Beginner, 640.0, 360.0),
        (Level::Expert, 1300.0, 420.0),
        (Level::Expert, 1049.0, 745.0),
        (Level::Expert, 390.0, 844.0),
        (Level::Expert, 1280.0, 585.0),
    ];
    for ((level, width, height), has_counters) in
        windows.into_iter().flat_map(|window| [(window, false), (window, true)])
    {
        let mut prefs = game.world_mut().resource_mut::<Prefs>();
        (prefs.speed_figures, prefs.offer_lessons, prefs.first_wins_left) = (has_counters, false, 0);
        game.resize(width, height, 1.0);
        game.request([
            Session::deal(level.spec(Mode::NoGuess), 1).into(),
            Move::Open(Cell::new(4, 4)).into(),
        ]);
        let before = game.finish_work().viewport().board_rect();
        let mine = game.session().layout().unwrap().mines().next().unwrap();
        game.play([Move::Open(mine)]);
        game.finish_work().settle();
        assert_eq!(game.viewport().board_rect(), before, "{level} at {width}, counters {has_counters}");
    }
}

#[test]
fn counters_tell_nothing_of_hidden_tiles_until_the_end() {
    let mut game = with(|settings| settings.speed_figures = true);
    game.over(1, 1).click(Left).update();
    game.over(0, 0).click(Right).wait(1237);
    ["1.23\n", "1.62\n", "clicks/s"].iter().for_each(|shown| game.assert_shows(shown));
    assert!(!game.text().contains("3BV"));
    game.over(3, 0).click(Left).finish_work();
    ["3BV/s", "0/7\n", "efficiency", "ZiNi"].iter().for_each(|shown| game.assert_shows(shown));
}

#[test]
fn without_flags_a_right_click_does_nothing_except_in_a_lesson() {
    let mut game = with(|settings| settings.no_flags = true);
    game.over(1, 1).click(Left).over(0, 0).click(Right).type_in("f");
    assert_eq!(
        (game.cover(0, 0), game.session().recording().unwrap().summary().clicks.right),
        (Cover::Hidden, 0)
    );
    assert_eq!(game.start_lesson().press("Skip").over(0, 0).type_in("f").cover(0, 0), Cover::Flagged);
}

#[test]
fn a_press_on_a_number_flags_only_certain_mines_and_the_record_says_so() {
    let mut game = with(|settings| settings.flags_by_number = true);
    game.over(1, 1).click(Left).click(Left).over(0, 2).click(Left).settle();
    assert!(!game.session().details().flags_by_number && game.cover(0, 0) == Cover::Hidden);
    game.over(1, 0).click(Left).over(0, 1).click(Left).settle();
    let details = *game.session().details();
    assert_eq!((game.cover(0, 0), details.flags_by_number, details.ranked), (Cover::Flagged, true, true));
}

#[test]
fn a_number_dims_once_it_has_its_flags_and_nothing_left_to_open() {
    let mut game = with(|settings| settings.dim_finished = true);
    let dimmed = |game: &mut Driver| {
        let mut chunks = game.world_mut().query::<&bevy::sprite_render::TilemapChunkTileData>();
        chunks
            .iter(game.world())
            .flat_map(|tiles| tiles.iter().flatten())
            .filter(|tile| usize::from(tile.tileset_index) >= crate::rules::Face::NAMES.len())
            .count()
    };
    game.over(0, 2).click(Left).over(1, 0).click(Left).settle();
    assert_eq!(dimmed(&mut game), 0);
    game.over(0, 0).click(Right).settle();
    assert_eq!((dimmed(&mut game), drawn(&mut game)[1][0]), (1, "1"));
}

#[test]
fn a_changed_key_comes_before_a_shortcut_and_trades_with_another() {
    let mut game = with(|_| {});
    game.open("KEYS").activate("ChangeKey(Flag)").type_in("h").activate("ChangeKey(NewGame)").key(Key::Space);
    assert_eq!([&prefs(&game).keys.open, &prefs(&game).keys.new_game], ["N", "Space"]);
    game.press("Close").over(1, 1).type_in("n").over(0, 0).type_in("fh");
    assert_eq!([game.cover(1, 1), game.cover(0, 0)], [Cover::Open, Cover::Flagged]);
    assert!(game.session().details().ranked, "no hint was shown");
    assert_eq!(game.key(Key::Space).state(), GameState::Ready);
}

#[test]
fn azertys_top_row_gives_digits_and_evil_is_hard() {
    let mut game = Driver::launch(Launch::default());
    for (place, typed, level) in [
        (KeyCode::Digit2, "é", Level::Intermediate),
        (KeyCode::Digit4, "'", Level::Evil),
        (KeyCode::Digit1, "&", Level::Beginner),
    ] {
        game.key_event(place, Key::Character(typed.into()), bevy::input::ButtonState::Pressed).settle();
        assert_eq!(game.session().shape(), level.shape());
        assert_eq!(game.session().details().grade == Some(Grade::Hard), level == Level::Evil);
    }
}

#[test]
fn a_review_counts_wasted_clicks_and_plays_zinis_route() {
    let mut game = with(|_| {});
    game.over(1, 1).click(Left).click(Left).over(3, 0).click(Right);
    for (x, y) in [(0, 2), (1, 0), (2, 0), (2, 1), (4, 0), (4, 1), (4, 2)] {
        game.over(x, y).click(Left).wait(200);
    }
    game.finish_work().activate("ReviewOwnGame").finish_work().open("REVIEW");
    ["Clicks that did nothing: 1", "unneeded flags: 1"].iter().for_each(|line| game.assert_shows(line));
    game.activate("SwitchRoute").finish_work();
    (0..12).for_each(|_| game.wait(400));
    let zini = game.session().layout().unwrap().zini();
    game.assert_shows(&format!("the mines: {zini}. Clicks in this game: 10."));
    assert_eq!(game.state(), GameState::Won);
    game.activate("SwitchRoute").await_text("Play from here");
}

#[test]
fn expert_is_turned_on_a_phone_and_is_the_same_game() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Device>().prefers_touch = true;
    game.type_in("3").resize(390.0, 844.0, 1.0);
    let board = game.viewport().board_rect();
    assert!(board.width() == 16.0 * game.viewport().tile() && board.width() <= 390.0, "{board:?}");
    let at = board.min + Vec2::new(3.5, 10.5) * game.viewport().tile();
    tap(&mut game, at);
    assert_eq!(game.finish_work().session().layout().unwrap().start(), Some(Cell::new(10, 3)));
    assert_eq!((drawn(&mut game)[10][3], game.session().shape()), ("0", Level::Expert.shape()));
    game.world_mut().resource_mut::<Cursor>().0 = Some(Cell::new(10, 3));
    assert_eq!(game.key(Key::ArrowDown).world().resource::<Cursor>().0, Some(Cell::new(11, 3)));

    let viewport = game.press("Expert").press("Start Fill the screen").viewport();
    assert!(
        !viewport.overflows().any()
            && (viewport.area.size() - viewport.board_rect().size()).max_element() < 70.0
    );
}

#[test]
fn two_thumbs_are_two_taps_and_the_first_tap_opens_despite_the_flag_switch() {
    let mut game = with(|settings| settings.tap_flags = true);
    let [first, left, right] = [(1, 1), (0, 0), (3, 2)].map(|(x, y)| game.centre(x, y));
    tap(&mut game, first);
    game.finger(1, Started, left).update();
    game.finger(2, Started, right).wait(100);
    game.finger(1, Ended, left).finger(2, Ended, right).settle();
    assert_eq!(
        [game.cover(1, 1), game.cover(0, 0), game.cover(3, 2)],
        [Cover::Open, Cover::Flagged, Cover::Flagged]
    );
}

#[test]
fn a_pinch_may_begin_on_a_scroll_bar_and_a_game_resumes_where_it_was_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.request([ranked(&vec![".*".repeat(50); 100].join("/")).into(), Move::Open(Cell::new(90, 5)).into()]);
    game.settle();
    let (bar, at, tile) =
        (game.find("Scroll bar").center(), game.viewport().area.center(), game.viewport().tile());
    game.finger(1, Started, bar).finger(2, Started, at).finger(2, Moved, at + (at - bar) / 2.0);
    game.finger(1, Ended, bar).finger(2, Ended, at).settle();
    assert_eq!(game.viewport().tile(), tile * 1.5);
    assert!(!game.viewport().shows(Cell::new(90, 5)));
    game.finish_work().quit();
    assert!(
        Driver::keeping(folder.path(), Launch::default()).type_in("p").viewport().shows(Cell::new(90, 5))
    );
}

#[test]
fn a_size_and_a_range_of_3bv_are_set_with_no_keyboard() {
    let mut game = Driver::launch(Launch::default());
    let field =
        game.open("CUSTOM").controls().into_iter().find(|(name, _)| name == "Width").unwrap().1.center();
    tap(&mut game, field);
    game.press("1")
        .press("7")
        .press("Erase")
        .press("2")
        .press("Done")
        .press("Choose the clicks")
        .press("Start");
    game.play([Move::Open(Cell::new(4, 4))]);
    let session = game.finish_work().session();
    assert_eq!((session.grid(), session.details().ranked), (Grid::new(12, 9).unwrap(), false));
    assert!((10..=20).contains(&Figures::of(&Game::new(session.layout().unwrap())).bbbv));
}

#[test]
fn the_ui_scale_drags_as_far_as_the_window_can_give() {
    let mut game = Driver::launch(Launch::default());
    let slider = game.open("SETTINGS").scroll_to("Text size");
    game.point(slider.center()).down(Left).point(slider.max).settle();
    game.assert_shows("200%");
    assert_eq!(prefs(&game).ui_scale_percent, 100);
    game.up(Left).settle();
    assert_eq!(prefs(&game).ui_scale_percent, 200);
}

#[test]
fn the_table_of_games_sorts_and_filters() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    for (ms, last) in [(3000, 2), (1000, 1), (2000, 2), (4000, 2)] {
        game.request([ranked(".*.").into(), Move::Open(Cell::new(0, 0)).into()]);
        game.wait(ms);
        game.play([Move::Open(Cell::new(last, 0))]);
    }
    let seconds = |game: &mut Driver| {
        let rows = game.controls().into_iter().filter_map(|(name, _)| {
            name.strip_prefix("Won · ").or(name.strip_prefix("Lost · "))?.chars().next()
        });
        rows.collect::<String>()
    };
    assert_eq!(seconds(game.finish_work().open("STATISTICS")), "4213");
    assert_eq!(seconds(game.activate("Sort(Time)")), "2341");
    assert_eq!(seconds(game.activate("Sort(Time)").activate("Keep(Won)")), "432");
}
