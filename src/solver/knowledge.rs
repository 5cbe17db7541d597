//! What has been proved so far, and the two cheap rules that prove more: one number, and two.

use super::count::{Constraint, Total};
use super::padded_grid::{CellIndex, NeighbourMask, PaddedGrid, bits, mask_size};
use super::poll_cancelled;
use crate::rules::{MineOrSafe, Position, Seen};

/// A rough exchange rate for budgets: copying this many cells counts as one counting step.
const CELLS_COPIED_PER_STEP: u64 = 64;

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unknown,
    Mine,
    /// Proved safe, with its number not yet seen.
    Safe,
    /// Open, and showing a number.
    Open,
    /// Not a mine, and not a clue: a hole, an open silent tile, or the padding beyond the edge of the board.
    OutOfPlay,
}

impl Status {
    /// The status of a cell that shows `seen`, before anything is proved.
    fn of(seen: Seen) -> Self {
        match seen {
            Seen::Hidden | Seen::Flagged => Self::Unknown,
            Seen::Open(_) => Self::Open,
            Seen::Silent | Seen::Hole => Self::OutOfPlay,
        }
    }
}

/// The numbers cannot all be right. This one is involved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnsatisfiableNumber(pub(super) CellIndex);

/// Each cell's status, and running sums that let a rule be tested without looking at neighbours.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub padded_grid: PaddedGrid,
    status: Vec<Status>,
    /// Each cell's unknown neighbours.
    unknown_neighbours: Vec<NeighbourMask>,
    /// An open cell's number less the known mines around it. For any other cell, minus those mines.
    mines_needed: Vec<i8>,
    /// A number's unknown neighbours when it was last paired with others, to skip it if unchanged.
    neighbours_when_last_compared: Vec<NeighbourMask>,
    /// The numbers that have unknown neighbours, and some that no longer do.
    clues: Vec<CellIndex>,
    /// Numbers that the one-number rule may now apply to.
    numbers_to_check: Vec<CellIndex>,
    /// The cells that are [`Status::Safe`], and some that have since been opened.
    safe: Vec<CellIndex>,
    /// The mines that are left, and the unknown cells that hold them.
    pub total: Total,
}

impl Knowledge {
    /// Reads `position`, with nothing yet proved about its hidden cells. Flags are read as hidden cells.
    ///
    /// For each cell, it works out the status, the unknown neighbours and the mines needed. The numbers that
    /// may prove something are queued.
    pub fn new(position: &Position) -> Self {
        let padded_grid = PaddedGrid::new(position.grid());
        let mut status = vec![Status::OutOfPlay; padded_grid.len()];
        let mut mines_needed = vec![0; padded_grid.len()];
        for (cell_indices, row) in
            padded_grid.rows().zip(position.cells().chunks(position.grid().width().into()))
        {
            for ((status, mines_needed), seen) in
                status[cell_indices.clone()].iter_mut().zip(&mut mines_needed[cell_indices]).zip(row)
            {
                *status = Status::of(*seen);
                *mines_needed = seen.number().map_or(0, initial_mines_needed);
            }
        }
        let hidden: Vec<u8> = status.iter().map(|&status| u8::from(status == Status::Unknown)).collect();
        // For each cell, a bit for each of its neighbours that is unknown.
        let unknown_neighbours = padded_grid.neighbour_masks(&hidden);
        let cells = hidden.iter().map(|&one| u32::from(one)).sum::<u32>();
        let total = Total::of(position, cells.into());
        let clues = unfinished_numbers(&status, &unknown_neighbours, &mines_needed, cells as usize);
        Self {
            padded_grid,
            neighbours_when_last_compared: vec![0; status.len()],
            status,
            unknown_neighbours,
            mines_needed,
            numbers_to_check: clues.clone(),
            clues,
            safe: Vec::new(),
            total,
        }
    }

    /// Becomes a copy of `other`, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.padded_grid = other.padded_grid;
        self.total = other.total;
        self.status.clone_from(&other.status);
        self.unknown_neighbours.clone_from(&other.unknown_neighbours);
        self.mines_needed.clone_from(&other.mines_needed);
        self.neighbours_when_last_compared.clone_from(&other.neighbours_when_last_compared);
        self.clues.clone_from(&other.clues);
        self.numbers_to_check.clone_from(&other.numbers_to_check);
        self.safe.clone_from(&other.safe);
    }

    /// What a budget should charge for a copy, or for a plain pass over one value for each cell.
    pub fn cost_of_a_copy(&self) -> u64 {
        self.padded_grid.len() as u64 / CELLS_COPIED_PER_STEP
    }

    /// At least as many as the numbers that have unknown neighbours.
    pub fn clue_count(&self) -> usize {
        self.clues.len()
    }

    pub fn status(&self, cell_index: CellIndex) -> Status {
        self.status[cell_index]
    }

    pub fn statuses(&self) -> &[Status] {
        &self.status
    }

    pub fn unknown_around(&self, cell_index: CellIndex) -> NeighbourMask {
        self.unknown_neighbours[cell_index]
    }

    pub fn unknown_cells_around(&self, cell_index: CellIndex) -> impl Iterator<Item = CellIndex> + use<> {
        self.padded_grid.neighbours_in_mask(cell_index, self.unknown_neighbours[cell_index])
    }

    /// For an open cell, the mines that it still needs. Elsewhere, minus the known mines around.
    pub fn mines_needed(&self, cell_index: CellIndex) -> i8 {
        self.mines_needed[cell_index]
    }

    pub fn cells_with_status(&self, wanted: Status) -> impl Iterator<Item = CellIndex> {
        (0..self.status.len()).filter(move |&cell_index| self.status[cell_index] == wanted)
    }

    /// Whether an open number touches `cell_index`.
    pub fn is_frontier(&self, cell_index: CellIndex) -> bool {
        self.padded_grid.neighbours(cell_index).iter().any(|&near| self.status[near] == Status::Open)
    }

    /// Records that the cell at `cell_index` was opened and showed `number`. If that number decides its
    /// unknown neighbours it is queued to do so, and otherwise it is kept as a clue for later.
    pub fn open(&mut self, cell_index: CellIndex, number: u8) {
        if self.status[cell_index] == Status::Unknown {
            self.mark_mine_or_safe(cell_index, MineOrSafe::Safe);
        }
        self.status[cell_index] = Status::Open;
        // `mines_needed` is the mines still to be found around the cell. It already has the proved ones taken
        // off.
        self.mines_needed[cell_index] += number as i8;
        if !self.queue_if_decided(cell_index) {
            self.clues.push(cell_index);
        }
    }

    /// Records that the cell at `cell_index` is not a mine and will never show a number, as when it was opened
    /// and turned out to be a silent tile.
    pub fn take_out_of_play(&mut self, cell_index: CellIndex) {
        if self.status[cell_index] == Status::Unknown {
            self.mark_mine_or_safe(cell_index, MineOrSafe::Safe);
        }
        self.status[cell_index] = Status::OutOfPlay;
    }

    /// Whether the number on `cell_index` leaves no choice for its unknown neighbours (all are safe, or all
    /// are mines), or cannot be met. If so, it is queued for [`Self::apply_one_number_rule`], unless it is
    /// already satisfied and has no unknown neighbour.
    fn queue_if_decided(&mut self, cell_index: CellIndex) -> bool {
        let mines_needed = self.mines_needed[cell_index];
        let unknown_neighbours = self.unknown_neighbours[cell_index];
        let decided = mines_needed <= 0 || mines_needed >= mask_size(unknown_neighbours);
        if decided && is_unfinished(unknown_neighbours, mines_needed) {
            self.numbers_to_check.push(cell_index);
        }
        decided
    }

    /// Records that the unknown cell at `cell_index` is a mine, or is safe. It updates the board's totals and
    /// each neighbour's counts, and queues any neighbouring number that now decides its other cells.
    pub fn mark_mine_or_safe(&mut self, cell_index: CellIndex, content: MineOrSafe) {
        let mine = content.is_mine();
        self.status[cell_index] = if mine { Status::Mine } else { Status::Safe };
        self.total.cells -= 1;
        self.total.mines -= i64::from(mine);
        if !mine {
            self.safe.push(cell_index);
        }
        for (bit, near) in self.padded_grid.neighbours(cell_index).into_iter().enumerate() {
            // From the neighbour, this cell lies in the opposite direction, which is bit `7 - bit`.
            self.unknown_neighbours[near] &= !(0x80 >> bit);
            // The padding's count is never read, and on hexagons it can overflow.
            self.mines_needed[near] = self.mines_needed[near].wrapping_sub(i8::from(mine));
            if self.status[near] == Status::Open {
                self.queue_if_decided(near);
            }
        }
    }

    /// A cell that is proved safe and not yet open. It is not offered again, so open it.
    pub fn take_safe(&mut self) -> Option<CellIndex> {
        while let Some(cell_index) = self.safe.pop() {
            if self.status[cell_index] == Status::Safe {
                return Some(cell_index);
            }
        }
        None
    }

    /// Whether any cell is proved safe and not yet open.
    pub fn has_safe(&mut self) -> bool {
        let Some(cell_index) = self.take_safe() else { return false };
        self.safe.push(cell_index);
        true
    }

    /// The cells that are proved safe and not yet open, in the order in which they were proved.
    pub fn safe_cell_indices(&self) -> impl Iterator<Item = CellIndex> {
        self.safe.iter().copied().filter(|&cell_index| self.status[cell_index] == Status::Safe)
    }

    /// Applies the one-number rule until it proves nothing more. If a number needs no more mines, its
    /// unknown neighbours are safe. If it needs as many mines as it has unknown neighbours, they are all
    /// mines. It fails if a number cannot be met.
    pub fn apply_one_number_rule(&mut self) -> Result<(), UnsatisfiableNumber> {
        while let Some(clue) = self.numbers_to_check.pop() {
            let mines_needed = self.mines_needed[clue];
            let unknown_neighbours = self.unknown_neighbours[clue];
            if mines_needed < 0 || mines_needed > mask_size(unknown_neighbours) {
                return Err(UnsatisfiableNumber(clue));
            }
            if mines_needed == 0 || mines_needed == mask_size(unknown_neighbours) {
                for cell_index in self.padded_grid.neighbours_in_mask(clue, unknown_neighbours) {
                    self.mark_mine_or_safe(cell_index, MineOrSafe::mine_if(mines_needed > 0));
                }
            }
        }
        Ok(())
    }

    /// Applies the two-number rule once over the board, and says whether it proved anything. It skips a
    /// number whose unknown neighbours have not changed since it was last tried.
    ///
    /// The rule compares two numbers that share cells. If one needs as many more mines than the other as it
    /// has unshared cells, those are all mines, and the other's unshared cells are safe.
    pub fn apply_two_number_rule(&mut self) -> bool {
        self.clues.retain(|&clue| self.unknown_neighbours[clue] != 0);
        let unknown_before = self.total.cells;
        for index in 0..self.clues.len() {
            if poll_cancelled(index) {
                return false;
            }
            let clue = self.clues[index];
            if self.neighbours_when_last_compared[clue] != self.unknown_neighbours[clue] {
                self.neighbours_when_last_compared[clue] = self.unknown_neighbours[clue];
                if self.padded_grid.grid.wraps() {
                    self.pair_with_overlapping_numbers(clue);
                } else {
                    self.pair_with_nearby_numbers(clue);
                }
            }
        }
        self.total.cells < unknown_before
    }

    /// Compares the number on `clue` with each number that shares an unknown cell with it, and records what
    /// each pair proves. It goes by the cells themselves and not by where they lie, so it is right on a small
    /// board that wraps, where two numbers may share cells on both sides.
    fn pair_with_overlapping_numbers(&mut self, clue: CellIndex) {
        let mut others = Vec::new();
        for cell_index in self.unknown_cells_around(clue) {
            for other in self.padded_grid.neighbours(cell_index) {
                if self.status[other] == Status::Open && other != clue && !others.contains(&other) {
                    others.push(other);
                }
            }
        }
        for other in others {
            let only_ours = self.unknown_neighbours_not_shared(clue, other);
            let only_theirs = self.unknown_neighbours_not_shared(other, clue);
            let surplus = self.mines_needed[clue] - self.mines_needed[other];
            let Some(content) = two_number_rule(surplus, only_ours.into(), only_theirs.into()) else {
                continue;
            };
            for cell_index in self.padded_grid.neighbours_in_mask(clue, only_ours) {
                self.mark_mine_or_safe(cell_index, content);
            }
            for cell_index in self.padded_grid.neighbours_in_mask(other, only_theirs) {
                self.mark_mine_or_safe(cell_index, content.opposite());
            }
        }
    }

    /// The unknown neighbours of `clue` that are not neighbours of `other`.
    fn unknown_neighbours_not_shared(&self, clue: CellIndex, other: CellIndex) -> NeighbourMask {
        let ours = self.padded_grid.neighbours(clue);
        let theirs = self.padded_grid.neighbours(other);
        let mut not_shared = 0;
        for bit in bits(self.unknown_neighbours[clue].into()) {
            not_shared |= u8::from(!theirs.contains(&ours[bit])) << bit;
        }
        not_shared
    }

    /// Compares the number on `clue` with each number in the five rows and columns around it, and records what
    /// each pair proves. It is a faster [`Self::pair_with_overlapping_numbers`], for a board that does not wrap.
    ///
    /// Both numbers' unknown neighbours are laid out as bits in a window 8 wide, whose top left corner is
    /// three up and three left of `clue`. Comparing them is then a few operations on words.
    fn pair_with_nearby_numbers(&mut self, clue: CellIndex) {
        let stride = self.padded_grid.stride;
        for row in 0..5 {
            for column in 0..5 {
                let other = clue + row * stride + column - 2 * stride - 2;
                if self.status[other] != Status::Open || self.unknown_neighbours[other] == 0 {
                    continue;
                }
                let ours = as_window_bits(self.unknown_neighbours[clue]) << (2 * 8 + 2);
                let theirs = as_window_bits(self.unknown_neighbours[other]) << (row * 8 + column);
                if ours & theirs == 0 {
                    continue;
                }
                let only_ours = ours & !theirs;
                let only_theirs = theirs & !ours;
                let surplus = self.mines_needed[clue] - self.mines_needed[other];
                let mines = match two_number_rule(surplus, only_ours, only_theirs) {
                    Some(MineOrSafe::Mine) => only_ours,
                    Some(MineOrSafe::Safe) => only_theirs,
                    None => continue,
                };
                for bit in bits(only_ours | only_theirs) {
                    let cell_index = clue + bit / 8 * stride + bit % 8 - 3 * stride - 3;
                    self.mark_mine_or_safe(cell_index, MineOrSafe::mine_if(mines >> bit & 1 == 1));
                }
            }
        }
    }

    /// Proves all that it can by comparing two numbers at a time, and after each pass, all that single
    /// numbers then prove. It fails if a number cannot be met.
    pub fn apply_two_number_rule_fully(&mut self) -> Result<(), UnsatisfiableNumber> {
        while self.apply_two_number_rule() {
            self.apply_one_number_rule()?;
        }
        Ok(())
    }

    /// Fills `into` with the open numbers that still have unknown neighbours, each with those neighbours
    /// and the mines that it needs among them. [`Self::apply_one_number_rule`] must have been run first.
    pub fn constraints(&mut self, into: &mut Vec<Constraint>) {
        self.clues.retain(|&clue| self.unknown_neighbours[clue] != 0);
        into.clear();
        into.extend(self.clues.iter().map(|&cell_index| Constraint {
            cell_index,
            unknown_mask: self.unknown_neighbours[cell_index],
            mines_needed: self.mines_needed[cell_index],
        }));
    }

    /// The number on `cell_index`, if it is open and still has unknown neighbours.
    pub fn constraint(&self, cell_index: CellIndex) -> Option<Constraint> {
        let cells = self.unknown_neighbours[cell_index];
        if self.status[cell_index] != Status::Open || cells == 0 {
            return None;
        }
        Some(Constraint { cell_index, unknown_mask: cells, mines_needed: self.mines_needed[cell_index] })
    }

    /// Updates what is known after the board generator has put a mine on the hidden cell at `cell_index` (if
    /// `now_mine`), or taken one off it. The mine total and the open numbers around it change to match. If
    /// the cell was a proved mine, the change can only be a removal.
    pub fn record_mine_change(&mut self, cell_index: CellIndex, now_mine: bool) {
        if self.status[cell_index] == Status::Mine {
            self.remove_proved_mine(cell_index);
            return;
        }
        let change = if now_mine { 1 } else { -1 };
        self.total.mines += i64::from(change);
        for near in self.padded_grid.neighbours(cell_index) {
            if self.status[near] == Status::Open {
                self.mines_needed[near] += change;
                // The number has changed, so the two-number rule must look at it again.
                self.neighbours_when_last_compared[near] = 0;
                self.queue_if_decided(near);
            }
        }
    }

    /// Records that the board generator took away the proved mine at `cell_index`, which is now safe.
    fn remove_proved_mine(&mut self, cell_index: CellIndex) {
        self.status[cell_index] = Status::Safe;
        self.safe.push(cell_index);
        // `mines_needed` is a cell's number (0 while it is hidden) less the proved mines around it. For an
        // open neighbour both fall by one, so nothing changes. For any other, only the proved mines fall, so
        // `mines_needed` goes up.
        for near in self.padded_grid.neighbours(cell_index) {
            if self.status[near] != Status::Open {
                self.mines_needed[near] = self.mines_needed[near].wrapping_add(1);
            }
        }
    }
}

/// What comparing two numbers proves of the unknown cells that only the first touches. Those that only the
/// second touches are then the opposite. Each set has one bit for each such cell, and `surplus` is how many
/// more mines the first number needs than the second.
///
/// If one number needs as many more mines as it has cells of its own, those are all mines.
#[inline]
fn two_number_rule(surplus: i8, only_first: u64, only_second: u64) -> Option<MineOrSafe> {
    if surplus == only_first.count_ones() as i8 {
        Some(MineOrSafe::Mine)
    } else if -surplus == only_second.count_ones() as i8 {
        Some(MineOrSafe::Safe)
    } else {
        None
    }
}

/// The indices of the open numbers that still have unknown neighbours, or that cannot be met. Each slice has
/// an entry for every cell, and `hidden_count` of the cells are hidden.
fn unfinished_numbers(
    status: &[Status],
    unknown_neighbours: &[NeighbourMask],
    mines_needed: &[i8],
    hidden_count: usize,
) -> Vec<CellIndex> {
    let mut numbers = vec![0; status.len() - hidden_count + 1];
    let mut kept = 0;
    let cells = status.iter().zip(unknown_neighbours).zip(mines_needed);
    for (cell_index, ((&status, &unknown), &needed)) in cells.enumerate() {
        // Writing every cell and keeping some avoids a branch that cannot be predicted.
        numbers[kept] = cell_index;
        kept += usize::from((status == Status::Open) & is_unfinished(unknown, needed));
    }
    numbers.truncate(kept);
    numbers
}

/// What a number needs before any mine is known. No number above 8 can be met, so 9 stands for them all.
pub(super) fn initial_mines_needed(number: u8) -> i8 {
    number.min(9) as i8
}

/// Whether a number still has unknown neighbours, or has the wrong number of mines.
fn is_unfinished(unknown_neighbours: NeighbourMask, mines_needed: i8) -> bool {
    (unknown_neighbours | mines_needed as u8) != 0
}

/// A set of neighbours as three rows of an 8-wide window.
fn as_window_bits(set: NeighbourMask) -> u64 {
    let set = u64::from(set);
    (set & 0b111) | (set & 0b1000) << 5 | (set & 0b1_0000) << 6 | (set & 0b1110_0000) << 11
}
