//! Builds the graph of partial layouts.
//!
//! Groups are decided one after another. A node is a state of the numbers that are part-way
//! through their groups, and an edge puts some mines in the next group. Layouts that reach the same
//! state share a node, which is why this stays small where backtracking explodes.

use std::ops::Range;

use super::groups::Groups;
use super::{Constraint, Impossible};
use crate::solver::lattice::size;

/// The most edges for one stretch of frontier, beyond an allowance for each of its groups.
const EDGES_PER_STRETCH: usize = 400_000;
/// The most edges to try in one count, beyond the same allowance.
const EDGES_PER_COUNT: usize = 1_200_000;
const EDGES_PER_GROUP: usize = 16;

/// The mines placed so far around each unfinished number, four bits each.
type State = u128;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    state: State,
    /// The fewest and the most mines on any path to here.
    pub fewest: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// The deciding of one group.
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
pub(super) struct Stretch {
    pub layers: Range<usize>,
    pub first_node: usize,
    pub last_node: usize,
}

#[derive(Clone, Copy, Debug)]
struct Progress {
    /// Its cells that are not yet decided.
    room: i8,
    /// Where in a [`State`] it is kept, once it has begun.
    shift: Option<u8>,
}

#[derive(Debug, Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub layers: Vec<Layer>,
    pub stretches: Vec<Stretch>,
    /// False if some stretch was left out for being too much work.
    pub complete: bool,
    progress: Vec<Progress>,
    /// By group: whether it has been put in `order`.
    ordered: Vec<bool>,
    /// By constraint: its groups that have not.
    waiting: Vec<u8>,
    order: Vec<usize>,
    begun: Vec<usize>,
    /// A hash table of the newest layer's nodes: each slot is one more than a node's index.
    table: Vec<u32>,
}

impl Graph {
    pub fn build(&mut self, groups: &Groups, constraints: &[Constraint]) -> Result<(), Impossible> {
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.stretches.clear();
        self.nodes.reserve(4 * groups.list.len());
        self.edges.reserve(4 * groups.list.len());
        self.layers.reserve(groups.list.len());
        self.progress.clear();
        self.progress.extend(
            constraints.iter().map(|constraint| Progress { room: size(constraint.cells), shift: None }),
        );
        self.waiting.clear();
        self.waiting.extend(groups.of_constraint.iter().map(|own| own.iter().len() as u8));
        self.ordered.clear();
        self.ordered.resize(groups.list.len(), false);
        self.complete = true;

        let mut spare = EDGES_PER_COUNT;
        for seed in 0..constraints.len() {
            if self.waiting[seed] == 0 {
                continue;
            }
            self.order_stretch(groups, seed);
            let first_node = self.nodes.len();
            let first_edge = self.edges.len();
            let first_layer = self.layers.len();
            let allowance = EDGES_PER_GROUP * self.order.len();
            let finished =
                self.sweep(groups, constraints, first_edge + allowance + spare.min(EDGES_PER_STRETCH))?;
            spare = spare.saturating_sub((self.edges.len() - first_edge).saturating_sub(allowance));
            if finished {
                self.stretches.push(Stretch {
                    layers: first_layer..self.layers.len(),
                    first_node,
                    last_node: self.nodes.len() - 1,
                });
            } else {
                self.complete = false;
                self.nodes.truncate(first_node);
                self.edges.truncate(first_edge);
                self.layers.truncate(first_layer);
            }
        }
        Ok(())
    }

    /// Orders the groups connected to `seed`, always finishing a number that is nearly finished,
    /// so that few are unfinished at once.
    fn order_stretch(&mut self, groups: &Groups, seed: usize) {
        /// Looking only at the oldest few keeps this linear on a hostile board.
        const LOOKED_AT: usize = 40;
        self.order.clear();
        self.begun.clear();
        self.begun.push(seed);
        let mut oldest = 0;
        while oldest < self.begun.len() {
            let nearest = (oldest..self.begun.len())
                .take(LOOKED_AT)
                .min_by_key(|&at| self.waiting[self.begun[at]])
                .unwrap_or(oldest);
            self.begun[oldest..=nearest].rotate_right(1);
            for group in groups.of_constraint[self.begun[oldest]].iter() {
                if !std::mem::replace(&mut self.ordered[group], true) {
                    self.order.push(group);
                    for touched in groups.list[group].constraints.iter() {
                        if touched != seed
                            && usize::from(self.waiting[touched])
                                == groups.of_constraint[touched].iter().len()
                        {
                            self.begun.push(touched);
                        }
                        self.waiting[touched] -= 1;
                    }
                }
            }
            oldest += 1;
        }
    }

    /// Adds a layer for each group in `order`. Gives false if that would pass `edge_limit`.
    fn sweep(
        &mut self,
        groups: &Groups,
        constraints: &[Constraint],
        edge_limit: usize,
    ) -> Result<bool, Impossible> {
        let mut previous = self.nodes.len()..self.nodes.len() + 1;
        self.nodes.push(Node { state: 0, fewest: 0, most: 0 });
        let mut free_slots = u32::MAX;
        for position in 0..self.order.len() {
            let index = self.order[position];
            let group = &groups.list[index];
            // For each number: where it is kept, what it needs, and its room after this group.
            let mut limits = [(0, 0, 0); 8];
            let (mut one_mine, mut unfinished, mut freed): (State, State, u32) = (0, State::MAX, 0);
            for (limit, constraint) in limits.iter_mut().zip(group.constraints.iter()) {
                let progress = &mut self.progress[constraint];
                if progress.shift.is_none() && free_slots == 0 {
                    return Ok(false);
                }
                let shift = *progress.shift.get_or_insert(4 * free_slots.trailing_zeros() as u8);
                free_slots &= !(1 << (shift / 4));
                progress.room -= group.size as i8;
                one_mine |= 1 << shift;
                if progress.room == 0 {
                    unfinished &= !(0xf << shift);
                    freed |= 1 << (shift / 4);
                }
                *limit = (shift, constraints[constraint].need, progress.room);
            }
            free_slots |= freed;

            let first_node = self.nodes.len();
            let first_edge = self.edges.len();
            self.table.clear();
            self.table.resize((2 * previous.len() * (usize::from(group.size) + 1)).next_power_of_two(), 0);
            for from in previous {
                let node = self.nodes[from];
                let (mut fewest, mut most) = (0, group.size as i8);
                for &(shift, need, room) in &limits[..group.constraints.iter().len()] {
                    let missing = need - ((node.state >> shift) & 0xf) as i8;
                    fewest = fewest.max(missing - room);
                    most = most.min(missing);
                }
                for mines in (fewest..most + 1).map(|mines| mines as u8) {
                    let state = (node.state + one_mine * State::from(mines)) & unfinished;
                    let to = self.merge(Node {
                        state,
                        fewest: node.fewest + u32::from(mines),
                        most: node.most + u32::from(mines),
                    });
                    self.edges.push(Edge { from: from as u32, to, mines });
                }
            }
            previous = first_node..self.nodes.len();
            if previous.is_empty() {
                return Err(Impossible::Numbers(
                    self.begun
                        .iter()
                        .copied()
                        .filter(|&begun| self.progress[begun].shift.is_some())
                        .collect(),
                ));
            }
            self.layers.push(Layer {
                group: index,
                size: group.size,
                edges: first_edge..self.edges.len(),
                nodes: previous.clone(),
            });
            if self.edges.len() > edge_limit {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds `node` to the newest layer, or widens the one that has its state, and gives its index.
    fn merge(&mut self, node: Node) -> u32 {
        let hash = (node.state as u64 ^ ((node.state >> 64) as u64).rotate_left(29))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (hash >> (64 - self.table.len().trailing_zeros())) as usize;
        while let Some(index) = self.table[slot].checked_sub(1) {
            let twin = &mut self.nodes[index as usize];
            if twin.state == node.state {
                twin.fewest = twin.fewest.min(node.fewest);
                twin.most = twin.most.max(node.most);
                return index;
            }
            slot = (slot + 1) & (self.table.len() - 1);
        }
        self.nodes.push(node);
        self.table[slot] = self.nodes.len() as u32;
        self.table[slot] - 1
    }
}
