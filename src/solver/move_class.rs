//! Whether a move is a guess, and whether the player had any choice.

use super::count::{LayoutCount, UseTotal};
use super::knowledge::Status;
use super::padded_grid::CellIndex;
use super::{Solver, is_certain};
use crate::rules::{Cell, MineOrSafe};

/// How many of the numbers nearest a move are counted before the whole board is. It changes only the
/// speed: a count this small is instant, and settles most moves.
const NEARBY_NUMBERS: usize = 16;

/// What could be known of the cells that a move opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveClass {
    /// All are provably safe.
    Safe,
    /// One is provably a mine.
    Mine,
    /// Nothing is provably safe, or nothing elsewhere can ever help with these cells.
    Forced,
    /// It is a guess, and the player could have avoided it.
    Needless,
}

impl Solver {
    /// Judges a move that opens `cells`, which are one cell or the cells around one number. It is provably
    /// safe, provably a mine, a forced guess or a needless guess. If the board is too much work to count, a
    /// guess is called forced, to give the player the benefit of the doubt. `None` if no layout fits.
    pub fn classify_move(&mut self, cells: &[Cell]) -> Option<MoveClass> {
        if let Some(proved) = self.classify_by_nearby_numbers(cells) {
            return Some(proved);
        }
        self.known.apply_two_number_rule_fully().ok()?;
        let count = self.count().ok()?;
        let count_gave_up = self.counter.gave_up();
        self.mark_certain_cells(count);
        let class = self.classify_after_counting(cells, |_, _| !count_gave_up)?;
        Some(if count_gave_up && class == MoveClass::Needless { MoveClass::Forced } else { class })
    }

    /// Judges a move that opens `cells` as safe, a mine, a forced guess or a needless guess. All that can
    /// be proved must have been recorded already.
    ///
    /// A guess is forced if no cell is provably safe, or if it is in a pocket: a walled-in region that play
    /// elsewhere cannot help with. Testing for that may walk the whole board, so it is done only if
    /// `may_look_for_pocket` agrees.
    pub(super) fn classify_after_counting(
        &mut self,
        cells: &[Cell],
        may_look_for_pocket: impl FnOnce(&Self, CellIndex) -> bool,
    ) -> Option<MoveClass> {
        if let Some(proved) = self.classify_by_one_number_rule(cells) {
            return Some(proved);
        }
        let guessed = self.unknown_indices_among(cells).next()?;
        let forced =
            !self.known.has_safe() || (may_look_for_pocket(self, guessed) && self.is_in_pocket(guessed));
        Some(if forced { MoveClass::Forced } else { MoveClass::Needless })
    }

    /// Whether a move that opens `cells` is provably safe or provably hits a mine, going only by earlier
    /// proofs and the nearest numbers. `None` if those do not settle it. It costs the same on a board of
    /// any size.
    pub fn classify_by_nearby_numbers(&mut self, cells: &[Cell]) -> Option<MoveClass> {
        if let Some(proved) = self.classify_by_one_number_rule(cells) {
            return Some(proved);
        }
        self.prove_from_nearby_numbers(cells);
        self.classify_by_one_number_rule(cells)
    }

    fn unknown_indices_among(&self, cells: &[Cell]) -> impl Iterator<Item = CellIndex> {
        let cell_indices = cells.iter().map(|&cell| self.known.padded_grid.index_of(cell));
        cell_indices.filter(|&cell_index| self.known.status(cell_index) == Status::Unknown)
    }

    /// Collects the few open numbers nearest `cells`, counts the layouts that fit just those, and records
    /// every cell that this proves to be safe or a mine.
    fn prove_from_nearby_numbers(&mut self, cells: &[Cell]) {
        let mut reached: Vec<_> = self.unknown_indices_among(cells).collect();
        let Self { known, counter, constraints } = self;
        constraints.clear();
        // A breadth-first search, from each unknown cell to its numbers and on to their other cells.
        let mut next = 0;
        while next < reached.len() && constraints.len() < NEARBY_NUMBERS {
            let ring = known.padded_grid.neighbours(reached[next]);
            next += 1;
            for number in ring.into_iter().filter_map(|near| known.constraint(near)) {
                if !constraints.contains(&number) {
                    constraints.push(number);
                    reached
                        .extend(known.padded_grid.neighbours_in_mask(number.cell_index, number.unknown_mask));
                }
            }
        }
        if counter.count(&known.padded_grid, constraints, known.total, UseTotal::No).is_err() {
            return;
        }
        for (cell_index, chance) in counter.frontier() {
            if is_certain(chance) {
                known.mark_mine_or_safe(cell_index, MineOrSafe::mine_if(chance == 1.0));
            }
        }
    }

    /// The chance that none of `cell_indices` is a mine: the number of layouts in which they are all safe,
    /// over the number in `count`, which is that of the position as it is. `None` unless both counts are
    /// exact.
    pub(super) fn chance_all_safe(&mut self, cell_indices: &[CellIndex], count: LayoutCount) -> Option<f64> {
        let mut trial = Self::from_knowledge(self.known.clone());
        for &cell_index in
            cell_indices.iter().filter(|&&cell_index| self.known.status(cell_index) == Status::Unknown)
        {
            trial.known.mark_mine_or_safe(cell_index, MineOrSafe::Safe);
        }
        let count_if_safe =
            if trial.known.apply_one_number_rule().is_ok() { trial.count().ok() } else { None };
        self.counter.work += trial.counter.work + self.cost_of_a_scan();
        let Some(count_if_safe) = count_if_safe else { return Some(0.0) };
        Some((count_if_safe.ln_layouts? - count.ln_layouts?).exp())
    }

    /// Whether a move that opens `cells` hits a proved mine, or opens only proved safe cells, going by
    /// earlier proofs and by what single numbers show. `None` if it is neither, or if a number cannot be
    /// met.
    fn classify_by_one_number_rule(&mut self, cells: &[Cell]) -> Option<MoveClass> {
        self.known.apply_one_number_rule().ok()?;
        let mut statuses = cells.iter().map(|&cell| self.known.status(self.known.padded_grid.index_of(cell)));
        if statuses.clone().any(|status| status == Status::Mine) {
            return Some(MoveClass::Mine);
        }
        if statuses.all(|status| status == Status::Safe) { Some(MoveClass::Safe) } else { None }
    }
}
