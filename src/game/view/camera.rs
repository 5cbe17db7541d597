//! The camera, and keeping the [`WindowLayout`] and the [`Viewport`] in step with the window.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Viewport;
use super::viewport::{Sizing, Zoomed, drawn_size, gains_from_turning, middle};
use crate::game::assets::Theme;
use crate::game::board::{Activity, BoardReplaced, GameState, Session};
use crate::game::runtime::{Boot, Device, Phase, Prefs, platform};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::rules::{Grid, Level};
use crate::store::Settings;

/// The smallest tiles, in UI pixels, that a mouse and a finger can hit reliably. Chosen by eye.
const SMALLEST_FOR_MOUSE: f32 = 16.0;
const SMALLEST_FOR_TOUCH: f32 = 26.0;
/// A board that is to be seen whole may have tiles as small as this for a finger. It lets 14 rows stay in view
/// on a phone that is turned sideways, or is showing a long hint.
const SMALLEST_TO_SEE_WHOLE: f32 = 21.0;
/// The widest of the usual boards, Expert, is less than this many times as wide as it is tall.
const WIDEST_BOARD: f32 = 2.0;
/// The same for the room that a lesson or a puzzle gets. Their boards are small, and should be near their text.
const WIDEST_EXERCISE: f32 = 1.25;
/// How much one press of a zoom key changes the tiles' size. Chosen by eye.
const ZOOM_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_shortcut(
            Shortcut::new([Hotkey::Char('+'), Hotkey::Char('=')], Zoom::In).repeating(),
            phrase!("help-zoom"),
        )
        .add_shortcut(Shortcut::new([Hotkey::Char('-')], Zoom::Out).repeating(), phrase!("help-zoom"))
        .add_shortcut(Shortcut::new([Hotkey::Char('0')], Zoom::Fit), phrase!("help-zoom"))
        .add_observer(zoom)
        .add_observer(reset_view_for_new_board)
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            (keep_chosen_size, scale_text, arrange, centre_resumed_game).chain().in_set(Phase::Arrange),
        )
        .add_systems(Last, tell_platform_ready.run_if(has_something_to_show.and_then(run_once)));
}

/// Whether this frame shows the game, or else the reason why it could not be loaded.
fn has_something_to_show(theme: Res<Theme>, boot: Res<State<Boot>>) -> bool {
    theme.is_ready() || *boot.get() == Boot::Failed
}

fn tell_platform_ready() {
    platform::ready();
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
enum Zoom {
    In,
    Out,
    Fit,
}

/// Where to put something so that it lands on a physical pixel, counted from the top left.
pub(crate) fn on_screen(pixel: Vec2, layer: f32) -> Vec3 {
    Vec3::new(pixel.x, -pixel.y, layer)
}

fn spawn(mut commands: Commands) {
    // Sprites keep their own colours, pixel for pixel.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// What the size of the tiles depends on, besides the board.
#[derive(SystemParam)]
struct SizingInputs<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    activity: Res<'w, State<Activity>>,
    prefs: Res<'w, Prefs>,
    device: Res<'w, Device>,
}

impl SizingInputs<'_, '_> {
    /// Gathers the settings that decide how large `grid` is drawn, and which way round:
    ///
    /// - `smallest` is the smallest tile that can be played on this device.
    /// - `chosen` is the tile size that the player has zoomed to. Exercises (lessons and puzzles) ignore it.
    /// - `is_turned` puts a wide board on its side, to suit an upright window.
    ///
    /// Sizes are in UI pixels, each of which is `scale` physical ones.
    fn sizing(&self, grid: Grid, scale: f32) -> Sizing {
        let chosen = if self.activity.is_exercise { None } else { self.prefs.tile_size };
        let window = self.window.physical_size().as_vec2() / scale;
        let mut smallest = smallest_tile(&self.device);
        // A copy of a board from elsewhere is never turned, so that it looks like the original.
        let mut may_turn = self.prefs.turn_boards && !self.activity.is_a_copy;
        if self.activity.is_seen_whole {
            smallest = smallest.min(SMALLEST_TO_SEE_WHOLE);
            let fits_upright = drawn_size(grid).x * smallest + 2.0 * WindowLayout::MARGIN <= window.x;
            may_turn &= !fits_upright;
        }
        Sizing {
            smallest,
            chosen: chosen.map(|side| side as f32 * self.window.scale_factor() / scale),
            is_turned: may_turn && gains_from_turning(grid, window),
        }
    }

    /// The scale that the player has asked for, or less if the panels would not fit the window at that.
    fn ui_scale(&self) -> f32 {
        WindowLayout::fitting_scale(self.window.size(), self.prefs.ui_scale_percent as f32 / 100.0)
    }

    /// Works out where the header, the board and the dock (the panel of text and buttons) go in the window,
    /// for a board of size `grid` and a dock whose contents are of size `dock`.
    fn layout(&self, grid: Grid, dock: Vec2) -> WindowLayout {
        let ui_scale = self.ui_scale();
        let scale = self.window.scale_factor() * ui_scale;
        // Lessons and puzzles (exercises) come in many sizes, and the buttons should not move from one to
        // the next. So all are laid out as if they had a beginner's grid.
        let has_fixed_layout = self.activity.is_exercise && !self.activity.is_seen_whole;
        let grid = if has_fixed_layout { Level::Beginner.shape().0 } else { grid };
        let needs = DockNeeds {
            size: dock,
            header_rows: header_rows(&self.activity),
            can_be_slim: self.activity.is_own_game,
            widest_shape: if has_fixed_layout { WIDEST_EXERCISE } else { WIDEST_BOARD },
            // Figures are live statistics.
            has_figures: self.prefs.speed_figures && !self.activity.is_seen_whole,
            reserves_down_to: if self.activity.is_seen_whole { Some(SMALLEST_FOR_TOUCH) } else { None },
        };
        // Given some room, this says how large the board would be in it.
        let fit = |room| Viewport::fit_in(room, grid, scale, self.sizing(grid, scale));
        let lay_out = |size| WindowLayout::new(size, scale, needs, fit);
        let size = self.window.size() / ui_scale;
        if self.activity.has_sidebar { WindowLayout::with_sidebar(size, lay_out) } else { lay_out(size) }
    }
}

/// How many rows of buttons the header has in a tall rail. The second names the level of the player's own
/// game. A lesson or a puzzle has only the menu's button, which fits beside the figures.
fn header_rows(activity: &Activity) -> u8 {
    if activity.is_own_game {
        2
    } else if activity.is_exercise && !activity.is_seen_whole {
        0
    } else {
        1
    }
}

/// Works out where the panels and the board go in the window, and updates the UI's scale and the camera if
/// that has changed. It then fits the viewport, which is the board's zoom and position, into the board's
/// part.
fn arrange(
    inputs: SizingInputs,
    session: Res<Session>,
    dock: Res<DockSize>,
    mut projection: Single<&mut Projection>,
    mut ui_scale: ResMut<UiScale>,
    mut layout: ResMut<WindowLayout>,
    mut viewport: ResMut<Viewport>,
) {
    let grid = session.grid();
    let pixels = inputs.window.physical_size().as_vec2();
    let old_window = layout.size;
    // A minimised window has no size.
    if pixels.min_element() >= 1.0 {
        let has_changed = layout.set_if_neq(inputs.layout(grid, dock.0));
        if has_changed {
            ui_scale.0 = inputs.ui_scale();
            **projection = pixel_for_pixel(pixels);
        }
    }
    let scale = layout.scale.max(f32::EPSILON);
    let mut arranged = *viewport;
    arranged.arrange(grid, layout.physical_content(), scale, inputs.sizing(grid, scale));
    // When a card takes some of the room of a board that scrolls, or gives it back, the tiles stay where they are.
    let is_same_view =
        layout.size == old_window && grid == viewport.grid && arranged.tile() == viewport.tile();
    if is_same_view && arranged.area != viewport.area {
        arranged.pan(viewport.origin() - arranged.origin());
    }
    viewport.set_if_neq(arranged);
}

/// Enlarges text by as much of the player's UI scale as the window had no room for.
fn scale_text(window: Single<&Window>, prefs: Res<Prefs>, mut text_scale: ResMut<TextScale>) {
    text_scale.set_if_neq(TextScale::in_window(window.size(), prefs.ui_scale_percent as f32 / 100.0));
}

/// A projection in which one unit is one physical pixel, and the origin is the window's top left.
fn pixel_for_pixel(window: Vec2) -> Projection {
    Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed { width: window.x, height: window.y },
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    })
}

/// Saves the tile size to the settings when the player finishes zooming, so that later games use it. A size
/// too small to play on is not saved, since the player was only taking a look at the whole board.
fn keep_chosen_size(
    window: Single<&Window>,
    activity: Res<State<Activity>>,
    device: Res<Device>,
    mut viewport: ResMut<Viewport>,
    mut prefs: ResMut<Prefs>,
) {
    // Take the record of the last zoom, unless that is still going on.
    let ended_zoom = viewport.bypass_change_detection().zoomed.take_if(|zoomed| *zoomed != Zoomed::UnderWay);
    // A zoom is not kept in a lesson or a puzzle, or on a board that copies one from elsewhere.
    if activity.is_exercise || activity.is_a_copy {
        return;
    }
    let tile_size = viewport.logical_tile(&window).round();
    let is_playable =
        tile_size >= smallest_tile(&device) && Settings::TILE_SIZE.contains(&(tile_size as u32));
    match ended_zoom {
        // The player has zoomed to fit the board. Forget the saved size, so that the default applies again.
        Some(Zoomed::ToFit) => prefs.tile_size = None,
        Some(Zoomed::ByHand) if is_playable => prefs.tile_size = Some(tile_size as u32),
        _ => {}
    }
}

/// Centres the view on the last move of a saved game that has just been loaded. Such a game starts paused.
/// This repeats on every frame until play goes on, because the window may change size meanwhile.
///
/// An ordinary pause must leave the view alone. To tell the two apart, `last_played` remembers the game that
/// was last seen in play: a paused game other than that one has just been loaded.
fn centre_resumed_game(
    session: Res<Session>,
    state: Res<State<GameState>>,
    mut viewport: ResMut<Viewport>,
    mut last_played: Local<Option<(u64, Grid)>>,
) {
    let game = (session.id(), session.grid());
    // A board of another size resets the view. Forget the last game, so that it is centred again if it comes
    // back.
    if last_played.is_some_and(|(_, grid)| grid != session.grid()) {
        *last_played = None;
    }
    if state.is_paused() && *last_played != Some(game) {
        if let Some(cell) = session.left_off_at() {
            viewport.look_at(middle(cell));
        }
    } else if *state.get() == GameState::Playing && session.layout().is_some() {
        // The game is in play, and its mines have been laid.
        *last_played = Some(game);
    }
}

/// The side of the smallest tile that can be hit reliably on this device, in UI pixels.
fn smallest_tile(device: &Device) -> f32 {
    if device.prefers_touch { SMALLEST_FOR_TOUCH } else { SMALLEST_FOR_MOUSE }
}

/// Handles a zoom key: zooms one step in or out around the middle of the view, or fits the whole board in it.
fn zoom(zoom: On<Zoom>, mut viewport: ResMut<Viewport>) {
    let middle = viewport.area.center();
    match *zoom {
        Zoom::In => viewport.zoom_by(ZOOM_STEP, middle),
        Zoom::Out => viewport.zoom_by(1.0 / ZOOM_STEP, middle),
        Zoom::Fit => viewport.fit(),
    }
    viewport.end_zoom();
}

/// Resets the zoom and the panning when a board arrives that the player is to start afresh, such as a new
/// game or a puzzle.
///
/// They are left alone for a board that is only watched, and for the player's own game coming back in
/// progress. So the player can review a game and return to it without losing their place.
fn reset_view_for_new_board(
    _: On<BoardReplaced>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    mut viewport: ResMut<Viewport>,
) {
    if activity.takes_moves && (!activity.is_own_game || !session.has_started()) {
        viewport.reset();
    }
}
