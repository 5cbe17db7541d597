//! What outlives a run of the game: settings, unfinished games, every finished one, and what
//! the player has made or learnt.
//!
//! Three rules hold for every file. A write is atomic. A damaged file is copied to `damaged/` before
//! anything replaces it. A file from a newer version is never touched.

mod analysis;
#[cfg(not(target_arch = "wasm32"))]
mod atomic;
mod backup;
mod change;
mod days;
mod deleted;
mod export_file;
mod exported;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod history;
mod journal;
mod levels;
mod migration;
mod overlay;
mod pencil;
mod pending_writes;
mod picture;
mod progress;
#[cfg(not(target_arch = "wasm32"))]
mod retry;
mod saves;
mod settings;
mod settings_change;
mod shared_theme;
mod showing;
mod stats;
mod themes;
mod training;
mod unfinished;
mod unfinished_queue;
mod values;

use std::any::Any;
use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use parking_lot::Mutex;

pub(crate) use analysis::{Analysis, InPicture};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use atomic::write_atomically;
pub(crate) use backup::{Imported, is_backup};
pub(crate) use change::Change;
pub(crate) use days::{DailyOutcome, DailyOutcomes, DayResults, daily_streak};
pub(crate) use deleted::{Deletion, DividedHistory};
pub(crate) use export_file::{ExportFile, ExportReport};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::data_folder;
pub(crate) use history::Record;
pub(crate) use levels::{LevelInProgress, LevelMark, LevelResult, LevelResults};
pub(crate) use pencil::PencilMarks;
pub(crate) use pending_writes::PendingWrites;
pub(crate) use picture::StoredPicture;
pub(crate) use progress::{Milestone, add_missing};
pub(crate) use settings::{Keys, Settings};
#[cfg(test)]
pub(crate) use shared_theme::tests::zip_of;
pub(crate) use shared_theme::{SharedTheme, is_credits, is_shared, is_zip, theme_folder_name};
pub(crate) use showing::LastView;
pub(crate) use stats::{Category, Stats, Wins};
#[cfg(target_arch = "wasm32")]
pub(crate) use themes::FOLDER as THEMES_FOLDER;
pub(crate) use themes::{
    BUILT_IN as BUILT_IN_THEMES, Files as ThemeFiles, is_same_name, keep_theme_unless_present,
    without_copy_number,
};
pub(crate) use unfinished::is_listed;

use crate::formats::FormatError;
use crate::locale::{Phrase, phrase};

/// A lock or a save slot, which is released when this is dropped.
pub(crate) type Guard = Box<dyn Any + Send + Sync>;

/// Files by name, such as `history/000001.txt`: a folder on the desktop, browser storage on the web.
pub(crate) trait Storage: Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Where the files are, if that is a folder on disk.
    fn folder(&self) -> Option<&std::path::Path> {
        None
    }
    /// Whether there is such a file, readable or not.
    fn contains(&self, name: &str) -> bool {
        !matches!(self.read(name), Ok(None))
    }
    /// Calls `then` once the replays or pictures whose names begin with `prefix` can be read. A browser has
    /// to fetch them from a slower kind of storage, and they can be read only during that call.
    fn with_replays_loaded(&self, _prefix: &str, then: Box<dyn FnOnce()>) {
        then();
    }
    /// Either the whole of `contents` is written, or the file stays as it was.
    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The names within `folder`, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Waits until no other copy of the game is changing the files that they share.
    fn lock(&self) -> io::Result<Guard>;
    /// Takes a save slot, unless another running copy of the game has it.
    fn claim(&self, slot: u32) -> Option<Guard>;
    /// The slot that this copy must save in, if the storage chooses it, as a browser does. It may change
    /// while the game runs.
    fn assigned_slot(&self) -> Option<u32> {
        None
    }

    /// The numbers of the history pages that this copy may add to.
    fn own_pages(&self) -> std::ops::Range<u32> {
        // A page's name has six digits.
        1..1_000_000
    }
}

/// A player's data.
pub(crate) struct Store {
    storage: Arc<dyn Storage>,
    /// Whether its changes stay in memory, so that it repairs nothing on disk.
    is_overlay: bool,
    /// This copy's save slot, once it has one.
    slot: Mutex<Option<saves::Slot>>,
    /// A cache of the full history pages, by number. They never change, so each is read only once.
    full_pages: Mutex<HashMap<u32, Vec<Record>>>,
    /// The problems that were met and worked around, until [`Self::take_warnings`] is called.
    warnings: Mutex<Vec<Phrase>>,
}

impl Store {
    /// A store that keeps the player's data in `storage`. It has no save slot until [`Self::resume`] takes
    /// one.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Arc::new(storage),
            is_overlay: false,
            slot: Mutex::default(),
            full_pages: Mutex::default(),
            warnings: Mutex::default(),
        }
    }

    /// The data folder, on a desktop.
    pub fn folder(&self) -> Option<&std::path::Path> {
        self.storage.folder()
    }

    pub fn take_warnings(&self) -> Vec<Phrase> {
        std::mem::take(&mut self.warnings.lock())
    }

    fn warn(&self, warning: Phrase) {
        self.warnings.lock().push(warning);
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Phrase> {
        self.storage.read(name).map_err(|error| FormatError::from(error).in_file(name))
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), Phrase> {
        self.storage.write(name, contents.as_ref()).map_err(not_saved)
    }

    fn remove(&self, name: &str) -> Result<(), Phrase> {
        self.storage.remove(name).map_err(not_saved)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Phrase> {
        self.storage.list(folder).map_err(|error| FormatError::from(error).in_file(folder))
    }

    fn lock(&self) -> Result<Guard, Phrase> {
        self.storage.lock().map_err(not_saved)
    }

    /// Keeps a damaged file safe, and queues a warning for the player. The `contents` of the file `name` are
    /// copied to `damaged/`, where nothing will overwrite them.
    fn quarantine_and_warn(&self, name: &str, contents: &[u8]) -> Result<(), Phrase> {
        let kept = self.copy_to_damaged_folder(name, contents)?;
        if self.is_overlay {
            // An overlay is a store whose writes stay in memory. Its copy is not on disk, so the player is
            // not told to look for it.
            self.warn(phrase!("store-damaged-in-part", file = name));
        } else {
            self.warn(phrase!("store-damaged", file = name, kept = kept));
        }
        Ok(())
    }

    /// Copies a file's `contents` to `damaged/`, and returns the name of the copy.
    fn copy_to_damaged_folder(&self, name: &str, contents: &[u8]) -> Result<String, Phrase> {
        let kept = format!("damaged/{:08x}-{}", crc32fast::hash(contents), name.replace('/', "-"));
        self.write(&kept, contents)?;
        Ok(kept)
    }
}

impl std::fmt::Debug for Store {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Store")
    }
}

fn not_saved(error: io::Error) -> Phrase {
    phrase!("store-not-saved", cause = Phrase::from(FormatError::from(error)))
}

/// The error for a file that a newer version of the game wrote.
fn newer_version_error(name: &str) -> Phrase {
    phrase!("store-newer", file = name)
}

#[cfg(test)]
pub(crate) mod tests;
