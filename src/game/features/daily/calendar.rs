//! The calendar: today's two challenges, the streak, and a month of days with their results.

use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::day::{ChosenDay, DAY, ShowDay};
use super::results::{Challenge, DailyResults};
use super::{today, wording};
use crate::game::assets::Ink;
use crate::game::features::persistence::refresh_history;
use crate::game::runtime::{Announce, WallClock};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::store::{DailyOutcome, DayResults, LevelMark};

screen!(pub(crate) CALENDAR);

/// The calendar goes back no further, since the game had no daily board before this year.
const FIRST_MONTH: Date = Date::constant(2026, 1, 1);
const DAYS_IN_A_WEEK: usize = 7;
/// Every month is given this many rows, so that the arrows and the key stay put as the months are turned.
const MOST_WEEKS_IN_A_MONTH: usize = 6;

// Sizes are in UI pixels.
/// How far the days reach into the sheet's margins. Seven of them then fit a finger in the narrowest window.
const OVERHANG: f32 = 7.0;
// These were chosen by eye.
const MARK_SIDE: f32 = 15.0;
const LATE_MARK_SIDE: f32 = 10.0;
const DOT_SIDE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthShown>()
        .add_observer(turn_month)
        .add_systems(OnEnter(CALENDAR), refresh_history)
        .add_systems(OnEnter(Screen::MAIN), return_to_this_month);
    add_sheet(app, CALENDAR, draw);
}

/// The first day of the month that the player has turned to, or `None` for the present month.
#[derive(Resource, Default)]
struct MonthShown(Option<Date>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct MonthPages;

fn return_to_this_month(mut shown: ResMut<MonthShown>) {
    shown.0 = None;
}

/// Turns to an earlier or a later month, and has a screen reader say which.
fn turn_month(
    adjust: On<Adjust<MonthPages>>,
    clock: Res<WallClock>,
    mut shown: ResMut<MonthShown>,
    mut commands: Commands,
) {
    let Adjustment::Step(by) = adjust.how else { return };
    let this_month = today(&clock).first_of_month();
    let month = shown.0.unwrap_or(this_month).saturating_add(by.months()).max(FIRST_MONTH).min(this_month);
    shown.0 = Some(month);
    commands.trigger(Announce(wording::month(month)));
}

fn draw(results: DailyResults, shown: Res<MonthShown>, chosen: Res<ChosenDay>, mut sheet: Sheet) {
    let this_month = results.today().first_of_month();
    let month = shown.0.unwrap_or(this_month);
    let arrows =
        [(phrase!("previous-month"), month > FIRST_MONTH), (phrase!("next-month"), month < this_month)];
    let parts = [
        today_section(&results),
        pager(MonthPages, wording::month(month), arrows),
        month_grid(month, &results, chosen.date(results.today())),
        key_to_marks(),
    ];
    let footer = None;
    sheet.show(phrase!("calendar"), [column(6.0, parts.map(Element::rigid))], footer);
}

/// Today's board and level, under a heading that has the streak.
fn today_section(results: &DailyResults) -> Element {
    let streak = match results.streak() {
        Some(streak) => text(streak, TextStyle::Label).ink(Ink::Accent),
        None => text(phrase!("daily-no-streak"), TextStyle::Caption),
    };
    let heading = row(8.0, [text(phrase!("today"), TextStyle::Caption).grow(), streak]);
    column(0.0, [heading]).with_children(results.todays_links())
}

/// The days of the `month` that begins on that date, a week to a row. Weeks start on Monday, as the daily
/// level's difficulty does.
fn month_grid(month: Date, results: &DailyResults, chosen: Date) -> Element {
    let weekdays = Weekday::Monday.cycle_forward().take(DAYS_IN_A_WEEK);
    let headings =
        weekdays.map(|weekday| row(0.0, [text(wording::weekday(weekday), TextStyle::Caption)]).centred());

    let blank = || block().style(|node| node.height = px(TARGET));
    let mut days = Vec::new();
    days.resize_with(month.weekday().to_monday_zero_offset() as usize, blank);
    for date in month.series(1.day()).take(month.days_in_month() as usize) {
        days.push(day_cell(date, results, chosen));
    }
    days.resize_with(MOST_WEEKS_IN_A_MONTH * DAYS_IN_A_WEEK, blank);

    grid(DAYS_IN_A_WEEK as u16, 0.0, headings.chain(days))
        .style(|node| node.margin = UiRect::horizontal(px(-OVERHANG)))
}

/// A day's number over its two marks, on a button that opens the day. A day still to come has only its number.
fn day_cell(date: Date, results: &DailyResults, chosen: Date) -> Element {
    let is_to_come = date > results.today();
    let number = text(verbatim(date.day()), if is_to_come { TextStyle::Caption } else { TextStyle::Label });
    let day = results.of(date);
    let mut number = row(0.0, [number]);
    if day.is_board_late() || day.is_level_late() {
        number = number.with_children([late_mark()]);
    }
    let marks = if is_to_come {
        block().size(MARK_SIDE, MARK_SIDE)
    } else {
        row(1.0, [mark(day.board.map(board_mark)), mark(day.level.map(|level| level_mark(level.mark)))])
    };
    let mut cell = column(0.0, [number, marks]).centred().rounded(9.0).style(|node| node.height = px(TARGET));
    if is_to_come {
        return cell;
    }

    // A border in the sheet's own colour keeps the washed days apart.
    cell = cell.fill(Ink::Surface).outline(Ink::Surface, 1.5);
    if day.counts_for_streak() {
        cell = cell.wash(Ink::Accent);
    }
    if date == results.today() {
        cell = cell.outline(Ink::Accent, 1.5);
    }
    // The focus comes back from a sheet to the control that shows it, so the day last opened uses `Show`.
    let name = spoken_name(&day);
    let button = if date == chosen { cell.does(Show(DAY), name) } else { cell.does(ShowDay(date), name) };
    button.in_grid()
}

/// What a screen reader calls a day: its date, and each result that it has.
fn spoken_name(day: &DayResults) -> Phrase {
    let results = Challenge::BOTH.into_iter().filter_map(|challenge| wording::named_result(day, challenge));
    results.fold(wording::date(day.date), pair)
}

/// A result's icon and its colour. No two results share an icon, so none is told by colour alone.
type DayMark = (Icon, Ink);

const WON: DayMark = (Icon::Check, Ink::Good);
const LOST: DayMark = (Icon::Close, Ink::Bad);
const LOST_THEN_CLEARED: DayMark = (Icon::Again, Ink::Good);
const LATE: DayMark = (Icon::Clock, Ink::Muted);

fn board_mark(outcome: DailyOutcome) -> DayMark {
    match outcome {
        DailyOutcome::Won(_) => WON,
        DailyOutcome::Lost(_) => LOST,
        DailyOutcome::LostThenCleared { .. } => LOST_THEN_CLEARED,
    }
}

fn level_mark(mark: LevelMark) -> DayMark {
    match mark {
        LevelMark::Cleared => (Icon::Puzzle, Ink::Accent),
        LevelMark::Perfect => (Icon::Trophy, Ink::Accent),
    }
}

/// Draws a result's mark, or a dot where there is no result yet.
fn mark(result: Option<DayMark>) -> Element {
    let Some((symbol, ink)) = result else {
        let dot = block().size(DOT_SIDE, DOT_SIDE).rounded(DOT_SIDE / 2.0).fill(Ink::Line);
        return row(0.0, [dot]).centred().size(MARK_SIDE, MARK_SIDE);
    };
    icon(symbol).ink(ink).size(MARK_SIDE, MARK_SIDE)
}

/// A small clock to hang on the right of a day's number, which stays centred.
fn late_mark() -> Element {
    mark(Some(LATE)).size(LATE_MARK_SIDE, LATE_MARK_SIDE).style(|node| {
        node.position_type = PositionType::Absolute;
        node.left = percent(100);
        node.margin.left = px(1);
    })
}

/// Says what each mark means.
fn key_to_marks() -> Element {
    let entries = [
        (WON, phrase!("result-won")),
        (LOST, phrase!("result-lost")),
        (LOST_THEN_CLEARED, phrase!("daily-lost-then-cleared")),
        (level_mark(LevelMark::Cleared), phrase!("daily-level-cleared")),
        (level_mark(LevelMark::Perfect), phrase!("mark-perfect")),
        (LATE, phrase!("daily-late")),
    ];
    let entry = |(shown, meaning)| row(3.0, [mark(Some(shown)), text(meaning, TextStyle::Caption)]).rigid();
    row(10.0, entries.map(entry)).wrapping().centred().style(|node| node.row_gap = px(0))
}
