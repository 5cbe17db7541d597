//! Collecting a theme's parts: from its own folder, and then from those that it extends.

use std::collections::BTreeMap;

use bevy::tasks::poll_once;

use super::manifest::Manifest;
use super::parts::{self, Part};
use super::{DEFAULT, Theme, Themes, sheet};
use crate::game::assets::bitmap::Bitmap;
use crate::game::assets::sound::Sound;
use crate::game::assets::source::{broken, built_in, list_built_in};
use crate::game::assets::{Editable, Folder, Picture, fonts};
use crate::locale::{Phrase, phrase};
use crate::rules::Face;

/// WebGL2 promises no larger texture.
const LARGEST_BACKGROUND: u32 = 2048;

/// A sprite pack may hold hundreds of pictures, and a page would have to fetch each to learn its size.
const MOST_LOOKED_AT: usize = 8;

/// How much of a theme to read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    /// These sprites, and the colours.
    Faces(&'static [Face]),
    Whole,
}

impl Extent {
    fn has(self, face: usize) -> bool {
        match self {
            Self::Faces(faces) => faces.iter().any(|wanted| wanted.index() == face),
            Self::Whole => true,
        }
    }
}

/// A theme's folder on disk, or its copy in the binary.
#[derive(Clone)]
pub(super) struct Layer {
    theme: String,
    is_built_in: bool,
}

impl Layer {
    pub fn on_disk(theme: &str) -> Self {
        Self { theme: theme.to_owned(), is_built_in: false }
    }

    pub fn path(&self, file: &str) -> String {
        format!("themes/{}/{file}", self.theme)
    }

    pub fn files(&self, folder: &Folder) -> Vec<String> {
        let list = |path: &str| if self.is_built_in { list_built_in(path) } else { folder.disk.list(path) };
        let expand = |name: String| match name.to_lowercase().as_str() {
            "icons" | "sounds" => {
                list(&self.path(&name)).iter().map(|file| format!("{name}/{file}")).collect()
            }
            _ => vec![name],
        };
        list(&format!("themes/{}", self.theme)).into_iter().flat_map(expand).collect()
    }

    /// A Minesweeper X skin goes by any name.
    async fn take_skin(&self, unused: &mut Vec<String>, folder: &Folder) -> Option<String> {
        for (index, file) in
            unused.iter().enumerate().filter(|(_, file)| parts::is_picture(file)).take(MOST_LOOKED_AT)
        {
            if self.read(file, folder).await.ok().flatten().is_some_and(|bytes| sheet::is_skin(&bytes)) {
                return Some(unused.remove(index));
            }
        }
        None
    }

    pub async fn read(&self, file: &str, folder: &Folder) -> Result<Option<Vec<u8>>, Phrase> {
        let path = self.path(file);
        if self.is_built_in { Ok(built_in(&path).map(<[u8]>::to_vec)) } else { folder.disk.read(&path).await }
    }
}

#[derive(Default)]
pub(super) struct Gathered {
    /// Everything but the sprites and what `manifest` says.
    pub theme: Theme,
    pub manifest: Manifest,
    /// As they were drawn, by [`Face::index`].
    pub sprites: BTreeMap<usize, Picture>,
    /// Where the background, the font, and each icon and sound came from.
    pub extras: BTreeMap<Part, (Layer, String)>,
}

/// It cannot fail: what is broken is reported, and the next layer has another.
pub(super) async fn gather(themes: &Themes, name: &str, extent: Extent) -> Gathered {
    let mut gathered = Gathered::default();
    let mut chain = vec![name.to_owned()];
    let mut manifests = Vec::new();
    while let Some(name) = chain.get(manifests.len()).cloned() {
        let manifest = gathered.add_theme(themes, &name, extent).await;
        let parent = parent(&themes.folder, &chain, &manifest).unwrap_or_else(|cause| {
            gathered.theme.problems.push(broken(&Layer::on_disk(&name).path("theme.toml"), cause));
            None
        });
        chain.extend(
            parent.or_else(|| (!chain.iter().any(|name| name == DEFAULT)).then(|| DEFAULT.to_owned())),
        );
        manifests.push(manifest);
    }
    // The default's file on disk may itself lack some colours.
    let complete =
        built_in("themes/default/theme.toml").and_then(|bytes| Manifest::parse(bytes, &mut vec![]).ok());
    gathered.manifest = manifests.iter().rev().fold(complete.unwrap_or_default(), Manifest::under);
    gathered
}

/// The theme that the last in `chain` extends.
fn parent(folder: &Folder, chain: &[String], manifest: &Manifest) -> Result<Option<String>, Phrase> {
    let Some(wanted) = &manifest.extends else { return Ok(None) };
    let themes = folder.themes();
    let exact = themes.iter().find(|name| *name == wanted);
    let Some(parent) = exact.or_else(|| themes.iter().find(|name| name.eq_ignore_ascii_case(wanted))) else {
        return Err(phrase!("theme-unknown", name = wanted.as_str(), known = themes.join(", ")));
    };
    match chain.iter().position(|name| name == parent) {
        Some(start) => {
            Err(phrase!("theme-circle", circle = format!("{} → {parent}", chain[start..].join(" → "))))
        }
        None => Ok(Some(parent.clone())),
    }
}

impl Gathered {
    /// A sprite, over the tile that it belongs on.
    pub fn whole_tile(&self, face: usize) -> Option<Picture> {
        let sprite = self.sprites.get(&face)?;
        let ground = super::ground(face).and_then(|ground| self.sprites.get(&ground.index()));
        Some(ground.map_or_else(|| sprite.clone(), |ground| sprite.on(ground)))
    }

    /// Takes whatever is still missing from one theme.
    async fn add_theme(&mut self, themes: &Themes, name: &str, extent: Extent) -> Manifest {
        let (folder, mut manifest) = (&themes.folder, None);
        for is_built_in in [false, true] {
            let layer = Layer { theme: name.to_owned(), is_built_in };
            let (mut files, mut unused) = parts::sort(layer.files(folder), &mut self.theme.notes);
            if !files.contains_key(&Part::Sheet) {
                files.extend(layer.take_skin(&mut unused, folder).await.map(|skin| (Part::Sheet, skin)));
            }
            self.theme.notes.extend(unused.iter().map(|file| parts::unused_file(file)));
            for (face, tile) in themes.default_tiles.iter().enumerate().filter(|_| name == DEFAULT) {
                // The collection has read this very file.
                if files.get(&Part::Sprite(face)) == Some(&format!("{}.png", Face::NAMES[face])) {
                    self.sprites.entry(face).or_insert_with(|| tile.clone());
                }
            }
            let singles: Vec<_> = files.iter().filter(|(part, _)| matches!(part, Part::Sprite(_))).collect();
            if let Some(sheet) = files.get(&Part::Sheet).filter(|_| singles.len() == Face::NAMES.len()) {
                let note = phrase!("theme-unused-twin", name = sheet.as_str(), other = singles[0].1.as_str());
                self.theme.notes.push(note);
            }
            let is_wanted = |(part, _): &(Part, String)| match (part, extent) {
                (Part::Manifest, _) => manifest.is_none(),
                (Part::Sprite(face), _) => extent.has(*face) && !self.sprites.contains_key(face),
                (Part::Sheet, _) => {
                    (0..Face::NAMES.len()).any(|face| extent.has(face) && !self.sprites.contains_key(&face))
                }
                (extra, Extent::Whole) => !self.extras.contains_key(extra),
                (_, Extent::Faces(_)) => false,
            };
            let wanted: Vec<_> = files.into_iter().filter(is_wanted).collect();
            let contents = all(wanted.iter().map(|(_, file)| layer.read(file, folder)).collect()).await;
            for ((part, file), read) in wanted.into_iter().zip(contents) {
                let Some(bytes) = read.transpose() else { continue };
                match bytes.and_then(|bytes| self.add_part(&part, bytes, &mut manifest)) {
                    Err(cause) => self.theme.problems.push(broken(&layer.path(&file), cause)),
                    Ok(()) if matches!(part, Part::Manifest | Part::Sprite(_) | Part::Sheet) => {}
                    Ok(()) => _ = self.extras.insert(part, (layer.clone(), file)),
                }
            }
        }
        manifest.unwrap_or_default()
    }

    pub fn add_part(
        &mut self,
        part: &Part,
        bytes: Vec<u8>,
        manifest: &mut Option<Manifest>,
    ) -> Result<(), Phrase> {
        let theme = &mut self.theme;
        match part {
            Part::Manifest => *manifest = Some(Manifest::parse(&bytes, &mut theme.notes)?),
            Part::Sprite(face) => _ = self.sprites.insert(*face, Picture::parse(&bytes)?),
            Part::Sheet => {
                for (face, sprite) in sheet::cut(&Bitmap::decode(&bytes)?)? {
                    self.sprites.entry(face.index()).or_insert(sprite);
                }
            }
            Part::Background => theme.background = Some(Bitmap::decode(&bytes)?.within(LARGEST_BACKGROUND)),
            Part::Font => theme.font = Some(fonts::parse(bytes)?),
            Part::Icon(icon) => _ = theme.icons.insert(*icon, Picture::parse(&bytes)?),
            Part::Sound(cue) => _ = theme.sounds.insert(*cue, Sound::parse(&bytes)?),
        }
        Ok(())
    }
}

/// Starts every one of `reads` before waiting for any, so that a page fetches them side by side.
pub(super) async fn all<F: Future>(reads: Vec<F>) -> Vec<F::Output> {
    let mut started = Vec::new();
    for mut read in reads.into_iter().map(Box::pin) {
        started.push(poll_once(&mut read).await.ok_or(read));
    }
    let mut results = Vec::new();
    for read in started {
        results.push(match read {
            Ok(result) => result,
            Err(unfinished) => unfinished.await,
        });
    }
    results
}
