//! What a window is showing that its save does not hold, such as a result, so that a
//! restart can show the same.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::formats::lines::FileFormat;
use crate::formats::saved::SavedGame;
use crate::locale::Phrase;
use crate::rules::{BoardSpec, Pattern};

/// Version 2 also holds hexagons, wrapping, holes and silent tiles.
const FORMAT: FileFormat = FileFormat { name: "showing", version: 2 };
/// The version that a view of plain squares is written in.
const PLAIN_VERSION: u32 = 1;
pub(super) const FOLDER: &str = "showing";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LastView {
    /// The game's id.
    pub game: u64,
    /// The kind of board, if it is played only once and is not the one that the player chose, as for a goal
    /// of the path.
    pub one_off: Option<BoardSpec>,
    /// The game itself, once it is over. It is in the history too, and is not counted from here.
    pub finished: Option<SavedGame>,
    /// Its first mines as a game with no moves, if a Strict loss laid them again.
    pub dealt: Option<SavedGame>,
}

impl LastView {
    /// Whether its board is the usual one: squares that do not wrap, with no holes and no silent tiles.
    fn is_plain(&self) -> bool {
        self.one_off.is_none_or(|board| board.grid().is_plain())
            && self.finished.iter().chain(&self.dealt).all(|game| game.board.is_plain())
    }
}

/// A [`LastView`] as it is stored. Each game is the whole text of an `.msr` file, which gives its own
/// version.
#[derive(Serialize, Deserialize)]
struct StoredLastView {
    game: u64,
    one_off: Option<BoardSpec>,
    /// The patterns that `one_off` asks for, which a stored spec leaves out.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<Pattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hardest: Option<Pattern>,
    finished: Option<String>,
    dealt: Option<String>,
}

impl Store {
    fn last_view_file(&self) -> String {
        format!("{FOLDER}/{}.txt", self.window_number())
    }

    /// Reads what this window last had on screen, so that a restart can show it again. It covers only what
    /// the save of the game in progress lacks, such as a game that has just finished. `None` if nothing is
    /// stored.
    pub fn last_view(&self) -> Option<LastView> {
        let stored: StoredLastView = self.value(&self.last_view_file(), FORMAT)?;
        let read = |text: Option<String>| SavedGame::read(text?.as_bytes()).map(|(game, _)| game);
        let with_patterns = |spec: BoardSpec| {
            spec.with_required_pattern(stored.needs).unwrap_or(spec).with_hardest_pattern(stored.hardest)
        };
        Some(LastView {
            game: stored.game,
            one_off: stored.one_off.map(with_patterns),
            finished: read(stored.finished),
            // The mines as first laid, if a loss in Strict mode then moved them.
            dealt: read(stored.dealt),
        })
    }

    /// Stores what this window has on screen, so that a restart can show it again. It covers only what the
    /// save of the game in progress lacks, such as a game that has just finished. With `None`, it removes the
    /// file.
    pub(super) fn set_last_view(&self, view: Option<&LastView>) -> Result<(), Phrase> {
        let stored = view.map(|view| StoredLastView {
            game: view.game,
            one_off: view.one_off,
            needs: view.one_off.and_then(BoardSpec::required_pattern),
            hardest: view.one_off.and_then(BoardSpec::hardest_pattern),
            finished: view.finished.as_ref().map(SavedGame::write),
            dealt: view.dealt.as_ref().map(SavedGame::write),
        });
        let version = if view.is_none_or(LastView::is_plain) { PLAIN_VERSION } else { FORMAT.version };
        self.write_values_in_version(&self.last_view_file(), FORMAT, version, stored.as_slice())
    }
}
