//! From a pattern's name to its lesson.

use bevy::prelude::*;

use super::{Lessons, StartLesson};
use crate::game::assets::Ink;
use crate::game::runtime::Notice;
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::solver::Pattern;

/// The room that a link takes on a card, in UI pixels: about one line of text, chosen by eye.
const LINK_HEIGHT: f32 = 27.0;

/// Starts the pattern's lesson.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct LearnPattern(pub Pattern);

/// A line for the end of a card, which names a pattern and leads to its lesson.
pub(crate) fn lesson_link(pattern: Pattern) -> Element {
    titled_link(pattern, phrase!("lesson-link", name = pattern.name()))
}

/// A link, with a book icon and the text `words`, that starts the lesson about `pattern` (such as 1-2-1).
pub(crate) fn titled_link(pattern: Pattern, words: Phrase) -> Element {
    let label = phrase!("lesson-link", name = pattern.name());
    let line = row(6.0, [icon(Icon::Book), text(words, TextStyle::Label)]).ink(Ink::Accent);
    let line = line.rounded(8.0).style(|node| {
        node.position_type = PositionType::Absolute;
        node.height = px(TARGET);
        node.max_width = percent(100);
    });
    // The link must be tall enough for a finger, yet take up only one line of text. So it is positioned
    // absolutely, and overhangs this shorter row.
    row(0.0, [line.does(LearnPattern(pattern), label)]).style(|node| node.height = px(LINK_HEIGHT))
}

/// Starts the pattern's lesson, or says that its file is missing or broken.
pub(super) fn start_lesson_for_pattern(wanted: On<LearnPattern>, lessons: Lessons, mut commands: Commands) {
    match lessons.iter().find(|(_, lesson)| lesson.pattern == Some(wanted.0)) {
        Some((index, _)) => commands.trigger(StartLesson { index, is_detour: true }),
        None => commands.trigger(Notice::Problem(phrase!("lesson-missing"))),
    }
}
