//! Replacing a file so that a crash leaves the old one or the new, and never a part of either.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::retry::with_retries;

/// How the name of a file that is still being written begins.
pub(super) const UNFINISHED: &str = ".unfinished-";
/// The longest chain of symbolic links that is followed. It is the same as Linux allows.
const MOST_LINKS: usize = 40;

/// Writes to a temporary file beside `path`, and renames it only once it is whole and on disk.
/// A file that is there keeps its permissions, and a symbolic link is written through.
pub(crate) fn write_atomically<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    write_atomically_via(None, path, write)
}

/// Replaces the file at `path` with what `write` produces, so that a crash leaves either the old file or the
/// new. It fills a temporary file, flushes that to disk, and renames it. The temporary file goes in the
/// folder `scratch`, which must be on the same disk, or with `None` beside the target.
pub(super) fn write_atomically_via<T>(
    scratch: Option<&Path>,
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    let fill = |file: &File| -> io::Result<T> {
        let mut buffered = BufWriter::new(file);
        let result = write(&mut buffered)?;
        buffered.flush()?;
        Ok(result)
    };
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A pipe or a device must be written to, not replaced.
        return fill(&File::options().write(true).open(path)?);
    }
    let target = follow_links(path)?;
    let folder = match scratch {
        // A link may lead to another disk, so a file behind one is not written by way of `scratch`.
        Some(scratch) if target == path => scratch,
        _ => folder_of(&target),
    };
    // The file is created with `File::create_new`, since tempfile by itself would make it private to the
    // user.
    let file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        // Some disks have no permissions to set.
        _ = file.as_file().set_permissions(existing.permissions());
    }
    let result = fill(file.as_file())?;
    file.as_file().sync_all()?;
    let mut unfinished = file.into_temp_path();
    with_retries(|| fs::rename(&unfinished, &target))?;
    // The temporary file has been renamed, so there is nothing to delete when this is dropped.
    unfinished.disable_cleanup(true);
    Ok(result)
}

/// The folder that `path` is in, which is `.` for a bare name.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Follows any chain of symbolic links at `path`, and returns the file that writing to it would change,
/// whether or not that exists yet.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    // The links form a loop. This fails with the system's own error for that.
    path.canonicalize()
}
