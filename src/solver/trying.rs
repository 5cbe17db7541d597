//! What the generator needs to try a board out: fast play, a view of where the solver is stuck, and
//! a way to move a mine without starting again.

use super::count::{Constraint, LayoutCounter, Total, UseTotal};
use super::knowledge::Status;
use super::padded_grid::{NeighbourMask, PaddedGrid, mask_size};
use super::{Deductions, Solver, is_certain};
use crate::rules::{Cell, Grade, Grid, Layout};

/// How many mines are around each cell of a board, stored so that the solver can look one up
/// quickly. The solver reads a cell's number only once it has proved that cell safe.
pub(crate) struct NumberTable {
    padded_grid: PaddedGrid,
    /// By cell.
    numbers: Vec<u8>,
}

impl NumberTable {
    /// The table of a board with no mines.
    pub fn new(grid: Grid) -> Self {
        let padded_grid = PaddedGrid::new(grid);
        Self { padded_grid, numbers: vec![0; padded_grid.len()] }
    }

    /// Replaces the table's numbers with how many mines are around each cell in `layout`, which must be a
    /// board of the same size.
    pub fn fill_from(&mut self, layout: &Layout) {
        let mut mines = vec![0; self.padded_grid.len()];
        for (cell_indices, row) in self.padded_grid.rows().zip(layout.rows()) {
            for (mine, &is_mine) in mines[cell_indices].iter_mut().zip(row) {
                *mine = u8::from(is_mine);
            }
        }
        self.numbers = self.padded_grid.neighbour_masks(&mines);
        for set in &mut self.numbers {
            *set = set.count_ones() as u8;
        }
    }

    pub fn get(&self, cell: Cell) -> u8 {
        self.numbers[self.padded_grid.index_of(cell)]
    }

    /// Adds `change` to the number of each neighbour of `cell`.
    pub fn add_around(&mut self, cell: Cell, change: i8) {
        for near in self.padded_grid.neighbours(self.padded_grid.index_of(cell)) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
    }
}

/// The solver's count of layouts, for a caller that keeps the board itself.
pub(crate) struct CountingRule {
    padded_grid: PaddedGrid,
    counter: LayoutCounter,
    constraints: Vec<Constraint>,
}

/// An open number that touches an undecided cell.
pub(crate) struct OpenNumber {
    pub cell: Cell,
    pub undecided: NeighbourMask,
    pub mines_needed: i8,
}

/// The cells that a count shows to be the same in every layout.
#[derive(Default)]
pub(crate) struct CertainCells {
    /// Those that touch a number.
    pub frontier: Vec<Cell>,
    /// Whether all the undecided cells that touch no number are.
    pub is_interior_certain: bool,
}

impl CountingRule {
    pub fn new(grid: Grid) -> Self {
        Self {
            padded_grid: PaddedGrid::new(grid),
            counter: LayoutCounter::default(),
            constraints: Vec::new(),
        }
    }

    /// The counting steps taken so far.
    pub fn work(&self) -> u64 {
        self.counter.work
    }

    /// What follows from `numbers`, on a board whose undecided `cells` hold this many `mines`.
    pub fn apply(&mut self, numbers: &[OpenNumber], mines: u32, cells: u32) -> CertainCells {
        let padded_grid = self.padded_grid;
        self.constraints.clear();
        self.constraints.extend(numbers.iter().map(|number| Constraint {
            cell_index: padded_grid.index_of(number.cell),
            unknown_mask: number.undecided,
            mines_needed: number.mines_needed,
        }));
        let total = Total { mines: mines.into(), cells: cells.into() };
        let Ok(count) = self.counter.count(&padded_grid, &self.constraints, total, UseTotal::Yes) else {
            return CertainCells::default();
        };
        let certain = self.counter.frontier().filter(|&(_, chance)| is_certain(chance));
        CertainCells {
            frontier: certain.map(|(cell_index, _)| padded_grid.cell_at(cell_index)).collect(),
            is_interior_certain: is_certain(count.interior_chance),
        }
    }
}

/// An open number that had undecided neighbours when [`Solver::stuck_numbers`] listed it.
#[derive(Clone, Copy)]
pub(crate) struct StuckNumber(Constraint);

/// What an open number still needs.
pub(crate) struct Need {
    /// The number, less the mines that are proved around it.
    pub mines: i8,
    /// How many of its neighbours are undecided.
    pub among: i8,
}

impl Solver {
    /// Forgets all that was seen, without allocating. `blank` is a board of the same size with
    /// nothing open, which is now to hold this many `mines`.
    pub fn start_again(&mut self, blank: &Deductions, mines: i64) {
        self.known.copy_from(&blank.known);
        self.known.total.mines = mines;
    }

    /// Opens a cell that is proved safe by logic no harder than `hardest_allowed`, and reads its number
    /// from `numbers`. Gives the hardest logic that it took, or `None` if no cell could be proved safe.
    pub fn open_next_safe(&mut self, hardest_allowed: Grade, numbers: &NumberTable) -> Option<Grade> {
        let (cell_index, hardest) = self.next_safe_index(hardest_allowed)?;
        self.known.open(cell_index, numbers.numbers[cell_index]);
        Some(hardest)
    }

    /// The open numbers that still have undecided neighbours, once all that single numbers prove has been
    /// recorded.
    pub fn stuck_numbers(&mut self) -> Vec<StuckNumber> {
        // A number that cannot be met is listed like any other.
        let _ = self.known.apply_one_number_rule();
        self.known.constraints(&mut self.constraints);
        self.constraints.iter().copied().map(StuckNumber).collect()
    }

    /// The neighbours that `number` left undecided when it was listed, in the order of
    /// [`Grid::neighbours`].
    pub fn left_undecided_by(&self, number: StuckNumber) -> impl Iterator<Item = Cell> {
        let StuckNumber(Constraint { cell_index, unknown_mask: cells, .. }) = number;
        let padded_grid = &self.known.padded_grid;
        padded_grid.neighbours_in_mask(cell_index, cells).map(|cell_index| padded_grid.cell_at(cell_index))
    }

    /// For each open number that touches `cell`: the mines that it still needs, and how many undecided
    /// neighbours it has to hold them.
    pub fn needs_around(&self, cell: Cell) -> impl Iterator<Item = Need> {
        let known = &self.known;
        let ring = known.padded_grid.neighbours(known.padded_grid.index_of(cell));
        ring.into_iter().filter(|&near| known.status(near) == Status::Open).map(|number| Need {
            mines: known.mines_needed(number),
            among: mask_size(known.unknown_around(number)),
        })
    }

    /// The neighbours of `cell` that are undecided.
    pub fn undecided_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let padded_grid = &self.known.padded_grid;
        let cell_index = padded_grid.index_of(cell);
        padded_grid
            .neighbours_in_mask(cell_index, self.known.unknown_around(cell_index))
            .map(|near| padded_grid.cell_at(near))
    }

    /// The proved mines that touch an undecided cell, in reading order.
    pub fn mines_beside_undecided(&self) -> Vec<Cell> {
        let known = &self.known;
        known
            .cells_with_status(Status::Mine)
            .filter(|&mine| known.unknown_around(mine) != 0)
            .map(|mine| known.padded_grid.cell_at(mine))
            .collect()
    }

    /// Takes in that a mine was put on, or taken off, a cell that is not open.
    pub fn record_mine_change(&mut self, cell: Cell, is_now_mine: bool) {
        self.known.record_mine_change(self.known.padded_grid.index_of(cell), is_now_mine);
    }
}
