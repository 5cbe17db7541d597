//! Supposes the opposite of what is to be proved, and follows it until a number or the total cannot be met.

use super::facts::{Facts, ProvedCells, numbers_and_total_read_by};
use super::{BoundedGroup, Clue, HintStep, Inference, Limit, Reasoning};
use crate::rules::{Cell, Grid, MineOrSafe};

// These limits are a judgement of what a player can follow, and were not measured on players.
/// How many consequences are followed before giving up. Most of them turn out not to be needed.
const MOST_CONSEQUENCES_FOLLOWED: usize = 40;
/// The most consequences in a proof. More pages than this are harder to follow than the bare claim.
const MOST_CONSEQUENCES_IN_PROOF: usize = 14;
/// The total is used only with this many undecided tiles or fewer, so that a player can check it.
const MOST_TILES_COUNTED: usize = 120;

/// It divides by every group size from 1 to 8, so that mines per tile can be compared as integers.
const MULTIPLE_OF_EVERY_SIZE: usize = 840;

/// A proof by contradiction that `cell` is a mine, or that it is safe, as `content` says. It supposes the
/// opposite, and follows the consequences until a number (or the mine total, if `may_use_total`) cannot be
/// met. `None` if that does not happen within a few steps. It leaves `facts` as they were.
pub(super) fn prove_by_contradiction(
    facts: &mut Facts,
    cell: Cell,
    content: MineOrSafe,
    may_use_total: bool,
) -> Option<HintStep> {
    let may_use_total =
        may_use_total && facts.mine_total_clue().is_some_and(|total| total.tiles.len() <= MOST_TILES_COUNTED);
    let followed = follow_consequences(facts, cell, content.opposite(), may_use_total);
    let chain = steps_to_contradiction(facts.position.grid(), followed)?;
    if chain.len() > MOST_CONSEQUENCES_IN_PROOF {
        return None;
    }
    let (clues, uses_mine_total) = numbers_and_total_read_by(&chain);
    let decided = ProvedCells::all(vec![cell], content);
    Some(facts.build_step(clues, uses_mine_total, decided, Reasoning::ByContradiction(chain)))
}

/// Supposes that `cell` is a mine, or is safe, as `content` says, and lists what follows, in order. It stops
/// at the first contradiction, when nothing more follows, or when the list is too long. It leaves `facts` as
/// they were.
fn follow_consequences(
    facts: &mut Facts,
    cell: Cell,
    content: MineOrSafe,
    may_use_total: bool,
) -> Vec<Inference> {
    let mut supposed = vec![cell];
    let mut chain = Vec::new();
    facts.set_content(cell, Some(content));
    while chain.len() < MOST_CONSEQUENCES_FOLLOWED
        && let Some(next) = next_consequence(facts, &supposed, may_use_total)
    {
        for &mine in next.mines() {
            facts.set_content(mine, Some(MineOrSafe::Mine));
            supposed.push(mine);
        }
        for &safe in next.safe() {
            facts.set_content(safe, Some(MineOrSafe::Safe));
            supposed.push(safe);
        }
        let is_contradiction = next.is_contradiction();
        chain.push(next);
        if is_contradiction {
            break;
        }
    }
    for cell in supposed {
        facts.set_content(cell, None);
    }
    chain
}

/// The next deduction in a proof by contradiction, or `None` if nothing more follows. `supposed` lists the
/// cells assumed or deduced so far, and `facts` already holds their values.
///
/// A contradiction from one number or from the mine total is best, since it ends the proof.
/// Next best is a deduction from one number. Two numbers are harder to read, so they come last.
fn next_consequence(facts: &Facts, supposed: &[Cell], may_use_total: bool) -> Option<Inference> {
    let mut numbers = Vec::new();
    for number in supposed.iter().flat_map(|&cell| facts.numbers_around(cell)) {
        if !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    let clues: Vec<_> = numbers.iter().map(|&number| facts.clue(number)).collect();
    let from_one_number = infer_by_one_number(&clues);
    if from_one_number.as_ref().is_some_and(Inference::is_contradiction) {
        return from_one_number;
    }
    if may_use_total && let Some(contradiction) = contradict_total(facts) {
        return Some(contradiction);
    }
    from_one_number.or_else(|| infer_by_two_numbers(facts, &clues))
}

/// The first of `inferences` that shows that its clue cannot be met, or else the first of all.
fn contradiction_or_first(inferences: impl Iterator<Item = Inference>) -> Option<Inference> {
    inferences.min_by_key(|inference| !inference.is_contradiction())
}

/// What one of `clues` shows by itself: that it cannot be met, if any does, or else that its tiles are all
/// safe or all mines.
fn infer_by_one_number(clues: &[Clue]) -> Option<Inference> {
    let tried = clues
        .iter()
        .flat_map(|clue| [Limit::AtLeast, Limit::AtMost].map(|limit| clue.infer(Vec::new(), limit)));
    contradiction_or_first(tried.flatten())
}

/// What one of `clues` shows together with another number that it shares a tile with. A contradiction is
/// preferred to an inference that only decides tiles.
fn infer_by_two_numbers(facts: &Facts, clues: &[Clue]) -> Option<Inference> {
    let mut inferences = Vec::new();
    for clue in clues {
        for other in numbers_around_any(facts, &clue.tiles) {
            if clue.cell != Some(other) {
                let other = facts.clue(other);
                inferences.extend(Facts::infer_from_two_numbers(clue, &other));
                inferences.extend(Facts::infer_from_two_numbers(&other, clue));
            }
        }
    }
    contradiction_or_first(inferences.into_iter())
}

/// The numbers that touch any of `tiles`, sorted and each listed once.
fn numbers_around_any(facts: &Facts, tiles: &[Cell]) -> Vec<Cell> {
    let mut numbers: Vec<_> = tiles.iter().flat_map(|&tile| facts.numbers_around(tile)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// An inference that the board's mine total cannot be met, if one is found. It is made of groups of tiles
/// that do not overlap, and that between them need more mines than are left, or leave room for too few.
fn contradict_total(facts: &Facts) -> Option<Inference> {
    let total = facts.mine_total_clue()?;
    let numbers = numbers_around_any(facts, &total.tiles);
    let clues: Vec<_> = numbers.into_iter().map(|number| facts.clue(number)).collect();
    [Limit::AtLeast, Limit::AtMost].into_iter().find_map(|limit| {
        let parts = tightest_groups(&clues, total.tiles.clone(), limit);
        total.infer(parts, limit).filter(Inference::is_contradiction)
    })
}

/// Greedily picks groups of the `ungrouped` tiles, for a proof that counts the mines left. Each group lies
/// beside one number in `clues`, which limits the group's mines. No two groups overlap.
///
/// With [`Limit::AtLeast`], the aim is groups that must hold many mines. With [`Limit::AtMost`], the aim is
/// groups that must hold many safe tiles.
fn tightest_groups(clues: &[Clue], mut ungrouped: Vec<Cell>, limit: Limit) -> Vec<BoundedGroup> {
    // How many tiles of a group must be mines, or for an upper bound must be safe.
    let forced_tile_count = |bounded: &BoundedGroup| match limit {
        Limit::AtLeast => bounded.group.least,
        Limit::AtMost => bounded.group.cells.len() - bounded.group.most,
    };
    // For a lower bound, the densest group is best. The multiple keeps the division exact.
    let tightness = |bounded: &BoundedGroup| match limit {
        Limit::AtLeast => forced_tile_count(bounded) * MULTIPLE_OF_EVERY_SIZE / bounded.group.cells.len(),
        Limit::AtMost => forced_tile_count(bounded),
    };
    let mut parts = Vec::new();
    while let Some(best) = clues
        .iter()
        .map(|clue| clue.bound_shared_tiles(&ungrouped))
        .filter(|bounded| forced_tile_count(bounded) > 0)
        .max_by_key(tightness)
    {
        ungrouped.retain(|cell| !best.group.cells.contains(cell));
        parts.push(best);
    }
    parts
}

/// Shortens a proof by contradiction, by dropping the deductions in `chain` that the contradiction does not
/// need. `None` if the chain does not end in a contradiction.
///
/// It works back from the end. An `earlier` deduction is kept if it decided a tile that a kept deduction
/// reads.
fn steps_to_contradiction(grid: Grid, mut chain: Vec<Inference>) -> Option<Vec<Inference>> {
    let mut kept = vec![chain.pop().filter(Inference::is_contradiction)?];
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
