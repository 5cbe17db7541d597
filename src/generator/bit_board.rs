//! Plays a layout a whole row at a time, so that the generator can throw most deals away quickly.
//!
//! It proves exactly what the solver proves, but it sees the mines, and so needs no arithmetic. For example,
//! a number has all its mines just when no undecided mine touches it, and that is a few shifts for a whole
//! row. It only ever sorts deals out: the solver, which cannot see the mines, still plays each one that is
//! kept.

use crate::rules::{Cell, Grade, Grid, Layout};
use crate::solver::{CountingRule, OpenNumber, bits};

/// The empty rows above and below the board, and the least number of spare bits beside it. Comparing two
/// numbers looks this far from the first.
const MARGIN: usize = 3;
/// The longest side of a board that fits, with its margins.
const LONGEST_SIDE: usize = 64 - 2 * MARGIN;

// What each thing costs, in the units of `CandidateBoard::work`. They were fitted to timings.
/// Reading the numbers of this many rows, one number at a time, is one unit.
const ROWS_READ_PER_WORK: u64 = 4;
/// Comparing the numbers of a row with those in this many other places is one unit.
const COMPARISONS_PER_WORK: u64 = 3;
/// Taking in this many cells of a layout is one unit.
const CELLS_LOADED_PER_WORK: u64 = 16;

/// The steps from a number to those beside it. Nearly all that two numbers prove comes from such a pair.
const SIDE_BY_SIDE: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// A set of cells. Cell `x,y` is bit `x` of row `y + MARGIN`.
type Rows = [u64; 64];

/// A game on plain squares, in which a cell is opened as soon as it is proved safe.
pub(super) struct BitBoard {
    grid: Grid,
    safe: Rows,
    undecided_safe: Rows,
    undecided_mines: Rows,
    /// A bit for each row whose numbers may prove more than when they were last read.
    rows_to_read: u64,
    counting_rule: CountingRule,
    rows_read: u64,
    comparisons: u64,
    cells_loaded: u64,
}

impl BitBoard {
    /// `None` if the grid is too large, or is not plain squares.
    pub fn new(grid: Grid) -> Option<Self> {
        if !grid.is_plain() || usize::from(grid.width().max(grid.height())) > LONGEST_SIDE {
            return None;
        }
        Some(Self {
            grid,
            safe: [0; 64],
            undecided_safe: [0; 64],
            undecided_mines: [0; 64],
            rows_to_read: 0,
            counting_rule: CountingRule::new(grid),
            rows_read: 0,
            comparisons: 0,
            cells_loaded: 0,
        })
    }

    /// The work done in all its games so far.
    pub fn work(&self) -> u64 {
        self.rows_read / ROWS_READ_PER_WORK
            + self.comparisons / COMPARISONS_PER_WORK
            + self.cells_loaded / CELLS_LOADED_PER_WORK
            + self.counting_rule.work()
    }

    /// Begins a game on `layout` by opening `start`, which must be safe.
    pub fn begin(&mut self, layout: &Layout, start: Cell) {
        let whole_row = (1 << self.grid.width()) - 1;
        for (row, y) in layout.rows().zip(MARGIN..) {
            let mines = as_bits(row);
            self.undecided_mines[y] = mines;
            self.safe[y] = whole_row & !mines;
            self.undecided_safe[y] = self.safe[y];
        }
        self.cells_loaded += self.grid.area() as u64;
        self.decide(start);
        self.rows_to_read = self.board_rows();
    }

    /// Whether a game that has just begun must come to one of the commonest 50/50s, as half of all Expert deals
    /// do: two cells, or four in a square, whose mines could change places and no other number would change.
    pub fn has_fifty_fifty(&self) -> bool {
        let safe = &self.safe;
        let mines = &self.undecided_mines;
        let mut found = 0;
        // Each is marked at its top left cell, and holds only if none of the cells that could tell is safe.
        for y in self.rows() {
            let differs_from_right = (safe[y] & mines[y] >> 1) | (mines[y] & safe[y] >> 1);
            let differs_from_below = (safe[y] & mines[y + 1]) | (mines[y] & safe[y + 1]);
            let is_chequered = differs_from_right & differs_from_below & differs_from_below >> 1;
            let safe_level = with_rows_beside(safe, y);
            let safe_beyond = safe[y - 1] | safe[y + 2];
            found |= differs_from_right & !(safe_level << 1 | safe_level >> 2);
            found |= differs_from_below & !widened(safe_beyond);
            found |= is_chequered & !(safe_beyond << 1 | safe_beyond >> 2);
        }
        found != 0
    }

    /// Plays on as far as logic no harder than `hardest_allowed` goes. If that clears the board, it gives the
    /// hardest step that it took.
    pub fn play(&mut self, hardest_allowed: Grade) -> Option<Grade> {
        let mut hardest = Grade::Easy;
        loop {
            self.apply_one_number_rule();
            if self.undecided_safe[self.rows()].iter().all(|&row| row == 0) {
                return Some(hardest);
            }
            let step = if hardest_allowed >= Grade::Medium && self.apply_two_number_rule() {
                Grade::Medium
            } else if hardest_allowed == Grade::Hard && self.apply_counting_rule() {
                Grade::Hard
            } else {
                return None;
            };
            hardest = hardest.max(step);
            self.rows_to_read = self.board_rows();
        }
    }

    /// The cells that are open, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(|y| bits(self.open(y)).map(move |x| cell_at(x, y)))
    }

    pub fn is_undecided(&self, cell: Cell) -> bool {
        self.undecided(usize::from(cell.y) + MARGIN) >> cell.x & 1 == 1
    }

    /// The indices of the rows that hold the board.
    fn rows(&self) -> std::ops::Range<usize> {
        MARGIN..MARGIN + usize::from(self.grid.height())
    }

    /// A bit for each of [`Self::rows`].
    fn board_rows(&self) -> u64 {
        ((1 << self.grid.height()) - 1) << MARGIN
    }

    fn open(&self, y: usize) -> u64 {
        self.safe[y] & !self.undecided_safe[y]
    }

    fn undecided(&self, y: usize) -> u64 {
        self.undecided_safe[y] | self.undecided_mines[y]
    }

    /// The numbers in row `y` that touch an undecided cell.
    fn unfinished_numbers(&self, y: usize) -> u64 {
        self.open(y) & widened(self.undecided(y - 1) | self.undecided(y) | self.undecided(y + 1))
    }

    fn decide(&mut self, cell: Cell) {
        let y = usize::from(cell.y) + MARGIN;
        self.undecided_safe[y] &= !(1 << cell.x);
        self.undecided_mines[y] &= !(1 << cell.x);
    }

    /// Decides the neighbours of each number whose undecided neighbours are all safe, or all mines, until
    /// there is no such number.
    fn apply_one_number_rule(&mut self) {
        while self.rows_to_read != 0 {
            let mut rows_affected = 0;
            for y in bits(self.rows_to_read) {
                let safe_near = with_rows_beside(&self.undecided_safe, y);
                let mines_near = with_rows_beside(&self.undecided_mines, y);
                let proved_safe = widened(self.open(y) & !widened(mines_near)) & safe_near;
                let proved_mines = widened(self.open(y) & !widened(safe_near)) & mines_near;
                for near in y - 1..y + 2 {
                    self.undecided_safe[near] &= !proved_safe;
                    self.undecided_mines[near] &= !proved_mines;
                }
                // Three rows may have changed, and the numbers of five touch those.
                let has_changed = proved_safe | proved_mines != 0;
                rows_affected |= (0b11111 * u64::from(has_changed)) << (y - 2);
                self.rows_read += 1;
            }
            self.rows_to_read = rows_affected & self.board_rows();
        }
    }

    /// Compares numbers two at a time, and says whether that decided anything.
    fn apply_two_number_rule(&mut self) -> bool {
        let mut numbers = [0; 64];
        let mut rows_with_numbers = 0;
        for y in self.rows() {
            numbers[y] = self.unfinished_numbers(y);
            rows_with_numbers |= u64::from(numbers[y] != 0) << y;
        }
        let mut has_decided = false;
        for y in bits(rows_with_numbers) {
            for step in SIDE_BY_SIDE {
                has_decided |= self.compare_numbers(&numbers, y, step);
            }
        }
        if has_decided {
            return true;
        }
        for y in bits(rows_with_numbers) {
            for dy in -2..3_i32 {
                for dx in -2..3_i32 {
                    if dx.abs() + dy.abs() > 1 {
                        has_decided |= self.compare_numbers(&numbers, y, (dx, dy));
                    }
                }
            }
        }
        has_decided
    }

    /// Compares each of the `numbers` in row `y` with the one that lies `dx` across and `dy` down from it, and
    /// says whether that decided anything.
    ///
    /// A pair decides the cells that its numbers do not share just when the first number's are all mines, and
    /// the second's are all safe.
    #[inline(always)]
    fn compare_numbers(&mut self, numbers: &Rows, y: usize, (dx, dy): (i32, i32)) -> bool {
        self.comparisons += 1;
        let row = |down: i32| y.wrapping_add_signed(down as isize) % 64;
        // The cells of the row from which a step leads to one of `cells`.
        let reaching = |cells: &Rows, across: i32, down: i32| cells[row(down)].rotate_right(across as u32);
        let mut pairs = numbers[y] & reaching(numbers, dx, dy);
        if pairs == 0 {
            return false;
        }
        // The steps to the first number's own cells. The second's are the same, taken backward from it.
        let is_own = |across: i32, down: i32| (across - dx).abs() > 1 || (down - dy).abs() > 1;
        let mut has_cells_to_decide = 0;
        for (across, down) in Grid::AROUND.map(|(across, down)| (i32::from(across), i32::from(down))) {
            if is_own(across, down) {
                pairs &= !reaching(&self.undecided_safe, across, down);
                pairs &= !reaching(&self.undecided_mines, dx - across, dy - down);
                has_cells_to_decide |= reaching(&self.undecided_mines, across, down);
                has_cells_to_decide |= reaching(&self.undecided_safe, dx - across, dy - down);
            }
        }
        if pairs & has_cells_to_decide == 0 {
            return false;
        }
        for (across, down) in Grid::AROUND.map(|(across, down)| (i32::from(across), i32::from(down))) {
            if is_own(across, down) {
                self.undecided_mines[row(down)] &= !pairs.rotate_left(across as u32);
                self.undecided_safe[row(dy - down)] &= !pairs.rotate_left((dx - across) as u32);
            }
        }
        true
    }

    /// Decides all that the solver's count of the layouts proves, and says whether any of it is safe.
    fn apply_counting_rule(&mut self) -> bool {
        let mut numbers = Vec::new();
        let mut mines = 0;
        let mut cells = 0;
        for y in self.rows() {
            mines += self.undecided_mines[y].count_ones();
            cells += self.undecided(y).count_ones();
            for x in bits(self.unfinished_numbers(y)) {
                let mines_around = around(&self.undecided_mines, x, y);
                numbers.push(OpenNumber {
                    cell: cell_at(x, y),
                    undecided: mines_around | around(&self.undecided_safe, x, y),
                    mines_needed: mines_around.count_ones() as i8,
                });
            }
        }
        let proved = self.counting_rule.apply(&numbers, mines, cells);
        let safe_before = self.undecided_safe;
        if proved.is_interior_certain {
            let open: Rows = std::array::from_fn(|y| self.open(y));
            for y in self.rows() {
                let beside_numbers = widened(with_rows_beside(&open, y));
                self.undecided_safe[y] &= beside_numbers;
                self.undecided_mines[y] &= beside_numbers;
            }
        }
        for cell in proved.frontier {
            self.decide(cell);
        }
        self.undecided_safe != safe_before
    }
}

/// A bit for each of `row` that is true, with the first as the lowest.
fn as_bits(row: &[bool]) -> u64 {
    /// Multiplying by this gathers the lowest bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (eights, rest) = row.as_chunks::<8>();
    let mut packed = 0;
    for &is_set in rest.iter().rev() {
        packed = packed << 1 | u64::from(is_set);
    }
    for eight in eights.iter().rev() {
        packed = packed << 8 | u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(GATHER) >> 56;
    }
    packed
}

fn cell_at(x: usize, y: usize) -> Cell {
    Cell::new(x as u16, (y - MARGIN) as u16)
}

/// The cells of `row`, and those to their left and right.
fn widened(row: u64) -> u64 {
    row | row << 1 | row >> 1
}

/// The columns in which row `y`, or the row above or below it, has one of `cells`.
fn with_rows_beside(cells: &Rows, y: usize) -> u64 {
    cells[y - 1] | cells[y] | cells[y + 1]
}

/// Which neighbours of bit `x` in row `y` are among `cells`. Bit `n` is for the step `Grid::AROUND[n]`.
fn around(cells: &Rows, x: usize, y: usize) -> u8 {
    let [above, level, below] = [y - 1, y, y + 1].map(|y| (cells[y] << 1 >> x) as u8 & 0b111);
    above | (level & 0b001) << 3 | (level & 0b100) << 2 | below << 5
}
