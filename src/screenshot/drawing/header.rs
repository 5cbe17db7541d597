//! The figures above a board: displays of red segments, or print.

use image::{Rgb, RgbImage, imageops};

use super::canvas::{BLACK, Canvas, WHITE};
use super::digit_style::DigitStyle;
use super::{Random, Scene};
use crate::screenshot::counter::segments::LIT_SEGMENTS_OF_DIGIT;

impl Scene {
    /// Draws the two `numbers` as red seven-segment displays above the board, at its left and its right, as
    /// the classic game shows its mine counter and timer. They replace whatever was above the board's frame.
    pub fn add_header(&mut self, numbers: [u32; 2], rng: &mut Random) {
        let [left, right] = self.seven_segment_displays(numbers, rng);
        self.paste_on_grey_header(&left, &right);
    }

    /// Pictures of the two `numbers` as red seven-segment displays of three digits, in one random style.
    fn seven_segment_displays(&self, numbers: [u32; 2], rng: &mut Random) -> [RgbImage; 2] {
        let height = self.tile_size[1] * rng.between(1.2, 1.7);
        let width = height * rng.between(0.48, 0.6);
        let stroke = height * rng.between(0.09, 0.15);
        let digit_spacing = width + height * rng.between(0.06, 0.13);
        let lit_red = rng.between(130.0, 255.0);
        let unlit_red = lit_red * rng.with_chance_or_zero(0.7, 0.15..0.45);
        // The box of each of a digit's seven segments, in the order of their bits in `LIT_SEGMENTS_OF_DIGIT`.
        let across = |y: f32| [stroke..width - stroke, y..y + stroke];
        let down = |x: f32, y: f32| [x..x + stroke, y + stroke / 2.0..y + (height - stroke) / 2.0];
        let right = width - stroke;
        let half = height / 2.0;
        let segments = [
            across(0.0),
            down(right, 0.0),
            down(right, half),
            across(height - stroke),
            down(0.0, half),
            down(0.0, 0.0),
            across(half - stroke / 2.0),
        ];
        // Drawn large and shrunk, so that edges fall between pixels.
        let display = |number: u32| {
            let size = [3.0 * digit_spacing + stroke, height + 2.0 * stroke].map(|length| length as u32);
            let large = RgbImage::from_fn(3 * size[0], 3 * size[1], |x, y| {
                let [x, y] = [x, y].map(|at| at as f32 / 3.0 - stroke);
                let digit = LIT_SEGMENTS_OF_DIGIT
                    [(number / [100, 10, 1][((x / digit_spacing) as usize).min(2)] % 10) as usize];
                let segment =
                    segments.iter().position(|[xs, ys]| xs.contains(&(x % digit_spacing)) && ys.contains(&y));
                Rgb([
                    segment.map_or(0.0, |at| if digit >> at & 1 == 1 { lit_red } else { unlit_red }) as u8,
                    0,
                    0,
                ])
            });
            imageops::thumbnail(&large, size[0], size[1])
        };
        numbers.map(display)
    }

    /// Crops off what is above the board's frame, puts a grey header there, and pastes two pictures on that,
    /// at the board's left and right.
    fn paste_on_grey_header(&mut self, left: &RgbImage, right: &RgbImage) {
        let header_height = (3.5 * self.tile_size[1]).round();
        let frame_height = self.corner[1].min(0.25 * self.tile_size[1]).round();
        let board_picture =
            imageops::crop_imm(&self.picture, 0, (self.corner[1] - frame_height) as u32, u32::MAX, u32::MAX)
                .to_image();
        self.picture = RgbImage::from_pixel(
            board_picture.width(),
            board_picture.height() + header_height as u32,
            Rgb([192; 3]),
        );
        imageops::replace(&mut self.picture, &board_picture, 0, header_height as i64);
        self.corner[1] = header_height + frame_height;
        let margin = self.corner[0] as i64;
        let top = self.tile_size[1] as i64;
        imageops::replace(&mut self.picture, left, margin, top);
        imageops::replace(
            &mut self.picture,
            right,
            i64::from(board_picture.width() - right.width()) - margin,
            top,
        );
    }
}

/// A picture of `number` in black on white, in digits about 16 pixels high. It cannot draw a 9.
pub(crate) fn printed(number: &str, rng: &mut Random) -> RgbImage {
    let is_pixel_art = false;
    let mut label = Canvas::tile(80, WHITE, is_pixel_art);
    let mut digit_style = DigitStyle::plain(0.2);
    digit_style.middle = [0.25, 0.5];
    for digit in number.chars() {
        digit_style.write(&mut label, digit, BLACK, rng);
        digit_style.middle[0] += 0.18;
    }
    label.to_picture()
}
