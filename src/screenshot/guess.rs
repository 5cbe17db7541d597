//! Tries a pitch on the picture, and lets the network say how much that looks like a board.

use std::sync::Arc;

use image::RgbImage;

use super::edges::Edges;
use super::extent::{self, Block};
use super::lattice::{self, Lattice, Region, Ruler};
use super::survey::Survey;

/// A board of more tiles than this would not fit a screen, and would take long to read.
const MOST_TILES: usize = 20_000;
/// Two lattices are compared on so many tiles.
const MOST_SAMPLED: usize = 60;
/// Tiles that are read this clearly are not moved about to see whether they read better.
const CLEAR: f32 = 0.85;

/// Some tiles that may be a board.
pub(super) struct Guess {
    pub survey: Survey,
    pub block: Block,
    /// The mean evidence of a tile.
    quality: f32,
    pub worth: f32,
}

/// The best way to lay tiles of this pitch where it repeats.
pub(super) fn guess(
    picture: &Arc<RgbImage>,
    edges: &[Edges; 2],
    pitch: [f32; 2],
    is_likely: bool,
) -> Option<Guess> {
    let region = lattice::region(edges, pitch)?;
    let rulers = [0, 1].map(|axis| lattice::fit(edges, axis, pitch[axis], &region));
    let laid = |lattice: Lattice| {
        Guess::new(
            Survey::new(picture, lattice),
            [0, 1].map(|axis| lattice[axis].tiles_in(&region[axis])),
            16,
        )
    };
    let mut best = laid(rulers.map(|[strongest, _]| strongest));
    let mut consider = |new: Lattice| {
        let old = best.survey.lattice;
        let is_moved =
            (0..2).any(|axis| (old[axis].origin - new[axis].origin).abs() > 0.04 * new[axis].pitch);
        let other = (is_moved && best.quality < CLEAR).then(|| laid(new));
        if let Some(other) = other.filter(|other| other.quality > best.quality + 0.02) {
            best = other;
        }
    };
    // The strongest edges may be the digits', or lie on one side of a wide gap.
    let moved = |ruler: Ruler, tiles: f32| Ruler { origin: ruler.origin + tiles * ruler.pitch, ..ruler };
    for (across, down) in rulers[0].into_iter().zip(rulers[1]).take(1 + usize::from(is_likely)) {
        for [x, y] in [[0.0, 0.0], [0.5, 0.0], [0.0, 0.5], [0.5, 0.5]] {
            consider([moved(across, x), moved(down, y)]);
        }
    }
    (best.quality > 0.05 && extent::tiles(&best.block).count() <= MOST_TILES).then_some(best)
}

impl Guess {
    /// It looks at about `most` of the tiles.
    fn new(mut survey: Survey, block: Block, most: usize) -> Self {
        let tiles: Vec<_> = extent::tiles(&block).collect();
        let count = most.min(tiles.len());
        // Steps of the golden ratio spread a few looks evenly.
        let sample = (0..count).map(|nth| {
            tiles[if count == tiles.len() {
                nth
            } else {
                ((nth as f32 * 0.618_034 + 0.3).fract() * tiles.len() as f32) as usize
            }]
        });
        let quality = sample.map(|tile| extent::evidence(survey.at(tile))).sum::<f32>() / count.max(1) as f32;
        let pixels = survey.lattice[0].pitch * survey.lattice[1].pitch * tiles.len() as f32;
        Self {
            survey,
            block,
            quality,
            worth: quality.max(0.0).powi(2) * (pixels * tiles.len() as f32).sqrt(),
        }
    }

    pub fn region(survey: &Survey, block: &Block) -> Region {
        [0, 1].map(|axis| {
            survey.lattice[axis].start(block[axis].start)..survey.lattice[axis].start(block[axis].end)
        })
    }

    /// A lattice that was measured on part of the board drifts over the rest, so it is measured again.
    pub fn grown(mut self, edges: &[Edges; 2]) -> Self {
        for _ in 0..3 {
            let block = extent::board(&mut self.survey, &self.block);
            self = Self::new(self.survey, block, MOST_SAMPLED);
            let (region, old) = (Self::region(&self.survey, &self.block), self.survey.lattice);
            let fits = [0, 1].map(|axis| lattice::fit(edges, axis, old[axis].pitch, &region));
            let refit = |way: usize| {
                let lattice = [0, 1].map(|axis| fits[axis][way].nearest_to(old[axis], &region[axis]));
                let is_moved = (0..2).any(|axis| {
                    [region[axis].start, region[axis].end]
                        .iter()
                        .any(|&end| lattice[axis].off_line(end).abs() > 0.05)
                });
                is_moved.then(|| {
                    Self::new(
                        Survey::new(&self.survey.picture, lattice),
                        [0, 1].map(|axis| lattice[axis].tiles_in(&region[axis])),
                        MOST_SAMPLED,
                    )
                })
            };
            match (0..2).filter_map(refit).max_by(|a, b| a.quality.total_cmp(&b.quality)) {
                Some(better) if better.quality > self.quality + 0.005 => self = better,
                _ => break,
            }
        }
        Self::new(self.survey, self.block, MOST_TILES)
    }

    /// Whether there is room for one more line of tiles on every side.
    pub fn is_clear_of_the_sides(&self) -> bool {
        (0..2).all(|axis| {
            let whole = self.survey.whole_tiles(axis);
            whole.start < self.block[axis].start && self.block[axis].end < whole.end
        })
    }

    pub fn is_a_board(&self) -> bool {
        let [width, height] = self.block.each_ref().map(|span| span.len());
        width.min(height) >= 3 && width * height <= MOST_TILES && self.quality > 0.25
    }
}
