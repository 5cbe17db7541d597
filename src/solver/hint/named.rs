//! The steps that players know by name.

use super::facts::{Decided, Facts};
use super::{BoundedGroup, Clue, Conclusion, HintStep, Inference, Limit, Reasoning};
use crate::rules::Cell;
use crate::solver::Pattern;
use crate::solver::pattern::{PatternFamily, Sighting, sightings_at};

/// The proof step that the numbers `helper` and `target` give together, or `None` if they decide nothing.
/// If they are side by side and part of a pattern that players know by name, such as 1-2-1, the step is
/// that whole pattern.
pub(super) fn pair(facts: &Facts, helper: &Clue, target: &Clue) -> Option<HintStep> {
    let inference = Facts::pair(helper, target)?;
    let first = helper.cell?;
    let second = target.cell?;
    let grid = facts.position.grid();
    // The named patterns need numbers that are side by side, so any other pair gives an unnamed step.
    if !grid.shares_side(first, second) {
        return Some(facts.step_of(vec![inference]));
    }
    // A sighting is a named pattern that was found on the board with these two numbers in it.
    if let Some(sighting) = plainest_sighting(facts, first, second)
        && let Some(step) = step(facts, sighting)
    {
        return Some(step);
    }
    // The triangle pattern is any two numbers side by side that share three tiles, none a known mine.
    let shared = facts
        .position
        .hidden_around(first)
        .filter(|&cell| grid.touches(cell, second) && facts.get(cell) != Some(false));
    if inference.parts[0].group.cells.len() == 3 && shared.count() == 3 {
        let triangle = Some(Pattern::Triangle);
        // `pattern` names the step, and `matched_diagram` is the pattern whose diagram it matches.
        return Some(HintStep {
            pattern: triangle,
            matched_diagram: triangle,
            ..facts.step_of(vec![inference])
        });
    }
    Some(facts.step_of(vec![inference]))
}

/// The longest named pattern on the board that includes the numbers on both `first` and `second`. One that
/// can be seen as it stands beats one that shows only once known mines are subtracted from its numbers.
fn plainest_sighting(facts: &Facts, first: Cell, second: Cell) -> Option<Sighting> {
    sightings_at(facts.position, first, &[PatternFamily::Wall, PatternFamily::Pair], |cell| facts.get(cell))
        .filter(|sighting| sighting.numbers.contains(&second))
        .min_by_key(|sighting| !sighting.subtracted.is_empty())
}

/// The proof steps given by the named patterns of three or four numbers that include the one on `clue`, and
/// whose numbers must all be read together.
pub(super) fn at_once(facts: &Facts, clue: Cell) -> impl Iterator<Item = HintStep> {
    sightings_at(facts.position, clue, &[PatternFamily::Several], |cell| facts.get(cell))
        .filter_map(|sighting| step(facts, sighting))
}

/// Turns `sighting` (a named pattern, such as 1-2-1, that was found on the board) into a proof step. If
/// known mines had to be subtracted from the numbers to see it, the step is called a reduction. `None` if
/// it decides nothing new.
fn step(facts: &Facts, sighting: Sighting) -> Option<HintStep> {
    let clues: Vec<_> =
        sighting.numbers.iter().map(|&number| clue_in(&sighting, facts, number)).collect::<Option<_>>()?;
    let reasoning = reasoning_of(sighting.matched_diagram, &clues)?;
    let mut decided = Decided::by(reasoning.inferences());
    if matches!(reasoning, Reasoning::WallPattern(_)) {
        // Twins are the two inferences of a 1-2-1 or a 1-2-2-1, which give only the mines.
        decided.safe = sighting.safe;
    }
    let uses_total = false;
    let mut step = facts.step(sighting.numbers, uses_total, decided, reasoning);
    if step.decided_cells().all(|cell| facts.get(cell).is_some()) {
        return None;
    }
    step.pattern =
        Some(if sighting.subtracted.is_empty() { sighting.matched_diagram } else { Pattern::Reduction });
    step.matched_diagram = Some(sighting.matched_diagram);
    // Of the known mines, the step relies only on those that were subtracted.
    step.known_mines.retain(|mine| sighting.subtracted.contains(mine));
    Some(step)
}

/// The number on `cell` as the pattern in `sighting` reads it: the mines that it needs, and the hidden
/// tiles that may hold them. Only the known mines that the pattern itself subtracts are taken off, so the
/// arithmetic is that of the pattern's diagram even if more mines are known.
fn clue_in(sighting: &Sighting, facts: &Facts, cell: Cell) -> Option<Clue> {
    let (subtracted, tiles): (Vec<_>, Vec<_>) = facts
        .position
        .hidden_around(cell)
        .filter(|&near| facts.get(near) != Some(false))
        .partition(|near| sighting.subtracted.contains(near));
    let needs = i64::from(facts.position.get(cell).number()?) - subtracted.len() as i64;
    Some(Clue { cell: Some(cell), needs, tiles })
}

/// The deductions that explain why a named `pattern`, such as 1-2-1, works. `clues` are the pattern's numbers
/// on the board, in the order of its diagram. `None` if those numbers do not prove the pattern.
///
/// In `infer_from(target, helpers, limit)`, each helper number limits the mines in the tiles that it shares
/// with `target`. That decides the rest of the target's tiles. `with_the_other_side` then decides the rest of
/// the helpers' tiles too.
fn reasoning_of(pattern: Pattern, clues: &[Clue]) -> Option<Reasoning> {
    let inferences = match (pattern, clues) {
        (_, [one, other]) => vec![Facts::pair(one, other).or_else(|| Facts::pair(other, one))?],
        (Pattern::OneTwoOne | Pattern::OneTwoTwoOne, [first, middle @ .., last]) => {
            let at_first = infer_from(middle.first()?, &[first], Limit::AtMost)?;
            let at_last = infer_from(middle.last()?, &[last], Limit::AtMost)?;
            return Some(Reasoning::WallPattern(Box::new([at_first, at_last])));
        }
        (Pattern::Pincer, [one, two, other]) => {
            vec![infer_from(two, &[one, other], Limit::AtLeast)?.with_the_other_side()]
        }
        (Pattern::CornerOneThreeOne, [three, one, other]) => {
            vec![infer_from(three, &[one, other], Limit::AtMost)?.with_the_other_side()]
        }
        (Pattern::CornerTwoTwoTwo, [middle, one, other]) => {
            vec![infer_from(middle, &[one, other], Limit::AtLeast)?.with_the_other_side()]
        }
        (Pattern::TPattern, [three, two, one, other]) => t_pattern(three, two, one, other)?,
        _ => return None,
    };
    Some(Reasoning::Groups(inferences))
}

/// What follows for `target` from the bounds that `helpers` put on the tiles that they share with it.
fn infer_from(target: &Clue, helpers: &[&Clue], limit: Limit) -> Option<Inference> {
    target.infer(helpers.iter().map(|helper| helper.part(&target.tiles)).collect(), limit)
}

/// The inferences that explain the T pattern: a 3 next to a 2, where `one` is a 1 that shares tiles with
/// the 3, and `other` is a 1 that shares tiles with the 2.
///
/// Each 1 accounts for one mine of its larger number. The 3 must then put a mine in the tiles that it
/// shares with the 2, and the 2 allows no more than one there. So the 2's last tiles are safe, and the 3's
/// last tile is a mine.
fn t_pattern(three: &Clue, two: &Clue, one: &Clue, other: &Clue) -> Option<Vec<Inference>> {
    // The tiles that each 1 shares with its larger number, and the bounds on their mines.
    let ones_group_in_three = one.part(&three.tiles);
    let ones_group_in_two = other.part(&two.tiles);
    let mut shared = three.outside(std::slice::from_ref(&ones_group_in_three));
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
