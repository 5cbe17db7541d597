//! The size of a tile, which is the distance at which the edges repeat.

use std::ops::Range;

use crate::screenshot::edges::Edges;

/// The sizes of tile that are looked for, in pixels.
const TILE_SIZES: Range<usize> = 9..200;
const MOST_FOR_AN_AXIS: usize = 8;
const MAX_TILE_SIZES: usize = 7;
/// A repeat is only a multiple of a shorter one that divides it to within this many pixels, and has
/// this share of its strength.
const DIVIDES: f32 = 0.4;
const NEARLY_AS_STRONG: f32 = 0.7;
/// The ratio of a tile's sides: up to the first it is square, and past the second it is no tile.
const MAX_SQUARE_RATIO: f32 = 1.04;
const MAX_OBLONG_RATIO: f32 = 1.6;
/// How likely these are, beside a square that repeats along both axes.
const ONE_AXIS_WEIGHT: f32 = 0.25;
const OBLONG_WEIGHT: f32 = 0.45;

#[derive(Clone, Copy)]
struct Period {
    pixels: f32,
    strength: f32,
}

impl Period {
    /// Whether this repeat (a distance at which the picture's edges recur) is just several tiles of the size
    /// `unit`. A grid that repeats every 16 pixels also repeats every 48, for example. `unit` must be nearly
    /// as strong.
    ///
    /// A multiple of two is not counted: the longer distance may then be the true tile, and `unit` only half
    /// of one.
    fn is_a_multiple_of(self, unit: Self) -> bool {
        let times = (self.pixels / unit.pixels).round();
        times > 2.0
            && (self.pixels / times - unit.pixels).abs() < DIVIDES
            && unit.strength > NEARLY_AS_STRONG * self.strength
    }
}

/// The distances at which the edges repeat, to a fraction of a pixel. They are the peaks of the edges'
/// autocorrelation. A peak counts as stronger if there is a peak at twice its distance too.
fn peaks(edges: &Edges) -> Vec<Period> {
    let autocorrelation = edges.autocorrelation(2 * TILE_SIZES.end + 2);
    let mut peaks = Vec::new();
    for lag in TILE_SIZES {
        let Some(&[before, peak, after]) = autocorrelation.get(lag - 1..=lag + 1) else { break };
        if peak <= before.max(0.0) || peak < after {
            continue;
        }
        // The top of a parabola through the three.
        let pixels = lag as f32 + 0.5 * (before - after) / (before - 2.0 * peak + after);
        let at_twice = autocorrelation
            .iter()
            .skip((2.0 * pixels).round() as usize - 1)
            .take(3)
            .copied()
            .fold(0.0, f32::max);
        peaks.push(Period { pixels, strength: peak + (0.5 * at_twice).min(peak) });
    }
    peaks
}

/// The few distances at which the edges along one axis repeat most strongly, leaving out mere multiples of
/// shorter ones. The strongest is first, and is scaled to a strength of 1.
fn strongest_periods(edges: &Edges) -> Vec<Period> {
    let all = peaks(edges);
    let mut strongest_periods = all.clone();
    strongest_periods.retain(|period| !all.iter().any(|&unit| period.is_a_multiple_of(unit)));
    strongest_periods.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    strongest_periods.truncate(MOST_FOR_AN_AXIS);
    let strongest = strongest_periods.first().map_or(1.0, |first| first.strength);
    for period in &mut strongest_periods {
        period.strength /= strongest;
    }
    strongest_periods
}

/// Within what one tile size is fitted to, in pixels.
fn is_same_size(a: [f32; 2], b: [f32; 2]) -> bool {
    (0..2).all(|axis| (a[axis] - b[axis]).abs() < 0.3 + 0.02 * b[axis])
}

/// The likeliest sizes of a tile, as widths and heights in pixels, the best first and with no near
/// duplicates. It pairs the distances at which the edges repeat across with those at which they repeat down.
/// Square tiles are favoured over oblong ones, and over a size seen along only one axis.
pub(in crate::screenshot) fn tile_sizes(edges: &[Edges; 2]) -> Vec<[f32; 2]> {
    let [across, down] = edges.each_ref().map(strongest_periods);
    let mut sizes = Vec::new();
    for period in across.iter().chain(&down) {
        sizes.push(([period.pixels; 2], ONE_AXIS_WEIGHT * period.strength));
    }
    for width in &across {
        for height in &down {
            let likelihood = match (width.pixels / height.pixels).max(height.pixels / width.pixels) {
                ..MAX_SQUARE_RATIO => 1.0,
                ..MAX_OBLONG_RATIO => OBLONG_WEIGHT,
                _ => continue,
            };
            sizes.push(([width.pixels, height.pixels], width.strength * height.strength * likelihood));
        }
    }
    sizes.sort_by(|a, b| b.1.total_cmp(&a.1));

    let mut chosen = Vec::new();
    for (size, _) in sizes {
        if chosen.len() < MAX_TILE_SIZES && !chosen.iter().any(|&other| is_same_size(other, size)) {
            chosen.push(size);
        }
    }
    chosen
}
