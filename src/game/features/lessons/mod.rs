//! Lessons: small real boards, where the solver checks each move.

mod course;
mod dock;
mod link;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(crate) use course::Course;
pub(super) use course::Lessons;
pub(super) use dock::{FOOTNOTE, ONWARD, WHEN_DONE};
pub(super) use link::{LearnPattern, lesson_link, titled_link};

use super::persistence::LessonFinished;
use crate::game::assets::{Ink, Words};
use crate::game::board::{Activity, BoardCommands, Current, GameKey, Request, Session};
use crate::game::input::ControlNames;
use crate::game::runtime::{Announce, Phase};
use crate::game::ui::ClearNotices;
use crate::game::view::{Diagram, Spotlight};
use crate::replay::{Event as Logged, Input, Playback};
use crate::rules::Cell;
use crate::solver::Pattern;
use crate::telling::Illustration;
use crate::training::lesson::{Lesson, Stage, Wording};

pub(crate) const LESSON: Activity = Activity {
    takes_moves: true,
    is_exercise: true,
    keys: &[GameKey::Undo, GameKey::Hint, GameKey::Odds, GameKey::Pencil],
    ..Activity::of::<LessonState>()
};

/// Sets up lessons: starting one, judging each move in it, and drawing its idea on the board.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((course::plugin, dock::plugin))
        .add_observer(begin)
        .add_observer(link::start_lesson_for_pattern)
        .add_systems(Update, (judge_new_moves, record_if_done).chain().in_set(Phase::React))
        .add_systems(Update, draw_idea.in_set(Phase::Draw));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct StartLesson {
    /// The lesson's place in the [`Course`].
    pub index: usize,
    /// Whether a link led here. Such a lesson ends by going back, and not on along the path.
    pub is_detour: bool,
}

/// The state of the lesson on the board.
#[derive(Component)]
pub(super) struct LessonState {
    pub begun_by: StartLesson,
    lesson: Lesson,
    /// The lesson's groups, and the rings round its numbers.
    picture: Illustration,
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
    pub fn pattern(&self) -> Option<Pattern> {
        self.lesson.pattern
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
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

    /// The text of the lesson on the board, for the part of its task that the player has come to.
    fn now(&self, learning: &LessonState) -> Wording {
        let wording = self.of(&learning.lesson);
        if learning.lesson.has_its_flags(&learning.playback.game) { wording.after_flags() } else { wording }
    }
}

/// Puts the wanted lesson on the board, with the moves that set it up already played, and gives its title, its
/// task and the places of its numbers and groups to the screen reader.
fn begin(wanted: On<StartLesson>, lessons: Lessons, lesson_texts: LessonTexts, mut commands: Commands) {
    let Some(lesson) = lessons.get(wanted.index).cloned() else { return };
    commands.trigger(ClearNotices);
    let Wording { title, task, .. } = lesson_texts.of(&lesson);
    commands.trigger(Announce(title));
    commands.trigger(Announce(task));
    let setup_moves = lesson.opening();
    // The lesson judges moves on its own copy of the board. The setup moves count as judged already.
    let playback = Playback::after(&lesson.layout, &setup_moves);
    let judged = setup_moves.len();
    let position = playback.game.position();
    let picture = lesson.picture(&position);
    for place in picture.places_in_words(&position) {
        commands.trigger(Announce(place));
    }
    let clock_ms = 0;
    let session =
        Session::on(lesson.layout.clone()).for_activity(LESSON).with_events_played(setup_moves, clock_ms);
    let learning = LessonState {
        begun_by: *wanted,
        lesson,
        picture,
        stage: Stage::Task,
        playback,
        judged,
        undos_owed: 0,
        mistake: None,
    };
    commands.begin(session, learning);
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
        commands.trigger(Announce(learning.stage.message(lesson_texts.now(&learning))));
    }
}

/// Once the lesson on the board is done, reports it as finished, by its file's name.
fn record_if_done(learning: Current<&LessonState>, course: Res<Course>, mut commands: Commands) {
    let name = &course[learning.begun_by.index].name;
    if learning.stage == Stage::Done {
        commands.trigger(LessonFinished(name.clone()));
    }
}

/// Draws the lesson's groups and rings its numbers, as a hint does, and rings the tile of a wrong move.
fn draw_idea(learning: Current<&LessonState>, spotlight: Res<Spotlight>, mut diagram: Diagram) {
    // An open hint draws groups of its own.
    if !spotlight.0.is_empty() {
        return;
    }
    if learning.picture.groups.is_empty() {
        for cell in learning.lesson.clues() {
            diagram.marker.ring(cell, Ink::Accent);
        }
    } else {
        diagram.draw(&learning.picture);
    }
    if matches!(learning.stage, Stage::WrongMove(_))
        && let Some(cell) = learning.mistake
    {
        diagram.marker.ring(cell, Ink::Bad);
    }
}
