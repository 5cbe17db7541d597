//! The game's timer.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Counts, Session};
use crate::game::runtime::{Alarm, Prefs, WallClock};

/// Playing time. The timer on screen and the log both read it, so they cannot disagree.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    /// The time counted before `running_since`.
    banked: Duration,
    /// When it was last started, by the [`WallClock`]. `None` while it is held.
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: Duration::from_millis(ms.into()), running_since: None }
    }

    /// The playing time so far: what was `banked` before the stopwatch last started, and the time since if it
    /// is running.
    fn elapsed(&self, clock: &WallClock) -> Duration {
        match self.running_since {
            Some(since) => self.banked + clock.now.saturating_sub(since),
            None => self.banked,
        }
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

/// Whether the player is shown the time. Everything that would show it asks here.
#[derive(SystemParam)]
pub(crate) struct TimerVisibility<'w> {
    /// `None` for a board that runs without the rest of the game.
    prefs: Option<Res<'w, Prefs>>,
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
}

impl TimerVisibility<'_> {
    /// The setting hides the time only of the player's own game, and only until that is over.
    pub fn is_hidden(&self) -> bool {
        self.prefs.as_ref().is_some_and(|prefs| prefs.hide_timer)
            && self.session.activity().is_own_game
            && self.counts.outcome().is_none()
    }
}

/// What the timer shows, in milliseconds.
pub(super) fn now_ms(world: &World) -> u32 {
    world.resource::<Stopwatch>().ms(world.resource())
}

/// Runs the stopwatch while a timed game is under way, and holds it otherwise. The replay viewer sets the
/// stopwatch itself.
pub(super) fn start_or_stop_timer(world: &mut World) {
    let session = world.resource::<Session>();
    let under_way = session.has_started() && world.resource::<Counts>().outcome().is_none();
    let running = under_way && session.activity().is_timed && !session.is_paused();
    let clock = world.resource::<WallClock>();
    let banked = world.resource::<Stopwatch>().elapsed(clock);
    let running_since = if running { Some(clock.now) } else { None };
    *world.resource_mut::<Stopwatch>() = Stopwatch { banked, running_since };
}

/// Asks for a frame at the moment that the timer's next second is due, unless nobody would see it.
pub(super) fn wake_each_second(time: PlayTime, timer: TimerVisibility, mut alarm: If<ResMut<Alarm>>) {
    if time.is_running() && !timer.is_hidden() {
        let ms_to_next_second = 1000 - time.ms() % 1000;
        alarm.within(Duration::from_millis(ms_to_next_second.into()));
    }
}
