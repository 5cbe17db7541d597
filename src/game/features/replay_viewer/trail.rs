//! The recorded pointer, and the path that it took over the last moments.

use bevy::prelude::*;

use super::{REPLAY, Viewer};
use crate::game::assets::{Ink, Theme};
use crate::game::board::Current;
use crate::game::runtime::{Phase, Prefs};
use crate::game::ui::{WindowLayout, block};
use crate::game::view::{Marker, on_screen};
use crate::replay::Input;
use crate::rules::Point;

const TRAIL_MS: f64 = 1500.0;
const SEGMENTS: usize = 96;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ToggleTrail>, mut prefs: ResMut<Prefs>| prefs.replay_trail = !prefs.replay_trail)
        .add_systems(OnEnter(REPLAY), spawn)
        .add_systems(Update, draw.in_set(Phase::Draw));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ToggleTrail;

#[derive(Component)]
struct Segment;

fn spawn(mut commands: Commands) {
    let segment =
        |_| (Segment, Sprite::from_color(Color::NONE, Vec2::ONE), Visibility::Hidden, DespawnOnExit(REPLAY));
    commands.spawn_batch((0..SEGMENTS).map(segment));
}

/// Newest first: where the pointer was, in cells, and how long ago as a share of the trail.
fn path(viewer: &Viewer) -> Vec<(Vec2, f32)> {
    let grid = viewer.replay.recording.layout.grid();
    let mut path: Vec<(Vec2, f32)> = Vec::new();
    for event in viewer.events()[..viewer.shown].iter().rev().take(20 * SEGMENTS) {
        let point = match event.input {
            Input::Pointer(_, point) if grid.cell_at(point).is_some() => point,
            Input::Move(played) => Point::centre_of(played.cell()),
            _ => continue,
        };
        let at = Vec2::new(point.x.into(), point.y.into()) / f32::from(Point::PER_CELL);
        let age = (viewer.ms - f64::from(event.ms)) / TRAIL_MS;
        if path.last().is_none_or(|&(newer, newer_age)| newer_age < 1.0 && newer.distance(at) > 0.15) {
            path.push((at, age as f32));
        }
    }
    path
}

fn draw(
    viewer: Current<&Viewer>,
    prefs: Res<Prefs>,
    theme: Res<Theme>,
    layout: Res<WindowLayout>,
    mut segments: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Segment>>,
    mut marker: Marker,
) {
    let path = if prefs.replay_trail { path(&viewer) } else { Vec::new() };
    let viewport = *marker.viewport;
    let mut pieces = path.windows(2);
    for (mut sprite, mut transform, mut visibility) in &mut segments {
        let Some(&[(to, age), (from, _)]) = pieces.next() else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        let [from, to] = [from, to].map(|at| on_screen(viewport.place(at), 2.0));
        let size = Vec3::new(from.distance(to), 2.5 * layout.scale, 1.0);
        *transform = Transform {
            translation: from.midpoint(to),
            rotation: Quat::from_rotation_z((to - from).truncate().to_angle()),
            scale: size,
        };
        sprite.color = theme.palette.get(Ink::Text).with_alpha((1.0 - age).clamp(0.0, 1.0) * 0.85);
        visibility.set_if_neq(Visibility::Visible);
    }
    if let Some(&(at, _)) = path.first() {
        let pointer = block().fill(Ink::Text).outline(Ink::Background, 2.0).rounded(7.0);
        marker.mark_area(Rect::from_center_size(at, Vec2::splat(14.0 / marker.side())), pointer);
    }
}
