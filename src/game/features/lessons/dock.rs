//! A lesson's card and buttons.

use bevy::prelude::*;

use super::{Learning, Lessons, StartLesson, Wordings};
use crate::game::assets::Ink;
use crate::game::board::{Current, Leave};
use crate::game::features::hud;
use crate::game::runtime::{Device, Prefs};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::training::lesson::Stage;

slot!(
    /// Buttons for a lesson that has been finished.
    pub(crate) WHEN_DONE
);

pub(super) fn plugin(app: &mut App) {
    add_dock(app, DockRank::Activity, draw);
}

fn draw(
    learning: Current<&Learning>,
    lessons: Lessons,
    wordings: Wordings,
    device: Res<Device>,
    prefs: Res<Prefs>,
    mut slots: Slots,
    mut dock: Dock,
) {
    let (StartLesson { index, is_detour }, is_done) = (learning.begun_by, learning.stage == Stage::Done);
    let wording = wordings.of(&learning.lesson);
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

    let next = lessons.iter().map(|(next, _)| next).find(|&next| next > index).filter(|_| !is_detour);
    let onward = match next {
        Some(next) if is_done => button(phrase!("lesson-next"), StartLesson { index: next, is_detour }),
        Some(next) => button(phrase!("lesson-skip"), StartLesson { index: next, is_detour }),
        None if is_detour && is_done => button(phrase!("continue"), Leave).key(Hotkey::ESCAPE),
        None if is_detour => button(phrase!("back"), Leave).key(Hotkey::ESCAPE),
        None => button(phrase!("lessons-finish"), Leave).key(Hotkey::ESCAPE),
    };
    let onward = if is_done { onward.primary() } else { onward };
    let again = dock.tool(Icon::Undo, phrase!("lesson-again"), learning.begun_by);
    let leave = next.map(|_| dock.tool(Icon::Close, phrase!("lessons-leave"), Leave).key(Hotkey::ESCAPE));
    let switch = hud::flag_switch(&device, &prefs).filter(|_| !is_done);
    dock.show(card, [again, onward].into_iter().chain(slots.take(WHEN_DONE)).chain(switch).chain(leave));
}
