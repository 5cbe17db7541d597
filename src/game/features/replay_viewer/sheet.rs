//! A replay's figures, and the list of its guesses and hesitations.

use bevy::prelude::*;

use super::Viewer;
use super::controls::Viewing;
use super::dock::Mark;
use super::trail::ToggleTrail;
use crate::game::board::Current;
use crate::game::features::analysis;
use crate::game::features::result::figure_rows;
use crate::game::runtime::Prefs;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::phrase;
use crate::replay::{Luck, tally};

screen!(pub(super) REVIEW);

pub(super) fn plugin(app: &mut App) {
    add_sheet(app, REVIEW, draw);
}

fn draw(viewer: Current<&Viewer>, prefs: Res<Prefs>, mut sheet: Sheet) {
    let review = viewer.review.as_deref();
    let figures = [
        Some(text(viewer.title(), TextStyle::Label)),
        viewer.record.map(|record| figure_rows(&record, viewer.zini)),
        review.map(|review| text(Luck::of(review).describe(), TextStyle::Prose)),
        Some(switch(phrase!("pointer-trail"), prefs.replay_trail, ToggleTrail)),
        Some(analysis::row_for_this_position(None)),
    ];
    let summary = [
        text(review.map_or(phrase!("thinking"), tally), TextStyle::Label),
        text(phrase!("review-note"), TextStyle::Caption),
        Mark::legend(),
    ];
    let moves = viewer.notable().map(|(index, judged)| {
        let parts = [
            Mark::of(judged).element(),
            text(labels::timer(judged.ms), TextStyle::Label).rigid(),
            text(viewer.describe(judged), TextStyle::Body).grow(),
        ];
        list_item(
            pair(pair(labels::timer(judged.ms), labels::place(judged.cell)), viewer.describe(judged)),
            parts,
            Viewing::Examine(index),
        )
    });
    let judged = viewer.compared_with.is_none().then(|| column(4.0, summary).with_children(moves));
    let speed = review.map(|_| super::economy::section_of(&viewer));
    sheet.show(
        phrase!("review"),
        [column(8.0, figures.into_iter().flatten())].into_iter().chain(speed).chain(judged),
        None,
    );
}
