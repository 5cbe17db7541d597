//! Choosing a guess, when nothing is safe.
//!
//! The safest cell is often not the best: a slightly riskier one may show a number that frees the
//! next move. So each near-safest cell is tried with every number that it could show.

use super::knowledge::{Knowledge, Status};
use super::lattice::{Site, size};
use super::{Solver, endgame};

pub fn p(i: usize) -> f64 {
    static P: std::sync::LazyLock<Vec<f64>> = std::sync::LazyLock::new(|| {
        [
            ("EG", 1000.0),
            ("EB", 2e6),
            ("NEAR", 0.9),
            ("PROG", 0.05),
            ("BLEND", 0.2),
            ("FIFTY", 1.0),
            ("INT", 6.0),
            ("CAND", 24.0),
            ("TRAP", 0.0),
            ("CLR", 0.0),
            ("LINK", 1.0),
            ("DEAD", 1.0),
        ]
        .iter()
        .map(|(n, d)| std::env::var(n).map_or(*d, |v| v.parse().unwrap()))
        .collect()
    });
    P[i]
}

/// Looking ahead stops after this many counting steps, and takes the best found so far.
const MOST_WORK: u64 = 3_000_000;

#[derive(Clone, Copy)]
struct Candidate {
    site: Site,
    safety: f64,
}

pub(super) fn best(solver: &mut Solver) -> Option<Site> {
    solver.known.apply_singles().ok()?;
    let count = solver.count().ok()?;
    let frontier = solver.counter.frontier().filter(|&(_, chance)| chance < 1.0);
    let mut candidates: Vec<_> =
        frontier.map(|(site, chance)| Candidate { site, safety: 1.0 - chance }).collect();
    if p(5) > 0.0
        && let Some(site) = coin_toss(&solver.known, &candidates)
    {
        return Some(site);
    }
    if count.ln_layouts.is_some_and(|ln| ln <= p(0).ln())
        && let Some(site) = endgame::best_guess(&solver.known, p(1) as i64)
    {
        return Some(site);
    }
    if count.interior_chance < 1.0 {
        candidates.extend(
            promising_interior(solver).map(|site| Candidate { site, safety: 1.0 - count.interior_chance }),
        );
    }
    candidates.sort_by(|a, b| {
        b.safety.total_cmp(&a.safety).then_with(|| {
            size(solver.known.unknown_around(a.site)).cmp(&size(solver.known.unknown_around(b.site)))
        })
    });
    let mut best = (candidates.first()?.site, 0.0);
    let Some(ln_layouts) = count.ln_layouts else { return Some(best.0) };

    let mut trial = Solver::knowing(solver.known.clone());
    let mut least_safety = 0.0;
    for candidate in candidates.into_iter().take(p(7) as usize) {
        if candidate.safety < least_safety || trial.counter.work > MOST_WORK {
            break;
        }
        let Some(score) = score(&solver.known, &mut trial, candidate, ln_layouts, best.1) else { continue };
        least_safety = f64::max(least_safety, candidate.safety * p(2));
        if score > best.1 {
            best = (candidate.site, score);
        }
    }
    Some(best.0)
}

/// One of two cells that hold one mine between them, and that nothing can ever tell apart. That
/// guess must be made some time, and made now its number may save another.
fn coin_toss(known: &Knowledge, frontier: &[Candidate]) -> Option<Site> {
    frontier
        .iter()
        .filter(|candidate| (candidate.safety - 0.5).abs() < 1e-9)
        .map(|candidate| candidate.site)
        .find(|&site| {
            let clues =
                known.lattice.ring(site).into_iter().filter(|&near| {
                    known.status(near) == Status::Open && size(known.unknown_around(near)) == 2
                });
            let mut partners = clues
                .flat_map(|clue| known.lattice.members(clue, known.unknown_around(clue)))
                .filter(|&other| other != site);
            partners.any(|other| inseparable(known, site, other))
        })
}

/// Whether every cell that touches just one of the two is a mine, or off the board.
fn inseparable(known: &Knowledge, a: Site, b: Site) -> bool {
    [(a, b), (b, a)].into_iter().all(|(own, other)| {
        let theirs = known.lattice.ring(other);
        let mut only_ours =
            known.lattice.ring(own).into_iter().filter(|near| *near != other && !theirs.contains(near));
        only_ours.all(|near| matches!(known.status(near), Status::Mine | Status::Padding))
    })
}

/// The interior cells likeliest to tell something: those with the fewest neighbours that nothing is
/// known about, such as corners and cells just behind the frontier.
fn promising_interior(solver: &Solver) -> impl Iterator<Item = Site> + use<> {
    let known = &solver.known;
    let mut is_interior: Vec<u8> =
        known.statuses().iter().map(|&status| u8::from(status == Status::Unknown)).collect();
    solver.counter.frontier().for_each(|(site, _)| is_interior[site] = 0);
    let interior_around = known.lattice.sets_around(&is_interior);
    let blindness = |site: Site| size(interior_around[site]) + size(known.unknown_around(site));
    let mut sites: Vec<_> = (0..is_interior.len())
        .filter(|&site| is_interior[site] == 1)
        .map(|site| (blindness(site), site))
        .collect();
    if sites.len() > p(6) as usize {
        sites.select_nth_unstable(p(6) as usize);
        sites.truncate(p(6) as usize);
    }
    sites.sort_unstable();
    sites.into_iter().map(|(_, site)| site)
}

/// The chance of surviving this move and the next, with a bonus for needing no guess next.
/// `None` for a cell that can show only one number, and so tells nothing.
fn score(
    known: &Knowledge,
    trial: &mut Solver,
    candidate: Candidate,
    ln_layouts: f64,
    to_beat: f64,
) -> Option<f64> {
    let known_mines = -known.need(candidate.site) as u8;
    let (mut survival, mut progress, mut unexplored) = (0.0, 0.0, candidate.safety);
    let mut outcomes = [(0.0, 0_usize); 9];
    let mut n = 0;
    for number in known_mines..=known_mines + size(known.unknown_around(candidate.site)) as u8 {
        if unexplored < 1e-4 {
            break;
        }
        if (survival + unexplored) * (1.0 + (p(3) + p(9)) * (progress + unexplored)) <= to_beat {
            return Some(0.0);
        }
        trial.known.copy(known);
        trial.known.open(candidate.site, number);
        let Some(count) = trial.known.apply_singles().ok().and_then(|()| trial.count().ok()) else {
            continue;
        };
        let chance = (count.ln_layouts? - ln_layouts).exp();
        if chance > candidate.safety - 1e-9 && p(11) > 0.0 {
            return None;
        }
        let interior = std::iter::repeat_n(count.interior_chance, count.interior.min(2) as usize);
        let (mut lowest, mut second, mut safe) = (1.0, 1.0, trial.known.safe_count());
        for risk in trial.counter.frontier().map(|(_, risk)| risk).chain(interior) {
            safe += usize::from(risk == 0.0);
            (lowest, second) = (risk.min(lowest), risk.max(lowest).min(second));
        }
        let next_safety =
            if safe > 0 || lowest == 1.0 { 1.0 } else { 1.0 - (1.0 - p(4)) * lowest - p(4) * second };
        let traps = if p(8) > 0.0 {
            let c: Vec<_> = trial
                .counter
                .frontier()
                .filter(|x| (x.1 - 0.5).abs() < 1e-9)
                .map(|(site, chance)| Candidate { site, safety: 1.0 - chance })
                .collect();
            coin_toss(&trial.known, &c).is_some()
        } else {
            false
        };
        survival += chance * next_safety * if traps { 1.0 - p(8) } else { 1.0 };
        progress += if safe > 0 { chance } else { 0.0 };
        unexplored -= chance;
        outcomes[n] = (chance, safe);
        n += 1;
    }
    let linked = if p(10) > 0.0 { 0 } else { outcomes[..n].iter().map(|o| o.1).min().unwrap_or(0) };
    let progress: f64 = outcomes[..n].iter().filter(|o| o.1 > linked).map(|o| o.0).sum();
    let more: f64 = outcomes[..n].iter().map(|o| o.0 * (o.1.saturating_sub(1).min(3) as f64) / 3.0).sum();
    Some(survival * (1.0 + p(3) * progress + p(9) * more))
}
