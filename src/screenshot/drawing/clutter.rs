//! Scraps of what lies around a board, so that the network can tell them from tiles.

use std::f32::consts::{FRAC_PI_2, PI};

use image::RgbImage;

use super::canvas::{Canvas, against, blend, polar};
use super::dice::Dice;
use super::lettering::{Fonts, Lettering};
use crate::screenshot::pixels::Colour;

const SIDE: usize = 32;

/// Draws a random scrap of what may lie around a board, a little larger than a tile: some text, or a few
/// lines and panel edges. It teaches the network what is no tile.
pub(crate) fn clutter(fonts: &Fonts, dice: &mut Dice) -> RgbImage {
    let background = dice.colour();
    // A random colour that stands out from the background.
    let ink = against(background, dice.colour(), dice.between(50.0, 150.0));
    let is_crisp = false;
    let mut scrap = Canvas::tile(SIDE, background, is_crisp);
    match dice.below(3) {
        0 => print(&mut scrap, fonts, ink, dice),
        kind => {
            for _ in 0..=dice.below(3) {
                // Edges of kind 1 are level or upright, and those of kind 2 lie at any angle.
                let angle = if kind == 1 { dice.one_of(&[0.0, FRAC_PI_2]) } else { dice.between(0.0, PI) };
                edge(&mut scrap, angle, blend(background, ink, dice.between(0.3, 1.0)), dice);
            }
        }
    }
    scrap.to_picture()
}

/// Draws a straight stroke at `angle` right across the scrap, near its middle. It is a thin line, or so thick
/// that it looks like the side of a panel.
fn edge(scrap: &mut Canvas, angle: f32, ink: Colour, dice: &mut Dice) {
    let radius = if dice.chance(0.3) { 0.5 } else { dice.between(0.02, 0.06) };
    let through = [(); 2].map(|()| dice.between(0.3, 0.7));
    let middle = polar(through, radius, angle + FRAC_PI_2);
    scrap.line(&[-1.0, 1.0].map(|far| polar(middle, far, angle)), radius, ink);
}

/// Writes a line of small random characters across the scrap, like part of a label.
fn print(scrap: &mut Canvas, fonts: &Fonts, ink: Colour, dice: &mut Dice) {
    let may_stray = false;
    let mut lettering = Lettering::random(fonts, may_stray, dice);
    let symbols = if lettering.has_letters() { "aeimnrstoGMTH:0123456789" } else { "012345678" };
    lettering.height = dice.between(0.15, 0.45);
    lettering.middle = [dice.between(-0.1, 0.15), dice.between(0.25, 0.75)];
    while lettering.middle[0] < 1.1 {
        lettering.write(scrap, dice.one_of(symbols.as_bytes()).into(), ink, dice);
        lettering.middle[0] += 0.85 * lettering.height;
    }
}
