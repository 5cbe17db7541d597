//! The game in progress. Each running copy of the game has a slot to itself.

use super::{Store, newer, not_saved};
use crate::formats::lines::Heading;
use crate::formats::saved::{self, SavedGame};
use crate::locale::{Phrase, phrase};

/// The most copies of the game that can save at once.
pub(super) const SLOTS: u32 = 16;

fn file_name(slot: u32) -> String {
    format!("saves/{slot}.msr")
}

impl Store {
    /// Takes a slot that no running copy has, one with a game in it if possible, and gives that game.
    pub fn resume(&self) -> Option<SavedGame> {
        let taken = self.storage.list("saves").unwrap_or_default();
        let mut slots: Vec<_> = (0..SLOTS).collect();
        slots.sort_by_key(|slot| !taken.contains(&format!("{slot}.msr")));
        for (slot, guard) in slots.into_iter().filter_map(|slot| Some((slot, self.storage.claim(slot)?))) {
            match self.load_game(&file_name(slot)) {
                Ok(game) => {
                    *self.slot.lock() = Some((slot, guard));
                    return game;
                }
                // What cannot be read must not be overwritten, so the slot is passed over.
                Err(warning) => self.warn(warning),
            }
        }
        None
    }

    /// Saves the game in progress, or with `None` records that there is none.
    pub fn save_game(&self, game: Option<&SavedGame>) -> Result<(), Phrase> {
        let slot = self.slot.lock().as_ref().map(|&(slot, _)| slot);
        let name = file_name(slot.ok_or(phrase!("store-not-saved", cause = phrase!("store-no-slot")))?);
        match game {
            Some(game) => self.write(&name, game.write()),
            None => self.storage.remove(&name).map_err(not_saved),
        }
    }

    /// Every game in progress, as it is stored.
    pub(super) fn saved_games(&self) -> impl Iterator<Item = Vec<u8>> {
        (0..SLOTS).filter_map(|slot| self.read(&file_name(slot)).ok()?)
    }

    /// Reads a game, mending the file if it is damaged.
    pub(super) fn load_game(&self, name: &str) -> Result<Option<SavedGame>, Phrase> {
        let Some(file) = self.read(name)? else { return Ok(None) };
        let heading = saved::KIND.check(&file);
        if heading == Heading::Newer {
            return Err(newer(name));
        }
        let (game, whole) = SavedGame::read(&file).map_or((None, false), |(game, whole)| (Some(game), whole));
        if !whole || heading == Heading::Missing {
            self.set_aside(name, &file)?;
            match &game {
                Some(game) => self.write(name, game.write())?,
                None => self.storage.remove(name).map_err(not_saved)?,
            }
        }
        Ok(game)
    }
}
