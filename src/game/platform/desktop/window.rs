//! The native window: its icon, and its size for each board.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryWindow, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;

use crate::game::assets::{Essentials, Picture};
use crate::game::board::{Purpose, Session};
use crate::game::view::Frame;
use crate::game::{Boot, Phase, Prefs};
use crate::rules::Grid;

/// The share of the screen that the window may grow to by itself.
const MOST_OF_THE_SCREEN: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Boot::Running), set_icon).add_systems(Update, fit_board.before(Phase::React));
}

fn set_icon(
    window: Single<Entity, With<PrimaryWindow>>,
    essentials: Res<Essentials>,
    pictures: Res<Assets<Picture>>,
    _: NonSendMarker,
) {
    let Some(picture) = essentials.icons.get("app").and_then(|icon| pictures.get(icon)) else { return };
    let icon = winit::window::Icon::from_rgba(picture.resized(64).pixels, 64, 64).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(*window) {
            window.set_window_icon(icon);
        }
    });
}

fn fit_board(
    window: Single<(Entity, &mut Window)>,
    monitors: Query<&Monitor>,
    session: Res<Session>,
    prefs: Res<Prefs>,
    mut fitted: Local<Option<(Grid, u32)>>,
    _: NonSendMarker,
) {
    let wanted @ (grid, scale_percent) = (session.grid(), prefs.ui_scale_percent);
    // A lesson borrows the window, and gives it back as it was.
    if session.purpose == Purpose::Lesson || fitted.replace(wanted) == Some(wanted) {
        return;
    }
    let (entity, mut window) = window.into_inner();
    window.resize_constraints = WindowResizeConstraints { min_width: 340.0, min_height: 340.0, ..default() };
    if WINIT_WINDOWS
        .with_borrow(|windows| windows.get_window(entity).is_some_and(|window| window.is_maximized()))
    {
        return;
    }
    let screens =
        monitors.iter().map(|monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32);
    let screen = screens.reduce(Vec2::min).unwrap_or(Vec2::new(1440.0, 900.0));
    let size = Frame::ideal_window(grid) * scale_percent as f32 / 100.0;
    let size = size.min(screen * MOST_OF_THE_SCREEN).round();
    window.resolution.set(size.x, size.y);
}
