//! Sealed pockets: undecided cells that no play elsewhere can ever help with.
//!
//! A pocket touches no other hidden cell but provable mines, shares no number with another undecided
//! cell, and holds the same number of mines in every layout.

use std::collections::BTreeSet;

use super::count::{Constraint, Total, UseTotal};
use super::knowledge::{Knowledge, Status};
use super::padded_grid::CellIndex;
use super::{Solver, poll_cancelled};

/// To show that a region's number of mines can vary, two numbers that fit are looked for. The search
/// goes this far from the mean, which is as many mines as one cell can have around it.
const FARTHEST_FROM_MEAN: i64 = 8;
/// A region of up to this many cells is explored at a cost that does not grow with the board. It is
/// as many as the endgame can search.
const SMALL_REGION: usize = 64;

impl Solver {
    /// Whether the undecided cell at `cell_index` is in a pocket: a region that no play elsewhere can reveal
    /// anything about, so that a guess there cannot be avoided. Call it only after every provable cell has
    /// been recorded.
    ///
    /// A pocket passes two tests. It is walled in: no unopened safe cell touches it, so no new number will.
    /// And its number of mines is the same in every layout, so the mine total cannot help. That may hold for
    /// it alone, or together with the other walled-in regions.
    pub(super) fn is_in_pocket(&mut self, cell_index: CellIndex) -> bool {
        // A quick look at the nearest cells can often rule it out.
        if walled_in_nearby(&self.known, cell_index) == Some(false) {
            return false;
        }
        self.counter.work += self.known.cost_of_a_copy();
        // Flood-fill the connected undecided cells from `cell_index`, marking them in `is_inside`.
        let mut is_inside = vec![false; self.known.padded_grid.len()];
        let mut region = Region::new(&self.known, cell_index, |cell_index| {
            !std::mem::replace(&mut is_inside[cell_index], true)
        });
        let walled_in = region.all(|cell_index| !touches_unopened_safe_cell(&self.known, cell_index));
        self.counter.work += region.cell_indices.len() as u64;
        walled_in
            && (self.has_constant_mine_count(&is_inside)
                || self.has_constant_mine_count_with_other_regions(is_inside))
    }

    /// Whether `cell_index` is in a small region that could be a pocket.
    pub(super) fn is_walled_in_nearby(&self, cell_index: CellIndex) -> bool {
        walled_in_nearby(&self.known, cell_index) == Some(true)
    }

    /// Whether the region of cells marked in `is_inside`, together with every other region that is walled in
    /// (touches no safe cell that has yet to be opened), holds the same number of mines in every layout. If
    /// so, they only trade mines with each other, and no play elsewhere can help with them.
    fn has_constant_mine_count_with_other_regions(&mut self, mut is_inside: Vec<bool>) -> bool {
        for region in regions(&self.known) {
            if !region.iter().any(|&cell_index| touches_unopened_safe_cell(&self.known, cell_index)) {
                for cell_index in region {
                    is_inside[cell_index] = true;
                }
            }
        }
        self.counter.work += self.known.total.cells as u64;
        self.has_constant_mine_count(&is_inside)
    }

    /// Whether the cells marked in `is_inside`, which share no number with the rest, hold the same number of
    /// mines in every layout. It works out the mean number of mines in them. It then tests each number near
    /// that mean, to see whether both those cells and the rest of the board can be filled to match.
    fn has_constant_mine_count(&mut self, is_inside: &[bool]) -> bool {
        let Ok(count) = self.count() else { return false };
        let padded_grid = self.known.padded_grid;
        let total = self.known.total;
        let cells = is_inside.iter().filter(|&&is_inside| is_inside).count() as i64;
        self.counter.work += self.known.cost_of_a_copy();
        let mean = self.expected_mines(is_inside, cells, count.interior_chance).round() as i64;

        // Split the numbers into those that touch the cells inside, and the rest.
        let is_own = |number: &Constraint| {
            padded_grid
                .neighbours_in_mask(number.cell_index, number.unknown_mask)
                .any(|cell_index| is_inside[cell_index])
        };
        let (own, others): (Vec<_>, Vec<_>) = self.constraints.iter().copied().partition(is_own);
        let mut fits = |numbers: &[Constraint], mines, cells| {
            self.counter.count(&padded_grid, numbers, Total { mines, cells }, UseTotal::Yes).is_ok()
        };
        // The number is fixed unless two different numbers of mines inside both fit.
        let around_mean = (1..=FARTHEST_FROM_MEAN).flat_map(|gap| [mean - gap, mean + gap]);
        let mut possible = std::iter::once(mean).chain(around_mean).filter(|&mines| {
            // The first test, with no numbers, is a quick check that the rest has room for its mines.
            fits(&[], total.mines - mines, total.cells - cells)
                && fits(&own, mines, cells)
                && fits(&others, total.mines - mines, total.cells - cells)
        });
        possible.nth(1).is_none()
    }

    /// The expected number of mines among the `cell_count` cells marked in `is_inside`, by the last count of
    /// layouts. A cell that touches a number has its own chance of a mine, and any other has `interior_chance`.
    fn expected_mines(&self, is_inside: &[bool], cell_count: i64, interior_chance: f64) -> f64 {
        // Give every cell `interior_chance`, and correct that for those that touch a number.
        let on_frontier = self.counter.frontier().filter(|&(cell_index, _)| is_inside[cell_index]);
        let correction: f64 = on_frontier.map(|(_, chance)| chance - interior_chance).sum();
        correction + cell_count as f64 * interior_chance
    }
}

/// Splits the undecided cells into regions. Two cells are in the same region if they touch or share a
/// number, directly or by way of other undecided cells.
pub(super) fn regions(known: &Knowledge) -> Vec<Vec<CellIndex>> {
    let mut seen = vec![false; known.padded_grid.len()];
    let region = |start| {
        Region::new(known, start, |cell_index| !std::mem::replace(&mut seen[cell_index], true)).collect()
    };
    known
        .cells_with_status(Status::Unknown)
        .map(region)
        .filter(|region: &Vec<_>| !region.is_empty())
        .collect()
}

/// Whether a neighbour of `cell_index` is proved safe and not yet open, so that a new number will appear
/// there.
fn touches_unopened_safe_cell(known: &Knowledge, cell_index: CellIndex) -> bool {
    known.padded_grid.neighbours(cell_index).iter().any(|&near| known.status(near) == Status::Safe)
}

/// Whether the region of undecided cells that are connected to `cell_index` is walled in: it touches no cell
/// that is proved safe and has yet to be opened. Only a small region is explored, so it gives `None` if the
/// region is too large to tell.
fn walled_in_nearby(known: &Knowledge, cell_index: CellIndex) -> Option<bool> {
    let mut seen = BTreeSet::new();
    let mut region = Region::new(known, cell_index, |cell_index| seen.insert(cell_index));
    if region.by_ref().take(SMALL_REGION).any(|cell_index| touches_unopened_safe_cell(known, cell_index)) {
        return Some(false);
    }
    if region.next().is_none() { Some(true) } else { None }
}

/// The undecided cells that are joined to one by touching or by sharing a number, nearest first.
struct Region<'a, F> {
    known: &'a Knowledge,
    /// Marks a cell as met, and says whether it is new.
    is_new: F,
    /// Those found so far.
    cell_indices: Vec<CellIndex>,
    /// How many of them the iterator has given.
    yielded_count: usize,
}

impl<'a, F: FnMut(CellIndex) -> bool> Region<'a, F> {
    /// The region of `start`, which is empty if that has been met before.
    fn new(known: &'a Knowledge, start: CellIndex, mut is_new: F) -> Self {
        let cell_indices = if is_new(start) { vec![start] } else { Vec::new() };
        Self { known, cell_indices, is_new, yielded_count: 0 }
    }
}

impl<F: FnMut(CellIndex) -> bool> Iterator for Region<'_, F> {
    type Item = CellIndex;

    /// Gives the next cell of a breadth-first search, and queues the undecided cells that touch it or share
    /// a number with it. It ends early if the work is cancelled.
    fn next(&mut self) -> Option<CellIndex> {
        let known = self.known;
        let cell_index = *self.cell_indices.get(self.yielded_count)?;
        if poll_cancelled(self.yielded_count) {
            return None;
        }
        self.yielded_count += 1;
        let numbers = known
            .padded_grid
            .neighbours(cell_index)
            .into_iter()
            .filter(|&near| known.status(near) == Status::Open);
        for centre in numbers.chain([cell_index]) {
            let joined = known.unknown_cells_around(centre);
            self.cell_indices.extend(joined.filter(|&other| (self.is_new)(other)));
        }
        Some(cell_index)
    }
}
