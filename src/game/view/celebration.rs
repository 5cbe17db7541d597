//! A win: confetti bursts from the mines.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::viewport::middle;
use super::{Viewport, on_screen};
use crate::game::board::{GameState, Session, ended_by_a_move};
use crate::game::runtime::{Alarm, Dice, Phase, Prefs, SystemLook, WallClock};

const PIECES: usize = 140;
const FLIGHT_SECONDS: f32 = 1.3;
/// The bursts go off one after another over this long, spreading from the middle.
const RIPPLE_SECONDS: f32 = 0.35;
/// In heights of the board's area, a second and a second squared.
const LAUNCH_SPEED: f32 = 0.85;
const GRAVITY: f32 = 1.25;
const COLOURS: [Color; 6] = [
    Color::srgb(1.0, 0.76, 0.1),
    Color::srgb(0.98, 0.3, 0.36),
    Color::srgb(0.14, 0.76, 0.46),
    Color::srgb(0.2, 0.56, 1.0),
    Color::srgb(0.7, 0.4, 0.98),
    Color::srgb(1.0, 0.54, 0.16),
];

pub(super) fn plugin(app: &mut App) {
    let moves = |prefs: Res<Prefs>, look: Res<SystemLook>| !prefs.reduces_motion(&look);
    app.add_systems(OnEnter(GameState::Won), throw.run_if(ended_by_a_move.and_then(moves)))
        .add_systems(Update, fly.run_if(in_state(GameState::Won)).in_set(Phase::Draw));
}

#[derive(Component)]
pub(crate) struct Confetti {
    /// In cells.
    from: Vec2,
    velocity: Vec2,
    spin: f32,
    thrown: Duration,
}

fn throw(
    session: Res<Session>,
    viewport: Res<Viewport>,
    clock: Res<WallClock>,
    mut rng: ResMut<Dice>,
    mut commands: Commands,
) {
    let Some(layout) = session.layout() else { return };
    let in_sight = viewport.visible();
    let mines: Vec<_> = layout.mines().map(middle).filter(|&mine| in_sight.contains(mine)).collect();
    for colour in COLOURS.into_iter().cycle().take(PIECES) {
        let from = if mines.is_empty() { in_sight.center() } else { mines[rng.random_range(..mines.len())] };
        let delay =
            RIPPLE_SECONDS * from.distance(in_sight.center()) / in_sight.half_size().length().max(1.0);
        // Mostly upward, which on screen is negative.
        let heading = Vec2::from_angle(-TAU / 4.0 + rng.random_range(-1.1..1.1));
        let piece = Confetti {
            from,
            velocity: heading * LAUNCH_SPEED * rng.random_range(0.25..1.0),
            spin: rng.random_range(-2.0 * TAU..2.0 * TAU),
            thrown: clock.now + Duration::from_secs_f32(delay),
        };
        let hidden = Transform::from_scale(Vec3::ZERO);
        commands.spawn((piece, Sprite::from_color(colour, Vec2::ONE), hidden, DespawnOnExit(GameState::Won)));
    }
}

fn fly(
    mut pieces: Query<(Entity, &Confetti, &mut Transform)>,
    viewport: Res<Viewport>,
    clock: Res<WallClock>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let height = viewport.area.height();
    for (entity, piece, mut transform) in &mut pieces {
        alarm.now();
        let Some(seconds) = clock.now.checked_sub(piece.thrown).map(|age| age.as_secs_f32()) else {
            continue;
        };
        let left = 1.0 - seconds / FLIGHT_SECONDS;
        if left <= 0.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let flown = piece.velocity * seconds + Vec2::Y * GRAVITY * seconds * seconds / 2.0;
        // It shrinks away at the end, since fading would muddy its colour.
        let length = height * 0.026 * (4.0 * left).min(1.0);
        *transform = Transform {
            translation: on_screen(viewport.place(piece.from) + flown * height, 4.0),
            rotation: Quat::from_rotation_z(piece.spin * seconds),
            scale: Vec3::new(length, length * (0.35 + 0.25 * (piece.spin * seconds * 1.7).sin()), 1.0),
        };
    }
}
