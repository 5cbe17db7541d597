//! A board in a frame, under a line of figures.

use image::RgbImage;

use super::canvas::{BLACK, Canvas, Point, against, blend};
use super::dice::Dice;
use super::look::Look;
use super::{Shows, spoiling};
use crate::rules::{Cell, Grid};
use crate::screenshot::pixels::{Colour, mean};

/// The size of the figures above the board, in tiles.
const FIGURE: f32 = 0.8;

pub(crate) struct Scene {
    pub picture: RgbImage,
    /// The board's top left, and the size of a tile.
    pub corner: [f32; 2],
    pub pitch: [f32; 2],
}

/// Where everything lies, in tiles from the board's top left.
struct Plan<'a> {
    look: &'a Look,
    grid: Grid,
    sprites: Vec<Canvas>,
    frame_width: f32,
    figure: &'a Canvas,
    figures_at: Point,
}

impl Plan<'_> {
    /// The colour of the drawn screenshot at a point, which is in tiles from the board's top left. It is that
    /// of a tile, of the frame, of the three digits above the board, or else of the page.
    fn colour_at(&self, at @ [x, y]: Point) -> Colour {
        let past_far_sides = [x - f32::from(self.grid.width()), y - f32::from(self.grid.height())];
        if x >= 0.0 && y >= 0.0 && past_far_sides[0] < 0.0 && past_far_sides[1] < 0.0 {
            return self.sprites[self.grid.index(Cell::new(x as u16, y as u16))].repeated_at(at);
        }
        if (-x).max(-y).max(past_far_sides[0]).max(past_far_sides[1]) < self.frame_width {
            return self.look.frame;
        }
        // Above the board, one digit sprite is repeated three times, each `FIGURE` tiles in size.
        match [0, 1].map(|axis| (at[axis] - self.figures_at[axis]) / FIGURE) {
            within @ [0.0..3.0, 0.0..1.0] => self.figure.repeated_at(within),
            _ => self.look.page,
        }
    }
}

/// A picture for each of the `tiles`, in the style `look`. By chance it adds two things that real games do:
/// it dims some of the numbers, and it draws a border where open tiles meet unopened ones.
fn sprites(look: &Look, grid: Grid, tiles: &[Shows], dice: &mut Dice) -> Vec<Canvas> {
    let dimming = if look.prints_zero { 0.0 } else { dice.sometimes(0.15, 0.4, 0.75) };
    let border_width = dice.sometimes(if look.is_seamless() { 0.5 } else { 0.08 }, 0.04, 0.14);
    let ground = look.plates.open.colour;
    let border_ink = against(ground, blend(look.plates.hidden.colour, BLACK, dice.between(0.1, 0.6)), 20.0);
    let is_open = |cell: Cell| matches!(tiles[grid.index(cell)], Shows::Open(_));

    let mut sprites = Vec::new();
    for (cell, &shows) in grid.cells().zip(tiles) {
        let is_odd = (cell.x + cell.y) % 2 == 1;
        let mut sprite = look.sprite(shows, is_odd).clone();
        if dimming > 0.0 && is_open(cell) && dice.chance(0.5) {
            let blank = look.sprite(Shows::Open(0), is_odd);
            sprite.retouch(|[x, y], ink| blend(ink, blank.pixels[y * blank.width + x], dimming));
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
    pub fn draw(look: &Look, grid: Grid, tiles: &[Shows], pitch: f32, dice: &mut Dice) -> Self {
        Self::draw_with(look, grid, tiles, pitch, dice, |_, _| {})
    }

    /// The same, and a pointer or confetti may be in the way.
    pub fn draw_obstructed(look: &Look, grid: Grid, tiles: &[Shows], pitch: f32, dice: &mut Dice) -> Self {
        Self::draw_with(look, grid, tiles, pitch, dice, spoiling::obstruct)
    }

    /// Draws a made-up screenshot: the `tiles` in the style `look`, about `pitch` pixels each, in a frame on
    /// a page, with random margins and blur. `finish` may then draw in front of the board, before the picture
    /// is spoilt as saving might spoil it.
    fn draw_with(
        look: &Look,
        grid: Grid,
        tiles: &[Shows],
        pitch: f32,
        dice: &mut Dice,
        finish: fn(&mut Canvas, &mut Dice),
    ) -> Self {
        // Choose a tile's width and height, the board's top left corner and the picture's size, in pixels.
        let pitch = if dice.chance(0.5) { pitch.round() } else { pitch };
        let pitch = [pitch, pitch * (1.0 + dice.sometimes(0.12, -0.3, 0.4))];
        let frame_width = dice.between(0.25, 0.7);
        let room_above = [0.0, 1.4];
        let corner = [0, 1]
            .map(|axis| (pitch[axis] * (frame_width + dice.between(0.0, 0.8) + room_above[axis])).round());
        let tiles_along = [grid.width(), grid.height()].map(f32::from);
        let [width, height] = [0, 1].map(|axis| {
            (corner[axis] + pitch[axis] * (tiles_along[axis] + frame_width + dice.between(0.0, 0.8))) as usize
        });
        // The plan gives the colour at any point. Its `figure` is a digit that is drawn above the board.
        let plan = Plan {
            look,
            grid,
            sprites: sprites(look, grid, tiles, dice),
            frame_width,
            figure: look.sprite(Shows::Open(1 + dice.below(8) as u8), false),
            figures_at: [dice.between(0.0, 2.0), -frame_width - 1.2],
        };

        // Shrinking a sprite with one sample for each pixel would lose its thin strokes.
        let is_shrunk = pitch[0].min(pitch[1]) < look.natural_pitch();
        let blur = if is_shrunk || dice.chance(0.5) { dice.between(0.25, 0.55) } else { 0.0 };
        let around = [[-blur, -blur], [blur, -blur], [-blur, blur], [blur, blur]];
        let samples = &around[..if blur == 0.0 { 1 } else { around.len() }];
        let pixels = vec![look.page; width * height];
        let mut canvas = Canvas { width, height, unit: pitch[0], pixels, is_crisp: false };
        // Set each pixel to the mean of the plan's colours at its samples.
        canvas.retouch(|pixel, _| {
            let place = |offset: &Point| {
                [0, 1].map(|axis| (pixel[axis] as f32 + 0.5 + offset[axis] - corner[axis]) / pitch[axis])
            };
            mean(samples.iter().map(|offset| plan.colour_at(place(offset))))
        });
        finish(&mut canvas, dice);
        Self { picture: spoiling::save(canvas, dice), corner, pitch }
    }

    /// Covers all that is below so many rows of the board with the colour of the page.
    pub fn hide_below(&mut self, rows: f32) {
        let page = *self.picture.get_pixel(self.picture.width() - 1, 0);
        let first_covered = (self.corner[1] + rows * self.pitch[1]) as usize;
        for pixel in self.picture.rows_mut().skip(first_covered).flatten() {
            *pixel = page;
        }
    }
}
