//! Makes a small random board that is likely to lead to a given pattern.
//!
//! Chance alone would rarely bring most patterns about, so the pattern's picture is laid into the board
//! first, and the other mines after it. Changing any figure here changes the puzzle that a seed gives.

use std::ops::RangeInclusive;

use crate::rng::SeededRng;
use crate::rules::{Cell, Grid, Layout};
use crate::solver::Pattern;
use crate::solver::pattern::{PatternFamily, Shape, TileRole};

/// The percentage of the unplanned tiles that get a mine: about the density of Expert.
const MINE_PERCENT: usize = 21;
/// A board whose percentage of mines is outside this range does not look like a piece of a real game.
const REALISTIC_MINE_PERCENT: RangeInclusive<usize> = 14..=27;
/// In a reduction, the percentage of the picture's open tiles that become mines to subtract.
const EXTRA_MINE_PERCENT: usize = 25;
/// How often mines are thrown at a picture's undecided tiles before giving up. A picture has at most five
/// of those, and so at most this many ways to fill them.
const MAX_MINE_TRIES: usize = 32;
/// How many places are tried for the first click. Giving up costs only another board.
const MAX_START_TRIES: usize = 16;
/// The first click is at most this far from an open tile of the picture, so that its opening reaches that.
const START_REACH: u16 = 2;

/// A board made for a pattern.
pub(super) struct PlannedBoard {
    pub layout: Layout,
    /// The tiles to open before play begins.
    pub open: Vec<Cell>,
    /// The picture's hidden tiles, which play must leave undecided. Empty if the pattern has no picture.
    pub hidden_pattern_tiles: Vec<(Cell, TileRole)>,
}

/// A small random board on which play may lead to `pattern`.
///
/// It plants one of the pattern's shapes, if it has any, keeps a place clear for the first click, and
/// scatters mines over the rest. `None` if any of that fails, or if the density of mines is unlike a real
/// game's.
pub(super) fn board_for(pattern: Pattern, rng: &mut SeededRng) -> Option<PlannedBoard> {
    let grid = random_size(pattern, rng)?;
    let mut planner = Planner {
        grid,
        plan: vec![Plan::Free; grid.area()],
        open: Vec::new(),
        hidden_pattern_tiles: Vec::new(),
    };
    // A reduction is any pattern along a straight wall of tiles, with extra mines to subtract.
    let subtracting = pattern == Pattern::Reduction;
    let shapes = Shape::all()
        .iter()
        .filter(|shape| shape.pattern == pattern || (subtracting && shape.family == PatternFamily::Wall));
    if let Some(shape) = shapes.clone().nth(rng.below(shapes.count())) {
        planner.plant_pattern(shape, subtracting, rng)?;
    }
    planner.reserve_first_click(rng)?;

    let is_mine = |plan: &Plan| match plan {
        Plan::Free => rng.below(100) < MINE_PERCENT,
        Plan::Clear => false,
        Plan::Mine => true,
    };
    let layout = Layout::from_mine_mask(grid, planner.plan.iter().map(is_mine).collect());
    if !REALISTIC_MINE_PERCENT.contains(&(layout.mine_count() as usize * 100 / grid.area())) {
        return None;
    }
    Some(PlannedBoard { layout, open: planner.open, hidden_pattern_tiles: planner.hidden_pattern_tiles })
}

/// A random board size, from 6x5 to 10x8, that suits a puzzle about `pattern`.
fn random_size(pattern: Pattern, rng: &mut SeededRng) -> Option<Grid> {
    let least_height = match pattern {
        // A count is made at the end of a game, which a smaller board reaches sooner.
        Pattern::MineCount => 5,
        // These fix so much of a small board that the same puzzles would keep coming.
        Pattern::OneTwoTwoOne | Pattern::CornerOneThreeOne | Pattern::CornerTwoTwoTwo | Pattern::TPattern => {
            7
        }
        _ => 6,
    };
    let width = least_height + 1 + rng.below(3) as u64;
    let height = least_height + rng.below(2) as u64;
    Grid::new(width, height).ok()
}

/// What has been settled for a tile before the other mines are laid.
#[derive(Clone, Copy, PartialEq)]
enum Plan {
    /// It is left to chance.
    Free,
    Clear,
    Mine,
}

/// Gathers the mines and the open tiles that a board must have.
struct Planner {
    grid: Grid,
    /// For each tile, in reading order.
    plan: Vec<Plan>,
    open: Vec<Cell>,
    hidden_pattern_tiles: Vec<(Cell, TileRole)>,
}

impl Planner {
    fn set(&mut self, cell: Cell, plan: Plan) {
        self.plan[self.grid.index(cell)] = plan;
    }

    fn open(&mut self, cell: Cell) {
        self.set(cell, Plan::Clear);
        self.open.push(cell);
    }

    /// Plants `shape`, the diagram of a pattern, at a random place on the board being planned. It opens the
    /// shape's numbers, and puts mines under its hidden tiles to match them. `None` if it does not fit there.
    ///
    /// When `subtracting`, some tiles that the diagram has open become extra mines, which the player must
    /// subtract from the numbers to see the pattern.
    fn plant_pattern(&mut self, shape: &Shape, subtracting: bool, rng: &mut SeededRng) -> Option<()> {
        let grid = self.grid;
        let origin = grid.cell(rng.below(grid.area()));
        let place = |(dx, dy)| grid.offset(origin, dx, dy);
        // First the tiles around the numbers. Each has an offset from `origin`, and a role in the pattern.
        for &(at, role) in &shape.around {
            // The diagram's hidden tiles must be on the board, and are listed in `hidden_pattern_tiles`. Its
            // open tiles may be off the board, since an edge does as well as an open tile.
            if matches!(role, TileRole::Undecided | TileRole::Mine | TileRole::Safe) {
                self.hidden_pattern_tiles.push((place(at)?, role));
            } else if let Some(cell) = place(at) {
                if subtracting && rng.below(100) < EXTRA_MINE_PERCENT {
                    self.set(cell, Plan::Mine);
                } else {
                    self.open(cell);
                }
            }
        }
        let mut numbers = Vec::new();
        for &(at, number) in &shape.numbers {
            let cell = place(at)?;
            self.open(cell);
            numbers.push((cell, number));
        }
        // Random choices of mines among the hidden tiles are tried until one fits the numbers.
        let mines = (0..MAX_MINE_TRIES).find_map(|_| self.try_random_mines(&numbers, rng))?;
        for &(cell, _) in &self.hidden_pattern_tiles {
            self.plan[grid.index(cell)] = if mines.contains(&cell) { Plan::Mine } else { Plan::Clear };
        }
        Some(())
    }

    /// One random try at choosing which hidden tiles of the planted pattern are mines: those that the pattern
    /// proves, and each undecided one by a coin toss. `None` unless each of `numbers` gets its count.
    fn try_random_mines(&self, numbers: &[(Cell, u8)], rng: &mut SeededRng) -> Option<Vec<Cell>> {
        let mut mines = Vec::new();
        for &(cell, role) in &self.hidden_pattern_tiles {
            if role == TileRole::Mine || (role == TileRole::Undecided && rng.below(2) == 0) {
                mines.push(cell);
            }
        }
        let fits = |&(clue, number): &(Cell, u8)| {
            mines.iter().filter(|&&mine| self.grid.touches(mine, clue)).count() == usize::from(number)
        };
        if numbers.iter().all(fits) { Some(mines) } else { None }
    }

    /// Picks a random cell for the first click, and keeps mines off it and its neighbours so that it is a
    /// zero. `None` if no suitable cell turned up in [`MAX_START_TRIES`] tries.
    fn reserve_first_click(&mut self, rng: &mut SeededRng) -> Option<()> {
        let grid = self.grid;
        let start = (0..MAX_START_TRIES)
            .map(|_| grid.cell(rng.below(grid.area())))
            .find(|&start| self.can_start_at(start))?;
        for cell in grid.with_neighbours(start) {
            self.set(cell, Plan::Clear);
        }
        self.open.push(start);
        Some(())
    }

    /// Whether the first click, which must be a zero, can go at `start`. It must be near the open tiles of
    /// the pattern planted in the board, if there is one. It must not be on or beside a planned mine, or any
    /// of the pattern's hidden tiles.
    fn can_start_at(&self, start: Cell) -> bool {
        let grid = self.grid;
        let is_near =
            self.open.is_empty() || self.open.iter().any(|&cell| grid.distance(cell, start) <= START_REACH);
        let opens_the_pattern =
            self.hidden_pattern_tiles.iter().any(|&(cell, _)| grid.is_or_touches(cell, start));
        let has_a_mine = grid.with_neighbours(start).any(|cell| self.plan[grid.index(cell)] == Plan::Mine);
        is_near && !opens_the_pattern && !has_a_mine
    }
}
