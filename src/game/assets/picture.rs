//! A square sprite, and resampling it to exactly the size that it is drawn at.

use std::io::Cursor;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::{ImageDecoder, codecs::png::PngDecoder};

use super::files::Editable;
use crate::locale::{Phrase, phrase};

/// Larger files are refused before they are decoded.
const MAX_SIDE: u32 = 4096;

/// RGBA pixels, in reading order.
#[derive(Asset, TypePath, Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub side: u32,
    pub pixels: Vec<u8>,
}

impl Editable for Picture {
    const EXTENSIONS: &[&str] = &["png"];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        let decoder = PngDecoder::new(Cursor::new(bytes)).map_err(|_| phrase!("sprite-not-png"))?;
        match decoder.dimensions() {
            (width, height) if width != height => {
                Err(phrase!("sprite-not-square", width = width, height = height))
            }
            (side, _) if side > MAX_SIDE => Err(phrase!("sprite-too-large", max = MAX_SIDE)),
            (side, _) => {
                let image =
                    image::DynamicImage::from_decoder(decoder).map_err(|_| phrase!("sprite-not-png"))?;
                let picture = Self { side, pixels: image.into_rgba8().into_raw() };
                // No tile is drawn larger, and every zoom step resamples what is kept.
                Ok(if side > Self::LARGEST_TILE { picture.resized(Self::LARGEST_TILE) } else { picture })
            }
        }
    }
}

impl Picture {
    /// The most physical pixels along a tile's side.
    pub const LARGEST_TILE: u32 = 192;

    /// Each new pixel is the mean of the area that it covers. That smooths when shrinking, and
    /// keeps pixel art crisp when growing, which `image`'s filters do not both do.
    pub fn resized(&self, side: u32) -> Self {
        let (old, new) = (self.side as usize, side as usize);
        // In units of 1 / (old * new), so that the weights are whole numbers that sum to `old`.
        let overlaps = |to: usize| {
            let (begin, end) = (to * old, (to + 1) * old);
            (begin / new..end.div_ceil(new))
                .map(move |from| (from, (end.min((from + 1) * new) - begin.max(from * new)) as u64))
        };
        let mut pixels = Vec::with_capacity(new * new * 4);
        let mut row = vec![[0_u64; 4]; old];
        for y in 0..new {
            row.fill([0; 4]);
            for (from, weight) in overlaps(y) {
                let source = self.pixels[from * old * 4..][..old * 4].as_chunks::<4>().0;
                for (sum, &[r, g, b, a]) in row.iter_mut().zip(source) {
                    let weight = weight * u64::from(a);
                    *sum = [
                        sum[0] + weight * r as u64,
                        sum[1] + weight * g as u64,
                        sum[2] + weight * b as u64,
                        sum[3] + weight,
                    ];
                }
            }
            for x in 0..new {
                let mut sum = [0; 4];
                for (from, weight) in overlaps(x) {
                    for channel in 0..4 {
                        sum[channel] += weight * row[from][channel];
                    }
                }
                let mean =
                    |total: u64, weight: u64| (total + weight / 2).checked_div(weight).unwrap_or(0) as u8;
                let [r, g, b, a] = sum;
                pixels.extend([mean(r, a), mean(g, a), mean(b, a), mean(a, (old * old) as u64)]);
            }
        }
        Self { side, pixels }
    }

    /// Makes the picture opaque, by laying it on `ground`.
    pub fn over(mut self, ground: Color) -> Self {
        let ground = ground.to_srgba().to_u8_array();
        for pixel in self.pixels.as_chunks_mut::<4>().0 {
            let alpha = u32::from(std::mem::replace(&mut pixel[3], u8::MAX));
            for (own, under) in pixel.iter_mut().zip(ground).take(3) {
                *own = ((u32::from(*own) * alpha + u32::from(under) * (255 - alpha) + 127) / 255) as u8;
            }
        }
        self
    }

    pub fn into_image(self) -> Image {
        Self::texture(Extent3d { width: self.side, height: self.side, depth_or_array_layers: 1 }, self.pixels)
    }

    /// The array texture that a tilemap chunk takes, with a layer for each of `pictures`.
    pub fn stack(side: u32, pictures: impl ExactSizeIterator<Item = Self>) -> Image {
        let size = Extent3d { width: side, height: side, depth_or_array_layers: pictures.len() as u32 };
        Self::texture(size, pictures.map(|picture| picture.pixels).collect::<Vec<_>>().concat())
    }

    pub fn texture(size: Extent3d, pixels: Vec<u8>) -> Image {
        Image::new(
            size,
            TextureDimension::D2,
            pixels,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::all(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grey(side: u32, levels: &[u8]) -> Picture {
        Picture { side, pixels: levels.iter().flat_map(|&level| [level, level, level, 255]).collect() }
    }

    #[test]
    fn shrinking_averages_and_growing_keeps_edges() {
        let checks = grey(2, &[0, 200, 200, 0]);
        assert_eq!(checks.resized(1), grey(1, &[100]));
        assert_eq!(checks.resized(3), grey(3, &[0, 100, 200, 100, 100, 100, 200, 100, 0]));
        assert_eq!(checks.resized(4).pixels[..16], grey(2, &[0, 0, 200, 200]).pixels);
    }

    #[test]
    fn transparent_pixels_lend_no_colour() {
        let dot = Picture { side: 2, pixels: [[255, 0, 0, 255], [0, 255, 0, 0], [0; 4], [0; 4]].concat() };
        assert_eq!(dot.resized(1).pixels, [255, 0, 0, 64]);
    }
}
