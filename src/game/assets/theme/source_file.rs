//! A record of each file that a theme was read from, so that an edit can be traced to its file.

use std::hash::{DefaultHasher, Hasher};

use super::Theme;
use super::parts::Part;

/// One file that a theme was read from. Two are equal if they have the same place and contents.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SourceFile {
    /// The theme whose folder holds it: the one that was read, or one that this extends.
    theme: String,
    /// Its path within that folder, such as `sounds/win.wav`.
    pub name: String,
    /// Whether it is one picture of all the sprites.
    pub is_sheet: bool,
    checksum: u64,
}

impl SourceFile {
    pub(super) fn new(theme: &str, name: &str, part: &Part, contents: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(contents);
        Self {
            theme: theme.to_owned(),
            name: name.to_owned(),
            is_sheet: *part == Part::Sheet,
            checksum: hasher.finish(),
        }
    }

    /// Whether its name, less the extension, is `stem` in any letter case.
    pub fn has_stem(&self, stem: &str) -> bool {
        self.name.rsplit_once('.').is_some_and(|(own, _)| own.eq_ignore_ascii_case(stem))
    }
}

impl Theme {
    /// The files that were read from the theme's own folder, and not inherited.
    pub fn own_files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().filter(|file| file.theme == self.name)
    }
}
