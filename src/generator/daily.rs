//! The board of the day.
//!
//! It is the first `opening` Intermediate layout, from the date's seeds in order, that logic clears
//! from the centre. That rests only on the fixed deal and on what can be proved, so no tuning of the
//! no-guess generator can change it.

use jiff::civil::Date;

use super::{generate, grade};
use crate::rules::{Layout, Level, Mode};

/// About half of all deals need no guess, so no date comes near using its seeds up.
const SEEDS_A_DAY: u64 = 1000;

/// The board of the day for `date` (in UTC), which is the same for everyone.
///
/// Each date has its own range of seeds. They are tried in order, until one gives an Intermediate board that
/// can be cleared from the centre without guessing.
pub(crate) fn daily(date: Date) -> Option<Layout> {
    let spec = Level::Intermediate.spec(Mode::Opening);
    let start = spec.grid().centre();
    // The date as one number: 25 December 2026 is 20261225.
    let day = u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    (day * SEEDS_A_DAY..(day + 1) * SEEDS_A_DAY)
        .filter_map(|seed| generate(spec, start, seed).ok())
        .find(|layout| grade(layout, start).is_some())
}

/// The date in UTC, which picks the daily board wherever the player lives.
pub(crate) fn utc_date(moment: jiff::Timestamp) -> Date {
    jiff::tz::Offset::UTC.to_datetime(moment).date()
}

#[test]
fn past_dates_keep_their_boards() {
    let code = |year, month, day| {
        crate::formats::share::encode(&daily(jiff::civil::date(year, month, day)).unwrap()).unwrap()
    };
    assert_eq!(
        [code(2026, 12, 25), code(2027, 1, 1), code(2028, 2, 29)],
        [
            "ms1-ABAAEACIAAoBKAABMAIAQAAGDELQMBABDAAARgAQUAQQIAgBwQSu7w",
            "ms1-ABAAEACIDAgBACEAkQIDBBxgAAACAAAAACANUAhINEwgEAAARANPvg",
            "ms1-ABAAEACIQEABAgCkgAIIQYFAZgAQAAAUAAIAABBgDJQKCBAKMQBy0g"
        ]
    );
}
