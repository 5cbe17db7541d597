//! How a tile's cover goes away as a cascade passes. The open tile shows through it from the start.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::{PixelGrid, TileShape, Viewport, shaped_tiles};
use crate::game::assets::{Ink, Picture, Theme, TileStyle};
use crate::game::runtime::Phase;
use crate::rules::Face;

// These were chosen by eye.
/// A cover that fades begins with this opacity.
const FIRST_OPACITY: f32 = 0.45;
/// A cover that shrinks begins at this share of its tile's side.
const FIRST_SIZE: f32 = 0.86;
/// How many of every 16 pixels are left at each step, as a pixel-art cover dissolves.
const PIXELS_LEFT: [u8; 3] = [8, 4, 2];

/// The ordered-dither matrix, which says in what order the pixels of each 4 by 4 block go: the highest first.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The side of a cover's picture. Tiles of 8, 16, 24 and 32 pixels all go into it exactly.
const SIDE: u32 = 96;
/// The same for a hexagon, from side to side. Its large pixels are as large, and it has 18 of them across.
const HEX_SIDE: u32 = 108;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Covers>().add_systems(Update, paint.in_set(Phase::Offer));
}

/// What is left of a tile's cover while it goes away, in the style of the theme.
#[derive(Resource)]
pub(super) enum Covers {
    /// A white picture of the tile's shape, tinted with this colour, which shrinks and fades.
    Coloured(Handle<Image>, Color),
    /// The hidden tile itself, which shrinks and fades.
    Shrinking(Handle<Image>),
    /// The hidden tile, with fewer of its pixels at each step.
    Dissolving([Handle<Image>; PIXELS_LEFT.len()]),
}

impl Default for Covers {
    fn default() -> Self {
        Self::Coloured(default(), Color::NONE)
    }
}

impl Covers {
    /// Makes `sprite` show the cover when its animation is at `progress`, from 0 to 1. It returns the cover's
    /// size then, as a share of the tile's.
    pub fn show(&self, progress: f32, sprite: &mut Sprite) -> f32 {
        let opacity = FIRST_OPACITY * (1.0 - progress);
        let shrunken = FIRST_SIZE * (1.0 - progress * progress);
        match self {
            Self::Coloured(shape, colour) => {
                sprite.image = shape.clone();
                sprite.color = colour.with_alpha(opacity);
                shrunken
            }
            Self::Shrinking(hidden) => {
                sprite.image = hidden.clone();
                sprite.color = Color::WHITE.with_alpha(opacity);
                shrunken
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

/// The shape that covers are drawn in: that of the tiles in `viewport`, at a fixed size.
fn cover_shape(viewport: &Viewport) -> TileShape {
    let on_board = viewport.tile_shape();
    let shape = TileShape::new(viewport.grid.tiling(), if on_board.is_hex() { HEX_SIDE } else { SIDE });
    if on_board.is_turned() { shape.turned() } else { shape }
}

/// Makes the covers again when the theme or the tiles' shape has changed.
fn paint(
    theme: Res<Theme>,
    viewport: Res<Viewport>,
    mut images: ResMut<Assets<Image>>,
    mut covers: ResMut<Covers>,
    mut painted_shape: Local<Option<TileShape>>,
) {
    let shape = cover_shape(&viewport);
    if !theme.is_changed() && *painted_shape == Some(shape) {
        return;
    }
    *painted_shape = Some(shape);
    if theme.tile_style == TileStyle::Round {
        let white = shaped_tiles::fill(shape, |_| [u8::MAX; 4]).cropped_image(shape.size());
        *covers = Covers::Coloured(images.add(white), theme.palette.get(Ink::Accent));
        return;
    }
    let frame = shaped_tiles::animations(&theme, shape).still_frame(Face::Hidden.index());
    let hidden = shaped_tiles::picture(&theme, frame, shape);
    if theme.tile_style == TileStyle::Square {
        *covers = Covers::Shrinking(images.add(hidden.cropped_image(shape.size())));
    } else {
        *covers = Covers::Dissolving(PIXELS_LEFT.map(|left| {
            let image = dithered(&hidden, left).cropped_image(shape.size());
            images.add(Image { sampler: ImageSampler::nearest(), ..image })
        }));
    }
}

/// A copy of `tile` in which only `left` of every 16 large pixels remain. The rest are clear.
fn dithered(tile: &Picture, left: u8) -> Picture {
    let large_pixel = (SIDE / PixelGrid::SIDE) as usize;
    let mut copy = tile.clone();
    for (y, row) in copy.pixels.as_chunks_mut::<4>().0.chunks_mut(tile.side as usize).enumerate() {
        for (x, [.., alpha]) in row.iter_mut().enumerate() {
            if BAYER[y / large_pixel % 4][x / large_pixel % 4] >= left {
                *alpha = 0;
            }
        }
    }
    copy
}
