//! The pattern book: for each pattern a picture, a sentence and the player's record.

use bevy::prelude::*;

use super::dealing::Train;
use super::picture;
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
use crate::training::{Exercise, PatternRecord, PatternRecords};

screen!(pub(super) BOOK);
screen!(PAGE);

// A tile's side in UI pixels, in each place where a pattern is drawn. All were chosen by eye.
const TILE_IN_CONTENTS: f32 = 16.0;
const TILE_IN_LEGEND: f32 = 20.0;
const TILE_ON_PAGE: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_page);
    add_sheet(app, BOOK, draw_contents);
    add_sheet(app, PAGE, draw_page);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct OpenPage(Pattern);

/// The pattern whose page was opened last.
#[derive(Resource)]
struct LastOpenedPattern(Pattern);

fn open_page(page: On<OpenPage>, mut commands: Commands) {
    commands.insert_resource(LastOpenedPattern(page.0));
    commands.trigger(Show(PAGE));
}

pub(super) fn mean_time(pattern_record: PatternRecord) -> Option<Phrase> {
    pattern_record.mean_ms().map(|ms| labels::rough_time(ms as f64))
}

/// The player's record with a pattern, such as "Missed 2 of 9 · 3.1 s".
pub(super) fn record_line(pattern_record: PatternRecord) -> Phrase {
    let missed = match pattern_record.seen {
        0 => phrase!("pattern-unseen"),
        seen => phrase!("pattern-missed", missed = pattern_record.missed, seen = seen),
    };
    match mean_time(pattern_record) {
        Some(time) => pair(missed, time),
        None => missed,
    }
}

/// A button that starts a whole game which needs `pattern`, if such a board can be asked for.
pub(super) fn play_button(pattern: Pattern) -> Option<Element> {
    let spec = Level::Intermediate.spec(Mode::NoGuess).with_required_pattern(Some(pattern)).ok()?;
    Some(labelled_tool(Icon::Play, phrase!("play-with-pattern"), PlayOnce(spec)))
}

/// Draws the pattern book's list of contents, with a row for each pattern.
fn draw_contents(spots: WeakSpots, mut pictures: TilePictures, mut sheet: Sheet) {
    let pattern_records = spots.pattern_records();
    let entries =
        Pattern::ALL.iter().map(|&pattern| contents_entry(pattern, &pattern_records, &mut pictures));
    sheet.show(phrase!("pattern-book"), [column(0.0, entries)], None);
}

/// A pattern's row in the pattern book's contents: its picture, its name, how the player has done with it,
/// and whether it is their weakest. Pressing it opens the pattern's page.
fn contents_entry(
    pattern: Pattern,
    pattern_records: &PatternRecords,
    pictures: &mut TilePictures,
) -> Element {
    let record = record_line(pattern_records.of(pattern));
    let mut lines = vec![text(pattern.name(), TextStyle::Label), text(record.clone(), TextStyle::Caption)];
    if pattern_records.weakest() == Some(pattern) {
        lines.push(text(phrase!("weakest"), TextStyle::Caption).ink(Ink::Bad));
    }
    let parts = [
        picture::boxed(pattern, TILE_IN_CONTENTS, pictures),
        column(1.0, lines).grow(),
        icon(Icon::Forward).ink(Ink::Muted),
    ];
    list_item(pair(pattern.name(), record), parts, OpenPage(pattern))
}

/// The key to a pattern's picture: a sample of each kind of unopened tile that appears in it, with its
/// meaning.
fn legend(pattern: Pattern, pictures: &mut TilePictures) -> Element {
    let in_picture = book::picture(pattern).concat();
    let meanings = [
        (Tile::Safe, phrase!("key-safe")),
        (Tile::Mine, phrase!("key-mine")),
        (Tile::Flagged, phrase!("key-known")),
        (Tile::Undecided, phrase!("key-undecided")),
    ];
    let mut entries = Vec::new();
    for (tile, meaning) in meanings {
        if in_picture.contains(&tile) {
            let sample = picture::tile(tile, TILE_IN_LEGEND, pictures);
            entries.push(row(5.0, [sample, text(meaning, TextStyle::Caption).rigid()]).rigid());
        }
    }
    row(12.0, entries).wrapping().centred().style(|node| node.width = percent(100))
}

/// Draws one page of the pattern book: the pattern's picture and rule, the player's record with it, and
/// buttons for its lesson, a game that needs it, and a drill.
fn draw_page(
    open: If<Res<LastOpenedPattern>>,
    spots: WeakSpots,
    mut pictures: TilePictures,
    mut sheet: Sheet,
) {
    let LastOpenedPattern(pattern) = **open;
    let pattern_record = spots.pattern_records().of(pattern);
    let legend = legend(pattern, &mut pictures);
    let body = [
        column(12.0, [picture::of(pattern, TILE_ON_PAGE, &mut pictures), legend]).centred(),
        text(book::sentence(pattern), TextStyle::Prose),
        figure_strip([
            (verbatim(pattern_record.seen), phrase!("tally-seen")),
            (verbatim(pattern_record.missed), phrase!("tally-missed")),
            (mean_time(pattern_record).unwrap_or(verbatim("–")), phrase!("tally-time")),
        ]),
    ];
    let mut buttons = vec![labelled_tool(Icon::Book, phrase!("take-lesson"), LearnPattern(pattern))];
    buttons.extend(play_button(pattern));
    buttons.push(labelled_tool(Icon::Target, phrase!("drill-it"), Train(Exercise::Drill(pattern))).primary());
    sheet.show(pattern.name(), body, Some(button_row(buttons)));
}
