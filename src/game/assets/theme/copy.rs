//! Copying a theme, with all that it inherits, for the player to paint on.

use std::collections::BTreeMap;

use bevy::prelude::*;
use image::{ExtendedColorType::Rgba8, ImageEncoder, codecs::png::PngEncoder};

use super::gather::{Extent, Gathered, gather};
use super::manifest::Manifest;
use super::own::{ThemeFile, unused_name, write_theme};
use super::parts::sprite_name;
use super::{Themes, sheet, template};
use crate::game::assets::Picture;
use crate::locale::{Phrase, phrase};

/// How a copy's sprites are laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Template {
    SingleFiles,
    OneSheet,
}

/// Copies `theme`, with all that it inherits, into a new theme of the player's own, for them to edit. It
/// returns the new theme's name.
pub(crate) async fn copy(themes: Themes, theme: String, template: Template) -> Result<String, Phrase> {
    let mut gathered = gather(&themes, &theme, Extent::Whole).await;
    // With the original's name, the two could not be told apart in the list of themes.
    gathered.manifest.name = None;
    let files = standalone_files(&themes, gathered, template).await?;
    write_theme(&themes.folder, unused_name(&themes.folder, "my-theme"), files)
}

/// The files of a theme that looks and sounds like `gathered`, and needs no other theme.
pub(super) async fn standalone_files(
    themes: &Themes,
    gathered: Gathered,
    template: Template,
) -> Result<Vec<ThemeFile>, Phrase> {
    let mut files = vec![manifest_file(&gathered.manifest)];
    let mut sprites = named_sprites(&gathered);
    // An animation is copied as it is, whatever the template, since a sheet has no room for its frames.
    for (face, file) in gathered.sprite_files {
        if gathered.animations.contains_key(&face) {
            sprites.remove(sprite_name(face));
            files.push((file.name.to_lowercase(), file.bytes));
        }
    }
    if template == Template::OneSheet {
        let sheet = sheet::join(&mut sprites);
        files.push(("tiles.png".to_owned(), png(sheet.size, &sheet.pixels)?));
    }
    for (name, sprite) in sprites {
        files.push((format!("{name}.png"), png(UVec2::splat(sprite.side), &sprite.pixels)?));
    }
    // The background, the font, icons and sounds are copied as they are, from the folder (`layer`) in which
    // each was found.
    for (layer, file) in gathered.extras.into_values() {
        if let Some(bytes) = layer.read(&file, &themes.folder).await? {
            files.push((file.to_lowercase(), bytes));
        }
    }
    Ok(files)
}

fn manifest_file(manifest: &Manifest) -> ThemeFile {
    ("theme.toml".to_owned(), template::write(manifest).into_bytes())
}

/// Each tile's sprite and each mark, by the name of its file without the extension.
fn named_sprites(gathered: &Gathered) -> BTreeMap<&'static str, Picture> {
    let tiles = gathered.sprites.iter().map(|(&face, sprite)| (sprite_name(face), sprite.clone()));
    let marks = gathered.theme.marks.iter().map(|(mark, sprite)| (mark.name(), sprite.clone()));
    tiles.chain(marks).collect()
}

/// Encodes RGBA `pixels` as a PNG file.
pub(super) fn png(size: UVec2, pixels: &[u8]) -> Result<Vec<u8>, Phrase> {
    let mut file = Vec::new();
    let encoded = PngEncoder::new(&mut file).write_image(pixels, size.x, size.y, Rgba8);
    encoded.map_err(|_| phrase!("picture-broken"))?;
    Ok(file)
}
