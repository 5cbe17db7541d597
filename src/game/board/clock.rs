//! The game's timer.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Counts, Session};
use crate::game::runtime::{Alarm, WallClock};

/// Playing time. The timer on screen and the log both read it, so they cannot disagree.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: Duration::from_millis(ms.into()), running_since: None }
    }

    fn elapsed(&self, clock: &WallClock) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| clock.now.saturating_sub(since))
    }

    pub fn ms(&self, clock: &WallClock) -> u32 {
        self.elapsed(clock).as_millis().try_into().unwrap_or(u32::MAX)
    }
}

/// Reads the [`Stopwatch`] as of this frame.
#[derive(SystemParam)]
pub(crate) struct PlayTime<'w> {
    stopwatch: Res<'w, Stopwatch>,
    clock: Res<'w, WallClock>,
}

impl PlayTime<'_> {
    pub fn is_running(&self) -> bool {
        self.stopwatch.running_since.is_some()
    }
    pub fn ms(&self) -> u32 {
        self.stopwatch.ms(&self.clock)
    }
}

pub(super) fn now_ms(world: &World) -> u32 {
    world.resource::<Stopwatch>().ms(world.resource())
}

/// Runs the stopwatch while a game is under way, and holds it otherwise. A replay sets it by itself.
pub(super) fn run_or_hold(world: &mut World) {
    let session = world.resource::<Session>();
    let under_way = session.has_started() && world.resource::<Counts>().outcome().is_none();
    let running = under_way && session.activity().is_timed && !session.is_paused();
    let clock = world.resource::<WallClock>();
    let banked = world.resource::<Stopwatch>().elapsed(clock);
    *world.resource_mut() = Stopwatch { banked, running_since: running.then_some(clock.now) };
}

pub(super) fn wake_each_second(time: PlayTime, mut alarm: If<ResMut<Alarm>>) {
    if time.is_running() {
        alarm.within(Duration::from_millis((1000 - time.ms() % 1000).into()));
    }
}
