//! The order in which to decide a stretch's groups.
//!
//! It always finishes a number that is nearly finished, so that few are unfinished at once.

use super::groups::Groups;
use crate::solver::stops_at;

/// Looking only at the oldest few unfinished numbers keeps this linear on a hostile board.
const LOOKED_AT: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Order {
    /// The current stretch's groups and constraints.
    pub groups: Vec<usize>,
    pub constraints: Vec<usize>,
    /// By group: whether it has been given a place.
    placed: Vec<bool>,
    /// By constraint: how many of its groups have not.
    waiting: Vec<u8>,
}

impl Order {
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

    /// Orders the stretch that holds the constraint `seed`.
    pub fn start_from(&mut self, seed: usize, groups: &Groups) {
        self.groups.clear();
        self.constraints.clear();
        self.constraints.push(seed);
        let mut oldest = 0;
        while oldest < self.constraints.len() && !stops_at(oldest) {
            let nearest = (oldest..self.constraints.len())
                .take(LOOKED_AT)
                .min_by_key(|&at| self.waiting[self.constraints[at]])
                .unwrap_or(oldest);
            self.constraints[oldest..=nearest].rotate_right(1);
            for group in groups.of_constraint[self.constraints[oldest]].iter() {
                if std::mem::replace(&mut self.placed[group], true) {
                    continue;
                }
                self.groups.push(group);
                for touched in groups.list[group].constraints.iter() {
                    let is_new =
                        usize::from(self.waiting[touched]) == groups.of_constraint[touched].iter().len();
                    if is_new && touched != seed {
                        self.constraints.push(touched);
                    }
                    self.waiting[touched] -= 1;
                }
            }
            oldest += 1;
        }
    }
}
