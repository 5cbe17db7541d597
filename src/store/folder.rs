//! Storage in a folder on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::atomic::{UNFINISHED, folder_of, follow_links, write_atomically_via};
use super::retry::with_retries;
use super::{
    Guard, Storage, Store, analysis, deleted, exported, history, journal, levels, pencil, picture, progress,
    saves, settings, showing, training, unfinished,
};
use crate::formats::MAX_FILE_BYTES;

/// The folders within the data folder that files are written in.
const FOLDERS: [&str; 11] = [
    analysis::FOLDER,
    levels::HALF_DONE_FOLDER,
    pencil::FOLDER,
    picture::FOLDER,
    showing::FOLDER,
    saves::FOLDER,
    journal::FOLDER,
    unfinished::FOLDER,
    history::FOLDER,
    history::REPLAYS_FOLDER,
    "damaged",
];
/// The rest of what the game keeps there.
const OTHER_NAMES: [&str; 10] = [
    settings::FILE,
    progress::LESSONS_FILE,
    progress::DAILY_FILE,
    progress::GOAL_FILE,
    levels::RESULTS_FILE,
    training::FILE,
    training::STUDY_FILE,
    exported::FILE,
    deleted::FILE,
    "locks",
];
/// Every write shares this lock, so whoever holds it alone knows that none is under way.
const WRITING: &str = "writing";
/// The lock of [`Storage::lock`]. Every version of the game must call it by the same name.
const SHARED_FILES: &str = "history";

/// `chosen`, or else the platform's usual place for the player's data.
pub(crate) fn data_folder(chosen: Option<PathBuf>) -> PathBuf {
    let usual = || Some(directories::ProjectDirs::from("", "", "minesweeper")?.data_dir().to_owned());
    chosen.or_else(usual).unwrap_or_else(|| "minesweeper-data".into())
}

/// Whether `path` is, or is inside, one of the files and folders that the game itself keeps in the folder
/// `data`. Symbolic links are followed first.
pub(crate) fn is_in_data_folder(path: &Path, data: &Path) -> bool {
    let Some(path) = resolve(path) else { return false };
    let mut ours = FOLDERS.into_iter().chain(OTHER_NAMES).filter_map(|name| resolve(&data.join(name)));
    ours.any(|ours| path.starts_with(ours))
}

/// `path` as an absolute path, with every symbolic link followed. The file need not exist yet, but its folder
/// must.
fn resolve(path: &Path) -> Option<PathBuf> {
    let target = follow_links(path).ok()?;
    if let Ok(existing) = target.canonicalize() {
        return Some(existing);
    }
    Some(folder_of(&target).canonicalize().ok()?.join(target.file_name()?))
}

impl Store {
    /// The store for the player's data in `folder`, or with `None` in the platform's usual place. It clears
    /// away any temporary files that a crash left. Nothing is made until it is written.
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        let folder = Folder(data_folder(folder));
        folder.clear_leftovers();
        Self::new(folder)
    }
}

pub(super) struct Folder(pub PathBuf);

/// Turns the error for a missing file or folder into `None`.
fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Folder {
    /// Removes the temporary files that a crash left behind in the middle of a write. It does nothing while
    /// any running copy of the game is writing, since that write's temporary file must stay. Errors are
    /// ignored, as the files can be removed another time.
    fn clear_leftovers(&self) {
        let leftovers_in = |folder| {
            let names = self.list(folder).unwrap_or_default().into_iter();
            names.filter(|name| name.starts_with(UNFINISHED)).map(move |name| self.0.join(folder).join(name))
        };
        let leftovers: Vec<_> = FOLDERS.into_iter().chain([""]).flat_map(leftovers_in).collect();
        if !leftovers.is_empty()
            && let Ok(writing) = self.lock_file(WRITING)
            && writing.try_lock().is_ok()
        {
            for path in leftovers {
                _ = fs::remove_file(path);
            }
        }
    }

    /// The full path of the data file called `name`, after creating any folders that lead to it.
    fn prepared(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        Ok(path)
    }

    /// Opens the file that stands for the lock called `name`. The system releases a lock when its process
    /// ends, however it ends.
    fn lock_file(&self, name: &str) -> io::Result<File> {
        File::options().create(true).append(true).read(true).open(self.prepared(&format!("locks/{name}"))?)
    }
}

impl Storage for Folder {
    fn folder(&self) -> Option<&Path> {
        Some(&self.0)
    }

    /// Reads the data file called `name`. It is `None` if there is no such file, and an error if it is too
    /// large.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        match unless_absent(path.metadata())? {
            Some(file) if file.len() > MAX_FILE_BYTES => Err(ErrorKind::FileTooLarge.into()),
            _ => unless_absent(fs::read(path)),
        }
    }

    fn contains(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    /// Replaces the data file called `name` atomically, by way of a temporary file. Meanwhile it shares the
    /// `WRITING` lock, so that no other running copy of the game removes that file as a crash's leftover.
    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        // The lock is held until this returns. If it cannot be taken, nobody can clear leftovers either.
        let writing = self.lock_file(WRITING);
        if let Ok(lock) = &writing {
            _ = lock.lock_shared();
        }
        // The temporary file goes in the first folder of `name`, and no deeper. The search for leftovers then
        // need not list every folder of replays.
        let scratch = name.split_once('/').map(|(top, _)| self.0.join(top));
        write_atomically_via(scratch.as_deref(), &self.prepared(name)?, |file| file.write_all(contents))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(with_retries(|| fs::remove_file(self.0.join(name))))?;
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let Some(entries) = unless_absent(self.0.join(folder).read_dir())? else { return Ok(Vec::new()) };
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    /// Waits for the lock on the files that all running copies of the game share. Dropping the guard releases
    /// it.
    fn lock(&self) -> io::Result<Guard> {
        let file = self.lock_file(SHARED_FILES)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    /// Reserves save slot number `slot` for this running copy of the game, by locking a file until the guard
    /// is dropped. `None` if another copy has it.
    fn claim(&self, slot: u32) -> Option<Guard> {
        let Ok(file) = self.lock_file(&format!("save-{slot}")) else {
            // The lock file cannot be made, as in a read-only folder. The slot is granted with no lock, so
            // that its game can still be resumed.
            return Some(Box::new(()));
        };
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            return None;
        }
        Some(Box::new(file))
    }
}
