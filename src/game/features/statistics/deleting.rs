//! Deleting games from the records, and restoring them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::table::{Column, RowAction, Table};
use super::{Place, chosen_board};
use crate::game::assets::Ink;
use crate::game::features::persistence::{History, Records, StorageQueue, read_history};
use crate::game::runtime::{Notice, WallClock, Withdraw};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::store::{Category, Change, Deletion, Record};

screen!(DELETE_GAMES);
screen!(RESET_RECORDS);
screen!(DELETED_GAMES);

const DELETIONS_PER_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastDeletion>()
        .init_resource::<DeletedPage>()
        .add_observer(delete_game)
        .add_observer(reset_records)
        .add_observer(keep_records)
        .add_observer(undo)
        .add_observer(restore)
        .add_observer(turn_page)
        .add_systems(OnEnter(DELETE_GAMES), keep_to_board)
        .add_systems(OnEnter(RESET_RECORDS), keep_to_board)
        .add_systems(OnEnter(DELETED_GAMES), go_to_first_page);
    add_sheet(app, DELETE_GAMES, draw_games);
    add_sheet(app, RESET_RECORDS, draw_reset);
    add_sheet(app, DELETED_GAMES, draw_deleted);
}

/// Deletes the game with this id.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct DeleteGame(pub u64);

#[derive(Event, Clone, Debug, PartialEq)]
struct ResetRecords(Category);

/// Goes back, as the sheet's own arrow does. It is an event of its own so that its button can take the focus.
#[derive(Event, Clone, Debug, PartialEq)]
struct KeepRecords;

#[derive(Event, Clone, Debug, PartialEq)]
struct UndoDeletion;

/// Restores the game with this id, and all that were deleted with it.
#[derive(Event, Clone, Debug, PartialEq)]
struct Restore(u64);

/// The ids of the games that were deleted last, until that is undone.
#[derive(Resource, Default)]
struct LastDeletion(Vec<u64>);

/// The page of the list of deleted games.
#[derive(Resource, Default)]
struct DeletedPage(usize);

#[derive(Clone, Copy, Debug, PartialEq)]
struct DeletedPages;

/// Changes which games are deleted, and has the history read again.
#[derive(SystemParam)]
struct Deleter<'w, 's> {
    storage: Res<'w, StorageQueue>,
    clock: Res<'w, WallClock>,
    last: ResMut<'w, LastDeletion>,
    commands: Commands<'w, 's>,
}

impl Deleter<'_, '_> {
    /// Deletes `games`, and says so in a notice that has an Undo button.
    fn delete(&mut self, games: Vec<u64>) {
        self.take_last();
        self.last.0.clone_from(&games);
        let news = Notice::Lasting(deleted_news(games.len()));
        self.commands.trigger(Suggest(news, button(phrase!("undo"), UndoDeletion)));
        let at = self.clock.timestamp().as_millisecond();
        self.storage.queue_change(Change::GamesDeleted(Deletion { at, games }));
        self.storage.read(read_history);
    }

    fn restore(&mut self, games: Vec<u64>) {
        self.take_last();
        self.commands.trigger(Notice::News(phrase!("games-restored", count = games.len())));
        self.storage.queue_change(Change::GamesRestored(games));
        self.storage.read(read_history);
    }

    /// Takes down the notice of the last deletion, and returns the ids of its games.
    fn take_last(&mut self) -> Vec<u64> {
        self.commands.trigger(Withdraw(deleted_news(self.last.0.len())));
        std::mem::take(&mut self.last.0)
    }
}

fn deleted_news(count: usize) -> Phrase {
    phrase!("games-deleted", count = count)
}

fn ids(games: &[Record]) -> Vec<u64> {
    games.iter().map(|game| game.details.id).collect()
}

/// Fixes the board that the statistics were showing as the one to delete from. Otherwise, once its last game was
/// deleted, another board's games would come under the pointer.
fn keep_to_board(records: Res<Records>, mut place: ResMut<Place>) {
    place.board = chosen_board(&records, &place).map(|(_, board, _)| board);
}

fn delete_game(game: On<DeleteGame>, mut deleter: Deleter) {
    deleter.delete(vec![game.0]);
}

/// Deletes all of a board's games, and goes back to the statistics.
fn reset_records(board: On<ResetRecords>, records: Res<Records>, mut deleter: Deleter) {
    if let Some(stats) = records.stats(board.0) {
        deleter.delete(ids(&stats.games));
    }
    deleter.commands.trigger(Back);
}

fn keep_records(_: On<KeepRecords>, mut commands: Commands) {
    commands.trigger(Back);
}

fn undo(_: On<UndoDeletion>, mut deleter: Deleter) {
    let games = deleter.take_last();
    deleter.restore(games);
}

fn restore(wanted: On<Restore>, records: Res<Records>, mut deleter: Deleter) {
    let Some(history) = &records.history else { return };
    if let Some(games) = history.deleted.iter().find(|games| games[0].details.id == wanted.0) {
        deleter.restore(ids(games));
    }
}

fn go_to_first_page(mut page: ResMut<DeletedPage>) {
    page.0 = 0;
}

fn turn_page(adjust: On<Adjust<DeletedPages>>, mut page: ResMut<DeletedPage>) {
    if let Adjustment::Step(by) = adjust.how {
        page.0 = page.0.saturating_add_signed(by as isize);
    }
}

/// The buttons that lead to these sheets, for the end of the statistics.
pub(super) fn buttons(history: &History) -> Element {
    button_row([
        button(phrase!("delete-games"), Show(DELETE_GAMES)),
        button(phrase!("reset-records"), Show(RESET_RECORDS)),
        deleted_games_button().enabled(!history.deleted.is_empty()),
    ])
}

pub(super) fn deleted_games_button() -> Element {
    button(phrase!("deleted-games"), Show(DELETED_GAMES))
}

/// Draws the table of one board's games, in which a press deletes a game.
fn draw_games(records: Res<Records>, place: Res<Place>, mut table: ResMut<Table>, mut sheet: Sheet) {
    let mut body = Vec::new();
    if let Some(board) = place.board
        && let Some(stats) = records.stats(board)
    {
        let advice = text(phrase!("delete-games-note"), TextStyle::Body);
        body.push(section(labels::category(board), [advice]));
        body.push(table.element(stats, sheet.width(), RowAction::Delete));
    } else {
        body.push(text(phrase!("delete-games-none"), TextStyle::Body).ink(Ink::Muted));
    }
    let footer = None;
    sheet.show(phrase!("delete-games"), body, footer);
}

/// Draws the question that is asked before a board's records are reset. Cancel comes first, and so has the focus.
fn draw_reset(records: Res<Records>, place: Res<Place>, mut sheet: Sheet) {
    let Some((board, stats)) = place.board.and_then(|board| Some((board, records.stats(board)?))) else {
        let footer = None;
        sheet.show(phrase!("reset-records"), [text(phrase!("delete-games-none"), TextStyle::Body)], footer);
        return;
    };
    let lines = [phrase!("reset-records-ask", count = stats.games.len()), phrase!("reset-records-note")];
    let body = section(labels::category(board), lines.map(|line| text(line, TextStyle::Prose)));
    let reset = button(phrase!("reset-records"), ResetRecords(board)).ink(Ink::Bad);
    let buttons = button_row([button(phrase!("cancel"), KeepRecords), reset]);
    sheet.show(phrase!("reset-records"), [body], Some(buttons));
}

/// Draws a page of the deletions, the latest first. A press restores one.
fn draw_deleted(records: Res<Records>, mut page: ResMut<DeletedPage>, mut sheet: Sheet) {
    let deleted = records.history.as_ref().map_or(&[][..], |history| &history.deleted);
    let pages = deleted.len().div_ceil(DELETIONS_PER_PAGE).max(1);
    page.0 = page.0.min(pages - 1);

    let advice =
        if deleted.is_empty() { phrase!("deleted-games-none") } else { phrase!("deleted-games-note") };
    let shown = deleted.iter().skip(page.0 * DELETIONS_PER_PAGE).take(DELETIONS_PER_PAGE);
    let mut parts = vec![text(advice, TextStyle::Body), column(0.0, shown.map(|games| deletion_row(games)))];
    if pages > 1 {
        let arrows = [(phrase!("previous-page"), page.0 > 0), (phrase!("next-page"), page.0 + 1 < pages)];
        parts.push(pager(DeletedPages, phrase!("page", page = page.0 + 1, pages = pages), arrows));
    }
    let footer = None;
    sheet.show(phrase!("deleted-games"), [column(8.0, parts.into_iter().map(Element::rigid))], footer);
}

/// The row for `games`, which were deleted together, and so are of one board. It is dated by the last of them.
fn deletion_row(games: &[Record]) -> Element {
    let first = &games[0];
    let what = if games.len() == 1 {
        pair(labels::outcome(first), Column::Time.words(first))
    } else {
        phrase!("deleted-count", count = games.len())
    };
    let note = pair(what, Column::Date.words(&games[games.len() - 1]));
    let board = labels::category(first.category());
    let name = phrase!("named-value", what = phrase!("restore"), value = pair(board.clone(), note.clone()));
    let lines = column(0.0, [text(board, TextStyle::Label), text(note, TextStyle::Caption)]);
    list_item(name, [lines.grow(), icon(Icon::Undo).ink(Ink::Accent)], Restore(first.details.id))
}
