//! What a window's own game is, beyond what its save says, so that a restart can show the same.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::formats::lines::FileFormat;
use crate::formats::saved::SavedGame;
use crate::locale::Phrase;
use crate::rules::BoardSpec;

const FORMAT: FileFormat = FileFormat { name: "showing", version: 1 };
pub(super) const FOLDER: &str = "showing";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Showing {
    /// The game's id.
    pub game: u64,
    /// Its kind, if that is not the one that the player chose, as for a goal of the path.
    pub one_off: Option<BoardSpec>,
    /// The game itself, once it is over. It is in the history too, and is not counted from here.
    pub finished: Option<SavedGame>,
    /// Its first mines as a game with no moves, if a Strict loss laid them again.
    pub dealt: Option<SavedGame>,
}

/// The games are held as their own text, with its own version.
#[derive(Serialize, Deserialize)]
struct Line {
    game: u64,
    one_off: Option<BoardSpec>,
    finished: Option<String>,
    dealt: Option<String>,
}

impl Store {
    fn showing_file(&self) -> String {
        format!("{FOLDER}/{}.txt", self.window_number())
    }

    pub fn showing(&self) -> Option<Showing> {
        let line: Line = self.value(&self.showing_file(), FORMAT)?;
        let read = |text: Option<String>| SavedGame::read(text?.as_bytes()).map(|(game, _)| game);
        Some(Showing {
            game: line.game,
            one_off: line.one_off,
            finished: read(line.finished),
            dealt: read(line.dealt),
        })
    }

    pub(super) fn set_showing(&self, showing: Option<&Showing>) -> Result<(), Phrase> {
        let line = showing.map(|showing| Line {
            game: showing.game,
            one_off: showing.one_off,
            finished: showing.finished.as_ref().map(SavedGame::write),
            dealt: showing.dealt.as_ref().map(SavedGame::write),
        });
        self.write_values(&self.showing_file(), FORMAT, line.as_slice())
    }
}
