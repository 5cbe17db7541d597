//! Watching a replay. Its input goes to the board as requests, just as a player's does.

mod controls;
mod dock;
mod economy;
mod mistake;
mod sheet;
mod trail;

use std::time::Duration;

use bevy::prelude::*;

use super::result::ReviewOwnGame;
use crate::formats::saved::SavedGame;
use crate::game::board::{
    Activity, BoardChanged, BoardCommands, Current, GameKey, Leave, OnBoard, Request, Session, Stopwatch,
};
use crate::game::runtime::{Alarm, Announce, Dice, Done, Job, JobCommands, Phase, WallClock};
use crate::game::ui::*;
use crate::game::view::{Viewport, labels};
use crate::locale::Phrase;
use crate::replay::{ClickEffects, Event as Logged, JudgedMove, Playback, Replay, Reviewer, Verdict};
use crate::rules::{Cell, Outcome};
use crate::solver::Pattern;
use crate::store::Record;
use crate::training::available_patterns;

/// The speeds of playback, as multiples of real time.
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// The index of 1.0 in [`SPEEDS`].
const REAL_TIME: usize = 2;
/// No frame counts as longer than this, so that a tab that was hidden, and had no frames, does not jump ahead.
const LONGEST_FRAME_SECONDS: f64 = 0.5;
const REPLAY: Activity =
    Activity { keys: &[GameKey::NewGame, GameKey::Hint, GameKey::Odds], ..Activity::of::<Viewer>() };

/// Sets up the replay viewer: opening a replay, playing it on the board, and its controls.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(watch_from_sheet)
        .add_observer(review_own_game)
        .add_observer(return_to_sheet)
        .add_systems(OnExit(REPLAY), pause_if_suspended)
        .add_systems(PreUpdate, advance_playback.after(Phase::Input).before(Phase::Play))
        .add_systems(Update, (sync_timer_with_replay, keep_play_in_sight).in_set(Phase::React))
        .add_plugins((
            controls::plugin,
            dock::plugin,
            economy::plugin,
            mistake::plugin,
            sheet::plugin,
            trail::plugin,
        ));
}

/// Opens a replay.
#[derive(Event)]
pub(crate) struct Watch(pub Replay);

/// Opens a replay from the sheet that is showing, which comes back when the replay is closed.
#[derive(Event)]
pub(crate) struct WatchFromSheet(pub Replay);

/// The state of the replay activity.
#[derive(Component)]
pub(crate) struct Viewer {
    pub replay: Replay,
    /// `None` while the solver is still at work on it.
    review: Option<Vec<JudgedMove>>,
    /// For each move of the review, the pattern that was on offer.
    available_patterns: Vec<Option<Pattern>>,
    reviewing: Option<Job>,
    zini: Option<u32>,
    economy: ClickEffects,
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
    /// It is standing at the start, to go to the game's worst mistake as soon as the review has found that.
    awaits_mistake: bool,
    /// For the guess that it last stopped before.
    better_move: Option<mistake::BetterMove>,
    shows_wasted_clicks: bool,
    /// The sheet to go back to.
    came_from: Option<Bookmark>,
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
    economy: ClickEffects,
    available_patterns: Vec<Option<Pattern>>,
    review: Vec<JudgedMove>,
}

impl Viewer {
    /// A lost game stands before its last move, and any other plays from the start.
    ///
    /// `compared_with` is given only when `replay` is ZiNi's route, a computed way to clear the board in few
    /// clicks. It holds the real game, so that the player can switch back.
    fn new(
        mut replay: Replay,
        compared_with: Option<ComparedGame>,
        dice: &mut Dice,
        clock: &WallClock,
    ) -> Self {
        // Play the recording through once, to find its start, its length and its last move.
        let mut playback = Playback::new(&replay.recording.layout);
        let mut last_move = None;
        for (index, &event) in replay.recording.events.iter().enumerate() {
            if playback.step(event).is_some() {
                last_move = Some(index);
            }
        }
        let start_ms = playback.started_ms.unwrap_or(0);
        let length_ms = playback.time_ms();
        // Drop whatever was recorded after the game's time ended.
        replay.recording.events.retain(|event| event.ms <= start_ms + length_ms);
        // The statistics to show, such as the time. A computed route was never really played, so it gets none.
        let record =
            if compared_with.is_some() { None } else { Record::of(&SavedGame::of(&replay), default()) };
        // The review of the moves, and what comes with it, is filled in later by a background job.
        let mut viewer = Self {
            record,
            replay,
            review: None,
            available_patterns: Vec::new(),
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
            awaits_mistake: false,
            better_move: None,
            shows_wasted_clicks: false,
            came_from: None,
        };
        // The losing move is what the player wants to understand.
        if playback.game.outcome() == Some(Outcome::Lost)
            && let Some(event) = last_move
            && event < viewer.events().len()
        {
            viewer.stop_before(event);
        }
        viewer
    }

    /// Puts the replay on the board.
    fn begin(self, commands: &mut Commands) {
        commands.begin(self.session(), self);
    }

    fn was_lost(&self) -> bool {
        self.record.is_some_and(|record| !record.won)
    }

    /// Returns the simplest number pattern, such as 1-2-1, that proved some tile safe just before the move
    /// `judged`. Returns `None` if there was no such pattern.
    fn pattern_at(&self, judged: &JudgedMove) -> Option<Pattern> {
        // `available_patterns` has one entry for each move in `review`, in the same order.
        let index = self.review.as_ref()?.binary_search_by_key(&judged.event, |other| other.event).ok()?;
        let pattern = (*self.available_patterns.get(index)?)?;
        // A proof from a single number is too plain to mention, unless the player missed it and guessed.
        let is_routine = pattern == Pattern::OneNumber && !judged.is_guess();
        if is_routine { None } else { Some(pattern) }
    }

    /// Says in words whether a move was safe or a guess, and names the pattern that was on offer, if any.
    fn describe(&self, judged: &JudgedMove) -> Phrase {
        labels::with_way_forward(judged.describe(), self.pattern_at(judged))
    }

    fn events(&self) -> &[Logged] {
        &self.replay.recording.events
    }

    /// Converts a time on the game's clock to a place on the seek bar, from 0 at the start to 1 at the end.
    fn share(&self, game_ms: u32) -> f32 {
        game_ms as f32 / self.length_ms.max(1) as f32
    }

    /// The time being shown, on the game's clock, which starts at the first cell opened.
    fn game_ms(&self) -> u32 {
        (self.ms as u32).saturating_sub(self.start_ms).min(self.length_ms)
    }

    /// Returns the review's entry for the next move, if playback is paused right before that move.
    fn upcoming(&self) -> Option<&JudgedMove> {
        if self.playing.is_some() {
            return None;
        }
        self.review.as_ref()?.iter().find(|judged| judged.event == self.shown)
    }

    /// Builds the game to put on the board: the replay's mines, after the events that have been played so
    /// far.
    fn session(&self) -> Session {
        Session::on(self.replay.recording.layout.clone())
            .for_activity(REPLAY)
            .with_events_played(self.events()[..self.shown].to_vec(), 0)
            .with_details(|details| {
                details.id = self.session_id;
                details.mode = self.replay.mode;
                details.strict = self.replay.strict;
            })
    }

    /// Pauses playback just before the event with this index, and sets the clock to that event's time.
    fn stop_before(&mut self, event: usize) {
        self.shown = event;
        self.playing = None;
        self.ms = self.events().get(event).map_or(self.start_ms + self.length_ms, |next| next.ms).into();
    }

    /// Stops before `event`, and returns the game as it stood then, which the caller must put on the board.
    fn seek(&mut self, event: usize) -> Session {
        self.stop_before(event);
        self.session()
    }
}

fn watch(watch: On<Watch>, mut dice: ResMut<Dice>, clock: Res<WallClock>, mut commands: Commands) {
    let compared_with = None;
    Viewer::new(watch.0.clone(), compared_with, &mut dice, &clock).begin(&mut commands);
}

fn watch_from_sheet(
    watch: On<WatchFromSheet>,
    bookmarks: Bookmarks,
    mut dice: ResMut<Dice>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let compared_with = None;
    let mut viewer = Viewer::new(watch.0.clone(), compared_with, &mut dice, &clock);
    viewer.came_from = Some(bookmarks.here());
    viewer.begin(&mut commands);
}

fn return_to_sheet(_: On<Leave>, viewer: Current<&Viewer>, mut reopen: MessageWriter<Reopen>) {
    if let Some(bookmark) = &viewer.came_from {
        reopen.write(Reopen(bookmark.clone()));
    }
}

/// Opens the game that has just ended, at the move that mattered most. In a win, only the review can say which
/// that was.
fn review_own_game(
    _: On<ReviewOwnGame>,
    session: Res<Session>,
    mut dice: ResMut<Dice>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let Some(replay) = session.replay() else { return };
    let compared_with = None;
    let mut viewer = Viewer::new(replay, compared_with, &mut dice, &clock);
    if !viewer.was_lost() {
        viewer.playing = None;
        viewer.awaits_mistake = true;
    }
    viewer.begin(&mut commands);
}

/// Pauses a replay when another activity, such as a lesson, takes the board from it.
fn pause_if_suspended(suspended: Query<&mut Viewer, Without<OnBoard>>) {
    for mut viewer in suspended {
        viewer.playing = None;
    }
}

/// Plays one frame of the replay: moves its clock on, and sends the board the recorded inputs that have come
/// due. The clock stands still while a sheet such as the menu is open, and playback stops at the end.
fn advance_playback(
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
    // Keep frames coming, since the game sleeps when nothing asks for one.
    alarm.now();
    // If the board has other requests waiting, send nothing in this frame. One of them may replace the replay
    // with another game, which must not get the replay's inputs.
    if !requests.is_empty() {
        return;
    }
    let seconds = clock.now.saturating_sub(last_frame).as_secs_f64().min(LONGEST_FRAME_SECONDS);
    viewer.ms += seconds * 1000.0 * f64::from(SPEEDS[viewer.speed]);
    // `shown` counts the events that the board has been given, and `due` those that it should have by now.
    let due = viewer.events().partition_point(|event| f64::from(event.ms) <= viewer.ms).max(viewer.shown);
    requests.write_batch(viewer.events()[viewer.shown..due].iter().map(|event| Request::Input(event.input)));
    viewer.shown = due;
    if due == viewer.events().len() {
        viewer.playing = None;
    }
}

/// Sets the timer to the replay's time. The first time, it also starts the review: a background job that
/// judges each move.
fn sync_timer_with_replay(
    mut viewer: Current<&mut Viewer>,
    mut stopwatch: ResMut<Stopwatch>,
    mut commands: Commands,
) {
    *stopwatch = Stopwatch::stopped_at(viewer.game_ms());
    if viewer.reviewing.is_none() {
        viewer.reviewing = Some(start_review(&viewer.replay, &mut commands));
    }
}

/// Starts a background job that judges each move of `replay` as safe or a guess. It then works out three more
/// things: `zini`, about the fewest clicks that clear the board; `economy`, what each click achieved; and
/// `available_patterns`, the named pattern (such as 1-2-1) that would have proved a tile safe at each move.
/// [`receive_review`] receives the result.
fn start_review(replay: &Replay, commands: &mut Commands) -> Job {
    let recording = replay.recording.clone();
    let mut reviewer = Reviewer::new(replay);
    let step = move || {
        // Each call does a little of the judging. The closure in `map` runs only once that is finished.
        reviewer.step().map(|review| {
            Ok(Reviewed {
                zini: recording.layout.zini(),
                economy: ClickEffects::of(&recording),
                available_patterns: available_patterns(&recording, &review),
                review,
            })
        })
    };
    commands.job_in_steps(step).observe(receive_review)
}

/// Receives the review, a background job's verdict on each move of the replay, and stores it in the viewer
/// along with the click statistics that came with it.
fn receive_review(mut done: On<Done<Reviewed>>, mut viewer: Single<&mut Viewer>, mut commands: Commands) {
    let Some(mut reviewed) = done.event_mut().take(&mut commands) else {
        // The job failed. An empty review ends the wait for it.
        viewer.review = Some(Vec::new());
        return;
    };
    // `compared_with` is set if this replay is a solution computed from the known mines. Its moves can look
    // like guesses but never are, so mark them all as safe.
    if viewer.compared_with.is_some() {
        for judged in &mut reviewed.review {
            judged.verdict = Verdict::Safe;
            judged.hesitated = false;
            judged.luck = 0.0;
        }
    }
    viewer.zini = Some(reviewed.zini);
    viewer.economy = reviewed.economy;
    viewer.available_patterns = reviewed.available_patterns;
    viewer.review = Some(reviewed.review);
    if let Some(judged) = viewer.upcoming_guess() {
        commands.trigger(Announce(viewer.describe(judged)));
    }
}

/// Scrolls the board to keep the replay's latest move in view, or the next move if playback is paused before
/// it. It scrolls when that move changes, and when the window's layout does. It does not scroll in the
/// overview, where the board is zoomed so far out that tiles are plain colours.
fn keep_play_in_sight(
    viewer: Current<&Viewer>,
    mut changes: MessageReader<BoardChanged>,
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
    mut followed_cell: Local<Option<Cell>>,
) {
    let cell_of = |change: &BoardChanged| match change {
        BoardChanged::Opened { by, .. } => Some(by.cell()),
        BoardChanged::Marked(cell) => Some(*cell),
        _ => None,
    };
    let newly_paused_at =
        viewer.upcoming().map(|judged| judged.cell).filter(|&cell| Some(cell) != *followed_cell);
    // Follow the last move made in this frame. If there was none, follow the move just paused before.
    let new_cell_to_follow = changes.read().filter_map(cell_of).last().or(newly_paused_at);
    if new_cell_to_follow.is_some() {
        *followed_cell = new_cell_to_follow;
    }
    if let Some(cell) = *followed_cell
        && (new_cell_to_follow.is_some() || layout.is_changed())
        && !viewport.is_overview()
    {
        viewport.reveal(cell);
    }
}
