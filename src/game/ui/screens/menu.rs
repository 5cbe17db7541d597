//! The list of everything else.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::Prefs;
use crate::game::action::Action;
use crate::game::keep::Records;
use crate::game::ui::{column, labels, link};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Menu, draw);
}

fn draw(prefs: Res<Prefs>, records: Res<Records>, mut sheet: Sheet) {
    let board = labels::board((prefs.board.grid(), prefs.board.mines()), Some(prefs.board.mode()));

    let items = [
        link("choose-board", Some(board), Action::Show(Screen::NewBoard)),
        link("daily", records.daily_streak(), Action::PlayDaily),
        link("lessons", None, Action::Show(Screen::Lessons)),
        link("watch-solver", None, Action::WatchSolver),
        link("statistics", Some(phrase!("statistics-note")), Action::Show(Screen::Statistics)),
        link("share-and-files", None, Action::Show(Screen::Share)),
        link("settings", Some(phrase!("settings-note")), Action::Show(Screen::Settings)),
        link("help", None, Action::Show(Screen::Help)),
    ];
    sheet.show("menu", [column(0.0, items)], None);
}
