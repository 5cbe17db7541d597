//! Screenshots of made-up Minesweepers, with known answers. They train the network and test the reader.

mod header;
mod look;
mod sprite;
mod symbols;

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

pub(crate) use look::Look;

use super::pixels::{Colour, mean};
use crate::rng::SeededRng;
use crate::rules::{Cell, Game, Grid, Layout, Move, PlayOptions, Position, Seen};
use sprite::{Sprite, blend};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shows {
    Open(u8),
    Hidden,
    Flag,
    Mine,
    Question,
}

pub(crate) struct Dice(SeededRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SeededRng::new(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.below(limit)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.fraction() as f32
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.0.fraction() < chance
    }

    fn vivid(&mut self) -> Colour {
        [(); 3].map(|()| self.between(0.0, 255.0))
    }

    /// Mostly near grey, as the large areas of a game are.
    fn colour(&mut self) -> Colour {
        blend([self.between(15.0, 250.0); 3], self.vivid(), self.between(0.0, 1.0).powi(2))
    }
}

pub(crate) struct Scene {
    pub picture: RgbImage,
    /// The board's top left, and the size of a tile.
    pub corner: [f32; 2],
    pub pitch: [f32; 2],
}

fn pixel(colour: Colour) -> Rgb<u8> {
    Rgb(colour.map(|channel| channel.round() as u8))
}

impl Scene {
    /// A board in a frame, under a line of figures. It may be blurred or compressed, and have dimmed numbers.
    pub fn draw(look: &Look, grid: Grid, tiles: &[Shows], pitch: f32, dice: &mut Dice) -> Self {
        let pitch = if dice.chance(0.5) { pitch.round() } else { pitch };
        let pitch = [pitch, if dice.chance(0.12) { pitch * dice.between(0.9, 1.35) } else { pitch }];
        let border = dice.between(0.25, 0.7);
        let corner =
            [0, 1].map(|axis| (pitch[axis] * (border + dice.between(0.0, 0.8) + axis as f32 * 1.4)).round());
        let tiles_along = [grid.width(), grid.height()].map(f32::from);
        let [width, height] = [0, 1].map(|axis| {
            (corner[axis] + pitch[axis] * (tiles_along[axis] + border + dice.between(0.0, 0.8))) as u32
        });
        let fade = if dice.chance(0.15) { dice.between(0.4, 0.8) } else { 0.0 };
        let sprite = |cell: Cell| {
            let (shows, is_odd) = (tiles[grid.index(cell)], (cell.x + cell.y) % 2 == 1);
            let mut sprite = look.sprite(shows, is_odd).clone();
            if fade > 0.0 && matches!(shows, Shows::Open(1..)) && !look.prints_zero && dice.chance(0.5) {
                let blank = &look.sprite(Shows::Open(0), is_odd).pixels;
                sprite
                    .pixels
                    .iter_mut()
                    .zip(blank)
                    .for_each(|(ink, &ground)| *ink = blend(*ink, ground, fade));
            }
            if dice.chance(0.3 / grid.area() as f64) {
                symbols::pointer(
                    &mut sprite,
                    [dice.between(0.35, 0.8), dice.between(0.35, 0.8)],
                    dice.between(0.4, 0.9),
                );
            }
            sprite
        };
        let sprites: Vec<_> = grid.cells().map(sprite).collect();
        let figure = look.sprite(Shows::Open(1 + dice.below(8) as u8), false);
        let (figure_at, blur) =
            ([dice.between(0.0, 2.0), -border - 1.2], [0.0, 0.25, 0.25, 0.45][dice.below(4)]);
        let colour = |place: [f32; 2]| {
            let at @ [x, y] = [0, 1].map(|axis| (place[axis] - corner[axis]) / pitch[axis]);
            let outside = (-x).max(-y).max(x - tiles_along[0] + 1e-4).max(y - tiles_along[1] + 1e-4);
            let from = |sprite: &Sprite, at: [f32; 2]| {
                let [x, y] = at.map(|along| {
                    (((along - (along as u32) as f32) * sprite.side as f32) as usize).min(sprite.side - 1)
                });
                sprite.pixels[y * sprite.side + x]
            };
            match [0, 1].map(|axis| (at[axis] - figure_at[axis]) / 0.8) {
                _ if outside <= 0.0 => from(&sprites[grid.index(Cell::new(x as u16, y as u16))], at),
                _ if outside < border => look.frame,
                within @ [0.0..3.0, 0.0..1.0] => from(figure, within),
                _ => look.page,
            }
        };
        let around = [[-blur, -blur], [blur, -blur], [-blur, blur], [blur, blur]];
        let mut picture = RgbImage::from_fn(width, height, |x, y| {
            let samples = around.iter().take(if blur == 0.0 { 1 } else { 4 });
            pixel(mean(samples.map(|[dx, dy]| colour([x as f32 + 0.5 + dx, y as f32 + 0.5 + dy]))))
        });
        if dice.chance(0.2) {
            let mut jpeg = Vec::new();
            JpegEncoder::new_with_quality(&mut jpeg, 55 + dice.below(40) as u8)
                .encode_image(&picture)
                .unwrap();
            picture = super::pixels::decode(&jpeg).unwrap();
        }
        Self { picture, corner, pitch }
    }

    /// Covers all that is below so many rows of the board with the colour of the page.
    pub fn hide_below(&mut self, rows: f32) {
        let page = *self.picture.get_pixel(self.picture.width() - 1, 0);
        let covered = self.picture.rows_mut().skip((self.corner[1] + rows * self.pitch[1]) as usize);
        covered.flatten().for_each(|pixel| *pixel = page);
    }

    /// A scrap of something that is no tile: edges of panels, slanting lines, or small print.
    pub fn clutter(dice: &mut Dice) -> RgbImage {
        let ground = dice.colour();
        let mut scrap = Sprite { side: 24, pixels: vec![ground; 24 * 24], is_crisp: false };
        let ink = ground.map(|channel| (channel + dice.between(60.0, 190.0)) % 255.0);
        let kind = dice.below(3);
        for index in 0..=dice.below(3) + 4 * usize::from(kind == 2) {
            let ([x, y], pen) = ([(); 2].map(|()| dice.between(0.3, 0.7)), dice.between(0.02, 0.06));
            let angle = if kind == 0 {
                dice.below(2) as f32 * std::f32::consts::FRAC_PI_2
            } else {
                dice.between(0.0, 3.2)
            };
            let (sin, cos) = angle.sin_cos();
            if kind == 2 {
                let at = [dice.between(0.0, 0.2) + index as f32 * 0.2, y];
                scrap.stroke(
                    &[at, [at[0] + 0.1 * cos, 0.35], [at[0] + 0.12, 0.6 + 0.1 * sin]],
                    [0.025; 2],
                    false,
                    ink,
                );
            } else {
                let wide = if dice.chance(0.4) && index == 0 { 0.5 } else { pen };
                let line = [-1.0, 1.0].map(|far| [x + far * cos - wide * sin, y + far * sin + wide * cos]);
                scrap.stroke(&line, [wide; 2], false, blend(ground, ink, dice.between(0.3, 1.0)));
            }
        }
        RgbImage::from_fn(24, 24, |x, y| pixel(scrap.pixels[(y * 24 + x) as usize]))
    }
}

/// A game under way in a look of its own, with a few wrong flags, and what its player sees.
pub(crate) fn game(seed: u64) -> (Scene, Position) {
    // Training never draws from these seeds.
    let dice = &mut Dice::new(seed | 1 << 63);
    let sizes = [(9, 9), (16, 16), (30, 16), (6 + dice.below(20) as u64, 6 + dice.below(14) as u64)];
    let (look, (width, height)) = (Look::random(dice), sizes[dice.below(4)]);
    let (grid, density) = (Grid::new(width, height).unwrap(), dice.between(0.11, 0.22));
    let start = grid.cell(dice.below(grid.area()));
    let mines = grid.cells().map(|cell| dice.chance(density.into()) && cell.distance(start) > 1).collect();
    let layout = Layout::from_flags(grid, mines);
    let (mut game, flags) = (Game::new(&layout), dice.chance(0.8));
    game.play(Move::Open(start), PlayOptions::default());
    for cell in
        (0..dice.below(4 * grid.area())).map(|_| grid.cell(dice.below(grid.area()))).collect::<Vec<_>>()
    {
        let is_by_a_number = grid.neighbours(cell).any(|near| game.tile(near).seen().number().is_some());
        if game.tile(cell).seen() == Seen::Hidden
            && is_by_a_number
            && game.tally().opened + 12 < game.tally().safe
        {
            let is_flagged = layout.is_mine(cell) || dice.chance(0.005);
            if flags || !is_flagged {
                game.play(
                    if is_flagged { Move::Flag(cell) } else { Move::Open(cell) },
                    PlayOptions::default(),
                );
            }
        }
    }
    let position = game.position();
    let shows = |seen: &Seen| {
        seen.number().map_or(if *seen == Seen::Flagged { Shows::Flag } else { Shows::Hidden }, Shows::Open)
    };
    let tiles: Vec<_> = position.cells().iter().map(shows).collect();
    let pitch = 12.0 + (1100.0 / width as f32).min(70.0) * dice.between(0.0, 1.0).powi(2);
    (Scene::draw(&look, grid, &tiles, pitch, dice), position)
}
