//! Finds grids that the picture may hold, from how its edges repeat.

use std::f32::consts::TAU;
use std::ops::Range;

use super::edges::{BAND, Edges};
use super::pixels::Area;

/// The sizes of tile that are looked for, in pixels.
const PITCHES: Range<usize> = 9..200;
const MOST_PITCHES: usize = 7;

/// Tiles along one axis. Tile 0 begins at `origin`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruler {
    pub origin: f32,
    pub pitch: f32,
}

impl Ruler {
    pub fn start(self, tile: i32) -> f32 {
        self.origin + tile as f32 * self.pitch
    }

    /// How far `place` is past the nearest line, in tiles.
    pub fn off_line(self, place: f32) -> f32 {
        let tiles = (place - self.origin) / self.pitch;
        tiles - tiles.round()
    }

    /// This or the same moved by half a tile, whichever agrees better with `other` in the middle of `span`.
    pub fn nearest_to(self, other: Self, span: &Range<f32>) -> Self {
        let tiles = other.tiles_in(span);
        let is_far = self.off_line(other.start(tiles.start.midpoint(tiles.end))).abs() > 0.25;
        Self { origin: self.origin + f32::from(is_far) * self.pitch / 2.0, ..self }
    }

    /// The tiles whose middles lie in `span`.
    pub fn tiles_in(self, span: &Range<f32>) -> Range<i32> {
        let tile = |place: f32| ((place - self.origin) / self.pitch).round() as i32;
        tile(span.start)..tile(span.end)
    }
}

pub(super) type Lattice = [Ruler; 2];
/// In pixels, along x and along y.
pub(super) type Region = [Range<f32>; 2];

pub(super) fn area(lattice: &Lattice, tile: [i32; 2]) -> Area {
    Area {
        corner: [0, 1].map(|axis| lattice[axis].start(tile[axis])),
        size: lattice.map(|ruler| ruler.pitch),
    }
}

/// Distances at which the edges repeat, with how strongly, strongest first.
fn repeats(edges: &Edges) -> Vec<(f32, f32)> {
    let echoes = edges.echoes(2 * PITCHES.end + 2);
    let near =
        |lag: f32| echoes.iter().skip((lag as usize).saturating_sub(1)).take(3).copied().fold(0.0, f32::max);
    let peaks = echoes.windows(3).zip(1..PITCHES.end).filter(|&(three, lag)| {
        PITCHES.contains(&lag) && three[1] > three[0].max(0.0) && three[1] >= three[2]
    });
    let mut found: Vec<_> = peaks
        .map(|(three, lag)| {
            let pitch = lag as f32 + 0.5 * (three[0] - three[2]) / (three[0] - 2.0 * three[1] + three[2]);
            (pitch, three[1] + 0.5 * near(2.0 * pitch + 0.5).min(2.0 * three[1]))
        })
        .collect();
    let all = found.clone();
    // A grid repeats at three tiles too. Two may be right, where a gap looks like a tile's other half.
    found.retain(|&(pitch, strength)| {
        let is_its_unit = |&(unit, other): &(f32, f32)| {
            let times = (pitch / unit).round();
            times > 2.0 && (pitch / times - unit).abs() < 0.4 && other > 0.7 * strength
        };
        !all.iter().any(is_its_unit)
    });
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    found.truncate(8);
    let strongest = found.first().map_or(1.0, |first| first.1);
    found.into_iter().map(|(pitch, strength)| (pitch, strength / strongest)).collect()
}

/// The likeliest widths and heights of a tile.
pub(super) fn pitches(edges: &[Edges; 2]) -> Vec<[f32; 2]> {
    let [across, down] = edges.each_ref().map(repeats);
    let mut pairs: Vec<_> =
        across.iter().chain(&down).map(|&(pitch, strength)| ([pitch; 2], 0.25 * strength)).collect();
    for (&(width, one), &(height, other)) in across.iter().flat_map(|x| down.iter().map(move |y| (x, y))) {
        let oblong = (width / height).max(height / width);
        pairs.extend(
            (oblong < 1.6).then_some(([width, height], one * other * if oblong < 1.04 { 1.0 } else { 0.45 })),
        );
    }
    pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut chosen: Vec<[f32; 2]> = Vec::new();
    for (pair, _) in pairs {
        let is_same =
            |other: &[f32; 2]| (0..2).all(|axis| (other[axis] - pair[axis]).abs() < 0.3 + 0.02 * pair[axis]);
        if chosen.len() < MOST_PITCHES && !chosen.iter().any(is_same) {
            chosen.push(pair);
        }
    }
    chosen
}

/// Where the edges repeat at this pitch along both axes. It is rough, and may be only part of the board.
pub(super) fn region(edges: &[Edges; 2], pitch: [f32; 2]) -> Option<Region> {
    let counts = [0, 1].map(|axis| (edges[axis].length as f32 / pitch[axis]).ceil() as usize);
    let [across, down] = [0, 1].map(|axis| {
        let mut map = vec![0.0; counts[0] * counts[1]];
        let (lag, [along, aside]) = (pitch[axis].round() as usize, [[1, counts[0]], [counts[0], 1]][axis]);
        for (index, band) in edges[axis].bands.iter().enumerate() {
            let line =
                (((index as f32 + 0.5) * BAND as f32 / pitch[1 - axis]) as usize).min(counts[1 - axis] - 1);
            for tile in 0..counts[axis] {
                let from = ((tile as f32 - 0.5) * pitch[axis]) as usize;
                let pairs = band.iter().skip(from).take(lag).zip(band.iter().skip(from + lag));
                map[line * aside + tile * along] += pairs.map(|(a, b)| a.max(0.0) * b).sum::<f32>();
            }
        }
        map
    });
    let evidence: Vec<f32> =
        across.iter().zip(&down).map(|(x, y)| (x.max(0.0) * y.max(0.0)).powf(0.25)).collect();
    let mut sorted = evidence.clone();
    sorted.sort_by(|a, b| b.total_cmp(a));
    let usual = *sorted.get((sorted.len() / 8).min(12))?;
    let [columns, rows] =
        richest(&evidence.iter().map(|value| value.min(usual) - 0.5 * usual).collect::<Vec<_>>(), counts[0])?;
    let span = |tiles: Range<usize>, axis: usize| {
        tiles.start as f32 * pitch[axis]..(tiles.end as f32 * pitch[axis]).min(edges[axis].length as f32)
    };
    Some([span(columns, 0), span(rows, 1)])
}

/// The rectangle with the largest sum, if any is positive.
fn richest(values: &[f32], width: usize) -> Option<[Range<usize>; 2]> {
    let (mut best, mut most) = (None, 0.0);
    for top in 0..values.len() / width {
        let mut columns = vec![0.0; width];
        for (row, bottom) in values.chunks(width).zip(1..).skip(top) {
            let (mut left, mut sum) = (0, 0.0);
            for (x, (column, value)) in columns.iter_mut().zip(row).enumerate() {
                *column += value;
                (left, sum) = if sum > 0.0 { (left, sum + *column) } else { (x, *column) };
                if sum > most {
                    (best, most) = (Some([left..x + 1, top..bottom]), sum);
                }
            }
        }
    }
    best
}

/// Two rulers near `pitch` for `region`: one on the strongest edges, and one about which the edges are most
/// nearly mirrored. Either may be half a tile out.
pub(super) fn fit(edges: &[Edges; 2], axis: usize, pitch: f32, region: &Region) -> [Ruler; 2] {
    let (span, aside) = (&region[axis], &region[1 - axis]);
    let profile = edges[axis].profile(aside.start as usize / BAND..(aside.end as usize).div_ceil(BAND));
    let from = ((span.start - 0.2 * pitch) as usize).min(profile.len());
    let profile = &profile[from..((span.end + 0.2 * pitch) as usize).clamp(from, profile.len())];
    let wave = |pitch: f32, times: usize| {
        let (sin, cos) = (TAU * times as f32 / pitch).sin_cos();
        profile
            .iter()
            .rev()
            .fold([0.0_f32; 2], |[x, y], value| [x * cos - y * sin + value, x * sin + y * cos])
    };
    let harmonics = 1..=(pitch as usize / 3).min(10);
    let power = |pitch: f32| {
        harmonics.clone().map(|times| wave(pitch, times)).map(|[x, y]| x * x + y * y).sum::<f32>()
    };
    let best = |around: f32, step: f32, score: &dyn Fn(f32) -> f32| {
        let tried = (-16..=16).map(|steps| around + step * steps as f32).map(|value| (value, score(value)));
        tried.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(around, |best| best.0)
    };
    let step = (0.5 + 0.015 * pitch) / 16.0;
    let pitch = best(best(pitch, step, &power), step / 16.0, &power);

    let place = |waves: &[(usize, [f32; 2])], around: f32, reach: f32| {
        let score = |offset: f32| {
            let part = |&(times, [x, y]): &(usize, [f32; 2])| {
                let (sin, cos) = (TAU * times as f32 * offset / pitch).sin_cos();
                x * cos + y * sin
            };
            waves.iter().map(part).sum()
        };
        best(best(around, reach / 16.0, &score), reach / 256.0, &score)
    };
    // A gap or a bevel has edges on both sides of the line, so the match is a blunt one.
    let blunt = [(1, 1.0), (2, 0.8), (3, 0.4)]
        .map(|(times, weight)| (times, wave(pitch, times).map(|part| part * weight)));
    let strongest = place(&blunt, 0.0, pitch / 2.0);
    let squares: Vec<_> = harmonics
        .clone()
        .map(|times| (times, wave(pitch, times)))
        .map(|(times, [x, y])| (2 * times, [x * x - y * y, 2.0 * x * y]))
        .collect();
    [strongest, place(&squares, strongest, pitch / 4.0)]
        .map(|offset| Ruler { origin: from as f32 + offset, pitch })
}
