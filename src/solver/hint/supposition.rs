//! Supposes the opposite of what is to be proved, and follows it until a number or the total breaks.

use super::facts::{Decided, Facts, read_by};
use super::{Clue, HintStep, Inference, Limit, Part, Reasoning};
use crate::rules::{Cell, Grid};

// These limits are a judgement of what a player can follow, and were not measured on players.
/// How many consequences are followed before giving up. Most of them turn out not to be needed.
const MOST_FOLLOWED: usize = 40;
/// The most consequences in a proof. More pages than this are harder to follow than the bare claim.
const MOST_KEPT: usize = 14;
/// The total is used only with this many undecided tiles or fewer, so that a player can check it.
const MOST_TILES_COUNTED: usize = 120;

/// It divides by every group size from 1 to 8, so that mines per tile can be compared as integers.
const MULTIPLE_OF_EVERY_SIZE: usize = 840;

/// A proof that `cell` is a mine, or that it is safe, as `is_mine` says. It may use the mine total if
/// it `may_count`. It leaves `facts` as they were.
pub(super) fn prove(facts: &mut Facts, cell: Cell, is_mine: bool, may_count: bool) -> Option<HintStep> {
    let may_count = may_count && facts.total().is_some_and(|total| total.tiles.len() <= MOST_TILES_COUNTED);
    let followed = follow(facts, cell, !is_mine, may_count);
    let chain = needed(facts.position.grid(), followed)?;
    if chain.len() > MOST_KEPT {
        return None;
    }
    let (clues, mine_count) = read_by(&chain);
    Some(facts.step(clues, mine_count, Decided::all(vec![cell], is_mine), Reasoning::Supposing(chain)))
}

/// The consequences of supposing that `cell` is a mine, or is safe, up to the first that breaks a
/// clue. It leaves `facts` as they were.
fn follow(facts: &mut Facts, cell: Cell, is_mine: bool, may_count: bool) -> Vec<Inference> {
    let mut supposed = vec![cell];
    let mut chain = Vec::new();
    facts.set(cell, Some(is_mine));
    while chain.len() < MOST_FOLLOWED
        && let Some(next) = consequence(facts, &supposed, may_count)
    {
        for &mine in next.mines() {
            facts.set(mine, Some(true));
            supposed.push(mine);
        }
        for &safe in next.safe() {
            facts.set(safe, Some(false));
            supposed.push(safe);
        }
        let is_broken = next.is_broken();
        chain.push(next);
        if is_broken {
            break;
        }
    }
    for cell in supposed {
        facts.set(cell, None);
    }
    chain
}

/// The next thing that follows from the `supposed` cells. A broken clue comes first, since it ends the
/// chain, and one number comes before two, since it is easier to read.
fn consequence(facts: &Facts, supposed: &[Cell], may_count: bool) -> Option<Inference> {
    let mut numbers = Vec::new();
    for number in supposed.iter().flat_map(|&cell| facts.numbers_around(cell)) {
        if !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    let clues: Vec<_> = numbers.iter().map(|&number| facts.clue(number)).collect();
    let alone = by_one_number(&clues);
    if alone.as_ref().is_some_and(Inference::is_broken) {
        return alone;
    }
    if may_count && let Some(broken) = broken_total(facts) {
        return Some(broken);
    }
    alone.or_else(|| by_two_numbers(facts, &clues))
}

/// The first of `inferences` that breaks a clue, or else the first of all.
fn broken_or_first(inferences: impl Iterator<Item = Inference>) -> Option<Inference> {
    inferences.min_by_key(|inference| !inference.is_broken())
}

fn by_one_number(clues: &[Clue]) -> Option<Inference> {
    let tried =
        clues.iter().flat_map(|clue| [Limit::Least, Limit::Most].map(|limit| clue.infer(Vec::new(), limit)));
    broken_or_first(tried.flatten())
}

/// What one of `clues` shows together with a number that it shares a tile with.
fn by_two_numbers(facts: &Facts, clues: &[Clue]) -> Option<Inference> {
    let mut inferences = Vec::new();
    for clue in clues {
        for other in numbers_around_any(facts, &clue.tiles) {
            if clue.cell != Some(other) {
                let other = facts.clue(other);
                inferences.extend(Facts::pair(clue, &other));
                inferences.extend(Facts::pair(&other, clue));
            }
        }
    }
    broken_or_first(inferences.into_iter())
}

/// The numbers that touch any of `tiles`, sorted and each listed once.
fn numbers_around_any(facts: &Facts, tiles: &[Cell]) -> Vec<Cell> {
    let mut numbers: Vec<_> = tiles.iter().flat_map(|&tile| facts.numbers_around(tile)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// Groups that need more mines than are left, or that leave room for too few.
fn broken_total(facts: &Facts) -> Option<Inference> {
    let total = facts.total()?;
    let numbers = numbers_around_any(facts, &total.tiles);
    let clues: Vec<_> = numbers.into_iter().map(|number| facts.clue(number)).collect();
    [Limit::Least, Limit::Most].into_iter().find_map(|limit| {
        let parts = tightest(&clues, total.tiles.clone(), limit);
        total.infer(parts, limit).filter(Inference::is_broken)
    })
}

/// Groups of the `free` tiles that do not overlap, picked greedily to make the bound on the total tight.
fn tightest(clues: &[Clue], mut free: Vec<Cell>, limit: Limit) -> Vec<Part> {
    // How many tiles of a group must be mines, or for an upper bound must be safe.
    let says = |part: &Part| match limit {
        Limit::Least => part.group.least,
        Limit::Most => part.group.cells.len() - part.group.most,
    };
    let worth = |part: &Part| match limit {
        Limit::Least => says(part) * MULTIPLE_OF_EVERY_SIZE / part.group.cells.len(),
        Limit::Most => says(part),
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
    let mut kept = vec![chain.pop().filter(Inference::is_broken)?];
    for earlier in chain.into_iter().rev() {
        // The total reads every tile.
        let is_read = |&cell: &Cell| {
            kept.iter().any(|later| {
                later.clue.cell.is_none() || later.numbers().any(|number| grid.touches(number, cell))
            })
        };
        if earlier.mines().iter().chain(earlier.safe()).any(is_read) {
            kept.insert(0, earlier);
        }
    }
    Some(kept)
}
