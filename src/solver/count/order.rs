//! The order in which to decide a component's groups.
//!
//! A number is *unfinished* while some of its groups are decided and others are not. The graph grows
//! with how many are unfinished at once, so the number with the fewest groups left is always taken next.

use super::groups::Groups;
use crate::solver::poll_cancelled;

/// Only this many of the oldest unfinished numbers are compared, which keeps the time linear on any
/// board. It is a little more than the 32 that a [`State`](super::state::State) can hold.
const CONSTRAINTS_COMPARED: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Order {
    /// The current component's groups and constraints.
    pub groups: Vec<usize>,
    pub constraints: Vec<usize>,
    /// By group: whether it has been given a place.
    is_placed: Vec<bool>,
    /// By constraint: how many of its groups have yet to be given a place.
    unplaced_group_count: Vec<u8>,
}

impl Order {
    /// Clears the order in which `groups` (sets of cells that touch the same numbers) will be counted, so
    /// that a new one can be chosen.
    pub fn reset(&mut self, groups: &Groups) {
        // For each number, how many of its groups have no place in the order yet. That is now all of them.
        self.unplaced_group_count.clear();
        self.unplaced_group_count
            .extend(groups.groups_of_constraint.iter().map(|own| own.iter().len() as u8));
        self.is_placed.clear();
        self.is_placed.resize(groups.list.len(), false);
    }

    /// Whether every group of cells around this constraint (an open number) has been given a place.
    pub fn is_done(&self, constraint: usize) -> bool {
        self.unplaced_group_count[constraint] == 0
    }

    /// Finds all the groups of cells that are linked to `first_constraint` (an open number) through the
    /// numbers that they share, and chooses the order in which to count them. The groups go into
    /// `self.groups`, and their numbers into `self.constraints`.
    ///
    /// It always finishes next the number that has the fewest groups left, which keeps the count small.
    pub fn order_component_of(&mut self, first_constraint: usize, groups: &Groups) {
        self.groups.clear();
        self.constraints.clear();
        self.constraints.push(first_constraint);
        // A constraint is finished once all its groups have a place in the order. Placing a group appends any
        // new constraints that it touches.
        let mut first_unfinished = 0;
        while first_unfinished < self.constraints.len() && !poll_cancelled(first_unfinished) {
            let fewest_left = (first_unfinished..self.constraints.len())
                .take(CONSTRAINTS_COMPARED)
                .min_by_key(|&at| self.unplaced_group_count[self.constraints[at]])
                .unwrap_or(first_unfinished);
            // The constraint with the fewest groups left moves to the front, and is finished next.
            self.constraints[first_unfinished..=fewest_left].rotate_right(1);
            for group in groups.groups_of_constraint[self.constraints[first_unfinished]].iter() {
                if !self.is_placed[group] {
                    self.place(group, first_constraint, groups);
                }
            }
            first_unfinished += 1;
        }
    }

    /// Puts `group` (cells that touch the same numbers) next in the order of counting. Each constraint
    /// (open number) that it touches now waits for one group fewer, and is added to `self.constraints` if
    /// this is its first. `first_constraint` is in that list already.
    fn place(&mut self, group: usize, first_constraint: usize, groups: &Groups) {
        self.is_placed[group] = true;
        self.groups.push(group);
        for touched in groups.list[group].constraints.iter() {
            let is_new = usize::from(self.unplaced_group_count[touched])
                == groups.groups_of_constraint[touched].iter().len();
            if is_new && touched != first_constraint {
                self.constraints.push(touched);
            }
            self.unplaced_group_count[touched] -= 1;
        }
    }
}
