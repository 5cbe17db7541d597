//! The one-number and two-number rules, for callers that apply them a step at a time.

use super::Solver;
use super::knowledge::{Knowledge, Status, UnsatisfiableNumber};
use crate::rules::{Cell, MineOrSafe, Position};

/// What has been proved of a board so far. Unlike a [`Solver`] it never counts
/// layouts, so it is cheap to copy and try something on.
#[derive(Clone, Debug)]
pub(crate) struct Deductions {
    pub(super) known: Knowledge,
}

impl From<Deductions> for Solver {
    fn from(deductions: Deductions) -> Self {
        Self::from_knowledge(deductions.known)
    }
}

impl Deductions {
    /// Starts with nothing proved. Flags are read as hidden cells.
    pub fn new(position: &Position) -> Self {
        Self { known: Knowledge::new(position) }
    }

    /// Takes in the number that `cell` showed when it was opened.
    pub fn open(&mut self, cell: Cell, number: u8) {
        self.known.open(self.known.padded_grid.index_of(cell), number);
    }

    /// Takes the undecided `cell` to be a mine, or to be safe, with no proof.
    pub fn suppose(&mut self, cell: Cell, content: MineOrSafe) {
        self.known.mark_mine_or_safe(self.known.padded_grid.index_of(cell), content);
    }

    /// Applies the one-number rule until it proves nothing more. It fails if a number cannot be met.
    pub fn apply_one_number_rule(&mut self) -> Result<(), UnsatisfiableNumber> {
        self.known.apply_one_number_rule()
    }

    /// Applies the two-number rule, and the one-number rule after each pass, until the two-number
    /// rule proves nothing more. It fails if a number cannot be met.
    pub fn apply_two_number_rule_fully(&mut self) -> Result<(), UnsatisfiableNumber> {
        self.known.apply_two_number_rule_fully()
    }

    /// Whether `cell` is hidden, and proved neither safe nor a mine.
    pub fn is_undecided(&self, cell: Cell) -> bool {
        self.known.status(self.known.padded_grid.index_of(cell)) == Status::Unknown
    }

    /// How many cells are undecided. The position must be a whole board with a mine total.
    pub fn undecided_count(&self) -> i64 {
        self.known.total.cells
    }

    /// How many mines are among the undecided cells. The position must be a whole board with a mine total.
    pub fn mines_left(&self) -> i64 {
        self.known.total.mines
    }

    /// The cells that are proved to be mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.known
            .cells_with_status(Status::Mine)
            .map(|cell_index| self.known.padded_grid.cell_at(cell_index))
    }

    /// The cells that are proved safe and not yet open, in the order in which they were proved.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.known.safe_cell_indices().map(|cell_index| self.known.padded_grid.cell_at(cell_index))
    }

    /// A cell that is proved safe and not yet open. It is not offered again, so open it.
    pub fn take_safe(&mut self) -> Option<Cell> {
        let cell_index = self.known.take_safe()?;
        Some(self.known.padded_grid.cell_at(cell_index))
    }
}
