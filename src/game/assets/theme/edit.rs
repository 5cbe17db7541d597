//! Changing one picture or one colour in one of the player's own themes.

use bevy::prelude::*;
use bevy::tasks::futures::now_or_never;
use image::ImageFormat;

use super::animation::strip_length;
use super::copy::png;
use super::gather::{Gathered, Layer};
use super::manifest::Manifest;
use super::own::{is_own, write_theme};
use super::parts::{self, Part};
use super::toml_text;
use crate::formats::decode_words;
use crate::game::assets::bitmap::{Bitmap, decodable, picture_size};
use crate::game::assets::{Folder, Ink};
use crate::locale::{Phrase, phrase};

/// Makes the picture in `bytes` the sprite called `stem`, such as `flag`, in one of the player's own themes.
/// Any other file for that sprite is deleted. If the picture cannot be used, nothing changes.
pub(crate) async fn set_file(folder: &Folder, theme: &str, stem: &str, bytes: Vec<u8>) -> Result<(), Phrase> {
    check_own(folder, theme)?;
    let refused = |cause| not_changed(stem, cause);
    let bytes = webp_as_png(bytes).await.map_err(refused)?;
    let format = image::guess_format(&bytes).map_err(|_| refused(phrase!("picture-broken")))?;
    let file = format!("{stem}.{}", format.extensions_str().first().unwrap_or(&""));
    let part = Part::of(&file).ok_or_else(|| refused(phrase!("picture-broken")))?;
    Gathered::default().add_part(&part, bytes.clone(), &mut None).await.map_err(refused)?;

    let layer = Layer::on_disk(theme);
    let mut old_files = layer.files(folder);
    old_files.retain(|old| Part::of(old).as_ref() == Some(&part));
    // On Windows and macOS `Flag.png` and `flag.png` are one file, so deleting the first would lose the second.
    let file = old_files.iter().find(|old| old.eq_ignore_ascii_case(&file)).cloned().unwrap_or(file);
    let mut files = Vec::new();
    // A `theme.toml` that cannot be edited is listed among the theme's problems, and need not stop this.
    if let Part::Sprite(face) = part
        && let Ok((manifest_file, text)) = read_manifest(folder, theme)
        && let Some(edited) =
            without_stale_animation(&text, face, picture_size(&bytes).and_then(strip_length))
    {
        files.push((manifest_file, edited.into_bytes()));
    }
    files.insert(0, (file.clone(), bytes));
    write_theme(folder, theme.to_owned(), files)?;
    for old in old_files {
        if old != file {
            folder.disk.remove(&layer.path(&old));
        }
    }
    Ok(())
}

/// Turns a WebP, which a theme cannot have, into a PNG. A file of any other kind comes back as it is.
async fn webp_as_png(file: Vec<u8>) -> Result<Vec<u8>, Phrase> {
    if !matches!(image::guess_format(&file), Ok(ImageFormat::WebP)) {
        return Ok(file);
    }
    let picture = Bitmap::decode(&decodable(file).await)?;
    png(picture.size, &picture.pixels)
}

/// The `text` of a `theme.toml`, with whatever does not suit a new picture for the sprite `face` commented out.
/// `squares` is how many squares long that picture is. It is `None` if the text should stay as it is.
fn without_stale_animation(text: &str, face: usize, squares: Option<u32>) -> Option<String> {
    let parse = |text: &str| Manifest::parse(text.as_bytes(), &mut Vec::new()).ok();
    let mut wanted = parse(text)?;
    let playback = wanted.animations.get_mut(&face)?;
    let mut path = vec!["animations", parts::sprite_name(face)];
    if squares.is_none_or(|squares| squares == 1) {
        wanted.animations.remove(&face);
    } else if playback.frames == squares {
        return None;
    } else {
        // A strip of another length keeps its speed, and its frames are counted from its shape.
        playback.frames = None;
        path.push("frames");
    }
    let edited = toml_text::with_entry_commented_out(text, &path).ok()?;
    // In an inline table, the same line may hold other settings, which must not be lost.
    if parse(&edited)? == wanted { Some(edited) } else { None }
}

/// Sets one colour in the `theme.toml` of one of the player's own themes. The rest of the file stays as it
/// is, comments included. A file that is not valid TOML is left alone, and the error names the line.
pub(crate) fn set_colour(folder: &Folder, theme: &str, ink: Ink, colour: Srgba) -> Result<(), Phrase> {
    check_own(folder, theme)?;
    let (file, text) = read_manifest(folder, theme)?;
    let hex = colour.to_hex().to_lowercase();
    let edited = toml_text::with_value(&text, ink.key(), &hex).map_err(|cause| not_changed(&file, cause))?;
    write_theme(folder, theme.to_owned(), vec![(file, edited.into_bytes())])?;
    Ok(())
}

/// The name of `theme`'s `theme.toml`, in whatever letter case it has, and its text. The text is empty if
/// there is no such file.
fn read_manifest(folder: &Folder, theme: &str) -> Result<(String, String), Phrase> {
    let layer = Layer::on_disk(theme);
    let (mut files, _) = parts::sort(layer.files(folder), &mut Vec::new());
    let file = files.remove(&Part::Manifest).unwrap_or_else(|| "theme.toml".to_owned());
    let refused = |cause| not_changed(&file, cause);
    // The player's own files are at hand even in a browser, so there is no download to wait for.
    let read = now_or_never(layer.read(&file, folder)).unwrap_or_else(|| Err(phrase!("asset-not-fetched")));
    let bytes = read.map_err(refused)?.unwrap_or_default();
    let text = decode_words(&bytes).map_err(refused)?.into_owned();
    Ok((file, text))
}

fn check_own(folder: &Folder, theme: &str) -> Result<(), Phrase> {
    if is_own(folder, theme) { Ok(()) } else { Err(phrase!("theme-not-own", name = theme)) }
}

fn not_changed(file: &str, cause: Phrase) -> Phrase {
    phrase!("theme-not-changed", file = file, cause = cause)
}
