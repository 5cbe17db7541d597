//! The pencil marks of unfinished games, a file for each game.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::formats::lines::FileFormat;
use crate::locale::Phrase;
use crate::rules::Cell;

const FORMAT: FileFormat = FileFormat { name: "pencil", version: 1 };
pub(super) const FOLDER: &str = "pencil";
/// Files are tidied only once there are more than this, which is more games than can be unfinished at once.
pub(super) const MOST_FILES: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PencilMarks {
    /// The id of the game that they are on.
    pub game: u64,
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

fn file_name(game: u64) -> String {
    format!("{FOLDER}/{game:016x}.txt")
}

impl Store {
    pub fn pencil_marks(&self, game: u64) -> Option<PencilMarks> {
        self.value(&file_name(game), FORMAT)
    }

    /// Stores the pencil marks of one game: the cells that the player has noted as mines or as safe. If there
    /// are none, it removes the game's file of marks.
    pub(super) fn set_pencil_marks(&self, marks: &PencilMarks) -> Result<(), Phrase> {
        if marks.mines.is_empty() && marks.safe.is_empty() {
            return self.remove_values(&file_name(marks.game), FORMAT);
        }
        self.write_values(&file_name(marks.game), FORMAT, &[marks])
    }

    /// Stores one game's pencil marks from a backup, unless that game already has marks here.
    pub(super) fn add_pencil_marks(&self, marks: &PencilMarks) -> Result<(), Phrase> {
        if self.storage.contains(&file_name(marks.game)) {
            return Ok(());
        }
        self.set_pencil_marks(marks)
    }

    /// Deletes the stored pencil marks (cells that the player noted as mines or as safe) of games that can no
    /// longer be resumed. That means reading every unfinished game, so it waits until there are more than
    /// [`MOST_FILES`] files of marks.
    pub fn tidy_pencil_marks(&self) -> Result<(), Phrase> {
        let names = self.list(FOLDER)?;
        if names.len() <= MOST_FILES {
            return Ok(());
        }
        let unfinished = [self.saved_games(), self.unfinished_games()].concat();
        for name in names {
            let game = name.strip_suffix(".txt").and_then(|id| u64::from_str_radix(id, 16).ok());
            if let Some(game) = game
                && !unfinished.iter().any(|kept| kept.details.id == game)
            {
                self.remove_values(&file_name(game), FORMAT)?;
            }
        }
        Ok(())
    }
}
