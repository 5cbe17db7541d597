//! Sprites, colours, words and fonts: loading them, and following changes to them.

mod files;
mod fonts;
mod palette;
mod picture;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod platform;
mod sound;
mod source;
mod theme;
mod words;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

pub(crate) use files::{Editable, from_toml, plugin as editable_plugin};
pub(crate) use fonts::Fonts;
pub(crate) use palette::{Ink, Palette};
pub(crate) use picture::Picture;
pub(crate) use sound::Sound;
pub(super) use source::plugin as source_plugin;
pub(crate) use source::{AssetsEdited, Folder};
pub(crate) use theme::{Theme, Themes};
pub(crate) use words::Words;

use crate::game::runtime::Boot;
use crate::locale::{Catalogue, Language, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        files::plugin::<Picture>,
        files::plugin::<Palette>,
        files::plugin::<words::Translation>,
        files::plugin::<Sound>,
    ))
    .add_loading_state(
        LoadingState::new(Boot::Loading)
            .continue_to_state(Boot::Running)
            .on_failure_continue_to_state(Boot::Failed)
            .load_collection::<Essentials>(),
    )
    .add_plugins((source::stay_awake_plugin, fonts::plugin, theme::plugin, words::plugin))
    .add_systems(OnEnter(Boot::Failed), explain_failure);
}

/// What the game cannot start without. A broken file is replaced by its built-in copy.
#[derive(AssetCollection, Resource)]
pub(crate) struct Essentials {
    #[asset(
        paths(
            "themes/default/0.png",
            "themes/default/1.png",
            "themes/default/2.png",
            "themes/default/3.png",
            "themes/default/4.png",
            "themes/default/5.png",
            "themes/default/6.png",
            "themes/default/7.png",
            "themes/default/8.png",
            "themes/default/hidden.png",
            "themes/default/pressed.png",
            "themes/default/flag.png",
            "themes/default/question.png",
            "themes/default/mine.png",
            "themes/default/exploded.png",
            "themes/default/wrong_flag.png"
        ),
        collection(typed)
    )]
    sprites: Vec<Handle<Picture>>,
    #[asset(path = "themes/default/theme.toml")]
    palette: Handle<Palette>,
    #[asset(paths("locales/en.ftl", "locales/zh-CN.ftl"), collection(typed, mapped))]
    translations: HashMap<AssetFileStem, Handle<words::Translation>>,
    #[asset(
        paths(
            "icons/again.png",
            "icons/statistics.png",
            "icons/settings.png",
            "icons/help.png",
            "icons/share.png",
            "icons/open.png",
            "icons/save.png",
            "icons/paste.png",
            "icons/calendar.png",
            "icons/grid.png",
            "icons/history.png",
            "icons/robot.png",
            "icons/review.png",
            "icons/trophy.png",
            "icons/book.png",
            "icons/copy.png",
            "icons/trail.png",
            "icons/info.png",
            "icons/app.png",
            "icons/back.png",
            "icons/check.png",
            "icons/chevron.png",
            "icons/clock.png",
            "icons/close.png",
            "icons/flag.png",
            "icons/forward.png",
            "icons/hint.png",
            "icons/menu.png",
            "icons/minus.png",
            "icons/odds.png",
            "icons/pause.png",
            "icons/play.png",
            "icons/plus.png",
            "icons/target.png",
            "icons/undo.png"
        ),
        collection(typed, mapped)
    )]
    pub icons: HashMap<AssetFileStem, Handle<Picture>>,
    #[asset(
        paths(
            "sounds/open.wav",
            "sounds/cascade.wav",
            "sounds/flag.wav",
            "sounds/unflag.wav",
            "sounds/win.wav",
            "sounds/lose.wav"
        ),
        collection(typed, mapped)
    )]
    pub sounds: HashMap<AssetFileStem, Handle<Sound>>,
}

/// The failure screen uses nothing that had to be loaded.
fn explain_failure(fonts: Res<Fonts>, mut commands: Commands) {
    let message = Catalogue::new(Language::English, None).say(&phrase!("assets-failed"));
    crate::game::runtime::platform::log(&message);
    commands.spawn((
        Text::new(&message),
        TextFont { font: fonts.for_text(&message, false), ..default() },
        Node { margin: UiRect::all(auto()), max_width: percent(80), ..default() },
    ));
}
