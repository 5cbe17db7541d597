//! Themes that pass between people: gathering one to export, and installing one.

use bevy::tasks::futures::now_or_never;

use super::copy::{Template, standalone_files};
use super::gather::{Extent, Layer, gather};
use super::manifest::Manifest;
use super::own::{is_own, unused_name};
use super::parts::{self, Part};
use super::{DEFAULT, Themes, sheet};
use crate::formats::FormatError;
use crate::game::assets::Folder;
use crate::locale::{Phrase, phrase};
use crate::store::{BUILT_IN_THEMES, SharedTheme, ThemeFiles, is_credits, is_same_name, is_shared};

/// What to do if the player already has a different theme with the name of one that is being installed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum IfNameTaken {
    Ask,
    Replace,
    KeepBoth,
}

/// What came of installing a theme.
pub(crate) enum Installation {
    /// It is now the player's theme of this name.
    Done(String),
    /// Nothing was written, since the player has to be asked.
    NameTaken(SharedTheme),
}

/// Makes `theme` one of the player's own. If it has the name of one of the game's themes, it gets another.
pub(crate) fn install(
    folder: &Folder,
    mut theme: SharedTheme,
    if_name_taken: IfNameTaken,
) -> Result<Installation, Phrase> {
    if let Some(namesake) = folder.list("themes").into_iter().find(|name| is_same_name(name, &theme.name)) {
        if let Some(copy) = installed_copy(folder, &theme) {
            return Ok(Installation::Done(copy));
        }
        let may_be_replaced = is_own(folder, &namesake) && !BUILT_IN_THEMES.contains(&namesake.as_str());
        theme.name = match if_name_taken {
            IfNameTaken::Ask if may_be_replaced => return Ok(Installation::NameTaken(theme)),
            IfNameTaken::Replace if may_be_replaced => namesake,
            _ => unused_name(folder, &namesake),
        };
    }
    folder.disk.write_theme(&theme).map_err(|cause| phrase!("theme-not-made", cause = cause))?;
    Ok(Installation::Done(theme.name))
}

/// The name of a theme that looks like `theme` and will still be there at the next run. A theme that was given
/// by its path will not, so it is installed.
pub(super) fn lasting_name(folder: &Folder, theme: &str) -> Result<String, Phrase> {
    if folder.given_theme.as_deref() != Some(theme) {
        return Ok(theme.to_owned());
    }
    // Its files are on disk or in memory, so reading them does not wait.
    let files = now_or_never(shared_files(folder, theme)).ok_or(phrase!("asset-not-fetched"))??;
    match install(folder, SharedTheme { name: theme.to_owned(), files }, IfNameTaken::KeepBoth)? {
        Installation::Done(name) | Installation::NameTaken(SharedTheme { name, .. }) => Ok(name),
    }
}

/// Refuses a `theme` that has no file that the game would use, as a zip of photographs has none.
pub(crate) fn check_has_parts(theme: &SharedTheme) -> Result<(), Phrase> {
    if theme.files.iter().any(|(file, bytes)| Part::of(file).is_some() || sheet::is_skin(bytes)) {
        Ok(())
    } else {
        Err(phrase!("zip-no-theme"))
    }
}

/// The name of a theme of the player's own that has exactly the files of `theme`, if there is one.
fn installed_copy(folder: &Folder, theme: &SharedTheme) -> Option<String> {
    // The player's own files are never downloaded, so reading them does not wait.
    let is_copy = |name: &String| match now_or_never(shared_files(folder, name)) {
        Some(Ok(files)) => files == theme.files,
        _ => false,
    };
    folder.themes().into_iter().filter(|name| is_own(folder, name)).find(is_copy)
}

/// Reads the files in the folder of `theme` that go along when it is shared.
async fn shared_files(folder: &Folder, theme: &str) -> Result<ThemeFiles, Phrase> {
    let layer = Layer::on_disk(theme);
    let mut files = ThemeFiles::new();
    for file in layer.files(folder) {
        if !is_shared(&file) {
            continue;
        }
        let read = layer.read(&file, folder).await;
        if let Some(bytes) = read.map_err(|cause| FormatError::from(cause).in_file(&file))? {
            files.insert(file, bytes);
        }
    }
    Ok(files)
}

/// The theme `name` as the bytes of a zip, which needs no other theme but the game's own. Its folder in the
/// zip is called `shared_name`.
///
/// It holds the artist's files as they are, unless the theme takes some of its look from a theme that a friend
/// may lack. Then it holds a copy of the whole look.
pub(crate) async fn export(themes: Themes, name: String, shared_name: String) -> Result<Vec<u8>, Phrase> {
    let mut files = shared_files(&themes.folder, &name).await?;
    let (used, _) = parts::sort(files.keys().cloned().collect(), &mut Vec::new());
    let manifest = used.get(&Part::Manifest).map(|file| files[file].as_slice());
    if stands_alone(&themes.folder, &name, manifest) {
        let is_used = |file: &String| used.values().any(|used| used == file);
        files.retain(|file, bytes| is_used(file) || is_credits(file) || sheet::is_skin(bytes));
    } else {
        files.retain(|file, _| is_credits(file));
        let whole = gather(&themes, &name, Extent::Whole).await;
        files.extend(standalone_files(&themes, whole, Template::SingleFiles).await?);
    }
    SharedTheme { name: shared_name, files }.zip()
}

/// Whether the files in the folder of `theme` look the same on anyone's machine. `manifest` is the contents of
/// its `theme.toml`.
fn stands_alone(folder: &Folder, theme: &str, manifest: Option<&[u8]>) -> bool {
    // The folder of one of the game's themes may hold only a few files, laid over the built-in copy.
    if BUILT_IN_THEMES.contains(&theme) {
        return false;
    }
    let manifest = manifest.and_then(|bytes| Manifest::parse(bytes, &mut Vec::new()).ok());
    let parent = manifest.and_then(|manifest| manifest.extends).unwrap_or(DEFAULT.to_owned());
    BUILT_IN_THEMES.contains(&parent.as_str()) && !is_own(folder, &parent)
}

/// If the theme that `launch` asks for is the path of a zip or a folder, opens it for this run, under a name
/// that no other theme has. Otherwise checks that it is the name of a theme.
#[cfg(not(target_arch = "wasm32"))]
pub(in crate::game::assets) fn resolve_launch_theme(
    launch: &mut crate::game::runtime::Launch,
    folder: &Folder,
) -> Result<(), Phrase> {
    let Some(wanted) = &launch.theme else { return Ok(()) };
    let Err(unknown) = super::check_name(wanted, &folder.themes()) else { return Ok(()) };
    let path = std::path::Path::new(wanted);
    let is_path = path.exists() || wanted.contains(std::path::is_separator) || wanted.ends_with(".zip");
    if !is_path {
        return Err(unknown);
    }
    let mut theme = open(path)?;
    theme.name = unused_name(folder, &theme.name);
    let its_folder = path.canonicalize().ok().filter(|path| path.is_dir());
    launch.theme = Some(theme.name.clone());
    launch.given_theme = Some(crate::game::runtime::GivenTheme { theme, folder: its_folder }.into());
    Ok(())
}

/// Reads the theme in the zip or the folder at `path`. An error names the path.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn open(path: &std::path::Path) -> Result<SharedTheme, Phrase> {
    let in_file = |cause: Phrase| FormatError::from(cause).in_file(&path.to_string_lossy());
    let theme = SharedTheme::open(path).map_err(|error| in_file(error.into()))?;
    check_has_parts(&theme).map_err(in_file)?;
    Ok(theme)
}
