//! Displays of three red seven-segment digits, as the classic game has above its board.

use std::ops::Range;

use image::RgbImage;

use crate::screenshot::pixels::Area;

/// How far above the board a counter may be, in tiles.
const MAX_TILES_FROM_BOARD: f32 = 6.0;
/// Of a display's width.
const GAP_BETWEEN_DIGITS: f32 = 0.055;
/// Unlit segments often glow. One between these shares of the brightest makes its display unreadable.
const UNLIT: f32 = 0.55;
const LIT: f32 = 0.72;

/// A pixel is part of a display if it is this much redder than grey, in levels of 255.
const MIN_REDNESS: f32 = 35.0;
/// In tiles: the least room between the board and a display, and the widest gap between one's segments.
const ABOVE_THE_BOARD: f32 = 0.2;
const GAP_BETWEEN_SEGMENTS: f32 = 0.25;
/// Two displays are farther apart than this, as a share of their height.
const GAP_BETWEEN_DISPLAYS: f32 = 0.6;
/// In pixels. The segments of a lower display run together.
const MIN_HEIGHT_PIXELS: f32 = 12.0;
/// A display of three digits is so many times as wide as it is high.
const ASPECT_RATIOS: Range<f32> = 1.5..2.3;

/// Where each segment crosses its digit, across and down: clockwise from the top, and then the middle.
const SEGMENTS: [[Range<f32>; 2]; 7] = [
    [0.4..0.6, 0.0..0.2],
    [0.72..1.0, 0.22..0.34],
    [0.72..1.0, 0.66..0.78],
    [0.4..0.6, 0.8..1.0],
    [0.0..0.28, 0.66..0.78],
    [0.0..0.28, 0.22..0.34],
    [0.4..0.6, 0.4..0.6],
];
/// The lit segments of 0 to 9, the first in the lowest bit.
pub(in crate::screenshot) const LIT_SEGMENTS_OF_DIGIT: [u8; 10] =
    [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/// Its columns and rows of pixels.
type Display = [Range<u32>; 2];

/// What each display above the board shows, from the left, where that is clear.
pub(super) fn read_displays(picture: &RgbImage, board: Area, tile_height: f32) -> Vec<Option<u32>> {
    displays(picture, board, tile_height).iter().map(|display| read_number(picture, display)).collect()
}

/// How much redder a pixel is than grey. Pink and orange count for nothing.
fn redness(picture: &RgbImage, x: u32, y: u32) -> f32 {
    let [red, green, blue] = picture.get_pixel_checked(x, y).map_or([0.0; 3], |pixel| pixel.0.map(f32::from));
    let rest = green.max(blue);
    if red > 2.0 * rest { red - rest } else { 0.0 }
}

/// Joins ascending `places` into ranges, bridging gaps of up to `gap` missing places. With a gap of 1, the
/// places 1, 2, 4 and 9 give `1..5` and `9..10`.
fn runs(places: impl Iterator<Item = u32>, gap: f32) -> Vec<Range<u32>> {
    let places: Vec<_> = places.collect();
    places.chunk_by(|a, b| (b - a - 1) as f32 <= gap).map(|run| run[0]..run[run.len() - 1] + 1).collect()
}

/// Finds the red seven-segment displays above the board, and gives the columns and rows of pixels of each,
/// from the left. They are the wide red things in the nearest band of rows that has any red.
///
/// It gives none unless the first is over the board's left half, where a mine counter would be. The area is
/// the board's.
fn displays(
    picture: &RgbImage,
    Area { corner: [left, top], size: [width, _] }: Area,
    tile_height: f32,
) -> Vec<Display> {
    let is_red = |x, y| redness(picture, x, y) > MIN_REDNESS;
    let across = (left - tile_height) as u32..(left + width + tile_height) as u32;
    let above =
        (top - MAX_TILES_FROM_BOARD * tile_height) as u32..(top - ABOVE_THE_BOARD * tile_height) as u32;
    let bands =
        runs(above.filter(|&y| across.clone().any(|x| is_red(x, y))), GAP_BETWEEN_SEGMENTS * tile_height);
    let Some(rows) = bands.last() else { return Vec::new() };
    let height = rows.len() as f32;
    let mut columns =
        runs(across.filter(|&x| rows.clone().any(|y| is_red(x, y))), GAP_BETWEEN_DISPLAYS * height);
    // Keep only what is wider than it is high, since the smiley button may have a red mouth.
    columns.retain(|run| run.len() as f32 > height);
    let is_left = columns.first().is_some_and(|first| (first.end as f32) < left + width / 2.0);
    if !is_left {
        return Vec::new();
    }
    columns.into_iter().map(|columns| [columns, rows.clone()]).collect()
}

/// The number on a red seven-segment display of three digits. `None` if the display is too small or the wrong
/// shape, if some segment is neither clearly lit nor clearly dark, or if the lit ones make no digit.
fn read_number(picture: &RgbImage, [columns, rows]: &Display) -> Option<u32> {
    let width = columns.len() as f32;
    let height = rows.len() as f32;
    if height < MIN_HEIGHT_PIXELS || !ASPECT_RATIOS.contains(&(width / height)) {
        return None;
    }
    let digit_spacing = width * (1.0 + GAP_BETWEEN_DIGITS) / 3.0;
    let digit_size = [digit_spacing - width * GAP_BETWEEN_DIGITS, height];
    // How bright each of the seven segments of each digit is.
    let digits = [0.0, 1.0, 2.0].map(|place| {
        let corner = [columns.start as f32 + place * digit_spacing, rows.start as f32];
        SEGMENTS.map(|segment| brightness(picture, Area { corner, size: digit_size }, segment))
    });
    let brightest = digits.as_flattened().iter().copied().fold(1.0, f32::max);
    let mut number = 0;
    for segments in digits {
        let mut lit_bits = 0;
        for (bit, brightness) in segments.into_iter().enumerate() {
            match brightness / brightest {
                ..UNLIT => {}
                LIT.. => lit_bits |= 1 << bit,
                _ => return None,
            }
        }
        number = 10 * number + LIT_SEGMENTS_OF_DIGIT.iter().position(|&digit| digit == lit_bits)? as u32;
    }
    Some(number)
}

/// How brightly one segment of a seven-segment digit glows red. `segment` is a box across its stroke, in
/// shares of the `digit`'s width and height. Strokes differ in thickness, so it takes the brightest line of
/// pixels that runs along the stroke.
fn brightness(picture: &RgbImage, digit: Area, segment: [Range<f32>; 2]) -> f32 {
    let is_upright = !segment[0].contains(&0.5);
    let [columns, rows] = [0, 1].map(|axis| {
        let pixel = |share: f32| (digit.corner[axis] + share * digit.size[axis]).round() as u32;
        pixel(segment[axis].start)..pixel(segment[axis].end)
    });
    let (lines, along) = if is_upright { (columns, rows) } else { (rows, columns) };
    let at =
        |line, step| if is_upright { redness(picture, line, step) } else { redness(picture, step, line) };
    lines
        .map(|line| along.clone().map(|step| at(line, step)).sum::<f32>() / along.len() as f32)
        .fold(0.0, f32::max)
}
