//! Choosing a guess, when nothing is safe.
//!
//! The safest cell is often not the best. In order:
//!
//! 1. A sealed pocket is solved first, since nothing elsewhere can help with it.
//! 2. Each near-safest cell is scored by its safety, the coin [`toss`]es that it may settle, and the
//!    [`outlook`] after each number that it could show.
//! 3. With few layouts left, the [`endgame`] is searched, starting from the best of those.

mod endgame;
mod lookahead;
mod outlook;
mod risks;
mod toss;

use super::Solver;
use super::knowledge::{Knowledge, Status};
use super::lattice::{Site, size};
use super::pocket::regions;
use crate::step::is_cancelled;
use lookahead::Lookahead;
use risks::Risks;

/// A candidate is looked into only if it is at least this share as promising as the first.
const NEARLY: f64 = 0.89;
/// The most candidates that are looked into, and the most that come from the interior. Each costs up
/// to nine counts, so these and [`NEARLY`] trade time for wins.
const MOST_CANDIDATES: usize = 20;
const INTERIOR_CANDIDATES: usize = 8;

// The weights of a candidate's own score. They were fitted together with those in `outlook`.
/// For the logarithm of its safety.
const LN_SAFETY: f64 = 0.78;
/// For the logarithm of its boost.
const LN_BOOST: f64 = 0.70;
/// For touching no number.
const IN_THE_INTERIOR: f64 = -0.008;

/// A cell that might be the best guess.
#[derive(Clone, Copy)]
struct Candidate {
    site: Site,
    /// The chance that it is not a mine.
    safety: f64,
    /// How much better than its safety it is, for the coin tosses that it settles or rules out.
    boost: f64,
}

impl Candidate {
    /// How good it seems before looking at what it could show.
    fn promise(&self) -> f64 {
        self.safety * self.boost
    }
}

/// Chooses the guess that seems likeliest to win the game, which is not always the safest cell. `None` if
/// only mines are left, no layout fits or the work is cancelled.
pub(super) fn best(solver: &mut Solver) -> Option<Site> {
    // Prove what single numbers prove, and count the layouts to find each cell's risk.
    solver.known.apply_one_number_rule().ok()?;
    let count = solver.count().ok()?;
    if is_cancelled() {
        return None;
    }
    let known = &solver.known;
    let risks = Risks::of(solver, count);
    let mut candidates = candidates(known, &risks);
    let safest = candidates.iter().max_by(|a, b| a.safety.total_cmp(&b.safety))?.site;
    // Looking ahead needs an exact count.
    let Some(ln_layouts) = count.ln_layouts else { return Some(safest) };

    // Split the undecided cells into regions that neither touch nor share a number.
    let mut regions = regions(known);
    regions.sort_by_key(Vec::len);
    let (largest, others) = regions.split_last()?;
    // Guess first in any smaller region that is a pocket: its number of mines is fixed, so waiting cannot
    // help.
    if let Some(site) = others.iter().find_map(|region| solve_if_pocket(known, &risks, region)) {
        return Some(site);
    }
    // Otherwise guess in the largest region. The others wait, since the mine total may yet help with them.
    let mut ahead = Lookahead::new(known, &risks, ln_layouts, largest);
    candidates.retain(|candidate| ahead.is_in_region(candidate.site));
    // Favour cells that would settle a 50/50 (a toss), and rank them by looking one move ahead.
    toss::boost(&mut ahead, &mut candidates);
    let ranked = rank(&mut ahead, candidates);
    // If few layouts are left, search the whole rest of the game instead, trying the ranked cells first.
    let is_endgame = ln_layouts <= (endgame::MOST_LAYOUTS as f64).ln();
    if is_endgame
        && let Some(site) = endgame::best_guess(known, &regions.concat(), known.total.mines as u32, &ranked)
    {
        return Some(site);
    }
    Some(ranked.first().copied().unwrap_or(safest))
}

/// The best guess in `region` (a connected set of undecided cells), if it is a pocket: one that holds the
/// same number of mines in every layout, so that play elsewhere cannot help with it. That is taken to be so
/// if its chances of a mine add up to a whole number.
fn solve_if_pocket(known: &Knowledge, risks: &Risks, region: &[Site]) -> Option<Site> {
    // The expected number of mines in the region.
    let mines: f64 = region.iter().map(|&site| risks.at(known, site)).sum();
    let has_a_safe_cell = mines.round() < region.len() as f64;
    if !has_a_safe_cell || !risks::is_whole(mines) {
        return None;
    }
    let no_favourites = &[];
    endgame::best_guess(known, region, mines.round() as u32, no_favourites)
}

/// The cells to consider for a guess: every undecided cell that touches a number (the frontier), and the
/// few most promising of the others (the interior). Certain mines are left out.
fn candidates(known: &Knowledge, risks: &Risks) -> Vec<Candidate> {
    let interior = best_of_interior(known, risks).map(|site| (site, risks.count.interior_chance));
    risks
        .frontier()
        .chain(interior)
        .filter(|&(_, chance)| chance < 1.0)
        .map(|(site, chance)| Candidate { site, safety: 1.0 - chance, boost: 1.0 })
        .collect()
}

/// The few best cells to guess among those that touch no number (the interior), best first. They are the
/// ones with the fewest neighbours that nothing is known about, such as corners and cells just behind the
/// frontier (the cells that do touch a number), since their numbers are likeliest to prove something.
fn best_of_interior(known: &Knowledge, risks: &Risks) -> impl Iterator<Item = Site> {
    let mut is_interior: Vec<u8> =
        known.statuses().iter().map(|&status| u8::from(status == Status::Unknown)).collect();
    for (site, _) in risks.frontier() {
        is_interior[site] = 0;
    }
    let interior_around = known.lattice.sets_around(&is_interior);
    // A neighbour in the interior counts twice, and one on the frontier once.
    let unknowns_around = |site: Site| size(interior_around[site]) + size(known.unknown_around(site));
    let mut interior: Vec<_> = (0..is_interior.len())
        .filter(|&site| is_interior[site] == 1)
        .map(|site| (unknowns_around(site), site))
        .collect();
    if interior.len() > INTERIOR_CANDIDATES {
        interior.select_nth_unstable(INTERIOR_CANDIDATES);
        interior.truncate(INTERIOR_CANDIDATES);
    }
    interior.sort_unstable();
    interior.into_iter().map(|(_, site)| site)
}

/// Scores the most promising `candidates` for a guess, and gives their cells, best first. A score adds up
/// the cell's safety, its boost for settling 50/50s, and the outlook: how good the position would be after
/// each number that it could show. A cell that can show only one number tells nothing, and is left out.
fn rank(ahead: &mut Lookahead, mut candidates: Vec<Candidate>) -> Vec<Site> {
    // A candidate's promise is its safety times its boost. One with much less than the best is not scored.
    candidates.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
    let mut scored = Vec::new();
    let mut best_score = f64::NEG_INFINITY;
    let mut least_promise = 0.0;
    for candidate in candidates.into_iter().take(MOST_CANDIDATES) {
        if candidate.promise() < least_promise || !ahead.can_work() {
            break;
        }
        let is_interior = ahead.before.on_frontier(candidate.site).is_none();
        // The constants are weights. An interior cell is one that touches no number.
        let own_score = LN_SAFETY * candidate.safety.ln()
            + LN_BOOST * candidate.boost.ln()
            + IN_THE_INTERIOR * f64::from(is_interior);
        let Some(outlook) = outlook::after(ahead, candidate, best_score - own_score) else { continue };
        let score = own_score + outlook;
        least_promise = f64::max(least_promise, candidate.promise() * NEARLY);
        best_score = best_score.max(score);
        scored.push((candidate.site, score));
    }
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored.into_iter().map(|(site, _)| site).collect()
}

#[cfg(test)]
mod tests;
