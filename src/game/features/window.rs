//! The native window: its icon, full screen, and its size, which follows the board until the player sets it.

use std::time::Duration;

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{Monitor, WindowMode, WindowResized};

use super::new_board::filling::{self, RoomToGrow};
use crate::game::assets::{Essentials, Picture};
use crate::game::board::{Activity, Session};
use crate::game::runtime::{Boot, Launch, Phase, Prefs, WallClock, platform};
use crate::game::ui::*;
use crate::game::view::drawn_size;
use crate::locale::phrase;
use crate::rules::Grid;

/// The share of the screen that the window may grow to by itself. Chosen by eye.
const MOST_OF_THE_SCREEN: f32 = 0.9;
/// The screen size that is assumed if the desktop names none: that of a small laptop.
const USUAL_SCREEN: Vec2 = Vec2::new(1440.0, 900.0);
/// A smaller size that comes this soon after a request is the desktop's answer, and not the player's doing.
/// It is a judgement, not a measurement.
const TIME_TO_ANSWER: Duration = Duration::from_millis(600);
/// The window opens no larger than this by itself, since the screens are not known yet.
const LARGEST_AT_LAUNCH: Vec2 = Vec2::new(1280.0, 900.0);
/// The size for an activity that has a sidebar, in UI pixels. Chosen by eye to show all of the workshop.
const WINDOW_WITH_SIDEBAR: Vec2 = Vec2::new(1280.0, 800.0);
/// A board with no side longer than this, such as Beginner's, gets larger tiles.
const SMALL_BOARD_SIDE: u16 = 10;
/// The side of a tile on a small board and on any other, in UI pixels. Chosen by eye.
const SMALL_BOARD_TILE: f32 = 59.0;
const USUAL_TILE: f32 = 34.0;
/// A few UI pixels to spare around the board. Chosen by eye.
const SLACK: f32 = 5.0;
/// How many logical pixels a size may be above the one asked for, and still be the desktop's answer.
const ANSWER_ROUNDING: f32 = 1.0;
/// A size within this many logical pixels of the one asked for was not chosen by the player.
const SMALLEST_RESIZE: f32 = 2.0;
/// In pixels.
const ICON_SIDE: u32 = 64;

/// Sets up the desktop window: its icon, F11 for full screen, and its size, which follows the board until the
/// player sets it.
pub(super) fn plugin(app: &mut App) {
    let size = set_first_size(app.world_mut());
    let has_window = |launch: Res<Launch>| !launch.headless;
    app.insert_resource(RequestedSize { size, at: None, ideal: None })
        .add_shortcut(
            Shortcut::new([Hotkey::Named(Key::F11)], ToggleFullScreen).also_in_sheets(),
            phrase!("help-full-screen"),
        )
        .add_observer(toggle_full_screen)
        .add_systems(OnEnter(Boot::Running), set_icon)
        .add_systems(
            Update,
            // The window is not resized while a sheet such as the menu is open, or its rows would move under
            // the pointer.
            (remember_size, note_room_to_grow, fit_board.run_if(in_state(Screen::MAIN)))
                .chain()
                .run_if(has_window)
                .before(Phase::React),
        );
}

/// Sizes the window before it opens, as the player left it or else to suit their board. Returns the size.
fn set_first_size(world: &mut World) -> Vec2 {
    let prefs = world.resource::<Prefs>().clone();
    let launch_sets_tile_size = world.resource::<Launch>().tile_size.is_some();
    // A tile size given at launch overrides the remembered window size, which may not fit those tiles.
    let size = match prefs.window_size {
        Some(remembered) if !launch_sets_tile_size => UVec2::from(remembered).as_vec2(),
        _ => ideal_size(prefs.board.grid(), &prefs).min(LARGEST_AT_LAUNCH),
    };
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution = size.as_uvec2().into();
        if prefs.window_maximised {
            window.set_maximized(true);
        }
    }
    size
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleFullScreen;

/// The size that the game last asked for.
#[derive(Resource)]
struct RequestedSize {
    size: Vec2,
    /// When it asked, on the wall clock. `None` before the first frame.
    at: Option<Duration>,
    /// The ideal size that it came from.
    ideal: Option<Vec2>,
}

/// Returns the window size, in logical pixels, that shows `grid` with comfortable tiles and the panels around
/// it. It uses the player's fixed tile size if there is one.
fn ideal_size(grid: Grid, prefs: &Prefs) -> Vec2 {
    let ui_scale = prefs.ui_scale_percent as f32 / 100.0;
    let is_small = grid.width().max(grid.height()) <= SMALL_BOARD_SIDE;
    let usual = if is_small { SMALL_BOARD_TILE } else { USUAL_TILE };
    let tile = prefs.tile_size.map_or(usual, |chosen| chosen as f32 / ui_scale);
    let board = drawn_size(grid) * tile + 2.0 * WindowLayout::MARGIN + SLACK;
    (WindowLayout::window_around(board) * ui_scale).round()
}

/// Returns the largest size, in logical pixels, that the game may give its window unasked: most of the
/// smallest screen.
fn largest_size(monitors: &Query<&Monitor>) -> Vec2 {
    let screens =
        monitors.iter().map(|monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32);
    (screens.reduce(Vec2::min).unwrap_or(USUAL_SCREEN) * MOST_OF_THE_SCREEN).round()
}

/// Whether the window is full screen. The desktop can make it so without winit hearing of it, so a window of
/// exactly a monitor's size counts too.
fn is_full_screen(window: &Window, monitors: &Query<&Monitor>) -> bool {
    window.mode != WindowMode::Windowed
        || monitors.iter().any(|monitor| monitor.physical_size() == window.physical_size())
}

/// Whether the player has decided the window's size, so that it must not follow the board.
fn is_size_set_by_player(window: &Window, monitors: &Query<&Monitor>, prefs: &Prefs) -> bool {
    prefs.window_size.is_some() || prefs.window_maximised || is_full_screen(window, monitors)
}

fn toggle_full_screen(_: On<ToggleFullScreen>, mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

// A `NonSendMarker`, here and below, keeps a system on the main thread, where winit's windows are.
/// Gives the native window the game's icon.
fn set_icon(
    window: Single<Entity, With<Window>>,
    essentials: Res<Essentials>,
    pictures: Res<Assets<Picture>>,
    _: NonSendMarker,
) {
    if let Some(picture) = essentials.icons.get(&Icon::App).and_then(|icon| pictures.get(icon)) {
        platform::set_icon(*window, picture.resized(ICON_SIDE).into_pixels(), ICON_SIDE);
    }
}

/// Stores the window's size in the settings when the player resizes or maximises it. It ignores minimising,
/// full screen, and a resize that is only the desktop's answer to the game's own request.
fn remember_size(
    window: Single<(Entity, &Window)>,
    monitors: Query<&Monitor>,
    clock: Res<WallClock>,
    mut resizes: MessageReader<WindowResized>,
    mut last_request: ResMut<RequestedSize>,
    mut prefs: ResMut<Prefs>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    let asked_at = *last_request.at.get_or_insert(clock.now);
    let was_resized = resizes.read().count() > 0;
    let is_minimised = window.size().min_element() < 1.0;
    if !was_resized || is_minimised || is_full_screen(window, &monitors) {
        return;
    }
    let size = window.size().round();
    // The desktop answers a request soon after it, with that size or a smaller one.
    let is_answer_to_request =
        clock.now < asked_at + TIME_TO_ANSWER && size.cmple(last_request.size + ANSWER_ROUNDING).all();
    if is_answer_to_request {
        return;
    }
    let mut new_prefs = prefs.clone();
    new_prefs.window_maximised = platform::is_maximised(entity);
    // The player chose this size if they have chosen one before, or if it differs from the game's last
    // request. A maximised size is not stored.
    let is_players_size =
        new_prefs.window_size.is_some() || !size.abs_diff_eq(last_request.size, SMALLEST_RESIZE);
    if is_players_size && !new_prefs.window_maximised {
        new_prefs.window_size = Some(size.as_uvec2().into());
    }
    prefs.set_if_neq(new_prefs);
}

/// Records the largest size that the game may give the window. One level's board is sized to fill that much
/// room. It records `None` if the window may not grow, because the player has resized it, maximised it or
/// gone full screen.
fn note_room_to_grow(
    window: Single<&Window>,
    monitors: Query<&Monitor>,
    prefs: Res<Prefs>,
    mut room: ResMut<RoomToGrow>,
) {
    let is_set_by_player = is_size_set_by_player(&window, &monitors, &prefs);
    let largest = if is_set_by_player { None } else { Some(largest_size(&monitors)) };
    room.set_if_neq(RoomToGrow(largest));
}

/// What decides the size that the window should have, besides the settings.
#[derive(SystemParam)]
struct BoardToFit<'w> {
    activity: Res<'w, State<Activity>>,
    session: Res<'w, Session>,
    launch: Res<'w, Launch>,
    room: Res<'w, RoomToGrow>,
}

/// Resizes the window to suit the board, whenever the ideal size for that has changed. It leaves the window
/// alone in a lesson or a puzzle, and if the player has sized or maximised it.
fn fit_board(
    window: Single<(Entity, &mut Window)>,
    monitors: Query<&Monitor>,
    board: BoardToFit,
    clock: Res<WallClock>,
    mut prefs: ResMut<Prefs>,
    mut last_request: ResMut<RequestedSize>,
    _: NonSendMarker,
) {
    let BoardToFit { activity, session, launch, room } = board;
    let ideal_window = if activity.has_sidebar {
        WINDOW_WITH_SIDEBAR * prefs.ui_scale_percent as f32 / 100.0
    } else {
        ideal_size(session.grid(), &prefs)
    };
    // An exercise is a lesson or a puzzle.
    let keeps_size = activity.is_exercise && !activity.has_sidebar;
    if keeps_size || last_request.ideal == Some(ideal_window) {
        return;
    }
    // At launch the stored window size is respected, unless a launch option sets the tile size.
    let is_first_fit = last_request.ideal.is_none() && launch.tile_size.is_none();
    last_request.ideal = Some(ideal_window);
    let (entity, mut window) = window.into_inner();
    // One level has as many tiles as fit in the largest window allowed (`available_size`). For that level use
    // the whole of that size. For any other, use the ideal size, limited by the screen.
    let available_size = room.or_size_of(&window);
    let is_window_filling_level =
        filling::board(available_size, session.grid().kind(), &prefs) == Some(session.shape());
    let size =
        if is_window_filling_level { available_size } else { ideal_window.min(largest_size(&monitors)) };
    // If the player has fixed both the tile size and the window size, a new board may not fit. The tiles keep
    // their size, so forget the window's, which lets it be resized below.
    let are_tile_and_window_sizes_fixed = prefs.tile_size.is_some() && prefs.window_size.is_some();
    if are_tile_and_window_sizes_fixed && size == ideal_window && !is_first_fit && !is_window_filling_level {
        prefs.window_size = None;
    }
    if is_size_set_by_player(&window, &monitors, &prefs) || platform::is_maximised(entity) {
        return;
    }
    last_request.size = size;
    last_request.at = Some(clock.now);
    keep_on_screen(&mut window, size, &monitors);
    if let Some(granted) = platform::request_size(entity, size) {
        window.resolution.set_physical_resolution(granted.x, granted.y);
    }
}

/// Centres the window if growing to `size` would take it over the edge of its screen. A window grows to the
/// right and downward, which would push the game's buttons off the screen.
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
