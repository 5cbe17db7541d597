//! What is waiting to be written. Nothing leaves it until it is stored, so a full disk loses nothing.

use std::sync::Arc;

use bevy::prelude::*;

use super::records::{Scored, read_history};
use crate::formats::saved::{About, SavedGame};
use crate::game::runtime::{Mailbox, Notice, Withdraw};
use crate::locale::Phrase;
use crate::replay::Event as Logged;
use crate::store::{Record, Settings, Store};

/// Something could not be written, and should be tried again before long.
#[derive(Event)]
pub(super) struct WriteFailed;

pub(super) struct Outbox {
    store: Option<Arc<Store>>,
    mailbox: Mailbox,
    changed: bool,
    /// As they were last stored, and as they are now.
    settings: Option<(Settings, Settings)>,
    finished: Vec<(Record, SavedGame)>,
    left: Vec<SavedGame>,
    /// Games that were left, and are now back on the board. Their files stay until they are saved again.
    brought_back: Vec<u64>,
    save: Save,
    /// What the player has been told is wrong.
    problem: Option<Phrase>,
    /// A game has ended or left since then, so the player is told again.
    has_more_at_stake: bool,
}

/// The game in progress.
#[derive(Default)]
struct Save {
    game: Option<SavedGame>,
    is_stored: bool,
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
        if !self.is_stored && !self.game.as_ref().zip(self.stored_events.take()).is_some_and(extend) {
            store.save_game(self.game.as_ref())?;
        }
        self.is_stored = true;
        self.stored_events = self.game.as_ref().map(|game| game.events.len());
        self.stored_id = self.game.as_ref().map(|game| game.about.id).or(self.stored_id);
        Ok(())
    }
}

impl Outbox {
    pub fn new(store: Option<Arc<Store>>, mailbox: Mailbox) -> Self {
        Self {
            store,
            mailbox,
            changed: false,
            settings: None,
            finished: Vec::new(),
            left: Vec::new(),
            brought_back: Vec::new(),
            save: Save { is_stored: true, ..default() },
            problem: None,
            has_more_at_stake: false,
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.changed = true;
    }

    pub fn set_settings(&mut self, before: Settings, after: Settings) {
        self.settings = Some((self.settings.take().map_or(before, |(stored, _)| stored), after));
    }

    pub fn set_game(&mut self, game: Option<SavedGame>) {
        self.save = Save { game, is_stored: false, stored_events: None, stored_id: self.save.stored_id };
    }

    pub fn extend_game(&mut self, about: About, clock_ms: u32, events: Vec<Logged>) {
        if let Some(game) = &mut self.save.game {
            (game.about, game.clock_ms) = (about, clock_ms);
            game.events.extend(events);
            self.save.is_stored = false;
        }
    }

    pub fn finish(&mut self, game: SavedGame, now: jiff::Timestamp) {
        self.set_game(None);
        self.has_more_at_stake = true;
        if let Some(record) = Record::of(&game, now) {
            self.mailbox.post(Scored(record));
            self.finished.extend(self.store.is_some().then_some((record, game)));
        }
    }

    pub fn leave(&mut self, game: SavedGame) {
        self.has_more_at_stake = true;
        self.brought_back.retain(|&id| id != game.about.id);
        self.left.retain(|other| other.kind() != game.kind());
        self.left.extend(self.store.is_some().then_some(game));
    }

    pub fn bring_back(&mut self, id: u64) {
        self.brought_back.extend((self.store.is_some() && !self.brought_back.contains(&id)).then_some(id));
    }

    pub fn write_if_changed(&mut self) {
        let Some(store) = self.store.clone().filter(|_| std::mem::take(&mut self.changed)) else { return };
        let unrecorded = self.finished.len();
        let problem = self.write(&store).into_iter().next();
        let unread =
            (self.finished.len() < unrecorded).then(|| read_history(&store, &self.mailbox).err()).flatten();
        for warning in store.take_warnings().into_iter().chain(unread) {
            self.mailbox.post(Notice::Problem(warning));
        }
        if problem.is_some() {
            self.mailbox.post(WriteFailed);
        }
        if std::mem::take(&mut self.has_more_at_stake) || problem != self.problem {
            self.problem.take().into_iter().for_each(|mended| self.mailbox.post(Withdraw(mended)));
            problem.iter().for_each(|problem| self.mailbox.post(Notice::Problem(problem.clone())));
            self.problem = problem;
        }
    }

    /// Writes what it can, and gives the reasons for the rest.
    fn write(&mut self, store: &Store) -> Vec<Phrase> {
        let mut problems = Vec::new();
        let mut failed =
            |result: Result<(), Phrase>| result.map_err(|problem| problems.push(problem)).is_err();
        let mut now_stored = Vec::new();
        self.finished.retain(|(record, game)| {
            failed(store.add_game(*record, game).map(|()| now_stored.push(game.about.id)))
        });
        self.left.retain(|game| failed(store.leave_sparing(game, &self.brought_back)));
        self.settings =
            self.settings.take().filter(|(before, after)| failed(store.save_settings_change(before, after)));

        // The save may be the only copy of a game above, so it stays until they are all stored.
        if self.finished.is_empty() && self.left.is_empty() {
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
        self.brought_back.retain(|id| !now_stored.contains(id) || failed(store.forget_left(*id)));
        problems
    }
}

impl Drop for Outbox {
    /// One last try, as the game exits.
    fn drop(&mut self) {
        let Some(store) = self.store.clone() else { return };
        if !self.write(&store).is_empty()
            && let Some(game) =
                self.save.game.as_ref().filter(|game| !self.save.is_stored && game.has_started())
        {
            _ = store.leave(game);
        }
    }
}
