//! The second press of a double click belongs to whatever took the first. If that has gone, it is dropped.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::runtime::{Alarm, WallClock};
use crate::game::ui::{Effect, WindowLayout};

/// From the first click's release to the second press.
const LONGEST_GAP: Duration = Duration::from_millis(450);

/// What a press lands on.
#[derive(Clone, PartialEq)]
pub(super) enum Owner {
    /// A control, or with `None` a panel.
    Ui(Option<Effect>),
    /// The game with this id.
    Board(u64),
    /// Tiles too small to aim at, which a click zooms in on.
    Overview,
}

struct Click {
    owner: Owner,
    /// In physical pixels.
    at: Vec2,
    /// How far from there the second press may be.
    reach: f32,
    /// `None` while it is held.
    ended: Option<Duration>,
    /// A frame has found its time to be up.
    is_overdue: bool,
}

#[derive(Resource, Default)]
pub(super) struct LastClick(Option<Click>);

#[derive(SystemParam)]
pub(super) struct DoubleClicks<'w> {
    last: ResMut<'w, LastClick>,
    clock: Res<'w, WallClock>,
    layout: Res<'w, WindowLayout>,
}

impl DoubleClicks<'_> {
    /// Whether a press may go to `owner`. `slop` is how far the device wanders, in UI pixels.
    pub fn admit(&mut self, owner: &Owner, at: Vec2, slop: f32) -> bool {
        self.moved_to(at);
        if self.last.0.as_ref().is_some_and(|first| first.owner != *owner && first.ended.is_some()) {
            return false;
        }
        self.last.0 = Some(Click {
            owner: owner.clone(),
            at,
            reach: slop * self.layout.scale,
            ended: None,
            is_overdue: false,
        });
        true
    }

    pub fn released(&mut self) {
        if let Some(click) = &mut self.last.0 {
            (click.ended, click.is_overdue) = (Some(self.clock.now), false);
        }
    }

    pub fn moved_to(&mut self, at: Vec2) {
        self.last.0.take_if(|click| click.at.distance(at) > click.reach);
    }

    /// After a key, a click in the same place is a new one: a fast player clicks, restarts, and clicks again.
    pub fn forget(&mut self) {
        self.last.0 = None;
    }
}

/// The window's events carry no time, and after a stall the clock says nothing of when they were made.
/// So a click is never forgotten as a press is judged, but only once two frames have found its time up
/// and no press waiting.
pub(super) fn forget_when_due(clock: Res<WallClock>, mut last: ResMut<LastClick>, mut alarm: ResMut<Alarm>) {
    let Some(Click { ended: Some(ended), is_overdue, .. }) = &mut last.0 else { return };
    if alarm.has_passed(*ended + LONGEST_GAP, &clock) {
        alarm.now();
        if std::mem::replace(is_overdue, true) {
            last.0 = None;
        }
    }
}
