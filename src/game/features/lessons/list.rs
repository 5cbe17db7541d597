//! The list of lessons.

use bevy::prelude::*;

use super::{Course, Lesson, StartLesson};
use crate::game::assets::Words;
use crate::game::features::menu;
use crate::game::runtime::Prefs;
use crate::game::ui::{Icon, Screen, Sheet, Show, Slots, add_sheet, column, link, verbatim};
use crate::locale::phrase;

const LESSONS: Screen = Screen::sheet("lessons");

pub(super) fn plugin(app: &mut App) {
    menu::add_rows(app, |mut slots: ResMut<Slots>| {
        slots.offer(menu::LEARN, 0, link(Icon::Book, phrase!("lessons"), None, Show(LESSONS)))
    });
    add_sheet(app, LESSONS, draw);
}

fn draw(
    course: Res<Course>,
    lessons: Res<Assets<Lesson>>,
    words: Res<Words>,
    prefs: Res<Prefs>,
    mut sheet: Sheet,
) {
    let items = course.iter().enumerate().filter_map(|(index, (name, file))| {
        let title =
            verbatim(format!("{}. {}", index + 1, lessons.get(file)?.wording(words.language()).title));
        let done = prefs.lessons_done.contains(name);
        Some(link(
            if done { Icon::Check } else { Icon::Book },
            title,
            done.then(|| phrase!("lesson-finished")),
            StartLesson(index),
        ))
    });
    sheet.show(phrase!("lessons"), [column(0.0, items)], None);
}
