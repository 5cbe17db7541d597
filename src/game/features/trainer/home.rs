//! The Train sheet: the path first, and then free practice.

use bevy::prelude::*;

use super::book::{BOOK, play_board, record_line};
use super::path::Path;
use super::picture;
use super::solving::Train;
use super::studying::WeakSpots;
use crate::game::board::{Activity, BoardReplaced, Counts, Leave, Session, end_covered_activities};
use crate::game::features::{coach, menu};
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::game::view::TilePictures;
use crate::locale::{Phrase, phrase};
use crate::solver::Pattern;
use crate::training::{Exercise, Tally};

screen!(pub(super) TRAIN);

/// A tile's side in a small picture.
const TILE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BackToTrain>()
        .add_observer(|_: On<Train>, screen: Res<State<Screen>>, mut back: ResMut<BackToTrain>| {
            back.set_out(*screen.get())
        })
        .add_observer(clear_the_way_back)
        .add_observer(|_: On<Leave>, mut commands: Commands| commands.insert_resource(HasLeft))
        .add_systems(Update, go_back.in_set(Phase::React));
    menu::add_rows(app, |mut slots: Slots| {
        let row = link(Icon::Target, phrase!("train"), Some(phrase!("train-note")), Show(TRAIN));
        slots.offer_first(menu::LEARN, row);
    });
    add_sheet(app, TRAIN, draw);
}

#[derive(Resource, Default)]
pub(super) struct BackToTrain {
    /// What is on the board is training, so leaving it leads back here.
    is_training: bool,
    /// It was chosen from a sheet, and so is no detour from what it covers.
    is_afresh: bool,
}

impl BackToTrain {
    pub fn set_out(&mut self, from: Screen) {
        *self = Self { is_training: true, is_afresh: from != Screen::MAIN };
    }
}

fn clear_the_way_back(_: On<BoardReplaced>, mut back: ResMut<BackToTrain>, mut commands: Commands) {
    if std::mem::take(&mut back.is_afresh) {
        commands.queue(end_covered_activities);
    }
}

#[derive(Resource)]
struct HasLeft;

fn go_back(
    activity: Res<State<Activity>>,
    has_left: Option<Res<HasLeft>>,
    mut back: ResMut<BackToTrain>,
    mut commands: Commands,
) {
    commands.remove_resource::<HasLeft>();
    if activity.is_own_game && std::mem::take(&mut back.is_training) && has_left.is_some() {
        commands.trigger(Show(TRAIN));
    }
}

fn weak_spot(pattern: Pattern, tally: Tally, pictures: &mut TilePictures) -> Element {
    let lines = [
        text(phrase!("weakest"), TextStyle::Caption),
        text(pattern.name(), TextStyle::Value),
        text(record_line(tally), TextStyle::Caption),
    ];
    let drill = tool(Icon::Target, phrase!("drill-it"), Train(Exercise::Drill(pattern)), true);
    let about = row(12.0, [picture::boxed(pattern, TILE, pictures), column(1.0, lines).grow()]);
    column(8.0, [about, button_row([drill].into_iter().chain(play_board(pattern)))]).card().padded(12.0, 10.0)
}

fn draw(
    spots: WeakSpots,
    path: Path,
    session: Res<Session>,
    counts: Res<Counts>,
    mut pictures: TilePictures,
    mut sheet: Sheet,
) {
    let (player, tallies) = (&spots.player, spots.tallies());
    let weakest = tallies.weakest().map(|pattern| weak_spot(pattern, tallies.of(pattern), &mut pictures));
    let note = match spots.games_to_study() {
        0 => weakest.is_none().then(|| phrase!("weakest-unknown")),
        games => Some(phrase!("studying-games", count = games)),
    };
    let with_figure = |note: Phrase, what: Phrase, value: u32| {
        Some(pair(note, phrase!("named-value", what = what, value = verbatim(value))))
    };
    let rows = [
        link(
            Icon::Puzzle,
            phrase!("puzzles"),
            with_figure(phrase!("puzzles-note"), phrase!("rating"), player.rating()),
            Train(Exercise::Puzzles),
        ),
        link(
            Icon::Bolt,
            phrase!("rush"),
            with_figure(phrase!("rush-note"), phrase!("best-rush"), player.best_rush),
            Train(Exercise::Rush),
        ),
        link(Icon::Grid, phrase!("pattern-book"), Some(phrase!("pattern-book-note")), Show(BOOK)),
        coach::solver_row(&session, &counts),
    ];
    let body = column(6.0, [column(0.0, [path.card()]).with_children(rows)])
        .with_children(weakest)
        .with_children(note.map(|note| text(note, TextStyle::Caption)));
    sheet.show(phrase!("train"), [body], None);
}
