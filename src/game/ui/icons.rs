//! Button icons, resampled so that each texel is one pixel.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::WindowLayout;
use crate::game::assets::{Essentials, Icon, Picture, Theme};
use crate::game::runtime::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Icons>().add_systems(Update, resample.in_set(Phase::Draw));
}

#[derive(Resource, Default)]
pub(super) struct Icons {
    /// In physical pixels.
    side: u32,
    /// Each with whether it is a plain white shape.
    images: HashMap<Icon, (Handle<Image>, bool)>,
}

impl Icons {
    /// A white icon takes the colour of the text around it. Any other keeps its own.
    pub fn node(&self, icon: Icon, text: Color) -> ImageNode {
        let (image, is_white) = self.images.get(&icon).cloned().unwrap_or_default();
        ImageNode::new(image).with_color(if is_white { text } else { Color::WHITE })
    }
}

/// Makes the icons' images again when their size, the theme or one of their files has changed.
fn resample(
    layout: Res<WindowLayout>,
    essentials: Res<Essentials>,
    theme: Res<Theme>,
    pictures: Res<Assets<Picture>>,
    mut edits: MessageReader<AssetEvent<Picture>>,
    mut images: ResMut<Assets<Image>>,
    mut icons: ResMut<Icons>,
) {
    let side = (Icon::SIDE * layout.scale).round().max(1.0) as u32;
    let is_edited =
        edits.read().filter(|edit| essentials.icons.values().any(|icon| edit.is_modified(icon))).count() > 0;
    if is_edited || theme.is_changed() || icons.side != side {
        let mut chosen: HashMap<_, _> =
            essentials.icons.iter().filter_map(|(name, usual)| Some((name, pictures.get(usual)?))).collect();
        // The theme's own icons replace the usual ones.
        chosen.extend(&theme.icons);
        let resampled = chosen.into_iter().map(|(name, picture)| {
            (*name, (images.add(picture.resized(side).into_image()), picture.is_white()))
        });
        *icons = Icons { side, images: resampled.collect() };
    }
}
