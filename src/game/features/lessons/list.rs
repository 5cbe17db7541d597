//! The list of lessons.

use bevy::prelude::*;

use super::{Course, Lessons, StartLesson, Wordings};
use crate::game::features::persistence::LessonsDone;
use crate::game::ui::*;
use crate::locale::phrase;

screen!(pub(super) LESSONS);

pub(super) fn plugin(app: &mut App) {
    add_sheet(app, LESSONS, draw);
}

/// The row that leads here.
pub(crate) fn row_for_list(course: &Course, finished: &LessonsDone) -> Element {
    let done = course.iter().filter(|(name, _)| finished.contains(name)).count();
    let note = phrase!("lessons-note", done = done, count = course.len());
    link(Icon::Book, phrase!("lessons"), Some(note), Show(LESSONS))
}

fn draw(lessons: Lessons, wordings: Wordings, finished: Res<LessonsDone>, mut sheet: Sheet) {
    let items = lessons.iter().map(|(index, lesson)| {
        let title = phrase!("lesson-in-list", number = index + 1, title = wordings.of(lesson).title);
        let done = finished.contains(&lessons.course[index].0);
        let symbol = if done { Icon::Check } else { Icon::Book };
        link(symbol, title, done.then(|| phrase!("lesson-finished")), StartLesson { index, is_detour: false })
    });
    sheet.show(phrase!("lessons"), [column(0.0, items)], None);
}
