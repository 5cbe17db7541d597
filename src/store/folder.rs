//! Storage in a folder on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::atomic::{UNFINISHED, folder_of, through_links, write_by_way_of};
use super::retry::patiently;
use super::{
    Guard, Storage, Store, analysis, given_away, journal, left, pencil, picture, progress, saves, settings,
    showing, training,
};
use crate::formats::MAX_FILE_BYTES;

/// The folders within the data folder that files are written in.
const FOLDERS: [&str; 10] = [
    analysis::FOLDER,
    pencil::FOLDER,
    picture::FOLDER,
    showing::FOLDER,
    saves::FOLDER,
    journal::FOLDER,
    left::FOLDER,
    "history",
    "replays",
    "damaged",
];
/// The rest of what the game keeps there.
const OTHER_NAMES: [&str; 8] = [
    settings::FILE,
    progress::LESSONS_FILE,
    progress::DAILY_FILE,
    progress::GOAL_FILE,
    training::FILE,
    training::STUDY_FILE,
    given_away::FILE,
    "locks",
];
/// Every write shares this lock, so whoever holds it alone knows that none is under way.
const WRITING: &str = "writing";

/// `chosen`, or else the platform's usual place for the player's data.
pub(crate) fn data_folder(chosen: Option<PathBuf>) -> PathBuf {
    let usual = || Some(directories::ProjectDirs::from("", "", "minesweeper")?.data_dir().to_owned());
    chosen.or_else(usual).unwrap_or_else(|| "minesweeper-data".into())
}

/// Whether `path` is a place that the game keeps its own files in `data`, whatever links lead to either.
pub(crate) fn is_in_data_folder(path: &Path, data: &Path) -> bool {
    let resolved = |path: &Path| {
        let target = through_links(path).ok()?;
        let unborn = || Some(folder_of(&target).canonicalize().ok()?.join(target.file_name()?));
        target.canonicalize().ok().or_else(unborn)
    };
    let mut ours = FOLDERS.into_iter().chain(OTHER_NAMES).filter_map(|name| resolved(&data.join(name)));
    resolved(path).is_some_and(|path| ours.any(|ours| path.starts_with(ours)))
}

impl Store {
    /// The data in `folder`, or in the platform's usual place. Nothing is made until it is written.
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        let folder = Folder(data_folder(folder));
        folder.clear_leftovers();
        Self::new(folder)
    }
}

pub(super) struct Folder(pub PathBuf);

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Folder {
    /// Removes the temporary files of writes that a crash cut short. What cannot be removed now can wait.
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
            leftovers.iter().for_each(|path| _ = fs::remove_file(path));
        }
    }

    /// The path for `name`, with its folder made.
    fn prepared(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        Ok(path)
    }

    /// The system lets go of a lock when its process ends, however it ends.
    fn lock_file(&self, name: &str) -> io::Result<File> {
        File::options().create(true).append(true).read(true).open(self.prepared(&format!("locks/{name}"))?)
    }
}

impl Storage for Folder {
    fn folder(&self) -> Option<&Path> {
        Some(&self.0)
    }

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

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        // Where there are no locks, nobody clears leftovers either.
        let _writing = self.lock_file(WRITING).inspect(|lock| _ = lock.lock_shared());
        // Temporary files stay near the top, so that finding leftovers does not mean listing every replay.
        let scratch = name.split_once('/').map(|(top, _)| self.0.join(top));
        write_by_way_of(scratch.as_deref(), &self.prepared(name)?, |file| file.write_all(contents))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(patiently(|| fs::remove_file(self.0.join(name)))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_absent(self.0.join(folder).read_dir())?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn lock(&self) -> io::Result<Guard> {
        let file = self.lock_file("history")?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn claim(&self, slot: u32) -> Option<Guard> {
        match self.lock_file(&format!("save-{slot}")).map(|file| (file.try_lock(), file)) {
            Ok((Err(fs::TryLockError::WouldBlock), _)) => None,
            Ok((_, file)) => Some(Box::new(file)),
            // A folder that cannot be written to can still be resumed from.
            Err(_) => Some(Box::new(())),
        }
    }
}
