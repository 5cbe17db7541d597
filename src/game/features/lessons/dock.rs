//! A lesson's card and buttons.

use bevy::prelude::*;

use super::{Course, LessonState, LessonTexts};
use crate::game::assets::Ink;
use crate::game::board::{Current, Leave};
use crate::game::features::hud;
use crate::game::runtime::{Device, Prefs};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::training::lesson::Stage;
use crate::training::path;

/// The room for the main button, whose label changes, in UI pixels. Chosen by eye.
const ONWARD_WIDTH: f32 = 140.0;

slot!(
    /// The button that goes on to the next task of the path. Without one, the main button leaves the lesson.
    pub(crate) ONWARD
);

slot!(
    /// Buttons for a lesson that has been finished.
    pub(crate) WHEN_DONE
);

slot!(
    /// A line for the end of the card.
    pub(crate) FOOTNOTE
);

pub(super) fn plugin(app: &mut App) {
    add_dock(app, DockRank::Activity, draw);
}

/// Fills the dock, the panel beside the board, during a lesson: a card with its title and its task or the
/// verdict on the last move, and buttons to start again, to go on and to leave.
fn draw(
    learning: Current<&LessonState>,
    course: Res<Course>,
    lesson_texts: LessonTexts,
    device: Res<Device>,
    prefs: Res<Prefs>,
    mut slots: Slots,
    mut dock: Dock,
) {
    let wording = lesson_texts.now(&learning);
    let title = with_stage(wording.title.clone(), &course[learning.begun_by.index].name);
    let ink = match learning.stage {
        Stage::Task | Stage::Right { .. } => Ink::Accent,
        Stage::WrongFlag(_) | Stage::WrongMove(_) => Ink::Bad,
        Stage::Done => Ink::Good,
    };
    let mut lines =
        vec![text(title, TextStyle::Label).ink(ink), text(learning.stage.message(wording), TextStyle::Prose)];
    lines.extend(slots.take(FOOTNOTE));
    let card = dock.card(lines);

    let next_task = slots.take(ONWARD).pop();
    // With no task to go on to, the onward button is already the way out.
    let leave =
        next_task.as_ref().map(|_| icon_tool(Icon::Close, phrase!("train-leave"), Leave).key(Hotkey::ESCAPE));
    let mut onward = next_task.unwrap_or_else(|| button(phrase!("back"), Leave).key(Hotkey::ESCAPE));
    if learning.is_done() {
        onward = onward.primary();
    }
    let mut buttons = vec![
        dock.tool(Icon::Undo, phrase!("lesson-again"), learning.begun_by),
        button_place(ONWARD_WIDTH, [onward]),
    ];
    buttons.extend(hud::flag_switch(&device, &prefs).map(|switch| switch.enabled(!learning.is_done())));
    buttons.push(button_place(TARGET, leave));
    let when_done = slots.take(WHEN_DONE);
    let when_done = if when_done.is_empty() { None } else { Some(button_row(when_done)) };
    dock.show_with(card, when_done, buttons);
}

/// A lesson's `title`, after its stage of the path if the lesson whose file is called `name` has one.
fn with_stage(title: Phrase, name: &str) -> Phrase {
    match path::find_lesson(name) {
        Some((index, _)) => {
            pair(phrase!("stage-of", number = index + 1, count = path::stages().len()), title)
        }
        None => title,
    }
}
