//! Tests whether a chosen set of numbers rules something out, and trims that set to what is needed.

use super::count::{Constraint, LayoutCounter, Total, UseTotal};
use super::knowledge::initial_mines_needed;
use super::padded_grid::PaddedGrid;
use crate::rules::tile::TileState;
use crate::rules::{Cell, Layout, MineOrSafe, Position, Seen};

/// Trimming stops after this many counting steps, and keeps what it has not yet tested. It is a
/// round number that keeps a hint quick.
const MOST_WORK: u64 = 6_000_000;
/// How far from a cell its nearby numbers are looked for, in turn, before all the numbers are taken.
const RADII: [u16; 6] = [1, 2, 4, 8, 16, 40];

/// Some of a position's numbers, with some cells taken to be mines or safe.
#[derive(Clone, Debug, Default)]
pub(crate) struct Premises {
    pub clues: Vec<Cell>,
    /// Each with whether it is a mine.
    pub given: Vec<(Cell, MineOrSafe)>,
    /// Whether the mine total is one of the premises.
    pub uses_mine_total: bool,
}

/// Tests one set of premises after another on the same position, and keeps count of its work.
pub(crate) struct Checker<'a> {
    position: &'a Position,
    padded_grid: PaddedGrid,
    /// How many cells are hidden.
    hidden: i64,
    counter: LayoutCounter,
    /// By cell, what the premises being checked say of it. All `None` between checks.
    content: Vec<Option<MineOrSafe>>,
}

impl<'a> Checker<'a> {
    /// Prepares to test sets of premises (some numbers, and some supposed cells) against `position`.
    pub fn new(position: &'a Position) -> Self {
        let hidden = position.cells().iter().filter(|seen| seen.is_hidden()).count() as i64;
        let grid = position.grid();
        Self {
            position,
            padded_grid: PaddedGrid::new(grid),
            hidden,
            counter: LayoutCounter::default(),
            content: vec![None; grid.area()],
        }
    }

    pub fn is_out_of_budget(&self) -> bool {
        self.counter.work > MOST_WORK
    }

    /// Whether `premises` are proved impossible: no layout of mines fits their numbers, the cells that they
    /// take to be mines or safe, and the mine total if they include it. It also gives false if that was too
    /// much work to tell.
    pub fn refutes(&mut self, premises: &Premises) -> bool {
        let grid = self.position.grid();
        // Work out what each number still needs, with the given cells marked just for that long.
        for &(cell, content) in &premises.given {
            self.content[grid.index(cell)] = Some(content);
        }
        let mut constraints: Vec<_> = premises.clues.iter().map(|&clue| self.constraint(clue)).collect();
        for &(cell, _) in &premises.given {
            self.content[grid.index(cell)] = None;
        }
        self.counter.work += (premises.clues.len() + premises.given.len()) as u64;
        // A number with no undecided neighbour left must have exactly its mines already.
        if constraints.iter().any(|constraint| constraint.unknown_mask == 0 && constraint.mines_needed != 0) {
            return true;
        }
        constraints.retain(|constraint| constraint.unknown_mask != 0);
        // Take the given cells out of the mine total, and count the layouts. The count fails if none fits.
        let given_mines = premises.given.iter().filter(|(_, content)| content.is_mine()).count() as i64;
        let whole = Total::of(self.position, self.hidden);
        let total =
            Total { mines: whole.mines - given_mines, cells: whole.cells - premises.given.len() as i64 };
        let use_total = if premises.uses_mine_total { UseTotal::Yes } else { UseTotal::No };
        self.counter.count(&self.padded_grid, &constraints, total, use_total).is_err()
    }

    /// What the number on `clue` demands: which of its hidden neighbours are undecided, and how many mines it
    /// needs among them. Cells that `self.content` takes to be mines or safe are not undecided.
    fn constraint(&self, clue: Cell) -> Constraint {
        let grid = self.position.grid();
        let mut constraint = Constraint {
            cell_index: self.padded_grid.index_of(clue),
            unknown_mask: 0,
            mines_needed: self.position.get(clue).number().map_or(0, initial_mines_needed),
        };
        for (bit, near) in self.padded_grid.neighbours_with_bits(clue) {
            if !self.position.get(near).is_hidden() {
                continue;
            }
            match self.content[grid.index(near)] {
                Some(content) => constraint.mines_needed -= i8::from(content.is_mine()),
                None => constraint.unknown_mask |= 1 << bit,
            }
        }
        constraint
    }

    /// Narrows a contradiction down to a few numbers near `centre`, so that it can be shown to a player.
    ///
    /// `premises` has some open numbers (`clues`), and some cells assumed to be mines or safe. The result is
    /// a small set of those numbers that still rules out the assumptions. `None` if even all the numbers are
    /// not shown to rule them out.
    pub fn minimal_conflicting_numbers(&mut self, mut premises: Premises, centre: Cell) -> Option<Vec<Cell>> {
        // Keep only as wide a circle of numbers around `centre` as is needed.
        if !self.refute_from_nearest(&mut premises, centre) {
            return None;
        }
        // Try dropping each number, farthest first. Put it back if the rest are no longer impossible.
        for index in (0..premises.clues.len()).rev() {
            if self.is_out_of_budget() {
                break;
            }
            let dropped = premises.clues.remove(index);
            if !self.refutes(&premises) {
                premises.clues.insert(index, dropped);
            }
        }
        Some(premises.clues)
    }

    /// Whether the numbers in `premises` rule out its assumptions about cells, so that no layout of mines
    /// fits.
    ///
    /// It tries the numbers within ever wider circles around `centre`, and stops at the first circle that is
    /// enough. `premises.clues` is left holding just that circle's numbers, nearest first.
    fn refute_from_nearest(&mut self, premises: &mut Premises, centre: Cell) -> bool {
        let grid = self.position.grid();
        let mut all = std::mem::take(&mut premises.clues);
        all.sort_by_key(|&cell| grid.distance(cell, centre));
        for radius in RADII {
            premises.clues =
                all.iter().copied().take_while(|&clue| grid.distance(clue, centre) <= radius).collect();
            if !self.is_out_of_budget() && self.refutes(premises) {
                return true;
            }
        }
        premises.clues = all;
        self.refutes(premises)
    }
}

/// An example layout of mines that fits every number and the mine total, in which the cell `supposed` is a
/// mine or is safe, as `content` says. `None` if there is none, or if finding one is too much work.
///
/// It first chooses the mines of the frontier (hidden cells that touch a number), and then spreads the rest
/// over the interior (all other hidden cells). It has the holes and silent tiles that `position` shows.
pub(crate) fn fitting_layout(position: &Position, supposed: Cell, content: MineOrSafe) -> Option<Layout> {
    let grid = position.grid();
    let is_number = |cell: Cell| position.get(cell).number().is_some();
    let (frontier, interior): (Vec<_>, Vec<_>) = grid
        .cells()
        .filter(|&cell| position.get(cell).is_hidden() && cell != supposed)
        .partition(|&cell| grid.neighbours(cell).any(is_number));
    let mut mines = mines_on_frontier(position, frontier, (supposed, content))?;
    if let Some(total) = position.usable_mine_total() {
        // The other mines touch no number, so they are spread evenly.
        let missing = u64::from(total).checked_sub(mines.len() as u64)?;
        let places = (0..missing).map(|nth| (nth * interior.len() as u64 / missing) as usize);
        mines.extend(places.filter_map(|place| interior.get(place)));
    }
    let mut has_mine = vec![false; grid.area()];
    for mine in mines {
        has_mine[grid.index(mine)] = true;
    }
    let layout = Layout::from_mine_mask(grid, has_mine)
        .with_tile_kinds(|cell| TileState::showing(position.get(cell)).kind);
    // The search above accepts a mine when testing it is too much work, so the result must be checked.
    if fits(&layout, position) { Some(layout) } else { None }
}

/// Chooses mines among `frontier` (the hidden cells that touch a number) so as to fit the position. Each cell
/// in turn becomes a mine, unless that leaves no possible layout. `None` if that is too much work.
///
/// `supposed` fixes one cell beforehand as a mine or as safe. If it is a mine, the result includes it.
fn mines_on_frontier(
    position: &Position,
    mut frontier: Vec<Cell>,
    supposed: (Cell, MineOrSafe),
) -> Option<Vec<Cell>> {
    let is_clue =
        |&cell: &Cell| position.get(cell).number().is_some() && position.hidden_around(cell).next().is_some();
    let mut premises = Premises {
        clues: position.grid().cells().filter(is_clue).collect(),
        given: vec![supposed],
        uses_mine_total: position.usable_mine_total().is_some(),
    };
    // Flags are tried first, so that the layout agrees with the player wherever it can.
    frontier.sort_by_key(|&cell| position.get(cell) != Seen::Flagged);
    let mut checker = Checker::new(position);
    for cell in frontier {
        if checker.is_out_of_budget() {
            return None;
        }
        premises.given.push((cell, MineOrSafe::Mine));
        if checker.refutes(&premises) {
            premises.given.pop();
        }
    }
    Some(premises.given.into_iter().filter(|&(_, content)| content.is_mine()).map(|(cell, _)| cell).collect())
}

/// Whether `layout` gives every number that `position` shows, and its mine total.
fn fits(layout: &Layout, position: &Position) -> bool {
    let agrees = |(seen, number): (&Seen, u8)| seen.number().is_none_or(|shown| shown == number);
    position.usable_mine_total().is_none_or(|total| total == layout.mine_count())
        && position.cells().iter().zip(layout.numbers()).all(agrees)
}
