//! One board's games, as a table that sorts and filters.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::WatchRecorded;
use crate::game::assets::Ink;
use crate::game::runtime::platform;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::store::{Record, Stats};

const GAMES_PER_PAGE: usize = 10;
/// A narrower table leaves out the columns that can be spared.
const ALL_COLUMNS_FROM: f32 = 640.0;
const LEAD: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Table>().add_observer(arrange).add_observer(turn);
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

    /// Whether its best is its least.
    fn starts_rising(self) -> bool {
        matches!(self, Self::Time | Self::Clicks)
    }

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

#[derive(Resource, Default)]
pub(super) struct Table {
    sorted_by: Column,
    is_rising: bool,
    filter: Filter,
    page: usize,
    /// The place of each row among the games. It is worked out once, since there may be 100,000.
    order: Option<Vec<usize>>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Arrange {
    Sort(Column),
    Keep(Filter),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pages;

fn arrange(how: On<Arrange>, mut table: ResMut<Table>) {
    match *how {
        Arrange::Sort(column) if column == table.sorted_by => table.is_rising ^= true,
        Arrange::Sort(column) => (table.sorted_by, table.is_rising) = (column, column.starts_rising()),
        Arrange::Keep(filter) => table.filter = filter,
    }
    table.start_again();
}

fn turn(adjust: On<Adjust<Pages>>, mut table: ResMut<Table>) {
    if let Adjustment::Step(by) = adjust.how {
        table.page = table.page.saturating_add_signed(by as isize);
    }
}

impl Table {
    /// For when the games are others.
    pub fn start_again(&mut self) {
        (self.order, self.page) = (None, 0);
    }

    /// By any figure, wins come first, since a quick loss is no feat.
    fn sort(&self, games: &[Record]) -> Vec<usize> {
        let kept = games.iter().enumerate().filter(|(_, game)| self.filter.keeps(game));
        let mut rows: Vec<_> = kept
            .map(|(index, game)| {
                (!game.won && self.sorted_by != Column::Date, self.sorted_by.value(game), index)
            })
            .collect();
        let way = if self.is_rising { |order: Ordering| order } else { Ordering::reverse };
        rows.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(way(a.1.total_cmp(&b.1))).then(b.2.cmp(&a.2)));
        rows.into_iter().map(|(.., index)| index).collect()
    }

    pub fn element(&mut self, stats: &Stats, width: f32) -> Element {
        let order = self.order.take().unwrap_or_else(|| self.sort(&stats.games));
        let pages = order.len().div_ceil(GAMES_PER_PAGE).max(1);
        self.page = self.page.min(pages - 1);
        let columns = &Column::ALL[..if width >= ALL_COLUMNS_FROM { 6 } else { 3 }];

        let filters = [
            (phrase!("filter-all"), Filter::All),
            (phrase!("result-won"), Filter::Won),
            (phrase!("result-lost"), Filter::Lost),
            (phrase!("filter-ranked"), Filter::Ranked),
            (phrase!("filter-no-flags"), Filter::NoFlags),
        ];
        let filters = filters.map(|(name, filter)| {
            button(name, Arrange::Keep(filter)).on(filter == self.filter).padded(8.0, 0.0)
        });
        let heading = row(4.0, [block().size(LEAD, 1.0)])
            .with_children(columns.iter().map(|&column| column.sized(self.heading(column))));
        let games = order
            .iter()
            .skip(self.page * GAMES_PER_PAGE)
            .take(GAMES_PER_PAGE)
            .filter_map(|&index| stats.games.get(index));
        let rows = column(0.0, [heading]).with_children(games.map(|record| game(record, stats, columns)));
        let title = phrase!("page", page = self.page + 1, pages = pages);
        let arrows =
            [(phrase!("previous-page"), self.page > 0), (phrase!("next-page"), self.page + 1 < pages)];
        let last = match order.len() {
            0 => Some(text(phrase!("filter-none"), TextStyle::Caption)),
            _ => (pages > 1).then(|| pager(Pages, title, arrows)),
        };
        self.order = Some(order);
        section(phrase!("all-games"), [button_row(filters), rows]).with_children(last)
    }

    fn heading(&self, column: Column) -> Element {
        let arrow = (column == self.sorted_by)
            .then(|| text(verbatim(if self.is_rising { "↑" } else { "↓" }), TextStyle::Label).rigid());
        let face = button_face([text(column.name(), TextStyle::Label)].into_iter().chain(arrow.clone()))
            .quiet(Ink::Surface);
        let face = face
            .ink(if arrow.is_some() { Ink::Accent } else { Ink::Muted })
            .style(|node| node.justify_content = JustifyContent::Start);
        face.does(Arrange::Sort(column), phrase!("sort-by", column = column.name()))
    }
}

fn game(record: &Record, stats: &Stats, columns: &[Column]) -> Element {
    let rank = record.ranked_time().is_some().then(|| stats.wins.rank(record));
    let lead = match rank.filter(|&rank| rank < 100) {
        Some(rank) => text(phrase!("rank", rank = rank), TextStyle::Label).ink(Ink::Accent).rigid(),
        None if record.won => icon(Icon::Check).ink(Ink::Good),
        None => icon(Icon::Close).ink(Ink::Bad),
    };
    let remarks = [
        record.about.strict.then(|| phrase!("strict")),
        (!record.about.ranked).then(|| phrase!("unranked")),
        (record.won && record.no_flags).then(|| verbatim("NF")),
        record.about.flags_by_number.then(|| phrase!("flagged-by-number")),
    ];
    let remarks = remarks.into_iter().flatten().reduce(pair);
    let cell = |&shown: &Column| match shown {
        Column::Date => {
            let lines = [Some(shown.words(record)), remarks.clone()].into_iter().flatten();
            shown.sized(column(0.0, lines.map(|line| text(line, TextStyle::Caption))))
        }
        _ => shown.sized(row(0.0, [text(shown.words(record), TextStyle::Body)])),
    };
    let parts = [row(0.0, [lead]).size(LEAD, 20.0)].into_iter().chain(columns.iter().map(cell));
    let spoken =
        [Column::Time.words(record), Column::Date.words(record), labels::figures(record)].into_iter();
    let name = spoken
        .chain(rank.map(|rank| phrase!("rank", rank = rank)))
        .chain(remarks.clone())
        .fold(labels::outcome(record), pair);
    list_item(name, parts, WatchRecorded(*record, None)).style(|node| node.column_gap = px(4))
}
