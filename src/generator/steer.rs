//! Moves mines, one at a time, until a board has a 3BV in a range.
//!
//! 3BV is the number of openings plus the number of *lone* numbers, which touch no blank. A move's effect on
//! the lone numbers can be seen close by, but its effect on the openings cannot. So each round measures the
//! whole board, and then changes the lone numbers by as many as the 3BV is out.

use super::draft::Draft;
use super::work;
use crate::rng::SeededRng;
use crate::rules::{BbbvRange, Cell, Figures, Game, Grid, Layout};

/// How many moves are tried in one step.
const TRIES_PER_STEP: usize = 5000;
/// A round tries at most one move for every so many cells, so that it costs about as much as a few measurings.
const CELLS_PER_TRY: usize = 4;
/// It gives up after this many rounds in a row that come no nearer to the range.
const MOST_ROUNDS_IN_VAIN: u32 = 200;
/// What trying one move costs.
const WORK_PER_TRY: u64 = 30;

pub(super) enum Steered {
    NotYet,
    InRange,
    GaveUp,
}

/// The fewest left clicks that clear `layout`.
pub(super) fn bbbv_of(layout: &Layout) -> u32 {
    Figures::of(&Game::new(layout)).bbbv
}

pub(super) struct Steering {
    range: BbbvRange,
    board: LoneNumbers,
    /// The mines that may be moved.
    movable: Vec<Cell>,
    /// How many lone numbers this round aims at, and how many more moves it may try.
    aim: i64,
    tries_left: usize,
    smallest_miss: u64,
    rounds_in_vain: u32,
    pub work: u64,
}

impl Steering {
    pub fn new(draft: &Draft, range: BbbvRange) -> Self {
        let grid = draft.grid();
        Self {
            range,
            board: LoneNumbers::of(&draft.layout),
            movable: draft.layout.mines().filter(|&mine| !draft.fixed[grid.index(mine)]).collect(),
            aim: 0,
            tries_left: 0,
            smallest_miss: u64::MAX,
            rounds_in_vain: 0,
            work: work::bbbv(grid),
        }
    }

    /// Tries some moves, or at the end of a round puts them into `draft` and measures it.
    pub fn step(&mut self, draft: &mut Draft, rng: &mut SeededRng) -> Steered {
        if self.tries_left == 0 || self.board.lone_count == self.aim {
            return self.end_round(draft);
        }
        for _ in 0..self.tries_left.min(TRIES_PER_STEP) {
            self.tries_left -= 1;
            self.work += WORK_PER_TRY;
            self.try_a_move(&draft.fixed, rng);
            if self.board.lone_count == self.aim {
                break;
            }
        }
        Steered::NotYet
    }

    fn end_round(&mut self, draft: &mut Draft) -> Steered {
        let grid = draft.grid();
        draft.layout =
            Layout::from_mine_mask(grid, self.board.mines.clone()).with_start(draft.layout.start());
        self.work += work::bbbv(grid);
        let bbbv = bbbv_of(&draft.layout);
        let miss = i64::from(bbbv.clamp(self.range.least, self.range.most)) - i64::from(bbbv);
        if miss == 0 {
            return Steered::InRange;
        }
        if miss.unsigned_abs() < self.smallest_miss {
            self.smallest_miss = miss.unsigned_abs();
            self.rounds_in_vain = 0;
        }
        self.rounds_in_vain += 1;
        if self.rounds_in_vain > MOST_ROUNDS_IN_VAIN || self.movable.is_empty() {
            return Steered::GaveUp;
        }
        self.aim = self.board.lone_count + miss;
        self.tries_left = grid.area().div_ceil(CELLS_PER_TRY);
        Steered::NotYet
    }

    /// Moves a random mine, unless that leads away from the aim.
    fn try_a_move(&mut self, fixed: &[bool], rng: &mut SeededRng) {
        let grid = self.board.grid;
        let Some(to) = self.random_place(rng) else { return };
        if fixed[grid.index(to)] || self.board.mines[grid.index(to)] {
            return;
        }
        let pick = rng.below(self.movable.len());
        let from = self.movable[pick];
        let miss_before = self.board.lone_count.abs_diff(self.aim);
        self.board.move_mine(from, to);
        if self.board.lone_count.abs_diff(self.aim) <= miss_before {
            self.movable[pick] = to;
        } else {
            self.board.move_mine(to, from);
        }
    }

    /// Half the time it is near a mine. On a sparse board, only such a place makes any difference.
    fn random_place(&self, rng: &mut SeededRng) -> Option<Cell> {
        let grid = self.board.grid;
        if rng.below(2) == 0 {
            return Some(grid.cell(rng.below(grid.area())));
        }
        let mine = self.movable[rng.below(self.movable.len())];
        grid.offset(mine, rng.below(5) as i16 - 2, rng.below(5) as i16 - 2)
    }
}

/// A board that keeps count of its lone numbers as its mines move. Each list is in reading order.
struct LoneNumbers {
    grid: Grid,
    mines: Vec<bool>,
    /// The mines on or beside each cell. A cell with none is a blank.
    mines_near: Vec<u8>,
    /// The blanks on or beside each cell.
    blanks_near: Vec<u8>,
    lone_count: i64,
}

impl LoneNumbers {
    fn of(layout: &Layout) -> Self {
        let grid = layout.grid();
        let mines = layout.mine_mask().to_vec();
        let mines_near = count_on_or_beside(grid, &mines);
        let blanks: Vec<bool> = mines_near.iter().map(|&count| count == 0).collect();
        let blanks_near = count_on_or_beside(grid, &blanks);
        let lone = mines.iter().zip(&blanks_near).filter(|&(&is_mine, &blanks)| !is_mine && blanks == 0);
        Self { grid, lone_count: lone.count() as i64, mines, mines_near, blanks_near }
    }

    // A mine never touches a blank. So the cells that touch none are the lone numbers and the mines, and since
    // a move keeps the number of mines, the two counts change alike.
    fn move_mine(&mut self, from: Cell, to: Cell) {
        self.mines[self.grid.index(from)] = false;
        self.mines[self.grid.index(to)] = true;
        for cell in self.grid.neighbours(from).chain([from]) {
            let mines = &mut self.mines_near[self.grid.index(cell)];
            *mines -= 1;
            if *mines == 0 {
                self.add_blanks_at(cell, 1);
            }
        }
        for cell in self.grid.neighbours(to).chain([to]) {
            let mines = &mut self.mines_near[self.grid.index(cell)];
            *mines += 1;
            if *mines == 1 {
                self.add_blanks_at(cell, -1);
            }
        }
    }

    /// Records that `blank` has become a blank, with a `change` of 1, or is one no longer, with -1.
    fn add_blanks_at(&mut self, blank: Cell, change: i8) {
        for cell in self.grid.neighbours(blank).chain([blank]) {
            let blanks = &mut self.blanks_near[self.grid.index(cell)];
            self.lone_count -= i64::from(*blanks == 0);
            *blanks = blanks.wrapping_add_signed(change);
            self.lone_count += i64::from(*blanks == 0);
        }
    }
}

/// For each cell in reading order, how many of it and its neighbours are true in `marks`.
fn count_on_or_beside(grid: Grid, marks: &[bool]) -> Vec<u8> {
    let beside = Layout::from_mine_mask(grid, marks.to_vec()).numbers();
    beside.iter().zip(marks).map(|(&beside, &own)| beside + u8::from(own)).collect()
}
