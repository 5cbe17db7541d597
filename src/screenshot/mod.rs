//! Reads a position from a screenshot of any Minesweeper. `docs/screenshots.md` tells how.

mod counter;
mod edges;
mod ends;
mod extent;
mod guess;
mod lattice;
mod naming;
mod network;
mod pixels;
mod plain;
mod survey;

use std::sync::Arc;

use image::{RgbImage, imageops};

#[cfg(target_arch = "wasm32")]
pub(crate) use pixels::within_limit;
pub(crate) use pixels::{Area, decode, is_picture};

use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Grid, Position, Seen};
use crate::step::Step;
use edges::Edges;
use guess::Guess;

/// So many of the best guesses are followed to the board's ends.
const MOST_GROWN: usize = 3;

/// A position, and how it lay in its picture. Cells count from the first tile in the picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub position: Position,
    /// The tiles that may have been misread.
    pub doubtful: Vec<Cell>,
    /// For each tile in reading order, a number that those which look like it share.
    pub likeness: Vec<u16>,
    pub area: Area,
}

pub(crate) fn read(picture: &Arc<RgbImage>) -> Result<Reading, Phrase> {
    let mut reader = Reader::new(picture, None);
    Step::finish(|| reader.step())
}

/// The same, a step at a time.
pub(crate) struct Reader {
    picture: Arc<RgbImage>,
    /// Where that lies in the whole picture.
    corner: [f32; 2],
    edges: Option<[Edges; 2]>,
    /// Those yet to be tried, the likeliest last.
    pitches: Vec<[f32; 2]>,
    /// Those yet to be grown, the best last.
    guesses: Vec<Guess>,
    tried: usize,
    boards: Vec<Guess>,
}

impl Reader {
    /// It looks only in `part`, if that is given.
    pub fn new(picture: &Arc<RgbImage>, part: Option<Area>) -> Self {
        let crop = |Area { corner: [x, y], size: [width, height] }| {
            Arc::new(
                imageops::crop_imm(&**picture, x as u32, y as u32, width as u32, height as u32).to_image(),
            )
        };
        Self {
            picture: part.map_or_else(|| picture.clone(), crop),
            corner: part.map_or([0.0; 2], |part| part.corner.map(f32::floor)),
            edges: None,
            pitches: Vec::new(),
            guesses: Vec::new(),
            tried: 0,
            boards: Vec::new(),
        }
    }

    pub fn step(&mut self) -> Step<Result<Reading, Phrase>> {
        let Some(edges) = &self.edges else {
            if self.picture.width().min(self.picture.height()) < 16 {
                return Step::Done(Err(phrase!("screenshot-no-grid")));
            }
            self.pitches = lattice::pitches(self.edges.insert(Edges::of(&self.picture)));
            self.pitches.reverse();
            return Step::Working(0.1);
        };
        if let Some(pitch) = self.pitches.pop() {
            self.guesses.extend(guess::guess(&self.picture, edges, pitch, self.tried < 2));
            self.tried += 1;
            self.guesses.sort_by(|a, b| a.worth.total_cmp(&b.worth));
            let least = self.guesses.last().map_or(0.0, |best| 0.4 * best.worth);
            self.guesses.retain(|guess| guess.worth >= least);
            Step::Working(0.3)
        } else if let Some(guess) = self.guesses.pop().filter(|_| self.boards.len() < MOST_GROWN) {
            self.boards.push(guess.grown(edges));
            Step::Working(0.8)
        } else {
            Step::Done(self.name_best_board())
        }
    }

    fn name_best_board(&mut self) -> Result<Reading, Phrase> {
        let best = self.boards.drain(..).filter(Guess::is_a_board).max_by(|a, b| a.worth.total_cmp(&b.worth));
        let Guess { mut survey, mut block, .. } = best.ok_or(phrase!("screenshot-no-grid"))?;
        let cut = ends::cut_sides(&survey, &mut block);
        let grid = Grid::new(block[0].len() as u64, block[1].len() as u64)?;
        let glimpses: Vec<_> = extent::tiles(&block).map(|tile| survey.at(tile).clone()).collect();
        let naming::Named { position, doubtful, likeness } = naming::name(grid, cut, &glimpses)?;
        let region = Guess::region(&survey, &block);
        let (corner, size) =
            (region.clone().map(|span| span.start), region.map(|span| span.end - span.start));
        // A hidden tile that looks unlike the rest may be a flag that was missed, or one that a loss crossed out.
        let mut hidden = likeness.iter().zip(position.cells()).filter(|(_, seen)| **seen == Seen::Hidden);
        let first = hidden.next();
        let flags_are_sure = doubtful.is_empty() && hidden.all(|tile| Some(tile) == first);
        let total = counter::total(&self.picture, Area { corner, size }, &position, flags_are_sure);
        let position = position.framed(total, position.cut());
        let area = Area { corner: [0, 1].map(|axis| self.corner[axis] + corner[axis]), size };
        Ok(Reading { position, doubtful, likeness, area })
    }
}

#[cfg(test)]
pub(crate) mod drawing;
#[cfg(test)]
mod measuring;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
