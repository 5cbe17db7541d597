//! Tests whether a chosen set of numbers rules something out, and trims that set to what is needed.

use super::count::{Constraint, Counter, Total, UseTotal};
use super::lattice::Lattice;
use crate::rules::{Cell, Grid, Layout, Position, Seen};

/// Trimming stops after this many counting steps, and keeps what it has not yet tested.
const MOST_WORK: u64 = 6_000_000;
/// How far from a cell its nearby numbers are looked for, in turn.
const REACHES: [u16; 6] = [1, 2, 4, 8, 16, 40];

/// Some of a position's numbers, with some cells taken to be mines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Premises {
    pub clues: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub mine_count: bool,
}

pub(crate) struct Checker<'a> {
    position: &'a Position,
    lattice: Lattice,
    hidden: i64,
    counter: Counter,
    /// By cell. All false between checks.
    is_mine: Vec<bool>,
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
            is_mine: vec![false; grid.area()],
        }
    }

    pub fn is_tired(&self) -> bool {
        self.counter.work > MOST_WORK
    }

    /// Whether it is proved that no layout fits `premises` with a mine on `supposed` as well.
    pub fn refutes(&mut self, premises: &Premises, supposed: Option<Cell>) -> bool {
        let grid = self.position.grid();
        let mines = premises.mines.iter().copied().chain(supposed);
        mines.clone().for_each(|mine| self.is_mine[grid.index(mine)] = true);
        let mut constraints: Vec<_> = premises.clues.iter().map(|&clue| self.constraint(clue)).collect();
        mines.clone().for_each(|mine| self.is_mine[grid.index(mine)] = false);
        self.counter.work += (premises.clues.len() + premises.mines.len()) as u64;
        if constraints.iter().any(|constraint| constraint.cells == 0 && constraint.need != 0) {
            return true;
        }
        constraints.retain(|constraint| constraint.cells != 0);
        let known = mines.count() as i64;
        let total = Total { mines: i64::from(self.position.mines()) - known, cells: self.hidden - known };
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
            match grid.offset(clue, dx, dy).filter(|&near| self.position.get(near).number().is_none()) {
                Some(near) if self.is_mine[grid.index(near)] => constraint.need -= 1,
                Some(_) => constraint.cells |= 1 << bit,
                None => {}
            }
        }
        constraint
    }

    /// The smallest neighbourhood of `centre` that refutes `supposed`, out of `clues` and the mines
    /// that `is_known` vouches for.
    pub fn nearby(
        &mut self,
        clues: &[Cell],
        centre: Cell,
        supposed: Option<Cell>,
        is_known: impl Fn(Cell) -> bool,
    ) -> Option<Premises> {
        REACHES.into_iter().find_map(|reach| {
            let clues: Vec<_> = clues.iter().copied().filter(|clue| clue.distance(centre) <= reach).collect();
            let mut mines: Vec<_> = clues
                .iter()
                .flat_map(|&clue| self.position.hidden_around(clue))
                .filter(|&cell| is_known(cell))
                .collect();
            mines.sort_unstable();
            mines.dedup();
            let premises = Premises { clues, mines, mine_count: false };
            (!self.is_tired() && self.refutes(&premises, supposed)).then_some(premises)
        })
    }

    /// Drops each number, and then each mine, that the refutation holds without: farthest first.
    pub fn trim(&mut self, mut premises: Premises, centre: Cell, supposed: Option<Cell>) -> Premises {
        let lists: [fn(&mut Premises) -> &mut Vec<Cell>; 2] =
            [|premises| &mut premises.clues, |premises| &mut premises.mines];
        for list in lists {
            list(&mut premises).sort_by_key(|cell| cell.distance(centre));
            for index in (0..list(&mut premises).len()).rev() {
                if self.is_tired() {
                    return premises;
                }
                let dropped = list(&mut premises).remove(index);
                if !self.refutes(&premises, supposed) {
                    list(&mut premises).insert(index, dropped);
                }
            }
        }
        premises
    }
}

/// A layout that fits every number and the mine total, and has a mine on `supposed` if that is
/// given. `None` if there is none, or if finding one is too much work.
pub(crate) fn fitting_layout(position: &Position, supposed: Option<Cell>) -> Option<Layout> {
    let grid = position.grid();
    let is_open = |cell: Cell| position.get(cell).number().is_some();
    let clues = grid.cells().filter(|&cell| is_open(cell) && position.hidden_around(cell).next().is_some());
    let mut premises = Premises { clues: clues.collect(), mines: Vec::from_iter(supposed), mine_count: true };
    let (mut frontier, interior): (Vec<_>, Vec<_>) = grid
        .cells()
        .filter(|&cell| !is_open(cell) && Some(cell) != supposed)
        .partition(|&cell| grid.neighbours(cell).any(is_open));
    // Flags are tried first, so that the layout agrees with the player wherever it can.
    frontier.sort_by_key(|&cell| position.get(cell) != Seen::Flagged);

    let mut checker = Checker::new(position);
    for cell in frontier {
        if checker.is_tired() {
            return None;
        }
        if !checker.refutes(&premises, Some(cell)) {
            premises.mines.push(cell);
        }
    }
    let missing = (position.mines() as usize).checked_sub(premises.mines.len())?;
    let mut is_mine = vec![false; grid.area()];
    // The rest touch no number, so they are spread evenly.
    let spread = (0..missing)
        .filter_map(|nth| interior.get((nth as u64 * interior.len() as u64 / missing as u64) as usize));
    premises.mines.iter().chain(spread).for_each(|&mine| is_mine[grid.index(mine)] = true);

    // A count that gave up refutes nothing, so the result has to be checked.
    let layout = Layout::from_flags(grid, is_mine);
    let agrees = |(seen, number): (&Seen, u8)| seen.number().is_none_or(|shown| shown == number);
    (layout.mine_count() == position.mines() && position.cells().iter().zip(layout.numbers()).all(agrees))
        .then_some(layout)
}
