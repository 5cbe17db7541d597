//! Which left games are kept, and the changes to them that are waiting to be written.
//!
//! The rule is applied once for each game that is left, in the order in which things happened. So it makes no
//! difference whether a write comes between two changes, or a slow or full disk lets them pile up.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Store;
use crate::formats::saved::SavedGame;
use crate::locale::Phrase;

/// So many are kept for being the latest, and so many more for having the most play in them.
const LATEST: usize = 10;
const MOST_PLAYED: usize = 20;

/// The rule. Takes out of `games`, which are latest first, those that are not kept, and gives them.
pub(super) fn displaced<T>(games: &mut Vec<T>, moves: impl Fn(&T) -> usize) -> Vec<T> {
    let mut older: Vec<_> = (LATEST..games.len()).collect();
    older.sort_by_key(|&place| Reverse(moves(&games[place])));
    let least_played: HashSet<_> = older.into_iter().skip(MOST_PLAYED).collect();
    let mut places = 0..;
    games.extract_if(.., |_| places.next().is_some_and(|place| least_played.contains(&place))).collect()
}

#[derive(Clone)]
enum Step {
    Leave(SavedGame),
    BringBack(u64),
    Remove(u64),
}

#[derive(Clone, Default)]
pub(super) struct Leaving {
    /// What the rule has yet to see, oldest first.
    steps: Vec<Step>,
    /// The games to write with their moves, latest first.
    unwritten: Vec<(SavedGame, usize)>,
    /// Games that are back on the board. Their files stay until they are saved again.
    brought_back: Vec<u64>,
    /// Games that the rule let go. Their files stay until the games that took their places are written.
    displaced: Vec<u64>,
    /// Games that the player no longer wants.
    removed: Vec<u64>,
}

impl Store {
    /// Keeps games, latest first, at once. It is for those that come from a file, and for a last try at exit.
    pub(super) fn leave(&self, games: &[SavedGame]) -> Result<(), Phrase> {
        let unwritten = games.iter().map(|game| (game.clone(), game.moves())).collect();
        let mut leaving = Leaving { unwritten, ..Leaving::default() };
        leaving.apply_rule(self);
        leaving.write_games(self)
    }
}

impl Leaving {
    pub fn leave(&mut self, game: SavedGame) {
        self.steps.push(Step::Leave(game));
    }

    pub fn bring_back(&mut self, id: u64) {
        self.steps.push(Step::BringBack(id));
    }

    pub fn remove(&mut self, id: u64) {
        self.steps.push(Step::Remove(id));
    }

    /// Whether every game that was left is on disk.
    pub fn is_stored(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// Works out what the steps since the last call come to. It writes nothing, so it cannot fail.
    pub fn decide(&mut self, store: &Store) {
        for step in std::mem::take(&mut self.steps) {
            match step {
                Step::Leave(game) => {
                    self.forget(game.about.id);
                    let moves = game.moves();
                    self.unwritten.insert(0, (game, moves));
                    self.apply_rule(store);
                }
                Step::BringBack(id) => {
                    self.displaced.retain(|&other| other != id);
                    if !self.brought_back.contains(&id) {
                        self.brought_back.push(id);
                    }
                }
                Step::Remove(id) => {
                    self.forget(id);
                    self.removed.push(id);
                }
            }
        }
    }

    /// Cancels whatever was to be done about a game.
    fn forget(&mut self, id: u64) {
        self.unwritten.retain(|(game, _)| game.about.id != id);
        for ids in [&mut self.brought_back, &mut self.displaced, &mut self.removed] {
            ids.retain(|&other| other != id);
        }
    }

    fn apply_rule(&mut self, store: &Store) {
        let mut games: Vec<_> = self.unwritten.iter().map(|(game, moves)| (game.about.id, *moves)).collect();
        // If the folder cannot be read, nothing in it is displaced, and the write reports why.
        for (id, moves) in store.left_ids_and_moves().unwrap_or_default() {
            if games.iter().all(|&(later, _)| later != id) {
                games.push((id, moves));
            }
        }
        let gone = [&self.brought_back, &self.displaced, &self.removed];
        games.retain(|(id, _)| !gone.iter().any(|ids| ids.contains(id)));
        for (id, _) in displaced(&mut games, |&(_, moves)| moves) {
            self.forget(id);
            self.displaced.push(id);
        }
    }

    /// Deletes the games that the player removed.
    pub fn write_removals(&mut self, store: &Store) -> Result<(), Phrase> {
        let mut result = Ok(());
        self.removed.retain(|&id| store.forget_left(id).map_err(|why| result = Err(why)).is_err());
        result
    }

    /// Writes the games that were left, and then deletes those that they displaced.
    pub fn write_games(&mut self, store: &Store) -> Result<(), Phrase> {
        while let Some((game, moves)) = self.unwritten.last() {
            store.add_left(game, *moves)?;
            self.unwritten.pop();
        }
        // The games are safe now. A file that cannot be removed is tried again the next time.
        self.displaced.retain(|&id| store.forget_left(id).is_err());
        Ok(())
    }

    /// Deletes the files of the games that were brought back, and have now been stored elsewhere.
    pub fn let_go_of(&mut self, now_stored: &[u64], store: &Store) -> Result<(), Phrase> {
        for id in now_stored {
            if self.brought_back.contains(id) {
                store.forget_left(*id)?;
                self.forget(*id);
            }
        }
        Ok(())
    }
}
