//! Lessons: small real boards, where the solver checks each move.

mod lesson;

use bevy::prelude::*;

use super::action::Action;
use super::assets::{Folder, Ink, Words, editable_plugin};
use super::board::{BoardChanged, Progress, Purpose, Request, Session, Tiles};
use super::mailbox::Announce;
use super::ui::{Dock, DockRank, Icon, Type, add_dock, button, labels::verbatim, text, tool};
use super::view::Marker;
use super::{Phase, Prefs};
use crate::locale::{Phrase, chance, phrase};
use crate::replay::Playback;
use crate::rules::{Cell, Cover, Move, Outcome};
use crate::solver::{self, Odds};
use lesson::Idea;
pub(crate) use lesson::Lesson;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(editable_plugin::<Lesson>)
        .init_resource::<Course>()
        .add_observer(begin)
        .add_systems(Update, (follow, withdraw_offer).in_set(Phase::React))
        .add_systems(Update, mark_clues.in_set(Phase::Draw));
    add_dock(app, DockRank::Activity, draw);
}

/// Every lesson, with its file's name, in the order of those names.
#[derive(Resource, Deref)]
pub(crate) struct Course(Vec<(String, Handle<Lesson>)>);

impl FromWorld for Course {
    fn from_world(world: &mut World) -> Self {
        let files = world.resource::<Folder>().list("lessons");
        let load = |file: &String| {
            Some((file.strip_suffix(".toml")?.to_owned(), world.load_asset(format!("lessons/{file}"))))
        };
        Self(files.iter().filter_map(load).collect())
    }
}

/// There is one only while a lesson is on the board.
#[derive(Resource)]
struct Learning {
    index: usize,
    lesson: Lesson,
    session_id: u64,
    /// Before the next move.
    odds: Option<Odds>,
    stage: Stage,
}

#[derive(Clone, PartialEq)]
enum Stage {
    Working,
    /// It lasts until the flag comes off.
    WrongFlag(Phrase),
    /// It lasts until the lesson is begun again, or the move is undone.
    WrongMove(Phrase),
    Done,
}

impl Learning {
    fn message(&self, words: &Words) -> Phrase {
        let wording = self.lesson.wording(words.language());
        match &self.stage {
            Stage::Working => verbatim(&wording.task),
            Stage::WrongFlag(why) | Stage::WrongMove(why) => {
                phrase!("lesson-mistake", why = why.clone(), advice = wording.advice.as_str())
            }
            Stage::Done => phrase!("lesson-done", moral = wording.done.as_str()),
        }
    }

    /// What was wrong with a move that opened `cells`, if anything.
    fn fault(&self, by: Move, cells: &[Cell]) -> Option<Phrase> {
        let odds = self.odds.as_ref()?;
        let chorded = !cells.contains(&by.cell());
        let aimed = cells.iter().filter(|cell| cell.distance(by.cell()) == u16::from(chorded));
        let risk = aimed.filter_map(|&cell| odds.chance(cell)).reduce(f64::max)?;
        match self.lesson.idea {
            Idea::Guess => {
                (risk > odds.lowest()? + 1e-9).then(|| phrase!("lesson-risky", risk = chance(risk)))
            }
            // The chording lesson asks the player to trust its flags.
            Idea::Chord if chorded && cells.iter().all(|&cell| !self.lesson.layout.is_mine(cell)) => None,
            Idea::Chord => Some(phrase!("lesson-not-a-chord")),
            _ if risk == 1.0 => Some(phrase!("lesson-mine")),
            _ => (risk > 0.0).then(|| phrase!("lesson-guessed", risk = chance(risk))),
        }
    }

    fn take_stock(&self, tiles: &Tiles, progress: &Progress) -> Stage {
        let given: Vec<_> = self.lesson.given_flags().collect();
        let placed = |cell: &Cell| tiles.state(*cell).cover == Cover::Flagged && !given.contains(cell);
        let doubt = tiles
            .grid()
            .cells()
            .filter(placed)
            .filter_map(|cell| self.odds.as_ref()?.chance(cell))
            .find(|&risk| risk < 1.0);
        let is = |cover| move |cell| tiles.state(cell).cover == cover;
        let finished =
            self.lesson.to_open().all(is(Cover::Open)) && self.lesson.to_flag().all(is(Cover::Flagged));
        match doubt {
            _ if progress.outcome() == Some(Outcome::Won) => Stage::Done,
            Some(0.0) => Stage::WrongFlag(phrase!("lesson-flag-on-safe")),
            Some(_) => Stage::WrongFlag(phrase!("lesson-flag-unproved")),
            None if finished && self.lesson.idea != Idea::Guess => Stage::Done,
            None => Stage::Working,
        }
    }
}

fn begin(
    action: On<Action>,
    course: Res<Course>,
    lessons: Res<Assets<Lesson>>,
    words: Res<Words>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    if matches!(*action, Action::StartLesson(_) | Action::DeclineLessons) {
        prefs.offer_lessons = false;
    }
    let Action::StartLesson(index) = *action else { return };
    let Some(lesson) = course.get(index).and_then(|(_, file)| lessons.get(file)).cloned() else { return };
    let session =
        Session { purpose: Purpose::Lesson, events: lesson.opening(), ..Session::on(lesson.layout.clone()) };
    let odds = solver::odds(&Playback::after(&lesson.layout, &session.events).game.position()).ok();
    let learning = Learning { index, lesson, session_id: session.about.id, odds, stage: Stage::Working };
    commands.trigger(Announce(learning.message(&words)));
    commands.write_message(Request::from(session));
    commands.insert_resource(learning);
}

/// Someone who has won a game is no longer new.
fn withdraw_offer(progress: Res<Progress>, session: Res<Session>, mut prefs: ResMut<Prefs>) {
    if prefs.offer_lessons && session.about.ranked && progress.outcome() == Some(Outcome::Won) {
        prefs.offer_lessons = false;
    }
}

fn follow(
    mut learning: If<ResMut<Learning>>,
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    progress: Res<Progress>,
    session: Res<Session>,
    course: Res<Course>,
    words: Res<Words>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    if session.about.id != learning.session_id {
        return commands.remove_resource::<Learning>();
    }
    let before = learning.stage.clone();
    let changes: Vec<_> = changes.read().collect();
    for change in &changes {
        learning.stage = match (change, &learning.stage) {
            (BoardChanged::Replaced | BoardChanged::Rewound, _) => Stage::Working,
            (BoardChanged::Opened { by, cells }, Stage::Working | Stage::WrongFlag(_)) => {
                match learning.fault(*by, cells) {
                    Some(why) => Stage::WrongMove(why),
                    None if learning.lesson.idea == Idea::Guess => Stage::Done,
                    None => Stage::Working,
                }
            }
            _ => continue,
        };
    }
    if !changes.is_empty() && matches!(learning.stage, Stage::Working | Stage::WrongFlag(_)) {
        learning.odds = solver::odds(&tiles.position(&progress)).ok();
        learning.stage = learning.take_stock(&tiles, &progress);
    }
    if learning.stage != before {
        commands.trigger(Announce(learning.message(&words)));
        let name = &course[learning.index].0;
        if learning.stage == Stage::Done && !prefs.lessons_done.contains(name) {
            prefs.lessons_done.push(name.clone());
        }
    }
}

fn mark_clues(learning: If<Res<Learning>>, mut marker: Marker) {
    for cell in learning.lesson.clues() {
        marker.mark(cell, marker.ring(Ink::Accent));
    }
}

fn draw(learning: If<Res<Learning>>, course: Res<Course>, words: Res<Words>, mut dock: Dock) {
    let index = learning.index;
    let last = learning.index + 1 == course.len();
    let title = phrase!(
        "lesson-title",
        number = index + 1,
        count = course.len(),
        title = learning.lesson.wording(words.language()).title.as_str()
    );
    let onward = |label| {
        if last {
            button("lessons-finish", Action::BackToGame)
        } else {
            button(label, Action::StartLesson(index + 1))
        }
    };
    let again = button("lesson-again", Action::StartLesson(index));
    let (ink, buttons) = match learning.stage {
        Stage::Working => (Ink::Accent, [again, onward("lesson-skip")]),
        Stage::WrongFlag(_) | Stage::WrongMove(_) => (Ink::Bad, [again.primary(), onward("lesson-skip")]),
        Stage::Done => (Ink::Good, [again, onward("lesson-next").primary()]),
    };
    let leave = tool(Icon::Close, "lessons-leave", Action::BackToGame, dock.is_wide());
    dock.show(
        [text(title, Type::Label).ink(ink), text(learning.message(&words), Type::Body)],
        buttons.into_iter().chain([leave]),
    );
}
