//! Changing one picture or one colour in one of the player's own themes.

use bevy::prelude::*;
use bevy::tasks::futures::now_or_never;

use super::gather::{Gathered, Layer};
use super::own::{is_own, write_theme};
use super::parts::{self, Part};
use super::toml_text;
use crate::formats::decode_words;
use crate::game::assets::{Folder, Ink};
use crate::locale::{Phrase, phrase};

/// Makes the picture in `bytes` the sprite called `stem`, such as `flag`, in one of the player's own themes.
/// Any other file for that sprite is deleted. If the picture cannot be used, nothing changes.
pub(crate) fn set_file(folder: &Folder, theme: &str, stem: &str, bytes: Vec<u8>) -> Result<(), Phrase> {
    check_own(folder, theme)?;
    let refused = |cause| not_changed(stem, cause);
    let format = image::guess_format(&bytes).map_err(|_| refused(phrase!("picture-broken")))?;
    let file = format!("{stem}.{}", format.extensions_str().first().unwrap_or(&""));
    let part = Part::of(&file).ok_or_else(|| refused(phrase!("picture-broken")))?;
    Gathered::default().add_part(&part, bytes.clone(), &mut None).map_err(refused)?;

    let layer = Layer::on_disk(theme);
    let mut old_files = layer.files(folder);
    old_files.retain(|old| Part::of(old).as_ref() == Some(&part));
    // On Windows and macOS `Flag.png` and `flag.png` are one file, so deleting the first would lose the second.
    let file = old_files.iter().find(|old| old.eq_ignore_ascii_case(&file)).cloned().unwrap_or(file);
    write_theme(folder, theme.to_owned(), vec![(file.clone(), bytes)])?;
    for old in old_files {
        if old != file {
            folder.disk.remove(&layer.path(&old));
        }
    }
    Ok(())
}

/// Sets one colour in the `theme.toml` of one of the player's own themes. The rest of the file stays as it
/// is, comments included. A file that is not valid TOML is left alone, and the error names the line.
pub(crate) fn set_colour(folder: &Folder, theme: &str, ink: Ink, colour: Srgba) -> Result<(), Phrase> {
    check_own(folder, theme)?;
    let key = ink.key();
    let hex = colour.to_hex().to_lowercase();
    let manifest = edited_manifest(folder, theme, |text| toml_text::with_value(text, key, &hex))?;
    write_theme(folder, theme.to_owned(), vec![manifest])?;
    Ok(())
}

/// The name of `theme`'s `theme.toml`, in whatever letter case it has, and its contents after `edit`. A theme
/// that has none starts from empty text.
fn edited_manifest(
    folder: &Folder,
    theme: &str,
    edit: impl FnOnce(&str) -> Result<String, Phrase>,
) -> Result<(String, Vec<u8>), Phrase> {
    let layer = Layer::on_disk(theme);
    let (mut files, _) = parts::sort(layer.files(folder), &mut Vec::new());
    let file = files.remove(&Part::Manifest).unwrap_or_else(|| "theme.toml".to_owned());
    let refused = |cause| not_changed(&file, cause);
    // The player's own files are at hand even in a browser, so there is no download to wait for.
    let read = now_or_never(layer.read(&file, folder)).unwrap_or_else(|| Err(phrase!("asset-not-fetched")));
    let bytes = read.map_err(refused)?.unwrap_or_default();
    let text = decode_words(&bytes).map_err(refused)?;
    let edited = edit(&text).map_err(refused)?;
    Ok((file, edited.into_bytes()))
}

fn check_own(folder: &Folder, theme: &str) -> Result<(), Phrase> {
    if is_own(folder, theme) { Ok(()) } else { Err(phrase!("theme-not-own", name = theme)) }
}

fn not_changed(file: &str, cause: Phrase) -> Phrase {
    phrase!("theme-not-changed", file = file, cause = cause)
}
