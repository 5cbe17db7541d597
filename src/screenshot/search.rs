//! Finds the board in one picture, at one scale, a step at a time.

use std::sync::Arc;

use image::RgbImage;

use super::candidate::Candidate;
use super::edges::Edges;
use super::lattice;
use crate::step::Step;

/// A picture with a shorter side than this has no room for a board.
pub(super) const SHORTEST_SIDE: u32 = 16;
/// The first so many pitches are likely enough to be tried in more ways.
const LIKELY_PITCHES: usize = 2;
/// A candidate that is worth less than this share of the best is dropped.
const LEAST_WORTH: f32 = 0.4;
/// So many of the best candidates are followed to the board's ends.
const MOST_GROWN: usize = 3;

pub(super) struct Search {
    picture: Arc<RgbImage>,
    edges: Option<[Edges; 2]>,
    /// Those yet to be tried, the likeliest last.
    pitches: Vec<[f32; 2]>,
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
            pitches: Vec::new(),
            tried: 0,
            candidates: Vec::new(),
            boards: Vec::new(),
        }
    }

    /// Does one step of the search for a board's grid in the picture. When done, it gives the best grid, or
    /// `None` if none looks like a board.
    pub fn step(&mut self) -> Step<Option<Candidate>> {
        // First step: find the picture's edges, and from them the likely pitches (sizes of a tile).
        let Some(edges) = &self.edges else {
            if self.picture.width().min(self.picture.height()) < SHORTEST_SIDE {
                return Step::Done(None);
            }
            self.pitches = lattice::pitches(self.edges.insert(Edges::of(&self.picture)));
            self.pitches.reverse();
            return Step::Working(0.1);
        };
        // Then one step for each pitch: fit a grid of that size, which is a candidate for the board.
        if let Some(pitch) = self.pitches.pop() {
            let is_likely = self.tried < LIKELY_PITCHES;
            self.candidates.extend(Candidate::with_pitch(&self.picture, edges, pitch, is_likely));
            self.tried += 1;
            // The best candidate goes last. Those that score far below it are dropped.
            self.candidates.sort_by(|a, b| a.worth.total_cmp(&b.worth));
            let least = self.candidates.last().map_or(0.0, |best| LEAST_WORTH * best.worth);
            self.candidates.retain(|candidate| candidate.worth >= least);
            return Step::Working(0.3);
        }
        // Then one step for each of the best few candidates: extend it to the ends of the board.
        if self.boards.len() < MOST_GROWN
            && let Some(candidate) = self.candidates.pop()
        {
            self.boards.push(candidate.grown(edges));
            return Step::Working(0.8);
        }
        Step::Done(
            self.boards.drain(..).filter(Candidate::is_a_board).max_by(|a, b| a.worth.total_cmp(&b.worth)),
        )
    }
}
