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
const SHORTEST_RUN: usize = 3;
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

/// The column (if `axis` is 0) or row (if it is 1) that lies `steps` beyond one end of `block`. `end` is 0
/// for the left or the top, and 1 for the other. Step 0 is the block's own outermost line, and negative steps
/// go inward.
pub(super) fn line(block: &Block, axis: usize, end: usize, steps: i32) -> Block {
    let at = if end == 0 { block[axis].start - steps } else { block[axis].end - 1 + steps };
    let mut line = block.clone();
    line[axis] = at..at + 1;
    line
}

/// Moves one side of `block` outward by `steps` tiles, or inward if that is negative. `axis` is 0 for x and 1
/// for y, and `end` is 0 for the left or the top.
pub(super) fn move_end(block: &mut Block, axis: usize, end: usize, steps: i32) {
    if end == 0 {
        block[axis].start -= steps;
    } else {
        block[axis].end += steps;
    }
}

/// How much a square of the picture looks like a tile, from -1 (surely not) to 1, going by the classifier's
/// chances. A square with no symbol counts in favour only if it has grid lines all round it or a pattern in
/// it. So a flat colour, which could be anything, is 0.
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
    /// Decides whether a row or column next to the board is more tiles, a flat colour, or something else.
    /// `self` counts its squares: `sure` ones are clearly tiles, `familiar` ones also look like a tile
    /// already on the board, `flat` ones only have a tile's colour, and `other` ones are no tile.
    fn line(&self) -> Line {
        let is_most = |count: usize| 4 * count >= 3 * self.all;
        let is_nearly_all = |count: usize| 8 * count >= 7 * self.all;
        let has_several_familiar = self.familiar > 1 && 8 * self.familiar >= self.all;
        // Mostly sure squares make it tiles. Familiar squares are stronger evidence, so fewer of them will
        // do.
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
    /// Adds the tiles of `block` to this collection of what the board's tiles look like, which is used to
    /// recognise more of them. It keeps one example of each look, up to a limit. Squares that are no tile
    /// (`OTHER`) are skipped.
    fn learn(&mut self, scan: &mut Scan, block: &Block) {
        for place in tiles(block) {
            let tile = scan.at(place);
            // An example is not needed if a known one looks the same, unless that one was rated much more
            // like a tile.
            let stands_for_it = |known: &Observation| {
                known.distance(tile) < SAME_LOOK && evidence(known) <= evidence(tile) + MUCH_FAINTER
            };
            if self.0.len() < MOST_KNOWN_LOOKS && tile.class() != OTHER && !self.0.iter().any(stands_for_it) {
                self.0.push(tile.clone());
            }
        }
    }

    /// Whether a remembered tile has the class of `tile`, and differs from it by less than `within` levels of
    /// 255.
    fn has_like(&self, tile: &Observation, within: f32) -> bool {
        self.0.iter().any(|known| known.class() == tile.class() && known.distance(tile) < within)
    }

    /// Whether a remembered tile that has no symbol, and no box of grid lines, is of this colour.
    fn has_flat(&self, colour: Colour) -> bool {
        let mut flat = self.0.iter().filter(|known| known.class() == PLAIN && !known.is_boxed());
        flat.any(|known| difference(known.colour(), colour) < SAME_COLOUR)
    }

    /// Decides whether a row or column next to the board is more tiles, a flat colour or something else, by
    /// comparing its squares with the tiles already known. `axis` is 0 if `line` is a column, and 1 if it is
    /// a row.
    fn judge(&self, scan: &mut Scan, line: &Block, axis: usize) -> Line {
        let mut census = Census::default();
        for place in tiles(line) {
            let tile = scan.at(place);
            let is_plain = tile.class() == PLAIN;
            // Whether this square is surely a tile. One with no symbol (`PLAIN`) must look like a known tile,
            // and have grid lines at two opposite sides or a pattern in its middle. `OTHER` is no tile.
            let is_sure = match tile.class() {
                PLAIN if tile.is_ruled(1 - axis) => self.has_like(tile, ROUGHLY_ALIKE),
                PLAIN => tile.has_pattern() && self.has_like(tile, SAME_PATTERN),
                OTHER => false,
                _ => tile.symbol() > SURE_SYMBOL,
            };
            // A boxed tile has grid lines all round it, and a flat one is only of the same colour as known
            // tiles.
            census.all += 1;
            census.sure += usize::from(is_sure || (is_plain && tile.is_boxed()));
            census.familiar += usize::from(is_sure && self.has_like(tile, FAMILIAR));
            census.flat += usize::from(!is_sure && is_plain && self.has_flat(tile.colour()));
            census.other += usize::from(tile.class() == OTHER);
        }
        census.line()
    }

    /// By how many rows or columns `block` should grow next at one side, or 0 if the board stops there.
    /// `axis` and `end` say which side.
    ///
    /// It walks outward to the first line that belongs to the board. Lines of one flat colour may be tiles
    /// drawn with no grid, so it walks over those, and they count if such a line follows.
    fn reach(&self, scan: &mut Scan, block: &Block, axis: usize, end: usize) -> i32 {
        let in_picture = scan.whole_tiles(axis);
        for steps in 1.. {
            let next = line(block, axis, end, steps);
            if !in_picture.contains(&next[axis].start) {
                break;
            }
            match self.judge(scan, &next, axis) {
                Line::Tiles => return steps,
                // A flat line counts with no tiles after it, if its colour stops where tiles would: at a grid
                // line, and at one of the board's corners.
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

/// Whether the colour of `flat`, a row or column of one colour, changes just past either of its ends. If so
/// it may be tiles, since a page's background would go on past the board's corners.
fn is_enclosed(scan: &mut Scan, flat: &Block, axis: usize) -> bool {
    let mut colour = |end, steps| {
        let [columns, rows] = line(flat, 1 - axis, end, steps);
        scan.at([columns.start, rows.start]).colour()
    };
    (0..2).any(|end| difference(colour(end, 0), colour(end, 1)) > SAME_COLOUR)
}

/// The part of `rough`, a first guess at the board's tiles, that is surely on the board. It drops the
/// outermost rows and columns, and then keeps dropping the side that looks least like tiles until all four
/// look enough like them.
fn core(scan: &mut Scan, rough: &Block) -> Block {
    let mut block = [0, 1].map(|axis| {
        let in_picture = scan.whole_tiles(axis);
        let inset = i32::from(rough[axis].len() > 3);
        (rough[axis].start + inset).max(in_picture.start)..(rough[axis].end - inset).min(in_picture.end)
    });
    while block.iter().all(|span| span.len() > 1) {
        // How much each side's outermost row or column looks like tiles, on average.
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

/// The longest run of columns (if `axis` is 0) or rows (if it is 1) of `block` that has no divider in it, and
/// that run's share of them all.
///
/// A divider is a line that has no symbol and does not look like tiles, such as the frame between two boards
/// that lie side by side on the same grid.
fn longest_run(scan: &mut Scan, block: &Block, axis: usize) -> (Range<i32>, f32) {
    // Collect examples of what tiles look like. Use only lines with a symbol, so that no divider is among
    // them.
    let mut known = Known::default();
    for line in lines(block, axis) {
        if has_a_symbol(scan, &line) {
            known.learn(scan, &line);
        }
    }
    let mut longest = block[axis].start..block[axis].start;
    let mut run = longest.clone();
    for line in lines(block, axis) {
        run.end = line[axis].end;
        if !known.0.is_empty() && !has_a_symbol(scan, &line) && known.judge(scan, &line, axis) == Line::Other
        {
            run.start = run.end;
        } else if run.len() > longest.len() {
            longest = run.clone();
        }
    }
    let share = longest.len() as f32 / block[axis].len() as f32;
    (longest, share)
}

/// Trims `block`, which may span two boards side by side, to one board: along each axis, it keeps the longest
/// run of lines that has no divider, such as a frame, in it.
fn one_board(scan: &mut Scan, mut block: Block) -> Block {
    // A line that runs through both boards may look like a divider too, so the axis that keeps more of
    // its lines is trimmed first.
    let [across, down] = [0, 1].map(|axis| longest_run(scan, &block, axis).1);
    for axis in if across >= down { [0, 1] } else { [1, 0] } {
        let (run, _) = longest_run(scan, &block, axis);
        if run.len() >= SHORTEST_RUN {
            block[axis] = run;
        }
    }
    block
}

/// The tiles of the whole board, given `rough`, a first guess at them. It starts from the part that is surely
/// one board, and grows each side for as long as the next row or column looks like tiles.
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
