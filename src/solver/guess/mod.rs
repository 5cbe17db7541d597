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

/// Cells are looked into while they are at least this share as promising as the first.
const NEARLY: f64 = 0.89;
const MOST_CANDIDATES: usize = 20;
const INTERIOR_CANDIDATES: usize = 8;

// These weights were fitted together with those in `outlook`.
const LN_SAFETY: f64 = 0.78;
const LN_BOOST: f64 = 0.70;
const IN_THE_INTERIOR: f64 = -0.008;

#[derive(Clone, Copy)]
struct Candidate {
    site: Site,
    safety: f64,
    /// How much better than its safety it is, for the coin tosses that it settles or rules out.
    boost: f64,
}

impl Candidate {
    fn promise(&self) -> f64 {
        self.safety * self.boost
    }
}

pub(super) fn best(solver: &mut Solver) -> Option<Site> {
    solver.known.apply_singles().ok()?;
    let count = solver.count().ok().filter(|_| !is_cancelled())?;
    let (known, risks) = (&solver.known, Risks::of(solver, count));
    let mut candidates = candidates(known, &risks);
    let safest = candidates.iter().max_by(|a, b| a.safety.total_cmp(&b.safety))?.site;
    let Some(ln_layouts) = count.ln_layouts else { return Some(safest) };

    let mut regions = regions(known);
    regions.sort_by_key(Vec::len);
    let (largest, others) = regions.split_last()?;
    if let Some(site) = others.iter().find_map(|region| solve_if_pocket(known, &risks, region)) {
        return Some(site);
    }
    // The smaller regions wait, since the mine total may yet help with them.
    let mut ahead = Lookahead::new(known, &risks, ln_layouts, largest);
    candidates.retain(|candidate| ahead.is_in_region(candidate.site));
    toss::boost(&mut ahead, &mut candidates);
    let ranked = rank(&mut ahead, candidates);
    let searched = (ln_layouts <= (endgame::MOST_LAYOUTS as f64).ln())
        .then(|| endgame::best_guess(known, &regions.concat(), known.total.mines as u32, &ranked));
    searched.flatten().or(ranked.first().copied()).or(Some(safest))
}

/// The best guess in `region`, if it seems to hold the same number of mines in every layout.
fn solve_if_pocket(known: &Knowledge, risks: &Risks, region: &[Site]) -> Option<Site> {
    let mines: f64 = region.iter().map(|&site| risks.at(known, site)).sum();
    let is_undecided = mines.round() < region.len() as f64;
    (is_undecided && risks::is_whole(mines))
        .then(|| endgame::best_guess(known, region, mines.round() as u32, &[]))?
}

/// The frontier, and the interior cells likeliest to tell something: those with the fewest
/// neighbours that nothing is known about, such as corners and cells just behind the frontier.
fn candidates(known: &Knowledge, risks: &Risks) -> Vec<Candidate> {
    let mut is_interior: Vec<u8> =
        known.statuses().iter().map(|&status| u8::from(status == Status::Unknown)).collect();
    risks.frontier().for_each(|(site, _)| is_interior[site] = 0);
    let interior_around = known.lattice.sets_around(&is_interior);
    let blindness = |site: Site| size(interior_around[site]) + size(known.unknown_around(site));
    let mut interior: Vec<_> = (0..is_interior.len())
        .filter(|&site| is_interior[site] == 1)
        .map(|site| (blindness(site), site))
        .collect();
    if interior.len() > INTERIOR_CANDIDATES {
        interior.select_nth_unstable(INTERIOR_CANDIDATES);
        interior.truncate(INTERIOR_CANDIDATES);
    }
    interior.sort_unstable();
    let chances =
        risks.frontier().chain(interior.into_iter().map(|(_, site)| (site, risks.count.interior_chance)));
    chances
        .filter(|&(_, chance)| chance < 1.0)
        .map(|(site, chance)| Candidate { site, safety: 1.0 - chance, boost: 1.0 })
        .collect()
}

/// The promising candidates that can show more than one number, best first.
fn rank(ahead: &mut Lookahead, mut candidates: Vec<Candidate>) -> Vec<Site> {
    candidates.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
    let (mut scored, mut best, mut least) = (Vec::new(), f64::NEG_INFINITY, 0.0);
    for candidate in candidates.into_iter().take(MOST_CANDIDATES) {
        if candidate.promise() < least || !ahead.can_work() {
            break;
        }
        let own = LN_SAFETY * candidate.safety.ln()
            + LN_BOOST * candidate.boost.ln()
            + IN_THE_INTERIOR * f64::from(ahead.before.on_frontier(candidate.site).is_none());
        let Some(outlook) = outlook::after(ahead, candidate, best - own) else { continue };
        least = f64::max(least, candidate.promise() * NEARLY);
        best = best.max(own + outlook);
        scored.push((candidate.site, own + outlook));
    }
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored.into_iter().map(|(site, _)| site).collect()
}

#[cfg(test)]
mod tests;
