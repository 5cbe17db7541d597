//! What each tile of a lattice shows, worked out when it is first asked for.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use image::RgbImage;

use super::lattice::{Lattice, area};
use super::network::{self, Chances};
use super::observation::{Observation, Thumbnail};
use super::pixels::{self, Area};

/// A tile is compared with this many that have been classified, in the hope of finding its twin.
const MOST_REMEMBERED: usize = 96;
/// A tile counts as whole if the picture has this share of it. A digit seldom reaches into the rest.
const WHOLE_ENOUGH: f32 = 0.67;

pub(super) struct Scan {
    pub picture: Arc<RgbImage>,
    pub lattice: Lattice,
    seen: HashMap<[i32; 2], Observation>,
    /// Tiles that have been through the network, the latest used first.
    classified: Vec<[i32; 2]>,
}

impl Scan {
    pub fn new(picture: &Arc<RgbImage>, lattice: Lattice) -> Self {
        Self { picture: picture.clone(), lattice, seen: HashMap::new(), classified: Vec::new() }
    }

    /// The picture's width or height.
    pub fn length(&self, axis: usize) -> f32 {
        [self.picture.width(), self.picture.height()][axis] as f32
    }

    /// The tiles along `axis` that lie in the picture, or all but a sliver of them.
    pub fn whole_tiles(&self, axis: usize) -> Range<i32> {
        let from_the_middle = (WHOLE_ENOUGH - 0.5) * self.lattice[axis].pitch;
        self.lattice[axis].tiles_in(&(from_the_middle..self.length(axis) - from_the_middle))
    }

    /// What the tile at this column and row shows. It is worked out the first time, and then cached.
    pub fn at(&mut self, tile: [i32; 2]) -> &Observation {
        if !self.seen.contains_key(&tile) {
            let patch = pixels::patch(&self.picture, area(&self.lattice, tile));
            let thumbnail = Thumbnail::of(&patch);
            let chances = self.classify(tile, &thumbnail);
            self.seen.insert(tile, Observation::new(&patch, thumbnail, chances));
        }
        &self.seen[&tile]
    }

    /// The chance that `tile` is of each class. Most tiles are exact copies of a few, so if a recently
    /// classified tile has the same thumbnail, its answer is reused and the network is not run.
    fn classify(&mut self, tile: [i32; 2], thumbnail: &Thumbnail) -> Chances {
        let is_twin = |other: &[i32; 2]| self.seen[other].thumbnail.is_twin_of(thumbnail);
        if let Some(place) = self.classified.iter().position(is_twin) {
            self.classified[..=place].rotate_right(1);
            return self.seen[&self.classified[0]].chances;
        }
        self.classified.insert(0, tile);
        self.classified.truncate(MOST_REMEMBERED);
        network::classify(&self.picture, area(&self.lattice, tile))
    }

    /// What the classifier makes of a tile if that is taken to be `scale` times as large.
    pub fn classify_scaled(&self, tile: [i32; 2], scale: f32) -> Chances {
        let Area { corner, size } = area(&self.lattice, tile);
        let corner = [0, 1].map(|axis| corner[axis] + size[axis] * (1.0 - scale) / 2.0);
        network::classify(&self.picture, Area { corner, size: size.map(|side| side * scale) })
    }
}
