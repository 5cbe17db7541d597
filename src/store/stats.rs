//! Records, worked out from the history.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::Record;
use crate::rules::{Grid, Mode};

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

/// One category's games, and what they add up to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stats {
    /// Oldest first.
    pub games: Vec<Record>,
    pub won: usize,
    /// The fastest ranked wins, fastest first.
    pub best: Vec<Record>,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub longest_streak: usize,
}

impl Stats {
    const BEST_KEPT: usize = 5;

    pub fn by_category(history: &[Record]) -> BTreeMap<Category, Self> {
        let mut all = BTreeMap::<_, Self>::new();
        for record in history {
            all.entry(record.category()).or_default().add(*record);
        }
        all
    }

    fn add(&mut self, record: Record) {
        self.games.push(record);
        self.won += usize::from(record.won);
        self.streak = if record.won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if let Some(time) = record.ranked_time() {
            self.best.insert(self.best.partition_point(|earlier| earlier.time_ms <= time), record);
            self.best.truncate(Self::BEST_KEPT);
        }
    }

    pub fn win_rate(&self) -> f64 {
        self.won as f64 / self.games.len().max(1) as f64
    }
}

/// The daily boards won on days in a row. Today's does not break the run until the day is over.
pub(crate) fn daily_streak(history: &[Record], today: Date) -> usize {
    let won: BTreeSet<_> =
        history.iter().filter(|record| record.won).filter_map(|record| record.about.daily).collect();
    let last = if won.contains(&today) { Some(today) } else { today.yesterday().ok() };
    std::iter::successors(last, |day| day.yesterday().ok()).take_while(|day| won.contains(day)).count()
}
