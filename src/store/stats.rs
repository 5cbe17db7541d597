//! Records, worked out from the history.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::Record;
use crate::rules::{Grid, Logic, Mode};

/// Games are compared only with others of the same size and mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Category {
    pub size: Grid,
    pub mines: u32,
    /// `None` for layouts that came ready-made.
    pub mode: Option<Mode>,
}

impl Category {
    pub fn mode_name(self) -> &'static str {
        self.mode.map_or("given", Mode::name)
    }
}

/// Ranked wins that are measured against each other.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wins {
    /// Oldest first.
    pub games: Vec<Record>,
    /// The fastest few, fastest first.
    pub best: Vec<Record>,
    /// The one with the highest 3BV/s.
    pub best_speed: Option<Record>,
    pub best_efficiency: Option<Record>,
    pub best_no_flag: Option<Record>,
    /// Every time, in rising order.
    times: Vec<u32>,
}

impl Wins {
    const BEST_KEPT: usize = 5;

    fn add(&mut self, win: Record) {
        self.games.push(win);
        self.times.push(win.time_ms);
        self.best.insert(self.best.partition_point(|earlier| earlier.time_ms <= win.time_ms), win);
        self.best.truncate(Self::BEST_KEPT);
        if win.speed() > self.best_speed.and_then(|best| best.speed()) {
            self.best_speed = Some(win);
        }
        if self.best_efficiency.is_none_or(|best| win.efficiency() > best.efficiency()) {
            self.best_efficiency = Some(win);
        }
        if win.no_flags && self.best_no_flag.is_none_or(|best| win.time_ms < best.time_ms) {
            self.best_no_flag = Some(win);
        }
    }

    /// The place that a time has among them, from 1. Equal times share one.
    pub fn rank(&self, time_ms: u32) -> usize {
        self.times.partition_point(|&time| time < time_ms) + 1
    }

    /// The mean time of the last `count`, once there are so many.
    pub fn average_ms(&self, count: usize) -> Option<f64> {
        let last = &self.games[self.games.len().checked_sub(count)?..];
        Some(last.iter().map(|win| f64::from(win.time_ms)).sum::<f64>() / count as f64)
    }
}

/// One category's games, and what they add up to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stats {
    /// Oldest first.
    pub games: Vec<Record>,
    pub won: usize,
    /// Ranked wins since the last loss.
    pub streak: usize,
    pub longest_streak: usize,
    ranked: Wins,
    /// Boards that were asked to be easy are faster, so they have bests of their own.
    ranked_easy: Wins,
}

impl Stats {
    pub fn by_category(history: &[Record]) -> BTreeMap<Category, Self> {
        let mut all = BTreeMap::<_, Self>::new();
        for record in history {
            all.entry(record.category()).or_default().add(*record);
        }
        for stats in all.values_mut() {
            stats.ranked.times.sort_unstable();
            stats.ranked_easy.times.sort_unstable();
        }
        all
    }

    fn add(&mut self, record: Record) {
        self.games.push(record);
        self.won += usize::from(record.won);
        self.streak = if record.won { self.streak + usize::from(record.about.ranked) } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        match (record.ranked_time(), record.about.logic) {
            (None, _) => {}
            (_, Some(Logic::Easy)) => self.ranked_easy.add(record),
            _ => self.ranked.add(record),
        }
    }

    /// The wins that one on a board of this grade is measured against.
    pub fn wins(&self, logic: Option<Logic>) -> &Wins {
        if logic == Some(Logic::Easy) { &self.ranked_easy } else { &self.ranked }
    }

    pub fn win_rate(&self) -> f64 {
        self.won as f64 / self.games.len().max(1) as f64
    }
}

/// The daily boards won, ranked, on days in a row. Today's does not break the run until the day is over.
pub(crate) fn daily_streak(history: &[Record], today: Date) -> usize {
    let wins = history.iter().filter(|record| record.won && record.about.ranked);
    let won: BTreeSet<_> = wins.filter_map(|record| record.about.daily).collect();
    let last = if won.contains(&today) { Some(today) } else { today.yesterday().ok() };
    std::iter::successors(last, |day| day.yesterday().ok()).take_while(|day| won.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::saved::About;
    use crate::rules::Level;

    fn win(time_ms: u32, change: impl FnOnce(&mut Record)) -> Record {
        let (size, mines) = Level::Beginner.shape();
        let about = About { mode: Some(Mode::NoGuess), ranked: true, ..About::default() };
        let (clicks, bbbv) = (Default::default(), 10);
        let mut record = Record {
            about,
            ended: 0,
            size,
            mines,
            won: true,
            time_ms,
            bbbv,
            bbbv_solved: bbbv,
            clicks,
            no_flags: false,
        };
        change(&mut record);
        record
    }

    fn stats(history: &[Record]) -> Stats {
        Stats::by_category(history).into_values().next().unwrap()
    }

    #[test]
    fn a_win_on_easy_logic_does_not_take_the_best_time_from_harder_boards() {
        let stats = stats(&[win(9000, |_| {}), win(2000, |easy| easy.about.logic = Some(Logic::Easy))]);
        let best = |logic| stats.wins(logic).best[0].time_ms;
        assert_eq!([best(None), best(Some(Logic::Hard)), best(Some(Logic::Easy))], [9000, 9000, 2000]);
    }

    #[test]
    fn an_unranked_win_extends_no_streak() {
        let day = Date::constant(2026, 1, 2);
        let undone = win(1, |record| (record.about.ranked, record.about.daily) = (false, Some(day)));
        let history = [win(1, |_| {}), win(1, |lost| lost.won = false), undone];
        assert_eq!(
            (stats(&history).streak, stats(&history).longest_streak, daily_streak(&history, day)),
            (0, 1, 0)
        );
    }

    #[test]
    fn ranks_averages_and_bests_come_from_ranked_wins_alone() {
        let mut history =
            [7000, 3000, 5000, 5000, 4000, 8000].map(|ms| win(ms, |win| win.no_flags = ms > 4000)).to_vec();
        history
            .extend([win(1, |helped| helped.about.ranked = false), win(6000, |long| long.bbbv_solved = 60)]);
        let stats = stats(&history);
        let wins = stats.wins(None);
        assert_eq!([3000, 5000, 6000].map(|ms| wins.rank(ms)), [1, 3, 5]);
        assert_eq!([wins.average_ms(5), wins.average_ms(12)], [Some(5600.0), None]);
        assert_eq!([wins.best_speed, wins.best_no_flag].map(|best| best.unwrap().time_ms), [6000, 5000]);
    }
}
