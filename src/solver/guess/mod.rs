//! Choosing a guess, when nothing is safe.
//!
//! The safest cell is often not the best. In order:
//!
//! 1. A sealed pocket is solved first, since nothing elsewhere can help with it.
//! 2. Each near-safest cell is scored by its safety, the [50/50s](fifty_fifty) that it may settle, and the
//!    [`outlook`] after each number that it could show.
//! 3. With few layouts left, the [`endgame`] is searched, starting from the best of those.

mod endgame;
mod fifty_fifty;
mod lookahead;
mod outlook;
mod risks;

use super::Solver;
use super::knowledge::{Knowledge, Status};
use super::padded_grid::{CellIndex, mask_size};
use super::pocket::regions;
use crate::step::is_cancelled;
use lookahead::Lookahead;
use risks::Risks;

/// A candidate is looked into only if it is at least this share as promising as the first.
const SHARE_OF_BEST_TO_SCORE: f64 = 0.89;
/// The most candidates that are looked into, and the most that come from the interior. Each costs up to nine
/// counts, so these and [`SHARE_OF_BEST_TO_SCORE`] trade time for wins.
const MOST_CANDIDATES: usize = 20;
const INTERIOR_CANDIDATES: usize = 8;

// The weights of a candidate's own score. They were fitted together with those in `outlook`.
/// For the logarithm of its safety.
const LN_SAFETY_WEIGHT: f64 = 0.78;
/// For the logarithm of its boost.
const LN_BOOST_WEIGHT: f64 = 0.70;
/// For touching no number.
const INTERIOR_WEIGHT: f64 = -0.008;

/// A cell that might be the best guess.
#[derive(Clone, Copy)]
struct Candidate {
    cell_index: CellIndex,
    /// The chance that it is not a mine.
    safety: f64,
    /// How much better than its safety it is, for the 50/50s that it settles or rules out.
    fifty_fifty_boost: f64,
}

impl Candidate {
    /// How good it seems before looking at what it could show.
    fn boosted_safety(&self) -> f64 {
        self.safety * self.fifty_fifty_boost
    }
}

/// Chooses the guess that seems likeliest to win the game, which is not always the safest cell. `None` if
/// only mines are left, no layout fits or the work is cancelled.
pub(super) fn best_guess(solver: &mut Solver) -> Option<CellIndex> {
    // Prove what single numbers prove, and count the layouts to find each cell's risk.
    solver.known.apply_one_number_rule().ok()?;
    let count = solver.count().ok()?;
    if is_cancelled() {
        return None;
    }
    let known = &solver.known;
    let risks = Risks::of(solver, count);
    let mut candidates = candidates(known, &risks);
    let safest = candidates.iter().max_by(|a, b| a.safety.total_cmp(&b.safety))?.cell_index;
    // Looking ahead needs an exact count.
    let Some(ln_layouts) = count.ln_layouts else { return Some(safest) };

    // Split the undecided cells into regions that neither touch nor share a number.
    let mut regions = regions(known);
    regions.sort_by_key(Vec::len);
    let (largest, others) = regions.split_last()?;
    // Guess first in any smaller region that is a pocket: its number of mines is fixed, so waiting cannot
    // help.
    if let Some(cell_index) = others.iter().find_map(|region| solve_if_pocket(known, &risks, region)) {
        return Some(cell_index);
    }
    // Otherwise guess in the largest region. The others wait, since the mine total may yet help with them.
    let mut lookahead = Lookahead::new(known, &risks, ln_layouts, largest);
    candidates.retain(|candidate| lookahead.is_in_region(candidate.cell_index));
    // Favour cells that would settle a 50/50, and rank them by looking one move ahead.
    fifty_fifty::boost_candidates(&mut lookahead, &mut candidates);
    let ranked = rank(&mut lookahead, candidates);
    // If few layouts are left, search the whole rest of the game instead, trying the ranked cells first.
    let is_endgame = ln_layouts <= (endgame::MOST_LAYOUTS as f64).ln();
    if is_endgame
        && let Some(cell_index) =
            endgame::best_guess(known, &regions.concat(), known.total.mines as u32, &ranked)
    {
        return Some(cell_index);
    }
    Some(ranked.first().copied().unwrap_or(safest))
}

/// The best guess in `region` (a connected set of undecided cells), if it is a pocket: one that holds the
/// same number of mines in every layout, so that play elsewhere cannot help with it. That is taken to be so
/// if its chances of a mine add up to a whole number.
fn solve_if_pocket(known: &Knowledge, risks: &Risks, region: &[CellIndex]) -> Option<CellIndex> {
    // The expected number of mines in the region.
    let mines: f64 = region.iter().map(|&cell_index| risks.mine_chance(known, cell_index)).sum();
    let has_a_safe_cell = mines.round() < region.len() as f64;
    if !has_a_safe_cell || !risks::is_whole_number(mines) {
        return None;
    }
    let none_preferred = &[];
    endgame::best_guess(known, region, mines.round() as u32, none_preferred)
}

/// The cells to consider for a guess: every undecided cell that touches a number (the frontier), and the
/// few most promising of the others (the interior). Certain mines are left out.
fn candidates(known: &Knowledge, risks: &Risks) -> Vec<Candidate> {
    let interior = best_of_interior(known, risks).map(|cell_index| (cell_index, risks.count.interior_chance));
    risks
        .frontier()
        .chain(interior)
        .filter(|&(_, chance)| chance < 1.0)
        .map(|(cell_index, chance)| Candidate { cell_index, safety: 1.0 - chance, fifty_fifty_boost: 1.0 })
        .collect()
}

/// The few best cells to guess among those that touch no number (the interior), best first. They are the
/// ones with the fewest neighbours that nothing is known about, such as corners and cells just behind the
/// frontier (the cells that do touch a number), since their numbers are likeliest to prove something.
fn best_of_interior(known: &Knowledge, risks: &Risks) -> impl Iterator<Item = CellIndex> {
    let mut is_interior: Vec<u8> =
        known.statuses().iter().map(|&status| u8::from(status == Status::Unknown)).collect();
    for (cell_index, _) in risks.frontier() {
        is_interior[cell_index] = 0;
    }
    let interior_around = known.padded_grid.neighbour_masks(&is_interior);
    // A neighbour in the interior counts twice, and one on the frontier once.
    let unknowns_around = |cell_index: CellIndex| {
        mask_size(interior_around[cell_index]) + mask_size(known.unknown_around(cell_index))
    };
    let mut interior: Vec<_> = (0..is_interior.len())
        .filter(|&cell_index| is_interior[cell_index] == 1)
        .map(|cell_index| (unknowns_around(cell_index), cell_index))
        .collect();
    if interior.len() > INTERIOR_CANDIDATES {
        interior.select_nth_unstable(INTERIOR_CANDIDATES);
        interior.truncate(INTERIOR_CANDIDATES);
    }
    interior.sort_unstable();
    interior.into_iter().map(|(_, cell_index)| cell_index)
}

/// Scores the most promising `candidates` for a guess, and gives their cells, best first. A score adds up
/// the cell's safety, its boost for settling 50/50s, and the outlook: how good the position would be after
/// each number that it could show. A cell that can show only one number tells nothing, and is left out.
fn rank(lookahead: &mut Lookahead, mut candidates: Vec<Candidate>) -> Vec<CellIndex> {
    // A candidate with much less boosted safety than the best is not scored.
    candidates.sort_by(|a, b| b.boosted_safety().total_cmp(&a.boosted_safety()));
    let mut scored = Vec::new();
    let mut best_score = f64::NEG_INFINITY;
    let mut lowest_worth_scoring = 0.0;
    for candidate in candidates.into_iter().take(MOST_CANDIDATES) {
        if candidate.boosted_safety() < lowest_worth_scoring || !lookahead.has_budget_left() {
            break;
        }
        let is_interior = lookahead.risks_before.chance_if_on_frontier(candidate.cell_index).is_none();
        let own_score = LN_SAFETY_WEIGHT * candidate.safety.ln()
            + LN_BOOST_WEIGHT * candidate.fifty_fifty_boost.ln()
            + INTERIOR_WEIGHT * f64::from(is_interior);
        let Some(outlook) = outlook::expected_score_after(lookahead, candidate, best_score - own_score)
        else {
            continue;
        };
        let score = own_score + outlook;
        lowest_worth_scoring =
            f64::max(lowest_worth_scoring, candidate.boosted_safety() * SHARE_OF_BEST_TO_SCORE);
        best_score = best_score.max(score);
        scored.push((candidate.cell_index, score));
    }
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored.into_iter().map(|(cell_index, _)| cell_index).collect()
}

#[cfg(test)]
mod tests;
