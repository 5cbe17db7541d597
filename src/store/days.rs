//! What the player made of each day's two challenges, the daily board and the daily level, and their streak.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{LevelResult, Record};
use crate::generator::utc_date;

/// How one day's board went, over all the attempts at it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DailyOutcome {
    Won(Record),
    Lost(Record),
    /// The first attempt was lost. A retry, or the same game after an undo, was won.
    LostThenCleared {
        loss: Record,
        win: Record,
    },
}

impl DailyOutcome {
    fn of_first(attempt: Record) -> Self {
        if attempt.won { Self::Won(attempt) } else { Self::Lost(attempt) }
    }

    /// The outcome after one more `attempt`. The first loss and the first win stand, since the player knows the
    /// board by then. The exception is a ranked win, which can come later when two machines' data are merged.
    fn after(self, attempt: Record) -> Self {
        let is_better_win = |win: Record| attempt.ranked_time().is_some() && !win.details.ranked;
        match self {
            Self::Won(win) if is_better_win(win) => Self::Won(attempt),
            Self::Lost(loss) if attempt.won => Self::LostThenCleared { loss, win: attempt },
            Self::LostThenCleared { loss, win } if is_better_win(win) => {
                Self::LostThenCleared { loss, win: attempt }
            }
            _ => self,
        }
    }

    /// The game that settled it: the win if there is one, and otherwise the loss.
    pub fn record(self) -> Record {
        match self {
            Self::Won(record) | Self::Lost(record) | Self::LostThenCleared { win: record, .. } => record,
        }
    }
}

/// The outcome of each daily board that has been played to an end.
#[derive(Clone, Debug, Default)]
pub(crate) struct DailyOutcomes(BTreeMap<Date, DailyOutcome>);

impl DailyOutcomes {
    /// Gathers them from the finished games in `history`, which has the oldest first.
    pub fn of(history: &[Record]) -> Self {
        let mut outcomes = Self::default();
        for &record in history {
            outcomes.add(record);
        }
        outcomes
    }

    /// Takes in a finished game, if it was on a daily board. Adding a game twice changes nothing.
    pub fn add(&mut self, record: Record) {
        let Some(date) = record.details.daily else { return };
        let outcome = match self.get(date) {
            Some(earlier) => earlier.after(record),
            None => DailyOutcome::of_first(record),
        };
        self.0.insert(date, outcome);
    }

    pub fn get(&self, date: Date) -> Option<DailyOutcome> {
        self.0.get(&date).copied()
    }
}

/// One day's two results. Each is `None` until that challenge has been played to an end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DayResults {
    pub date: Date,
    pub board: Option<DailyOutcome>,
    pub level: Option<LevelResult>,
}

impl DayResults {
    pub fn is_empty(&self) -> bool {
        self.board.is_none() && self.level.is_none()
    }

    /// Whether the board was played after its day. A ranked game is never late, even if it ran past midnight,
    /// because only a board that is dealt on its own day is ranked.
    pub fn is_board_late(&self) -> bool {
        let Some(record) = self.board.map(DailyOutcome::record) else { return false };
        !record.details.ranked && utc_date(record.ended_at()) > self.date
    }

    /// Whether the level was first cleared after its day.
    pub fn is_level_late(&self) -> bool {
        self.level.is_some_and(|level| level.finished_on > self.date)
    }

    /// Either challenge will do: a ranked win of the board, or the level cleared on its day.
    pub fn counts_for_streak(&self) -> bool {
        let has_ranked_win = self.board.is_some_and(|board| board.record().ranked_time().is_some());
        has_ranked_win || (self.level.is_some() && !self.is_level_late())
    }
}

/// How many days in a row, up to `today`, [count for the streak](DayResults::counts_for_streak). If today does
/// not count yet, the streak ends at yesterday.
pub(crate) fn daily_streak(today: Date, results_of: impl Fn(Date) -> DayResults) -> usize {
    let counts = |day: &Date| results_of(*day).counts_for_streak();
    let last = if counts(&today) { Some(today) } else { today.yesterday().ok() };
    std::iter::successors(last, |day| day.yesterday().ok()).take_while(counts).count()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::formats::saved::GameDetails;
    use crate::rules::Level;
    use crate::store::LevelMark;

    fn january(day: i8) -> Date {
        date(2027, 1, day)
    }

    /// A ranked win of the board of `day`, at noon on that day.
    fn win(day: i8) -> Record {
        let (size, mines) = Level::Intermediate.shape();
        let noon = jiff::tz::Offset::UTC.to_timestamp(january(day).at(12, 0, 0, 0)).unwrap();
        Record {
            details: GameDetails { daily: Some(january(day)), ranked: true, ..GameDetails::default() },
            ended: noon.as_millisecond(),
            size,
            mines,
            won: true,
            time_ms: 50_000,
            bbbv: 60,
            bbbv_solved: 60,
            clicks: Default::default(),
            no_flags: false,
        }
    }

    fn loss(day: i8) -> Record {
        Record { won: false, ..win(day) }
    }

    fn unranked(record: Record) -> Record {
        Record { details: GameDetails { ranked: false, ..record.details }, ..record }
    }

    fn a_day_later(record: Record) -> Record {
        Record { ended: record.ended + 24 * 60 * 60 * 1000, ..record }
    }

    /// The results of `date`. Each of `levels` is a level's day, and the day on which it was cleared.
    fn results(history: &[Record], levels: &[(i8, i8)], date: Date) -> DayResults {
        let cleared = levels.iter().find(|&&(day, _)| january(day) == date);
        let level = cleared.map(|&(_, finished)| LevelResult {
            mark: LevelMark::Cleared,
            mistakes: 1,
            hints: 1,
            finished_on: january(finished),
        });
        DayResults { date, board: DailyOutcomes::of(history).get(date), level }
    }

    fn streak(history: &[Record], levels: &[(i8, i8)], today: i8) -> usize {
        daily_streak(january(today), |date| results(history, levels, date))
    }

    #[test]
    fn the_first_loss_and_the_first_win_stand() {
        let outcome = |history: &[Record]| DailyOutcomes::of(history).get(january(1)).unwrap();
        let retry = unranked(win(1));
        let faster_retry = Record { time_ms: 9000, ..retry };
        assert_eq!(outcome(&[win(1), unranked(loss(1)), faster_retry]), DailyOutcome::Won(win(1)));
        assert_eq!(outcome(&[loss(1), unranked(loss(1)), win(2)]), DailyOutcome::Lost(loss(1)));
        assert_eq!(
            outcome(&[loss(1), retry, faster_retry]),
            DailyOutcome::LostThenCleared { loss: loss(1), win: retry }
        );
    }

    #[test]
    fn a_ranked_win_from_another_machine_replaces_an_unranked_one() {
        assert_eq!(streak(&[unranked(win(1)), win(1)], &[], 1), 1);
        assert_eq!(streak(&[loss(1), unranked(win(1)), win(1)], &[], 1), 1);
    }

    #[test]
    fn the_streak_counts_days_in_a_row_and_waits_for_today() {
        let history = [win(1), win(3), win(4), win(5), loss(6)];
        assert_eq!([5, 6, 7].map(|today| streak(&history, &[], today)), [3, 3, 0]);
    }

    #[test]
    fn a_level_cleared_on_its_day_keeps_the_streak_after_a_lost_board() {
        assert_eq!(streak(&[win(1), loss(2), win(3)], &[(2, 2), (4, 4)], 4), 4);
    }

    #[test]
    fn an_unranked_win_extends_no_streak() {
        assert_eq!(streak(&[unranked(win(1))], &[], 1), 0);
    }

    #[test]
    fn a_day_that_is_played_late_is_marked_and_mends_no_streak() {
        let history = [win(1), a_day_later(unranked(win(2))), win(3)];
        let levels = [(2, 3)];
        let missed = results(&history, &levels, january(2));
        assert!(missed.is_board_late() && missed.is_level_late());
        assert_eq!(streak(&history, &levels, 3), 1);
    }

    #[test]
    fn a_ranked_game_that_ran_past_midnight_is_on_time() {
        let day = results(&[a_day_later(win(1))], &[], january(1));
        assert!(!day.is_board_late() && day.counts_for_streak());
    }
}
