//! The picture's long straight edges, which is where a grid shows and digits and noise do not.

use image::RgbImage;

/// Edges are summed along their length in bands of this many pixels.
pub(super) const BAND_WIDTH: usize = 8;
/// An edge of this contrast counts half as much as the strongest. A chequer can be as faint.
const HALF_STRENGTH_CONTRAST: f32 = 7.0;
/// Weaker edges are left out of the autocorrelation, which saves most of the work.
const MIN_STRENGTH: f32 = 0.08;
/// An edge is measured against the mean of this many pixels to each side, so that a texture has none.
const SURROUNDINGS: usize = 8;

/// The edges that cross one axis: for each band, their strength at each place along the axis, less its local mean.
pub(super) struct Edges {
    pub length: usize,
    pub bands: Vec<Vec<f32>>,
}

impl Edges {
    /// Measures the picture's upright edges, which cross x, and its level ones, which cross y. For the first,
    /// the pixels are added up down each band of [`BAND_WIDTH`] rows, and for the second along each band of
    /// columns, so that long straight edges stand out.
    pub fn of(picture: &RgbImage) -> [Self; 2] {
        let width = picture.width() as usize;
        let height = picture.height() as usize;
        let mut across = vec![vec![[0_i16; 3]; width]; height.div_ceil(BAND_WIDTH)];
        let mut down = vec![vec![[0_i16; 3]; height]; width.div_ceil(BAND_WIDTH)];
        for (y, line) in picture.as_raw().chunks(width * 3).enumerate() {
            for (sum, &value) in across[y / BAND_WIDTH].as_flattened_mut().iter_mut().zip(line) {
                *sum += i16::from(value);
            }
            for (band, run) in down.iter_mut().zip(line.as_chunks::<3>().0.chunks(BAND_WIDTH)) {
                band[y] =
                    run.iter().fold([0; 3], |sum, pixel| [0, 1, 2].map(|c| sum[c] + i16::from(pixel[c])));
            }
        }
        [(width, across), (height, down)].map(|(length, sums)| Self {
            length,
            bands: sums.iter().map(|sums| edge_strengths(sums)).collect(),
        })
    }

    /// The strength of the edges at each place along the axis, added up over `bands`. A band is a strip of
    /// the picture [`BAND_WIDTH`] pixels wide.
    pub fn profile(&self, bands: std::ops::Range<usize>) -> Vec<f32> {
        let mut profile = vec![0.0; self.length];
        for band in self.bands.iter().take(bands.end).skip(bands.start) {
            for (sum, strength) in profile.iter_mut().zip(band) {
                *sum += strength;
            }
        }
        profile
    }

    /// The autocorrelation of the edges: for each distance in pixels below `most`, how well they match
    /// themselves when moved that far. A grid gives a peak at the size of its tiles.
    pub fn autocorrelation(&self, most: usize) -> Vec<f32> {
        let mut autocorrelation = vec![0.0; most.min(self.length)];
        for band in &self.bands {
            for (at, &strength) in band.iter().enumerate().filter(|&(_, &strength)| strength > MIN_STRENGTH) {
                for (correlation, later) in autocorrelation.iter_mut().zip(&band[at..]) {
                    *correlation += strength * later;
                }
            }
        }
        autocorrelation
    }
}

/// How strong an edge lies just before each pixel along a strip of the picture. `sums` has the colour at each
/// place, added up over the strip's width of [`BAND_WIDTH`] pixels. The local mean is taken off, so that an
/// even texture scores about 0.
fn edge_strengths(sums: &[[i16; 3]]) -> Vec<f32> {
    // The contrast of two neighbouring pixels, squashed to between 0 and 1.
    let edge_between = |pair: &[[i16; 3]]| {
        let contrast =
            f32::from((0..3).map(|c| (pair[0][c] - pair[1][c]).abs()).max().unwrap_or(0)) / BAND_WIDTH as f32;
        contrast / (contrast + HALF_STRENGTH_CONTRAST)
    };
    // The edges are smoothed, so that one which falls between two pixels still counts.
    let unsmoothed: Vec<_> =
        [0.0; 2].into_iter().chain(sums.windows(2).map(edge_between)).chain([0.0]).collect();
    let smoothed: Vec<_> =
        unsmoothed.windows(3).map(|three| 0.25 * three[0] + 0.5 * three[1] + 0.25 * three[2]).collect();
    let mut sum_before = vec![0.0; smoothed.len() + 1];
    for (at, strength) in smoothed.iter().enumerate() {
        sum_before[at + 1] = sum_before[at] + strength;
    }
    let local_mean = |at: usize| {
        let from = at.saturating_sub(SURROUNDINGS);
        let to = (at + SURROUNDINGS + 1).min(smoothed.len());
        (sum_before[to] - sum_before[from]) / (to - from) as f32
    };
    smoothed.iter().enumerate().map(|(at, strength)| strength - local_mean(at)).collect()
}
