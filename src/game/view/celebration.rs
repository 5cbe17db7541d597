//! A win: confetti bursts from the mines.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::{Viewport, on_screen};
use crate::game::board::{GameState, Session, ended_by_a_move};
use crate::game::runtime::{Alarm, Dice, Phase, Prefs, SystemLook, WallClock};

// All of these were chosen by eye.
const PIECES: usize = 140;
const FLIGHT_SECONDS: f32 = 1.3;
/// The bursts go off one after another over this long, spreading from the middle.
const RIPPLE_SECONDS: f32 = 0.35;
/// In heights of the board's area a second.
const LAUNCH_SPEED: f32 = 0.85;
/// In the same heights, a second squared.
const GRAVITY: f32 = 1.25;
/// How far from straight up a piece may be thrown, in radians.
const SPREAD: f32 = 1.1;
/// In radians a second.
const FASTEST_SPIN: f32 = 2.0 * TAU;
/// As a share of the height of the board's area.
const PIECE_LENGTH: f32 = 0.026;
/// A piece shrinks away over this share of its flight, at the end. Fading would muddy its colour.
const SHRINKING_SHARE: f32 = 0.25;
/// The depth at which confetti is drawn, which is in front of every other sprite.
const DEPTH: f32 = 4.0;
const COLOURS: [Color; 6] = [
    Color::srgb(1.0, 0.76, 0.1),
    Color::srgb(0.98, 0.3, 0.36),
    Color::srgb(0.14, 0.76, 0.46),
    Color::srgb(0.2, 0.56, 1.0),
    Color::srgb(0.7, 0.4, 0.98),
    Color::srgb(1.0, 0.54, 0.16),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Won), throw.run_if(ended_by_a_move.and_then(allows_motion)))
        .add_systems(Update, fly.run_if(in_state(GameState::Won)).in_set(Phase::Draw));
}

fn allows_motion(prefs: Res<Prefs>, look: Res<SystemLook>) -> bool {
    !prefs.reduces_motion(&look)
}

#[derive(Component)]
pub(crate) struct Confetti {
    /// In screen tiles.
    from: Vec2,
    velocity: Vec2,
    spin: f32,
    /// When it sets off, which may be yet to come.
    thrown: Duration,
}

/// Spawns the confetti for a win. Each piece starts from a random mine that is in view, and those further
/// from the middle set off later.
fn throw(
    session: Res<Session>,
    viewport: Res<Viewport>,
    clock: Res<WallClock>,
    mut rng: ResMut<Dice>,
    mut commands: Commands,
) {
    let Some(layout) = session.layout() else { return };
    let in_sight = viewport.visible_screen_tiles();
    let middle = |cell| viewport.geometry().outline(cell).center();
    let mines: Vec<_> = layout.mines().map(middle).filter(|&mine| in_sight.contains(mine)).collect();
    for colour in COLOURS.into_iter().cycle().take(PIECES) {
        let from = if mines.is_empty() { in_sight.center() } else { mines[rng.random_range(..mines.len())] };
        let delay =
            RIPPLE_SECONDS * from.distance(in_sight.center()) / in_sight.half_size().length().max(1.0);
        // Mostly upward, which on screen is negative.
        let heading = Vec2::from_angle(-TAU / 4.0 + rng.random_range(-SPREAD..SPREAD));
        let piece = Confetti {
            from,
            velocity: heading * LAUNCH_SPEED * rng.random_range(0.25..1.0),
            spin: rng.random_range(-FASTEST_SPIN..FASTEST_SPIN),
            thrown: clock.now + Duration::from_secs_f32(delay),
        };
        let hidden = Transform::from_scale(Vec3::ZERO);
        commands.spawn((piece, Sprite::from_color(colour, Vec2::ONE), hidden, DespawnOnExit(GameState::Won)));
    }
}

/// Moves each piece of confetti along its arc, spinning and finally shrinking, and despawns it when its
/// flight is over.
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
        let Some(age) = clock.now.checked_sub(piece.thrown) else { continue };
        let seconds = age.as_secs_f32();
        let share_left = 1.0 - seconds / FLIGHT_SECONDS;
        if share_left <= 0.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let flown = piece.velocity * seconds + Vec2::Y * GRAVITY * seconds * seconds / 2.0;
        let angle = piece.spin * seconds;
        let length = height * PIECE_LENGTH * (share_left / SHRINKING_SHARE).min(1.0);
        // The width comes and goes, so that the piece seems to tumble.
        let width = length * (0.35 + 0.25 * (angle * 1.7).sin());
        *transform = Transform {
            translation: on_screen(viewport.pixel_of(piece.from) + flown * height, DEPTH),
            rotation: Quat::from_rotation_z(angle),
            scale: Vec3::new(length, width, 1.0),
        };
    }
}
