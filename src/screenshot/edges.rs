//! The picture's long straight edges, which is where a grid shows and digits and noise do not.

use image::RgbImage;

/// Edges are summed along their length in bands of this many pixels.
pub(super) const BAND: usize = 8;
/// An edge of this contrast counts half as much as the strongest. A chequer can be as faint.
const HALF: f32 = 7.0;
/// Weaker edges are left out of the echoes, which saves most of the work.
const FAINTEST: f32 = 0.08;
/// An edge is measured against the mean of this many pixels to each side, so that a texture has none.
const SURROUNDINGS: usize = 8;

/// The edges that cross one axis: for each band, their strength at each place along the axis, less its local mean.
pub(super) struct Edges {
    pub length: usize,
    pub bands: Vec<Vec<f32>>,
}

impl Edges {
    /// Across x, and across y.
    pub fn of(picture: &RgbImage) -> [Self; 2] {
        let width = picture.width() as usize;
        let height = picture.height() as usize;
        let mut across = vec![vec![[0_i16; 3]; width]; height.div_ceil(BAND)];
        let mut down = vec![vec![[0_i16; 3]; height]; width.div_ceil(BAND)];
        for (y, line) in picture.as_raw().chunks(width * 3).enumerate() {
            for (sum, &value) in across[y / BAND].as_flattened_mut().iter_mut().zip(line) {
                *sum += i16::from(value);
            }
            for (band, run) in down.iter_mut().zip(line.as_chunks::<3>().0.chunks(BAND)) {
                band[y] =
                    run.iter().fold([0; 3], |sum, pixel| [0, 1, 2].map(|c| sum[c] + i16::from(pixel[c])));
            }
        }
        [(width, across), (height, down)]
            .map(|(length, sums)| Self { length, bands: sums.iter().map(|sums| strengths(sums)).collect() })
    }

    /// The sum of some bands.
    pub fn profile(&self, bands: std::ops::Range<usize>) -> Vec<f32> {
        let mut profile = vec![0.0; self.length];
        for band in self.bands.iter().take(bands.end).skip(bands.start) {
            for (sum, strength) in profile.iter_mut().zip(band) {
                *sum += strength;
            }
        }
        profile
    }

    /// Their autocorrelation: how well the edges match themselves, moved by each distance up to `most`.
    pub fn echoes(&self, most: usize) -> Vec<f32> {
        let mut echoes = vec![0.0; most.min(self.length)];
        for band in &self.bands {
            for (at, &strength) in band.iter().enumerate().filter(|&(_, &strength)| strength > FAINTEST) {
                for (echo, later) in echoes.iter_mut().zip(&band[at..]) {
                    *echo += strength * later;
                }
            }
        }
        echoes
    }
}

/// Each place is the edge before that pixel.
fn strengths(sums: &[[i16; 3]]) -> Vec<f32> {
    let step = |pair: &[[i16; 3]]| {
        let contrast =
            f32::from((0..3).map(|c| (pair[0][c] - pair[1][c]).abs()).max().unwrap_or(0)) / BAND as f32;
        contrast / (contrast + HALF)
    };
    let sharp: Vec<_> = [0.0; 2].into_iter().chain(sums.windows(2).map(step)).chain([0.0]).collect();
    let soft: Vec<_> =
        sharp.windows(3).map(|three| 0.25 * three[0] + 0.5 * three[1] + 0.25 * three[2]).collect();
    let mut sum_before = vec![0.0; soft.len() + 1];
    for (at, strength) in soft.iter().enumerate() {
        sum_before[at + 1] = sum_before[at] + strength;
    }
    let around = |at: usize| {
        let from = at.saturating_sub(SURROUNDINGS);
        let to = (at + SURROUNDINGS + 1).min(soft.len());
        (sum_before[to] - sum_before[from]) / (to - from) as f32
    };
    soft.iter().enumerate().map(|(at, strength)| strength - around(at)).collect()
}
