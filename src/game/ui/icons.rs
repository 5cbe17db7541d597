//! Button icons, resampled so that each texel is one pixel.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::WindowLayout;
use crate::game::assets::{Essentials, Picture};
use crate::game::runtime::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Icons>().add_systems(Update, resample.in_set(Phase::Draw));
}

/// A file in `assets/icons`, named in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Again,
    Back,
    Book,
    Calendar,
    Check,
    Chevron,
    Clock,
    Close,
    Copy,
    Flag,
    Forward,
    Grid,
    Help,
    Hint,
    History,
    Info,
    Menu,
    Minus,
    Odds,
    Open,
    Paste,
    Pause,
    Play,
    Plus,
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
}

impl Icon {
    /// In UI pixels.
    pub const SIDE: f32 = 20.0;
}

#[derive(Resource, Default)]
pub(super) struct Icons {
    side: u32,
    images: HashMap<String, Handle<Image>>,
}

impl Icons {
    pub fn get(&self, icon: Icon) -> Handle<Image> {
        self.images.get(&format!("{icon:?}").to_lowercase()).cloned().unwrap_or_default()
    }
}

fn resample(
    layout: Res<WindowLayout>,
    essentials: Res<Essentials>,
    pictures: Res<Assets<Picture>>,
    mut edits: MessageReader<AssetEvent<Picture>>,
    mut images: ResMut<Assets<Image>>,
    mut icons: ResMut<Icons>,
) {
    let side = (Icon::SIDE * layout.scale).round().max(1.0) as u32;
    let edited =
        edits.read().filter(|edit| essentials.icons.values().any(|icon| edit.is_modified(icon))).count() > 0;
    if edited || icons.side != side {
        let loaded = essentials
            .icons
            .iter()
            .filter_map(|(name, icon)| Some((name.as_ref().to_owned(), pictures.get(icon)?)));
        let images =
            loaded.map(|(name, picture)| (name, images.add(picture.resized(side).into_image()))).collect();
        *icons = Icons { side, images };
    }
}
