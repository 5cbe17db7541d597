//! Short animations. They are only drawn over tiles that already show the result, so nothing waits.

use std::time::Duration;

use bevy::prelude::*;

use super::{Marker, Viewport, on_screen};
use crate::game::assets::{Ink, SystemLook, Theme};
use crate::game::board::{BoardChanged, Session, WallClock};
use crate::game::ui::block;
use crate::game::window::Alarm;
use crate::game::{Phase, Prefs};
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
    /// A flash, in the wave that crosses a cleared board.
    Cheer,
}

impl Kind {
    fn seconds(self) -> f32 {
        match self {
            Self::Uncover | Self::Plant => 0.16,
            Self::Blast => 0.5,
            Self::Cheer => 0.35,
        }
    }
}

fn start(
    mut changes: MessageReader<BoardChanged>,
    (viewport, clock, session): (Res<Viewport>, Res<WallClock>, Res<Session>),
    (prefs, look): (Res<Prefs>, Res<SystemLook>),
    running: Query<Entity, With<Effect>>,
    mut commands: Commands,
) {
    let mut effects: Vec<(Kind, Cell, u16)> = Vec::new();
    let mut hit = None;
    for change in changes.read() {
        match change {
            BoardChanged::Replaced | BoardChanged::Rewound => {
                running.iter().for_each(|effect| commands.entity(effect).try_despawn());
                effects.clear();
            }
            _ if prefs.reduced_motion.unwrap_or(look.reduced_motion) || viewport.is_overview() => {}
            BoardChanged::Marked(cell) => effects.push((Kind::Plant, *cell, 0)),
            BoardChanged::Opened { by, cells } => {
                // A chord opens at most eight cells itself, and they come first.
                hit = session
                    .layout()
                    .and_then(|layout| cells.iter().take(8).copied().find(|&cell| layout.is_mine(cell)));
                let shown = cells
                    .iter()
                    .take(20 * MOST_GLINTS)
                    .filter(|&&cell| cells.len() > 1 && viewport.shows(cell));
                effects
                    .extend(shown.map(|&cell| (Kind::Uncover, cell, cell.distance(by.cell()).min(12) * 16)));
            }
            BoardChanged::Ended(Outcome::Lost) => {
                effects.splice(0..0, hit.map(|cell| (Kind::Blast, cell, 0))).for_each(drop)
            }
            BoardChanged::Ended(Outcome::Won) => {
                let (first, size) =
                    (viewport.visible().min.as_u16vec2(), viewport.visible().size().as_u16vec2());
                let cells = (0..size.y)
                    .flat_map(|y| (0..size.x).map(move |x| (x, y)))
                    .filter(|_| usize::from(size.x) * usize::from(size.y) <= MOST_GLINTS);
                effects = cells
                    .map(|(x, y)| {
                        (
                            Kind::Cheer,
                            Cell::new(first.x + x, first.y + y),
                            (u32::from(x + y) * 450 / u32::from(size.x + size.y)) as u16,
                        )
                    })
                    .collect();
            }
            BoardChanged::DealFailed(_) => {}
        }
    }
    for (kind, cell, delay_ms) in
        effects.into_iter().take((2 * MOST_GLINTS).saturating_sub(running.count()).min(MOST_GLINTS))
    {
        commands.spawn((
            Effect { kind, cell, starts: clock.now + Duration::from_millis(delay_ms.into()) },
            Sprite::from_color(Color::NONE, Vec2::ONE),
        ));
    }
}

fn animate(
    mut effects: Query<(Entity, &Effect, &mut Sprite, &mut Transform)>,
    (clock, theme, session): (Res<WallClock>, Res<Theme>, Res<Session>),
    mut marker: Marker,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for (entity, effect, mut sprite, mut transform) in &mut effects {
        let age = clock.now.saturating_sub(effect.starts).as_secs_f32() / effect.kind.seconds();
        if age >= 1.0 || session.paused {
            commands.entity(entity).try_despawn();
            continue;
        }
        alarm.now();
        let mut ring = |ink, cells: f32, width: f32| {
            let middle = Vec2::new(effect.cell.x.into(), effect.cell.y.into()) + 0.5;
            marker.mark_area(
                Rect::from_center_size(middle, Vec2::splat(cells)),
                block().outline(ink, width).rounded(1000.0),
            );
            (ink, 0.0, 0.0)
        };
        let (ink, size, alpha) = match effect.kind {
            Kind::Uncover => (Ink::Accent, 0.86 * (1.0 - age * age), 0.45 * (1.0 - age)),
            Kind::Cheer => (Ink::Good, 0.88, 0.6 * (age * std::f32::consts::PI).sin()),
            Kind::Plant => ring(Ink::Accent, 1.7 - 0.7 * age, 2.0),
            Kind::Blast => ring(Ink::Bad, 1.0 + 5.0 * age.sqrt(), 9.0 * (1.0 - age)),
        };
        let tile = marker.viewport.cell_rect(effect.cell);
        sprite.color = theme.palette.get(ink).with_alpha(alpha);
        *transform = Transform::from_translation(on_screen(tile.center(), 3.0))
            .with_scale((tile.size() * size).extend(1.0));
    }
}
