//! The steps that players know by name.

use super::facts::{Decided, Facts};
use super::{Clue, Conclusion, HintStep, Inference, Limit, Part, Reasoning};
use crate::rules::Cell;
use crate::solver::Pattern;
use crate::solver::pattern::{PatternFamily, Sighting, sightings_at};

/// The step that two numbers give, told as the longest named pattern that they are part of, if any.
pub(super) fn pair(facts: &Facts, helper: &Clue, target: &Clue) -> Option<HintStep> {
    let inference = Facts::pair(helper, target)?;
    let first = helper.cell?;
    let second = target.cell?;
    let grid = facts.position.grid();
    if !grid.shares_side(first, second) {
        return Some(facts.step_of(vec![inference]));
    }
    if let Some(sighting) = plainest_sighting(facts, first, second)
        && let Some(step) = step(facts, sighting)
    {
        return Some(step);
    }
    // Any two numbers side by side that share three tiles, none a known mine, count as a triangle.
    let shared = facts
        .position
        .hidden_around(first)
        .filter(|&cell| grid.touches(cell, second) && facts.get(cell) != Some(false));
    if inference.parts[0].group.cells.len() == 3 && shared.count() == 3 {
        let triangle = Some(Pattern::Triangle);
        return Some(HintStep { pattern: triangle, pictured: triangle, ..facts.step_of(vec![inference]) });
    }
    Some(facts.step_of(vec![inference]))
}

/// The longest pattern that holds both numbers. One in plain sight beats one that takes subtracting.
fn plainest_sighting(facts: &Facts, first: Cell, second: Cell) -> Option<Sighting> {
    sightings_at(facts.position, first, &[PatternFamily::Wall, PatternFamily::Pair], |cell| facts.get(cell))
        .filter(|sighting| sighting.numbers.contains(&second))
        .min_by_key(|sighting| !sighting.subtracted.is_empty())
}

/// The patterns that have `clue` among three or more numbers that are read at once.
pub(super) fn at_once(facts: &Facts, clue: Cell) -> impl Iterator<Item = HintStep> {
    sightings_at(facts.position, clue, &[PatternFamily::Several], |cell| facts.get(cell))
        .filter_map(|sighting| step(facts, sighting))
}

/// The step that a sighted pattern makes. `None` if it decides nothing new.
fn step(facts: &Facts, sighting: Sighting) -> Option<HintStep> {
    let clues: Vec<_> =
        sighting.numbers.iter().map(|&number| clue_in(&sighting, facts, number)).collect::<Option<_>>()?;
    let reasoning = reasoning_of(sighting.pictured, &clues)?;
    let mut decided = Decided::by(reasoning.inferences());
    if matches!(reasoning, Reasoning::Twins(_)) {
        // The twins' inferences give only the mines.
        decided.safe = sighting.safe;
    }
    let mut step = facts.step(sighting.numbers, false, decided, reasoning);
    if step.decides().all(|cell| facts.get(cell).is_some()) {
        return None;
    }
    step.pattern = Some(if sighting.subtracted.is_empty() { sighting.pictured } else { Pattern::Reduction });
    step.pictured = Some(sighting.pictured);
    step.uses.retain(|mine| sighting.subtracted.contains(mine));
    Some(step)
}

/// The number on `cell`, less only the mines that the sighting subtracts. So the arithmetic is that
/// of the pattern's diagram, even if more mines are known.
fn clue_in(sighting: &Sighting, facts: &Facts, cell: Cell) -> Option<Clue> {
    let (subtracted, tiles): (Vec<_>, Vec<_>) = facts
        .position
        .hidden_around(cell)
        .filter(|&near| facts.get(near) != Some(false))
        .partition(|near| sighting.subtracted.contains(near));
    let needs = i64::from(facts.position.get(cell).number()?) - subtracted.len() as i64;
    Some(Clue { cell: Some(cell), needs, tiles })
}

/// Why `pattern` works, given its numbers in the reading order of its diagram.
fn reasoning_of(pattern: Pattern, clues: &[Clue]) -> Option<Reasoning> {
    let inferences = match (pattern, clues) {
        (_, [one, other]) => vec![Facts::pair(one, other).or_else(|| Facts::pair(other, one))?],
        (Pattern::OneTwoOne | Pattern::OneTwoTwoOne, [first, middle @ .., last]) => {
            let at_first = infer_from(middle.first()?, &[first], Limit::Most)?;
            let at_last = infer_from(middle.last()?, &[last], Limit::Most)?;
            return Some(Reasoning::Twins(Box::new([at_first, at_last])));
        }
        (Pattern::Pincer, [one, two, other]) => {
            vec![infer_from(two, &[one, other], Limit::Least)?.with_the_other_side()]
        }
        (Pattern::CornerOneThreeOne, [three, one, other]) => {
            vec![infer_from(three, &[one, other], Limit::Most)?.with_the_other_side()]
        }
        (Pattern::CornerTwoTwoTwo, [middle, one, other]) => {
            vec![infer_from(middle, &[one, other], Limit::Least)?.with_the_other_side()]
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

/// The 3 and the 2 each have a 1 beside them, which accounts for one of their mines. The 3 must then
/// put a mine in the tiles that it shares with the 2, and the 2 allows no more than one there.
fn t_pattern(three: &Clue, two: &Clue, one: &Clue, other: &Clue) -> Option<Vec<Inference>> {
    let by_three = one.part(&three.tiles);
    let by_two = other.part(&two.tiles);
    let mut shared = three.outside(std::slice::from_ref(&by_three));
    shared.retain(|cell| two.tiles.contains(cell));
    let mut inferences = Vec::new();
    // Each in turn bounds the shared tiles, which settles the last tiles of the other.
    for (from, beside, to, beyond, limit) in
        [(three, &by_three, two, &by_two, Limit::Least), (two, &by_two, three, &by_three, Limit::Most)]
    {
        let parts = vec![beside.clone()];
        let group = from.bounds_on(shared.clone(), &parts);
        let settled = to.infer(vec![Part { group: group.clone(), from: None }, beyond.clone()], limit)?;
        let conclusion = Conclusion::Group(group);
        inferences.push(Inference { clue: from.clone(), parts, limit: limit.opposite(), conclusion });
        inferences.push(settled);
    }
    Some(inferences)
}
