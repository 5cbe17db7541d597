//! Tries a tile size on the picture, and lets the network say how much that looks like a board.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

use std::sync::Arc;

use image::RgbImage;

use super::edges::Edges;
use super::extent::{self, TileRect};
use super::lattice::{self, Lattice, Region};
use super::scanner::TileScanner;

/// A board of more tiles than this would not fit a screen, and would take long to read.
const MOST_TILES: usize = 20_000;
const SHORTEST_SIDE: usize = 3;
/// Lattices are compared on so many tiles: at first, and once they have been followed to the board's ends.
const FIRST_SAMPLE_SIZE: usize = 16;
const LATER_SAMPLE_SIZE: usize = 60;

/// A candidate of less quality than this is dropped at once.
const MIN_CANDIDATE_LIKENESS: f32 = 0.05;
/// One of more, once it is grown, is a board.
const MIN_BOARD_LIKENESS: f32 = 0.25;
/// One of this much is not moved about to see whether it reads better.
const GOOD_ENOUGH_LIKENESS: f32 = 0.85;
/// Another lattice must gain this much quality to take its place: at first, and when it is measured again.
const MIN_GAIN_FROM_OFFSET: f32 = 0.02;
const MIN_GAIN_FROM_REFIT: f32 = 0.005;
/// Lattices whose lines are nearer than this, in tiles, are not worth comparing.
const SAME_PLACE: f32 = 0.05;
/// In tiles. They leave the edges behind, so they must gain a good deal.
const NUDGES: [f32; 4] = [-0.18, 0.18, -0.33, 0.33];
const MIN_GAIN_FROM_NUDGE: f32 = 0.1;
const MOST_REFITS: usize = 3;

/// Some tiles that may be a board.
pub(super) struct Candidate {
    pub scanner: TileScanner,
    pub rect: TileRect,
    /// The mean evidence of a tile.
    mean_tile_likeness: f32,
    /// Its quality, with its size taken into account.
    pub score: f32,
}

impl Candidate {
    /// Guesses where the board is, supposing that its tiles are `tile_size` pixels wide and high. It finds
    /// the region of the picture that repeats at that size, and lays a grid over it at a few offsets. It
    /// keeps the grid with the best `mean_tile_likeness`, which is how much its squares look like tiles.
    ///
    /// `is_likely` says that this tile size is one of the best guesses, and so is worth more offsets. `None`
    /// if nothing repeats, if even the best grid looks hopeless, or if there are too many tiles.
    pub fn fit_with_tile_size(
        picture: &Arc<RgbImage>,
        edges: &[Edges; 2],
        tile_size: [f32; 2],
        is_likely: bool,
    ) -> Option<Self> {
        let region = lattice::region(edges, tile_size)?;
        // Two grids: one with its lines on the strongest edges, and one about whose lines the edges are
        // symmetric.
        let [strongest, symmetric] = lattice::fit(edges, tile_size, &region);
        let mut best = Self::from_lattice(picture, strongest, &region, FIRST_SAMPLE_SIZE);
        let fits = if is_likely { vec![strongest, symmetric] } else { vec![strongest] };
        for [across, down] in fits {
            // Try shifts of half a tile too, since the strongest edges may be the digits', or lie on one side
            // of a wide gap.
            for [x, y] in [[0.0, 0.0], [0.5, 0.0], [0.0, 0.5], [0.5, 0.5]] {
                let lattice = [across.moved(x), down.moved(y)];
                // Skip this offset if the best is already good enough, or is the same grid.
                if best.mean_tile_likeness >= GOOD_ENOUGH_LIKENESS || best.has_same_lines_as(lattice, &region)
                {
                    continue;
                }
                let other = Self::from_lattice(picture, lattice, &region, FIRST_SAMPLE_SIZE);
                if other.mean_tile_likeness > best.mean_tile_likeness + MIN_GAIN_FROM_OFFSET {
                    best = other;
                }
            }
        }
        (best.mean_tile_likeness > MIN_CANDIDATE_LIKENESS && extent::tile_count(&best.rect) <= MOST_TILES)
            .then_some(best)
    }

    /// The candidate made of the tiles of `lattice` that lie in `region`, scored on up to `sample` of them.
    fn from_lattice(picture: &Arc<RgbImage>, lattice: Lattice, region: &Region, sample: usize) -> Self {
        let rect = [0, 1].map(|axis| lattice[axis].tiles_in(&region[axis]));
        Self::new(TileScanner::new(picture, lattice), rect, sample)
    }

    /// Scores the tiles of `rect` as a board, looking at no more than `sample` of them. `mean_tile_likeness`
    /// is how much they look like tiles on average, and `score` also favours a larger board.
    fn new(mut scanner: TileScanner, rect: TileRect, sample: usize) -> Self {
        let sample = even_sample(extent::tiles(&rect).collect(), sample);
        let tile_likeness: f32 =
            sample.iter().map(|&tile| extent::tile_likeness(scanner.observe(tile))).sum();
        let mean_tile_likeness = tile_likeness / sample.len().max(1) as f32;
        let tiles = extent::tile_count(&rect) as f32;
        let pixels = scanner.lattice[0].tile_size * scanner.lattice[1].tile_size * tiles;
        Self {
            scanner,
            rect,
            mean_tile_likeness,
            score: mean_tile_likeness.max(0.0).powi(2) * (pixels * tiles).sqrt(),
        }
    }

    /// Whether this candidate's grid lines nearly coincide with those of `lattice`, another grid, at both
    /// ends of `region` and along both axes.
    fn has_same_lines_as(&self, lattice: Lattice, region: &Region) -> bool {
        (0..2).all(|axis| {
            let own = self.scanner.lattice[axis];
            let tiles = own.tiles_in(&region[axis]);
            [tiles.start, tiles.end]
                .iter()
                .all(|&end| lattice[axis].offset_from_nearest_line(own.start(end)).abs() <= SAME_PLACE)
        })
    }

    /// Extends this grid, which may cover only part of a board, to the whole board, and scores it on all its
    /// tiles.
    ///
    /// A tile size that was measured on a small part is slightly off, and the error adds up across the board.
    /// So the grid is fitted again after growing, and grown again if the new fit is better.
    pub fn grown_to_whole_board(mut self, edges: &[Edges; 2]) -> Self {
        self = self.shifted_into_line();
        for _ in 0..MOST_REFITS {
            let rect = extent::grow_to_whole_board(&mut self.scanner, &self.rect);
            self = Self::new(self.scanner, rect, LATER_SAMPLE_SIZE);
            match self.refitted(edges) {
                Some(better) if better.mean_tile_likeness > self.mean_tile_likeness + MIN_GAIN_FROM_REFIT => {
                    self = better
                }
                _ => break,
            }
        }
        Self::new(self.scanner, self.rect, MOST_TILES)
    }

    /// Lines the grid up better with the tiles. It tries shifts of a fraction of a tile along each axis, and
    /// keeps any that makes the squares look clearly more like tiles.
    ///
    /// This is for games that draw no grid lines, where the grid was fitted to the edges of the digits
    /// instead.
    fn shifted_into_line(mut self) -> Self {
        let region = extent::pixel_region(&self.scanner.lattice, &self.rect);
        for axis in 0..2 {
            let start = self.scanner.lattice;
            for nudge in NUDGES {
                if self.mean_tile_likeness >= GOOD_ENOUGH_LIKENESS {
                    return self;
                }
                let mut lattice = start;
                lattice[axis] = start[axis].moved(nudge);
                let other = Self::from_lattice(&self.scanner.picture, lattice, &region, FIRST_SAMPLE_SIZE);
                if other.mean_tile_likeness > self.mean_tile_likeness + MIN_GAIN_FROM_NUDGE {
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
        let old = self.scanner.lattice;
        let region = extent::pixel_region(&old, &self.rect);
        lattice::fit(edges, old.map(|grid_lines| grid_lines.tile_size), &region)
            .into_iter()
            .map(|new| [0, 1].map(|axis| new[axis].nearest_to(old[axis], &region[axis])))
            .filter(|&new| !self.has_same_lines_as(new, &region))
            .map(|new| Self::from_lattice(&self.scanner.picture, new, &region, LATER_SAMPLE_SIZE))
            .max_by(|a, b| a.mean_tile_likeness.total_cmp(&b.mean_tile_likeness))
    }

    /// Whether the picture has room for one more row or column of tiles on every side of this candidate.
    pub fn has_room_on_every_side(&self) -> bool {
        (0..2).all(|axis| {
            let whole = self.scanner.tiles_in_picture(axis);
            whole.start < self.rect[axis].start && self.rect[axis].end < whole.end
        })
    }

    /// Whether this candidate has a believable size for a board, and its squares look enough like tiles.
    pub fn is_a_board(&self) -> bool {
        self.rect.iter().all(|span| span.len() >= SHORTEST_SIDE)
            && extent::tile_count(&self.rect) <= MOST_TILES
            && self.mean_tile_likeness > MIN_BOARD_LIKENESS
    }
}

/// A sample of no more than `most` of the tiles. Steps of the golden ratio spread it evenly over rows and
/// columns.
fn even_sample(tiles: Vec<[i32; 2]>, most: usize) -> Vec<[i32; 2]> {
    const GOLDEN_STEP: f32 = 0.618_034;
    const FIRST: f32 = 0.3;
    if tiles.len() <= most {
        return tiles;
    }
    let shares = (0..most).map(|nth| (FIRST + nth as f32 * GOLDEN_STEP).fract());
    shares.map(|share| tiles[(share * tiles.len() as f32) as usize]).collect()
}
