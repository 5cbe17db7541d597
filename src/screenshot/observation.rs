//! What is known of one tile from its own pixels. Colours and their differences are in levels of 255.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

use super::network::{ClassProbabilities, NO_SYMBOL, NOT_A_TILE};
use super::pixels::{Colour, PATCH_RIM, PATCH_SIDE, Patch, difference, mean};

/// The side of a thumbnail, which is half that of the tile in a patch.
const THUMBNAIL_SIDE: usize = 10;
/// Two tiles are twins if no part of them differs by this much.
const MAX_DUPLICATE_DIFFERENCE: f32 = 5.0;
/// Even a thin 1 darkens this many pixels of a thumbnail.
const INKED_PIXELS: usize = 5;
/// Even a bold 8 leaves this many of a thumbnail's inner pixels as bare background.
const BARE_PIXELS: usize = 6;
/// A line between tiles lies within this many pixels of a patch's end, and a tile's middle lies farther in.
const BORDER: usize = 7;
/// An edge is a line of the grid if it is this strong, and this many times the noise on top.
const FAINTEST_LINE: f32 = 2.0;
const ABOVE_NOISE: f32 = 2.0;
/// A plain tile with edges this strong in its middle has a pattern.
const MIN_PATTERN_STRENGTH: f32 = 10.0;
/// The least correlation of two copies of one symbol, which may lie a pixel apart.
const MIN_SHAPE_CORRELATION: f32 = 0.7;

#[derive(Clone)]
pub(super) struct Thumbnail([[Colour; THUMBNAIL_SIDE]; THUMBNAIL_SIDE]);

impl Thumbnail {
    /// Shrinks the tile in `patch` to half its size, by averaging each 2 by 2 pixels. The patch's rim, which
    /// shows the neighbouring tiles, is left out.
    pub fn of(patch: &Patch) -> Self {
        let mean_of_2_by_2 = |x: usize, y: usize| {
            mean((0..4).map(|part| patch[PATCH_RIM + 2 * y + part / 2][PATCH_RIM + 2 * x + part % 2]))
        };
        Self(std::array::from_fn(|y| std::array::from_fn(|x| mean_of_2_by_2(x, y))))
    }

    pub fn is_duplicate_of(&self, other: &Self) -> bool {
        self.pixels().zip(other.pixels()).all(|(a, b)| difference(a, b) < MAX_DUPLICATE_DIFFERENCE)
    }

    fn pixels(&self) -> impl Iterator<Item = Colour> {
        self.0.as_flattened().iter().copied()
    }

    /// The part that a digit may be on.
    fn inner_pixels(&self) -> impl Iterator<Item = Colour> {
        self.0[2..THUMBNAIL_SIDE - 2].iter().flat_map(|row| &row[2..THUMBNAIL_SIDE - 2]).copied()
    }

    /// The outermost pixels, where no digit reaches.
    fn rim_pixels(&self) -> impl Iterator<Item = Colour> {
        let last = THUMBNAIL_SIDE - 1;
        (0..THUMBNAIL_SIDE).flat_map(move |i| [self.0[0][i], self.0[last][i], self.0[i][0], self.0[i][last]])
    }
}

#[derive(Clone)]
pub(super) struct TileObservation {
    pub probabilities: ClassProbabilities,
    pub thumbnail: Thumbnail,
    /// How strong an edge it has at its left and its right, and at its top and its bottom.
    edge_strength_at_sides: [[f32; 2]; 2],
    /// The same measure in its middle, along each axis.
    edge_strength_in_middle: [f32; 2],
}

impl TileObservation {
    /// Keeps a tile's thumbnail and the classifier's chances, and measures in its `patch` of pixels how sharp
    /// an edge it has at each side and in its middle. Those tell later whether grid lines show around it.
    pub fn new(patch: &Patch, thumbnail: Thumbnail, probabilities: ClassProbabilities) -> Self {
        let sections = [0, 1].map(|axis| cross_section(patch, axis));
        Self {
            probabilities,
            thumbnail,
            edge_strength_at_sides: sections.map(|section| {
                [strongest_edge(&section[..BORDER]), strongest_edge(&section[PATCH_SIDE - BORDER..])]
            }),
            edge_strength_in_middle: sections
                .map(|section| strongest_edge(&section[BORDER + 1..PATCH_SIDE - BORDER - 1])),
        }
    }

    /// The likeliest.
    pub fn class(&self) -> usize {
        (0..self.probabilities.len())
            .max_by(|&a, &b| self.probabilities[a].total_cmp(&self.probabilities[b]))
            .unwrap_or(NOT_A_TILE)
    }

    /// The chance that it has a digit, a flag or a mine on it.
    pub fn symbol_probability(&self) -> f32 {
        1.0 - self.probabilities[NO_SYMBOL] - self.probabilities[NOT_A_TILE]
    }

    pub fn has_grid_line_at(&self, axis: usize, end: usize) -> bool {
        self.edge_strength_at_sides[axis][end]
            > FAINTEST_LINE + ABOVE_NOISE * self.edge_strength_in_middle[axis]
    }

    /// Whether the grid shows at both of its ends along `axis`.
    pub fn has_grid_lines_at_both_ends(&self, axis: usize) -> bool {
        self.has_grid_line_at(axis, 0) && self.has_grid_line_at(axis, 1)
    }

    /// Whether the grid shows all around it.
    pub fn has_grid_lines_all_round(&self) -> bool {
        self.has_grid_lines_at_both_ends(0) && self.has_grid_lines_at_both_ends(1)
    }

    /// Whether there is something in its middle, such as the dot that some hidden tiles have.
    pub fn has_pattern(&self) -> bool {
        self.edge_strength_in_middle[0].min(self.edge_strength_in_middle[1]) > MIN_PATTERN_STRENGTH
    }

    pub fn mean_colour(&self) -> Colour {
        mean(self.thumbnail.inner_pixels())
    }

    /// The colour of the symbol on this tile, less that of its background. The background is sampled near the
    /// left and right sides, and the symbol is the few inner pixels that differ most from it.
    pub fn ink_colour(&self) -> Colour {
        let background = mean(
            self.thumbnail.0[1..THUMBNAIL_SIDE - 1].iter().flat_map(|row| [row[1], row[THUMBNAIL_SIDE - 2]]),
        );
        let mut inner: Vec<_> = self.thumbnail.inner_pixels().collect();
        inner.sort_by(|&a, &b| difference(b, background).total_cmp(&difference(a, background)));
        let ink = mean(inner.into_iter().take(INKED_PIXELS));
        [0, 1, 2].map(|channel| ink[channel] - background[channel])
    }

    /// Whether the same symbol is drawn on the two tiles, whatever their backgrounds. It correlates their
    /// inner pixels, each less its own tile's mean colour.
    pub fn has_the_shape_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|tile| {
            let usual = tile.mean_colour();
            let deviations =
                tile.thumbnail.inner_pixels().map(|colour| [0, 1, 2].map(|c| colour[c] - usual[c]));
            deviations.flatten().collect::<Vec<_>>()
        });
        cosine(&own, &others) > MIN_SHAPE_CORRELATION
    }

    /// The mean difference between the two thumbnails.
    pub fn distance(&self, other: &Self) -> f32 {
        let pairs = self.thumbnail.pixels().zip(other.thumbnail.pixels());
        pairs.map(|(a, b)| difference(a, b)).sum::<f32>() / (THUMBNAIL_SIDE * THUMBNAIL_SIDE) as f32
    }

    /// How much the background colours of two tiles differ, from 0 upward in colour levels, ignoring any
    /// digit on them. It is the sum of a difference inside the tiles and one at their rims.
    pub fn background_distance(&self, other: &Self) -> f32 {
        // Inside, take one of the smallest differences between matching pixels, since no digit can be there.
        let inner = self.thumbnail.inner_pixels().zip(other.thumbnail.inner_pixels());
        let mut differences: Vec<_> = inner.map(|(a, b)| difference(a, b)).collect();
        let background = *differences.select_nth_unstable_by(BARE_PIXELS, f32::total_cmp).1;
        // At the rim, take the mean difference.
        let rims = self.thumbnail.rim_pixels().zip(other.thumbnail.rim_pixels());
        background + rims.map(|(a, b)| difference(a, b)).sum::<f32>() / (4 * THUMBNAIL_SIDE) as f32
    }
}

/// A cross-section of the patch: its colour at each place along `axis` (0 is x, 1 is y), averaged over the
/// middle third of the other axis.
fn cross_section(patch: &Patch, axis: usize) -> [Colour; PATCH_SIDE] {
    let colour = |along: usize, sideways: usize| {
        if axis == 0 { patch[sideways][along] } else { patch[along][sideways] }
    };
    std::array::from_fn(|along| {
        mean((PATCH_SIDE / 3..2 * PATCH_SIDE / 3).map(|sideways| colour(along, sideways)))
    })
}

/// Of the angle between two vectors.
pub(super) fn cosine(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(f32::EPSILON)
}

/// The strongest edge in a row of colours.
pub(super) fn strongest_edge(colours: &[Colour]) -> f32 {
    let edge = |three: &[Colour]| difference(three[0], three[2]).max(difference(three[0], three[1]));
    colours.windows(3).map(edge).fold(0.0, f32::max)
}
