//! Builds the graph of partial layouts.
//!
//! Groups are decided one after another. A node is a state of the numbers that are part-way
//! through their groups, and an edge puts some mines in the next group. Layouts that reach the same
//! state share a node, which is why this stays small where backtracking explodes.

use std::ops::Range;

use super::groups::Groups;
use super::order::Order;
use super::state::{SlotAllocator, State, Transition};
use super::{Constraint, Impossible};
use crate::solver::{HASH_MULTIPLIER, poll_cancelled};
use crate::step::is_cancelled;

// The limits on edges bound the time and memory of a count. They are round numbers, and past
// them the chances are estimated.
/// The most edges for one component of frontier, beyond the allowance for its groups.
const EDGES_PER_COMPONENT: usize = 400_000;
/// The most edges to try in one count, beyond the same allowance.
const EDGES_PER_COUNT: usize = 1_200_000;
/// The allowance for each group, so that a long but simple frontier is never too much work.
const EDGES_PER_GROUP: usize = 16;
/// A component may draw on the allowance of at most this many groups that it has not come to. So a huge
/// tangle is given up early, before it fills the memory.
const GROUPS_BORROWED_FROM: usize = 16_000;
/// A layer with more nodes than this takes long enough to look for a cancellation after it.
const LARGE_LAYER: usize = 64;

/// All the partial layouts that leave the unfinished numbers in one state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    state: State,
    /// The fewest and the most mines on any path to here.
    pub fewest: u32,
    pub most: u32,
}

/// Putting this many `mines` in the next group leads from one node to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// The edges that decide one group, which has `size` cells.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub group: usize,
    pub size: u8,
    pub edges: Range<usize>,
    /// The nodes that its edges lead to.
    pub nodes: Range<usize>,
}

/// An independent part of the frontier. Its paths run from `first_node` to `last_node`.
#[derive(Clone, Debug)]
pub(super) struct Component {
    pub layers: Range<usize>,
    pub first_node: usize,
    pub last_node: usize,
}

/// Each path through a component is one way to share out mines among its groups that fits every number.
#[derive(Debug, Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub layers: Vec<Layer>,
    pub components: Vec<Component>,
    /// False if some component was left out for being too much work.
    pub is_complete: bool,
    order: Order,
    slots: SlotAllocator,
    /// A hash table of the newest layer's nodes: each slot is one more than a node's index, or zero if empty.
    table: Vec<u32>,
}

impl Graph {
    /// Empties the graph, and reserves room to build it again for these `groups` of cells and the
    /// `constraints` (open numbers) that they touch.
    fn reset(&mut self, groups: &Groups, constraints: &[Constraint]) {
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.components.clear();
        self.nodes.reserve(4 * groups.list.len());
        self.edges.reserve(4 * groups.list.len());
        self.layers.reserve(groups.list.len());
        self.order.reset(groups);
        self.slots.reset(constraints);
        self.is_complete = true;
    }

    /// Builds the graph, in which each path is one way to share out mines among the `groups` of cells that
    /// fits every number in `constraints`. It fails if the numbers contradict each other.
    ///
    /// It adds one component at a time: a set of groups that are linked by the numbers that they share. A
    /// component that takes too many edges is taken out again, and `self.is_complete` becomes false.
    pub fn build(&mut self, groups: &Groups, constraints: &[Constraint]) -> Result<(), Impossible> {
        self.reset(groups, constraints);
        let mut spare_edges = EDGES_PER_COUNT;
        for first_constraint in 0..constraints.len() {
            if self.order.is_done(first_constraint) {
                continue;
            }
            self.order.order_component_of(first_constraint, groups);
            if is_cancelled() {
                self.is_complete = false;
                break;
            }
            let first_node = self.nodes.len();
            let first_edge = self.edges.len();
            let first_layer = self.layers.len();
            // Each component has an allowance by its size, and may draw on spare edges that all the
            // components share.
            let allowance = EDGES_PER_GROUP * self.order.groups.len();
            let finished = self.add_component(groups, spare_edges.min(EDGES_PER_COMPONENT))?;
            let over_allowance = (self.edges.len() - first_edge).saturating_sub(allowance);
            spare_edges = spare_edges.saturating_sub(over_allowance);
            if finished {
                self.components.push(Component {
                    layers: first_layer..self.layers.len(),
                    first_node,
                    last_node: self.nodes.len() - 1,
                });
            } else {
                self.is_complete = false;
                self.nodes.truncate(first_node);
                self.edges.truncate(first_edge);
                self.layers.truncate(first_layer);
            }
        }
        Ok(())
    }

    /// Adds to the graph the component (a connected set of groups of cells) that is listed in `self.order`.
    /// Each group gets one layer of edges, with an edge for each number of mines that it can hold.
    ///
    /// Gives false if it gave up: it went more than `spare_edges` past its allowance, too many numbers were partly
    /// decided at once, or the work was cancelled. It fails if the numbers contradict each other.
    fn add_component(&mut self, groups: &Groups, spare_edges: usize) -> Result<bool, Impossible> {
        let edges_before = self.edges.len();
        // A node stands for the mines placed so far around each partly decided number. `nodes` is the latest
        // layer of them, and `self.slots` tracks those numbers.
        let mut nodes = self.nodes.len()..self.nodes.len() + 1;
        self.nodes.push(Node { state: 0, fewest: 0, most: 0 });
        self.slots.free_all();
        for position in 0..self.order.groups.len() {
            let group = self.order.groups[position];
            let size = groups.list[group].size;
            let Some(transition) = self.slots.advance_to_group(&groups.list[group]) else { return Ok(false) };
            let first_edge = self.edges.len();
            nodes = self.add_edges_from(nodes, &transition, size);
            if nodes.is_empty() {
                // No way to fill this group fits, so the numbers reached so far contradict each other.
                let met = self.order.constraints.iter().copied().filter(|&met| self.slots.has_begun(met));
                return Err(Impossible::Numbers(met.collect()));
            }
            self.layers.push(Layer {
                group,
                size,
                edges: first_edge..self.edges.len(),
                nodes: nodes.clone(),
            });
            let allowance = EDGES_PER_GROUP * self.order.groups.len().min(position + GROUPS_BORROWED_FROM);
            let edge_limit = edges_before + allowance + spare_edges;
            let is_large = nodes.len() > LARGE_LAYER;
            if self.edges.len() > edge_limit || poll_cancelled(position) || (is_large && is_cancelled()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Grows the graph by the next group, which has `size` cells. From each node in `sources`, it adds an
    /// edge for each number of mines that `transition` allows in that group. Gives the indices of the new
    /// nodes that those edges lead to.
    fn add_edges_from(&mut self, sources: Range<usize>, transition: &Transition, size: u8) -> Range<usize> {
        let first_node = self.nodes.len();
        self.table.clear();
        self.table.resize((2 * sources.len() * (usize::from(size) + 1)).next_power_of_two(), 0);
        for from in sources {
            let node = self.nodes[from];
            for mines in transition.allowed_mine_counts(node.state).map(|mines| mines as u8) {
                let to = self.insert_or_merge_node(Node {
                    state: transition.apply(node.state, mines),
                    fewest: node.fewest + u32::from(mines),
                    most: node.most + u32::from(mines),
                });
                self.edges.push(Edge { from: from as u32, to, mines });
            }
        }
        first_node..self.nodes.len()
    }

    /// Adds `node` to the layer of the graph that is being built, and gives its index. If that layer
    /// already has a node with the same state, it widens that node's range of mines and gives its index
    /// instead. `self.table` is a hash table with linear probing, for finding such a node.
    fn insert_or_merge_node(&mut self, node: Node) -> u32 {
        let hash =
            (node.state as u64 ^ ((node.state >> 64) as u64).rotate_left(29)).wrapping_mul(HASH_MULTIPLIER);
        let mut slot = (hash >> (64 - self.table.len().trailing_zeros())) as usize;
        while let Some(index) = self.table[slot].checked_sub(1) {
            let existing = &mut self.nodes[index as usize];
            if existing.state == node.state {
                existing.fewest = existing.fewest.min(node.fewest);
                existing.most = existing.most.max(node.most);
                return index;
            }
            slot = (slot + 1) & (self.table.len() - 1);
        }
        self.nodes.push(node);
        self.table[slot] = self.nodes.len() as u32;
        self.table[slot] - 1
    }
}
