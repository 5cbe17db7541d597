//! A font of 3 by 5 pixels, for the odds on pixel art.

use bevy::prelude::*;

use crate::game::view::PixelGrid;

const HEIGHT: u32 = 5;
/// From one character to the next: its three columns, and a gap.
const ADVANCE: u32 = 4;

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

/// A clear tile with `text`, of up to three characters, on a plate that leaves one pixel around it. `top` is
/// the plate's first row.
pub(super) fn label(text: &str, top: u32, plate: Color, ink: Color) -> PixelGrid {
    let width = text.len() as u32 * ADVANCE + 1;
    let left = (PixelGrid::SIDE - width) / 2;
    let mut grid = PixelGrid::default();
    grid.fill(URect::new(left, top, left + width, top + HEIGHT + 2), plate);
    let mut pen = UVec2::new(left, top) + 1;
    for character in text.chars() {
        if let Some((_, rows)) = GLYPHS.iter().find(|(known, _)| *known == character) {
            grid.stamp(pen, rows, ink);
        }
        pen.x += ADVANCE;
    }
    grid
}
