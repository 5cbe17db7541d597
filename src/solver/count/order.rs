//! The order in which to decide a stretch's groups.
//!
//! A number is *unfinished* while some of its groups are decided and others are not. The graph grows
//! with how many are unfinished at once, so the number with the fewest groups left is always taken next.

use super::groups::Groups;
use crate::solver::stops_at;

/// Only this many of the oldest unfinished numbers are compared, which keeps the time linear on any
/// board. It is a little more than the 32 that a [`State`](super::state::State) can hold.
const LOOKED_AT: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Order {
    /// The current stretch's groups and constraints.
    pub groups: Vec<usize>,
    pub constraints: Vec<usize>,
    /// By group: whether it has been given a place.
    placed: Vec<bool>,
    /// By constraint: how many of its groups have yet to be given a place.
    waiting: Vec<u8>,
}

impl Order {
    /// Starts again, with none of `groups` placed.
    pub fn reset(&mut self, groups: &Groups) {
        self.waiting.clear();
        self.waiting.extend(groups.of_constraint.iter().map(|own| own.iter().len() as u8));
        self.placed.clear();
        self.placed.resize(groups.list.len(), false);
    }

    /// Whether an earlier stretch held this constraint.
    pub fn has_covered(&self, constraint: usize) -> bool {
        self.waiting[constraint] == 0
    }

    /// Fills `self.groups` and `self.constraints` for the stretch that holds the constraint `seed`.
    pub fn start_from(&mut self, seed: usize, groups: &Groups) {
        self.groups.clear();
        self.constraints.clear();
        self.constraints.push(seed);
        // The constraints before this index are finished, and the rest are unfinished.
        let mut oldest = 0;
        while oldest < self.constraints.len() && !stops_at(oldest) {
            let nearest_done = (oldest..self.constraints.len())
                .take(LOOKED_AT)
                .min_by_key(|&at| self.waiting[self.constraints[at]])
                .unwrap_or(oldest);
            self.constraints[oldest..=nearest_done].rotate_right(1);
            for group in groups.of_constraint[self.constraints[oldest]].iter() {
                if !self.placed[group] {
                    self.place(group, seed, groups);
                }
            }
            oldest += 1;
        }
    }

    /// Puts `group` next in the order, and lists the constraints that it is the first to touch.
    fn place(&mut self, group: usize, seed: usize, groups: &Groups) {
        self.placed[group] = true;
        self.groups.push(group);
        for touched in groups.list[group].constraints.iter() {
            let is_new = usize::from(self.waiting[touched]) == groups.of_constraint[touched].iter().len();
            if is_new && touched != seed {
                self.constraints.push(touched);
            }
            self.waiting[touched] -= 1;
        }
    }
}
