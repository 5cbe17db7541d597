//! Playing a level: mistakes, hints, the result, and keeping one that is half done.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::MouseButton::{Left, Middle, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use super::sharing::clipboard;
use crate::formats::Document;
use crate::game::GameState;
use crate::game::assets::PlaySound;
use crate::game::board::{Counts, Leave, OnBoard, Tiles};
use crate::game::features::for_tests::{LevelProgress, Open, PlayLevel, PlayingLevel, next_level};
use crate::game::runtime::{Device, Incoming, Launch, Prefs};
use crate::game::view::{Cursor, Supposed};
use crate::levels::{LevelId, LogicLevel};
use crate::rules::{Cell, Cover, MineOrSafe, Move};
use crate::solver;
use crate::store::{LevelInProgress, LevelMark, LevelResult};

/// It starts with three columns open. Their 1-1-1 proves 3,0 and 3,2 safe, and nothing else.
pub(super) const LEVEL: &str = "o.....*/...*.../.......";
/// The same at the start, but with no mine on 6,0.
const TWIN: &str = "o....../...*.../......*";

pub(super) fn level(rows: &str) -> LogicLevel {
    format!("minesweeper level 1\n{}", rows.replace('/', "\n")).parse().unwrap()
}

fn built_in(world: u8, number: u8) -> LevelId {
    LevelId::BuiltIn { world, number }
}

fn playing(rows: &str) -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.open_level(level(rows));
    game
}

impl Driver {
    /// Opens `level` as a link to it would.
    pub fn open_level(&mut self, level: LogicLevel) -> &mut Self {
        self.world_mut().trigger(Open(vec![Document::Level(level)]));
        self.finish_work().linger()
    }

    pub fn play_level(&mut self, id: LevelId) -> &mut Self {
        self.world_mut().trigger(PlayLevel(id));
        self.finish_work().linger()
    }

    pub fn level_on_board(&mut self) -> Option<&PlayingLevel> {
        let mut levels = self.world_mut().query_filtered::<&PlayingLevel, With<OnBoard>>();
        levels.single(self.world()).ok()
    }

    pub fn proved_safe(&mut self) -> Vec<Cell> {
        let read = |tiles: Tiles, counts: Res<Counts>| tiles.position(&counts);
        solver::odds(&self.world_mut().run_system_cached(read).unwrap()).unwrap().safe()
    }

    /// Opens what is proved safe until the level is cleared.
    pub fn clear_level(&mut self) -> &mut Self {
        while self.state() != GameState::Won {
            let safe = self.proved_safe();
            assert!(!safe.is_empty(), "the level needs a guess");
            self.play(safe.iter().copied().map(Move::Open));
            assert_eq!(self.cover(safe[0].x, safe[0].y), Cover::Open);
        }
        self.finish_work()
    }

    fn click_on(&mut self, x: u16, y: u16, button: MouseButton) -> &mut Self {
        self.linger().over(x, y).click(button).settle();
        self
    }

    fn mistakes_and_hints(&mut self) -> (u32, u32) {
        let playing = self.level_on_board().unwrap();
        (playing.mistakes, playing.hints)
    }

    fn progress(&self) -> &LevelProgress {
        self.world().resource()
    }
}

fn id_of(rows: &str) -> LevelId {
    LevelId::Shared(level(rows).checksum())
}

#[test]
fn a_level_that_is_cleared_by_logic_alone_is_perfect() {
    let mut game = playing(LEVEL);
    assert!(game.heard().contains("Open only tiles that you can prove are safe."));
    game.click_on(3, 0, Left).clear_level();
    game.assert_shows("No mistakes, no hints");
    assert!(game.heard().contains("Perfect"));
    assert_eq!(game.progress().result(&id_of(LEVEL)).unwrap().mark, LevelMark::Perfect);
    assert!(game.progress().in_progress(&id_of(LEVEL)).is_none());
}

#[test]
fn a_mine_and_an_unproved_safe_tile_get_the_same_answer() {
    #[derive(Resource, Default)]
    struct Sounds(Vec<String>);

    let all_that_is_told = |rows| {
        let mut game = playing(rows);
        game.init_resource::<Sounds>()
            .add_observer(|sound: On<PlaySound>, mut sounds: ResMut<Sounds>| sounds.0.push(sound.0.name()));
        game.click_on(6, 0, Left);
        assert_eq!(game.cover(6, 0), Cover::Hidden);
        let mut told = vec![game.text(), game.heard()];
        game.press("Why?").finish_work();
        game.assert_shows("Nobody can know yet");
        told.extend([game.text(), game.heard(), game.type_in("h").text(), game.heard()]);
        told.push(game.world().resource::<Sounds>().0.join(" "));
        assert_eq!(game.mistakes_and_hints(), (1, 0));
        told
    };
    assert_eq!(all_that_is_told(LEVEL), all_that_is_told(TWIN));
}

#[test]
fn a_chord_on_a_wrong_flag_opens_nothing_and_play_goes_on() {
    let mut game = playing(LEVEL);
    game.click_on(3, 0, Right).click_on(2, 1, Middle);
    assert_eq!([game.cover(3, 1), game.cover(3, 2)], [Cover::Hidden; 2]);
    game.assert_shows("do not prove that tile safe");

    game.click_on(3, 0, Right).click_on(3, 1, Right).click_on(2, 1, Middle);
    assert_eq!([game.cover(3, 0), game.cover(3, 2)], [Cover::Open; 2]);
    assert!(!game.text().contains("do not prove that tile safe"));
    game.clear_level().assert_shows("1 mistake");
    assert_eq!(game.progress().result(&id_of(LEVEL)).unwrap().mark, LevelMark::Cleared);
}

#[test]
fn a_finger_and_the_keyboard_are_judged_too_and_a_double_press_is_one_mistake() {
    let mut game = playing(LEVEL);
    let at = game.centre(5, 1);
    for _ in 0..2 {
        game.finger(1, TouchPhase::Started, at).finger(1, TouchPhase::Ended, at).settle();
    }
    assert_eq!(game.mistakes_and_hints(), (1, 0));
    game.world_mut().resource_mut::<Cursor>().0 = Some(Cell::new(6, 2));
    game.key(Key::Enter).type_in("h").finish_work().assert_shows("Nobody can know yet");
    assert_eq!(game.mistakes_and_hints(), (2, 0));
    assert_eq!([game.cover(5, 1), game.cover(6, 2)], [Cover::Hidden; 2]);
}

#[test]
fn all_the_help_in_one_position_is_one_hint() {
    let mut game = playing(LEVEL);
    game.press("Hint").finish_work().click_on(6, 0, Left).finish_work().key(Key::Escape);
    assert_eq!(game.mistakes_and_hints(), (0, 1));
    game.click_on(3, 0, Left).press("Hint").finish_work().key(Key::Escape);
    game.clear_level().assert_shows("2 hints");
}

#[test]
fn stray_keys_neither_undo_nor_end_nor_spoil_a_level() {
    let mut game = playing(LEVEL);
    game.click_on(3, 0, Left).ctrl('z').type_in("op2n").key(Key::F2).finish_work();
    assert_eq!(game.cover(3, 0), Cover::Open);
    assert_eq!(game.mistakes_and_hints(), (0, 0));
}

#[test]
fn a_half_done_level_comes_back_after_leaving_it_and_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.open_level(level(LEVEL)).click_on(6, 0, Left).click_on(3, 1, Right);
    game.press("Pencil").click_on(6, 1, Left).press("Done");
    // This move is in the same frame as leaving.
    game.world_mut().write_message(crate::game::Request::from(Move::Open(Cell::new(3, 0))));
    game.world_mut().trigger(Leave);
    assert!(game.finish_work().activity().is_own_game);

    let assert_as_left = |game: &mut Driver| {
        assert_eq!([game.cover(3, 0), game.cover(3, 1)], [Cover::Open, Cover::Flagged]);
        assert_eq!(game.world().resource::<Supposed>().get(&Cell::new(6, 1)), Some(&MineOrSafe::Mine));
        assert_eq!(game.mistakes_and_hints(), (1, 0));
    };
    assert_as_left(game.play_level(id_of(LEVEL)));
    game.finish_work().quit();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert_as_left(game.finish_work());

    game.press("Leave").finish_work().quit();
    assert!(Driver::keeping(folder.path(), Launch::default()).finish_work().activity().is_own_game);
}

#[test]
fn a_stored_state_cannot_open_a_mine_and_is_ignored_once_the_level_is_edited() {
    let off_board = Cell::new(40, 40);
    let damaged = LevelInProgress {
        checksum: level(LEVEL).checksum(),
        opened: [Cell::new(3, 0), Cell::new(3, 1), off_board].into(),
        flagged: [off_board].into(),
        pencil: [(off_board, MineOrSafe::Mine)].into(),
        ..default()
    };
    let mut game = Driver::launch(Launch::default());
    for rows in [LEVEL, TWIN] {
        game.world_mut().resource_mut::<LevelProgress>().keep(id_of(rows), damaged.clone());
    }
    game.open_level(level(LEVEL));
    assert_eq!([game.cover(3, 0), game.cover(3, 1)], [Cover::Open, Cover::Hidden]);
    assert_eq!(game.open_level(level(TWIN)).cover(3, 0), Cover::Hidden);
}

#[test]
fn starting_over_asks_first_and_makes_perfect_possible_again() {
    let mut game = playing(LEVEL);
    game.click_on(6, 0, Left).click_on(3, 0, Left).press("Start over");
    game.assert_shows("Give up your progress");
    game.click_on(3, 2, Left);
    assert!(!game.text().contains("Give up your progress"));

    game.press("Start over").press("Yes");
    assert_eq!(game.cover(3, 0), Cover::Hidden);
    assert!(game.progress().in_progress(&id_of(LEVEL)).is_none());
    game.clear_level().assert_shows("Perfect");
}

#[test]
fn next_leads_through_the_levels_but_not_on_a_press_that_was_meant_for_a_tile() {
    let mut game = Driver::launch(Launch::default());
    game.play_level(built_in(1, 1)).clear_level().key(Key::Enter).finish_work();
    assert_eq!(game.level_on_board().unwrap().id, built_in(1, 1));
    game.linger().key(Key::Enter).finish_work();
    assert_eq!(game.level_on_board().unwrap().id, built_in(1, 2));
    assert!(game.key(Key::Escape).activity().is_own_game);
}

#[test]
fn the_next_level_is_a_half_done_one_or_else_follows_the_last_that_was_finished() {
    let mut game = Driver::launch(Launch::default());
    let next = |game: &Driver| next_level(game.world().resource(), game.progress());
    assert_eq!(next(game.finish_work()), Some(built_in(1, 1)));
    for (id, day, expected) in [
        (built_in(5, 1), 1, built_in(5, 2)),
        (built_in(1, 1), 2, built_in(1, 2)),
        (built_in(8, 12), 3, built_in(1, 2)),
    ] {
        let result = LevelResult::new(0, 0, jiff::civil::date(2027, 3, day));
        game.world_mut().resource_mut::<LevelProgress>().finish(id, result);
        assert_eq!(next(&game), Some(expected));
    }
    game.world_mut().resource_mut::<LevelProgress>().keep(built_in(3, 7), default());
    assert_eq!(next(&game), Some(built_in(3, 7)));
}

#[test]
fn a_link_to_a_level_opens_it_from_its_start_under_its_own_name() {
    let mut sender = Driver::launch(Launch::default());
    sender.world_mut().resource_mut::<Prefs>().web_address = Some("https://example.org/".into());
    let start = sender.play_level(built_in(2, 1)).tiles();
    sender.clear_level().open("SHARE").activate("SendLevel");
    let link = clipboard(&mut sender).clone();
    assert!(link.starts_with("https://example.org/?board="), "{link}");

    let folder = tempfile::tempdir().unwrap();
    let mut friend = Driver::keeping(folder.path(), Launch::default());
    friend.world_mut().trigger(Incoming::Pasted(link));
    friend.await_text("Level 2-01");
    assert_eq!(friend.tiles(), start);
}

#[test]
fn a_shared_level_that_needs_a_guess_is_refused() {
    let mut game = playing("o.*/...");
    game.assert_shows("This level cannot be played");
    assert!(game.activity().is_own_game);
}

#[test]
fn the_largest_level_is_seen_whole_and_no_card_moves_it_or_any_button() {
    // 12 by 14, with the same start as `LEVEL` in its top three rows.
    let rows = format!("o.....*~~~~~/...*...~~~~~/.......~~~~~{}/~~~~~~~~~~~o", "/~~~~~~~~~~~~".repeat(10));
    let mut game = playing(&rows);
    game.insert_resource(Device { prefers_touch: true, has_touch: true, ..default() });
    game.world_mut().resource_mut::<Prefs>().speed_figures = true;
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (560.0, 780.0), (1280.0, 800.0)] {
        game.press("Start over").resize(width, height, 1.0);
        assert!(!game.viewport().overflows().any(), "at {width}");
        let board = game.viewport().board_rect();
        let controls = game.controls();
        let assert_still = |game: &mut Driver, when: &str| {
            assert_eq!(game.viewport().board_rect(), board, "{when} at {width}");
            let now: Vec<_> = game.controls().into_iter().map(|(_, rect)| rect).collect();
            for (name, rect) in &controls {
                assert!(now.contains(rect), "{name} has moved {when} at {width}");
            }
        };
        game.press("Hint").finish_work();
        assert_eq!(game.viewport().board_rect(), board, "for a hint at {width}");
        game.key(Key::Escape);
        assert_still(game.click_on(3, 0, Left), "after a move");
        assert_still(game.click_on(6, 0, Left), "after a mistake");
        assert_still(game.press("Start over"), "at the question");
        assert_still(game.clear_level(), "at the end");
    }
}

#[test]
fn every_level_says_what_its_silent_and_its_faded_tiles_mean() {
    let mut game = Driver::launch(Launch::default());
    for (world, has_silent_tiles, wraps) in [(1, false, false), (3, true, false), (6, false, true)] {
        let text = game.play_level(built_in(world, 2)).text();
        assert_eq!(text.contains("A tile with dots is safe"), has_silent_tiles, "{text}");
        assert_eq!(text.contains("Faded tiles are copies"), wraps, "{text}");
    }
}
