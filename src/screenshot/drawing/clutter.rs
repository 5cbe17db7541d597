//! Scraps of what lies around a board, so that the network can tell them from tiles.

use std::f32::consts::{FRAC_PI_2, PI};

use image::RgbImage;

use super::canvas::{Canvas, blend, contrasting_with, point_at_angle};
use super::digit_style::{DigitStyle, Fonts};
use super::random::Random;
use crate::screenshot::pixels::Colour;

const SIDE: usize = 32;

/// Draws a random scrap of what may lie around a board, a little larger than a tile: some text, or a few
/// lines and panel edges. It teaches the network what is no tile.
pub(crate) fn clutter(fonts: &Fonts, rng: &mut Random) -> RgbImage {
    let background = rng.colour();
    let ink = contrasting_with(background, rng.colour(), rng.between(50.0, 150.0));
    let is_pixel_art = false;
    let mut scrap = Canvas::tile(SIDE, background, is_pixel_art);
    match rng.below(3) {
        0 => print(&mut scrap, fonts, ink, rng),
        kind => {
            for _ in 0..=rng.below(3) {
                // Edges of kind 1 are level or upright, and those of kind 2 lie at any angle.
                let angle = if kind == 1 { rng.one_of(&[0.0, FRAC_PI_2]) } else { rng.between(0.0, PI) };
                edge(&mut scrap, angle, blend(background, ink, rng.between(0.3, 1.0)), rng);
            }
        }
    }
    scrap.to_picture()
}

/// Draws a straight stroke at `angle` right across the scrap, near its middle. It is a thin line, or so thick
/// that it looks like the side of a panel.
fn edge(scrap: &mut Canvas, angle: f32, ink: Colour, rng: &mut Random) {
    let radius = if rng.chance(0.3) { 0.5 } else { rng.between(0.02, 0.06) };
    let through = [(); 2].map(|()| rng.between(0.3, 0.7));
    let middle = point_at_angle(through, radius, angle + FRAC_PI_2);
    scrap.line(
        &[-1.0, 1.0].map(|radial_distance| point_at_angle(middle, radial_distance, angle)),
        radius,
        ink,
    );
}

/// Writes a line of small random characters across the scrap, like part of a label.
fn print(scrap: &mut Canvas, fonts: &Fonts, ink: Colour, rng: &mut Random) {
    let may_be_off_centre = false;
    let mut digit_style = DigitStyle::random(fonts, may_be_off_centre, rng);
    let symbols = if digit_style.has_letters() { "aeimnrstoGMTH:0123456789" } else { "012345678" };
    digit_style.height = rng.between(0.15, 0.45);
    digit_style.middle = [rng.between(-0.1, 0.15), rng.between(0.25, 0.75)];
    while digit_style.middle[0] < 1.1 {
        digit_style.write(scrap, rng.one_of(symbols.as_bytes()).into(), ink, rng);
        digit_style.middle[0] += 0.85 * digit_style.height;
    }
}
