//! One day's sheet: its board and its level, each with its result and the ways to play and review it.

use bevy::prelude::*;
use jiff::civil::Date;

use super::board::PlayDaily;
use super::chat::CopyDay;
use super::results::{Challenge, DailyResults};
use super::review::ReviewDailyLevel;
use super::wording;
use crate::game::assets::Ink;
use crate::game::features::levels::PlayLevel;
use crate::game::features::persistence::StorageQueue;
use crate::game::features::statistics::WatchRecorded;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::levels::LevelId;
use crate::locale::{Phrase, phrase};
use crate::store::{DailyOutcome, Record};

screen!(pub(super) DAY);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenDay>().add_observer(show_day).add_observer(show_today);
    add_sheet(app, DAY, draw);
}

/// The day that was opened last, or `None` for today.
#[derive(Resource, Default)]
pub(super) struct ChosenDay(Option<Date>);

impl ChosenDay {
    pub fn date(&self, today: Date) -> Date {
        self.0.unwrap_or(today)
    }
}

/// Opens a day's sheet.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ShowDay(pub Date);

/// Opens today's sheet. It names a challenge because each challenge's row needs an event of its own.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct ShowResultOf(pub Challenge);

fn show_day(show: On<ShowDay>, mut chosen: ResMut<ChosenDay>, mut commands: Commands) {
    chosen.0 = Some(show.0);
    commands.trigger(Show(DAY));
}

fn show_today(_: On<ShowResultOf>, mut chosen: ResMut<ChosenDay>, mut commands: Commands) {
    chosen.0 = None;
    commands.trigger(Show(DAY));
}

fn draw(results: DailyResults, chosen: Res<ChosenDay>, storage: Res<StorageQueue>, mut sheet: Sheet) {
    let date = chosen.date(results.today());
    let day = results.of(date);
    let keeps_replays = storage.store.is_some();
    let note = if date < results.today() { phrase!("daily-late-note") } else { phrase!("daily-streak-note") };
    let body = [
        board_section(date, &results, keeps_replays),
        level_section(date, &results),
        text(note, TextStyle::Caption),
    ];
    let footer = if day.is_empty() {
        None
    } else {
        Some(labelled_tool(Icon::Share, phrase!("share"), CopyDay(date)).primary())
    };
    sheet.show(wording::date(date), body, footer);
}

fn board_section(date: Date, results: &DailyResults, keeps_replays: bool) -> Element {
    let outcome = results.of(date).board;
    let detail = match outcome {
        Some(outcome) => labels::figures(&outcome.record()),
        None => phrase!("daily-board-note"),
    };
    let mut buttons = vec![play_button(date, Challenge::Board, results, PlayDaily(date))];
    if keeps_replays && let Some(outcome) = outcome {
        let watch = |record: Record| WatchRecorded(record, None);
        buttons.push(action(phrase!("review"), Challenge::Board, watch(outcome.record())));
        if let DailyOutcome::LostThenCleared { loss, .. } = outcome {
            buttons.push(button(phrase!("daily-review-loss"), watch(loss)));
        }
    }
    challenge_section(date, Challenge::Board, results, detail, buttons)
}

fn level_section(date: Date, results: &DailyResults) -> Element {
    let mut buttons = vec![play_button(date, Challenge::Level, results, PlayLevel(LevelId::Daily(date)))];
    // During a new attempt, the solution would give a perfect mark away.
    if results.of(date).level.is_some() && !results.is_under_way(date, Challenge::Level) {
        buttons.push(action(phrase!("review"), Challenge::Level, ReviewDailyLevel(date)));
    }
    challenge_section(date, Challenge::Level, results, phrase!("daily-level-note"), buttons)
}

/// A challenge's name, its result, a line of `detail`, and its `buttons`.
fn challenge_section(
    date: Date,
    challenge: Challenge,
    results: &DailyResults,
    detail: Phrase,
    buttons: Vec<Element>,
) -> Element {
    let heading =
        row(8.0, [icon(challenge.icon()), text(challenge.name(), TextStyle::Label)]).ink(Ink::Accent);
    let lines = [text(results.status(date, challenge), TextStyle::Value), text(detail, TextStyle::Caption)];
    column(6.0, [heading, column(0.0, lines), button_row(buttons)])
}

/// The button that starts `challenge`, goes on with it, or plays it again. It stands out until that is done.
fn play_button(date: Date, challenge: Challenge, results: &DailyResults, play: impl Signal) -> Element {
    if results.is_under_way(date, challenge) {
        action(phrase!("continue"), challenge, play).primary()
    } else if challenge.is_done(&results.of(date)) {
        action(phrase!("retry"), challenge, play)
    } else {
        action(phrase!("daily-play"), challenge, play).primary()
    }
}

/// A button that shows `label`. A screen reader also says which challenge it is for, since both have one.
fn action(label: Phrase, challenge: Challenge, event: impl Signal) -> Element {
    button(label.clone(), event.clone()).does(event, pair(label, challenge.name()))
}
