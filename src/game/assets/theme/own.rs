//! Themes that the game makes for the player: a copy to paint on, or one from dropped files.

use bevy::tasks::futures::now_or_never;

use super::gather::{Gathered, Layer};
use super::manifest::Manifest;
use super::parts::{self, Part};
use super::sheet;
use crate::game::assets::Folder;
use crate::game::assets::bitmap::Bitmap;
use crate::game::assets::source::broken;
use crate::game::runtime::Incoming;
use crate::locale::{Phrase, phrase};

/// Themes from dropped files begin with this. They hold only copies, so a later drop may replace one.
const DROPPED: &str = "dropped";

pub(crate) fn is_own(folder: &Folder, theme: &str) -> bool {
    folder.disk.is_own(&format!("themes/{theme}"))
}

/// Follows edits to themes that were written by other means, perhaps into a folder that is new.
pub(crate) fn watch(folder: &Folder) {
    // Every write ends by watching the folder afresh, and this one cannot fail.
    _ = folder.disk.write_files(&[]);
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn location(folder: &Folder, theme: &str) -> Option<std::path::PathBuf> {
    Some(folder.disk.own("themes")?.join(theme))
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn remove(folder: &Folder, theme: &str) {
    let layer = Layer::on_disk(theme);
    layer.files(folder).iter().for_each(|file| folder.disk.remove(&layer.path(file)));
}

/// Copies `theme`, with all that it inherits, to a new theme. Returns that one's name.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn copy(themes: &super::Themes, theme: &str) -> Result<String, Phrase> {
    use bevy::tasks::block_on;
    use image::{ExtendedColorType::Rgba8, ImageEncoder, codecs::png::PngEncoder};

    let folder = &themes.folder;
    let gathered = block_on(super::gather::gather(themes, theme, super::gather::Extent::Whole));
    let mut files = vec![("theme.toml".to_owned(), gathered.manifest.write().into_bytes())];
    for (face, sprite) in gathered.sprites {
        let mut png = Vec::new();
        let encoded = PngEncoder::new(&mut png).write_image(&sprite.pixels, sprite.side, sprite.side, Rgba8);
        encoded.map_err(|_| phrase!("picture-broken"))?;
        files.push((format!("{}.png", crate::rules::Face::NAMES[face]), png));
    }
    for (layer, file) in gathered.extras.into_values() {
        files.extend(block_on(layer.read(&file, folder))?.map(|bytes| (file.to_lowercase(), bytes)));
    }
    write_theme(folder, unused_name(folder, "my-theme"), files)
}

/// Whether a dropped file is meant for a theme, and so is no board or replay.
pub(crate) fn is_for_a_theme(incoming: &Incoming) -> bool {
    file_name(incoming).is_some_and(|file| {
        parts::is_picture(&file) || parts::is_unread_picture(&file) || place(&file).is_some()
    })
}

pub(crate) fn may_be_screenshot(incoming: &Incoming) -> bool {
    let others = [".webp", ".gif", ".tif", ".tiff", ".avif", ".heic"];
    file_name(incoming).is_some_and(|file| {
        parts::is_picture(&file) || others.iter().any(|end| file.to_lowercase().ends_with(end))
    })
}

/// Whether a picture of this size has the name of a theme's part, or the shape of a sheet.
pub(crate) fn may_be_sprite(incoming: &Incoming, size: bevy::math::UVec2) -> bool {
    // No board fits in less, so a sprite with the wrong name is told the right one.
    const LARGEST_MISNAMED: u32 = 128;
    let is_small = size.max_element() <= LARGEST_MISNAMED;
    match file_name(incoming).and_then(|file| place(&file)) {
        // People call their screenshots `1.jpg` too, but a tile is square.
        Some((Part::Sprite(_), _)) => is_small || size.x == size.y || sheet::is_likely(size),
        Some(_) => true,
        None => (is_small && size.min_element() > 1) || sheet::is_likely(size),
    }
}

fn file_name(incoming: &Incoming) -> Option<String> {
    match incoming {
        Incoming::Path(path) => Some(path.file_name()?.to_string_lossy().into_owned()),
        Incoming::File { name, .. } => Some(name.clone()),
        Incoming::Pasted(_) => None,
    }
}

pub(crate) fn contents(incoming: Incoming) -> Result<Vec<u8>, Phrase> {
    Ok(match incoming {
        Incoming::Path(path) => crate::formats::load(&path)?,
        Incoming::File { bytes, .. } => bytes.to_vec(),
        Incoming::Pasted(text) => text.into_bytes(),
    })
}

/// Makes dropped files into a theme that extends `current`, or adds them to it if it came from a
/// drop itself. Returns its name, unless no file was of use. Those that were not get `notes`.
pub(crate) fn from_dropped(
    folder: &Folder,
    current: &str,
    dropped: Vec<Incoming>,
    notes: &mut Vec<Phrase>,
) -> Result<Option<String>, Phrase> {
    let mut files = std::collections::BTreeMap::new();
    for incoming in dropped {
        let name = file_name(&incoming).unwrap_or_default();
        let Ok(bytes) = contents(incoming).map_err(|cause| notes.push(broken(&name, cause))) else {
            continue;
        };
        let as_sheet = || {
            Bitmap::decode(&bytes).ok().filter(|picture| sheet::is_likely(picture.size))?;
            place(&format!("tiles.{}", name.rsplit('.').next()?))
        };
        let Some((part, file)) = place(&name).or_else(as_sheet) else {
            notes.push(parts::unused_file(&name));
            continue;
        };
        match Gathered::default().add_part(&part, bytes.clone(), &mut None) {
            Ok(()) => _ = files.insert(part, (file, bytes)),
            Err(cause) => notes.push(broken(&name, cause)),
        }
    }
    if files.is_empty() {
        return Ok(None);
    }
    // A sheet is a whole new look, and sprites dropped earlier would hide parts of it.
    let was_dropped = current.starts_with(DROPPED) && is_own(folder, current);
    let adds = was_dropped && !files.contains_key(&Part::Sheet);
    let layer = Layer::on_disk(current);
    if adds {
        let replaced = |file: &String| Part::of(file).is_some_and(|part| files.contains_key(&part));
        layer
            .files(folder)
            .into_iter()
            .filter(replaced)
            .for_each(|file| folder.disk.remove(&layer.path(&file)));
    } else {
        // It starts from where an earlier drop started, so that either can be removed.
        let earlier = was_dropped.then(|| now_or_never(layer.read("theme.toml", folder))?.ok()?).flatten();
        let manifest = Manifest { extends: Some(current.to_owned()), ..Manifest::default() };
        let manifest = earlier.unwrap_or_else(|| manifest.write().into_bytes());
        files.entry(Part::Manifest).or_insert(("theme.toml".to_owned(), manifest));
    }
    let name = if adds { current.to_owned() } else { unused_name(folder, DROPPED) };
    write_theme(folder, name, files.into_values().collect()).map(Some)
}

/// The part that a dropped file is, and its path within a theme. A drop tells only the file's name.
fn place(name: &str) -> Option<(Part, String)> {
    let name = without_copy_number(name).to_lowercase();
    let paths = ["", "sounds/", "icons/"].map(|inside| format!("{inside}{name}"));
    paths.into_iter().find_map(|path| Some((Part::of(&path)?, path)))
}

/// A browser saves a second `flag.png` as `flag (1).png`.
fn without_copy_number(name: &str) -> String {
    if let Some((stem, rest)) = name.rsplit_once('(')
        && let Some((number, extension)) = rest.split_once(").")
        && number.parse::<u32>().is_ok()
    {
        return format!("{}.{extension}", stem.trim_end());
    }
    name.to_owned()
}

fn unused_name(folder: &Folder, stem: &str) -> String {
    let taken = folder.list("themes");
    let mut names = (1..).map(|count| if count == 1 { stem.to_owned() } else { format!("{stem}-{count}") });
    // Windows and macOS take two names that differ only in case for the same folder.
    names.find(|name| !taken.iter().any(|other| other.eq_ignore_ascii_case(name))).unwrap_or_default()
}

fn write_theme(folder: &Folder, theme: String, files: Vec<(String, Vec<u8>)>) -> Result<String, Phrase> {
    let layer = Layer::on_disk(&theme);
    let files: Vec<_> = files.into_iter().map(|(file, bytes)| (layer.path(&file), bytes)).collect();
    folder.disk.write_files(&files).map_err(|cause| phrase!("theme-not-made", cause = cause))?;
    Ok(theme)
}
