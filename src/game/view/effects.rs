//! Short animations. They are only drawn over tiles that already show the result, so nothing waits.

use std::time::Duration;

use bevy::prelude::*;

use super::viewport::middle;
use super::{Marker, Viewport, on_screen};
use crate::game::assets::{Ink, Theme};
use crate::game::board::{BoardChanged, GameState, Session};
use crate::game::runtime::{Alarm, Phase, Prefs, SystemLook, WallClock};
use crate::game::ui::block;
use crate::rules::{Cell, Outcome};

/// The most tiles that are animated at once.
const MOST_GLINTS: usize = 600;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start, animate).chain().in_set(Phase::Draw));
}

#[derive(Component)]
pub(crate) struct Effect {
    kind: Kind,
    cell: Cell,
    starts: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The last of a tile's cover, shrinking away as the cascade passes.
    Uncover,
    /// A ring that closes in on a flag.
    Plant,
    /// A ring that spreads from the mine that was hit.
    Blast,
    /// A ring that spreads from the winning move to the edges of the view.
    Cheer,
}

impl Kind {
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
    kind: Kind,
    cell: Cell,
    delay_ms: u32,
}

/// The cascade, spreading from the cell that was played.
fn uncovering(from: Cell, cells: &[Cell], viewport: &Viewport) -> impl Iterator<Item = Cue> {
    let in_sight = cells.iter().take(20 * MOST_GLINTS).filter(|&&cell| viewport.shows(cell));
    in_sight.map(move |&cell| Cue {
        kind: Kind::Uncover,
        cell,
        delay_ms: u32::from(viewport.grid.distance(cell, from).min(12)) * 16,
    })
}

fn start(
    mut changes: MessageReader<BoardChanged>,
    viewport: Res<Viewport>,
    clock: Res<WallClock>,
    session: Res<Session>,
    prefs: Res<Prefs>,
    look: Res<SystemLook>,
    running: Query<Entity, With<Effect>>,
    mut commands: Commands,
) {
    let still = prefs.reduces_motion(&look) || viewport.is_overview();
    let is_mine = |cell: Cell| session.layout().is_some_and(|layout| layout.is_mine(cell));
    let (mut cues, mut last_played) = (Vec::new(), None);
    for change in changes.read() {
        match change {
            BoardChanged::Replaced | BoardChanged::Rewound | BoardChanged::Undone(_) => {
                for effect in &running {
                    commands.entity(effect).try_despawn();
                }
                cues.clear();
            }
            _ if still => {}
            &BoardChanged::Marked(cell) => cues.push(Cue { kind: Kind::Plant, cell, delay_ms: 0 }),
            BoardChanged::Opened { by, cells } => {
                last_played = Some(by.cell());
                // A chord opens at most eight cells itself, and they come first.
                if let Some(&cell) = cells.iter().take(8).find(|&&cell| is_mine(cell)) {
                    cues.insert(0, Cue { kind: Kind::Blast, cell, delay_ms: 0 });
                }
                if cells.len() > 1 {
                    cues.extend(uncovering(by.cell(), cells, &viewport));
                }
            }
            BoardChanged::Ended(Outcome::Won) => {
                cues.splice(..0, last_played.map(|cell| Cue { kind: Kind::Cheer, cell, delay_ms: 0 }));
            }
            BoardChanged::Ended(Outcome::Lost) | BoardChanged::Failed(_) => {}
        }
    }
    let room = (2 * MOST_GLINTS).saturating_sub(running.count()).min(MOST_GLINTS);
    for Cue { kind, cell, delay_ms } in cues.into_iter().take(room) {
        let starts = clock.now + Duration::from_millis(delay_ms.into());
        commands.spawn((Effect { kind, cell, starts }, Sprite::from_color(Color::NONE, Vec2::ONE)));
    }
}

fn animate(
    mut effects: Query<(Entity, &Effect, &mut Sprite, &mut Transform)>,
    state: Res<State<GameState>>,
    clock: Res<WallClock>,
    theme: Res<Theme>,
    mut marker: Marker,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for (entity, effect, mut sprite, mut transform) in &mut effects {
        let age = clock.now.saturating_sub(effect.starts).as_secs_f32() / effect.kind.seconds();
        if age >= 1.0 || state.is_paused() {
            commands.entity(entity).try_despawn();
            continue;
        }
        alarm.now();
        let tile = marker.viewport.cell_rect(effect.cell);
        let across = 2.0 * marker.viewport.visible().size().length();
        let mut glint = |ink, size: f32, alpha| {
            sprite.color = theme.palette.get(ink).with_alpha(alpha);
            *transform = Transform::from_translation(on_screen(tile.center(), 3.0))
                .with_scale((tile.size() * size).extend(1.0));
        };
        let mut ring = |ink, cells: f32, width: f32| {
            let area = Rect::from_center_size(middle(effect.cell), Vec2::splat(cells));
            marker.mark_area(area, block().outline(ink, width).rounded(1e5));
        };
        match effect.kind {
            Kind::Uncover => glint(Ink::Accent, 0.86 * (1.0 - age * age), 0.45 * (1.0 - age)),
            Kind::Cheer => ring(Ink::Good, 1.0 + across * age.sqrt(), 10.0 * (1.0 - age)),
            Kind::Plant => ring(Ink::Accent, 1.7 - 0.7 * age, 2.0),
            Kind::Blast => ring(Ink::Bad, 1.0 + 5.0 * age.sqrt(), 9.0 * (1.0 - age)),
        }
    }
}
