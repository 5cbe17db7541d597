//! Records for one size and mode at a time: totals, best times, a plot, and every game.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::Ink;
use crate::game::keep::Records;
use crate::game::platform;
use crate::game::ui::{
    Element, Icon, Type, along, block, column, icon, labels, list_item, row, section, text, tool,
};
use crate::locale::{Phrase, phrase};
use crate::store::{Record, Stats};

const GAMES_PER_PAGE: usize = 10;
/// A longer history is plotted as the mean times of this many runs of wins.
const MOST_DOTS: usize = 80;
const PLOT_HEIGHT: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Place>().add_observer(turn);
    add_screen(app, Screen::Statistics, draw);
}

#[derive(Resource, Default)]
struct Place {
    /// How many categories on from the one played last.
    category: i32,
    page: usize,
}

fn turn(action: On<Action>, mut place: ResMut<Place>) {
    match *action.event() {
        Action::Show(Screen::Statistics) => *place = Place::default(),
        Action::Adjust(Dial::Category, Adjustment::Step(by)) => {
            *place = Place { category: place.category + by, page: 0 }
        }
        Action::Adjust(Dial::Page, Adjustment::Step(by)) => {
            place.page = place.page.saturating_add_signed(by as isize)
        }
        _ => {}
    }
}

/// A title between two arrows, each with its name and whether it leads anywhere.
fn pager(dial: Dial, title: Phrase, [back, on]: [(&'static str, bool); 2]) -> Element {
    let arrow = |symbol, (name, enabled), by| {
        tool(symbol, name, Action::Adjust(dial, Adjustment::Step(by)), false).enabled(enabled)
    };
    row(
        6.0,
        [arrow(Icon::Back, back, -1), text(title, Type::Label).centred().grow(), arrow(Icon::Forward, on, 1)],
    )
}

fn draw(records: Res<Records>, place: Res<Place>, mut sheet: Sheet) {
    let Some(history) = records.history.as_ref().filter(|history| !history.stats.is_empty()) else {
        let message = if records.history.is_some() { "no-games" } else { "thinking" };
        return sheet.show("statistics", [text(message, Type::Body).ink(Ink::Muted)], None);
    };
    let first = history.stats.keys().position(|&category| Some(category) == history.last_played).unwrap_or(0);
    let chosen = (first as i32 + place.category).rem_euclid(history.stats.len() as i32);
    let Some((category, stats)) = history.stats.iter().nth(chosen as usize) else { return };
    let several = history.stats.len() > 1;
    let heading = pager(
        Dial::Category,
        labels::board((category.size, category.mines), category.mode),
        [("previous-board", several), ("next-board", several)],
    );

    let body = [
        Some(column(10.0, [heading, totals(stats)])),
        plot(stats).map(|plot| section("winning-times", [plot])),
        Some(best_times(stats)),
        Some(all_games(stats, place.page)),
    ];
    sheet.show("statistics", body.into_iter().flatten(), None);
}

fn totals(stats: &Stats) -> Element {
    let figures = [
        ("played", labels::verbatim(stats.games.len())),
        ("win-rate", phrase!("percent", value = format!("{:.0}", stats.win_rate() * 100.0))),
        ("streak", labels::verbatim(stats.streak)),
        ("longest-streak", labels::verbatim(stats.longest_streak)),
    ];
    let figure =
        |(label, value)| column(0.0, [text(value, Type::Title), text(label, Type::Caption)]).centred().grow();
    row(0.0, figures.map(figure)).wash(Ink::Accent).rounded(11.0).padded(0.0, 10.0)
}

fn best_times(stats: &Stats) -> Element {
    let list = match &stats.best[..] {
        [] => text("no-best-time", Type::Caption),
        best => column(0.0, best.iter().map(game)),
    };
    section("best-times", [list])
}

fn all_games(stats: &Stats, page: usize) -> Element {
    let pages = stats.games.len().div_ceil(GAMES_PER_PAGE);
    let page = page.min(pages - 1);
    let games = stats.games.iter().rev().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
    let title = phrase!("page", page = page + 1, pages = pages);
    let turner = pager(Dial::Page, title, [("newer", page > 0), ("older", page + 1 < pages)]);
    section("all-games", [column(0.0, games.map(game))]).with_children((pages > 1).then_some(turner))
}

fn game(record: &Record) -> Element {
    let (symbol, ink, result) = if record.won {
        (Icon::Check, Ink::Good, phrase!("result-won"))
    } else {
        (Icon::Close, Ink::Bad, phrase!("result-lost"))
    };
    let when = labels::verbatim(platform::local_time(record.ended_at()).strftime("%Y-%m-%d %H:%M"));
    let when = if record.about.ranked { when } else { labels::pair(when, phrase!("unranked")) };
    let lines = [
        row(
            8.0,
            [text(labels::time(record.time_ms), Type::Label).rigid(), text(when.clone(), Type::Caption)],
        ),
        text(labels::figures(record), Type::Caption),
    ];
    let parts = [icon(symbol).ink(ink), column(0.0, lines).grow(), icon(Icon::Play).ink(Ink::Muted)];
    list_item(
        labels::pair(labels::pair(result, labels::time(record.time_ms)), when),
        parts,
        Action::WatchRecorded(*record),
    )
}

/// Winning times from the first to the latest, once there are two.
fn plot(stats: &Stats) -> Option<Element> {
    let times: Vec<_> =
        stats.games.iter().filter(|record| record.won).map(|record| record.time_ms as f32 / 1000.0).collect();
    let means: Vec<_> = times
        .chunks(times.len().div_ceil(MOST_DOTS).max(1))
        .map(|run| run.iter().sum::<f32>() / run.len() as f32)
        .collect();
    let lowest = means.iter().copied().reduce(f32::min)?.floor();
    let highest = means.iter().copied().reduce(f32::max)?.floor() + 1.0;
    let dots = means.iter().enumerate().map(|(index, mean)| {
        let dot = along(
            block().size(6.0, 6.0).rounded(3.0).fill(Ink::Accent),
            0.03 + 0.94 * index as f32 / (means.len() - 1).max(1) as f32,
            6.0,
        );
        dot.style(|node| node.top = px(3.0 + (highest - mean) / (highest - lowest) * (PLOT_HEIGHT - 14.0)))
    });
    let area = block()
        .grow()
        .outline(Ink::Line, 1.0)
        .rounded(6.0)
        .style(|node| node.height = px(PLOT_HEIGHT))
        .with_children(dots);
    let scale = column(
        0.0,
        [highest, lowest].map(|seconds| text(phrase!("seconds", seconds = seconds as u32), Type::Caption)),
    )
    .rigid();
    let scale = scale.style(|node| {
        node.height = px(PLOT_HEIGHT);
        node.justify_content = JustifyContent::SpaceBetween;
        node.align_items = AlignItems::End;
    });
    (times.len() > 1).then(|| row(8.0, [scale, area]))
}
