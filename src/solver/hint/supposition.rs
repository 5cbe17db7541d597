//! Supposes the opposite of what is to be proved, and follows it until a number or the total breaks.

use super::facts::{Facts, read_by};
use super::{Clue, Finding, HintStep, Inference, Limit, Part, Reasoning};
use crate::rules::{Cell, Grid};

/// What is followed before giving up. Most of it turns out not to be needed.
const MOST_FOLLOWED: usize = 40;
/// More pages than this are harder to follow than the bare claim.
const MOST_KEPT: usize = 14;
/// With more tiles left, a total that breaks could not be seen to.
const MOST_TILES_COUNTED: usize = 120;

/// A proof of whether `cell` `is_mine`. It leaves `facts` as they were.
pub(super) fn prove(facts: &mut Facts, cell: Cell, is_mine: bool, may_count: bool) -> Option<HintStep> {
    let may_count = may_count && facts.total().tiles.len() <= MOST_TILES_COUNTED;
    let (mut supposed, mut chain) = (vec![cell], Vec::new());
    facts.set(cell, Some(!is_mine));
    while chain.len() < MOST_FOLLOWED
        && let Some(next) = consequence(facts, &supposed, may_count)
    {
        for (cells, is_mine) in next.decides().into_iter().zip([true, false]) {
            cells.iter().for_each(|&cell| facts.set(cell, Some(is_mine)));
            supposed.extend(cells);
        }
        chain.push(next);
        if chain.last()?.finding == Finding::Broken {
            break;
        }
    }
    supposed.iter().for_each(|&cell| facts.set(cell, None));
    let chain = needed(facts.position.grid(), chain).filter(|chain| chain.len() <= MOST_KEPT)?;
    let (clues, mine_count) = read_by(&chain);
    let decided = if is_mine { [vec![cell], Vec::new()] } else { [Vec::new(), vec![cell]] };
    Some(facts.step(clues, mine_count, decided, Reasoning::Supposing(chain)))
}

/// One number is easier to read than two, and one that breaks ends the chain soonest.
fn consequence(facts: &Facts, supposed: &[Cell], may_count: bool) -> Option<Inference> {
    let mut numbers = Vec::new();
    for number in supposed.iter().flat_map(|&cell| facts.numbers_around(cell)) {
        if !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    let clues: Vec<_> = numbers.iter().map(|&number| facts.clue(number)).collect();
    let goes_on = |inference: &Inference| inference.finding != Finding::Broken;
    let alone =
        clues.iter().flat_map(|clue| [Limit::Least, Limit::Most].map(|limit| clue.infer(Vec::new(), limit)));
    let alone = alone.flatten().min_by_key(goes_on);
    if alone.as_ref().is_some_and(|inference| !goes_on(inference)) {
        return alone;
    }
    let in_pairs = || {
        let unfinished = clues.iter().zip(&numbers).filter(|(clue, _)| !clue.tiles.is_empty());
        let pairs = unfinished.flat_map(|(clue, &number)| {
            let mut others: Vec<_> = clue.tiles.iter().flat_map(|&tile| facts.numbers_around(tile)).collect();
            others.sort_unstable();
            others.dedup();
            others.into_iter().filter(move |&other| other != number).flat_map(move |other| {
                let other = facts.clue(other);
                [Facts::pair(clue, &other), Facts::pair(&other, clue)]
            })
        });
        pairs.flatten().min_by_key(goes_on)
    };
    may_count.then(|| broken_total(facts)).flatten().or(alone).or_else(in_pairs)
}

/// Groups that need more mines than are left, or that leave room for too few.
fn broken_total(facts: &Facts) -> Option<Inference> {
    let total = facts.total();
    let mut numbers: Vec<_> = total.tiles.iter().flat_map(|&tile| facts.numbers_around(tile)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let clues: Vec<_> = numbers.into_iter().map(|number| facts.clue(number)).collect();
    [Limit::Least, Limit::Most].into_iter().find_map(|limit| {
        total
            .infer(tightest(&clues, total.tiles.clone(), limit), limit)
            .filter(|inference| inference.finding == Finding::Broken)
    })
}

/// Picks groups one by one, each time the one that says most for the tiles that it takes.
fn tightest(clues: &[Clue], mut free: Vec<Cell>, limit: Limit) -> Vec<Part> {
    let says = |part: &Part| {
        if limit == Limit::Least { part.group.least } else { part.group.cells.len() - part.group.most }
    };
    let worth = |part: &Part| {
        if limit == Limit::Least { says(part) * 840 / part.group.cells.len() } else { says(part) }
    };
    let mut parts = Vec::new();
    while let Some(best) =
        clues.iter().map(|clue| clue.part(&free)).filter(|part| says(part) > 0).max_by_key(worth)
    {
        free.retain(|cell| !best.group.cells.contains(cell));
        parts.push(best);
    }
    parts
}

/// The consequences that lead to the broken one. `None` if none broke.
fn needed(grid: Grid, mut chain: Vec<Inference>) -> Option<Vec<Inference>> {
    let mut kept = vec![chain.pop().filter(|last| last.finding == Finding::Broken)?];
    for earlier in chain.into_iter().rev() {
        let is_read = |&cell: &Cell| {
            kept.iter().any(|later| {
                later.clue.cell.is_none() || later.numbers().any(|number| grid.touches(number, cell))
            })
        };
        if earlier.decides().into_iter().flatten().any(is_read) {
            kept.insert(0, earlier);
        }
    }
    Some(kept)
}
