//! The theme's tiles as pictures, for small boards inside panels.

use bevy::ecs::change_detection::Tick;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::badges::OverlayCache;
use super::{Place, TileShape, shaped_tiles};
use crate::game::assets::Theme;
use crate::game::ui::*;
use crate::rules::{Face, Tiling};

/// Once pictures of more sizes than this have been made, as during a zoom, they are all dropped.
const MOST_SIZES_KEPT: usize = 4;

#[derive(SystemParam)]
pub(crate) struct TilePictures<'w, 's> {
    pub(super) theme: Res<'w, Theme>,
    pub(super) layout: Res<'w, WindowLayout>,
    pub(super) images: ResMut<'w, Assets<Image>>,
    pub(super) overlays: Local<'s, OverlayCache>,
    /// The pictures that have been made, by their shape and then by [`Face::index`].
    made: Local<'s, HashMap<TileShape, HashMap<usize, Handle<Image>>>>,
    /// When the theme that those were made from last changed.
    made_from: Local<'s, Option<Tick>>,
}

impl TilePictures<'_, '_> {
    /// The physical pixels in a UI pixel.
    pub fn scale(&self) -> f32 {
        self.layout.scale
    }

    /// A UI picture of one square tile that shows `face`, about `side` UI pixels wide.
    pub fn tile(&mut self, face: Face, side: f32) -> Element {
        let pixels = (side * self.layout.scale).round() as u32;
        self.shaped_tile(face, TileShape::new(Tiling::Square, pixels))
    }

    /// A UI picture of one tile that shows `face`. It is the box of `shape`, which is in physical pixels. The
    /// pictures are cached until the theme changes.
    pub fn shaped_tile(&mut self, face: Face, shape: TileShape) -> Element {
        let size = shape.size().as_vec2() / self.layout.scale;
        if !self.theme.is_ready() {
            return picture(default(), size);
        }
        let theme_version = Some(self.theme.last_changed());
        if *self.made_from != theme_version || self.made.len() > MOST_SIZES_KEPT {
            *self.made_from = theme_version;
            self.made.clear();
        }
        let frame = shaped_tiles::animations(&self.theme, shape).still_frame(face.index());
        let make = || self.images.add(shaped_tiles::image(&self.theme, frame, shape));
        let image = self.made.entry(shape).or_default().entry(face.index()).or_insert_with(make);
        picture(image.clone(), size)
    }

    /// Packs tiles of this `shape` into a box that just holds them. `tile` gives the element for each column
    /// and row in `places`, whose `max` is one past the last.
    pub fn lay_out(
        &mut self,
        shape: TileShape,
        places: IRect,
        mut tile: impl FnMut(&mut Self, IVec2) -> Element,
    ) -> Element {
        let scale = self.layout.scale;
        let top_left = places.min * shape.step().as_ivec2();
        let mut tiles = Vec::new();
        let mut size = Vec2::ZERO;
        for row in places.min.y..places.max.y {
            for column in places.min.x..places.max.x {
                let at = IVec2::new(column, row);
                let corner = (shape.position_of(Place::from(at)) - top_left).as_vec2();
                let area = Rect::from_corners(corner / scale, (corner + shape.size().as_vec2()) / scale);
                tiles.push(tile(self, at).at(area));
                size = size.max(area.max);
            }
        }
        block().size(size.x, size.y).with_children(tiles)
    }

    /// A board of `faces` in reading order, `width` to a row.
    pub fn board(&mut self, faces: &[Face], width: usize, side: f32) -> Element {
        let rows = faces.chunks(width).map(|faces| row(0.0, faces.iter().map(|&face| self.tile(face, side))));
        column(0.0, rows).rigid()
    }
}
