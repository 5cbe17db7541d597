//! The next step where one number or two get nowhere: by groups if it can be, and else by supposing.

use super::chain::{ChainSearch, GroupSearchWidth};
use super::facts::{Facts, ProvedCells};
use super::{Clue, Goal, HintStep, Reasoning, supposition};
use crate::rules::{Cell, MineOrSafe};
use crate::solver::argument::{Checker, Premises};
use crate::solver::count::UseTotal;
use crate::solver::{Odds, Solver};

// These limits are round numbers that keep a hint quick.
/// How many of the nearest certain cells a chain is looked for.
const MOST_CELLS_TRIED_BY_CHAIN: usize = 12;
/// How many of them a supposition is tried for.
const MOST_CELLS_TRIED_BY_CONTRADICTION: usize = 6;
/// How many chains that reach the goal are offered, for the search to choose among.
const CHAINS_COMPARED: usize = 3;

/// A cell that a count has decided, and whether it is a mine.
type CellAndContent = (Cell, MineOrSafe);

/// The cells that a count decides, and that a proof can therefore be looked for.
struct ProvableCells {
    odds: Odds,
    /// Those that reach the goal. There is at least one.
    goal_cells: Vec<CellAndContent>,
    /// The others, which may lead to it.
    other_cells: Vec<CellAndContent>,
    /// Whether the count used the mine total.
    used_total: bool,
}

impl ProvableCells {
    /// Works out the odds, to find the cells that are certainly safe or certainly mines but are not yet in
    /// `facts`. It splits them into those that would reach `goal` and the rest. Each list has safe cells
    /// first, and then those nearest `focus`. `None` if no cell would reach the goal.
    fn find(facts: &Facts, goal: Goal, focus: Option<Cell>, use_total: UseTotal) -> Option<Self> {
        let position = facts.position;
        let mut solver = Solver::new(position);
        for (cell, content) in facts.known_cells() {
            solver.known.mark_mine_or_safe(solver.known.padded_grid.index_of(cell), content);
        }
        let odds = solver.odds(position, use_total).ok()?;
        let mut certain: Vec<_> =
            odds.certain().filter(|&(cell, _)| facts.content_if_known(cell).is_none()).collect();
        certain.sort_by_key(|&(cell, content)| {
            (content, focus.map(|focus| position.grid().distance(cell, focus)))
        });
        let (goal_cells, other_cells): (Vec<_>, Vec<_>) =
            certain.into_iter().partition(|&(cell, content)| goal.is_met_by(position, cell, content));
        if goal_cells.is_empty() {
            return None;
        }
        Some(Self { odds, goal_cells, other_cells, used_total: use_total == UseTotal::Yes })
    }

    /// Keeps only the few cells that are likeliest to have a proof that is easy to follow, since looking for
    /// each proof is slow.
    ///
    /// Of the cells that do not reach the goal, those nearest to the first goal cell stay.
    fn keep_the_easiest(&mut self, facts: &Facts) {
        // A cell that touches no number is decided by the mine total. That is easiest to see, so it goes
        // first.
        let in_interior =
            self.goal_cells.iter().position(|&(cell, _)| facts.numbers_around(cell).next().is_none());
        if let Some(index) = in_interior {
            self.goal_cells[..=index].rotate_right(1);
        }
        let (first, _) = self.goal_cells[0];
        self.other_cells.sort_by_key(|&(cell, _)| facts.position.grid().distance(cell, first));
        self.goal_cells.truncate(MOST_CELLS_TRIED_BY_CHAIN);
        self.other_cells.truncate(MOST_CELLS_TRIED_BY_CHAIN);
    }
}

/// Finds proof steps for a position in which one or two numbers get no further. It tries a chain of
/// numbers, then a proof by contradiction, and last a step that just lists the numbers involved. The mine
/// total is used only if the goal needs it.
///
/// It gives steps that reach `goal` if it can. If `may_prove_other_cells`, it may instead give one step that
/// decides some other cell, which may lead to the goal. It gives none if the goal cannot be proved.
pub(super) fn find_hard_steps(
    facts: &mut Facts,
    goal: Goal,
    focus: Option<Cell>,
    may_prove_other_cells: bool,
) -> Vec<HintStep> {
    let provable = ProvableCells::find(facts, goal, focus, UseTotal::No)
        .or_else(|| ProvableCells::find(facts, goal, focus, UseTotal::Yes));
    let Some(mut provable) = provable else { return Vec::new() };
    if !may_prove_other_cells {
        provable.other_cells.clear();
    }
    provable.keep_the_easiest(facts);

    let chained = prove_by_chains(facts, &provable);
    if !chained.is_empty() {
        return chained;
    }
    let step = shortest_proof_by_contradiction(facts, &provable.goal_cells, provable.used_total)
        .or_else(|| shortest_proof_by_contradiction(facts, &provable.other_cells, provable.used_total))
        .or_else(|| prove_by_exhaustion(facts, provable.goal_cells[0], provable.used_total));
    Vec::from_iter(step)
}

/// Looks for proof steps that are chains, in which each number passes a bound on the mines in a group of
/// tiles to the next. It gives a few that decide a goal cell of `provable`, or else one that decides another
/// cell, which may help later, or else none. The narrow search is tried before the wide one.
fn prove_by_chains(facts: &Facts, provable: &ProvableCells) -> Vec<HintStep> {
    let chance = |cell| provable.odds.chance(cell).unwrap_or(0.0);
    let total = if provable.used_total { facts.mine_total_clue() } else { None };
    for search_width in [GroupSearchWidth::Narrow, GroupSearchWidth::Wide] {
        // Up to `most` steps for `cells`, which end at the total if one is given.
        let prove = |cells: &[CellAndContent], total: Option<&Clue>, most: usize| -> Vec<HintStep> {
            let mut chains = ChainSearch::new(facts, &chance, search_width);
            let proofs = cells.iter().filter_map(|&(cell, _)| match total {
                Some(total) => chains.prove_by_mine_total(total, cell),
                None => chains.prove_by_numbers(cell),
            });
            proofs.take(most).map(|inferences| facts.step_from_inferences(inferences)).collect()
        };
        let mut steps = prove(&provable.goal_cells, total.as_ref(), CHAINS_COMPARED);
        // Another cell is tried without the total first.
        if steps.is_empty() {
            let no_total = None;
            steps = prove(&provable.other_cells, no_total, 1);
        }
        if steps.is_empty() && total.is_some() {
            steps = prove(&provable.other_cells, total.as_ref(), 1);
        }
        if !steps.is_empty() {
            return steps;
        }
    }
    Vec::new()
}

/// The shortest proof by contradiction for any of the first few `cells`. Each comes with whether it is a
/// mine, and the proof supposes the opposite.
fn shortest_proof_by_contradiction(
    facts: &mut Facts,
    cells: &[CellAndContent],
    may_use_total: bool,
) -> Option<HintStep> {
    cells
        .iter()
        .take(MOST_CELLS_TRIED_BY_CONTRADICTION)
        .filter_map(|&(cell, content)| {
            supposition::prove_by_contradiction(facts, cell, content, may_use_total)
        })
        .min_by_key(|step| step.reasoning.inferences().len())
}

/// The last resort for proving that `cell` is a mine, or is safe, as `content` says. The step gives no
/// reasoning. It only names a small set of numbers that no layout could fit if the cell were the opposite.
/// `uses_mine_total` says whether it may also use the board's mine total.
fn prove_by_exhaustion(
    facts: &Facts,
    (cell, content): CellAndContent,
    uses_mine_total: bool,
) -> Option<HintStep> {
    let position = facts.position;
    let is_clue =
        |&cell: &Cell| position.get(cell).number().is_some() && facts.undecided_around(cell).next().is_some();
    let opposite = facts.known_cells().chain([(cell, content.opposite())]).collect();
    let everything = Premises {
        clues: position.grid().cells().filter(is_clue).collect(),
        given: opposite,
        uses_mine_total,
    };
    let clues = Checker::new(position).minimal_conflicting_numbers(everything, cell)?;
    let decided = ProvedCells::all(vec![cell], content);
    Some(facts.build_step(clues, uses_mine_total, decided, Reasoning::ByExhaustion))
}
