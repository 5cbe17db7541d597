//! Sealed pockets: undecided cells that no play elsewhere can ever help with.
//!
//! A pocket touches no other hidden cell but provable mines, shares no number with another undecided
//! cell, and holds the same number of mines in every layout.

use std::collections::BTreeSet;

use super::count::{Constraint, Total, UseTotal};
use super::knowledge::{Knowledge, Status};
use super::lattice::Site;
use super::{Solver, stops_at};

/// To show that a region's number of mines can vary, two numbers that fit are looked for. The search
/// goes this far from the mean, which is as many mines as one cell can have around it.
const WIDEST_GAP: i64 = 8;
/// A region of up to this many cells is explored at a cost that does not grow with the board. It is
/// as many as the endgame can search.
const SMALL_REGION: usize = 64;

impl Solver {
    /// Whether the undecided cell at `site` is in a pocket: a region that no play elsewhere can reveal
    /// anything about, so that a guess there cannot be avoided. Call it only after every provable cell has
    /// been recorded.
    ///
    /// A pocket passes two tests. It is walled in: no unopened safe cell touches it, so no new number will.
    /// And its number of mines is the same in every layout, so the mine total cannot help. That may hold for
    /// it alone, or together with the other walled-in regions.
    pub(super) fn is_in_pocket(&mut self, site: Site) -> bool {
        // A quick look at the nearest cells can often rule it out.
        if walled_in_nearby(&self.known, site) == Some(false) {
            return false;
        }
        self.counter.work += self.known.cost_of_a_copy();
        // Flood-fill the connected undecided cells from `site`, marking them in `inside`.
        let mut inside = vec![false; self.known.lattice.len()];
        let mut region = Region::new(&self.known, site, |site| !std::mem::replace(&mut inside[site], true));
        let walled_in = region.all(|site| !touches_safe(&self.known, site));
        self.counter.work += region.sites.len() as u64;
        walled_in && (self.holds_fixed_mines(&inside) || self.joins_other_regions(inside))
    }

    /// Whether `site` is in a small region that could be a pocket.
    pub(super) fn is_walled_in_nearby(&self, site: Site) -> bool {
        walled_in_nearby(&self.known, site) == Some(true)
    }

    /// Whether the region of cells marked in `inside`, together with every other region that is walled in
    /// (touches no safe cell that has yet to be opened), holds the same number of mines in every layout. If
    /// so, they only trade mines with each other, and no play elsewhere can help with them.
    fn joins_other_regions(&mut self, mut inside: Vec<bool>) -> bool {
        for region in regions(&self.known) {
            if !region.iter().any(|&site| touches_safe(&self.known, site)) {
                for site in region {
                    inside[site] = true;
                }
            }
        }
        self.counter.work += self.known.total.cells as u64;
        self.holds_fixed_mines(&inside)
    }

    /// Whether the cells marked in `inside`, which share no number with the rest, hold the same number of
    /// mines in every layout. It works out the mean number of mines in them. It then tests each number near
    /// that mean, to see whether both those cells and the rest of the board can be filled to match.
    fn holds_fixed_mines(&mut self, inside: &[bool]) -> bool {
        let Ok(count) = self.count() else { return false };
        let lattice = self.known.lattice;
        let total = self.known.total;
        let cells = inside.iter().filter(|&&inside| inside).count() as i64;
        self.counter.work += self.known.cost_of_a_copy();
        // The mean gives every cell the chance of one that touches no number (the interior), and then
        // corrects that for those that do (the frontier).
        let on_frontier = self.counter.frontier().filter(|&(site, _)| inside[site]);
        let above_interior: f64 = on_frontier.map(|(_, chance)| chance - count.interior_chance).sum();
        let mean = (above_interior + cells as f64 * count.interior_chance).round() as i64;

        // Split the numbers into those that touch the cells inside, and the rest.
        let is_own =
            |number: &Constraint| lattice.members(number.site, number.cells).any(|site| inside[site]);
        let (own, others): (Vec<_>, Vec<_>) = self.constraints.iter().copied().partition(is_own);
        let mut fits = |numbers: &[Constraint], mines, cells| {
            self.counter.count(&lattice, numbers, Total { mines, cells }, UseTotal::Yes).is_ok()
        };
        // The number is fixed unless two different numbers of mines inside both fit.
        let around_mean = (1..=WIDEST_GAP).flat_map(|gap| [mean - gap, mean + gap]);
        let mut possible = std::iter::once(mean).chain(around_mean).filter(|&mines| {
            // The first test, with no numbers, is a quick check that the rest has room for its mines.
            fits(&[], total.mines - mines, total.cells - cells)
                && fits(&own, mines, cells)
                && fits(&others, total.mines - mines, total.cells - cells)
        });
        possible.nth(1).is_none()
    }
}

/// Splits the undecided cells into regions. Two cells are in the same region if they touch or share a
/// number, directly or by way of other undecided cells.
pub(super) fn regions(known: &Knowledge) -> Vec<Vec<Site>> {
    let mut seen = vec![false; known.lattice.len()];
    let region =
        |start| Region::new(known, start, |site| !std::mem::replace(&mut seen[site], true)).collect();
    known.sites_that_are(Status::Unknown).map(region).filter(|region: &Vec<_>| !region.is_empty()).collect()
}

/// Whether a neighbour of `site` is proved safe and not yet open, so that a new number will appear there.
fn touches_safe(known: &Knowledge, site: Site) -> bool {
    known.lattice.ring(site).iter().any(|&near| known.status(near) == Status::Safe)
}

/// Whether the region of undecided cells that are connected to `site` is walled in: it touches no cell that
/// is proved safe and has yet to be opened. Only a small region is explored, so it gives `None` if the
/// region is too large to tell.
fn walled_in_nearby(known: &Knowledge, site: Site) -> Option<bool> {
    let mut seen = BTreeSet::new();
    let mut region = Region::new(known, site, |site| seen.insert(site));
    if region.by_ref().take(SMALL_REGION).any(|site| touches_safe(known, site)) {
        return Some(false);
    }
    if region.next().is_none() { Some(true) } else { None }
}

/// The undecided sites that are joined to one by touching or by sharing a number, nearest first.
struct Region<'a, F> {
    known: &'a Knowledge,
    /// Marks a site as met, and says whether it is new.
    is_new: F,
    /// Those found so far.
    sites: Vec<Site>,
    /// How many of them the iterator has given.
    given: usize,
}

impl<'a, F: FnMut(Site) -> bool> Region<'a, F> {
    /// The region of `start`, which is empty if that has been met before.
    fn new(known: &'a Knowledge, start: Site, mut is_new: F) -> Self {
        let sites = if is_new(start) { vec![start] } else { Vec::new() };
        Self { known, sites, is_new, given: 0 }
    }
}

impl<F: FnMut(Site) -> bool> Iterator for Region<'_, F> {
    type Item = Site;

    /// Gives the next cell of a breadth-first search, and queues the undecided cells that touch it or share
    /// a number with it. It ends early if the work is cancelled.
    fn next(&mut self) -> Option<Site> {
        let known = self.known;
        let site = *self.sites.get(self.given)?;
        if stops_at(self.given) {
            return None;
        }
        self.given += 1;
        let numbers = known.lattice.ring(site).into_iter().filter(|&near| known.status(near) == Status::Open);
        for centre in numbers.chain([site]) {
            let joined = known.lattice.members(centre, known.unknown_around(centre));
            self.sites.extend(joined.filter(|&other| (self.is_new)(other)));
        }
        Some(site)
    }
}
