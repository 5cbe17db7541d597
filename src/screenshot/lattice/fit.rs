//! Exactly where a grid's lines lie, from the Fourier terms of its edges.

use std::f32::consts::TAU;

use super::{Lattice, Region, Ruler};
use crate::screenshot::edges::{BAND, Edges};

/// So much beyond each end of the region is looked at too, in tiles, so that its outer lines count.
const OVERHANG: f32 = 0.2;
const MOST_HARMONICS: usize = 10;
/// A shorter wave, in pixels, cannot be told from noise.
const SHORTEST_WAVE: usize = 3;
/// A gap or a bevel has edges on both sides of the line. A blunt match, of only these harmonics, finds their middle.
const BLUNT: [(usize, f32); 3] = [(1, 1.0), (2, 0.8), (3, 0.4)];

/// A Fourier term: a wave that fits so many `times` into a tile.
#[derive(Clone, Copy)]
struct Wave {
    times: usize,
    real: f32,
    imaginary: f32,
}

impl Wave {
    /// The Fourier term of `profile`, which has a value for each pixel, for the wave that repeats `times`
    /// times in every `pitch` pixels. It is summed by Horner's rule.
    fn of(profile: &[f32], pitch: f32, times: usize) -> Self {
        let (sin, cos) = (TAU * times as f32 / pitch).sin_cos();
        let turn_and_add = |[x, y]: [f32; 2], value: &f32| [x * cos - y * sin + value, x * sin + y * cos];
        let [real, imaginary] = profile.iter().rev().fold([0.0; 2], turn_and_add);
        Self { times, real, imaginary }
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
        let Self { times, real, imaginary } = self;
        Self {
            times: 2 * times,
            real: real * real - imaginary * imaginary,
            imaginary: 2.0 * real * imaginary,
        }
    }

    /// Its height so many `tiles` from the start.
    fn at(self, tiles: f32) -> f32 {
        let (sin, cos) = (TAU * self.times as f32 * tiles).sin_cos();
        self.real * cos + self.imaginary * sin
    }
}

/// The value within `reach` of `around` that scores best, by a coarse search and then a fine one.
fn best(around: f32, reach: f32, score: impl Fn(f32) -> f32) -> f32 {
    const STEPS: i16 = 16;
    let search = |around: f32, reach: f32| {
        let values = (-STEPS..=STEPS).map(|steps| around + reach / f32::from(STEPS) * f32::from(steps));
        let scored = values.map(|value| (value, score(value)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(around, |(value, _)| value)
    };
    search(search(around, reach), reach / f32::from(STEPS))
}

/// Two lattices near `pitch` for `region`: one on the strongest edges, and one about which the edges
/// are most nearly mirrored. Either may be half a tile out.
pub(in crate::screenshot) fn fit(edges: &[Edges; 2], pitch: [f32; 2], region: &Region) -> [Lattice; 2] {
    let [across, down] = [0, 1].map(|axis| rulers(&edges[axis], axis, pitch[axis], region));
    [[across[0], down[0]], [across[1], down[1]]]
}

/// Fits evenly spaced grid lines to the `edges` in `region`, along one axis. It refines `rough_pitch`, the
/// size of a tile, to the one at which the edges repeat most strongly. It then gives two placings of the
/// lines: on the strongest edges, and where the edges are most nearly symmetric about them.
fn rulers(edges: &Edges, axis: usize, rough_pitch: f32, region: &Region) -> [Ruler; 2] {
    // The strength of the edges at each pixel along the axis, within the region.
    let other_span = &region[1 - axis];
    let profile = edges.profile(other_span.start as usize / BAND..(other_span.end as usize).div_ceil(BAND));
    let from = ((region[axis].start - OVERHANG * rough_pitch) as usize).min(profile.len());
    let to = ((region[axis].end + OVERHANG * rough_pitch) as usize).clamp(from, profile.len());
    // The Fourier term of those strengths that repeats so many `times` in each tile.
    let wave = |pitch, times| Wave::of(&profile[from..to], pitch, times);
    let harmonics = 1..=(rough_pitch as usize / SHORTEST_WAVE).min(MOST_HARMONICS);

    // The rough pitch is right to within half a pixel, and a little worse where it is long.
    let pitch_error = 0.5 + 0.015 * rough_pitch;
    let pitch = best(rough_pitch, pitch_error, |pitch| {
        harmonics.clone().map(|times| wave(pitch, times).power()).sum()
    });

    // The offset, in tiles and within `reach` of `around`, at which the waves add up to most.
    let peak_of_sum = |waves: &[Wave], around, reach| {
        best(around, reach, |tiles| waves.iter().map(|wave| wave.at(tiles)).sum())
    };
    // Low harmonics alone find the middle of a gap or bevel, which has edges on both sides.
    let low_harmonics = BLUNT.map(|(times, weight)| wave(pitch, times).scaled(weight));
    let strongest = peak_of_sum(&low_harmonics, 0.0, 0.5);
    // A squared wave peaks at both its crests and its troughs, about which it is symmetric.
    let squares: Vec<_> = harmonics.map(|times| wave(pitch, times).squared()).collect();
    let symmetric = peak_of_sum(&squares, strongest, 0.25);
    [strongest, symmetric].map(|tiles| Ruler { origin: from as f32, pitch }.moved(tiles))
}
