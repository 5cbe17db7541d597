//! The camera, and keeping the [`Frame`] and the [`Viewport`] in step with the window.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::{Frame, Viewport};
use crate::game::action::{Action, Zoom};
use crate::game::board::Session;
use crate::game::input::TouchMode;
use crate::game::{Phase, Prefs};

/// The smallest tiles, in UI pixels, that a mouse and a finger can hit reliably.
const SMALLEST_FOR_MOUSE: f32 = 16.0;
const SMALLEST_FOR_TOUCH: f32 = 26.0;
const ZOOM_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Frame>()
        .init_resource::<Viewport>()
        .add_observer(zoom)
        .add_systems(Startup, spawn)
        .add_systems(Update, (follow_window, place_board).chain().in_set(Phase::Arrange));
}

/// Where to put something so that it lands on a physical pixel, counted from the top left.
pub(crate) fn on_screen(pixel: Vec2, layer: f32) -> Vec3 {
    Vec3::new(pixel.x, -pixel.y, layer)
}

fn spawn(mut commands: Commands) {
    // Sprites keep their own colours, pixel for pixel.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn follow_window(
    window: Single<&Window>,
    prefs: Res<Prefs>,
    mut projection: Single<&mut Projection>,
    mut ui_scale: ResMut<UiScale>,
    mut frame: ResMut<Frame>,
) {
    let pixels = window.physical_size().as_vec2();
    // A minimised window has no size.
    if pixels.min_element() < 1.0 {
        return;
    }
    let magnify = Frame::fitting_scale(window.size(), prefs.ui_scale_percent as f32 / 100.0);
    if frame.set_if_neq(Frame::new(window.size() / magnify, window.scale_factor() * magnify)) {
        ui_scale.0 = magnify;
        **projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::Fixed { width: pixels.x, height: pixels.y },
            viewport_origin: Vec2::Y,
            ..OrthographicProjection::default_2d()
        });
    }
}

fn place_board(
    frame: Res<Frame>,
    session: Res<Session>,
    touch: Res<TouchMode>,
    mut viewport: ResMut<Viewport>,
) {
    let area =
        Rect::from_corners((frame.board.min * frame.scale).round(), (frame.board.max * frame.scale).round());
    let smallest = if touch.preferred { SMALLEST_FOR_TOUCH } else { SMALLEST_FOR_MOUSE };
    let mut arranged = *viewport;
    arranged.arrange(session.grid(), area, frame.scale.max(f32::EPSILON), smallest);
    viewport.set_if_neq(arranged);
}

fn zoom(action: On<Action>, mut viewport: ResMut<Viewport>) {
    let middle = viewport.area.center();
    match action.event() {
        Action::Zoom(Zoom::In) => viewport.zoom_by(ZOOM_STEP, middle),
        Action::Zoom(Zoom::Out) => viewport.zoom_by(1.0 / ZOOM_STEP, middle),
        Action::Zoom(Zoom::Fit) => viewport.fit(),
        _ => {}
    }
}
