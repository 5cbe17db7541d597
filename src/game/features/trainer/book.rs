//! The pattern book: for each pattern a picture, a sentence and the player's record.

use bevy::prelude::*;

use super::picture;
use super::solving::Train;
use super::studying::WeakSpots;
use crate::game::assets::Ink;
use crate::game::features::lessons::LearnPattern;
use crate::game::features::new_game::PlayOnce;
use crate::game::ui::*;
use crate::game::view::{TilePictures, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Level, Mode};
use crate::solver::Pattern;
use crate::training::book::{self, Tile};
use crate::training::{Exercise, Tally};

screen!(pub(super) BOOK);
screen!(PAGE);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|page: On<OpenPage>, mut commands: Commands| {
        commands.insert_resource(OpenAt(page.0));
        commands.trigger(Show(PAGE));
    });
    add_sheet(app, BOOK, draw_contents);
    add_sheet(app, PAGE, draw_page);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct OpenPage(Pattern);

#[derive(Resource)]
struct OpenAt(Pattern);

pub(super) fn mean_time(tally: Tally) -> Option<Phrase> {
    tally.mean_ms().map(|ms| labels::rough_time(ms as f64))
}

/// Such as "Missed 2 of 9 · 3.1 s".
pub(super) fn record_line(tally: Tally) -> Phrase {
    let missed = match tally.seen {
        0 => phrase!("pattern-unseen"),
        seen => phrase!("pattern-missed", missed = tally.missed, seen = seen),
    };
    mean_time(tally).into_iter().fold(missed, pair)
}

pub(super) fn play_board(pattern: Pattern) -> Option<Element> {
    let spec = Level::Intermediate.spec(Mode::NoGuess).needing(Some(pattern)).ok()?;
    Some(tool(Icon::Play, phrase!("play-with-pattern"), PlayOnce(spec), true))
}

fn draw_contents(spots: WeakSpots, mut pictures: TilePictures, mut sheet: Sheet) {
    let tallies = spots.tallies();
    let entry = |&pattern: &Pattern| {
        let record = record_line(tallies.of(pattern));
        let weakest = (tallies.weakest() == Some(pattern))
            .then(|| text(phrase!("weakest"), TextStyle::Caption).ink(Ink::Bad));
        let lines = [text(pattern.name(), TextStyle::Label), text(record.clone(), TextStyle::Caption)];
        let parts = [
            picture::boxed(pattern, 16.0, &mut pictures),
            column(1.0, lines).with_children(weakest).grow(),
            icon(Icon::Forward).ink(Ink::Muted),
        ];
        list_item(pair(pattern.name(), record), parts, OpenPage(pattern))
    };
    sheet.show(phrase!("pattern-book"), [column(0.0, Pattern::ALL.iter().map(entry))], None);
}

fn draw_page(open: If<Res<OpenAt>>, spots: WeakSpots, mut pictures: TilePictures, mut sheet: Sheet) {
    let OpenAt(pattern) = **open;
    let tally = spots.tallies().of(pattern);
    let shown = book::picture(pattern).concat();
    let key = [
        (Tile::Safe, phrase!("key-safe")),
        (Tile::Mine, phrase!("key-mine")),
        (Tile::Flagged, phrase!("key-known")),
        (Tile::Undecided, phrase!("key-undecided")),
    ];
    let key = key.into_iter().filter(|(tile, _)| shown.contains(tile)).map(|(tile, meaning)| {
        row(5.0, [picture::tile(tile, 20.0, &mut pictures), text(meaning, TextStyle::Caption).rigid()])
            .rigid()
    });
    let key = row(12.0, key).wrapping().centred().style(|node| node.width = percent(100));
    let body = [
        column(12.0, [picture::of(pattern, 44.0, &mut pictures), key]).centred(),
        text(book::sentence(pattern), TextStyle::Prose),
        figure_strip([
            (verbatim(tally.seen), phrase!("tally-seen")),
            (verbatim(tally.missed), phrase!("tally-missed")),
            (mean_time(tally).unwrap_or(verbatim("–")), phrase!("tally-time")),
        ]),
    ];
    let lesson = tool(Icon::Book, phrase!("take-lesson"), LearnPattern(pattern), true);
    let drill = tool(Icon::Target, phrase!("drill-it"), Train(Exercise::Drill(pattern)), true).primary();
    sheet.show(
        pattern.name(),
        body,
        Some(button_row([lesson].into_iter().chain(play_board(pattern)).chain([drill]))),
    );
}
