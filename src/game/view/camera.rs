//! The camera, and keeping the [`WindowLayout`] and the [`Viewport`] in step with the window.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::viewport::{Sizing, Zoomed, middle};
use super::{Viewport, extent};
use crate::game::assets::Theme;
use crate::game::board::{Activity, BoardReplaced, GameState, Session};
use crate::game::runtime::{Boot, Device, Phase, Prefs, platform};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::rules::{Grid, Level};
use crate::store::Settings;

/// The smallest tiles, in UI pixels, that a mouse and a finger can hit reliably.
const SMALLEST_FOR_MOUSE: f32 = 16.0;
const SMALLEST_FOR_TOUCH: f32 = 26.0;
/// An upright window is this many times as tall as it is wide.
const UPRIGHT: f32 = 1.3;
/// A board whose tiles can be this large across an upright window is not turned.
const ROOMY: f32 = 32.0;
const ZOOM_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    let is_drawn =
        |theme: Res<Theme>, boot: Res<State<Boot>>| theme.is_ready() || *boot.get() == Boot::Failed;
    app.init_resource::<Viewport>()
        .add_shortcut(
            Shortcut::new([Hotkey::Char('+'), Hotkey::Char('=')], Zoom::In).repeating(),
            phrase!("help-zoom"),
        )
        .add_shortcut(Shortcut::new([Hotkey::Char('-')], Zoom::Out).repeating(), phrase!("help-zoom"))
        .add_shortcut(Shortcut::new([Hotkey::Char('0')], Zoom::Fit), phrase!("help-zoom"))
        .add_observer(zoom)
        .add_observer(start_fitted)
        .add_systems(Startup, spawn)
        .add_systems(Update, (keep_chosen_size, arrange, return_to_the_play).chain().in_set(Phase::Arrange))
        .add_systems(Last, (|| platform::ready()).run_if(is_drawn.and_then(run_once)));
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

fn arrange(
    window: Single<&Window>,
    activity: Res<State<Activity>>,
    prefs: Res<Prefs>,
    device: Res<Device>,
    session: Res<Session>,
    dock: Res<DockHeight>,
    mut projection: Single<&mut Projection>,
    mut ui_scale: ResMut<UiScale>,
    mut layout: ResMut<WindowLayout>,
    mut viewport: ResMut<Viewport>,
) {
    let pixels = window.physical_size().as_vec2();
    let sizing = |grid: Grid, scale: f32| {
        let chosen = prefs
            .tile_size
            .filter(|_| !activity.is_exercise)
            .map(|side| side as f32 * window.scale_factor() / scale);
        let (size, tiles) = (pixels / scale, extent(grid));
        let is_cramped = size.y > UPRIGHT * size.x
            && tiles.x > tiles.y
            && tiles.x * ROOMY + 2.0 * WindowLayout::MARGIN > size.x;
        Sizing {
            smallest: smallest_tile(&device),
            chosen,
            is_turned: is_cramped && prefs.turn_boards && !activity.is_a_copy,
        }
    };
    // A minimised window has no size.
    if pixels.min_element() >= 1.0 {
        let magnify = WindowLayout::fitting_scale(window.size(), prefs.ui_scale_percent as f32 / 100.0);
        let scale = window.scale_factor() * magnify;
        // Exercises come in many sizes, and the buttons should not move from one to the next.
        let grid = if activity.is_exercise { Level::Beginner.shape().0 } else { session.grid() };
        let fit = |room| Viewport::fit_in(room, grid, scale, sizing(grid, scale));
        let needs = DockNeeds {
            height: dock.0,
            has_second_row: activity.is_own_game,
            has_figures: prefs.speed_figures,
        };
        if layout.set_if_neq(WindowLayout::new(window.size() / magnify, scale, needs, fit)) {
            ui_scale.0 = magnify;
            **projection = Projection::Orthographic(OrthographicProjection {
                scaling_mode: ScalingMode::Fixed { width: pixels.x, height: pixels.y },
                viewport_origin: Vec2::Y,
                ..OrthographicProjection::default_2d()
            });
        }
    }
    let mut arranged = *viewport;
    let scale = layout.scale.max(f32::EPSILON);
    arranged.arrange(session.grid(), layout.physical_content(), scale, sizing(session.grid(), scale));
    viewport.set_if_neq(arranged);
}

/// A zoom out to tiles too small to play on is only a look.
fn keep_chosen_size(
    window: Single<&Window>,
    activity: Res<State<Activity>>,
    device: Res<Device>,
    mut viewport: ResMut<Viewport>,
    mut prefs: ResMut<Prefs>,
) {
    let side = viewport.logical_tile(&window).round();
    let ended = viewport.bypass_change_detection().zoomed.take_if(|zoomed| *zoomed != Zoomed::UnderWay);
    match ended.filter(|_| !activity.is_exercise && !activity.is_a_copy) {
        Some(Zoomed::ToFit) => prefs.tile_size = None,
        Some(Zoomed::ByHand)
            if side >= smallest_tile(&device) && Settings::TILE_SIZE.contains(&(side as u32)) =>
        {
            prefs.tile_size = Some(side as u32)
        }
        _ => {}
    }
}

/// A game that comes back is paused, and the window may yet change size before it goes on.
fn return_to_the_play(
    session: Res<Session>,
    state: Res<State<GameState>>,
    mut viewport: ResMut<Viewport>,
    mut in_view: Local<Option<(u64, Grid)>>,
) {
    let game = (session.id(), session.grid());
    in_view.take_if(|(_, grid)| *grid != game.1);
    if state.is_paused() && *in_view != Some(game) {
        session.left_off_at().into_iter().for_each(|cell| viewport.look_at(middle(cell)));
    } else if *state.get() == GameState::Playing && session.layout().is_some() {
        *in_view = Some(game);
    }
}

fn smallest_tile(device: &Device) -> f32 {
    if device.prefers_touch { SMALLEST_FOR_TOUCH } else { SMALLEST_FOR_MOUSE }
}

fn zoom(zoom: On<Zoom>, mut viewport: ResMut<Viewport>) {
    let middle = viewport.area.center();
    match *zoom {
        Zoom::In => viewport.zoom_by(ZOOM_STEP, middle),
        Zoom::Out => viewport.zoom_by(1.0 / ZOOM_STEP, middle),
        Zoom::Fit => viewport.fit(),
    }
    viewport.end_zoom();
}

/// A review of the game, and the way back from it, keep the view that the player had.
fn start_fitted(
    _: On<BoardReplaced>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    mut viewport: ResMut<Viewport>,
) {
    if activity.takes_moves && (!activity.is_own_game || !session.has_started()) {
        viewport.reset();
    }
}
