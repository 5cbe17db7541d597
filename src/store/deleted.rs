//! The finished games that the player has deleted from their records.
//!
//! Deleting a game only adds it to a list. Its record and its replay stay, so it can always be restored, and
//! however many games go at once, that is one atomic write.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Record, Store};
use crate::formats::lines::FileFormat;
use crate::locale::Phrase;

const FORMAT: FileFormat = FileFormat { name: "deleted", version: 1 };
pub(super) const FILE: &str = "deleted.txt";

/// Games that were deleted together: one game, or all of a board's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deletion {
    /// When, in milliseconds since 1970, UTC.
    pub at: i64,
    /// Their ids. A reset names its games and not its board, so that it cannot take a game that the player has
    /// not seen, such as one that another window has just finished.
    pub games: Vec<u64>,
}

/// A history, divided into the games that count and those that are deleted.
#[derive(Default)]
pub(crate) struct DividedHistory {
    /// Oldest first.
    pub kept: Vec<Record>,
    /// The games of each deletion, the latest deletion first. None is empty.
    pub deleted: Vec<Vec<Record>>,
}

impl Store {
    /// The deletions, in the order in which they were stored. If they cannot be read, every game counts.
    pub(super) fn deletions(&self) -> Vec<Deletion> {
        self.or_warn(self.read_values(FILE, FORMAT))
    }

    /// Sets the deleted games apart from the others in `history`, which has the oldest first.
    pub fn divide_history(&self, history: &[Record]) -> DividedHistory {
        let mut deletions = self.deletions();
        deletions.sort_by_key(|deletion| deletion.at);
        let mut place_of_game = HashMap::new();
        for (place, deletion) in deletions.iter().rev().enumerate() {
            place_of_game.extend(deletion.games.iter().map(|&id| (id, place)));
        }

        let mut kept = Vec::with_capacity(history.len());
        let mut deleted = vec![Vec::new(); deletions.len()];
        for &record in history {
            match place_of_game.get(&record.details.id) {
                Some(&place) => deleted[place].push(record),
                None => kept.push(record),
            }
        }
        deleted.retain(|games| !games.is_empty());
        DividedHistory { kept, deleted }
    }

    /// Adds the `new` deletions, without the games that are deleted already. The caller holds the storage's lock.
    pub(super) fn add_deletions(&self, new: Vec<Deletion>) -> Result<(), Phrase> {
        let mut deletions: Vec<Deletion> = self.read_values(FILE, FORMAT)?;
        let mut deleted: HashSet<u64> =
            deletions.iter().flat_map(|deletion| &deletion.games).copied().collect();
        for mut deletion in new {
            deletion.games.retain(|&id| deleted.insert(id));
            deletions.push(deletion);
        }
        self.write_deletions(deletions)
    }

    /// Has the `games` with these ids count again. The caller holds the storage's lock.
    pub(super) fn restore_games(&self, games: &[u64]) -> Result<(), Phrase> {
        let restored: HashSet<_> = games.iter().collect();
        let mut deletions: Vec<Deletion> = self.read_values(FILE, FORMAT)?;
        for deletion in &mut deletions {
            deletion.games.retain(|id| !restored.contains(id));
        }
        self.write_deletions(deletions)
    }

    fn write_deletions(&self, mut deletions: Vec<Deletion>) -> Result<(), Phrase> {
        deletions.retain(|deletion| !deletion.games.is_empty());
        self.write_values(FILE, FORMAT, &deletions)
    }
}
