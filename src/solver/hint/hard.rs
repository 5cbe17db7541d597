//! The next step where one number or two get nowhere: by groups if it can be, and else by supposing.

use super::chain::{Chains, Extent};
use super::facts::{Decided, Facts};
use super::{Clue, Goal, HintStep, Reasoning, supposition};
use crate::rules::Cell;
use crate::solver::argument::{Checker, Premises};
use crate::solver::count::UseTotal;
use crate::solver::{Odds, Solver};

// These limits are round numbers that keep a hint quick.
/// How many of the nearest certain cells a chain is looked for.
const MOST_CHAINED: usize = 12;
/// How many of them a supposition is tried for.
const MOST_SUPPOSED: usize = 6;
/// How many chains that reach the goal are offered, for the search to choose among.
const CHAINS_COMPARED: usize = 3;

/// A cell that a count has decided, and whether it is a mine.
type Certain = (Cell, bool);

/// The cells that a count decides, and that a proof can therefore be looked for.
struct Targets {
    odds: Odds,
    /// Those that reach the goal. There is at least one.
    wanted: Vec<Certain>,
    /// The others, which may lead to it.
    detours: Vec<Certain>,
    /// Whether the count used the mine total.
    used_total: bool,
}

impl Targets {
    /// Works out the odds, to find the cells that are certainly safe or certainly mines but are not yet in
    /// `facts`. Those that would reach `goal` are `wanted`, and the rest are `detours`. Each list has safe
    /// cells first, and then those nearest `focus`. `None` if no cell would reach the goal.
    fn find(facts: &Facts, goal: Goal, focus: Option<Cell>, use_total: UseTotal) -> Option<Self> {
        let position = facts.position;
        let mut solver = Solver::new(position);
        for (cell, is_mine) in facts.known() {
            solver.known.settle(solver.known.lattice.site(cell), is_mine);
        }
        let odds = solver.odds(position, use_total).ok()?;
        let mut certain: Vec<_> = odds.certain().filter(|&(cell, _)| facts.get(cell).is_none()).collect();
        certain.sort_by_key(|&(cell, is_mine)| {
            (is_mine, focus.map(|focus| position.grid().distance(cell, focus)))
        });
        let (wanted, detours): (Vec<_>, Vec<_>) =
            certain.into_iter().partition(|&(cell, is_mine)| goal.is_met_by(position, cell, is_mine));
        if wanted.is_empty() {
            return None;
        }
        Some(Self { odds, wanted, detours, used_total: use_total == UseTotal::Yes })
    }

    /// Keeps only the few cells that are likeliest to have a proof that is easy to follow, since looking for
    /// each proof is slow.
    ///
    /// `wanted` has the cells whose proof would give the hint that was asked for. `detours` has the other
    /// certain cells, whose proof may be a step on the way. Of those, the nearest to the first wanted cell stay.
    fn keep_the_easiest(&mut self, facts: &Facts) {
        // A cell that touches no number is decided by the mine total. That is easiest to see, so it goes
        // first.
        let in_interior =
            self.wanted.iter().position(|&(cell, _)| facts.numbers_around(cell).next().is_none());
        if let Some(index) = in_interior {
            self.wanted[..=index].rotate_right(1);
        }
        let (first, _) = self.wanted[0];
        self.detours.sort_by_key(|&(cell, _)| facts.position.grid().distance(cell, first));
        self.wanted.truncate(MOST_CHAINED);
        self.detours.truncate(MOST_CHAINED);
    }
}

/// Finds proof steps for a position in which one or two numbers get no further. It tries a chain of
/// numbers, then a proof by contradiction, and last a step that just lists the numbers involved. The mine
/// total is used only if the goal needs it.
///
/// It gives steps that reach `goal` if it can. If `may_detour`, it may instead give one step that decides
/// some other cell, which may lead to the goal. It gives none if the goal cannot be proved.
pub(super) fn steps(facts: &mut Facts, goal: Goal, focus: Option<Cell>, may_detour: bool) -> Vec<HintStep> {
    let targets = Targets::find(facts, goal, focus, UseTotal::No)
        .or_else(|| Targets::find(facts, goal, focus, UseTotal::Yes));
    let Some(mut targets) = targets else { return Vec::new() };
    if !may_detour {
        targets.detours.clear();
    }
    targets.keep_the_easiest(facts);

    let chained = by_chains(facts, &targets);
    if !chained.is_empty() {
        return chained;
    }
    let step = by_supposing(facts, &targets.wanted, targets.used_total)
        .or_else(|| by_supposing(facts, &targets.detours, targets.used_total))
        .or_else(|| by_exhaustion(facts, targets.wanted[0], targets.used_total));
    Vec::from_iter(step)
}

/// Looks for proof steps that are chains, in which each number passes a bound on the mines in a group of
/// tiles to the next. It gives a few that decide a wanted cell of `targets`, or else one that decides a
/// detour (another cell, which may help later), or else none. Simple groups are tried before split ones.
fn by_chains(facts: &Facts, targets: &Targets) -> Vec<HintStep> {
    let chance = |cell| targets.odds.chance(cell).unwrap_or(0.0);
    let total = if targets.used_total { facts.total() } else { None };
    for extent in [Extent::Whole, Extent::Split] {
        // Up to `most` steps for `cells`, which end at the total if one is given.
        let prove = |cells: &[Certain], total: Option<&Clue>, most: usize| -> Vec<HintStep> {
            let mut chains = Chains::new(facts, &chance, extent);
            let proofs = cells.iter().filter_map(|&(cell, _)| match total {
                Some(total) => chains.by_total(total, cell),
                None => chains.by_numbers(cell),
            });
            proofs.take(most).map(|inferences| facts.step_of(inferences)).collect()
        };
        let mut steps = prove(&targets.wanted, total.as_ref(), CHAINS_COMPARED);
        // A detour is tried without the total first.
        if steps.is_empty() {
            let no_total = None;
            steps = prove(&targets.detours, no_total, 1);
        }
        if steps.is_empty() && total.is_some() {
            steps = prove(&targets.detours, total.as_ref(), 1);
        }
        if !steps.is_empty() {
            return steps;
        }
    }
    Vec::new()
}

/// The shortest proof by contradiction for any of the first few `cells`. Each comes with whether it is a
/// mine, and the proof supposes the opposite.
fn by_supposing(facts: &mut Facts, cells: &[Certain], may_use_total: bool) -> Option<HintStep> {
    cells
        .iter()
        .take(MOST_SUPPOSED)
        .filter_map(|&(cell, is_mine)| supposition::prove(facts, cell, is_mine, may_use_total))
        .min_by_key(|step| step.reasoning.inferences().len())
}

/// The last resort for proving that `cell` is a mine, or is safe, as `is_mine` says. The step gives no
/// reasoning. It only names a small set of numbers that no layout could fit if the cell were the opposite.
/// `mine_count` says whether it may also use the board's mine total.
fn by_exhaustion(facts: &Facts, (cell, is_mine): Certain, mine_count: bool) -> Option<HintStep> {
    let position = facts.position;
    let is_clue =
        |&cell: &Cell| position.get(cell).number().is_some() && facts.undecided_around(cell).next().is_some();
    let opposite = facts.known().chain([(cell, !is_mine)]).collect();
    let everything =
        Premises { clues: position.grid().cells().filter(is_clue).collect(), given: opposite, mine_count };
    let clues = Checker::new(position).core(everything, cell)?;
    let decided = Decided::all(vec![cell], is_mine);
    Some(facts.step(clues, mine_count, decided, Reasoning::ByExhaustion))
}
