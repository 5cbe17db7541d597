//! The second press of a double click belongs to whatever took the first. If that has gone, it is dropped.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::runtime::WallClock;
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
    ended: Duration,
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
        let is_stray = |first: &Click| first.owner != *owner && self.clock.now <= first.ended + LONGEST_GAP;
        if self.last.0.as_ref().is_some_and(is_stray) {
            return false;
        }
        self.last.0 =
            Some(Click { owner: owner.clone(), at, reach: slop * self.layout.scale, ended: self.clock.now });
        true
    }

    pub fn released(&mut self) {
        if let Some(click) = &mut self.last.0 {
            click.ended = self.clock.now;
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
