//! What each tile of a lattice shows, worked out when it is first asked for.

use std::collections::HashMap;
use std::sync::Arc;

use image::RgbImage;

use super::lattice::{Lattice, area};
use super::network::{self, Chances, OTHER, PLAIN};
use super::pixels::{self, Area, Colour, Patch, SIDE, difference, mean};

const THUMB: usize = 10;
/// A tile is taken for one that has been classified if no part of it differs by more than this.
const SAME: f32 = 5.0;
const MOST_REMEMBERED: usize = 96;
/// Even a thin 1 darkens this many pixels of a thumbnail.
const STROKES: usize = 5;

#[derive(Clone)]
pub(super) struct Glimpse {
    pub chances: Chances,
    pub thumbnail: [[Colour; THUMB]; THUMB],
    /// How strong an edge it has at its left and its right, and at its top and its bottom.
    pub borders: [[f32; 2]; 2],
    /// The same measure in its middle, along each axis.
    noise: [f32; 2],
}

impl Glimpse {
    pub fn kind(&self) -> usize {
        (0..self.chances.len()).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(OTHER)
    }

    /// The chance that it has a digit, a flag or a mine on it.
    pub fn symbol(&self) -> f32 {
        1.0 - self.chances[PLAIN] - self.chances[OTHER]
    }

    pub fn has_border(&self, axis: usize, end: usize) -> bool {
        self.borders[axis][end] > 2.0 + 2.0 * self.noise[axis]
    }

    /// Whether the grid shows at both of its ends along `axis`.
    pub fn is_ruled(&self, axis: usize) -> bool {
        self.has_border(axis, 0) && self.has_border(axis, 1)
    }

    /// Whether there is something in its middle, such as the dot that some hidden tiles have.
    pub fn has_pattern(&self) -> bool {
        self.noise[0].min(self.noise[1]) > 10.0
    }

    pub fn colour(&self) -> Colour {
        mean(self.thumbnail[2..THUMB - 2].iter().flat_map(|row| &row[2..THUMB - 2]).copied())
    }

    /// How the colour of what is drawn on it differs from that of its ground.
    pub fn ink(&self) -> Colour {
        let ground = mean(self.thumbnail[1..THUMB - 1].iter().flat_map(|row| [row[1], row[THUMB - 2]]));
        let mut inner: Vec<_> =
            self.thumbnail[2..THUMB - 2].iter().flat_map(|row| &row[2..THUMB - 2]).copied().collect();
        inner.sort_by(|&a, &b| difference(b, ground).total_cmp(&difference(a, ground)));
        let ink = mean(inner.into_iter().take(STROKES));
        [0, 1, 2].map(|channel| ink[channel] - ground[channel])
    }

    pub fn distance(&self, other: &Self) -> f32 {
        let pairs = self.thumbnail.as_flattened().iter().zip(other.thumbnail.as_flattened());
        pairs.map(|(&a, &b)| difference(a, b)).sum::<f32>() / (THUMB * THUMB) as f32
    }

    /// The same where they differ least, which for a number is around its digit.
    pub fn ground_distance(&self, other: &Self) -> f32 {
        let inner = (2..THUMB - 2).flat_map(|y| (2..THUMB - 2).map(move |x| (y, x)));
        let mut all: Vec<_> =
            inner.map(|(y, x)| difference(self.thumbnail[y][x], other.thumbnail[y][x])).collect();
        *all.select_nth_unstable_by(6, f32::total_cmp).1 + self.rim_distance(other)
    }

    /// The same, for the outer parts, where no digit reaches.
    fn rim_distance(&self, other: &Self) -> f32 {
        let rim = (0..THUMB).flat_map(|i| [(0, i), (THUMB - 1, i), (i, 0), (i, THUMB - 1)]);
        rim.map(|(y, x)| difference(self.thumbnail[y][x], other.thumbnail[y][x])).sum::<f32>()
            / (4 * THUMB) as f32
    }
}

/// The patch's colours along `axis`, through its middle.
pub(super) fn section(patch: &Patch, axis: usize) -> [Colour; SIDE] {
    std::array::from_fn(|along| {
        mean((8..SIDE - 8).map(|aside| if axis == 0 { patch[aside][along] } else { patch[along][aside] }))
    })
}

pub(super) fn sharpest(colours: &[Colour]) -> f32 {
    colours
        .windows(3)
        .map(|three| difference(three[0], three[2]).max(difference(three[0], three[1])))
        .fold(0.0, f32::max)
}

pub(super) struct Survey {
    pub picture: Arc<RgbImage>,
    pub lattice: Lattice,
    seen: HashMap<[i32; 2], Glimpse>,
    /// Tiles that have been through the network, the latest used first.
    classified: Vec<[i32; 2]>,
}

impl Survey {
    pub fn new(picture: &Arc<RgbImage>, lattice: Lattice) -> Self {
        Self { picture: picture.clone(), lattice, seen: HashMap::new(), classified: Vec::new() }
    }

    pub fn length(&self, axis: usize) -> f32 {
        [self.picture.width(), self.picture.height()][axis] as f32
    }

    /// The tiles along `axis` that lie in the picture, or all but a sliver of them.
    pub fn whole_tiles(&self, axis: usize) -> std::ops::Range<i32> {
        let spare = 0.32 * self.lattice[axis].pitch;
        self.lattice[axis].tiles_in(&(spare..self.length(axis) - spare))
    }

    pub fn at(&mut self, tile: [i32; 2]) -> &Glimpse {
        if !self.seen.contains_key(&tile) {
            let glimpse = self.look(tile);
            self.seen.insert(tile, glimpse);
        }
        &self.seen[&tile]
    }

    /// What the classifier makes of a tile if that is taken to be `scale` times as large.
    pub fn classify_scaled(&self, tile: [i32; 2], scale: f32) -> Chances {
        let Area { corner, size } = area(&self.lattice, tile);
        let corner = [0, 1].map(|axis| corner[axis] + size[axis] * (1.0 - scale) / 2.0);
        network::classify(&pixels::patch(&self.picture, Area { corner, size: size.map(|side| side * scale) }))
    }

    fn look(&mut self, tile: [i32; 2]) -> Glimpse {
        let patch = pixels::patch(&self.picture, area(&self.lattice, tile));
        let block =
            |x: usize, y: usize| mean((0..4).map(|part| patch[2 + 2 * y + part / 2][2 + 2 * x + part % 2]));
        let thumbnail: [[Colour; THUMB]; THUMB] =
            std::array::from_fn(|y| std::array::from_fn(|x| block(x, y)));
        let is_same = |other: &[i32; 2]| {
            let theirs = self.seen[other].thumbnail.as_flattened();
            thumbnail.as_flattened().iter().zip(theirs).all(|(&a, &b)| difference(a, b) < SAME)
        };
        let twin = self.classified.iter().position(is_same).map(|place| self.classified.remove(place));
        let chances = twin.map_or_else(|| network::classify(&patch), |twin| self.seen[&twin].chances);
        self.classified.insert(0, twin.unwrap_or(tile));
        self.classified.truncate(MOST_REMEMBERED);
        let sections = [0, 1].map(|axis| section(&patch, axis));
        Glimpse {
            chances,
            thumbnail,
            borders: sections.map(|section| [sharpest(&section[..7]), sharpest(&section[SIDE - 7..])]),
            noise: sections.map(|section| sharpest(&section[8..SIDE - 8])),
        }
    }
}
