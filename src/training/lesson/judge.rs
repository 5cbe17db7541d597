//! The answer to each move in a lesson.

use super::{Idea, Lesson, Wording};
use crate::locale::{Phrase, chance, phrase};
use crate::rules::{Cell, Cover, Game, Move, Outcome};
use crate::solver::{self, Odds};

/// Two chances that differ by less than this are equal but for floating-point rounding.
const ROUNDING_ERROR: f64 = 1e-9;

/// Where a lesson stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    /// Nothing has been done yet, or the last move was only a change of mind.
    Task,
    /// The last move was right, and this many tiles are still to open or flag.
    Right {
        left: usize,
    },
    /// A flag is wrong, for this reason. The lesson stays here until the flag comes off.
    WrongFlag(Phrase),
    /// The move must be taken back, so that the advice can still be followed.
    WrongMove(Phrase),
    Done,
}

impl Stage {
    /// The message to show at this stage of a lesson, built from the lesson's own texts in `wording`.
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
    /// Checks the player's move `played` against this lesson, and says what to show next: a wrong move, a
    /// wrong flag, right so far, done, or the instructions again (`Stage::Task`). The move has already been
    /// made in `game`.
    pub fn judge(&self, game: &Game, played: Move) -> Stage {
        let is_flag = matches!(played, Move::Flag(_));
        if !is_flag {
            if let Some(why) = self.fault(game, played) {
                return Stage::WrongMove(why);
            }
            // The move was acceptable. A lesson about guessing asks for only one such move.
            if self.idea.is_a_guess() || game.outcome() == Some(Outcome::Won) {
                return Stage::Done;
            }
        }
        if let Ok(odds) = solver::odds(&game.position())
            && let Some(why) = self.wrong_flag(game, &odds)
        {
            return Stage::WrongFlag(why);
        }
        // Only opening a tile finishes a lesson about guessing.
        if self.idea.is_a_guess() {
            return Stage::Task;
        }
        let left = self.tiles_left(game);
        let took_a_flag_off = is_flag && game.cover(played.cell()) != Cover::Flagged;
        if left == 0 {
            Stage::Done
        } else if took_a_flag_off {
            Stage::Task
        } else {
            Stage::Right { left }
        }
    }

    /// Whether every mine that the lesson asks for is flagged.
    pub fn has_its_flags(&self, game: &Game) -> bool {
        self.to_flag().all(|cell| game.cover(cell) == Cover::Flagged)
    }

    /// How many of the lesson's tiles are still to be opened or flagged.
    fn tiles_left(&self, game: &Game) -> usize {
        let unopened = self.to_open().filter(|&cell| game.cover(cell) != Cover::Open).count();
        let unflagged = self.to_flag().filter(|&cell| game.cover(cell) != Cover::Flagged).count();
        unopened + unflagged
    }

    /// Why the lesson rejects `played`, a move that has just opened tiles in `game`. `None` if it is
    /// acceptable.
    ///
    /// It goes by the chance of a mine before the move, and by the `idea` that the lesson teaches. Most
    /// lessons need a provably safe move. Others need the least risky guess, a tile of their 50/50, or a
    /// chord.
    fn fault(&self, game: &Game, played: Move) -> Option<Phrase> {
        let mut before = game.clone();
        before.undo();
        let odds = solver::odds(&before.position()).ok()?;
        let chorded = before.cover(played.cell()) == Cover::Open;
        let grid = game.grid();
        // The risk is that of the tiles that the move opened itself, and not of the cascade that followed.
        let is_aimed_at =
            |&cell: &Cell| if chorded { grid.touches(cell, played.cell()) } else { cell == played.cell() };
        let aimed = game.last_changed().filter(is_aimed_at);
        let risk = aimed.filter_map(|cell| odds.chance(cell)).reduce(f64::max)?;
        match self.idea {
            Idea::Guess if risk > odds.lowest()? + ROUNDING_ERROR => {
                Some(phrase!("lesson-risky", risk = chance(risk)))
            }
            Idea::Guess => None,
            // In the 50/50 lesson, the move must be on or beside one of the numbers that the lesson points
            // out.
            Idea::CoinToss if self.clues().any(|clue| grid.is_or_touches(clue, played.cell())) => None,
            Idea::CoinToss => Some(phrase!("lesson-not-the-toss")),
            // `OneChord` asks for a single chord that opens all the lesson's target tiles.
            Idea::OneChord if chorded && self.to_open().any(|cell| game.cover(cell) != Cover::Open) => {
                Some(phrase!("lesson-chord-too-small"))
            }
            // A chord relies on flags, so in these lessons any chord that does not lose is accepted.
            Idea::Chord | Idea::OneChord if chorded && game.outcome() != Some(Outcome::Lost) => None,
            Idea::Chord | Idea::OneChord => Some(phrase!("lesson-not-a-chord")),
            // Every other lesson needs a provably safe move.
            _ if risk == 1.0 => Some(phrase!("lesson-mine")),
            _ if risk > 0.0 => Some(phrase!("lesson-guessed", risk = chance(risk))),
            _ => None,
        }
    }

    /// The message about the first wrong flag that the player has placed, if any. A flag is wrong if `odds`
    /// do not make its tile a certain mine, and always in the lesson on playing without flags. The flags that
    /// the lesson began with are not checked.
    fn wrong_flag(&self, game: &Game, odds: &Odds) -> Option<Phrase> {
        let given: Vec<_> = self.given_flags().collect();
        let placed =
            game.grid().cells().filter(|cell| game.cover(*cell) == Cover::Flagged && !given.contains(cell));
        let is_wrong = |&risk: &f64| risk < 1.0 || self.idea == Idea::NoFlags;
        let risk = placed.filter_map(|cell| odds.chance(cell)).find(is_wrong)?;
        Some(match risk {
            1.0 => phrase!("lesson-flag-not-needed"),
            0.0 => phrase!("lesson-flag-on-safe"),
            _ => phrase!("lesson-flag-unproved"),
        })
    }
}
