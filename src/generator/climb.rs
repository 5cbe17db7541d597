//! Changes a small board, one cell at a time, until play stalls at a pattern's picture.
//!
//! Some pictures hardly ever come about by chance near the first click, such as the 2-2-2 corner.

use super::bit_board::BitBoard;
use crate::rng::SeededRng;
use crate::rules::{Cell, Grade, Layout, Pattern};
use crate::solver::pattern::{PatternFamily, Shape, TileRole};

/// The picture's first number is put at most this far from the first click.
const REACH: i16 = 4;
/// A wrong number in the picture counts as this many faults, so that the mines are put right before the rest.
const FAULTS_PER_WRONG_MINE: u32 = 3;
/// This many open cells that are too far from the first click count as one fault.
const FAR_CELLS_PER_FAULT: u32 = 4;
/// After this many changes it is better to begin again, with the picture somewhere else.
const MOST_CHANGES: u32 = 1500;

/// Whether `pattern` has a picture that shows once two numbers at a time prove no more.
pub(super) fn can_climb_to(pattern: Pattern) -> bool {
    shapes_of(pattern).next().is_some()
}

fn shapes_of(pattern: Pattern) -> impl Iterator<Item = &'static Shape> {
    Shape::all()
        .iter()
        .filter(move |shape| shape.pattern == pattern && shape.family == PatternFamily::Several)
}

pub(super) struct Climb {
    layout: Layout,
    start: Cell,
    /// The picture's numbers, and the tiles around them.
    numbers: Vec<(Cell, u8)>,
    around: Vec<(Cell, TileRole)>,
    /// How far `layout` is from stalling at the picture.
    faults: u32,
    changes: u32,
}

impl Climb {
    /// Begins from `layout`, with the picture turned and placed at random. `None` if it does not fit there.
    pub fn new(pattern: Pattern, layout: Layout, start: Cell, rng: &mut SeededRng) -> Option<Self> {
        let grid = layout.grid();
        let shape = shapes_of(pattern).nth(rng.below(shapes_of(pattern).count()))?;
        let mut random_step = || rng.below(2 * REACH as usize + 1) as i16 - REACH;
        let origin = grid.offset(start, random_step(), random_step())?;
        let place = |(dx, dy)| grid.offset(origin, dx, dy);
        let numbers =
            shape.numbers.iter().map(|&(at, number)| Some((place(at)?, number))).collect::<Option<_>>()?;
        let mut around = Vec::new();
        for &(at, role) in &shape.around {
            match place(at) {
                Some(cell) if is_hidden(role) && grid.is_or_touches(cell, start) => return None,
                Some(cell) => around.push((cell, role)),
                None if is_hidden(role) => return None,
                // An edge does as well as an open tile.
                None => {}
            }
        }
        Some(Self { layout, start, numbers, around, faults: u32::MAX, changes: 0 })
    }

    pub fn is_over(&self) -> bool {
        self.changes >= MOST_CHANGES
    }

    /// Adds or removes a random mine, unless that makes things worse or takes more than `most_mines`. Gives the
    /// new layout if it stalls at the picture, with no open cell for which `is_too_far` holds.
    pub fn change(
        &mut self,
        board: &mut BitBoard,
        most_mines: u32,
        is_too_far: impl Fn(Cell) -> bool,
        rng: &mut SeededRng,
    ) -> Option<Layout> {
        self.changes += 1;
        let grid = self.layout.grid();
        let mut mines = self.layout.mine_mask().to_vec();
        let index = rng.below(grid.area());
        mines[index] ^= true;
        if mines[index] && rng.below(2) == 0 {
            // Some mines are moved and not added, or the board would drift toward being half mines.
            let from = self.layout.mines().nth(rng.below(self.layout.mine_count() as usize))?;
            mines[grid.index(from)] = false;
        }
        let changed = Layout::from_mine_mask(grid, mines);
        if grid.is_or_touches(grid.cell(index), self.start) || changed.mine_count() > most_mines {
            return None;
        }
        board.begin(&changed, self.start);
        board.play(Grade::Medium);
        let too_far = board.open_cells().filter(|&cell| is_too_far(cell)).count() as u32;
        let faults = self.faults_in_picture(&changed, board) + too_far.div_ceil(FAR_CELLS_PER_FAULT);
        if faults > self.faults {
            return None;
        }
        self.layout = changed;
        self.faults = faults;
        (faults == 0).then(|| self.layout.clone())
    }

    /// How much differs from the picture, in `layout` and in the stalled game on `board`.
    fn faults_in_picture(&self, layout: &Layout, board: &BitBoard) -> u32 {
        let mut wrong_mines = 0;
        let mut wrong_covers = 0;
        for &(cell, number) in &self.numbers {
            let mines_around = layout.grid().neighbours(cell).filter(|&near| layout.is_mine(near)).count();
            wrong_mines += mines_around.abs_diff(number.into()) as u32 + u32::from(layout.is_mine(cell));
            wrong_covers += u32::from(board.is_undecided(cell));
        }
        for &(cell, role) in &self.around {
            if role != TileRole::Undecided {
                wrong_mines += u32::from(layout.is_mine(cell) != (role == TileRole::Mine));
            }
            if is_hidden(role) || role == TileRole::Open {
                wrong_covers += u32::from(board.is_undecided(cell) != is_hidden(role));
            }
        }
        FAULTS_PER_WRONG_MINE * wrong_mines + wrong_covers
    }
}

/// Whether the picture has this tile hidden in its usual form.
fn is_hidden(role: TileRole) -> bool {
    matches!(role, TileRole::Undecided | TileRole::Mine | TileRole::Safe)
}
