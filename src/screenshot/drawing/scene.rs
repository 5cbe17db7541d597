//! A board in a frame, under a line of figures.

use image::RgbImage;

use super::canvas::{BLACK, Canvas, Point, blend, contrasting_with};
use super::random::Random;
use super::skin::GameSkin;
use super::{TileContent, spoiling};
use crate::rules::{Cell, Grid};
use crate::screenshot::pixels::{Colour, mean};

/// The size of the figures above the board, in tiles.
const COUNTER_DIGIT_SIZE: f32 = 0.8;

pub(crate) struct Scene {
    pub picture: RgbImage,
    /// The board's top left, and the size of a tile.
    pub corner: [f32; 2],
    pub tile_size: [f32; 2],
}

/// Where everything lies, in tiles from the board's top left.
struct SceneLayout<'a> {
    skin: &'a GameSkin,
    grid: Grid,
    sprites: Vec<Canvas>,
    frame_width: f32,
    counter_digit: &'a Canvas,
    counter_corner: Point,
}

impl SceneLayout<'_> {
    /// The colour of the drawn screenshot at a point, which is in tiles from the board's top left. It is that
    /// of a tile, of the frame, of the three digits above the board, or else of the page.
    fn colour_at(&self, at @ [x, y]: Point) -> Colour {
        let past_far_sides = [x - f32::from(self.grid.width()), y - f32::from(self.grid.height())];
        if x >= 0.0 && y >= 0.0 && past_far_sides[0] < 0.0 && past_far_sides[1] < 0.0 {
            return self.sprites[self.grid.index(Cell::new(x as u16, y as u16))].repeated_at(at);
        }
        if (-x).max(-y).max(past_far_sides[0]).max(past_far_sides[1]) < self.frame_width {
            return self.skin.frame;
        }
        // Above the board, one digit sprite is repeated three times, each `COUNTER_DIGIT_SIZE` tiles in size.
        match [0, 1].map(|axis| (at[axis] - self.counter_corner[axis]) / COUNTER_DIGIT_SIZE) {
            within @ [0.0..3.0, 0.0..1.0] => self.counter_digit.repeated_at(within),
            _ => self.skin.page,
        }
    }
}

/// A picture for each of the `tiles`, in the style `skin`. By chance it adds two things that real games do:
/// it dims some of the numbers, and it draws a border where open tiles meet unopened ones.
fn sprites(skin: &GameSkin, grid: Grid, tiles: &[TileContent], rng: &mut Random) -> Vec<Canvas> {
    let dimming = if skin.prints_zero { 0.0 } else { rng.with_chance_or_zero(0.15, 0.4..0.75) };
    let border_width =
        rng.with_chance_or_zero(if skin.has_no_tile_borders() { 0.5 } else { 0.08 }, 0.04..0.14);
    let background_colour = skin.backgrounds.open.colour;
    let border_ink = contrasting_with(
        background_colour,
        blend(skin.backgrounds.hidden.colour, BLACK, rng.between(0.1, 0.6)),
        20.0,
    );
    let is_open = |cell: Cell| matches!(tiles[grid.index(cell)], TileContent::Open(_));

    let mut sprites = Vec::new();
    for (cell, &content) in grid.cells().zip(tiles) {
        let is_odd = (cell.x + cell.y) % 2 == 1;
        let mut sprite = skin.sprite(content, is_odd).clone();
        if dimming > 0.0 && is_open(cell) && rng.chance(0.5) {
            let blank = skin.sprite(TileContent::Open(0), is_odd);
            sprite.map_pixels(|[x, y], ink| blend(ink, blank.pixels[y * blank.width + x], dimming));
        }
        if border_width > 0.0 && is_open(cell) {
            for near in grid.neighbours(cell).filter(|&near| !is_open(near)) {
                let way = [f32::from(near.x) - f32::from(cell.x), f32::from(near.y) - f32::from(cell.y)];
                let from = way.map(|step| step * (1.0 - border_width));
                sprite.rectangle(from, from.map(|along| along + 1.0), border_ink);
            }
        }
        sprites.push(sprite);
    }
    sprites
}

impl Scene {
    /// Nothing is in front of the board, though it may be blurred or compressed.
    pub fn draw(
        skin: &GameSkin,
        grid: Grid,
        tiles: &[TileContent],
        tile_size: f32,
        rng: &mut Random,
    ) -> Self {
        Self::draw_with(skin, grid, tiles, tile_size, rng, |_, _| {})
    }

    /// The same, and a pointer or confetti may be in the way.
    pub fn draw_obstructed(
        skin: &GameSkin,
        grid: Grid,
        tiles: &[TileContent],
        tile_size: f32,
        rng: &mut Random,
    ) -> Self {
        Self::draw_with(skin, grid, tiles, tile_size, rng, spoiling::obstruct)
    }

    /// Draws a made-up screenshot: the `tiles` in the style `skin`, about `tile_size` pixels each, in a frame
    /// on a page, with random margins and blur. `finish` may then draw in front of the board, before the
    /// picture is spoilt as saving might spoil it.
    fn draw_with(
        skin: &GameSkin,
        grid: Grid,
        tiles: &[TileContent],
        tile_size: f32,
        rng: &mut Random,
        finish: fn(&mut Canvas, &mut Random),
    ) -> Self {
        // Choose a tile's width and height, the board's top left corner and the picture's size, in pixels.
        let tile_size = if rng.chance(0.5) { tile_size.round() } else { tile_size };
        let tile_size = [tile_size, tile_size * (1.0 + rng.with_chance_or_zero(0.12, -0.3..0.4))];
        let frame_width = rng.between(0.25, 0.7);
        let room_above = [0.0, 1.4];
        let corner = [0, 1]
            .map(|axis| (tile_size[axis] * (frame_width + rng.between(0.0, 0.8) + room_above[axis])).round());
        let tiles_along = [grid.width(), grid.height()].map(f32::from);
        let [width, height] = [0, 1].map(|axis| {
            (corner[axis] + tile_size[axis] * (tiles_along[axis] + frame_width + rng.between(0.0, 0.8)))
                as usize
        });
        // The layout gives the colour at any point. Its `counter_digit` is a digit that is drawn above the
        // board.
        let layout = SceneLayout {
            skin,
            grid,
            sprites: sprites(skin, grid, tiles, rng),
            frame_width,
            counter_digit: skin.sprite(TileContent::Open(1 + rng.below(8) as u8), false),
            counter_corner: [rng.between(0.0, 2.0), -frame_width - 1.2],
        };

        // Shrinking a sprite with one sample for each pixel would lose its thin strokes.
        let is_shrunk = tile_size[0].min(tile_size[1]) < skin.natural_tile_size();
        let blur = if is_shrunk || rng.chance(0.5) { rng.between(0.25, 0.55) } else { 0.0 };
        let around = [[-blur, -blur], [blur, -blur], [-blur, blur], [blur, blur]];
        let samples = &around[..if blur == 0.0 { 1 } else { around.len() }];
        let pixels = vec![skin.page; width * height];
        let mut canvas = Canvas { width, height, pixels_per_tile: tile_size[0], pixels, is_pixel_art: false };
        // Set each pixel to the mean of the plan's colours at its samples.
        canvas.map_pixels(|pixel, _| {
            let place = |offset: &Point| {
                [0, 1].map(|axis| (pixel[axis] as f32 + 0.5 + offset[axis] - corner[axis]) / tile_size[axis])
            };
            mean(samples.iter().map(|offset| layout.colour_at(place(offset))))
        });
        finish(&mut canvas, rng);
        Self { picture: spoiling::save(canvas, rng), corner, tile_size }
    }

    /// Covers all that is below so many rows of the board with the colour of the page.
    pub fn hide_below(&mut self, rows: f32) {
        let page = *self.picture.get_pixel(self.picture.width() - 1, 0);
        let first_covered = (self.corner[1] + rows * self.tile_size[1]) as usize;
        for pixel in self.picture.rows_mut().skip(first_covered).flatten() {
            *pixel = page;
        }
    }
}
