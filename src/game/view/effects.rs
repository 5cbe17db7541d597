//! Short animations. They are only drawn over tiles that already show the result, so nothing waits.

use std::time::Duration;

use bevy::prelude::*;

use super::motion::Motion;
use super::uncovering::Covers;
use super::{Marker, Viewport, on_screen};
use crate::game::assets::Ink;
use crate::game::board::{BoardChanged, GameState, Session};
use crate::game::runtime::{Alarm, Phase, WallClock};
use crate::game::ui::block;
use crate::rules::{Cell, Outcome};

// These limits keep a huge opening from slowing the frame.
/// The most effects that start in one frame.
const MOST_STARTED: usize = 600;
/// The most that run at once.
const MOST_RUNNING: usize = 2 * MOST_STARTED;
/// The most cells of one opening that are looked through for those in view.
const MOST_SEARCHED: usize = 20 * MOST_STARTED;

/// A cascade's animation spreads one tile further in this many milliseconds. Chosen by eye.
const CASCADE_STEP_MS: u32 = 16;
/// Tiles further than this from the move all uncover together, so that a large opening is not slow.
const CASCADE_REACH: u16 = 12;
/// The depth of the sprites, which is in front of the tiles and behind the confetti.
const DEPTH: f32 = 3.0;
/// A radius large enough to make a circle of any ring.
const FULLY_ROUND: f32 = 1e5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start, animate).chain().in_set(Phase::Draw));
}

#[derive(Component)]
pub(crate) struct Effect {
    animation: Animation,
    cell: Cell,
    starts: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Animation {
    /// The last of a tile's cover, going away as the cascade passes.
    Uncover,
    /// A ring that closes in on a flag.
    Plant,
    /// A ring that spreads from the mine that was hit.
    Blast,
    /// A ring that spreads from the winning move to the edges of the view.
    Cheer,
}

impl Animation {
    /// How long this animation lasts, in seconds. The times were chosen by eye.
    fn seconds(self) -> f32 {
        match self {
            Self::Uncover | Self::Plant => 0.16,
            Self::Blast => 0.5,
            Self::Cheer => 0.7,
        }
    }
}

/// An effect that is yet to be spawned.
struct Cue {
    animation: Animation,
    cell: Cell,
    delay_ms: u32,
}

impl Cue {
    fn at_once(animation: Animation, cell: Cell) -> Self {
        Self { animation, cell, delay_ms: 0 }
    }
}

/// An uncovering animation for each of the newly opened `cells` that is in view. Each is delayed by its
/// distance from the cell that was played, `from`, so that the opening seems to ripple outward.
fn uncovering(from: Cell, cells: &[Cell], viewport: &Viewport) -> impl Iterator<Item = Cue> {
    let in_sight = cells.iter().take(MOST_SEARCHED).filter(|&&cell| viewport.shows(cell));
    in_sight.map(move |&cell| Cue {
        animation: Animation::Uncover,
        cell,
        delay_ms: u32::from(viewport.grid.distance(cell, from).min(CASCADE_REACH)) * CASCADE_STEP_MS,
    })
}

/// The mine among `opened`, if the move hit one.
fn mine_hit(opened: &[Cell], session: &Session) -> Option<Cell> {
    let layout = session.layout()?;
    // A chord opens at most eight cells itself, and they come first.
    opened.iter().copied().take(8).find(|&cell| layout.is_mine(cell))
}

/// Starts the animations for this frame's changes to the board: a ring for a flag (`Plant`), a ripple for
/// opened tiles, a `Blast` for a mine and a ring for a win (`Cheer`).
///
/// A new board or an undo stops all that are running. None starts if the player wants less motion, or if the
/// board is zoomed far out.
fn start(
    mut changes: MessageReader<BoardChanged>,
    viewport: Res<Viewport>,
    clock: Res<WallClock>,
    session: Res<Session>,
    motion: Motion,
    running: Query<Entity, With<Effect>>,
    mut commands: Commands,
) {
    let skips_animation = !motion.is_wanted() || viewport.is_overview();
    // A cue is an animation that is waiting to be spawned. If there are too many, the last are dropped. So a
    // blast or a cheer, which matters most, is put at the front.
    let mut cues = Vec::new();
    let mut last_played = None;
    for change in changes.read() {
        match change {
            BoardChanged::Replaced | BoardChanged::Rewound | BoardChanged::Undone(_) => {
                for effect in &running {
                    commands.entity(effect).try_despawn();
                }
                cues.clear();
            }
            _ if skips_animation => {}
            &BoardChanged::Marked(cell) => cues.push(Cue::at_once(Animation::Plant, cell)),
            BoardChanged::Opened { by, cells } => {
                last_played = Some(by.cell());
                if let Some(mine) = mine_hit(cells, &session) {
                    cues.insert(0, Cue::at_once(Animation::Blast, mine));
                }
                if cells.len() > 1 {
                    cues.extend(uncovering(by.cell(), cells, &viewport));
                }
            }
            BoardChanged::Ended(Outcome::Won) => {
                if let Some(cell) = last_played {
                    cues.insert(0, Cue::at_once(Animation::Cheer, cell));
                }
            }
            BoardChanged::Ended(Outcome::Lost) | BoardChanged::Edited(_) | BoardChanged::Failed(_) => {}
        }
    }
    let room = MOST_RUNNING.saturating_sub(running.count()).min(MOST_STARTED);
    for Cue { animation, cell, delay_ms } in cues.into_iter().take(room) {
        let starts = clock.now + Duration::from_millis(delay_ms.into());
        commands.spawn((Effect { animation, cell, starts }, Sprite::from_color(Color::NONE, Vec2::ONE)));
    }
}

/// Draws each running animation as it is at this moment: the last of the cover on a tile that has opened, or a ring
/// that grows or shrinks. It despawns those that are over, and all of them if the game is paused.
fn animate(
    mut effects: Query<(Entity, &Effect, &mut Sprite, &mut Transform)>,
    state: Res<State<GameState>>,
    clock: Res<WallClock>,
    covers: Res<Covers>,
    mut marker: Marker,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for (entity, effect, mut sprite, mut transform) in &mut effects {
        let progress = clock.now.saturating_sub(effect.starts).as_secs_f32() / effect.animation.seconds();
        if progress >= 1.0 || state.is_paused() {
            commands.entity(entity).try_despawn();
            continue;
        }
        alarm.now();
        // The curves below were chosen by eye.
        let remaining = 1.0 - progress;
        match effect.animation {
            Animation::Uncover => {
                let tile = marker.viewport.cell_rect(effect.cell);
                let size = tile.size() * covers.show(progress, &mut sprite);
                *transform =
                    Transform::from_translation(on_screen(tile.center(), DEPTH)).with_scale(size.extend(1.0));
            }
            Animation::Cheer => {
                let past_the_edges = 2.0 * marker.viewport.visible_screen_tiles().size().length();
                let diameter = 1.0 + past_the_edges * progress.sqrt();
                draw_ring(&mut marker, effect.cell, Ink::Good, diameter, 10.0 * remaining);
            }
            Animation::Plant => {
                let diameter = 1.7 - 0.7 * progress;
                draw_ring(&mut marker, effect.cell, Ink::Accent, diameter, 2.0);
            }
            Animation::Blast => {
                let diameter = 1.0 + 5.0 * progress.sqrt();
                draw_ring(&mut marker, effect.cell, Ink::Bad, diameter, 9.0 * remaining);
            }
        }
    }
}

/// Draws a circle around `cell` and each copy of it, or a square on square tiles with sharp corners. Its
/// `diameter` is in tiles, and its `line_width` in UI pixels.
fn draw_ring(marker: &mut Marker, cell: Cell, ink: Ink, diameter: f32, line_width: f32) {
    let geometry = marker.viewport.geometry();
    let radius = if marker.viewport.tile_shape().is_hex() { FULLY_ROUND } else { marker.radius(FULLY_ROUND) };
    let size = diameter / geometry.proportions();
    for place in geometry.places_of(cell) {
        let area = Rect::from_center_size(geometry.outline_of(place).center(), size);
        marker.mark_screen_tiles(area, block().outline(ink, line_width).rounded(radius));
    }
}
