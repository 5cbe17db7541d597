//! Collecting a theme's parts: from its own folder, and then from those that it extends.

use std::collections::{BTreeMap, BTreeSet};

use super::animation::{Animation, SpriteFile, animate_sprites};
use super::manifest::Manifest;
use super::parts::{self, Part};
use super::{DEFAULT, HexGround, Mark, SourceFile, Theme, Themes, sheet, spare};
use crate::game::assets::bitmap::{Bitmap, decodable, picture_size};
use crate::game::assets::sound::Sound;
use crate::game::assets::source::{all, broken, built_in, list_built_in};
use crate::game::assets::{Editable, Folder, Picture, fonts};
use crate::locale::{Phrase, phrase};
use crate::rules::Face;

/// WebGL2 promises no larger texture.
const LARGEST_BACKGROUND: u32 = 2048;

/// How many unused pictures are checked for being a skin. A sprite pack may hold hundreds, and a web page
/// would have to fetch each to learn its size.
const MOST_LOOKED_AT: usize = 8;

/// How much of a theme to read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    /// These sprites, and the colours.
    Faces(&'static [Face]),
    Whole,
}

impl Extent {
    /// Whether a sprite is among those that are to be read from a theme. `face` is the sprite's
    /// [`Face::index`].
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

    /// The path of each file within the theme, including those in `icons` and `sounds`.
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

    /// Looks for a skin from the game Minesweeper X among a theme's unrecognised files, `unused`. If it finds
    /// one, it removes that file's name from the list and returns it.
    ///
    /// A skin is a sprite sheet that is recognised by its size. Only the first few pictures are checked.
    async fn take_skin(&self, unused: &mut Vec<String>, folder: &Folder) -> Option<String> {
        let pictures = unused.iter().enumerate().filter(|(_, file)| parts::is_picture(file));
        for (index, file) in pictures.take(MOST_LOOKED_AT) {
            if let Ok(Some(bytes)) = self.read(file, folder).await
                && sheet::is_skin(&bytes)
            {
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

/// The parts of a theme that have been found so far.
#[derive(Default)]
pub(super) struct Gathered {
    /// Everything but the sprites and what `manifest` says.
    pub theme: Theme,
    pub manifest: Manifest,
    /// As they were drawn, by [`Face::index`] or [`HexGround::index`]. For one that is animated, this is its
    /// still frame.
    pub sprites: BTreeMap<usize, Picture>,
    /// The numbers of the hexagonal grounds that are not to be inherited.
    not_inherited: BTreeSet<usize>,
    /// The file of each sprite that has one to itself.
    pub sprite_files: BTreeMap<usize, SpriteFile>,
    pub animations: BTreeMap<usize, Animation>,
    /// Where the background, the font, and each icon and sound came from.
    pub extras: BTreeMap<Part, (Layer, String)>,
}

/// Reads the theme `name`. Whatever it lacks comes from the themes that it extends, and lastly from the
/// default theme. `extent` says whether to read everything or only a few sprites.
///
/// It cannot fail: a broken file is listed as a problem, and the next theme in line supplies that part.
pub(super) async fn gather(themes: &Themes, name: &str, extent: Extent) -> Gathered {
    let mut gathered = Gathered::default();
    // The theme, then the one that it extends, and so on. It grows as each manifest (a `theme.toml`) is read.
    let mut chain = vec![name.to_owned()];
    let mut manifests = Vec::new();
    while let Some(name) = chain.get(manifests.len()).cloned() {
        let manifest = gathered.add_theme(themes, &name, extent).await;
        match parent(&themes.folder, &chain, &manifest) {
            Ok(Some(parent)) => chain.push(parent),
            Ok(None) => end_with_default(&mut chain),
            Err(cause) => {
                gathered.theme.problems.push(broken(&Layer::on_disk(&name).path("theme.toml"), cause));
                end_with_default(&mut chain);
            }
        }
        manifests.push(manifest);
    }
    // The default's file on disk may itself lack some colours, so the built-in copy is the base.
    let built_in_default =
        built_in("themes/default/theme.toml").and_then(|bytes| Manifest::parse(bytes, &mut vec![]).ok());
    manifests.extend(built_in_default);
    let base_first: Vec<_> = manifests.iter().rev().collect();
    gathered.manifest = Manifest::merge(&base_first);
    gathered.theme.notes.extend(gathered.manifest.contrast_notes());
    animate_sprites(&mut gathered, &chain, &manifests).await;
    gathered
}

/// Adds the default theme to the end of `chain`, a list of themes that each extend the next, unless it is
/// there already.
fn end_with_default(chain: &mut Vec<String>) {
    if !chain.iter().any(|name| name == DEFAULT) {
        chain.push(DEFAULT.to_owned());
    }
}

/// The name of the theme that `manifest` (a `theme.toml`) extends, or `None` if it extends none. Letter case
/// is ignored if there is no exact match.
///
/// `chain` lists the themes that have been followed so far. It fails if the parent does not exist, or is in
/// `chain` already, which would be a circle.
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
    /// The sprite with the [`Face::index`] `face`, laid over the tile that it belongs on: a flag over a
    /// hidden tile, for example.
    pub fn whole_tile(&self, face: usize) -> Option<Picture> {
        let sprite = self.sprites.get(&face)?;
        let ground = super::ground(face).and_then(|ground| self.sprites.get(&ground.index()));
        Some(ground.map_or_else(|| sprite.clone(), |ground| sprite.on(ground)))
    }

    /// Reads from the theme `name` whichever parts (sprites, sounds and so on) have not been found yet.
    /// `extent` says which parts are wanted at all.
    ///
    /// It looks in that theme's folder on disk first, and then in its built-in copy. It returns the theme's
    /// settings from its `theme.toml`, or empty ones if it has no such file.
    async fn add_theme(&mut self, themes: &Themes, name: &str, extent: Extent) -> Manifest {
        let folder = &themes.folder;
        let mut manifest = None;
        for is_built_in in [false, true] {
            if is_built_in && folder.disk.replaces_built_in(&format!("themes/{name}")) {
                break;
            }
            let layer = Layer { theme: name.to_owned(), is_built_in };
            let files = self.list_parts(&layer, folder).await;
            if name == DEFAULT {
                self.add_default_tiles(&layer, &files, themes).await;
            }
            let has_manifest = manifest.is_some();
            let wanted = files
                .clone()
                .into_iter()
                .filter(|(part, _)| self.wants(part, extent, has_manifest))
                .collect();
            self.read_parts(&layer, folder, wanted, &mut manifest).await;
            self.stop_inheriting_hexagons(&layer, &files);
        }
        manifest.unwrap_or_default()
    }

    /// Once `layer` has been read, gives up on each hexagonal ground whose square one has been found. A theme
    /// that repaints `hidden` would not match its parent's `hex_hidden`.
    fn stop_inheriting_hexagons(&mut self, layer: &Layer, files: &BTreeMap<Part, String>) {
        for ground in HexGround::ALL {
            // A web page lists the default theme's files before it has fetched them, and uses the built-in ones.
            let has_built_in_copy =
                layer.theme == DEFAULT && files.contains_key(&Part::Sprite(ground.index()));
            if self.sprites.contains_key(&ground.face().index()) && !has_built_in_copy {
                self.not_inherited.insert(ground.index());
            }
        }
    }

    /// Lists which file gives each part of a theme (a sprite, a sound and so on) in `layer`, which is one
    /// theme's folder on disk or its built-in copy. A file that will not be used gets a note, unless
    /// it is an editor's file or a backup.
    async fn list_parts(&mut self, layer: &Layer, folder: &Folder) -> BTreeMap<Part, String> {
        let notes = &mut self.theme.notes;
        let (mut files, mut unused) = parts::sort(layer.files(folder), notes);
        // With no sprite sheet (one picture of all the sprites), an unused file may serve as one if it is a
        // skin from the game Minesweeper X.
        if !files.contains_key(&Part::Sheet)
            && let Some(skin) = layer.take_skin(&mut unused, folder).await
        {
            files.insert(Part::Sheet, skin);
        }
        notes.extend(unused.iter().filter_map(|file| spare::note(file, &files)));
        // A sheet has nothing to add if every sprite has a file of its own.
        if sheet::faces().all(|face| files.contains_key(&Part::Sprite(face.index())))
            && let Some(sheet) = files.get(&Part::Sheet)
        {
            notes.push(phrase!("theme-sheet-hidden", name = sheet.as_str()));
        }
        files
    }

    /// Fills in missing sprites from the default theme's tiles that are in memory already, to save decoding
    /// them again. Their files are still read, since they may hold more frames.
    ///
    /// `files` names the default theme's file for each part, in `layer`. A loaded tile is used only if that
    /// file is the standard one, such as `flag.png`, since that is what was loaded.
    async fn add_default_tiles(&mut self, layer: &Layer, files: &BTreeMap<Part, String>, themes: &Themes) {
        let mut added = Vec::new();
        for (face, tile) in themes.default_tiles.iter().enumerate() {
            let name = format!("{}.png", Face::NAMES[face]);
            if files.get(&Part::Sprite(face)) == Some(&name) && !self.sprites.contains_key(&face) {
                self.sprites.insert(face, tile.clone());
                added.push((face, name));
            }
        }
        let contents = all(added.iter().map(|(_, name)| layer.read(name, &themes.folder)).collect()).await;
        for ((face, name), read) in added.into_iter().zip(contents) {
            // The asset loader has reported a file that is no picture, and loaded the built-in one instead.
            if let Ok(Some(bytes)) = read
                && picture_size(&bytes).is_some()
            {
                self.sprite_files.insert(face, SpriteFile { theme: DEFAULT.to_owned(), name, bytes });
            }
        }
    }

    /// Whether the file for this `part` of a theme still needs to be read. It does if `extent`, what the
    /// caller asked for, includes the part, and the part has not been found yet.
    fn wants(&self, part: &Part, extent: Extent, has_manifest: bool) -> bool {
        let wants_sprite = |face: usize| {
            extent.has(face) && !self.sprites.contains_key(&face) && !self.not_inherited.contains(&face)
        };
        let wants_mark = |mark: &Mark| extent == Extent::Whole && !self.theme.marks.contains_key(mark);
        match part {
            Part::Manifest => !has_manifest,
            Part::Sprite(face) => wants_sprite(*face),
            Part::Mark(mark) => wants_mark(mark),
            // A sheet is one picture of all the sprites, so it is wanted if any sprite is.
            Part::Sheet => {
                sheet::faces().map(Face::index).any(wants_sprite) || Mark::ALL.iter().any(wants_mark)
            }
            // Any other part: a background, a font, an icon or a sound.
            extra => extent == Extent::Whole && !self.extras.contains_key(extra),
        }
    }

    /// Reads `files` from `layer` (one theme's folder, or its built-in copy), and adds each as its part of
    /// the theme. A `theme.toml` goes into `manifest`. A file that cannot be read or decoded is listed as a
    /// problem.
    async fn read_parts(
        &mut self,
        layer: &Layer,
        folder: &Folder,
        files: Vec<(Part, String)>,
        manifest: &mut Option<Manifest>,
    ) {
        let contents = all(files.iter().map(|(_, file)| layer.read(file, folder)).collect()).await;
        for ((part, file), read) in files.into_iter().zip(contents) {
            // Skip a file that turns out not to be there.
            let Some(bytes) = read.transpose() else { continue };
            let contents = bytes.as_deref().unwrap_or_default();
            self.theme.files.push(SourceFile::new(&layer.theme, &file, &part, contents));
            let added = match bytes.clone() {
                Ok(bytes) => self.add_part(&part, bytes, manifest).await,
                Err(cause) => Err(cause),
            };
            if let Err(cause) = added {
                self.theme.problems.push(broken(&layer.path(&file), cause));
            } else if let (&Part::Sprite(face), Ok(bytes)) = (&part, bytes) {
                self.sprite_files.insert(face, SpriteFile { theme: layer.theme.clone(), name: file, bytes });
            } else if !matches!(part, Part::Manifest | Part::Mark(_) | Part::Sheet) {
                // Note where each background, font, icon and sound came from, so that the theme can be
                // copied.
                self.extras.insert(part, (layer.clone(), file));
            }
        }
    }

    /// Decodes one file's `bytes` as this `part` of a theme, and keeps the result. A `theme.toml` goes into
    /// `manifest`. A sheet, one picture of all the sprites, fills in only those that are still missing.
    pub async fn add_part(
        &mut self,
        part: &Part,
        bytes: Vec<u8>,
        manifest: &mut Option<Manifest>,
    ) -> Result<(), Phrase> {
        let bytes = decodable(bytes).await;
        let theme = &mut self.theme;
        match part {
            Part::Manifest => *manifest = Some(Manifest::parse(&bytes, &mut theme.notes)?),
            Part::Sprite(face) => {
                self.sprites.insert(*face, Picture::parse(&bytes)?);
            }
            Part::Mark(mark) => {
                theme.marks.insert(*mark, Picture::parse(&bytes)?);
            }
            Part::Sheet => {
                let picture = Bitmap::decode(&bytes)?;
                for (face, sprite) in sheet::cut(&picture)? {
                    self.sprites.entry(face.index()).or_insert(sprite);
                }
                for (mark, sprite) in sheet::cut_marks(&picture) {
                    theme.marks.entry(mark).or_insert(sprite);
                }
            }
            Part::Background => theme.background = Some(Bitmap::decode(&bytes)?.within(LARGEST_BACKGROUND)),
            Part::Font => theme.font = Some(fonts::parse(bytes)?),
            Part::Icon(icon) => {
                theme.icons.insert(*icon, Picture::parse(&bytes)?);
            }
            Part::Sound(cue) => {
                theme.sounds.insert(*cue, Sound::parse(&bytes)?);
            }
        }
        Ok(())
    }
}
