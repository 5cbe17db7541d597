//! The training path, a fixed order of lessons, drills and games: how far the player has come, and the next
//! thing to do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::dealing::Train;
use super::home::{BackToTrain, TRAIN};
use super::record::PlayerProgress;
use crate::game::assets::Ink;
use crate::game::board::{Activity, Current, GameState, Results, Session, ended_by_a_move};
use crate::game::features::lessons::{self, LessonState, Lessons, StartLesson};
use crate::game::features::new_game::PlayOnce;
use crate::game::features::persistence::{LessonsDone, Records, StorageQueue, refresh_history};
use crate::game::features::result;
use crate::game::runtime::{Notice, Phase, PlayerData, Prefs};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::store::{Change, Milestone, Record};
use crate::training::Exercise;
use crate::training::path::{Achievements, Goal, PUZZLES_TO_PASS, PathStage, Task, Won, find_lesson, stages};

screen!(PATH);

/// Sets up the training path, a fixed order of lessons, drills and games to win: its sheet, the player's
/// stored goal, and the checks on each win for whether it is a step along the path.
pub(super) fn plugin(app: &mut App) {
    let has_won = in_state(Results).and_then(in_state(GameState::Won));
    let stored = app.world().resource::<PlayerData>().as_deref().map(|store| store.milestone());
    app.insert_resource(NextStep(stored.unwrap_or_default()))
        .add_observer(start_task)
        .add_observer(start_added_lesson)
        .add_systems(OnEnter(TRAIN), refresh_history)
        .add_systems(
            OnEnter(GameState::Won),
            count_first_wins.run_if(ended_by_a_move.and_then(in_state(Activity::PLAY))),
        )
        .add_systems(Update, note_goal_met.run_if(in_state(GameState::Won)).in_set(Phase::React))
        .add_systems(
            Update,
            (offer_next_stage.run_if(has_won), offer_task_after_lesson).in_set(Phase::Offer),
        );
    add_sheet(app, PATH, draw);
}

/// Starts one of the path's tasks.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct TakeUp(pub Task);

/// Starts a lesson that someone has added to the game, by its index among the lessons' files.
#[derive(Event, Clone, Debug, PartialEq)]
struct TakeAddedLesson(usize);

/// The win that the player has set out for, and the game in which they last reached a milestone.
#[derive(Resource, Deref)]
struct NextStep(Milestone);

impl NextStep {
    fn set(&mut self, milestone: Milestone, storage: &StorageQueue) {
        self.0 = milestone;
        storage.queue_change(Change::Milestone(milestone));
    }
}

/// What the path needs to know about a game that was won.
fn won(record: &Record) -> Won {
    Won {
        size: record.size,
        mines: record.mines,
        mode: record.details.mode,
        grade: record.details.grade,
        without_flags: record.no_flags,
        is_ranked: record.details.ranked,
    }
}

/// Reads how far along the path the player is.
#[derive(SystemParam)]
pub(super) struct Path<'w> {
    lessons_done: Res<'w, LessonsDone>,
    player: Res<'w, PlayerProgress>,
    records: Res<'w, Records>,
    lessons: Lessons<'w>,
    lesson_texts: lessons::LessonTexts<'w>,
}

impl Path<'_> {
    fn achieved(&self) -> Achievements {
        Achievements {
            lessons: self.lessons_done.0.clone(),
            puzzles: self.player.pattern_records(),
            wins: self.wins(),
        }
    }

    /// A sample of the player's wins, for checking which goals on the training path they have met. A goal is
    /// to win a certain kind of game, perhaps without flags. So three wins of each kind are enough: the latest,
    /// the best ranked one, and the best without flags.
    fn wins(&self) -> Vec<Won> {
        let Some(history) = &self.records.history else { return Vec::new() };
        let mut wins = Vec::new();
        for stats in history.stats_with_deleted().values().filter(|stats| stats.won > 0) {
            let latest = stats.games.iter().rfind(|game| game.won);
            wins.extend(latest.map(won));
            wins.extend(stats.wins.best.first().map(won));
            wins.extend(stats.wins.best_no_flag.iter().map(won));
        }
        wins
    }

    /// The next thing to do, unless every stage is passed.
    pub fn next(&self) -> Option<Task> {
        self.achieved().next(&stages()).map(|(_, task)| task)
    }

    /// The thing to do after `task`, if anything is left.
    pub fn after(&self, task: Task) -> Option<Task> {
        self.achieved().after(&stages(), task)
    }

    /// A line for the card of a finished task, which says that `task` comes next.
    pub fn up_next(&self, task: Task) -> Element {
        let (_, name) = self.describe(task);
        text(pair(phrase!("path-up-next"), name), TextStyle::Caption)
    }

    fn lesson_index(&self, name: &str) -> Option<usize> {
        self.lessons.course.iter().position(|entry| entry.name == name)
    }

    /// The icon and the name of a task on the training path: taking a lesson, solving some puzzles on one
    /// pattern, or winning a kind of game.
    fn describe(&self, task: Task) -> (Icon, Phrase) {
        match task {
            Task::Lesson(name) => {
                let lesson = self.lesson_index(name).and_then(|index| self.lessons.get(index));
                let title = lesson.map_or(verbatim(name), |lesson| self.lesson_texts.of(lesson).title);
                (Icon::Book, phrase!("lesson-link", name = title))
            }
            Task::Puzzles(pattern) => {
                let solved = self.player.pattern_records().of(pattern).found().min(PUZZLES_TO_PASS);
                let name =
                    phrase!("task-puzzles", name = pattern.name(), solved = solved, count = PUZZLES_TO_PASS);
                (Icon::Puzzle, name)
            }
            Task::Win(Goal { board, without_flags }) => {
                let board = labels::board((board.grid(), board.mines()), Some(board.mode()));
                if without_flags {
                    (Icon::Trophy, phrase!("task-win-no-flags", board = board))
                } else {
                    (Icon::Trophy, phrase!("task-win", board = board))
                }
            }
        }
    }

    /// A row for each lesson that someone has added to the game, and that is therefore in no stage.
    fn added_lesson_rows(&self) -> Vec<Element> {
        let mut rows = Vec::new();
        for (index, lesson) in self.lessons.iter() {
            let name = &self.lessons.course[index].name;
            if find_lesson(name).is_none() {
                let look = (Icon::Book, self.lesson_texts.of(lesson).title);
                rows.push(task_row(look, self.lessons_done.contains(name), TakeAddedLesson(index)));
            }
        }
        rows
    }

    /// A card that says how far the player is along the training path, with a button for the next task. Under
    /// it is a link to the whole path.
    pub fn card(&self) -> Element {
        let stages = stages();
        let achieved = self.achieved();
        let share = share_done(&stages, &achieved);
        let lines = match achieved.next(&stages) {
            Some((index, task)) => {
                let (symbol, name) = self.describe(task);
                let mut lines = vec![
                    text(phrase!("stage-of", number = index + 1, count = stages.len()), TextStyle::Caption),
                    text(stages[index].title.clone(), TextStyle::Title),
                    meter(share),
                    labelled_tool(symbol, name, TakeUp(task)).primary(),
                ];
                if has_skipped_to(index, &stages, &achieved) {
                    lines.push(text(phrase!("path-from-wins"), TextStyle::Caption));
                }
                lines
            }
            None => vec![text(phrase!("path-done"), TextStyle::Title).ink(Ink::Good), meter(share)],
        };
        let card =
            column(6.0, lines.into_iter().map(Element::rigid)).card().wash(Ink::Accent).padded(12.0, 10.0);
        column(2.0, [card, link(Icon::Trail, phrase!("path"), Some(phrase!("path-note")), Show(PATH))])
    }
}

/// A row with an icon and a name, which triggers `start`. It has a tick in place of the icon if it `is_done`.
fn task_row((symbol, name): (Icon, Phrase), is_done: bool, start: impl Signal) -> Element {
    if is_done {
        link(Icon::Check, name, Some(phrase!("lesson-finished")), start)
    } else {
        link(symbol, name, None, start)
    }
}

/// Whether the player's wins alone have brought them to the stage at `index`, which they have yet to begin.
fn has_skipped_to(index: usize, stages: &[PathStage], achieved: &Achievements) -> bool {
    if index == 0 || achieved.stages_known_from_wins(stages) != index {
        return false;
    }
    let mut tasks = stages[index - 1..=index].iter().flat_map(|stage| &stage.tasks);
    !tasks.any(|&task| matches!(task, Task::Lesson(_)) && achieved.has_done(task))
}

/// The share of the training path's tasks that are done, from 0 to 1. The path is divided into stages. Once
/// the player has passed a stage, all its tasks count as done, even any that they skipped.
fn share_done(stages: &[PathStage], achieved: &Achievements) -> f32 {
    let mut done = 0;
    let mut total = 0;
    for (index, stage) in stages.iter().enumerate() {
        let is_passed = achieved.has_passed(stages, index);
        done += stage.tasks.iter().filter(|&&task| is_passed || achieved.has_done(task)).count();
        total += stage.tasks.len();
    }
    done as f32 / total as f32
}

/// Starts the task that the player has picked on the training path: a lesson, puzzles on one
/// pattern, or a game to win. A game is also stored as their goal, so that winning it is noticed.
fn start_task(
    task: On<TakeUp>,
    path: Path,
    mut way_back: ResMut<BackToTrain>,
    storage: Res<StorageQueue>,
    mut next_step: ResMut<NextStep>,
    mut commands: Commands,
) {
    match task.0 {
        Task::Lesson(name) => {
            if let Some(index) = path.lesson_index(name).filter(|&index| path.lessons.get(index).is_some()) {
                // Leaving the lesson will lead back to the Train sheet.
                way_back.begin(TRAIN);
                commands.trigger(StartLesson { index, is_detour: false });
            } else {
                commands.trigger(Notice::Problem(phrase!("lesson-missing")));
            }
        }
        Task::Puzzles(pattern) => {
            let solved = path.player.pattern_records().of(pattern).found();
            // A task that is done already begins afresh.
            let solved_before = if solved < PUZZLES_TO_PASS { solved } else { 0 };
            commands.trigger(Train(Exercise::PathTask { pattern, solved_before }));
        }
        Task::Win(goal) => {
            next_step.set(Milestone { goal: Some(goal), reached_in: None }, &storage);
            commands.trigger(PlayOnce(goal.board));
            // A board that needs a pattern says so itself, and a notice would cover that.
            if goal.board.required_pattern().is_none() {
                let (_, name) = path.describe(task.0);
                commands.trigger(Notice::Lasting(name));
            }
        }
    }
}

fn start_added_lesson(
    lesson: On<TakeAddedLesson>,
    mut way_back: ResMut<BackToTrain>,
    mut commands: Commands,
) {
    way_back.begin(TRAIN);
    commands.trigger(StartLesson { index: lesson.0, is_detour: true });
}

/// Gives a lesson on the path its button to the next task and, once the lesson is done, a line that names that.
fn offer_task_after_lesson(learning: Current<&LessonState>, path: Path, mut slots: Slots) {
    if learning.begun_by.is_detour {
        return;
    }
    let Some((_, lesson)) = find_lesson(&path.lessons.course[learning.begun_by.index].name) else { return };
    let Some(next) = path.after(lesson) else { return };
    if learning.is_done() {
        slots.offer(lessons::ONWARD, button(phrase!("lesson-next"), TakeUp(next)));
        slots.offer(lessons::FOOTNOTE, path.up_next(next));
    } else {
        slots.offer(lessons::ONWARD, button(phrase!("lesson-skip"), TakeUp(next)));
    }
}

/// Invites a new player to train after their first few wins. Each win counts down `first_wins_left`. The game
/// that brings it to zero is saved as `reached_in`, which puts the invitation on that game's result card.
///
/// Undoing a win and winning the same game again does not count twice.
fn count_first_wins(
    session: Res<Session>,
    storage: Res<StorageQueue>,
    mut prefs: ResMut<Prefs>,
    mut step: ResMut<NextStep>,
) {
    if prefs.first_wins_left == 0 || session.ended_again() {
        return;
    }
    prefs.first_wins_left -= 1;
    if prefs.first_wins_left == 0 {
        let milestone = Milestone { goal: step.goal, reached_in: Some(session.id()) };
        step.set(milestone, &storage);
    }
}

/// Checks whether the game just won meets the goal that the player picked on the training path. If so, the
/// goal is cleared, and this game is saved as `reached_in`. That puts an invitation to go on training on its
/// result card.
fn note_goal_met(
    session: Res<Session>,
    records: Res<Records>,
    storage: Res<StorageQueue>,
    mut step: ResMut<NextStep>,
) {
    if let Some(goal) = step.goal
        && let Some(record) = records.of(&session)
        && goal.is_met_by(won(&record))
    {
        step.set(Milestone { goal: None, reached_in: Some(session.id()) }, &storage);
    }
}

/// Adds an invitation to train, and a Train button, to the result card of the game that `reached_in` names.
/// That game either met a goal on the training path, or was the last of a new player's first few wins.
fn offer_next_stage(step: Res<NextStep>, session: Res<Session>, mut slots: Slots) {
    if step.reached_in == Some(session.id()) {
        slots.offer_ranked(result::REMARKS, Rank(30), text(phrase!("path-ready"), TextStyle::Body));
        let train = labelled_tool(Icon::Target, phrase!("train"), Show(TRAIN));
        slots.offer_ranked(result::BUTTONS, Rank(40), train);
    }
}

/// Draws the whole training path: a section for each stage with a row for each of its tasks, and then any
/// lessons that have been added to the game.
fn draw(path: Path, mut sheet: Sheet) {
    let stages = stages();
    let achieved = path.achieved();
    let mut body = vec![text(phrase!("path-open"), TextStyle::Caption)];
    for (index, stage) in stages.iter().enumerate() {
        let mut title = phrase!("lesson-in-list", number = index + 1, title = stage.title.clone());
        if achieved.has_passed(&stages, index) {
            title = pair(title, phrase!("lesson-finished"));
        }
        let row_for = |&task: &Task| task_row(path.describe(task), achieved.has_done(task), TakeUp(task));
        body.push(section(title, [column(0.0, stage.tasks.iter().map(row_for))]));
    }
    let added = path.added_lesson_rows();
    if !added.is_empty() {
        body.push(section(phrase!("lessons-added"), [column(0.0, added)]));
    }
    sheet.show(phrase!("path"), body, None);
}
