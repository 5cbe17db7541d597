//! Sealed pockets: undecided cells that no play elsewhere can ever help with.
//!
//! A pocket touches no other hidden cell but provable mines, shares no number with another undecided
//! cell, and holds the same number of mines in every layout.

use super::count::{Constraint, Total, UseTotal};
use super::knowledge::{Knowledge, Status};
use super::lattice::Site;
use super::{Solver, stops_at};

/// Two mine counts that a region can hold are looked for no farther than this from its mean.
const WIDEST_GAP: i64 = 8;

impl Solver {
    /// Whether the undecided `site` is in a sealed pocket. All that can be proved must be recorded.
    pub(super) fn is_in_pocket(&mut self, site: Site) -> bool {
        let mut inside = vec![false; self.known.lattice.len()];
        if !flood(&self.known, site, &mut inside, &mut Vec::new()) {
            return false;
        }
        if self.holds_fixed_mines(&inside) {
            return true;
        }
        // Regions that can only trade mines with each other are one pocket.
        let mut seen = inside.clone();
        let mut region = Vec::new();
        for other in self.known.sites_that_are(Status::Unknown) {
            if !seen[other] && flood(&self.known, other, &mut seen, &mut region) {
                region.iter().for_each(|&member| inside[member] = true);
            }
        }
        self.holds_fixed_mines(&inside)
    }

    /// Whether the sites `inside`, which share no number with the rest, always hold as many mines.
    fn holds_fixed_mines(&mut self, inside: &[bool]) -> bool {
        let Ok(count) = self.count() else { return false };
        let (lattice, total) = (self.known.lattice, self.known.total);
        let cells = inside.iter().filter(|&&inside| inside).count() as i64;
        let on_frontier = self.counter.frontier().filter(|&(site, _)| inside[site]);
        let above_interior: f64 = on_frontier.map(|(_, chance)| chance - count.interior_chance).sum();
        let mean = (above_interior + cells as f64 * count.interior_chance).round() as i64;

        let is_own =
            |number: &Constraint| lattice.members(number.site, number.cells).any(|site| inside[site]);
        let (own, others): (Vec<_>, Vec<_>) = self.constraints.iter().copied().partition(is_own);
        let mut fits = |numbers: &[Constraint], mines, cells| {
            self.counter.count(&lattice, numbers, Total { mines, cells }, UseTotal::Yes).is_ok()
        };
        let outward = (1..=WIDEST_GAP).flat_map(|gap| [mean - gap, mean + gap]);
        let mut possible = std::iter::once(mean).chain(outward).filter(|&mines| {
            fits(&[], total.mines - mines, total.cells - cells)
                && fits(&own, mines, cells)
                && fits(&others, total.mines - mines, total.cells - cells)
        });
        possible.nth(1).is_none()
    }
}

/// Lists and marks the undecided sites joined to `start` by touching or by sharing a number, and says
/// whether no hidden safe cell touches them.
fn flood(known: &Knowledge, start: Site, seen: &mut [bool], region: &mut Vec<Site>) -> bool {
    region.clear();
    region.push(start);
    seen[start] = true;
    let (mut sealed, mut next) = (true, 0);
    while let Some(&site) = region.get(next).filter(|_| !stops_at(next)) {
        next += 1;
        let ring = known.lattice.ring(site);
        sealed &= ring.iter().all(|&near| known.status(near) != Status::Safe);
        for centre in ring.into_iter().filter(|&near| known.status(near) == Status::Open).chain([site]) {
            let joined = known.lattice.members(centre, known.unknown_around(centre));
            region.extend(joined.filter(|&other| !std::mem::replace(&mut seen[other], true)));
        }
    }
    sealed
}
