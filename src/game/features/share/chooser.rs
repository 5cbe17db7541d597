//! Choosing one of the boards or replays that a file holds.

use bevy::prelude::*;

use super::import::Open;
use crate::formats::Document;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::levels::LogicLevel;
use crate::locale::{Phrase, phrase};
use crate::replay::Replay;
use crate::rules::Outcome;

screen!(CHOOSER);
/// Chosen by eye.
const PER_PAGE: usize = 10;

/// Sets up the sheet on which the player picks one board or replay from a file that holds several.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(turn_page)
        .add_observer(choose)
        .add_systems(OnEnter(Screen::MAIN), forget_documents);
    add_sheet(app, CHOOSER, draw);
}

/// Opens a sheet that lists these documents.
#[derive(Event)]
pub(super) struct ChooseAmong(pub Vec<Document>);

#[derive(Resource)]
struct Chooser {
    documents: Vec<Document>,
    page: usize,
    /// The page's rows. Describing a replay means playing it, so that is done once.
    rows: Vec<Description>,
}

/// What a row says about a document.
#[derive(Clone)]
struct Description {
    symbol: Icon,
    name: Phrase,
    note: Phrase,
}

#[derive(Clone, Debug, PartialEq)]
struct Pages;

/// Opens the document with this index.
#[derive(Event, Clone, Debug, PartialEq)]
struct Choose(usize);

impl Chooser {
    fn pages(&self) -> usize {
        self.documents.len().div_ceil(PER_PAGE)
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.pages().saturating_sub(1));
        self.rows = self.documents.iter().skip(self.page * PER_PAGE).take(PER_PAGE).map(describe).collect();
    }
}

/// Chooses the icon, name and note with which to list one of the boards, positions, pictures or replays in a
/// file.
fn describe(document: &Document) -> Description {
    match document {
        Document::Layout(layout) => Description {
            symbol: Icon::Grid,
            name: labels::size((layout.grid(), layout.mine_count())),
            note: phrase!("kind-board"),
        },
        Document::Level(LogicLevel { layout, .. }) => Description {
            symbol: Icon::Puzzle,
            name: labels::size((layout.grid(), layout.mine_count())),
            note: phrase!("kind-level"),
        },
        Document::Position(position) => Description {
            symbol: Icon::Hint,
            name: labels::position_size(position),
            note: phrase!("kind-position"),
        },
        Document::Picture(_) => {
            Description { symbol: Icon::Picture, name: phrase!("screenshot"), note: phrase!("kind-position") }
        }
        Document::Replay(replay) => describe_replay(replay),
    }
}

/// Describes a replay for the list of a file's contents. Its name is the board's size, and its note gives the
/// time, the outcome and the player.
fn describe_replay(replay: &Replay) -> Description {
    let layout = &replay.recording.layout;
    let summary = replay.recording.summary();
    let mut note = labels::time(summary.time_ms);
    match summary.outcome {
        Some(Outcome::Won) => note = pair(note, phrase!("result-won")),
        Some(Outcome::Lost) => note = pair(note, phrase!("result-lost")),
        None => {}
    }
    if let Some(player) = &replay.player {
        note = pair(note, verbatim(player));
    }
    Description { symbol: Icon::Play, name: labels::size((layout.grid(), layout.mine_count())), note }
}

/// Opens the sheet that lists a file's boards and replays for the player to choose from, at its first page.
fn begin(mut among: On<ChooseAmong>, mut commands: Commands) {
    let documents = std::mem::take(&mut among.event_mut().0);
    let mut chooser = Chooser { documents, page: 0, rows: Vec::new() };
    chooser.turn_to(0);
    commands.trigger(Show(CHOOSER));
    commands.insert_resource(chooser);
}

/// Turns the list of a file's contents to the next or the previous page.
fn turn_page(adjust: On<Adjust<Pages>>, mut chooser: If<ResMut<Chooser>>) {
    if let Adjustment::Step(by) = adjust.how {
        let page = chooser.page.saturating_add_signed(by as isize);
        chooser.turn_to(page);
    }
}

fn choose(choice: On<Choose>, chooser: If<Res<Chooser>>, mut commands: Commands) {
    commands.trigger(Open(chooser.documents.get(choice.0).cloned().into_iter().collect()));
}

fn forget_documents(mut commands: Commands) {
    commands.remove_resource::<Chooser>();
}

/// Draws one page of the numbered list of a file's boards and replays, with arrows if there are more pages.
/// Pressing a row opens that one.
fn draw(chooser: If<Res<Chooser>>, mut sheet: Sheet) {
    let page = chooser.page;
    let pages = chooser.pages();
    let mut rows = Vec::new();
    for (index, description) in (page * PER_PAGE..).zip(&chooser.rows) {
        let Description { symbol, name, note } = description.clone();
        rows.push(link(symbol, pair(verbatim(index + 1), name), Some(note), Choose(index)));
    }
    let mut footer = None;
    if pages > 1 {
        let arrows = [(phrase!("previous-page"), page > 0), (phrase!("next-page"), page + 1 < pages)];
        footer = Some(pager(Pages, phrase!("page", page = page + 1, pages = pages), arrows));
    }
    sheet.show(phrase!("choose-one", count = chooser.documents.len()), [column(0.0, rows)], footer);
}
