//! Tests whether a chosen set of numbers rules something out, and trims that set to what is needed.

use super::count::{Constraint, Counter, Total, UseTotal};
use super::lattice::Lattice;
use crate::rules::{Cell, Grid, Layout, Position, Seen};

/// Trimming stops after this many counting steps, and keeps what it has not yet tested.
const MOST_WORK: u64 = 6_000_000;
/// How far from a cell its nearby numbers are looked for, in turn.
const REACHES: [u16; 7] = [1, 2, 4, 8, 16, 40, u16::MAX];

/// Some of a position's numbers, with some cells taken to be mines or safe.
#[derive(Clone, Debug, Default)]
pub(crate) struct Premises {
    pub clues: Vec<Cell>,
    /// Each with whether it is a mine.
    pub given: Vec<(Cell, bool)>,
    pub mine_count: bool,
}

pub(crate) struct Checker<'a> {
    position: &'a Position,
    lattice: Lattice,
    hidden: i64,
    counter: Counter,
    /// By cell. All `None` between checks.
    is_mine: Vec<Option<bool>>,
}

impl<'a> Checker<'a> {
    pub fn new(position: &'a Position) -> Self {
        let hidden = position.cells().iter().filter(|seen| seen.number().is_none()).count() as i64;
        let grid = position.grid();
        Self {
            position,
            lattice: Lattice::new(grid),
            hidden,
            counter: Counter::default(),
            is_mine: vec![None; grid.area()],
        }
    }

    pub fn is_tired(&self) -> bool {
        self.counter.work > MOST_WORK
    }

    /// Whether it is proved that no layout fits `premises`.
    pub fn refutes(&mut self, premises: &Premises) -> bool {
        let grid = self.position.grid();
        premises.given.iter().for_each(|&(cell, is_mine)| self.is_mine[grid.index(cell)] = Some(is_mine));
        let mut constraints: Vec<_> = premises.clues.iter().map(|&clue| self.constraint(clue)).collect();
        premises.given.iter().for_each(|&(cell, _)| self.is_mine[grid.index(cell)] = None);
        self.counter.work += (premises.clues.len() + premises.given.len()) as u64;
        if constraints.iter().any(|constraint| constraint.cells == 0 && constraint.need != 0) {
            return true;
        }
        constraints.retain(|constraint| constraint.cells != 0);
        let found = premises.given.iter().filter(|(_, is_mine)| *is_mine).count() as i64;
        let whole = Total::of(self.position, self.hidden);
        let total = Total { mines: whole.mines - found, cells: whole.cells - premises.given.len() as i64 };
        let use_total = if premises.mine_count { UseTotal::Yes } else { UseTotal::No };
        self.counter.count(&self.lattice, &constraints, total, use_total).is_err()
    }

    fn constraint(&self, clue: Cell) -> Constraint {
        let grid = self.position.grid();
        let mut constraint = Constraint {
            site: self.lattice.site(clue),
            cells: 0,
            need: self.position.get(clue).number().unwrap_or(0).min(9) as i8,
        };
        for (bit, &(dx, dy)) in Grid::AROUND.iter().enumerate() {
            let hidden = grid.offset(clue, dx, dy).filter(|&near| self.position.get(near).number().is_none());
            match hidden.map(|near| self.is_mine[grid.index(near)]) {
                Some(Some(is_mine)) => constraint.need -= i8::from(is_mine),
                Some(None) => constraint.cells |= 1 << bit,
                None => {}
            }
        }
        constraint
    }

    /// The few numbers near `centre` that are enough to refute `premises`, if they are refuted.
    pub fn core(&mut self, mut premises: Premises, centre: Cell) -> Option<Vec<Cell>> {
        let mut all = std::mem::take(&mut premises.clues);
        let grid = self.position.grid();
        all.sort_by_key(|&cell| grid.distance(cell, centre));
        REACHES.into_iter().find(|&reach| {
            premises.clues =
                all.iter().copied().take_while(|&clue| grid.distance(clue, centre) <= reach).collect();
            (reach == u16::MAX || !self.is_tired()) && self.refutes(&premises)
        })?;
        // Each that it holds without is dropped, farthest first.
        for index in (0..premises.clues.len()).rev() {
            if self.is_tired() {
                break;
            }
            let dropped = premises.clues.remove(index);
            if !self.refutes(&premises) {
                premises.clues.insert(index, dropped);
            }
        }
        Some(premises.clues)
    }
}

/// A layout that fits every number and the mine total, in which `supposed` is a mine or is clear. `None` if there is none, or if finding one is too much work.
pub(crate) fn fitting_layout(position: &Position, supposed: Cell, is_mine: bool) -> Option<Layout> {
    let (grid, total) = (position.grid(), position.countable());
    let is_open = |cell: Cell| position.get(cell).number().is_some();
    let clues = grid.cells().filter(|&cell| is_open(cell) && position.hidden_around(cell).next().is_some());
    let mut premises =
        Premises { clues: clues.collect(), given: vec![(supposed, is_mine)], mine_count: total.is_some() };
    let (mut frontier, interior): (Vec<_>, Vec<_>) = grid
        .cells()
        .filter(|&cell| !is_open(cell) && cell != supposed)
        .partition(|&cell| grid.neighbours(cell).any(is_open));
    // Flags are tried first, so that the layout agrees with the player wherever it can.
    frontier.sort_by_key(|&cell| position.get(cell) != Seen::Flagged);

    let mut checker = Checker::new(position);
    for cell in frontier {
        if checker.is_tired() {
            return None;
        }
        premises.given.push((cell, true));
        if checker.refutes(&premises) {
            premises.given.pop();
        }
    }
    let mines: Vec<_> =
        premises.given.iter().filter_map(|&(cell, is_mine)| is_mine.then_some(cell)).collect();
    let missing = total.map_or(mines.len(), |total| total as usize).checked_sub(mines.len())?;
    let mut is_mine = vec![false; grid.area()];
    // The rest touch no number, so they are spread evenly.
    let spread = (0..missing)
        .filter_map(|nth| interior.get((nth as u64 * interior.len() as u64 / missing as u64) as usize));
    mines.iter().chain(spread).for_each(|&mine| is_mine[grid.index(mine)] = true);

    // A count that gave up refutes nothing, so the result has to be checked.
    let layout = Layout::from_flags(grid, is_mine);
    let agrees = |(seen, number): (&Seen, u8)| seen.number().is_none_or(|shown| shown == number);
    (total.is_none_or(|total| total == layout.mine_count())
        && position.cells().iter().zip(layout.numbers()).all(agrees))
    .then_some(layout)
}
