//! The recorded pointer, and the path that it took over the last moments.

use bevy::prelude::*;

use super::{REPLAY, Viewer};
use crate::game::assets::{Ink, Theme};
use crate::game::board::Current;
use crate::game::runtime::{Phase, Prefs};
use crate::game::ui::{WindowLayout, block};
use crate::game::view::{Marker, Viewport, on_screen};
use crate::replay::Input;
use crate::rules::Point;

// These numbers were all chosen by eye.

/// How long a part of the trail takes to fade away.
const TRAIL_MS: f64 = 1500.0;
/// The trail is drawn as at most this many straight lines, each of them a sprite.
const SEGMENTS: usize = 96;
/// No more events than this are looked at, which bounds the work of a frame.
const MOST_EVENTS: usize = 20 * SEGMENTS;
/// A point is left out unless it is further than this from the one before, in sides of a tile.
const SHORTEST_SEGMENT: f32 = 0.15;
/// The opacity of the newest segment.
const OPACITY: f32 = 0.85;
/// The trail's width and the pointer's diameter, in UI pixels.
const THICKNESS: f32 = 2.5;
const POINTER_SIDE: f32 = 14.0;
/// The depth at which the trail is drawn, which is in front of the tiles.
const LAYER: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle)
        .add_systems(OnEnter(REPLAY), spawn)
        .add_systems(Update, draw.in_set(Phase::Draw));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ToggleTrail;

#[derive(Component)]
struct Segment;

fn toggle(_: On<ToggleTrail>, mut prefs: ResMut<Prefs>) {
    prefs.replay_trail = !prefs.replay_trail;
}

fn spawn(mut commands: Commands) {
    let segment =
        |_| (Segment, Sprite::from_color(Color::NONE, Vec2::ONE), Visibility::Hidden, DespawnOnExit(REPLAY));
    commands.spawn_batch((0..SEGMENTS).map(segment));
}

/// A place where the pointer has been.
#[derive(Clone, Copy)]
struct TrailPoint {
    /// In the window's pixels.
    at: Vec2,
    /// From 0 for now to 1 for [`TRAIL_MS`] ago.
    age: f32,
}

/// Collects the places where the recorded pointer has lately been, newest first, to draw as a fading trail.
/// It skips points that are very close together, and ends with the first one that has faded away.
fn path(viewer: &Viewer, viewport: &Viewport) -> Vec<TrailPoint> {
    let grid = viewer.replay.recording.layout.grid();
    let shortest = SHORTEST_SEGMENT * viewport.tile();
    let mut path: Vec<TrailPoint> = Vec::new();
    for event in viewer.events()[..viewer.shown].iter().rev().take(MOST_EVENTS) {
        let point = match event.input {
            Input::Pointer(_, point) if grid.cell_at(point).is_some() => point,
            Input::Move(played) => Point::centre_of(played.cell()),
            _ => continue,
        };
        let at = viewport.pixel_of_point(point);
        // An age of 0 is now, and 1 is fully faded.
        let age = (viewer.ms - f64::from(event.ms)) / TRAIL_MS;
        if path.last().is_none_or(|newer| newer.age < 1.0 && newer.at.distance(at) > shortest) {
            path.push(TrailPoint { at, age: age as f32 });
        }
    }
    path
}

/// Whether the short way between two pixels is across the seam of a wrapping board. A line between them would
/// then run the long way, over tiles that the pointer never came near.
fn crosses_seam(from: Vec2, to: Vec2, viewport: &Viewport) -> bool {
    let half_board = viewport.own_tiles_rect().half_size();
    viewport.grid.wraps() && (to - from).abs().cmpgt(half_board).any()
}

/// Draws the fading trail behind the replay's pointer, if that setting is on. Each line between two points of
/// the trail is one sprite, and spare sprites are hidden. A dot marks where the pointer is now.
fn draw(
    viewer: Current<&Viewer>,
    prefs: Res<Prefs>,
    theme: Res<Theme>,
    layout: Res<WindowLayout>,
    mut segments: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Segment>>,
    mut marker: Marker,
) {
    let viewport = *marker.viewport;
    // The pointer would lie on the tile of a guess, and hide its mark.
    let is_shown = prefs.replay_trail && viewer.upcoming_guess().is_none();
    let path = if is_shown { path(&viewer, &viewport) } else { Vec::new() };
    let mut pieces = path.windows(2).filter(|ends| !crosses_seam(ends[0].at, ends[1].at, &viewport));
    for (mut sprite, mut transform, mut visibility) in &mut segments {
        let Some(&[newer, older]) = pieces.next() else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        let from = on_screen(older.at, LAYER);
        let to = on_screen(newer.at, LAYER);
        let size = Vec3::new(from.distance(to), THICKNESS * layout.scale, 1.0);
        *transform = Transform {
            translation: from.midpoint(to),
            rotation: Quat::from_rotation_z((to - from).truncate().to_angle()),
            scale: size,
        };
        sprite.color = theme.palette.get(Ink::Text).with_alpha((1.0 - newer.age).clamp(0.0, 1.0) * OPACITY);
        visibility.set_if_neq(Visibility::Visible);
    }
    if let Some(newest) = path.first() {
        let pointer = block().fill(Ink::Text).outline(Ink::Background, 2.0).rounded(POINTER_SIDE / 2.0);
        let area = Rect::from_center_size(newest.at, Vec2::splat(POINTER_SIDE * layout.scale));
        marker.mark_pixels(area, pointer);
    }
}
