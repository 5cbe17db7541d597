//! Every board at a glance, and for one of them its totals, bests, trends and games.

mod deleting;
mod table;
mod trend;

use bevy::prelude::*;

use super::menu;
use super::persistence::{History, HistoryRead, Records, StorageQueue, refresh_history};
use super::replay_viewer::{Viewer, WatchFromSheet};
use crate::game::assets::Ink;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::phrase;
use crate::store::{Category, Record, Stats, Wins};
use table::{Column, RowAction, Table};

screen!(STATISTICS);

/// The mean time is given for each of these numbers of latest wins.
const AVERAGED: [usize; 3] = [5, 12, 100];

// These were all chosen by eye. Lengths are in UI pixels.

/// In a sheet this wide, the list of boards stands beside the details and not over them.
const SIDE_BY_SIDE_FROM: f32 = 900.0;
const LIST_WIDTH: f32 = 280.0;
const GAP: f32 = 24.0;
/// How many boards a page of the list has, in each of its two places.
const BOARDS_BESIDE: usize = 10;
const BOARDS_ABOVE: usize = 4;
/// Details this wide have their figures and their charts in two columns.
const TWO_COLUMNS_FROM: f32 = 600.0;

/// Sets up the statistics sheet, and the menu's row that opens it. The history of games is read again each
/// time that it opens.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Place>()
        .add_plugins((table::plugin, deleting::plugin))
        .add_observer(show_board)
        .add_observer(turn_page)
        .add_observer(watch)
        .add_observer(sort_again_on_new_history)
        .add_systems(OnEnter(STATISTICS), refresh_history)
        // The way in is from the menu. Coming back from a replay, the table is as it was left.
        .add_systems(OnEnter(menu::MENU), reset.run_if(not(any_with_component::<Viewer>)));
    menu::add_rows(app, offer);
    add_sheet(app, STATISTICS, draw);
}

/// Where the player is in the statistics.
#[derive(Resource, Default)]
struct Place {
    /// The board whose details are shown, or `None` for the one played last.
    board: Option<Category>,
    /// The page of the list of boards.
    page: usize,
    /// The sheet is waiting for the history to be read.
    is_waiting: bool,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowBoard(Category);

#[derive(Clone, Copy, Debug, PartialEq)]
struct BoardPages;

/// Opens a game's replay. One game may hold several bests, and each button needs an event of its own, so
/// the button for a best adds its index.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct WatchRecorded(pub Record, pub Option<usize>);

fn offer(mut slots: Slots) {
    let row = link(Icon::Statistics, phrase!("statistics"), None, Show(STATISTICS));
    slots.offer_ranked(menu::MORE, Rank(10), row);
}

fn reset(mut place: ResMut<Place>, mut table: ResMut<Table>) {
    *place = default();
    *table = default();
}

/// Switches the statistics to the kind of board that the player picked, starts its table of games from the
/// first page, and has a screen reader read the sheet again.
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

/// Turns the list of boards to the next or the previous page.
fn turn_page(adjust: On<Adjust<BoardPages>>, mut place: ResMut<Place>) {
    if let Adjustment::Step(by) = adjust.how {
        place.page = place.page.saturating_add_signed(by as isize);
    }
}

/// Reads a game's replay from storage, and then opens it.
fn watch(wanted: On<WatchRecorded>, storage: Res<StorageQueue>) {
    let Some(store) = &storage.store else { return };
    let record = wanted.0;
    let storage = storage.clone();
    // A browser has to fetch the replay first. The closure runs once it can be read.
    store.with_replays(Some(&record), move || {
        storage.read(move |store, mailbox| {
            mailbox.post(WatchFromSheet(store.replay(&record)?));
            Ok(())
        });
    });
}

/// When the history of games has been read, has the table sorted afresh. If the statistics sheet was waiting
/// for it, a screen reader is told to read the sheet again.
fn sort_again_on_new_history(
    _: On<HistoryRead>,
    screen: Res<State<Screen>>,
    mut sheet_state: ResMut<Place>,
    mut table: ResMut<Table>,
    mut commands: Commands,
) {
    table.sort_again();
    if std::mem::take(&mut sheet_state.is_waiting) && *screen.get() == STATISTICS {
        commands.trigger(ReadSheet);
    }
}

/// Draws the statistics sheet: a list of the kinds of board that have been played, and the details of the
/// chosen one. They stand side by side in a wide window. Until there is a history, it shows only a message.
fn draw(
    records: Res<Records>,
    storage: Res<StorageQueue>,
    mut sheet_state: ResMut<Place>,
    mut table: ResMut<Table>,
    mut sheet: Sheet,
) {
    sheet_state.is_waiting = records.history.is_none() && storage.store.is_some();
    let Some((history, board, stats)) = chosen_board(&records, &sheet_state) else {
        let message = if sheet_state.is_waiting { phrase!("thinking") } else { phrase!("no-games") };
        let mut body = vec![text(message, TextStyle::Body).ink(Ink::Muted)];
        if records.history.as_ref().is_some_and(|history| !history.deleted.is_empty()) {
            body.push(deleting::deleted_games_button());
        }
        let footer = None;
        sheet.show(phrase!("statistics"), body, footer);
        return;
    };
    // Let the sheet fill a wide window.
    sheet.spread();
    let body = if sheet.width() >= SIDE_BY_SIDE_FROM {
        let list = board_list(history, board, &mut sheet_state.page, BOARDS_BESIDE);
        let list = list.rigid().style(|node| node.width = px(LIST_WIDTH));
        let details = details(history, board, stats, &mut table, sheet.width() - (LIST_WIDTH + GAP));
        vec![row(GAP, [list, details.grow()]).style(|node| node.align_items = AlignItems::Start)]
    } else {
        let list = board_list(history, board, &mut sheet_state.page, BOARDS_ABOVE);
        vec![list, details(history, board, stats, &mut table, sheet.width())]
    };
    let footer = None;
    sheet.show(phrase!("statistics"), body, footer);
}

/// Returns the history, the kind of board to show (the one picked if it still has games, or else the one played
/// last), and its statistics. Returns `None` if the history is unread or empty.
fn chosen_board<'a>(records: &'a Records, place: &Place) -> Option<(&'a History, Category, &'a Stats)> {
    let history = records.history.as_deref()?;
    let picked = place.board.and_then(|board| history.stats.get_key_value(&board));
    let played_last =
        || history.stats.iter().max_by_key(|(_, stats)| stats.games.last().map(|last| last.ended));
    let (&board, stats) = picked.or_else(played_last)?;
    Some((history, board, stats))
}

/// Builds the statistics of one kind of board: its totals, mean times, personal bests, charts and table of
/// games. They are laid out to fit `width`, in UI pixels.
fn details(history: &History, board: Category, stats: &Stats, table: &mut Table, width: f32) -> Element {
    let columns = if width >= TWO_COLUMNS_FROM { 2 } else { 1 };
    let mut parts = vec![
        text(labels::category(board), TextStyle::Title),
        card_rows(columns, 8.0, [totals(stats), averages(&stats.wins)]),
        bests(&stats.wins, 2 * columns),
    ];
    let charts = trend::charts(&stats.wins);
    if !charts.is_empty() {
        parts.push(card_rows(columns, 16.0, charts));
    }
    parts.push(table.element(stats, width, RowAction::Watch));
    parts.push(deleting::buttons(history));
    column(14.0, parts.into_iter().map(Element::rigid))
}

/// Builds one page of the list of the kinds of board that have been played, the latest first, with `shown`
/// highlighted. If `page` is past the end, it is changed to the last page.
fn board_list(history: &History, shown: Category, page: &mut usize, per_page: usize) -> Element {
    let mut boards: Vec<_> = history.stats.iter().collect();
    boards.sort_by_key(|(_, stats)| std::cmp::Reverse(stats.games.last().map(|last| last.ended)));
    let pages = boards.len().div_ceil(per_page);
    *page = (*page).min(pages - 1);

    let mut rows = Vec::new();
    for (&board, stats) in boards.into_iter().skip(*page * per_page).take(per_page) {
        rows.push(board_button(board, stats, board == shown));
    }
    if pages > 1 {
        // A short last page is filled up, so that the arrows under it stay put.
        rows.resize_with(per_page, || block().size(0.0, TARGET));
        let arrows = [(phrase!("previous-board"), *page > 0), (phrase!("next-board"), *page + 1 < pages)];
        rows.push(pager(BoardPages, phrase!("page", page = *page + 1, pages = pages), arrows));
    }
    column(6.0, rows)
}

/// A board's name, its wins and its best time, on a button that shows its details.
fn board_button(board: Category, stats: &Stats, is_shown: bool) -> Element {
    let name = labels::category(board);
    let won = phrase!("won-of", won = stats.won, played = stats.games.len());
    let lines = [text(name.clone(), TextStyle::Label), text(won.clone(), TextStyle::Caption)];
    let mut parts = vec![column(0.0, lines).grow()];
    let mut spoken = pair(name, won);
    if let Some(best) = stats.wins.best.first() {
        let time = labels::time(best.time_ms);
        parts.push(text(time.clone(), TextStyle::Label).rigid());
        spoken = pair(spoken, time);
    }
    let mut face = button_face(parts).padded(10.0, 4.0);
    if is_shown {
        face = face.wash(Ink::Accent).outline(Ink::Accent, 1.5);
    }
    face.does(ShowBoard(board), spoken)
}

/// Builds a row of four numbers: games played, win rate, the present winning streak and the longest.
fn totals(stats: &Stats) -> Element {
    figure_strip([
        (verbatim(stats.games.len()), phrase!("played")),
        (labels::percent(stats.win_rate()), phrase!("win-rate")),
        (verbatim(stats.streak), phrase!("streak")),
        (verbatim(stats.longest_streak), phrase!("longest-streak")),
    ])
}

/// Builds a row with the mean time of the last 5, 12 and 100 wins. A dash stands for a mean that is not
/// available.
fn averages(wins: &Wins) -> Element {
    figure_strip(AVERAGED.map(|count| {
        let mean = wins.average_ms(count).map_or(verbatim("–"), labels::rough_time);
        (mean, phrase!("last-wins", count = count))
    }))
}

/// Builds a grid with a card for each personal best: time, speed, efficiency, and time without flags.
/// Pressing a card opens the replay of that game.
fn bests(wins: &Wins, columns: usize) -> Element {
    if wins.games.is_empty() {
        return text(phrase!("no-best-time"), TextStyle::Caption);
    }
    let bests = [
        (phrase!("best-time"), wins.best.first().copied(), Column::Time),
        (phrase!("best-speed"), wins.best_speed, Column::Speed),
        (phrase!("best-efficiency"), wins.best_efficiency, Column::Efficiency),
        (phrase!("best-no-flag"), wins.best_no_flag, Column::Time),
    ];
    let mut cards = Vec::new();
    for (index, (name, record, measure)) in bests.into_iter().enumerate() {
        let Some(record) = record else { continue };
        let value = measure.words(&record);
        let parts = [figure(value.clone(), name.clone()).grow(), icon(Icon::Play).ink(Ink::Muted)];
        let spoken = phrase!("named-value", what = name, value = value);
        cards.push(button_face(parts).padded(10.0, 6.0).does(WatchRecorded(record, Some(index)), spoken));
    }
    card_rows(columns, 8.0, cards)
}
