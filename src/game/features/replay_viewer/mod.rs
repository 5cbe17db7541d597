//! Watching a replay. Its input goes to the board as requests, just as a player's does.

mod controls;
mod dock;
mod economy;
mod sheet;
mod trail;

use std::time::Duration;

use bevy::prelude::*;

use super::result;
use crate::formats::saved::SavedGame;
use crate::game::board::{
    Activity, BoardChanged, BoardCommands, Current, GameKey, GameState, OnBoard, Request, Results, Session,
    Stopwatch,
};
use crate::game::runtime::{Alarm, Dice, Done, Job, JobCommands, Phase, WallClock};
use crate::game::ui::*;
use crate::game::view::{Viewport, labels};
use crate::locale::{Phrase, phrase};
use crate::replay::{Economy, Event as Logged, JudgedMove, Playback, Replay, Reviewer, Verdict};
use crate::rules::{Cell, Outcome};
use crate::solver::Pattern;
use crate::store::Record;
use crate::training::ways_forward;

/// The speeds of playback, as multiples of real time.
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// The index of 1.0 in [`SPEEDS`].
const REAL_TIME: usize = 2;
/// No frame counts as longer than this, so that a tab that was hidden, and had no frames, does not jump ahead.
const LONGEST_FRAME_SECONDS: f64 = 0.5;
const REPLAY: Activity =
    Activity { keys: &[GameKey::NewGame, GameKey::Hint, GameKey::Odds], ..Activity::of::<Viewer>() };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(review_own_game)
        .add_systems(OnExit(REPLAY), stop_if_covered)
        .add_systems(PreUpdate, advance.after(Phase::Input).before(Phase::Play))
        .add_systems(Update, (follow, keep_play_in_sight).in_set(Phase::React))
        .add_systems(Update, offer_review.run_if(in_state(Results)).in_set(Phase::Offer))
        .add_plugins((controls::plugin, dock::plugin, economy::plugin, sheet::plugin, trail::plugin));
}

/// Opens the game just played.
#[derive(Event, Clone, Debug, PartialEq)]
struct ReviewOwnGame;

/// Opens a replay.
#[derive(Event)]
pub(crate) struct Watch(pub Replay);

/// The state of the replay activity.
#[derive(Component)]
pub(crate) struct Viewer {
    pub replay: Replay,
    /// `None` while the solver is still at work on it.
    review: Option<Vec<JudgedMove>>,
    /// For each move of the review, the pattern that was on offer.
    ways_forward: Vec<Option<Pattern>>,
    reviewing: Option<Job>,
    zini: Option<u32>,
    economy: Economy,
    /// If this is ZiNi's route, the game that it is compared with.
    compared_with: Option<ComparedGame>,
    /// The game's figures, if it was played to its end.
    record: Option<Record>,
    /// Every seek gives the board a session with this id, so that they all count as one game.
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

/// The game from which the player switched to ZiNi's route.
struct ComparedGame {
    replay: Replay,
    /// `None` if it was not won.
    clicks_to_win: Option<usize>,
}

/// What the job that reviews a replay works out.
struct Reviewed {
    zini: u32,
    economy: Economy,
    ways_forward: Vec<Option<Pattern>>,
    review: Vec<JudgedMove>,
}

impl Viewer {
    /// The pattern that was the way forward at a move, unless that was only the usual safe move.
    fn pattern_at(&self, judged: &JudgedMove) -> Option<Pattern> {
        let index = self.review.as_ref()?.binary_search_by_key(&judged.event, |other| other.event).ok()?;
        let pattern = (*self.ways_forward.get(index)?)?;
        let is_routine = pattern == Pattern::OneNumber && !judged.is_guess();
        if is_routine { None } else { Some(pattern) }
    }

    /// The verdict on a move, with that pattern.
    fn describe(&self, judged: &JudgedMove) -> Phrase {
        labels::with_way_forward(judged.describe(), self.pattern_at(judged))
    }

    fn events(&self) -> &[Logged] {
        &self.replay.recording.events
    }

    /// How far along the seek bar a time on the game's clock is.
    fn share(&self, game_ms: u32) -> f32 {
        game_ms as f32 / self.length_ms.max(1) as f32
    }

    /// The time being shown, on the game's clock, which starts at the first cell opened.
    fn game_ms(&self) -> u32 {
        (self.ms as u32).saturating_sub(self.start_ms).min(self.length_ms)
    }

    /// The judged move that comes next, if the viewer has stopped right before it.
    fn upcoming(&self) -> Option<&JudgedMove> {
        if self.playing.is_some() {
            return None;
        }
        self.review.as_ref()?.iter().find(|judged| judged.event == self.shown)
    }

    /// The game as it stood after the events that have been shown.
    fn session(&self) -> Session {
        Session::on(self.replay.recording.layout.clone())
            .for_activity(REPLAY)
            .after(self.events()[..self.shown].to_vec(), 0)
            .described(|about| {
                about.id = self.session_id;
                about.mode = self.replay.mode;
                about.strict = self.replay.strict;
            })
    }

    /// Stops just before the event with this index. The caller puts the session that it returns on the board.
    fn seek(&mut self, event: usize) -> Session {
        self.shown = event;
        self.playing = None;
        self.ms = self.events().get(event).map_or(self.start_ms + self.length_ms, |next| next.ms).into();
        self.session()
    }
}

fn watch(watch: On<Watch>, mut dice: ResMut<Dice>, clock: Res<WallClock>, mut commands: Commands) {
    open(watch.0.clone(), None, &mut dice, &clock, &mut commands);
}

/// Begins the replay activity. A lost game opens stopped before its last move, and any other plays from the start.
fn open(
    mut replay: Replay,
    compared_with: Option<ComparedGame>,
    dice: &mut Dice,
    clock: &WallClock,
    commands: &mut Commands,
) {
    let mut playback = Playback::new(&replay.recording.layout);
    let mut last_move = None;
    for (index, &event) in replay.recording.events.iter().enumerate() {
        if playback.step(event).is_some() {
            last_move = Some(index);
        }
    }
    let start_ms = playback.started_ms.unwrap_or(0);
    let length_ms = playback.time_ms();
    replay.recording.events.retain(|event| event.ms <= start_ms + length_ms);
    // ZiNi's route has no time of its own, and so no figures.
    let record = if compared_with.is_some() { None } else { Record::of(&SavedGame::of(&replay), default()) };
    let mut viewer = Viewer {
        record,
        replay,
        review: None,
        ways_forward: Vec::new(),
        reviewing: None,
        zini: None,
        economy: default(),
        compared_with,
        session_id: dice.roll(),
        start_ms,
        length_ms,
        ms: start_ms.into(),
        shown: 0,
        playing: Some(clock.now),
        speed: REAL_TIME,
    };
    // What a lost game has to teach is at its end.
    let is_lost = playback.game.outcome() == Some(Outcome::Lost);
    let session = match last_move {
        Some(event) if is_lost && event < viewer.events().len() => viewer.seek(event),
        _ => viewer.session(),
    };
    commands.begin(session, viewer);
}

fn offer_review(state: Res<State<GameState>>, mut slots: Slots) {
    let button = tool(Icon::Review, phrase!("review"), ReviewOwnGame, true);
    // After a loss, the coach's button has the place on the card, so this one goes on the sheet behind it.
    let slot = if *state.get() == GameState::Won { result::BUTTONS } else { result::MORE };
    slots.offer_ranked(slot, Rank(20), button);
}

fn review_own_game(_: On<ReviewOwnGame>, session: Res<Session>, mut commands: Commands) {
    if let Some(replay) = session.replay() {
        commands.trigger(Watch(replay));
    }
}

/// A replay stops playing when another activity covers it.
fn stop_if_covered(covered: Query<&mut Viewer, Without<OnBoard>>) {
    for mut viewer in covered {
        viewer.playing = None;
    }
}

/// While the replay plays, moves its clock on and gives the board the events that have come due.
fn advance(
    mut viewer: Current<&mut Viewer>,
    clock: Res<WallClock>,
    screen: Res<State<Screen>>,
    mut requests: ResMut<Messages<Request>>,
    mut alarm: ResMut<Alarm>,
) {
    let Some(last_frame) = viewer.playing else { return };
    viewer.playing = Some(clock.now);
    if *screen.get() != Screen::MAIN {
        return;
    }
    alarm.now();
    // Whatever else is on its way to the board may be replacing this replay.
    if !requests.is_empty() {
        return;
    }
    let seconds = clock.now.saturating_sub(last_frame).as_secs_f64().min(LONGEST_FRAME_SECONDS);
    viewer.ms += seconds * 1000.0 * f64::from(SPEEDS[viewer.speed]);
    let due = viewer.events().partition_point(|event| f64::from(event.ms) <= viewer.ms).max(viewer.shown);
    requests.write_batch(viewer.events()[viewer.shown..due].iter().map(|event| Request::Input(event.input)));
    viewer.shown = due;
    if due == viewer.events().len() {
        viewer.playing = None;
    }
}

/// Sets the timer to the time being shown, and starts the review if that has not been done yet.
fn follow(mut viewer: Current<&mut Viewer>, mut stopwatch: ResMut<Stopwatch>, mut commands: Commands) {
    *stopwatch = Stopwatch::stopped_at(viewer.game_ms());
    if viewer.reviewing.is_none() {
        viewer.reviewing = Some(start_review(&viewer.replay, &mut commands));
    }
}

fn start_review(replay: &Replay, commands: &mut Commands) -> Job {
    let recording = replay.recording.clone();
    let mut reviewer = Reviewer::new(replay);
    let step = move || {
        reviewer.step().map(|review| {
            Ok(Reviewed {
                zini: recording.layout.zini(),
                economy: Economy::of(&recording),
                ways_forward: ways_forward(&recording, &review),
                review,
            })
        })
    };
    commands.job_in_steps(step).observe(take_review)
}

fn take_review(mut done: On<Done<Reviewed>>, mut viewer: Single<&mut Viewer>, mut commands: Commands) {
    let Some(mut reviewed) = done.event_mut().take(&mut commands) else {
        // The job failed. An empty review ends the wait for it.
        viewer.review = Some(Vec::new());
        return;
    };
    // ZiNi knows where the mines are, so it never guesses.
    if viewer.compared_with.is_some() {
        for judged in &mut reviewed.review {
            judged.verdict = Verdict::Safe;
            judged.hesitated = false;
            judged.luck = 0.0;
        }
    }
    viewer.zini = Some(reviewed.zini);
    viewer.economy = reviewed.economy;
    viewer.ways_forward = reviewed.ways_forward;
    viewer.review = Some(reviewed.review);
}

/// Scrolls the board to the latest move, or to the next one if the replay has stopped before it.
fn keep_play_in_sight(
    viewer: Current<&Viewer>,
    mut changes: MessageReader<BoardChanged>,
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
    mut playing_at: Local<Option<Cell>>,
) {
    let place = |change: &BoardChanged| match change {
        BoardChanged::Opened { by, .. } => Some(by.cell()),
        BoardChanged::Marked(cell) => Some(*cell),
        _ => None,
    };
    let stopped_at = viewer.upcoming().map(|judged| judged.cell).filter(|&cell| Some(cell) != *playing_at);
    let moved_to = changes.read().filter_map(place).last().or(stopped_at);
    if moved_to.is_some() {
        *playing_at = moved_to;
    }
    if let Some(cell) = *playing_at
        && (moved_to.is_some() || layout.is_changed())
        && !viewport.is_overview()
    {
        viewport.reveal(cell);
    }
}
