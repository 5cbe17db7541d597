//! Cells that touch exactly the same numbers are interchangeable, so they are counted as one group.

use super::Constraint;
use crate::solver::padded_grid::{CellIndex, PaddedGrid};
use crate::solver::poll_cancelled;

/// Up to eight indices: a cell touches no more numbers than that, nor a number more groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Indices {
    items: [u32; 8],
    len: u32,
}

impl Indices {
    fn push(&mut self, item: usize) {
        self.items[self.len as usize] = item as u32;
        self.len += 1;
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.items[..self.len as usize].iter().map(|&item| item as usize)
    }
}

/// An unknown cell that touches a number.
#[derive(Debug)]
pub(super) struct FrontierCell {
    pub cell_index: CellIndex,
    pub group: usize,
    constraints: Indices,
}

/// The cells that touch exactly these constraints.
#[derive(Debug)]
pub(super) struct Group {
    /// How many cells it has.
    pub size: u8,
    pub constraints: Indices,
}

/// The whole frontier, sorted into groups.
#[derive(Debug, Default)]
pub(super) struct Groups {
    pub cells: Vec<FrontierCell>,
    pub list: Vec<Group>,
    /// Each constraint's groups.
    pub groups_of_constraint: Vec<Indices>,
    /// By cell: one more than its index in `cells`. All zero between builds.
    list_position_plus_one: Vec<u32>,
}

impl Groups {
    /// Sorts the unknown cells around the numbers in `constraints` into groups, where the cells of a group
    /// touch exactly the same numbers. Gives `None` if the work is cancelled, which leaves `self` half
    /// built, so that it must be replaced.
    pub fn build(&mut self, padded_grid: &PaddedGrid, constraints: &[Constraint]) -> Option<()> {
        self.list_cells(padded_grid, constraints)?;
        self.group_cells(constraints.len())
    }

    /// Fills `self.cells` with each unknown cell that touches a number, listed once, with the indices of
    /// the `constraints` (numbers) that it touches. Gives `None` if the work is cancelled.
    fn list_cells(&mut self, padded_grid: &PaddedGrid, constraints: &[Constraint]) -> Option<()> {
        // For each cell, one more than its index in `self.cells`, or 0 if not yet listed.
        self.list_position_plus_one.resize(padded_grid.len(), 0);
        self.cells.clear();
        self.cells.reserve(3 * constraints.len());
        for (index, constraint) in constraints.iter().enumerate() {
            if poll_cancelled(index) {
                return None;
            }
            for cell_index in padded_grid.neighbours_in_mask(constraint.cell_index, constraint.unknown_mask) {
                if self.list_position_plus_one[cell_index] == 0 {
                    self.cells.push(FrontierCell { cell_index, group: 0, constraints: Indices::default() });
                    self.list_position_plus_one[cell_index] = self.cells.len() as u32;
                }
                self.cells[self.list_position_plus_one[cell_index] as usize - 1].constraints.push(index);
            }
        }
        Some(())
    }

    /// Puts each of `self.cells` in the group of cells that touch exactly the same constraints (open
    /// numbers), and starts a new group if there is none yet. Gives `None` if the work is cancelled.
    fn group_cells(&mut self, constraint_count: usize) -> Option<()> {
        self.list.clear();
        self.list.reserve(self.cells.len());
        self.groups_of_constraint.clear();
        self.groups_of_constraint.resize(constraint_count, Indices::default());
        for (index, cell) in self.cells.iter_mut().enumerate() {
            if poll_cancelled(index) {
                return None;
            }
            self.list_position_plus_one[cell.cell_index] = 0;
            // The right group has all of the cell's constraints, so only the first one's groups need a look.
            let candidates = self.groups_of_constraint[cell.constraints.items[0] as usize];
            let existing = candidates.iter().find(|&group| self.list[group].constraints == cell.constraints);
            if let Some(group) = existing {
                cell.group = group;
            } else {
                cell.group = self.list.len();
                self.list.push(Group { size: 0, constraints: cell.constraints });
                for constraint in cell.constraints.iter() {
                    self.groups_of_constraint[constraint].push(cell.group);
                }
            }
            self.list[cell.group].size += 1;
        }
        Some(())
    }
}
