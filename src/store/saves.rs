//! The game in progress. Each running copy of the game has a slot to itself.

use parking_lot::MutexGuard;

use super::journal::{self, Journal, PageOutcome};
use super::{Guard, Store, newer_version_error};
use crate::formats::lines::Heading;
use crate::formats::saved::{self, GameDetails, SavedGame};
use crate::locale::{Phrase, phrase};
use crate::replay::Event;

/// The most copies of the game that can save at once.
pub(super) const SLOTS: u32 = 16;
pub(super) const FOLDER: &str = "saves";

fn file_name(slot: u32) -> String {
    format!("{FOLDER}/{slot}.msr")
}

/// The slot that this copy holds.
pub(super) struct Slot {
    number: u32,
    /// `None` while there is no save that moves can be added to.
    journal: Option<Journal>,
    _claim: Guard,
}

/// What a slot's files hold.
#[derive(Default)]
struct SlotContents {
    /// The game with all its later moves, and the journal to add more to.
    game: Option<(SavedGame, Journal)>,
    /// The names and bytes of the files that could not be used whole.
    damaged: Vec<(String, Vec<u8>)>,
}

impl Store {
    /// Claims a save slot for this running copy of the game, and returns the game that was in progress in it,
    /// if any. Each copy has a slot to itself. Of the free slots, one with a game in it is preferred.
    pub fn resume(&self) -> Option<SavedGame> {
        let saved_files = self.list(FOLDER).unwrap_or_default();
        // In a browser the storage chooses the slot, and then no other is tried.
        let given = self.storage.assigned_slot();
        let mut slots: Vec<_> = (0..SLOTS).filter(|&slot| given.is_none_or(|given| given == slot)).collect();
        // Those with a game in them come first.
        slots.sort_by_key(|slot| !saved_files.contains(&format!("{slot}.msr")));
        for number in slots {
            // This fails if another running copy has the slot.
            let Some(claim) = self.storage.claim(number) else { continue };
            match self.read_and_repair_slot(number) {
                Ok(found) => {
                    // The journal holds the moves made since the last full save.
                    let (game, journal) = found.unzip();
                    *self.slot.lock() = Some(Slot { number, journal, _claim: claim });
                    return game;
                }
                // What cannot be read must not be overwritten, so the slot is passed over.
                Err(warning) => self.warn(warning),
            }
        }
        None
    }

    /// The slot that this copy holds, if it holds one.
    pub(super) fn slot_number(&self) -> Option<u32> {
        self.own_slot().as_ref().map(|slot| slot.number)
    }

    /// A save slot for an overlay (a store whose writes stay in memory). It has the number of the slot that
    /// this copy holds, or else the last number, and claims nothing from other running copies.
    pub(super) fn slot_for_overlay(&self) -> Option<Slot> {
        let number = self.own_slot().as_ref().map_or(SLOTS - 1, |slot| slot.number);
        Some(Slot { number, journal: None, _claim: Box::new(()) })
    }

    /// Locks and returns the save slot that this running copy of the game holds, if any. Each copy keeps its
    /// game in progress in a numbered slot of its own.
    fn own_slot(&self) -> MutexGuard<'_, Option<Slot>> {
        let mut own = self.slot.lock();
        // A browser may have given our slot to another tab, and given us a new one. The record of moves added
        // to the old save (`journal`) is then dropped, so that the next save writes the whole game.
        if let Some(given) = self.storage.assigned_slot()
            && let Some(slot) = own.as_mut()
            && slot.number != given
        {
            slot.number = given;
            slot.journal = None;
        }
        own
    }

    /// Saves the whole of the game in progress in this copy's save slot, or with `None` removes the save. It
    /// is an error if this copy has no slot.
    pub(super) fn save_game(&self, game: Option<&SavedGame>) -> Result<(), Phrase> {
        let mut slot = self.own_slot();
        let slot = slot
            .as_mut()
            .filter(|slot| slot.number < SLOTS)
            .ok_or(phrase!("store-not-saved", cause = phrase!("store-no-slot")))?;
        // If the write fails, later moves must not be added to the save before it.
        slot.journal = None;
        slot.journal = self.write_slot(slot.number, game)?;
        Ok(())
    }

    /// Saves new `events` of the game in progress, without rewriting the whole save. They go in its journal,
    /// which holds the moves since the last full save in small files called pages. `from_event` is the index
    /// of the first of them in the game's log.
    ///
    /// The journal does not hold mines. So once the mines have been laid or moved, the caller must save the
    /// whole game instead, as it must after an error.
    pub(super) fn extend_game(
        &self,
        details: GameDetails,
        clock_ms: u32,
        from_event: usize,
        events: &[Event],
    ) -> Result<(), Phrase> {
        let out_of_step = || phrase!("store-not-saved", cause = phrase!("store-out-of-step"));
        let mut slot = self.own_slot();
        let Some(Slot { number, journal: Some(journal), .. }) = slot.as_mut() else {
            return Err(out_of_step());
        };
        let (next, page) = journal.extended(details, clock_ms, from_event, events).ok_or_else(out_of_step)?;
        self.write(&journal::page_name(*number, next.page), page)?;
        *journal = next;
        Ok(())
    }

    /// Rescues the games that were in progress in other copies of the game that have since closed. Each game
    /// that is begun but not over moves from its copy's save slot to the unfinished games that the player can
    /// come back to.
    pub fn rescue_orphaned_saves(&self) -> Result<(), Phrase> {
        let taken = self.list(FOLDER)?;
        let own = self.slot.lock().as_ref().map(|slot| slot.number);
        for slot in (0..SLOTS).filter(|&slot| Some(slot) != own && taken.contains(&format!("{slot}.msr"))) {
            // A slot cannot be claimed while its copy is still running.
            let Some(_claim) = self.storage.claim(slot) else { continue };
            // A slot that cannot be read, or whose game is over, is left for a later launch to deal with.
            let Ok(Some((game, _))) = self.read_and_repair_slot(slot) else { continue };
            let is_under_way = game.has_started()
                && game.replay().is_some_and(|replay| replay.recording.summary().outcome.is_none());
            if is_under_way {
                self.leave(&[game])?;
                self.write_slot(slot, None)?;
            }
        }
        Ok(())
    }

    /// The game in progress in every save slot, those of other running copies too. Damage gives a warning,
    /// and is not repaired.
    pub(super) fn saved_games(&self) -> Vec<SavedGame> {
        let mut games = Vec::new();
        for slot in 0..SLOTS {
            let contents = self.or_warn(self.read_slot(slot));
            if let Some((name, _)) = contents.damaged.first() {
                self.warn(phrase!("store-damaged-in-part", file = name.as_str()));
            }
            if let Some((game, _)) = contents.game {
                games.push(game);
            }
        }
        games
    }

    /// Puts an imported `game` in a save slot, so that the next launch resumes it. Returns whether it did.
    ///
    /// It never displaces a game that is being played. So it does nothing if this copy already holds a slot
    /// (as an open window does), if no slot is free, or if the game in the free slot has begun.
    pub(super) fn offer_to_resume(&self, game: &SavedGame) -> Result<bool, Phrase> {
        if self.slot.lock().is_some() {
            return Ok(false);
        }
        // `resume` claims a slot if it can, and gives the game that is in it.
        let has_no_begun_game = self.resume().is_none_or(|ours| !ours.has_started());
        // The slot is given up again when this function returns.
        let Some(slot) = self.slot.lock().take() else { return Ok(false) };
        if has_no_begun_game {
            self.write_slot(slot.number, Some(game))?;
        }
        Ok(has_no_begun_game)
    }

    /// Replaces the save in slot number `slot` with `game`, or with `None` removes it. It also deletes the
    /// old save's journal: the small files, called pages, with the moves made since. Returns an empty journal
    /// for the new save.
    fn write_slot(&self, slot: u32, game: Option<&SavedGame>) -> Result<Option<Journal>, Phrase> {
        let journal = match game {
            Some(game) => {
                let text = game.write();
                self.write(&file_name(slot), &text)?;
                Some(Journal::new(game, text.as_bytes()))
            }
            None => {
                self.remove(&file_name(slot))?;
                None
            }
        };
        // The old journal's pages are removed last first, so that a crash leaves no gap among them.
        for number in self.journal_pages(slot)?.into_iter().rev() {
            self.remove(&journal::page_name(slot, number))?;
        }
        Ok(journal)
    }

    /// The numbers, in rising order, of the files that hold the moves made since `slot` was last saved in
    /// full.
    fn journal_pages(&self, slot: u32) -> Result<Vec<u32>, Phrase> {
        let names = self.list(journal::FOLDER)?;
        let mut numbers: Vec<_> = names.iter().filter_map(|name| journal::page_number(slot, name)).collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Reads the game in save slot `slot`: its last full save, and then its journal, which has the moves
    /// since in small files called pages. It changes nothing, but lists the files that are damaged. A file
    /// from a newer version of the game is an error.
    fn read_slot(&self, slot: u32) -> Result<SlotContents, Phrase> {
        let name = file_name(slot);
        let Some(file) = self.read(&name)? else { return Ok(SlotContents::default()) };
        let ParsedGame { game, is_whole } = parse(&name, &file)?;
        let mut game = game.map(|game| {
            let journal = Journal::new(&game, &file);
            (game, journal)
        });
        let mut damaged = if is_whole { Vec::new() } else { vec![(name, file)] };
        for number in self.journal_pages(slot)? {
            let name = journal::page_name(slot, number);
            let Some(page) = self.read(&name)? else { continue };
            if journal::FORMAT.check(&page) == Heading::Newer {
                return Err(newer_version_error(&name));
            }
            let outcome = match &mut game {
                Some((game, journal)) if damaged.is_empty() => journal.read_page(number, &page, game),
                // Moves cannot be used once any before them are lost.
                _ => PageOutcome::Damaged,
            };
            if outcome == PageOutcome::Damaged {
                if let Some((game, _)) = &mut game {
                    game.mark_moves_lost();
                }
                damaged.push((name, page));
            }
        }
        Ok(SlotContents { game: game.filter(|(game, _)| game.is_possible()), damaged })
    }

    /// Reads the game in save slot `slot`, and its journal of the moves since the last full save. If any of
    /// its files are damaged, it copies them to `damaged/`, and saves afresh what could be read.
    fn read_and_repair_slot(&self, slot: u32) -> Result<Option<(SavedGame, Journal)>, Phrase> {
        let SlotContents { game, damaged } = self.read_slot(slot)?;
        let [(first_name, first_file), later @ ..] = &damaged[..] else { return Ok(game) };
        self.quarantine_and_warn(first_name, first_file)?;
        for (name, file) in later {
            self.copy_to_damaged_folder(name, file)?;
        }
        let game = game.map(|(game, _)| game);
        let journal = self.write_slot(slot, game.as_ref())?;
        Ok(game.zip(journal))
    }

    /// Reads the game in the file `name`. A damaged file is copied to `damaged/`, and then replaced with what
    /// could be read, or removed if nothing could. `None` if there is no game to read.
    pub(super) fn load_game(&self, name: &str) -> Result<Option<SavedGame>, Phrase> {
        let Some(file) = self.read(name)? else { return Ok(None) };
        let ParsedGame { game, is_whole } = parse(name, &file)?;
        if !is_whole {
            self.quarantine_and_warn(name, &file)?;
            match &game {
                Some(game) => self.write(name, game.write())?,
                None => self.remove(name)?,
            }
        }
        Ok(game)
    }
}

/// As much of a game as could be read from its file.
pub(super) struct ParsedGame {
    pub game: Option<SavedGame>,
    /// Whether the file has no damage at all.
    pub is_whole: bool,
}

impl ParsedGame {
    /// Whether it has more events than `other`, or as many and only `other` is damaged.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let quality = |parsed: &Self| (parsed.game.as_ref().map(|game| game.events.len()), parsed.is_whole);
        quality(self) > quality(other)
    }
}

/// Reads as much of a game as it can from `file`, the bytes of the stored file `name`, and says whether it is
/// undamaged. The only error is for a file from a newer version of the game.
pub(super) fn parse(name: &str, file: &[u8]) -> Result<ParsedGame, Phrase> {
    let heading = saved::FORMAT.check(file);
    if heading == Heading::Newer {
        return Err(newer_version_error(name));
    }
    let Some((game, has_all_events)) = SavedGame::read(file) else {
        return Ok(ParsedGame { game: None, is_whole: false });
    };
    Ok(ParsedGame { game: Some(game), is_whole: has_all_events && heading == Heading::Known })
}
