//! Which tiles of a lattice are the board.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

use std::ops::Range;

use super::lattice::{Lattice, Region};
use super::network::{NO_SYMBOL, NOT_A_TILE, TILE_CLASSES};
use super::observation::TileObservation;
use super::pixels::{Colour, difference};
use super::scanner::TileScanner;
use crate::rules::Side;

/// Columns, and rows.
pub(super) type TileRect = [Range<i32>; 2];

/// Each side's axis, and which end of that it is.
pub(super) const SIDES_BY_AXIS_AND_END: [(Side, usize, usize); 4] =
    [(Side::Left, 0, 0), (Side::Top, 1, 0), (Side::Right, 0, 1), (Side::Bottom, 1, 1)];
/// Flat colours that differ by less are the same.
pub(super) const SAME_COLOUR_DISTANCE: f32 = 7.0;

/// A plain tile is less evidence than a digit, since panels and buttons have boxes too.
const NO_SYMBOL_WEIGHT: f32 = 0.8;
/// An outer line whose tiles have less evidence than this, on average, is off the board.
const MIN_LINE_LIKENESS: f32 = 0.25;
/// With this much confidence, a digit, a flag or a mine shows that there is a tile.
const MIN_SYMBOL_PROBABILITY: f32 = 0.8;
/// A shorter run of lines is no board of its own.
const SHORTEST_RUN: usize = 3;
const MOST_KNOWN_LOOKS: usize = 200;
/// A known look is learnt again only if it has this much less evidence than before.
const MUCH_FAINTER: f32 = 0.3;

// Distances between two tiles' thumbnails, in levels of 255.
const SAME_LOOK_DISTANCE: f32 = 4.0;
const SAME_PATTERN_DISTANCE: f32 = 5.0;
const LOOKALIKE_DISTANCE: f32 = 14.0;
/// It allows for light that changes across a board.
const ROUGHLY_ALIKE_DISTANCE: f32 = 40.0;

pub(super) fn tiles(rect: &TileRect) -> impl Iterator<Item = [i32; 2]> + use<> {
    let [columns, rows] = rect.clone();
    rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
}

pub(super) fn tile_count(rect: &TileRect) -> usize {
    rect[0].len() * rect[1].len()
}

pub(super) fn pixel_region(lattice: &Lattice, rect: &TileRect) -> Region {
    [0, 1].map(|axis| lattice[axis].start(rect[axis].start)..lattice[axis].start(rect[axis].end))
}

/// The column (if `axis` is 0) or row (if it is 1) that lies `steps` beyond one end of `rect`. `end` is 0 for
/// the left or the top, and 1 for the other. Step 0 is the block's own outermost line, and negative steps go
/// inward.
pub(super) fn line_beyond(rect: &TileRect, axis: usize, end: usize, steps: i32) -> TileRect {
    let at = if end == 0 { rect[axis].start - steps } else { rect[axis].end - 1 + steps };
    let mut line = rect.clone();
    line[axis] = at..at + 1;
    line
}

/// Moves one side of `rect` outward by `steps` tiles, or inward if that is negative. `axis` is 0 for x and 1
/// for y, and `end` is 0 for the left or the top.
pub(super) fn move_side_outward(rect: &mut TileRect, axis: usize, end: usize, steps: i32) {
    if end == 0 {
        rect[axis].start -= steps;
    } else {
        rect[axis].end += steps;
    }
}

/// How much a square of the picture looks like a tile, from -1 (surely not) to 1, going by the classifier's
/// chances. A square with no symbol counts in favour only if it has grid lines all round it or a pattern in
/// it. So a flat colour, which could be anything, is 0.
pub(super) fn tile_likeness(tile: &TileObservation) -> f32 {
    let as_plain = if tile.has_grid_lines_all_round() || tile.has_pattern() { NO_SYMBOL_WEIGHT } else { 0.0 };
    let weight = |class| if class == NO_SYMBOL { as_plain } else { 1.0 };
    let in_favour: f32 =
        (0..TILE_CLASSES).map(|class| tile.probabilities[class].powi(2) * weight(class)).sum();
    in_favour - tile.probabilities[NOT_A_TILE]
}

#[derive(PartialEq)]
enum LineVerdict {
    Tiles,
    /// All of a colour that tiles have too, with no grid to be seen.
    Flat,
    Other,
}

/// How many of a line's tiles are of each sort.
#[derive(Default)]
struct SquareCounts {
    all: usize,
    /// They have a symbol, or the grid shows on them.
    surely_tiles: usize,
    /// Those of the sure that look like a known tile.
    like_known_tiles: usize,
    /// They show no grid, but have the colour of a known tile that shows none.
    only_tile_coloured: usize,
    /// The classifier takes them for no tile.
    not_tiles: usize,
}

impl SquareCounts {
    /// Decides whether a row or column next to the board is more tiles, a flat colour, or something else.
    /// `self` counts its squares of each kind.
    fn verdict(&self) -> LineVerdict {
        let is_most = |count: usize| 4 * count >= 3 * self.all;
        let is_nearly_all = |count: usize| 8 * count >= 7 * self.all;
        let has_several_lookalikes = self.like_known_tiles > 1 && 8 * self.like_known_tiles >= self.all;
        // Mostly sure squares make it tiles. Familiar squares are stronger evidence, so fewer of them will
        // do.
        if is_most(self.surely_tiles)
            || (self.like_known_tiles > 0 && is_nearly_all(self.surely_tiles + self.only_tile_coloured))
            || (has_several_lookalikes && self.like_known_tiles >= 2 * self.not_tiles)
        {
            LineVerdict::Tiles
        } else if is_nearly_all(self.only_tile_coloured) {
            LineVerdict::Flat
        } else {
            LineVerdict::Other
        }
    }
}

/// A few tiles of each look that the board is known to have.
#[derive(Default)]
struct KnownTiles(Vec<TileObservation>);

impl KnownTiles {
    /// Adds the tiles of `rect` to this collection of what the board's tiles look like, which is used to
    /// recognise more of them. It keeps one example of each look, up to a limit. Squares that are no tile are
    /// skipped.
    fn add_examples(&mut self, scanner: &mut TileScanner, rect: &TileRect) {
        for place in tiles(rect) {
            let tile = scanner.observe(place);
            // An example is not needed if a known one looks the same, unless that one was rated much more
            // like a tile.
            let is_equivalent = |known: &TileObservation| {
                known.distance(tile) < SAME_LOOK_DISTANCE
                    && tile_likeness(known) <= tile_likeness(tile) + MUCH_FAINTER
            };
            if self.0.len() < MOST_KNOWN_LOOKS
                && tile.class() != NOT_A_TILE
                && !self.0.iter().any(is_equivalent)
            {
                self.0.push(tile.clone());
            }
        }
    }

    /// Whether a remembered tile has the class of `tile`, and differs from it by less than `within` levels of
    /// 255.
    fn has_lookalike(&self, tile: &TileObservation, within: f32) -> bool {
        self.0.iter().any(|known| known.class() == tile.class() && known.distance(tile) < within)
    }

    /// Whether a remembered tile that has no symbol, and no box of grid lines, is of this colour.
    fn has_flat_tile_of(&self, colour: Colour) -> bool {
        let mut flat =
            self.0.iter().filter(|known| known.class() == NO_SYMBOL && !known.has_grid_lines_all_round());
        flat.any(|known| difference(known.mean_colour(), colour) < SAME_COLOUR_DISTANCE)
    }

    /// Decides whether a row or column next to the board is more tiles, a flat colour or something else, by
    /// comparing its squares with the tiles already known. `axis` is 0 if `line` is a column, and 1 if it is
    /// a row.
    fn judge_line(&self, scanner: &mut TileScanner, line: &TileRect, axis: usize) -> LineVerdict {
        let mut counts = SquareCounts::default();
        for place in tiles(line) {
            let tile = scanner.observe(place);
            let is_plain = tile.class() == NO_SYMBOL;
            // Whether this square is surely a tile. One with no symbol must look like a known tile, and have
            // grid lines at two opposite sides or a pattern in its middle.
            let is_sure = match tile.class() {
                NO_SYMBOL if tile.has_grid_lines_at_both_ends(1 - axis) => {
                    self.has_lookalike(tile, ROUGHLY_ALIKE_DISTANCE)
                }
                NO_SYMBOL => tile.has_pattern() && self.has_lookalike(tile, SAME_PATTERN_DISTANCE),
                NOT_A_TILE => false,
                _ => tile.symbol_probability() > MIN_SYMBOL_PROBABILITY,
            };
            counts.all += 1;
            counts.surely_tiles += usize::from(is_sure || (is_plain && tile.has_grid_lines_all_round()));
            counts.like_known_tiles += usize::from(is_sure && self.has_lookalike(tile, LOOKALIKE_DISTANCE));
            counts.only_tile_coloured +=
                usize::from(!is_sure && is_plain && self.has_flat_tile_of(tile.mean_colour()));
            counts.not_tiles += usize::from(tile.class() == NOT_A_TILE);
        }
        counts.verdict()
    }

    /// By how many rows or columns `rect` should grow next at one side, or 0 if the board stops there. `axis`
    /// and `end` say which side.
    ///
    /// It walks outward to the first line that belongs to the board. Lines of one flat colour may be tiles
    /// drawn with no grid, so it walks over those, and they count if such a line follows.
    fn lines_to_grow(&self, scanner: &mut TileScanner, rect: &TileRect, axis: usize, end: usize) -> i32 {
        let in_picture = scanner.tiles_in_picture(axis);
        for steps in 1.. {
            let next = line_beyond(rect, axis, end, steps);
            if !in_picture.contains(&next[axis].start) {
                break;
            }
            match self.judge_line(scanner, &next, axis) {
                LineVerdict::Tiles => return steps,
                // A flat line counts with no tiles after it, if its colour stops where tiles would: at a grid
                // line, and at one of the board's corners.
                LineVerdict::Flat
                    if ends_on_the_grid(scanner, &next, axis, end) && is_enclosed(scanner, &next, axis) =>
                {
                    return steps;
                }
                LineVerdict::Flat => {}
                LineVerdict::Other => break,
            }
        }
        0
    }
}

/// Tiles that merge into one shape still end on a line of the grid.
fn ends_on_the_grid(scanner: &mut TileScanner, line: &TileRect, axis: usize, end: usize) -> bool {
    tiles(line).all(|tile| scanner.observe(tile).has_grid_line_at(axis, end))
}

/// Whether the colour of `flat`, a row or column of one colour, changes just past either of its ends. If so
/// it may be tiles, since a page's background would go on past the board's corners.
fn is_enclosed(scanner: &mut TileScanner, flat: &TileRect, axis: usize) -> bool {
    let mut colour = |end, steps| {
        let [columns, rows] = line_beyond(flat, 1 - axis, end, steps);
        scanner.observe([columns.start, rows.start]).mean_colour()
    };
    (0..2).any(|end| difference(colour(end, 0), colour(end, 1)) > SAME_COLOUR_DISTANCE)
}

/// The part of a `rough_guess` at the board's tiles that is surely on the board. It drops the outermost rows
/// and columns, and then keeps dropping the side that looks least like tiles until all four look enough like
/// them.
fn sure_core(scanner: &mut TileScanner, rough_guess: &TileRect) -> TileRect {
    let mut rect = [0, 1].map(|axis| {
        let in_picture = scanner.tiles_in_picture(axis);
        let inset = i32::from(rough_guess[axis].len() > 3);
        (rough_guess[axis].start + inset).max(in_picture.start)
            ..(rough_guess[axis].end - inset).min(in_picture.end)
    });
    while rect.iter().all(|span| span.len() > 1) {
        // How much each side's outermost row or column looks like tiles, on average.
        let sides = SIDES_BY_AXIS_AND_END.map(|(_, axis, end)| {
            let outermost = line_beyond(&rect, axis, end, 0);
            let sum: f32 = tiles(&outermost).map(|tile| tile_likeness(scanner.observe(tile))).sum();
            (sum / tile_count(&outermost) as f32, axis, end)
        });
        match sides.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((..MIN_LINE_LIKENESS, axis, end)) => move_side_outward(&mut rect, axis, end, -1),
            _ => break,
        }
    }
    rect
}

/// The lines of `rect` that lie across `axis`.
fn lines(rect: &TileRect, axis: usize) -> impl Iterator<Item = TileRect> {
    (0..rect[axis].len() as i32).map(move |place| line_beyond(rect, axis, 0, -place))
}

fn has_a_symbol(scanner: &mut TileScanner, line: &TileRect) -> bool {
    tiles(line).any(|tile| scanner.observe(tile).symbol_probability() > MIN_SYMBOL_PROBABILITY)
}

/// The longest run of columns (if `axis` is 0) or rows (if it is 1) of `rect` that has no divider in it, and
/// that run's share of them all.
///
/// A divider is a line that has no symbol and does not look like tiles, such as the frame between two boards
/// that lie side by side on the same grid.
fn longest_run(scanner: &mut TileScanner, rect: &TileRect, axis: usize) -> (Range<i32>, f32) {
    // Collect examples of what tiles look like. Use only lines with a symbol, so that no divider is among
    // them.
    let mut known = KnownTiles::default();
    for line in lines(rect, axis) {
        if has_a_symbol(scanner, &line) {
            known.add_examples(scanner, &line);
        }
    }
    let mut longest = rect[axis].start..rect[axis].start;
    let mut run = longest.clone();
    for line in lines(rect, axis) {
        run.end = line[axis].end;
        if !known.0.is_empty()
            && !has_a_symbol(scanner, &line)
            && known.judge_line(scanner, &line, axis) == LineVerdict::Other
        {
            run.start = run.end;
        } else if run.len() > longest.len() {
            longest = run.clone();
        }
    }
    let share = longest.len() as f32 / rect[axis].len() as f32;
    (longest, share)
}

/// Trims `rect`, which may span two boards side by side, to one board: along each axis, it keeps the longest
/// run of lines that has no divider, such as a frame, in it.
fn trim_to_one_board(scanner: &mut TileScanner, mut rect: TileRect) -> TileRect {
    // A line that runs through both boards may look like a divider too, so the axis that keeps more of
    // its lines is trimmed first.
    let [across, down] = [0, 1].map(|axis| longest_run(scanner, &rect, axis).1);
    for axis in if across >= down { [0, 1] } else { [1, 0] } {
        let (run, _) = longest_run(scanner, &rect, axis);
        if run.len() >= SHORTEST_RUN {
            rect[axis] = run;
        }
    }
    rect
}

/// The tiles of the whole board, given a `rough_guess` at them. It starts from the part that is surely one
/// board, and grows each side for as long as the next row or column looks like tiles.
pub(super) fn grow_to_whole_board(scanner: &mut TileScanner, rough_guess: &TileRect) -> TileRect {
    let sure_core = sure_core(scanner, rough_guess);
    let mut rect = trim_to_one_board(scanner, sure_core);
    let mut known = KnownTiles::default();
    known.add_examples(scanner, &rect);
    let mut is_growing = !known.0.is_empty();
    while is_growing {
        is_growing = false;
        for (_, axis, end) in SIDES_BY_AXIS_AND_END {
            let steps = known.lines_to_grow(scanner, &rect, axis, end);
            for step in 1..=steps {
                known.add_examples(scanner, &line_beyond(&rect, axis, end, step));
                is_growing = true;
            }
            move_side_outward(&mut rect, axis, end, steps);
        }
    }
    rect
}
