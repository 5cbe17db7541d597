//! Themes that the game makes for the player: a copy to paint on, or one from dropped files.

use std::collections::BTreeMap;

use bevy::tasks::futures::now_or_never;

pub(crate) use super::copy::{Template, copy};
pub(crate) use super::edit::{set_colour, set_file};
use super::gather::{Gathered, Layer};
use super::manifest::entry;
use super::parts::{self, Part};
use super::{shared, sheet, spare};
use crate::game::assets::Folder;
use crate::game::assets::bitmap::{Bitmap, decodable};
use crate::game::assets::source::broken;
use crate::game::runtime::Incoming;
use crate::locale::{Phrase, phrase};
use crate::store::{is_same_name, without_copy_number};

/// The name of a theme made from dropped files begins with this. It holds only copies, so a later drop may
/// replace a file in it.
const DROPPED: &str = "dropped";

/// A file's path within a theme, and its contents.
pub(super) type ThemeFile = (String, Vec<u8>);

/// Whether `theme` is in the player's data, and not one of the game's.
pub(crate) fn is_own(folder: &Folder, theme: &str) -> bool {
    folder.disk.is_own(&format!("themes/{theme}"))
}

/// Follows edits to themes that were written by other means, perhaps into a folder that is new.
pub(crate) fn watch(folder: &Folder) {
    // Every write ends by watching the folder afresh, and this one cannot fail.
    _ = folder.disk.write_files(&[]);
}

/// The folder of one of the player's own themes.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn location(folder: &Folder, theme: &str) -> Option<std::path::PathBuf> {
    Some(folder.disk.own("themes")?.join(theme))
}

/// Deletes one of the player's own themes.
#[cfg(target_arch = "wasm32")]
pub(crate) fn remove(folder: &Folder, theme: &str) {
    let layer = Layer::on_disk(theme);
    for file in layer.files(folder) {
        folder.disk.remove(&layer.path(&file));
    }
}

/// Whether a dropped file is meant for a theme, and so is no board or replay.
pub(crate) fn is_for_a_theme(incoming: &Incoming) -> bool {
    file_name(incoming).is_some_and(|file| {
        parts::is_picture(&file) || parts::is_unsupported_picture(&file) || place(&file).is_some()
    })
}

/// Whether a dropped file is a picture in a format that screenshots come in.
pub(crate) fn may_be_screenshot(incoming: &Incoming) -> bool {
    let others = [".webp", ".tif", ".tiff", ".avif", ".heic"];
    file_name(incoming).is_some_and(|file| {
        parts::is_picture(&file) || others.iter().any(|end| file.to_lowercase().ends_with(end))
    })
}

/// Whether a picture that was dropped on the window may be meant for a theme, and not be a screenshot. It
/// goes by the file's name and its `size` in pixels.
pub(crate) fn may_be_sprite(incoming: &Incoming, size: bevy::math::UVec2) -> bool {
    // No screenshot of a board is this small, so such a picture is a sprite even if its name is wrong.
    const LARGEST_MISNAMED: u32 = 128;
    let is_small = size.max_element() <= LARGEST_MISNAMED;
    match file_name(incoming).and_then(|file| place(&file)) {
        // Named like a tile's sprite, such as `1.jpg`. A screenshot may have that name too, so it must also
        // be small, a square or a strip of squares, or shaped like a sprite sheet.
        Some((Part::Sprite(_), _)) => {
            is_small || super::animation::strip_length(size).is_some() || sheet::is_likely(size)
        }
        // Named like another of a theme's files, such as `background.png`.
        Some(_) => true,
        // The name says nothing, so it must be small, or shaped like a sprite sheet.
        None => (is_small && size.min_element() > 1) || sheet::is_likely(size),
    }
}

/// The name of a file that was dropped, without its folders. Pasted text has none.
fn file_name(incoming: &Incoming) -> Option<String> {
    match incoming {
        Incoming::Path(path) => Some(path.file_name()?.to_string_lossy().into_owned()),
        Incoming::File { name, .. } => Some(name.clone()),
        Incoming::Pasted(_) => None,
    }
}

/// The bytes of something that was dropped or pasted.
pub(crate) fn contents(incoming: Incoming) -> Result<Vec<u8>, Phrase> {
    Ok(match incoming {
        Incoming::Path(path) => crate::formats::load(&path)?,
        Incoming::File { bytes, .. } => bytes.to_vec(),
        Incoming::Pasted(text) => text.into_bytes(),
    })
}

/// Saves files that the player dropped on the window as a theme, and returns its name, or `None` if no file
/// could be used. Each unusable file adds a message to `notes`.
///
/// Normally this makes a new theme that extends `current`, the one in use. If `current` was itself made from
/// dropped files, the new files are added to it instead.
pub(crate) async fn from_dropped(
    folder: &Folder,
    current: &str,
    dropped: Vec<Incoming>,
    notes: &mut Vec<Phrase>,
) -> Result<Option<String>, Phrase> {
    let mut files = BTreeMap::new();
    let is_alone = dropped.len() == 1;
    for incoming in dropped {
        let is_spare = file_name(&incoming).is_some_and(|name| spare::is_spare(&name));
        match check_dropped(incoming).await {
            Ok((part, file)) => {
                files.insert(part, file);
            }
            // An artist's folder has editors' files and backups among its pictures.
            Err(_) if is_spare && !is_alone => {}
            Err(note) => notes.push(note),
        }
    }
    if files.is_empty() {
        return Ok(None);
    }
    let was_dropped = current.starts_with(DROPPED) && is_own(folder, current);
    // A sheet (one picture of all the sprites) always starts a new theme. Single sprites take priority over a
    // sheet, so any that were dropped earlier would hide parts of it.
    let name = if was_dropped && !files.contains_key(&Part::Sheet) {
        remove_replaced(folder, current, &files);
        current.to_owned()
    } else {
        let manifest = manifest_for_new_drop(folder, current, was_dropped)?;
        files.entry(Part::Manifest).or_insert(("theme.toml".to_owned(), manifest));
        unused_name(folder, DROPPED)
    };
    write_theme(folder, name, files.into_values().collect()).map(Some)
}

/// Reads a dropped file, and checks that it decodes as some part of a theme, such as a sprite or a sound. It
/// returns that part, and the file's path within a theme with its contents. The error is a note for the
/// player.
async fn check_dropped(incoming: Incoming) -> Result<(Part, ThemeFile), Phrase> {
    let name = file_name(&incoming).unwrap_or_default();
    let bytes = contents(incoming).map_err(|cause| broken(&name, cause))?;
    let readable = decodable(bytes.clone()).await;
    let Some((part, path)) = place(&name).or_else(|| place_as_sheet(&name, &readable)) else {
        return Err(parts::unused_file(&name));
    };
    Gathered::default().add_part(&part, readable, &mut None).await.map_err(|cause| broken(&name, cause))?;
    Ok((part, (path, bytes)))
}

/// Recognises a dropped picture as a sprite sheet by its shape, for when its `name` gives no clue. It returns
/// [`Part::Sheet`] and the file name to save it under, such as `tiles.png`, or `None` if it is no sheet.
fn place_as_sheet(name: &str, bytes: &[u8]) -> Option<(Part, String)> {
    let picture = Bitmap::decode(bytes).ok()?;
    if !sheet::is_likely(picture.size) {
        return None;
    }
    let extension = name.rsplit('.').next()?;
    place(&format!("tiles.{extension}"))
}

/// Deletes each file of `theme` that one of the `new` files replaces. Overwriting is not enough, since the
/// two may differ in format, as `flag.bmp` and `flag.png` do.
fn remove_replaced(folder: &Folder, theme: &str, new: &BTreeMap<Part, ThemeFile>) {
    let layer = Layer::on_disk(theme);
    for file in layer.files(folder) {
        if Part::of(&file).is_some_and(|part| new.contains_key(&part)) {
            folder.disk.remove(&layer.path(&file));
        }
    }
}

/// The contents of `theme.toml` for a new theme that is made from dropped files. Normally it says that the
/// new theme extends `current`, the one in use.
///
/// `was_dropped` says that `current` was made from dropped files too. Its `theme.toml` is then copied
/// instead, so that the player can delete either theme without breaking the other.
fn manifest_for_new_drop(folder: &Folder, current: &str, was_dropped: bool) -> Result<Vec<u8>, Phrase> {
    if was_dropped
        && let Some(Ok(Some(its_manifest))) = now_or_never(Layer::on_disk(current).read("theme.toml", folder))
    {
        return Ok(its_manifest);
    }
    Ok(entry("extends", &shared::lasting_name(folder, current)?).into_bytes())
}

/// Which part of a theme a dropped file is, going by its `name`, and the path that it belongs at within the
/// theme. For example, `Win (1).wav` is a sound, and belongs at `sounds/win.wav`.
fn place(name: &str) -> Option<(Part, String)> {
    let name = without_copy_number(name).to_lowercase();
    let paths = ["", "sounds/", "icons/"].map(|inside| format!("{inside}{name}"));
    paths.into_iter().find_map(|path| Some((Part::of(&path)?, path)))
}

/// The first of `stem`, `stem-2`, `stem-3` and so on that no theme has.
pub(super) fn unused_name(folder: &Folder, stem: &str) -> String {
    let taken = folder.list("themes");
    let mut names = (1..).map(|count| if count == 1 { stem.to_owned() } else { format!("{stem}-{count}") });
    names.find(|name| !taken.iter().any(|other| is_same_name(other, name))).unwrap_or_default()
}

/// Writes `files` into the player's own theme of this name, and returns the name.
pub(super) fn write_theme(folder: &Folder, theme: String, files: Vec<ThemeFile>) -> Result<String, Phrase> {
    let layer = Layer::on_disk(&theme);
    let files: Vec<_> = files.into_iter().map(|(file, bytes)| (layer.path(&file), bytes)).collect();
    folder.disk.write_files(&files).map_err(|cause| phrase!("theme-not-made", cause = cause))?;
    Ok(theme)
}
