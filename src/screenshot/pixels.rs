//! A picture's pixels, and the small patch that stands for one tile of it.

use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage, imageops};
use serde::{Deserialize, Serialize};

use crate::locale::{Phrase, phrase};

const MOST_MEGAPIXELS: u32 = 50;
pub(crate) const MOST_PIXELS: u32 = MOST_MEGAPIXELS * 1_000_000;
/// A larger picture is shrunk. The widest desktops are 5120 pixels, and may show tiles of only 16.
const LONGEST_SIDE: u32 = 5200;

/// A patch's side. The tile is all of it but the [`PATCH_RIM`].
pub(super) const PATCH_SIDE: usize = 24;
pub(super) const PATCH_RIM: usize = 2;

pub(super) type Colour = [f32; 3];
pub(super) type Patch = [[Colour; PATCH_SIDE]; PATCH_SIDE];

/// A part of a picture: its left and top, and its width and height, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Area {
    pub corner: [f32; 2],
    pub size: [f32; 2],
}

/// Whether a file begins as a picture does, even one of a kind that is not read.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // A BMP's signature is just "BM", which text can begin with too. A real header also has zero bytes.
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

/// Decodes an image file, turns it upright if its metadata says so, and shrinks it if it is very large. It
/// fails with a sentence for the player if the file is damaged, too large, or in a format that is not read.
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

/// The picture as a PNG file. It is `None` if the picture has no pixels.
pub(crate) fn to_png(picture: &RgbImage) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    picture.write_with_encoder(PngEncoder::new(&mut file)).ok()?;
    Some(file)
}

/// Refuses an image of this size if it has no pixels, or more than [`MOST_MEGAPIXELS`] million.
fn within_limit((width, height): (u32, u32)) -> Result<(), Phrase> {
    match u64::from(width) * u64::from(height) {
        0 => Err(phrase!("screenshot-broken")),
        pixels if pixels > MOST_PIXELS.into() => Err(phrase!("screenshot-too-large", most = MOST_MEGAPIXELS)),
        _ => Ok(()),
    }
}

/// Shrinks `picture` by the least whole factor that leaves no side longer than [`LONGEST_SIDE`].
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
    let mut sum = [0.0; 3];
    let mut count = 0.0_f32;
    for colour in colours {
        sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
        count += 1.0;
    }
    sum.map(|sum| sum / count.max(1.0))
}

/// The tile in `area`, with a little of what is around it.
pub(super) fn patch(picture: &RgbImage, area: Area) -> Patch {
    resample(picture, area, PATCH_RIM)
}

/// Scales `area` of the picture to a square of `N` pixels a side. The area fills all but the outer `rim`
/// pixels, which show what is around it. Each new pixel is a weighted mean of those under it.
pub(super) fn resample<const N: usize>(picture: &RgbImage, area: Area, rim: usize) -> [[Colour; N]; N] {
    let picture_size = [picture.width(), picture.height()];
    // Along each axis, a tap says what `share` a `pixel` of the picture has in a `place` of the square.
    let [columns, rows] = [0, 1].map(|axis| {
        let step = area.size[axis] / (N - 2 * rim) as f32;
        taps(area.corner[axis] - rim as f32 * step, step, N, picture_size[axis])
    });
    let pixels = picture.as_raw().as_chunks::<3>().0;
    let width = picture.width() as usize;
    let mut square = [[[0.0; 3]; N]; N];
    for row in &rows {
        let line = &pixels[row.pixel * width..][..width];
        let sums = &mut square[row.place];
        for column in &columns {
            for channel in 0..3 {
                sums[column.place][channel] +=
                    f32::from(line[column.pixel][channel]) * column.share * row.share;
            }
        }
    }
    square
}

/// Along one axis: a pixel of the picture, and its share in one place of the square.
struct Tap {
    place: usize,
    pixel: usize,
    share: f32,
}

/// The weights for scaling a picture along one axis. The output has `places` pixels, each of which spans
/// `step` pixels of the picture, beginning at `start`. Each tap gives one picture pixel's share in one output
/// pixel. Past the picture's ends, its outermost pixel is repeated.
fn taps(start: f32, step: f32, places: usize, picture_length: u32) -> Vec<Tap> {
    const MOST_FOR_A_PLACE: usize = 5;
    // Small tiles are smoothed, and large ones are sampled in a few places.
    let width = step.max(1.0);
    let stride = (width as usize).div_ceil(MOST_FOR_A_PLACE).max(1);
    let mut taps = Vec::new();
    for place in 0..places {
        let from = start + (place as f32 + 0.5) * step - width / 2.0;
        let pixels = (from.floor() as i32..(from + width).ceil() as i32).step_by(stride);
        let overlap = |pixel: i32| ((pixel + 1) as f32).min(from + width) - (pixel as f32).max(from);
        let whole = pixels.clone().map(overlap).sum::<f32>().max(1e-6);
        for pixel in pixels {
            taps.push(Tap {
                place,
                pixel: pixel.clamp(0, picture_length as i32 - 1) as usize,
                share: overlap(pixel) / whole,
            });
        }
    }
    taps
}
