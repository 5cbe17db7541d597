//! Storage in a folder on disk.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Guard, Storage, Store};
use crate::formats::MAX_FILE_BYTES;

impl Store {
    /// The data in `folder`, or in the platform's usual place. Nothing is made until it is written.
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "minesweeper")?.data_dir().to_owned());
        Self::new(Folder(folder.or_else(usual).unwrap_or_else(|| "minesweeper-data".into())))
    }
}

pub(super) struct Folder(pub PathBuf);

/// Writes to a temporary file beside `path`, and renames it only once it is whole and on disk.
pub(crate) fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Unlike tempfile's own way of opening, this gives the usual permissions.
    let mut file =
        tempfile::Builder::new().prefix(".unfinished-").make_in(folder, |path| File::create_new(path))?;
    let mut buffered = BufWriter::new(file.as_file_mut());
    write(&mut buffered)?;
    buffered.into_inner()?.sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Folder {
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
        write_atomically(&self.prepared(name)?, |file| file.write_all(contents))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.0.join(name))).map(drop)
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
