//! Animated files for tests. Each frame is a square of one colour.

use std::io::Cursor;

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, ImageFormat, Rgba, RgbaImage};

pub(crate) type Colour = [u8; 4];

fn png(picture: RgbaImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// A PNG with the frames side by side.
pub(crate) fn strip(side: u32, colours: &[Colour]) -> Vec<u8> {
    png(RgbaImage::from_fn(side * colours.len() as u32, side, |x, _| Rgba(colours[(x / side) as usize])))
}

/// A PNG with the frames one above another.
pub(crate) fn upright_strip(side: u32, colours: &[Colour]) -> Vec<u8> {
    png(RgbaImage::from_fn(side, side * colours.len() as u32, |_, y| Rgba(colours[(y / side) as usize])))
}

/// A GIF whose `frames` each have a colour and a duration in milliseconds.
pub(crate) fn gif(side: u32, frames: &[(Colour, u16)], repeats: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = GifEncoder::new(&mut file);
    if repeats {
        encoder.set_repeat(Repeat::Infinite).unwrap();
    }
    for &(colour, ms) in frames {
        let picture = RgbaImage::from_pixel(side, side, Rgba(colour));
        encoder
            .encode_frame(Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(ms.into(), 1)))
            .unwrap();
    }
    drop(encoder);
    file
}

/// An animated PNG whose `frames` each have a colour and a duration in milliseconds. `image` cannot write
/// one, so it is put together from the chunks of still PNGs.
pub(crate) fn apng(side: u32, frames: &[(Colour, u16)], repeats: bool) -> Vec<u8> {
    // The signature and the header's chunk.
    const HEADER: usize = 33;
    let mut file = strip(side, &[frames[0].0])[..HEADER].to_vec();
    let plays = u32::from(!repeats);
    file.extend(chunk(b"acTL", &[(frames.len() as u32).to_be_bytes(), plays.to_be_bytes()].concat()));
    let mut sequence = 0_u32..;
    for (index, &(colour, ms)) in frames.iter().enumerate() {
        let place = [sequence.next().unwrap(), side, side, 0, 0].map(u32::to_be_bytes).concat();
        let delay = [ms, 1000].map(u16::to_be_bytes).concat();
        let dispose_and_blend = vec![0, 0];
        file.extend(chunk(b"fcTL", &[place, delay, dispose_and_blend].concat()));
        let pixels = compressed_pixels(&strip(side, &[colour]));
        if index == 0 {
            file.extend(chunk(b"IDAT", &pixels));
        } else {
            file.extend(chunk(b"fdAT", &[sequence.next().unwrap().to_be_bytes().to_vec(), pixels].concat()));
        }
    }
    file.extend(chunk(b"IEND", &[]));
    file
}

fn chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let body = [kind, data].concat();
    [&(data.len() as u32).to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat()
}

/// The contents of a PNG's `IDAT` chunks.
fn compressed_pixels(png: &[u8]) -> Vec<u8> {
    let mut pixels = Vec::new();
    let mut rest = &png[8..];
    while let Some((length, after)) = rest.split_first_chunk() {
        let length = u32::from_be_bytes(*length) as usize;
        if after.starts_with(b"IDAT") {
            pixels.extend(&after[4..][..length]);
        }
        rest = &after[length + 8..];
    }
    pixels
}
