//! Reading the theme that was given by its path, as if it were in the folder of themes.

use std::path::PathBuf;

use super::names_directly_in;
use crate::game::runtime::GivenTheme;

impl GivenTheme {
    /// What follows this theme's folder in `path`, an asset's path: `flag.png` for `themes/NAME/flag.png`, and
    /// nothing for the folder itself. `None` if `path` is elsewhere.
    fn inner_path<'a>(&self, path: &'a str) -> Option<&'a str> {
        let in_themes = path.strip_prefix("themes/")?;
        let (theme, inside) = in_themes.split_once('/').unwrap_or((in_themes, ""));
        if theme == self.theme.name { Some(inside) } else { None }
    }

    /// Where the asset at `path` is on disk, if it is part of this theme and this theme is a folder.
    pub(super) fn place(&self, path: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(self.inner_path(path)?))
    }

    /// The contents of the asset at `path`, if it is part of this theme and this theme is a zip.
    pub(super) fn unzipped(&self, path: &str) -> Option<Vec<u8>> {
        if self.folder.is_some() {
            return None;
        }
        self.theme.files.get(self.inner_path(path)?).cloned()
    }

    /// The names that this theme adds to the assets' `folder`, apart from those that are on disk.
    pub(super) fn list(&self, folder: &str) -> Vec<String> {
        if folder == "themes" {
            return vec![self.theme.name.clone()];
        }
        if self.folder.is_some() {
            return Vec::new();
        }
        let paths = self.theme.files.keys().map(|file| format!("themes/{}/{file}", self.theme.name));
        names_directly_in(folder, paths)
    }
}
