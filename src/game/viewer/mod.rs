//! Watching a replay. Its input goes to the board as requests, just as a player's does.

mod dock;
mod trail;

use std::time::Duration;

use bevy::prelude::*;

use super::Phase;
use super::action::{Action, Adjustment, Dial};
use super::board::{Mines, Progress, Purpose, Request, Session, Stopwatch, WallClock};
use super::coach::Examine;
use super::flow::Visit;
use super::job::Job;
use super::mailbox::Announce;
use super::ui::Screen;
use super::window::Alarm;
use crate::replay::{Event as Logged, Input, JudgedMove, Playback, Replay, Reviewer};
use crate::rules::{Point, PointerAction};

/// As a share of real time.
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(review_own_game)
        .add_observer(steer)
        .add_systems(PreUpdate, advance.after(Phase::Input).before(Phase::Play))
        .add_systems(Update, follow.in_set(Phase::React))
        .add_plugins((dock::plugin, trail::plugin));
}

/// Opens a replay.
#[derive(Event)]
pub(crate) struct Watch(pub Replay);

/// What the viewer's controls ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Viewing {
    PlayOrPause,
    NextSpeed,
    /// Go to just before the next, or the previous, move that opened something.
    Step {
        forward: bool,
    },
    /// Show the position before this move of the review, and the reasoning.
    Examine(usize),
    PlayFromHere,
}

/// There is one only while a replay is on the board.
#[derive(Resource)]
pub(crate) struct Viewer {
    pub replay: Replay,
    /// `None` while the solver is still at work on it.
    pub review: Option<Vec<JudgedMove>>,
    reviewing: Job<Vec<JudgedMove>>,
    session_id: u64,
    /// The recording's clock at the first cell opened, and at the end.
    span: (u32, u32),
    /// The time being shown, on the recording's clock.
    ms: f64,
    /// How many events the board has been given.
    shown: usize,
    /// The wall clock at the last frame, while playing.
    playing: Option<Duration>,
    speed: usize,
}

impl Viewer {
    fn events(&self) -> &[Logged] {
        &self.replay.recording.events
    }

    /// How far along the seek bar a time on the game's clock is.
    fn share(&self, game_ms: u32) -> f32 {
        game_ms as f32 / (self.span.1 - self.span.0).max(1) as f32
    }

    fn game_ms(&self) -> u32 {
        (self.ms as u32).clamp(self.span.0, self.span.1) - self.span.0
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
        (session.about.id, session.about.mode, session.events) =
            (self.session_id, self.replay.mode, self.events()[..self.shown].to_vec());
        session
    }

    /// Stops just before `event`.
    fn seek(&mut self, event: usize) -> Request {
        (self.shown, self.playing) = (event, None);
        self.ms = self.events().get(event).map_or(self.span.1, |next| next.ms).into();
        self.session().into()
    }
}

fn watch(watch: On<Watch>, clock: Res<WallClock>, mut commands: Commands) {
    let mut replay = watch.0.clone();
    let playback = Playback::after(&replay.recording.layout, &replay.recording.events);
    let start = playback.started_ms.unwrap_or(0);
    let span = (start, start + playback.time_ms());
    replay.recording.events.retain(|event| event.ms <= span.1);
    let mut reviewer = Reviewer::new(replay.recording.clone());
    let reviewing = Job::start(move || reviewer.step());
    let viewer = Viewer {
        replay,
        review: None,
        reviewing,
        session_id: rand::random(),
        span,
        ms: start.into(),
        shown: 0,
        playing: Some(clock.now),
        speed: 2,
    };
    commands.trigger(Visit(viewer.session()));
    commands.insert_resource(viewer);
}

fn review_own_game(action: On<Action>, session: Res<Session>, mut commands: Commands) {
    if *action == Action::Review
        && let Some(replay) = session.replay()
    {
        commands.trigger(Watch(replay));
    }
}

fn steer(
    action: On<Action>,
    viewer: Option<ResMut<Viewer>>,
    (clock, progress): (Res<WallClock>, Res<Progress>),
    mut commands: Commands,
) {
    let Some(mut viewer) = viewer else { return };
    let (end, review) = (viewer.events().len(), viewer.review.as_deref().unwrap_or_default());
    let viewing = match *action.event() {
        Action::View(viewing) => viewing,
        Action::TogglePause => Viewing::PlayOrPause,
        Action::Adjust(Dial::Seek, Adjustment::Step(by)) if by != 0 => Viewing::Step { forward: by > 0 },
        Action::Adjust(Dial::Seek, Adjustment::Drag { to, grab }) => {
            match dock::mark_near(&viewer, to.x).filter(|_| grab) {
                Some(index) => Viewing::Examine(index),
                None => {
                    let ms = viewer.span.0 + ((viewer.span.1 - viewer.span.0) as f32 * to.x).round() as u32;
                    let event = viewer.events().partition_point(|event| event.ms <= ms);
                    commands.write_message(viewer.seek(event));
                    return viewer.ms = ms.into();
                }
            }
        }
        _ => return,
    };
    match viewing {
        Viewing::PlayOrPause if viewer.playing.is_some() => viewer.playing = None,
        Viewing::PlayOrPause => {
            if viewer.shown == end {
                commands.write_message(viewer.seek(0));
                viewer.ms = viewer.span.0.into();
            }
            viewer.playing = Some(clock.now);
        }
        Viewing::NextSpeed => viewer.speed = (viewer.speed + 1) % SPEEDS.len(),
        Viewing::Step { forward } => {
            let mut stops = review.iter().map(|judged| judged.event);
            let stop = if forward {
                stops.find(|&stop| stop > viewer.shown).unwrap_or(end)
            } else {
                stops.rfind(|&stop| stop < viewer.shown).unwrap_or(0)
            };
            commands.write_message(viewer.seek(stop));
            viewer.upcoming().inspect(|judged| commands.trigger(Announce(judged.describe())));
        }
        Viewing::Examine(index) => {
            let Some(&judged) = review.get(index) else { return };
            commands.trigger(Action::Show(Screen::Board));
            commands.write_message(viewer.seek(judged.event));
            commands.trigger(Examine { cell: judged.cell, verdict: judged.describe() });
        }
        Viewing::PlayFromHere if progress.outcome().is_some() => {}
        Viewing::PlayFromHere => {
            let mut game = Session { purpose: Purpose::Play, clock_ms: viewer.game_ms(), ..viewer.session() };
            game.about.id = rand::random();
            game.events.iter_mut().for_each(|event| event.ms = event.ms.saturating_sub(viewer.span.0));
            game.events.push(Logged {
                ms: game.clock_ms,
                input: Input::Pointer(PointerAction::Cancel, Point::OUTSIDE),
            });
            commands.write_message(Request::from(game));
        }
    }
}

fn advance(
    mut viewer: If<ResMut<Viewer>>,
    (clock, screen, session): (Res<WallClock>, Res<Screen>, Res<Session>),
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
    viewer.ms += clock.now.saturating_sub(last_frame).as_secs_f64().min(0.5)
        * 1000.0
        * f64::from(SPEEDS[viewer.speed]);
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
