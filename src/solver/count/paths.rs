//! Counts paths through the graph, forward and then back, to find each group's share of mines.
//!
//! Raw counts overflow `f64`. So each mine is weighted by the odds of a mine, which keeps the likely
//! totals near the top of the range, and values are rescaled as they go. Rescaling never lets a
//! positive value become zero.

use std::ops::Range;

use super::Total;
use super::sweep::{Component, Edge, Graph};
use crate::solver::poll_cancelled;
use crate::step::is_cancelled;

/// The smallest positive value kept, as a share of the largest beside it.
pub(super) const SMALLEST_WEIGHT: f64 = 1e-60;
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
    split_by_mine_count: bool,
    /// Where each node's values begin, and where the last one's end.
    first_entry_of_node: Vec<usize>,
    /// The weight of the paths from the start of the component to each node.
    pub forward: Vec<f64>,
    /// The weight of the paths from each node to the end of the component.
    pub backward: Vec<f64>,
}

impl Paths {
    /// Fills `chances` with an approximate chance of a mine for each group (cells that touch the same
    /// numbers). It does not require a layout to have exactly the board's number of mines. `total` only sets
    /// the density, which says how likely a layout with more or fewer mines is.
    pub fn weigh_without_total(&mut self, graph: &Graph, total: Total, chances: &mut [f64]) {
        let split_by_mine_count = false;
        self.prepare(graph, total, split_by_mine_count);
        // A component is a set of groups linked by numbers. Count each by itself, with a pass forward over
        // its layouts and a pass back.
        for component in &graph.components {
            if is_cancelled() {
                break;
            }
            self.sweep_forward(graph, component);
            self.backward[self.first_entry_of_node[component.last_node]] = 1.0;
            self.sweep_back(graph, component, chances);
        }
    }

    /// Sets up the empty `forward` and `backward` tables in which mine layouts are counted. Each path through
    /// `graph` is one layout, and the tables hold the summed weights of the paths at each node.
    ///
    /// If `split_by_mine_count`, a node gets a separate entry for each number of mines used so far, so that
    /// the mine total can be enforced. Otherwise it gets one entry.
    ///
    /// Returns the odds of a mine (mines over safe cells). Each mine on a path multiplies its weight by that.
    pub fn prepare(&mut self, graph: &Graph, total: Total, split_by_mine_count: bool) -> f64 {
        let odds =
            (total.mines as f64 / (total.cells - total.mines).max(1) as f64).clamp(LOWEST_ODDS, HIGHEST_ODDS);
        self.fill_ways(odds);
        self.split_by_mine_count = split_by_mine_count;
        let mut end = 0;
        self.first_entry_of_node.clear();
        self.first_entry_of_node.reserve(graph.nodes.len() + 1);
        self.first_entry_of_node.push(0);
        self.first_entry_of_node.extend(graph.nodes.iter().map(|node| {
            end += 1 + if split_by_mine_count { (node.most - node.fewest) as usize } else { 0 };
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

    /// The indices of the path weights at the last node of `component`. They weigh its whole layouts, by
    /// mines used.
    pub fn end_node_entries(&self, component: &Component) -> Range<usize> {
        self.entries_of_nodes(component.last_node..component.last_node + 1)
    }

    /// The indices of the values of `nodes`.
    fn entries_of_nodes(&self, nodes: Range<usize>) -> Range<usize> {
        self.first_entry_of_node[nodes.start]..self.first_entry_of_node[nodes.end]
    }

    /// Finds the table entries that `edge` connects, in the graph whose paths are layouts of mines. Gives the
    /// source node's range of indices in `forward` and `backward`, and the index at the target node that the
    /// first of them leads to.
    ///
    /// If `self.split_by_mine_count`, a node has an entry for each number of mines used so far, starting from
    /// its `fewest`. Otherwise it has just one.
    pub fn entries_joined_by(&self, graph: &Graph, edge: Edge) -> (Range<usize>, usize) {
        let from = edge.from as usize;
        let to = edge.to as usize;
        // The edge adds its own mines, which moves each entry along at the target.
        let shift = graph.nodes[from].fewest + u32::from(edge.mines) - graph.nodes[to].fewest;
        let offset = if self.split_by_mine_count { shift as usize } else { 0 };
        (self.entries_of_nodes(from..from + 1), self.first_entry_of_node[to] + offset)
    }

    /// Fills `self.forward` with the summed weight of the paths from the start of `component` to each of its
    /// nodes. A path is a partial layout of mines.
    ///
    /// The values are scaled down now and then to avoid overflow. Returns the logarithm of all that they
    /// were divided by.
    pub fn sweep_forward(&mut self, graph: &Graph, component: &Component) -> f64 {
        self.forward[self.first_entry_of_node[component.first_node]] = 1.0;
        let mut ln_scale = 0.0;
        for (depth, layer) in graph.layers[component.layers.clone()].iter().enumerate() {
            if poll_cancelled(depth) {
                break;
            }
            // A layer decides one group of cells. Each edge puts some mines in it, with a weight of `ways`.
            for &edge in &graph.edges[layer.edges.clone()] {
                let (source_indices, target_start) = self.entries_joined_by(graph, edge);
                let ways = self.ways[usize::from(layer.size)][usize::from(edge.mines)];
                for (offset, from) in source_indices.enumerate() {
                    self.forward[target_start + offset] += self.forward[from] * ways;
                }
            }
            if (depth + 1) % LAYERS_BETWEEN_RESCALES == 0 {
                let values = self.entries_of_nodes(layer.nodes.clone());
                ln_scale += rescale(&mut self.forward[values]).ln();
            }
        }
        ln_scale
    }

    /// Walks `component` from its end to its start, and fills `self.backward` with the summed weight of the
    /// paths from each node to the end. Forward weight times backward weight is the weight of all the layouts
    /// that use an edge. From that it sets the chance of a mine in `chances` for each layer's group of cells.
    ///
    /// `self.forward` must be filled, and so must `self.backward` at the last node.
    pub fn sweep_back(&mut self, graph: &Graph, component: &Component, chances: &mut [f64]) {
        for (depth, layer) in graph.layers[component.layers.clone()].iter().rev().enumerate() {
            if poll_cancelled(depth) {
                break;
            }
            if (depth + 1) % LAYERS_BETWEEN_RESCALES == 0 {
                let values = self.entries_of_nodes(layer.nodes.clone());
                rescale(&mut self.backward[values]);
            }
            // The mines and the safe cells in this layer's group, summed over all layouts by weight.
            let mut mines = 0.0;
            let mut safe = 0.0;
            for &edge in &graph.edges[layer.edges.clone()] {
                let (source_indices, target_start) = self.entries_joined_by(graph, edge);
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
            chances[layer.group] = chance_from_weights(mines, safe);
        }
    }
}

/// Divides all the `values` by the largest, which it returns. A positive value never falls below
/// [`SMALLEST_WEIGHT`], so that something possible cannot round to impossible.
pub(super) fn rescale(values: &mut [f64]) -> f64 {
    let largest = values
        .iter()
        .fold(f64::MIN_POSITIVE, |largest, &value| if value > largest { value } else { largest });
    let inverse = largest.recip();
    for value in values.iter_mut().filter(|value| **value > 0.0) {
        *value = (*value * inverse).max(SMALLEST_WEIGHT);
    }
    largest
}

/// The chance of a mine, from the weights of the layouts in which a cell is a mine and is safe. It is
/// exactly 0 or 1 only if one of the weights is exactly zero.
pub(super) fn chance_from_weights(mines: f64, safe: f64) -> f64 {
    if mines > 0.0 && safe > 0.0 {
        (mines / (mines + safe)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    } else if mines > 0.0 {
        1.0
    } else {
        0.0
    }
}
