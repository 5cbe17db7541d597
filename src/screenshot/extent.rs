//! Which tiles of a lattice are the board.

use std::ops::Range;

use super::network::{OTHER, PLAIN};
use super::pixels::{Colour, difference};
use super::survey::{Glimpse, Survey};
use crate::rules::Side;

/// Columns, and rows.
pub(super) type Block = [Range<i32>; 2];

/// Each side's axis, and which end of that it is.
pub(super) const ENDS: [(Side, usize, usize); 4] =
    [(Side::Left, 0, 0), (Side::Top, 1, 0), (Side::Right, 0, 1), (Side::Bottom, 1, 1)];
/// Flat colours that differ by less are the same.
pub(super) const SAME_COLOUR: f32 = 7.0;

pub(super) fn tiles(block: &Block) -> impl Iterator<Item = [i32; 2]> + use<> {
    let [columns, rows] = block.clone();
    rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
}

/// The line of tiles that lies `steps` beyond one end of `block`. Step 0 is its own last.
pub(super) fn line(block: &Block, axis: usize, end: usize, steps: i32) -> Block {
    let (mut line, own) = (block.clone(), &block[axis]);
    let at = [own.start - steps, own.end - 1 + steps][end];
    line[axis] = at..at + 1;
    line
}

pub(super) fn move_end(block: &mut Block, axis: usize, end: usize, steps: i32) {
    if end == 0 { block[axis].start -= steps } else { block[axis].end += steps }
}

/// From -1 to 1: how much a glimpse looks like a tile. A flat one, which could be anything, is 0.
pub(super) fn evidence(glimpse: &Glimpse) -> f32 {
    let is_ruled = glimpse.is_ruled(0) && glimpse.is_ruled(1) || glimpse.has_pattern();
    let sure = |kind: usize| glimpse.chances[kind].powi(2);
    (0..OTHER)
        .map(|kind| sure(kind) * if kind == PLAIN { 0.8 * f32::from(is_ruled) } else { 1.0 })
        .sum::<f32>()
        - glimpse.chances[OTHER]
}

#[derive(PartialEq)]
enum Line {
    Tiles,
    /// All of a colour that tiles have too, with no grid to be seen.
    Flat,
    Other,
}

/// A few tiles of each look that the board is known to have.
struct Known(Vec<Glimpse>);

impl Known {
    fn learn(&mut self, survey: &mut Survey, block: &Block) {
        for tile in tiles(block) {
            let glimpse = survey.at(tile);
            if self.0.len() < 200
                && glimpse.kind() != OTHER
                && !self
                    .0
                    .iter()
                    .any(|other| other.distance(glimpse) < 4.0 && evidence(other) <= evidence(glimpse) + 0.3)
            {
                self.0.push(glimpse.clone());
            }
        }
    }

    fn has_like(&self, glimpse: &Glimpse, within: f32) -> bool {
        self.0.iter().any(|other| other.kind() == glimpse.kind() && other.distance(glimpse) < within)
    }

    fn has_flat(&self, colour: Colour) -> bool {
        let is_flat = |tile: &&Glimpse| tile.kind() == PLAIN && !(tile.is_ruled(0) && tile.is_ruled(1));
        self.0.iter().filter(is_flat).any(|tile| difference(tile.colour(), colour) < SAME_COLOUR)
    }

    /// `axis` is the one that the line lies across.
    fn judge(&self, survey: &mut Survey, line: &Block, axis: usize) -> Line {
        let (mut sure, mut familiar, mut flat, mut other, mut all) = (0, 0, 0, 0, 0);
        for tile in tiles(line) {
            let glimpse = survey.at(tile);
            let is_sure = match glimpse.kind() {
                PLAIN if glimpse.is_ruled(1 - axis) => self.has_like(glimpse, 40.0),
                PLAIN => glimpse.has_pattern() && self.has_like(glimpse, 5.0),
                OTHER => false,
                _ => glimpse.symbol() > 0.8,
            };
            sure += usize::from(
                is_sure || (glimpse.kind() == PLAIN && glimpse.is_ruled(0) && glimpse.is_ruled(1)),
            );
            familiar += usize::from(is_sure && self.has_like(glimpse, 14.0));
            flat += usize::from(!is_sure && glimpse.kind() == PLAIN && self.has_flat(glimpse.colour()));
            other += usize::from(glimpse.kind() == OTHER);
            all += 1;
        }
        match () {
            () if 4 * sure >= 3 * all || (familiar > 0 && 8 * (sure + flat) >= 7 * all) => Line::Tiles,
            () if familiar > 1 && 8 * familiar >= all && 2 * other <= familiar => Line::Tiles,
            () if 8 * flat >= 7 * all => Line::Flat,
            () => Line::Other,
        }
    }

    /// How many more lines at one end are the board's.
    fn reach(&self, survey: &mut Survey, block: &Block, axis: usize, end: usize) -> i32 {
        let whole = survey.whole_tiles(axis);
        for steps in (1..).take_while(|&steps| whole.contains(&line(block, axis, end, steps)[axis].start)) {
            let next = line(block, axis, end, steps);
            // Tiles that merge into one shape still end on a line of the grid.
            let ends = |survey: &mut Survey| tiles(&next).all(|tile| survey.at(tile).has_border(axis, end));
            // A background goes on past the board's corners.
            let is_enclosed = |survey: &mut Survey| {
                let mut colour = |end, steps| {
                    let [columns, rows] = line(&next, 1 - axis, end, steps);
                    survey.at([columns.start, rows.start]).colour()
                };
                (0..2).any(|end| difference(colour(end, 0), colour(end, 1)) > SAME_COLOUR)
            };
            match self.judge(survey, &next, axis) {
                Line::Tiles => return steps,
                Line::Flat if ends(survey) && is_enclosed(survey) => return steps,
                Line::Flat => {}
                Line::Other => break,
            }
        }
        0
    }
}

/// Grows `rough` into the whole board.
pub(super) fn board(survey: &mut Survey, rough: &Block) -> Block {
    let mut block = [0, 1].map(|axis| {
        let (whole, inset) = (survey.whole_tiles(axis), i32::from(rough[axis].len() > 3));
        (rough[axis].start + inset).max(whole.start)..(rough[axis].end - inset).min(whole.end)
    });
    // The rough block may have strayed off the board, so its worst sides go first.
    while block.iter().all(|span| span.len() > 1) {
        let strays = ENDS.map(|(_, axis, end)| {
            let line = line(&block, axis, end, 0);
            let sum: f32 = tiles(&line).map(|tile| evidence(survey.at(tile))).sum();
            (sum / tiles(&line).count() as f32, axis, end)
        });
        match strays.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((..0.25, axis, end)) => move_end(&mut block, axis, end, -1),
            _ => break,
        }
    }
    let mut known = Known(Vec::new());
    known.learn(survey, &block);
    let mut has_grown = !known.0.is_empty();
    while std::mem::take(&mut has_grown) {
        for (_, axis, end) in ENDS {
            let steps = known.reach(survey, &block, axis, end);
            (1..=steps).for_each(|step| known.learn(survey, &line(&block, axis, end, step)));
            move_end(&mut block, axis, end, steps);
            has_grown |= steps > 0;
        }
    }
    block
}
