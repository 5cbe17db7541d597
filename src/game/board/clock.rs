//! The game's timer.
//!
//! Bevy's `Time` is capped each frame and lags after a sleep, so neither kind can time a game.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;

/// The time at which this frame began, which is as near as we get to when its input arrived.
#[derive(Resource, Debug)]
pub(crate) struct WallClock {
    /// `None` where a test sets `now` itself.
    pub epoch: Option<Instant>,
    pub now: Duration,
}

impl Default for WallClock {
    fn default() -> Self {
        Self { epoch: Some(Instant::now()), now: Duration::ZERO }
    }
}

pub(super) fn read_wall_clock(mut clock: ResMut<WallClock>) {
    if let Some(epoch) = clock.epoch {
        clock.now = epoch.elapsed();
    }
}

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

    pub(super) fn set_running(&mut self, running: bool, clock: &WallClock) {
        self.banked = self.elapsed(clock);
        self.running_since = running.then_some(clock.now);
    }
}

/// Reads the [`Stopwatch`] as of this frame.
#[derive(SystemParam)]
pub(crate) struct PlayTime<'w> {
    stopwatch: Res<'w, Stopwatch>,
    clock: Res<'w, WallClock>,
}

impl PlayTime<'_> {
    pub fn ms(&self) -> u32 {
        self.stopwatch.ms(&self.clock)
    }

    pub fn is_running(&self) -> bool {
        self.stopwatch.running_since.is_some()
    }
}
