//! Records for one size and mode at a time: totals, averages, trends, bests, and every game.

mod trend;

use bevy::prelude::*;

use super::menu;
use super::persistence::{History, HistoryRead, Records, StorageQueue, refresh_history};
use super::replay_viewer::Watch;
use crate::game::assets::Ink;
use crate::game::runtime::platform;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::rules::Logic;
use crate::store::{Category, Record, Stats, Wins};

screen!(STATISTICS);
const GAMES_PER_PAGE: usize = 10;
const AVERAGED: [usize; 3] = [5, 12, 100];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Place>()
        .add_observer(turn)
        .add_observer(watch)
        .add_observer(read_out_when_loaded)
        .add_observer(|show: On<ShowEasy>, mut place: ResMut<Place>| place.easy = Some(show.0))
        .add_systems(OnEnter(STATISTICS), (refresh_history, |mut place: ResMut<Place>| *place = default()));
    menu::add_rows(app, |mut slots: Slots| {
        slots.offer(menu::MORE, link(Icon::Statistics, phrase!("statistics"), None, Show(STATISTICS)))
    });
    add_sheet(app, STATISTICS, draw);
}

#[derive(Resource, Default)]
struct Place {
    /// How many categories on from the one played last.
    category: i32,
    page: usize,
    /// Whether to show the wins on Easy logic, if the player has said.
    easy: Option<bool>,
    is_waiting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pager {
    Category,
    Games,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowEasy(bool);

/// A game may be listed twice, so its row is known by the list as well.
#[derive(Event, Clone, Debug, PartialEq)]
struct WatchRecorded(Record, List);

#[derive(Clone, Copy, Debug, PartialEq)]
enum List {
    BestTimes,
    BestSpeed,
    BestNoFlag,
    All,
}

impl List {
    fn name(self) -> Phrase {
        match self {
            Self::BestTimes => phrase!("best-times"),
            Self::BestSpeed => phrase!("best-speed"),
            Self::BestNoFlag => phrase!("best-no-flag"),
            Self::All => phrase!("all-games"),
        }
    }
}

fn turn(adjust: On<Adjust<Pager>>, mut place: ResMut<Place>) {
    match (adjust.what, adjust.how) {
        (Pager::Category, Adjustment::Step(by)) => {
            *place = Place { category: place.category + by, ..default() }
        }
        (Pager::Games, Adjustment::Step(by)) => place.page = place.page.saturating_add_signed(by as isize),
        _ => {}
    }
}

fn watch(wanted: On<WatchRecorded>, storage: Res<StorageQueue>) {
    let (record, Some(store)) = (wanted.0, &storage.store) else { return };
    let storage = storage.clone();
    store.with_replays(Some(&record), move || {
        storage.read(move |store, mailbox| store.replay(&record).map(|replay| mailbox.post(Watch(replay))));
    });
}

fn read_out_when_loaded(
    _: On<HistoryRead>,
    screen: Res<State<Screen>>,
    mut place: ResMut<Place>,
    mut commands: Commands,
) {
    if std::mem::take(&mut place.is_waiting) && *screen.get() == STATISTICS {
        commands.trigger(ReadSheet);
    }
}

fn shown<'a>(history: &'a History, place: &Place) -> Option<(&'a Category, &'a Stats)> {
    let first = history.stats.keys().position(|&category| Some(category) == history.last_played).unwrap_or(0);
    let chosen = (first as i32 + place.category).checked_rem_euclid(history.stats.len() as i32)?;
    history.stats.iter().nth(chosen as usize)
}

fn draw(records: Res<Records>, storage: Res<StorageQueue>, mut place: ResMut<Place>, mut sheet: Sheet) {
    place.is_waiting = records.history.is_none() && storage.store.is_some();
    let found = records.history.as_deref().and_then(|history| Some((history, shown(history, &place)?)));
    let Some((history, (category, stats))) = found else {
        let message = if place.is_waiting { phrase!("thinking") } else { phrase!("no-games") };
        return sheet.show(phrase!("statistics"), [text(message, TextStyle::Body).ink(Ink::Muted)], None);
    };
    let several = history.stats.len() > 1;
    let title = labels::board((category.size, category.mines), category.mode);
    let heading = pager(
        Pager::Category,
        title,
        [(phrase!("previous-board"), several), (phrase!("next-board"), several)],
    );

    let easy =
        place.easy.unwrap_or(stats.games.last().is_some_and(|last| last.about.logic == Some(Logic::Easy)));
    let grades = (easy || !stats.wins(Some(Logic::Easy)).games.is_empty()).then(|| {
        choices([
            (phrase!("stats-harder"), !easy, ShowEasy(false)),
            (phrase!("stats-easy"), easy, ShowEasy(true)),
        ])
    });
    let wins = stats.wins(easy.then_some(Logic::Easy));
    let body = [
        Some(column(10.0, [heading, totals(stats)]).with_children(grades)),
        (!wins.games.is_empty()).then(|| averages(wins)),
        trend::of_time(wins).map(|plot| section(phrase!("winning-times"), [plot])),
        trend::of_speed(wins).map(|plot| section(phrase!("winning-speeds"), [plot])),
        Some(best_times(stats, wins)),
        wins.best_speed.map(|best| section(List::BestSpeed.name(), [game(&best, stats, List::BestSpeed)])),
        wins.best_no_flag
            .map(|best| section(List::BestNoFlag.name(), [game(&best, stats, List::BestNoFlag)])),
        Some(all_games(stats, place.page)),
    ];
    sheet.show(phrase!("statistics"), body.into_iter().flatten(), None);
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
    let average = |count| {
        (
            wins.average_ms(count).map_or(verbatim("–"), labels::rough_time),
            phrase!("last-wins", count = count),
        )
    };
    section(phrase!("averages"), [figure_strip(AVERAGED.map(average))])
}

fn best_times(stats: &Stats, wins: &Wins) -> Element {
    let list = match &wins.best[..] {
        [] => text(phrase!("no-best-time"), TextStyle::Caption),
        best => column(0.0, best.iter().map(|record| game(record, stats, List::BestTimes))),
    };
    section(List::BestTimes.name(), [list])
}

fn all_games(stats: &Stats, page: usize) -> Element {
    let pages = stats.games.len().div_ceil(GAMES_PER_PAGE);
    let page = page.min(pages - 1);
    let games = stats.games.iter().rev().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
    let title = phrase!("page", page = page + 1, pages = pages);
    let turner =
        pager(Pager::Games, title, [(phrase!("newer"), page > 0), (phrase!("older"), page + 1 < pages)]);
    let list = column(0.0, games.map(|record| game(record, stats, List::All)));
    section(List::All.name(), [list]).with_children((pages > 1).then_some(turner))
}

fn game(record: &Record, stats: &Stats, list: List) -> Element {
    let rank =
        record.ranked_time().map(|time| phrase!("rank", rank = stats.wins(record.about.logic).rank(time)));
    let lead = match rank.clone() {
        Some(rank) => text(rank, TextStyle::Label).ink(Ink::Accent).rigid(),
        None if record.won => icon(Icon::Check).ink(Ink::Good),
        None => icon(Icon::Close).ink(Ink::Bad),
    };
    let when = verbatim(platform::local_time(record.ended_at()).strftime("%Y-%m-%d %H:%M"));
    let remarks =
        [record.about.strict.then(|| phrase!("strict")), (!record.about.ranked).then(|| phrase!("unranked"))];
    let when: Phrase = remarks.into_iter().flatten().fold(when, pair);
    let time = labels::time(record.time_ms);
    let lines = [
        row(8.0, [text(time.clone(), TextStyle::Label).rigid(), text(when.clone(), TextStyle::Caption)]),
        text(labels::figures(record), TextStyle::Caption),
    ];
    let lead = row(0.0, [lead]).centred().rigid().style(|node| node.min_width = px(28));
    let parts = [lead, column(0.0, lines).grow(), icon(Icon::Play).ink(Ink::Muted)];
    let name = [time, when].into_iter().chain(rank).chain([list.name()]).fold(labels::outcome(record), pair);
    list_item(name, parts, WatchRecorded(*record, list))
}
