//! Each control has one place for a whole activity.
//!
//! The layout test checks this at every stop of the tour, with [`Places`]. The tests here press the controls.

use std::any::TypeId;
use std::collections::HashMap;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::assets::Words;
use crate::game::runtime::{Device, Launch};
use crate::game::ui::{Landmark, Screen, WindowLayout, bounds};
use crate::game::{GameState, Session};
use crate::rules::{Cell, Level, Mode, Move};

const WINDOWS: [(f32, f32); 5] =
    [(836.0, 600.0), (1920.0, 1016.0), (560.0, 780.0), (360.0, 640.0), (740.0, 360.0)];
/// In pixels. Bevy rounds each edge to a whole one.
const ROUNDING: f32 = 1.0;

/// A hint and the pencil each put a toolbar of their own in the dock. These events close them.
const TOOLS: [&str; 2] = ["CloseHint", "PutDown"];
/// The analysis board's palette has a button for each number, and so differs between kinds of board.
const PALETTE: [&str; 3] = ["Choose(", "Showed(", "SIDES"];
/// Two different buttons may have one of these events, as a lesson's Next and the next lesson's Start over do.
const SHARED_EVENTS: [&str; 3] = ["StartLesson", "LEVEL_MAP", "Leave"];

fn has_moved(from: Rect, to: Rect) -> bool {
    !from.min.abs_diff_eq(to.min, ROUNDING) || !from.max.abs_diff_eq(to.max, ROUNDING)
}

/// For as long as this stays the same, no control may move.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Setting {
    window: UVec2,
    activity: TypeId,
    tool: Option<&'static str>,
}

/// Where each control of the header and the dock was first seen, and at which stop. A control is looked up
/// both by its event and by its name, since either may change while it stays the same control to the player.
#[derive(Default)]
pub(super) struct Places(HashMap<(Setting, String), (Rect, String)>);

impl Places {
    /// Notes where the controls are at this `stop`, and describes each that was somewhere else before.
    pub fn moved(&mut self, game: &mut Driver, stop: &str) -> Vec<String> {
        if game.screen() != Screen::MAIN {
            return Vec::new();
        }
        let effects = game.effects().concat();
        let setting = Setting {
            window: game.world().resource::<WindowLayout>().size.as_uvec2(),
            activity: game.activity().kind,
            tool: TOOLS.into_iter().find(|tool| effects.contains(tool)),
        };
        // Each result has the buttons that suit it. Those that were there during the game must not have moved.
        let is_result = game.activity().is_own_game && game.state().is_over();

        let mut faults = Vec::new();
        for (label, rect) in panel_controls(game) {
            let key = (setting.clone(), label.clone());
            match self.0.get(&key) {
                Some((first, seen_at)) if has_moved(*first, rect) => {
                    faults.push(format!("{label} has moved from {first:?} at {seen_at:?} to {rect:?}"));
                }
                None if !is_result => _ = self.0.insert(key, (rect, stop.to_owned())),
                _ => {}
            }
        }
        faults
    }
}

/// The controls of the header and the dock, by name and again by event. A link in the dock's text is left out.
fn panel_controls(game: &Driver) -> Vec<(String, Rect)> {
    let world = game.world();
    let layout = world.resource::<WindowLayout>();
    let parent = |&entity: &Entity| Some(world.get::<ChildOf>(entity)?.parent());
    let mut controls = Vec::new();
    for (control, entity) in game.top_controls() {
        let rect = bounds(world.get(entity).unwrap(), world.get(entity).unwrap());
        let effect = format!("{:?}", control.effect);
        let mut ancestors = std::iter::successors(Some(entity), parent);
        let is_in_text = ancestors.any(|entity| world.get::<Landmark>(entity) == Some(&Landmark::Message));
        let is_in_panel =
            [layout.header, layout.dock].iter().any(|panel| panel.contains(rect.center() / layout.scale));
        if is_in_text || !is_in_panel || PALETTE.iter().any(|event| effect.contains(event)) {
            continue;
        }
        controls.push((world.resource::<Words>().say(&control.name), rect));
        if !SHARED_EVENTS.iter().any(|event| effect.contains(event)) {
            controls.push((effect, rect));
        }
    }
    controls
}

fn touched(width: f32, height: f32) -> Driver {
    let mut game = Driver::launch(Launch::default());
    game.insert_resource(Device { has_touch: true, ..default() });
    game.resize(width, height, 1.0);
    game
}

fn open_a_mine(game: &mut Driver) {
    let layout = game.session().layout().unwrap().clone();
    let mine = layout.grid().cells().find(|&cell| layout.is_mine(cell)).unwrap();
    game.play([Move::Open(mine)]);
    game.wait(2000);
    assert_eq!(game.finish_work().state(), GameState::Lost);
}

#[test]
fn a_game_has_the_same_controls_in_the_same_places_from_before_its_first_click() {
    for (width, height) in WINDOWS {
        let mut game = touched(width, height);
        game.request([Session::deal(Level::Beginner.spec(Mode::NoGuess), 1).into()]);
        game.settle();
        let names = ["New game", "Pause", "Menu", "Beginner", "Hint", "Odds", "Pencil", "Undo"];
        let at_first = names.map(|name| game.find(name));
        let board = game.viewport().board_rect();

        game.play([Move::Open(Cell::new(4, 4))]);
        assert_eq!(names.map(|name| game.finish_work().find(name)), at_first, "in play at {width}");
        game.type_in("p");
        assert_eq!(names.map(|name| game.find(name)), at_first, "in a pause at {width}");
        game.type_in("p");
        assert_eq!(game.viewport().board_rect(), board, "in play at {width}");

        let lasting = ["Menu", "Beginner", "Undo"];
        let in_play = lasting.map(|name| game.find(name));
        open_a_mine(&mut game);
        assert_eq!(lasting.map(|name| game.find(name)), in_play, "at the end at {width}");
    }
}

#[test]
fn a_card_moves_no_tile_of_a_board_that_scrolls() {
    for (width, height) in [(360.0, 640.0), (740.0, 360.0)] {
        let mut game = touched(width, height);
        game.world_mut().resource_mut::<Device>().prefers_touch = true;
        let expert = Session::deal(Level::Expert.spec(Mode::NoGuess), 1);
        game.request([expert.into(), Move::Open(Cell::new(15, 8)).into()]);
        let in_play = game.finish_work().viewport();
        open_a_mine(&mut game);
        assert_ne!(game.viewport().area, in_play.area, "the card takes room at {width}");
        assert_eq!(game.viewport().origin(), in_play.origin(), "at {width}");
    }
}

#[test]
fn no_step_through_a_replay_moves_its_buttons() {
    for (width, height) in WINDOWS {
        let mut game = touched(width, height);
        let beginner = Session::deal(Level::Beginner.spec(Mode::NoGuess), 1);
        game.request([beginner.into(), Move::Open(Cell::new(4, 4)).into()]);
        open_a_mine(game.finish_work());
        game.finish_work().activate("ReviewOwnGame").finish_work();
        let mut places = Places::default();
        for forward in [true, true, true, false, false, false] {
            assert_eq!(places.moved(&mut game, "a step"), [""; 0], "at {width}");
            game.activate(&format!("Step {{ forward: {forward} }}")).finish_work();
        }
    }
}

/// Presses each of the controls in turn, and fails if that moves any of those called `fixed`.
#[track_caller]
fn assert_presses_move_nothing(game: &mut Driver, presses: &[&str], fixed: &[&str]) {
    let window = game.world().resource::<WindowLayout>().size;
    let places = |game: &mut Driver| -> Vec<_> { fixed.iter().map(|name| game.find(name)).collect() };
    for name in presses {
        let at = game.linger().scroll_to(name).center();
        let before = places(game);
        game.point(at).click(MouseButton::Left).finish_work();
        for ((fixed, before), after) in fixed.iter().zip(before).zip(places(game)) {
            assert!(
                !has_moved(before, after),
                "{name} moves {fixed} from {before:?} to {after:?} in {window}"
            );
        }
    }
}

#[test]
fn the_filters_and_the_arrows_of_statistics_stay_under_the_pointer() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    // Enough wins for a second page, and no loss.
    for _ in 0..12 {
        game.request([ranked(".*.").into()]);
        game.play([Move::Open(Cell::new(0, 0))]);
        game.wait(1000);
        game.play([Move::Open(Cell::new(2, 0))]);
        game.finish_work();
    }
    for (width, height) in WINDOWS {
        game.resize(width, height, 1.0);
        let filters = ["Lost", "Won", "All"];
        assert_presses_move_nothing(game.open("STATISTICS"), &filters, &filters);
        let arrows = ["Next page", "Previous page"];
        assert_presses_move_nothing(&mut game, &arrows, &arrows);
        game.key(Key::Escape);
    }
}

#[test]
fn the_calendars_arrows_stay_put_as_the_months_turn() {
    for (width, height) in WINDOWS {
        let mut game = touched(width, height);
        let presses = ["Previous month"; 7];
        assert_presses_move_nothing(
            game.open("CALENDAR"),
            &presses,
            &["Previous month", "Next month", "Close"],
        );
    }
}

#[test]
fn the_maps_tabs_stay_put_as_the_worlds_turn() {
    for (width, height) in [(360.0, 640.0), (740.0, 360.0), (836.0, 600.0)] {
        let mut game = touched(width, height);
        let tabs = ["World 2", "World 3", "World 4", "World 5", "World 6", "World 7", "World 8", "World 1"];
        assert_presses_move_nothing(game.open("LEVEL_MAP"), &tabs, &["World 1", "World 8", "Close"]);
    }
}
