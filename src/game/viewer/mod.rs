//! Watching a replay. Its input goes to the board as requests, just as a player's does.

mod controls;
mod dock;
mod trail;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use controls::Viewing;

use super::Phase;
use super::action::Action;
use super::board::{BoardChanged, Mines, Purpose, Request, Session, Stopwatch, WallClock};
use super::job::Job;
use super::ui::Screen;
use super::view::{Frame, Viewport};
use super::window::Alarm;
use crate::replay::{Event as Logged, JudgedMove, Playback, Replay, Reviewer};
use crate::rules::Cell;

/// As a share of real time.
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const REAL_TIME: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(review_own_game)
        .add_systems(PreUpdate, advance.after(Phase::Input).before(Phase::Play))
        .add_systems(Update, (follow, keep_play_in_sight).in_set(Phase::React))
        .add_plugins((controls::plugin, dock::plugin, trail::plugin));
}

/// Opens a replay.
#[derive(Event)]
pub(crate) struct Watch(pub Replay);

/// There is one only while a replay is on the board.
#[derive(Resource)]
pub(crate) struct Viewer {
    pub replay: Replay,
    /// `None` while the solver is still at work on it.
    pub review: Option<Vec<JudgedMove>>,
    reviewing: Job<Vec<JudgedMove>>,
    session_id: u64,
    /// The recording's clock at the first cell opened.
    start_ms: u32,
    /// From then to the last move.
    length_ms: u32,
    /// The time being shown, on the recording's clock.
    ms: f64,
    /// How many events the board has been given.
    shown: usize,
    /// The wall clock at the last frame, while playing.
    playing: Option<Duration>,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl Viewer {
    fn events(&self) -> &[Logged] {
        &self.replay.recording.events
    }

    /// How far along the seek bar a time on the game's clock is.
    fn share(&self, game_ms: u32) -> f32 {
        game_ms as f32 / self.length_ms.max(1) as f32
    }

    fn game_ms(&self) -> u32 {
        (self.ms as u32).saturating_sub(self.start_ms).min(self.length_ms)
    }

    /// The judged move that comes next, if the viewer has stopped right before it.
    fn upcoming(&self) -> Option<&JudgedMove> {
        self.review
            .iter()
            .flatten()
            .find(|judged| judged.event == self.shown)
            .filter(|_| self.playing.is_none())
    }

    fn session(&self) -> Session {
        let mut session = Session::new(Mines::Laid(self.replay.recording.layout.clone()), Purpose::Replay);
        session.about.id = self.session_id;
        session.about.mode = self.replay.mode;
        session.events = self.events()[..self.shown].to_vec();
        session
    }

    /// Stops just before `event`.
    fn seek(&mut self, event: usize) -> Request {
        self.shown = event;
        self.playing = None;
        self.ms = self.events().get(event).map_or(self.start_ms + self.length_ms, |next| next.ms).into();
        self.session().into()
    }
}

fn watch(watch: On<Watch>, clock: Res<WallClock>, mut commands: Commands) {
    let mut replay = watch.0.clone();
    let playback = Playback::after(&replay.recording.layout, &replay.recording.events);
    let start_ms = playback.started_ms.unwrap_or(0);
    let length_ms = playback.time_ms();
    replay.recording.events.retain(|event| event.ms <= start_ms + length_ms);
    let mut reviewer = Reviewer::new(replay.recording.clone());
    let reviewing = Job::start(move || reviewer.step());
    let viewer = Viewer {
        replay,
        review: None,
        reviewing,
        session_id: rand::random(),
        start_ms,
        length_ms,
        ms: start_ms.into(),
        shown: 0,
        playing: Some(clock.now),
        speed: REAL_TIME,
    };
    commands.write_message(Request::from(viewer.session()));
    commands.insert_resource(viewer);
}

fn review_own_game(action: On<Action>, session: Res<Session>, mut commands: Commands) {
    if *action == Action::Review
        && let Some(replay) = session.replay()
    {
        commands.trigger(Watch(replay));
    }
}

fn advance(
    mut viewer: If<ResMut<Viewer>>,
    clock: Res<WallClock>,
    screen: Res<Screen>,
    session: Res<Session>,
    mut requests: ResMut<Messages<Request>>,
    mut alarm: ResMut<Alarm>,
) {
    let Some(last_frame) = viewer.playing else { return };
    viewer.playing = Some(clock.now);
    alarm.now();
    // Whatever else is on its way to the board may be replacing this replay.
    if *screen != Screen::Board || session.about.id != viewer.session_id || !requests.is_empty() {
        return;
    }
    // A tab that was hidden has had no frames, and should not jump ahead.
    let seconds = clock.now.saturating_sub(last_frame).as_secs_f64().min(0.5);
    viewer.ms += seconds * 1000.0 * f64::from(SPEEDS[viewer.speed]);
    let due = viewer.events().partition_point(|event| f64::from(event.ms) <= viewer.ms).max(viewer.shown);
    requests.write_batch(viewer.events()[viewer.shown..due].iter().map(|event| Request::Input(event.input)));
    viewer.shown = due;
    if due == viewer.events().len() {
        viewer.playing = None;
    }
}

fn follow(
    mut viewer: If<ResMut<Viewer>>,
    session: Res<Session>,
    mut stopwatch: ResMut<Stopwatch>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    if session.about.id != viewer.session_id {
        return commands.remove_resource::<Viewer>();
    }
    *stopwatch = Stopwatch::stopped_at(viewer.game_ms());
    if viewer.review.is_none() {
        viewer.review = viewer.reviewing.poll();
        alarm.now();
    }
}

fn keep_play_in_sight(
    viewer: If<Res<Viewer>>,
    mut changes: MessageReader<BoardChanged>,
    frame: Res<Frame>,
    mut viewport: ResMut<Viewport>,
    mut playing_at: Local<Option<Cell>>,
) {
    let place = |change: &BoardChanged| match change {
        BoardChanged::Opened { by, .. } => Some(by.cell()),
        BoardChanged::Marked(cell) => Some(*cell),
        BoardChanged::Rewound => viewer.upcoming().map(|judged| judged.cell),
        _ => None,
    };
    let moved_to = changes.read().filter_map(place).last();
    *playing_at = moved_to.or(*playing_at);
    if let Some(cell) = *playing_at
        && (moved_to.is_some() || frame.is_changed())
        && !viewport.is_overview()
    {
        viewport.reveal(cell);
    }
}
