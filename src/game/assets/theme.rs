//! The theme in use: which one it is, and its sprites and colours as they now stand on disk.

use bevy::prelude::*;

use super::files::Editable;
use super::source::built_in;
use super::{AssetsEdited, Essentials, Folder, Ink, Palette, Picture};
use crate::game::runtime::{Alarm, Notice, Phase, Prefs, SystemLook};
use crate::locale::phrase;
use crate::rules::Face;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Themes>()
        .init_resource::<Theme>()
        .init_resource::<Chosen>()
        .add_observer(reload)
        // Not in a phase, so that the chosen theme loads alongside the essentials.
        .add_systems(Update, choose.before(Phase::React))
        .add_systems(Update, adopt.in_set(Phase::React));
}

/// The name of every theme.
#[derive(Resource, Deref, PartialEq)]
pub(crate) struct Themes(Vec<String>);

impl FromWorld for Themes {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Folder>().themes())
    }
}

/// The sprites and colours to draw with.
#[derive(Resource, Default)]
pub(crate) struct Theme {
    pub palette: Palette,
    /// In the order of [`Face::index`]. Empty until the first theme has loaded.
    sprites: Vec<Picture>,
}

impl Theme {
    pub fn is_ready(&self) -> bool {
        !self.sprites.is_empty()
    }

    /// Every sprite, opaque and `side` pixels wide, in the order of [`Face::index`].
    pub fn tiles(&self, side: u32) -> impl ExactSizeIterator<Item = Picture> {
        self.sprites.iter().map(move |sprite| sprite.resized(side).over(self.palette.get(Ink::Board)))
    }
}

/// The files of the theme that should be in use, which may still be loading.
#[derive(Resource, Default)]
struct Chosen {
    name: String,
    sprites: Vec<Handle<Picture>>,
    palette: Handle<Palette>,
}

fn choose(
    mut prefs: ResMut<Prefs>,
    look: Res<SystemLook>,
    themes: Res<Themes>,
    server: Res<AssetServer>,
    mut chosen: ResMut<Chosen>,
    mut commands: Commands,
) {
    if let Some(name) = prefs.theme.clone().filter(|name| !themes.contains(name)) {
        let known = themes.join(", ");
        commands.trigger(Notice::Problem(phrase!("theme-unknown", name = name, known = known)));
        prefs.theme = None;
    }
    let name = prefs.theme.as_deref().unwrap_or(if look.dark { "dark" } else { "default" });
    if chosen.name != name {
        *chosen = Chosen {
            name: name.to_owned(),
            sprites: Face::NAMES
                .iter()
                .map(|face| server.load(format!("themes/{name}/{face}.png")))
                .collect(),
            palette: server.load(format!("themes/{name}/theme.toml")),
        };
    }
}

/// Bevy reloads a file that changes, but not one that a new or deleted file stood in for.
fn reload(
    _: On<AssetsEdited>,
    folder: Res<Folder>,
    chosen: Res<Chosen>,
    server: Res<AssetServer>,
    mut themes: ResMut<Themes>,
) {
    themes.set_if_neq(Themes(folder.themes()));
    for path in chosen.sprites.iter().filter_map(Handle::path).chain(chosen.palette.path()) {
        server.reload(path);
    }
}

fn adopt(
    chosen: Res<Chosen>,
    essentials: Res<Essentials>,
    pictures: Res<Assets<Picture>>,
    palettes: Res<Assets<Palette>>,
    server: Res<AssetServer>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
    mut alarm: ResMut<Alarm>,
    mut picture_events: MessageReader<AssetEvent<Picture>>,
    mut palette_events: MessageReader<AssetEvent<Palette>>,
    mut stale: Local<bool>,
) {
    let files_changed = picture_events.read().count() + palette_events.read().count() > 0;
    *stale |= files_changed || chosen.is_changed();
    if !*stale {
        return;
    }
    let mut files =
        chosen.sprites.iter().map(|sprite| sprite.id().untyped()).chain([chosen.palette.id().untyped()]);
    if files.any(|file| server.load_state(file).is_loading()) {
        return alarm.now();
    }
    *stale = false;
    let sprites = chosen.sprites.iter().zip(&essentials.sprites);
    theme.sprites =
        sprites.filter_map(|(own, spare)| pictures.get(own).or(pictures.get(spare)).cloned()).collect();
    let complete =
        built_in("themes/default/theme.toml".as_ref()).and_then(|bytes| Palette::parse(bytes).ok());
    let layers = [&essentials.palette, &chosen.palette].into_iter().filter_map(|layer| palettes.get(layer));
    theme.palette = layers.fold(complete.unwrap_or_default(), Palette::under);
    clear.0 = theme.palette.get(Ink::Background);
}
