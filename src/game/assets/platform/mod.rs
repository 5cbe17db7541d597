//! Where a desktop and a browser keep assets and fonts. Each side offers the same items.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod given_theme;
#[cfg(not(target_arch = "wasm32"))]
mod installed_fonts;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use {desktop::*, installed_fonts::installed_font};

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub(super) use web::*;

/// The folder of the one built-in theme that a theme of the player's own replaces whole, and is not laid over.
/// Players may have a theme of this common name that was drawn to go with the default theme.
const REPLACEABLE_THEME: &str = "themes/pixel";

impl Disk {
    /// Whether `path` is in a theme of the player's own that has nothing to do with the game's theme of the
    /// same name.
    pub fn replaces_built_in(&self, path: &str) -> bool {
        std::path::Path::new(path).starts_with(REPLACEABLE_THEME) && self.is_own(REPLACEABLE_THEME)
    }
}

/// The names of the files and folders directly inside `folder`, going by the `paths` of all the files. A name
/// may come more than once.
fn names_directly_in(folder: &str, paths: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    let name = |path: &str| Some(path.strip_prefix(folder)?.strip_prefix('/')?.split('/').next()?.to_owned());
    paths.filter_map(|path| name(path.as_ref())).collect()
}
