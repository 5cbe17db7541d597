//! The figures above a board: displays of red segments, or print.

use image::{Rgb, RgbImage, imageops};

use super::canvas::{BLACK, Canvas, WHITE};
use super::lettering::Lettering;
use super::{Dice, Scene};
use crate::screenshot::counter::segments::DIGITS;

impl Scene {
    /// Draws the two `figures` as red seven-segment displays above the board, at its left and its right, as
    /// the classic game shows its mine counter and timer. They replace whatever was above the board's frame.
    pub fn add_header(&mut self, figures: [u32; 2], dice: &mut Dice) {
        // The size of one digit, going by a tile's height in pixels, and the brightness of its segments.
        let height = self.pitch[1] * dice.between(1.2, 1.7);
        let width = height * dice.between(0.48, 0.6);
        let stroke = height * dice.between(0.09, 0.15);
        let digit_spacing = width + height * dice.between(0.06, 0.13);
        let lit_red = dice.between(130.0, 255.0);
        let unlit_red = lit_red * dice.sometimes(0.7, 0.15, 0.45);
        // The box of each of a digit's seven segments, in the order of their bits in `DIGITS`.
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
        let display = |figure: u32| {
            let size = [3.0 * digit_spacing + stroke, height + 2.0 * stroke].map(|length| length as u32);
            let large = RgbImage::from_fn(3 * size[0], 3 * size[1], |x, y| {
                let [x, y] = [x, y].map(|at| at as f32 / 3.0 - stroke);
                let digit =
                    DIGITS[(figure / [100, 10, 1][((x / digit_spacing) as usize).min(2)] % 10) as usize];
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

        // Crop off what is above the board, put a grey header there, and paste the two displays on it.
        let header_height = (3.5 * self.pitch[1]).round();
        let frame_height = self.corner[1].min(0.25 * self.pitch[1]).round();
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
        let [left, right] = figures.map(display);
        let margin = self.corner[0] as i64;
        let top = self.pitch[1] as i64;
        imageops::replace(&mut self.picture, &left, margin, top);
        imageops::replace(
            &mut self.picture,
            &right,
            i64::from(board_picture.width() - right.width()) - margin,
            top,
        );
    }
}

/// A picture of the number `figure` in black on white, in digits about 16 pixels high. It cannot draw a 9.
pub(crate) fn printed(figure: &str, dice: &mut Dice) -> RgbImage {
    let is_crisp = false;
    let mut label = Canvas::tile(80, WHITE, is_crisp);
    let mut lettering = Lettering::plain(0.2);
    lettering.middle = [0.25, 0.5];
    for digit in figure.chars() {
        lettering.write(&mut label, digit, BLACK, dice);
        lettering.middle[0] += 0.18;
    }
    label.to_picture()
}
