//! Whether a move is a guess, and whether the player had any choice.

use super::count::{Count, UseTotal};
use super::knowledge::Status;
use super::lattice::Site;
use super::{Solver, is_certain};

/// How many of the numbers nearest a move are counted before the whole board is.
const NEARBY_NUMBERS: usize = 16;

/// What could be known of the cells that a move opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// All are provably safe.
    Safe,
    /// One is provably a mine.
    Mine,
    /// Nothing is provably safe, or nothing elsewhere can ever help with these cells.
    Forced,
    Needless,
}

impl Solver {
    /// The standing of a move that opens `sites`, which are one cell or the cells around one number.
    /// Where a limit stops the count, the doubt goes to the player. `None` if no layout fits.
    pub fn standing(&mut self, sites: &[Site]) -> Option<Standing> {
        if let Some(proved) = self.standing_from_nearby(sites) {
            return Some(proved);
        }
        while self.known.apply_pairs() {
            self.known.apply_singles().ok()?;
        }
        let count = self.count().ok()?;
        let tangled = self.counter.was_tangled();
        self.settle_certain(count);
        let standing = self.standing_once_counted(sites, |_, _| !tangled)?;
        Some(if tangled && standing == Standing::Needless { Standing::Forced } else { standing })
    }

    /// The same, once all that can be proved has been recorded. A pocket is looked for only if
    /// `can_look`, since that may take a walk over the whole board.
    pub fn standing_once_counted(
        &mut self,
        sites: &[Site],
        can_look: impl FnOnce(&Self, Site) -> bool,
    ) -> Option<Standing> {
        if let Some(proved) = self.standing_at_a_glance(sites) {
            return Some(proved);
        }
        let guessed = *sites.iter().find(|&&site| self.known.status(site) == Status::Unknown)?;
        let forced = !self.known.has_safe() || (can_look(self, guessed) && self.is_in_pocket(guessed));
        Some(if forced { Standing::Forced } else { Standing::Needless })
    }

    /// The standing, if the nearest numbers settle it. It costs the same on a board of any size.
    pub fn standing_from_nearby(&mut self, sites: &[Site]) -> Option<Standing> {
        self.standing_at_a_glance(sites).or_else(|| {
            self.settle_nearby(sites);
            self.standing_at_a_glance(sites)
        })
    }

    /// Records what the numbers nearest `sites` prove together.
    fn settle_nearby(&mut self, sites: &[Site]) {
        let Self { known, counter, constraints } = self;
        constraints.clear();
        let mut cells: Vec<_> =
            sites.iter().copied().filter(|&site| known.status(site) == Status::Unknown).collect();
        let mut next = 0;
        while let Some(&cell) = cells.get(next).filter(|_| constraints.len() < NEARBY_NUMBERS) {
            next += 1;
            for number in known.lattice.ring(cell).into_iter().filter_map(|near| known.constraint(near)) {
                if !constraints.contains(&number) {
                    constraints.push(number);
                    cells.extend(known.lattice.members(number.site, number.cells));
                }
            }
        }
        if counter.count(&known.lattice, constraints, known.total, UseTotal::No).is_ok() {
            let proved = counter.frontier().filter(|&(_, chance)| is_certain(chance));
            proved.for_each(|(site, chance)| known.settle(site, chance == 1.0));
        }
    }

    /// The chance that none of `sites` is a mine, given the `count` of the position as it is. `None`
    /// unless that is exact.
    pub fn chance_all_safe(&mut self, sites: &[Site], count: Count) -> Option<f64> {
        let mut trial = Self::knowing(self.known.clone());
        for &site in sites.iter().filter(|&&site| self.known.status(site) == Status::Unknown) {
            trial.known.settle(site, false);
        }
        let cleared = trial.known.apply_singles().ok().and_then(|()| trial.count().ok());
        self.counter.work += trial.counter.work + self.known.lattice.len() as u64 / 16;
        cleared.map_or(Some(0.0), |cleared| Some((cleared.ln_layouts? - count.ln_layouts?).exp()))
    }

    /// The standing, if the one-number rule and earlier proofs settle it.
    fn standing_at_a_glance(&mut self, sites: &[Site]) -> Option<Standing> {
        self.known.apply_singles().ok()?;
        let mut statuses = sites.iter().map(|&site| self.known.status(site));
        if statuses.clone().any(|status| status == Status::Mine) {
            return Some(Standing::Mine);
        }
        statuses.all(|status| status == Status::Safe).then_some(Standing::Safe)
    }
}
