//! A series: the puzzles that the player does in one go, as rated puzzles, a drill or a rush.

use bevy::prelude::*;

use super::book::mean_time;
use super::record::PlayerProgress;
use crate::game::board::PlayTime;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::training::path::PUZZLES_TO_PASS;
use crate::training::{Answer, Exercise, Puzzle, Run};

/// A series, as it stands at one of its puzzles.
#[derive(Deref, DerefMut)]
pub(super) struct PuzzleSeries {
    #[deref]
    pub carried: SeriesProgress,
    pub puzzle: Puzzle,
    /// The time that this puzzle took, once it has been scored.
    pub answered_ms: Option<u32>,
    /// Whether the series has ended, so that no puzzle follows this one.
    pub is_over: bool,
}

/// What goes from one puzzle of a series to the next.
#[derive(Clone)]
pub(super) struct SeriesProgress {
    pub run: Run,
    /// The latest answer, which may be to the puzzle before.
    pub latest: Option<Scored>,
    /// The best rush score from before this series.
    pub best_rush: u32,
    /// The puzzles of a drill or a rush that were missed, which the player may try again at the end.
    pub misses: Vec<Puzzle>,
    /// Puzzles that have been chosen already, with the next one last.
    pub waiting: Vec<Puzzle>,
}

impl SeriesProgress {
    /// The state at the start of a series of puzzles. `exercise` is the kind of series, and `waiting` holds
    /// any puzzles that have been chosen for it already. The player's best score in a timed rush is noted, to
    /// tell later whether this series beat it.
    pub fn new(exercise: Exercise, waiting: Vec<Puzzle>, player: &PlayerProgress) -> Self {
        Self {
            run: Run::new(exercise),
            latest: None,
            best_rush: player.best_rush,
            misses: Vec::new(),
            waiting,
        }
    }
}

/// An answer, and what it did to the player's rating.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub answer: Answer,
    pub rating_change: i64,
}

impl PuzzleSeries {
    /// The time spent on this puzzle. The board's timer also includes the puzzles before it.
    pub fn puzzle_ms(&self, time: &PlayTime) -> u32 {
        self.answered_ms.unwrap_or(time.ms().saturating_sub(self.run.spent_ms()))
    }

    /// The time spent on the whole series. It stands still from an answer until the next puzzle.
    pub fn elapsed_ms(&self, time: &PlayTime) -> u32 {
        if self.answered_ms.is_some() { self.run.spent_ms() } else { time.ms() }
    }

    /// The time left, if this is a rush.
    pub fn ms_left(&self, time: &PlayTime) -> Option<u32> {
        self.run.ms_left(self.elapsed_ms(time))
    }

    pub fn is_rush(&self) -> bool {
        self.run.exercise == Exercise::Rush
    }

    pub fn is_rated(&self) -> bool {
        self.run.exercise == Exercise::Puzzles
    }

    pub fn is_best_rush(&self) -> bool {
        self.is_rush() && self.run.pattern_record.found() > self.best_rush
    }

    /// Tells the player why this series of puzzles ended.
    pub fn ending(&self) -> Phrase {
        match self.run.mistakes_left() {
            // No limit on mistakes, so this is a drill or a task, which ends at its last puzzle.
            None => phrase!("drill-over"),
            // A rush is against the clock, and ends when either mistakes or time run out.
            Some(0) => phrase!("rush-out-of-mistakes"),
            Some(_) => phrase!("rush-out-of-time"),
        }
    }

    /// The result of this series of puzzles. For a rush against the clock, it is the score and the best
    /// score. Otherwise it is how many were solved, with their mean time.
    pub fn final_score(&self) -> Phrase {
        let pattern_record = self.run.pattern_record;
        let score = pattern_record.found();
        if self.is_rush() {
            let result = phrase!("rush-result", score = score, best = score.max(self.best_rush));
            return if self.is_best_rush() { labels::pair(result, phrase!("personal-best")) } else { result };
        }
        let solved = match self.run.solved_of_task() {
            Some(solved) => task_standing(solved),
            None => phrase!("drill-solved", solved = score, count = pattern_record.seen),
        };
        match mean_time(pattern_record) {
            Some(time) => labels::pair(solved, time),
            None => solved,
        }
    }
}

/// How a task on the path stands, such as "2 of 3 solved".
pub(super) fn task_standing(solved: u32) -> Phrase {
    phrase!("drill-solved", solved = solved, count = PUZZLES_TO_PASS)
}
