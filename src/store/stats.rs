//! Records, worked out from the history.

use std::collections::BTreeMap;

use super::Record;
use crate::rules::{BoardSpec, Grade, Grid, Mode};

/// Which games are compared with each other. Every best, rank, total and chart goes by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Category {
    /// It includes the kind of board, so each kind has records of its own.
    pub size: Grid,
    pub mines: u32,
    /// `None` for layouts that came ready-made.
    pub mode: Option<Mode>,
    /// Boards that were asked to need only easy logic are faster.
    pub is_easy: bool,
}

impl Category {
    pub fn new((size, mines): (Grid, u32), mode: Option<Mode>, grade: Option<Grade>) -> Self {
        Self { size, mines, mode, is_easy: grade == Some(Grade::Easy) }
    }

    /// Where a game on this kind of board will be filed.
    pub fn of(board: BoardSpec) -> Self {
        Self::new((board.grid(), board.mines()), Some(board.mode()), board.grade())
    }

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
    /// Every one's [`ranking_key`], in rising order.
    ranking: Vec<(u32, i64, u64)>,
}

/// Of two equal times, the one that was set first ranks higher.
fn ranking_key(win: &Record) -> (u32, i64, u64) {
    (win.time_ms, win.ended, win.details.id)
}

impl Wins {
    /// How many of the fastest wins are listed.
    const BEST_KEPT: usize = 5;

    /// Adds a ranked win (one on an unseen board, with no help), and updates the list of best times and the
    /// records for speed, efficiency and play with no flags.
    fn add(&mut self, win: Record) {
        self.games.push(win);
        let key = ranking_key(&win);
        self.ranking.push(key);
        self.best.insert(self.best.partition_point(|other| ranking_key(other) <= key), win);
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

    /// The place of `win` among these wins, counting from 1. No two have the same place.
    pub fn rank(&self, win: &Record) -> usize {
        self.ranking.partition_point(|&other| other < ranking_key(win)) + 1
    }

    /// The mean time of the last `count` wins. `None` if there are fewer.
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
    pub wins: Wins,
}

impl Stats {
    /// Works out the statistics of the finished games in `history`, for each category. Games are in one
    /// category if they have the same size, kind of board, count of mines and mode, and agree on whether the
    /// player asked for a board that needs only easy logic.
    pub fn by_category(history: &[Record]) -> BTreeMap<Category, Self> {
        let mut all = BTreeMap::<_, Self>::new();
        for record in history {
            all.entry(record.category()).or_default().add(*record);
        }
        for stats in all.values_mut() {
            stats.wins.ranking.sort_unstable();
        }
        all
    }

    /// Adds the next finished game, and updates the wins and the streaks. A loss ends the streak, and only a
    /// ranked win (one on an unseen board, with no help) extends it.
    fn add(&mut self, record: Record) {
        self.games.push(record);
        if record.won {
            self.won += 1;
        } else {
            self.streak = 0;
        }
        if record.ranked_time().is_some() {
            self.streak += 1;
            self.wins.add(record);
        }
        self.longest_streak = self.longest_streak.max(self.streak);
    }

    pub fn win_rate(&self) -> f64 {
        self.won as f64 / self.games.len().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::saved::GameDetails;
    use crate::rules::Level;

    fn win(time_ms: u32, change: impl FnOnce(&mut Record)) -> Record {
        let (size, mines) = Level::Beginner.shape();
        let details = GameDetails { mode: Some(Mode::NoGuess), ranked: true, ..GameDetails::default() };
        let (clicks, bbbv) = (Default::default(), 10);
        let mut record = Record {
            details,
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
        let all = Stats::by_category(&[
            win(9000, |_| {}),
            win(2000, |easy| easy.details.grade = Some(Grade::Easy)),
        ]);
        let best = |grade| {
            let board = Level::Beginner.spec(Mode::NoGuess).with_grade(grade).unwrap();
            all[&Category::of(board)].wins.best[0].time_ms
        };
        assert_eq!([best(None), best(Some(Grade::Hard)), best(Some(Grade::Easy))], [9000, 9000, 2000]);
    }

    #[test]
    fn an_unranked_win_extends_no_streak() {
        let undone = win(1, |record| record.details.ranked = false);
        let history = [win(1, |_| {}), win(1, |lost| lost.won = false), undone];
        assert_eq!((stats(&history).streak, stats(&history).longest_streak), (0, 1));
    }

    #[test]
    fn ranks_averages_and_bests_come_from_ranked_wins_alone() {
        let mut history =
            [7000, 3000, 5000, 5000, 4000, 8000].map(|ms| win(ms, |win| win.no_flags = ms > 4000)).to_vec();
        history.extend([
            win(1, |helped| helped.details.ranked = false),
            win(6000, |long| long.bbbv_solved = 60),
        ]);
        for (record, ended) in history.iter_mut().zip(0..) {
            record.ended = ended;
        }
        let wins = stats(&history).wins;
        assert_eq!(wins.games.iter().map(|win| wins.rank(win)).collect::<Vec<_>>(), [6, 1, 3, 4, 2, 7, 5]);
        assert_eq!([wins.average_ms(5), wins.average_ms(12)], [Some(5600.0), None]);
        assert_eq!([wins.best_speed, wins.best_no_flag].map(|best| best.unwrap().time_ms), [6000, 5000]);
    }
}
