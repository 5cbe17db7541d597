//! Says how risky each move of a game was, at a cost that follows the moves and not the size of the board.

use super::incremental_odds::IncrementalOdds;
use super::knowledge::Status;
use super::padded_grid::CellIndex;
use super::{MoveClass, Solver};
use crate::rules::{Cell, Position, Seen};

/// With more unsettled numbers than this, risks come from [`IncrementalOdds`] and not from a whole count. An
/// Expert board has fewer numbers than this in all, so it is always counted whole.
const MOST_NUMBERS: usize = 400;

/// What could be known of a move before it was made.
pub(crate) struct Assessment {
    pub class: MoveClass,
    /// The riskiest cell that it opens.
    pub riskiest: Cell,
    /// The chance of a mine on that cell.
    pub risk: f64,
    /// The lowest chance of a mine anywhere on the board.
    pub lowest_risk: f64,
    /// The chance that all the cells that it opens are safe.
    pub safety: f64,
}

/// Follows a game, and assesses its moves one after another.
pub(crate) struct Assessor {
    solver: Solver,
    /// Kept only while the frontier is too long to count whole at every move.
    incremental_odds: Option<IncrementalOdds>,
}

impl Assessor {
    pub fn new(position: &Position) -> Self {
        Self { solver: Solver::new(position), incremental_odds: None }
    }

    /// Records what each of `cells` shows, if `seen` reports it as open. If incremental odds are being kept,
    /// they are told of those cells too.
    pub fn see(&mut self, cells: impl IntoIterator<Item = Cell>, seen: impl Fn(Cell) -> Seen) {
        for cell in cells {
            self.solver.see([cell], &seen);
            if let Some(incremental_odds) = &mut self.incremental_odds {
                incremental_odds.opened.push(self.solver.known.padded_grid.index_of(cell));
            }
        }
    }

    /// The counting steps taken so far.
    pub fn work(&self) -> u64 {
        self.solver.work()
    }

    /// Whether the nearest numbers prove all of `cells` safe. It costs the same on a board of any size.
    pub fn is_safe_from_nearby(&mut self, cells: &[Cell]) -> bool {
        self.solver.classify_by_nearby_numbers(cells) == Some(MoveClass::Safe)
    }

    /// Grades a move that opens `cells`. It gives the move's risk of a mine, the lowest risk that was on
    /// offer, and its class: safe, a mine, a forced guess or a needless guess. `None` if no layout fits, or
    /// counting was too much work.
    ///
    /// `was_judged_during_play` says that each guess was already judged during play, so the class must agree
    /// with that.
    pub fn assess(&mut self, cells: &[Cell], was_judged_during_play: bool) -> Option<Assessment> {
        let cell_indices: Vec<_> =
            cells.iter().map(|&cell| self.solver.known.padded_grid.index_of(cell)).collect();
        self.solver.known.apply_one_number_rule().ok()?;
        // The chances come from counting the layouts of the whole board. With very many numbers that is slow,
        // so they come from a cache that counts again only what has changed.
        self.choose_counting_method();
        let solver = &mut self.solver;
        let counted_whole = self.incremental_odds.is_none();
        let chances = match self.incremental_odds.take() {
            Some(mut incremental_odds) => {
                // The cache is put back only if it updates, so one that fails is dropped.
                incremental_odds.update(solver)?;
                MoveRisks::from_incremental_odds(
                    solver,
                    self.incremental_odds.insert(incremental_odds),
                    &cell_indices,
                )
            }
            None => MoveRisks::from_full_count(solver, &cell_indices)?,
        };
        let (&riskiest, &risk) = cells.iter().zip(&chances.risks).max_by(|a, b| a.1.total_cmp(b.1))?;
        let class = if risk == 0.0 {
            MoveClass::Safe
        } else if was_judged_during_play && !counted_whole {
            // The judgement during play counted the whole board. Incremental odds might disagree, so count it
            // too.
            solver.classify_move(cells)?
        } else {
            // A guess is also forced in a pocket: a walled-in region that play elsewhere cannot help with.
            // Looking for one is slow, so with incremental odds it is done only if the walls are near.
            let may_look_for_pocket =
                |solver: &Solver, cell_index| counted_whole || solver.is_walled_in_nearby(cell_index);
            solver.classify_after_counting(cells, may_look_for_pocket)?
        };
        let lowest_risk = if solver.known.has_safe() { 0.0 } else { chances.lowest };
        Some(Assessment { class, riskiest, risk, lowest_risk, safety: chances.chance_all_safe })
    }

    /// Chooses between two ways to work out the chances of a mine. Counting the whole board at each move is
    /// exact, but slow when many numbers are unresolved. The incremental odds count again only what a move
    /// changes.
    fn choose_counting_method(&mut self) {
        // Keep the incremental odds for as long as many undecided cells touch a number.
        if self
            .incremental_odds
            .as_ref()
            .is_some_and(|incremental_odds| incremental_odds.frontier_len() >= MOST_NUMBERS / 2)
        {
            return;
        }
        // Otherwise use them only if very many numbers (constraints) have undecided neighbours.
        let Solver { known, constraints, .. } = &mut self.solver;
        known.constraints(constraints);
        self.incremental_odds =
            if constraints.len() > MOST_NUMBERS { Some(IncrementalOdds::of(constraints)) } else { None };
    }
}

/// What a count says of the cells that a move opens.
struct MoveRisks {
    /// Each cell's chance of a mine.
    risks: Vec<f64>,
    /// The chance that all are safe.
    chance_all_safe: f64,
    /// The lowest risk on the board, where no cell is provably safe.
    lowest: f64,
}

impl MoveRisks {
    /// Counts the layouts of the whole board, to find the risk of each of `cell_indices` (the cells that a
    /// move opens), the chance that all are safe, and the lowest risk anywhere. What the count proves is
    /// recorded in `solver`. `None` if no layout fits, or it was too much work.
    fn from_full_count(solver: &mut Solver, cell_indices: &[CellIndex]) -> Option<Self> {
        let count = solver.count().ok()?;
        if solver.counter.gave_up() {
            return None;
        }
        solver.mark_certain_cells(count);
        // The frontier is the cells that touch a number. All others, the interior, share one chance.
        let risks = risks(solver, cell_indices, |cell_index| {
            let on_frontier = solver.counter.frontier().find(|&(other, _)| other == cell_index);
            on_frontier.map_or(count.interior_chance, |(_, risk)| risk)
        });
        let mut lowest = solver.counter.frontier().map(|(_, risk)| risk).fold(1.0, f64::min);
        if count.interior_cell_count > 0 {
            lowest = lowest.min(count.interior_chance);
        }
        let mut chances = Self::assuming_independence(risks, lowest);
        let guesses = chances.risks.iter().filter(|&&risk| risk > 0.0).count();
        if guesses > 1 && chances.chance_all_safe > 0.0 {
            // The cells of a chord (a click on a number) share that number, so their chances are far from
            // independent.
            chances.chance_all_safe =
                solver.chance_all_safe(cell_indices, count).unwrap_or(chances.chance_all_safe);
        }
        Some(chances)
    }

    fn from_incremental_odds(
        solver: &Solver,
        incremental_odds: &IncrementalOdds,
        cell_indices: &[CellIndex],
    ) -> Self {
        let risks =
            risks(solver, cell_indices, |cell_index| incremental_odds.chance(&solver.known, cell_index));
        Self::assuming_independence(risks, incremental_odds.lowest(&solver.known))
    }

    /// Works out the safety as if no cell's chance depended on another's.
    fn assuming_independence(risks: Vec<f64>, lowest: f64) -> Self {
        Self { chance_all_safe: risks.iter().map(|risk| 1.0 - risk).product(), risks, lowest }
    }
}

/// Each cell's chance of a mine: 0 or 1 if it is decided, and otherwise what `if_undecided` says.
fn risks(solver: &Solver, cell_indices: &[CellIndex], if_undecided: impl Fn(CellIndex) -> f64) -> Vec<f64> {
    let risk = |&cell_index: &CellIndex| match solver.known.status(cell_index) {
        Status::Unknown => if_undecided(cell_index),
        Status::Mine => 1.0,
        Status::Safe | Status::Open | Status::OutOfPlay => 0.0,
    };
    cell_indices.iter().map(risk).collect()
}
