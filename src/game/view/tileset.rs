//! The image that the board's tiles are drawn from, which has one layer for each picture.

use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{Layer, TileShape, shaped_tiles};
use crate::game::assets::{Animations, Ink, Picture, Theme, TileFrame};
use crate::rules::{Face, Tiling};

/// Past this many bytes of pictures, the cache drops those not in use. It is room for a few of the longest animations
/// at the largest size.
const MOST_BYTES_CACHED: usize = 32 << 20;

/// What a tileset depends on, besides the theme.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct TilesetStyle {
    pub shape: TileShape,
    pub has_dimmed_numbers: bool,
}

impl Default for TilesetStyle {
    fn default() -> Self {
        Self { shape: TileShape::new(Tiling::Square, 1), has_dimmed_numbers: false }
    }
}

impl TilesetStyle {
    /// The animations of `theme` that play in this style.
    pub fn animations(self, theme: &Theme) -> &Animations {
        shaped_tiles::animations(theme, self.shape)
    }

    /// What the tileset's first layers show: each sprite and then, if they are wanted, the numbers from 1 to 8
    /// dimmed.
    pub fn looks(self) -> Vec<TileLook> {
        let mut looks: Vec<_> =
            (0..Face::NAMES.len()).map(|face| TileLook { face, is_dimmed: false }).collect();
        if self.has_dimmed_numbers {
            looks.extend((1..=8).map(|face| TileLook { face, is_dimmed: true }));
        }
        looks
    }
}

/// What a tile shows, apart from the frame of any animation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TileLook {
    /// A [`Face::index`], which for a number is that number.
    pub face: usize,
    /// Only a number from 1 to 8 is ever dimmed.
    pub is_dimmed: bool,
}

impl TileLook {
    /// The index of its layer in the tileset.
    pub fn layer(self) -> usize {
        if self.is_dimmed { Face::NAMES.len() + self.face - 1 } else { self.face }
    }

    /// How it is drawn where nothing moves.
    pub fn still(self, animations: &Animations) -> TilesetLayer {
        TilesetLayer { frame: animations.still_frame(self.face), is_dimmed: self.is_dimmed }
    }
}

/// What one layer of the tileset is a picture of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TilesetLayer {
    pub frame: TileFrame,
    pub is_dimmed: bool,
}

/// Makes the tileset's image for one theme and style. It caches the pictures, so that each frame of an
/// animation is resampled only once.
#[derive(Default)]
pub(super) struct Tileset {
    pub style: TilesetStyle,
    /// What the last image had in it.
    layers: Vec<TilesetLayer>,
    cache: HashMap<TilesetLayer, Picture>,
}

impl Tileset {
    pub fn new(style: TilesetStyle) -> Self {
        Self { style, ..default() }
    }

    /// Makes an image of `layers`, or gives `None` if the last image had the same ones.
    pub fn update(&mut self, layers: Vec<TilesetLayer>, theme: &Theme) -> Option<Image> {
        if layers == self.layers {
            return None;
        }
        let shape = self.style.shape;
        let side = shape.size().max_element();
        if self.cache.len() * (side * side * 4) as usize > MOST_BYTES_CACHED {
            self.cache.retain(|layer, _| layers.contains(layer));
        }
        let image = Layer::stack_tiles(shape, layers.iter().map(|&layer| self.picture(layer, theme)));
        self.layers = layers;
        // Resampled to the size on screen, each texel is exactly one pixel.
        Some(Image { sampler: ImageSampler::nearest(), ..image })
    }

    fn picture(&mut self, layer: TilesetLayer, theme: &Theme) -> Picture {
        if let Some(picture) = self.cache.get(&layer) {
            return picture.clone();
        }
        let picture = if layer.is_dimmed {
            let number = self.picture(TilesetLayer { frame: layer.frame, is_dimmed: false }, theme);
            let ground = self.picture(TilesetLayer { frame: layer.frame.ground(), is_dimmed: false }, theme);
            number.dimmed(&ground, theme.palette.get(Ink::Background))
        } else {
            shaped_tiles::picture(theme, layer.frame, self.style.shape)
        };
        self.cache.insert(layer, picture.clone());
        picture
    }
}
