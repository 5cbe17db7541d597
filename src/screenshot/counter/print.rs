//! Numbers in any font, near the board. The network that reads the tiles reads their digits too.

use std::ops::Range;

use image::{GrayImage, Luma, RgbImage, imageops};

use crate::screenshot::network::{self, DIGIT_CLASSES};
use crate::screenshot::pixels::Area;

/// How far from the board a number may be, in tiles.
const MAX_TILES_FROM_BOARD: f32 = 4.0;
/// A digit's height is at least this many pixels, and at most this many tiles.
const MIN_HEIGHT_PIXELS: u32 = 7;
const MAX_HEIGHT_TILES: f32 = 1.6;
/// The picture is cut into ink and paper at each of these levels, since nothing says which will do.
const INK_THRESHOLDS: [u8; 3] = [96, 144, 200];
/// The widest gap inside a number, as a share of its height. A narrow 1 may leave this much.
const WIDEST_GAP: f32 = 0.45;
/// One digit alone is too easily a bar or a letter.
const DIGITS_IN_A_NUMBER: Range<usize> = 2..5;
const MIN_CONFIDENCE: f32 = 0.9;

/// A connected patch of ink, by its columns and rows of pixels.
#[derive(Clone)]
struct Glyph {
    columns: Range<u32>,
    rows: Range<u32>,
}

impl Glyph {
    fn height(&self) -> u32 {
        self.rows.len() as u32
    }

    /// Whether `next` could be the next digit of the same number: it is level with this glyph, and close to
    /// its right.
    fn is_followed_by(&self, next: &Self) -> bool {
        let slack = 1 + self.height() / 12;
        let is_in_line = self.rows.start.abs_diff(next.rows.start) <= slack
            && self.rows.end.abs_diff(next.rows.end) <= slack;
        let gap = next.columns.start as f32 - self.columns.end as f32;
        is_in_line && (-1.0..=WIDEST_GAP * self.height() as f32).contains(&gap)
    }
}

/// Whether one of the `wanted` numbers is printed near the board, in any font. It looks on each side of the
/// board, for light ink and for dark, at several thresholds.
pub(super) fn is_any_printed_near(
    picture: &RgbImage,
    board: Area,
    tile_height: f32,
    wanted: [u32; 2],
) -> bool {
    let heights = MIN_HEIGHT_PIXELS..(MAX_HEIGHT_TILES * tile_height) as u32;
    for margin in margins(picture, board, tile_height) {
        for inkiness in [lightness(&margin), darkness(&margin)] {
            for level in INK_THRESHOLDS {
                // Find the shapes that may be digits, group them into words, and read each word as a number.
                let words = group_into_words(find_glyphs(&inkiness, level, &heights));
                if words
                    .iter()
                    .filter_map(|word| read_number(&margin, word))
                    .any(|number| wanted.contains(&number))
                {
                    return true;
                }
            }
        }
    }
    false
}

/// Crops of what lies above the board, below it, and to each side, out to [`MAX_TILES_FROM_BOARD`] tiles.
fn margins(picture: &RgbImage, board: Area, tile_height: f32) -> impl Iterator<Item = RgbImage> {
    let [[far_left, left, right, far_right], [far_top, top, bottom, far_bottom]] = [0, 1].map(|axis| {
        let start = board.corner[axis];
        let end = start + board.size[axis];
        [start - MAX_TILES_FROM_BOARD * tile_height, start, end, end + MAX_TILES_FROM_BOARD * tile_height]
            .map(|pixel| pixel as u32)
    });
    let parts = [
        (far_left..far_right, far_top..top),
        (far_left..far_right, bottom..far_bottom),
        (right..far_right, top..bottom),
        (far_left..left, top..bottom),
    ];
    parts.into_iter().map(|(columns, rows)| {
        imageops::crop_imm(picture, columns.start, rows.start, columns.len() as u32, rows.len() as u32)
            .to_image()
    })
}

/// A grey copy in which light ink has high values. It takes each pixel's strongest channel, so that red on
/// black counts as light.
fn lightness(picture: &RgbImage) -> GrayImage {
    GrayImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue] = picture.get_pixel(x, y).0;
        Luma([red.max(green).max(blue)])
    })
}

/// A grey copy in which dark ink has high values. It inverts each pixel's weakest channel, so that red on
/// white counts as dark.
fn darkness(picture: &RgbImage) -> GrayImage {
    GrayImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue] = picture.get_pixel(x, y).0;
        Luma([u8::MAX - red.min(green).min(blue)])
    })
}

/// The bounding boxes of the shapes that may be digits. A shape is a connected patch of pixels whose
/// `inkiness` is above `level`. It is kept if its height is in `heights`, and it is no wider than it is high.
fn find_glyphs(inkiness: &GrayImage, level: u8, heights: &Range<u32>) -> Vec<Glyph> {
    let width = inkiness.width() as usize;
    let mut is_ink: Vec<_> = inkiness.iter().map(|&value| value > level).collect();
    let mut glyphs = Vec::new();
    for start in 0..is_ink.len() {
        if is_ink[start] {
            let glyph = erase_patch(&mut is_ink, width, start);
            if heights.contains(&glyph.height()) && glyph.columns.len() <= glyph.rows.len() {
                glyphs.push(glyph);
            }
        }
    }
    glyphs
}

/// Clears the ink that is connected to the pixel with index `start`, by a flood fill, and gives its bounding
/// box. `is_ink` has the pixels in rows of `width`.
fn erase_patch(is_ink: &mut [bool], width: usize, start: usize) -> Glyph {
    let mut first = [start % width, start / width];
    let mut last = first;
    let mut waiting = vec![first];
    is_ink[start] = false;
    while let Some([x, y]) = waiting.pop() {
        first = [first[0].min(x), first[1].min(y)];
        last = [last[0].max(x), last[1].max(y)];
        for y in y.saturating_sub(1)..(y + 2).min(is_ink.len() / width) {
            for x in x.saturating_sub(1)..(x + 2).min(width) {
                if std::mem::take(&mut is_ink[y * width + x]) {
                    waiting.push([x, y]);
                }
            }
        }
    }
    Glyph { columns: first[0] as u32..last[0] as u32 + 1, rows: first[1] as u32..last[1] as u32 + 1 }
}

/// Groups the glyphs (shapes that may be digits) into runs that stand side by side, from left to right. Only
/// runs of two to four are kept, since only those may be a mine count.
fn group_into_words(mut glyphs: Vec<Glyph>) -> Vec<Vec<Glyph>> {
    glyphs.sort_by_key(|glyph| glyph.columns.start);
    let mut words: Vec<Vec<Glyph>> = Vec::new();
    for glyph in glyphs {
        match words.iter_mut().rev().find(|word| word[word.len() - 1].is_followed_by(&glyph)) {
            Some(word) => word.push(glyph),
            None => words.push(vec![glyph]),
        }
    }
    words.retain(|word| DIGITS_IN_A_NUMBER.contains(&word.len()));
    words
}

fn read_number(picture: &RgbImage, word: &[Glyph]) -> Option<u32> {
    word.iter().try_fold(0, |number, glyph| Some(10 * number + digit(picture, glyph)?))
}

/// The digit that `glyph`, a box in the picture, shows, if the tile classifier is sure of one.
fn digit(picture: &RgbImage, glyph: &Glyph) -> Option<u32> {
    let sure_digit = |tile: &RgbImage| {
        let probabilities =
            network::classify(tile, Area { corner: [0.0; 2], size: [tile.width() as f32; 2] });
        probabilities[..DIGIT_CLASSES].iter().position(|&chance| chance > MIN_CONFIDENCE)
    };
    let tile = centred_on_blank_tile(picture, glyph);
    // The classifier knows no 9, since no tile shows one. So look for a 6 in the glyph turned upside down.
    if sure_digit(&imageops::rotate180(&tile)) == Some(6) {
        return Some(9);
    }
    sure_digit(&tile).map(|digit| digit as u32)
}

/// Copies a glyph (a box that may hold a digit) to the middle of a square twice its height, filled with the
/// background colour beside it. That looks like a tile, which the classifier can read.
fn centred_on_blank_tile(picture: &RgbImage, Glyph { columns, rows }: &Glyph) -> RgbImage {
    let left = columns.start.saturating_sub(1);
    let top = rows.start.saturating_sub(1);
    let cutting =
        imageops::crop_imm(picture, left, top, columns.len() as u32 + 2, rows.len() as u32 + 2).to_image();
    let side = 2 * rows.len() as u32;
    let mut tile = RgbImage::from_pixel(side, side, *cutting.get_pixel(0, 0));
    imageops::replace(
        &mut tile,
        &cutting,
        ((side - cutting.width()) / 2).into(),
        ((side - cutting.height()) / 2).into(),
    );
    tile
}
