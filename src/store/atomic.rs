//! Replacing a file so that a crash leaves the old one or the new, and never a part of either.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How the name of a file that is still being written begins.
pub(super) const UNFINISHED: &str = ".unfinished-";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// The waits between attempts at a rename, in milliseconds.
const WAITS_MS: [u64; 8] = [1, 4, 15, 30, 50, 100, 200, 400];

/// Writes to a temporary file beside `path`, and renames it only once it is whole and on disk.
/// A file that is there keeps its permissions, and a symbolic link is written through.
pub(crate) fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    write_by_way_of(None, path, write)
}

/// The same, with the temporary file in `scratch`, which must be on the same disk.
pub(super) fn write_by_way_of(
    scratch: Option<&Path>,
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::new(file);
        write(&mut buffered).and_then(|()| buffered.flush())
    };
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A pipe or a device must be written to, not replaced.
        return fill(&File::options().write(true).open(path)?);
    }
    let target = through_links(path)?;
    let folder = scratch.filter(|_| target == path).unwrap_or(folder_of(&target));
    // Unlike tempfile's own way of opening, this gives the usual permissions.
    let file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        // Some disks have no permissions to set.
        _ = file.as_file().set_permissions(existing.permissions());
    }
    fill(file.as_file())?;
    file.as_file().sync_all()?;
    let mut unfinished = file.into_temp_path();
    patiently(is_held_open, || fs::rename(&unfinished, &target))?;
    unfinished.disable_cleanup(true);
    Ok(())
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// The file that writing to `path` would change, whether or not it exists yet.
pub(super) fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    // The system has the words for a loop of links.
    path.canonicalize()
}

/// Windows refuses to rename a file while a virus scanner or an indexer is reading it.
fn is_held_open(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && (error.kind() == ErrorKind::PermissionDenied || error.raw_os_error() == Some(SHARING_VIOLATION))
}

/// Tries again for under a second, for as long as the failure is one that may pass.
fn patiently(
    may_pass: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for wait in WAITS_MS {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(wait)),
            settled => return settled,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failure_that_may_pass_is_tried_again_and_not_for_ever() {
        let attempts = |kind: ErrorKind, failures: usize| {
            let mut count = 0;
            let result = patiently(
                |error| error.kind() == ErrorKind::PermissionDenied,
                || {
                    count += 1;
                    if count <= failures { Err(kind.into()) } else { Ok(()) }
                },
            );
            (result.is_ok(), count)
        };
        assert_eq!(attempts(ErrorKind::PermissionDenied, 2), (true, 3));
        assert_eq!(attempts(ErrorKind::PermissionDenied, usize::MAX), (false, 9));
        assert_eq!(attempts(ErrorKind::StorageFull, 2), (false, 1));
    }
}
