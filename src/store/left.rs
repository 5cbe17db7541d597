//! Unfinished games that left the board, a file each.
//!
//! A file's name gives its order, its game and its moves, so that leaving a game reads no other.

use std::collections::HashSet;

use super::Store;
use crate::formats::lines::Heading;
use crate::formats::saved::{self, About, SavedGame};
use crate::locale::Phrase;

pub(super) const FOLDER: &str = "left";
const FEWEST_MOVES_LISTED: usize = 3;

/// Whether Continue offers a left game. One that is barely begun is kept only for undo.
pub(crate) fn is_listed(about: &About, moves: usize) -> bool {
    moves >= FEWEST_MOVES_LISTED || about.daily.is_some()
}

/// What a file's name says. Later games sort after earlier ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    order: u64,
    id: u64,
    moves: usize,
    file: String,
}

impl Store {
    /// Writes `game` as the one that was left last, in place of any earlier state of it.
    pub(super) fn add_left(&self, game: &SavedGame, moves: usize) -> Result<(), Phrase> {
        let _alone = self.lock()?;
        let mut labels = self.labels()?;
        let order = labels.first().map_or(1, |latest| latest.order.saturating_add(1));
        let id = game.about.id;
        let file = format!("{FOLDER}/{order:06}-{id:016x}-{moves}.msr");
        self.write(&file, game.write())?;
        labels.retain(|other| other.file != file);
        labels.insert(0, Label { order, id, moves, file });
        // The game is safe now. A file that cannot be removed is tried again the next time.
        for label in outdated(&mut labels) {
            _ = self.remove_left(&label);
        }
        Ok(())
    }

    /// Each left game's id and moves, latest first, from the names of the files.
    pub fn left_ids_and_moves(&self) -> Result<Vec<(u64, usize)>, Phrase> {
        let mut labels = self.labels()?;
        outdated(&mut labels);
        Ok(labels.iter().map(|label| (label.id, label.moves)).collect())
    }

    /// The games that were left, latest first. One that cannot be read is passed over, with a warning.
    pub fn left_games(&self) -> Vec<SavedGame> {
        let mut labels = self.labels().map_err(|warning| self.warn(warning)).unwrap_or_default();
        outdated(&mut labels);
        let load = |label: &Label| self.load_game(&label.file).map_err(|warning| self.warn(warning)).ok()?;
        labels.iter().filter_map(load).collect()
    }

    /// Drops a game from those that were left, once it is safe elsewhere or no longer wanted.
    pub(super) fn forget_left(&self, id: u64) -> Result<(), Phrase> {
        let _alone = self.lock()?;
        // Oldest first, so that a crash cannot bring back an earlier state of the game.
        self.labels()?
            .iter()
            .rev()
            .filter(|label| label.id == id)
            .try_for_each(|label| self.remove_left(label))
    }

    /// Latest first.
    fn labels(&self) -> Result<Vec<Label>, Phrase> {
        let mut labels: Vec<_> = self.list(FOLDER)?.iter().filter_map(|name| self.label(name)).collect();
        labels.sort_by(|a, b| b.cmp(a));
        Ok(labels)
    }

    fn label(&self, name: &str) -> Option<Label> {
        let (order, rest) = name.strip_suffix(".msr")?.split_once('-')?;
        let (id, moves) = rest.split_once('-')?;
        let file = format!("{FOLDER}/{name}");
        // Games of version 2 and before have their kind of board there.
        let counted = || Some(SavedGame::read(&self.read(&file).ok()??)?.0.moves());
        let moves = moves.parse().ok().or_else(counted).unwrap_or(0);
        Some(Label { order: order.parse().ok()?, id: u64::from_str_radix(id, 16).ok()?, moves, file })
    }

    fn remove_left(&self, label: &Label) -> Result<(), Phrase> {
        match self.read(&label.file)? {
            Some(file) if saved::FORMAT.check(&file) != Heading::Newer => self.remove(&label.file),
            _ => Ok(()),
        }
    }
}

/// Takes out the earlier states of games that were left again, and gives them.
fn outdated(labels: &mut Vec<Label>) -> Vec<Label> {
    let mut ids = HashSet::new();
    labels.extract_if(.., |label| !ids.insert(label.id)).collect()
}
