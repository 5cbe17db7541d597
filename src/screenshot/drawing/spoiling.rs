//! What comes between a game's tiles and the picture that we are given.

use std::f32::consts::{FRAC_PI_2, TAU};

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;

use super::canvas::{BLACK, Canvas, Point, WHITE, point_at_angle};
use super::random::Random;
use crate::screenshot::pixels;

/// The order in which the pixels of a 4 by 4 block light up, in an ordered dither.
const BAYER: [[f32; 4]; 4] =
    [[0.0, 8.0, 2.0, 10.0], [12.0, 4.0, 14.0, 6.0], [3.0, 11.0, 1.0, 9.0], [15.0, 7.0, 13.0, 5.0]];

fn anywhere(canvas: &Canvas, rng: &mut Random) -> Point {
    [canvas.width, canvas.height].map(|pixels| rng.between(0.0, pixels as f32 / canvas.pixels_per_tile))
}

/// May put a pointer and confetti in front of the board.
pub(super) fn obstruct(canvas: &mut Canvas, rng: &mut Random) {
    if rng.chance(0.4) {
        pointer(canvas, rng);
    }
    if rng.chance(0.08) {
        for _ in 0..10 + rng.below(50) {
            let middle = anywhere(canvas, rng);
            let reach = rng.between(0.04, 0.2);
            let turn = rng.between(0.0, TAU);
            let corners = [0.0, 0.7, 2.0, 2.7]
                .map(|quarters| point_at_angle(middle, reach, turn + quarters * FRAC_PI_2));
            canvas.fill(&corners, rng.saturated_colour());
        }
    }
}

/// Draws a mouse pointer of a random size at a random place: a white arrow with a black rim, or the reverse.
fn pointer(canvas: &mut Canvas, rng: &mut Random) {
    let [x, y] = anywhere(canvas, rng);
    let size = rng.between(0.35, 1.0);
    let (body, rim) = if rng.chance(0.7) { (WHITE, BLACK) } else { (BLACK, WHITE) };
    let head = [[x, y], [x + 0.62 * size, y + 0.62 * size], [x, y + 0.85 * size], [x, y]];
    let tail = [[x + 0.25 * size, y + 0.65 * size], [x + 0.4 * size, y + size]];
    canvas.line(&head, 0.06 * size, rim);
    canvas.line(&tail, 0.12 * size, rim);
    canvas.fill(&head[..3], body);
    canvas.line(&tail, 0.06 * size, body);
}

/// Turns the canvas into a picture, and by chance spoils it as saving and sharing might: with grain or
/// dithering, and with JPEG compression.
pub(super) fn save(mut canvas: Canvas, rng: &mut Random) -> RgbImage {
    match rng.below(20) {
        // Grain: random noise on each pixel.
        0 => {
            let grain = rng.between(1.0, 9.0);
            canvas.map_pixels(|_, colour| {
                let noise = rng.between(-grain, grain);
                colour.map(|channel| channel + noise)
            });
        }
        // Ordered dithering, as in a picture with few colours.
        1 => {
            let steps = [(); 3].map(|()| rng.one_of(&[17.0, 36.4, 36.4, 51.0, 85.0]));
            canvas.map_pixels(|[x, y], colour| {
                let threshold = (BAYER[y % 4][x % 4] + 0.5) / 16.0;
                [0, 1, 2]
                    .map(|channel| (colour[channel] / steps[channel] + threshold).floor() * steps[channel])
            });
        }
        _ => {}
    }
    let picture = canvas.to_picture();
    if rng.chance(0.22) { compressed(&picture, 35 + rng.below(60) as u8) } else { picture }
}

pub(crate) fn compressed(picture: &RgbImage, quality: u8) -> RgbImage {
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(picture).unwrap();
    pixels::decode(&jpeg).unwrap()
}
