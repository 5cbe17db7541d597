//! Where the picture shows that the board ends. Any other side is cut.

use super::extent::{Block, ENDS, SAME_COLOUR, line, move_end, tiles};
use super::lattice::area;
use super::pixels::{self, Colour, RIM, SIDE, difference, mean};
use super::survey::{Survey, sharpest};
use crate::rules::{Side, Sides};

/// Depths are in a patch's pixels, of which a tile has this many.
const TILE: usize = SIDE - 2 * RIM;
/// How far beyond a side its frame is looked for.
const FRAME: std::ops::Range<usize> = 2..5;
const PAST_ANY_FRAME: usize = 16;

/// The colours along one tile, at one depth.
type Strip = [Colour; SIDE];

#[derive(Clone, Copy)]
struct End<'a> {
    survey: &'a Survey,
    block: &'a Block,
    axis: usize,
    end: usize,
}

/// Also takes from `block` any line that a panel half hides, since its digits cannot be trusted.
pub(super) fn cut_sides(survey: &Survey, block: &mut Block) -> Sides {
    let mut cut = Sides::NONE;
    for (side, axis, end) in ENDS {
        if block[axis].len() > 2 && (End { survey, block, axis, end }).is_half_hidden() {
            move_end(block, axis, end, -1);
            cut = cut.with(side, true);
        }
    }
    let ends = ENDS.map(|(side, axis, end)| (side, End { survey, block, axis, end }));
    let goes_on = |&(side, end): &(Side, End)| cut.has(side) || end.has_no_room() || end.grid_goes_on();
    let shown: Vec<_> = ends.into_iter().filter(|end| !goes_on(end)).collect();
    let is_edge = |&&(_, end): &&(Side, End)| !end.lacks_frame_of(shown.iter().map(|&(_, other)| other));
    shown.iter().filter(is_edge).fold(Sides::ALL, |cut, &(side, _)| cut.with(side, false))
}

impl End<'_> {
    /// One for each tile of the line `steps` beyond this end, at a `depth` that counts away from the board.
    fn strips(self, steps: i32, depth: usize) -> Vec<Strip> {
        let strip = |tile| {
            let patch = pixels::patch(&self.survey.picture, area(&self.survey.lattice, tile));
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

    /// The depth of the picture that lies beyond.
    fn room(self) -> f32 {
        let (ruler, span) = (self.survey.lattice[self.axis], &self.block[self.axis]);
        let pixels = [ruler.start(span.start), self.survey.length(self.axis) - ruler.start(span.end)];
        pixels[self.end] / ruler.pitch * TILE as f32
    }

    fn has_no_room(self) -> bool {
        self.room() < (2.0 * TILE as f32 / self.survey.lattice[self.axis].pitch).max(2.8)
    }

    fn grid_goes_on(self) -> bool {
        // From just past any gap to short of any digit, which a scroll bar or a panel seldom covers.
        let depth = (self.room() as usize).clamp(3, 5) - 2;
        let [own, beyond] = [0, 1].map(|steps| self.strips(steps, depth));
        let is_ruled = |strip: &Strip| {
            sharpest(&strip[..7]).min(sharpest(&strip[SIDE - 7..]))
                > 3.0 + 1.5 * sharpest(&strip[9..SIDE - 9])
        };
        let is_like =
            |a: &Strip, b: &Strip| (RIM..SIDE - RIM).all(|at| difference(a[at], b[at]) < SAME_COLOUR);
        let corners = self.corners();
        let is_background = |colour| {
            corners.len() == 2
                && corners.iter().flatten().all(|&other| difference(other, colour) < SAME_COLOUR)
        };
        let goes_on = |strip: &&Strip| {
            is_ruled(strip) || (own.iter().any(|own| is_like(own, strip)) && !is_background(strip[SIDE / 2]))
        };
        3 * beyond.iter().filter(goes_on).count() > beyond.len()
    }

    /// The colours past each of its corners, where there is room to see them. One that goes on there is a background.
    fn corners(self) -> Vec<Vec<Colour>> {
        let (beyond, aside) = (line(self.block, self.axis, self.end, 1), 1 - self.axis);
        let ruler = self.survey.lattice[aside];
        let is_in_sight = |corner: &Block| {
            ruler.start(corner[aside].start) > -0.5 * ruler.pitch
                && ruler.start(corner[aside].end) < self.survey.length(aside) + 0.5 * ruler.pitch
        };
        let colours = |[columns, rows]: Block| {
            let patch =
                pixels::patch(&self.survey.picture, area(&self.survey.lattice, [columns.start, rows.start]));
            patch[6..SIDE - 6].iter().flat_map(|row| &row[6..SIDE - 6]).copied().collect()
        };
        (0..2).map(|corner| line(&beyond, aside, corner, 1)).filter(is_in_sight).map(colours).collect()
    }

    /// Whether what lies beyond covers the outer part of the last line, and neither its inner part nor the line before.
    fn is_half_hidden(self) -> bool {
        let panel = self.colour_at(FRAME.start);
        let share_covered = |steps, depth| {
            let strips = self.strips(steps, depth);
            let is_covered =
                |strip: &&Strip| strip.iter().all(|&colour| difference(colour, panel) < SAME_COLOUR);
            strips.iter().filter(is_covered).count() as f32 / strips.len() as f32
        };
        let (inner, outer) = (2, TILE - 4);
        share_covered(0, outer) > 0.8 && share_covered(0, inner).max(share_covered(-1, outer)) < 0.5
    }

    /// The commonest colour at a depth beyond, past any words or scroll bar there.
    fn colour_at(self, depth: usize) -> Colour {
        let mut colours = self.strips(1, depth).concat();
        let middle = colours.len() / 2;
        [0, 1, 2].map(|channel| {
            colours.select_nth_unstable_by(middle, |a, b| a[channel].total_cmp(&b[channel])).1[channel]
        })
    }

    /// A board that is scrolled behind a panel ends in one flat colour, without the frame that the sides next to it have.
    fn lacks_frame_of<'a>(self, others: impl Iterator<Item = End<'a>>) -> bool {
        let own @ [.., nearer, _, farther] = [1, 2, 3, 4, 5, 6].map(|depth| self.colour_at(depth));
        let has_frame = |other: End| {
            let page = other.colour_at(PAST_ANY_FRAME);
            let is_new = |colour| {
                own.iter().chain([&page]).all(|&usual| difference(colour, usual) > 2.0 * SAME_COLOUR)
            };
            FRAME.map(|depth| other.colour_at(depth)).any(is_new)
        };
        let mut beside = others.filter(|other| other.axis != self.axis).peekable();
        // A sliver of the next line may show before the panel.
        difference(nearer, farther) < SAME_COLOUR && beside.peek().is_some() && beside.all(has_frame)
    }
}
