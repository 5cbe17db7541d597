//! The next step where one number or two get nowhere: by groups if it can be, and else by supposing.

use super::chain::{Chains, Extent};
use super::facts::Facts;
use super::{Goal, HintStep, Reasoning, supposition};
use crate::rules::Cell;
use crate::solver::Solver;
use crate::solver::argument::{Checker, Premises};
use crate::solver::count::UseTotal;

/// How many of the nearest certain cells each kind of proof is tried for.
const TRIED: usize = 12;
const SUPPOSED: usize = 6;

/// Steps that reach the goal, or else one that may lead to it. The total is used only if the goal needs it.
pub(super) fn steps(facts: &mut Facts, goal: Goal, focus: Option<Cell>, may_detour: bool) -> Vec<HintStep> {
    let grid = facts.position.grid();
    let found = [UseTotal::No, UseTotal::Yes].into_iter().find_map(|use_total| {
        let mut solver = Solver::new(facts.position);
        facts
            .known()
            .for_each(|(cell, is_mine)| solver.known.settle(solver.known.lattice.site(cell), is_mine));
        let odds = solver.odds(facts.position, use_total).ok()?;
        let mut certain: Vec<_> = odds.certain().filter(|&(cell, _)| facts.get(cell).is_none()).collect();
        certain.sort_by_key(|&(cell, is_mine)| (is_mine, focus.map(|focus| grid.distance(cell, focus))));
        let (wanted, others): (Vec<_>, Vec<_>) =
            certain.into_iter().partition(|&(cell, is_mine)| goal.is_met_by(facts.position, cell, is_mine));
        (!wanted.is_empty()).then_some((odds, wanted, others, use_total == UseTotal::Yes))
    });
    let Some((odds, mut wanted, mut others, may_count)) = found else { return Vec::new() };
    // The interior is the easier to see, when the total clears it.
    let far = wanted.iter().position(|&(cell, _)| facts.numbers_around(cell).next().is_none());
    far.into_iter().for_each(|far| wanted[..=far].rotate_right(1));
    others.sort_by_key(|&(cell, _)| grid.distance(cell, wanted[0].0));
    others.retain(|_| may_detour);
    [&mut wanted, &mut others].into_iter().for_each(|cells| cells.truncate(TRIED));

    let chance = |cell| odds.chance(cell).unwrap_or(0.0);
    let total = may_count.then(|| facts.total());
    let by_groups = |cells: &[(Cell, bool)], total: Option<_>, most, extent| {
        let mut chains = Chains::new(facts, &chance, extent);
        let proofs = cells.iter().filter_map(|&(cell, _)| match total {
            Some(total) => chains.by_total(total, cell),
            None => chains.by_numbers(cell),
        });
        Some(proofs.take(most).map(|inferences| facts.step_of(inferences)).collect::<Vec<_>>())
            .filter(|steps| !steps.is_empty())
    };
    let grouped = [Extent::Whole, Extent::Split].into_iter().find_map(|extent| {
        by_groups(&wanted, total.as_ref(), 3, extent)
            .or_else(|| by_groups(&others, None, 1, extent))
            .or_else(|| by_groups(&others, Some(total.as_ref()?), 1, extent))
    });
    let mut by_supposing = |cells: &[(Cell, bool)]| {
        let steps = cells
            .iter()
            .take(SUPPOSED)
            .filter_map(|&(cell, is_mine)| supposition::prove(facts, cell, is_mine, may_count));
        steps.min_by_key(|step| step.reasoning.inferences().len()).map(|step| vec![step])
    };
    let followable = grouped.or_else(|| by_supposing(&wanted)).or_else(|| by_supposing(&others));
    followable.unwrap_or_else(|| Vec::from_iter(by_exhaustion(facts, wanted[0], may_count)))
}

/// A set of numbers that rules the opposite out, with none to spare.
fn by_exhaustion(facts: &Facts, (cell, is_mine): (Cell, bool), mine_count: bool) -> Option<HintStep> {
    let position = facts.position;
    let is_clue =
        |&cell: &Cell| position.get(cell).number().is_some() && facts.undecided_around(cell).next().is_some();
    let opposite = facts.known().chain([(cell, !is_mine)]).collect();
    let everything =
        Premises { clues: position.grid().cells().filter(is_clue).collect(), given: opposite, mine_count };
    let clues = Checker::new(position).core(everything, cell)?;
    let decided = if is_mine { [vec![cell], Vec::new()] } else { [Vec::new(), vec![cell]] };
    Some(facts.step(clues, mine_count, decided, Reasoning::Exhaustion))
}
