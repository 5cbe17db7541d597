//! A lesson's card and buttons.

use bevy::prelude::*;

use super::{LessonState, LessonTexts, Lessons, StartLesson};
use crate::game::assets::Ink;
use crate::game::board::{Current, Leave};
use crate::game::features::hud;
use crate::game::runtime::{Device, Prefs};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::training::lesson::Stage;

/// The room for the main button, whose label changes, in UI pixels. Chosen by eye.
const ONWARD_WIDTH: f32 = 140.0;

slot!(
    /// Buttons for a lesson that has been finished.
    pub(crate) WHEN_DONE
);

pub(super) fn plugin(app: &mut App) {
    add_dock(app, DockRank::Activity, draw);
}

/// Fills the dock, the panel beside the board, during a lesson: a card with its title and its task or the
/// verdict on the last move, and buttons to start again, to go on and to leave.
fn draw(
    learning: Current<&LessonState>,
    lessons: Lessons,
    lesson_texts: LessonTexts,
    device: Res<Device>,
    prefs: Res<Prefs>,
    mut slots: Slots,
    mut dock: Dock,
) {
    let index = learning.begun_by.index;
    let is_done = learning.stage == Stage::Done;
    let wording = lesson_texts.of(&learning.lesson);
    let title = phrase!(
        "lesson-title",
        number = index + 1,
        count = lessons.course.len(),
        title = wording.title.clone()
    );
    let ink = match learning.stage {
        Stage::Task | Stage::Right { .. } => Ink::Accent,
        Stage::WrongFlag(_) | Stage::WrongMove(_) => Ink::Bad,
        Stage::Done => Ink::Good,
    };
    let card = dock.card([
        text(title, TextStyle::Label).ink(ink),
        text(learning.stage.message(wording), TextStyle::Prose),
    ]);

    let next = next_lesson(learning.begun_by, &lessons);
    let mut buttons = vec![
        dock.tool(Icon::Undo, phrase!("lesson-again"), learning.begun_by),
        button_place(ONWARD_WIDTH, [onward_button(&learning, next)]),
    ];
    buttons.extend(hud::flag_switch(&device, &prefs).map(|switch| switch.enabled(!is_done)));
    // With no lesson to go on to, the onward button is already the way out.
    let leave = next.map(|_| icon_tool(Icon::Close, phrase!("lessons-leave"), Leave).key(Hotkey::ESCAPE));
    buttons.push(button_place(TARGET, leave));
    let when_done = slots.take(WHEN_DONE);
    let when_done = if when_done.is_empty() { None } else { Some(button_row(when_done)) };
    dock.show_with(card, when_done, buttons);
}

/// The lesson that follows `current` in the course, if any. A lesson that was opened by itself, from a link
/// or the training path, is a "detour" and has no next one.
fn next_lesson(current: StartLesson, lessons: &Lessons) -> Option<StartLesson> {
    if current.is_detour {
        return None;
    }
    let (index, _) = lessons.iter().find(|&(index, _)| index > current.index)?;
    Some(StartLesson { index, is_detour: false })
}

/// A lesson's main button, which is highlighted once the lesson is done. It starts the `next` lesson, or
/// leaves the lessons if there is none.
///
/// A lesson that was opened by itself, from a link or the training path, is a "detour". Its button says Back
/// or Continue, as it returns the player to where they were.
fn onward_button(learning: &LessonState, next: Option<StartLesson>) -> Element {
    let is_detour = learning.begun_by.is_detour;
    let is_done = learning.stage == Stage::Done;
    let onward = match next {
        Some(next) if is_done => button(phrase!("lesson-next"), next),
        Some(next) => button(phrase!("lesson-skip"), next),
        None if is_detour && is_done => button(phrase!("continue"), Leave).key(Hotkey::ESCAPE),
        None if is_detour => button(phrase!("back"), Leave).key(Hotkey::ESCAPE),
        None => button(phrase!("lessons-finish"), Leave).key(Hotkey::ESCAPE),
    };
    if is_done { onward.primary() } else { onward }
}
