//! Themes, sounds, translations, fonts and levels: loading them, and following changes to them.

mod bitmap;
mod files;
mod fonts;
mod icon;
mod languages;
mod levels;
mod palette;
mod picture;
mod platform;
mod readable;
mod remarks;
mod sound;
mod source;
mod theme;
mod words;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

pub(crate) use files::{Editable, plugin as editable_plugin};
pub(crate) use fonts::Fonts;
pub(crate) use icon::Icon;
pub(crate) use languages::{Languages, NameLanguages};
pub(crate) use levels::{LevelFiles, RetryLevelFiles};
pub(crate) use palette::{Ink, Palette};
pub(crate) use picture::Picture;
pub(crate) use sound::{Cue, PlaySound, Sounds};
pub(super) use source::plugin as source_plugin;
pub(crate) use source::{AssetsEdited, Folder};
#[cfg(test)]
pub(crate) use theme::samples;
pub(crate) use theme::{
    Animations, Corners, Digits, Fit, HexGround, Mark, Moment, Preview, SourceFile, Theme, Themes, TileFrame,
    TileStyle, own as own_themes, shared as shared_themes,
};
pub(crate) use words::Words;

use crate::game::runtime::Boot;
use crate::locale::phrase;

/// Sets up the loading of fonts, sounds, languages, themes and levels. The game starts running once its essential
/// files and default tiles have loaded, and shows an error if they cannot be.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(files::plugin::<Picture>)
        .add_loading_state(
            LoadingState::new(Boot::Loading)
                .continue_to_state(Boot::Running)
                .on_failure_continue_to_state(Boot::Failed)
                .load_collection::<Essentials>()
                .load_collection::<theme::DefaultTiles>(),
        )
        .add_plugins((source::stay_awake_plugin, platform::plugin, fonts::plugin, sound::plugin))
        .add_plugins((languages::plugin, words::plugin, theme::plugin, levels::plugin))
        .add_systems(OnEnter(Boot::Failed), explain_failure);
}

/// What the game cannot start without, beside the default tiles. A broken file is replaced by its built-in copy.
///
/// Other themes and languages are read by jobs instead, because their lists of files are not fixed.
#[derive(AssetCollection, Resource)]
pub(crate) struct Essentials {
    #[asset(path = "icons", collection(typed, mapped))]
    pub icons: HashMap<Icon, Handle<Picture>>,
}

/// Checks that the theme and the language named in the launch options exist, and opens a theme that is given
/// by its path. The error is a message for the player.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn resolve_look(
    launch: &mut crate::game::runtime::Launch,
    data: &crate::game::runtime::PlayerData,
) -> Result<(), crate::locale::Phrase> {
    let folder = Folder::new(launch, data, default());
    shared_themes::resolve_launch_theme(launch, &folder)?;
    if let Some(tag) = launch.language {
        Languages::in_folder(&folder).find(tag)?;
    }
    Ok(())
}

/// Shows and logs a message that the game's assets could not be loaded. It uses a plain Bevy text, which
/// needs none of them.
fn explain_failure(fonts: Res<Fonts>, mut commands: Commands) {
    let message = phrase!("assets-failed").to_string();
    crate::game::runtime::platform::log(&message);
    commands.spawn((
        Text::new(&message),
        fonts.regular_for(&message),
        Node { margin: UiRect::all(auto()), max_width: percent(80), ..default() },
    ));
}
