//! Groups the tiles that look alike, so that they get one class between them.

use super::network::{NO_SYMBOL, TILE_CLASSES};
use super::observation::TileObservation;

/// Tiles of one class whose thumbnails differ by less than this, in levels of 255, look alike. It
/// allows for compression and for the two shades of a chequer.
const MAX_ALIKE_DISTANCE: f32 = 16.0;
/// A tile is compared with this many clusters at most, which bounds the work on a noisy picture.
const MOST_COMPARED: usize = 256;
/// No class is ruled out altogether, so that its odds can be taken.
const LEAST_CONFIDENCE: f32 = 1e-6;

pub(super) struct Cluster {
    /// In reading order.
    pub tiles: Vec<usize>,
    /// For each class, the classifier's mean confidence in it.
    pub confidence: [f32; TILE_CLASSES],
}

impl Cluster {
    pub fn likeliest(&self) -> usize {
        (0..TILE_CLASSES)
            .max_by(|&a, &b| self.confidence[a].total_cmp(&self.confidence[b]))
            .unwrap_or(NO_SYMBOL)
    }
}

pub(super) struct Clusters {
    pub all: Vec<Cluster>,
    /// For each tile, the place of its cluster.
    pub of_tile: Vec<u16>,
}

impl Clusters {
    /// Sorts the tiles into clusters that look alike. Each tile joins the first cluster whose first tile has
    /// the same class and a similar thumbnail, or else starts a new one. A cluster's confidence in each class
    /// is the sum of its tiles', scaled to add up to 1.
    ///
    /// A class is what a tile can show, such as a 3 or a flag.
    pub fn new(observations: &[TileObservation]) -> Self {
        let mut all: Vec<Cluster> = Vec::new();
        let mut of_tile = Vec::new();
        for (tile, observation) in observations.iter().enumerate() {
            let is_alike = |cluster: &Cluster| {
                let first = &observations[cluster.tiles[0]];
                first.class() == observation.class() && first.distance(observation) < MAX_ALIKE_DISTANCE
            };
            let cluster_index = all.iter().take(MOST_COMPARED).position(is_alike).unwrap_or(all.len());
            if cluster_index == all.len() {
                all.push(Cluster { tiles: Vec::new(), confidence: [LEAST_CONFIDENCE; TILE_CLASSES] });
            }
            all[cluster_index].tiles.push(tile);
            for (sum, chance) in all[cluster_index].confidence.iter_mut().zip(observation.probabilities) {
                *sum += chance;
            }
            of_tile.push(cluster_index as u16);
        }
        for cluster in &mut all {
            let whole: f32 = cluster.confidence.iter().sum();
            cluster.confidence = cluster.confidence.map(|sum| sum / whole);
        }
        Self { all, of_tile }
    }

    pub fn of(&self, tile: usize) -> &Cluster {
        &self.all[usize::from(self.of_tile[tile])]
    }
}
