//! Every screen fits.

use bevy::prelude::*;

use super::driver::Driver;
use super::stillness::Places;
use super::tour::Tour;
use crate::game::assets::{Folder, Languages, Words};
use crate::game::runtime::{Device, Launch, Prefs};
use crate::game::ui::{Control, DockSize, Screen, Shape, WindowLayout, bounds};
use crate::locale::Tag;

const PHONE: (f32, f32) = (360.0, 640.0);
const SIDEWAYS_PHONE: (f32, f32) = (640.0, 360.0);
/// The default one for Beginner, a phone both ways, a short laptop, and a small upright tablet.
const WINDOWS: [(f32, f32); 5] = [(836.0, 600.0), PHONE, SIDEWAYS_PHONE, (1280.0, 585.0), (560.0, 780.0)];

/// Controls that lie on each other, and a dock that lies on the board.
fn overlaps(game: &mut Driver, layout: &WindowLayout) -> Vec<String> {
    if game.screen() != Screen::MAIN {
        return Vec::new();
    }
    let (viewport, needed) = (game.viewport(), game.world().resource::<DockSize>().0.y);
    let board = viewport.board_rect().intersect(viewport.area);
    let dock = Rect::from_corners(layout.dock.min * layout.scale, layout.dock.max * layout.scale);
    let is_overlap = |a: Rect, b: Rect| a.intersect(b).size().min_element() > 1.0;
    let mut faults = Vec::from_iter(
        (needed > layout.dock.height() + 1.0 || is_overlap(dock, board))
            .then(|| format!("the dock needs {needed} at {dock:?}")),
    );
    let mut controls = game.controls();
    controls.retain(|(_, rect)| !is_overlap(*rect, viewport.area));
    for (index, (name, rect)) in controls.iter().enumerate() {
        let covered = controls[..index].iter().filter(|(_, other)| is_overlap(*rect, *other));
        faults.extend(covered.map(|(other, _)| format!("{name} lies on {other}")));
    }
    faults
}

/// Controls that do different things under one name, and so cannot be told apart by ear.
fn namesakes(game: &Driver) -> Vec<String> {
    let (words, mut named) = (game.world().resource::<Words>(), std::collections::HashMap::new());
    let mut controls: Vec<_> =
        game.top_controls().map(|(control, _)| control).filter(|control| !control.pointer_only).collect();
    controls.retain(|control| {
        *named.entry(words.say(&control.name)).or_insert(&control.effect) != &control.effect
    });
    controls.iter().map(|control| format!("two controls are called {}", words.say(&control.name))).collect()
}

/// A sheet whose body is cut off, and has to be scrolled, although the window has room for a taller sheet.
fn needless_scrolling(game: &mut Driver, layout: &WindowLayout) -> Option<String> {
    // A sheet of full height leaves 8 UI pixels above and below, and rounding may add one to each.
    const MARGINS: f32 = 18.0;
    if game.screen() == Screen::MAIN {
        return None;
    }
    let mut nodes = game.world_mut().query::<(Entity, &Node)>();
    let world = game.world();
    let (view, _) = nodes.iter(world).find(|(_, node)| node.overflow.y == OverflowAxis::Scroll)?;
    let height = |entity| world.get::<ComputedNode>(entity).unwrap().size().y / layout.scale;
    let parent = |entity| world.get::<ChildOf>(entity).unwrap().parent();
    let content = world.get::<Children>(view).unwrap()[0];
    let cut_off = height(content) - height(view);
    let sheet = height(parent(parent(view)));
    if cut_off > 1.0 && sheet < layout.size.y - MARGINS {
        return Some(format!("{cut_off} is cut off a sheet that is only {sheet} tall"));
    }
    None
}

/// Everything that is clipped, off the window, or too small to tap.
pub(super) fn faults(game: &mut Driver) -> Vec<String> {
    let layout = *game.world().resource::<WindowLayout>();
    let mut faults = namesakes(game);
    faults.extend(overlaps(game, &layout));
    faults.extend(needless_scrolling(game, &layout));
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

/// Takes a tour, and fails with every fault of every stop, in each of the `windows`. A control that has
/// moved since an earlier stop of the same activity is a fault too.
fn inspect(game: &mut Driver, windows: &[(f32, f32)], route: fn(&mut Tour)) {
    game.world_mut().resource_mut::<Device>().has_touch = true;
    let mut found = Vec::new();
    let mut places = Places::default();
    let mut check = |game: &mut Driver, stop: &str| {
        for &(width, height) in windows {
            game.resize(width, height, 1.0);
            let faults = [faults(game), places.moved(game, stop)].concat();
            found.extend(faults.into_iter().map(|fault| format!("{stop} at {width}: {fault}")));
        }
    };
    route(&mut Tour::new(game, &mut check));
    assert!(found.is_empty(), "in {:?}:\n{}", game.world().resource::<Prefs>().language, found.join("\n"));
}

fn inspect_everything(launch: Launch, windows: &[(f32, f32)]) {
    let folder = tempfile::tempdir().unwrap();
    inspect(&mut Driver::keeping(folder.path(), launch), windows, |tour| tour.everything());
}

#[test]
fn every_screen_fits_a_desktop_and_a_phone() {
    for language in [Tag::english(), "zh-CN".parse().unwrap()] {
        inspect_everything(Launch { language: Some(language), ..default() }, &WINDOWS);
    }
}

/// Which language is longest differs from one message to the next, so all are tried.
#[test]
fn every_screen_fits_a_phone_in_every_other_language() {
    let is_other = |tag: &Tag| !["en", "zh-CN"].contains(&tag.to_string().as_str());
    for tag in Languages::in_folder(&Folder::new(&default(), &default(), default()))
        .tags()
        .into_iter()
        .filter(is_other)
    {
        inspect_everything(Launch { language: Some(tag), ..default() }, &[PHONE, SIDEWAYS_PHONE]);
    }
}

#[test]
fn every_screen_fits_a_phone_with_the_largest_text_in_every_language() {
    for tag in Languages::in_folder(&Folder::new(&default(), &default(), default())).tags() {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Driver::keeping(folder.path(), Launch { language: Some(tag), ..default() });
        game.world_mut().resource_mut::<Prefs>().ui_scale_percent = 130;
        inspect(&mut game, &[PHONE], |tour| tour.everything());
    }
}

#[test]
fn every_screen_fits_a_phone_with_bevels_and_boxed_counters() {
    inspect_everything(Launch { theme: Some("classic".into()), ..default() }, &[PHONE]);
}

#[test]
fn a_sheet_is_tall_enough_for_text_that_wraps_in_it_but_would_fit_across_the_window() {
    let mut game = Driver::launch(Launch::default());
    inspect(&mut game, &[(1280.0, 800.0), PHONE], |tour| tour.offer_to_replace_a_theme());
}

#[test]
fn ones_own_levels_and_their_problems_fit() {
    let assets = super::level_map::assets_with_own_levels();
    let mut game = Driver::launch(Launch { assets: Some(assets.path().into()), ..default() });
    inspect(&mut game, &WINDOWS, |tour| tour.visit_faulty_levels());
}

#[test]
fn no_interface_scale_pushes_a_control_off_the_screen() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Prefs>().ui_scale_percent = 200;
    inspect(&mut game, &WINDOWS, |tour| tour.explore("first screen"));
}

#[test]
fn the_panels_go_by_the_window_and_the_board_gets_the_rest() {
    let windows = [
        (1920.0, 1016.0, Shape::Rail),
        (1280.0, 800.0, Shape::Rail),
        (3440.0, 1400.0, Shape::Rail),
        (844.0, 390.0, Shape::LowRail),
        (800.0, 1200.0, Shape::Wide),
        (1024.0, 690.0, Shape::Wide),
        (390.0, 844.0, Shape::Narrow),
    ];
    let mut game = Driver::launch(Launch::default());
    for (width, height, shape) in windows {
        game.resize(width, height, 1.0);
        let mut places = Places::default();
        for level in ["1", "2", "3", "4"] {
            game.type_in(level).settle();
            assert_eq!(game.world().resource::<WindowLayout>().shape(), shape, "level {level} at {width}");
            assert_eq!(places.moved(&mut game, level), [""; 0], "level {level} at {width}");
        }
    }

    game.resize(1920.0, 1016.0, 1.0);
    assert!(game.type_in("1").viewport().board_rect().height() > 980.0);
    assert!(game.type_in("3").viewport().board_rect().width() > 1600.0);
    game.world_mut().resource_mut::<Device>().prefers_touch = true;
    game.resize(844.0, 390.0, 1.0);
    assert!(game.type_in("3").viewport().area.width() > 0.7 * 844.0);
}

#[test]
fn the_window_that_suits_a_board_has_a_rail_whatever_the_level() {
    let mut game = Driver::launch(Launch::default());
    for board in [(200.0, 130.0), (560.0, 560.0), (709.0, 709.0), (1049.0, 573.0), (335.0, 1049.0)] {
        let window = WindowLayout::window_around(board.into()).round();
        game.resize(window.x, window.y, 1.0);
        let layout = game.world().resource::<WindowLayout>();
        assert_eq!(layout.shape(), Shape::Rail, "{board:?}");
        assert!(layout.content.size().cmpge(Vec2::from(board)).all(), "{board:?}");
    }
}
