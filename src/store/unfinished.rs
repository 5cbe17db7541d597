//! Unfinished games that left the board, a file each.
//!
//! A file is called `ORDER-ID-MOVES.msr`, so deciding which games to keep needs only the names.

use std::collections::HashSet;

use super::Store;
use crate::formats::lines::Heading;
use crate::formats::saved::{self, GameDetails, SavedGame};
use crate::locale::Phrase;

pub(super) const FOLDER: &str = "left";
/// A game with fewer moves than this is hardly begun.
const FEWEST_MOVES_LISTED: usize = 3;

/// Whether Continue offers an unfinished game. One that is barely begun is kept only for undo.
pub(crate) fn is_listed(details: &GameDetails, moves: usize) -> bool {
    moves >= FEWEST_MOVES_LISTED || details.daily.is_some()
}

/// What the name of an unfinished game's file says. Later games sort after earlier ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct UnfinishedFile {
    order: u64,
    id: u64,
    moves: usize,
    path: String,
}

impl Store {
    /// Stores an unfinished `game` for the player to come back to, as the latest of those in `left/`. `moves`
    /// is its count of moves, which goes in the file's name. Any earlier file for the same game is then
    /// removed.
    pub(super) fn write_unfinished(&self, game: &SavedGame, moves: usize) -> Result<(), Phrase> {
        let _lock = self.lock()?;
        let mut files = self.unfinished_files()?;
        let order = files.first().map_or(1, |latest| latest.order.saturating_add(1));
        let id = game.details.id;
        let path = format!("{FOLDER}/{order:06}-{id:016x}-{moves}.msr");
        self.write(&path, game.write())?;
        files.retain(|other| other.path != path);
        files.insert(0, UnfinishedFile { order, id, moves, path });
        // The game is safe now. A file that cannot be removed is tried again the next time.
        for file in take_outdated(&mut files) {
            _ = self.delete_unfinished_file(&file);
        }
        Ok(())
    }

    /// The id and the count of moves of each unfinished game, latest first. They are taken from the names of
    /// the files.
    pub fn unfinished_ids_and_moves(&self) -> Result<Vec<(u64, usize)>, Phrase> {
        let mut files = self.unfinished_files()?;
        take_outdated(&mut files);
        Ok(files.iter().map(|file| (file.id, file.moves)).collect())
    }

    /// The unfinished games that the player has left and can come back to, latest first. One that cannot be
    /// read is skipped, with a warning.
    pub fn unfinished_games(&self) -> Vec<SavedGame> {
        let mut files = self.or_warn(self.unfinished_files());
        take_outdated(&mut files);
        files.iter().filter_map(|file| self.or_warn(self.load_game(&file.path))).collect()
    }

    /// Deletes every file that game `id` has in `left/`, the folder of unfinished games. It is for a game
    /// that is safe elsewhere or no longer wanted.
    pub(super) fn delete_unfinished(&self, id: u64) -> Result<(), Phrase> {
        let _lock = self.lock()?;
        // Oldest first, so that a crash cannot bring back an earlier state of the game.
        for file in self.unfinished_files()?.iter().rev() {
            if file.id == id {
                self.delete_unfinished_file(file)?;
            }
        }
        Ok(())
    }

    /// The files in `left/`, the folder of unfinished games, latest first.
    fn unfinished_files(&self) -> Result<Vec<UnfinishedFile>, Phrase> {
        let mut files: Vec<_> =
            self.list(FOLDER)?.iter().filter_map(|name| self.parse_unfinished_name(name)).collect();
        files.sort_by(|a, b| b.cmp(a));
        Ok(files)
    }

    /// Parses the `name` of a file in `left/`, the folder of unfinished games. It has the form
    /// `ORDER-ID-MOVES.msr`, where the game left last has the highest order. `None` for any other name.
    fn parse_unfinished_name(&self, name: &str) -> Option<UnfinishedFile> {
        let (order, rest) = name.strip_suffix(".msr")?.split_once('-')?;
        let (id, moves) = rest.split_once('-')?;
        let order = order.parse().ok()?;
        let id = u64::from_str_radix(id, 16).ok()?;
        let path = format!("{FOLDER}/{name}");
        // Files in versions 1 and 2 of the format have the kind of board in this part of the name. Their
        // moves are counted from the file's contents.
        let moves = moves.parse().unwrap_or_else(|_| self.count_moves(&path));
        Some(UnfinishedFile { order, id, moves, path })
    }

    /// How many moves the game in the file at `path` has, or 0 if it cannot be read.
    fn count_moves(&self, path: &str) -> usize {
        let Ok(Some(contents)) = self.read(path) else { return 0 };
        SavedGame::read(&contents).map_or(0, |(game, _)| game.moves())
    }

    /// Deletes the `file` of an unfinished game, unless a newer version of the game wrote it.
    fn delete_unfinished_file(&self, file: &UnfinishedFile) -> Result<(), Phrase> {
        if let Some(contents) = self.read(&file.path)?
            && saved::FORMAT.check(&contents) != Heading::Newer
        {
            self.remove(&file.path)?;
        }
        Ok(())
    }
}

/// Keeps only the latest of `files` for each game, and returns the others. `files` must be latest first.
fn take_outdated(files: &mut Vec<UnfinishedFile>) -> Vec<UnfinishedFile> {
    let mut seen = HashSet::new();
    files.extract_if(.., |file| !seen.insert(file.id)).collect()
}
