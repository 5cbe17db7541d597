//! Where the picture shows that the board ends. Any other side is cut: the board may go on beyond it.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

use super::extent::{
    SAME_COLOUR_DISTANCE, SIDES_BY_AXIS_AND_END, TileRect, line_beyond, move_side_outward, tiles,
};
use super::lattice::tile_area;
use super::observation::strongest_edge;
use super::pixels::{self, Colour, PATCH_RIM, PATCH_SIDE, difference, mean};
use super::scanner::TileScanner;
use crate::rules::{Side, Sides};

/// Depths are in a patch's pixels, of which a tile has this many.
const TILE_DEPTH: usize = PATCH_SIDE - 2 * PATCH_RIM;
/// How far beyond a side its frame is looked for.
const FRAME_DEPTHS: std::ops::Range<usize> = 2..5;
const PAST_ANY_FRAME: usize = 16;
/// A narrower band may be a sliver of the next line of tiles, which a crop has left.
const NARROWEST_FRAME: usize = 4;
const WIDEST_FRAME: usize = TILE_DEPTH;
/// An outline is lighter or darker than all around it by this many levels, which is more than JPEG's ringing.
const MIN_OUTLINE_CONTRAST: f32 = 30.0;
/// So far from a tile's side there is its background, and neither a line nor a digit.
const CLEAR_OF_A_DIGIT: usize = 3;
/// So many lines of the board show what a sliver of one more could look like.
const LINES_COMPARED: i32 = 4;

/// A side has nothing in sight beyond it if the picture ends within this many of its own pixels, or this depth.
const NO_ROOM_PIXELS: f32 = 2.0;
const NO_ROOM_DEPTH: f32 = 2.8;
/// A line of the grid lies within this much of a strip's end, and a tile's middle begins at the second.
const STRIP_END: usize = 7;
const STRIP_MIDDLE: usize = 9;
/// An edge at a strip's end is a line of the grid if it has this many levels, and this many times the middle's on top.
const FAINTEST_LINE: f32 = 3.0;
const ABOVE_NOISE: f32 = 1.5;
/// A panel covers a line if it covers this share of its tiles, and does not if it covers less than the second.
const MIN_COVERED_SHARE: f32 = 0.8;
const MAX_UNCOVERED_SHARE: f32 = 0.5;
/// The part of a patch that is clear of any gap or bevel.
const PATCH_INTERIOR: std::ops::Range<usize> = 6..PATCH_SIDE - 6;
/// Colours that differ by more than this are not one colour in another light.
const DIFFERENT_COLOUR_DISTANCE: f32 = 2.0 * SAME_COLOUR_DISTANCE;

/// The colours along one tile, at one depth.
type Strip = [Colour; PATCH_SIDE];

/// One side of the board: an axis, and which end of it, where 0 is the left or the top.
#[derive(Clone, Copy)]
struct BoardSide<'a> {
    scanner: &'a TileScanner,
    rect: &'a TileRect,
    axis: usize,
    end: usize,
}

/// What the picture shows of the board's four sides.
#[derive(Clone, Copy)]
pub(super) struct BoardEdges {
    pub cropped_sides: Sides,
    /// The cut sides beyond which no more of the board is seen either.
    pub may_end: Sides,
}

/// Decides at which of its four sides the board in a screenshot is seen to end. `rect` is the columns and
/// rows of tiles that were found. It loses any outer one that is half covered, say by a toolbar, since those
/// digits cannot be trusted.
///
/// The board ends at a side only if a frame is drawn along it, as around a painting. Every other side is put
/// in `cropped_sides`: the board may continue out of the picture there. A cut side is also put in `may_end`
/// if no more tiles are seen past it.
pub(super) fn find_board_edges(scanner: &TileScanner, rect: &mut TileRect) -> BoardEdges {
    // Move each side in by one tile if its last row or column is half covered.
    let mut half_covered = Sides::NONE;
    for (side, axis, end) in SIDES_BY_AXIS_AND_END {
        if rect[axis].len() > 2 && (BoardSide { scanner, rect, axis, end }).is_last_line_half_covered() {
            move_side_outward(rect, axis, end, -1);
            half_covered = half_covered.with(side);
        }
    }

    // A side with more tiles past it stays cut. The others are the candidates for a real edge.
    let all_sides =
        SIDES_BY_AXIS_AND_END.map(|(side, axis, end)| (side, BoardSide { scanner, rect, axis, end }));
    let shows_more_tiles = |&(side, pixels): &(Side, BoardSide)| {
        half_covered.has(side) || (!pixels.is_at_picture_border() && pixels.has_more_tiles_beyond())
    };
    let candidates: Vec<_> = all_sides.into_iter().filter(|side| !shows_more_tiles(side)).collect();
    // The candidates with some of the picture beyond them, whose frames others can be compared with.
    let comparable =
        || candidates.iter().map(|&(_, other)| other).filter(|other| !other.is_at_picture_border());

    let mut ends = BoardEdges { cropped_sides: Sides::ALL, may_end: Sides::NONE };
    for &(side, candidate) in &candidates {
        let shows_a_frame = candidate.has_frame()
            || candidate.has_outline()
            || comparable().any(|other| other.has_frame() && candidate.shares_frame_with(other));
        // What looks like a frame may be more tiles with no grid lines, or a toolbar over the board.
        let is_an_edge = shows_a_frame
            && !candidate.background_runs_past()
            && !candidate.seems_scrolled_out_of_view(comparable());
        if is_an_edge {
            let is_cut = false;
            ends.cropped_sides = ends.cropped_sides.with_only_if(side, is_cut);
        } else {
            ends.may_end = ends.may_end.with(side);
        }
    }
    ends
}

impl BoardSide<'_> {
    /// Samples the picture parallel to this side. It gives one strip of colours for each tile of the row or
    /// column that lies `steps` beyond the side, where 0 is the board's own last one.
    ///
    /// `depth` is how far into those tiles the strips lie, moving away from the board. A tile is
    /// [`TILE_DEPTH`] deep.
    fn sample_strips(self, steps: i32, depth: usize) -> Vec<Strip> {
        let strip = |tile| {
            // The tile and `PATCH_RIM` pixels around it, scaled to a square of `PATCH_SIDE` pixels.
            let patch = pixels::patch(&self.scanner.picture, tile_area(&self.scanner.lattice, tile));
            // A strip is the mean of two lines of pixels. Outward is backward at the left and the top.
            let two_depths = [depth, depth + 1]
                .map(|at| if self.end == 1 { PATCH_RIM + at } else { PATCH_SIDE - 1 - PATCH_RIM - at });
            std::array::from_fn(|along| {
                mean(
                    two_depths
                        .iter()
                        .map(|&at| if self.axis == 0 { patch[along][at] } else { patch[at][along] }),
                )
            })
        };
        tiles(&line_beyond(self.rect, self.axis, self.end, steps)).map(strip).collect()
    }

    /// The distance from this side of the board to the border of the picture. It is scaled so that one tile
    /// measures [`TILE_DEPTH`].
    fn space_beyond(self) -> f32 {
        let grid_lines = self.scanner.lattice[self.axis];
        let span = &self.rect[self.axis];
        let pixels =
            [grid_lines.start(span.start), self.scanner.length(self.axis) - grid_lines.start(span.end)];
        pixels[self.end] / grid_lines.tile_size * TILE_DEPTH as f32
    }

    /// Whether the picture ends so soon after this side that nothing beyond it can be seen.
    fn is_at_picture_border(self) -> bool {
        self.space_beyond()
            < (NO_ROOM_PIXELS * TILE_DEPTH as f32 / self.scanner.lattice[self.axis].tile_size)
                .max(NO_ROOM_DEPTH)
    }

    /// Whether there seem to be more tiles beyond this side of the board.
    ///
    /// It samples a thin strip just past each of the last tiles. A strip counts as a tile if it has a grid
    /// line at both ends, or if it looks like one of the last tiles and is not the page's background. More
    /// than a third of the strips must count.
    fn has_more_tiles_beyond(self) -> bool {
        // Sample past any gap between tiles but short of any digit, where a scroll bar or toolbar seldom is.
        let depth = (self.space_beyond() as usize).clamp(3, 5) - 2;
        let [last_tiles, beyond] = [0, 1].map(|steps| self.sample_strips(steps, depth));
        // The colour changes more sharply at both ends of the strip than in its middle.
        let has_grid_lines = |strip: &Strip| {
            strongest_edge(&strip[..STRIP_END]).min(strongest_edge(&strip[PATCH_SIDE - STRIP_END..]))
                > FAINTEST_LINE
                    + ABOVE_NOISE * strongest_edge(&strip[STRIP_MIDDLE..PATCH_SIDE - STRIP_MIDDLE])
        };
        let is_like = |a: &Strip, b: &Strip| {
            (PATCH_RIM..PATCH_SIDE - PATCH_RIM).all(|at| difference(a[at], b[at]) < SAME_COLOUR_DISTANCE)
        };
        // The page's background is a colour that fills both squares diagonally outside this side's corners.
        let corners = self.corner_square_colours();
        let is_background = |colour| {
            corners.len() == 2
                && corners.iter().flatten().all(|&other| difference(other, colour) < SAME_COLOUR_DISTANCE)
        };
        let is_a_tile = |strip: &&Strip| {
            has_grid_lines(strip)
                || (last_tiles.iter().any(|last| is_like(last, strip))
                    && !is_background(strip[PATCH_SIDE / 2]))
        };
        3 * beyond.iter().filter(is_a_tile).count() > beyond.len()
    }

    /// Whether the background colour of the outermost tiles continues past this side of the board with no
    /// line between, for at least a quarter of them. If so, the board may not end here, since a game that
    /// draws no grid could have more tiles there.
    fn background_runs_past(self) -> bool {
        // `sample_strips(steps, depth)` samples a thin strip of each tile: in the outermost line for step 0,
        // and just beyond it for step 1. The colour is taken near a tile's corner, where no digit is.
        let corner = |strip: &Strip| strip[PATCH_RIM + CLEAR_OF_A_DIGIT];
        let own = self.sample_strips(0, TILE_DEPTH - 2 - CLEAR_OF_A_DIGIT);
        let beyond: Vec<_> = (0..NARROWEST_FRAME).map(|depth| self.sample_strips(1, depth)).collect();
        let runs_on = |&tile: &usize| {
            beyond
                .iter()
                .all(|strips| difference(corner(&strips[tile]), corner(&own[tile])) < SAME_COLOUR_DISTANCE)
        };
        4 * (0..own.len()).filter(runs_on).count() >= own.len()
    }

    /// The colours of the two squares that lie diagonally outside this side's corners, leaving out a square
    /// that is mostly out of the picture. No tile can be there, so a colour that fills both is the page's
    /// background.
    fn corner_square_colours(self) -> Vec<Vec<Colour>> {
        // The corner squares lie one step past each end of the row or column just outside this side.
        let beyond = line_beyond(self.rect, self.axis, self.end, 1);
        let along_side = 1 - self.axis;
        let grid_lines = self.scanner.lattice[along_side];
        let is_in_picture = |corner: &TileRect| {
            grid_lines.start(corner[along_side].start) > -0.5 * grid_lines.tile_size
                && grid_lines.start(corner[along_side].end)
                    < self.scanner.length(along_side) + 0.5 * grid_lines.tile_size
        };
        let colours = |[columns, rows]: TileRect| {
            let patch = pixels::patch(
                &self.scanner.picture,
                tile_area(&self.scanner.lattice, [columns.start, rows.start]),
            );
            patch[PATCH_INTERIOR].iter().flat_map(|row| &row[PATCH_INTERIOR]).copied().collect()
        };
        (0..2)
            .map(|corner| line_beyond(&beyond, along_side, corner, 1))
            .filter(is_in_picture)
            .map(colours)
            .collect()
    }

    /// Whether something of one colour, such as a toolbar, overlaps the outer part of the board's last row or
    /// column on this side.
    fn is_last_line_half_covered(self) -> bool {
        let colour_beyond = self.median_colour_beyond(FRAME_DEPTHS.start);
        // The share of a row's or column's tiles that have the colour from beyond the board, at `depth` into
        // them.
        let share_covered = |steps, depth| {
            let strips = self.sample_strips(steps, depth);
            let is_covered = |strip: &&Strip| {
                strip.iter().all(|&colour| difference(colour, colour_beyond) < SAME_COLOUR_DISTANCE)
            };
            strips.iter().filter(is_covered).count() as f32 / strips.len() as f32
        };
        let last_line = 0;
        let line_before = -1;
        let inner_depth = 2;
        let outer_depth = TILE_DEPTH - 4;
        // The colour must fill the outer part of the last tiles. If it also fills their inner part, or the
        // same part of the line before, it is just the tiles' own colour.
        share_covered(last_line, outer_depth) > MIN_COVERED_SHARE
            && share_covered(last_line, inner_depth).max(share_covered(line_before, outer_depth))
                < MAX_UNCOVERED_SHARE
    }

    /// The median colour along this side, at `depth` beyond it (a tile is [`TILE_DEPTH`] deep). The median
    /// ignores any words or scroll bar there.
    fn median_colour_beyond(self, depth: usize) -> Colour {
        let mut colours = self.sample_strips(1, depth).concat();
        let middle = colours.len() / 2;
        [0, 1, 2].map(|channel| {
            colours.select_nth_unstable_by(middle, |a, b| a[channel].total_cmp(&b[channel])).1[channel]
        })
    }

    /// Whether a frame runs along this side: a band of one colour, with a clearly different colour beyond it,
    /// within a tile's width. A plain margin is no evidence that the board ends, since a cropped picture is
    /// often put on one.
    fn has_frame(self) -> bool {
        // A strip is two deep, and the picture's last pixels may be a window's shadow.
        let deepest = (self.space_beyond() as usize).saturating_sub(2).min(WIDEST_FRAME);
        let band = self.median_colour_beyond(NARROWEST_FRAME);
        (NARROWEST_FRAME + 1..=deepest)
            .any(|depth| difference(self.median_colour_beyond(depth), band) > DIFFERENT_COLOUR_DISTANCE)
    }

    /// Whether a thin line runs just outside this side of the board. In some colour channel it must be
    /// clearly lighter, or clearly darker, than both the page beyond it and the last few rows or columns of
    /// tiles.
    fn has_outline(self) -> bool {
        // Too little of the picture lies beyond this side to show both a line and the page.
        if (self.space_beyond() as usize) < NARROWEST_FRAME + 2 {
            return false;
        }
        // Collect the colours of the page and of the last tiles. The line must lie outside their whole range,
        // since a sliver of more tiles would match one of them, and a blur would lie between two.
        let mut other_colours = vec![self.median_colour_beyond(NARROWEST_FRAME)];
        for steps in 0..LINES_COMPARED.min(self.rect[self.axis].len() as i32) {
            for depth in (0..=NARROWEST_FRAME).step_by(2).chain([TILE_DEPTH - 2]) {
                other_colours.extend(
                    self.sample_strips(-steps, depth)
                        .iter()
                        .map(|strip| mean(strip[PATCH_INTERIOR].iter().copied())),
                );
            }
        }
        let stands_out = |colour: Colour| {
            (0..3).any(|channel| {
                other_colours.iter().all(|other| colour[channel] > other[channel] + MIN_OUTLINE_CONTRAST)
                    || other_colours
                        .iter()
                        .all(|other| colour[channel] < other[channel] - MIN_OUTLINE_CONTRAST)
            })
        };
        (0..NARROWEST_FRAME - 1).any(|depth| stands_out(self.median_colour_beyond(depth)))
    }

    /// Whether the board's frame (its drawn border), which was found at the side `framed`, runs along this
    /// side too. It compares their colours. This finds a frame whose outer edge is cropped off at this side.
    fn shares_frame_with(self, framed: BoardSide) -> bool {
        let band = self.median_colour_beyond(NARROWEST_FRAME);
        let is_band = |colour| difference(colour, band) < SAME_COLOUR_DISTANCE;
        // There must be room for a frame here, and the colours must match. But if that colour also lies at
        // the picture's very border, it is only a margin around the picture.
        (self.space_beyond() as usize) >= NARROWEST_FRAME + 2
            && is_band(framed.median_colour_beyond(NARROWEST_FRAME))
            && !is_band(framed.outermost_colour())
    }

    /// The colour of the pixel that is reached by going from the middle of this side straight out to the
    /// border of the picture.
    fn outermost_colour(self) -> Colour {
        let other_axis = 1 - self.axis;
        let mut pixel = [0; 2];
        pixel[self.axis] = self.end as u32 * (self.scanner.length(self.axis) as u32 - 1);
        let middle = self.scanner.lattice[other_axis]
            .start(self.rect[other_axis].start.midpoint(self.rect[other_axis].end));
        pixel[other_axis] = (middle as u32).min(self.scanner.length(other_axis) as u32 - 1);
        self.scanner.picture.get_pixel(pixel[0], pixel[1]).0.map(f32::from)
    }

    /// Whether this side only looks like the board's edge, because the rest is scrolled behind something such
    /// as a toolbar. `others` are the sides to compare it with.
    ///
    /// A real edge would have the same frame (drawn border) as the sides next to it. So this is true if one
    /// flat colour lies beyond this side, while the adjoining sides all have a frame of some other colour.
    fn seems_scrolled_out_of_view<'a>(self, others: impl Iterator<Item = BoardSide<'a>>) -> bool {
        // The colours at growing distances beyond this side.
        let colours_here @ [.., nearer, _, farther] =
            [1, 2, 3, 4, 5, 6].map(|depth| self.median_colour_beyond(depth));
        let has_a_different_frame = |other: BoardSide| {
            let page = other.median_colour_beyond(PAST_ANY_FRAME);
            let is_new = |colour| {
                colours_here
                    .iter()
                    .chain([&page])
                    .all(|&usual| difference(colour, usual) > DIFFERENT_COLOUR_DISTANCE)
            };
            FRAME_DEPTHS.map(|depth| other.median_colour_beyond(depth)).any(is_new)
        };
        let mut at_right_angles = others.filter(|other| other.axis != self.axis).peekable();
        // Only the outer colours need be flat, since a sliver of the next tiles may show before them.
        difference(nearer, farther) < SAME_COLOUR_DISTANCE
            && at_right_angles.peek().is_some()
            && at_right_angles.all(has_a_different_frame)
    }
}
