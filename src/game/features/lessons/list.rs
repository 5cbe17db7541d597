//! The list of lessons.

use bevy::prelude::*;

use super::{Course, LessonTexts, Lessons, StartLesson};
use crate::game::features::persistence::LessonsDone;
use crate::game::ui::*;
use crate::locale::phrase;

screen!(pub(super) LESSONS);

pub(super) fn plugin(app: &mut App) {
    add_sheet(app, LESSONS, draw);
}

/// A row that opens the list, and says how many lessons are done.
pub(crate) fn row_for_list(course: &Course, finished: &LessonsDone) -> Element {
    let done = course.iter().filter(|entry| finished.contains(&entry.name)).count();
    let note = phrase!("lessons-note", done = done, count = course.len());
    link(Icon::Book, phrase!("lessons"), Some(note), Show(LESSONS))
}

/// Draws the list of lessons, with a tick on each that has been finished. Pressing a row starts its lesson.
fn draw(lessons: Lessons, lesson_texts: LessonTexts, finished: Res<LessonsDone>, mut sheet: Sheet) {
    let mut items = Vec::new();
    for (index, lesson) in lessons.iter() {
        let title = phrase!("lesson-in-list", number = index + 1, title = lesson_texts.of(lesson).title);
        let start = StartLesson { index, is_detour: false };
        if finished.contains(&lessons.course[index].name) {
            items.push(link(Icon::Check, title, Some(phrase!("lesson-finished")), start));
        } else {
            items.push(link(Icon::Book, title, None, start));
        }
    }
    sheet.show(phrase!("lessons"), [column(0.0, items)], None);
}
