//! The native window: its icon, full screen, and its size, which follows the board until the player sets it.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{Monitor, WindowMode, WindowResized};

use super::new_board::filling::{self, RoomToGrow};
use crate::game::assets::{Essentials, Picture};
use crate::game::board::{Activity, Session};
use crate::game::runtime::{Boot, Launch, Phase, Prefs, WallClock, platform};
use crate::game::ui::*;
use crate::game::view::extent;
use crate::locale::phrase;
use crate::rules::Grid;

/// The share of the screen that the window may grow to by itself.
const MOST_OF_THE_SCREEN: f32 = 0.9;
/// What is assumed if the desktop names no screen.
const USUAL_SCREEN: Vec2 = Vec2::new(1440.0, 900.0);
/// A smaller size that comes this soon after a request is the desktop's answer, and not the player's doing.
const TIME_TO_ANSWER: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    let prefs = app.world().resource::<Prefs>().clone();
    let is_asked_for = app.world().resource::<Launch>().tile_size.is_some();
    let remembered = prefs.window_size.filter(|_| !is_asked_for).map(|size| UVec2::from(size).as_vec2());
    let size = remembered.unwrap_or(ideal_size(prefs.board.grid(), &prefs).min(Vec2::new(1280.0, 900.0)));
    for mut window in app.world_mut().query::<&mut Window>().iter_mut(app.world_mut()) {
        window.resolution = size.as_uvec2().into();
        if prefs.window_maximised {
            window.set_maximized(true);
        }
    }
    let has_window = |launch: Res<Launch>| !launch.headless;
    // An open sheet holds the window still, or its rows would move under the pointer.
    app.insert_resource(Asked { size, at: None, ideal: None })
        .add_shortcut(
            Shortcut::new([Hotkey::Named(Key::F11)], ToggleFullScreen).also_in_sheets(),
            phrase!("help-full-screen"),
        )
        .add_observer(toggle_full_screen)
        .add_systems(OnEnter(Boot::Running), set_icon)
        .add_systems(
            Update,
            (remember_size, note_room_to_grow, fit_board.run_if(in_state(Screen::MAIN)))
                .chain()
                .run_if(has_window)
                .before(Phase::React),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleFullScreen;

/// The size that the game last asked for.
#[derive(Resource)]
struct Asked {
    size: Vec2,
    at: Option<Duration>,
    /// The ideal size that it came from.
    ideal: Option<Vec2>,
}

/// The window that shows `grid` at a comfortable size.
fn ideal_size(grid: Grid, prefs: &Prefs) -> Vec2 {
    let magnified = prefs.ui_scale_percent as f32 / 100.0;
    let usual = if grid.width().max(grid.height()) <= 10 { 59.0 } else { 34.0 };
    let tile = prefs.tile_size.map_or(usual, |chosen| chosen as f32 / magnified);
    let board = extent(grid) * tile + 2.0 * WindowLayout::MARGIN + 5.0;
    (WindowLayout::window_around(board, prefs.speed_figures) * magnified).round()
}

/// The most that the window may grow to by itself, on any of the screens.
fn largest_size(monitors: &Query<&Monitor>) -> Vec2 {
    let screens =
        monitors.iter().map(|monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32);
    (screens.reduce(Vec2::min).unwrap_or(USUAL_SCREEN) * MOST_OF_THE_SCREEN).round()
}

/// The desktop can make a window full screen without winit hearing of it, so its size is asked too.
fn is_full_screen(window: &Window, monitors: &Query<&Monitor>) -> bool {
    window.mode != WindowMode::Windowed
        || monitors.iter().any(|monitor| monitor.physical_size() == window.physical_size())
}

fn toggle_full_screen(_: On<ToggleFullScreen>, mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

fn set_icon(
    window: Single<Entity, With<Window>>,
    essentials: Res<Essentials>,
    pictures: Res<Assets<Picture>>,
    _: NonSendMarker,
) {
    if let Some(picture) = essentials.icons.get(&Icon::App).and_then(|icon| pictures.get(icon)) {
        platform::set_icon(*window, picture.resized(64).pixels, 64);
    }
}

fn remember_size(
    window: Single<(Entity, &Window)>,
    monitors: Query<&Monitor>,
    clock: Res<WallClock>,
    mut resizes: MessageReader<WindowResized>,
    mut asked: ResMut<Asked>,
    mut prefs: ResMut<Prefs>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    let is_answer = clock.now < *asked.at.get_or_insert(clock.now) + TIME_TO_ANSWER;
    if resizes.read().count() == 0 || window.size().min_element() < 1.0 || is_full_screen(window, &monitors) {
        return;
    }
    let (size, maximised) = (window.size().round(), platform::is_maximised(entity));
    if is_answer && size.cmple(asked.size + 1.0).all() {
        return;
    }
    let mut wanted = prefs.clone();
    wanted.window_maximised = maximised;
    if !maximised && (wanted.window_size.is_some() || !size.abs_diff_eq(asked.size, 2.0)) {
        wanted.window_size = Some(size.as_uvec2().into());
    }
    prefs.set_if_neq(wanted);
}

fn note_room_to_grow(
    window: Single<&Window>,
    monitors: Query<&Monitor>,
    prefs: Res<Prefs>,
    mut room: ResMut<RoomToGrow>,
) {
    let is_held = prefs.window_size.is_some() || prefs.window_maximised || is_full_screen(&window, &monitors);
    room.set_if_neq(RoomToGrow((!is_held).then(|| largest_size(&monitors))));
}

fn fit_board(
    window: Single<(Entity, &mut Window)>,
    monitors: Query<&Monitor>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    clock: Res<WallClock>,
    launch: Res<Launch>,
    room: Res<RoomToGrow>,
    mut prefs: ResMut<Prefs>,
    mut asked: ResMut<Asked>,
    _: NonSendMarker,
) {
    // An exercise borrows the window, and gives it back as it was.
    let ideal = ideal_size(session.grid(), &prefs);
    if activity.is_exercise || asked.ideal == Some(ideal) {
        return;
    }
    let is_launch = asked.ideal.replace(ideal).is_none() && launch.tile_size.is_none();
    let (entity, mut window) = window.into_inner();
    // A board that was made to fill a size gets all of it, where its ideal window might be smaller.
    let to_fill = room.or_size_of(&window);
    let fills_it = filling::board(to_fill, &prefs) == Some(session.shape());
    let size = if fills_it { to_fill } else { ideal.min(largest_size(&monitors)) };
    // Tiles of a fixed size cannot follow the window, so it follows them.
    if prefs.tile_size.is_some() && prefs.window_size.is_some() && size == ideal && !is_launch && !fills_it {
        prefs.window_size = None;
    }
    if prefs.window_size.is_some()
        || prefs.window_maximised
        || platform::is_maximised(entity)
        || is_full_screen(&window, &monitors)
    {
        return;
    }
    (asked.size, asked.at) = (size, Some(clock.now));
    keep_on_screen(&mut window, size, &monitors);
    if let Some(granted) = platform::request_size(entity, size) {
        window.resolution.set_physical_resolution(granted.x, granted.y);
    }
}

/// A window grows to the right and downward, which could take its buttons off the screen.
fn keep_on_screen(window: &mut Mut<Window>, size: Vec2, monitors: &Query<&Monitor>) {
    let WindowPosition::At(corner) = window.position else { return };
    let size = (size * window.scale_factor()).as_ivec2();
    let mut screens = monitors.iter().map(|monitor| {
        IRect::from_corners(
            monitor.physical_position,
            monitor.physical_position + monitor.physical_size().as_ivec2(),
        )
    });
    if let Some(screen) = screens.find(|screen| screen.contains(corner) && !screen.contains(corner + size)) {
        window.position = WindowPosition::At(screen.center() - size / 2);
    }
}
