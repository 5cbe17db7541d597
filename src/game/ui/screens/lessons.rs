//! The list of lessons.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::Prefs;
use crate::game::action::Action;
use crate::game::assets::Words;
use crate::game::lessons::{Course, Lesson};
use crate::game::ui::{column, labels, link};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Lessons, draw);
}

fn draw(
    course: Res<Course>,
    lessons: Res<Assets<Lesson>>,
    words: Res<Words>,
    prefs: Res<Prefs>,
    mut sheet: Sheet,
) {
    let items = course.iter().enumerate().filter_map(|(index, (name, file))| {
        let title = labels::verbatim(format!(
            "{}. {}",
            index + 1,
            lessons.get(file)?.wording(words.language()).title
        ));
        Some(link(
            title,
            prefs.lessons_done.contains(name).then(|| phrase!("lesson-finished")),
            Action::StartLesson(index),
        ))
    });
    sheet.show("lessons", [column(0.0, items)], None);
}
