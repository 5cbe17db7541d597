//! A font of 3 by 5 pixels, for the odds on pixel art.

use bevy::prelude::*;

use crate::game::view::PixelGrid;

const WIDTH: u32 = 3;
const HEIGHT: u32 = 5;

/// The rows of each character that a percentage can have.
const GLYPHS: [(char, [&str; HEIGHT as usize]); 13] = [
    ('0', ["###", "#.#", "#.#", "#.#", "###"]),
    ('1', [".#.", "##.", ".#.", ".#.", "###"]),
    ('2', ["###", "..#", "###", "#..", "###"]),
    ('3', ["###", "..#", ".##", "..#", "###"]),
    ('4', ["#.#", "#.#", "###", "..#", "..#"]),
    ('5', ["###", "#..", "###", "..#", "###"]),
    ('6', ["###", "#..", "###", "#.#", "###"]),
    ('7', ["###", "..#", "..#", ".#.", ".#."]),
    ('8', ["###", "#.#", "###", "#.#", "###"]),
    ('9', ["###", "#.#", "###", "..#", "###"]),
    ('<', ["..#", ".#.", "#..", ".#.", "..#"]),
    ('>', ["#..", ".#.", "..#", ".#.", "#.."]),
    ('%', ["#.#", "..#", ".#.", "#..", "#.#"]),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DigitSize {
    Usual,
    /// Twice as tall, and twice as wide too if there are no more than two characters.
    Double,
}

/// A clear tile with `text`, of up to three characters, on a plate that leaves one pixel around it. `top` is
/// the plate's first row.
pub(super) fn label(text: &str, top: u32, size: DigitSize, plate: Color, ink: Color) -> PixelGrid {
    // How many pixels of the tile each pixel of the font takes.
    let pixel = match size {
        DigitSize::Usual => UVec2::ONE,
        DigitSize::Double if text.len() <= 2 => UVec2::splat(2),
        DigitSize::Double => UVec2::new(1, 2),
    };
    let advance = WIDTH * pixel.x + 1;
    let width = text.len() as u32 * advance + 1;
    let left = (PixelGrid::SIDE - width) / 2;
    let mut grid = PixelGrid::default();
    grid.fill(URect::new(left, top, left + width, top + HEIGHT * pixel.y + 2), plate);
    let mut pen = UVec2::new(left, top) + 1;
    for character in text.chars() {
        if let Some((_, rows)) = GLYPHS.iter().find(|(known, _)| *known == character) {
            grid.stamp_enlarged(pen, rows, pixel, ink);
        }
        pen.x += advance;
    }
    grid
}
