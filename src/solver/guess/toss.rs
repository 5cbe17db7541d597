//! Coin tosses, which players call 50/50s: cells whose mines may lie in two ways that no number can
//! ever tell apart.
//!
//! Such a guess has to be made some time, so making it early costs nothing extra. Often a toss is only
//! possible: it needs some other cells to be mines, which would wall it in. A guess at one of those is
//! worth more too, since if it is safe there is no toss.

use std::collections::BTreeSet;

use super::Candidate;
use super::lookahead::{Lookahead, MOST_WORK};
use super::risks::Risks;
use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::lattice::Site;
use crate::step::is_cancelled;

// These limits keep the search cheap, by passing over tosses that are unlikely or very long.
/// A toss whose wall lacks more mines than this is kept only if the wall is likely.
const MOST_GAPS: usize = 2;
/// A wall is likely if there is at least this chance that all its gaps are mines.
const LIKELY_WALL: f64 = 0.015;
/// The most cells in a toss that runs from number to number.
const LONGEST_CHAIN: usize = 12;
/// A chain is followed through a number only if that leaves no more cells than this to choose from.
const MOST_BRANCHES: usize = 2;
/// The search for tosses stops after this many sets of cells.
const MOST_TRIES: usize = 20_000;
/// A toss is won half of the time, even where it is certain to come.
const LEAST_SURVIVAL: f64 = 0.5;

/// Makes the `candidates` for a guess more attractive if they help with a likely toss. A toss is a 50/50:
/// cells whose mines lie in one of two ways that no number can tell apart.
///
/// Guessing one of its own cells helps, since that risk must be taken anyway. So does a cell whose being safe
/// makes the toss less likely. Each `boost` is multiplied by how much the candidate's being safe improves the
/// chance of surviving the toss.
pub(super) fn boost(ahead: &mut Lookahead, candidates: &mut [Candidate]) {
    for toss in find(ahead.known, ahead.before, candidates.iter().map(|candidate| candidate.site)) {
        // Half of the budget is kept for scoring the candidates.
        if ahead.trial.counter.work > MOST_WORK / 2 {
            break;
        }
        // Suppose that the toss arises, with its mines in the first of its two ways. The player loses in just
        // one of the two, and they are equally likely, so the chance of this is the chance of losing to the
        // toss.
        let Some(chance_of_losing) = ahead.suppose(|known| toss.settle_first_way(known)) else { continue };
        for candidate in &mut *candidates {
            let settles_it = toss.cells.iter().any(|&(site, _)| site == candidate.site);
            let safe_in_losing_way =
                if settles_it { 0.0 } else { 1.0 - ahead.after.at(&ahead.trial.known, candidate.site) };
            let survival_if_safe =
                (1.0 - chance_of_losing * safe_in_losing_way / candidate.safety).max(LEAST_SURVIVAL);
            candidate.boost *= survival_if_safe / (1.0 - chance_of_losing);
        }
    }
}

/// Some cells, and the two ways in which their mines may lie.
pub(super) struct Toss {
    /// Each with 1 if it is a mine in the first way, and -1 if in the second.
    pub cells: Vec<(Site, i8)>,
    /// The unknown sites that would tell the two ways apart, unless they are mines.
    pub gaps: Vec<Site>,
}

impl Toss {
    /// Records in `known` that this 50/50 comes about, and that its mines lie in the first of its two ways.
    /// For it to come about, all its `gaps` (the cells whose numbers would tell the ways apart) must be
    /// mines.
    fn settle_first_way(&self, known: &mut Knowledge) {
        for &gap in &self.gaps {
            known.settle(gap, true);
        }
        for &(site, way) in &self.cells {
            known.settle(site, way > 0);
        }
    }
}

/// Finds the likely tosses at or beside `sites`. A toss is a 50/50: cells whose mines can lie in two ways
/// that no number will tell apart. It looks for pairs, 2x2 squares, and chains that run from number to
/// number.
pub(super) fn find(known: &Knowledge, risks: &Risks, sites: impl Iterator<Item = Site>) -> Vec<Toss> {
    let mut finder = Finder {
        known,
        risks,
        difference: vec![0; known.lattice.len()],
        cells: Vec::new(),
        met: BTreeSet::new(),
        found: Vec::new(),
        tries: 0,
    };
    let one_row = known.lattice.stride;
    let mut corners = BTreeSet::new();
    for site in sites {
        if is_cancelled() {
            break;
        }
        // Grow chains from this site.
        let mine_in_first_way = 1;
        finder.with(site, mine_in_first_way, Finder::extend);
        // The top left corner of each 2x2 square that holds the site.
        for corner in [site, site - 1, site - one_row, site - one_row - 1] {
            if corners.insert(corner) {
                finder.try_pairs_and_square(corner);
            }
        }
    }
    finder.found
}

/// A backtracking search, which adds cells to a toss until its two ways look the same to every number.
struct Finder<'a> {
    known: &'a Knowledge,
    risks: &'a Risks,
    /// By site, how much higher its number is in the first way than in the second.
    difference: Vec<i8>,
    /// The toss so far, as in [`Toss::cells`].
    cells: Vec<(Site, i8)>,
    /// The sorted sites of each toss that has been found, so that none is found twice.
    met: BTreeSet<Vec<Site>>,
    found: Vec<Toss>,
    tries: usize,
}

impl Finder<'_> {
    /// One step of the backtracking search for a toss (a 50/50). It adds `site` to the toss, runs `then`,
    /// and takes the site out again. `way` is 1 if the site is a mine in the first of the toss's two
    /// arrangements, and -1 if in the second. It does nothing once the search has used all its tries.
    fn with(&mut self, site: Site, way: i8, then: impl FnOnce(&mut Self)) {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return;
        }
        // `difference` has how many more mines are around each site in the first arrangement than in the
        // second.
        let ring = self.known.lattice.ring(site);
        for near in ring {
            self.difference[near] += way;
        }
        self.cells.push((site, way));
        then(self);
        self.cells.pop();
        for near in ring {
            self.difference[near] -= way;
        }
    }

    /// Searches for a 50/50 starting from each of three shapes that have `corner` at their top left: the
    /// pair across, the pair down and the 2x2 square. A shape is tried only if all its cells are unknown.
    fn try_pairs_and_square(&mut self, corner: Site) {
        let right = corner + 1;
        let below = corner + self.known.lattice.stride;
        for shape in [&[corner, right][..], &[corner, below], &[corner, right, below + 1, below]] {
            if shape.iter().all(|&site| self.known.status(site) == Status::Unknown) {
                self.alternate(shape, 1);
            }
        }
    }

    /// Adds the sites of `shape` to the 50/50 that is being built, and searches on from there. They take
    /// turns to be a mine in its first arrangement (`way` is 1) and in its second (`way` is -1).
    fn alternate(&mut self, shape: &[Site], way: i8) {
        match shape {
            [] => self.extend(),
            [site, rest @ ..] => self.with(*site, way, |finder| finder.alternate(rest, -way)),
        }
    }

    /// Whether `site` is unknown, and not in the toss.
    fn is_free(&self, site: Site) -> bool {
        self.known.status(site) == Status::Unknown && self.cells.iter().all(|&(cell, _)| cell != site)
    }

    /// The sites whose numbers differ between the two ways.
    fn differing(&self) -> impl Iterator<Item = Site> {
        let around = self.cells.iter().flat_map(|&(cell, _)| self.known.lattice.ring(cell));
        around.filter(|&site| self.difference[site] != 0)
    }

    /// Grows the 50/50 that is being built until every open number reads the same in both its arrangements
    /// of mines, and then records it. It takes the number that still differs and has the fewest unknown
    /// cells to choose from, and tries each of those cells as the mine that evens it out.
    fn extend(&mut self) {
        let known = self.known;
        let around = |number: Site| known.lattice.members(number, known.unknown_around(number));
        let choices = |number: Site| around(number).filter(|&site| self.is_free(site)).count();
        // The open numbers that would read differently in the two arrangements. With none, the 50/50 is
        // complete.
        let numbers = self.differing().filter(|&site| known.status(site) == Status::Open);
        let Some((choices, number)) = numbers.map(|number| (choices(number), number)).min() else {
            self.record();
            return;
        };
        // Beyond the first cell, give up on a chain that branches too much or is too long.
        if self.cells.len() == 1 || (choices <= MOST_BRANCHES && self.cells.len() < LONGEST_CHAIN) {
            for site in around(number) {
                if self.is_free(site) {
                    self.with(site, -self.difference[number].signum(), Self::extend);
                }
            }
        }
    }

    /// Saves the cells chosen so far as a toss: a 50/50, whose mines lie in one of two arrangements that no
    /// number tells apart. It skips one that is no true 50/50, is unlikely to arise, or was found before.
    fn record(&mut self) {
        // `way` is 1 for a mine of the first arrangement, and -1 for one of the second. If they have
        // different numbers of mines, the mine total may tell them apart.
        if self.cells.iter().map(|&(_, way)| way).sum::<i8>() != 0 {
            return;
        }
        // A gap is an unknown cell whose number would tell the arrangements apart. So the 50/50 arises only
        // if every gap is a mine.
        let mut gaps: Vec<_> = self.differing().filter(|&site| self.is_free(site)).collect();
        gaps.sort_unstable();
        gaps.dedup();
        let chance_all_mines: f64 = gaps.iter().map(|&gap| self.risks.at(self.known, gap)).product();
        if gaps.len() > MOST_GAPS && chance_all_mines < LIKELY_WALL {
            return;
        }
        let mut sites: Vec<_> = self.cells.iter().map(|&(site, _)| site).collect();
        sites.sort_unstable();
        if self.met.insert(sites) {
            self.found.push(Toss { cells: self.cells.clone(), gaps });
        }
    }
}
