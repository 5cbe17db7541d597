//! The answer to each move in a lesson.

use super::{Idea, Lesson, Wording};
use crate::locale::{Phrase, chance, phrase};
use crate::rules::{Cell, Cover, Game, Move, Outcome};
use crate::solver::{self, Odds};

/// Where a lesson stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    /// Nothing has been done yet, or the last move was only a change of mind.
    Task,
    /// The last move was right, and this many tiles are still to open or flag.
    Right {
        left: usize,
    },
    /// It lasts until the flag comes off.
    WrongFlag(Phrase),
    /// The move must be taken back, so that the advice can still be followed.
    WrongMove(Phrase),
    Done,
}

impl Stage {
    pub fn message(&self, wording: Wording) -> Phrase {
        match self {
            Self::Task => wording.task,
            Self::Right { left } => phrase!("lesson-right", left = *left, task = wording.task),
            Self::WrongFlag(why) => phrase!("lesson-mistake", why = why.clone(), advice = wording.advice),
            Self::WrongMove(why) => phrase!("lesson-taken-back", why = why.clone(), advice = wording.advice),
            Self::Done => phrase!("lesson-done", moral = wording.done),
        }
    }
}

impl Lesson {
    /// Judges `played`, which is the last move that changed `game`.
    pub fn judge(&self, game: &Game, played: Move) -> Stage {
        let is_flag = matches!(played, Move::Flag(_));
        if !is_flag {
            match self.fault(game, played) {
                Some(why) => return Stage::WrongMove(why),
                None if self.idea.is_a_guess() || game.outcome() == Some(Outcome::Won) => {
                    return Stage::Done;
                }
                None => {}
            }
        }
        if let Some(why) = solver::odds(&game.position()).ok().and_then(|odds| self.wrong_flag(game, &odds)) {
            return Stage::WrongFlag(why);
        }
        let lacks = |cover| move |&cell: &Cell| game.cover(cell) != cover;
        let left = self
            .to_open()
            .filter(lacks(Cover::Open))
            .chain(self.to_flag().filter(lacks(Cover::Flagged)))
            .count();
        match left {
            _ if self.idea.is_a_guess() => Stage::Task,
            0 => Stage::Done,
            _ if is_flag && game.cover(played.cell()) != Cover::Flagged => Stage::Task,
            left => Stage::Right { left },
        }
    }

    /// What was wrong with a move that opened something, if anything.
    fn fault(&self, game: &Game, played: Move) -> Option<Phrase> {
        let mut before = game.clone();
        before.undo();
        let odds = solver::odds(&before.position()).ok()?;
        let chorded = before.cover(played.cell()) == Cover::Open;
        let grid = game.grid();
        let is_aimed_at =
            |&cell: &Cell| if chorded { grid.touches(cell, played.cell()) } else { cell == played.cell() };
        let aimed = game.last_changed().filter(is_aimed_at);
        let risk = aimed.filter_map(|cell| odds.chance(cell)).reduce(f64::max)?;
        match self.idea {
            Idea::Guess => {
                (risk > odds.lowest()? + 1e-9).then(|| phrase!("lesson-risky", risk = chance(risk)))
            }
            Idea::CoinToss => self
                .clues()
                .all(|clue| !grid.is_or_touches(clue, played.cell()))
                .then(|| phrase!("lesson-not-the-toss")),
            Idea::OneChord if chorded && self.to_open().any(|cell| game.cover(cell) != Cover::Open) => {
                Some(phrase!("lesson-chord-too-small"))
            }
            // The chording lesson asks the player to trust its flags.
            Idea::Chord | Idea::OneChord if chorded && game.outcome() != Some(Outcome::Lost) => None,
            Idea::Chord | Idea::OneChord => Some(phrase!("lesson-not-a-chord")),
            _ if risk == 1.0 => Some(phrase!("lesson-mine")),
            _ => (risk > 0.0).then(|| phrase!("lesson-guessed", risk = chance(risk))),
        }
    }

    fn wrong_flag(&self, game: &Game, odds: &Odds) -> Option<Phrase> {
        let given: Vec<_> = self.given_flags().collect();
        let placed =
            game.grid().cells().filter(|cell| game.cover(*cell) == Cover::Flagged && !given.contains(cell));
        let is_wrong = |&risk: &f64| risk < 1.0 || self.idea == Idea::NoFlags;
        Some(match placed.filter_map(|cell| odds.chance(cell)).find(is_wrong)? {
            1.0 => phrase!("lesson-flag-not-needed"),
            0.0 => phrase!("lesson-flag-on-safe"),
            _ => phrase!("lesson-flag-unproved"),
        })
    }
}
