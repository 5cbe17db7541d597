//! Unfinished games that left the board, a file each.
//!
//! A file's name gives its order, its game and its moves, so that leaving a game reads no other.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Store;
use crate::formats::lines::Heading;
use crate::formats::saved::{self, SavedGame};
use crate::locale::Phrase;

/// So many are kept for being the latest, and so many more for having the most play in them.
const LATEST: usize = 10;
const MOST_PLAYED: usize = 20;
pub(super) const FOLDER: &str = "left";

/// Takes out of `games`, which are latest first, those that are not kept, and gives them.
pub(crate) fn displaced<T>(games: &mut Vec<T>, moves: impl Fn(&T) -> usize) -> Vec<T> {
    let mut older: Vec<_> = (LATEST..games.len()).collect();
    older.sort_by_key(|&place| Reverse(moves(&games[place])));
    let least_played: HashSet<_> = older.into_iter().skip(MOST_PLAYED).collect();
    let mut places = 0..;
    games.extract_if(.., |_| places.next().is_some_and(|place| least_played.contains(&place))).collect()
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
    /// Keeps games that have left the board, latest first. The files of the games with `spared` ids
    /// stay, since those are back on a board and are yet to be saved there.
    pub(super) fn leave(&self, games: &[SavedGame], spared: &[u64]) -> Result<(), Phrase> {
        let _alone = self.lock()?;
        let mut labels = self.labels()?;
        for game in games.iter().rev() {
            let order = labels.first().map_or(1, |latest| latest.order.saturating_add(1));
            let (id, moves) = (game.about.id, game.moves());
            let file = format!("{FOLDER}/{order:06}-{id:016x}-{moves}.msr");
            self.write(&file, game.write())?;
            labels.retain(|other| other.file != file);
            labels.insert(0, Label { order, id, moves, file });
        }
        labels.retain(|label| !spared.contains(&label.id));
        // The games are safe now. A file that cannot be removed is tried again the next time.
        for label in outdated(&mut labels).into_iter().chain(displaced(&mut labels, |label| label.moves)) {
            _ = self.remove_left(&label);
        }
        Ok(())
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
            Some(file) if saved::KIND.check(&file) != Heading::Newer => self.remove(&label.file),
            _ => Ok(()),
        }
    }
}

/// Takes out the earlier states of games that were left again, and gives them.
fn outdated(labels: &mut Vec<Label>) -> Vec<Label> {
    let mut ids = HashSet::new();
    labels.extract_if(.., |label| !ids.insert(label.id)).collect()
}
