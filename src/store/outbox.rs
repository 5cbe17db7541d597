//! What is waiting to be written. Nothing leaves it until it is stored, and readers see through it, so
//! a full disk only delays.

use super::leaving::Leaving;
use super::{Change, Record, Settings, Store};
use crate::formats::saved::{About, SavedGame};
use crate::locale::Phrase;
use crate::replay::Event;
use crate::training::Answer;

/// It holds changes and not files, since another copy of the game may write to the same files meanwhile.
#[derive(Clone, Default)]
pub(crate) struct Outbox {
    /// As they were last stored, and as they are now.
    settings: Option<(Settings, Settings)>,
    finished: Vec<(Record, SavedGame)>,
    left: Leaving,
    given_away: Vec<u64>,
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
    fn write(&mut self, store: &Store) -> Result<(), Phrase> {
        let extend = |(game, from): (&SavedGame, usize)| {
            store.extend_game(game.about, game.clock_ms, from, &game.events[from..]).is_ok()
        };
        if self.has_changed && !self.game.as_ref().zip(self.stored_events.take()).is_some_and(extend) {
            store.save_game(self.game.as_ref())?;
        }
        self.has_changed = false;
        self.stored_events = self.game.as_ref().map(|game| game.events.len());
        self.stored_id = self.game.as_ref().map(|game| game.about.id).or(self.stored_id);
        Ok(())
    }
}

impl Outbox {
    pub fn set_settings(&mut self, before: Settings, after: Settings) {
        self.settings = Some((self.settings.take().map_or(before, |(stored, _)| stored), after));
    }

    pub fn set_game(&mut self, game: Option<SavedGame>) {
        self.save = Save { game, has_changed: true, stored_events: None, stored_id: self.save.stored_id };
    }

    pub fn extend_game(&mut self, about: About, clock_ms: u32, events: Vec<Event>) {
        if let Some(game) = &mut self.save.game {
            (game.about, game.clock_ms) = (about, clock_ms);
            game.events.extend(events);
            self.save.has_changed = true;
        }
    }

    pub fn finish(&mut self, record: Record, game: SavedGame) {
        self.set_game(None);
        self.finished.push((record, game));
    }

    pub fn leave(&mut self, game: SavedGame) {
        let id = game.about.id;
        if self.save.game.as_ref().is_some_and(|saved| saved.about.id == id) {
            self.set_game(None);
        }
        self.left.leave(game);
    }

    pub fn bring_back(&mut self, id: u64) {
        self.left.bring_back(id);
    }

    /// Drops a game that was left, and that the player no longer wants.
    pub fn remove(&mut self, id: u64) {
        self.left.remove(id);
    }

    /// Notes that the mines of these unfinished games have gone out in a file.
    pub fn give_away(&mut self, ids: &[u64]) {
        self.given_away.extend(ids);
    }

    /// `origin` is this run's own number.
    pub fn answer(&mut self, origin: u64, answer: Answer) {
        self.answers.push((origin, answer));
    }

    pub fn keep(&mut self, change: Change) {
        self.changes.retain(|earlier| !change.replaces(earlier));
        self.changes.push(change);
    }

    /// What `store` would hold if all of this were written.
    pub fn as_if_written(&self, store: &Store) -> Store {
        let overlay = store.overlay();
        // What memory cannot take, such as a change to a newer version's file, has been reported already.
        _ = self.clone().write(&overlay);
        overlay
    }

    /// Writes what it can, and gives the first reason for the rest.
    pub fn write(&mut self, store: &Store) -> Result<(), Phrase> {
        let mut problem = None;
        let mut failed =
            |result: Result<(), Phrase>| result.map_err(|why| _ = problem.get_or_insert(why)).is_err();

        self.left.decide(store);
        // First, since it may make room for the rest.
        failed(self.left.write_removals(store));
        let mut now_stored = Vec::new();
        self.finished.retain(|(record, game)| {
            failed(store.add_game(*record, game).map(|()| now_stored.push(game.about.id)))
        });
        failed(self.left.write_games(store));
        self.settings =
            self.settings.take().filter(|(before, after)| failed(store.save_settings_change(before, after)));
        if !self.given_away.is_empty() && !failed(store.give_away(&self.given_away)) {
            self.given_away.clear();
        }
        if !self.answers.is_empty() && !failed(store.add_answers(&self.answers)) {
            self.answers.clear();
        }
        self.changes.retain(|change| failed(change.write(store)));

        // The save may be the only copy of a game above, so it stays until they are all stored.
        if self.finished.is_empty() && self.left.is_stored() {
            if !failed(self.save.write(store)) {
                now_stored.extend(self.save.game.as_ref().map(|game| game.about.id));
            }
        } else if let Some((_, game)) =
            self.finished.iter().find(|(_, game)| Some(game.about.id) == self.save.stored_id)
        {
            // If this much fits, the next launch finds a finished game, and puts it in the history.
            failed(store.save_game(Some(game)));
            self.save.stored_events = None;
        }
        failed(self.left.let_go_of(&now_stored, store));
        problem.map_or(Ok(()), Err)
    }

    /// One last try, as the game exits. A game that has no slot to be saved in is kept as left.
    pub fn close(&mut self, store: &Store) {
        if self.write(store).is_err()
            && let Some(game) =
                self.save.game.take().filter(|game| self.save.has_changed && game.has_started())
        {
            _ = store.leave(&[game]);
        }
    }
}
