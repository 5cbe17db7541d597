//! A picture of any shape, as it comes from a file.

use std::io::Cursor;

use bevy::prelude::*;
use image::{DynamicImage, ImageDecoder, ImageReader};

use super::Picture;
use crate::game::runtime::platform;
use crate::locale::{Phrase, phrase};

/// A picture with a longer side is refused before it is decoded. At this size it takes 256 MB.
const MAX_SIDE: u32 = 8192;

/// RGBA pixels, in reading order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bitmap {
    pub size: UVec2,
    pub(super) pixels: Vec<u8>,
}

impl Bitmap {
    /// Decodes a picture file. The format is told from the contents, since paint programs will save one
    /// format under another's name. A file that may be a JPEG must have been through [`decodable`].
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Phrase> {
        let broken = || phrase!("picture-broken");
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| broken())?;
        let mut decoder = reader.into_decoder().map_err(|_| broken())?;
        let size = UVec2::from(decoder.dimensions());
        if size.max_element() > MAX_SIDE {
            return Err(phrase!("sprite-too-large", max = MAX_SIDE));
        }
        if size.min_element() == 0 {
            return Err(broken());
        }
        let orientation = decoder.orientation();
        let decoded = DynamicImage::from_decoder(decoder).map_err(|_| broken())?;
        let mut image = DynamicImage::from(decoded.into_rgba8());
        // A camera stores its pictures sideways, with a note of which way is up.
        if let Ok(orientation) = orientation {
            image.apply_orientation(orientation);
        }
        Ok(Self { size: UVec2::new(image.width(), image.height()), pixels: image.into_bytes() })
    }

    /// This picture, shrunk in proportion if need be, so that neither side is longer than `longest_allowed`
    /// pixels.
    pub(super) fn within(self, longest_allowed: u32) -> Self {
        let longest = self.size.max_element();
        if longest <= longest_allowed {
            return self;
        }
        let size = ((self.size * longest_allowed + longest / 2) / longest).max(UVec2::ONE);
        Self { size, pixels: resample(&self.pixels, self.size, size) }
    }

    /// A copy of the rectangle of `size` whose top left is at `corner`.
    pub(super) fn cut(&self, corner: UVec2, size: UVec2) -> Self {
        let rows = self.pixels.chunks(self.size.x as usize * 4).skip(corner.y as usize).take(size.y as usize);
        let parts: Vec<_> = rows.map(|row| &row[corner.x as usize * 4..][..size.x as usize * 4]).collect();
        Self { size, pixels: parts.concat() }
    }

    /// The luminance of the picture's darkest part and of its brightest, each from 0 to 1, with the colour
    /// `ground` showing through wherever it is clear.
    pub(super) fn luminances(&self, ground: Color) -> [f32; 2] {
        // The picture is averaged down to this size first, so that one stray pixel does not decide.
        const SIDE: u32 = 64;
        let parts = Picture::new(SIDE, resample(&self.pixels, self.size, UVec2::splat(SIDE)));
        let parts = parts.over(ground).pixels;
        let luminances = parts.as_chunks().0.iter().map(|&part| Srgba::from_u8_array(part).luminance());
        luminances.fold([1.0, 0.0], |[least, most], luminance| [least.min(luminance), most.max(luminance)])
    }

    pub fn to_image(&self) -> Image {
        Picture::texture(self.size, self.pixels.clone())
    }
}

/// A file that [`Bitmap::decode`] can read in place of `file`, since on the web only the browser decodes JPEG.
/// A file of any other kind comes back as it is.
pub(super) async fn decodable(file: Vec<u8>) -> Vec<u8> {
    platform::decodable(file, MAX_SIDE * MAX_SIDE).await
}

/// The size of the picture in a file, from its header alone. It is `None` if the file is no picture.
pub(super) fn picture_size(bytes: &[u8]) -> Option<UVec2> {
    if let [0xff, 0xd8, segments @ ..] = bytes {
        return jpeg_size(segments);
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    Some(reader.into_dimensions().ok()?.into())
}

/// The size that is given among the `segments` of a JPEG file. The web build has no decoder to ask.
fn jpeg_size(mut segments: &[u8]) -> Option<UVec2> {
    loop {
        match *segments {
            // Padding.
            [0xff, 0xff, ..] => segments = &segments[1..],
            // The start of a baseline, extended or progressive frame. Its length and precision come first.
            [0xff, 0xc0..=0xc2, _, _, _, height_high, height_low, width_high, width_low, ..] => {
                let width = u16::from_be_bytes([width_high, width_low]);
                let height = u16::from_be_bytes([height_high, height_low]);
                return Some(UVec2::new(width.into(), height.into()));
            }
            [0xff, _, length_high, length_low, ..] => {
                segments = segments.get(2 + usize::from(u16::from_be_bytes([length_high, length_low]))..)?;
            }
            _ => return None,
        }
    }
}

/// Resizes RGBA pixels from the size `old` to `new`.
///
/// Each new pixel is the mean of the area that it covers. That smooths when shrinking, and keeps pixel art
/// crisp when growing. None of `image`'s filters does both.
pub(super) fn resample(source: &[u8], old: UVec2, new: UVec2) -> Vec<u8> {
    let old = old.as_usizevec2();
    let new = new.as_usizevec2();
    let columns: Vec<Vec<_>> = (0..new.x).map(|x| overlaps(x, old.x, new.x).collect()).collect();
    let source = source.as_chunks::<4>().0;
    let area = (old.x * old.y) as u64;
    let mut pixels = vec![[0; 4]; new.x * new.y];
    for (y, line) in pixels.chunks_mut(new.x).enumerate() {
        let rows: Vec<_> = overlaps(y, old.y, new.y).map(|(y, down)| (&source[y * old.x..], down)).collect();
        for (pixel, columns) in line.iter_mut().zip(&columns) {
            *pixel = flat_colour(&rows, columns).unwrap_or_else(|| mean_colour(&rows, columns, area));
        }
    }
    pixels.into_flattened()
}

/// A row of old pixels, and its weight.
type Row<'a> = (&'a [[u8; 4]], u64);

/// A shortcut for resizing: returns the colour of a block of pixels if they are all the same, or else `None`.
/// Most of a sprite is one colour, and comparing is far quicker than averaging.
///
/// The block is where `rows` cross `columns`. A row is a slice of pixels, and a column is an x coordinate.
/// Each comes paired with a weight for averaging, which is not needed here.
fn flat_colour(rows: &[Row], columns: &[(usize, u64)]) -> Option<[u8; 4]> {
    let left = columns[0].0;
    let right = left + columns.len();
    let top = rows[0].0[left..right].as_flattened();
    // A row is one colour if it equals itself shifted by one pixel.
    let is_flat = top[4..] == top[..top.len() - 4]
        && rows.iter().all(|(row, _)| row[left..right].as_flattened() == top);
    if is_flat { Some(rows[0].0[left]) } else { None }
}

/// Averages a block of source pixels into one pixel of a resized picture.
///
/// The block is where `rows` cross `columns`. A row is a slice of pixels, and a column is an x coordinate.
/// Each comes paired with a weight. A pixel's weight is its row's times its column's, and these add up to
/// `area`. Colours are also weighted by alpha, so that a transparent pixel adds no colour.
fn mean_colour(rows: &[Row], columns: &[(usize, u64)], area: u64) -> [u8; 4] {
    let [mut red, mut green, mut blue, mut alpha] = [0; 4];
    for &(row, down) in rows {
        for &(x, across) in columns {
            let [r, g, b, a] = row[x];
            let weight = down * across * a as u64;
            red += weight * r as u64;
            green += weight * g as u64;
            blue += weight * b as u64;
            alpha += weight;
        }
    }
    let mean = |total: u64, weight: u64| (total + weight / 2).checked_div(weight).unwrap_or(0) as u8;
    [mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, area)]
}

/// For resizing a line of `old` pixels to `new` pixels: the index of each old pixel that overlaps the new
/// pixel at index `to`, with the length of the overlap as its weight. The weights sum to `old`.
fn overlaps(to: usize, old: usize, new: usize) -> impl Iterator<Item = (usize, u64)> {
    // In these units an old pixel is `new` long, and a new pixel is `old` long.
    let begin = to * old;
    let end = begin + old;
    (begin / new..end.div_ceil(new))
        .map(move |from| (from, (end.min((from + 1) * new) - begin.max(from * new)) as u64))
}

#[test]
fn a_jpegs_size_is_read_from_its_header() {
    let mut file = Cursor::new(Vec::new());
    image::RgbImage::new(300, 17).write_to(&mut file, image::ImageFormat::Jpeg).unwrap();
    let file = file.into_inner();
    assert_eq!(picture_size(&file), Some(UVec2::new(300, 17)));
    assert_eq!(picture_size(&file[..20]), None);
}
