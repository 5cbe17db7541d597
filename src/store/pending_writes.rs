//! The changes that are waiting to be written. Each stays here until it is stored, and readers see the
//! store as if it had been, so a full disk delays a change but never loses or hides it.

use super::unfinished_queue::UnfinishedGameQueue;
use super::{Change, Record, Settings, Store};
use crate::formats::saved::{GameDetails, SavedGame};
use crate::locale::Phrase;
use crate::replay::Event;
use crate::training::Answer;

/// It holds changes and not files, since another copy of the game may write to the same files meanwhile.
#[derive(Clone, Default)]
pub(crate) struct PendingWrites {
    /// The settings as they were last stored, and as they are now.
    settings: Option<(Settings, Settings)>,
    finished: Vec<(Record, SavedGame)>,
    unfinished: UnfinishedGameQueue,
    exported_game_ids: Vec<u64>,
    answers: Vec<(u64, Answer)>,
    changes: Vec<Change>,
    save: Save,
}

/// The game in progress.
#[derive(Clone, Default)]
struct Save {
    game: Option<SavedGame>,
    has_changed: bool,
    /// How many of its events are stored, if the rest can be added to them.
    stored_events: Option<usize>,
    /// The game whose save is in storage, which may be an earlier one.
    stored_id: Option<u64>,
}

impl Save {
    /// Stores the game in progress, if it has changed. It adds only the new events where it can, and
    /// otherwise saves the whole game. Then it notes what is now stored.
    fn write(&mut self, store: &Store) -> Result<(), Phrase> {
        if self.has_changed && !self.write_new_events(store) {
            store.save_game(self.game.as_ref())?;
        }
        self.has_changed = false;
        self.stored_events = self.game.as_ref().map(|game| game.events.len());
        if let Some(game) = &self.game {
            self.stored_id = Some(game.details.id);
        }
        Ok(())
    }

    /// Adds only the new events to the stored save. Returns false if the game must be saved whole instead.
    fn write_new_events(&mut self, store: &Store) -> bool {
        let Some(from) = self.stored_events.take() else { return false };
        let Some(game) = &self.game else { return false };
        store.extend_game(game.details, game.clock_ms, from, &game.events[from..]).is_ok()
    }
}

/// Remembers the first of several errors, so that one write that fails does not stop the others.
struct FirstError(Result<(), Phrase>);

impl FirstError {
    /// Notes the `result` of one write, and returns whether it succeeded. Only the first error is kept.
    fn record(&mut self, result: Result<(), Phrase>) -> bool {
        let succeeded = result.is_ok();
        if self.0.is_ok() {
            self.0 = result;
        }
        succeeded
    }
}

impl PendingWrites {
    /// Queues a change of settings from `before` to `after`. If one is already waiting, its `before` is kept,
    /// since that is still what is stored.
    pub fn set_settings(&mut self, before: Settings, after: Settings) {
        let stored = match self.settings.take() {
            Some((stored, _)) => stored,
            None => before,
        };
        self.settings = Some((stored, after));
    }

    pub fn set_game(&mut self, game: Option<SavedGame>) {
        self.save = Save { game, has_changed: true, stored_events: None, stored_id: self.save.stored_id };
    }

    /// Queues new `events` of the game in progress for the next write. It also updates the game's clock, and
    /// its `details`, such as whether it is still ranked. It does nothing if no game is in progress.
    pub fn extend_game(&mut self, details: GameDetails, clock_ms: u32, events: Vec<Event>) {
        if let Some(game) = &mut self.save.game {
            game.details = details;
            game.clock_ms = clock_ms;
            game.events.extend(events);
            self.save.has_changed = true;
        }
    }

    pub fn finish(&mut self, record: Record, game: SavedGame) {
        self.set_game(None);
        self.finished.push((record, game));
    }

    /// Queues an unfinished `game` to be put aside for the player to come back to. If it is the game in
    /// progress, it stops being that, and its save is queued for removal.
    pub fn leave(&mut self, game: SavedGame) {
        let id = game.details.id;
        if self.save.game.as_ref().is_some_and(|saved| saved.details.id == id) {
            self.set_game(None);
        }
        self.unfinished.leave(game);
    }

    /// Notes that an unfinished game is back on the board.
    pub fn bring_back(&mut self, id: u64) {
        self.unfinished.bring_back(id);
    }

    /// Drops a game that was left, and that the player no longer wants.
    pub fn remove(&mut self, id: u64) {
        self.unfinished.remove(id);
    }

    /// Notes that the mines of these unfinished games have gone out in a file.
    pub fn mark_mines_exported(&mut self, ids: &[u64]) {
        self.exported_game_ids.extend(ids);
    }

    /// Adds an answer that was given in the trainer. `origin` is the number of this run of the game.
    pub fn answer(&mut self, origin: u64, answer: Answer) {
        self.answers.push((origin, answer));
    }

    /// Queues `change`, in place of any earlier one that it makes needless.
    pub fn queue_change(&mut self, change: Change) {
        self.changes.retain(|earlier| !change.replaces(earlier));
        self.changes.push(change);
    }

    /// A view of `store` with all the waiting changes applied in memory. Nothing reaches the disk, and the
    /// changes stay queued.
    pub fn preview_store(&self, store: &Store) -> Store {
        let overlay = store.overlay();
        // What fails even in memory, such as a change to a newer version's file, has been reported already.
        _ = self.clone().write(&overlay);
        overlay
    }

    /// Writes every waiting change that it can to `store`: finished games, unfinished games, the small files,
    /// and last the save of the game in progress. What fails stays queued, and the first error is returned.
    pub fn write(&mut self, store: &Store) -> Result<(), Phrase> {
        let mut errors = FirstError(Ok(()));
        // An unfinished game that is brought back to the board keeps its old file until it is stored elsewhere.
        // These are the games that this call stores, so that any such file of theirs can go at the end.
        let mut now_stored = Vec::new();

        // This works out which files of unfinished games to write, and which to delete.
        self.unfinished.plan_writes(store);
        // Removals come first, since they may make room for the rest.
        errors.record(self.unfinished.write_removals(store));
        self.finished.retain(|(record, game)| {
            let is_stored = errors.record(store.add_game(*record, game));
            if is_stored {
                now_stored.push(game.details.id);
            }
            !is_stored
        });
        errors.record(self.unfinished.write_games(store));
        self.write_small_files(store, &mut errors);

        // The save on disk may be the only copy of a game that has since been finished or left. So it is
        // overwritten only once all such games are stored.
        if self.finished.is_empty() && self.unfinished.is_stored() {
            let is_saved = errors.record(self.save.write(store));
            if is_saved && let Some(game) = &self.save.game {
                now_stored.push(game.details.id);
            }
        } else if let Some((_, game)) =
            self.finished.iter().find(|(_, game)| Some(game.details.id) == self.save.stored_id)
        {
            // The save on disk is of a game that has since finished, but could not be added to the history.
            // Its ending is written to the save instead, so that the next launch finds it finished and adds
            // it.
            errors.record(store.save_game(Some(game)));
            // The next save must then be written whole.
            self.save.stored_events = None;
        }
        errors.record(self.unfinished.delete_files_of_resumed(&now_stored, store));
        errors.0
    }

    /// Writes the waiting changes that are not games: the settings, the ids of games whose mines have been
    /// exported, the trainer's answers, and each [`Change`]. What fails stays queued, and is noted in
    /// `errors`.
    fn write_small_files(&mut self, store: &Store, errors: &mut FirstError) {
        if let Some((before, after)) = &self.settings
            && errors.record(store.save_settings_change(before, after))
        {
            self.settings = None;
        }
        if !self.exported_game_ids.is_empty()
            && errors.record(store.mark_mines_exported(&self.exported_game_ids))
        {
            self.exported_game_ids.clear();
        }
        if !self.answers.is_empty() && errors.record(store.add_answers(&self.answers)) {
            self.answers.clear();
        }
        let mut is_a_turn_missed = false;
        self.changes.retain(|change| {
            if change.keeps_its_turn() && is_a_turn_missed {
                return true;
            }
            let is_stored = errors.record(change.write(store));
            if change.keeps_its_turn() && !is_stored {
                is_a_turn_missed = true;
            }
            !is_stored
        });
    }

    /// Tries one last time to write the waiting changes, as the program exits. If a game that has begun still
    /// cannot be saved, as when there is no free save slot, it is stored among the unfinished games instead.
    pub fn close(&mut self, store: &Store) {
        if self.write(store).is_err()
            && let Some(game) = self.save.game.take()
            && self.save.has_changed
            && game.has_started()
        {
            _ = store.leave(&[game]);
        }
    }
}
