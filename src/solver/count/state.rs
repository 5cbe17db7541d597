//! The state of the unfinished numbers, packed into one integer so that it is quick to compare.

use std::ops::Range;

use super::Constraint;
use super::groups::Group;
use crate::solver::padded_grid::mask_size;

/// The mines placed so far around each unfinished number, in 32 slots of four bits.
pub(super) type State = u128;
const SLOT_COUNT: u32 = 32;
const SLOT_BITS: u8 = 4;
const SLOT_MASK: State = 0xf;

/// How far the sweep has got with one constraint.
#[derive(Clone, Copy, Debug, Default)]
struct ConstraintProgress {
    /// How many mines it needs in all.
    mines_needed: i8,
    /// How many of its cells are not yet decided.
    undecided_cells: i8,
    /// Where in a [`State`] it is kept.
    slot: u8,
    /// Whether any of its groups has been decided.
    has_slot: bool,
}

/// Lends each number a slot of the [`State`], from its first group to its last.
#[derive(Debug, Default)]
pub(super) struct SlotAllocator {
    /// By constraint.
    numbers: Vec<ConstraintProgress>,
    /// A bit for each slot that is lent.
    slots_in_use: u32,
}

impl SlotAllocator {
    /// Starts again, with no mine yet placed around any of `constraints` (the open numbers).
    pub fn reset(&mut self, constraints: &[Constraint]) {
        self.numbers.clear();
        self.numbers.extend(constraints.iter().map(|constraint| ConstraintProgress {
            mines_needed: constraint.mines_needed,
            undecided_cells: mask_size(constraint.unknown_mask),
            ..ConstraintProgress::default()
        }));
    }

    pub fn free_all(&mut self) {
        self.slots_in_use = 0;
    }

    pub fn has_begun(&self, constraint: usize) -> bool {
        self.numbers[constraint].has_slot
    }

    /// Moves the count of layouts on to `group`, a set of cells that touch the same numbers. Returns a
    /// `Transition`, which says how putting mines in that group changes a [`State`].
    ///
    /// A state is one integer with 32 small slots. Each slot counts the mines placed so far around one
    /// number. A number borrows a slot at its first group, and frees it at its last. Gives `None` if no slot
    /// is free.
    pub fn advance_to_group(&mut self, group: &Group) -> Option<Transition> {
        let mut transition = Transition {
            size: group.size as i8,
            touched: Default::default(),
            touched_count: group.constraints.iter().len(),
            // What one mine in this group adds to a state.
            increment_per_mine: 0,
            // A mask that clears the slots of the numbers that this group finishes.
            keep_mask: State::MAX,
        };
        let mut freed_slots = 0;
        for (touched, constraint) in transition.touched.iter_mut().zip(group.constraints.iter()) {
            let number = &mut self.numbers[constraint];
            if !number.has_slot {
                let first_free = self.slots_in_use.trailing_ones();
                if first_free == SLOT_COUNT {
                    return None;
                }
                number.has_slot = true;
                number.slot = first_free as u8;
                self.slots_in_use |= 1 << number.slot;
            }
            number.undecided_cells -= transition.size;
            transition.increment_per_mine |= 1 << (number.slot * SLOT_BITS);
            if number.undecided_cells == 0 {
                transition.keep_mask &= !(SLOT_MASK << (number.slot * SLOT_BITS));
                freed_slots |= 1 << number.slot;
            }
            *touched = *number;
        }
        self.slots_in_use &= !freed_slots;
        Some(transition)
    }
}

/// What deciding one group does to a [`State`].
pub(super) struct Transition {
    size: i8,
    /// The group's numbers, with the room that they have after it.
    touched: [ConstraintProgress; 8],
    touched_count: usize,
    /// A one in each of their slots.
    increment_per_mine: State,
    /// Masks out the slots of the numbers that this group finishes.
    keep_mask: State,
}

impl Transition {
    /// The range of mines that this group of cells can hold, given the mines that `state` has already
    /// placed around each number that it touches. No number may get too many, or be left needing more than
    /// its remaining cells have room for.
    pub fn allowed_mine_counts(&self, state: State) -> Range<i8> {
        let mut fewest = 0;
        let mut most = self.size;
        for number in &self.touched[..self.touched_count] {
            let missing = number.mines_needed - ((state >> (number.slot * SLOT_BITS)) & SLOT_MASK) as i8;
            fewest = fewest.max(missing - number.undecided_cells);
            most = most.min(missing);
        }
        fewest..most + 1
    }

    /// The state that follows from putting this many `mines` in the group.
    pub fn apply(&self, state: State, mines: u8) -> State {
        (state + self.increment_per_mine * State::from(mines)) & self.keep_mask
    }
}
