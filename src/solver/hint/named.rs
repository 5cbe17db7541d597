//! The steps that players know by name.
//!
//! The names belong to squares that do not wrap. On any other grid, two numbers make a step with no name, and
//! more are left to the search for chains.

use super::facts::{Facts, ProvedCells};
use super::{BoundedGroup, Clue, Conclusion, HintStep, Inference, Limit, Reasoning};
use crate::rules::{Cell, MineOrSafe};
use crate::solver::Pattern;
use crate::solver::pattern::{PatternFamily, PatternMatch, pattern_matches_at};

/// The proof step that the numbers `helper` and `target` give together, or `None` if they decide nothing.
/// If they are side by side and part of a pattern that players know by name, such as 1-2-1, the step is
/// that whole pattern.
pub(super) fn two_number_step(facts: &Facts, helper: &Clue, target: &Clue) -> Option<HintStep> {
    let inference = Facts::infer_from_two_numbers(helper, target)?;
    let first = helper.cell?;
    let second = target.cell?;
    let grid = facts.position.grid();
    // The named patterns need two plain squares side by side, so any other pair gives an unnamed step.
    if !grid.is_plain() || !grid.shares_side(first, second) {
        return Some(facts.step_from_inferences(vec![inference]));
    }
    if let Some(matched) = simplest_pattern_match(facts, first, second)
        && let Some(step) = step_from_match(facts, matched)
    {
        return Some(step);
    }
    let is_triangle =
        inference.parts[0].group.cells.len() == 3 && shared_tile_count(facts, first, second) == 3;
    let mut step = facts.step_from_inferences(vec![inference]);
    // The triangle pattern is any two numbers side by side that share three tiles, none a known mine.
    if is_triangle {
        step.pattern = Some(Pattern::Triangle);
        step.matched_diagram = Some(Pattern::Triangle);
    }
    Some(step)
}

/// How many hidden tiles touch both `first` and `second`, leaving out those that are known to be safe.
fn shared_tile_count(facts: &Facts, first: Cell, second: Cell) -> usize {
    let grid = facts.position.grid();
    let shared = facts.position.hidden_around(first).filter(|&cell| grid.touches(cell, second));
    shared.filter(|&cell| facts.content_if_known(cell) != Some(MineOrSafe::Safe)).count()
}

/// The longest named pattern on the board that includes the numbers on both `first` and `second`. One that
/// can be seen as it stands beats one that shows only once known mines are subtracted from its numbers.
fn simplest_pattern_match(facts: &Facts, first: Cell, second: Cell) -> Option<PatternMatch> {
    pattern_matches_at(facts.position, first, &[PatternFamily::Wall, PatternFamily::Pair], |cell| {
        facts.content_if_known(cell)
    })
    .filter(|matched| matched.numbers.contains(&second))
    .min_by_key(|matched| !matched.subtracted_mines.is_empty())
}

/// The proof steps given by the named patterns of three or four numbers that include the one on `clue`, and
/// whose numbers must all be read together.
pub(super) fn multi_number_pattern_steps(facts: &Facts, clue: Cell) -> impl Iterator<Item = HintStep> {
    pattern_matches_at(facts.position, clue, &[PatternFamily::Several], |cell| facts.content_if_known(cell))
        .filter_map(|matched| step_from_match(facts, matched))
}

/// Turns `matched` (a named pattern, such as 1-2-1, that was found on the board) into a proof step. If known
/// mines had to be subtracted from the numbers to see it, the step is called a reduction. `None` if it
/// decides nothing new.
fn step_from_match(facts: &Facts, matched: PatternMatch) -> Option<HintStep> {
    let clues: Vec<_> = matched
        .numbers
        .iter()
        .map(|&number| clue_as_pattern_reads_it(&matched, facts, number))
        .collect::<Option<_>>()?;
    let reasoning = reasoning_for_pattern(matched.matched_diagram, &clues)?;
    let mut decided = ProvedCells::by_inferences(reasoning.inferences());
    if matches!(reasoning, Reasoning::WallPattern(_)) {
        // The two inferences of a 1-2-1 or a 1-2-2-1 give only the mines.
        decided.safe = matched.safe;
    }
    let uses_total = false;
    let mut step = facts.build_step(matched.numbers, uses_total, decided, reasoning);
    if step.decided_cells().all(|cell| facts.content_if_known(cell).is_some()) {
        return None;
    }
    step.pattern =
        Some(if matched.subtracted_mines.is_empty() { matched.matched_diagram } else { Pattern::Reduction });
    step.matched_diagram = Some(matched.matched_diagram);
    // Of the known mines, the step relies only on those that were subtracted.
    step.known_mines.retain(|mine| matched.subtracted_mines.contains(mine));
    Some(step)
}

/// The number on `cell` as the pattern in `matched` reads it: the mines that it needs, and the hidden tiles
/// that may hold them. Only the known mines that the pattern itself subtracts are taken off, so the
/// arithmetic is that of the pattern's diagram even if more mines are known.
fn clue_as_pattern_reads_it(matched: &PatternMatch, facts: &Facts, cell: Cell) -> Option<Clue> {
    let (subtracted_mines, tiles): (Vec<_>, Vec<_>) = facts
        .position
        .hidden_around(cell)
        .filter(|&near| facts.content_if_known(near) != Some(MineOrSafe::Safe))
        .partition(|near| matched.subtracted_mines.contains(near));
    let needs = i64::from(facts.position.get(cell).number()?) - subtracted_mines.len() as i64;
    Some(Clue { cell: Some(cell), needs, tiles })
}

/// The deductions that explain why a named `pattern`, such as 1-2-1, works. `clues` are the pattern's numbers
/// on the board, in the order of its diagram. `None` if those numbers do not prove the pattern.
fn reasoning_for_pattern(pattern: Pattern, clues: &[Clue]) -> Option<Reasoning> {
    let inferences = match (pattern, clues) {
        (_, [one, other]) => vec![
            Facts::infer_from_two_numbers(one, other)
                .or_else(|| Facts::infer_from_two_numbers(other, one))?,
        ],
        (Pattern::OneTwoOne | Pattern::OneTwoTwoOne, [first, middle @ .., last]) => {
            let at_first = infer_from_helpers(middle.first()?, &[first], Limit::AtMost)?;
            let at_last = infer_from_helpers(middle.last()?, &[last], Limit::AtMost)?;
            return Some(Reasoning::WallPattern(Box::new([at_first, at_last])));
        }
        (Pattern::Pincer, [one, two, other]) => {
            vec![infer_from_helpers(two, &[one, other], Limit::AtLeast)?.also_deciding_helpers_tiles()]
        }
        (Pattern::CornerOneThreeOne, [three, one, other]) => {
            vec![infer_from_helpers(three, &[one, other], Limit::AtMost)?.also_deciding_helpers_tiles()]
        }
        (Pattern::CornerTwoTwoTwo, [middle, one, other]) => {
            vec![infer_from_helpers(middle, &[one, other], Limit::AtLeast)?.also_deciding_helpers_tiles()]
        }
        (Pattern::TPattern, [three, two, one, other]) => t_pattern(three, two, one, other)?,
        _ => return None,
    };
    Some(Reasoning::Groups(inferences))
}

/// What follows for `target` from the bounds that `helpers` put on the tiles that they share with it.
fn infer_from_helpers(target: &Clue, helpers: &[&Clue], limit: Limit) -> Option<Inference> {
    target.infer(helpers.iter().map(|helper| helper.bound_shared_tiles(&target.tiles)).collect(), limit)
}

/// The inferences that explain the T pattern: a 3 next to a 2, where `one` is a 1 that shares tiles with
/// the 3, and `other` is a 1 that shares tiles with the 2.
///
/// Each 1 accounts for one mine of its larger number. The 3 must then put a mine in the tiles that it
/// shares with the 2, and the 2 allows no more than one there. So the 2's last tiles are safe, and the 3's
/// last tile is a mine.
fn t_pattern(three: &Clue, two: &Clue, one: &Clue, other: &Clue) -> Option<Vec<Inference>> {
    // The tiles that each 1 shares with its larger number, and the bounds on their mines.
    let ones_group_in_three = one.bound_shared_tiles(&three.tiles);
    let ones_group_in_two = other.bound_shared_tiles(&two.tiles);
    let mut shared = three.tiles_outside(std::slice::from_ref(&ones_group_in_three));
    shared.retain(|cell| two.tiles.contains(cell));
    let mut inferences = Vec::new();
    // Each of the 3 and the 2 in turn (`from`) bounds the shared tiles, which settles the last tiles of the
    // other (`to`).
    for (from, group_in_from, to, group_in_to, limit) in [
        (three, &ones_group_in_three, two, &ones_group_in_two, Limit::AtLeast),
        (two, &ones_group_in_two, three, &ones_group_in_three, Limit::AtMost),
    ] {
        let parts = vec![group_in_from.clone()];
        let group = from.bounds_on(shared.clone(), &parts);
        let settled = to.infer(
            vec![BoundedGroup { group: group.clone(), source_clue: None }, group_in_to.clone()],
            limit,
        )?;
        let conclusion = Conclusion::Group(group);
        inferences.push(Inference { clue: from.clone(), parts, limit: limit.opposite(), conclusion });
        inferences.push(settled);
    }
    Some(inferences)
}
