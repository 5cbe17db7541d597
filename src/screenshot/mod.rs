//! Reads a position from a screenshot of any Minesweeper. `docs/screenshots.md` tells how.

mod board;
mod clusters;
mod counter;
mod doubt;
mod edges;
mod ends;
mod extent;
mod guess;
mod lattice;
mod naming;
mod network;
mod pixels;
mod placed;
mod plain;
mod search;
mod survey;

use std::sync::Arc;

use image::{RgbImage, imageops};

#[cfg(target_arch = "wasm32")]
pub(crate) use pixels::within_limit;
pub(crate) use pixels::{Area, decode, is_picture};
pub(crate) use placed::Placed;

use crate::locale::Phrase;
use crate::rules::{Grid, Position};
use crate::solver::Doubts;
use crate::step::Step;
use board::Refusal;
use guess::Guess;
use search::Search;

/// In a picture with a longer side than this, a small board may be drowned by what else repeats.
const DESKTOP: f32 = 1400.0;
/// Each further view is one more chance to take a scrap of pattern for a board.
const FEWEST_TILES_ON_A_RETRY: usize = 25;
/// In pixels. It hides a dither of two, and leaves tiles of sixteen legible.
const BLUR: f32 = 0.8;

/// A position, and how it lay in its picture. Cells count from the first tile in the picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub position: Position,
    pub doubts: Doubts,
    /// For each tile in reading order, a number that those which look like it share.
    pub clusters: Vec<u16>,
    pub area: Area,
}

pub(crate) fn read(picture: &Arc<RgbImage>) -> Result<Reading, Phrase> {
    let mut reader = Reader::new(picture, None);
    Step::finish(|| reader.step())
}

/// A part of the picture, as it is searched for a board.
#[derive(Clone, Copy)]
struct View {
    part: Area,
    treatment: Treatment,
}

#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    AsItIs,
    /// This smooths dithering away.
    Blurred,
    /// This brings very large tiles into range.
    Halved,
    /// One of several windows on a desktop. A board counts only if it is whole in it.
    Window,
}

impl View {
    /// Those to look for a board in, the first last.
    fn all_of(part: Area) -> Vec<Self> {
        let treatments = [Treatment::AsItIs, Treatment::Halved, Treatment::Blurred];
        let mut views = Vec::from(treatments.map(|treatment| Self { part, treatment }));
        if part.size.iter().any(|&side| side > DESKTOP) {
            // They overlap by half, so that a board up to a quarter as wide is whole in one.
            for place in 0..9 {
                let quarters = [place % 3, place / 3];
                let corner = [0, 1]
                    .map(|axis| (part.corner[axis] + part.size[axis] * quarters[axis] as f32 / 4.0).floor());
                views.push(Self {
                    part: Area { corner, size: part.size.map(|side| side / 2.0) },
                    treatment: Treatment::Window,
                });
            }
        }
        views.reverse();
        views
    }

    fn of(self, picture: &Arc<RgbImage>) -> Arc<RgbImage> {
        let [x, y] = self.part.corner.map(|at| at as u32);
        let [width, height] = self.part.size.map(|side| side as u32);
        let part = if (width, height) == picture.dimensions() {
            picture.clone()
        } else {
            Arc::new(imageops::crop_imm(&**picture, x, y, width, height).to_image())
        };
        match self.treatment {
            _ if part.width().min(part.height()) < search::SHORTEST_SIDE => part,
            Treatment::AsItIs | Treatment::Window => part,
            Treatment::Blurred => Arc::new(imageops::blur(&*part, BLUR)),
            Treatment::Halved => Arc::new(imageops::thumbnail(&*part, part.width() / 2, part.height() / 2)),
        }
    }

    fn can_be_trusted_with(self, found: &Guess) -> bool {
        let is_large = extent::tiles(&found.block).count() >= FEWEST_TILES_ON_A_RETRY;
        match self.treatment {
            Treatment::AsItIs => true,
            Treatment::Blurred | Treatment::Halved => is_large,
            Treatment::Window => is_large && found.is_clear_of_the_sides(),
        }
    }

    /// Smoothing can make any pattern look like tiles, so a board that needed it must show some play.
    fn checked(self, reading: Reading) -> Result<Reading, Refusal> {
        let is_smoothed = matches!(self.treatment, Treatment::Blurred | Treatment::Halved);
        let mut numbers = reading.position.cells().iter().filter_map(|seen| seen.number());
        let first = numbers.next();
        let has_two_numbers = numbers.any(|number| Some(number) != first);
        if is_smoothed && !has_two_numbers { Err(Refusal::NoGrid) } else { Ok(reading) }
    }

    /// Where an area of this view lies in the picture.
    fn in_picture(self, area: Area) -> Area {
        let factor = if self.treatment == Treatment::Halved { 2.0 } else { 1.0 };
        Area {
            corner: [0, 1].map(|axis| self.part.corner[axis] + area.corner[axis] * factor),
            size: area.size.map(|side| side * factor),
        }
    }
}

/// Does what [`read`] does, a step at a time.
pub(crate) struct Reader {
    picture: Arc<RgbImage>,
    /// Those yet to be searched, the next last.
    views: Vec<View>,
    search: Option<(View, Search)>,
    /// The most telling so far.
    refusal: Refusal,
}

impl Reader {
    /// It looks only in `part`, if that is given.
    pub fn new(picture: &Arc<RgbImage>, part: Option<Area>) -> Self {
        let whole = Area { corner: [0.0; 2], size: [picture.width() as f32, picture.height() as f32] };
        let part = part.map_or(whole, |part| Area { corner: part.corner.map(f32::floor), ..part });
        Self { picture: picture.clone(), views: View::all_of(part), search: None, refusal: Refusal::NoGrid }
    }

    pub fn step(&mut self) -> Step<Result<Reading, Phrase>> {
        let Some((view, search)) = &mut self.search else {
            let Some(view) = self.views.pop() else { return Step::Done(Err(self.refusal.into())) };
            self.search = Some((view, Search::new(view.of(&self.picture))));
            return Step::Working(0.0);
        };
        let found = match search.step() {
            Step::Working(progress) => return Step::Working(progress),
            Step::Done(found) => found,
        };
        let found = found.filter(|found| view.can_be_trusted_with(found));
        let reading = found.ok_or(Refusal::NoGrid).and_then(read_found);
        match reading.and_then(|reading| view.checked(reading)) {
            Ok(reading) => Step::Done(Ok(Reading { area: view.in_picture(reading.area), ..reading })),
            Err(refusal) => {
                if refusal > self.refusal {
                    self.refusal = refusal;
                }
                // The same grid would be found again, or worse, a piece of it that happens to make sense.
                match refusal {
                    Refusal::NoGrid => {}
                    Refusal::NoSense => self.views.retain(|view| view.treatment == Treatment::Window),
                    Refusal::NotMinesweeper => self.views.clear(),
                }
                self.search = None;
                Step::Working(0.0)
            }
        }
    }
}

fn read_found(Guess { survey, mut block, .. }: Guess) -> Result<Reading, Refusal> {
    let ends = ends::find(&survey, &mut block);
    let grid = Grid::new(block[0].len() as u64, block[1].len() as u64).map_err(|_| Refusal::NoGrid)?;
    match board::read(survey, &block, grid, ends) {
        (reading, None) => Ok(reading),
        (_, Some(refusal)) => Err(refusal),
    }
}

#[cfg(test)]
pub(crate) mod drawing;
#[cfg(test)]
mod measuring;
#[cfg(test)]
mod real;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
