//! Exactly where a grid's lines lie, from the Fourier terms of its edges.

use std::f32::consts::TAU;

use super::{GridLines, Lattice, Region};
use crate::screenshot::edges::{BAND_WIDTH, Edges};

/// So much beyond each end of the region is looked at too, in tiles, so that its outer lines count.
const OVERHANG: f32 = 0.2;
const MOST_HARMONICS: usize = 10;
/// A shorter wave, in pixels, cannot be told from noise.
const SHORTEST_WAVE: usize = 3;
/// A gap or a bevel has edges on both sides of the line. A blunt match, of only these harmonics, finds their middle.
const LOW_HARMONIC_WEIGHTS: [(usize, f32); 3] = [(1, 1.0), (2, 0.8), (3, 0.4)];

/// A Fourier term: a wave that fits `harmonic` times into a tile.
#[derive(Clone, Copy)]
struct FourierTerm {
    harmonic: usize,
    real: f32,
    imaginary: f32,
}

impl FourierTerm {
    /// The Fourier term of `profile`, which has a value for each pixel, for the wave that repeats `harmonic`
    /// times in every `tile_size` pixels. It is summed by Horner's rule.
    fn of(profile: &[f32], tile_size: f32, harmonic: usize) -> Self {
        let (sin, cos) = (TAU * harmonic as f32 / tile_size).sin_cos();
        let turn_and_add = |[x, y]: [f32; 2], value: &f32| [x * cos - y * sin + value, x * sin + y * cos];
        let [real, imaginary] = profile.iter().rev().fold([0.0; 2], turn_and_add);
        Self { harmonic, real, imaginary }
    }

    fn power(self) -> f32 {
        self.real * self.real + self.imaginary * self.imaginary
    }

    fn scaled(self, factor: f32) -> Self {
        Self { real: self.real * factor, imaginary: self.imaginary * factor, ..self }
    }

    /// Squares this Fourier term as a complex number. The result is a wave of twice the frequency, which
    /// peaks at every crest and every trough of the original. It is used to find the points about which a
    /// pattern is symmetric.
    fn squared(self) -> Self {
        let Self { harmonic, real, imaginary } = self;
        Self {
            harmonic: 2 * harmonic,
            real: real * real - imaginary * imaginary,
            imaginary: 2.0 * real * imaginary,
        }
    }

    /// Its height so many `tiles` from the start.
    fn value_at(self, tiles: f32) -> f32 {
        let (sin, cos) = (TAU * self.harmonic as f32 * tiles).sin_cos();
        self.real * cos + self.imaginary * sin
    }
}

/// The value within `reach` of `around` that scores best, by a coarse search and then a fine one.
fn argmax_near(around: f32, reach: f32, score: impl Fn(f32) -> f32) -> f32 {
    const STEPS: i16 = 16;
    let search = |around: f32, reach: f32| {
        let values = (-STEPS..=STEPS).map(|steps| around + reach / f32::from(STEPS) * f32::from(steps));
        let scored = values.map(|value| (value, score(value)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(around, |(value, _)| value)
    };
    search(search(around, reach), reach / f32::from(STEPS))
}

/// Two lattices near `tile_size` for `region`: one on the strongest edges, and one about which the edges are
/// most nearly mirrored. Either may be half a tile out.
pub(in crate::screenshot) fn fit(edges: &[Edges; 2], tile_size: [f32; 2], region: &Region) -> [Lattice; 2] {
    let [across, down] = [0, 1].map(|axis| fit_axis(&edges[axis], axis, tile_size[axis], region));
    [[across[0], down[0]], [across[1], down[1]]]
}

/// Fits evenly spaced grid lines to the `edges` in `region`, along one axis. It refines `rough_tile_size` to
/// the one at which the edges repeat most strongly. It then gives two placings of the lines: on the strongest
/// edges, and where the edges are most nearly symmetric about them.
fn fit_axis(edges: &Edges, axis: usize, rough_tile_size: f32, region: &Region) -> [GridLines; 2] {
    // The strength of the edges at each pixel along the axis, within the region.
    let other_span = &region[1 - axis];
    let profile =
        edges.profile(other_span.start as usize / BAND_WIDTH..(other_span.end as usize).div_ceil(BAND_WIDTH));
    let from = ((region[axis].start - OVERHANG * rough_tile_size) as usize).min(profile.len());
    let to = ((region[axis].end + OVERHANG * rough_tile_size) as usize).clamp(from, profile.len());
    // The Fourier term of those strengths that repeats `harmonic` times in each tile.
    let wave = |tile_size, harmonic| FourierTerm::of(&profile[from..to], tile_size, harmonic);
    let harmonics = 1..=(rough_tile_size as usize / SHORTEST_WAVE).min(MOST_HARMONICS);

    // The rough tile size is right to within half a pixel, and a little worse where it is long.
    let size_error = 0.5 + 0.015 * rough_tile_size;
    let tile_size = argmax_near(rough_tile_size, size_error, |tile_size| {
        harmonics.clone().map(|harmonic| wave(tile_size, harmonic).power()).sum()
    });

    // The offset, in tiles and within `reach` of `around`, at which the waves add up to most.
    let peak_of_sum = |waves: &[FourierTerm], around, reach| {
        argmax_near(around, reach, |tiles| waves.iter().map(|wave| wave.value_at(tiles)).sum())
    };
    // Low harmonics alone find the middle of a gap or bevel, which has edges on both sides.
    let low_harmonics =
        LOW_HARMONIC_WEIGHTS.map(|(harmonic, weight)| wave(tile_size, harmonic).scaled(weight));
    let strongest = peak_of_sum(&low_harmonics, 0.0, 0.5);
    // A squared wave peaks at both its crests and its troughs, about which it is symmetric.
    let squares: Vec<_> = harmonics.map(|harmonic| wave(tile_size, harmonic).squared()).collect();
    let symmetric = peak_of_sum(&squares, strongest, 0.25);
    [strongest, symmetric].map(|tiles| GridLines { origin: from as f32, tile_size }.moved(tiles))
}
