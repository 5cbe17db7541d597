//! Coin tosses: cells whose mines may lie in two ways that no number can ever tell apart.
//!
//! Such a guess has to be made some time. Made early, it costs nothing extra. A cell that would have to
//! be a mine to wall a toss in is worth more too: where it is safe, there is no toss.

use std::collections::BTreeSet;

use super::Candidate;
use super::lookahead::{Lookahead, MOST_WORK};
use super::risks::Risks;
use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::lattice::Site;
use crate::step::is_cancelled;

/// A wall that lacks more mines than this is worth a count only if they are fairly likely.
const MOST_GAPS: usize = 2;
const LIKELY_WALL: f64 = 0.015;
const LONGEST_CHAIN: usize = 12;
/// The search for tosses stops after this many sets of cells.
const MOST_TRIES: usize = 20_000;

/// Gives each candidate the odds of surviving the tosses if it is safe, over those odds as things stand.
pub(super) fn boost(ahead: &mut Lookahead, candidates: &mut [Candidate]) {
    for toss in find(ahead.known, ahead.before, candidates.iter().map(|candidate| candidate.site)) {
        if ahead.trial.counter.work > MOST_WORK / 2 {
            break;
        }
        // Each way is as likely as the other, and one of them loses.
        let Some(loss) = ahead.suppose(|known| {
            toss.gaps.iter().for_each(|&site| known.settle(site, true));
            toss.cells.iter().for_each(|&(site, way)| known.settle(site, way > 0));
        }) else {
            continue;
        };
        for candidate in &mut *candidates {
            let settles_it = toss.cells.iter().any(|&(site, _)| site == candidate.site);
            let safe_beside_it =
                if settles_it { 0.0 } else { 1.0 - ahead.after.at(&ahead.trial.known, candidate.site) };
            candidate.boost *= (1.0 - loss * safe_beside_it / candidate.safety).max(0.5) / (1.0 - loss);
        }
    }
}

pub(super) struct Toss {
    /// Each with 1 if it is a mine in the first way, and -1 if in the second.
    pub cells: Vec<(Site, i8)>,
    /// The unknown sites that would tell the two ways apart, unless they are mines.
    pub gaps: Vec<Site>,
}

/// The likely tosses at `sites`: pairs, squares, and chains that run from number to number.
pub(super) fn find(known: &Knowledge, risks: &Risks, sites: impl Iterator<Item = Site>) -> Vec<Toss> {
    let mut finder = Finder {
        known,
        risks,
        tilt: vec![0; known.lattice.len()],
        cells: Vec::new(),
        met: BTreeSet::new(),
        found: Vec::new(),
        tries: 0,
    };
    let down = known.lattice.stride;
    let mut corners = BTreeSet::new();
    for site in sites.take_while(|_| !is_cancelled()) {
        finder.with(site, 1, Finder::extend);
        for at in [site, site - 1, site - down, site - down - 1].into_iter().filter(|&at| corners.insert(at))
        {
            for shape in [&[at, at + 1][..], &[at, at + down], &[at, at + 1, at + down + 1, at + down]] {
                if shape.iter().all(|&site| known.status(site) == Status::Unknown) {
                    finder.alternate(shape, 1);
                }
            }
        }
    }
    finder.found
}

struct Finder<'a> {
    known: &'a Knowledge,
    risks: &'a Risks,
    /// By site, how much higher its number is in the first way than in the second.
    tilt: Vec<i8>,
    cells: Vec<(Site, i8)>,
    met: BTreeSet<Vec<Site>>,
    found: Vec<Toss>,
    tries: usize,
}

impl Finder<'_> {
    /// Runs `then` with one more cell in the toss.
    fn with(&mut self, site: Site, way: i8, then: impl FnOnce(&mut Self)) {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return;
        }
        let ring = self.known.lattice.ring(site);
        ring.iter().for_each(|&near| self.tilt[near] += way);
        self.cells.push((site, way));
        then(self);
        self.cells.pop();
        ring.iter().for_each(|&near| self.tilt[near] -= way);
    }

    fn alternate(&mut self, shape: &[Site], way: i8) {
        match shape {
            [] => self.extend(),
            [site, rest @ ..] => self.with(*site, way, |finder| finder.alternate(rest, -way)),
        }
    }

    fn is_free(&self, site: Site) -> bool {
        self.known.status(site) == Status::Unknown && self.cells.iter().all(|&(cell, _)| cell != site)
    }

    /// The sites whose numbers differ between the two ways.
    fn tilted(&self) -> impl Iterator<Item = Site> {
        let around = self.cells.iter().flat_map(|&(cell, _)| self.known.lattice.ring(cell));
        around.filter(|&site| self.tilt[site] != 0)
    }

    /// Adds cells until every open number reads the same both ways.
    fn extend(&mut self) {
        let known = self.known;
        let around = |number: Site| known.lattice.members(number, known.unknown_around(number));
        let choices = |number: Site| around(number).filter(|&site| self.is_free(site)).count();
        let numbers = self.tilted().filter(|&site| known.status(site) == Status::Open);
        let Some((choices, number)) = numbers.map(|number| (choices(number), number)).min() else {
            return self.record();
        };
        if self.cells.len() == 1 || choices <= 2 && self.cells.len() < LONGEST_CHAIN {
            for site in around(number) {
                if self.is_free(site) {
                    self.with(site, -self.tilt[number].signum(), Self::extend);
                }
            }
        }
    }

    fn record(&mut self) {
        // Ways with different numbers of mines may be told apart by the mine total.
        if self.cells.iter().map(|&(_, way)| way).sum::<i8>() != 0 {
            return;
        }
        let mut gaps: Vec<_> = self.tilted().filter(|&site| self.is_free(site)).collect();
        gaps.sort_unstable();
        gaps.dedup();
        let wall: f64 = gaps.iter().map(|&gap| self.risks.at(self.known, gap)).product();
        if gaps.len() > MOST_GAPS && wall < LIKELY_WALL {
            return;
        }
        let mut sites: Vec<_> = self.cells.iter().map(|&(site, _)| site).collect();
        sites.sort_unstable();
        if self.met.insert(sites) {
            self.found.push(Toss { cells: self.cells.clone(), gaps });
        }
    }
}
