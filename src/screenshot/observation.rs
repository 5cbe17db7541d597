//! What is known of one tile from its own pixels. Colours and their differences are in levels of 255.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`.

use super::network::{Chances, OTHER, PLAIN};
use super::pixels::{Colour, Patch, RIM, SIDE, difference, mean};

/// The side of a thumbnail, which is half that of the tile in a patch.
const THUMB: usize = 10;
/// Two tiles are twins if no part of them differs by this much.
const TWINS: f32 = 5.0;
/// Even a thin 1 darkens this many pixels of a thumbnail.
const INKED_PIXELS: usize = 5;
/// Even a bold 8 leaves this many of a thumbnail's inner pixels as bare ground.
const BARE_PIXELS: usize = 6;
/// A line between tiles lies within this many pixels of a patch's end, and a tile's middle lies farther in.
const BORDER: usize = 7;
/// An edge is a line of the grid if it is this strong, and this many times the noise on top.
const FAINTEST_LINE: f32 = 2.0;
const ABOVE_NOISE: f32 = 2.0;
/// A plain tile with edges this strong in its middle has a pattern.
const PATTERN: f32 = 10.0;
/// The least correlation of two copies of one symbol, which may lie a pixel apart.
const SAME_SHAPE: f32 = 0.7;

#[derive(Clone)]
pub(super) struct Thumbnail([[Colour; THUMB]; THUMB]);

impl Thumbnail {
    /// Shrinks the tile in `patch` to half its size, by averaging each 2 by 2 pixels. The patch's rim, which
    /// shows the neighbouring tiles, is left out.
    pub fn of(patch: &Patch) -> Self {
        let block = |x: usize, y: usize| {
            mean((0..4).map(|part| patch[RIM + 2 * y + part / 2][RIM + 2 * x + part % 2]))
        };
        Self(std::array::from_fn(|y| std::array::from_fn(|x| block(x, y))))
    }

    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.all().zip(other.all()).all(|(a, b)| difference(a, b) < TWINS)
    }

    fn all(&self) -> impl Iterator<Item = Colour> {
        self.0.as_flattened().iter().copied()
    }

    /// The part that a digit may be on.
    fn inner(&self) -> impl Iterator<Item = Colour> {
        self.0[2..THUMB - 2].iter().flat_map(|row| &row[2..THUMB - 2]).copied()
    }

    /// The outermost pixels, where no digit reaches.
    fn rim(&self) -> impl Iterator<Item = Colour> {
        let last = THUMB - 1;
        (0..THUMB).flat_map(move |i| [self.0[0][i], self.0[last][i], self.0[i][0], self.0[i][last]])
    }
}

#[derive(Clone)]
pub(super) struct Observation {
    pub chances: Chances,
    pub thumbnail: Thumbnail,
    /// How strong an edge it has at its left and its right, and at its top and its bottom.
    borders: [[f32; 2]; 2],
    /// The same measure in its middle, along each axis.
    noise: [f32; 2],
}

impl Observation {
    /// Keeps a tile's thumbnail and the classifier's chances, and measures in its `patch` of pixels how sharp
    /// an edge it has at each side and in its middle. Those tell later whether grid lines show around it.
    pub fn new(patch: &Patch, thumbnail: Thumbnail, chances: Chances) -> Self {
        let sections = [0, 1].map(|axis| section(patch, axis));
        Self {
            chances,
            thumbnail,
            borders: sections
                .map(|section| [sharpest(&section[..BORDER]), sharpest(&section[SIDE - BORDER..])]),
            noise: sections.map(|section| sharpest(&section[BORDER + 1..SIDE - BORDER - 1])),
        }
    }

    /// The likeliest.
    pub fn class(&self) -> usize {
        (0..self.chances.len()).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(OTHER)
    }

    /// The chance that it has a digit, a flag or a mine on it.
    pub fn symbol(&self) -> f32 {
        1.0 - self.chances[PLAIN] - self.chances[OTHER]
    }

    pub fn has_border(&self, axis: usize, end: usize) -> bool {
        self.borders[axis][end] > FAINTEST_LINE + ABOVE_NOISE * self.noise[axis]
    }

    /// Whether the grid shows at both of its ends along `axis`.
    pub fn is_ruled(&self, axis: usize) -> bool {
        self.has_border(axis, 0) && self.has_border(axis, 1)
    }

    /// Whether the grid shows all around it.
    pub fn is_boxed(&self) -> bool {
        self.is_ruled(0) && self.is_ruled(1)
    }

    /// Whether there is something in its middle, such as the dot that some hidden tiles have.
    pub fn has_pattern(&self) -> bool {
        self.noise[0].min(self.noise[1]) > PATTERN
    }

    pub fn colour(&self) -> Colour {
        mean(self.thumbnail.inner())
    }

    /// The colour of the symbol on this tile, less that of its background. The background is sampled near the
    /// left and right sides, and the symbol is the few inner pixels that differ most from it.
    pub fn ink(&self) -> Colour {
        let ground = mean(self.thumbnail.0[1..THUMB - 1].iter().flat_map(|row| [row[1], row[THUMB - 2]]));
        let mut inner: Vec<_> = self.thumbnail.inner().collect();
        inner.sort_by(|&a, &b| difference(b, ground).total_cmp(&difference(a, ground)));
        let ink = mean(inner.into_iter().take(INKED_PIXELS));
        [0, 1, 2].map(|channel| ink[channel] - ground[channel])
    }

    /// Whether the same symbol is drawn on the two tiles, whatever their backgrounds. It correlates their
    /// inner pixels, each less its own tile's mean colour.
    pub fn has_the_shape_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|tile| {
            let usual = tile.colour();
            let deviations = tile.thumbnail.inner().map(|colour| [0, 1, 2].map(|c| colour[c] - usual[c]));
            deviations.flatten().collect::<Vec<_>>()
        });
        cosine(&own, &others) > SAME_SHAPE
    }

    /// The mean difference between the two thumbnails.
    pub fn distance(&self, other: &Self) -> f32 {
        let pairs = self.thumbnail.all().zip(other.thumbnail.all());
        pairs.map(|(a, b)| difference(a, b)).sum::<f32>() / (THUMB * THUMB) as f32
    }

    /// How much the background colours of two tiles differ, from 0 upward in colour levels, ignoring any
    /// digit on them. It is the sum of a difference inside the tiles and one at their rims.
    pub fn ground_distance(&self, other: &Self) -> f32 {
        // Inside, take one of the smallest differences between matching pixels, since no digit can be there.
        let inner = self.thumbnail.inner().zip(other.thumbnail.inner());
        let mut differences: Vec<_> = inner.map(|(a, b)| difference(a, b)).collect();
        let ground = *differences.select_nth_unstable_by(BARE_PIXELS, f32::total_cmp).1;
        // At the rim, take the mean difference.
        let rims = self.thumbnail.rim().zip(other.thumbnail.rim());
        ground + rims.map(|(a, b)| difference(a, b)).sum::<f32>() / (4 * THUMB) as f32
    }
}

/// A cross-section of the patch: its colour at each place along `axis` (0 is x, 1 is y), averaged over the
/// middle third of the other axis.
fn section(patch: &Patch, axis: usize) -> [Colour; SIDE] {
    let colour =
        |along: usize, aside: usize| if axis == 0 { patch[aside][along] } else { patch[along][aside] };
    std::array::from_fn(|along| mean((SIDE / 3..2 * SIDE / 3).map(|aside| colour(along, aside))))
}

/// Of the angle between two vectors.
pub(super) fn cosine(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(f32::EPSILON)
}

/// The strongest edge in a row of colours.
pub(super) fn sharpest(colours: &[Colour]) -> f32 {
    let edge = |three: &[Colour]| difference(three[0], three[2]).max(difference(three[0], three[1]));
    colours.windows(3).map(edge).fold(0.0, f32::max)
}
