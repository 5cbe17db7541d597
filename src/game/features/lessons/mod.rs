//! Lessons: small real boards, where the solver checks each move.

mod course;
mod dock;
mod link;
mod list;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(crate) use course::Course;
pub(super) use course::Lessons;
pub(super) use dock::WHEN_DONE;
pub(super) use link::{LearnPattern, lesson_link, titled_link};
pub(super) use list::row_for_list;

use super::hud;
use super::persistence::LessonFinished;
use crate::game::assets::{Ink, Words};
use crate::game::board::{Activity, BoardCommands, Current, GameKey, GameState, Request, Session};
use crate::game::input::ControlNames;
use crate::game::runtime::{Announce, Phase, Prefs};
use crate::game::ui::*;
use crate::game::view::Marker;
use crate::locale::phrase;
use crate::replay::{Event as Logged, Input, Playback};
use crate::rules::Cell;
use crate::solver::Pattern;
use crate::training::lesson::{Lesson, Stage, Wording};

pub(crate) const LESSON: Activity = Activity {
    takes_moves: true,
    is_exercise: true,
    keys: &[GameKey::Undo, GameKey::Hint, GameKey::Odds, GameKey::Pencil],
    ..Activity::of::<LessonState>()
};

/// Sets up lessons: starting one, judging each move in it, and offering them to a new player.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((course::plugin, dock::plugin, list::plugin))
        .add_observer(begin)
        .add_observer(link::start_lesson_for_pattern)
        .add_observer(stop_offering::<Decline>)
        .add_observer(stop_offering::<StartLesson>)
        .add_systems(OnEnter(GameState::Won), withdraw_offer)
        .add_systems(Update, (judge_new_moves, record_if_done).chain().in_set(Phase::React))
        .add_systems(Update, offer_to_newcomer.in_set(Phase::Offer))
        .add_systems(Update, ring_clue_numbers.in_set(Phase::Draw));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) struct StartLesson {
    /// The lesson's place in the [`Course`].
    pub index: usize,
    /// Whether a link or the training path led here. Such a lesson ends by going back, and not on to the next.
    pub is_detour: bool,
}

/// Turns down the offer of lessons that a new player gets.
#[derive(Event, Clone, Debug, PartialEq)]
struct Decline;

/// The state of the lesson on the board.
#[derive(Component)]
pub(super) struct LessonState {
    begun_by: StartLesson,
    lesson: Lesson,
    stage: Stage,
    /// A copy of the board, played as far as the log has been judged.
    playback: Playback,
    /// How many of the log's events have been judged.
    judged: usize,
    /// Undos that have been asked of the board, and are not yet in its log.
    undos_owed: usize,
    /// Where the last wrong move was made.
    mistake: Option<Cell>,
}

impl LessonState {
    /// The lesson's pattern, once it is done.
    pub fn learnt(&self) -> Option<Pattern> {
        if self.stage == Stage::Done { self.lesson.pattern } else { None }
    }

    /// Judges one of the player's inputs in a lesson, and updates the lesson's `stage` to match. It returns
    /// true for a wrong move, which the caller must undo.
    ///
    /// `event` is the next entry in the board's log. It is replayed on the lesson's own copy of the board.
    fn judge(&mut self, event: Logged) -> bool {
        self.judged += 1;
        let played = self.playback.step(event);
        if event.input == Input::Undo && self.undos_owed > 0 {
            // This undo is the lesson taking back a wrong move. `undos_owed` counts those still to come.
            self.undos_owed -= 1;
        } else if event.input == Input::Undo && self.stage != Stage::Done {
            // This undo is the player's own, so show the task again.
            self.stage = Stage::Task;
        }
        let Some(played) = played else { return false };
        if self.stage == Stage::Done {
            return false;
        }
        // If a wrong move is still waiting to be undone, do not judge this one. The stage stays `WrongMove`,
        // so this move is undone as well.
        if self.undos_owed == 0 {
            self.stage = self.lesson.judge(&self.playback.game, played);
            self.mistake = Some(played.cell());
        }
        let is_wrong = matches!(self.stage, Stage::WrongMove(_));
        if is_wrong {
            self.undos_owed += 1;
        }
        is_wrong
    }
}

/// Gives a lesson's text in the player's language, with the names of their own controls.
#[derive(SystemParam)]
pub(super) struct LessonTexts<'w> {
    words: Res<'w, Words>,
    names: ControlNames<'w>,
}

impl LessonTexts<'_> {
    pub fn of(&self, lesson: &Lesson) -> Wording {
        lesson.wording(self.words.language(), &self.names.bindings())
    }
}

/// Puts the wanted lesson on the board, with the moves that set it up already played, and gives its title and
/// task to the screen reader.
fn begin(wanted: On<StartLesson>, lessons: Lessons, lesson_texts: LessonTexts, mut commands: Commands) {
    let Some(lesson) = lessons.get(wanted.index).cloned() else { return };
    let Wording { title, task, .. } = lesson_texts.of(&lesson);
    commands.trigger(Announce(title));
    commands.trigger(Announce(task));
    let setup_moves = lesson.opening();
    // The lesson judges moves on its own copy of the board. The setup moves count as judged already.
    let playback = Playback::after(&lesson.layout, &setup_moves);
    let judged = setup_moves.len();
    let clock_ms = 0;
    let session =
        Session::on(lesson.layout.clone()).for_activity(LESSON).with_events_played(setup_moves, clock_ms);
    let learning = LessonState {
        begun_by: *wanted,
        lesson,
        stage: Stage::Task,
        playback,
        judged,
        undos_owed: 0,
        mistake: None,
    };
    commands.begin(session, learning);
}

/// Stops offering lessons to a new player, who has taken one or turned them down.
fn stop_offering<E: Event>(_: On<E>, mut prefs: ResMut<Prefs>) {
    prefs.offer_lessons = false;
}

/// Stops offering lessons to someone who has won a ranked game, and so is no longer new.
fn withdraw_offer(session: Res<Session>, mut prefs: ResMut<Prefs>) {
    if prefs.offer_lessons && session.details().ranked {
        prefs.offer_lessons = false;
    }
}

/// Judges the moves made in a lesson since the last frame, and undoes the wrong ones. The screen reader is
/// told of any wrong move, and of any change in how the lesson stands.
fn judge_new_moves(
    mut learning: Current<&mut LessonState>,
    session: Res<Session>,
    lesson_texts: LessonTexts,
    mut commands: Commands,
) {
    let before = learning.stage.clone();
    let mut was_wrong = false;
    while let Some(&event) = session.events().get(learning.judged) {
        if learning.judge(event) {
            was_wrong = true;
            commands.request(Request::Input(Input::Undo));
        }
    }
    if was_wrong || learning.stage != before {
        commands.trigger(Announce(learning.stage.message(lesson_texts.of(&learning.lesson))));
    }
}

/// Once the lesson on the board is done, reports it as finished, by its file's name.
fn record_if_done(learning: Current<&LessonState>, course: Res<Course>, mut commands: Commands) {
    let name = &course[learning.begun_by.index].name;
    if learning.stage == Stage::Done {
        commands.trigger(LessonFinished(name.clone()));
    }
}

/// Rings the numbers that the lesson is about, and the tile of a wrong move.
fn ring_clue_numbers(learning: Current<&LessonState>, mut marker: Marker) {
    for cell in learning.lesson.clues() {
        marker.ring(cell, Ink::Accent);
    }
    if matches!(learning.stage, Stage::WrongMove(_))
        && let Some(cell) = learning.mistake
    {
        marker.ring(cell, Ink::Bad);
    }
}

/// Shows a new player, during their own game, a button that starts the first lesson and one that declines.
fn offer_to_newcomer(prefs: Res<Prefs>, activity: Res<State<Activity>>, mut slots: Slots) {
    if prefs.offer_lessons && activity.is_own_game {
        let accept =
            button(phrase!("lessons-offer"), StartLesson { index: 0, is_detour: false }).ink(Ink::Accent);
        let decline = icon_tool(Icon::Close, phrase!("lessons-decline"), Decline).ink(Ink::Muted);
        let offer = row(0.0, [accept, decline].map(|part| part.quiet(Ink::Background))).centred();
        slots.offer(hud::INVITATION, offer);
    }
}
