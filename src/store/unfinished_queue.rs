//! Which unfinished games are kept, and the changes to them that are waiting to be written.
//!
//! The rule is applied once for each game that is left, in the order in which things happened. So it makes no
//! difference whether a write comes between two changes, or a slow or full disk lets them pile up.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Store;
use crate::formats::saved::SavedGame;
use crate::locale::Phrase;

/// This many games are kept for being the latest.
const LATEST: usize = 10;
/// Of the older ones, this many are kept for having the most moves.
const MOST_PLAYED: usize = 20;

/// Limits how many unfinished games are kept. Of `games`, which are latest first, it keeps the [`LATEST`]
/// newest, and the [`MOST_PLAYED`] older ones that have the most `moves`. It takes the others out and returns
/// them.
pub(super) fn take_evicted<T>(games: &mut Vec<T>, moves: impl Fn(&T) -> usize) -> Vec<T> {
    let mut older: Vec<_> = (LATEST..games.len()).collect();
    older.sort_by_key(|&index| Reverse(moves(&games[index])));
    let least_played: HashSet<_> = older.into_iter().skip(MOST_PLAYED).collect();

    let mut evicted = Vec::new();
    for (index, game) in std::mem::take(games).into_iter().enumerate() {
        if least_played.contains(&index) {
            evicted.push(game);
        } else {
            games.push(game);
        }
    }
    evicted
}

/// What the player has done with a game. A number is the game's id.
#[derive(Clone)]
enum Request {
    Leave(SavedGame),
    BringBack(u64),
    Remove(u64),
}

/// The changes to the unfinished games that are waiting to be written.
#[derive(Clone, Default)]
pub(super) struct UnfinishedGameQueue {
    /// What [`Self::plan_writes`] has not handled yet, oldest first.
    requests: Vec<Request>,
    /// The games to write with their moves, latest first.
    unwritten: Vec<(SavedGame, usize)>,
    /// Games that are back on the board. Their files stay until they are saved again.
    resumed: Vec<u64>,
    /// Games that the rule no longer keeps. Their files stay until the games that took their places are
    /// written.
    evicted: Vec<u64>,
    /// Games that the player no longer wants.
    removed: Vec<u64>,
}

impl Store {
    /// Stores `games`, which are latest first, among the unfinished games. It writes at once, with no queue,
    /// and drops old games if there are then too many. It is for games that come from a file, and for a last
    /// try at exit.
    pub(super) fn leave(&self, games: &[SavedGame]) -> Result<(), Phrase> {
        let unwritten = games.iter().map(|game| (game.clone(), game.moves())).collect();
        let mut queue = UnfinishedGameQueue { unwritten, ..UnfinishedGameQueue::default() };
        queue.limit_kept_games(self);
        queue.write_games(self)
    }
}

impl UnfinishedGameQueue {
    pub fn leave(&mut self, game: SavedGame) {
        self.requests.push(Request::Leave(game));
    }

    pub fn bring_back(&mut self, id: u64) {
        self.requests.push(Request::BringBack(id));
    }

    pub fn remove(&mut self, id: u64) {
        self.requests.push(Request::Remove(id));
    }

    /// Whether every game that was left is on disk.
    pub fn is_stored(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// Turns the queued requests about unfinished games (to leave one for later, bring one back to the board,
    /// or remove one) into lists of the files to write and to delete. It writes nothing, so it cannot fail.
    pub fn plan_writes(&mut self, store: &Store) {
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Leave(game) => {
                    self.cancel_queued(game.details.id);
                    let moves = game.moves();
                    self.unwritten.insert(0, (game, moves));
                    self.limit_kept_games(store);
                }
                Request::BringBack(id) => {
                    // A game that is back on the board must not be deleted for lack of room.
                    self.evicted.retain(|&other| other != id);
                    if !self.resumed.contains(&id) {
                        self.resumed.push(id);
                    }
                }
                Request::Remove(id) => {
                    self.cancel_queued(id);
                    self.removed.push(id);
                }
            }
        }
    }

    /// Cancels any write or deletion that is queued for the game with this `id`.
    fn cancel_queued(&mut self, id: u64) {
        self.unwritten.retain(|(game, _)| game.details.id != id);
        for ids in [&mut self.resumed, &mut self.evicted, &mut self.removed] {
            ids.retain(|&other| other != id);
        }
    }

    /// Queues old unfinished games for deletion if there are too many. It counts both the games waiting to be
    /// written and those on disk, but not those that have been resumed or are already to be deleted.
    /// [`take_evicted`] chooses which must go.
    fn limit_kept_games(&mut self, store: &Store) {
        let mut games: Vec<_> =
            self.unwritten.iter().map(|(game, moves)| (game.details.id, *moves)).collect();
        // If the folder cannot be read, none of its games are deleted. The write that follows reports the
        // error.
        for (id, moves) in store.unfinished_ids_and_moves().unwrap_or_default() {
            if games.iter().all(|&(later, _)| later != id) {
                games.push((id, moves));
            }
        }
        let gone = [&self.resumed, &self.evicted, &self.removed];
        games.retain(|(id, _)| !gone.iter().any(|ids| ids.contains(id)));
        for (id, _) in take_evicted(&mut games, |&(_, moves)| moves) {
            self.cancel_queued(id);
            self.evicted.push(id);
        }
    }

    /// Deletes the files of the unfinished games that the player has removed. Any that cannot be deleted stay
    /// in the queue, and the last error is returned.
    pub fn write_removals(&mut self, store: &Store) -> Result<(), Phrase> {
        let mut result = Ok(());
        for id in std::mem::take(&mut self.removed) {
            if let Err(error) = store.delete_unfinished(id) {
                self.removed.push(id);
                result = Err(error);
            }
        }
        result
    }

    /// Writes the queued unfinished games, oldest first. Then it deletes the old games that there is no
    /// longer room for.
    pub fn write_games(&mut self, store: &Store) -> Result<(), Phrase> {
        while let Some((game, moves)) = self.unwritten.last() {
            store.write_unfinished(game, *moves)?;
            self.unwritten.pop();
        }
        // The games are safe now. A file that cannot be removed is tried again the next time.
        self.evicted.retain(|&id| store.delete_unfinished(id).is_err());
        Ok(())
    }

    /// Deletes the old files of games that the player had put aside and has now resumed. Such a game keeps
    /// its file in `left/` until it has been saved somewhere else, so that a crash cannot lose it.
    /// `now_stored` has the ids of the games that have just been saved.
    pub fn delete_files_of_resumed(&mut self, now_stored: &[u64], store: &Store) -> Result<(), Phrase> {
        for id in now_stored {
            if self.resumed.contains(id) {
                store.delete_unfinished(*id)?;
                self.cancel_queued(*id);
            }
        }
        Ok(())
    }
}
