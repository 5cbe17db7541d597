//! A replay's figures, and the list of its guesses and hesitations.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::action::Action;
use crate::game::ui::{Type, column, labels, list_item, review_mark, text};
use crate::game::viewer::{Viewer, Viewing};
use crate::replay::tally;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Review, draw);
}

fn draw(viewer: If<Res<Viewer>>, mut sheet: Sheet) {
    let moves = viewer.notable().map(|(index, judged)| {
        let parts = [
            review_mark(judged),
            text(labels::timer(judged.ms), Type::Label).rigid(),
            text(judged.describe(), Type::Body).grow(),
        ];
        list_item(judged.describe(), parts, Action::View(Viewing::Examine(index)))
    });
    let summary = [
        text(viewer.review.as_deref().map_or("thinking".into(), tally), Type::Label),
        text("review-note", Type::Caption),
    ];
    sheet.show("review", [column(4.0, summary), column(0.0, moves)], None);
}
