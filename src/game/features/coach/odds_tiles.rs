//! A tileset of percentages, so that the odds on a whole screen of tiles cost one more chunk each.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};

use super::pixel_digits::{self, DigitSize};
use crate::game::assets::{Picture, TileStyle};
use crate::game::view::{Layer, TileShape};
use crate::locale::percent_text;

/// The largest tile that is drawn, in pixels. Larger tiles stretch this one, because each zoom draws all
/// 206 labels again.
pub(super) const LARGEST: u32 = 108;
/// How many different percentages there are: 0, under 1, 1 to 99, over 99, and 100.
const LEVELS: usize = 103;
/// A theme's font is used only if it has all of these.
pub(super) const DIGITS: &str = "0123456789";

// The colours, in sRGB from 0 to 255, and the sizes below were chosen by eye.
const INK: Vec3 = Vec3::new(20.0, 24.0, 36.0);
const GREEN: Vec3 = Vec3::new(120.0, 226.0, 150.0);
const WHITE: Vec3 = Vec3::splat(255.0);
const AMBER: Vec3 = Vec3::new(255.0, 208.0, 110.0);
const RED: Vec3 = Vec3::new(255.0, 138.0, 138.0);

const ON_HIDDEN_TILE: LabelStyle =
    LabelStyle { area: Rect { min: Vec2::new(0.08, 0.2), max: Vec2::new(0.92, 0.76) }, font_size: 0.4 };
const UNDER_FLAG: LabelStyle =
    LabelStyle { area: Rect { min: Vec2::new(0.14, 0.58), max: Vec2::new(0.86, 0.95) }, font_size: 0.31 };
/// The same two for a small tile, which its label fills.
const FILLING_HIDDEN_TILE: LabelStyle =
    LabelStyle { area: Rect { min: Vec2::new(0.04, 0.1), max: Vec2::new(0.96, 0.9) }, font_size: 0.64 };
const FILLING_UNDER_FLAG: LabelStyle =
    LabelStyle { area: Rect { min: Vec2::new(0.04, 0.45), max: Vec2::new(0.96, 1.0) }, font_size: 0.54 };
/// On a tile of fewer UI pixels than this, the usual label would have smaller digits than any other text.
pub(super) const SMALL_BELOW: f32 = 30.0;
/// The first row of a pixel-art label: on a hidden tile, filling a small one, and under a flag.
const PIXEL_LABEL_TOP: u32 = 4;
const FILLING_PIXEL_LABEL_TOP: u32 = 2;
const FLAG_PIXEL_LABEL_TOP: u32 = 9;
const FONT_WEIGHT: f32 = 640.0;
/// The advance from one glyph to the next, as a multiple of the font's own.
const LETTER_SPACING: f32 = 1.03;
/// How far the baseline lies below a label's middle, as a share of the font size.
const BASELINE_DROP: f32 = 0.36;
/// The radius of a label's corners, as a share of its height.
const CORNER_RADIUS: f32 = 0.28;
/// The size of the percent sign, as a share of the digits' size.
const PERCENT_SIGN_SIZE: f32 = 0.62;
/// On a tile of fewer pixels than this, the percent sign is too small to read, and is left out.
const SMALLEST_WITH_PERCENT_SIGN: u32 = 40;

/// What the labels take from the theme and the view.
#[derive(Clone, Copy)]
pub(super) struct LabelLook<'a> {
    pub tile_style: TileStyle,
    /// The tiles are small to the eye, however many physical pixels they have. Labels then fill them.
    pub is_small: bool,
    /// The file of the theme's font.
    pub theme_font: Option<&'a [u8]>,
    /// The file of the game's own font, for any character that the theme's does not draw.
    pub inter: &'a [u8],
}

/// Where a label lies on its tile, and the size of its digits.
#[derive(Clone, Copy)]
struct LabelStyle {
    area: Rect,
    font_size: f32,
}

impl LabelStyle {
    /// Converts shares of a tile into the pixels of a tile that is `side` wide.
    fn in_pixels(self, side: u32) -> Self {
        let side = side as f32;
        let area = Rect::from_corners((self.area.min * side).round(), (self.area.max * side).round());
        Self { area, font_size: self.font_size * side }
    }
}

/// The index in the tileset of the label for a `chance` from 0 to 1.
///
/// The labels run 0, <1, 1 to 99, >99, 100. A second, smaller set follows for `flagged` tiles, where the
/// label sits below the flag.
pub(super) fn index(chance: f64, flagged: bool) -> usize {
    let level = if chance == 0.0 {
        0
    } else if chance == 1.0 {
        LEVELS - 1
    } else {
        1 + (chance * 100.0).round() as usize
    };
    if flagged { LEVELS + level } else { level }
}

/// The chance of a mine, from 0 to 1, to print on the label with the index `level`. The labels run 0, <1, 1
/// to 99, >99, 100 percent. This is the reverse of [`index`].
fn chance(level: usize) -> f64 {
    if level == 0 {
        0.0
    } else if level == LEVELS - 1 {
        1.0
    } else {
        // The levels next to the two certainties must read as "<1" and ">99".
        ((level - 1) as f64 / 100.0).clamp(0.001, 0.999)
    }
}

/// A label's background: green for safe, and then from white through amber to red.
fn background(chance: f64) -> Vec3 {
    let chance = chance as f32;
    if chance == 0.0 {
        GREEN
    } else if chance < 0.5 {
        WHITE.lerp(AMBER, (chance * 2.0).powi(2))
    } else {
        AMBER.lerp(RED, chance * 2.0 - 1.0)
    }
}

struct Glyph {
    symbol: char,
    advance: f32,
    mask: swash::scale::image::Image,
}

/// Renders each of `symbols` that `font` has, at a font size of `size` pixels.
fn render_glyphs(font: &[u8], symbols: &str, size: f32) -> Vec<Glyph> {
    let Some(font) = FontRef::from_index(font, 0) else { return Vec::new() };
    let mut context = ScaleContext::new();
    let mut scaler = context.builder(font).size(size).hint(true).variations([("wght", FONT_WEIGHT)]).build();
    let widths = font.glyph_metrics(&[]).scale(size);
    let mut glyphs = Vec::new();
    for symbol in symbols.chars() {
        let id = font.charmap().map(symbol);
        // Glyph 0 stands for a character that the font lacks.
        if id != 0
            && let Some(mask) = Render::new(&[Source::Outline]).render(&mut scaler, id)
        {
            glyphs.push(Glyph { symbol, advance: widths.advance_width(id) * LETTER_SPACING, mask });
        }
    }
    glyphs
}

/// Renders every character of a label in `font`, with digits of `size` pixels.
fn label_glyphs(font: &[u8], size: f32) -> Vec<Glyph> {
    let mut glyphs = render_glyphs(font, &format!("{DIGITS}<>"), size);
    glyphs.extend(render_glyphs(font, "%", size * PERCENT_SIGN_SIZE));
    glyphs
}

/// The characters of the labels, rendered at one size.
struct Lettering {
    style: LabelStyle,
    glyphs: Vec<Glyph>,
}

impl Lettering {
    /// Renders them at the size that `style` has, or smaller if so many `digits` would not fit across it.
    fn fitting(look: LabelLook, mut style: LabelStyle, digits: u8) -> Self {
        let samples = render_glyphs(look.theme_font.unwrap_or(look.inter), DIGITS, style.font_size);
        let widest = samples.iter().map(|glyph| glyph.advance).fold(0.0, f32::max);
        style.font_size *= (style.area.width() / (f32::from(digits) * widest)).min(1.0);

        // The first glyph for a character is the one that is drawn.
        let mut glyphs = Vec::new();
        for font in look.theme_font.into_iter().chain([look.inter]) {
            glyphs.extend(label_glyphs(font, style.font_size));
        }
        Self { style, glyphs }
    }
}

/// Makes the array texture of every percentage label, each on a clear tile of this `shape`. The labels for
/// hidden tiles come first and then those for flagged ones, as [`index`] expects.
pub(super) fn tileset(look: LabelLook, shape: TileShape) -> Image {
    let side = shape.inner_square().width();
    let (labels, sampler) = if look.tile_style == TileStyle::PixelArt && look.theme_font.is_none() {
        (labels_in_pixels(look, side), ImageSampler::nearest())
    } else {
        (labels_in_font(look, side), ImageSampler::linear())
    };
    Image { sampler, ..Layer::stack_symbols(shape, labels.into_iter()) }
}

/// Every label as pixel art.
fn labels_in_pixels(look: LabelLook, side: u32) -> Vec<Picture> {
    let on_hidden_tile = if look.is_small {
        (FILLING_PIXEL_LABEL_TOP, DigitSize::Double)
    } else {
        (PIXEL_LABEL_TOP, DigitSize::Usual)
    };
    let mut labels = Vec::new();
    for (top, size) in [on_hidden_tile, (FLAG_PIXEL_LABEL_TOP, DigitSize::Usual)] {
        for chance in (0..LEVELS).map(chance) {
            let [plate, ink] = [background(chance), INK].map(|rgb| Srgba::from_vec3(rgb / 255.0).into());
            let text = label_text(chance, look, side);
            labels.push(pixel_digits::label(&text, top, size, plate, ink).enlarged(side));
        }
    }
    labels
}

/// Every label in the theme's font, or else in the game's own.
fn labels_in_font(look: LabelLook, side: u32) -> Vec<Picture> {
    let styles =
        if look.is_small { [FILLING_HIDDEN_TILE, FILLING_UNDER_FLAG] } else { [ON_HIDDEN_TILE, UNDER_FLAG] };
    let mut labels = Vec::new();
    for style in styles {
        let for_three = Lettering::fitting(look, style.in_pixels(side), 3);
        // On a small tile, only "100" and ">99" have to make do with smaller digits.
        let for_two =
            if look.is_small { Some(Lettering::fitting(look, style.in_pixels(side), 2)) } else { None };
        for chance in (0..LEVELS).map(chance) {
            let text = label_text(chance, look, side);
            let lettering = for_two.as_ref().filter(|_| text.len() <= 2).unwrap_or(&for_three);
            labels.push(draw_label(&text, chance, side, look.tile_style, lettering));
        }
    }
    labels
}

/// What the label for `chance` says, on a tile of `side` pixels.
fn label_text(chance: f64, look: LabelLook, side: u32) -> String {
    let mut text = percent_text(chance);
    // "100" and ">99" leave no room for the sign.
    if text.len() < 3 && !look.is_small && side >= SMALLEST_WITH_PERCENT_SIGN {
        text.push('%');
    }
    text
}

/// Rasterises `text`, centred in the label's area on a tile of `side` pixels. It returns one byte for each
/// pixel of the tile, row by row: 0 where there is no ink, up to 255 for full ink.
fn text_coverage(text: &str, side: u32, style: LabelStyle, glyphs: &[Glyph]) -> Vec<u8> {
    let line = text.chars().filter_map(|symbol| glyphs.iter().find(|glyph| glyph.symbol == symbol));
    let line_width: f32 = line.clone().map(|glyph| glyph.advance).sum();
    let baseline = (style.area.center().y + style.font_size * BASELINE_DROP).round() as i32;
    let mut pen = style.area.center().x - line_width / 2.0;
    let mut coverage = vec![0_u8; (side * side) as usize];
    for Glyph { advance, mask, .. } in line {
        let left = pen.round() as i32 + mask.placement.left;
        let top = baseline - mask.placement.top;
        let width = mask.placement.width as i32;
        for (&covered, index) in mask.data.iter().zip(0..) {
            let x = left + index % width;
            let y = top + index / width;
            if (0..side as i32).contains(&x)
                && let Some(pixel) = coverage.get_mut((y * side as i32 + x) as usize)
            {
                *pixel = covered.max(*pixel);
            }
        }
        pen += advance;
    }
    coverage
}

/// A clear tile with one label on it: `text`, on a rectangle that has the colour for `chance`, and is rounded if
/// `tiles` are.
fn draw_label(text: &str, chance: f64, side: u32, tiles: TileStyle, lettering: &Lettering) -> Picture {
    let coverage = text_coverage(text, side, lettering.style, &lettering.glyphs);
    let background = background(chance);
    let area = lettering.style.area;
    // A radius of half a pixel leaves the corners square.
    let radius = if tiles == TileStyle::Round { area.height() * CORNER_RADIUS } else { 0.5 };
    // The rounded rectangle is everything within `radius` of this smaller one.
    let core = area.inflate(-radius);
    let mut pixels = vec![0; coverage.len() * 4];
    for y in area.min.y as u32..area.max.y as u32 {
        for x in area.min.x as u32..area.max.x as u32 {
            let index = (y * side + x) as usize;
            let centre = Vec2::new(x as f32, y as f32) + 0.5;
            let nearest_in_core = centre.clamp(core.min, core.max.max(core.min));
            let opacity = (radius + 0.5 - centre.distance(nearest_in_core)).clamp(0.0, 1.0);
            let inked = f32::from(coverage[index]) / 255.0;
            let [r, g, b] = [0, 1, 2].map(|channel| background[channel].lerp(INK[channel], inked) as u8);
            pixels[index * 4..][..4].copy_from_slice(&[r, g, b, (opacity * 255.0) as u8]);
        }
    }
    Picture::new(side, pixels)
}

#[test]
fn only_a_certainty_reads_as_0_or_100() {
    let shown = [0.0, 1e-9, 0.126, 0.9999, 1.0].map(|exact| percent_text(chance(index(exact, false))));
    assert_eq!(shown, ["0", "<1", "13", ">99", "100"]);
}
