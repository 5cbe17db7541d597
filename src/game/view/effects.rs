//! Short animations. They are only drawn over tiles that already show the result, so nothing waits.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::motion::Motion;
use super::uncovering::{Covers, Flash};
use super::wave::{WAKE, Wave, mine_hit};
use super::{COPY_OPACITY, Marker, Place, Viewport, on_screen};
use crate::game::assets::Ink;
use crate::game::board::{BoardChanged, GameState, Tiles};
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
    /// A tile of a wrapping board has an effect on each of its copies too.
    place: Place,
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
    /// The flash of each other mine, as the [`Wave`] sets it off.
    GoOff,
}

impl Animation {
    /// How long this animation lasts, in seconds. The times were chosen by eye.
    fn seconds(self) -> f32 {
        match self {
            Self::Uncover | Self::Plant => 0.16,
            Self::Blast => 0.5,
            Self::GoOff => WAKE.as_secs_f32(),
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

/// What the effects are about.
#[derive(SystemParam)]
struct Board<'w, 's> {
    tiles: Tiles<'w, 's>,
    viewport: Res<'w, Viewport>,
    wave: Res<'w, Wave>,
}

impl Board<'_, '_> {
    /// The mines that the wave of a loss has reached in this frame.
    fn mines_set_off(&self) -> impl Iterator<Item = Cell> {
        let is_loss = self.wave.front().is_some_and(|front| front.outcome == Outcome::Lost);
        self.wave.reached().iter().copied().filter(move |&cell| is_loss && self.tiles.state(cell).mine)
    }
}

/// Starts the animations for this frame's changes to the board: a ring for a flag (`Plant`), a ripple for
/// opened tiles, a `Blast` for the mine that was hit, and a flash for each mine that it sets off.
///
/// A new board or an undo stops all that are running. None starts if the player wants less motion, or if the
/// board is zoomed far out.
fn start(
    mut changes: MessageReader<BoardChanged>,
    board: Board,
    clock: Res<WallClock>,
    motion: Motion,
    running: Query<Entity, With<Effect>>,
    mut commands: Commands,
) {
    let viewport = &board.viewport;
    let skips_animation = !motion.is_wanted() || viewport.is_overview();
    // A cue is an animation that is waiting to be spawned. If there are too many, the last are dropped. So a
    // blast, which matters most, is put at the front.
    let mut cues = Vec::new();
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
                if let Some(mine) = mine_hit(cells, &board.tiles) {
                    cues.insert(0, Cue::at_once(Animation::Blast, mine));
                }
                if cells.len() > 1 {
                    cues.extend(uncovering(by.cell(), cells, viewport));
                }
            }
            BoardChanged::Ended(_) | BoardChanged::Edited(_) | BoardChanged::Failed(_) => {}
        }
    }
    if !skips_animation {
        cues.extend(board.mines_set_off().map(|mine| Cue::at_once(Animation::GoOff, mine)));
    }
    let effects = cues.into_iter().flat_map(|Cue { animation, cell, delay_ms }| {
        let starts = clock.now + Duration::from_millis(delay_ms.into());
        viewport.places_of(cell).map(move |place| Effect { animation, place, starts })
    });
    let room = MOST_RUNNING.saturating_sub(running.count()).min(MOST_STARTED);
    for effect in effects.take(room) {
        commands.spawn((effect, Sprite::from_color(Color::NONE, Vec2::ONE)));
    }
}

/// The theme's pictures that effects are drawn with.
#[derive(SystemParam)]
struct Pictures<'w> {
    covers: Res<'w, Covers>,
    flash: Res<'w, Flash>,
}

/// Draws each running animation as it is at this moment: a picture over its tile, or a ring that grows or
/// shrinks. It despawns those that are over, and all of them if the game is paused.
fn animate(
    mut effects: Query<(Entity, &Effect, &mut Sprite, &mut Transform)>,
    state: Res<State<GameState>>,
    clock: Res<WallClock>,
    pictures: Pictures,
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
        match effect.animation {
            Animation::Uncover => {
                let size = pictures.covers.show(progress, &mut sprite);
                *transform = lay_over_tile(effect.place, size, &mut sprite, &marker.viewport);
            }
            Animation::GoOff => {
                let size = pictures.flash.show(progress, &mut sprite);
                *transform = lay_over_tile(effect.place, size, &mut sprite, &marker.viewport);
            }
            Animation::Plant => {
                let diameter = 1.7 - 0.7 * progress;
                draw_ring(&mut marker, effect.place, Ink::Accent, diameter, 2.0);
            }
            Animation::Blast => {
                let diameter = 1.0 + 5.0 * progress.sqrt();
                draw_ring(&mut marker, effect.place, Ink::Bad, diameter, 9.0 * (1.0 - progress));
            }
        }
    }
}

/// Where to draw `sprite` so that it is centred on the tile at `place`, and is `size` times as large. On a
/// copy, it also fades the sprite as the tile is faded.
fn lay_over_tile(place: Place, size: f32, sprite: &mut Sprite, viewport: &Viewport) -> Transform {
    if viewport.is_copy(place) {
        sprite.color = sprite.color.with_alpha(sprite.color.alpha() * COPY_OPACITY);
    }
    let tile = viewport.place_rect(place);
    Transform::from_translation(on_screen(tile.center(), DEPTH)).with_scale((tile.size() * size).extend(1.0))
}

/// Draws a circle around the tile at `place`, or a square on square tiles with sharp corners. Its `diameter`
/// is in tiles, and its `line_width` in UI pixels.
fn draw_ring(marker: &mut Marker, place: Place, ink: Ink, diameter: f32, line_width: f32) {
    let geometry = marker.viewport.geometry();
    let radius = if marker.viewport.tile_shape().is_hex() { FULLY_ROUND } else { marker.radius(FULLY_ROUND) };
    let area = Rect::from_center_size(geometry.outline_of(place).center(), diameter / geometry.proportions());
    marker.mark_screen_tiles(area, block().outline(ink, line_width).rounded(radius));
}
