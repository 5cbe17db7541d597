//! Counts paths through the graph, forward and then back, to find each group's share of mines.
//!
//! Raw counts overflow `f64`. So each mine is weighted by the odds of a mine, which keeps the likely
//! totals near the top of the range, and values are rescaled as they go. Rescaling never lets a
//! positive value become zero.

use std::ops::Range;

use super::Total;
use super::sweep::{Edge, Graph, Stretch};
use crate::solver::stops_at;
use crate::step::is_cancelled;

/// The smallest positive value kept, as a share of the largest beside it.
pub(super) const FLOOR: f64 = 1e-60;
/// Few enough that values cannot leave the range of `f64` in between.
const LAYERS_BETWEEN_RESCALES: usize = 8;
/// The odds that a mine is weighted by stay in this range, even on a nearly empty or nearly full
/// board. With a mine total the weighting cancels out, so the limits need only be roughly right.
const LOWEST_ODDS: f64 = 0.05;
const HIGHEST_ODDS: f64 = 4.0;

/// The weight of the paths to each node, and of those from it.
#[derive(Debug, Default)]
pub(super) struct Paths {
    /// By group size and mines in it: the ways to place them, times the odds for each.
    pub ways: [[f64; 9]; 9],
    /// Whether a node has a value for each number of mines, or one for them all.
    by_mines: bool,
    /// Where each node's values begin, and where the last one's end.
    starts: Vec<usize>,
    /// The weight of the paths from the start of the stretch to each node.
    pub forward: Vec<f64>,
    /// The weight of the paths from each node to the end of the stretch.
    pub backward: Vec<f64>,
}

impl Paths {
    /// Fills `chances` with an approximate chance of a mine for each group (cells that touch the same
    /// numbers). It does not require a layout to have exactly the board's number of mines. `total` only sets
    /// the density, which says how likely a layout with more or fewer mines is.
    pub fn weigh_without_total(&mut self, graph: &Graph, total: Total, chances: &mut [f64]) {
        let by_mines = false;
        self.prepare(graph, total, by_mines);
        // A stretch is a set of groups linked by numbers. Count each by itself, with a pass forward over its
        // layouts and a pass back.
        for stretch in &graph.stretches {
            if is_cancelled() {
                break;
            }
            self.sweep_forward(graph, stretch);
            self.backward[self.starts[stretch.last_node]] = 1.0;
            self.sweep_back(graph, stretch, chances);
        }
    }

    /// Sets up the empty `forward` and `backward` tables in which mine layouts are counted. Each path through
    /// `graph` is one layout, and the tables hold the summed weights of the paths at each node.
    ///
    /// If `by_mines`, a node gets a separate entry for each number of mines used so far, so that the mine
    /// total can be enforced. Otherwise it gets one entry.
    ///
    /// Returns the odds of a mine (mines over safe cells). Each mine on a path multiplies its weight by that.
    pub fn prepare(&mut self, graph: &Graph, total: Total, by_mines: bool) -> f64 {
        let odds =
            (total.mines as f64 / (total.cells - total.mines).max(1) as f64).clamp(LOWEST_ODDS, HIGHEST_ODDS);
        self.fill_ways(odds);
        self.by_mines = by_mines;
        // `starts` has the index at which each node's values begin in the two tables.
        let mut end = 0;
        self.starts.clear();
        self.starts.reserve(graph.nodes.len() + 1);
        self.starts.push(0);
        self.starts.extend(graph.nodes.iter().map(|node| {
            end += 1 + if by_mines { (node.most - node.fewest) as usize } else { 0 };
            end
        }));
        for values in [&mut self.forward, &mut self.backward] {
            values.clear();
            values.resize(end, 0.0);
        }
        odds
    }

    /// Fills `self.ways[size][mines]` with the ways to choose that many mines among `size` cells, times
    /// `odds` for each mine. It is Pascal's triangle, with weights.
    fn fill_ways(&mut self, odds: f64) {
        self.ways[0][0] = 1.0;
        for size in 1..9 {
            self.ways[size][0] = 1.0;
            for mines in 1..=size {
                self.ways[size][mines] = self.ways[size - 1][mines] + self.ways[size - 1][mines - 1] * odds;
            }
        }
    }

    /// The indices of the path weights at the last node of `stretch` (an independent part of the graph).
    /// They weigh its whole layouts, by mines used.
    pub fn totals(&self, stretch: &Stretch) -> Range<usize> {
        self.values(stretch.last_node..stretch.last_node + 1)
    }

    /// The indices of the values of `nodes`.
    fn values(&self, nodes: Range<usize>) -> Range<usize> {
        self.starts[nodes.start]..self.starts[nodes.end]
    }

    /// Finds the table entries that `edge` connects, in the graph whose paths are layouts of mines. Gives the
    /// source node's range of indices in `forward` and `backward`, and the index at the target node that the
    /// first of them leads to.
    ///
    /// If `self.by_mines`, a node has an entry for each number of mines used so far, starting from its
    /// `fewest`. Otherwise it has just one.
    pub fn ends(&self, graph: &Graph, edge: Edge) -> (Range<usize>, usize) {
        let from = edge.from as usize;
        let to = edge.to as usize;
        // The edge adds its own mines, which moves each entry along at the target.
        let shift = graph.nodes[from].fewest + u32::from(edge.mines) - graph.nodes[to].fewest;
        let offset = if self.by_mines { shift as usize } else { 0 };
        (self.values(from..from + 1), self.starts[to] + offset)
    }

    /// Fills `self.forward` with the summed weight of the paths from the start of `stretch` (an independent
    /// part of the graph) to each of its nodes. A path is a partial layout of mines.
    ///
    /// The values are scaled down now and then to avoid overflow. Returns the logarithm of all that they
    /// were divided by.
    pub fn sweep_forward(&mut self, graph: &Graph, stretch: &Stretch) -> f64 {
        self.forward[self.starts[stretch.first_node]] = 1.0;
        let mut ln_scale = 0.0;
        for (depth, layer) in graph.layers[stretch.layers.clone()].iter().enumerate() {
            if stops_at(depth) {
                break;
            }
            // A layer decides one group of cells. Each edge puts some mines in it, with a weight of `ways`.
            for &edge in &graph.edges[layer.edges.clone()] {
                let (source_indices, target_start) = self.ends(graph, edge);
                let ways = self.ways[usize::from(layer.size)][usize::from(edge.mines)];
                for (offset, from) in source_indices.enumerate() {
                    self.forward[target_start + offset] += self.forward[from] * ways;
                }
            }
            if (depth + 1) % LAYERS_BETWEEN_RESCALES == 0 {
                let values = self.values(layer.nodes.clone());
                ln_scale += rescale(&mut self.forward[values]).ln();
            }
        }
        ln_scale
    }

    /// Walks `stretch` (an independent part of the graph of mine layouts) from its end to its start, and
    /// fills `self.backward` with the summed weight of the paths from each node to the end. Forward weight
    /// times backward weight is the weight of all the layouts that use an edge. From that it sets the
    /// chance of a mine in `chances` for each layer's group of cells.
    ///
    /// `self.forward` must be filled, and so must `self.backward` at the last node.
    pub fn sweep_back(&mut self, graph: &Graph, stretch: &Stretch, chances: &mut [f64]) {
        for (depth, layer) in graph.layers[stretch.layers.clone()].iter().rev().enumerate() {
            if stops_at(depth) {
                break;
            }
            if (depth + 1) % LAYERS_BETWEEN_RESCALES == 0 {
                let values = self.values(layer.nodes.clone());
                rescale(&mut self.backward[values]);
            }
            // The mines and the safe cells in this layer's group, summed over all layouts by weight.
            let mut mines = 0.0;
            let mut safe = 0.0;
            for &edge in &graph.edges[layer.edges.clone()] {
                let (source_indices, target_start) = self.ends(graph, edge);
                let ways = self.ways[usize::from(layer.size)][usize::from(edge.mines)];
                let mut weight_through_edge = 0.0;
                for (offset, from) in source_indices.enumerate() {
                    let onward = self.backward[target_start + offset] * ways;
                    self.backward[from] += onward;
                    weight_through_edge += self.forward[from] * onward;
                }
                mines += weight_through_edge * f64::from(edge.mines);
                safe += weight_through_edge * f64::from(layer.size - edge.mines);
            }
            chances[layer.group] = share(mines, safe);
        }
    }
}

/// Divides all the `values` by the largest, which it returns. A positive value never falls below [`FLOOR`],
/// so that something possible cannot round to impossible.
pub(super) fn rescale(values: &mut [f64]) -> f64 {
    let largest = values
        .iter()
        .fold(f64::MIN_POSITIVE, |largest, &value| if value > largest { value } else { largest });
    let inverse = largest.recip();
    for value in values.iter_mut().filter(|value| **value > 0.0) {
        *value = (*value * inverse).max(FLOOR);
    }
    largest
}

/// The chance of a mine, from the weights of the layouts in which a cell is a mine and is safe. It is
/// exactly 0 or 1 only if one of the weights is exactly zero.
pub(super) fn share(mines: f64, safe: f64) -> f64 {
    if mines > 0.0 && safe > 0.0 {
        (mines / (mines + safe)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    } else if mines > 0.0 {
        1.0
    } else {
        0.0
    }
}
