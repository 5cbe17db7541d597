//! The tiles of a Minesweeper that nobody has made.

use super::backgrounds::{BackgroundStyle, TileBackground, TileBackgrounds};
use super::canvas::{Canvas, blend, contrasting_with};
use super::digit_style::{DigitStyle, Fonts};
use super::random::Random;
use super::{TileContent, symbols};
use crate::screenshot::pixels::Colour;

/// Most games colour their numbers something like this.
const CLASSIC_DIGIT_COLOURS: [Colour; 9] = [
    [128.0, 128.0, 128.0],
    [20.0, 40.0, 240.0],
    [10.0, 130.0, 20.0],
    [240.0, 20.0, 20.0],
    [30.0, 10.0, 130.0],
    [130.0, 20.0, 10.0],
    [10.0, 130.0, 130.0],
    [10.0, 10.0, 10.0],
    [120.0, 120.0, 120.0],
];

/// No game's digits are lower than this, in pixels.
const LOWEST_DIGIT: f32 = 6.5;

pub(crate) struct GameSkin {
    /// For each of [`TileContent::ALL`], its sprite, and a second if every other tile differs.
    sprites: Vec<Vec<Canvas>>,
    pub(super) backgrounds: TileBackgrounds,
    pub(super) page: Colour,
    pub(super) frame: Colour,
    pub prints_zero: bool,
    /// The smallest tile, in pixels, on which its digits can be read.
    pub min_tile_size: f32,
}

/// What a game puts behind each digit.
#[derive(Clone, Copy)]
enum Backing {
    None,
    Box(Colour),
    Ring { radius: f32 },
}

/// The choices that all the sprites of one look share.
struct SymbolPainter {
    digit_style: DigitStyle,
    inks: [Colour; 9],
    /// The least by which an ink differs from its background, in levels of 255.
    contrast: f32,
    backing: Backing,
    /// The radius of a dot on each hidden tile, or 0.
    dot: f32,
    prints_zero: bool,
}

impl SymbolPainter {
    /// Makes up how a game draws what is on its tiles: the digits' colours, any box or ring behind them, any
    /// dot on hidden tiles, and whether zeros are printed.
    fn random(backgrounds: &TileBackgrounds, digit_style: DigitStyle, rng: &mut Random) -> Self {
        let inks = match rng.below(10) {
            0..=4 => CLASSIC_DIGIT_COLOURS,
            5 | 6 => [rng.colour(); 9],
            7 => [rng.saturated_colour(); 9],
            _ => [(); 9].map(|()| rng.saturated_colour()),
        };
        let backing = match rng.below(25) {
            0 | 1 => Backing::Box(contrasting_with(
                backgrounds.open.colour,
                backgrounds.open.colour,
                rng.between(10.0, 50.0),
            )),
            2 if digit_style.height < 0.5 => Backing::Ring { radius: rng.between(0.34, 0.44) },
            _ => Backing::None,
        };
        Self {
            digit_style,
            inks,
            contrast: rng.between(45.0, 130.0),
            backing,
            dot: rng.with_chance_or_zero(0.08, 0.04..0.12),
            prints_zero: rng.chance(0.12),
        }
    }

    /// Paints the tile's `content`, such as a digit or a flag, over its background.
    fn paint(&self, tile: &mut Canvas, content: TileContent, background_colour: Colour, rng: &mut Random) {
        let ink = |wanted| contrasting_with(background_colour, wanted, self.contrast);
        match content {
            TileContent::Open(0) if !self.prints_zero => {}
            TileContent::Open(number) => self.write_digit(tile, number, background_colour, rng),
            TileContent::Hidden if self.dot == 0.0 => {}
            TileContent::Hidden => {
                tile.disc([0.5; 2], self.dot, ink(rng.saturated_colour()));
                tile.disc([0.5; 2], (self.dot - rng.between(0.03, 0.1)).max(0.001), background_colour);
            }
            TileContent::Flag => symbols::flag(tile, &self.digit_style, ink, rng),
            TileContent::Mine => symbols::mine(tile, &self.digit_style, ink, rng),
            TileContent::Question => self.digit_style.write(tile, '?', ink(rng.saturated_colour()), rng),
        }
    }

    /// Writes `number` on a tile with this `background_colour`, in a colour that shows there, after drawing
    /// any box or ring that this game puts behind its digits.
    fn write_digit(&self, tile: &mut Canvas, number: u8, background_colour: Colour, rng: &mut Random) {
        let DigitStyle { middle: [x, y], height, .. } = self.digit_style;
        let background_colour =
            if let Backing::Box(colour) = self.backing { colour } else { background_colour };
        let ink = contrasting_with(background_colour, self.inks[usize::from(number)], self.contrast);
        match self.backing {
            Backing::None => {}
            Backing::Box(colour) => {
                tile.rectangle(
                    [x - 0.5 * height, y - 0.72 * height],
                    [x + 0.5 * height, y + 0.72 * height],
                    colour,
                );
            }
            Backing::Ring { radius } => tile.ring(radius, 0.02, ink),
        }
        self.digit_style.write(tile, char::from(b'0' + number), ink, rng);
    }
}

/// The background for a tile with this `content`: the open or the hidden one, which by chance is recoloured
/// under a mine or a flag. If `is_tinted`, each number gets a tint of its own.
fn background_for(
    content: TileContent,
    backgrounds: &TileBackgrounds,
    is_tinted: bool,
    rng: &mut Random,
) -> TileBackground {
    let is_open =
        matches!(content, TileContent::Open(_)) || (content == TileContent::Mine && rng.chance(0.6));
    let mut background = if is_open { backgrounds.open } else { backgrounds.hidden };
    match content {
        TileContent::Open(1..) if is_tinted => {
            background.colour = blend(background.colour, rng.colour(), 0.25)
        }
        TileContent::Mine if rng.chance(0.3) => background.colour = rng.saturated_colour(),
        TileContent::Flag if rng.chance(0.08) => background.colour = rng.colour(),
        _ => {}
    }
    background
}

impl GameSkin {
    /// Makes up the whole appearance of a Minesweeper: a sprite for each thing that a tile can show, and
    /// colours for the frame and the page.
    pub fn random(fonts: &Fonts, rng: &mut Random) -> Self {
        let style = BackgroundStyle::random(rng);
        let digit_style = DigitStyle::random(fonts, style.has_lines(), rng);
        let min_tile_size = (LOWEST_DIGIT / digit_style.height).max(11.0);
        let is_pixel_art =
            digit_style.height > 0.4 && rng.chance(if digit_style.has_letters() { 0.12 } else { 0.45 });
        let side = if is_pixel_art { 16 } else { rng.between(min_tile_size.max(16.0), 42.0) as usize };
        let line_pixels =
            if is_pixel_art || rng.chance(0.5) { 1.05 } else { rng.between(1.0, side as f32 / 14.0) };
        let backgrounds = TileBackgrounds::random(style, line_pixels / side as f32, rng);
        let painter = SymbolPainter::random(&backgrounds, digit_style, rng);
        let is_tinted = rng.chance(0.1);

        let blank = Canvas::tile(side, backgrounds.gap_colour, is_pixel_art);
        let mut sprites = Vec::new();
        for content in TileContent::ALL {
            let background = background_for(content, &backgrounds, is_tinted, rng);
            // A board whose tiles alternate, like a chessboard, needs two sprites. One seed gives both the
            // same symbol.
            let seed = rng.below(1 << 30) as u64;
            let sprite = |is_odd_square| {
                let mut tile = backgrounds.draw(background, &blank, is_odd_square);
                painter.paint(&mut tile, content, background.colour, &mut Random::new(seed));
                tile
            };
            sprites.push(if backgrounds.alternates() {
                vec![sprite(false), sprite(true)]
            } else {
                vec![sprite(false)]
            });
        }

        let frame = if backgrounds.style == BackgroundStyle::Spaced {
            backgrounds.gap_colour
        } else {
            contrasting_with(
                backgrounds.hidden.colour,
                contrasting_with(backgrounds.open.colour, rng.colour(), 30.0),
                30.0,
            )
        };
        Self {
            sprites,
            backgrounds,
            page: rng.colour(),
            frame,
            prints_zero: painter.prints_zero,
            min_tile_size,
        }
    }

    /// Whether no line shows where one open tile ends.
    pub fn has_no_tile_borders(&self) -> bool {
        self.backgrounds.has_no_tile_borders()
    }

    /// The size of a tile at which no sprite is scaled.
    pub fn natural_tile_size(&self) -> f32 {
        self.sprite(TileContent::Hidden, false).pixels_per_tile
    }

    /// The picture of a tile with this `content`. `is_odd` picks the second version, in a game whose tiles
    /// alternate like a chequer.
    pub(super) fn sprite(&self, content: TileContent, is_odd: bool) -> &Canvas {
        let place = TileContent::ALL.iter().position(|&other| other == content).unwrap();
        let sprites = &self.sprites[place];
        &sprites[usize::from(is_odd) % sprites.len()]
    }
}
