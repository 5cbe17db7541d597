//! The icons, each a file in `assets/icons`. Only a theme has `Won` and `Lost`.

use bevy::asset::AssetPath;
use bevy_asset_loader::mapped::MapKey;
use serde::Deserialize;
use serde::de::{IntoDeserializer, value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Icon {
    Again,
    App,
    Back,
    Bin,
    Bolt,
    Book,
    Brush,
    Calendar,
    Check,
    Chevron,
    Clock,
    Close,
    Copy,
    Exit,
    Flag,
    Forward,
    Fullscreen,
    Grid,
    Help,
    Hint,
    History,
    Info,
    Lost,
    Menu,
    Mine,
    Minus,
    Odds,
    Open,
    Paste,
    Pause,
    Pencil,
    Picture,
    Play,
    Plus,
    Puzzle,
    Redo,
    Review,
    Robot,
    Save,
    Settings,
    Share,
    Statistics,
    Target,
    Trail,
    Trophy,
    Undo,
    Won,
}

impl Icon {
    /// An icon's width and height, in UI pixels.
    pub const SIDE: f32 = 20.0;

    /// The icon whose file has this name, less its extension.
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)).ok()
    }
}

impl MapKey for Icon {
    fn from_asset_path(path: &AssetPath) -> Self {
        let name = path.path().file_stem().unwrap_or_default().to_string_lossy();
        Self::named(&name).expect("only the built-in icons are listed")
    }
}
