//! How days and their results are written.

use jiff::civil::{Date, Weekday};

use super::results::Challenge;
use crate::game::features::levels;
use crate::game::ui::pair;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::store::{DailyOutcome, DayResults};

/// Such as "March 2027".
pub(super) fn month(date: Date) -> Phrase {
    phrase!("calendar-month", month = i32::from(date.month()), year = date.year().to_string())
}

/// Such as "1 March 2027".
pub(super) fn date(date: Date) -> Phrase {
    let day = i32::from(date.day());
    phrase!("calendar-date", day = day, month = i32::from(date.month()), year = date.year().to_string())
}

/// Such as "Mon".
pub(super) fn weekday(weekday: Weekday) -> Phrase {
    phrase!("calendar-weekday", weekday = i32::from(weekday.to_monday_one_offset()))
}

/// Such as "Today: 1 of 2 played".
pub(super) fn progress(today: &DayResults) -> Phrase {
    let done = Challenge::BOTH.into_iter().filter(|challenge| challenge.is_done(today)).count();
    phrase!("daily-progress", done = done)
}

/// The result of `challenge` in a few words, with whether it was late. `None` if it is not done.
pub(super) fn result(day: &DayResults, challenge: Challenge) -> Option<Phrase> {
    let (result, is_late) = match challenge {
        Challenge::Board => (board_result(day.board?), day.is_board_late()),
        Challenge::Level => (levels::describe_result(&day.level?), day.is_level_late()),
    };
    if is_late {
        return Some(pair(result, phrase!("daily-late")));
    }
    // A win that is late or follows a loss is always unranked, so only the others need to say so.
    if challenge == Challenge::Board
        && matches!(day.board, Some(DailyOutcome::Won(win)) if !win.details.ranked)
    {
        return Some(pair(result, phrase!("unranked")));
    }
    Some(result)
}

/// Such as "Daily board: Won · 47.120 s". `None` if the challenge is not done.
pub(super) fn named_result(day: &DayResults, challenge: Challenge) -> Option<Phrase> {
    Some(phrase!("named-value", what = challenge.name(), value = result(day, challenge)?))
}

fn board_result(outcome: DailyOutcome) -> Phrase {
    let words = match outcome {
        DailyOutcome::Won(record) | DailyOutcome::Lost(record) => labels::outcome(&record),
        DailyOutcome::LostThenCleared { .. } => phrase!("daily-lost-then-cleared"),
    };
    pair(words, labels::time(outcome.record().time_ms))
}
