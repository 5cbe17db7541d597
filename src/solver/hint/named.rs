//! The steps that players know by name.

use super::facts::Facts;
use super::{Clue, Finding, HintStep, Inference, Limit, Part, Reasoning};
use crate::rules::Cell;
use crate::solver::Pattern;
use crate::solver::pattern::{PatternFamily, Sighting, sightings_at};

/// What two numbers settle, as the longest pattern that they are part of. One in plain sight beats a reduction.
pub(super) fn pair(facts: &Facts, helper: &Clue, target: &Clue) -> Option<HintStep> {
    let inference = Facts::pair(helper, target)?;
    let (first, second) = (helper.cell?, target.cell?);
    let grid = facts.position.grid();
    let are_side_by_side = grid.shares_side(first, second);
    let sightings = are_side_by_side.then(|| {
        sightings_at(facts.position, first, &[PatternFamily::Wall, PatternFamily::Pair], |cell| {
            facts.get(cell)
        })
    });
    let sighting = sightings
        .into_iter()
        .flatten()
        .filter(|sighting| sighting.numbers.contains(&second))
        .min_by_key(|sighting| !sighting.subtracted.is_empty());
    sighting.and_then(|sighting| step(facts, sighting)).or_else(|| {
        let is_triangle = are_side_by_side
            && inference.parts[0].group.cells.len() == 3
            && facts
                .position
                .hidden_around(first)
                .filter(|&cell| grid.touches(cell, second) && facts.get(cell) != Some(false))
                .count()
                == 3;
        let pattern = is_triangle.then_some(Pattern::Triangle);
        Some(HintStep { pattern, pictured: pattern, ..facts.step_of(vec![inference]) })
    })
}

/// The patterns that have `clue` among three or more numbers that are read at once.
pub(super) fn at_once(facts: &Facts, clue: Cell) -> impl Iterator<Item = HintStep> {
    sightings_at(facts.position, clue, &[PatternFamily::Several], |cell| facts.get(cell))
        .filter_map(|sighting| step(facts, sighting))
}

/// It subtracts only what the picture does, so its arithmetic is the picture's.
fn step(facts: &Facts, sighting: Sighting) -> Option<HintStep> {
    let clue = |&cell: &Cell| {
        let (subtracted, tiles): (Vec<_>, _) = facts
            .position
            .hidden_around(cell)
            .filter(|&near| facts.get(near) != Some(false))
            .partition(|near| sighting.subtracted.contains(near));
        Some(Clue {
            cell: Some(cell),
            needs: i64::from(facts.position.get(cell).number()?) - subtracted.len() as i64,
            tiles,
        })
    };
    let clues: Vec<_> = sighting.numbers.iter().map(clue).collect::<Option<_>>()?;
    let around = |target: &Clue, helpers: &[&Clue], limit| {
        target.infer(helpers.iter().map(|helper| helper.part(&target.tiles)).collect(), limit)
    };
    let at_once = |target, helpers: &[&Clue], limit| {
        Some(Reasoning::Groups(vec![around(target, helpers, limit)?.with_the_other_side()]))
    };
    let reasoning = match (sighting.pictured, &clues[..]) {
        (_, [one, other]) => {
            Reasoning::Groups(vec![Facts::pair(one, other).or_else(|| Facts::pair(other, one))?])
        }
        (Pattern::OneTwoOne | Pattern::OneTwoTwoOne, [first, middle @ .., last]) => {
            Reasoning::Twins(Box::new([
                around(middle.first()?, &[first], Limit::Most)?,
                around(middle.last()?, &[last], Limit::Most)?,
            ]))
        }
        (Pattern::Pincer, [one, two, other]) => at_once(two, &[one, other], Limit::Least)?,
        (Pattern::CornerOneThreeOne, [three, one, other]) => at_once(three, &[one, other], Limit::Most)?,
        (Pattern::CornerTwoTwoTwo, [middle, one, other]) => at_once(middle, &[one, other], Limit::Least)?,
        (Pattern::TPattern, [three, two, one, other]) => {
            Reasoning::Groups(t_pattern(three, two, one, other)?)
        }
        _ => return None,
    };
    let mut step = facts.step(sighting.numbers.clone(), false, [Vec::new(), Vec::new()], reasoning);
    let inferences = step.reasoning.inferences();
    [step.mines, step.safe] =
        [0, 1].map(|kind| inferences.iter().flat_map(|each| each.decides()[kind]).copied().collect());
    if let Reasoning::Twins(_) = step.reasoning {
        step.safe = sighting.safe;
    }
    (step.pattern, step.pictured) = (
        Some(if sighting.subtracted.is_empty() { sighting.pictured } else { Pattern::Reduction }),
        Some(sighting.pictured),
    );
    step.uses.retain(|mine| sighting.subtracted.contains(mine));
    let is_news = step.decides().any(|cell| facts.get(cell).is_none());
    is_news.then_some(step)
}

/// With a mine of each taken by a 1, the 3 must put one in the tiles that it shares with the 2, which can put no more.
fn t_pattern(three: &Clue, two: &Clue, one: &Clue, other: &Clue) -> Option<Vec<Inference>> {
    let (by_three, by_two) = (one.part(&three.tiles), other.part(&two.tiles));
    let mut shared = three.outside(std::slice::from_ref(&by_three));
    shared.retain(|cell| two.tiles.contains(cell));
    let mut inferences = Vec::new();
    for (from, beside, to, beyond, limit) in
        [(three, &by_three, two, &by_two, Limit::Least), (two, &by_two, three, &by_three, Limit::Most)]
    {
        let parts = vec![beside.clone()];
        let group = from.bounds_on(shared.clone(), &parts);
        let settled = to.infer(vec![Part { group: group.clone(), from: None }, beyond.clone()], limit)?;
        inferences.extend([
            Inference { clue: from.clone(), parts, limit: limit.opposite(), finding: Finding::Group(group) },
            settled,
        ]);
    }
    Some(inferences)
}
