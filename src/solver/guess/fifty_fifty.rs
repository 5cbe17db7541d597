//! 50/50s: cells whose mines may lie in two ways that no number can ever tell apart.
//!
//! Such a guess has to be made some time, so making it early costs nothing extra. Often a 50/50 is only
//! possible: it needs some other cells to be mines, which would wall it in. A guess at one of those is worth
//! more too, since if it is safe there is no 50/50.

use std::collections::BTreeSet;

use super::Candidate;
use super::lookahead::{Lookahead, MOST_WORK};
use super::risks::Risks;
use crate::rules::{MineOrSafe, Tiling};
use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::padded_grid::CellIndex;
use crate::step::is_cancelled;

// These limits keep the search cheap, by passing over 50/50s that are unlikely or very long.
/// A 50/50 whose wall lacks more mines than this is kept only if the wall is likely.
const MOST_REQUIRED_MINES: usize = 2;
/// A wall is likely if there is at least this chance that all its missing cells are mines.
const LIKELY_WALL: f64 = 0.015;
/// The most cells in a 50/50 that runs from number to number.
const LONGEST_CHAIN: usize = 12;
/// A chain is followed through a number only if that leaves no more cells than this to choose from.
const MOST_BRANCHES: usize = 2;
/// The search for 50/50s stops after this many sets of cells.
const MOST_TRIES: usize = 20_000;
/// A 50/50 is won half of the time, even where it is certain to come.
const LEAST_SURVIVAL: f64 = 0.5;

/// Makes the `candidates` for a guess more attractive if they help with a likely 50/50: cells whose mines lie
/// in one of two ways that no number can tell apart.
///
/// Guessing one of its own cells helps, since that risk must be taken anyway. So does a cell whose being safe
/// makes the 50/50 less likely. Each `fifty_fifty_boost` is multiplied by how much the candidate's being safe
/// improves the chance of surviving the 50/50.
pub(super) fn boost_candidates(lookahead: &mut Lookahead, candidates: &mut [Candidate]) {
    let candidate_cells = candidates.iter().map(|candidate| candidate.cell_index);
    for fifty_fifty in find(lookahead.known, lookahead.risks_before, candidate_cells) {
        // Half of the budget is kept for scoring the candidates.
        if lookahead.trial.counter.work > MOST_WORK / 2 {
            break;
        }
        // Suppose that the 50/50 arises, with its mines in the first of its two ways. The player loses in
        // just one of the two, and they are equally likely, so the chance of this is the chance of losing to
        // the 50/50.
        let Some(chance_of_losing) = lookahead.suppose(|known| fifty_fifty.assume_first_arrangement(known))
        else {
            continue;
        };
        for candidate in &mut *candidates {
            let is_one_of_its_cells =
                fifty_fifty.cells.iter().any(|&(cell_index, _)| cell_index == candidate.cell_index);
            let safety_in_losing_arrangement = if is_one_of_its_cells {
                0.0
            } else {
                1.0 - lookahead.risks_after.mine_chance(&lookahead.trial.known, candidate.cell_index)
            };
            let survival_if_safe = (1.0 - chance_of_losing * safety_in_losing_arrangement / candidate.safety)
                .max(LEAST_SURVIVAL);
            candidate.fifty_fifty_boost *= survival_if_safe / (1.0 - chance_of_losing);
        }
    }
}

/// Some cells, and the two ways in which their mines may lie.
pub(super) struct FiftyFifty {
    /// Each with 1 if it is a mine in the first way, and -1 if in the second.
    pub cells: Vec<(CellIndex, i8)>,
    /// The unknown cells that would tell the two ways apart, unless they are mines.
    pub required_mines: Vec<CellIndex>,
}

impl FiftyFifty {
    /// Records in `known` that this 50/50 comes about, and that its mines lie in the first of its two ways.
    /// For it to come about, all its `required_mines` must be mines.
    fn assume_first_arrangement(&self, known: &mut Knowledge) {
        for &cell in &self.required_mines {
            known.mark_mine_or_safe(cell, MineOrSafe::Mine);
        }
        for &(cell_index, sign) in &self.cells {
            known.mark_mine_or_safe(cell_index, MineOrSafe::mine_if(sign > 0));
        }
    }
}

/// Finds the likely 50/50s at or beside `cell_indices`. A 50/50 is a set of cells whose mines can lie in two
/// ways that no number will tell apart. It looks for pairs, for chains that run from number to number, and on
/// a board of squares for 2x2 squares.
pub(super) fn find(
    known: &Knowledge,
    risks: &Risks,
    cell_indices: impl Iterator<Item = CellIndex>,
) -> Vec<FiftyFifty> {
    let mut finder = Finder {
        known,
        risks,
        number_difference: vec![0; known.padded_grid.len()],
        cells: Vec::new(),
        corners_tried: BTreeSet::new(),
        already_found: BTreeSet::new(),
        found: Vec::new(),
        tries: 0,
    };
    for cell_index in cell_indices {
        if is_cancelled() {
            break;
        }
        // Grow chains from this cell.
        let mine_in_first_arrangement = 1;
        finder.with_cell_added(cell_index, mine_in_first_arrangement, Finder::grow_until_balanced);
        match known.padded_grid.grid.tiling() {
            Tiling::Square => finder.try_squares_around(cell_index),
            Tiling::Hex => finder.try_pairs_with_neighbours(cell_index),
        }
    }
    finder.found
}

/// A backtracking search, which adds cells to a 50/50 until its two ways look the same to every number.
struct Finder<'a> {
    known: &'a Knowledge,
    risks: &'a Risks,
    /// By cell, how much higher its number is in the first way than in the second.
    number_difference: Vec<i8>,
    /// The 50/50 so far, as in [`FiftyFifty::cells`].
    cells: Vec<(CellIndex, i8)>,
    /// The top left corner of each 2x2 square that has been tried.
    corners_tried: BTreeSet<CellIndex>,
    /// The sorted cells of each 50/50 that has been found, so that none is found twice.
    already_found: BTreeSet<Vec<CellIndex>>,
    found: Vec<FiftyFifty>,
    tries: usize,
}

impl Finder<'_> {
    /// One step of the backtracking search for a 50/50. It adds `cell_index` to the 50/50, runs `then`, and
    /// takes the cell out again. `sign` is 1 if the cell is a mine in the first of the 50/50's two
    /// arrangements, and -1 if in the second. It does nothing once the search has used all its tries.
    fn with_cell_added(&mut self, cell_index: CellIndex, sign: i8, then: impl FnOnce(&mut Self)) {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return;
        }
        let neighbours = self.known.padded_grid.neighbours(cell_index);
        for near in neighbours {
            self.number_difference[near] += sign;
        }
        self.cells.push((cell_index, sign));
        then(self);
        self.cells.pop();
        for near in neighbours {
            self.number_difference[near] -= sign;
        }
    }

    /// Searches for a 50/50 starting from each pair that `cell_index` makes with an unknown neighbour.
    fn try_pairs_with_neighbours(&mut self, cell_index: CellIndex) {
        for near in self.known.unknown_cells_around(cell_index) {
            self.add_alternating(&[cell_index, near], 1);
        }
    }

    /// Searches for a 50/50 starting from the top left corner of each 2x2 square that holds `cell_index`, on a
    /// board of squares.
    fn try_squares_around(&mut self, cell_index: CellIndex) {
        let [above_left, above, _, left, ..] = self.known.padded_grid.neighbours(cell_index);
        for corner in [cell_index, left, above, above_left] {
            if self.known.status(corner) == Status::Unknown && self.corners_tried.insert(corner) {
                self.try_pairs_and_square(corner);
            }
        }
    }

    /// Searches for a 50/50 starting from each of three shapes that have `corner` at their top left: the
    /// pair across, the pair down and the 2x2 square. A shape is tried only if all its cells are unknown.
    fn try_pairs_and_square(&mut self, corner: CellIndex) {
        let [.., right, _, below, below_right] = self.known.padded_grid.neighbours(corner);
        for shape in [&[corner, right][..], &[corner, below], &[corner, right, below_right, below]] {
            if shape.iter().all(|&cell_index| self.known.status(cell_index) == Status::Unknown) {
                self.add_alternating(shape, 1);
            }
        }
    }

    /// Adds the cells of `shape` to the 50/50 that is being built, and searches on from there. They take
    /// turns to be a mine in its first arrangement (`sign` is 1) and in its second (`sign` is
    /// -1).
    fn add_alternating(&mut self, shape: &[CellIndex], sign: i8) {
        match shape {
            [] => self.grow_until_balanced(),
            [cell_index, rest @ ..] => {
                self.with_cell_added(*cell_index, sign, |finder| finder.add_alternating(rest, -sign))
            }
        }
    }

    /// Whether `cell_index` is unknown, and not in the 50/50.
    fn is_unknown_and_unused(&self, cell_index: CellIndex) -> bool {
        self.known.status(cell_index) == Status::Unknown
            && self.cells.iter().all(|&(cell, _)| cell != cell_index)
    }

    /// The cells whose numbers differ between the two ways.
    fn cells_whose_number_differs(&self) -> impl Iterator<Item = CellIndex> {
        let around = self.cells.iter().flat_map(|&(cell, _)| self.known.padded_grid.neighbours(cell));
        around.filter(|&cell_index| self.number_difference[cell_index] != 0)
    }

    /// Grows the 50/50 that is being built until every open number reads the same in both its arrangements
    /// of mines, and then records it. It takes the number that still differs and has the fewest unknown
    /// cells to choose from, and tries each of those cells as the mine that evens it out.
    fn grow_until_balanced(&mut self) {
        let known = self.known;
        let around = |number: CellIndex| known.unknown_cells_around(number);
        let choices = |number: CellIndex| {
            around(number).filter(|&cell_index| self.is_unknown_and_unused(cell_index)).count()
        };
        // The open numbers that would read differently in the two arrangements. With none, the 50/50 is
        // complete.
        let numbers =
            self.cells_whose_number_differs().filter(|&cell_index| known.status(cell_index) == Status::Open);
        let Some((choices, number)) = numbers.map(|number| (choices(number), number)).min() else {
            self.record();
            return;
        };
        // Beyond the first cell, give up on a chain that branches too much or is too long.
        if self.cells.len() == 1 || (choices <= MOST_BRANCHES && self.cells.len() < LONGEST_CHAIN) {
            for cell_index in around(number) {
                if self.is_unknown_and_unused(cell_index) {
                    let balancing_sign = -self.number_difference[number].signum();
                    self.with_cell_added(cell_index, balancing_sign, Self::grow_until_balanced);
                }
            }
        }
    }

    /// Saves the cells chosen so far as a 50/50, whose mines lie in one of two arrangements that no number
    /// tells apart. It skips one that is no true 50/50, is unlikely to arise, or was found before.
    fn record(&mut self) {
        // `sign` is 1 for a mine of the first arrangement, and -1 for one of the second. If they have
        // different numbers of mines, the mine total may tell them apart.
        if self.cells.iter().map(|&(_, sign)| sign).sum::<i8>() != 0 {
            return;
        }
        // The 50/50 arises only if every unknown cell whose number would tell the arrangements apart is a
        // mine.
        let mut required_mines: Vec<_> = self
            .cells_whose_number_differs()
            .filter(|&cell_index| self.is_unknown_and_unused(cell_index))
            .collect();
        required_mines.sort_unstable();
        required_mines.dedup();
        let chance_all_mines: f64 =
            required_mines.iter().map(|&cell| self.risks.mine_chance(self.known, cell)).product();
        if required_mines.len() > MOST_REQUIRED_MINES && chance_all_mines < LIKELY_WALL {
            return;
        }
        let mut cell_indices: Vec<_> = self.cells.iter().map(|&(cell_index, _)| cell_index).collect();
        cell_indices.sort_unstable();
        if self.already_found.insert(cell_indices) {
            self.found.push(FiftyFifty { cells: self.cells.clone(), required_mines });
        }
    }
}
