//! Lessons: small real boards, where the solver checks each move.

mod lesson;
mod list;

use bevy::prelude::*;

use super::hud;
use super::new_game::BackToGame;
use crate::game::assets::{Folder, Ink, Words, editable_plugin};
use crate::game::board::{BoardChanged, BoardCommands, Counts, GameState, Purpose, Session, Tiles};
use crate::game::runtime::{Announce, Device, Phase, Prefs};
use crate::game::ui::{
    Dock, DockRank, Hotkey, Icon, Slots, TextStyle, add_dock, button, row, text, tool, verbatim,
};
use crate::game::view::Marker;
use crate::locale::{Phrase, chance, phrase};
use crate::replay::Playback;
use crate::rules::{Cell, Cover, Move, Outcome};
use crate::solver::{self, Odds};
use lesson::Idea;
pub(crate) use lesson::Lesson;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((editable_plugin::<Lesson>, list::plugin))
        .init_resource::<Course>()
        .add_observer(begin)
        .add_observer(|_: On<Decline>, mut prefs: ResMut<Prefs>| prefs.offer_lessons = false)
        .add_systems(OnEnter(GameState::Won), withdraw_offer)
        .add_systems(OnExit(Purpose::Lesson), |mut commands: Commands| commands.remove_resource::<Learning>())
        .add_systems(Update, follow.in_set(Phase::React))
        .add_systems(Update, offer_to_newcomer.in_set(Phase::Offer))
        .add_systems(Update, mark_clues.in_set(Phase::Draw));
    add_dock(app, DockRank::Activity, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct StartLesson(usize);

#[derive(Event, Clone, Debug, PartialEq)]
struct Decline;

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

    fn take_stock(&self, tiles: &Tiles, counts: &Counts) -> Stage {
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
            _ if counts.outcome() == Some(Outcome::Won) => Stage::Done,
            Some(0.0) => Stage::WrongFlag(phrase!("lesson-flag-on-safe")),
            Some(_) => Stage::WrongFlag(phrase!("lesson-flag-unproved")),
            None if finished && self.lesson.idea != Idea::Guess => Stage::Done,
            None => Stage::Working,
        }
    }
}

fn begin(
    wanted: On<StartLesson>,
    course: Res<Course>,
    lessons: Res<Assets<Lesson>>,
    words: Res<Words>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    prefs.offer_lessons = false;
    let index = wanted.0;
    let Some(lesson) = course.get(index).and_then(|(_, file)| lessons.get(file)).cloned() else { return };
    let session = Session::on(lesson.layout.clone()).for_purpose(Purpose::Lesson).after(lesson.opening(), 0);
    let odds = solver::odds(&Playback::after(&lesson.layout, session.events()).game.position()).ok();
    let learning = Learning { index, lesson, odds, stage: Stage::Working };
    commands.trigger(Announce(learning.message(&words)));
    commands.request(session);
    commands.insert_resource(learning);
}

/// Someone who has won a game is no longer new.
fn withdraw_offer(session: Res<Session>, mut prefs: ResMut<Prefs>) {
    if prefs.offer_lessons && session.about().ranked {
        prefs.offer_lessons = false;
    }
}

fn follow(
    mut learning: If<ResMut<Learning>>,
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    counts: Res<Counts>,
    course: Res<Course>,
    words: Res<Words>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let before = learning.stage.clone();
    let changes: Vec<_> = changes.read().collect();
    for change in &changes {
        learning.stage = match (change, &learning.stage) {
            (BoardChanged::Replaced | BoardChanged::Undone(_), _) => Stage::Working,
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
        learning.odds = solver::odds(&tiles.position(&counts)).ok();
        learning.stage = learning.take_stock(&tiles, &counts);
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

fn offer_to_newcomer(prefs: Res<Prefs>, session: Res<Session>, mut slots: ResMut<Slots>) {
    if prefs.offer_lessons && session.awaits_mines() {
        let accept = button(phrase!("lessons-offer"), StartLesson(0)).ink(Ink::Accent);
        let decline = tool(Icon::Close, phrase!("lessons-decline"), Decline, false).ink(Ink::Muted);
        slots.offer(
            hud::ADVICE,
            5,
            row(0.0, [accept, decline].map(|part| part.quiet(Ink::Background))).centred(),
        );
    }
}

fn draw(
    learning: If<Res<Learning>>,
    course: Res<Course>,
    words: Res<Words>,
    device: Res<Device>,
    prefs: Res<Prefs>,
    mut dock: Dock,
) {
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
            button(phrase!("lessons-finish"), BackToGame)
        } else {
            button(label, StartLesson(index + 1))
        }
    };
    let again = button(phrase!("lesson-again"), StartLesson(index));
    let (ink, buttons) = match learning.stage {
        Stage::Working => (Ink::Accent, [again, onward(phrase!("lesson-skip"))]),
        Stage::WrongFlag(_) | Stage::WrongMove(_) => {
            (Ink::Bad, [again.primary(), onward(phrase!("lesson-skip"))])
        }
        Stage::Done => (Ink::Good, [again, onward(phrase!("lesson-next")).primary()]),
    };
    let leave = tool(Icon::Close, phrase!("lessons-leave"), BackToGame, dock.is_wide()).key(Hotkey::ESCAPE);
    dock.show(
        dock.card([text(title, TextStyle::Label).ink(ink), text(learning.message(&words), TextStyle::Prose)]),
        buttons.into_iter().chain(hud::flag_switch(&device, &prefs)).chain([leave]),
    );
}
