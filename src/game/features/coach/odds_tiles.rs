//! A tileset of percentages, so that the odds on a whole screen of tiles cost one more chunk each.

use bevy::prelude::*;
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};

use crate::game::assets::Picture;
use crate::locale::percent_text;

/// Larger tiles stretch this size, since there are two hundred layers to draw at each zoom.
pub(super) const LARGEST: u32 = 108;
/// 0, under 1, 1 to 99, over 99, and 100 percent.
const LEVELS: usize = 103;
const INK: [f32; 3] = [20.0, 24.0, 36.0];

/// The layer for a chance. A flagged tile gets a smaller label, below its flag.
pub(super) fn index(chance: f64, flagged: bool) -> usize {
    let level =
        if chance == 0.0 { 0 } else { (chance * 100.0).round() as usize + 1 + usize::from(chance == 1.0) };
    level + LEVELS * usize::from(flagged)
}

/// A chance that [`index`] gives `level` for.
fn chance(level: usize) -> f64 {
    match level {
        0 => 0.0,
        102 => 1.0,
        level => ((level - 1) as f64 / 100.0).clamp(0.001, 0.999),
    }
}

/// Green for safe, through white and amber to red. The number says the same without colour.
fn ground(chance: f64) -> [f32; 3] {
    let [white, amber, red] =
        [Vec3::splat(255.0), Vec3::new(255.0, 208.0, 110.0), Vec3::new(255.0, 138.0, 138.0)];
    match chance as f32 {
        0.0 => [120.0, 226.0, 150.0],
        low @ ..0.5 => white.lerp(amber, (low * 2.0).powi(2)).into(),
        high => amber.lerp(red, high * 2.0 - 1.0).into(),
    }
}

struct Glyph {
    symbol: char,
    advance: f32,
    mask: swash::scale::image::Image,
}

fn glyphs(font: &[u8], symbols: &str, size: f32) -> Vec<Glyph> {
    let Some(font) = FontRef::from_index(font, 0) else { return Vec::new() };
    let mut context = ScaleContext::new();
    let mut scaler = context.builder(font).size(size).hint(true).variations([("wght", 640.0)]).build();
    let widths = font.glyph_metrics(&[]).scale(size);
    let render = |symbol: char| {
        let id = font.charmap().map(symbol);
        Some(Glyph {
            symbol,
            advance: widths.advance_width(id) * 1.03,
            mask: Render::new(&[Source::Outline]).render(&mut scaler, id)?,
        })
    };
    symbols.chars().filter_map(render).collect()
}

pub(super) fn tileset(font: &[u8], side: u32) -> Image {
    let whole = side as f32;
    // The label's rectangle and the size of its digits, as shares of a tile.
    let styles = [(Rect::new(0.08, 0.2, 0.92, 0.76), 0.4), (Rect::new(0.14, 0.58, 0.86, 0.95), 0.31)];
    let layers = styles.into_iter().flat_map(|(label, size)| {
        let label = Rect::from_corners((label.min * whole).round(), (label.max * whole).round());
        let size = size * whole;
        let mut glyphs_here = glyphs(font, "0123456789<>", size);
        // Too small to read on a small tile.
        glyphs_here.extend(glyphs(font, if side >= 40 { "%" } else { "" }, size * 0.62));
        (0..LEVELS).map(move |level| draw(side, label, size, chance(level), &glyphs_here))
    });
    Picture::stack(side, layers.collect::<Vec<_>>().into_iter())
}

fn draw(side: u32, label: Rect, size: f32, chance: f64, glyphs: &[Glyph]) -> Picture {
    let mut text = percent_text(chance);
    text.extend((text.len() < 3).then_some('%'));
    let run = text.chars().filter_map(|symbol| glyphs.iter().find(|glyph| glyph.symbol == symbol));
    let mut ink = vec![0_u8; (side * side) as usize];
    let mut pen = label.center().x - run.clone().map(|glyph| glyph.advance).sum::<f32>() / 2.0;
    let baseline = (label.center().y + size * 0.36).round() as i32;
    for Glyph { advance, mask, .. } in run {
        let left = pen.round() as i32 + mask.placement.left;
        let top = baseline - mask.placement.top;
        let width = mask.placement.width as i32;
        for (&coverage, n) in mask.data.iter().zip(0..) {
            if let Some(pixel) = ink.get_mut(((top + n / width) * side as i32 + left + n % width) as usize) {
                *pixel = coverage.max(*pixel);
            }
        }
        pen += advance;
    }

    let (ground, radius) = (ground(chance), label.height() * 0.28);
    let core = label.inflate(-radius);
    let mut pixels = vec![0; ink.len() * 4];
    for y in label.min.y as u32..label.max.y as u32 {
        for x in label.min.x as u32..label.max.x as u32 {
            let at = Vec2::new(x as f32, y as f32) + 0.5;
            let index = (y * side + x) as usize;
            let inside =
                (radius + 0.5 - at.distance(at.clamp(core.min, core.max.max(core.min)))).clamp(0.0, 1.0);
            let [r, g, b] = [0, 1, 2]
                .map(|channel| ground[channel].lerp(INK[channel], f32::from(ink[index]) / 255.0) as u8);
            pixels[index * 4..][..4].copy_from_slice(&[r, g, b, (inside * 255.0) as u8]);
        }
    }
    Picture { side, pixels }
}

#[test]
fn only_a_certainty_reads_as_0_or_100() {
    let shown = [0.0, 1e-9, 0.126, 0.9999, 1.0].map(|exact| percent_text(chance(index(exact, false))));
    assert_eq!(shown, ["0", "<1", "13", ">99", "100"]);
}
