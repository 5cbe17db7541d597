//! Finds a puzzle by playing a small game up to the moment when the pattern is all that is left.
//!
//! Chance alone would rarely bring most patterns about, so their pictures are laid into the board
//! before the other mines. Most boards are then thrown away, because play spoils the picture.

use std::ops::RangeInclusive;

use crate::rng::SeededRng;
use crate::rules::{Cell, Grid, Layout, Position, Seen};
use crate::solver::pattern::{PatternFamily, Shape, TileRole};
use crate::solver::{self, Deductions, Hint, HintStep, Pattern};

/// About the density of Expert.
const MINES_IN_100: usize = 21;
/// A board outside this density does not look like a piece of a real game.
const LIFELIKE_IN_100: RangeInclusive<usize> = 14..=27;
/// How often a tile that a wall picture has open becomes a mine to subtract.
const SUBTRACTED_IN_100: usize = 25;
const MOST_SAFE: usize = 7;
/// A longer chain or count is toil, not insight.
const MOST_CLUES: usize = 6;
const MOST_TILES_TO_COUNT: usize = 12;

/// What the plan has settled for a tile before the other mines are laid.
#[derive(Clone, Copy, PartialEq)]
enum Plan {
    Free,
    Clear,
    Mine,
}

/// A board, and the game on it so far.
pub(super) struct Sketch {
    layout: Layout,
    numbers: Vec<u8>,
    position: Position,
    known: Deductions,
    /// The picture's hidden tiles, which play must leave undecided.
    pictured: Vec<(Cell, TileRole)>,
}

pub(super) struct Moment {
    pub position: Position,
    pub safe: Vec<Cell>,
    pub hint: Hint,
}

/// The mines and the open tiles that a board must have.
struct Planner {
    grid: Grid,
    plan: Vec<Plan>,
    open: Vec<Cell>,
    pictured: Vec<(Cell, TileRole)>,
}

impl Planner {
    fn set(&mut self, cell: Cell, plan: Plan) {
        self.plan[self.grid.index(cell)] = plan;
    }

    fn open(&mut self, cell: Cell) {
        self.set(cell, Plan::Clear);
        self.open.push(cell);
    }

    /// `None` if the shape does not fit where it fell.
    fn lay(&mut self, shape: &Shape, subtracting: bool, rng: &mut SeededRng) -> Option<()> {
        let grid = self.grid;
        let origin = grid.cell(rng.below(grid.area()));
        let place = |(dx, dy)| grid.offset(origin, dx, dy);
        for &(at, mark) in &shape.around {
            match (mark, place(at)) {
                (TileRole::Undecided | TileRole::Mine | TileRole::Safe, cell) => {
                    self.pictured.push((cell?, mark))
                }
                (_, None) => {}
                (_, Some(cell)) if subtracting && rng.below(100) < SUBTRACTED_IN_100 => {
                    self.set(cell, Plan::Mine)
                }
                (_, Some(cell)) => self.open(cell),
            }
        }
        let numbers: Vec<_> =
            shape.numbers.iter().map(|&(at, number)| Some((place(at)?, number))).collect::<Option<_>>()?;
        numbers.iter().for_each(|&(cell, _)| self.open(cell));

        // A picture has at most five undecided tiles, so a few throws find mines that fit it.
        let mines = (0..32).find_map(|_| {
            let is_mine = |(_, mark): &&(Cell, TileRole)| {
                *mark == TileRole::Mine || *mark == TileRole::Undecided && rng.below(2) == 0
            };
            let mines: Vec<_> = self.pictured.iter().filter(is_mine).map(|&(cell, _)| cell).collect();
            let fits = |&(clue, number): &(Cell, u8)| {
                mines.iter().filter(|&&mine| grid.touches(mine, clue)).count() == usize::from(number)
            };
            numbers.iter().all(fits).then_some(mines)
        })?;
        for &(cell, _) in &self.pictured {
            self.plan[grid.index(cell)] = if mines.contains(&cell) { Plan::Mine } else { Plan::Clear };
        }
        Some(())
    }

    /// Clears the space for a first click, within reach of the picture if there is one.
    fn start(&mut self, rng: &mut SeededRng) -> Option<()> {
        let grid = self.grid;
        let fits = |&start: &Cell| {
            (self.open.is_empty() || self.open.iter().any(|&cell| grid.distance(cell, start) <= 2))
                && self.pictured.iter().all(|&(cell, _)| !grid.is_or_touches(cell, start))
                && grid.with_neighbours(start).all(|cell| self.plan[grid.index(cell)] != Plan::Mine)
        };
        let start = (0..16).map(|_| grid.cell(rng.below(grid.area()))).find(fits)?;
        grid.with_neighbours(start).for_each(|cell| self.set(cell, Plan::Clear));
        self.open.push(start);
        Some(())
    }
}

impl Sketch {
    /// A random board that may come to `pattern`.
    pub fn draw(pattern: Pattern, rng: &mut SeededRng) -> Option<Self> {
        let least = match pattern {
            // A count is made at the end of a game, which a smaller board reaches sooner.
            Pattern::MineCount => 5,
            // These fix so much of a small board that the same puzzles would keep coming.
            Pattern::OneTwoTwoOne
            | Pattern::CornerOneThreeOne
            | Pattern::CornerTwoTwoTwo
            | Pattern::TPattern => 7,
            _ => 6,
        };
        let grid = Grid::new(least + 1 + rng.below(3) as u64, least + rng.below(2) as u64).ok()?;
        let mut planner =
            Planner { grid, plan: vec![Plan::Free; grid.area()], open: Vec::new(), pictured: Vec::new() };
        let subtracting = pattern == Pattern::Reduction;
        let shapes = Shape::all()
            .iter()
            .filter(|shape| shape.pattern == pattern || subtracting && shape.family == PatternFamily::Wall);
        if let Some(shape) = shapes.clone().nth(rng.below(shapes.count())) {
            planner.lay(shape, subtracting, rng)?;
        }
        planner.start(rng)?;

        let is_mine =
            |&plan: &Plan| plan == Plan::Mine || plan == Plan::Free && rng.below(100) < MINES_IN_100;
        let layout = Layout::from_flags(grid, planner.plan.iter().map(is_mine).collect());
        if !LIFELIKE_IN_100.contains(&(layout.mine_count() as usize * 100 / grid.area())) {
            return None;
        }
        let position = Position::hidden(grid, layout.mine_count());
        let known = Deductions::new(&position);
        let mut sketch =
            Self { numbers: layout.numbers(), layout, position, known, pictured: planner.pictured };
        planner.open.into_iter().for_each(|cell| sketch.open(cell));
        Some(sketch)
    }

    fn open(&mut self, cell: Cell) {
        if self.position.get(cell).number().is_none() {
            let number = self.numbers[self.layout.grid().index(cell)];
            self.position.set(cell, Seen::Open(number));
            self.known.open(cell, number);
        }
    }

    /// Plays all that follows from one number at a time. `None` if that spoils the picture.
    fn play_the_obvious(&mut self) -> Option<()> {
        loop {
            self.known.apply_singles().ok()?;
            if self.pictured.iter().any(|&(cell, _)| !self.known.is_undecided(cell)) {
                return None;
            }
            let Some(cell) = self.known.take_safe() else { return Some(()) };
            self.open(cell);
        }
    }

    /// Plays on, by proof alone, until `pattern` is the way forward and all else follows from it.
    pub fn play_until(mut self, pattern: Pattern) -> Option<Moment> {
        if pattern == Pattern::OneNumber {
            return self.plain_moment();
        }
        // Each round opens a tile, so this ends.
        loop {
            self.play_the_obvious()?;
            let elsewhere = if self.pictured.is_empty() {
                let by_pairs = follow(self.known.clone(), Rules::Pairs)?;
                if by_pairs.is_empty() {
                    return self.unpictured_moment(pattern);
                }
                by_pairs
            } else {
                let mut known = self.known.clone();
                for &(cell, mark) in self.pictured.iter().filter(|(_, mark)| *mark != TileRole::Undecided) {
                    known.suppose(cell, mark == TileRole::Mine);
                }
                let from_picture = follow(known, Rules::Singles)?;
                let mut safe = solver::odds(&self.position).ok()?.safe();
                safe.retain(|cell| !from_picture.contains(cell));
                if safe.is_empty() {
                    return self.moment(pattern);
                }
                safe
            };
            elsewhere.into_iter().for_each(|cell| self.open(cell));
        }
    }

    /// Part of the way into a game, where single numbers prove a few tiles safe and nothing else proves more.
    fn plain_moment(mut self) -> Option<Moment> {
        loop {
            let flagged = self.known.clone();
            self.known.apply_singles().ok()?;
            let safe: Vec<_> = self.known.safe_cells().collect();
            // The newest mines are left for the player to find.
            let found = std::mem::replace(&mut self.known, flagged);
            let moment = self.moment(Pattern::OneNumber).filter(|moment| moment.safe.len() == safe.len());
            let has_blank = safe.iter().any(|&cell| {
                self.position.grid().neighbours(cell).any(|near| self.position.get(near) == Seen::Open(0))
            });
            if safe.is_empty() || (moment.is_some() && !has_blank) {
                return moment;
            }
            self.known = found;
            safe.into_iter().for_each(|cell| self.open(cell));
        }
    }

    /// A chain or a count, where two numbers at a time get nowhere.
    fn unpictured_moment(&mut self, pattern: Pattern) -> Option<Moment> {
        // The player has found the mines that two numbers prove.
        self.known.exhaust_pairs().ok()?;
        if pattern == Pattern::MineCount
            && (self.known.mines_left() == 0 || self.known.undecided_count() as usize > MOST_TILES_TO_COUNT)
        {
            return None;
        }
        let moment = self.moment(pattern)?;
        let crux = moment.hint.crux()?;
        if pattern == Pattern::Chain {
            let mut known = self.known.clone();
            known.suppose(moment.hint.cell, false);
            if crux.is_bare() || follow(known, Rules::Pairs)?.len() < moment.safe.len() {
                return None;
            }
        }
        (crux.clues.len() <= MOST_CLUES).then_some(moment)
    }

    /// The position with its known mines flagged, if it makes a good puzzle.
    fn moment(&self, pattern: Pattern) -> Option<Moment> {
        let mut position = self.position.clone();
        for mine in self.known.mines() {
            position.set(mine, Seen::Flagged);
        }
        if !looks_played(&position) {
            return None;
        }
        let odds = solver::odds(&position).ok()?;
        let safe = odds.safe();
        if !odds.is_exact() || safe.len() > MOST_SAFE {
            return None;
        }
        let hint = solver::hint::hint(&position, &[], None)?;
        (hint.pattern() == Some(pattern) && !hint.steps.iter().any(HintStep::is_bare)).then_some(Moment {
            position,
            safe,
            hint,
        })
    }
}

#[derive(PartialEq)]
enum Rules {
    Singles,
    Pairs,
}

/// The cells that `rules` prove safe, with no tile opened on the way.
fn follow(mut known: Deductions, rules: Rules) -> Option<Vec<Cell>> {
    known.apply_singles().ok()?;
    if rules == Rules::Pairs {
        known.exhaust_pairs().ok()?;
    }
    Some(known.safe_cells().collect())
}

/// Whether a good part of the board is open, all in one piece with its flags.
fn looks_played(position: &Position) -> bool {
    let grid = position.grid();
    let mut unreached: Vec<_> = position.cells().iter().map(|&seen| seen != Seen::Hidden).collect();
    let played = unreached.iter().filter(|&&is_played| is_played).count();
    let mut edge = Vec::from_iter(grid.cells().find(|&cell| unreached[grid.index(cell)]));
    while let Some(cell) = edge.pop() {
        edge.extend(grid.neighbours(cell).filter(|&near| std::mem::take(&mut unreached[grid.index(near)])));
    }
    played * 3 >= grid.area() && !unreached.contains(&true)
}
