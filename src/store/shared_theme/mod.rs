//! A theme on its way from one person to another, as a zip or a folder.

mod find;
#[cfg(not(target_arch = "wasm32"))]
mod on_disk;
#[cfg(test)]
pub(crate) mod tests;
mod zipped;

pub(crate) use find::folder_name as theme_folder_name;
pub(crate) use zipped::is_zip;

use super::themes::{Files, belongs_in_backup};
use crate::locale::{Phrase, phrase};

/// The most files and folders that a zip may list. A theme has under a hundred, and macOS adds one for each.
const MOST_FILES: usize = 1000;
/// The most that a theme may unpack to, in megabytes. It is the limit on any other file that the game reads.
const MOST_MEGABYTES: u64 = crate::formats::MAX_FILE_BYTES >> 20;

/// A whole theme, in memory.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedTheme {
    /// The name of its folder, which is a valid one on every system.
    pub name: String,
    /// Each file by its path, which is a plain name, or one in `icons` or `sounds`.
    pub files: Files,
}

/// Whether `file`, a path within a theme, goes along when the theme is shared. A paint program's files do not.
pub(crate) fn is_shared(file: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file);
    !name.starts_with('.') && belongs_in_backup(file)
}

/// Whether `file` is a text that says who made a theme or how it may be used, such as `LICENSE.txt`.
pub(crate) fn is_credits(file: &str) -> bool {
    let file = file.to_lowercase();
    let (stem, extension) = file.rsplit_once('.').unwrap_or((&file, "txt"));
    ["txt", "md"].contains(&extension)
        && ["readme", "licence", "license", "credits", "ofl"].iter().any(|start| stem.starts_with(start))
}

/// Refuses a theme of more files, or more bytes in all, than may be shared.
fn check_limits(files: usize, bytes: u64) -> Result<(), Phrase> {
    if files > MOST_FILES {
        return Err(phrase!("zip-too-many-files", most = MOST_FILES));
    }
    if bytes > MOST_MEGABYTES << 20 {
        return Err(phrase!("zip-too-large", megabytes = MOST_MEGABYTES));
    }
    Ok(())
}
