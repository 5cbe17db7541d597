//! The path: how far the player has come, and the next thing to do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::home::{BackToTrain, TRAIN};
use super::record::PlayerProgress;
use super::solving::Train;
use crate::game::assets::Ink;
use crate::game::board::{Activity, GameState, Results, Session, ended_by_a_move};
use crate::game::features::lessons::{self, Lessons, StartLesson};
use crate::game::features::new_game::PlayOnce;
use crate::game::features::persistence::{LessonsDone, Records, StorageQueue, refresh_history};
use crate::game::features::result;
use crate::game::runtime::{Notice, Phase, PlayerData, Prefs};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::store::{Change, Milestone, Record};
use crate::training::Exercise;
use crate::training::path::{Achieved, Goal, PUZZLES_TO_PASS, Task, Won, stages};

screen!(PATH);

pub(super) fn plugin(app: &mut App) {
    let has_won = in_state(Results).and_then(in_state(GameState::Won));
    let stored = app.world().resource::<PlayerData>().as_deref().map(|store| store.milestone());
    app.insert_resource(NextStep(stored.unwrap_or_default()))
        .add_observer(take_up)
        .add_systems(OnEnter(TRAIN), refresh_history)
        .add_systems(
            OnEnter(GameState::Won),
            count_win.run_if(ended_by_a_move.and_then(in_state(Activity::PLAY))),
        )
        .add_systems(Update, note_goal_met.run_if(in_state(GameState::Won)).in_set(Phase::React))
        .add_systems(Update, offer_next_stage.run_if(has_won).in_set(Phase::Offer));
    add_sheet(app, PATH, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct TakeUp(Task);

#[derive(Resource, Deref)]
struct NextStep(Milestone);

impl NextStep {
    fn set(&mut self, milestone: Milestone, storage: &StorageQueue) {
        self.0 = milestone;
        storage.keep(Change::Milestone(milestone));
    }
}

fn won(record: &Record) -> Won {
    Won { size: record.size, mines: record.mines, mode: record.about.mode, without_flags: record.no_flags }
}

#[derive(SystemParam)]
pub(super) struct Path<'w> {
    lessons_done: Res<'w, LessonsDone>,
    player: Res<'w, PlayerProgress>,
    records: Res<'w, Records>,
    lessons: Lessons<'w>,
    wordings: lessons::Wordings<'w>,
}

impl Path<'_> {
    fn achieved(&self) -> Achieved {
        // One win of each kind is enough, and the best has no flags if any has none.
        let kinds = self
            .records
            .history
            .iter()
            .flat_map(|history| history.stats.values())
            .filter(|stats| stats.won > 0);
        let wins = kinds.flat_map(|stats| {
            stats.games.iter().rfind(|game| game.won).into_iter().chain(&stats.wins.best_no_flag)
        });
        Achieved {
            lessons: self.lessons_done.0.clone(),
            puzzles: self.player.tallies(),
            wins: wins.map(won).collect(),
        }
    }

    fn lesson_index(&self, name: &str) -> Option<usize> {
        self.lessons.course.iter().position(|entry| entry.name == name)
    }

    fn describe(&self, task: Task) -> (Icon, Phrase) {
        match task {
            Task::Lesson(name) => {
                let lesson = self.lesson_index(name).and_then(|index| self.lessons.get(index));
                let title = lesson.map_or(verbatim(name), |lesson| self.wordings.of(lesson).title);
                (Icon::Book, phrase!("lesson-link", name = title))
            }
            Task::Puzzles(pattern) => {
                let solved = self.player.tallies().of(pattern).found().min(PUZZLES_TO_PASS);
                (
                    Icon::Puzzle,
                    phrase!("task-puzzles", name = pattern.name(), solved = solved, count = PUZZLES_TO_PASS),
                )
            }
            Task::Win(Goal { board, without_flags }) => {
                let board = labels::board((board.grid(), board.mines()), Some(board.mode()));
                (
                    Icon::Trophy,
                    if without_flags {
                        phrase!("task-win-no-flags", board = board)
                    } else {
                        phrase!("task-win", board = board)
                    },
                )
            }
        }
    }

    /// Where the player stands, with one button for the next thing.
    pub fn card(&self) -> Element {
        let (stages, achieved) = (stages(), self.achieved());
        let done = stages.iter().map(|stage| {
            stage.tasks.iter().filter(|&&task| achieved.has_passed(stage) || achieved.has_done(task)).count()
        });
        let share =
            done.sum::<usize>() as f32 / stages.iter().map(|stage| stage.tasks.len()).sum::<usize>() as f32;
        let lines = match achieved.next(&stages) {
            Some((index, task)) => {
                let (symbol, name) = self.describe(task);
                vec![
                    text(phrase!("stage-of", number = index + 1, count = stages.len()), TextStyle::Caption),
                    text(stages[index].title.clone(), TextStyle::Title),
                    meter(share),
                    tool(symbol, name, TakeUp(task), true).primary(),
                ]
            }
            None => vec![text(phrase!("path-done"), TextStyle::Title).ink(Ink::Good), meter(share)],
        };
        let card =
            column(6.0, lines.into_iter().map(Element::rigid)).card().wash(Ink::Accent).padded(12.0, 10.0);
        column(2.0, [card, link(Icon::Trail, phrase!("path"), Some(phrase!("path-note")), Show(PATH))])
    }
}

fn take_up(
    task: On<TakeUp>,
    path: Path,
    mut back: ResMut<BackToTrain>,
    storage: Res<StorageQueue>,
    mut step: ResMut<NextStep>,
    mut commands: Commands,
) {
    match task.0 {
        Task::Lesson(name) => {
            back.set_out(TRAIN);
            path.lesson_index(name)
                .into_iter()
                .for_each(|index| commands.trigger(StartLesson { index, is_detour: true }));
        }
        Task::Puzzles(pattern) => commands.trigger(Train(Exercise::Drill(pattern))),
        Task::Win(goal) => {
            step.set(Milestone { goal: Some(goal), reached_in: None }, &storage);
            commands.trigger(PlayOnce(goal.board));
            commands.trigger(Notice::Lasting(path.describe(task.0).1));
        }
    }
}

fn count_win(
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

fn offer_next_stage(step: Res<NextStep>, session: Res<Session>, mut slots: Slots) {
    if step.reached_in == Some(session.id()) {
        slots.offer_ranked(result::REMARKS, Rank(30), text(phrase!("path-ready"), TextStyle::Body));
        slots.offer_ranked(
            result::BUTTONS,
            Rank(40),
            tool(Icon::Target, phrase!("train"), Show(TRAIN), true),
        );
    }
}

fn draw(path: Path, mut sheet: Sheet) {
    let achieved = path.achieved();
    let sections = stages().into_iter().zip(1_usize..).map(|(stage, number)| {
        let item = |&task: &Task| {
            let ((symbol, name), is_done) = (path.describe(task), achieved.has_done(task));
            link(
                if is_done { Icon::Check } else { symbol },
                name,
                is_done.then(|| phrase!("lesson-finished")),
                TakeUp(task),
            )
        };
        let title = phrase!("lesson-in-list", number = number, title = stage.title.clone());
        let title = if achieved.has_passed(&stage) { pair(title, phrase!("lesson-finished")) } else { title };
        section(title, [column(0.0, stage.tasks.iter().map(item))])
    });
    let body = [text(phrase!("path-open"), TextStyle::Caption)]
        .into_iter()
        .chain(sections)
        .chain([lessons::row_for_list(&path.lessons.course, &path.lessons_done)]);
    sheet.show(phrase!("path"), body, None);
}
