//! Which tiles of a lattice are the board.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

use std::ops::Range;

use super::lattice::{Lattice, Region};
use super::network::{OTHER, PLAIN};
use super::observation::Observation;
use super::pixels::{Colour, difference};
use super::scan::Scan;
use crate::rules::Side;

/// Columns, and rows.
pub(super) type Block = [Range<i32>; 2];

/// Each side's axis, and which end of that it is.
pub(super) const ENDS: [(Side, usize, usize); 4] =
    [(Side::Left, 0, 0), (Side::Top, 1, 0), (Side::Right, 0, 1), (Side::Bottom, 1, 1)];
/// Flat colours that differ by less are the same.
pub(super) const SAME_COLOUR: f32 = 7.0;

/// A plain tile is less evidence than a digit, since panels and buttons have boxes too.
const PLAIN_EVIDENCE: f32 = 0.8;
/// An outer line whose tiles have less evidence than this, on average, is off the board.
const OFF_THE_BOARD: f32 = 0.25;
/// With this much confidence, a digit, a flag or a mine shows that there is a tile.
const SURE_SYMBOL: f32 = 0.8;
/// A shorter run of lines is no board of its own.
const SHORTEST_STRETCH: usize = 3;
const MOST_KNOWN_LOOKS: usize = 200;
/// A known look is learnt again only if it has this much less evidence than before.
const MUCH_FAINTER: f32 = 0.3;

// Distances between two tiles' thumbnails, in levels of 255.
const SAME_LOOK: f32 = 4.0;
const SAME_PATTERN: f32 = 5.0;
const FAMILIAR: f32 = 14.0;
/// It allows for light that changes across a board.
const ROUGHLY_ALIKE: f32 = 40.0;

pub(super) fn tiles(block: &Block) -> impl Iterator<Item = [i32; 2]> + use<> {
    let [columns, rows] = block.clone();
    rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
}

pub(super) fn area(block: &Block) -> usize {
    block[0].len() * block[1].len()
}

pub(super) fn region(lattice: &Lattice, block: &Block) -> Region {
    [0, 1].map(|axis| lattice[axis].start(block[axis].start)..lattice[axis].start(block[axis].end))
}

/// The line of tiles that lies `steps` beyond one end of `block`. Step 0 is its own last.
pub(super) fn line(block: &Block, axis: usize, end: usize, steps: i32) -> Block {
    let at = if end == 0 { block[axis].start - steps } else { block[axis].end - 1 + steps };
    let mut line = block.clone();
    line[axis] = at..at + 1;
    line
}

pub(super) fn move_end(block: &mut Block, axis: usize, end: usize, steps: i32) {
    if end == 0 {
        block[axis].start -= steps;
    } else {
        block[axis].end += steps;
    }
}

/// From -1 to 1: how much something looks like a tile. A flat colour, which could be anything, is 0.
pub(super) fn evidence(tile: &Observation) -> f32 {
    let as_plain = if tile.is_boxed() || tile.has_pattern() { PLAIN_EVIDENCE } else { 0.0 };
    let weight = |class| if class == PLAIN { as_plain } else { 1.0 };
    let in_favour: f32 = (0..OTHER).map(|class| tile.chances[class].powi(2) * weight(class)).sum();
    in_favour - tile.chances[OTHER]
}

#[derive(PartialEq)]
enum Line {
    Tiles,
    /// All of a colour that tiles have too, with no grid to be seen.
    Flat,
    Other,
}

/// How many of a line's tiles are of each sort.
#[derive(Default)]
struct Census {
    all: usize,
    /// They have a symbol, or the grid shows on them.
    sure: usize,
    /// Those of the sure that look like a known tile.
    familiar: usize,
    /// They show no grid, but have the colour of a known tile that shows none.
    flat: usize,
    /// The classifier takes them for no tile.
    other: usize,
}

impl Census {
    fn line(&self) -> Line {
        let is_most = |count: usize| 4 * count >= 3 * self.all;
        let is_nearly_all = |count: usize| 8 * count >= 7 * self.all;
        let has_several_familiar = self.familiar > 1 && 8 * self.familiar >= self.all;
        if is_most(self.sure)
            || (self.familiar > 0 && is_nearly_all(self.sure + self.flat))
            || (has_several_familiar && self.familiar >= 2 * self.other)
        {
            Line::Tiles
        } else if is_nearly_all(self.flat) {
            Line::Flat
        } else {
            Line::Other
        }
    }
}

/// A few tiles of each look that the board is known to have.
#[derive(Default)]
struct Known(Vec<Observation>);

impl Known {
    fn learn(&mut self, scan: &mut Scan, block: &Block) {
        for place in tiles(block) {
            let tile = scan.at(place);
            let stands_for_it = |known: &Observation| {
                known.distance(tile) < SAME_LOOK && evidence(known) <= evidence(tile) + MUCH_FAINTER
            };
            if self.0.len() < MOST_KNOWN_LOOKS && tile.class() != OTHER && !self.0.iter().any(stands_for_it) {
                self.0.push(tile.clone());
            }
        }
    }

    fn has_like(&self, tile: &Observation, within: f32) -> bool {
        self.0.iter().any(|known| known.class() == tile.class() && known.distance(tile) < within)
    }

    fn has_flat(&self, colour: Colour) -> bool {
        let mut flat = self.0.iter().filter(|known| known.class() == PLAIN && !known.is_boxed());
        flat.any(|known| difference(known.colour(), colour) < SAME_COLOUR)
    }

    /// `axis` is the one that the line lies across.
    fn judge(&self, scan: &mut Scan, line: &Block, axis: usize) -> Line {
        let mut census = Census::default();
        for place in tiles(line) {
            let tile = scan.at(place);
            let is_plain = tile.class() == PLAIN;
            let is_sure = match tile.class() {
                PLAIN if tile.is_ruled(1 - axis) => self.has_like(tile, ROUGHLY_ALIKE),
                PLAIN => tile.has_pattern() && self.has_like(tile, SAME_PATTERN),
                OTHER => false,
                _ => tile.symbol() > SURE_SYMBOL,
            };
            census.all += 1;
            census.sure += usize::from(is_sure || (is_plain && tile.is_boxed()));
            census.familiar += usize::from(is_sure && self.has_like(tile, FAMILIAR));
            census.flat += usize::from(!is_sure && is_plain && self.has_flat(tile.colour()));
            census.other += usize::from(tile.class() == OTHER);
        }
        census.line()
    }

    /// How many more lines at one end are the board's.
    fn reach(&self, scan: &mut Scan, block: &Block, axis: usize, end: usize) -> i32 {
        let whole = scan.whole_tiles(axis);
        for steps in 1.. {
            let next = line(block, axis, end, steps);
            if !whole.contains(&next[axis].start) {
                break;
            }
            match self.judge(scan, &next, axis) {
                Line::Tiles => return steps,
                Line::Flat if ends_on_the_grid(scan, &next, axis, end) && is_enclosed(scan, &next, axis) => {
                    return steps;
                }
                Line::Flat => {}
                Line::Other => break,
            }
        }
        0
    }
}

/// Tiles that merge into one shape still end on a line of the grid.
fn ends_on_the_grid(scan: &mut Scan, line: &Block, axis: usize, end: usize) -> bool {
    tiles(line).all(|tile| scan.at(tile).has_border(axis, end))
}

/// Whether a flat line's colour stops at one of its ends. A background goes on past the board's corners.
fn is_enclosed(scan: &mut Scan, flat: &Block, axis: usize) -> bool {
    let mut colour = |end, steps| {
        let [columns, rows] = line(flat, 1 - axis, end, steps);
        scan.at([columns.start, rows.start]).colour()
    };
    (0..2).any(|end| difference(colour(end, 0), colour(end, 1)) > SAME_COLOUR)
}

/// The part of `rough` that is surely on the board.
fn core(scan: &mut Scan, rough: &Block) -> Block {
    let mut block = [0, 1].map(|axis| {
        let whole = scan.whole_tiles(axis);
        let inset = i32::from(rough[axis].len() > 3);
        (rough[axis].start + inset).max(whole.start)..(rough[axis].end - inset).min(whole.end)
    });
    while block.iter().all(|span| span.len() > 1) {
        let sides = ENDS.map(|(_, axis, end)| {
            let outermost = line(&block, axis, end, 0);
            let sum: f32 = tiles(&outermost).map(|tile| evidence(scan.at(tile))).sum();
            (sum / area(&outermost) as f32, axis, end)
        });
        match sides.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((..OFF_THE_BOARD, axis, end)) => move_end(&mut block, axis, end, -1),
            _ => break,
        }
    }
    block
}

/// The lines of `block` that lie across `axis`.
fn lines(block: &Block, axis: usize) -> impl Iterator<Item = Block> {
    (0..block[axis].len() as i32).map(move |place| line(block, axis, 0, -place))
}

fn has_a_symbol(scan: &mut Scan, line: &Block) -> bool {
    tiles(line).any(|tile| scan.at(tile).symbol() > SURE_SYMBOL)
}

/// Two boards side by side repeat as one. This is the longest stretch along `axis` that no frame
/// runs through, and its share of the whole.
fn longest_stretch(scan: &mut Scan, block: &Block, axis: usize) -> (Range<i32>, f32) {
    // What lies between boards must not be learnt as tiles, and it has no digits.
    let mut known = Known::default();
    for line in lines(block, axis) {
        if has_a_symbol(scan, &line) {
            known.learn(scan, &line);
        }
    }
    let mut longest = block[axis].start..block[axis].start;
    let mut stretch = longest.clone();
    for line in lines(block, axis) {
        stretch.end = line[axis].end;
        if !known.0.is_empty() && !has_a_symbol(scan, &line) && known.judge(scan, &line, axis) == Line::Other
        {
            stretch.start = stretch.end;
        } else if stretch.len() > longest.len() {
            longest = stretch.clone();
        }
    }
    let share = longest.len() as f32 / block[axis].len() as f32;
    (longest, share)
}

/// The part of `block` that is one board.
fn one_board(scan: &mut Scan, mut block: Block) -> Block {
    // A line that runs through both boards may look broken too, so the cleaner break is made first.
    let [across, down] = [0, 1].map(|axis| longest_stretch(scan, &block, axis).1);
    for axis in if across >= down { [0, 1] } else { [1, 0] } {
        let (stretch, _) = longest_stretch(scan, &block, axis);
        if stretch.len() >= SHORTEST_STRETCH {
            block[axis] = stretch;
        }
    }
    block
}

/// Grows `rough` into the whole board.
pub(super) fn board(scan: &mut Scan, rough: &Block) -> Block {
    let core = core(scan, rough);
    let mut block = one_board(scan, core);
    let mut known = Known::default();
    known.learn(scan, &block);
    let mut is_growing = !known.0.is_empty();
    while is_growing {
        is_growing = false;
        for (_, axis, end) in ENDS {
            let steps = known.reach(scan, &block, axis, end);
            for step in 1..=steps {
                known.learn(scan, &line(&block, axis, end, step));
                is_growing = true;
            }
            move_end(&mut block, axis, end, steps);
        }
    }
    block
}
