//! A level as one small picture of its shape, for the map.
//!
//! The picture is white on a clear ground, so the map can give it any of the theme's colours. The theme's own
//! sprites would be a blur at a few pixels a tile.

use bevy::ecs::change_detection::Tick;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::game::assets::{Ink, LevelFiles, Picture, Theme, TileStyle};
use crate::game::ui::*;
use crate::game::view::{Place, TileShape, drawn_size};
use crate::levels::{LevelId, LogicLevel};
use crate::rules::{Seen, Tiling};

// These were chosen by eye.
/// The opacity of a tile that is open at the start. A hidden one is opaque.
const OPEN_OPACITY: f32 = 0.5;
/// The copies of the far side around a wrapping level have this share of their tile's opacity.
const COPY_OPACITY: f32 = 0.18;
/// A level is drawn as if it had at least this many tiles a side, so that a small one looks small.
const FEWEST_TILES: f32 = 7.0;
/// The gap between tiles and the radius of a round tile's corners, as shares of its side.
const GAP: f32 = 0.14;
const RADIUS: f32 = 0.2;
/// Tiles of fewer pixels than this have no room for a gap.
const SMALLEST_PARTED_TILE: u32 = 3;

/// A hexagon must be an even number of pixels wide. Painted this many times too large, and shown smaller, it can
/// have any width.
const HEX_OVERSAMPLING: u32 = 2;

/// Paints each level once, and keeps its image.
#[derive(SystemParam)]
pub(super) struct Thumbnails<'w, 's> {
    files: Res<'w, LevelFiles>,
    theme: Res<'w, Theme>,
    layout: Res<'w, WindowLayout>,
    images: ResMut<'w, Assets<Image>>,
    cache: Local<'s, ThumbnailCache>,
}

#[derive(Default)]
struct ThumbnailCache {
    /// The side of the square that each image fits in, in physical pixels.
    side: u32,
    /// When the levels and the theme that the images were made from last changed.
    made_from: Option<[Tick; 2]>,
    /// Each with its size in physical pixels.
    images: HashMap<LevelId, (Handle<Image>, Vec2)>,
}

impl Thumbnails<'_, '_> {
    /// The picture of `level` in the theme's colour `ink`. It fits in a square of `side` UI pixels.
    pub fn of(&mut self, id: &LevelId, level: &LogicLevel, side: f32, ink: Ink) -> Element {
        let side = (side * self.layout.scale) as u32;
        let made_from = Some([self.files.last_changed(), self.theme.last_changed()]);
        if self.cache.side != side || self.cache.made_from != made_from {
            *self.cache = ThumbnailCache { side, made_from, ..default() };
        }
        let (image, size) = self.cache.images.entry(id.clone()).or_insert_with(|| {
            let oversampling = if level.layout.grid().tiling() == Tiling::Hex { HEX_OVERSAMPLING } else { 1 };
            let image = paint(level, side * oversampling, self.theme.tile_style);
            let size = image.size_f32() / oversampling as f32;
            (self.images.add(Image { sampler: ImageSampler::linear(), ..image }), size)
        });
        // A level with more tiles across than there are pixels is shrunk.
        let shrink = (side as f32 / size.max_element()).min(1.0);
        let size = *size * shrink / self.layout.scale;
        block().size(size.x, size.y).with_children([stencil(image.clone()).fill(ink)])
    }
}

/// Paints `level` as it starts, with the largest tiles of whole pixels that fit in a square of `side` pixels.
fn paint(level: &LogicLevel, side: u32, style: TileStyle) -> Image {
    let start = level.start().position();
    let grid = start.grid();
    let tiles_across = drawn_size(grid).max_element().max(FEWEST_TILES);
    let shape = TileShape::new(grid.tiling(), (side as f32 / tiles_across) as u32);

    let own_places = IRect::new(0, 0, grid.width().into(), grid.height().into());
    let places = own_places.inflate(grid.wraps().into());
    let mut tiles = Vec::new();
    for row in places.min.y..places.max.y {
        for column in places.min.x..places.max.x {
            let at = IVec2::new(column, row);
            let opacity = match start.get(grid.wrapped(column, row)) {
                Seen::Hole => continue,
                seen if seen.is_hidden() => 1.0,
                _ => OPEN_OPACITY,
            };
            let is_copy = at != at.rem_euclid(own_places.size());
            let fade = if is_copy { COPY_OPACITY } else { 1.0 };
            tiles.push((shape.position_of(Place::from(at)), opacity * fade));
        }
    }
    stamp_tiles(shape, style, &tiles)
}

/// An image that just holds the `tiles`, each of which is given as its top left pixel and its opacity.
fn stamp_tiles(shape: TileShape, style: TileStyle, tiles: &[(IVec2, f32)]) -> Image {
    let corners = || tiles.iter().map(|&(corner, _)| corner);
    let first = corners().reduce(IVec2::min).unwrap_or_default();
    let last = corners().reduce(IVec2::max).unwrap_or_default();
    let size = (last - first).as_uvec2() + shape.size();

    let stamp = stamp(shape, style);
    let mut pixels = vec![[u8::MAX, u8::MAX, u8::MAX, 0]; size.element_product() as usize];
    for &(corner, opacity) in tiles {
        for &(offset, coverage) in &stamp {
            let at = (corner - first).as_uvec2() + offset;
            let [.., alpha] = &mut pixels[(at.y * size.x + at.x) as usize];
            *alpha = alpha.saturating_add((coverage * opacity * 255.0) as u8);
        }
    }
    Picture::texture(size, pixels.into_flattened())
}

/// Each pixel in the box of `shape`, with how much of it the tile covers, from 0 to 1. The tile is a little
/// smaller than its shape, which leaves a gap between neighbours.
fn stamp(shape: TileShape, style: TileStyle) -> Vec<(UVec2, f32)> {
    let side = shape.side() as f32;
    let gap = if shape.side() < SMALLEST_PARTED_TILE { 0.0 } else { (side * GAP).round().max(1.0) };
    let rounding = if style == TileStyle::Round && !shape.is_hex() { side * RADIUS } else { 0.0 };
    // Half a pixel is the radius of a sharp corner, as far as smoothing goes.
    let radius = rounding.max(0.5);
    let corners = shape.corners();

    let mut pixels = Vec::new();
    for y in 0..shape.size().y {
        for x in 0..shape.size().x {
            // The whole gap goes at the right and the bottom, so that upright edges fall between pixels.
            let point = vec2(x as f32, y as f32) + 0.5 + gap / 2.0;
            let distance = distance_outside(&corners, gap / 2.0 + radius, point);
            pixels.push((UVec2::new(x, y), (radius + 0.5 - distance).clamp(0.0, 1.0)));
        }
    }
    pixels
}

/// About how far `point` is outside the polygon with these clockwise `corners`, once each of its sides has
/// been moved in by `inset`. It is 0 for a point inside.
fn distance_outside(corners: &[Vec2], inset: f32, point: Vec2) -> f32 {
    let mut squares = 0.0_f32;
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let depth = (to - from).normalize().perp_dot(point - from);
        squares += (inset - depth).max(0.0).powi(2);
    }
    squares.sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(rows: &str) -> LogicLevel {
        format!("minesweeper level 1\n{}", rows.replace('/', "\n")).parse().unwrap()
    }

    #[test]
    fn a_hidden_tile_is_solid_an_open_one_is_faint_and_holes_and_gaps_are_clear() {
        let image = paint(&level("~.*/.o./*.."), 70, TileStyle::Round);
        let opacity = |x, y| image.get_color_at(x, y).unwrap().alpha();
        assert_eq!(image.size(), UVec2::splat(30));
        assert_eq!([opacity(15, 5), opacity(5, 5), opacity(19, 5)], [1.0, 0.0, 0.0]);
        assert!((opacity(15, 15) - OPEN_OPACITY).abs() < 0.01);
    }

    #[test]
    fn a_thumbnail_does_not_tell_where_the_mines_are() {
        let [one, other] =
            ["~.*/.o./*..", "~q./*o./..*"].map(|rows| paint(&level(rows), 70, TileStyle::Round));
        assert_eq!(one.data, other.data);
    }
}
