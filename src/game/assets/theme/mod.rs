//! The theme in use: which one it is, and what its folder now holds.

mod default_tiles;
mod gather;
mod manifest;
pub(crate) mod own;
mod parts;
mod preview;
mod sheet;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

pub(super) use default_tiles::DefaultTiles;
pub(crate) use manifest::{Corners, Digits, Fit};
pub(crate) use preview::Preview;

use super::bitmap::Bitmap;
use super::remarks::Remarks;
use super::sound::Sound;
use super::{AssetsEdited, Cue, Folder, Fonts, Icon, Ink, Palette, Picture, words};
use crate::game::runtime::{Done, Job, JobCommands, Notice, Phase, Prefs, SystemLook};
use crate::locale::{Phrase, phrase};
use crate::rules::Face;
use gather::{Extent, Gathered, gather};

/// The theme that has every sprite and colour, and that all others come down to.
pub(super) const DEFAULT: &str = "default";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Themes>()
        .init_resource::<Theme>()
        .init_resource::<Chosen>()
        .add_observer(read_again)
        .add_systems(Update, (take_default_tiles, choose, adopt).chain().in_set(Phase::React));
}

/// The name of every theme, and all that it takes to read one.
#[derive(Resource, Clone, Deref)]
pub(crate) struct Themes {
    #[deref]
    names: Vec<String>,
    folder: Folder,
    /// In the order of [`Face::index`].
    default_tiles: Arc<[Picture]>,
}

impl FromWorld for Themes {
    fn from_world(world: &mut World) -> Self {
        let folder = world.resource::<Folder>().clone();
        Self { names: folder.themes(), folder, default_tiles: default() }
    }
}

/// The sprites, colours and everything else to draw with.
#[derive(Resource, Default)]
pub(crate) struct Theme {
    pub name: String,
    pub palette: Palette,
    pub corners: Corners,
    pub digits: Digits,
    pub background: Option<Bitmap>,
    pub background_fit: Fit,
    /// Whether text would be hard to read on some part of the background picture.
    pub background_hides_text: bool,
    /// Those that it has of its own.
    pub icons: BTreeMap<Icon, Picture>,
    pub(super) sounds: BTreeMap<Cue, Sound>,
    font: Option<Font>,
    /// Whole tiles, in the order of [`Face::index`]. Empty until the first theme has loaded.
    sprites: Vec<Picture>,
    /// Files that are broken.
    pub problems: Vec<Phrase>,
    /// Files and keys that are not used.
    pub notes: Vec<Phrase>,
}

impl Theme {
    async fn read(themes: Themes, name: String) -> Self {
        let gathered = gather(&themes, &name, Extent::Whole).await;
        let sprites = gathered.sprites.keys().filter_map(|&face| gathered.whole_tile(face)).collect();
        let Gathered { theme, manifest, .. } = gathered;
        Self {
            name,
            background_hides_text: theme
                .background
                .as_ref()
                .is_some_and(|picture| hides_text(picture, &manifest.palette)),
            palette: manifest.palette,
            corners: manifest.corners.unwrap_or_default(),
            digits: manifest.digits.unwrap_or_default(),
            background_fit: manifest.background_fit.unwrap_or_default(),
            sprites,
            ..theme
        }
    }

    /// Each problem, and one line for all the notes, which Settings lists.
    fn notices(&self) -> Vec<Notice> {
        let note = self.notes.split_first().map(|(note, rest)| match rest.len() {
            0 => note.clone(),
            count => phrase!("theme-more-notes", note = note.clone(), count = count),
        });
        note.into_iter()
            .map(Notice::Lasting)
            .chain(self.problems.iter().cloned().map(Notice::Problem))
            .collect()
    }

    pub fn is_ready(&self) -> bool {
        !self.sprites.is_empty()
    }

    /// Every sprite, opaque and `side` pixels wide, in the order of [`Face::index`].
    pub fn tiles(&self, side: u32) -> impl ExactSizeIterator<Item = Picture> {
        self.sprites.iter().map(move |sprite| sprite.resized(side).over(self.palette.get(Ink::Board)))
    }
}

/// Whether lesser text falls short of a contrast of 4.5 anywhere on `picture`.
fn hides_text(picture: &Bitmap, palette: &Palette) -> bool {
    let [darkest, brightest] = picture.luminances(palette.get(Ink::Background));
    let text = palette.get(Ink::Muted).luminance();
    let [text, nearest] = [text, text.max(darkest).min(brightest)].map(|luminance| luminance + 0.05);
    text.max(nearest) / text.min(nearest) < 4.5
}

/// The tile that a sprite is drawn over, if it is a symbol. `face` is a [`Face::index`].
fn ground(face: usize) -> Option<Face> {
    let is_any = |faces: &[Face]| faces.iter().any(|other| other.index() == face);
    if is_any(&[Face::Flag, Face::Question]) {
        Some(Face::Hidden)
    } else {
        (!is_any(&[Face::Hidden, Face::Pressed, Face::Number(0)])).then_some(Face::Number(0))
    }
}

pub(super) fn check_name(name: &str, known: &[String]) -> Result<(), Phrase> {
    if known.iter().any(|known| known == name) {
        Ok(())
    } else {
        Err(phrase!("theme-unknown", name = name, known = known.join(", ")))
    }
}

/// The theme that should be in use, which may still be loading.
#[derive(Resource, Default)]
struct Chosen {
    loading: Option<(String, Job)>,
    loaded: Option<Theme>,
}

fn take_default_tiles(
    tiles: Res<DefaultTiles>,
    pictures: Res<Assets<Picture>>,
    mut edits: MessageReader<AssetEvent<Picture>>,
    mut themes: ResMut<Themes>,
    mut chosen: ResMut<Chosen>,
) {
    if edits.read().count() > 0 || tiles.is_added() {
        let now = || tiles.all().filter_map(|tile| pictures.get(tile));
        if !now().eq(themes.default_tiles.iter()) {
            themes.default_tiles = now().cloned().collect();
            chosen.loading = None;
        }
    }
}

fn choose(
    mut prefs: ResMut<Prefs>,
    look: Res<SystemLook>,
    themes: Res<Themes>,
    mut chosen: ResMut<Chosen>,
    mut commands: Commands,
) {
    if let Some(Err(unknown)) = prefs.theme.as_ref().map(|name| check_name(name, &themes)) {
        commands.trigger(Notice::Problem(unknown));
        prefs.theme = None;
    }
    let name = prefs.theme.as_deref().unwrap_or(if look.dark { "dark" } else { DEFAULT });
    if chosen.loading.as_ref().is_none_or(|(loading, _)| loading != name) {
        let (themes, name) = (themes.clone(), name.to_owned());
        chosen.loading = Some((
            name.clone(),
            commands.job(|_| async { Ok(Theme::read(themes, name).await) }).observe(receive),
        ));
    }
}

fn receive(mut done: On<Done<Theme>>, mut chosen: ResMut<Chosen>, mut commands: Commands) {
    chosen.loaded = done.event_mut().take(&mut commands);
}

fn read_again(_: On<AssetsEdited>, mut chosen: ResMut<Chosen>, mut themes: ResMut<Themes>) {
    themes.names = themes.folder.themes();
    chosen.loading = None;
}

fn adopt(
    mut chosen: ResMut<Chosen>,
    language: Res<words::Chosen>,
    mut theme: ResMut<Theme>,
    mut fonts: ResMut<Fonts>,
    mut font_files: ResMut<Assets<Font>>,
    mut clear: ResMut<ClearColor>,
    mut remarks: Local<Remarks>,
    mut commands: Commands,
) {
    // Nothing is drawn before the first theme, so waiting here keeps English from flashing up.
    let Some(new) = chosen.loaded.take_if(|_| language.is_ready()) else {
        return;
    };
    remarks.replace(new.notices(), &mut commands);
    fonts.theme = new.font.clone().map(|font| fonts.add(font, None, &mut font_files));
    clear.0 = new.palette.get(Ink::Background);
    *theme = new;
}
