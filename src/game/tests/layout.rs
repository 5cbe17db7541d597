//! Every screen fits. Sheets are found from the buttons that lead to them, so a new one joins by itself.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::runtime::{Device, Launch, Prefs};
use crate::game::ui::{Control, Screen, Shape, Show, WindowLayout, bounds};
use crate::locale::Language;
use crate::rules::{Cell, Level, Mode, Move};

const WINDOWS: [(f32, f32); 4] = [(560.0, 780.0), (360.0, 640.0), (640.0, 360.0), (1280.0, 720.0)];

/// Everything that is clipped, off the window, or too small to tap.
fn faults(game: &mut Driver) -> Vec<String> {
    let layout = *game.world().resource::<WindowLayout>();
    let mut faults = Vec::new();
    let mut nodes = game.world_mut().query::<(
        &ComputedNode,
        &UiGlobalTransform,
        Option<&Text>,
        Option<&Control>,
        Option<&ChildOf>,
        Has<CalculatedClip>,
    )>();
    let nodes = nodes.query(game.world());
    for (node, place, text, control, parent, scrolls) in &nodes {
        let rect = bounds(node, place);
        let name =
            format!("{:?} {:?}", text.map(|text| &text.0), control.map(|control| control.name.to_string()));
        let Some((outer, outer_place, ..)) = parent.and_then(|parent| nodes.get(parent.parent()).ok()) else {
            continue;
        };
        let outer = bounds(outer, outer_place).inflate(9.0 * layout.scale);
        let mut window = Rect::from_corners(Vec2::ZERO, layout.size * layout.scale).inflate(1.0);
        if scrolls {
            (window.min.y, window.max.y) = (f32::MIN, f32::MAX);
        }
        if (text.is_some() || control.is_some())
            && (outer.union(rect) != outer || window.union(rect) != window)
        {
            faults.push(format!("{name} at {rect:?} is outside {outer:?}"));
        }
        if control.is_some_and(|control| control.tab_stop) && rect.size().min_element() < 43.0 * layout.scale
        {
            faults.push(format!("{name} is only {}", rect.size()));
        }
    }
    faults
}

struct Inspector {
    faults: Vec<String>,
    sheets_seen: Vec<String>,
}

impl Inspector {
    fn check(&mut self, game: &mut Driver, what: &str) {
        let language = game.world().resource::<Prefs>().language;
        for (width, height) in WINDOWS {
            game.resize(width, height, 1.0);
            self.faults.extend(
                faults(game).into_iter().map(|fault| format!("{language:?} {width} {what}: {fault}")),
            );
        }
    }

    /// Checks the screen, and then every sheet that can be reached from it and has not been seen.
    fn explore(&mut self, game: &mut Driver, what: &str) {
        self.check(game, what);
        let here = game.screen();
        let is_door = |effect: &String| effect.contains("Show(") && !effect.contains("main");
        while let Some(door) =
            game.effects().into_iter().filter(is_door).find(|door| !self.sheets_seen.contains(door))
        {
            self.sheets_seen.push(door.clone());
            game.activate(&door).finish_work();
            self.explore(game, &door);
            game.world_mut().trigger(Show(here));
            game.settle();
        }
    }
}

#[test]
fn every_screen_fits_a_desktop_and_a_phone_in_every_language() {
    let mut inspector = Inspector { faults: Vec::new(), sheets_seen: Vec::new() };
    for &language in Language::ALL {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Driver::keeping(folder.path(), Launch { language: Some(language), ..default() });
        let game = &mut game;
        let open = |game: &mut Driver, columns: &[u16]| {
            game.play(columns.iter().map(|&x| Move::Open(Cell::new(x, 0))))
        };
        game.world_mut().resource_mut::<Device>().has_touch = true;
        inspector.sheets_seen.clear();
        inspector.check(game, "a new game");
        for ms in [12_345, 23_456] {
            game.request([ranked(".*.").into()]);
            open(game, &[0]);
            game.wait(ms);
            open(game, &[2]);
        }
        inspector.check(game.finish_work(), "a win");
        game.request([crate::game::Session::deal(Level::Expert.spec(Mode::Opening), 1).into()]);
        open(game, &[0]);
        inspector.check(game.type_in("p"), "a pause");
        game.request([ranked(".*...*.*.").into()]);
        open(game, &[0, 2]);
        inspector.check(game.type_in("o").finish_work(), "the odds");
        inspector.check(game.type_in("h").finish_work(), "a hint");
        open(game, &[7]);
        inspector.explore(game.finish_work(), "a loss");
        inspector.explore(game.activate("ReviewOwnGame").finish_work(), "a review");
        inspector.check(game.key(Key::Escape).key(Key::Escape).activate("WatchSolver"), "the solver");
        assert!(inspector.sheets_seen.len() >= 10, "{:?}", inspector.sheets_seen);
    }
    assert!(inspector.faults.is_empty(), "{}", inspector.faults.join("\n"));
}

#[test]
fn no_interface_scale_pushes_a_control_off_the_screen() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().ui_scale_percent = 200;
    game.world_mut().resource_mut::<Device>().has_touch = true;
    let mut inspector = Inspector { faults: Vec::new(), sheets_seen: Vec::new() };
    inspector.explore(&mut game, "at 200%");
    assert_eq!(game.screen(), Screen::MAIN);
    assert!(inspector.faults.is_empty(), "{}", inspector.faults.join("\n"));
}

#[test]
fn the_panels_go_to_the_side_only_when_that_makes_the_board_larger() {
    let mut game = Driver::launch(Launch::default());
    let mut laid_out = |width, height| {
        game.resize(width, height, 1.0);
        (*game.world().resource::<WindowLayout>(), game.viewport().board_rect())
    };
    let (layout, board) = laid_out(1600.0, 1000.0);
    assert!(layout.shape == Shape::Rail && board.height() > 960.0, "{board:?}");
    assert!(layout.header.min.x - board.max.x < 20.0, "the rail is beside the board");
    let (layout, board) = laid_out(800.0, 1200.0);
    assert!(
        layout.shape == Shape::Wide
            && (layout.header.min.x + WindowLayout::MARGIN - board.min.x).abs() <= 2.0
    );
    assert_eq!(
        [laid_out(844.0, 390.0).0.shape, laid_out(390.0, 844.0).0.shape],
        [Shape::LowRail, Shape::Narrow]
    );
}
