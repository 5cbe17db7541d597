//! A picture's pixels, and the small patch that stands for one tile of it.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage, imageops};

use crate::locale::{Phrase, phrase};

const MOST_MEGAPIXELS: u64 = 50;
/// A larger picture is shrunk. The widest desktops are 5120 pixels, and may show tiles of only 16.
const LONGEST_SIDE: u32 = 5200;

/// A patch's side. The tile is all of it but the [`RIM`].
pub(super) const SIDE: usize = 24;
pub(super) const RIM: usize = 2;

pub(super) type Colour = [f32; 3];
pub(super) type Patch = [[Colour; SIDE]; SIDE];

/// A part of a picture: its left and top, and its width and height, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub corner: [f32; 2],
    pub size: [f32; 2],
}

/// Whether a file begins as a picture does, even one of a kind that is not read.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // Its signature is only two letters, which a text can begin with too.
        Ok(ImageFormat::Bmp) => bytes.iter().take(18).any(|&byte| byte == 0),
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP | ImageFormat::Gif) => true,
        _ => unread_format(bytes).is_some(),
    }
}

/// The name of a format that phones and scanners save in, and that is not read.
fn unread_format(bytes: &[u8]) -> Option<&'static str> {
    match (image::guess_format(bytes), bytes.get(4..12)) {
        (Ok(ImageFormat::Tiff), _) => Some("TIFF"),
        (_, Some(b"ftypavif" | b"ftypavis")) => Some("AVIF"),
        (_, Some(b"ftypheic" | b"ftypheix" | b"ftypmif1")) => Some("HEIC"),
        _ => None,
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbImage, Phrase> {
    if let Some(format) = unread_format(bytes) {
        return Err(phrase!("screenshot-unread-format", format = format));
    }
    let broken = || phrase!("screenshot-broken");
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| broken())?;
    reader.limits(Limits::default());
    let mut decoder = reader.into_decoder().map_err(|_| broken())?;
    within_limit(decoder.dimensions())?;
    let orientation = decoder.orientation();
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|_| broken())?;
    if let Ok(orientation) = orientation {
        picture.apply_orientation(orientation);
    }
    Ok(shrunk(picture.into_rgb8()))
}

pub(crate) fn within_limit((width, height): (u32, u32)) -> Result<(), Phrase> {
    match u64::from(width) * u64::from(height) {
        0 => Err(phrase!("screenshot-broken")),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => {
            Err(phrase!("screenshot-too-large", most = MOST_MEGAPIXELS))
        }
        _ => Ok(()),
    }
}

fn shrunk(picture: RgbImage) -> RgbImage {
    match picture.width().max(picture.height()).div_ceil(LONGEST_SIDE) {
        0 | 1 => picture,
        times => {
            imageops::thumbnail(&picture, picture.width().div_ceil(times), picture.height().div_ceil(times))
        }
    }
}

/// The largest difference in any channel.
pub(super) fn difference(a: Colour, b: Colour) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}

pub(super) fn mean(colours: impl Iterator<Item = Colour>) -> Colour {
    let (sum, count) = colours.fold(([0.0; 3], 0.0_f32), |(sum, count), colour| {
        ([0, 1, 2].map(|c| sum[c] + colour[c]), count + 1.0)
    });
    sum.map(|sum: f32| sum / count.max(1.0))
}

/// The tile in `area`, with a little of what is around it.
pub(super) fn patch(picture: &RgbImage, area: Area) -> Patch {
    let columns = taps(area.corner[0], area.size[0], picture.width());
    let rows = taps(area.corner[1], area.size[1], picture.height());
    let (pixels, width) = (picture.as_raw().as_chunks::<3>().0, picture.width() as usize);
    let mut patch = [[[0.0; 3]; SIDE]; SIDE];
    for &(down, y, row_weight) in &rows {
        let (line, out) = (&pixels[y * width..][..width], &mut patch[down]);
        for &(across, x, weight) in &columns {
            (0..3).for_each(|c| out[across][c] += f32::from(line[x][c]) * weight * row_weight);
        }
    }
    patch
}

/// Along one axis: a place in the patch, a pixel that it covers, and that pixel's share.
fn taps(start: f32, length: f32, limit: u32) -> Vec<(usize, usize, f32)> {
    let step = length / (SIDE - 2 * RIM) as f32;
    // Small tiles are smoothed, and large ones are sampled in a few places.
    let (width, most) = (step.max(1.0), 4);
    let mut taps = Vec::new();
    for place in 0..SIDE {
        let from = start + (place as f32 + 0.5 - RIM as f32) * step - width / 2.0;
        let stride = (width as usize).div_ceil(most + 1).max(1);
        let pixels = (from.floor() as i32..(from + width).ceil() as i32).step_by(stride);
        let cover = |pixel: i32| ((pixel + 1) as f32).min(from + width) - (pixel as f32).max(from);
        let whole: f32 = pixels.clone().map(cover).sum();
        taps.extend(
            pixels.map(|pixel| {
                (place, pixel.clamp(0, limit as i32 - 1) as usize, cover(pixel) / whole.max(1e-6))
            }),
        );
    }
    taps
}
