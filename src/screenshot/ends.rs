//! Where the picture shows that the board ends. Any other side is cut: the board may go on beyond it.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

use super::extent::{Block, ENDS, SAME_COLOUR, line, move_end, tiles};
use super::lattice::area;
use super::observation::sharpest;
use super::pixels::{self, Colour, RIM, SIDE, difference, mean};
use super::scan::Scan;
use crate::rules::{Side, Sides};

/// Depths are in a patch's pixels, of which a tile has this many.
const TILE: usize = SIDE - 2 * RIM;
/// How far beyond a side its frame is looked for.
const FRAME: std::ops::Range<usize> = 2..5;
const PAST_ANY_FRAME: usize = 16;
/// A narrower band may be a sliver of the next line of tiles, which a crop has left.
const NARROWEST_FRAME: usize = 4;
const WIDEST_FRAME: usize = TILE;
/// An outline is lighter or darker than all around it by this many levels, which is more than JPEG's ringing.
const OUTLINE: f32 = 30.0;
/// So far from a tile's side there is its ground, and neither a line nor a digit.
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
const COVERED: f32 = 0.8;
const UNCOVERED: f32 = 0.5;
/// The part of a patch that is clear of any gap or bevel.
const INNER: std::ops::Range<usize> = 6..SIDE - 6;
/// Colours that differ by more than this are not one colour in another light.
const ANOTHER_COLOUR: f32 = 2.0 * SAME_COLOUR;

/// The colours along one tile, at one depth.
type Strip = [Colour; SIDE];

/// One side of the board: an axis, and which end of it, where 0 is the left or the top.
#[derive(Clone, Copy)]
struct End<'a> {
    scan: &'a Scan,
    block: &'a Block,
    axis: usize,
    end: usize,
}

/// What the picture shows of the board's four sides.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub cut: Sides,
    /// The cut sides beyond which no more of the board is seen either.
    pub may_end: Sides,
}

/// Decides for each side of `block` whether the board is seen to end there, which takes a frame. Any other
/// side is *cut*: the board may go on beyond it. A cut side is also in `may_end` if no more tiles are seen
/// past it.
///
/// It first removes from `block` any outer row or column that a panel half hides, since its digits cannot be
/// trusted.
pub(super) fn find(scan: &Scan, block: &mut Block) -> Ends {
    let mut half_hidden = Sides::NONE;
    for (side, axis, end) in ENDS {
        if block[axis].len() > 2 && (End { scan, block, axis, end }).is_half_hidden() {
            move_end(block, axis, end, -1);
            half_hidden = half_hidden.with(side, true);
        }
    }
    let all = ENDS.map(|(side, axis, end)| (side, End { scan, block, axis, end }));
    let goes_on =
        |&(side, end): &(Side, End)| half_hidden.has(side) || (!end.has_no_room() && end.grid_goes_on());
    let stopping: Vec<_> = all.into_iter().filter(|end| !goes_on(end)).collect();
    let in_sight = || stopping.iter().map(|&(_, end)| end).filter(|end| !end.has_no_room());

    let mut ends = Ends { cut: Sides::ALL, may_end: Sides::NONE };
    for &(side, end) in &stopping {
        let shows_a_frame = end.has_frame()
            || end.has_outline()
            || in_sight().any(|other| other.has_frame() && end.shares_frame_with(other));
        let is_an_edge = shows_a_frame && !end.ground_goes_on() && !end.lacks_frame_of(in_sight());
        if is_an_edge {
            ends.cut = ends.cut.with(side, false);
        } else {
            ends.may_end = ends.may_end.with(side, true);
        }
    }
    ends
}

impl End<'_> {
    /// Samples the picture parallel to this side. It gives one strip of colours for each tile of the row or
    /// column that lies `steps` beyond the side, where 0 is the board's own last one.
    ///
    /// `depth` is how far into those tiles the strips lie, moving away from the board. A tile is [`TILE`]
    /// deep.
    fn strips(self, steps: i32, depth: usize) -> Vec<Strip> {
        let strip = |tile| {
            let patch = pixels::patch(&self.scan.picture, area(&self.scan.lattice, tile));
            let places =
                [depth, depth + 1].map(|at| if self.end == 1 { RIM + at } else { SIDE - 1 - RIM - at });
            std::array::from_fn(|along| {
                mean(
                    places.iter().map(|&at| if self.axis == 0 { patch[along][at] } else { patch[at][along] }),
                )
            })
        };
        tiles(&line(self.block, self.axis, self.end, steps)).map(strip).collect()
    }

    /// How much of the picture lies beyond this side, in units of which a tile has [`TILE`].
    fn room(self) -> f32 {
        let ruler = self.scan.lattice[self.axis];
        let span = &self.block[self.axis];
        let pixels = [ruler.start(span.start), self.scan.length(self.axis) - ruler.start(span.end)];
        pixels[self.end] / ruler.pitch * TILE as f32
    }

    /// Whether the picture ends so soon after this side that nothing beyond it can be seen.
    fn has_no_room(self) -> bool {
        self.room() < (NO_ROOM_PIXELS * TILE as f32 / self.scan.lattice[self.axis].pitch).max(NO_ROOM_DEPTH)
    }

    /// Whether there seem to be more tiles beyond this side of the board.
    ///
    /// It samples a thin strip just past each of the last tiles. A strip counts as a tile if it has a grid
    /// line at both ends, or if it looks like one of the last tiles and is not the page's background. More
    /// than a third of the strips must count.
    fn grid_goes_on(self) -> bool {
        // From just past any gap to short of any digit, which a scroll bar or a panel seldom covers.
        let depth = (self.room() as usize).clamp(3, 5) - 2;
        let [own, beyond] = [0, 1].map(|steps| self.strips(steps, depth));
        let is_ruled = |strip: &Strip| {
            sharpest(&strip[..STRIP_END]).min(sharpest(&strip[SIDE - STRIP_END..]))
                > FAINTEST_LINE + ABOVE_NOISE * sharpest(&strip[STRIP_MIDDLE..SIDE - STRIP_MIDDLE])
        };
        let is_like =
            |a: &Strip, b: &Strip| (RIM..SIDE - RIM).all(|at| difference(a[at], b[at]) < SAME_COLOUR);
        let corners = self.corners();
        let is_background = |colour| {
            corners.len() == 2
                && corners.iter().flatten().all(|&other| difference(other, colour) < SAME_COLOUR)
        };
        let is_a_tile = |strip: &&Strip| {
            is_ruled(strip) || (own.iter().any(|own| is_like(own, strip)) && !is_background(strip[SIDE / 2]))
        };
        3 * beyond.iter().filter(is_a_tile).count() > beyond.len()
    }

    /// Whether the background colour of the last tiles runs on past this side with no line between, for at
    /// least a quarter of them. That may be a frame, or more tiles of a game that draws no grid.
    fn ground_goes_on(self) -> bool {
        let corner = |strip: &Strip| strip[RIM + CLEAR_OF_A_DIGIT];
        let own = self.strips(0, TILE - 2 - CLEAR_OF_A_DIGIT);
        let beyond: Vec<_> = (0..NARROWEST_FRAME).map(|depth| self.strips(1, depth)).collect();
        let runs_on = |&tile: &usize| {
            beyond.iter().all(|strips| difference(corner(&strips[tile]), corner(&own[tile])) < SAME_COLOUR)
        };
        4 * (0..own.len()).filter(runs_on).count() >= own.len()
    }

    /// The colours of the two squares that lie diagonally outside this side's corners, leaving out a square
    /// that is mostly out of the picture. No tile can be there, so a colour that fills both is the page's
    /// background.
    fn corners(self) -> Vec<Vec<Colour>> {
        let beyond = line(self.block, self.axis, self.end, 1);
        let aside = 1 - self.axis;
        let ruler = self.scan.lattice[aside];
        let is_in_sight = |corner: &Block| {
            ruler.start(corner[aside].start) > -0.5 * ruler.pitch
                && ruler.start(corner[aside].end) < self.scan.length(aside) + 0.5 * ruler.pitch
        };
        let colours = |[columns, rows]: Block| {
            let patch =
                pixels::patch(&self.scan.picture, area(&self.scan.lattice, [columns.start, rows.start]));
            patch[INNER].iter().flat_map(|row| &row[INNER]).copied().collect()
        };
        (0..2).map(|corner| line(&beyond, aside, corner, 1)).filter(is_in_sight).map(colours).collect()
    }

    /// Whether a panel hides the outer part of the last row or column on this side. It does if the colour
    /// just beyond the side also fills the outer part of those tiles, but neither their inner part nor the
    /// outer part of the tiles one step further in.
    fn is_half_hidden(self) -> bool {
        let panel = self.colour_at(FRAME.start);
        let share_covered = |steps, depth| {
            let strips = self.strips(steps, depth);
            let is_covered =
                |strip: &&Strip| strip.iter().all(|&colour| difference(colour, panel) < SAME_COLOUR);
            strips.iter().filter(is_covered).count() as f32 / strips.len() as f32
        };
        let inner = 2;
        let outer = TILE - 4;
        share_covered(0, outer) > COVERED && share_covered(0, inner).max(share_covered(-1, outer)) < UNCOVERED
    }

    /// The median colour along this side, at `depth` beyond it (a tile is [`TILE`] deep). The median ignores
    /// any words or scroll bar there.
    fn colour_at(self, depth: usize) -> Colour {
        let mut colours = self.strips(1, depth).concat();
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
        let deepest = (self.room() as usize).saturating_sub(2).min(WIDEST_FRAME);
        let band = self.colour_at(NARROWEST_FRAME);
        (NARROWEST_FRAME + 1..=deepest).any(|depth| difference(self.colour_at(depth), band) > ANOTHER_COLOUR)
    }

    /// Whether a thin line runs just outside this side of the board. In some colour channel it must be
    /// clearly lighter, or clearly darker, than both the page beyond it and the last few rows or columns of
    /// tiles.
    fn has_outline(self) -> bool {
        if (self.room() as usize) < NARROWEST_FRAME + 2 {
            return false;
        }
        // A sliver of the next tiles looks as these do at the same depth, and a blur lies between two colours.
        let mut usual = vec![self.colour_at(NARROWEST_FRAME)];
        for steps in 0..LINES_COMPARED.min(self.block[self.axis].len() as i32) {
            for depth in (0..=NARROWEST_FRAME).step_by(2).chain([TILE - 2]) {
                usual.extend(
                    self.strips(-steps, depth).iter().map(|strip| mean(strip[INNER].iter().copied())),
                );
            }
        }
        let stands_out = |colour: Colour| {
            (0..3).any(|channel| {
                usual.iter().all(|other| colour[channel] > other[channel] + OUTLINE)
                    || usual.iter().all(|other| colour[channel] < other[channel] - OUTLINE)
            })
        };
        (0..NARROWEST_FRAME - 1).any(|depth| stands_out(self.colour_at(depth)))
    }

    /// Whether the frame that was found on another side, `framed`, runs along this side too. Here the picture
    /// may end within the frame, so it is recognised by having the same colour.
    fn shares_frame_with(self, framed: End) -> bool {
        let band = self.colour_at(NARROWEST_FRAME);
        let is_band = |colour| difference(colour, band) < SAME_COLOUR;
        // A margin that was put around the picture would be at the far end of the other side as well.
        (self.room() as usize) >= NARROWEST_FRAME + 2
            && is_band(framed.colour_at(NARROWEST_FRAME))
            && !is_band(framed.outermost_colour())
    }

    /// The colour of the pixel that is reached by going from the middle of this side straight out to the
    /// border of the picture.
    fn outermost_colour(self) -> Colour {
        let aside = 1 - self.axis;
        let mut pixel = [0; 2];
        pixel[self.axis] = self.end as u32 * (self.scan.length(self.axis) as u32 - 1);
        let middle = self.scan.lattice[aside].start(self.block[aside].start.midpoint(self.block[aside].end));
        pixel[aside] = (middle as u32).min(self.scan.length(aside) as u32 - 1);
        self.scan.picture.get_pixel(pixel[0], pixel[1]).0.map(f32::from)
    }

    /// Whether one flat colour lies beyond this side, while each side at right angles to it among `others`
    /// has a frame of a different colour. A board that is scrolled behind a panel looks like that, so this
    /// side is then no real edge.
    fn lacks_frame_of<'a>(self, others: impl Iterator<Item = End<'a>>) -> bool {
        let own @ [.., nearer, _, farther] = [1, 2, 3, 4, 5, 6].map(|depth| self.colour_at(depth));
        let has_frame = |other: End| {
            let page = other.colour_at(PAST_ANY_FRAME);
            let is_new =
                |colour| own.iter().chain([&page]).all(|&usual| difference(colour, usual) > ANOTHER_COLOUR);
            FRAME.map(|depth| other.colour_at(depth)).any(is_new)
        };
        let mut beside = others.filter(|other| other.axis != self.axis).peekable();
        // A sliver of the next line may show before the panel.
        difference(nearer, farther) < SAME_COLOUR && beside.peek().is_some() && beside.all(has_frame)
    }
}
