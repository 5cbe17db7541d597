//! Every board at a glance, and for one of them its totals, bests, trends and games.

mod table;
mod trend;

use bevy::prelude::*;

use super::menu;
use super::persistence::{History, HistoryRead, Records, StorageQueue, refresh_history};
use super::replay_viewer::Watch;
use crate::game::assets::Ink;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::phrase;
use crate::store::{Category, Record, Stats, Wins};
use table::{Column, Table};

screen!(STATISTICS);

const AVERAGED: [usize; 3] = [5, 12, 100];
/// In a sheet this wide, the list of boards stands beside the rest.
const SIDE_BY_SIDE_FROM: f32 = 900.0;
const LIST_WIDTH: f32 = 280.0;
const GAP: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    let begin = |mut place: ResMut<Place>, mut table: ResMut<Table>| (*place, *table) = default();
    app.init_resource::<Place>()
        .add_plugins(table::plugin)
        .add_observer(show_board)
        .add_observer(turn)
        .add_observer(watch)
        .add_observer(take_history)
        .add_systems(OnEnter(STATISTICS), (refresh_history, begin));
    menu::add_rows(app, |mut slots: Slots| {
        slots.offer_ranked(
            menu::MORE,
            Rank(10),
            link(Icon::Statistics, phrase!("statistics"), None, Show(STATISTICS)),
        )
    });
    add_sheet(app, STATISTICS, draw);
}

#[derive(Resource, Default)]
struct Place {
    /// `None` for the one played last.
    board: Option<Category>,
    /// Of the list of boards.
    page: usize,
    is_waiting: bool,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowBoard(Category);

#[derive(Clone, Copy, Debug, PartialEq)]
struct BoardPages;

/// A game may hold several bests, so each is known by its place too.
#[derive(Event, Clone, Debug, PartialEq)]
struct WatchRecorded(Record, Option<usize>);

fn show_board(
    show: On<ShowBoard>,
    mut place: ResMut<Place>,
    mut table: ResMut<Table>,
    mut commands: Commands,
) {
    place.board = Some(show.0);
    table.start_again();
    commands.trigger(ReadSheet);
}

fn turn(adjust: On<Adjust<BoardPages>>, mut place: ResMut<Place>) {
    if let Adjustment::Step(by) = adjust.how {
        place.page = place.page.saturating_add_signed(by as isize);
    }
}

fn watch(wanted: On<WatchRecorded>, storage: Res<StorageQueue>) {
    let (record, Some(store)) = (wanted.0, &storage.store) else { return };
    let storage = storage.clone();
    store.with_replays(Some(&record), move || {
        storage.read(move |store, mailbox| store.replay(&record).map(|replay| mailbox.post(Watch(replay))));
    });
}

fn take_history(
    _: On<HistoryRead>,
    screen: Res<State<Screen>>,
    mut place: ResMut<Place>,
    mut table: ResMut<Table>,
    mut commands: Commands,
) {
    table.start_again();
    if std::mem::take(&mut place.is_waiting) && *screen.get() == STATISTICS {
        commands.trigger(ReadSheet);
    }
}

fn draw(
    records: Res<Records>,
    storage: Res<StorageQueue>,
    mut place: ResMut<Place>,
    mut table: ResMut<Table>,
    mut sheet: Sheet,
) {
    place.is_waiting = records.history.is_none() && storage.store.is_some();
    let found = records.history.as_deref().and_then(|history| {
        Some((history, history.stats.get_key_value(&place.board.or(history.last_played)?)?))
    });
    let Some((history, (&board, stats))) = found else {
        let message = if place.is_waiting { phrase!("thinking") } else { phrase!("no-games") };
        return sheet.show(phrase!("statistics"), [text(message, TextStyle::Body).ink(Ink::Muted)], None);
    };
    sheet.spread();
    let is_wide = sheet.width() >= SIDE_BY_SIDE_FROM;
    let width = sheet.width() - if is_wide { LIST_WIDTH + GAP } else { 0.0 };
    let list = boards(history, board, &mut place.page, if is_wide { 10 } else { 4 });

    let wins = &stats.wins;
    let abreast = if width >= 600.0 { 2 } else { 1 };
    let title = text(labels::category(board), TextStyle::Title);
    let charts = trend::charts(wins);
    let parts = [
        Some(title),
        Some(card_rows(abreast, 8.0, [totals(stats), averages(wins)])),
        Some(bests(wins, 2 * abreast)),
        (!charts.is_empty()).then(|| card_rows(abreast, 16.0, charts)),
        Some(table.element(stats, width)),
    ];
    let details = column(14.0, parts.into_iter().flatten().map(Element::rigid));
    let body = match is_wide {
        true => vec![
            row(GAP, [list.rigid().style(|node| node.width = px(LIST_WIDTH)), details.grow()])
                .style(|node| node.align_items = AlignItems::Start),
        ],
        false => vec![list, details],
    };
    sheet.show(phrase!("statistics"), body, None);
}

/// The one played last comes first.
fn boards(history: &History, shown: Category, page: &mut usize, per_page: usize) -> Element {
    let mut boards: Vec<_> = history.stats.iter().collect();
    boards.sort_by_key(|(_, stats)| std::cmp::Reverse(stats.games.last().map(|last| last.ended)));
    let pages = boards.len().div_ceil(per_page);
    *page = (*page).min(pages - 1);
    let entry = |(&board, stats): (&Category, &Stats)| {
        let name = labels::category(board);
        let best = stats.wins.best.first().map(|best| labels::time(best.time_ms));
        let won = phrase!("won-of", won = stats.won, played = stats.games.len());
        let lines =
            column(0.0, [text(name.clone(), TextStyle::Label), text(won.clone(), TextStyle::Caption)]).grow();
        let face = button_face([lines])
            .with_children(best.clone().map(|best| text(best, TextStyle::Label).rigid()))
            .padded(10.0, 4.0);
        let face = if board == shown { face.wash(Ink::Accent).outline(Ink::Accent, 1.5) } else { face };
        face.does(ShowBoard(board), [won].into_iter().chain(best).fold(name, pair))
    };
    let arrows = [(phrase!("previous-board"), *page > 0), (phrase!("next-board"), *page + 1 < pages)];
    let turner =
        (pages > 1).then(|| pager(BoardPages, phrase!("page", page = *page + 1, pages = pages), arrows));
    column(6.0, boards.into_iter().skip(*page * per_page).take(per_page).map(entry).chain(turner))
}

fn totals(stats: &Stats) -> Element {
    figure_strip([
        (verbatim(stats.games.len()), phrase!("played")),
        (labels::percent(stats.win_rate()), phrase!("win-rate")),
        (verbatim(stats.streak), phrase!("streak")),
        (verbatim(stats.longest_streak), phrase!("longest-streak")),
    ])
}

fn averages(wins: &Wins) -> Element {
    figure_strip(AVERAGED.map(|count| {
        (
            wins.average_ms(count).map_or(verbatim("–"), labels::rough_time),
            phrase!("last-wins", count = count),
        )
    }))
}

fn bests(wins: &Wins, abreast: usize) -> Element {
    if wins.games.is_empty() {
        return text(phrase!("no-best-time"), TextStyle::Caption);
    }
    let bests = [
        (phrase!("best-time"), wins.best.first().copied(), Column::Time),
        (phrase!("best-speed"), wins.best_speed, Column::Speed),
        (phrase!("best-efficiency"), wins.best_efficiency, Column::Efficiency),
        (phrase!("best-no-flag"), wins.best_no_flag, Column::Time),
    ];
    let cards =
        bests.into_iter().enumerate().filter_map(|(place, (name, record, measure))| {
            let value = measure.words(&record?);
            let face =
                button_face([figure(value.clone(), name.clone()).grow(), icon(Icon::Play).ink(Ink::Muted)])
                    .padded(10.0, 6.0);
            Some(face.does(
                WatchRecorded(record?, Some(place)),
                phrase!("named-value", what = name, value = value),
            ))
        });
    card_rows(abreast, 8.0, cards)
}
