//! Records for one size and mode at a time: totals, best times, a plot, and every game.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::Ink;
use crate::game::keep::Records;
use crate::game::platform;
use crate::game::ui::{
    Element, Icon, Type, block, column, icon, labels, list_item, row, section, text, tool,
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
        return sheet.show(
            "statistics",
            [text(if records.history.is_some() { "no-games" } else { "thinking" }, Type::Body)
                .ink(Ink::Muted)],
            None,
        );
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

    let figure = |label: &'static str, value: Phrase| {
        column(0.0, [text(value, Type::Title), text(label, Type::Caption)]).centred().grow()
    };
    let totals = row(
        0.0,
        [
            figure("played", labels::verbatim(stats.games.len())),
            figure("win-rate", phrase!("percent", value = format!("{:.0}", stats.win_rate() * 100.0))),
            figure("streak", labels::verbatim(stats.streak)),
            figure("longest-streak", labels::verbatim(stats.longest_streak)),
        ],
    );
    let best = match &stats.best[..] {
        [] => text("no-best-time", Type::Caption),
        best => column(0.0, best.iter().map(game)),
    };
    let pages = stats.games.len().div_ceil(GAMES_PER_PAGE);
    let page = place.page.min(pages - 1);
    let games =
        column(0.0, stats.games.iter().rev().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE).map(game));
    let turner = pager(
        Dial::Page,
        phrase!("page", page = page + 1, pages = pages),
        [("newer", page > 0), ("older", page + 1 < pages)],
    );

    let body = [
        Some(column(10.0, [heading, totals.wash(Ink::Accent).rounded(11.0).padded(0.0, 10.0)])),
        plot(stats).map(|plot| section("winning-times", [plot])),
        Some(section("best-times", [best])),
        Some(section("all-games", [games]).with_children((pages > 1).then_some(turner))),
    ];
    sheet.show("statistics", body.into_iter().flatten(), None);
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
    let (lowest, highest) = (
        means.iter().copied().reduce(f32::min)?.floor(),
        means.iter().copied().reduce(f32::max)?.floor() + 1.0,
    );
    let dots = means.iter().enumerate().map(|(index, mean)| {
        let dot = crate::game::ui::along(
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
        (node.height, node.justify_content, node.align_items) =
            (px(PLOT_HEIGHT), JustifyContent::SpaceBetween, AlignItems::End)
    });
    (times.len() > 1).then(|| row(8.0, [scale, area]))
}
