//! Cells that touch exactly the same numbers are interchangeable, so they are counted as one group.

use super::Constraint;
use crate::solver::lattice::{Lattice, Site};
use crate::solver::stops_at;

/// Up to eight indices: a cell touches no more numbers than that, nor a number more groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Few {
    items: [u32; 8],
    len: u32,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[self.len as usize] = item as u32;
        self.len += 1;
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.items[..self.len as usize].iter().map(|&item| item as usize)
    }
}

#[derive(Debug)]
pub(super) struct FrontierCell {
    pub site: Site,
    pub group: usize,
    constraints: Few,
}

#[derive(Debug)]
pub(super) struct Group {
    pub size: u8,
    pub constraints: Few,
}

#[derive(Debug, Default)]
pub(super) struct Groups {
    pub cells: Vec<FrontierCell>,
    pub list: Vec<Group>,
    /// Each constraint's groups.
    pub of_constraint: Vec<Few>,
    /// By site: one more than its index in `cells`. All zero between builds.
    numbering: Vec<u32>,
}

impl Groups {
    /// Gives `None` if it is cancelled, and must then be replaced.
    pub fn build(&mut self, lattice: &Lattice, constraints: &[Constraint]) -> Option<()> {
        self.numbering.resize(lattice.len(), 0);
        self.cells.clear();
        self.cells.reserve(3 * constraints.len());
        for (index, constraint) in constraints.iter().enumerate() {
            if stops_at(index) {
                return None;
            }
            for site in lattice.members(constraint.site, constraint.cells) {
                if self.numbering[site] == 0 {
                    self.cells.push(FrontierCell { site, group: 0, constraints: Few::default() });
                    self.numbering[site] = self.cells.len() as u32;
                }
                self.cells[self.numbering[site] as usize - 1].constraints.push(index);
            }
        }

        self.list.clear();
        self.list.reserve(self.cells.len());
        self.of_constraint.clear();
        self.of_constraint.resize(constraints.len(), Few::default());
        for (index, cell) in self.cells.iter_mut().enumerate() {
            if stops_at(index) {
                return None;
            }
            self.numbering[cell.site] = 0;
            // A cell's twins share its first constraint, so only that one's groups need a look.
            let candidates = self.of_constraint[cell.constraints.items[0] as usize];
            let twin = candidates.iter().find(|&group| self.list[group].constraints == cell.constraints);
            cell.group = twin.unwrap_or_else(|| {
                cell.constraints
                    .iter()
                    .for_each(|constraint| self.of_constraint[constraint].push(self.list.len()));
                self.list.push(Group { size: 0, constraints: cell.constraints });
                self.list.len() - 1
            });
            self.list[cell.group].size += 1;
        }
        Some(())
    }
}
