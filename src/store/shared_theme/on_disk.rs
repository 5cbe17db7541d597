//! Reading a theme from a path, and writing it into a folder of themes.

use std::fs;
use std::io;
use std::path::Path;

use super::find::{find, folder_name};
use super::{SharedTheme, check_limits, is_shared, is_zip};
use crate::formats::{self, FormatError};
use crate::locale::phrase;
use crate::store::themes::{Files, is_subfolder};

impl SharedTheme {
    /// Reads the theme in the zip or the folder at `path`.
    pub fn open(path: &Path) -> Result<Self, FormatError> {
        if path.is_dir() {
            return Self::from_folder(path);
        }
        let bytes = formats::load(path)?;
        if !is_zip(&bytes) {
            return Err(phrase!("zip-not-a-zip").into());
        }
        Ok(Self::unzip(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes)?)
    }

    fn from_folder(folder: &Path) -> Result<Self, FormatError> {
        let paths: Vec<_> = shared_files(folder)?.into_iter().enumerate().collect();
        let mut total_bytes = 0;
        for (_, file) in &paths {
            total_bytes += folder.join(file).metadata()?.len();
        }
        check_limits(paths.len(), total_bytes)?;
        // A path such as `.` has a name only once it is written in full.
        let name = folder.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut files = Files::new();
        for (file, index) in find(&paths, &name)?.files {
            files.insert(file, formats::load(&folder.join(&paths[index].1))?);
        }
        Ok(Self { name: folder_name(&name), files })
    }

    /// Writes this theme into its own folder in `themes`, in place of any theme that is there. A paint
    /// program's files in that folder stay.
    pub fn write_into(&self, themes: &Path) -> io::Result<()> {
        fs::create_dir_all(themes)?;
        // Everything is written aside first, so that a full disk leaves the old theme whole.
        let staging = tempfile::Builder::new().prefix(".installing-").tempdir_in(themes)?;
        for (file, bytes) in &self.files {
            let path = staging.path().join(file);
            create_parent(&path)?;
            fs::write(path, bytes)?;
        }
        let folder = themes.join(&self.name);
        remove_theme(&folder)?;
        for file in self.files.keys() {
            let path = folder.join(file);
            create_parent(&path)?;
            fs::rename(staging.path().join(file), path)?;
        }
        Ok(())
    }
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// The path of each file of the theme in `folder` that goes along when it is shared.
fn shared_files(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for name in names_in(folder)? {
        if is_subfolder(&name) && folder.join(&name).is_dir() {
            files.extend(names_in(&folder.join(&name))?.iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name);
        }
    }
    files.retain(|file| is_shared(file) && folder.join(file).is_file());
    Ok(files)
}

fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    Ok(names)
}

/// Removes the files of the theme in `folder`, if there is one. A link to a folder is removed and not followed,
/// so nothing changes outside `folder`.
fn remove_theme(folder: &Path) -> io::Result<()> {
    remove_if_link(folder)?;
    if !folder.exists() {
        return Ok(());
    }
    for name in names_in(folder)? {
        if is_subfolder(&name) {
            remove_if_link(&folder.join(name))?;
        }
    }
    for file in shared_files(folder)? {
        fs::remove_file(folder.join(file))?;
    }
    Ok(())
}

fn remove_if_link(path: &Path) -> io::Result<()> {
    // Given a link, `remove_dir_all` removes only the link, on every system.
    if path.is_symlink() { fs::remove_dir_all(path) } else { Ok(()) }
}
