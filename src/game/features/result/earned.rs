//! What a win has earned: a best time, a place among the player's wins, a streak, and a goal to go on to.

use crate::game::features::persistence::Records;
use crate::game::ui::pair;
use crate::locale::{Phrase, decimal, phrase};
use crate::store::{Record, Stats};

/// A win that has just been added to the history is looked for among only this many of the latest.
const RECENT_WINS: usize = 100;
/// Fewer wins in a row than this are no streak.
const SHORTEST_STREAK: usize = 2;
/// For a best time of up to so many seconds, a goal is a multiple of so many. Chosen by eye.
const GOAL_STEPS: [(u32, u32); 4] = [(20, 1), (60, 5), (180, 10), (600, 30)];
const LONGEST_GOAL_STEP: u32 = 60;

pub(super) struct Earned {
    /// It beat all the player's other wins. A first win beats none.
    pub is_personal_best: bool,
    /// How it compares with those.
    pub standing: Phrase,
    /// The streak and the next goal, as far as there are any.
    pub outlook: Option<Phrase>,
}

impl Earned {
    /// `None` for a loss, and for a ranked win that has not reached the history.
    pub fn by(record: &Record, records: &Records) -> Option<Self> {
        if !record.won {
            return None;
        }
        if record.ranked_time().is_none() {
            return Some(Self {
                is_personal_best: false,
                standing: phrase!("result-goal-ranked"),
                outlook: None,
            });
        }
        let stats = records.stats(record.category())?;
        let wins = &stats.wins;
        if !wins.games.iter().rev().take(RECENT_WINS).any(|win| win == record) {
            return None;
        }
        // `best` is sorted fastest first, so if this win leads it, the second is the old best.
        let best = wins.best.first()?;
        let standing = if best != record {
            let rank = phrase!("rank-of", rank = wins.rank(record), count = wins.games.len());
            pair(behind(record.time_ms - best.time_ms), rank)
        } else if let Some(old_best) = wins.best.get(1) {
            ahead(old_best.time_ms - record.time_ms)
        } else {
            phrase!("result-first-win")
        };
        let goal = next_goal(best.time_ms)
            .map(|seconds| phrase!("result-goal-time", time = phrase!("seconds", seconds = seconds)));
        Some(Self {
            is_personal_best: best == record && wins.games.len() > 1,
            standing,
            outlook: streak(record, stats).into_iter().chain(goal).reduce(pair),
        })
    }
}

fn ahead(ms: u32) -> Phrase {
    if ms == 0 { phrase!("result-equals-best") } else { phrase!("result-faster", time = margin(ms)) }
}

fn behind(ms: u32) -> Phrase {
    if ms == 0 { phrase!("result-equals-best") } else { phrase!("result-slower", time = margin(ms)) }
}

/// A difference of times, to the hundredth of a second unless it is less than that.
fn margin(ms: u32) -> Phrase {
    let places = if ms < 10 { 3 } else { 2 };
    phrase!("seconds", seconds = decimal(f64::from(ms) / 1000.0, places))
}

/// The wins in a row that end with `record`.
fn streak(record: &Record, stats: &Stats) -> Option<Phrase> {
    let is_streak = stats.streak >= SHORTEST_STREAK && stats.games.last() == Some(record);
    if is_streak { Some(phrase!("result-streak", count = stats.streak)) } else { None }
}

/// The next round number of seconds that a best time of `best_ms` has yet to get under.
fn next_goal(best_ms: u32) -> Option<u32> {
    let best = best_ms / 1000;
    let step =
        GOAL_STEPS.iter().find(|&&(up_to, _)| best < up_to).map_or(LONGEST_GOAL_STEP, |&(_, step)| step);
    Some(best / step * step).filter(|&goal| goal > 0)
}

#[test]
fn a_goal_is_the_next_round_time() {
    let goals = [900, 4000, 18_452, 24_870, 59_999, 73_410, 200_000, 1_000_000].map(next_goal);
    assert_eq!(goals[0], None);
    assert_eq!(goals[1..], [4, 18, 20, 55, 70, 180, 960].map(Some));
}
