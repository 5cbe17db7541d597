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

/// The names of the files and folders directly inside `folder`, going by the `paths` of all the files. A name
/// may come more than once.
fn names_directly_in(folder: &str, paths: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    let name = |path: &str| Some(path.strip_prefix(folder)?.strip_prefix('/')?.split('/').next()?.to_owned());
    paths.filter_map(|path| name(path.as_ref())).collect()
}
