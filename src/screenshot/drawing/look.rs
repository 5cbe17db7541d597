//! The tiles of a Minesweeper that nobody has made.

use super::canvas::{Canvas, against, blend};
use super::dice::Dice;
use super::lettering::{Fonts, Lettering};
use super::plates::{Plate, Plates, Style};
use super::{Shows, symbols};
use crate::screenshot::pixels::Colour;

/// Most games colour their numbers something like this.
const CUSTOMARY: [Colour; 9] = [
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

pub(crate) struct Look {
    /// For each of [`Shows::ALL`], its sprite, and a second if every other tile differs.
    sprites: Vec<Vec<Canvas>>,
    pub(super) plates: Plates,
    pub(super) page: Colour,
    pub(super) frame: Colour,
    pub prints_zero: bool,
    /// The smallest tile, in pixels, on which its digits can be read.
    pub least_pitch: f32,
}

/// What a game puts behind each digit.
#[derive(Clone, Copy)]
enum Backing {
    None,
    Box(Colour),
    Ring { radius: f32 },
}

/// The choices that all the sprites of one look share.
struct Painter {
    lettering: Lettering,
    inks: [Colour; 9],
    /// The least by which an ink differs from its ground, in levels of 255.
    contrast: f32,
    backing: Backing,
    /// The radius of a dot on each hidden tile, or 0.
    dot: f32,
    prints_zero: bool,
}

impl Painter {
    /// Makes up how a game draws what is on its tiles: the digits' colours, any box or ring behind them, any
    /// dot on hidden tiles, and whether zeros are printed. `plates` are the tiles' backgrounds.
    fn random(plates: &Plates, lettering: Lettering, dice: &mut Dice) -> Self {
        let inks = match dice.below(10) {
            0..=4 => CUSTOMARY,
            5 | 6 => [dice.colour(); 9],
            7 => [dice.vivid(); 9],
            _ => [(); 9].map(|()| dice.vivid()),
        };
        let backing = match dice.below(25) {
            0 | 1 => Backing::Box(against(plates.open.colour, plates.open.colour, dice.between(10.0, 50.0))),
            2 if lettering.height < 0.5 => Backing::Ring { radius: dice.between(0.34, 0.44) },
            _ => Backing::None,
        };
        Self {
            lettering,
            inks,
            contrast: dice.between(45.0, 130.0),
            backing,
            dot: dice.sometimes(0.08, 0.04, 0.12),
            prints_zero: dice.chance(0.12),
        }
    }

    /// Paints what the tile `shows`, such as a digit or a flag, over its background, whose colour is
    /// `ground`.
    fn paint(&self, tile: &mut Canvas, shows: Shows, ground: Colour, dice: &mut Dice) {
        let ink = |wanted| against(ground, wanted, self.contrast);
        match shows {
            Shows::Open(0) if !self.prints_zero => {}
            Shows::Open(number) => self.write_digit(tile, number, ground, dice),
            Shows::Hidden if self.dot == 0.0 => {}
            Shows::Hidden => {
                tile.disc([0.5; 2], self.dot, ink(dice.vivid()));
                tile.disc([0.5; 2], (self.dot - dice.between(0.03, 0.1)).max(0.001), ground);
            }
            Shows::Flag => symbols::flag(tile, &self.lettering, ink, dice),
            Shows::Mine => symbols::mine(tile, &self.lettering, ink, dice),
            Shows::Question => self.lettering.write(tile, '?', ink(dice.vivid()), dice),
        }
    }

    /// Writes `number` on a tile whose background is `ground`, in a colour that shows there, after drawing
    /// any box or ring that this game puts behind its digits.
    fn write_digit(&self, tile: &mut Canvas, number: u8, ground: Colour, dice: &mut Dice) {
        let Lettering { middle: [x, y], height, .. } = self.lettering;
        let ground = if let Backing::Box(colour) = self.backing { colour } else { ground };
        let ink = against(ground, self.inks[usize::from(number)], self.contrast);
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
        self.lettering.write(tile, char::from(b'0' + number), ink, dice);
    }
}

/// The background for a tile that `shows` this: the open or the hidden one, which by chance is recoloured
/// under a mine or a flag. If `is_tinted`, each number gets a tint of its own.
fn plate_for(shows: Shows, plates: &Plates, is_tinted: bool, dice: &mut Dice) -> Plate {
    let is_open = matches!(shows, Shows::Open(_)) || (shows == Shows::Mine && dice.chance(0.6));
    let mut plate = if is_open { plates.open } else { plates.hidden };
    match shows {
        Shows::Open(1..) if is_tinted => plate.colour = blend(plate.colour, dice.colour(), 0.25),
        Shows::Mine if dice.chance(0.3) => plate.colour = dice.vivid(),
        Shows::Flag if dice.chance(0.08) => plate.colour = dice.colour(),
        _ => {}
    }
    plate
}

impl Look {
    /// Makes up the whole appearance of a Minesweeper: a sprite for each thing that a tile can show, and
    /// colours for the frame and the page.
    pub fn random(fonts: &Fonts, dice: &mut Dice) -> Self {
        let style = Style::random(dice);
        let lettering = Lettering::random(fonts, style.has_lines(), dice);
        // The smallest size of a tile, in pixels, at which its digit is still high enough to read.
        let least_pitch = (LOWEST_DIGIT / lettering.height).max(11.0);
        let is_crisp =
            lettering.height > 0.4 && dice.chance(if lettering.has_letters() { 0.12 } else { 0.45 });
        let side = if is_crisp { 16 } else { dice.between(least_pitch.max(16.0), 42.0) as usize };
        let line_pixels =
            if is_crisp || dice.chance(0.5) { 1.05 } else { dice.between(1.0, side as f32 / 14.0) };
        // The plates are the tiles' backgrounds, and the painter draws the symbols on them.
        let plates = Plates::random(style, line_pixels / side as f32, dice);
        let painter = Painter::random(&plates, lettering, dice);
        let is_tinted = dice.chance(0.1);

        let blank = Canvas::tile(side, plates.between, is_crisp);
        let mut sprites = Vec::new();
        for shows in Shows::ALL {
            let plate = plate_for(shows, &plates, is_tinted, dice);
            // A board whose tiles alternate, like a chessboard, needs two sprites. One seed gives both the
            // same symbol.
            let seed = dice.below(1 << 30) as u64;
            let sprite = |is_odd_square| {
                let mut tile = plates.draw(plate, &blank, is_odd_square);
                painter.paint(&mut tile, shows, plate.colour, &mut Dice::new(seed));
                tile
            };
            sprites.push(if plates.alternates() {
                vec![sprite(false), sprite(true)]
            } else {
                vec![sprite(false)]
            });
        }

        let frame = if plates.style == Style::Spaced {
            plates.between
        } else {
            // A random colour that stands out from the tiles.
            against(plates.hidden.colour, against(plates.open.colour, dice.colour(), 30.0), 30.0)
        };
        Self { sprites, plates, page: dice.colour(), frame, prints_zero: painter.prints_zero, least_pitch }
    }

    /// Whether no line shows where one open tile ends.
    pub fn is_seamless(&self) -> bool {
        self.plates.is_seamless()
    }

    /// The size of a tile at which no sprite is scaled.
    pub fn natural_pitch(&self) -> f32 {
        self.sprite(Shows::Hidden, false).unit
    }

    /// The picture of a tile that `shows` this. `is_odd` picks the second version, in a game whose tiles
    /// alternate like a chequer.
    pub(super) fn sprite(&self, shows: Shows, is_odd: bool) -> &Canvas {
        let place = Shows::ALL.iter().position(|&other| other == shows).unwrap();
        let sprites = &self.sprites[place];
        &sprites[usize::from(is_odd) % sprites.len()]
    }
}
