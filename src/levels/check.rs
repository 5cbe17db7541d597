//! Checking a level that somebody has written or edited.

use super::{LogicLevel, NeedsGuess, Walk, catalogue, walk};
use crate::formats::{FormatError, decode_text};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Seen};

/// Why a level cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub enum LevelProblem {
    /// Its file is not a level, for this reason.
    Unreadable(Phrase),
    /// Logic alone does not clear it.
    NeedsGuess {
        /// The level as it was read.
        level: Box<LogicLevel>,
        /// Where logic runs out.
        stuck: Box<NeedsGuess>,
    },
}

impl LevelProblem {
    /// The problem in a few words, to follow a file's name.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreadable(cause) => cause.clone(),
            Self::NeedsGuess { stuck, .. } => {
                let cell = stuck.guesses().first().copied().unwrap_or_default().to_string();
                if stuck.is_proved {
                    phrase!("level-file-guess", cell = cell)
                } else {
                    phrase!("level-file-tangled", cell = cell)
                }
            }
        }
    }
}

impl From<FormatError> for LevelProblem {
    fn from(error: FormatError) -> Self {
        Self::Unreadable(error.into())
    }
}

impl NeedsGuess {
    /// The tiles at which a player is stuck: the undecided ones that touch a number, or all if none does.
    pub(crate) fn guesses(&self) -> Vec<Cell> {
        let is_number = |cell| matches!(self.position.get(cell), Seen::Open(_));
        let touches_a_number = |cell: &Cell| self.position.grid().neighbours(*cell).any(is_number);
        let beside_numbers: Vec<_> = self.undecided.iter().copied().filter(touches_a_number).collect();
        if beside_numbers.is_empty() { self.undecided.clone() } else { beside_numbers }
    }
}

/// Clears `level` by logic alone, as [`walk`] does, or gives the problem to tell its author.
pub fn check(level: &LogicLevel) -> Result<Walk, LevelProblem> {
    walk(level).map_err(|stuck| LevelProblem::NeedsGuess { level: level.clone().into(), stuck: stuck.into() })
}

/// Reads the `bytes` of a level's file, and checks that logic alone clears it.
pub fn check_file(bytes: &[u8]) -> Result<LogicLevel, LevelProblem> {
    let level = decode_text(bytes).parse()?;
    // Tests prove the game's own levels, and solving them all at each start would hold up a web page.
    if !catalogue::is_built_in_file(bytes) {
        check(&level)?;
    }
    Ok(level)
}
