//! The theme's own tiles, as pictures for effects: the cover that goes away as a cascade passes, and the flash
//! of a mine that goes off. What is really on the tile shows through from the start.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::{PixelGrid, TileShape, Viewport, shaped_tiles};
use crate::game::assets::{Picture, Theme, TileStyle};
use crate::game::runtime::Phase;
use crate::rules::Face;

// These were chosen by eye.
/// A cover that fades begins with this opacity.
const FIRST_OPACITY: f32 = 0.55;
/// A cover that shrinks begins at this share of its tile's side.
const FIRST_SIZE: f32 = 0.94;
/// A flash ends this many times as large as its tile.
const LAST_FLASH_SIZE: f32 = 1.7;
/// How many of every 16 pixels are left at each step, as a pixel-art cover dissolves.
const PIXELS_LEFT: [u8; 3] = [8, 4, 2];

/// The ordered-dither matrix, which says in what order the pixels of each 4 by 4 block go: the highest first.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The side of a cover's picture. Tiles of 8, 16, 24 and 32 pixels all go into it exactly.
const SIDE: u32 = 96;
/// The same for a hexagon, from side to side. Its large pixels are as large, and it has 18 of them across.
const HEX_SIDE: u32 = 108;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Covers>().init_resource::<Flash>().add_systems(Update, paint.in_set(Phase::Offer));
}

/// What is left of a tile's cover while it goes away, in the style of the theme.
#[derive(Resource)]
pub(super) enum Covers {
    /// The hidden tile itself, which shrinks and fades.
    Shrinking(Handle<Image>),
    /// The hidden tile, with fewer of its pixels at each step.
    Dissolving([Handle<Image>; PIXELS_LEFT.len()]),
}

impl Default for Covers {
    fn default() -> Self {
        Self::Shrinking(default())
    }
}

impl Covers {
    /// Makes `sprite` show the cover when its animation is at `progress`, from 0 to 1. It returns the cover's
    /// size then, as a share of the tile's.
    pub fn show(&self, progress: f32, sprite: &mut Sprite) -> f32 {
        match self {
            Self::Shrinking(hidden) => {
                sprite.image = hidden.clone();
                sprite.color = Color::WHITE.with_alpha(FIRST_OPACITY * (1.0 - progress));
                FIRST_SIZE * (1.0 - progress * progress)
            }
            Self::Dissolving(steps) => {
                let step = (progress * steps.len() as f32) as usize;
                sprite.image = steps[step.min(steps.len() - 1)].clone();
                sprite.color = Color::WHITE;
                1.0
            }
        }
    }
}

/// The theme's exploded mine, which swells and fades over each mine that a loss sets off.
#[derive(Resource, Default)]
pub(super) struct Flash(Handle<Image>);

impl Flash {
    /// The same as [`Covers::show`].
    pub fn show(&self, progress: f32, sprite: &mut Sprite) -> f32 {
        sprite.image = self.0.clone();
        sprite.color = Color::WHITE.with_alpha(1.0 - progress * progress);
        f32::lerp(1.0, LAST_FLASH_SIZE, progress.sqrt())
    }
}

/// The shape that covers are drawn in: that of the tiles in `viewport`, at a fixed size.
fn cover_shape(viewport: &Viewport) -> TileShape {
    let on_board = viewport.tile_shape();
    let shape = TileShape::new(viewport.grid.tiling(), if on_board.is_hex() { HEX_SIDE } else { SIDE });
    if on_board.is_turned() { shape.turned() } else { shape }
}

/// Makes the pictures again when the theme or the tiles' shape has changed.
fn paint(
    theme: Res<Theme>,
    viewport: Res<Viewport>,
    mut images: ResMut<Assets<Image>>,
    mut covers: ResMut<Covers>,
    mut flash: ResMut<Flash>,
    mut painted_shape: Local<Option<TileShape>>,
) {
    let shape = cover_shape(&viewport);
    if !theme.is_ready() {
        return;
    }
    if !theme.is_changed() && *painted_shape == Some(shape) {
        return;
    }
    *painted_shape = Some(shape);
    let is_pixel_art = theme.tile_style == TileStyle::PixelArt;
    let mut add = |picture: Picture| {
        let image = picture.cropped_image(shape.size());
        images.add(if is_pixel_art { Image { sampler: ImageSampler::nearest(), ..image } } else { image })
    };
    let hidden = shaped_tiles::still_picture(&theme, Face::Hidden, shape);
    *covers = if is_pixel_art {
        Covers::Dissolving(PIXELS_LEFT.map(|left| add(dithered(&hidden, left))))
    } else {
        Covers::Shrinking(add(hidden))
    };
    *flash = Flash(add(shaped_tiles::still_picture(&theme, Face::Exploded, shape)));
}

/// A copy of `tile` in which only `left` of every 16 large pixels remain. The rest are clear.
fn dithered(tile: &Picture, left: u8) -> Picture {
    let large_pixel = (SIDE / PixelGrid::SIDE) as usize;
    let mut copy = tile.clone();
    for (y, row) in copy.texels_mut().chunks_mut(tile.side as usize).enumerate() {
        for (x, [.., alpha]) in row.iter_mut().enumerate() {
            if BAYER[y / large_pixel % 4][x / large_pixel % 4] >= left {
                *alpha = 0;
            }
        }
    }
    copy
}
