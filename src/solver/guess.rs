//! Choosing a guess, when nothing is safe.
//!
//! The safest cell is often not the best: a slightly riskier one may show a number that frees the
//! next move. So each near-safest cell is tried with every number that it could show.

use super::count::Count;
use super::knowledge::{Knowledge, Status};
use super::lattice::{Site, size};
use super::{Solver, coin_toss, endgame};
use crate::step::is_cancelled;

/// With no more layouts than this, the game is searched to its end, within a budget of steps.
const ENDGAME_LAYOUTS: f64 = 1000.0;
const ENDGAME_BUDGET: i64 = 2_000_000;
/// Cells are looked into while they are at least this share as safe as the safest.
const NEARLY: f64 = 0.9;
const MOST_CANDIDATES: usize = 24;
const INTERIOR_CANDIDATES: usize = 6;
/// A move's score rises by this share if it frees a safe cell, and by more for up to three others.
const BONUS_FOR_ONE: f64 = 0.02;
const BONUS_FOR_MORE: f64 = 0.04;
/// The weight of the second-safest next guess beside the safest, since a choice is worth having.
const SECOND_CHOICE: f64 = 0.3;
/// Looking ahead stops after this many counting steps, and takes the best found so far.
pub(super) const MOST_WORK: u64 = 3_000_000;

#[derive(Clone, Copy)]
struct Candidate {
    site: Site,
    safety: f64,
    /// How much better than its safety it is, for settling a likely coin toss. At least 1.
    boost: f64,
}

pub(super) fn best(solver: &mut Solver) -> Option<Site> {
    solver.known.apply_singles().ok()?;
    let count = solver.count().ok().filter(|_| !is_cancelled())?;
    if count.ln_layouts.is_some_and(|ln| ln <= ENDGAME_LAYOUTS.ln())
        && let Some(site) = endgame::best_guess(&solver.known, ENDGAME_BUDGET)
    {
        return Some(site);
    }
    let mut candidates = candidates(solver, count);
    let Some(ln_layouts) = count.ln_layouts else {
        return candidates.iter().max_by(|a, b| a.safety.total_cmp(&b.safety)).map(|safest| safest.site);
    };
    let mut ahead =
        Lookahead { known: &solver.known, ln_layouts, trial: Solver::knowing(solver.known.clone()) };
    let tosses = coin_toss::chances(&mut ahead, candidates.iter().map(|candidate| candidate.site));
    for candidate in &mut candidates {
        // Any other guess still has to survive the toss later, half of the time that there is one.
        let toss = tosses.get(&candidate.site).copied().unwrap_or(0.0).min(1.0);
        candidate.boost = 1.0 / (1.0 - toss / 2.0);
    }
    candidates.sort_by(|a, b| (b.safety * b.boost).total_cmp(&(a.safety * a.boost)));

    let (mut best, mut least) = ((candidates.first()?.site, 0.0), 0.0);
    for candidate in candidates.into_iter().take(MOST_CANDIDATES) {
        if candidate.safety * candidate.boost < least || ahead.trial.counter.work > MOST_WORK {
            break;
        }
        let Some(score) = ahead.score(candidate, best.1 / candidate.boost) else { continue };
        least = f64::max(least, candidate.safety * candidate.boost * NEARLY);
        if score * candidate.boost > best.1 {
            best = (candidate.site, score * candidate.boost);
        }
    }
    Some(best.0)
}

/// The frontier, and the interior cells likeliest to tell something: those with the fewest
/// neighbours that nothing is known about, such as corners and cells just behind the frontier.
fn candidates(solver: &Solver, count: Count) -> Vec<Candidate> {
    let known = &solver.known;
    let mut is_interior: Vec<u8> =
        known.statuses().iter().map(|&status| u8::from(status == Status::Unknown)).collect();
    solver.counter.frontier().for_each(|(site, _)| is_interior[site] = 0);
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
        solver.counter.frontier().chain(interior.into_iter().map(|(_, site)| (site, count.interior_chance)));
    chances
        .filter(|&(_, chance)| chance < 1.0)
        .map(|(site, chance)| Candidate { site, safety: 1.0 - chance, boost: 1.0 })
        .collect()
}

/// Asks what would follow from things not yet known.
pub(super) struct Lookahead<'a> {
    pub known: &'a Knowledge,
    ln_layouts: f64,
    pub trial: Solver,
}

impl Lookahead<'_> {
    /// The chance that what `suppose` records is true, and the count that follows if it can be.
    pub fn suppose(&mut self, suppose: impl FnOnce(&mut Knowledge)) -> Option<(f64, Count)> {
        if is_cancelled() {
            return None;
        }
        self.trial.known.copy(self.known);
        self.trial.counter.work += self.known.lattice.len() as u64 / 64;
        suppose(&mut self.trial.known);
        self.trial.known.apply_singles().ok()?;
        let count = self.trial.count().ok()?;
        Some(((count.ln_layouts? - self.ln_layouts).exp(), count))
    }

    /// The chance of surviving this move and the next, with a bonus for the safe cells that it frees.
    /// `None` for a cell that can show only one number, and so tells nothing.
    fn score(&mut self, Candidate { site, safety, .. }: Candidate, to_beat: f64) -> Option<f64> {
        let known_mines = -self.known.need(site) as u8;
        let (mut survival, mut bonus, mut unexplored) = (0.0, 1.0, safety);
        for number in known_mines..=known_mines + size(self.known.unknown_around(site)) as u8 {
            if unexplored < 1e-4
                || (survival + unexplored) * (bonus + (BONUS_FOR_ONE + BONUS_FOR_MORE) * unexplored)
                    <= to_beat
            {
                break;
            }
            let Some((chance, count)) = self.suppose(|known| known.open(site, number)) else { continue };
            if chance > safety - 1e-9 {
                return None;
            }
            let frontier = self.trial.counter.frontier().map(|(_, risk)| risk);
            let interior = std::iter::repeat_n(count.interior_chance, count.interior.min(2) as usize);
            let mut lowest = 1.0;
            let mut second = 1.0;
            let mut freed = self.trial.known.safe_sites().count();
            for risk in frontier.chain(interior) {
                freed += usize::from(risk == 0.0);
                (lowest, second) = (risk.min(lowest), risk.max(lowest).min(second));
            }
            if freed > 0 || lowest == 1.0 {
                survival += chance;
                bonus += chance * (BONUS_FOR_ONE + BONUS_FOR_MORE * (freed.clamp(1, 4) - 1) as f64 / 3.0);
            } else {
                survival += chance * (1.0 - (1.0 - SECOND_CHOICE) * lowest - SECOND_CHOICE * second);
            }
            unexplored -= chance;
        }
        Some(survival * bonus)
    }
}
