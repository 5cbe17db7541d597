//! Tries a pitch on the picture, and lets the network say how much that looks like a board.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

use std::sync::Arc;

use image::RgbImage;

use super::edges::Edges;
use super::extent::{self, Block};
use super::lattice::{self, Lattice, Region};
use super::scan::Scan;

/// A board of more tiles than this would not fit a screen, and would take long to read.
const MOST_TILES: usize = 20_000;
const SHORTEST_SIDE: usize = 3;
/// Lattices are compared on so many tiles: at first, and once they have been followed to the board's ends.
const FIRST_SAMPLE: usize = 16;
const LATER_SAMPLE: usize = 60;

/// A candidate of less quality than this is dropped at once.
const HOPELESS: f32 = 0.05;
/// One of more, once it is grown, is a board.
const A_BOARD: f32 = 0.25;
/// One of this much is not moved about to see whether it reads better.
const CLEAR: f32 = 0.85;
/// Another lattice must gain this much quality to take its place: at first, and when it is measured again.
const BETTER_AT_FIRST: f32 = 0.02;
const BETTER_LATER: f32 = 0.005;
/// Lattices whose lines are nearer than this, in tiles, are not worth comparing.
const SAME_PLACE: f32 = 0.05;
/// In tiles. They leave the edges behind, so they must gain a good deal.
const NUDGES: [f32; 4] = [-0.18, 0.18, -0.33, 0.33];
const BETTER_WHEN_NUDGED: f32 = 0.1;
const MOST_REFITS: usize = 3;

/// Some tiles that may be a board.
pub(super) struct Candidate {
    pub scan: Scan,
    pub block: Block,
    /// The mean evidence of a tile.
    quality: f32,
    /// Its quality, with its size taken into account.
    pub worth: f32,
}

impl Candidate {
    /// Guesses where the board is, supposing that its tiles are `pitch` pixels wide and high. It finds the
    /// region of the picture that repeats at that size, and lays a grid over it at a few offsets. It keeps
    /// the grid with the best `quality`, which is how much its squares look like tiles.
    ///
    /// `is_likely` says that this pitch is one of the best guesses, and so is worth more offsets. `None` if
    /// nothing repeats, if even the best grid looks hopeless, or if there are too many tiles.
    pub fn with_pitch(
        picture: &Arc<RgbImage>,
        edges: &[Edges; 2],
        pitch: [f32; 2],
        is_likely: bool,
    ) -> Option<Self> {
        let region = lattice::region(edges, pitch)?;
        // Two grids: one with its lines on the strongest edges, and one about whose lines the edges are
        // symmetric.
        let [strongest, symmetric] = lattice::fit(edges, pitch, &region);
        let mut best = Self::laid_on(picture, strongest, &region, FIRST_SAMPLE);
        let fits = if is_likely { vec![strongest, symmetric] } else { vec![strongest] };
        for [across, down] in fits {
            // Try shifts of half a tile too, since the strongest edges may be the digits', or lie on one side
            // of a wide gap.
            for [x, y] in [[0.0, 0.0], [0.5, 0.0], [0.0, 0.5], [0.5, 0.5]] {
                let lattice = [across.moved(x), down.moved(y)];
                // Skip this offset if the best is already good enough, or is the same grid.
                if best.quality >= CLEAR || best.lies_on(lattice, &region) {
                    continue;
                }
                let other = Self::laid_on(picture, lattice, &region, FIRST_SAMPLE);
                if other.quality > best.quality + BETTER_AT_FIRST {
                    best = other;
                }
            }
        }
        (best.quality > HOPELESS && extent::area(&best.block) <= MOST_TILES).then_some(best)
    }

    /// The candidate made of the tiles of `lattice` that lie in `region`, scored on up to `sample` of them.
    fn laid_on(picture: &Arc<RgbImage>, lattice: Lattice, region: &Region, sample: usize) -> Self {
        let block = [0, 1].map(|axis| lattice[axis].tiles_in(&region[axis]));
        Self::new(Scan::new(picture, lattice), block, sample)
    }

    /// Scores the tiles of `block` as a board, looking at no more than `sample` of them. `quality` is how
    /// much they look like tiles on average, and `worth` also favours a larger board.
    fn new(mut scan: Scan, block: Block, sample: usize) -> Self {
        let sample = spread(extent::tiles(&block).collect(), sample);
        let evidence: f32 = sample.iter().map(|&tile| extent::evidence(scan.at(tile))).sum();
        let quality = evidence / sample.len().max(1) as f32;
        let tiles = extent::area(&block) as f32;
        let pixels = scan.lattice[0].pitch * scan.lattice[1].pitch * tiles;
        Self { scan, block, quality, worth: quality.max(0.0).powi(2) * (pixels * tiles).sqrt() }
    }

    /// Whether this candidate's grid lines nearly coincide with those of `lattice`, another grid, at both
    /// ends of `region` and along both axes.
    fn lies_on(&self, lattice: Lattice, region: &Region) -> bool {
        (0..2).all(|axis| {
            let own = self.scan.lattice[axis];
            let tiles = own.tiles_in(&region[axis]);
            [tiles.start, tiles.end]
                .iter()
                .all(|&end| lattice[axis].off_line(own.start(end)).abs() <= SAME_PLACE)
        })
    }

    /// Extends this grid, which may cover only part of a board, to the whole board, and scores it on all its
    /// tiles.
    ///
    /// A tile size that was measured on a small part is slightly off, and the error adds up across the board.
    /// So the grid is fitted again after growing, and grown again if the new fit is better.
    pub fn grown(mut self, edges: &[Edges; 2]) -> Self {
        // First shift the grid by a fraction of a tile, if that lines it up better.
        self = self.nudged();
        for _ in 0..MOST_REFITS {
            let block = extent::board(&mut self.scan, &self.block);
            self = Self::new(self.scan, block, LATER_SAMPLE);
            match self.refitted(edges) {
                Some(better) if better.quality > self.quality + BETTER_LATER => self = better,
                _ => break,
            }
        }
        Self::new(self.scan, self.block, MOST_TILES)
    }

    /// Lines the grid up better with the tiles. It tries shifts of a fraction of a tile along each axis, and
    /// keeps any that makes the squares look clearly more like tiles (`quality`).
    ///
    /// This is for games that draw no grid lines, where the grid was fitted to the edges of the digits
    /// instead.
    fn nudged(mut self) -> Self {
        let region = extent::region(&self.scan.lattice, &self.block);
        for axis in 0..2 {
            let start = self.scan.lattice;
            for nudge in NUDGES {
                if self.quality >= CLEAR {
                    return self;
                }
                let mut lattice = start;
                lattice[axis] = start[axis].moved(nudge);
                let other = Self::laid_on(&self.scan.picture, lattice, &region, FIRST_SAMPLE);
                if other.quality > self.quality + BETTER_WHEN_NUDGED {
                    self = other;
                }
            }
        }
        self
    }

    /// Measures the grid's spacing and offset again, from the picture's `edges` under all of this candidate's
    /// tiles. Gives the best of the new grids, or `None` if they all match the present one. The result may be
    /// worse than the present grid, so the caller must compare them.
    fn refitted(&self, edges: &[Edges; 2]) -> Option<Self> {
        let old = self.scan.lattice;
        let region = extent::region(&old, &self.block);
        lattice::fit(edges, old.map(|ruler| ruler.pitch), &region)
            .into_iter()
            .map(|new| [0, 1].map(|axis| new[axis].nearest_to(old[axis], &region[axis])))
            .filter(|&new| !self.lies_on(new, &region))
            .map(|new| Self::laid_on(&self.scan.picture, new, &region, LATER_SAMPLE))
            .max_by(|a, b| a.quality.total_cmp(&b.quality))
    }

    /// Whether the picture has room for one more row or column of tiles on every side of this candidate.
    pub fn is_clear_of_the_sides(&self) -> bool {
        (0..2).all(|axis| {
            let whole = self.scan.whole_tiles(axis);
            whole.start < self.block[axis].start && self.block[axis].end < whole.end
        })
    }

    /// Whether this candidate has a believable size for a board, and its squares look enough like tiles.
    pub fn is_a_board(&self) -> bool {
        self.block.iter().all(|span| span.len() >= SHORTEST_SIDE)
            && extent::area(&self.block) <= MOST_TILES
            && self.quality > A_BOARD
    }
}

/// A sample of no more than `most` of the tiles. Steps of the golden ratio spread it evenly over rows and
/// columns.
fn spread(tiles: Vec<[i32; 2]>, most: usize) -> Vec<[i32; 2]> {
    const GOLDEN_STEP: f32 = 0.618_034;
    const FIRST: f32 = 0.3;
    if tiles.len() <= most {
        return tiles;
    }
    let shares = (0..most).map(|nth| (FIRST + nth as f32 * GOLDEN_STEP).fract());
    shares.map(|share| tiles[(share * tiles.len() as f32) as usize]).collect()
}
