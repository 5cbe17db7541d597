//! One board's games, as a table that sorts and filters.

use bevy::prelude::*;

use super::WatchRecorded;
use super::deleting::DeleteGame;
use crate::game::assets::Ink;
use crate::game::runtime::platform;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::store::{Record, Stats};

const GAMES_PER_PAGE: usize = 10;
/// A table narrower than this, in UI pixels, has only the first few columns. Chosen by eye.
const ALL_COLUMNS_FROM: f32 = 640.0;
const COLUMNS_WHEN_NARROW: usize = 3;
/// The width of the badge that starts each row, in UI pixels. It has room for a rank of two digits.
const BADGE_WIDTH: f32 = 34.0;
const LAST_RANK_IN_BADGE: usize = 99;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Table>().add_observer(arrange).add_observer(turn_page);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Column {
    #[default]
    Date,
    Time,
    Speed,
    Efficiency,
    Bbbv,
    Clicks,
}

impl Column {
    const ALL: [Self; 6] = [Self::Date, Self::Time, Self::Speed, Self::Efficiency, Self::Bbbv, Self::Clicks];

    fn name(self) -> Phrase {
        match self {
            Self::Date => phrase!("date"),
            Self::Time => phrase!("time"),
            Self::Speed => verbatim("3BV/s"),
            Self::Efficiency => phrase!("efficiency"),
            Self::Bbbv => verbatim("3BV"),
            Self::Clicks => phrase!("clicks-all"),
        }
    }

    /// The number that a game is sorted by in this column.
    fn value(self, record: &Record) -> f64 {
        match self {
            Self::Date => record.ended as f64,
            Self::Time => record.time_ms.into(),
            Self::Speed => record.speed().unwrap_or(0.0),
            Self::Efficiency => record.efficiency(),
            Self::Bbbv => record.bbbv.into(),
            Self::Clicks => record.clicks.total() as f64,
        }
    }

    /// Whether the first sort by this column is in rising order, because less is better.
    fn starts_rising(self) -> bool {
        matches!(self, Self::Time | Self::Clicks)
    }

    /// What this column shows for a game.
    pub fn words(self, record: &Record) -> Phrase {
        match self {
            Self::Date => verbatim(platform::local_time(record.ended_at()).strftime("%Y-%m-%d %H:%M")),
            Self::Time => labels::time(record.time_ms),
            Self::Speed => labels::speed(record.speed()),
            Self::Efficiency => labels::percent(record.efficiency()),
            Self::Bbbv if record.won => verbatim(record.bbbv),
            Self::Bbbv => verbatim(format!("{}/{}", record.bbbv_solved, record.bbbv)),
            Self::Clicks => verbatim(record.clicks.total()),
        }
    }

    /// Gives `cell` this column's share of the table's width.
    fn sized(self, cell: Element) -> Element {
        cell.grow().style(|node| node.flex_grow = if self == Self::Date { 1.5 } else { 1.0 })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Won,
    Lost,
    Ranked,
    NoFlags,
}

impl Filter {
    /// Whether this filter lets a game into the table. `Ranked` and `NoFlags` let in only wins.
    fn keeps(self, record: &Record) -> bool {
        match self {
            Self::All => true,
            Self::Won => record.won,
            Self::Lost => !record.won,
            Self::Ranked => record.ranked_time().is_some(),
            Self::NoFlags => record.won && record.no_flags,
        }
    }
}

/// What a press on a game's row does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowAction {
    Watch,
    Delete,
}

#[derive(Resource, Default)]
pub(super) struct Table {
    sorted_by: Column,
    is_rising: bool,
    filter: Filter,
    page: usize,
    /// For each row, the index of its game. It is kept between frames, since there may be 100,000 games.
    order: Option<Vec<usize>>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Arrange {
    Sort(Column),
    Keep(Filter),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pages;

/// Sorts or filters the table of games, and goes back to its first page. Choosing the column that it is
/// already sorted by reverses the order.
fn arrange(how: On<Arrange>, mut table: ResMut<Table>) {
    match *how {
        Arrange::Sort(column) if column == table.sorted_by => table.is_rising = !table.is_rising,
        Arrange::Sort(column) => {
            table.sorted_by = column;
            table.is_rising = column.starts_rising();
        }
        Arrange::Keep(filter) => table.filter = filter,
    }
    table.start_again();
}

/// Turns the table of games to the next or the previous page.
fn turn_page(adjust: On<Adjust<Pages>>, mut table: ResMut<Table>) {
    if let Adjustment::Step(by) = adjust.how {
        table.page = table.page.saturating_add_signed(by as isize);
    }
}

/// What a game is sorted by.
struct SortKey {
    goes_last: bool,
    value: f64,
    index: usize,
}

impl Table {
    /// Sorts again when next drawn. Call it when the games have changed.
    pub fn sort_again(&mut self) {
        self.order = None;
    }

    /// Goes back to the first page, and sorts again when next drawn.
    pub fn start_again(&mut self) {
        self.order = None;
        self.page = 0;
    }

    /// Returns the indices of the games that pass the filter, sorted by the chosen column. Among games with
    /// equal values, the latest comes first.
    fn sort(&self, games: &[Record]) -> Vec<usize> {
        let mut keys = Vec::new();
        for (index, game) in games.iter().enumerate() {
            if self.filter.keeps(game) {
                // Except by date, losses come after all the wins, since a quick loss is no feat.
                let goes_last = !game.won && self.sorted_by != Column::Date;
                keys.push(SortKey { goes_last, value: self.sorted_by.value(game), index });
            }
        }
        keys.sort_unstable_by(|a, b| {
            let rising = a.value.total_cmp(&b.value);
            let by_value = if self.is_rising { rising } else { rising.reverse() };
            a.goes_last.cmp(&b.goes_last).then(by_value).then(b.index.cmp(&a.index))
        });
        keys.into_iter().map(|key| key.index).collect()
    }

    /// Builds the table of games, `width` UI pixels wide: the filter buttons, the headings, one page of rows,
    /// and arrows to turn the page. It sorts the games only if their order is not cached.
    pub fn element(&mut self, stats: &Stats, width: f32, action: RowAction) -> Element {
        let order = self.order.take().unwrap_or_else(|| self.sort(&stats.games));
        let pages = order.len().div_ceil(GAMES_PER_PAGE).max(1);
        self.page = self.page.min(pages - 1);
        let columns =
            if width >= ALL_COLUMNS_FROM { &Column::ALL } else { &Column::ALL[..COLUMNS_WHEN_NARROW] };

        let headings = columns.iter().map(|&column| column.sized(self.heading(column)));
        let mut headings = row(4.0, [block().size(BADGE_WIDTH, 1.0)]).with_children(headings);
        if action == RowAction::Delete {
            headings = headings.with_children([block().size(Icon::SIDE, 1.0)]);
        }
        let mut rows = vec![headings];
        for &index in order.iter().skip(self.page * GAMES_PER_PAGE).take(GAMES_PER_PAGE) {
            if let Some(record) = stats.games.get(index) {
                rows.push(game_row(record, stats, columns, action));
            }
        }

        // A short last page is as tall as the others, so that the arrows under it stay put. One row is the headings.
        let least_height = if pages > 1 { (GAMES_PER_PAGE + 1) as f32 * TARGET } else { 0.0 };
        let rows = column(0.0, rows).style(|node| node.min_height = px(least_height));
        let mut parts = vec![self.filter_buttons(), rows];
        if order.is_empty() {
            parts.push(text(phrase!("filter-none"), TextStyle::Caption));
        } else if pages > 1 {
            let arrows =
                [(phrase!("previous-page"), self.page > 0), (phrase!("next-page"), self.page + 1 < pages)];
            parts.push(pager(Pages, phrase!("page", page = self.page + 1, pages = pages), arrows));
        }
        self.order = Some(order);
        section(phrase!("all-games"), parts)
    }

    /// Builds a row with a button for each filter of the table. The one in use is highlighted.
    fn filter_buttons(&self) -> Element {
        let filters = [
            (phrase!("filter-all"), Filter::All),
            (phrase!("result-won"), Filter::Won),
            (phrase!("result-lost"), Filter::Lost),
            (phrase!("filter-ranked"), Filter::Ranked),
            (phrase!("filter-no-flags"), Filter::NoFlags),
        ];
        button_row(filters.map(|(name, filter)| {
            button(name, Arrange::Keep(filter)).on(filter == self.filter).padded(8.0, 0.0)
        }))
    }

    /// The button that sorts by `column`. It has an arrow if the table is sorted by that.
    fn heading(&self, column: Column) -> Element {
        let is_sorted_by = column == self.sorted_by;
        let mut parts = vec![text(column.name(), TextStyle::Label)];
        if is_sorted_by {
            let arrow = if self.is_rising { "↑" } else { "↓" };
            parts.push(text(verbatim(arrow), TextStyle::Label).rigid());
        }
        button_face(parts)
            .quiet(Ink::Surface)
            .ink(if is_sorted_by { Ink::Accent } else { Ink::Muted })
            .style(|node| node.justify_content = JustifyContent::Start)
            .does(Arrange::Sort(column), phrase!("sort-by", column = column.name()))
    }
}

/// Builds one game's row of the table: a badge with its rank or outcome, and a cell for each of `columns`.
/// The row is a button, which opens the game's replay or deletes the game.
fn game_row(record: &Record, stats: &Stats, columns: &[Column], action: RowAction) -> Element {
    let rank = if record.ranked_time().is_some() { Some(stats.wins.rank(record)) } else { None };
    let remarks = remarks(record);

    let mut parts = vec![badge(record, rank)];
    for &shown in columns {
        let cell = if shown == Column::Date {
            let remarks = remarks.clone().map(|remarks| text(remarks, TextStyle::Caption));
            column(0.0, [text(shown.words(record), TextStyle::Caption)]).with_children(remarks)
        } else {
            row(0.0, [text(shown.words(record), TextStyle::Body)])
        };
        parts.push(shown.sized(cell));
    }

    let mut spoken = vec![Column::Time.words(record), Column::Date.words(record), labels::figures(record)];
    if let Some(rank) = rank {
        spoken.push(phrase!("rank", rank = rank));
    }
    spoken.extend(remarks);
    let name = spoken.into_iter().fold(labels::outcome(record), pair);
    let item = match action {
        RowAction::Watch => {
            let best_index = None;
            list_item(name, parts, WatchRecorded(*record, best_index))
        }
        RowAction::Delete => {
            parts.push(icon(Icon::Bin).ink(Ink::Bad));
            let name = phrase!("named-value", what = phrase!("delete"), value = name);
            list_item(name, parts, DeleteGame(record.details.id))
        }
    };
    item.style(|node| node.column_gap = px(4))
}

/// The game's rank if that is short enough to fit, or else a tick for a win and a cross for a loss.
fn badge(record: &Record, rank: Option<usize>) -> Element {
    let badge = match rank {
        Some(rank) if rank <= LAST_RANK_IN_BADGE => {
            text(phrase!("rank", rank = rank), TextStyle::Label).ink(Ink::Accent).rigid()
        }
        _ if record.won => icon(Icon::Check).ink(Ink::Good),
        _ => icon(Icon::Close).ink(Ink::Bad),
    };
    row(0.0, [badge]).size(BADGE_WIDTH, 20.0)
}

/// Lists what was unusual about a game, such as "Strict · NF", where NF means won with no flags. Returns
/// `None` if nothing was.
fn remarks(record: &Record) -> Option<Phrase> {
    let mut remarks = Vec::new();
    if record.details.strict {
        remarks.push(phrase!("strict"));
    }
    if !record.details.ranked {
        remarks.push(phrase!("unranked"));
    }
    if record.won && record.no_flags {
        remarks.push(verbatim("NF"));
    }
    if record.details.flags_by_number {
        remarks.push(phrase!("flagged-by-number"));
    }
    remarks.into_iter().reduce(pair)
}
