//! Choosing one of the boards or replays that a file holds.

use bevy::prelude::*;

use super::import::Open;
use crate::formats::Document;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::rules::Outcome;

screen!(CHOOSER);
const PER_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(turn)
        .add_observer(choose)
        .add_systems(OnEnter(Screen::MAIN), |mut commands: Commands| commands.remove_resource::<Chooser>());
    add_sheet(app, CHOOSER, draw);
}

#[derive(Event)]
pub(super) struct ChooseAmong(pub Vec<Document>);

#[derive(Resource)]
struct Chooser {
    documents: Vec<Document>,
    page: usize,
    /// The page's rows. Describing a replay means playing it, so that is done once.
    rows: Vec<(Icon, Phrase, Phrase)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Pages;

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

fn describe(document: &Document) -> (Icon, Phrase, Phrase) {
    match document {
        Document::Layout(layout) => {
            (Icon::Grid, labels::size((layout.grid(), layout.mine_count())), phrase!("kind-board"))
        }
        Document::Position(position) => {
            (Icon::Hint, labels::position_size(position), phrase!("kind-position"))
        }
        Document::Picture(_) => (Icon::Picture, phrase!("screenshot"), phrase!("kind-position")),
        Document::Replay(replay) => {
            let (layout, summary) = (&replay.recording.layout, replay.recording.summary());
            let outcome = summary.outcome.map(|outcome| match outcome {
                Outcome::Won => phrase!("result-won"),
                Outcome::Lost => phrase!("result-lost"),
            });
            let note = outcome.into_iter().chain(replay.player.as_ref().map(verbatim));
            (
                Icon::Play,
                labels::size((layout.grid(), layout.mine_count())),
                note.fold(labels::time(summary.time_ms), pair),
            )
        }
    }
}

fn begin(mut among: On<ChooseAmong>, mut commands: Commands) {
    let mut chooser =
        Chooser { documents: std::mem::take(&mut among.event_mut().0), page: 0, rows: Vec::new() };
    chooser.turn_to(0);
    commands.trigger(Show(CHOOSER));
    commands.insert_resource(chooser);
}

fn turn(adjust: On<Adjust<Pages>>, mut chooser: If<ResMut<Chooser>>) {
    if let Adjustment::Step(by) = adjust.how {
        let page = chooser.page.saturating_add_signed(by as isize);
        chooser.turn_to(page);
    }
}

fn choose(choice: On<Choose>, chooser: If<Res<Chooser>>, mut commands: Commands) {
    commands.trigger(Open(chooser.documents.get(choice.0).cloned().into_iter().collect()));
}

fn draw(chooser: If<Res<Chooser>>, mut sheet: Sheet) {
    let (page, pages) = (chooser.page, chooser.pages());
    let rows = chooser.rows.iter().cloned().zip(page * PER_PAGE..).map(|((symbol, name, note), index)| {
        link(symbol, pair(verbatim(index + 1), name), Some(note), Choose(index))
    });
    let arrows = [(phrase!("previous-page"), page > 0), (phrase!("next-page"), page + 1 < pages)];
    let turner = (pages > 1).then(|| pager(Pages, phrase!("page", page = page + 1, pages = pages), arrows));
    sheet.show(phrase!("choose-one", count = chooser.documents.len()), [column(0.0, rows)], turner);
}
