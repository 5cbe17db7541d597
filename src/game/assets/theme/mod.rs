//! The theme in use: which one it is, and what its folder now holds.

mod animation;
mod copy;
mod default_tiles;
mod edit;
#[cfg(test)]
mod editing_tests;
mod gather;
#[cfg(test)]
mod hexagon_tests;
mod hexagons;
mod manifest;
mod marks;
pub(crate) mod own;
mod parts;
mod preview;
mod reshape;
pub(crate) mod shared;
mod sheet;
mod source_file;
mod spare;
mod template;
#[cfg(test)]
mod tests;
mod toml_text;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use animation::samples;
pub(crate) use animation::{Animations, Moment, TileFrame};
pub(super) use default_tiles::DefaultTiles;
pub(crate) use hexagons::HexGround;
pub(crate) use manifest::{Corners, Digits, Fit};
pub(crate) use marks::{Mark, TileStyle};
pub(crate) use preview::Preview;
pub(crate) use source_file::SourceFile;

use super::bitmap::Bitmap;
use super::fonts::FontStore;
use super::picture::FLARE;
use super::sound::Sound;
use super::{AssetsEdited, Cue, Folder, Icon, Ink, Palette, Picture, words};
use crate::game::runtime::{Done, Job, JobCommands, Notice, Phase, Prefs, SystemLook, platform};
use crate::locale::{Phrase, phrase};
use crate::rules::{Face, Tiling};
use gather::{Extent, Gathered, gather};
use hexagons::HexSprites;

/// The theme that has every sprite and colour. Whatever another theme lacks comes from it in the end.
pub(super) const DEFAULT: &str = "default";

/// Sets up themes: reading the chosen one, switching to it, and reading it again when its files change.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Themes>()
        .init_resource::<Theme>()
        .init_resource::<ChosenTheme>()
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
    /// The name of its folder.
    pub name: String,
    /// The `name` in its `theme.toml`.
    pub title: Option<String>,
    pub palette: Palette,
    pub corners: Corners,
    pub tile_style: TileStyle,
    pub digits: Digits,
    pub background: Option<Bitmap>,
    pub background_fit: Fit,
    /// Whether text would be hard to read on some part of the background picture.
    pub background_hides_text: bool,
    /// The marks that it has sprites for. The others are drawn in its colours.
    pub marks: BTreeMap<Mark, Picture>,
    /// The icons that it replaces.
    pub icons: BTreeMap<Icon, Picture>,
    pub(super) sounds: BTreeMap<Cue, Sound>,
    font: Option<Font>,
    /// Whole tiles, in the order of [`Face::index`]. Empty until the first theme has loaded.
    sprites: Vec<Picture>,
    /// The frames of the sprites that move. `sprites` has a still frame of each.
    pub animations: Animations,
    hex_sprites: HexSprites,
    /// Every file that it was read from, inherited ones included.
    pub files: Vec<SourceFile>,
    /// Files that are broken.
    pub problems: Vec<Phrase>,
    /// Files and keys that are not used.
    pub notes: Vec<Phrase>,
}

impl Theme {
    /// Reads the theme called `name`, with all that it inherits.
    async fn read(themes: Themes, name: String) -> Self {
        let mut gathered = gather(&themes, &name, Extent::Whole).await;
        let hex_sprites = HexSprites::take_from(&mut gathered.animations, &mut gathered.sprites);
        let sprites = gathered.sprites.keys().filter_map(|&face| gathered.whole_tile(face)).collect();
        let corners = gathered.manifest.corners.unwrap_or_default();
        let tile_style = TileStyle::of(gathered.sprites.get(&Face::Hidden.index()), corners);
        let animations = Animations::new(gathered.animations, gathered.sprites);
        let Gathered { theme, manifest, .. } = gathered;
        Self {
            name,
            title: manifest.name,
            background_hides_text: theme
                .background
                .as_ref()
                .is_some_and(|picture| hides_text(picture, &manifest.palette)),
            palette: manifest.palette,
            corners,
            tile_style,
            digits: manifest.digits.unwrap_or_default(),
            background_fit: manifest.background_fit.unwrap_or_default(),
            sprites,
            animations,
            hex_sprites,
            ..theme
        }
    }

    /// What is wrong with its files: the broken ones first, and then what is not used.
    pub fn remarks(&self) -> impl Iterator<Item = &Phrase> {
        self.problems.iter().chain(&self.notes)
    }

    pub fn is_ready(&self) -> bool {
        !self.sprites.is_empty()
    }

    /// The animations that play on tiles of this shape.
    pub fn animations_on(&self, tiling: Tiling) -> &Animations {
        match tiling {
            Tiling::Square => &self.animations,
            Tiling::Hex => &self.hex_sprites.animations,
        }
    }

    /// The still picture for `face` on tiles of this shape, with no other tile or colour under it.
    pub fn bare_sprite(&self, face: Face, tiling: Tiling) -> &Picture {
        let animations = self.animations_on(tiling);
        animations.sprite_of(animations.still_frame(face.index()))
    }

    /// Every square tile, `side` pixels wide and laid on the board's colour, in the order of [`Face::index`].
    pub fn tiles(&self, side: u32) -> impl ExactSizeIterator<Item = Picture> {
        let count = if self.is_ready() { Face::COUNT } else { 0 };
        (0..count).map(move |face| self.tile(self.animations.still_frame(face), side))
    }

    /// One `frame` of a square tile, `side` pixels wide and laid on the board's colour. A hole is clear.
    pub fn tile(&self, frame: TileFrame, side: u32) -> Picture {
        if frame.face == Face::Hole.index() {
            return Picture::clear(side);
        }
        let resized = if frame == self.animations.still_frame(frame.face) {
            self.sprites[frame.face].resized(side)
        } else {
            self.animations.whole_tile(frame).resized(side)
        };
        resized.over(self.palette.get(Ink::Board))
    }
}

/// Whether muted text would have too little contrast anywhere on the background `picture`.
fn hides_text(picture: &Bitmap, palette: &Palette) -> bool {
    // WCAG's least contrast for text.
    const LEAST_CONTRAST: f32 = 4.5;
    let [darkest, brightest] = picture.luminances(palette.get(Ink::Background));
    let text = palette.get(Ink::Muted).luminance();
    // The worst part of the picture is the one whose luminance is nearest to the text's.
    let nearest = text.max(darkest).min(brightest);
    let contrast = (text.max(nearest) + FLARE) / (text.min(nearest) + FLARE);
    contrast < LEAST_CONTRAST
}

/// The tile that a sprite is drawn over: a hidden tile for a flag or a question mark, and a blank open one
/// for a number or a mine. It is `None` for a sprite that is a whole tile itself. `face` is a
/// [`Face::index`].
fn ground(face: usize) -> Option<Face> {
    let is_any = |faces: &[Face]| faces.iter().any(|other| other.index() == face);
    if is_any(&[Face::Hidden, Face::Pressed, Face::Number(0), Face::Hole]) {
        None
    } else if is_any(&[Face::Flag, Face::Question]) {
        Some(Face::Hidden)
    } else {
        Some(Face::Number(0))
    }
}

/// Checks that `name` is one of the `known` themes. The error is a message that lists them.
pub(super) fn check_name(name: &str, known: &[String]) -> Result<(), Phrase> {
    if known.iter().any(|known| known == name) {
        Ok(())
    } else {
        Err(phrase!("theme-unknown", name = name, known = known.join(", ")))
    }
}

/// The theme that should be in use, which may still be loading.
#[derive(Resource, Default)]
struct ChosenTheme {
    /// The theme that was last asked for, and the job that reads it. Clearing this has it read again.
    loading: Option<(String, Job)>,
    /// A theme that has been read and is not yet in use.
    loaded: Option<Theme>,
}

/// Copies the default theme's tile pictures into [`Themes`] when they first load, and whenever they change.
/// The theme in use is then read again, since it may inherit some of them.
fn take_default_tiles(
    tiles: Res<DefaultTiles>,
    pictures: Res<Assets<Picture>>,
    mut edits: MessageReader<AssetEvent<Picture>>,
    mut themes: ResMut<Themes>,
    mut chosen: ResMut<ChosenTheme>,
) {
    if edits.read().count() > 0 || tiles.is_added() {
        let loaded_tiles = || tiles.all().filter_map(|tile| pictures.get(tile));
        if !loaded_tiles().eq(themes.default_tiles.iter()) {
            themes.default_tiles = loaded_tiles().cloned().collect();
            // Forgetting which theme was asked for makes `choose` start reading it again.
            chosen.loading = None;
        }
    }
}

/// Starts loading the theme that should be in use, unless that was started already. It is the theme named in
/// the settings or, if none is, the light or dark one to match the system.
///
/// If the settings name an unknown theme, the player is told and the setting is cleared.
fn choose(
    mut prefs: ResMut<Prefs>,
    look: Res<SystemLook>,
    themes: Res<Themes>,
    mut chosen: ResMut<ChosenTheme>,
    mut commands: Commands,
) {
    if let Some(Err(unknown)) = prefs.theme.as_ref().map(|name| check_name(name, &themes)) {
        commands.trigger(Notice::Problem(unknown));
        prefs.theme = None;
    }
    let name = prefs.theme.as_deref().unwrap_or(if look.dark { "dark" } else { DEFAULT });
    if chosen.loading.as_ref().is_none_or(|(loading, _)| loading != name) {
        let job = start_reading(themes.clone(), name.to_owned(), &mut commands);
        chosen.loading = Some((name.to_owned(), job));
    }
}

fn start_reading(themes: Themes, name: String, commands: &mut Commands) -> Job {
    commands.job(|_| async { Ok(Theme::read(themes, name).await) }).observe(receive)
}

fn receive(mut done: On<Done<Theme>>, mut chosen: ResMut<ChosenTheme>, mut commands: Commands) {
    chosen.loaded = done.event_mut().take(&mut commands);
}

/// Lists the themes and reads the chosen one again, after the assets folder has changed.
fn read_again(_: On<AssetsEdited>, mut chosen: ResMut<ChosenTheme>, mut themes: ResMut<Themes>) {
    themes.names = themes.folder.themes();
    chosen.loading = None;
}

/// Switches to the chosen theme once it has loaded. This sets the font and the window's background colour,
/// and logs any new problem with the theme's files. Only the workshop shows those on screen.
fn adopt(
    mut chosen: ResMut<ChosenTheme>,
    language: Res<words::ChosenLanguage>,
    mut theme: ResMut<Theme>,
    mut fonts: FontStore,
    mut clear: ResMut<ClearColor>,
) {
    // Wait for the language too. Nothing is drawn until there is a theme, so this stops English text from
    // flashing up at the start.
    if !language.is_ready() {
        return;
    }
    let Some(new) = chosen.loaded.take() else { return };
    for remark in new.remarks() {
        if !theme.remarks().any(|known| known == remark) {
            platform::log(&remark.to_string());
        }
    }
    fonts.set_theme(new.font.clone());
    clear.0 = new.palette.get(Ink::Background);
    *theme = new;
}
