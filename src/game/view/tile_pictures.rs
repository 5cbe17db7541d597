//! The theme's tiles as pictures, for small boards inside panels.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::game::assets::Theme;
use crate::game::ui::*;
use crate::rules::Face;

#[derive(SystemParam)]
pub(crate) struct TilePictures<'w, 's> {
    theme: Res<'w, Theme>,
    layout: Res<'w, WindowLayout>,
    images: ResMut<'w, Assets<Image>>,
    /// By their side in physical pixels.
    made: Local<'s, HashMap<u32, Vec<Handle<Image>>>>,
    checked: Local<'s, Option<bevy::ecs::change_detection::Tick>>,
}

impl TilePictures<'_, '_> {
    /// One tile, `side` UI pixels wide.
    pub fn tile(&mut self, face: Face, side: f32) -> Element {
        let pixels = (side * self.layout.scale).round().max(1.0);
        if self.checked.replace(self.theme.last_changed()) != Some(self.theme.last_changed())
            || self.made.len() > 4
        {
            self.made.clear();
        }
        let tiles = self.made.entry(pixels as u32).or_insert_with(|| {
            self.theme.tiles(pixels as u32).map(|tile| self.images.add(tile.into_image())).collect()
        });
        picture(tiles.get(face.index()).cloned().unwrap_or_default(), Vec2::splat(pixels / self.layout.scale))
    }

    /// A board of `faces` in reading order, `width` to a row.
    pub fn board(&mut self, faces: &[Face], width: usize, side: f32) -> Element {
        let rows = faces.chunks(width).map(|faces| row(0.0, faces.iter().map(|&face| self.tile(face, side))));
        column(0.0, rows).rigid()
    }
}
