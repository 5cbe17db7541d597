//! Finds the board in one picture, at one scale, a step at a time.

use std::sync::Arc;

use image::RgbImage;

use super::candidate::Candidate;
use super::edges::Edges;
use super::lattice;
use crate::step::Step;

/// A picture with a shorter side than this has no room for a board.
pub(super) const SHORTEST_SIDE: u32 = 16;
/// The first so many tile sizes are likely enough to be tried in more ways.
const LIKELY_TILE_SIZES: usize = 2;
/// A candidate that is worth less than this share of the best is dropped.
const MIN_SHARE_OF_BEST_SCORE: f32 = 0.4;
/// So many of the best candidates are followed to the board's ends.
const MOST_GROWN: usize = 3;

pub(super) struct Search {
    picture: Arc<RgbImage>,
    edges: Option<[Edges; 2]>,
    /// Those yet to be tried, the likeliest last.
    tile_sizes: Vec<[f32; 2]>,
    tried: usize,
    /// Those yet to be grown, the best last.
    candidates: Vec<Candidate>,
    boards: Vec<Candidate>,
}

impl Search {
    pub fn new(picture: Arc<RgbImage>) -> Self {
        Self {
            picture,
            edges: None,
            tile_sizes: Vec::new(),
            tried: 0,
            candidates: Vec::new(),
            boards: Vec::new(),
        }
    }

    /// Does one step of the search for a board's grid in the picture. When done, it gives the best grid, or
    /// `None` if none looks like a board.
    pub fn step(&mut self) -> Step<Option<Candidate>> {
        // First step: find the picture's edges, and from them the likely sizes of a tile.
        let Some(edges) = &self.edges else {
            if self.picture.width().min(self.picture.height()) < SHORTEST_SIDE {
                return Step::Done(None);
            }
            self.tile_sizes = lattice::tile_sizes(self.edges.insert(Edges::of(&self.picture)));
            self.tile_sizes.reverse();
            return Step::Working(0.1);
        };
        // Then one step for each tile size: fit a grid of that size, which is a candidate for the board.
        if let Some(tile_size) = self.tile_sizes.pop() {
            let is_likely = self.tried < LIKELY_TILE_SIZES;
            self.candidates.extend(Candidate::fit_with_tile_size(&self.picture, edges, tile_size, is_likely));
            self.tried += 1;
            // The best candidate goes last. Those that score far below it are dropped.
            self.candidates.sort_by(|a, b| a.score.total_cmp(&b.score));
            let least = self.candidates.last().map_or(0.0, |best| MIN_SHARE_OF_BEST_SCORE * best.score);
            self.candidates.retain(|candidate| candidate.score >= least);
            return Step::Working(0.3);
        }
        // Then one step for each of the best few candidates: extend it to the ends of the board.
        if self.boards.len() < MOST_GROWN
            && let Some(candidate) = self.candidates.pop()
        {
            self.boards.push(candidate.grown_to_whole_board(edges));
            return Step::Working(0.8);
        }
        Step::Done(
            self.boards.drain(..).filter(Candidate::is_a_board).max_by(|a, b| a.score.total_cmp(&b.score)),
        )
    }
}
