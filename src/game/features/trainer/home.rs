//! The Train sheet, and the choice of a pattern to drill.

use bevy::prelude::*;

use super::book::{BOOK, record_line};
use super::picture;
use super::solving::Train;
use super::studying::WeakSpots;
use crate::game::assets::Ink;
use crate::game::board::{Counts, Session};
use crate::game::features::lessons::{self, Course};
use crate::game::features::{coach, menu};
use crate::game::runtime::Prefs;
use crate::game::ui::*;
use crate::game::view::TilePictures;
use crate::locale::phrase;
use crate::solver::Pattern;
use crate::training::{Exercise, Tally};

screen!(pub(super) TRAIN);
screen!(DRILL);

/// A tile's side in a small picture.
const TILE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    menu::add_rows(app, |mut slots: Slots| {
        let row = link(Icon::Target, phrase!("train"), Some(phrase!("train-note")), Show(TRAIN));
        slots.offer_first(menu::LEARN, row);
    });
    add_sheet(app, TRAIN, draw);
    add_sheet(app, DRILL, draw_drills);
}

fn weak_spot(pattern: Pattern, tally: Tally, pictures: &mut TilePictures) -> Element {
    let drill = tool(Icon::Target, phrase!("drill-it"), Train(Exercise::Drill(pattern)), true).primary();
    let lines = [
        text(phrase!("weakest"), TextStyle::Caption),
        text(pattern.name(), TextStyle::Value),
        text(record_line(tally), TextStyle::Caption),
        drill.style(|node| node.margin.top = px(6)),
    ];
    let parts = [picture::boxed(pattern, TILE, pictures), column(1.0, lines).grow()];
    row(12.0, parts).card().padded(12.0, 10.0)
}

fn draw(
    spots: WeakSpots,
    session: Res<Session>,
    counts: Res<Counts>,
    course: Res<Course>,
    prefs: Res<Prefs>,
    mut pictures: TilePictures,
    mut sheet: Sheet,
) {
    let (player, tallies) = (&spots.player, spots.tallies());
    let figures = figure_strip([
        (verbatim(player.rating()), phrase!("rating")),
        (verbatim(player.tallies().found()), phrase!("puzzles-solved")),
        (verbatim(player.best_rush), phrase!("best-rush")),
    ]);
    let weakest = tallies.weakest().map(|pattern| weak_spot(pattern, tallies.of(pattern), &mut pictures));
    let note = match spots.games_to_study() {
        0 => weakest.is_none().then(|| phrase!("weakest-unknown")),
        games => Some(phrase!("studying-games", count = games)),
    };
    let rows = [
        link(Icon::Puzzle, phrase!("puzzles"), Some(phrase!("puzzles-note")), Train(Exercise::Puzzles)),
        link(Icon::Target, phrase!("drill"), Some(phrase!("drill-note")), Show(DRILL)),
        link(Icon::Bolt, phrase!("rush"), Some(phrase!("rush-note")), Train(Exercise::Rush)),
        lessons::row_for_list(&course, &prefs),
        link(Icon::Grid, phrase!("pattern-book"), Some(phrase!("pattern-book-note")), Show(BOOK)),
        coach::solver_row(&session, &counts),
    ];
    let body = column(10.0, [figures, column(2.0, rows)])
        .with_children(weakest)
        .with_children(note.map(|note| text(note, TextStyle::Caption)));
    sheet.show(phrase!("train"), [body], None);
}

fn draw_drills(spots: WeakSpots, mut pictures: TilePictures, mut sheet: Sheet) {
    let weakest = spots.tallies().weakest();
    let card = |&pattern: &Pattern| {
        let name = text(pattern.name(), TextStyle::Label).centred();
        let note = (weakest == Some(pattern)).then(|| text(phrase!("weakest"), TextStyle::Caption).centred());
        let content = column(2.0, [picture::boxed(pattern, TILE, &mut pictures), name]).with_children(note);
        let card = button_face([content.centred().grow()]).padded(4.0, 8.0);
        let card = if weakest == Some(pattern) { card.outline(Ink::Accent, 2.0) } else { card };
        card.does(Train(Exercise::Drill(pattern)), pattern.name())
    };
    let columns = if sheet.width() < 420.0 { 2 } else { 3 };
    sheet.show(phrase!("drill"), [card_rows(columns, 8.0, Pattern::ALL.iter().map(card))], None);
}
