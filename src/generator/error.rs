//! Why a board could not be made.

use crate::locale::{Phrase, phrase};
use crate::rules::{BbbvRange, Pattern};

/// Why [`generate`](super::generate) gave no board. It displays as a sentence that says what to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
#[non_exhaustive]
pub enum GenerateError {
    /// The first cell is off the board.
    StartOffBoard,
    /// The board is two cells across and has an odd number of mines, which always forces a guess.
    OddMinesOnNarrowBoard,
    /// The board is one or two cells across, and none with that many mines has the grade of logic asked for.
    NoNarrowBoardOfGrade,
    /// The search ran out of work before it found a board that needs no guess.
    NoGuessNotFound,
    /// The search ran out of work before it found a board with the grade of logic asked for.
    GradeNotFound,
    /// The search ran out of work before it found a board that needs this pattern.
    PatternNotFound(Pattern),
    /// The search ran out of work before it found a board whose 3BV is in this range.
    BbbvNotFound {
        /// The lowest 3BV that was allowed.
        least: u32,
        /// The highest 3BV that was allowed.
        most: u32,
    },
}

impl From<GenerateError> for Phrase {
    /// The message that tells the player why no board could be generated.
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::StartOffBoard => phrase!("spec-start"),
            GenerateError::OddMinesOnNarrowBoard => suggest_fair_mode(phrase!("no-guess-odd-mines")),
            GenerateError::NoNarrowBoardOfGrade => phrase!("no-guess-narrow-grade"),
            GenerateError::NoGuessNotFound => suggest_fair_mode(phrase!("no-guess-not-found")),
            GenerateError::GradeNotFound => phrase!("no-guess-grade-not-found"),
            GenerateError::PatternNotFound(pattern) => phrase!("needs-not-found", pattern = pattern.id()),
            GenerateError::BbbvNotFound { least, most } => {
                phrase!("bbbv-not-found", range = BbbvRange { least, most }.to_string())
            }
        }
    }
}

/// Adds that fair mode takes any board to the reason why no no-guess board was found.
fn suggest_fair_mode(cause: Phrase) -> Phrase {
    phrase!("no-guess-or-fair", cause = cause)
}
