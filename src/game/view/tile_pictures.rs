//! The theme's tiles as pictures, for small boards inside panels.

use bevy::ecs::change_detection::Tick;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::badges::OverlayCache;
use crate::game::assets::Theme;
use crate::game::ui::*;
use crate::rules::Face;

/// Once pictures of more sizes than this have been made, as during a zoom, they are all dropped.
const MOST_SIZES_KEPT: usize = 4;

#[derive(SystemParam)]
pub(crate) struct TilePictures<'w, 's> {
    pub(super) theme: Res<'w, Theme>,
    pub(super) layout: Res<'w, WindowLayout>,
    pub(super) images: ResMut<'w, Assets<Image>>,
    pub(super) overlays: Local<'s, OverlayCache>,
    /// A picture of each face, by its side in physical pixels.
    made: Local<'s, HashMap<u32, Vec<Handle<Image>>>>,
    /// When the theme that those were made from last changed.
    made_from: Local<'s, Option<Tick>>,
}

impl TilePictures<'_, '_> {
    /// A UI picture of one tile that shows `face`, about `side` UI pixels wide. The theme's tiles are
    /// resampled to a whole number of physical pixels, and cached for each size until the theme changes.
    pub fn tile(&mut self, face: Face, side: f32) -> Element {
        let pixels = (side * self.layout.scale).round().max(1.0);
        let theme_version = Some(self.theme.last_changed());
        if *self.made_from != theme_version || self.made.len() > MOST_SIZES_KEPT {
            *self.made_from = theme_version;
            self.made.clear();
        }
        let tiles = self.made.entry(pixels as u32).or_insert_with(|| {
            self.theme.tiles(pixels as u32).map(|tile| self.images.add(tile.into_image())).collect()
        });
        let image = tiles.get(face.index()).cloned().unwrap_or_default();
        picture(image, Vec2::splat(pixels / self.layout.scale))
    }

    /// A board of `faces` in reading order, `width` to a row.
    pub fn board(&mut self, faces: &[Face], width: usize, side: f32) -> Element {
        let rows = faces.chunks(width).map(|faces| row(0.0, faces.iter().map(|&face| self.tile(face, side))));
        column(0.0, rows).rigid()
    }
}
