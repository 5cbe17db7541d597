//! A square sprite, and resampling it to exactly the size that it is drawn at.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::bitmap::{Bitmap, resample};
use super::files::Editable;
use crate::locale::Phrase;

/// WCAG adds this to each luminance before it divides one by the other to get their contrast.
pub(super) const FLARE: f32 = 0.05;

/// A square of RGBA pixels, in reading order.
#[derive(Asset, TypePath, Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub side: u32,
    /// Clones share these until one is changed. A theme has each sprite in several places.
    pub pixels: Arc<Vec<u8>>,
}

impl Editable for Picture {
    const EXTENSIONS: &[&str] = &["png"];

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        Ok(Self::fitting(Bitmap::decode(bytes)?))
    }
}

impl Picture {
    /// The most physical pixels along a tile's side.
    pub const LARGEST_TILE: u32 = 192;

    pub fn new(side: u32, pixels: Vec<u8>) -> Self {
        Self { side, pixels: Arc::new(pixels) }
    }

    pub fn into_pixels(self) -> Vec<u8> {
        Arc::unwrap_or_clone(self.pixels)
    }

    /// Makes a square picture of `bitmap`, by centring it between clear margins. One that is larger than any
    /// tile is shrunk first.
    pub(super) fn fitting(bitmap: Bitmap) -> Self {
        // No tile is drawn larger than this, and a smaller picture is quicker to resample at each zoom.
        let Bitmap { size, pixels } = bitmap.within(Self::LARGEST_TILE);
        let side = size.max_element();
        let margin = (UVec2::splat(side) - size) / 2;
        let mut square = vec![0; (side * side * 4) as usize];
        for (y, row) in (margin.y..).zip(pixels.chunks(size.x as usize * 4)) {
            square[((y * side + margin.x) * 4) as usize..][..row.len()].copy_from_slice(row);
        }
        Self::new(side, square)
    }

    /// A picture in which every pixel is clear.
    pub fn clear(side: u32) -> Self {
        Self::new(side, vec![0; (side * side * 4) as usize])
    }

    /// The smallest picture that has an area of `size` at its top left. `colour` gives each pixel of that area,
    /// and the rest are clear.
    pub fn of_area(size: UVec2, colour: impl Fn(UVec2) -> [u8; 4]) -> Self {
        let side = size.max_element();
        let mut picture = Self::clear(side);
        let pixels = picture.texels_mut();
        for y in 0..size.y {
            for x in 0..size.x {
                pixels[(y * side + x) as usize] = colour(UVec2::new(x, y));
            }
        }
        picture
    }

    /// The pixel `at`, or `None` if that is outside the picture.
    pub fn get(&self, at: UVec2) -> Option<[u8; 4]> {
        if at.max_element() >= self.side {
            return None;
        }
        Some(self.pixels.as_chunks().0[(at.y * self.side + at.x) as usize])
    }

    pub fn resized(&self, side: u32) -> Self {
        Self::new(side, resample(&self.pixels, UVec2::splat(self.side), UVec2::splat(side)))
    }

    fn texels(&self) -> impl Iterator<Item = [u8; 4]> {
        self.pixels.as_chunks().0.iter().copied()
    }

    pub fn texels_mut(&mut self) -> &mut [[u8; 4]] {
        Arc::make_mut(&mut self.pixels).as_chunks_mut().0
    }

    /// Whether every pixel is clear.
    pub(super) fn is_blank(&self) -> bool {
        self.texels().all(|[.., alpha]| alpha == 0)
    }

    /// Whether it is a shape on a clear ground: some pixels are clear, and some are not.
    pub(super) fn is_cut_out(&self) -> bool {
        !self.is_blank() && self.texels().any(|[.., alpha]| alpha == 0)
    }

    /// The same picture without its colours.
    pub fn in_greys(mut self) -> Self {
        for pixel in self.texels_mut() {
            let colour = Srgba::from_u8_array(*pixel);
            let grey = Srgba::from(LinearRgba::gray(colour.luminance()));
            *pixel = grey.with_alpha(colour.alpha).to_u8_array();
        }
        self
    }

    /// Whether it is a plain white shape, which can take any tint.
    pub fn is_white(&self) -> bool {
        // Both limits are loose, to allow for smoothed edges and a white that is not quite pure.
        const HALF_CLEAR: u8 = 128;
        const NEARLY_WHITE: u8 = 240;
        self.texels().all(|[r, g, b, alpha]| alpha < HALF_CLEAR || r.min(g).min(b) > NEARLY_WHITE)
    }

    /// This picture laid over the picture `ground`, which shows through wherever this one is clear.
    pub(super) fn on(&self, ground: &Self) -> Self {
        if self.texels().all(|[.., alpha]| alpha == u8::MAX) {
            return self.clone();
        }
        // Pictures of two sizes are combined at the largest size that is drawn, so pixel art stays crisp.
        let side = if self.side == ground.side { self.side } else { Self::LARGEST_TILE };
        let [mut top, ground] =
            [self, ground].map(|layer| if layer.side == side { layer.clone() } else { layer.resized(side) });
        for (pixel, under) in top.texels_mut().iter_mut().zip(ground.texels()) {
            blend(pixel, under);
        }
        top
    }

    /// This picture laid on the colour `ground`. The result is opaque if that colour is.
    pub fn over(mut self, ground: Color) -> Self {
        let ground = ground.to_srgba().to_u8_array();
        for pixel in self.texels_mut().iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
            blend(pixel, ground);
        }
        self
    }

    /// A faded copy of this tile, with its symbol (such as a digit) redrawn in the faintest grey that is
    /// still legible.
    ///
    /// `ground` is the same tile without the symbol, so the symbol is wherever the two differ.
    /// `behind` is the colour that shows through where the tiles are clear.
    pub fn dimmed(&self, ground: &Self, behind: Color) -> Self {
        let mut dimmed = self.clone().over(behind).dimmed_opaque(&ground.clone().over(behind));
        // Give back the transparency that was taken away to compare colours.
        let originals = self.texels().zip(ground.texels());
        for (pixel, (own, under)) in dimmed.texels_mut().iter_mut().zip(originals) {
            if own == under {
                *pixel = own;
            } else {
                pixel[3] = own[3];
            }
        }
        dimmed
    }

    /// [`Self::dimmed`], for a tile and a `ground` that are both opaque.
    fn dimmed_opaque(&self, ground: &Self) -> Self {
        // WCAG's least contrast for graphics.
        const CONTRAST: f32 = 3.0;
        let luminance = |texel: [u8; 4]| Srgba::from_u8_array(texel).luminance();
        // How much a pixel of the symbol differs from the ground under it.
        let difference = |(own, under): ([u8; 4], [u8; 4])| {
            (0..3).map(|channel| own[channel].abs_diff(under[channel])).max().unwrap_or(0)
        };
        let pairs = || self.texels().zip(ground.texels());
        // Find the pixel at which the symbol stands out most, paired with the ground's pixel there.
        let Some(boldest) = pairs().max_by_key(|&pair| difference(pair)) else { return self.clone() };
        // Solve WCAG's formula, contrast = (lighter + FLARE) / (darker + FLARE), for the grey. Make it darker
        // than the ground, unless the ground is so dark that even black would not do.
        let ground_luminance = luminance(boldest.1) + FLARE;
        let darker = ground_luminance / CONTRAST;
        let grey_luminance =
            if darker > FLARE { darker - FLARE } else { ground_luminance * CONTRAST - FLARE };
        let grey = Srgba::from(LinearRgba::rgb(grey_luminance, grey_luminance, grey_luminance));
        // A symbol may have several colours, so a pixel is fully grey if it differs from the ground at
        // least half as much as the boldest one does.
        let greyness =
            |pair| (2.0 * f32::from(difference(pair)) / f32::from(difference(boldest).max(1))).min(1.0);
        let pixels = pairs()
            .flat_map(|pair| Srgba::from_u8_array(pair.1).mix(&grey, greyness(pair).powi(2)).to_u8_array());
        Self::new(self.side, pixels.collect())
    }

    pub fn into_image(self) -> Image {
        Self::texture(UVec2::splat(self.side), self.into_pixels())
    }

    /// An image of the area of `size` at this picture's top left.
    pub fn cropped_image(self, size: UVec2) -> Image {
        Self::texture(size, self.placed_in(URect::from_corners(UVec2::ZERO, size), size))
    }

    /// The pixels of a clear rectangle of `size`, in which `area` is filled from this picture's top left.
    fn placed_in(self, area: URect, size: UVec2) -> Vec<u8> {
        if area.size() == size && size == UVec2::splat(self.side) {
            return self.into_pixels();
        }
        let mut pixels = vec![0; size.element_product() as usize * 4];
        let row_length = area.width() as usize * 4;
        for (y, row) in (area.min.y..area.max.y).zip(self.pixels.chunks(self.side as usize * 4)) {
            pixels[(y * size.x + area.min.x) as usize * 4..][..row_length]
                .copy_from_slice(&row[..row_length]);
        }
        pixels
    }

    /// Stacks `pictures` into the array texture that a tilemap needs. Each layer has this `size`, and is clear
    /// but for `area`, which is filled from the top left of a picture.
    ///
    /// OpenGL and WebGL2 guess a texture's kind from its shape. They take a single layer for a plain texture,
    /// and a multiple of six layers for a cube map. Either would be drawn black, so blank layers are added to
    /// avoid those counts.
    pub fn stack(size: UVec2, area: URect, pictures: impl Iterator<Item = Self>) -> Image {
        const CUBE_FACES: usize = 6;
        let mut layers: Vec<_> = pictures.map(|picture| picture.placed_in(area, size)).collect();
        while layers.len() == 1 || layers.len().is_multiple_of(CUBE_FACES) {
            layers.push(vec![0; size.element_product() as usize * 4]);
        }
        let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: layers.len() as u32 };
        Self::image(size, layers.concat())
    }

    /// A plain texture. Only [`Self::stack`] makes one with layers.
    pub fn texture(size: UVec2, pixels: Vec<u8>) -> Image {
        Self::image(Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }, pixels)
    }

    /// Wraps sRGB pixels with alpha as a Bevy image.
    fn image(size: Extent3d, pixels: Vec<u8>) -> Image {
        Image::new(
            size,
            TextureDimension::D2,
            pixels,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::all(),
        )
    }
}

/// Replaces the RGBA `pixel` with the result of laying it over `under`, by ordinary alpha blending. Either
/// may be partly clear.
fn blend(pixel: &mut [u8; 4], under: [u8; 4]) {
    if pixel[3] == 0 {
        *pixel = under;
        return;
    }
    let own_share = u32::from(pixel[3]) * 255;
    let under_share = u32::from(under[3]) * u32::from(255 - pixel[3]);
    let total = own_share + under_share;
    for (own, under) in pixel.iter_mut().zip(under).take(3) {
        let sum = u32::from(*own) * own_share + u32::from(under) * under_share;
        *own = (sum + total / 2).checked_div(total).unwrap_or(0) as u8;
    }
    pixel[3] = ((total + 127) / 255) as u8;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grey(side: u32, levels: &[u8]) -> Picture {
        Picture::new(side, levels.iter().flat_map(|&level| [level, level, level, 255]).collect())
    }

    #[test]
    fn shrinking_averages_and_growing_keeps_edges() {
        let checks = grey(2, &[0, 200, 200, 0]);
        assert_eq!(checks.resized(1), grey(1, &[100]));
        assert_eq!(checks.resized(3), grey(3, &[0, 100, 200, 100, 100, 100, 200, 100, 0]));
        assert_eq!(checks.resized(4).pixels[..16], *grey(2, &[0, 0, 200, 200]).pixels);
    }

    #[test]
    fn a_dimmed_number_is_fainter_and_still_legible_on_light_and_on_dark() {
        for (ground, ink, dimmed) in [(255, 0, 149), (0, 255, 89)] {
            assert_eq!(
                grey(2, &[ground, ink, ground, ground]).dimmed(&grey(2, &[ground; 4]), Color::BLACK).pixels
                    [..5],
                [ground, ground, ground, 255, dimmed]
            );
        }
    }

    #[test]
    fn a_black_number_on_a_clear_tile_is_dimmed_and_the_tile_stays_clear() {
        let clear = Picture::new(2, vec![0; 16]);
        let number = Picture::new(2, [[0, 0, 0, 255], [0; 4], [0; 4], [0; 4]].concat());
        assert_eq!(number.dimmed(&clear, Color::WHITE).pixels[..8], [149, 149, 149, 255, 0, 0, 0, 0]);
    }

    #[test]
    fn no_stack_has_a_shape_that_open_gl_takes_for_a_plain_texture_or_a_cube_map() {
        for count in 0..=u8::MAX {
            let stack =
                Picture::stack(UVec2::ONE, URect::new(0, 0, 1, 1), (0..count).map(|level| grey(1, &[level])));
            let layers = stack.texture_descriptor.size.depth_or_array_layers;
            assert!(layers > 1 && !layers.is_multiple_of(6), "{count} pictures made {layers} layers");
            let given = grey(1, &Vec::from_iter(0..count));
            assert!(stack.data.unwrap().starts_with(&given.pixels));
        }
    }

    #[test]
    fn transparent_pixels_lend_no_colour() {
        let dot = Picture::new(2, [[255, 0, 0, 255], [0, 255, 0, 0], [0; 4], [0; 4]].concat());
        assert_eq!(*dot.resized(1).pixels, [255, 0, 0, 64]);
    }

    #[test]
    fn an_oblong_is_centred_and_not_stretched() {
        let wide = Picture::fitting(Bitmap { size: UVec2::new(3, 1), pixels: vec![9; 12] });
        assert_eq!(*wide.pixels, [[0; 12], [9; 12], [0; 12]].concat());
        let sliver = Picture::fitting(Bitmap { size: UVec2::new(1, 4000), pixels: vec![255; 16_000] });
        assert_eq!(sliver.texels().filter(|&texel| texel == [255; 4]).count(), 192);
    }

    #[test]
    fn the_ground_shows_through_as_far_as_the_symbol_is_clear() {
        let symbol =
            Picture::new(2, [[200, 200, 200, 255], [200, 200, 200, 51], [7, 7, 7, 0], [0; 4]].concat());
        assert_eq!(symbol.on(&grey(2, &[100; 4])), grey(2, &[200, 120, 100, 100]));
        assert_eq!(symbol.on(&grey(3, &[100; 9])).resized(2), grey(2, &[200, 120, 100, 100]));
    }
}
