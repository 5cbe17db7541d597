//! What can be proved once single numbers prove no more, for grading a level.
//!
//! Each answer is a fact about the position, and not about how the solver looks for it. The daily level
//! depends on that.

use super::Solver;
use super::count::UseTotal;
use super::knowledge::Status;
use crate::rules::{Cell, MineOrSafe};

impl Solver {
    /// Records all that the numbers and the mine total prove, and gives the safe cells that are not yet open.
    pub fn prove_everything(&mut self) -> Vec<Cell> {
        if !self.prove_by_counting() && self.counter.gave_up() {
            // Comparing two numbers at a time still proves things where counting gave up. A number that
            // cannot be met only means that nothing is proved.
            let _ = self.known.apply_two_number_rule_fully();
        }
        self.known.safe_cell_indices().map(|cell_index| self.known.padded_grid.cell_at(cell_index)).collect()
    }

    /// The undecided cells that the numbers prove safe without the mine total. It records nothing.
    pub fn safe_without_total(&mut self) -> Vec<Cell> {
        if self.count_with(UseTotal::No).is_err() {
            return Vec::new();
        }
        let safe = self.counter.frontier().filter(|&(_, chance)| chance == 0.0);
        safe.map(|(cell_index, _)| self.known.padded_grid.cell_at(cell_index)).collect()
    }

    /// Whether a mine on the undecided `cell` leads, one number at a time, to a number that cannot be met.
    pub fn is_safe_by_supposition(&self, cell: Cell) -> bool {
        let mut supposed = self.known.clone();
        supposed.mark_mine_or_safe(supposed.padded_grid.index_of(cell), MineOrSafe::Mine);
        supposed.apply_one_number_rule().is_err()
    }

    /// The cells that are proved neither safe nor mines, in reading order.
    pub fn undecided(&self) -> Vec<Cell> {
        let unknown = self.known.cells_with_status(Status::Unknown);
        unknown.map(|cell_index| self.known.padded_grid.cell_at(cell_index)).collect()
    }

    /// How many cells are undecided.
    pub fn undecided_count(&self) -> usize {
        self.known.total.cells as usize
    }

    /// How many mines are among the undecided cells.
    pub fn mines_left(&self) -> usize {
        self.known.total.mines as usize
    }

    /// Whether the last count was too much work, so that it may have missed a safe cell.
    pub fn gave_up(&self) -> bool {
        self.counter.gave_up()
    }
}
