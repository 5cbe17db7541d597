//! A replay's figures, and the list of its guesses and hesitations.

use bevy::prelude::*;

use super::Viewer;
use super::controls::Viewing;
use super::dock::NotableMove;
use super::trail::ToggleTrail;
use crate::game::board::Current;
use crate::game::features::analysis;
use crate::game::runtime::Prefs;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::phrase;
use crate::replay::{Luck, review_summary};
use crate::store::Record;

screen!(pub(super) REVIEW);

pub(super) fn plugin(app: &mut App) {
    add_sheet(app, REVIEW, draw);
}

/// Draws the sheet of a replay's details: its statistics, where the time and the clicks went, and the list of
/// guesses and hesitations.
fn draw(viewer: Current<&Viewer>, prefs: Res<Prefs>, mut sheet: Sheet) {
    let mut body = vec![figures(&viewer, &prefs)];
    if viewer.review.is_some() {
        body.push(super::economy::section_of(&viewer));
    }
    // `compared_with` is set if the replay is a computed solution, which has no guesses or hesitations.
    if viewer.compared_with.is_none() {
        body.push(notable_moves(&viewer));
    }
    let footer = None;
    sheet.show(phrase!("review"), body, footer);
}

/// Builds the top of the review's sheet: the title, the game's statistics and how lucky its guesses were.
/// Under those are a switch for the pointer's trail, and a link to analyse the position.
fn figures(viewer: &Viewer, prefs: &Prefs) -> Element {
    let mut lines = vec![text(viewer.title(), TextStyle::Label)];
    if let Some(record) = &viewer.record {
        lines.push(figure_rows(record, viewer.zini));
        lines.push(text(phrase!("result-terms"), TextStyle::Caption));
    }
    if let Some(review) = &viewer.review {
        lines.push(text(Luck::of(review).describe(viewer.was_lost()), TextStyle::Prose));
    }
    lines.push(switch(phrase!("pointer-trail"), prefs.replay_trail, ToggleTrail));
    lines.push(analysis::row_for_this_position(None));
    column(8.0, lines)
}

/// Lays out a game's statistics in three rows of three: time and rates, the board's difficulty and total
/// clicks, and clicks by kind. `bbbv` is 3BV, the fewest left clicks that clear the board, shown as
/// solved/total after a loss. `zini` is about the fewest with flags and chords, and is `None` while it is
/// being worked out.
fn figure_rows(record: &Record, zini: Option<u32>) -> Element {
    let bbbv =
        if record.won { record.bbbv.to_string() } else { format!("{}/{}", record.bbbv_solved, record.bbbv) };
    let strips = [
        [
            (labels::time(record.time_ms), phrase!("time")),
            (labels::speed(record.speed()), verbatim("3BV/s")),
            (labels::percent(record.efficiency()), phrase!("efficiency")),
        ],
        [
            (verbatim(bbbv), verbatim("3BV")),
            (verbatim(zini.map_or("…".into(), |zini| zini.to_string())), verbatim("ZiNi")),
            (verbatim(record.clicks.total()), phrase!("clicks-all")),
        ],
        [
            (verbatim(record.clicks.left), phrase!("clicks-open")),
            (verbatim(record.clicks.right), phrase!("clicks-flag")),
            (verbatim(record.clicks.double), phrase!("clicks-chord")),
        ],
    ];
    column(6.0, strips.map(figure_strip))
}

/// Builds the list of the replay's guesses and hesitations, under a one-sentence summary and a legend.
/// Pressing a row goes to that move.
fn notable_moves(viewer: &Viewer) -> Element {
    let mut lines = vec![
        text(viewer.review.as_deref().map_or(phrase!("thinking"), review_summary), TextStyle::Label),
        text(phrase!("review-note"), TextStyle::Caption),
        NotableMove::legend(),
    ];
    for (index, judged) in viewer.notable() {
        let time = labels::timer(judged.ms);
        let verdict = viewer.describe(judged);
        let spoken = pair(pair(time.clone(), labels::place(judged.cell)), verdict.clone());
        let parts = [
            NotableMove::of(judged).symbol(),
            text(time, TextStyle::Label).rigid(),
            text(verdict, TextStyle::Body).grow(),
        ];
        lines.push(list_item(spoken, parts, Viewing::Examine(index)));
    }
    column(4.0, lines)
}
