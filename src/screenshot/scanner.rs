//! What each tile of a lattice shows, worked out when it is first asked for.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use image::RgbImage;

use super::lattice::{Lattice, tile_area};
use super::network::{self, ClassProbabilities};
use super::observation::{Thumbnail, TileObservation};
use super::pixels::{self, Area};

/// A tile is compared with this many that have been classified, in the hope of finding its twin.
const MOST_REMEMBERED: usize = 96;
/// A tile counts as whole if the picture has this share of it. A digit seldom reaches into the rest.
const WHOLE_ENOUGH: f32 = 0.67;

pub(super) struct TileScanner {
    pub picture: Arc<RgbImage>,
    pub lattice: Lattice,
    observations: HashMap<[i32; 2], TileObservation>,
    /// Tiles that have been through the network, the latest used first.
    recently_classified: Vec<[i32; 2]>,
}

impl TileScanner {
    pub fn new(picture: &Arc<RgbImage>, lattice: Lattice) -> Self {
        Self {
            picture: picture.clone(),
            lattice,
            observations: HashMap::new(),
            recently_classified: Vec::new(),
        }
    }

    /// The picture's width or height.
    pub fn length(&self, axis: usize) -> f32 {
        [self.picture.width(), self.picture.height()][axis] as f32
    }

    /// The tiles along `axis` that lie in the picture, or all but a sliver of them.
    pub fn tiles_in_picture(&self, axis: usize) -> Range<i32> {
        let from_the_middle = (WHOLE_ENOUGH - 0.5) * self.lattice[axis].tile_size;
        self.lattice[axis].tiles_in(&(from_the_middle..self.length(axis) - from_the_middle))
    }

    /// What the tile at this column and row shows. It is worked out the first time, and then cached.
    pub fn observe(&mut self, tile: [i32; 2]) -> &TileObservation {
        if !self.observations.contains_key(&tile) {
            let patch = pixels::patch(&self.picture, tile_area(&self.lattice, tile));
            let thumbnail = Thumbnail::of(&patch);
            let probabilities = self.classify(tile, &thumbnail);
            self.observations.insert(tile, TileObservation::new(&patch, thumbnail, probabilities));
        }
        &self.observations[&tile]
    }

    /// The chance that `tile` is of each class. Most tiles are exact copies of a few, so if a recently
    /// classified tile has the same thumbnail, its answer is reused and the network is not run.
    fn classify(&mut self, tile: [i32; 2], thumbnail: &Thumbnail) -> ClassProbabilities {
        let is_duplicate = |other: &[i32; 2]| self.observations[other].thumbnail.is_duplicate_of(thumbnail);
        if let Some(place) = self.recently_classified.iter().position(is_duplicate) {
            self.recently_classified[..=place].rotate_right(1);
            return self.observations[&self.recently_classified[0]].probabilities;
        }
        self.recently_classified.insert(0, tile);
        self.recently_classified.truncate(MOST_REMEMBERED);
        network::classify(&self.picture, tile_area(&self.lattice, tile))
    }

    /// What the classifier makes of a tile if that is taken to be `scale` times as large.
    pub fn classify_scaled(&self, tile: [i32; 2], scale: f32) -> ClassProbabilities {
        let Area { corner, size } = tile_area(&self.lattice, tile);
        let corner = [0, 1].map(|axis| corner[axis] + size[axis] * (1.0 - scale) / 2.0);
        network::classify(&self.picture, Area { corner, size: size.map(|side| side * scale) })
    }
}
