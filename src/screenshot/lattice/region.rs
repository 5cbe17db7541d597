//! Roughly where in the picture tiles of one size are.

use std::ops::Range;

use super::Region;
use crate::screenshot::edges::{BAND_WIDTH, Edges};

/// So many squares may repeat more strongly than the board's own usually do.
const MOST_OUTLIERS: usize = 12;

/// The rectangle of pixels in which the edges repeat along both axes at `tile_size`. It may be only part of
/// the board. The picture is divided into squares of that size, each is scored, and the rectangle with the
/// best total wins. `None` if nothing repeats.
pub(in crate::screenshot) fn region(edges: &[Edges; 2], tile_size: [f32; 2]) -> Option<Region> {
    let counts = [0, 1].map(|axis| (edges[axis].length as f32 / tile_size[axis]).ceil() as usize);
    let [across, down] = [0, 1].map(|axis| repetition_scores(&edges[axis], axis, tile_size, counts));
    // The root keeps a few strong squares from outweighing a faint board.
    let in_both = |(x, y): (&f32, &f32)| (x.max(0.0) * y.max(0.0)).powf(0.25);
    let evidence: Vec<_> = across.iter().zip(&down).map(in_both).collect();

    // A high score that is not an outlier stands for the squares of the board.
    let mut sorted = evidence.clone();
    sorted.sort_by(|a, b| b.total_cmp(a));
    let typical_high = *sorted.get((sorted.len() / 8).min(MOST_OUTLIERS))?;
    // A square counts for the region if it has half that score, and otherwise against.
    let gains: Vec<_> = evidence.iter().map(|value| value.min(typical_high) - 0.5 * typical_high).collect();
    let squares = max_sum_rectangle(&gains, counts[0])?;
    Some([0, 1].map(|axis| {
        let end = (squares[axis].end as f32 * tile_size[axis]).min(edges[axis].length as f32);
        squares[axis].start as f32 * tile_size[axis]..end
    }))
}

/// Divides the picture into squares of size `tile_size`, with `counts` columns and rows. For each square in
/// reading order, it gives how well the edges there match those one tile further along `axis`.
fn repetition_scores(edges: &Edges, axis: usize, tile_size: [f32; 2], counts: [usize; 2]) -> Vec<f32> {
    let other_axis = 1 - axis;
    let tile_pixels = tile_size[axis].round() as usize;
    let mut squares = vec![0.0; counts[0] * counts[1]];
    // A band is a strip of the picture, `BAND_WIDTH` pixels wide, with the strength of the edge at each pixel
    // along the axis.
    for (index, band) in edges.bands.iter().enumerate() {
        let mut square = [0; 2];
        square[other_axis] = (((index as f32 + 0.5) * BAND_WIDTH as f32 / tile_size[other_axis]) as usize)
            .min(counts[other_axis] - 1);
        for along in 0..counts[axis] {
            square[axis] = along;
            let from = ((along as f32 - 0.5) * tile_size[axis]) as usize;
            let pairs = band.iter().skip(from).take(tile_pixels).zip(band.iter().skip(from + tile_pixels));
            squares[square[1] * counts[0] + square[0]] += pairs.map(|(a, b)| a.max(0.0) * b).sum::<f32>();
        }
    }
    squares
}

/// The columns and rows of the rectangle with the largest sum in `values`, a table with rows of `width`.
/// `None` if no sum is positive. This is Kadane's algorithm, run for each pair of a top and a bottom row.
fn max_sum_rectangle(values: &[f32], width: usize) -> Option<[Range<usize>; 2]> {
    let mut best = None;
    let mut best_sum = 0.0;
    for top in 0..values.len() / width {
        let mut columns = vec![0.0; width];
        for (bottom, row) in values.chunks(width).enumerate().skip(top) {
            let mut left = 0;
            let mut sum = 0.0;
            for x in 0..width {
                columns[x] += row[x];
                if sum <= 0.0 {
                    left = x;
                    sum = 0.0;
                }
                sum += columns[x];
                if sum > best_sum {
                    best = Some([left..x + 1, top..bottom + 1]);
                    best_sum = sum;
                }
            }
        }
    }
    best
}
