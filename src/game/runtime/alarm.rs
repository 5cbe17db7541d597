//! Sleeping between frames. A still board needs none, so a frame runs only on input or when asked for.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Boot, Mailbox, platform};

/// How many frames are drawn after loading even if nothing asks for them, while shaders arrive and pipelines
/// compile.
const WARM_UP_FRAMES: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Alarm>().add_systems(Update, stay_awake_to_start).add_systems(Last, set_alarm);
}

/// The time at which this frame began, which is as near as we get to when its input arrived.
///
/// Bevy's `Time` is capped each frame and lags after a sleep, so it cannot time a game.
#[derive(Resource, Debug)]
pub(crate) struct WallClock {
    /// The instant that `now` counts from. `None` where a test sets `now` itself.
    pub epoch: Option<Instant>,
    pub now: Duration,
    /// Where a test sets `now`, the date and time that it counts from.
    pub test_epoch: jiff::Timestamp,
}

impl WallClock {
    /// The date and the time. It asks the system, since `now` stands still while a laptop sleeps.
    pub fn timestamp(&self) -> jiff::Timestamp {
        if self.epoch.is_some() { jiff::Timestamp::now() } else { self.test_epoch + self.now }
    }
}

impl Default for WallClock {
    fn default() -> Self {
        Self { epoch: Some(Instant::now()), now: Duration::ZERO, test_epoch: default() }
    }
}

pub(crate) fn read_wall_clock(mut clock: ResMut<WallClock>) {
    if let Some(epoch) = clock.epoch {
        clock.now = epoch.elapsed();
    }
}

/// How soon the next frame is needed, if no input comes first. It is cleared at the end of each frame, so a
/// system that is still waiting must ask again.
#[derive(Resource, Default)]
pub(crate) struct Alarm(Option<Duration>);

impl Alarm {
    /// Asks for a frame no later than `delay` after the start of this one.
    pub fn within(&mut self, delay: Duration) {
        self.0 = Some(self.0.map_or(delay, |asked_before| asked_before.min(delay)));
    }

    /// Asks for the next frame at once.
    pub fn now(&mut self) {
        self.within(Duration::ZERO);
    }

    /// The shortest delay that has been asked for in this frame.
    #[cfg(test)]
    pub fn delay(&self) -> Option<Duration> {
        self.0
    }

    /// Returns whether `deadline` has passed. If it has not, this also asks for a frame at the deadline,
    /// since the game sleeps when idle and the caller would otherwise not run again in time.
    pub fn has_passed(&mut self, deadline: Duration, clock: &WallClock) -> bool {
        if clock.now >= deadline {
            return true;
        }
        self.within(deadline - clock.now);
        false
    }
}

/// Stops the game from sleeping while it loads, and for `WARM_UP_FRAMES` frames after that, so that the
/// shaders can load and compile. Later it draws a frame only when something asks for one.
fn stay_awake_to_start(boot: Res<State<Boot>>, mut alarm: ResMut<Alarm>, mut frames: Local<u32>) {
    if *frames < WARM_UP_FRAMES {
        if *boot.get() != Boot::Loading {
            *frames += 1;
        }
        alarm.now();
    }
}

/// Has the platform wake the game at the earliest time that any system asked for in this frame.
fn set_alarm(
    mut alarm: ResMut<Alarm>,
    clock: Res<WallClock>,
    mailbox: Res<Mailbox>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(delay) = alarm.0.take() else { return };
    if delay.is_zero() {
        redraw.write(RequestRedraw);
    } else if let Some(epoch) = clock.epoch {
        // The delay counts from the start of this frame, and some of it has passed already. `clock.now`
        // is the time from `epoch` to that start. A test that sets the time itself has no epoch.
        let remaining = (clock.now + delay).saturating_sub(epoch.elapsed());
        // The platform's timer wakes the game through the mailbox, which works from any thread.
        platform::wake_after(remaining, &mailbox);
    }
}
