//! The list of everything else.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::Prefs;
use crate::game::action::Action;
use crate::game::ui::widgets::link;
use crate::game::ui::{column, labels};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Menu, draw);
}

fn draw(prefs: Res<Prefs>, mut sheet: Sheet) {
    let board = labels::board((prefs.board.grid(), prefs.board.mines()), Some(prefs.board.mode()));
    let items = [
        link("choose-board", Some(board), Action::Show(Screen::NewBoard)),
        link("watch-solver", None, Action::WatchSolver),
        link("settings", Some("settings-note".into()), Action::Show(Screen::Settings)),
    ];
    sheet.show("menu", [column(0.0, items)], None);
}
